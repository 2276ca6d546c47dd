#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <ostream>
#include <vector>

#include "computer/fevga/evaluator.hpp"
#include "core/random.hpp"
#include "fevga/state.hpp"
#include "train/command.hpp"

namespace tavli::train::fevga {

using namespace computer::fevga;

namespace {

/// For each roll thrown, all of its results, which a search evaluates together.
using Rolls = std::vector<std::vector<Position>>;

Rolls positions_met(const Rules& rules, const Network& network, std::size_t count) {
  Evaluator evaluator(rules, network);
  Rolls rolls;
  for (std::size_t game = 0, met = 0; met < count; ++game) {
    Position position = starting_position(Side::white);
    for (std::size_t turn = 0; !position.mover.all_home(); ++turn) {
      const Roll roll = throw_dice(Seed{1}, game, turn);
      std::vector<Position>& results = rolls.emplace_back();
      for (const Candidate& candidate : evaluator.candidates(position, roll)) {
        results.push_back(after(position, candidate.play));
      }
      met += results.size();
      position = after(position, evaluator.best_play(position, roll, {}).play);
    }
  }
  return rolls;
}

double millions_a_second(Predictor& predictor, const Rolls& rolls) {
  std::size_t count = 0;
  const std::clock_t started = std::clock();
  Batch<Chances> chances;
  for (const std::vector<Position>& roll : rolls) {
    for (std::size_t first = 0; first < roll.size(); first += batch_size) {
      predictor.predict(std::span(roll).subspan(first, std::min(batch_size, roll.size() - first)),
                        chances);
    }
    count += roll.size();
  }
  const double seconds = static_cast<double>(std::clock() - started + 1) / CLOCKS_PER_SEC;
  return static_cast<double>(count) / seconds / 1e6;
}

void run_bench(const Invocation& call) {
  const Rules& rules = rules_of(call.variant(variants()));
  const auto network = trained_network(rules);
  const auto in_order = positions_met(rules, *network, call.number<std::size_t>("positions", 1));
  std::vector<Position> all;
  for (const auto& roll : in_order) all.insert(all.end(), roll.begin(), roll.end());
  Rolls unrelated = in_order;
  Random random(1);
  for (auto& roll : unrelated) {
    for (Position& position : roll) position = all[random.below(all.size())];
  }

  call.out() << "Millions of evaluations a second on one thread, features included\n";
  constexpr std::array names{"portable", "AVX2", "AVX-512", "NEON"};
  for (const Instructions instructions : usable_instructions()) {
    Predictor predictor(*network, instructions);
    call.out() << fmt::format("{}: {:.2f} in the order of a search, {:.2f} in a random order\n",
                              names.at(static_cast<std::size_t>(instructions)),
                              millions_a_second(predictor, in_order),
                              millions_a_second(predictor, unrelated));
  }
}

}  // namespace

Command bench_command() {
  return {"fevga-bench",
          "Time the Fevga network",
          {{"rules", "head", "The rule set"}, {"positions", "500000", "How many to evaluate"}},
          run_bench};
}

}  // namespace tavli::train::fevga
