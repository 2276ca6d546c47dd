#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "dama/board.hpp"

namespace tavli::dama {

enum class MenCapture : std::uint8_t { both_ways, forward };
enum class KingRange : std::uint8_t { flying, one_step };
enum class KingLands : std::uint8_t { right_behind, anywhere_behind };
enum class Choice : std::uint8_t { free, most_pieces };
/// What becomes of a man that reaches the far row in the middle of a capture.
enum class FarRow : std::uint8_t { goes_on_as_king, goes_on_as_man, ends_move };
enum class Victims : std::uint8_t { leave_at_once, stay_until_end };
/// Whether a lone king that holds out against up to three pieces earns a draw.
enum class LoneKing : std::uint8_t { plays_on, earns_draw };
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
  LoneKing lone_king = LoneKing::plays_on;
  SquareNames square_names = SquareNames::algebraic;
  std::optional<int> pdn_game_type;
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
            .lone_king = LoneKing::earns_draw,
            .pdn_game_type = 20},
    RuleSet{.name = "brazilian",
            .sizes = {8},
            .king_lands = KingLands::anywhere_behind,
            .choice = Choice::most_pieces,
            .far_row = FarRow::goes_on_as_man,
            .victims = Victims::stay_until_end,
            .king_moves_to_draw = 15,
            .pdn_game_type = 26},
    RuleSet{.name = "russian",
            .sizes = {8},
            .king_lands = KingLands::anywhere_behind,
            .victims = Victims::stay_until_end,
            .king_moves_to_draw = 15,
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

/// A rule set on one of its boards.
struct Rules : RuleSet {
  Board board;

  constexpr bool is_numeric() const {
    return board.size() > 8 || square_names == SquareNames::numeric;
  }
};

}  // namespace tavli::dama
