#include "core/match.hpp"

#include <algorithm>
#include <random>
#include <utility>

namespace tavli {

Seed fresh_seed() {
  std::random_device system;
  return Seed{std::uint64_t{system()} << 32 | system()};
}

Match::Match(MatchSetup setup) : setup_(std::move(setup)) {
  begin_round(Seat::first, setup_.position ? setup_.position : setup_.variant->start({}));
}

Match::Match(MatchSetup setup, std::vector<Round> rounds)
    : setup_(std::move(setup)), rounds_(std::move(rounds)) {
  throw_seeded_dice();
}

Phase Match::phase() const {
  if (game().outcome()) return winner() ? Phase::match_over : Phase::game_over;
  if (awaits_roll_off()) return Phase::roll_off;
  const bool has_dice = setup_.variant->info().chance == Chance::dice;
  return has_dice && !roll_in_hand() ? Phase::roll : Phase::turn;
}

std::optional<Roll> Match::roll_in_hand() const {
  const std::size_t turn = game().turns().size();
  if (turn >= round().rolls.size() || game().outcome()) return std::nullopt;
  return round().rolls[turn];
}

Score Match::score(Seat seat) const { return score_before(rounds_.size(), seat); }

Score Match::score_before(std::size_t round_index, Seat seat) const {
  Score total;
  for (const Round& played : std::span(rounds_).first(round_index)) {
    const auto outcome = played.game.outcome();
    if (!outcome) continue;
    if (!outcome->winner) total.halves += 1;
    if (outcome->winner == played.side_of(seat)) {
      total.halves += 2 * static_cast<int>(outcome->stake);
    }
  }
  return total;
}

std::optional<Seat> Match::winner() const {
  if (!setup_.length) return std::nullopt;
  for (const Seat seat : both_seats) {
    const int halves = score(seat).halves;
    if (halves / 2 >= *setup_.length && halves > score(other(seat)).halves) return seat;
  }
  return std::nullopt;
}

bool Match::is_finished() const {
  return setup_.length ? winner().has_value() : game().outcome().has_value();
}

std::optional<Seed> Match::disclosed_seed() const {
  const bool is_used =
      setup_.variant->info().chance == Chance::dice && setup_.dice == DiceSource::seeded;
  return is_used && is_finished() ? std::optional(setup_.seed) : std::nullopt;
}

std::optional<Side> Match::speaker() const {
  const Side to_move = game().state()->to_move();
  for (const Side side : {to_move, other(to_move)}) {
    if (!player(side).computer) return side;
  }
  return std::nullopt;
}

Situation Match::situation_at(std::size_t round_index, std::size_t turn_index) const {
  const Round& played = rounds_.at(round_index);
  Situation known{.state = played.game.state_at(turn_index)};
  if (turn_index < played.rolls.size()) known.roll = played.rolls[turn_index];
  if (setup_.length) {
    BySide<int>& needed = known.points_needed.emplace();
    for (const Side side : both_sides) {
      const int points = score_before(round_index, played.seat_of(side)).halves / 2;
      needed[side] = std::max(1, *setup_.length - points);
    }
  }
  return known;
}

void Match::give_roll(Roll roll) {
  if (setup_.dice != DiceSource::manual || game().outcome()) return;
  if (!roll_in_hand()) return take_throw(roll);

  Round& current = rounds_.back();
  if (current.game.turns().empty() && !current.roll_off.empty()) {
    // The first roll is the roll-off's last throw, so who starts is decided again.
    current.roll_off.pop_back();
    current.rolls.clear();
    current.game = Game(setup_.variant->start({}));
    return take_throw(roll);
  }
  // Turns that were undone belong to the old roll, so they cannot be redone.
  Game kept(current.game.state_at(0));
  for (const Turn& turn : current.game.turns()) kept.play(turn);
  current.game = std::move(kept);
  current.rolls[current.game.turns().size()] = roll.high_first();
}

void Match::play(Turn turn) {
  rounds_.back().game.play(std::move(turn));
  throw_seeded_dice();
}

void Match::resign(Side resigner) {
  const Stake stake = game().state()->resignation_stake(resigner);
  rounds_.back().game.conclude({other(resigner), Ending::resignation, stake});
}

void Match::agree_draw() { rounds_.back().game.conclude({std::nullopt, Ending::agreement}); }

void Match::next_game() {
  const Opening opening = setup_.variant->info().opening;
  const Seat white = opening == Opening::fixed_side ? other(round().white) : round().white;
  const auto outcome = game().outcome();
  const bool winner_starts = opening == Opening::last_winner && outcome;
  begin_round(white, setup_.variant->start(winner_starts ? outcome->winner : std::nullopt));
}

bool Match::undo() {
  Round& current = rounds_.back();
  if (current.game.conclusion()) {
    current.game.undo();
    throw_seeded_dice();
    return true;
  }
  for (std::size_t turn = current.game.turns().size(); turn-- > 0;) {
    if (!is_decision(turn)) continue;
    while (current.game.turns().size() > turn) current.game.undo();
    ++current.taken_back[current.seat_of(current.game.state()->to_move())];
    return true;
  }
  return false;
}

bool Match::redo() {
  Game& current = rounds_.back().game;
  if (!current.can_redo()) return false;
  current.redo();
  while (current.can_redo() && !is_decision(current.turns().size())) current.redo();
  return true;
}

void Match::begin_round(Seat white, StatePtr start) {
  rounds_.push_back({.game = Game(std::move(start)), .white = white});
  throw_seeded_dice();
}

void Match::take_throw(Roll roll) {
  Round& current = rounds_.back();
  if (awaits_roll_off()) {
    current.roll_off.push_back(roll);
    if (roll.is_double()) return;
    const Side first = roll.first > roll.second ? Side::white : Side::black;
    current.game = Game(setup_.variant->start(first));
  }
  current.rolls.push_back(roll.high_first());
}

void Match::throw_seeded_dice() {
  if (setup_.dice != DiceSource::seeded) return;
  while (phase() == Phase::roll_off || phase() == Phase::roll) {
    const auto ties = std::ranges::count_if(round().roll_off, &Roll::is_double);
    take_throw(throw_dice(setup_.seed, rounds_.size() - 1, ties + round().rolls.size()));
  }
}

bool Match::awaits_roll_off() const {
  const bool first_game = rounds_.size() == 1;
  if (!round().rolls.empty() || (first_game && setup_.position)) return false;
  const Opening opening = setup_.variant->info().opening;
  return opening == Opening::roll_off || (opening == Opening::last_winner && first_game);
}

/// Between two people every turn counts. Against the computer, only the person's turns do.
bool Match::is_decision(std::size_t turn_index) const {
  const Side side = game().state_at(turn_index)->to_move();
  return !player(side).computer || player(other(side)).computer;
}

Match branch_of(const Game& game, std::size_t turn_count, MatchSetup setup) {
  const State& state = *game.state_at(turn_count);
  if (state.outcome() && turn_count < game.turns().size()) {
    // The players went on past a draw, so its counts start again.
    setup.position = *setup.variant->read_position(state.position_text());
    return Match(std::move(setup));
  }
  setup.position = game.state_at(0);
  const std::span<const Turn> turns = game.turns();
  Round round{.game = Game(setup.position)};
  for (std::size_t index = 0; index < turns.size() && index <= turn_count; ++index) {
    if (const auto roll = turns[index].roll) round.rolls.push_back(*roll);
    if (index < turn_count) round.game.play(turns[index]);
  }
  return {std::move(setup), {std::move(round)}};
}

}  // namespace tavli
