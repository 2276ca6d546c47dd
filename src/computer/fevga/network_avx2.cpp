#ifdef __x86_64__
#include "computer/fevga/avx2.hpp"
#include "computer/fevga/network.hpp"

namespace tavli::computer::fevga {
namespace {

constexpr std::size_t registers_per_row = sizeof(Network::First) / sizeof(__m256i);
constexpr std::size_t registers_per_pair = second_width * sizeof(std::int32_t) / sizeof(__m256i);

/// A bit for each of 32 features that differs.
TAVLI_FOR_AVX2 inline std::uint64_t changes(const Features& a, const Features& b,
                                            std::size_t index) {
  const __m256i same = _mm256_cmpeq_epi8(load(a, index), load(b, index));
  return ~static_cast<std::uint32_t>(_mm256_movemask_epi8(same));
}

}  // namespace

TAVLI_FOR_AVX2 Predictor::LogOdds Predictor::run_with_avx2(const Features& features) {
  __m256i sums[registers_per_row];
#pragma GCC unroll 8
  for (std::size_t i = 0; i < registers_per_row; ++i) sums[i] = load(sums_, i);
  for (std::size_t first = 0; first < features.size(); first += 64) {
    std::uint64_t changed = changes(features, features_, first / 32) |
                            changes(features, features_, first / 32 + 1) << 32;
    for (; changed != 0; changed &= changed - 1) {
      const std::size_t feature = first + std::countr_zero(changed);
      const Network::First& now = network_->row_for(feature, features);
      const Network::First& before = network_->row_for(feature, features_);
#pragma GCC unroll 8
      for (std::size_t i = 0; i < registers_per_row; ++i) {
        sums[i] = _mm256_sub_epi16(_mm256_add_epi16(sums[i], load(now, i)), load(before, i));
      }
    }
  }
  features_ = features;

  std::array<std::int32_t, first_width / 2> pairs;
  std::uint64_t active = 0;
#pragma GCC unroll 8
  for (std::size_t i = 0; i < registers_per_row; ++i) {
    store(sums_, i, sums[i]);
    const __m256i rectified = _mm256_max_epi16(sums[i], _mm256_setzero_si256());
    store(pairs, i, rectified);
    const __m256i positive = _mm256_cmpgt_epi32(rectified, _mm256_setzero_si256());
    active |= static_cast<std::uint64_t>(_mm256_movemask_ps(_mm256_castsi256_ps(positive)))
              << 8 * i;
  }

  __m256i totals[registers_per_pair];
#pragma GCC unroll 4
  for (__m256i& total : totals) total = _mm256_setzero_si256();
  for (; active != 0; active &= active - 1) {
    const int pair = std::countr_zero(active);
    const __m256i inputs = _mm256_set1_epi32(pairs[pair]);
#pragma GCC unroll 4
    for (std::size_t i = 0; i < registers_per_pair; ++i) {
      totals[i] = _mm256_add_epi32(totals[i], _mm256_madd_epi16(inputs, load(by_pairs_[pair], i)));
    }
  }
  SecondSums second;
#pragma GCC unroll 4
  for (std::size_t i = 0; i < registers_per_pair; ++i) store(second, i, totals[i]);
  return outputs_from(second);
}

}  // namespace tavli::computer::fevga
#endif
