#pragma once

#include <set>
#include <string>
#include <string_view>

#include <tavli/dama/dama.hpp>
#include <tavli/describe.hpp>

namespace tavli::test {

using Lines = std::set<std::string>;

/// A rule set or a mix by its name, on its default board unless "/10" is added.
const Variant& dama_variant(std::string_view rules);

/// A game of Dama that tests talk to in the notation.
class Table {
 public:
  Table(const Variant& variant, std::string_view position);
  explicit Table(std::string_view rules, std::string_view position = "start")
      : Table(dama_variant(rules), position) {}

  const State& state() const { return *state_; }
  const StatePtr& state_pointer() const { return state_; }
  std::string position() const { return state_->position_text(); }

  Lines moves() const;
  /// The positions after each move.
  Lines results() const;
  /// Every complete turn that can be entered a step at a time, and the positions after them.
  Lines routes() const;
  Lines results_by_steps() const;
  /// The moves that the text fits.
  Lines readings(std::string_view text) const;
  /// Why the text is no move, in English; empty if it is one.
  std::string refusal(std::string_view text) const;
  /// The beginning of a turn, from text that names each landing.
  Turn steps(std::string_view text) const;

  /// Plays moves that are separated by spaces.
  Table& play(std::string_view moves);

 private:
  StatePtr state_;
};

}  // namespace tavli::test
