#pragma once

#include <cstdint>  // Defines __GLIBC__.

// TAVLI_TUNED compiles a function, with what it calls, for any x86-64 and again for those with the
// newer bit instructions. The loader chooses, which is too early for ThreadSanitizer.
#if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 12 && !defined(__SANITIZE_THREAD__)
#define TAVLI_TUNED [[gnu::target_clones("arch=x86-64-v3", "default"), gnu::flatten]]
#else
#define TAVLI_TUNED
#endif
