#pragma once

#include "control/study.hpp"
#include "plain/dialogue.hpp"

namespace tavli::plain {

/// Where a study came from, which decides what a bare move means. From a file it plays on, on a new
/// board it joins the study, and beside a match that is being played it would more likely be a
/// slip.
enum class Source : std::uint8_t { match, file, board };

struct StudyStart {
  std::size_t turn_count = 0;
  std::optional<control::Action> action;
  Source source{};
};

enum class WayOut : std::uint8_t {
  away,  ///< The dialogue ends, or has somewhere else to go.
  back,
  to_games,
};

struct StudyEnd {
  WayOut way = WayOut::away;
  /// Another game of the same file that was asked for.
  std::optional<control::Sighting> next;
};

/// The study board: stepping, variations, notes, the computer's lines and the review.
StudyEnd study(Dialogue& dialogue, control::Study study, const StudyStart& start);

/// Takes "play", "play computer" or "play computer:5".
void play_on(Dialogue& dialogue, const control::StudyController& study, const Line& line);

}  // namespace tavli::plain
