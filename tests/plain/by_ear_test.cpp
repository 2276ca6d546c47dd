#include "plain/speaker.hpp"
#include "support/holding.hpp"

// One who listens, with no diagrams, must be able to keep the board and the score from the words.
namespace tavli::test {
namespace {

/// What is said in answer to the last of the lines.
std::string last_heard(const MatchSetup& setup, const std::string& script) {
  World world;
  world.seat_computer<FirstMover>();
  world.session.settings.quiet = control::Quiet::on;
  std::string said = talk(world, setup, script, person);
  said.erase(said.rfind("> "));
  return said.substr(said.rfind("> "));
}

MatchSetup against_first_mover(MatchSetup setup) {
  setup.players[Seat::second].computer = Level::club;
  return setup;
}

}  // namespace

TEST_CASE("Undo tells of every turn that it takes back") {
  CHECK_THAT(
      last_heard(against_first_mover(hotseat("greek", "W:Wc3,a1:Bh8")), "c3-d4;undo"),
      holding("Taken back: c3-d4.\nAlso taken back: the turn after it, h8-g7.\nWhite to play"));
  // Each roll takes off two, so White needs three turns and Black has two between them.
  const MatchSetup race = with_real_dice("head", "W:W1x6:B1x8");
  CHECK_THAT(
      last_heard(against_first_mover(race), "21;race;21;21;21;21;undo"),
      holding("Also taken back: the 4 turns after it.") && holding("6 on 1") && holding("8 on 1"));
}

TEST_CASE("Undo and redo tell of a piece that was taken or crowned, and are brief otherwise") {
  const MatchSetup capture = hotseat("greek", "W:Wc7,a1:BKb6,h8");
  CHECK_THAT(last_heard(capture, "c7xa5;undo"), holding("b6"));
  CHECK_THAT(last_heard(capture, "c7xa5;undo;redo"), holding("It took the king on b6."));
  const MatchSetup crowning = hotseat("greek", "W:Wc7,a1:Bh8");
  CHECK_THAT(last_heard(crowning, "c7-d8;undo"), holding("a1") && !holding("king"));
  CHECK_THAT(last_heard(crowning, "c7-d8;undo;redo"), holding("It was crowned a king."));
  CHECK_THAT(last_heard(crowning, "a1-b2;undo"), !holding("c7"));
}

TEST_CASE("A script hears only the first of the turns that are taken back") {
  World world;
  world.seat_computer<FirstMover>();
  CHECK_THAT(talk(world, against_first_mover(hotseat("greek")), "c3-d4;undo"),
             holding("Taken back: c3-d4.\n\n"));
}

TEST_CASE("Correcting a roll names the turn that it takes back") {
  const MatchSetup setup = against_first_mover(with_real_dice("head", "B:W6x5:B1x3"));
  CHECK_THAT(last_heard(setup, "21;correct 31"), holding("Taken back: 1/off 1/off."));
}

TEST_CASE("A start that is not the usual one is told, and again when a handicap changes sides") {
  MatchSetup setup = hotseat("greek");
  CHECK_THAT(last_heard(setup, "swap"), !holding("a1"));
  setup.handicap = Advantage{Seat::first, 3};
  CHECK_THAT(last_heard(setup, "swap"), holding("a1") && holding("b8"));
  CHECK_THAT(last_heard(setup, "resign;next"), holding("a1"));
}

TEST_CASE("Undoing a result gives the score and the colours again") {
  CHECK_THAT(last_heard(hotseat("greek"), "c3-d4;resign;undo"),
             holding("Score: Player 1 has 0, Player 2 has 0.") &&
                 holding("Game 1. White: Player 1. Black: Player 2."));
  CHECK_THAT(last_heard(hotseat("greek"), "c3-d4;resign;switch;undo"), holding("Dama 8x8"));
}

TEST_CASE("The pieces are told once on coming back to a game, or to its start") {
  const MatchSetup setup = hotseat("greek", "W:Wc3:Bd4");
  const std::string undone = last_heard(setup, "c3xe5;undo");
  CHECK_THAT(undone, holding("1 man on d4"));
  CHECK(undone.find("1 man on d4") == undone.rfind("1 man on d4"));
  CHECK_THAT(last_heard(setup, "c3xe5;next;undo"), holding("1 man on e5"));
  CHECK_THAT(last_heard(hotseat("greek"), "c3-d4;menu;resume"), holding("a1"));
}

TEST_CASE("A draw offer is repeated while it stands, and its end is told once") {
  const MatchSetup setup = hotseat("greek");
  const auto lapse = holding("The draw offer no longer stands.");
  CHECK_THAT(last_heard(setup, "c3-d4;draw;status"), holding("Black offers a draw."));
  for (const std::string line : {"undo", "swap", "players white Carl"})
    CHECK_THAT(last_heard(setup, "c3-d4;draw;" + line), lapse);
  for (const std::string line : {"menu", "fevga", "quit"}) {
    World world;
    CHECK_THAT(talk(world, setup, "c3-d4;draw;" + line, person), lapse);
  }
  for (const std::string line : {"accept", "decline", "f6-g5", "undo;redo", "board"})
    CHECK_THAT(last_heard(setup, "c3-d4;draw;" + line), !lapse);
}

TEST_CASE("On the study board, the pieces are told after any step but one forward") {
  const std::string game = "c3-d4;f6-e5;d4xf6;g7xe5;history 0;";
  CHECK_THAT(last_heard(hotseat("greek"), game + "next"), !holding("a1"));
  for (const std::string line : {"next 4", "end", "end;previous", "next;start"})
    CHECK_THAT(last_heard(hotseat("greek"), game + line), holding("a1"));
}

TEST_CASE("The moves of one piece are refused after a result, as all the moves are") {
  CHECK_THAT(last_heard(hotseat("greek"), "resign;moves c3"), holding("This game is over."));
}

}  // namespace tavli::test
