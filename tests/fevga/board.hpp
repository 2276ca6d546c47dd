#pragma once

#include <set>
#include <string>
#include <string_view>

#include <tavli/describe.hpp>
#include <tavli/fevga/fevga.hpp>

namespace tavli::test {

/// Sorted, and with any repeats kept, so that a result listed twice fails a comparison.
using Texts = std::multiset<std::string>;

inline constexpr std::string_view fevga_start = "W:W24x15:B24x15";

const Variant& fevga_variant(std::string_view rules);

/// A Fevga position with a roll in hand, asked about in text.
class Board {
 public:
  Board(std::string_view rules, std::string_view position, std::string_view roll);
  Board(StatePtr state, Roll roll) : state_(std::move(state)), turn_{.roll = roll} {}

  const State& state() const { return *state_; }
  const Turn& turn() const { return turn_; }
  /// The same turn, one legal step further on.
  Board step(int from, int to) const;

  /// The position after each listed turn.
  Texts results() const;
  /// The distinct positions that entering steps in every order can end in.
  Texts results_by_steps() const;
  Texts next_steps() const;

  /// The position after a written move, or why it is refused.
  std::string play(std::string_view move) const;
  bool accepts(std::string_view move) const;
  std::string why_not(int from, std::optional<int> to = {}) const;
  /// Empty if there is none.
  std::string remark() const;

 private:
  StatePtr state_;
  Turn turn_;
};

}  // namespace tavli::test
