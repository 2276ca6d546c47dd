#include "train/fevga/players.hpp"

#include <algorithm>

#include "computer/fevga/opponent.hpp"
#include "fevga/state.hpp"

namespace tavli::train::fevga {

using namespace tavli::fevga;

namespace {

/// The usual advice: stand in the way, side by side; leave the head; come home; bear off.
int merit(const Position& position) {
  const Checkers& own = position.mover;
  const Points in_the_way = opposite_points(own.held()) & up_to(position.waiter.rearmost());
  return 8 * std::popcount(in_the_way) + 8 * std::popcount(in_the_way & in_the_way >> 1) -
         12 * own.at(head) - own.pips_outside() + 12 * own.at(off);
}

class HeuristicPlayer final : public Opponent {
 public:
  Analysis analyse(const Situation& situation, const AnalysisLimits&, const std::stop_token&,
                   const AnalysisProgress&) override {
    const State& state = *situation.state;
    const auto merit_of = [&](const Turn& turn) { return merit(position_during(state, turn)); };
    return {{{.turn = std::ranges::max(state.turns(situation.roll), {}, merit_of)}}};
  }
};

}  // namespace

std::unique_ptr<Opponent> make_computer(const Variant& variant, const std::string& weights) {
  return weights.empty() ? computer::fevga::make_opponent(variant)
                         : computer::fevga::load_opponent(variant, weights);
}

std::unique_ptr<Opponent> make_heuristic(const Variant&, const std::string&) {
  return std::make_unique<HeuristicPlayer>();
}

}  // namespace tavli::train::fevga
