#include "computer/fevga/network.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace tavli::computer::fevga {

#ifdef __x86_64__
namespace {

constexpr std::size_t registers_per_row = sizeof(Network::First) / sizeof(__m256i);

template <class Array>
TAVLI_FOR_AVX2 inline __m256i load(const Array& array, std::size_t index) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(array.data()) + index);
}

/// A bit for each of 32 features that differs.
TAVLI_FOR_AVX2 inline std::uint64_t changes(const Features& a, const Features& b,
                                            std::size_t index) {
  const __m256i same = _mm256_cmpeq_epi8(load(a, index), load(b, index));
  return ~static_cast<std::uint32_t>(_mm256_movemask_epi8(same));
}

/// Eight partial sums of a dot product.
TAVLI_FOR_AVX2 inline __m256i products(const __m256i* inputs, const Network::First& weights) {
  __m256i sum = _mm256_madd_epi16(inputs[0], load(weights, 0));
  for (std::size_t i = 1; i < registers_per_row; ++i) {
    sum = _mm256_add_epi32(sum, _mm256_madd_epi16(inputs[i], load(weights, i)));
  }
  return sum;
}

}  // namespace

TAVLI_FOR_AVX2 Predictor::SecondSums Predictor::run_with_avx2(const Features& features) {
  static_assert(sizeof(Features) % 64 == 0);
  __m256i sums[registers_per_row];
  for (std::size_t i = 0; i < registers_per_row; ++i) sums[i] = load(sums_, i);

  for (std::size_t first = 0; first < features.size(); first += 64) {
    std::uint64_t changed = changes(features, features_, first / 32) |
                            changes(features, features_, first / 32 + 1) << 32;
    for (; changed != 0; changed &= changed - 1) {
      const std::size_t feature = first + std::countr_zero(changed);
      const Network::First& now = network_->rows[first_rows[feature] + features[feature]];
      const Network::First& before = network_->rows[first_rows[feature] + features_[feature]];
      for (std::size_t i = 0; i < registers_per_row; ++i) {
        sums[i] = _mm256_sub_epi16(_mm256_add_epi16(sums[i], load(now, i)), load(before, i));
      }
    }
  }
  for (std::size_t i = 0; i < registers_per_row; ++i) {
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(sums_.data()) + i, sums[i]);
    sums[i] = _mm256_max_epi16(sums[i], _mm256_setzero_si256());
  }

  SecondSums second;
  for (std::size_t i = 0; i < second_width; i += 4) {
    const Network::First* weights = &network_->second[i];
    const __m256i halves = _mm256_hadd_epi32(
        _mm256_hadd_epi32(products(sums, weights[0]), products(sums, weights[1])),
        _mm256_hadd_epi32(products(sums, weights[2]), products(sums, weights[3])));
    _mm_storeu_si128(
        reinterpret_cast<__m128i*>(&second[i]),
        _mm_add_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1)));
  }
  return second;
}
#else
Predictor::SecondSums Predictor::run_with_avx2(const Features& features) {
  return run_portably(features);
}
#endif

}  // namespace tavli::computer::fevga
