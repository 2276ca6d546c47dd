#include "train/arena.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cmath>

#include <tavli/dama/dama.hpp>
#include <tavli/fevga/fevga.hpp>

#include "core/both.hpp"

namespace tavli::train {
namespace {

/// No two games name a rule set alike.
std::vector<const Variant*> all_variants() {
  std::vector<const Variant*> all;
  for (const Variants game : {tavli::dama::variants(), tavli::fevga::variants()}) {
    all.insert(all.end(), game.begin(), game.end());
  }
  return all;
}

}  // namespace

std::vector<Parameter> Arena::parameters() {
  return {
      {"rules", "greek", "The rule set, which also chooses the game"},
      {"size", "", "The size of the Dama board"},
      {"seed", "1", "Decides the dice, the openings and the players' own variety"},
      {"opening", "6", "Random turns that start a game without dice"},
      {"level-by", "", "A player that must find each opening within 40% to 60%"},
  };
}

Arena::Arena(const Invocation& call)
    : variant_(call.variant(all_variants())),
      random_(call.number<std::uint64_t>("seed")),
      opening_turns_(variant_.info().chance == Chance::none ? call.number("opening") : 0),
      conditions_(variant_.info().rules) {
  if (const auto size = variant_.info().size) conditions_ += fmt::format(" {0}x{0}", *size);
  conditions_ += ", seed " + call.text("seed");
  if (opening_turns_ == 0) return;
  conditions_ += fmt::format(", openings of {} turns", opening_turns_);
  if (!call.has("level-by")) return;
  opening_judge_.emplace(variant_, call.text("level-by"));
  conditions_ += " found level by " + call.text("level-by");
}

MatchSetup Arena::set_up(std::uint64_t number) {
  Random random = random_.branch(number);
  MatchSetup setup{.variant = &variant_, .seed = Seed{random.next()}};
  if (opening_turns_ == 0) return setup;
  constexpr int most_tries = 1000;
  for (int tries = 0; tries < most_tries; ++tries) {
    setup.position = random_opening(random);
    if (!setup.position->outcome() && is_level(setup.position)) return setup;
  }
  throw BadCall("No playable opening of that length was found. Try a smaller --opening.");
}

StatePtr Arena::random_opening(Random& random) const {
  StatePtr state = variant_.start({});
  for (int turn = 0; turn < opening_turns_ && !state->outcome(); ++turn) {
    const std::vector<Turn> turns = state->turns({});
    state = state->after(turns[random.below(turns.size())]);
  }
  return state;
}

bool Arena::is_level(const StatePtr& state) {
  if (!opening_judge_) return true;
  const Judgement judgement = opening_judge_->judge({state}, state->turns({}).front());
  return std::abs(judgement.chance_after_best - 0.5) <= 0.1;
}

PlayedGame play_game(const MatchSetup& setup, Contestant& white, Contestant& black) {
  const BySide<Contestant*> players{{&white, &black}};
  PlayedGame played{Match(setup)};
  Match& match = played.match;
  // The complement keeps the players' variety apart from the dice.
  Random variety(~static_cast<std::uint64_t>(setup.seed));
  while (match.phase() == Phase::turn) {
    const Situation situation = match.situation();
    const Side side = situation.state->to_move();
    Conduct& conduct = played.conduct[side];
    const auto started = std::chrono::steady_clock::now();
    std::optional<Turn> turn = players[side]->choose(situation, variety.next());
    const auto elapsed = std::chrono::steady_clock::now() - started;
    conduct.milliseconds += std::chrono::duration<double, std::milli>(elapsed).count();
    ++conduct.turns;
    if (!turn) {
      ++conduct.illegal;
      turn = players[other(side)]->choose(situation, variety.next());
    }
    match.play(turn ? *turn : situation.state->turns(situation.roll).front());
  }
  return played;
}

double score_for(const Outcome& outcome, Side side) {
  if (!outcome.winner) return 0.5;
  return outcome.winner == side ? 1 : 0;
}

}  // namespace tavli::train
