#include "core/gentle.hpp"

#include "control/play.hpp"
#include "control/practice.hpp"
#include "control/world.hpp"
#include "support/catch.hpp"

namespace tavli::test {

TEST_CASE("The gentle opponent goes a rung up for a win and down for a loss, once a game") {
  World world;
  const Variant& rules = variant_named("greek");
  world.session.settings.players[Seat::first].name = "Eleni";
  const auto rung = [&](std::string_view name, const Variant& variant) {
    return control::gentle_rung(world.session, name, variant);
  };
  MatchSetup setup = hotseat("greek", "W:Wc3:Bd4");
  setup.players = {{Player{"Eleni"}, Player{.computer = Level::gentle}}};
  control::PlayController play(world.session, world.session.new_match(setup), {});
  for (int times = 0; times < 2; ++times) {
    play.act(control::Action::undo);
    play.play(*read_turn(*play.match().game().state(), "c3xe5"));
    CHECK(rung("Eleni", rules) == first_gentle_rung + 1);
  }
  CHECK(rung("Nikos", rules) == first_gentle_rung);
  CHECK(rung("Eleni", variant_named("head")) == first_gentle_rung);
  for (int lost = 0; lost < 20; ++lost) {
    play.act(control::Action::next_game);
    play.advance();
    play.act(control::Action::resign);
  }
  CHECK(rung("Eleni", rules) == 0);
  CHECK(world.saved_match().setup().players == setup.players);
}

TEST_CASE("A result that is written late moves the gentle opponent from where it then stands") {
  World world;
  world.keep_progress();
  world.session.progress.change(
      [](store::Progress& progress) { progress.edit("Gus").gentle["dama"] = {5}; });
  world.keep_progress();
  MatchSetup setup = hotseat("greek");
  setup.players = {{Player{"Gus"}, Player{.computer = Level::gentle}}};
  world.disk.fail_reads(std::errc::not_a_directory);
  control::PlayController(world.session, world.session.new_match(setup), {})
      .act(control::Action::resign);
  world.disk.fail_reads({});
  CHECK_FALSE(world.session.progress.save_again());
  CHECK(control::gentle_rung(world.session, "Gus", *setup.variant) == 4);
}

TEST_CASE("A result that is undone leaves the gentle opponent where it was") {
  World world;
  const auto rung = [&] {
    return control::gentle_rung(world.session, "Gus", variant_named("greek"));
  };
  MatchSetup setup = hotseat("greek", "W:Wc3:Bd4");
  setup.players = {{Player{"Gus"}, Player{.computer = Level::gentle}}};
  // The third loss finds it on the lowest rung.
  for (const int before : {2, 1, 0}) {
    control::PlayController play(world.session, world.session.new_match(setup), {});
    play.act(control::Action::resign);
    play.act(control::Action::undo);
    CHECK(rung() == before);
    play.play(*read_turn(*setup.position, "c3xe5"));
    CHECK(rung() == before + 1);
    play.act(control::Action::undo);
    play.act(control::Action::resign);
    CHECK(rung() == std::max(0, before - 1));
  }
}

TEST_CASE("An earlier match that is undone and won again does not count twice") {
  World world;
  MatchSetup setup = hotseat("greek", "W:Wc3:Bd4");
  setup.players = {{Player{"Gus"}, Player{.computer = Level::gentle}}};
  control::PlayController earlier(world.session, world.session.new_match(setup), {});
  earlier.play(*read_turn(*setup.position, "c3xe5"));
  setup.position = *setup.variant->read_position("W:Wc3:Bb4");
  control::PlayController(world.session, world.session.new_match(setup), {})
      .play(*read_turn(*setup.position, "c3xa5"));
  for (const auto action : {control::Action::undo, control::Action::redo}) {
    earlier.act(action);
    CHECK(control::gentle_rung(world.session, "Gus", *setup.variant) == first_gentle_rung + 2);
  }
}

TEST_CASE("A result that undo returns to is not counted again") {
  World world;
  MatchSetup setup = hotseat("greek");
  setup.players = {{Player{"Gus"}, Player{.computer = Level::gentle}}};
  control::PlayController play(world.session, world.session.new_match(setup), {.beat = Duration()});
  play.act(control::Action::resign);
  play.act(control::Action::next_game);
  play.advance();
  REQUIRE(play.match().game().turns().size() == 1);
  play.act(control::Action::undo);
  CHECK(control::gentle_rung(world.session, "Gus", *setup.variant) == first_gentle_rung - 1);
  play.act(control::Action::undo);
  CHECK(control::gentle_rung(world.session, "Gus", *setup.variant) == first_gentle_rung);
}

TEST_CASE("Only a game against the gentle opponent moves it, and only when it ends") {
  World world;
  MatchSetup setup = hotseat("greek");
  setup.players = {{Player{"Gus"}, Player{.computer = GENERATE(Level::gentle, Level::club)}}};
  const int expected = setup.players[Seat::second].computer == Level::gentle ? 1 : 2;
  control::PlayController(world.session, world.session.new_match(setup), {})
      .act(control::Action::resign);
  control::PlayController resumed(
      world.session, std::get<store::OpenMatch>(*world.session.open(world.saves().at(0).file)), {});
  resumed.set_player(Seat::second, {.computer = Level::gentle});
  CHECK(control::gentle_rung(world.session, "Gus", *setup.variant) == expected);
}

TEST_CASE("The gentle opponent's first rung loses to level 1") {
  for (const char* rules : {"greek", "head"}) {
    const Variant& variant = variant_named(rules);
    const auto computer = app::game_of(variant).make_opponent(variant);
    int losses = 0;
    for (std::uint64_t game = 0; game < 20; ++game) {
      Match match({.variant = &variant, .seed = Seed{game}});
      while (!match.game().outcome()) {
        const Effort effort{.level = Level::beginner,
                            .nodes = 2000,
                            .variety = 1000 * game + match.game().turns().size()};
        match.play(match.game().state()->to_move() == Side::white
                       ? gentle_turn(*computer, match.situation(), first_gentle_rung, effort, {})
                       : computer->choose(match.situation(), effort, {}));
      }
      losses += match.game().outcome()->winner == Side::black ? 1 : 0;
    }
    CHECK(losses >= 14);
  }
}

}  // namespace tavli::test
