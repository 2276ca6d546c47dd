#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <tavli/core/variant.hpp>

#include "store/when.hpp"

// What each person has learned and practised. No game depends on it.
namespace tavli::store {

/// A turn that a review marked, waiting to be put right.
struct Mistake {
  const Variant* variant = nullptr;
  StatePtr state;
  Turn played;
  Turn best;
  Day due;
  int successes = 0;  ///< In a row, and without help.

  bool is_due(Day today) const { return due <= today; }
};

struct ReviewedGame {
  std::string game;       ///< "dama" or "fevga".
  std::uint64_t key = 0;  ///< Of its moves, so that it counts once.
  int choices = 0;        ///< None, if it is unfinished or they were too few to judge by.
  int cost = 0;           ///< Of all of them, in hundredths of a percent.
  /// Of its save, its number there and the side, which stay as the game goes on. 0 if unknown.
  std::uint64_t place = 0;
};

/// Where someone stands with one set of puzzles.
struct Solving {
  const Variant* variant = nullptr;
  int tenths = 10;             ///< Of a difficulty.
  std::set<std::size_t> seen;  ///< By number.
};

/// How well the gentle opponent plays one game against someone.
struct GentleRung {
  int rung = 0;
  std::uint64_t last_game = 0;  ///< The key of the game that last moved it.
};

struct Learner {
  std::string name;  ///< Empty for those who give none.
  std::set<std::string> lessons;
  std::vector<Solving> puzzles;
  std::vector<Mistake> mistakes;
  std::vector<ReviewedGame> reviews;  ///< The oldest first.
  std::map<std::string, GentleRung> gentle;

  Solving solving(const Variant& variant) const;
  void set_solving(Solving solving);
  /// The one in the same position with the same roll, or else the end.
  std::vector<Mistake>::iterator find(const Mistake& mistake);
  bool has_reviewed(std::uint64_t key) const;
  /// Drops the review of the game in that place, and tells whether there was one.
  bool forget_review(std::uint64_t place);
  /// Each is the latest, and the oldest may go to make room. A mistake that is kept already stays
  /// as it is.
  void add(const Mistake& mistake);
  void add(const ReviewedGame& review);
  /// Adds what the same person did under another name. Of two levels the higher holds, and of
  /// two days the earlier.
  void absorb(const Learner& other);
};

struct Progress {
  std::optional<std::string> chosen;  ///< Who is at the lessons and puzzles.
  std::set<std::string> tips;         ///< Those that have been given.
  std::vector<Learner> learners;

  /// A beginner, if nothing is known of that person. The first to give a name begins with a copy of
  /// what was done without one.
  Learner of(std::string_view name) const;
  Learner& edit(std::string_view name);
  /// For what a game leaves. A guest's game must not take the unnamed lessons and puzzles, so those
  /// wait for the first who does one under a name.
  Learner& edit_games(std::string_view name);
  /// If both names have progress, it becomes one person's.
  void rename(std::string_view old_name, std::string_view name);
};

}  // namespace tavli::store
