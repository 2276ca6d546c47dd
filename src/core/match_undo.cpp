#include <algorithm>

#include "core/match.hpp"

// The part of Match that goes back and forth: whose decision undo takes back, and how far.
namespace tavli {

std::optional<Seat> Match::undoer(const PlaysItself& plays_itself) const {
  const auto& conclusion = game().conclusion();
  if (conclusion && conclusion->winner) return round().seat_of(other(*conclusion->winner));
  if (conclusion) {
    const Seat seat = round().seat_of(speaker().value_or(Side::white));
    return setup_.is_helped(other(seat)) ? other(seat) : seat;
  }
  const auto turn = last_decision(plays_itself);
  return turn ? std::optional(seat_at(*turn)) : std::nullopt;
}

bool Match::can_undo(const PlaysItself& plays_itself) const {
  const auto seat = undoer(plays_itself);
  return seat ? setup_.help[*seat] == Help::allowed : can_retake_roll_off();
}

bool Match::undo(const PlaysItself& plays_itself) {
  if (!can_undo(plays_itself)) return false;
  Round& current = rounds_.back();
  current.former = {};
  if (const auto conclusion = current.game.conclusion()) {
    if (conclusion->ending == Ending::out_of_time) current.spent = {};
    current.game.undo();
    throw_seeded_dice();
  } else if (const auto turn = last_decision(plays_itself)) {
    while (current.game.turns().size() > *turn) current.game.undo();
    ++current.taken_back[seat_at(*turn)];
    current.spent = {};
  } else {
    retake_roll_off();
  }
  return true;
}

bool Match::redo(const PlaysItself& plays_itself) {
  Game& current = rounds_.back().game;
  if (!current.can_redo()) return false;
  forgive_take_back(current.turns().size());
  rounds_.back().spent = {};
  current.redo();
  while (current.can_redo()) {
    current.redo();
    if (!can_take_back(current.turns().size() - 1, plays_itself)) continue;
    current.undo();
    break;
  }
  return true;
}

bool Match::has_nothing_to_lose(const PlaysItself& plays_itself) const {
  const bool has_typed_dice =
      setup_.dice == DiceSource::manual && !(round().rolls.empty() && round().roll_off.empty());
  const bool has_step_back =
      game().outcome() ? undoer(plays_itself).has_value() : can_undo(plays_itself);
  if (has_step_back || has_typed_dice) return false;
  int decisions = 0;
  for (std::size_t turn = 0; turn < game().line().size() && decisions < 2; ++turn) {
    if (is_decision(turn, plays_itself)) ++decisions;
  }
  return decisions < 2;
}

void Match::return_to_result() {
  rounds_.pop_back();
  scores_.pop_back();
}

/// Between two people every turn counts. Against the computer, only the person's turns do.
bool Match::is_decision(std::size_t turn_index, const PlaysItself& plays_itself) const {
  const Seat seat = seat_at(turn_index);
  if (setup_.players[seat].computer && !setup_.players[other(seat)].computer) return false;
  return !plays_itself || !plays_itself(turn_index);
}

bool Match::can_take_back(std::size_t turn_index, const PlaysItself& plays_itself) const {
  // In this order, since plays_itself generates moves, and a whole game may be passed over.
  return setup_.help[seat_at(turn_index)] == Help::allowed && is_decision(turn_index, plays_itself);
}

/// A blunder shows when it is punished, so one that can be taken back comes before any reply to it
/// that cannot.
std::optional<std::size_t> Match::last_decision(const PlaysItself& plays_itself) const {
  std::optional<std::size_t> barred;
  for (std::size_t turn = game().turns().size(); turn-- > 0;) {
    if (can_take_back(turn, plays_itself)) return turn;
    if (!barred && is_decision(turn, plays_itself)) barred = turn;
  }
  return barred;
}

void Match::forgive_take_back(std::size_t turn_index) {
  int& count = rounds_.back().taken_back[seat_at(turn_index)];
  count = std::max(0, count - 1);
}

}  // namespace tavli
