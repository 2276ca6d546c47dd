#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "dama/board.hpp"

namespace tavli::dama {

enum class MenCapture : std::uint8_t { both_ways, forward };
enum class KingRange : std::uint8_t { flying, one_step };
enum class KingLands : std::uint8_t { right_behind, anywhere_behind };
/// Which captures may be played. If they are optional, so is a quiet move.
enum class Choice : std::uint8_t { free, most_pieces, optional };
/// What becomes of a man that reaches the far row in the middle of a capture.
enum class FarRow : std::uint8_t { goes_on_as_king, goes_on_as_man, ends_move };
enum class Victims : std::uint8_t { leave_at_once, stay_until_end };
/// Which of the FMJD's limits on the length of small endings apply.
enum class EndingLimits : std::uint8_t { none, international, squares_64 };
/// How squares are written on 8x8. On 10x10 they are always numbers.
enum class SquareNames : std::uint8_t { algebraic, numeric };

struct RuleSet {
  std::string_view name;
  std::array<int, 2> sizes{};  ///< The default first, then another or 0.
  Side starts = Side::white;
  MenCapture men_capture = MenCapture::both_ways;
  KingRange king_range = KingRange::flying;
  KingLands king_lands = KingLands::right_behind;
  Choice choice = Choice::free;
  FarRow far_row = FarRow::goes_on_as_king;
  Victims victims = Victims::leave_at_once;
  int king_moves_to_draw = 25;  ///< For each side.
  EndingLimits ending_limits = EndingLimits::none;
  SquareNames square_names = SquareNames::algebraic;
  std::optional<int> pdn_game_type;

  bool operator==(const RuleSet&) const = default;
};

/// Each row gives what differs from the Greek game.
inline constexpr std::array rule_sets{
    RuleSet{.name = "greek", .sizes = {8, 10}},
    RuleSet{.name = "greek-forward", .sizes = {8, 10}, .men_capture = MenCapture::forward},
    RuleSet{.name = "international",
            .sizes = {10},
            .king_lands = KingLands::anywhere_behind,
            .choice = Choice::most_pieces,
            .far_row = FarRow::goes_on_as_man,
            .victims = Victims::stay_until_end,
            .ending_limits = EndingLimits::international,
            .pdn_game_type = 20},
    RuleSet{.name = "brazilian",
            .sizes = {8},
            .king_lands = KingLands::anywhere_behind,
            .choice = Choice::most_pieces,
            .far_row = FarRow::goes_on_as_man,
            .victims = Victims::stay_until_end,
            .king_moves_to_draw = 15,
            .ending_limits = EndingLimits::squares_64,
            .pdn_game_type = 26},
    RuleSet{.name = "russian",
            .sizes = {8},
            .king_lands = KingLands::anywhere_behind,
            .victims = Victims::stay_until_end,
            .king_moves_to_draw = 15,
            .ending_limits = EndingLimits::squares_64,
            .pdn_game_type = 25},
    RuleSet{.name = "english",
            .sizes = {8},
            .starts = Side::black,
            .men_capture = MenCapture::forward,
            .king_range = KingRange::one_step,
            .far_row = FarRow::ends_move,
            .victims = Victims::stay_until_end,
            .king_moves_to_draw = 40,
            .square_names = SquareNames::numeric,
            .pdn_game_type = 21},
};

/// A rule set, or a mix of it, on one of its boards.
struct Rules : RuleSet {
  Board board;

  constexpr bool is_numeric() const {
    return board.size() > 8 || square_names == SquareNames::numeric;
  }

  std::string square_name(Place place) const {
    if (is_numeric() || !board.holds(place)) return std::to_string(number(place));
    const Cell cell = board.cell(place);
    return {static_cast<char>('a' + cell.column), static_cast<char>('0' + board.size() - cell.row)};
  }

  /// Just what decides the play.
  constexpr Rules unnamed() const {
    Rules rules = *this;
    rules.name = {};
    rules.pdn_game_type = std::optional<int>();
    return rules;
  }

  bool operator==(const Rules&) const = default;
};

}  // namespace tavli::dama
