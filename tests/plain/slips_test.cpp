#include "plain/speaker.hpp"
#include "support/holding.hpp"

// Words after a command are either obeyed or named. None is dropped in silence.
namespace tavli::test {

TEST_CASE("A command of play with words after it changes nothing, as in version 1.0") {
  const auto listener = GENERATE(plain::Listener::script, plain::Listener::person);
  for (const std::string typed : {"resign white", "undo 2", "accept no", "swap help", "menu 1"}) {
    World world;
    const plain::Line line(typed);
    CHECK_THAT(talk(world, hotseat("greek"), "c3-d4;draw;" + typed, listener),
               holding(line.word + " does not take '" + line.rest + "'. Type it alone."));
    const Match match = world.saved_match();
    CHECK(match.game().turns().size() == 1);
    CHECK_FALSE(match.game().outcome());
    CHECK(match.round().white == Seat::first);
  }
}

TEST_CASE("A name that is kept behind the computer never makes two players of one name") {
  const std::string moves_over =
      "players black Bob;players black computer:1;players white Bob;c3-d4;";
  World world;
  CHECK_THAT(talk(world, hotseat("greek"), moves_over + "players black Bob"),
             holding("White: Computer (1). Black: Bob."));
  CHECK_THAT(talk(world, hotseat("greek"), moves_over + "players black person"),
             holding("White: Bob. Black: Player 2."));
}

TEST_CASE("A command may be said at greater length") {
  World world;
  CHECK_THAT(talk(world, hotseat("greek"), "draw;accept draw;next game", person),
             holding("Result: draw") && holding("Game 2."));
}

TEST_CASE("Yes and no answer an offer of a draw, and only while it stands") {
  World world;
  for (const std::string yes : {"yes", "ΝΑΙ"})
    CHECK_THAT(talk(world, hotseat("greek"), "draw;" + yes), holding("Result: draw"));
  for (const std::string no : {"no", "οχι"}) {
    CHECK_THAT(talk(world, hotseat("greek"), "draw;" + no + ";yes"),
               holding("The draw is declined.") && holding("'yes' is not a move or a command") &&
                   !holding("Result:"));
  }
  CHECK_THAT(talk(world, hotseat("greek"), "draw;c3-d4;yes"), !holding("Result:"));
}

TEST_CASE("Commands and values may be typed in the Greek layout, and as they are shown") {
  const std::vector<std::pair<std::string, std::string>> answers{
      {"ΔΡΑΣ;ΑΨΨΕΠΤ ΔΡΑΣ", "Result: draw"},
      {"ΡΕΣΙΓΝ;ΣΣΙΤΨΗ", "Fevga"},
      {"ΠΛΑΥΕΡΣ ΣΗΙΤΕ Νίκος", "White to play: Νίκος"},
      {"setup;ψλοψκ 5δ3", "clock: 5d3"},
      {"setup fevga;rules Παραδοσιακο", "rules: traditional"},
      {"settings language Ελληνικά;settings quiet ναι", "quiet: Ναι"},
      {"setup;black Gentle computer;black person", "black: Person\n  black-name: Player 2"},
      {"setup;black ήπιος υπολογιστής", "black: Gentle computer"},
      {"setup;black ήπιος", "black: Gentle computer"},
      {"setup;black Υπολογιστής ήπιος", "black: Gentle computer"},
      {"setup;βλαψκ ψομπθτερ¨2", "black: Computer (2)"},
      {"c3d4;αναίρεση;ΕΠΑΝΑΛΗΨΗ;κινησεις", "b6-a5"},
      {"ισοπαλία;αποδοχή", "Result: draw"},
      {"βοήθεια εγκατάλειψη", "  resign"},
      {"menu;fevga;πάσο", "cannot pass"},
      {"γ3δ4", "the keys of 'γ3δ4' were read as g3d4."},
      {"setup;size 10x10", "size: 10x10"},
      {"setup;match 5;match No limit", "one another.\n  match: No limit"},
      {"setup;clock 5+3;clock none", "clock: 5+3\n  black-clock: 5+3\n  clock: None"},
      {"setup;white Anna;hints anna", "hints: Anna"},
      {"analyse;edit;W:Wa1,Κe3:Βδ4", "Position: W:WKe3,a1:Bd4"}};
  for (const auto& [typed, answer] : answers) {
    World world;
    CHECK_THAT(talk(world, hotseat("greek"), typed), holding(answer));
  }
}

TEST_CASE("Help about one command gives only that, or says that there is none") {
  const auto answer = [](const std::string& typed) {
    World world;
    return talk(world, menu, typed);
  };
  CHECK_THAT(answer("dama;help swap"), holding("Change sides") && !holding("Offer a draw"));
  CHECK_THAT(answer("dama;help me"), holding("no line on 'me'") && !holding("Offer a draw"));
  CHECK_THAT(answer("setup dama;help clock"), holding("clock: None"));
  CHECK_THAT(answer("setup dama;help"), holding("start to play") && holding("saved matches"));
  CHECK_THAT(answer("setup dama;help saves"), holding("saved matches") && !holding("Who is ahead"));
  CHECK_THAT(answer("help fevga"), holding("Start that game") && !holding("List the saved"));
  CHECK_THAT(answer("study dama;edit;help black"), holding("Put pieces") && !holding("Clear"));
}

TEST_CASE("Help lists what is possible now, and says why another command is not") {
  const auto answer = [](const std::string& typed) {
    World world;
    return talk(world, menu, typed);
  };
  CHECK_THAT(answer("dama;help"), !holding("undo") && !holding("analyse") && !holding("time"));
  CHECK_THAT(answer("dama;help undo"), holding("There is nothing to undo."));
  CHECK_THAT(answer("dama;c3-d4;help undo"), holding("  undo") && !holding("nothing to undo"));
  CHECK_THAT(answer("dama;help analyse"), holding("the computer's lines"));
  CHECK_THAT(answer("dama;help export"), holding("Save a copy"));
  CHECK_THAT(answer("study dama;help previous"), holding("The turn before. "));
  CHECK_THAT(answer("study dama;edit;help roll"), holding("Choose the roll. "));
}

TEST_CASE("A wrong number or word after a command is answered with the right ones") {
  const std::vector<std::pair<std::string, std::string>> answers{
      {"history 3", "history does not take '3'. Valid values: 1-2."},
      {"resign;next;games 2", "games does not take '2'. Valid values: 1."},
      {"saves al", "Valid values: all."},
      {"records 1", "records does not take '1'"},
      {"learn chess", "Valid values: dama, fevga."},
      {"board 2", "'board 2' is not a move or a command"},
      {"players μαύρα Νίκος", "'μαύρα' cannot be changed here."},
      {"history 0;next x", "next does not take 'x'. Valid values: 1-2."},
      {"history 1;cut 2;end", "Turn 2 of 2."},
      {"history 1;try", "Type try and then a move."},
      {"history 1;play compter", "Valid values: computer, "},
      {"history 1;analyse off", "The computer's lines are off."},
      {"history 1;edit;side whte", "Valid values: white, black."},
      {"history 1;edit;clear black", "clear does not take 'black'"},
      {"history 1;edit;white z9", "'z9': Pieces are listed like this: c3 Ke5."},
      {"study dama σκάκι", "σκάκι"},
      {"study dama narde", "greek, greek-forward"},
      {"study russian big", "russian is played on size 8, not big."}};
  for (const auto& [typed, answer] : answers) {
    World world;
    CHECK_THAT(talk(world, hotseat("greek"), "c3-d4;f6-g5;" + typed, person), holding(answer));
  }
}

TEST_CASE("Rules and a size may follow a game's name") {
  World world;
  CHECK_THAT(talk(world, menu, "study dama russian"), holding("Dama 8x8 · russian"));
  CHECK_THAT(talk(world, menu, "study φεύγα παραδοσιακό"), holding("Fevga · traditional"));
  CHECK_THAT(talk(world, menu, "study dama greek 10x10"), holding("Dama 10x10 · greek"));
  CHECK_THAT(talk(world, menu, "puzzles dama 10"), holding("(Dama 10x10 · greek, level 1)"));
  CHECK_THAT(talk(world, menu, "puzzles dama russian"), holding("There are no puzzles for"));
  CHECK_THAT(talk(world, menu, "gentle fevga narde"), holding("Fevga, narde rules."));
}

TEST_CASE("A study plays on against the level that is named") {
  World world;
  world.seat_computer<FirstMover>();
  talk(world, menu, "study dama;play computer:5");
  CHECK(world.saved_match().player(Side::black).computer == Level{5});
}

TEST_CASE("A study follows the computer's line that is named") {
  World world;
  const std::string said = talk(world, menu, "study dama;analyse on;line 2");
  const std::string second = said.substr(said.find("\n2. ") + 4, 5);
  CHECK_THAT(said, holding("White played " + second));
}

TEST_CASE("A move typed after play is not taken for the one that the tutor stopped") {
  World world;
  MatchSetup setup = hotseat("greek", "W:We1,g1,f2,e3:Be5,g5,a7,h6");
  setup.players[Seat::first].tutor = Tutor::on;
  CHECK_THAT(talk(world, setup, "e3-d4;play e3-f4"),
             holding("e3-d4 would be a blunder.") && !holding("White played e3-d4"));
}

TEST_CASE("Redo by lines tells the computer's reply too") {
  World world;
  world.seat_computer<FirstMover>();
  MatchSetup setup = hotseat("greek", "W:Wc3,a1,h2:Be5,h8,b8");
  setup.players[Seat::second].computer = Level::club;
  const std::string said = talk(world, setup, "c3-d4;undo;redo", plain::Listener::person);
  CHECK_THAT(said.substr(said.find("Played again")), holding("Black played e5xc3"));
}

TEST_CASE("A player's row takes the words that it shows in Greek") {
  World world;
  world.seat_computer<FirstMover>();
  talk(world, menu, "setup dama;white computer;white άνθρωπος;black Υπολογιστής (2);start;c3-d4");
  CHECK(world.saved_match().setup().players == BySeat<Player>{{{{}, {"", Level::casual}}}});
  CHECK_THAT(talk(world, menu, "setup dama;black person;black Υπολογιστής Νίκου"),
             holding(": Υπολογιστής Νίκου"));
}

TEST_CASE("Set-up says that the records leave out two players of one name") {
  World world;
  CHECK_THAT(talk(world, menu, "setup dama;white Anna;black-name anna"),
             holding("Both players have this name"));
}

TEST_CASE("A roll that is given again as it was changes nothing") {
  World world;
  const std::string again = GENERATE("65", "56", "correct 65");
  talk(world, with_real_dice("head"), "65;24/13;31;24/20;undo;undo;" + again + ";redo;redo");
  CHECK(world.saved_match().game().turns().size() == 2);

  MatchSetup setup = with_real_dice("head", "B:W24x15:B24x13,20,19");
  setup.players[Seat::second].computer = Level::beginner;
  CHECK_THAT(talk(world, setup, "21;correct 12"), !holding("Taken back"));
}

TEST_CASE("By lines, a person is told which roll was corrected or withdrawn") {
  World world;
  MatchSetup setup = with_real_dice("head");
  setup.players[Seat::second].computer = Level::beginner;
  CHECK_SAYS(talk(world, setup, "65;41", person), "White rolled 6-5. That is now corrected.");
  CHECK_SAYS(talk(world, setup, "65;56", person), "White rolled 6-5. That stands.");
  CHECK_THAT(talk(world, setup, "65;41"), !holding("corrected"));
  CHECK_SAYS(talk(world, with_real_dice("head"), "65;24/13;21;24/21;43;undo;undo;correct -"),
             "gone too: 2-1 and 4-3.");
  CHECK_SAYS(talk(world, setup, "65;24/13;31;41;correct -;correct 41", person),
             "White rolled 4-1. That is now withdrawn.");
  CHECK(world.saved_match().round().rolls == std::vector<Roll>{{6, 5}, {4, 1}});
  CHECK(world.saved_match().game().turns().size() == 2);
}

TEST_CASE("A roll that is typed again after the computer's winning one starts no game") {
  World world;
  MatchSetup setup = with_real_dice("head", "B:W6,5:B6,5");
  setup.players[Seat::second].computer = Level::beginner;
  CHECK_SAYS(talk(world, setup, "66;21;correct 21", person), "type correct and the right one");
  CHECK(world.saved_match().rounds().size() == 1);
  CHECK_FALSE(world.saved_match().game().outcome());
}

}  // namespace tavli::test
