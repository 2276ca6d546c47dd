#include <fmt/format.h>

#include <ctime>
#include <ostream>

#include <tavli/dama/dama.hpp>

#include "computer/dama/opponent.hpp"
#include "core/random.hpp"
#include "train/command.hpp"

namespace tavli::train::dama {
namespace {

/// Every fifth position of a random game, which owes nothing to the search that it measures.
std::vector<StatePtr> bench_positions(const Variant& variant) {
  std::vector<StatePtr> positions;
  Random random(1);
  StatePtr state = variant.start({});
  for (int turn = 0; turn < 60 && !state->outcome(); ++turn) {
    if (turn % 5 == 0) positions.push_back(state);
    const std::vector<Turn> turns = state->turns({});
    state = state->after(turns[random.below(turns.size())]);
  }
  return positions;
}

void count_nodes(const Invocation& call) {
  const AnalysisLimits limits{.depth = call.number("depth", 1)};
  std::uint64_t signature = 0;
  for (const Variant* variant : tavli::dama::variants()) {
    const auto player = computer::dama::make_opponent(*variant);
    std::uint64_t nodes = 0;
    const std::clock_t started = std::clock();
    for (const StatePtr& state : bench_positions(*variant)) {
      nodes += player->analyse({state}, limits, {}, {}).nodes;
    }
    const double seconds = static_cast<double>(std::clock() - started + 1) / CLOCKS_PER_SEC;
    call.out() << fmt::format("{:14} {:2} {:10} nodes, {:.1f} million a second\n",
                              variant->info().rules, variant->info().size.value_or(0), nodes,
                              static_cast<double>(nodes) / seconds / 1e6);
    signature += nodes;
  }
  call.out() << "Signature: " << signature << '\n';
}

}  // namespace

Command bench_command() {
  return {"dama-bench",
          "Count and time the nodes of fixed searches",
          {{"depth", "16", "In turns"}},
          count_nodes,
          "The signature is their sum. A change that only makes the search faster keeps it.\n"};
}

}  // namespace tavli::train::dama
