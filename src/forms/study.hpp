#pragma once

#include <string>
#include <vector>

#include "control/editor.hpp"
#include "control/study.hpp"
#include "text/game_words.hpp"

// What both front ends say of a study, in the same words.
namespace tavli::forms {

/// What a reader should know before a game from a file: rules that were assumed, and anything that
/// was passed over.
std::vector<std::string> remarks_on(Language language, const control::Study& study);
/// At the end of a game from a file, a result that its board does not show. Otherwise empty.
std::string written_result(Language language, const control::StudyController& study);
/// The notes after so many turns. An earlier review's give way where there is a new one.
Notes notes_in_view(const control::StudyController& study, std::size_t turn_count);
/// The times and values among a move's embedded commands. Other commands are not shown.
std::string readings_of(Language language, const Notes& notes);
/// The start of each line that leaves the game's in place of the turn with that index.
std::vector<std::string> alternatives(Language language, const Variant& variant, const Game& game,
                                      std::size_t turn_index, text::Numbering numbering = {});
/// How many games reach the position, and then each turn that was played there.
std::vector<std::string> sightings_summary(Language language,
                                           const control::StudyController& study);

/// The number that the move list gives the last of so many turns, or 0.
int move_number(const control::StudyController& study, std::size_t turn_count);
/// The player's name, or the side's if that would not tell the two apart.
std::string name_of(Language language, const control::StudyController& study, Side side);
/// Of a study that has its review.
std::string review_summary(Language language, const control::StudyController& study);
/// The review's comment on the turn in hand, spelt as the list of moves is.
std::string verdict_on_turn(Language language, const control::StudyController& study,
                            text::Numbering numbering = {});
std::string retry_task(Language language, const control::StudyController& study,
                       text::Numbering numbering = {});
/// Says that playing on begins with the answer to a retry, if one is in view.
std::function<std::string(Language)> first_turn_of_branch(const control::StudyController& study);
/// With the review's marks and comments, as far as they hold.
Result<store::Path> export_study(const control::Session& session, control::StudyController& study,
                                 const store::Path& destination);

/// Why the position could not arise or be played, or nothing.
std::string flaw_of(Language language, const control::PositionEditor& editor);
/// Why the editor refuses that action.
std::string refusal_of(Language language, const control::PositionEditor& editor,
                       control::Action action);

}  // namespace tavli::forms
