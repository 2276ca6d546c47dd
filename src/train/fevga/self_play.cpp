#include "train/fevga/self_play.hpp"

#include <optional>

#include "core/both.hpp"

namespace tavli::train::fevga {
namespace {

/// People reach positions that good play never would, so in some games a side plays at random
/// now and then: up to this often.
constexpr double most_carelessness = 0.3;
constexpr double careless_share = 0.15;

struct Visit {
  Position position;
  Chances best;
  bool played_best = true;
};

}  // namespace

void play_for_lessons(Evaluator& evaluator, Random random, float lambda,
                      std::vector<Lesson>& lessons) {
  BySide<double> carelessness;
  for (double& each : carelessness.values) {
    if (random.fraction() < careless_share) each = most_carelessness * random.fraction();
  }
  const auto die = [&random] { return 1 + static_cast<int>(random.below(die_faces)); };

  std::vector<Visit> visits;
  for (Position position = starting_position(Side::white); !position.is_over();) {
    const Roll roll{die(), die()};
    Candidate chosen = evaluator.best_play(position, roll, {});
    const bool is_careful = random.fraction() >= carelessness[position.to_move];
    visits.push_back({position, chosen.chances, is_careful});
    if (!is_careful) {
      const std::vector<Candidate> all = evaluator.candidates(position, roll);
      chosen = all[random.below(all.size())];
    }
    position = after(position, chosen.play);
  }

  std::optional<Chances> next;
  for (; !visits.empty(); visits.pop_back()) {
    const auto& visit = visits.back();
    const Position& position = visit.position;
    // The bear-off tables answer for these, so the network need not.
    if (position.mover.all_home() && position.waiter.all_home()) continue;
    const float ahead = visit.played_best && next ? lambda : 0;
    Chances target;
    target.add(visit.best, 1 - ahead);
    target.add(next.value_or(Chances{}).reversed(), ahead);
    lessons.push_back({features_of(position), target});
    next = target;
  }
}

}  // namespace tavli::train::fevga
