#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "control/action.hpp"
#include "core/match.hpp"
#include "text/game_words.hpp"

// What the controllers' actions are called, and what is said of their events.
namespace tavli::text {

struct ActionWords {
  control::Action action{};
  std::string_view command;  ///< What asks for it by lines, in either language.
  Phrase label;              ///< A word or two, for the footer.
  Phrase description;        ///< For menus and help.
};

const ActionWords& words_for(control::Action action);

std::string refusal(Language language, control::Refusal refusal);

/// An event in a sentence, as the match stands after it. It is empty for those that a front end
/// shows in its own way, such as a turn that a person played.
std::string news(Language language, const control::Event& event, const Match& match,
                 Numbering numbering = {});

}  // namespace tavli::text
