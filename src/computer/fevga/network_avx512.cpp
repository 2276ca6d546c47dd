#ifdef __x86_64__
#include <immintrin.h>

#include <utility>

#include "computer/fevga/network.hpp"

namespace tavli::computer::fevga {
namespace {

constexpr std::size_t register_bytes = sizeof(__m512i);

template <class Object>
TAVLI_FOR_AVX512 inline __m512i load_wide(const Object& object, std::size_t index) {
  static_assert(sizeof(Object) % register_bytes == 0);
  return _mm512_loadu_si512(reinterpret_cast<const __m512i*>(&object) + index);
}

template <class Object>
TAVLI_FOR_AVX512 inline void store_wide(Object& object, std::size_t index, __m512i value) {
  static_assert(sizeof(Object) % register_bytes == 0);
  _mm512_storeu_si512(reinterpret_cast<__m512i*>(&object) + index, value);
}

/// The numbers of the set bits of several masks. One loop over them is mispredicted once, where a
/// loop for each mask would be each time.
class BitList {
 public:
  TAVLI_FOR_AVX512 void add(std::size_t mask_index, std::uint64_t mask) {
    static constexpr auto in_order = [] {
      std::array<std::uint8_t, most> numbers{};
      for (std::size_t i = 0; i < most; ++i) numbers[i] = static_cast<std::uint8_t>(i);
      return numbers;
    }();
    _mm512_storeu_si512(&numbers_[size_],
                        _mm512_maskz_compress_epi8(mask, load_wide(in_order, mask_index)));
    size_ += std::popcount(mask);
  }

  std::size_t size() const { return size_; }
  std::size_t operator[](std::size_t index) const { return numbers_[index]; }

 private:
  static constexpr std::size_t most = 256;

  std::array<std::uint8_t, most> numbers_;
  std::size_t size_ = 0;
};

struct SecondRegisters {
  __m512i low{};
  __m512i high{};

  TAVLI_FOR_AVX512 void add(std::int32_t pair, const PairWeights& weights) {
    const __m512i inputs = _mm512_set1_epi32(pair);
    low = _mm512_dpwssd_epi32(low, inputs, load_wide(weights, 0));
    high = _mm512_dpwssd_epi32(high, inputs, load_wide(weights, 1));
  }
};

}  // namespace

TAVLI_FOR_AVX512 Chances Predictor::predict_with_avx512(const Position& position) {
  constexpr std::size_t registers = sizeof(Network::First) / register_bytes;
  const Features features = features_with_avx2(position);
  BitList changed;
#pragma GCC unroll 4
  for (std::size_t i = 0; i < sizeof(Features) / register_bytes; ++i) {
    changed.add(i, _mm512_cmpneq_epi8_mask(load_wide(features, i), load_wide(features_, i)));
  }
  __m512i sums[registers];
#pragma GCC unroll 16
  for (std::size_t i = 0; i < registers; ++i) sums[i] = load_wide(sums_, i);
  for (std::size_t each = 0; each < changed.size(); ++each) {
    const std::size_t feature = changed[each];
    const Network::First& now = network_->row_for(feature, features);
    const Network::First& before = network_->row_for(feature, features_);
#pragma GCC unroll 16
    for (std::size_t i = 0; i < registers; ++i) {
      sums[i] =
          _mm512_sub_epi16(_mm512_add_epi16(sums[i], load_wide(now, i)), load_wide(before, i));
    }
  }
  features_ = features;

  alignas(register_bytes) std::array<std::int32_t, first_width / 2> pairs;
  BitList active;
  std::uint64_t positive = 0;
#pragma GCC unroll 16
  for (std::size_t i = 0; i < registers; ++i) {
    store_wide(sums_, i, sums[i]);
    const __m512i rectified = _mm512_max_epi16(sums[i], _mm512_setzero_si512());
    store_wide(pairs, i, rectified);
    positive |= std::uint64_t{_mm512_test_epi32_mask(rectified, rectified)} << 16 * (i % 4);
    if (i % 4 == 3) active.add(i / 4, std::exchange(positive, 0));
  }

  // Two pairs at a time, so that one product need not wait for the last.
  SecondRegisters even;
  SecondRegisters odd;
  for (std::size_t each = 1; each < active.size(); each += 2) {
    even.add(pairs[active[each - 1]], by_pairs_[active[each - 1]]);
    odd.add(pairs[active[each]], by_pairs_[active[each]]);
  }
  if (active.size() % 2 == 1) {
    const std::size_t last = active[active.size() - 1];
    even.add(pairs[last], by_pairs_[last]);
  }
  SecondSums second;
  store_wide(second, 0, _mm512_add_epi32(even.low, odd.low));
  store_wide(second, 1, _mm512_add_epi32(even.high, odd.high));
  return chances_from(second, position);
}

}  // namespace tavli::computer::fevga
#endif
