#include "train/fevga/lessons.hpp"

#include <algorithm>
#include <optional>

#include "core/both.hpp"

namespace tavli::train::fevga {
namespace {

/// People reach positions that good play never would, so in some games a side plays at random
/// now and then: up to this often.
constexpr double most_carelessness = 0.3;
constexpr double careless_share = 0.15;

/// Looking ahead costs far more than playing, and the turns of one game are much alike.
constexpr double share_of_choices = 0.15;
/// The two best plays are compared with two others of the best eight, if they are near enough.
constexpr std::size_t sure_rivals = 2;
constexpr std::size_t most_rivals = 4;
constexpr std::size_t possible_rivals = 8;
constexpr float rival_margin = 0.15F;

struct Visit {
  Position position;
  Roll roll;
  Chances best;
  bool played_best = true;
};

std::vector<Visit> self_play(Evaluator& evaluator, Random& random) {
  BySide<double> carelessness;
  for (double& each : carelessness.values) {
    if (random.fraction() < careless_share) each = most_carelessness * random.fraction();
  }
  const auto die = [&random] { return 1 + static_cast<int>(random.below(die_faces)); };

  std::vector<Visit> visits;
  for (Position position = starting_position(Side::white); needs_network(position);) {
    const Roll roll{die(), die()};
    Candidate chosen = evaluator.best_play(position, roll, {});
    const bool is_careful = random.fraction() >= carelessness[position.to_move];
    visits.push_back({position, roll, chosen.chances, is_careful});
    if (!is_careful) {
      const std::vector<Candidate> all = evaluator.candidates(position, roll);
      chosen = all[random.below(all.size())];
    }
    position = after(position, chosen.play);
  }
  return visits;
}

std::vector<Candidate> rival_plays(Evaluator& evaluator, const Visit& visit, Random& random) {
  std::vector<Candidate> plays = evaluator.candidates(visit.position, visit.roll);
  const auto worth = [](const Candidate& each) { return Stakes{}.worth(each.chances); };
  std::stable_sort(plays.begin(), plays.end(),
                   [&](const Candidate& a, const Candidate& b) { return worth(a) > worth(b); });
  plays.resize(std::min(plays.size(), possible_rivals));
  while (worth(plays.back()) < worth(plays.front()) - rival_margin) plays.pop_back();
  while (plays.size() > most_rivals) {
    plays[sure_rivals + random.below(plays.size() - sure_rivals)] = plays.back();
    plays.pop_back();
  }
  return plays;
}

}  // namespace

void play_for_outcomes(Evaluator& evaluator, Random random, float lambda,
                       std::vector<Rivals>& lessons) {
  std::optional<Chances> next;
  for (auto visits = self_play(evaluator, random); !visits.empty(); visits.pop_back()) {
    const Visit& visit = visits.back();
    const float ahead = visit.played_best && next ? lambda : 0;
    Chances target;
    target.add(visit.best, 1 - ahead);
    target.add(next.value_or(Chances{}).reversed(), ahead);
    lessons.push_back({{features_of(visit.position), target}});
    next = target;
  }
}

void play_for_choices(Evaluator& evaluator, Random random, std::size_t turns,
                      std::vector<Rivals>& lessons) {
  for (const Visit& visit : self_play(evaluator, random)) {
    if (random.fraction() >= share_of_choices) continue;
    // Every reply is tried. The later rolls are drawn, and are the same for all the rivals.
    Runs runs = even_runs(random);
    for (std::size_t i = 0; i < all_rolls.size(); ++i) runs[i].front() = all_rolls[i];
    const auto ahead = [&](const Position& position, std::size_t length) {
      Chances average;
      for (const Run& run : std::span(runs).first(all_rolls.size())) {
        average.add(evaluator.chances_after(position, std::span(run).first(length), {}),
                    share_of(run.front()));
      }
      return average;
    };
    Rivals rivals;
    // Two turns on, the same side is about to roll, so an error in what that is worth would be
    // taught back and grow. All the rivals are moved halfway to the first one's next turn.
    Chances shift;
    for (const Candidate& each : rival_plays(evaluator, visit, random)) {
      const Position result = after(visit.position, each.play);
      if (!needs_network(result)) continue;
      Chances target = ahead(result, turns);
      if (rivals.empty() && turns > 1) {
        shift.add(ahead(result, 1), 0.5F);
        shift.add(target, -0.5F);
      }
      target.add(shift, 1);
      rivals.push_back({features_of(result), target});
    }
    if (!rivals.empty()) lessons.push_back(std::move(rivals));
  }
}

}  // namespace tavli::train::fevga
