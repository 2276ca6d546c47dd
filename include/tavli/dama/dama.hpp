#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <tavli/core/variant.hpp>

namespace tavli::dama {

/// Each rule set on each of its boards, with the default first.
Variants variants();

enum class Rank : std::uint8_t { man, king };

struct Piece {
  Side side{};
  Rank rank{};

  bool operator==(const Piece&) const = default;
};

/// Why a step, a turn or a text was refused, or a remark on the turn in hand. Squares are named as
/// the notation prints them, and each cause names the details that it fills in.
struct Refusal {
  enum class Cause : std::uint8_t {
    game_over,
    turn_complete,
    no_piece,        ///< There is none on `square`.
    opposing_piece,  ///< The piece on `square` is not the mover's.
    piece_blocked,   ///< The piece on `square` has nowhere to go.
    must_capture,    ///< The piece on `square` can take `victim`.
    must_take_most,  ///< The piece on `square` can take `count` in all.
    must_go_on,      ///< The piece that has reached `square` can take `victim` too.
    square_taken,    ///< There is a piece on `square`.
    not_diagonal,
    man_moves_forward,
    man_captures_forward,
    man_too_far,
    king_too_far,
    own_piece_in_way,   ///< It is on `square`.
    one_at_a_time,      ///< The jump would pass two pieces.
    already_jumped,     ///< `victim` was taken earlier in this turn, and still blocks.
    land_right_behind,  ///< The king that takes `victim` stops on `square`.
    land_to_go_on,      ///< The king can capture again from `square`.
    no_such_route,      ///< No capture from `square` ends as the text says.

    unreadable_move,
    unreadable_position,
    no_such_square,  ///< `square` is off the board.
    light_square,    ///< `square` is not played on.
    square_shared,   ///< Two pieces are put on `square`.
    empty_board,
    cannot_pass,
    new_king_waits,          ///< A man that the turn has crowned does not go on as a king.
    man_lands_right_behind,  ///< The man that takes `victim` stops on `square`.
  };

  /// The piece on `square` takes `victims`, in that order.
  struct Capture {
    std::string square;
    std::vector<std::string> victims;
  };

  Cause cause{};
  std::string square;
  std::string victim;
  int count = 0;
  /// For must_capture and must_go_on: the first few of the `choices` that the mover has.
  std::vector<Capture> captures{};
  int choices = 0;
  int moves = 0;  ///< The same choices, with each square that a king may stop on counted apart.

  /// The list of captures only illustrates a refusal, and is no part of its value.
  bool operator==(const Refusal& other) const {
    return cause == other.cause && square == other.square && victim == other.victim &&
           count == other.count;
  }
};

// Squares are numbered from 1 in reading order as White sees the board, so 1 is b8 on 8x8.
// These functions throw std::bad_cast for a state of another game.

std::optional<Piece> piece_at(const State& state, Place place);

/// "c3" or "32", as the notation prints it.
std::string square_name(const State& state, Place place);

/// Counts the positions `depth` turns ahead. The draw rules play no part.
std::uint64_t perft(const State& state, int depth);

}  // namespace tavli::dama
