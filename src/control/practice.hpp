#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "control/session.hpp"
#include "store/puzzles.hpp"
#include "store/records.hpp"

// What to practise next, and how results move a person's progress.
namespace tavli::control {

/// Who is at the lessons and puzzles: the one last chosen, or else the first person of the last
/// match. It is empty for someone with no name.
std::string learner_name(Session& session);
store::Learner learner(Session& session);

void record_lesson(Session& session, std::string_view id);

/// The set of puzzles that suits a game: that of its usual rules if they have one, or else its
/// first.
const Variant& usual_puzzles(const Session& session, std::string_view game);
int puzzle_level(const store::Solving& solving);
/// One that the learner has not met, of their level or else the next one up or down.
store::Puzzle next_puzzle(Session& session, const Variant& variant);
void record_puzzle(Session& session, const store::Puzzle& puzzle, Attempt attempt);

/// The turns of a side that a review marks at least so.
std::vector<store::Mistake> mistakes_in(const Variant& variant, const Game& game,
                                        const Review& review, Side side, Mark least);
/// Adds a game to the progress of the people who played it, with their mistakes to practise. A
/// game counts once, by its latest review, and one that is unfinished only gives its mistakes.
void remember_review(Session& session, const Match& match, std::size_t round_index,
                     const Review& review, const store::Path& save = {});
std::vector<store::Mistake> mistakes_due(Session& session);
/// A mistake comes back after ever longer, until it is put right three times running.
void record_mistake(Session& session, const store::Mistake& mistake, Attempt attempt);

/// The computer's level that would now make a good game, from the person's results.
Level level_to_try(Session& session, std::string_view name, const Variant& variant,
                   const store::Records& records);
/// A new match of the learner against the gentle opponent.
store::OpenMatch gentle_match(Session& session, const Variant& variant);
/// How well the gentle opponent now plays that game against a person.
int gentle_rung(Session& session, std::string_view name, const Variant& variant);

/// Moves the gentle opponent a rung towards an even contest when a person finishes a game against
/// it, and back if that result is undone.
class GentleLadder {
 public:
  explicit GentleLadder(const Match& match) : result_(result_in(match)) {}

  /// Call it after every change to the match.
  void follow(Session& session, const Match& match);

 private:
  struct GameResult {
    std::string person;
    int step = 0;  ///< In rungs.
    std::size_t number = 0;
    std::uint64_t key = 0;
  };

  static std::optional<GameResult> result_in(const Match& match);

  std::optional<GameResult> result_;
  /// A game whose result was undone after others had been counted. It stands, and counts no more.
  std::optional<std::size_t> settled_;
};

}  // namespace tavli::control
