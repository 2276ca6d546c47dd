#include <fmt/format.h>

#include <tavli/dama/dama.hpp>
#include <tavli/fevga/fevga.hpp>

#include "core/match.hpp"
#include "core/random.hpp"
#include "support/catch.hpp"
#include "terminal/tmux.hpp"

namespace tavli::test {
namespace {

/// Types a random game, and checks that the program ends it as the rules library does.
void play_to_the_end(const Tmux& tmux, const Variant& variant) {
  Match match({.variant = &variant, .seed = Seed{11}});
  Random random(3);
  tmux.wait_for("White to play");
  while (match.phase() == Phase::turn) {
    const StatePtr state = match.game().state();
    const auto turns = state->turns(match.roll_in_hand());
    const Turn& turn = turns[random.below(turns.size())];
    // A blocked roll passes by itself, and the keys for the next turn must wait for that.
    const std::size_t played = match.game().turns().size() + 1;
    if (turn.steps.empty()) {
      tmux.wait_until([&] {
        return tmux.saves().find(fmt::format("[PlyCount \"{}\"]", played)) != std::string::npos;
      });
    } else {
      tmux.type("/" + state->turn_text(turn) + "\r");
    }
    match.play(turn);
  }
  const auto winner = match.game().outcome()->winner;
  REQUIRE(winner);
  tmux.wait_for(winner == Side::white ? "White wins" : "Black wins");
  tmux.type("m");
  tmux.wait_for("Next game");
  tmux.type("\t\r");
  tmux.wait_for("Colours are swapped");
  tmux.type("q");
  tmux.wait_for("ended with 0");
}

}  // namespace

TEST_CASE("A whole game of Dama is played from the menu") {
  const Tmux tmux;
  tmux.start("");
  tmux.wait_for("Saved games");
  tmux.type("\r\r");
  play_to_the_end(tmux, *dama::variants().front());
}

TEST_CASE("A whole game of Fevga is played") {
  const Tmux tmux;
  tmux.start("fevga --seed 11");
  play_to_the_end(tmux, *fevga::variants().front());
}

}  // namespace tavli::test
