// The samples were saved by Tavli 1.0, and the expected lines are those that it printed.
#include "released/user.hpp"
#include "support/catch.hpp"

namespace tavli::test::released {
namespace {

/// Goes on with a sample, which must stay one file of format 1 that holds what was played.
Output go_on(std::string_view sample, const Lines& typed, bool by_name = false) {
  const User user;
  const auto file = user.keep(sample, "data/tavli/save.pdn");
  const std::string open = "open '" + file.string() + "'";
  Output ran = user.run(by_name ? open : "resume", typed);
  CHECK(ran.status == 0);
  CHECK(ran.err.empty());
  CHECK(user.saves() == Lines{"save.pdn"});
  CHECK(contents_of(file).starts_with("[TavliFormat \"1\"]"));
  REQUIRE_FALSE(ran.lines("^Position: ").empty());
  CHECK(user.run(open).lines("^Position: ") == Lines{ran.lines("^Position: ").back()});
  return ran;
}

}  // namespace

TEST_CASE("Format 1: the roll-off's throw is the first roll, in every game of the match") {
  CHECK(go_on("roll_off.pdn", {"18/14 24/22", "resign", "", "24/19 19/17"})
            .lines("^(Roll|Result): | played ") ==
        Lines{"Roll: 4-2", "White rolled 4-2 and played 18/14 24/22", "Roll: 2-1", "Result: white",
              "Roll: 5-2", "Black rolled 5-2 and played 24/19 19/17", "Roll: 5-1"});
  CHECK(go_on("first_roll.pdn", {"24/16"}).play() ==
        Lines{"Position: B:W24x15:B24x15", "Black to play: Player 2", "Roll: 6-2",
              "Black rolled 6-2 and played 24/18 18/16", "Position: W:W24x15:B24x14,16",
              "White to play: Player 1", "Roll: 5-1"});
}

TEST_CASE("Format 1: real dice keep the roll in hand, and ask for the next") {
  const Output ran = go_on("real_dice.pdn", {"17/10", "52", "17/15 15/10"});
  CHECK(ran.lines("^Roll: ") == Lines{"Roll: 4-3", "Roll: 5-2"});
  CHECK(ran.lines("^Position: ") == Lines{"Position: B:W24x14,17:B24x14,17",
                                          "Position: W:W24x14,17:B24x14,10",
                                          "Position: B:W24x14,10:B24x14,10"});
  CHECK(ran.lines("^White to play: ").front() == "White to play: Anna");
}

TEST_CASE("Format 1: undone turns can be played again, with the rolls that they had") {
  CHECK(go_on("undone.pdn", {"redo", "redo", "10-14"}).lines("^Position: ").back() ==
        "Position: W:W31,32,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50"
        ":B1,2,3,4,5,6,7,8,9,11,12,13,14,15,16,17,18,20,23");

  const Output ran = go_on("undone_rolls.pdn", {"redo", "20/16", "24/20"});
  CHECK(ran.lines("^Roll: ") == Lines{"Roll: 5-2", "Roll: 3-1", "Roll: 1-1", "Roll: 5-5"});
  CHECK(ran.lines("^Position: ").back() == "Position: B:W24x13,20,13:B24x14,16");
}

TEST_CASE("Format 1: the computer keeps its seat, and the match its score") {
  const Output ran = go_on("computer.pdn", {"undo", "b6-a5", "resign"});
  CHECK(ran.lines("^Position: ").at(1) ==
        "Position: B:Wd4,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6");
  CHECK(ran.lines("^Black to play: ").front() == "Black to play: Ελένη");
  CHECK(ran.lines("^White played ").size() == 1);
  CHECK(ran.lines("^Score: ").back() == "Score: Ελένη has 0, Computer (1) has 2.");
}

TEST_CASE("Format 1: a match that is won shows its result, and is not resumed") {
  CHECK(go_on("finished.pdn", {}, true).play() == Lines{"Position: W:W:B23", "Result: black"});
  CHECK(go_on("finished.pdn", {"undo"}, true).lines("^Position: ").back() == "Position: B:W18:B14");

  const User user;
  user.keep("finished.pdn", "data/tavli/save.pdn");
  CHECK(user.run("resume").status == 1);
}

TEST_CASE("Format 1: a series with no set length takes another game") {
  CHECK(go_on("series.pdn", {"", "24/15"}, true).play() ==
        Lines{"Position: B:W:B24x15", "Result: white", "Position: W:W24x15:B24x15",
              "White to play: Nikos", "Roll: 5-4", "White rolled 5-4 and played 24/19 19/15",
              "Position: B:W24x14,15:B24x15", "Black to play: Anna", "Roll: 6-3"});
}

}  // namespace tavli::test::released
