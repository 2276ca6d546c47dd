#include "computer/fevga/search.hpp"

#include <algorithm>
#include <vector>

#include "core/parallel.hpp"

namespace tavli::computer::fevga {

double Budget::share_used() const {
  if (stop_.stop_requested()) return 1;
  const double work =
      evaluations_ ? static_cast<double>(spent_ + 1) / (static_cast<double>(*evaluations_) + 1) : 0;
  if (!time_) return work;
  return *time_ > Seconds{} ? std::max(work, (Clock::now() - started_) / *time_) : 1;
}

/// The mover's chances with that roll in hand, or nothing if the budget ran out.
std::optional<Chances> Search::with_roll(Evaluator& evaluator, const Position& position, Roll roll,
                                         Stakes stakes, int depth) const {
  if (position.is_over()) return evaluator.chances(position);
  if (budget_.is_spent()) return std::nullopt;
  const std::uint64_t before = evaluator.evaluations();
  const Candidate best = evaluator.best_play(position, roll, stakes);
  budget_.spend(evaluator.evaluations() - before);
  if (depth == 1) return best.chances;

  const Position next = after(position, best.play);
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
  // Each reply to each candidate is one task.
  std::vector<std::optional<Chances>> replies(candidates.size() * all_rolls.size());
  // One turn ahead takes less time than starting a thread.
  std::vector<Evaluator> own(depth > 1 ? std::max(threads_, 1) : 1, evaluator_);
  share_out(replies.size(), own.size(), [&](std::size_t task, std::size_t worker) {
    replies[task] =
        with_roll(own[worker], after(position, candidates[task / all_rolls.size()].play),
                  all_rolls[task % all_rolls.size()], stakes_.reversed(), depth);
  });

  auto reply = replies.begin();
  for (std::size_t done = 0; done < candidates.size(); ++done) {
    Chances average;
    for (const Roll roll : all_rolls) {
      const std::optional<Chances>& chances = *reply++;
      if (!chances) return done;
      average.add(chances->reversed(), share_of(roll));
    }
    candidates[done].chances = average;
  }
  return candidates.size();
}

}  // namespace tavli::computer::fevga
