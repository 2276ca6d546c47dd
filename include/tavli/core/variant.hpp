#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tavli/core/state.hpp>

namespace tavli {

/// Who moves first in each game of a match.
enum class Opening : std::uint8_t {
  fixed_side,  ///< Always the same colour, so the players swap colours after each game.
  roll_off,
  last_winner,  ///< A roll-off decides the first game.
};

/// What the winner of a roll-off plays: a new roll, or the two dice that decided it.
enum class FirstRoll : std::uint8_t { again, keep };
/// Whether a win before the loser has borne off a checker scores 2.
enum class DoubleWins : std::uint8_t { count, do_not_count };

enum class Chance : std::uint8_t { none, dice };
enum class Draws : std::uint8_t { impossible, possible };

struct VariantInfo {
  std::string_view game;   ///< "dama" or "fevga".
  std::string_view rules;  ///< As --rules takes it, in its one canonical spelling.
  std::optional<int> size;
  Opening opening{};
  Chance chance{};
  Draws draws{};
  std::optional<int> pdn_game_type;  ///< Its number in the PDN standard, if it has one.
  FirstRoll first_roll{};
  DoubleWins double_wins{};
  int most_handicap = 0;

  /// The named rule set: `rules` without any house rules.
  std::string_view rule_set() const { return rules.substr(0, rules.find(',')); }
  bool is_mix() const { return rule_set() != rules; }
};

/// A rule that players may change, as in "king=anywhere".
struct HouseRule {
  std::string_view key;
  std::vector<std::string_view> values;  ///< The default game's is first.
  std::string_view value;                ///< The one in force.
};

/// A start that favours one side. In Dama the other side has `amount` men fewer; in Fevga
/// `amount` of the favoured side's checkers start in its home.
struct Handicap {
  Side favoured{};
  int amount = 0;

  bool operator==(const Handicap&) const = default;
};

/// The reason given for text that names no rules.
struct UnknownRules {
  enum class Part : std::uint8_t { rule_set, size, key, value };

  Part part{};
  std::string text;    ///< The part that is wrong.
  std::string within;  ///< The key that a value is for, or the rule set that a size is for.
  std::vector<std::string> valid;
};

/// One game under one rule set on one board. Variants last as long as the program, so they are
/// held and compared by address.
class Variant {
 public:
  virtual ~Variant() = default;

  virtual const VariantInfo& info() const = 0;
  /// The usual starting position. `first` overrides who moves, as a roll-off does.
  virtual StatePtr start(std::optional<Side> first) const = 0;
  virtual Result<StatePtr> read_position(std::string_view text) const = 0;

  /// The usual start with a handicap, whose amount is held to 0 to VariantInfo::most_handicap.
  virtual StatePtr handicap_start(std::optional<Side> first, Handicap handicap) const;
  /// The rules that can be changed and have an effect here, in the order of the canonical name.
  virtual std::vector<HouseRule> house_rules() const;
  /// This variant with changes such as "king=anywhere,capture=most". Equal rules give the same
  /// Variant, however they are spelled.
  virtual Result<const Variant*> with(std::string_view changes) const;
};

/// A list of variants, with the default first.
using Variants = std::span<const Variant* const>;

/// The variant that text such as "greek" or "greek,king=anywhere" names. Without a size it is on
/// its default board.
Result<const Variant*> read_rules(Variants variants, std::string_view rules,
                                  std::optional<int> size = {});

}  // namespace tavli
