#pragma once

#include <cstdint>
#include <vector>

// Each of these compiles one function, with all that it calls, for newer processors, so that the
// rest of the program runs on any x86-64. Call such a function only if usable_instructions()
// allows.
#ifdef __x86_64__
#define TAVLI_AVX2 "avx2,fma,bmi,bmi2,lzcnt,popcnt"
#define TAVLI_FOR_AVX2 [[gnu::target(TAVLI_AVX2), gnu::flatten]]
#define TAVLI_FOR_AVX512 \
  [[gnu::target(TAVLI_AVX2 ",avx512f,avx512bw,avx512vl,avx512vbmi2,avx512vnni"), gnu::flatten]]
#else
#define TAVLI_FOR_AVX2
#define TAVLI_FOR_AVX512
#endif

namespace tavli::computer::fevga {

enum class Instructions : std::uint8_t { portable, avx2, avx512, neon };

/// Those that this processor has, the fastest last.
inline std::vector<Instructions> usable_instructions() {
  std::vector usable{Instructions::portable};
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
      __builtin_cpu_supports("bmi2")) {
    usable.push_back(Instructions::avx2);
  }
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vnni")) {
    usable.push_back(Instructions::avx512);
  }
#elif defined(__aarch64__)
  usable.push_back(Instructions::neon);
#endif
  return usable;
}

inline Instructions best_instructions() {
  static const Instructions best = usable_instructions().back();
  return best;
}

}  // namespace tavli::computer::fevga
