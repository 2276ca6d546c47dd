#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include <tavli/core/game_tree.hpp>
#include <tavli/core/variant.hpp>

#include "core/both.hpp"
#include "core/language.hpp"
#include "core/opponent.hpp"

// Lessons, puzzles and a person's own mistakes all take this one form.
namespace tavli::control {

/// Words that a controller carries and never reads.
using Caption = Both<Language, std::string>;

/// What becomes of a turn that an exercise does not mark.
enum class OtherTurns : std::uint8_t {
  right,    ///< The point is a rule, which any legal turn obeys.
  wrong,    ///< It is not what was asked for, however good it is.
  refuted,  ///< It is known to be worse, and the computer shows why.
  weighed,  ///< The computer accepts it if it is as good, and otherwise shows why not.
};

/// A hint, a wrong try and a skip are all misses.
enum class Attempt : std::uint8_t { unaided, missed };

/// A position to solve. The main line is its solution, which the computer finds if there is none.
/// A variation marked "!" is right too, and one marked "?" is wrong. A turn's comments are shown
/// once it is played.
struct Exercise {
  const Variant* variant = nullptr;
  GameTree tree;
  OtherTurns others{};
  /// Of the match that it is taken from, as in a Situation.
  std::optional<BySide<int>> points_needed;
  /// What a review found of the first turn that is marked wrong. A brief look could say otherwise.
  std::optional<Judgement> reviewed;
  Caption title;
  Caption subtitle;
  Caption task;
  Caption follow_up;  ///< The task after the first turn.
  Caption advice;     ///< For a wrong first turn.
  Caption closing;
  /// Told once how it went, and as soon as that is known, so that leaving undoes no miss.
  std::function<void(Attempt)> record;
  std::function<void()> when_solved;
};

/// Exercises to work through, each made when its turn comes.
struct Course {
  std::function<Result<Exercise>(std::size_t index)> exercise;
  std::size_t first = 0;             ///< It can be made.
  std::optional<std::size_t> count;  ///< Puzzles never run out.
  Caption ending;
  /// What may be offered at the end: a game of that variant, and more exercises.
  const Variant* game = nullptr;
  Caption sequel_name;
  std::function<Course()> sequel;
};

/// Why a game of a file gives nothing to solve.
enum class NoExercise : std::uint8_t { no_set_up, no_roll, already_over };

}  // namespace tavli::control
