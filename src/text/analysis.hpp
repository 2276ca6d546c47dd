#pragma once

#include <string>
#include <vector>

#include "core/opponent.hpp"
#include "text/message.hpp"

// The computer's ranked lines in words, for the command, the study board and the review.
namespace tavli::text::analysis {

/// "63%". An undecided game is never rounded up to a certainty.
std::string percent(double chance);
/// From the line's own turn, which is played in that state.
std::vector<std::string> moves_of(const State& state, const RankedLine& line);
/// "wins in 7", "loses in 3" or "draws", or nothing if that is not known.
std::string fate(Language language, const State& state, const RankedLine& line);
/// "depth 14", or "360 games" of a rollout.
std::string basis(Language language, const Analysis& found, const RankedLine& line);
/// All that is known of one of the lines, with its continuation on a line of its own.
std::string sentence(Language language, const State& state, const Analysis& found,
                     const RankedLine& line);

}  // namespace tavli::text::analysis
