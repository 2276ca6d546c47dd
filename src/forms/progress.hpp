#pragma once

#include <string>
#include <vector>

#include "control/practice.hpp"
#include "forms/form.hpp"
#include "forms/lists.hpp"

// What a person has learned and has yet to, in the words that both front ends use.
namespace tavli::forms {

// The rows of the Learn menu. `game` is a game's default variant.
Entry lessons_entry(control::Session& session, const Variant& game);
Entry puzzles_entry(control::Session& session, const Variant& set);
Entry mistakes_entry(control::Session& session);
Field learner_field(control::Session& session);
/// One for each of a game's lessons.
std::vector<Entry> lesson_entries(control::Session& session, const Variant& game);
/// Why progress is not being saved. Empty if it is.
std::string progress_trouble(control::Session& session);

/// One person's progress in one game.
struct GameProgress {
  const Variant* game = nullptr;
  std::vector<Entry> figures;
  std::vector<double> costs;  ///< Per choice, in each reviewed game, the oldest first.
};

/// The learner, and then everyone else who has any progress.
std::vector<std::string> learners(control::Session& session);
std::string progress_title(Language language, std::string_view name);
std::vector<GameProgress> progress_of(control::Session& session, std::string_view name,
                                      const Result<store::Records>& records);
/// "2.4%".
std::string cost_text(Language language, double cost);

}  // namespace tavli::forms
