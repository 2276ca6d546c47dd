#pragma once

#include <cstdint>

// TAVLI_FOR_AVX2 compiles one function, with all that it calls, for newer processors, so that the
// rest of the program runs on any x86-64. Call such a function only if best_instructions() allows.
#ifdef __x86_64__
#define TAVLI_FOR_AVX2 [[gnu::target("avx2,fma,bmi,bmi2,lzcnt,popcnt"), gnu::flatten]]
#else
#define TAVLI_FOR_AVX2
#endif

namespace tavli::computer::fevga {

enum class Instructions : std::uint8_t { portable, avx2, neon };

inline Instructions best_instructions() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
      __builtin_cpu_supports("bmi2")) {
    return Instructions::avx2;
  }
#elif defined(__aarch64__)
  return Instructions::neon;
#endif
  return Instructions::portable;
}

}  // namespace tavli::computer::fevga
