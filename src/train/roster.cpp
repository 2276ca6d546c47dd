#include "train/roster.hpp"

#include <vector>

#include <tavli/dama/dama.hpp>
#include <tavli/fevga/fevga.hpp>

#include "core/random.hpp"
#include "train/dama/training.hpp"
#include "train/fevga/players.hpp"

namespace tavli::train {
namespace {

/// The floor that every other player is measured from. It has no opinions.
class RandomPlayer final : public Opponent {
 public:
  Analysis analyse(const Situation& situation, const AnalysisLimits& limits, const std::stop_token&,
                   const AnalysisProgress&) override {
    const std::vector<Turn> turns = situation.state->turns(situation.roll);
    return {{{.turn = turns[Random(limits.variety.value_or(0)).below(turns.size())]}}};
  }
};

std::unique_ptr<Opponent> make_random_player(const Variant&, const std::string&) {
  return std::make_unique<RandomPlayer>();
}

}  // namespace

Variants all_variants() {
  static const auto all = [] {
    std::vector<const Variant*> variants;
    for (const Variants game : {tavli::dama::variants(), tavli::fevga::variants()}) {
      variants.insert(variants.end(), game.begin(), game.end());
    }
    return variants;
  }();
  return all;
}

std::span<const PlayerKind> player_kinds() {
  static const std::vector<PlayerKind> kinds{
      {"dama", "computer", "The computer player", dama::make_computer},
      {"dama", "material", "The same search, counting material alone", dama::make_counter},
      {"dama", "random", "Any legal move", make_random_player},
      {"fevga", "computer", "The program's own player", fevga::make_computer},
      {"fevga", "heuristic", "Blocks, leaves the head and comes home", fevga::make_heuristic},
      {"fevga", "random", "Any legal play", make_random_player},
  };
  return kinds;
}

}  // namespace tavli::train
