#pragma once

#include "app/plain/dialogue.hpp"
#include "core/match.hpp"

// What the line-by-line game says about a match.
namespace tavli::app::plain {

void announce_match(const Dialogue& dialogue, const Match& match);
/// The players, and the roll-off if it has been thrown.
void announce_commands(const Dialogue& dialogue, const MatchSetup& setup);
void announce_game(const Dialogue& dialogue, const Match& match);
void announce_roll_off(const Dialogue& dialogue, Roll roll);
/// What the match is waiting for: a roll, a turn, or the next game.
void announce_phase(const Dialogue& dialogue, const Match& match);
/// The result, its reason and the score.
void announce_ending(const Dialogue& dialogue, const Match& match, const Outcome& outcome);

}  // namespace tavli::app::plain
