#include "computer/fevga/opponent.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "computer/fevga/ranking.hpp"
#include "computer/fevga/search.hpp"
#include "computer/fevga/trained.hpp"
#include "fevga/state.hpp"

namespace tavli::computer::fevga {
namespace {

/// The plays that are looked at one turn ahead, two turns ahead, and so on.
constexpr std::array filters{Filter{16, 0.16}, Filter{5, 0.05}, Filter{4, 0.025}, Filter{2, 0.01}};

struct Skill {
  int depth = 0;
  double blur = 0;
};

constexpr std::array skills{Skill{0, 0.25}, Skill{0, 0.12}, Skill{0, 0.06}, Skill{1, 0.025},
                            Skill{filters.size(), 0}};

constexpr int review_depth = 2;
/// The part of its time that a search may use. The rest is for giving the answer.
constexpr double usable_time = 0.95;

class NetworkPlayer final : public Opponent {
 public:
  NetworkPlayer(const Rules& rules, std::shared_ptr<const Network> network)
      : network_(std::move(network)), evaluator_(rules, *network_) {}

  Turn choose(const Situation& situation, const Effort& effort, std::stop_token stop) override {
    const Budget::Seconds time = effort.time.value_or(std::chrono::seconds(1));
    Budget budget(std::move(stop), usable_time * time, effort.nodes);
    const Position& position = position_of(*situation.state);
    const Roll roll = situation.roll.value_or(Roll{});
    const Stakes stakes = stakes_in(situation);
    const Skill skill = skills.at(number(effort.level) - 1);
    const Ranking ranking(position, stakes, {skill.blur, effort.variety});
    const Search search(evaluator_, stakes, budget, effort.threads);

    std::vector<Candidate> candidates = evaluator_.candidates(position, roll);
    ranking.sort(candidates);
    double cost_of_one = 0;
    for (int depth = 1; depth <= skill.depth; ++depth) {
      ranking.narrow(candidates, filters[depth - 1]);
      // A further turn multiplies the work by the rolls, and is no use unless two are compared.
      const double used = budget.share_used();
      if (candidates.size() == 1 || used + 2 * all_rolls.size() * cost_of_one >= 1) break;
      const std::size_t done = search.deepen(position, candidates, depth);
      if (done == 0) break;
      cost_of_one = (budget.share_used() - used) / static_cast<double>(done);
      candidates.resize(done);
      ranking.sort(candidates);
    }
    return candidates.front().play.as_turn(roll);
  }

  Judgement judge(const Situation& situation, const Turn& played, std::stop_token stop) override {
    Budget budget(std::move(stop));
    const Position& position = position_of(*situation.state);
    const Roll roll = situation.roll.value_or(Roll{});
    const Stakes stakes = stakes_in(situation);
    const Ranking ranking(position, stakes);
    const Search search(evaluator_, stakes, budget);
    const Checkers result = position_during(*situation.state, played).mover;
    const auto was_played = [&](const Candidate& candidate) {
      return candidate.play.applied_to(position.mover) == result;
    };

    std::vector<Candidate> candidates = evaluator_.candidates(position, roll);
    ranking.sort(candidates);
    Candidate actual =
        candidates.at(std::ranges::find_if(candidates, was_played) - candidates.begin());
    for (int depth = 1; depth <= review_depth; ++depth) {
      ranking.narrow(candidates, filters[depth - 1]);
      std::erase_if(candidates, was_played);
      candidates.insert(candidates.begin(), actual);
      search.deepen(position, candidates, depth);
      actual = candidates.front();
      ranking.sort(candidates);
    }

    const double cost =
        (stakes.worth(candidates.front().chances) - stakes.worth(actual.chances)) / 2;
    return {.best = cost > 0 ? candidates.front().play.as_turn(roll) : played,
            .chance_after_best = chance_of(cost > 0 ? candidates.front() : actual),
            .chance_after_played = chance_of(actual),
            .cost = std::max(cost, 0.0),
            .luck = luck(search, position, roll, stakes)};
  }

  bool accepts_draw(const Situation&, Side) override { return false; }

 private:
  /// Sums of floats can stray just past the ends.
  static double chance_of(const Candidate& candidate) {
    return std::clamp(candidate.chances.win, 0.0F, 1.0F);
  }

  Stakes stakes_in(const Situation& situation) {
    if (!situation.points_needed) return {};
    const Side mover = situation.state->to_move();
    const Chances fresh = evaluator_.chances(starting_position(mover));
    return match_stakes((*situation.points_needed)[mover], (*situation.points_needed)[other(mover)],
                        fresh.win_double + fresh.lose_double);
  }

  /// Every roll is valued in the same way, so that luck averages zero.
  double luck(const Search& search, const Position& position, Roll thrown, Stakes stakes) {
    std::array<Candidate, all_rolls.size()> plays;
    for (std::size_t i = 0; i < plays.size(); ++i) {
      plays[i] = evaluator_.best_play(position, all_rolls[i], stakes);
    }
    search.deepen(position, plays, 1);
    const double got =
        chance_of(plays[std::ranges::find(all_rolls, thrown.high_first()) - all_rolls.begin()]);
    double gain = 0;
    for (std::size_t i = 0; i < plays.size(); ++i) {
      gain += all_rolls[i].ways() * (got - chance_of(plays[i]));
    }
    return gain / (die_faces * die_faces);
  }

  std::shared_ptr<const Network> network_;
  Evaluator evaluator_;
};

}  // namespace

std::unique_ptr<Opponent> make_opponent(const Variant& variant) {
  return std::make_unique<NetworkPlayer>(rules_of(variant), trained_network(rules_of(variant)));
}

std::unique_ptr<Opponent> load_opponent(const Variant& variant, const std::filesystem::path& file) {
  return std::make_unique<NetworkPlayer>(rules_of(variant),
                                         to_network(load_weights(file, network_shape())));
}

}  // namespace tavli::computer::fevga
