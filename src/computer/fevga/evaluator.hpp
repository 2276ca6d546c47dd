#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "computer/fevga/network.hpp"
#include "fevga/play.hpp"
#include "fevga/rules.hpp"

namespace tavli::computer::fevga {

/// A play, with the chances that it leaves to the side that made it.
struct Candidate {
  Play play{};
  Chances chances;
};

inline Position after(const Position& position, const Play& play) {
  return position.after(play.applied_to(position.mover));
}

/// Whether neither side can stand in the other's way again.
bool is_race(const Position& position);
/// Whether all that the mover has left to decide is how to bear off fastest.
inline bool is_plain_bear_off(const Position& position) {
  return is_race(position) && position.mover.all_home();
}
/// Whether it is a race with a side all home, where the tables know all or part of the chances.
inline bool is_late_race(const Position& position) {
  return position.is_race() && (position.mover.all_home() || position.waiter.all_home());
}
/// For the side about to roll. The rules or the bear-off tables answer for any other position.
bool needs_network(const Position& position);

/// The embedded network for those rules, or for the nearest that have one. It is decoded on first
/// use, and then shared by every player and thread.
std::shared_ptr<const Network> trained_network(const Rules& rules);

/// Judges positions without looking ahead, on one thread. Each has cache lines of its own.
class alignas(64) Evaluator {
 public:
  Evaluator(const Rules& rules, const Network& network) : rules_(&rules), predictor_(network) {}

  /// For the side about to roll.
  Chances chances(const Position& position);
  std::vector<Candidate> candidates(const Position& position, Roll roll);
  Candidate best_play(const Position& position, Roll roll, Stakes stakes);
  /// For the side about to roll, if those rolls come and each is played as looks best. It is the
  /// mean over the later half of the turns, which has less luck in it than the last turn alone.
  Chances chances_after(Position position, std::span<const Roll> rolls, Stakes stakes);
  std::uint64_t evaluations() const { return evaluations_; }

 private:
  void judge(std::span<const Position> positions, std::span<Chances> chances);
  template <class Visit>
  void each_candidate(const Position& position, Roll roll, Visit visit);

  const Rules* rules_;
  Predictor predictor_;
  Batch<Position> results_;  // Kept, to spare making it anew for each roll.
  std::uint64_t evaluations_ = 0;
};

}  // namespace tavli::computer::fevga
