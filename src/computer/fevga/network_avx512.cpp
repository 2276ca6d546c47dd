#ifdef __x86_64__
#include <immintrin.h>

#include <algorithm>

#include "computer/fevga/avx2.hpp"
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

/// The first layer's rectified sums, two to a word.
using Pairs = std::array<std::int32_t, first_width / 2>;

/// The rows to add and to take away, for the features that change. One loop over a position's rows
/// is mispredicted once, where a loop for each register of features would be each time.
struct Changes {
  using Rows = std::array<std::uint16_t, batch_size * sizeof(Features)>;

  TAVLI_FOR_AVX512 void note(const Features& now, const Features& before) {
    static constexpr auto firsts = [] {
      std::array<std::uint16_t, sizeof(Features)> rows{};
      std::copy_n(first_rows.begin(), feature_count, rows.begin());
      return rows;
    }();
    for (std::size_t i = 0; i < sizeof firsts / register_bytes; ++i) {
      const __mmask32 differ = _mm256_cmpneq_epi8_mask(load(now, i), load(before, i));
      append(added, differ, load_wide(firsts, i), load(now, i));
      append(taken, differ, load_wide(firsts, i), load(before, i));
      size += std::popcount(differ);
    }
  }

  TAVLI_FOR_AVX512 void append(Rows& rows, __mmask32 chosen, __m512i firsts, __m256i values) const {
    const __m512i all = _mm512_add_epi16(firsts, _mm512_cvtepu8_epi16(values));
    _mm512_storeu_si512(&rows[size], _mm512_maskz_compress_epi16(chosen, all));
  }

  Rows added;
  Rows taken;
  std::size_t size = 0;
};

/// Takes `kept` through the changes, and leaves its pairs at each of the ends.
TAVLI_FOR_AVX512 inline void run_first_layer(const Network& network, const Changes& changes,
                                             std::span<const std::size_t> ends,
                                             Network::First& kept, Batch<Pairs>& pairs) {
  constexpr std::size_t registers = sizeof kept / register_bytes;
  __m512i sums[registers];
  for (std::size_t i = 0; i < registers; ++i) sums[i] = load_wide(kept, i);
  std::size_t next = 0;
  for (std::size_t each = 0; each < ends.size(); ++each) {
    for (; next < ends[each]; ++next) {
      const Network::First& now = network.rows[changes.added[next]];
      const Network::First& before = network.rows[changes.taken[next]];
      for (std::size_t i = 0; i < registers; ++i) {
        sums[i] =
            _mm512_add_epi16(sums[i], _mm512_sub_epi16(load_wide(now, i), load_wide(before, i)));
      }
    }
    for (std::size_t i = 0; i < registers; ++i) {
      store_wide(pairs[each], i, _mm512_max_epi16(sums[i], _mm512_setzero_si512()));
    }
  }
  for (std::size_t i = 0; i < registers; ++i) store_wide(kept, i, sums[i]);
}

/// Skipping the zero pairs would cost more than it saves.
TAVLI_FOR_AVX512 inline void run_second_layer(
    const std::array<PairWeights, first_width / 2>& weights, const Pairs& pairs, SecondSums& sums) {
  // Several totals, so that one product need not wait for the last.
  constexpr std::size_t chains = 4;
  constexpr std::size_t registers = sizeof sums / register_bytes;
  __m512i totals[registers][chains]{};
  // Unrolled in full, it has GCC copy every weight to the stack.
#pragma GCC unroll 4
  for (std::size_t first = 0; first < pairs.size(); first += chains) {
    for (std::size_t chain = 0; chain < chains; ++chain) {
      const __m512i inputs = _mm512_set1_epi32(pairs[first + chain]);
      for (std::size_t i = 0; i < registers; ++i) {
        totals[i][chain] =
            _mm512_dpwssd_epi32(totals[i][chain], inputs, load_wide(weights[first + chain], i));
      }
    }
  }
  for (std::size_t i = 0; i < registers; ++i) {
    __m512i sum = _mm512_setzero_si512();
    for (const __m512i& total : totals[i]) sum = _mm512_add_epi32(sum, total);
    store_wide(sums, i, sum);
  }
}

}  // namespace

TAVLI_FOR_AVX512 void Predictor::run_with_avx512(std::span<const Features> features,
                                                 Batch<LogOdds>& outputs) {
  const std::size_t size = features.size();
  Changes changes;
  Batch<std::size_t> ends;
  for (std::size_t i = 0; i < size; ++i) {
    changes.note(features[i], features_);
    features_ = features[i];
    ends[i] = changes.size;
  }
  alignas(register_bytes) Batch<Pairs> pairs;
  run_first_layer(*network_, changes, std::span(ends).first(size), sums_, pairs);
  alignas(register_bytes) Batch<SecondSums> second;
  for (std::size_t i = 0; i < size; ++i) run_second_layer(by_pairs_, pairs[i], second[i]);
  for (std::size_t i = 0; i < size; ++i) outputs[i] = outputs_from(second[i]);
}

}  // namespace tavli::computer::fevga
#endif
