#ifdef __x86_64__
#include <cstddef>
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

/// Writes a whole register, which is quicker than a part of one. So the fields of a side are
/// written in their order, each over what the last has spilled.
template <std::size_t offset, class Register>
TAVLI_FOR_AVX2 inline void spill(SideFeatures& side, Register counts) {
  static_assert(offset + sizeof counts <= sizeof side);
  std::memcpy(reinterpret_cast<char*>(&side) + offset, &counts, sizeof counts);
}

TAVLI_FOR_AVX2 inline Totals totals_of(__m256i checkers, int wall_top) {
  static constexpr auto to_finish = pips_to(off);
  static constexpr auto to_home = pips_to(home_edge);
  const __m256i points = load(to_finish);
  const __m256i is_behind =
      _mm256_cmpgt_epi8(points, _mm256_set1_epi8(static_cast<char>(wall_top)));
  const __m256i zero = _mm256_setzero_si256();
  const __m256i pairs = _mm256_hadd_epi16(
      _mm256_hadd_epi16(_mm256_maddubs_epi16(checkers, points),
                        _mm256_maddubs_epi16(checkers, load(to_home))),
      _mm256_hadd_epi16(_mm256_maddubs_epi16(checkers, _mm256_abs_epi8(is_behind)), zero));
  const __m128i both =
      _mm_add_epi16(_mm256_castsi256_si128(pairs), _mm256_extracti128_si256(pairs, 1));
  const __m128i sums = _mm_madd_epi16(both, _mm_set1_epi16(1));
  return {_mm_extract_epi32(sums, 0), _mm_extract_epi32(sums, 1), _mm_extract_epi32(sums, 2)};
}

/// Byte n gets bits n to n + 7.
TAVLI_FOR_AVX2 inline __m256i eight_bits_from(Points points) {
  const __m256i by_fours =
      _mm256_srlv_epi32(in_each_lane(points), _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28));
  __m256i bytes = _mm256_setzero_si256();
  for (int byte = 0; byte < 4; ++byte) {
    bytes |= _mm256_slli_epi32(by_fours, 7 * byte) & in_each_lane(255U << 8 * byte);
  }
  return bytes;
}

TAVLI_FOR_AVX2 inline __m256i blocked_dice(__m256i checkers, Points blocked) {
  const __m256i ahead = eight_bits_from(blocked >> 1) & _mm256_set1_epi8(63);
  const __m256i outside =
      _mm256_alignr_epi8(_mm256_permute2x128_si256(checkers, checkers, 1), checkers, home_edge + 1);
  return _mm256_sign_epi8(bits_in_bytes(ahead), outside);
}

/// Byte n is for a wall whose top is point n + 2. Its bits are the five points below, the top
/// itself, and the one behind.
TAVLI_FOR_AVX2 inline __m256i walls(Points blocked) {
  const __m256i around = eight_bits_from(blocked << 3) & _mm256_set1_epi8(127);
  const __m256i is_open_behind = _mm256_cmpgt_epi8(_mm256_set1_epi8(64), around);
  __m256i following = _mm256_setzero_si256();
  for (int more = 1; more < prime_length; ++more) {
    const __m256i too_short = _mm256_set1_epi8(static_cast<char>(63 - (32 >> more)));
    following = _mm256_sub_epi8(following, _mm256_cmpgt_epi8(around, too_short));
  }
  return following & is_open_behind;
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
  spill<offsetof(SideFeatures, sources)>(side, _mm_extract_epi64(in_order, 0));
  spill<offsetof(SideFeatures, spare_moves)>(side, _mm_extract_epi64(in_order, 1));
}

}  // namespace

TAVLI_FOR_AVX2 Totals count_with_avx2(const Checkers& own, const Ground& ground,
                                      SideFeatures& side) {
  // The counts come first in Checkers. Nothing is made of the bytes after them.
  const __m256i checkers = load(own);
  const Points stacks =
      _mm256_movemask_epi8(_mm256_cmpgt_epi8(checkers, _mm256_set1_epi8(1))) & up_to(head);
  spill<offsetof(SideFeatures, checkers)>(side, checkers);
  spill<offsetof(SideFeatures, blocked_dice)>(side, blocked_dice(checkers, ground.blocked));
  spill<offsetof(SideFeatures, walls)>(side, walls(ground.blocked));
  count_moves(own.held(), ground.blocked, ground.past | stacks, side);
  return totals_of(checkers, ground.wall_top);
}

}  // namespace tavli::computer::fevga
#endif
