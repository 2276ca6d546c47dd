#include "core/review.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "core/parallel.hpp"

namespace tavli {
namespace {

/// Nobody is blamed on a first look. Without dice the better turn must also stand a search from the
/// other side, which finds the shots that are pruned from further off.
Judgement judge_again(const Situation& situation, const Turn& played, Opponent& opponent,
                      int effort, const std::stop_token& stop) {
  constexpr int most_refuted = 3;
  Judgement judgement = opponent.judge(situation, played, stop, effort);
  if (situation.roll) return judgement;
  std::vector<Turn> left = situation.state->turns({});
  for (int refuted = 0; refuted < most_refuted; ++refuted) {
    const StatePtr after = situation.state->after(judgement.best);
    if (mark_for(judgement.cost, Chance::none) == Mark::none || after->outcome()) break;
    const Analysis reply =
        opponent.analyse({after}, {.purpose = Purpose::review, .effort = effort}, stop, {});
    const bool is_refuted =
        reply.best().chance - (1 - judgement.chance_after_best) > judgement.cost / 2 &&
        reply.best().chance > 0.75;
    if (!is_refuted) break;
    std::erase(left, judgement.best);
    judgement = opponent.judge(situation, played, stop, effort, left);
  }
  return judgement;
}

enum class Look : std::uint8_t { first, second };

struct SeenTurn {
  ReviewedTurn turn;
  Look look{};
};

/// A turn that would be marked on its first look gets its second at once.
SeenTurn review_turn(const Situation& situation, const Turn& played, Look look, Opponent& opponent,
                     int effort, const std::stop_token& stop) {
  ReviewedTurn turn{.mover = situation.state->to_move(),
                    .forced = situation.state->turns(situation.roll).size() == 1,
                    .judgement = look == Look::first
                                     ? opponent.judge(situation, played, stop, effort)
                                     : judge_again(situation, played, opponent, effort + 1, stop)};
  if (turn.forced) turn.judgement.cost = 0;
  turn.mark = mark_for(turn.judgement.cost, situation.roll ? Chance::dice : Chance::none);
  if (look == Look::second || turn.mark == Mark::none) return {std::move(turn), look};
  return review_turn(situation, played, Look::second, opponent, effort, stop);
}

/// Without dice, two turns in a row both value the position between them. Where they differ by a
/// mistake, one search has missed a shot, so both are due a second look.
std::vector<std::size_t> in_dispute(const std::vector<SeenTurn>& seen) {
  const auto differs_from_last = [&seen](std::size_t index) {
    if (index == 0 || index == seen.size()) return false;
    const double step =
        seen[index].turn.chance_before(Side::white) - seen[index - 1].turn.chance_of(Side::white);
    return mark_for(std::abs(step), Chance::none) >= Mark::mistake;
  };
  std::vector<std::size_t> found;
  for (std::size_t index = 0; index < seen.size(); ++index) {
    if (seen[index].look == Look::second) continue;
    if (differs_from_last(index) || differs_from_last(index + 1)) found.push_back(index);
  }
  return found;
}

/// Once a game is decided, the worst move costs as little as the best. With dice a double is still
/// at stake.
bool shows_skill(const ReviewedTurn& turn, Chance chance) {
  constexpr double decided = 0.95;
  const bool is_open =
      turn.chance_before(turn.mover) >= 1 - decided && turn.chance_of(turn.mover) <= decided;
  return !turn.forced && (is_open || chance == Chance::dice);
}

void count_roll(DiceSummary& dice, Roll roll, bool from_roll_off) {
  dice.doubles += roll.is_double() ? 1 : 0;
  dice.pips += (roll.first + roll.second) * (roll.is_double() ? 2 : 1);
  // The throw that decides a roll-off is never a double.
  dice.expected_doubles += from_roll_off ? 0 : 1.0 / 6;
  dice.expected_pips += from_roll_off ? 7 : 49.0 / 6;
}

}  // namespace

Review review_of(const Match& match, std::size_t round_index, std::vector<ReviewedTurn> turns) {
  const Round& round = match.rounds().at(round_index);
  const bool opens_with_roll_off =
      !round.roll_off.empty() && match.setup().variant->info().first_roll == FirstRoll::keep;
  BySide<PlayerSummary> players;
  for (std::size_t index = 0; index < turns.size(); ++index) {
    const ReviewedTurn& turn = turns[index];
    PlayerSummary& player = players[turn.mover];
    player.choices += turn.forced ? 0 : 1;
    player.inaccuracies += turn.mark == Mark::inaccuracy ? 1 : 0;
    player.mistakes += turn.mark == Mark::mistake ? 1 : 0;
    player.blunders += turn.mark == Mark::blunder ? 1 : 0;
    player.cost += turn.judgement.cost;
    if (shows_skill(turn, match.setup().variant->info().chance)) {
      ++player.skill.choices;
      player.skill.cost += turn.judgement.cost;
    }
    if (const auto roll = round.game.turns()[index].roll) {
      DiceSummary& dice = player.dice ? *player.dice : player.dice.emplace();
      dice.luck += turn.judgement.luck;
      count_roll(dice, *roll, index == 0 && opens_with_roll_off);
    }
  }
  return {std::move(turns), players};
}

std::optional<Level> level_of(const PlayerSummary& player) {
  constexpr int fewest_choices = 8;
  if (player.choices < fewest_choices) return std::nullopt;
  // Between what the computer's levels 1 to 5 lose a choice: see docs/review.md.
  constexpr std::array with_dice{0.023, 0.014, 0.006, 0.0015};
  constexpr std::array without{0.085, 0.058, 0.035, 0.011};
  const double mean = player.skill.cost / std::max(player.skill.choices, fewest_choices);
  const auto is_beaten = [mean](double limit) { return mean < limit; };
  const auto level =
      static_cast<Level>(1 + std::ranges::count_if(player.dice ? with_dice : without, is_beaten));
  // Fewer that count show only a beginner, whom even perfect ones in their place would not lift.
  if (player.skill.choices < fewest_choices && level != Level::beginner) return std::nullopt;
  return level;
}

Mark mark_for(double cost, Chance chance) {
  // As it is printed, so that equal figures get equal marks.
  const long percent = std::lround(100 * cost);
  const long least = chance == Chance::dice ? 2 : 5;
  if (percent >= 4 * least) return Mark::blunder;
  if (percent >= 2 * least) return Mark::mistake;
  return percent >= least ? Mark::inaccuracy : Mark::none;
}

std::optional<Review> review_round(const Match& match, std::size_t round_index,
                                   const OpponentFactory& make_opponent,
                                   const std::stop_token& stop, const ReviewProgress& progress,
                                   int effort) {
  const Round& round = match.rounds().at(round_index);
  const auto played = round.game.turns();
  std::vector<SeenTurn> seen(played.size());
  std::size_t judged = 0;
  std::mutex reporting;

  // Each thread has an opponent of its own, so the limit is there to save memory.
  constexpr std::size_t most_threads = 8;
  std::vector<std::unique_ptr<Opponent>> opponents(
      std::min({static_cast<std::size_t>(cores()), most_threads, played.size()}));
  for (auto& opponent : opponents) opponent = make_opponent(*match.setup().variant);
  const auto look_at = [&](std::size_t index, Look look, std::size_t worker) {
    if (stop.stop_requested()) return;
    Situation situation = match.situation_at(round_index, index);
    situation.roll = played[index].roll;
    seen[index] = review_turn(situation, played[index], look, *opponents[worker], effort, stop);
  };
  share_out(played.size(), opponents.size(), [&](std::size_t index, std::size_t worker) {
    // No later turn can dispute the last.
    const bool is_unchecked =
        index + 1 == played.size() && !played[index].roll && !round.game.state()->outcome();
    look_at(index, is_unchecked ? Look::second : Look::first, worker);
    const std::scoped_lock lock(reporting);
    // The last turn is told only once no turn is in dispute.
    if (progress && !stop.stop_requested() && ++judged < played.size()) progress(judged);
  });

  // A second look can move the dispute on to the turn before, until it reaches the one to blame.
  while (match.setup().variant->info().chance == Chance::none && !stop.stop_requested()) {
    const std::vector<std::size_t> due = in_dispute(seen);
    if (due.empty()) break;
    share_out(due.size(), opponents.size(), [&](std::size_t index, std::size_t worker) {
      look_at(due[index], Look::second, worker);
    });
  }

  if (stop.stop_requested()) return std::nullopt;
  if (progress) progress(played.size());
  std::vector<ReviewedTurn> turns;
  turns.reserve(seen.size());
  for (SeenTurn& each : seen) turns.push_back(std::move(each.turn));
  return review_of(match, round_index, std::move(turns));
}

}  // namespace tavli
