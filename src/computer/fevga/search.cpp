#include "computer/fevga/search.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/parallel.hpp"

namespace tavli::computer::fevga {
namespace {

/// Follows so many branches after each candidate, each as one task. Gives their results, for as
/// many of the candidates as were done whole.
template <class Follow>
std::vector<std::vector<Chances>> branch_out(std::vector<Evaluator> workers,
                                             const Position& position,
                                             std::span<const Candidate> candidates,
                                             std::size_t branches, const Follow& follow) {
  std::vector<std::optional<Chances>> results(candidates.size() * branches);
  share_out(results.size(), workers.size(), [&](std::size_t task, std::size_t worker) {
    results[task] =
        follow(workers[worker], after(position, candidates[task / branches].play), task % branches);
  });
  std::vector<std::vector<Chances>> whole;
  std::vector<Chances> next;
  for (const std::optional<Chances>& result : results) {
    if (!result) break;
    next.push_back(*result);
    if (next.size() == branches) whole.push_back(std::exchange(next, {}));
  }
  return whole;
}

}  // namespace

Runs even_runs(Random& random) {
  Runs runs;
  for (std::size_t turn = 0; turn < Run{}.size(); ++turn) {
    for (int each = 0; each < std::ssize(runs); ++each) {
      runs[each][turn] = Roll{1 + each / die_faces, 1 + each % die_faces}.high_first();
      std::swap(runs[each][turn], runs[random.below(each + 1)][turn]);
    }
  }
  return runs;
}

bool Budget::is_spent() const {
  return stop_.stop_requested() || (evaluations_ && spent_ >= *evaluations_) ||
         (time_ && Clock::now() - started_ >= *time_);
}

/// The mover's chances with that roll in hand, or nothing if the budget ran out.
std::optional<Chances> Search::with_roll(Evaluator& evaluator, const Position& position, Roll roll,
                                         Stakes stakes, int depth) const {
  if (position.is_over()) return evaluator.chances(position);
  const auto best =
      budget_.afford(evaluator, [&] { return evaluator.best_play(position, roll, stakes); });
  if (!best) return std::nullopt;
  if (depth == 1) return best->chances;

  const Position next = after(position, best->play);
  Chances average;
  for (const Roll reply : all_rolls) {
    const auto chances = with_roll(evaluator, next, reply, stakes.reversed(), depth - 1);
    if (!chances) return std::nullopt;
    average.add(chances->reversed(), share_of(reply));
  }
  return average;
}

std::size_t Search::deepen(const Position& position, std::span<Candidate> candidates,
                           int depth) const {
  // One turn ahead takes less time than starting a thread.
  const auto replies = branch_out(
      std::vector(depth > 1 ? threads_ : 1, evaluator_), position, candidates, all_rolls.size(),
      [&](Evaluator& evaluator, const Position& next, std::size_t roll) {
        return with_roll(evaluator, next, all_rolls[roll], stakes_.reversed(), depth);
      });
  for (std::size_t done = 0; done < replies.size(); ++done) {
    Chances mean;
    for (std::size_t roll = 0; roll < all_rolls.size(); ++roll) {
      mean.add(replies[done][roll].reversed(), share_of(all_rolls[roll]));
    }
    candidates[done].chances = mean;
  }
  return replies.size();
}

std::size_t Search::sample(const Position& position, std::span<Candidate> candidates,
                           int round) const {
  Random random(round);
  const Runs runs = even_runs(random);
  // Short runs have less luck in them, which matters most while there are few.
  const std::size_t turns = std::min<std::size_t>(2 + 2 * round, Run{}.size());
  const auto ends =
      branch_out(std::vector(threads_, evaluator_), position, candidates, runs.size(),
                 [&](Evaluator& evaluator, const Position& next, std::size_t run) {
                   const auto rolls = std::span(runs[run]).first(turns);
                   return budget_.afford(evaluator, [&] {
                     return evaluator.chances_after(next, rolls, stakes_.reversed()).reversed();
                   });
                 });
  const float share = 1 / static_cast<float>(round + 1);
  for (std::size_t done = 0; done < ends.size(); ++done) {
    Chances mean;
    mean.add(candidates[done].chances, 1 - share);
    for (const Chances& end : ends[done]) mean.add(end, share / static_cast<float>(runs.size()));
    candidates[done].chances = mean;
  }
  return ends.size();
}

}  // namespace tavli::computer::fevga
