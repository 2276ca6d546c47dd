#include <tavli/core/game.hpp>

#include "core/matches.hpp"

using namespace tavli;
using namespace tavli::test;

namespace {

Game game_after(std::string_view moves) {
  Match match(setup_of("greek"));
  play_moves(match, moves);
  return match.game();
}

}  // namespace

TEST_CASE("A new game has nothing to undo or redo") {
  Game game = game_after("");
  CHECK_FALSE(game.can_undo());
  CHECK_FALSE(game.can_redo());
  game.undo();
  game.redo();
  CHECK(game.state() == game.state_at(0));
}

TEST_CASE("Undo and redo move through the same states") {
  Game game = game_after("c3-d4,f6-g5");
  const StatePtr last = game.state();
  game.undo();
  CHECK(game.turns().size() == 1);
  CHECK(game.state()->to_move() == Side::black);
  game.redo();
  CHECK(game.state() == last);
  CHECK_FALSE(game.can_redo());
}

TEST_CASE("A new turn drops the turns that were undone") {
  Game game = game_after("c3-d4,f6-g5");
  game.undo();
  game.undo();
  game.play(*read_turn(*game.state(), "a3-b4"));
  CHECK(game.turns().size() == 1);
  CHECK_FALSE(game.can_redo());
}

TEST_CASE("Undo takes back a resignation before it takes back a turn") {
  Game game = game_after("c3-d4");
  const Outcome resigned{Side::white, Ending::resignation};
  game.conclude(resigned);
  CHECK((game.outcome() == resigned));
  game.undo();
  CHECK_FALSE(game.outcome());
  CHECK(game.turns().size() == 1);
}
