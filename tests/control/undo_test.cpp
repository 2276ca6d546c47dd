#include "control/at_table.hpp"
#include "support/catch.hpp"

// Going back and forth over results, games, matches and races.
namespace tavli::test {

using namespace std::chrono_literals;
using control::Action;
using control::Refusal;

TEST_CASE("Undo goes back from a new game to the last result, unless play there has begun") {
  AtTable game(hotseat(GENERATE("greek", "traditional")));
  game.play.act(Action::resign);
  const Score won = game.play.match().score(Seat::first);
  game.play.act(Action::next_game);
  SECTION("At once") {
    game.play.act(Action::undo);
    CHECK(game.saved_match().phase() == Phase::game_over);
    CHECK(game.saved_match().rounds().size() == 1);
    CHECK(game.play.match().score(Seat::first) == won);
    game.play.act(Action::undo);
    CHECK(game.saved_match().phase() == Phase::turn);
    CHECK_FALSE(game.offers(Action::undo));
  }
  SECTION("One stray turn is given up, but not two that could be redone") {
    const int turns = GENERATE(1, 2);
    for (int turn = 0; turn < turns; ++turn) {
      const Situation now = game.play.match().situation();
      game.play.play(now.state->turns(now.roll).front());
    }
    for (int turn = 0; turn <= turns; ++turn) game.play.act(Action::undo);
    CHECK(game.saved_match().rounds().size() == static_cast<std::size_t>(turns));
  }
}

TEST_CASE("Undo gives up no typed roll to return to a result") {
  AtTable game(with_real_dice("head"));
  game.play.act(Action::resign);
  game.play.act(Action::next_game);
  CHECK(game.offers(Action::undo));
  game.play.give_roll({6, 5});
  CHECK_FALSE(game.offers(Action::undo));
}

TEST_CASE("Undo stays in its game for a script, and for a player who may not undo") {
  MatchSetup strict = hotseat("greek");
  strict.help = {{Help::refused, Help::refused}};
  const auto stays = [](AtTable game) {
    game.play.act(Action::resign);
    game.play.act(Action::next_game);
    return !game.offers(Action::undo);
  };
  CHECK(stays(AtTable(hotseat("greek"), {})));
  CHECK(stays(AtTable(strict)));
}

TEST_CASE("A result that is redone keeps its time, and one that is played again ends now") {
  World world;
  Match match(hotseat("greek", "W:Wc3:Bd4"));
  const Turn capture = *read_turn(*match.game().state(), "c3xe5");
  GENERATE(false, true) ? match.play(capture) : match.resign(Side::white);
  const store::When then{"2020.01.10", "21:30:05"};
  const store::Path file =
      world.disk.put("/saves/old.pdn", store::MatchWriter().text(match, {"2020.01.09", {then}}));
  control::PlayController play(world.session, std::get<store::OpenMatch>(*world.session.open(file)),
                               paced);
  const auto end = [&] { return world.saves().at(0).summary->results.at(0).ended; };
  play.act(Action::undo);
  play.act(Action::redo);
  CHECK(end() == then);
  play.act(Action::undo);
  world.disk.pass(std::chrono::hours(30));
  play.play(capture);
  CHECK(end() == store::when_of(world.disk.now()));
}

TEST_CASE("Undo goes back from a new match to the result that was left for it") {
  AtTable game(hotseat("greek"));
  game.move("c3-d4");
  game.play.act(Action::resign);
  const store::Path first = game.play.save_file().file();
  const Action sequel = GENERATE(Action::rematch, Action::other_game);
  control::PlayController next(game.session, game.play.sequel(sequel), paced);
  SECTION("The new match leaves no save, and the series goes on in its own") {
    next.act(Action::undo);
    CHECK(next.match().score(Seat::first) == Score{2});
    next.act(Action::next_game);
    REQUIRE(game.saves().size() == 1);
    CHECK(game.saves().front().file == first);
    CHECK(game.saved_match().rounds().size() == 2);
  }
  SECTION("Two turns are not given up") {
    for (int turn = 0; turn < 2; ++turn) {
      const Situation now = next.match().situation();
      next.play(now.state->turns(now.roll).front());
    }
    for (int turn = 0; turn < 3; ++turn) next.act(Action::undo);
    CHECK(next.match().game().line().size() == 2);
    CHECK(game.saves().size() == 2);
  }
  SECTION("If the result's save is gone, the new match stays") {
    REQUIRE_FALSE(game.session.services.saves.remove(first));
    CHECK(std::get<Refusal>(next.act(Action::undo).at(0)) == Refusal::nothing_to_undo);
    CHECK(next.match().phase() == Phase::turn);
    CHECK(next.refusal_of(Action::undo));
  }
  SECTION("A script stays in its match") {
    const control::PlayController scripted(game.session, game.play.sequel(sequel), {});
    CHECK(scripted.refusal_of(Action::undo) == Refusal::nothing_to_undo);
  }
}

TEST_CASE("Redo brings back a result that no move brought about") {
  AtTable game(on_the_clock("1+0"));
  game.move("c3-d4");
  // A turn that was undone before the result does not come first.
  if (GENERATE(false, true)) {
    game.move("b6-a5");
    game.play.act(Action::undo);
  }
  const Ending ending = GENERATE(Ending::resignation, Ending::agreement, Ending::out_of_time);
  if (ending == Ending::resignation) game.play.act(Action::resign);
  if (ending == Ending::out_of_time) game.after(61s);
  game.play.act(Action::offer_draw);
  game.play.act(Action::accept_draw);
  game.play.act(Action::undo);
  REQUIRE(game.saved_match().phase() == Phase::turn);
  SECTION("Also after the turns before it") {
    for (const Action action : {Action::undo, Action::redo, Action::redo}) game.play.act(action);
    CHECK(game.saved_match().game().outcome().value_or(Outcome{}).ending == ending);
    CHECK(game.turns() == 1);
    CHECK_FALSE(game.offers(Action::redo));
  }
  SECTION("But not once play has gone on") {
    game.move("f6-g5");
    CHECK_FALSE(game.offers(Action::redo));
  }
}

TEST_CASE("Undo just after a race is handed over takes back that alone") {
  AtTable game(with_real_dice("head", "W:W6,5,4,3:B6,5,2x2"));
  game.play.give_roll({2, 1});
  game.move("6/4 5/4");
  game.play.act(Action::finish_race);
  game.play.act(Action::undo);
  CHECK(game.turns() == 1);
  game.play.give_roll({2, 1});
  CHECK(game.play.awaits_person());
}

TEST_CASE("Changing sides ends a race, since its checkers are now the other player's") {
  AtTable game(with_real_dice("head", "W:W6,5,4,3:B6,5,2x2"));
  game.play.give_roll({2, 1});
  game.play.act(Action::finish_race);
  REQUIRE(game.play.is_racing());
  game.play.act(Action::change_sides);
  CHECK(game.play.awaits_person());
}

}  // namespace tavli::test
