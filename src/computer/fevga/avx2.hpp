#pragma once

#ifdef __x86_64__
#include <immintrin.h>

#include <cstddef>

#include "computer/fevga/instructions.hpp"

// An object as a row of vector registers.
namespace tavli::computer::fevga {

template <class Object>
TAVLI_FOR_AVX2 inline __m256i load(const Object& object, std::size_t index = 0) {
  static_assert(sizeof(Object) % sizeof(__m256i) == 0);
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&object) + index);
}

template <class Object>
TAVLI_FOR_AVX2 inline void store(Object& object, std::size_t index, __m256i value) {
  static_assert(sizeof(Object) % sizeof(__m256i) == 0);
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(&object) + index, value);
}

}  // namespace tavli::computer::fevga
#endif
