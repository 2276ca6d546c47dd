#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tavli/core/variant.hpp>

#include "text/message.hpp"

namespace tavli::text {

struct Lesson;

/// A position that shows a rule.
struct Diagram {
  StatePtr state;
  std::optional<Roll> roll;
  std::optional<Place> piece;  ///< The one to look at.
  std::vector<Place> targets;  ///< Where it can go.
  std::vector<Step> route;     ///< The most telling of its ways.
};

/// One rule. Blank lines divide its words into paragraphs.
struct RulePage {
  std::string title;
  std::string words;
  Diagram diagram;
};

/// The words for a rule set ("greek"), a house rule ("king=") or one of its values ("king=step").
struct Term {
  std::string_view id;
  Phrase title;
  Phrase sentence{"", ""};
};

/// The side in whose numbers Fevga's points are given; by default, the side to move. Dama's
/// squares have the same names for both.
using Numbering = std::optional<Side>;

/// Every word that depends on the game, for the screen and for lines alike.
class GameWords {
 public:
  virtual ~GameWords() = default;

  virtual std::string name(Language language) const = 0;
  /// One line for someone who has never heard of the game.
  virtual std::string pitch(Language language) const = 0;

  /// "greek" or "ελληνική". A mix is the name of its rule set and "house rules".
  std::string rules_name(Language language, const Variant& variant) const;
  /// One plain sentence, which fits a line unless the rules are a mix.
  std::string rules_summary(Language language, const Variant& variant) const;
  virtual std::vector<RulePage> rule_pages(Language language, const Variant& variant) const = 0;
  virtual const std::vector<Lesson>& lessons() const = 0;

  /// What one of Variant::house_rules decides, as the label of a row: "Kings".
  std::string house_rule_title(Language language, std::string_view key) const;
  /// What the variant's value for it means.
  std::string house_rule_sentence(Language language, const Variant& variant,
                                  std::string_view key) const;
  /// That value: a few words as the title, the sentence, and a diagram.
  RulePage house_rule_page(Language language, const Variant& variant, std::string_view key) const;
  /// What a handicap gives the side that it favours: "2 men more", "2 checkers already home".
  virtual std::string handicap(Language language, int amount) const = 0;

  /// The board in plain text, as whole lines.
  virtual std::string diagram(Language language, const State& state) const = 0;
  /// A side's standing since the game's `start`, in a few words each, the most telling first.
  virtual std::vector<std::string> tallies(Language language, const State& start,
                                           const State& state, const Turn& so_far,
                                           Side side) const = 0;

  /// State::turn_text in the language. In the mover's numbers it can be typed back.
  virtual std::string move(Language language, const State& before, const Turn& turn,
                           Numbering numbering = {}) const = 0;
  /// A turn with its roll, short enough for the list of moves.
  virtual std::string brief(Language language, const State& before, const Turn& turn,
                            Numbering numbering = {}) const = 0;
  /// A move that is written in one side's numbers, in the other's.
  virtual std::string in_other_numbers(std::string_view move) const { return std::string(move); }
  /// Why a turn or a step is refused, or what a roll has lost.
  virtual std::string refusal(Language language, const State& before, const Reason& reason,
                              Numbering numbering) const;
  /// What a capture takes or what a roll is called; empty if there is nothing to tell.
  virtual std::string detail(Language language, const State& before, const Turn& turn) const = 0;

  /// What the notation does not tell someone who cannot see the board: what a move took and that
  /// it crowned, or the opponent's play in the listener's own numbers. Empty if there is nothing.
  virtual std::string spoken_turn(Language language, const State& before, const Turn& turn,
                                  Numbering listener = {}) const = 0;
  /// The pieces of each side, as whole lines.
  virtual std::string spoken_board(Language language, const State& state,
                                   Numbering listener = {}) const = 0;
  virtual std::optional<Place> read_place(const State& state, std::string_view typed) const = 0;
  /// What stands on a typed square or point, such as "c3" or "28", or why there is no such place.
  virtual std::string what_is_on(Language language, const State& state, std::string_view typed,
                                 Numbering listener = {}) const = 0;

 protected:
  virtual std::span<const Term> terms() const = 0;
  virtual Diagram house_rule_diagram(const Variant& variant, std::string_view key) const = 0;

 private:
  const Term& term(std::string_view id) const;
  const Term& value_term(const Variant& variant, std::string_view key) const;
};

const GameWords& dama_words();
const GameWords& fevga_words();
const GameWords& words_for(const Variant& variant);

}  // namespace tavli::text
