#include "plain/speaker.hpp"
#include "support/holding.hpp"

namespace tavli::test {

TEST_CASE("By lines, a study takes variations and notes, and is listed afterwards") {
  World world;
  const std::string said = talk(world, control::MainMenu{},
                                "study dama;c3d4;f6g5;previous;b6a5;mark !;comment Καλή "
                                "ιδέα;leave;history;back;study;study 1;end");
  CHECK_THAT(said, holding("This is a variation from turn 2."));
  CHECK_THAT(said, holding("2. Black: f6-g5 (b6-a5!)"));
  CHECK_THAT(said, holding("1. Dama: c3-d4 f6-g5 (1... b6-a5), study"));
  CHECK_THAT(said, holding("In its place: b6-a5!."));
}

TEST_CASE("By lines, a reviewed turn is reached, noted and named by its own number", "[threads]") {
  World world;
  const auto say = [&world](const std::string& lines) {
    return talk(world, control::MainMenu{},
                "study dama;g3f4;f6g5;f4e5;d6f4;review;turn 3;" + lines);
  };
  CHECK_THAT(say("comment Mine;mark !?"),
             holding("Turn 3 of 4.\nNext, White plays f4-e5") && holding("3. White: f4-e5 !?"));
  CHECK_THAT(say("comment Mine;start;history 3"), holding("White plays f4-e5\nMine"));
  CHECK_THAT(say("try c3-b4;promote;variation"), holding("This is a variation from turn 3."));
  CHECK_THAT(say("retry;comment Mine"), holding("Type a move, hint for the answer, or back."));
  CHECK_THAT(say("retry;hint;comment Mine"), holding("Noted."));
}

TEST_CASE("By lines, next and previous take a number of turns, and stop at the ends") {
  World world;
  const auto turn_after = [&world](const std::string& lines) {
    const std::string said = talk(world, control::MainMenu{}, "study dama;c3d4;f6g5;b2c3;" + lines);
    return said.substr(said.rfind("Turn "), 6);
  };
  CHECK(turn_after("previous 2") == "Turn 1");
  CHECK(turn_after("previous 9") == "Turn 0");
  CHECK(turn_after("start;next 2") == "Turn 2");
  CHECK(turn_after("start;next 9") == "Turn 3");
}

TEST_CASE("By lines, a study refuses a turn or a mark that is not there") {
  World world;
  const auto say = [&world](const std::string& lines) {
    return talk(world, control::MainMenu{}, "study dama;c3d4;mark !;" + lines + ";history");
  };
  CHECK_THAT(say(GENERATE("turn 2", "turn five", "turn")), holding("a number from 0 to 1."));
  CHECK_THAT(say("mark"), holding("mark - removes one") && !holding("1. White: c3-d4\n"));
  CHECK_THAT(say("mark -"), holding("1. White: c3-d4\n"));
}

TEST_CASE("A study's undo and redo name the change, and go to it") {
  World world;
  const std::string said =
      talk(world, control::MainMenu{}, "study dama;c3d4;f6g5;comment Why?;start;undo;start;redo");
  CHECK_THAT(said, holding("Taken back: the change of comment."));
  CHECK_THAT(said, holding("Why?\nDone again: the change of comment."));
}

TEST_CASE("By lines, a position is set up and analysed") {
  World world;
  CHECK_THAT(talk(world, control::MainMenu{}, "study dama;edit;clear;white c3;black d4;analyse"),
             holding("The board is empty.") && holding("1. c3xe5: 100.0%, wins in 1"));
  CHECK_THAT(talk(world, control::MainMenu{},
                  "study fevga;edit;clear;white 4 2;black 1;roll 42;analyse;rollout"),
             holding("1. 4/off 2/off: 100.0% +/-0.0") && holding("2. 4/2 2/off: 0.0%"));
}

TEST_CASE("A position is saved with its roll as it is set up, and its study shares the file") {
  World world;
  const auto studies = [&world] {
    return store::saved_studies(world.session.services.saves)->size();
  };
  talk(world, control::MainMenu{}, "study fevga;edit;clear");
  CHECK(studies() == 0);
  SECTION("though it is only half made") {
    talk(world, control::MainMenu{}, "study fevga;edit;clear;white 6x2;roll 31;quit");
    CHECK_THAT(talk(world, control::MainMenu{}, "study 1"), holding("Position: W:W6x2:B\n"));
  }
  SECTION("and goes on as a study when it is opened again") {
    talk(world, control::MainMenu{},
         "study fevga;edit;W:W6x2:B5;roll 31;analyse;comment Why?;quit");
    CHECK_THAT(talk(world, control::MainMenu{}, "study;study 1;6/2"),
               holding("1. Fevga: a position, study") && holding("Why?") && holding("Roll: 3-1") &&
                   holding("Added to the study."));
    CHECK(world.saves().empty());
  }
  CHECK(studies() == 1);
}

TEST_CASE("By lines, studies are told apart by their positions, and deleted after a yes") {
  World world;
  const auto say = [&world](const std::string& lines) {
    return talk(world, control::MainMenu{}, lines);
  };
  say("dama;c3d4");
  say("study dama;edit;W:Wc3:Bf6");
  say("study dama;edit;W:WKa1:Bh8");
  CHECK_THAT(say("study"), holding("1. Dama: a position, study, W:WKa1:Bh8, 0 turns") &&
                               holding("2. Dama: a position, study, W:Wc3:Bf6") &&
                               holding("delete study"));
  CHECK_THAT(say("delete study 3"), holding("Give the number of a saved study."));
  CHECK_THAT(say("delete study 2;no"), holding("W:Wc3:Bf6") && holding("It is kept."));
  CHECK_THAT(say("delete study 2;yes"), holding("It is deleted."));
  CHECK_THAT(say("study"), holding("W:WKa1:Bh8") && !holding("W:Wc3:Bf6"));
  CHECK(world.saves().size() == 1);

  SECTION("and back leads from one to the menu") {
    CHECK_THAT(say("study 1;back;saves"), !holding("Type a game's number") && holding("Player 1"));
  }
  SECTION("and one that is open is saved anew at its next change") {
    CHECK_THAT(say("study 1;delete study 1;yes;a1b2;study"),
               holding("1. Dama: a1-b2, study, 1 turn, "));
  }
}

TEST_CASE("By lines, a number means what it did in the last list") {
  World world;
  const auto say = [&world](const std::string& lines) {
    return talk(world, control::MainMenu{}, lines);
  };
  say("dama;c3d4");
  for (const std::string move : {"a3b4", "e3f4", "g3h4"}) say("study dama;" + move);

  SECTION("after a deletion") {
    CHECK_THAT(say("study;delete 1;yes;delete 1;delete study 2;yes"), holding("That one is gone."));
    CHECK_THAT(say("study"), holding("1. Dama: a3-b4") && !holding("2. "));
    CHECK(world.saves().size() == 1);
  }
  SECTION("after a change has made another study the newest") {
    say("study;open 3;b6a5;back;delete 1;yes");
    CHECK_THAT(say("study"), holding("1. Dama: a3-b4 b6-a5") && !holding("g3-h4"));
  }
  SECTION("after a new match has been saved") {
    say("saves;dama;a3b4;delete 1;yes");
    REQUIRE(world.saves().size() == 1);
    CHECK_THAT(world.disk.text_of(world.saves().front().file), holding("a3-b4"));
  }
  SECTION("and only for that kind of list") {
    CHECK_THAT(say(GENERATE("saves;study 2", "saves;open study 2")),
               holding("\nDama: e3-f4\n") && !holding("? - ?"));
  }
}

TEST_CASE("By lines, an empty list takes no numbers, and a Greek yes is a yes") {
  World world;
  talk(world, control::MainMenu{}, "dama;c3d4");
  CHECK_THAT(talk(world, control::MainMenu{},
                  std::string("saves;study;delete 1;") + GENERATE("ναι", "Ναι", "ΝΑΙ")),
             holding("no saved studies") && holding("Delete this match"));
  CHECK(world.saves().empty());
}

TEST_CASE("By lines, the list of studies gives a position's roll") {
  World world;
  talk(world, control::MainMenu{}, "study fevga;edit;W:W6x2:B5;roll 31");
  CHECK_THAT(talk(world, control::MainMenu{}, "study"), holding("W:W6x2:B5 3-1, 0 turns"));
}

TEST_CASE("The editor takes a position with its roll, as the list gives it") {
  World world;
  talk(world, control::MainMenu{}, "study fevga;edit;paste W:W6x2:B5 1-3");
  CHECK_THAT(talk(world, control::MainMenu{}, "study"), holding("W:W6x2:B5 3-1, 0 turns"));
}

TEST_CASE("The editor's roll stays through small changes, but not on to another position") {
  World world;
  const auto last_words = [&world](const std::string& change) {
    const std::string said = talk(world, menu, "study fevga;edit;W:W6x2:B5;66;" + change);
    return said.substr(said.rfind("Position: "));
  };
  CHECK_THAT(last_words("white 4"), holding("6-6"));
  for (const char* const change : {"reset", "clear", "paste W:W5:B5"})
    CHECK_THAT(last_words(change), !holding("6-6"));
}

TEST_CASE("The editor takes back a position as it is printed") {
  World world;
  CHECK_SAYS(talk(world, menu, "study dama;edit;paste Position: W:Wc3:Bh8"), "W:Wc3:Bh8\n");
  CHECK_SAYS(talk(world, menu, "study dama;edit;Θέση: W:Wc3:Bh8"), "W:Wc3:Bh8\n");
}

TEST_CASE("The editor takes off as many checkers as are counted, or else all") {
  World world;
  CHECK_SAYS(talk(world, menu, "study fevga;edit;W:W6x4,5x2,4x2:B5;remove 6x3 5 4x9"), "W:W6:B5\n");
}

TEST_CASE("A match that goes on from one with real dice has real dice") {
  const DiceSource dice = GENERATE(DiceSource::seeded, DiceSource::manual);
  const std::string way = GENERATE("analyse;play", "analyse;edit;white 4;play");
  World world;
  MatchSetup setup = hotseat("head", "W:W6x2:B5x2");
  setup.dice = dice;
  talk(world, setup, way);
  REQUIRE(world.saved_match().setup().origin == Origin::branch);
  CHECK(world.saved_match().setup().dice == dice);
}

TEST_CASE("A match that goes on from another keeps every house rule") {
  const std::string rules = GENERATE("narde,first-roll=keep", "head,start=winner,first-roll=keep");
  const std::string way = GENERATE("analyse;play", "analyse;edit;white 4;play");
  World world;
  talk(world, hotseat(rules, "W:W6x2:B5x2"), way);
  REQUIRE(world.saved_match().setup().origin == Origin::branch);
  CHECK(world.saved_match().setup().variant->info().first_roll == FirstRoll::keep);
}

TEST_CASE("The editor keeps the roll when its own position is pasted, and names a bad roll") {
  World world;
  const auto edit = [&world](const std::string& lines) {
    return talk(world, menu, "study fevga;edit;" + lines);
  };
  const auto last_board = [](const std::string& heard) { return heard.substr(heard.rfind("W:W")); };
  CHECK_THAT(last_board(edit("W:W6:B5 31;W:W6:B5")), holding("3-1"));
  CHECK_THAT(last_board(edit("W:W6:B5 31;W:W4:B5")), !holding("3-1"));
  CHECK_THAT(last_board(edit("roll 31;reset")), !holding("3-1"));
  CHECK_SAYS(edit("W:W6:B5 75"), "A roll is two digits");
  CHECK_SAYS(edit("W:W6x16:B5 65"), "White has 16 checkers");
}

TEST_CASE("By lines, a comment that replaces another says so") {
  World world;
  CHECK_THAT(talk(world, control::MainMenu{}, "study dama;c3d4;comment one"), !holding("It was"));
  CHECK_THAT(talk(world, control::MainMenu{}, "study dama;c3d4;comment one;comment two"),
             holding("It was \"one\"."));
}

TEST_CASE("By lines, the editor says what it could not do") {
  World world;
  CHECK_THAT(talk(world, control::MainMenu{}, "study dama;edit;white c3 z9 e3"), holding("'z9': "));
  CHECK_THAT(talk(world, control::MainMenu{}, "study fevga;edit;white top"),
             holding("'top': Pieces are listed like this"));
  CHECK_THAT(talk(world, control::MainMenu{},
                  "study dama;edit;W:Wc3:Bd4,h8;remove black d4 c3;remove black h8"),
             holding("'c3': Black has no piece there.") && holding("W:Wc3:Bd4\n"));
  CHECK_THAT(talk(world, control::MainMenu{}, "study dama;edit;remove"),
             holding("back.\nType white or black"));
  CHECK_THAT(
      talk(world, control::MainMenu{}, "study fevga;edit;W:W24:B24,5;remove 5;remove black 5"),
      holding("Nothing stands there.\nPoints are in the mover's") && holding("W:W24:B24\n"));
  world.disk.fail_writes(std::errc::no_space_on_device);
  CHECK_THAT(talk(world, control::MainMenu{}, "study dama;edit;remove c3"),
             holding("is not saved"));
}

TEST_CASE("By lines, a study board takes any rule set") {
  World world;
  CHECK_THAT(talk(world, control::MainMenu{}, "study dama 10;31-27"),
             holding("White played 31-27"));
  CHECK_THAT(talk(world, control::MainMenu{}, "study chess"),
             holding("chess") && holding("russian"));
  CHECK_THAT(talk(world, control::MainMenu{}, "study 99"),
             holding("Give the number of a saved study."));
  CHECK_THAT(talk(world, control::MainMenu{}, "study greek 10;32-28"),
             holding("White played 32-28"));
  CHECK_THAT(talk(world, control::MainMenu{}, "study english;11-15"),
             holding("Black played 11-15"));
}

TEST_CASE("By lines, a file's games are filtered and searched for a position") {
  World world;
  world.disk.put("/club.pdn", R"([White "Anna"] [Black "Bo"] 1. 32-28 19-23 2-0
[White "Cleo"] [Black "Dan"] 1. 32-28 18-23 0-2)");
  const std::string said =
      talk(world, control::MainMenu{}, "open /club.pdn;filter nobody;2;next;find");
  CHECK_THAT(said, holding("No game fits."));
  CHECK_THAT(said, holding("2 games reach this position."));
  CHECK_THAT(said, holding("18-23: 1 game. White won 0, drawn 0, Black won 1."));
}

TEST_CASE("After a file's list, a number is one of its games and never a saved match") {
  World world;
  world.disk.put("/club.pdn", R"([White "Anna"] 1. 32-28 2-0 [White "Cleo"] 1. 31-27 0-2)");
  talk(world, hotseat("greek"), "c3-d4");
  const auto at_list = [&](const std::string& script) {
    return talk(world, control::MainMenu{}, "saves;open /club.pdn;" + script);
  };
  CHECK_THAT(at_list("open 2;next"), holding("played 31-27"));
  CHECK_THAT(at_list("2;open 1;next"), holding("played 32-28"));
  for (const char* past_end : {"open 3", "game 3", "1;open 3", "1;game 0"})
    CHECK_THAT(at_list(past_end), Catch::Matchers::EndsWith("from 1 to 2, or quit.\n"));
  CHECK_THAT(at_list("delete 1;yes"), holding("none can be deleted"));
  CHECK_THAT(at_list("saves;open 1"), holding("Black to play"));
  CHECK_THAT(at_list("setup dama;back"), holding("Back at the file's list"));
  CHECK_THAT(at_list("back;open 1"), holding("Black to play"));
}

TEST_CASE("A game with a typo is listed and found by its names") {
  World world;
  world.disk.put("/club.pdn", R"([White "Anna"] [Black "Bo"] 1. 32-28 19-23 2-0
[P1 "Cleo"] [P2 "Dan"] 1. 32-28 1B-23 0-2)");
  const std::string said = talk(world, control::MainMenu{}, "open /club.pdn;filter cleo", person);
  CHECK_THAT(said, holding("2. Cleo - Dan, bad game") && !holding("No game fits."));
}

TEST_CASE("A list gives the result that the board shows") {
  World world;
  world.disk.put("/a.pdn",
                 R"([White "Anna"] [Black "Bo"] [GameType "20"] [FEN "W:W38:B33"] 38x29 0-2
[White "Cleo"] 1. 32-28 *)");
  CHECK_THAT(talk(world, control::MainMenu{}, "open /a.pdn"), holding("1. Anna - Bo, 2-0"));
}

TEST_CASE("A variation that breaks the rules is named when its game is opened") {
  World world;
  world.disk.put("/a.pdn", "[GameType \"20\"] 1. 32-28 19-23 (1... 18-24 2. 33-29) (1... 18-23) *");
  CHECK_THAT(talk(world, control::MainMenu{}, "open /a.pdn"),
             holding("an illegal move on: 18-24."));
}

TEST_CASE("By lines, undo and redo name the move, and analyse opens the position in hand") {
  World world;
  CHECK_THAT(talk(world, hotseat("greek"), "c3d4;undo;redo;analyse"),
             holding("Taken back: c3-d4.") && holding("Played again: c3-d4.") && holding("\n3. "));
}

TEST_CASE("A study under house rules goes on in its own file") {
  World world;
  const std::string rules = GENERATE("greek,king=anywhere", "narde,double=off");
  const std::string change = rules.starts_with("greek") ? "remove a1" : "W:W6x2:B5";
  CHECK_THAT(talk(world, hotseat(rules), "analyse;edit;" + change + ";analyse;comment Why?"),
             holding("Noted.") && !holding("changed or deleted"));
  CHECK(store::saved_studies(world.session.services.saves)->size() == 1);
}

TEST_CASE("A variation of a game between unnamed players is listed by its moves") {
  World world;
  talk(world, hotseat("greek"), "c3d4;history 0;try a3b4");
  CHECK_THAT(talk(world, control::MainMenu{}, "study"),
             holding("1. Dama: c3-d4 (1. a3-b4), study"));
}

TEST_CASE("Whoever plays on from the computer's turn keeps their name and its level") {
  World world;
  MatchSetup setup = hotseat("greek");
  setup.players = {{{{"Anna"}, {.computer = Level::beginner}}}};
  CHECK_THAT(talk(world, setup, "c3d4;history 1;play computer"),
             holding("White: Computer (1). Black: Anna."));
}

TEST_CASE("The players and their limit on hints go through the editor into a new match") {
  World world;
  MatchSetup setup = hotseat("greek");
  setup.players = {{{{"Anna"}, {.computer = Level::beginner}}}};
  setup.help[Seat::first] = Help::refused;
  talk(world, setup, "c3d4;history 0;edit;remove a1;play");
  const MatchSetup played = world.saved_match().setup();
  REQUIRE(played.origin == Origin::branch);
  CHECK(played.players == setup.players);
  CHECK(played.help[Seat::first] == Help::refused);
}

}  // namespace tavli::test
