#include "plain/speaker.hpp"
#include "support/catch.hpp"

namespace tavli::test {

TEST_CASE("The bare menu sets up any match") {
  World world;
  talk(world, menu,
       "setup fevga;rules traditional;white Ελένη Π;black computer:2;match 7;dice "
       "manual;more;double off;"
       "clock 5d3;black-clock 1+0;score 2-0;handicap white:1;hints none;start;52");
  const MatchSetup setup = world.saved_match().setup();
  CHECK(setup.variant == &variant_named("traditional,double=off"));
  CHECK(setup.players == BySeat<Player>{{{{"Ελένη Π"}, {"", Level::casual}}}});
  CHECK(setup.length == 7);
  CHECK(setup.dice == DiceSource::manual);
  CHECK(to_text(setup.clocks) == "5d3,1+0");
  CHECK(setup.starting_score == BySeat<int>{{2, 0}});
  CHECK(setup.handicap == Advantage{Seat::first, 1});
  CHECK(setup.help == BySeat<Help>{{Help::refused, Help::refused}});
  CHECK(world.saved_settings().games.at("fevga").length == 7);
}

TEST_CASE("In set-up, odds follow a person who is put in the other seat") {
  const auto [changes, child] = GENERATE(table<std::string, Seat>({
      {"white-name Dad;black-name Kid", Seat::second},
      {"white computer:1;black-name kid", Seat::second},
      {"white-name Dad;white-name Kid", Seat::first},
      {"black-name Mum;white-name Dad;white-name Zoe", Seat::first},
  }));
  CAPTURE(changes);
  World world;
  talk(world, menu,
       "setup dama;white-name Kid;black-name Dad;handicap white:3;score 1-0;hints white;"
       "tutor white;clock off,5+3;" +
           changes + ";start;resign");
  const MatchSetup setup = world.saved_match().setup();
  CHECK(setup.handicap == Advantage{child, 3});
  CHECK(setup.starting_score[child] == 1);
  CHECK(setup.help[other(child)] == Help::refused);
  CHECK(setup.players[child].tutor == Tutor::on);
  CHECK_FALSE(setup.clocks[child]);
}

TEST_CASE("A clock for one player alone is told with their name") {
  World world;
  CHECK_SAYS(talk(world, menu, "setup dama;white-name Kid;black-name Dad;clock 5+3,off;start"),
             "Clock: Kid 5+3\n");
}

TEST_CASE("A handicap shrinks to what a smaller board allows") {
  World world;
  CHECK_SAYS(talk(world, menu, "setup dama;size 10;handicap white:8;size 8;handicap;start;c3d4"),
             "White +6");
  CHECK(world.saved_match().setup().handicap == Advantage{Seat::first, 6});
}

TEST_CASE("A wrong value in set-up is answered with the valid ones") {
  World world;
  CHECK_SAYS(talk(world, menu, "setup dama;size 9"), "Valid values: 8, 10.");
  CHECK_SAYS(talk(world, menu, "setup dama;rules chess"), "russian");
  CHECK_SAYS(talk(world, menu, "setup dama;rules king=step"), "as in greek,king=step");
  CHECK_SAYS(talk(world, menu, "study dama russian men=forward"), "as in greek,king=step");
  CHECK_SAYS(talk(world, menu, "setup dama;king far"), "behind, anywhere, step");
  CHECK_SAYS(talk(world, menu, "setup dama;match 3;score 3-0"), "from 0 to 2");
  CHECK_SAYS(talk(world, menu, "setup"), "dama, fevga");
}

TEST_CASE("Set-up names the other choice that stands in a value's way") {
  World world;
  CHECK_SAYS(talk(world, menu, "setup dama;rules english;king anywhere;size 10"),
             "The english rules are played only on 8x8.");
  CHECK_SAYS(talk(world, menu, "setup dama;match 1;score 1-0"), "so short a match");
  CHECK_SAYS(talk(world, menu, "setup fevga;first-roll keep"), "type start roll-off");
  CHECK_SAYS(talk(world, menu, "setup fevga;more"), "type help start");
  CHECK_SAYS(talk(world, menu, "setup fevga;help start"), "white, roll-off, winner");
}

TEST_CASE("The board that was typed last holds, under rules that allow it") {
  const auto [typed, size] = GENERATE(table<std::string, int>({
      {"rules international", 8},
      {"rules international;size 10", 10},
      {"size 10;rules english", 10},
      {"size 10;rules english;size 8", 8},
  }));
  World world;
  talk(world, menu, "setup dama;" + typed + ";rules greek;start;resign");
  CHECK(world.saved_match().setup().variant->info().size == size);
}

TEST_CASE("Set-up tells what a change of rules or board takes away") {
  World world;
  const std::string heard = talk(world, menu, "setup dama;king anywhere;rules english;rules");
  CHECK_SAYS(heard, "To have them back, type rules greek,king=anywhere.");
  CHECK_SAYS(heard, "Choices: greek; greek,king=anywhere; ");
  // Half of the 12 men of 8x8.
  CHECK_SAYS(talk(world, menu, "setup dama;size 10;handicap white:9;rules russian"), "cut to +6");
}

TEST_CASE("A field that is not there is named before the list of those that are") {
  World world;
  CHECK_SAYS(talk(world, menu, "settings theme olive"), "'theme' cannot be changed here.");
  CHECK_SAYS(talk(world, hotseat("greek"), "players purple Anna"), "'purple' cannot be changed");
  CHECK_FALSE(says(talk(world, menu, "settings"), "cannot be changed"));
}

TEST_CASE("Set-up by lines takes a house rule as the manual spells it") {
  World world;
  const std::string rule = GENERATE("king=step", "king = step", "rules greek,king=step");
  talk(world, menu, "setup dama;" + rule + ";start;c3d4");
  CHECK(world.saved_match().setup().variant->info().rules == "greek,king=step");
}

TEST_CASE("From a game, set-up by lines offers that game's rules") {
  World world;
  talk(world, hotseat("greek,capture=optional"), "setup;start;c3d4");
  CHECK(world.saved_match().setup().variant->info().rules == "greek,capture=optional");
}

}  // namespace tavli::test
