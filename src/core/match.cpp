#include "core/match.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/unicode.hpp"

namespace tavli {

Score score_of(const Outcome& outcome, Side side) {
  if (!outcome.winner) return {1};
  return {outcome.winner == side ? 2 * static_cast<int>(outcome.stake) : 0};
}

std::optional<Seat> match_winner(const BySeat<Score>& score, std::optional<int> length) {
  for (const Seat seat : both_seats) {
    const int halves = score[seat].halves;
    if (length && halves / 2 >= *length && halves > score[other(seat)].halves) return seat;
  }
  return std::nullopt;
}

Match::Match(MatchSetup setup) : Match(std::move(setup), {}) {}

Match::Match(MatchSetup setup, std::vector<Round> rounds)
    : setup_(std::move(setup)), rounds_(std::move(rounds)), scores_(1) {
  setup_.starting_score = setup_.playable_score();
  setup_.handicap = setup_.playable_handicap();
  for (const Seat seat : both_seats) scores_[0][seat].halves = 2 * setup_.starting_score[seat];
  if (rounds_.empty()) {
    begin_round(Seat::first, setup_.position ? setup_.position : setup_.start(Seat::first, {}));
  }
  while (scores_.size() < rounds_.size()) add_score_of(rounds_[scores_.size() - 1]);
  throw_seeded_dice();
}

BySeat<Player> Match::players_in(const Round& round) const {
  return {{round.former[Seat::first].value_or(setup_.players[Seat::first]),
           round.former[Seat::second].value_or(setup_.players[Seat::second])}};
}

Seat Match::next_white() const {
  const bool swaps = setup_.variant->info().opening == Opening::fixed_side;
  return swaps ? other(round().white) : round().white;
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

Score Match::score(Seat seat) const {
  const auto outcome = game().outcome();
  const Score last = outcome ? score_of(*outcome, round().side_of(seat)) : Score();
  return {score_at_start(seat).halves + last.halves};
}

std::optional<Seat> Match::winner() const {
  return match_winner({{score(Seat::first), score(Seat::second)}}, setup_.length);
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
      const int points = scores_[round_index][played.seat_of(side)].halves / 2;
      needed[side] = std::max(1, *setup_.length - points);
    }
  }
  return known;
}

std::optional<Duration> Match::time_left(Seat seat) const {
  const auto& clock = setup_.clocks[seat];
  if (!clock) return std::nullopt;
  const Duration spent = seat == seat_at(game().turns().size()) ? round().spent : Duration();
  return std::max(Duration(),
                  time_before_turn(seat) - std::max(Duration(), spent - clock->delay()));
}

std::optional<Duration> Match::time_to_flag() const {
  const Seat seat = seat_at(game().turns().size());
  const auto& clock = setup_.clocks[seat];
  // The computer cannot hurry whoever throws its dice.
  const bool runs = phase() == Phase::turn || (phase() == Phase::roll && !awaits_computers_roll());
  if (!clock || !runs) return std::nullopt;
  return std::max(Duration(), time_before_turn(seat) + clock->delay() - round().spent);
}

Duration Match::delay_left() const {
  const auto left = time_to_flag();
  return left ? *left - time_left(seat_at(game().turns().size())).value() : Duration();
}

std::optional<Duration> Match::thinking_time() const {
  const auto left = time_to_flag();
  if (!left) return std::nullopt;
  const Duration extra = setup_.clocks[seat_at(game().turns().size())].value().extra;
  return TimeLeft{*left, extra}.for_this_move();
}

void Match::spend(Duration time) {
  const auto left = time_to_flag();
  if (!left) return;
  rounds_.back().spent += std::clamp(time, Duration(), *left);
  if (time >= *left) lose(game().state()->to_move(), Ending::out_of_time);
}

void Match::give_roll(Roll roll) {
  if (setup_.dice != DiceSource::manual || game().outcome()) return;
  if (!roll_in_hand()) return take_throw(roll);
  const Throw old = last_throw();
  if (old.is(roll)) return;

  Round& current = rounds_.back();
  const std::size_t turn = current.game.turns().size();
  if (!old.side) {
    // The first roll is the roll-off's last throw, so who starts is decided again.
    retake_roll_off();
    return take_throw(roll);
  }
  // Turns that were undone belong to the old roll, so they cannot be redone.
  current.game = current.game.up_to(turn);
  current.rolls[turn] = roll.high_first();
}

Throw Match::last_throw() const {
  const std::size_t turns = game().turns().size();
  const std::size_t turn = roll_in_hand() || turns == 0 ? turns : turns - 1;
  if (turn == 0 && !round().roll_off.empty() && (keeps_first_roll() || round().rolls.empty()))
    return {round().roll_off.back()};
  return {round().rolls.at(turn), game().state_at(turn)->to_move()};
}

std::vector<Roll> Match::withdraw_roll() {
  if (!roll_in_hand()) return {};
  Round& current = rounds_.back();
  const std::size_t turn = current.game.turns().size();
  const auto ahead = std::span(current.rolls).subspan(turn + 1);
  std::vector<Roll> later(ahead.begin(), ahead.end());
  if (last_throw().side) {
    current.game = current.game.up_to(turn);
    current.rolls.resize(turn);
  } else {
    retake_roll_off();
  }
  return later;
}

void Match::reopen_roll() {
  if (game().turns().empty()) return retake_roll_off();
  Round& current = rounds_.back();
  current.game.undo();
  current.spent = {};
  current.former = {};
}

void Match::play(Turn turn) {
  Game& current = rounds_.back().game;
  const std::size_t index = current.turns().size();
  const Seat seat = seat_at(index);
  const auto left = time_left(seat);
  const StatePtr undone = index < current.line().size() ? current.state_at(index + 1) : nullptr;
  current.play(std::move(turn));
  if (undone && undone->position_text() == current.state()->position_text()) {
    forgive_take_back(index);
  }
  if (left) {
    const Duration after = *left + setup_.clocks[seat].value().increment();
    current.edit_notes_at(index + 1).set_command(clock_command, clock_text(after));
  }
  rounds_.back().spent = {};
  throw_seeded_dice();
}

void Match::resign(Side resigner) { lose(resigner, Ending::resignation); }

void Match::agree_draw() { rounds_.back().game.conclude({std::nullopt, Ending::agreement}); }

void Match::next_game() {
  const Seat white = next_white();
  add_score_of(round());
  begin_round(white, setup_.start(white, starter_after(round(), white)));
}

bool Match::can_change_sides() const {
  return !game().outcome() && (are_even(setup_.clocks) || game().turns().empty());
}

void Match::change_sides() {
  Round& current = rounds_.back();
  current.white = other(current.white);
  if (!current.game.turns().empty()) return;
  current.spent = {};
  // Until the first turn, a handicap and the last winner's start can still follow their player.
  const bool is_first = rounds_.size() == 1;
  const auto starter =
      is_first ? std::nullopt : starter_after(rounds_[rounds_.size() - 2], current.white);
  const StatePtr start =
      is_first && setup_.position
          ? setup_.position
          : setup_.start(current.white, starter.value_or(game().state()->to_move()));
  // Undone turns can still be redone, unless their board or their times are no longer the game's.
  if (are_even(setup_.clocks) && start->position_text() == game().state()->position_text()) return;
  current.draws = DrawRules::current;
  current.game = Game(start);
}

void Match::set_player(Seat seat, Player player) {
  const Player before = setup_.players[seat].identity();
  const auto finished = std::span(rounds_).first(rounds_.size() - (game().outcome() ? 0 : 1));
  // An earlier opponent's name is that person's, and so no new name for this one.
  const auto was_opponent = [&](const Round& round) {
    return !player.name.empty() &&
           folded(players_in(round)[other(seat)].name) == folded(player.name);
  };
  const bool changes_hands =
      before.computer != player.computer || std::ranges::any_of(finished, was_opponent);
  const auto is_their_own = [seat](const Round& round) { return !round.former[seat]; };
  // Someone who has yet to finish a game here may only be passing through the list of names.
  const bool is_renamed =
      !changes_hands && !before.name.empty() && std::ranges::any_of(finished, is_their_own);
  for (Round& round : finished) {
    if (changes_hands && is_their_own(round)) round.former[seat] = before;
    if (is_renamed && round.former[other(seat)] == before)
      round.former[other(seat)] = player.identity();
    if (round.former[seat] == player.identity()) round.former[seat].reset();
  }
  setup_.players[seat] = std::move(player);
}

bool Match::rename(const std::function<bool(const Player&)>& is_meant, const std::string& name) {
  bool found = false;
  const auto rename = [&](Player& player) {
    if (!is_meant(player)) return;
    player.name = name;
    found = true;
  };
  for (const Seat seat : both_seats) {
    rename(setup_.players[seat]);
    for (Round& round : rounds_) {
      if (auto& former = round.former[seat]) rename(*former);
    }
  }
  return found;
}

void Match::begin_round(Seat white, StatePtr start) {
  rounds_.push_back({.game = Game(std::move(start)), .white = white});
  throw_seeded_dice();
}

/// The side of that game's winner, where the rules let them start the next.
std::optional<Side> Match::starter_after(const Round& last, Seat white) const {
  const auto winner = last.game.outcome().value_or(Outcome{}).winner;
  if (!winner || setup_.variant->info().opening != Opening::last_winner) return std::nullopt;
  return last.white == white ? *winner : other(*winner);
}

void Match::add_score_of(const Round& round) {
  BySeat<Score> score = scores_.back();
  if (const auto outcome = round.game.outcome()) {
    for (const Seat seat : both_seats) {
      score[seat].halves += score_of(*outcome, round.side_of(seat)).halves;
    }
  }
  scores_.push_back(score);
}

void Match::take_throw(Roll roll) {
  Round& current = rounds_.back();
  if (awaits_roll_off()) {
    current.roll_off.push_back(roll);
    if (roll.is_double()) return;
    const Side first = roll.first > roll.second ? Side::white : Side::black;
    current.game = Game(setup_.start(current.white, first));
    if (!keeps_first_roll()) return;
  }
  current.rolls.push_back(roll.high_first());
}

void Match::throw_seeded_dice() {
  if (setup_.dice != DiceSource::seeded) return;
  while (phase() == Phase::roll_off || phase() == Phase::roll) {
    const std::vector<Roll>& roll_off = round().roll_off;
    const std::size_t unplayed =
        keeps_first_roll() ? std::ranges::count_if(roll_off, &Roll::is_double) : roll_off.size();
    take_throw(throw_dice(setup_.seed, rounds_.size() - 1, unplayed + round().rolls.size()));
  }
}

bool Match::awaits_roll_off() const {
  const bool first_game = rounds_.size() == 1;
  if (!round().rolls.empty() || (first_game && setup_.position)) return false;
  if (!round().roll_off.empty()) return round().roll_off.back().is_double();
  const Opening opening = setup_.variant->info().opening;
  return opening == Opening::roll_off || (opening == Opening::last_winner && first_game);
}

/// Real dice can be mistyped, and once the roll-off is decided the next digits are the first roll.
bool Match::can_retake_roll_off() const {
  const bool is_in_hand = keeps_first_roll() && roll_in_hand();
  return setup_.dice == DiceSource::manual && !is_in_hand && !round().roll_off.empty() &&
         game().line().empty() && !game().outcome();
}

void Match::retake_roll_off() {
  Round& current = rounds_.back();
  current.roll_off.pop_back();
  current.rolls.clear();
  current.spent = {};
  current.game = Game(setup_.start(current.white, {}));
}

Seat Match::seat_at(std::size_t turn_index) const {
  return round().seat_of(game().state_at(turn_index)->to_move());
}

/// What the player's clock showed after their last turn.
Duration Match::time_before_turn(Seat seat) const {
  for (std::size_t turn = game().turns().size(); turn-- > 0;) {
    if (seat_at(turn) != seat) continue;
    const auto shown = game().notes_at(turn + 1).command(clock_command);
    if (const auto time = read_clock_text(shown.value_or(""))) return *time;
  }
  return setup_.clocks[seat].value().base;
}

void Match::lose(Side loser, Ending ending) {
  rounds_.back().game.conclude({other(loser), ending, game().state()->resignation_stake(loser)});
}

Match branch_of(const Game& game, std::size_t turn_count, MatchSetup setup) {
  setup.origin = Origin::branch;
  const State& state = *game.state_at(turn_count);
  const std::span<const Turn> turns = game.turns();
  if (state.outcome() && turn_count < turns.size()) {
    // The players went on past a draw, so its counts start again.
    setup.position = *setup.variant->read_position(state.position_text());
    return Match(std::move(setup));
  }
  Round round{.game = game.up_to(turn_count)};
  if (round.game.conclusion()) round.game.undo();
  setup.position = round.game.tree().node(NodeId::root).state;
  for (std::size_t index = 0; index < turns.size() && index <= turn_count; ++index) {
    if (const auto roll = turns[index].roll) round.rolls.push_back(*roll);
  }
  return {std::move(setup), {std::move(round)}};
}

}  // namespace tavli
