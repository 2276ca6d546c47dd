#pragma once

#include "control/study.hpp"
#include "plain/dialogue.hpp"

namespace tavli::plain {

/// Where a study came from. From a file a typed move plays on, but beside a match that is being
/// played it would more likely be a slip.
enum class Source : std::uint8_t { match, file };

struct StudyStart {
  std::size_t turn_count = 0;
  std::optional<control::Action> action;
  Source source{};
};

enum class StudyEnd : std::uint8_t { back, elsewhere };

/// Steps through a game, reviews it and tries its turns again.
StudyEnd study(Dialogue& dialogue, control::Study study, const StudyStart& start);

/// One line for each turn. `mark_at` gives what follows the turn with that index, such as "??".
void list_turns(const Dialogue& dialogue, const Variant& variant, const Game& game,
                const std::function<std::string_view(std::size_t)>& mark_at);

/// Whether a game that was asked for could not be read whole.
enum class Faults : std::uint8_t { none, met };

/// Lists the games of a file, and studies those that are asked for.
Faults browse(Dialogue& dialogue, const control::OpenFile& file);

}  // namespace tavli::plain
