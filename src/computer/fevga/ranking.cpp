#include "computer/fevga/ranking.hpp"

#include <algorithm>
#include <utility>

#include "computer/fevga/bear_off.hpp"
#include "core/random.hpp"

namespace tavli::computer::fevga {
namespace {

/// The rolls that bearing off takes; or, while some are outside, a rough count that is higher.
double rolls_to_go(const Checkers& checkers) {
  if (checkers.all_home()) return mean_rolls_to_bear_off(checkers);
  constexpr double slowest_bear_off = 13;
  constexpr double pips_a_roll = 8;
  return slowest_bear_off + checkers.pips_outside() / pips_a_roll;
}

/// Roughly normal, and always the same for one seed and result.
double error_about(const Checkers& checkers, std::uint64_t seed) {
  Random random(seed);
  for (const int point : Each{checkers.held()}) {
    random = random.branch(point * (checkers_per_side + 1) + checkers.at(point));
  }
  double sum = 0;
  for (int i = 0; i < 3; ++i) sum += 2 * random.fraction() - 1;
  return sum;
}

}  // namespace

Ranking::Ranking(const Position& position, Stakes stakes, Blur blur)
    : position_(position), stakes_(stakes), blur_(blur) {
  // Mistakes in a plain race would look silly rather than human.
  if (is_race(position) || position.mover.all_home()) blur_ = {};
}

double Ranking::score(const Candidate& candidate) const {
  const Checkers checkers = candidate.play.applied_to(position_.mover);
  // Of equal plays, one that bears off less would look silly.
  const double progress = 1e-4 * checkers.at(tavli::fevga::off);
  // The tables know only the chance of a double here, but the fewest rolls win more games than the
  // network's choice does. A double is in reach only when the game is not in doubt.
  if (is_plain_bear_off(position_) && !position_.waiter.all_home()) {
    constexpr double rolls_a_point = 100;
    return rolls_a_point * stakes_.double_win * candidate.chances.win_double -
           rolls_to_go(checkers) + progress;
  }
  // A trace of haste finishes a decided game briskly. The weaker levels have much more, so that
  // they err as beginners do, by running for home.
  const double haste = 1e-4 + 2 * blur_.points;
  const Chances chances = needs_network(position_)
                              ? candidate.chances.settled().value_or(candidate.chances)
                              : candidate.chances;
  return stakes_.worth(chances) - haste * rolls_to_go(checkers) + progress +
         blur_.points * error_about(checkers, blur_.seed);
}

void Ranking::sort(std::vector<Candidate>& candidates) const {
  std::vector<std::pair<double, std::size_t>> order;
  order.reserve(candidates.size());
  for (const Candidate& candidate : candidates) order.emplace_back(-score(candidate), order.size());
  std::sort(order.begin(), order.end());
  const std::vector<Candidate> unsorted = candidates;
  for (std::size_t i = 0; i < order.size(); ++i) candidates[i] = unsorted[order[i].second];
}

void Ranking::narrow(std::vector<Candidate>& candidates, Filter filter, std::size_t least) const {
  candidates.resize(std::min(candidates.size(), std::max(filter.most, least)));
  const double bar = score(candidates.front()) - filter.margin;
  while (candidates.size() > least && score(candidates.back()) < bar) candidates.pop_back();
}

}  // namespace tavli::computer::fevga
