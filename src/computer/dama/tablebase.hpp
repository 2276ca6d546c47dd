#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "computer/dama/search.hpp"

namespace tavli::computer::dama {

/// Exact play with a few kings and no men. Those wins are too long for the search to see, and no
/// evaluation leads to them surely. Each table is worked out backwards from the wins, at need.
class Tablebase {
 public:
  explicit Tablebase(const Rules& rules);

  static bool covers(const Rules& rules, const Position& position);
  /// Works on the tables that a covered position needs, and says whether they are ready. If the
  /// limits stop it, a later call goes on from there.
  bool prepare(const Position& position, const SearchLimits& limits);
  /// Keeps the candidates that win soonest, or else draw, or else lose latest. If a draw by
  /// counted moves is near enough for the search to see, it keeps all with the best result.
  void keep_best(SearchRoot& root) const;
  Move best_move(const Position& position) const;
  /// Nothing for a win so long that a draw by counted moves, which the tables ignore, may come
  /// first.
  std::optional<Value> value_of(const SearchRoot& root, Move move) const;

 private:
  static constexpr std::uint8_t drawn = 255;
  static constexpr int most_on_a_side = 4;

  /// How many kings each side has, the larger number first.
  using Forces = std::pair<int, int>;

  struct Solution {
    /// Turns to the end, by position: odd if the mover wins, even if it loses.
    std::vector<std::uint8_t> lengths;
    /// The plain moves not yet known to lose, with one more for any optional captures; 0 once the
    /// position needs no more work.
    std::vector<std::uint8_t> hopes;
    /// By length, the positions whose predecessors have still to be told.
    std::array<std::vector<std::uint32_t>, drawn + 1> news;
    /// Where capturing is optional: by the length that their best capture leaves, the positions
    /// that have still to be told of it.
    std::array<std::vector<std::uint32_t>, drawn + 1> captures;
    std::uint32_t begun = 0;
  };

  static Forces forces_of(const Position& position);
  std::size_t rank_of(Bits kings) const;
  std::uint32_t index_of(const Position& position, Forces forces) const;
  Position position_at(std::uint32_t index, Forces forces) const;
  int merit_of(const Position& position, Move move) const;

  bool solve(Forces forces, const SearchLimits& limits);
  void begin(Solution& solution, std::uint32_t index, Forces forces) const;
  static void tell(Solution& solution, std::uint32_t index, int length);
  void tell_predecessors(Solution& solution, std::uint32_t index, Forces forces) const;

  const Rules& rules_;
  /// Every set of that many squares, in the order of their bits.
  std::array<std::vector<Bits>, most_on_a_side + 1> sets_;
  /// How many sets of that many squares lie wholly before a square.
  std::array<std::array<std::uint32_t, square_limit>, most_on_a_side + 1> sets_before_{};
  std::map<Forces, Solution> solutions_;
};

}  // namespace tavli::computer::dama
