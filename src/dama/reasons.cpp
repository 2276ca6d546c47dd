#include "dama/reasons.hpp"

#include <cstdlib>
#include <set>
#include <utility>

#include "dama/movegen.hpp"
#include "dama/routes.hpp"

namespace tavli::dama {
namespace {

std::string name_of(const Entry& entry, Square square) {
  return entry.rules().square_name(entry.rules().board.place_of(square));
}

Refusal duty_to_take_most(const Entry& entry) {
  return {.cause = Refusal::Cause::must_take_most,
          .square = entry.rules().square_name(entry.step_to(entry.continuations().front()).from),
          .count = entry.due()};
}

/// What keeps any step from starting on that square, wherever it would go.
std::optional<Refusal> why_not_from(const Entry& entry, Place from) {
  const Board& board = entry.rules().board;
  const std::optional<Move>& so_far = entry.so_far();
  if (entry.is_complete()) {
    return Refusal{so_far ? Refusal::Cause::turn_complete : Refusal::Cause::game_over};
  }
  const std::string name = entry.rules().square_name(from);
  if (!board.holds(from)) return Refusal{Refusal::Cause::no_such_square, name};
  if (so_far) return board.square(from) == so_far->to() ? std::nullopt : duty(entry);
  if (has(entry.position().mover, board.square(from))) return std::nullopt;
  const bool is_empty = !has(entry.position().enemy, board.square(from));
  return Refusal{is_empty ? Refusal::Cause::no_piece : Refusal::Cause::opposing_piece, name};
}

/// A step along a diagonal to an empty square.
struct Line {
  Square from = 0;
  int direction = 0;
  int length = 0;

  Square at(int distance) const { return from + distance * direction; }
  Bits between() const {
    Bits squares = 0;
    for (int distance = 1; distance < length; ++distance) squares |= bit(at(distance));
    return squares;
  }
  bool is_forward(Side side) const { return (direction < 0) == (side == Side::white); }
};

Refusal why_not_plain(const Entry& entry, const Line& line, bool king) {
  if (entry.is_complete()) return {Refusal::Cause::turn_complete};
  if (auto owed = duty(entry)) return *std::move(owed);
  if (king) return {Refusal::Cause::king_too_far};
  const bool forward = line.is_forward(entry.position().to_move);
  return {forward ? Refusal::Cause::man_too_far : Refusal::Cause::man_moves_forward};
}

Refusal why_not_jump(const Entry& entry, const Line& line, bool king, Square victim) {
  using enum Refusal::Cause;
  const Rules& rules = entry.rules();
  if (!king && victim != line.at(1)) return {man_too_far};
  if (king && line.length > 2 && rules.king_range == KingRange::one_step) return {king_too_far};
  if (!king && rules.men_capture == MenCapture::forward &&
      !line.is_forward(entry.position().to_move)) {
    return {man_captures_forward};
  }
  if (const auto& done = entry.so_far(); done && entry.is_complete()) {
    const bool is_crowned = king && !has(entry.position().kings, done->from());
    return {is_crowned ? new_king_waits : turn_complete};
  }
  const Square landing = line.at(line.length);
  const Square behind = victim + line.direction;
  const bool stops_short = !king || rules.king_lands == KingLands::right_behind;
  const Step shorter{rules.board.place_of(line.from), rules.board.place_of(behind)};
  if (landing != behind && stops_short && Entry(entry).take(shorter)) {
    return {king ? land_right_behind : man_lands_right_behind, name_of(entry, behind),
            name_of(entry, victim)};
  }
  for (const Move move : entry.continuations()) {
    const bool same_piece = entry.so_far() || move.from() == line.from;
    if (same_piece && entry.victim_of(move) == victim && rules.choice != Choice::most_pieces) {
      return {land_to_go_on, name_of(entry, move.to())};
    }
  }
  return duty_to_take_most(entry);
}

/// Whoever writes a move sees the piece where it began.
Refusal why_not_written_step(const Entry& entry, Step step) {
  Refusal refusal = why_not_step(entry, step);
  if (const auto& begun = entry.so_far(); begun && refusal.cause == Refusal::Cause::must_take_most)
    refusal.square = name_of(entry, begun->from());
  return refusal;
}

/// What is wrong with a capture that is written by its ends, if the piece can jump that far.
std::optional<Refusal> why_not_so_far(Entry entry, Step ends) {
  const Board& board = entry.rules().board;
  const Square from = board.square(ends.from);
  const Move chain = entry.so_far().value_or(Move(from, from));
  const std::vector<Step> steps =
      jumps_to(entry.rules(), entry.position(), chain, board.square(ends.to));
  if (steps.empty()) return std::nullopt;
  for (const Step step : steps) {
    if (!entry.take(step)) return why_not_written_step(entry, step);
  }
  return duty(entry);
}

}  // namespace

std::optional<Refusal> duty(const Entry& entry) {
  constexpr std::size_t most_listed = 3;
  if (entry.is_complete() || !entry.must_capture()) return std::nullopt;
  const Rules& rules = entry.rules();
  const std::optional<Move>& begun = entry.so_far();
  const auto routes =
      begun ? routes_on(rules, entry.position(), *begun) : routed_captures(rules, entry.position());

  Refusal refusal{.cause = begun ? Refusal::Cause::must_go_on : Refusal::Cause::must_capture};
  // A king's choice of where to stop after its last victim is not another capture.
  std::set<std::pair<Square, Bits>> choices;
  for (const auto& [move, steps] : routes) {
    if (!choices.emplace(move.from(), move.victims()).second) continue;
    if (choices.size() > most_listed) continue;
    Refusal::Capture capture{rules.square_name(steps.front().from)};
    for (const Place victim : Entry(entry).jump(steps)) {
      capture.victims.push_back(rules.square_name(victim));
    }
    refusal.captures.push_back(std::move(capture));
  }
  refusal.choices = static_cast<int>(choices.size());
  refusal.moves = static_cast<int>(routes.size());
  refusal.square = refusal.captures.front().square;
  refusal.victim = refusal.captures.front().victims.front();
  return refusal;
}

Refusal why_stuck(const Entry& entry, Place from) {
  if (auto refusal = why_not_from(entry, from)) return *std::move(refusal);
  const Bits jumping = jumpers(entry.rules(), entry.position());
  if (entry.due() > 0 && has(jumping, entry.rules().board.square(from))) {
    return duty_to_take_most(entry);
  }
  return duty(entry).value_or(
      Refusal{Refusal::Cause::piece_blocked, entry.rules().square_name(from)});
}

Refusal why_not_step(const Entry& entry, Step step) {
  using enum Refusal::Cause;
  const Board& board = entry.rules().board;
  const std::optional<Move>& so_far = entry.so_far();
  // Whoever goes on with a finished capture is told which rule ends it.
  const bool goes_on = so_far && so_far->captures() && board.place_of(so_far->to()) == step.from;
  if (auto refusal = goes_on ? std::nullopt : why_not_from(entry, step.from))
    return *std::move(refusal);
  const std::string target = entry.rules().square_name(step.to);
  if (!board.holds(step.to)) return {no_such_square, target};

  const Position now = entry.board_now();
  const Square from = board.square(step.from);
  const Square to = board.square(step.to);
  if (has(now.occupied(), to)) return {square_taken, target};
  const int length = std::abs(cell_of(to).row - cell_of(from).row);
  if (length != std::abs(cell_of(to).column - cell_of(from).column)) return {not_diagonal};

  const Line line{from, (to - from) / length, length};
  const bool king = has(now.kings, from);
  const Bits standing =
      so_far && entry.rules().victims == Victims::stay_until_end ? so_far->victims() : 0;
  const Bits passed = line.between() & (now.occupied() | standing);
  if (passed == 0) return why_not_plain(entry, line, king);
  if (const Bits own = passed & now.mover) return {own_piece_in_way, name_of(entry, first(own))};
  if (const Bits taken = passed & standing) {
    return {.cause = already_jumped, .victim = name_of(entry, first(taken))};
  }
  if (count(passed) > 1) return {one_at_a_time};
  return why_not_jump(entry, line, king, first(passed));
}

Refusal why_no_route(const Entry& entry, Step step) {
  using enum Refusal::Cause;
  Refusal refusal = why_not_written_step(entry, step);
  const bool may_be_short = refusal.cause == not_diagonal || refusal.cause == one_at_a_time ||
                            refusal.cause == man_too_far || refusal.cause == man_lands_right_behind;
  if (!may_be_short || entry.is_complete()) return refusal;
  if (auto broken = why_not_so_far(entry, step)) return *std::move(broken);
  if (refusal.cause == man_lands_right_behind) return refusal;
  for (const Move move : entry.continuations()) {
    if (!move.captures() || entry.step_to(move).from != step.from) continue;
    return {no_such_route, entry.rules().square_name(step.from)};
  }
  return entry.must_capture() ? why_stuck(entry, step.from) : refusal;
}

}  // namespace tavli::dama
