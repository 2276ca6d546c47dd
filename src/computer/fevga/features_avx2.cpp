#ifdef __x86_64__
#include <cstring>

#include "computer/fevga/avx2.hpp"
#include "computer/fevga/features.hpp"

namespace tavli::computer::fevga {
namespace {

/// For each point, the pips that take a checker from there to that point.
constexpr std::array<std::uint8_t, sizeof(__m256i)> pips_to(int goal) {
  std::array<std::uint8_t, sizeof(__m256i)> pips{};
  for (int point = goal; point <= head; ++point)
    pips[point] = static_cast<std::uint8_t>(point - goal);
  return pips;
}

TAVLI_FOR_AVX2 inline __m256i in_each_lane(Points points) {
  return _mm256_set1_epi32(static_cast<int>(points));
}

TAVLI_FOR_AVX2 inline __m256i bits_in_bytes(__m256i bytes) {
  const __m256i by_nibble =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  const __m256i low = _mm256_set1_epi8(15);
  return _mm256_add_epi8(_mm256_shuffle_epi8(by_nibble, bytes & low),
                         _mm256_shuffle_epi8(by_nibble, _mm256_srli_epi16(bytes, 4) & low));
}

TAVLI_FOR_AVX2 inline Pips pips_of(__m256i checkers) {
  static constexpr auto to_finish = pips_to(off);
  static constexpr auto to_home = pips_to(home_edge);
  const __m256i halves = _mm256_hadd_epi16(_mm256_maddubs_epi16(checkers, load(to_finish)),
                                           _mm256_maddubs_epi16(checkers, load(to_home)));
  const __m128i fours =
      _mm_add_epi16(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1));
  const auto sum = [](std::uint64_t four) {
    return static_cast<int>(four * 0x1'0001'0001'0001 >> 48);
  };
  return {sum(_mm_extract_epi64(fours, 0)), sum(_mm_extract_epi64(fours, 1))};
}

/// Each point's byte first gets the six bits of `blocked` that are below it.
TAVLI_FOR_AVX2 inline void count_blocked_dice(__m256i checkers, Points blocked,
                                              SideFeatures& side) {
  const __m256i by_fours = _mm256_srlv_epi32(in_each_lane(blocked << die_faces),
                                             _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28));
  __m256i ahead = _mm256_setzero_si256();
  for (int byte = 0; byte < 4; ++byte) {
    ahead |= _mm256_slli_epi32(by_fours, 7 * byte) & in_each_lane(63U << 8 * byte);
  }
  const __m256i unheld = _mm256_cmpeq_epi8(checkers, _mm256_setzero_si256());
  const __m256i dice = _mm256_andnot_si256(unheld, bits_in_bytes(ahead));
  const __m256i outside =
      _mm256_alignr_epi8(_mm256_permute2x128_si256(dice, dice, 1), dice, home_edge + 1);
  std::memcpy(&side.blocked_dice, &outside, sizeof side.blocked_dice);
}

/// Each number has a lane.
TAVLI_FOR_AVX2 inline void count_moves(Points held, Points blocked, Points spare,
                                       SideFeatures& side) {
  const __m256i dice = _mm256_setr_epi32(1, 2, 3, 4, 5, 6, 0, 0);
  const __m256i playable = _mm256_sllv_epi32(in_each_lane(up_to(head) & ~blocked), dice);
  const __m256i once = in_each_lane(spare) & playable;
  const __m256i twice = _mm256_srlv_epi32(once, dice) & playable;
  const __m256i ones = _mm256_set1_epi8(1);
  const __m256i sums = _mm256_hadd_epi16(
      _mm256_maddubs_epi16(bits_in_bytes(in_each_lane(held) & playable), ones),
      _mm256_maddubs_epi16(_mm256_add_epi8(bits_in_bytes(once), bits_in_bytes(twice)), ones));
  const __m128i in_order = _mm_shuffle_epi32(
      _mm_packus_epi16(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1)),
      _MM_SHUFFLE(3, 1, 2, 0));
  const std::array both{_mm_extract_epi64(in_order, 0), _mm_extract_epi64(in_order, 1)};
  std::memcpy(&side.sources, &both[0], die_faces);
  std::memcpy(&side.spare_moves, &both[1], die_faces);
}

}  // namespace

TAVLI_FOR_AVX2 Pips count_with_avx2(const Checkers& own, Points blocked, Points past,
                                    SideFeatures& side) {
  // The counts come first in Checkers. Nothing is made of the bytes after them.
  const __m256i checkers = load(own);
  std::memcpy(&side.checkers, &checkers, sizeof side.checkers);
  const Points stacks =
      _mm256_movemask_epi8(_mm256_cmpgt_epi8(checkers, _mm256_set1_epi8(1))) & up_to(head);
  count_blocked_dice(checkers, blocked, side);
  count_moves(own.held(), blocked, past | stacks, side);
  return pips_of(checkers);
}

}  // namespace tavli::computer::fevga
#endif
