#include "support/catch.hpp"
#include "tui/visitor.hpp"

// What the screen does with a game that cannot be saved.
namespace tavli::test {

TEST_CASE("When a game cannot be saved, play goes on under a warning") {
  Visitor visitor(hotseat("greek"));
  visitor.world().disk.fail_writes(std::errc::no_space_on_device);
  visitor.type("c3d4\n");
  CHECK_SEES(visitor, "Black to play");
  CHECK_SEES(visitor, "NOT SAVED");
  visitor.type("q\n");
  CHECK_FALSE(visitor.context().screens.has_quit());

  visitor.world().disk.fail_writes({});
  visitor.type("f6g5\n");
  CHECK_FALSE(visitor.sees("NOT SAVED"));
  CHECK(visitor.saved_match().game().turns().size() == 2);
}

TEST_CASE("A disk that is mended gets the game with no key pressed, and the program then sleeps") {
  Visitor visitor(hotseat("greek"));
  visitor.world().disk.fail_writes(std::errc::no_space_on_device);
  visitor.type(GENERATE("c3d4\n", "c3d4\n?"));
  const std::chrono::seconds pause(3);
  visitor.let_pass(pause);
  CHECK(visitor.wake_at() == visitor.world().now + pause);

  visitor.world().disk.fail_writes({});
  visitor.let_pass(pause);
  CHECK(visitor.saved_match().game().turns().size() == 1);
  CHECK_FALSE(visitor.sees("NOT SAVED"));
  CHECK_FALSE(visitor.wake_at());
}

TEST_CASE("A result and the warning that its game is not saved leave each other whole") {
  Visitor visitor(hotseat("greek", "W:Wc3:Bd4"));
  visitor.world().disk.fail_writes(std::errc::no_space_on_device);
  visitor.type("c3e5\n");
  for (const tui::Size size : {tui::Size{40, 16}, {60, 20}, {70, 22}, {80, 24}}) {
    visitor.resize(size);
    CHECK_SEES(visitor, "White wins");
    CHECK_SEES(visitor, "Black has no pieces left.");
    CHECK_SEES(visitor, "Player 1    Player 2");
    CHECK_SEES(visitor, "NOT SAVED");
  }
}

TEST_CASE("A new match asks before it replaces one that could not be saved") {
  MatchSetup setup = hotseat("greek", "W:Wc3:Bd4");
  setup.length = 1;
  Visitor visitor(setup);
  visitor.world().disk.fail_writes(std::errc::no_space_on_device);
  visitor.type("\nn");
  CHECK_SEES(visitor, "Leave anyway");
}

TEST_CASE("A copy takes away the question before leaving, until the next turn") {
  Visitor visitor(on_the_clock("5+0"));
  visitor.world().disk.fail_writes(std::errc::no_space_on_device, "/saves");
  visitor.type("c3d4\nm");
  visitor.click("Save a copy");
  visitor.type("/elsewhere.pdn\n\n");
  visitor.let_pass(std::chrono::seconds(10));
  const bool plays_on = GENERATE(false, true);
  visitor.type(plays_on ? "f6g5\nq" : "q");
  CHECK(visitor.context().screens.has_quit() == !plays_on);
}

TEST_CASE("The question before leaving says which game is not saved, and when it has been") {
  Visitor visitor(hotseat("greek"));
  visitor.world().disk.fail_writes(std::errc::no_space_on_device);
  visitor.type("c3d4\n,q");
  CHECK_SEES(visitor, "The game or position that you came from");
  visitor.world().disk.fail_writes({});
  visitor.let_pass(std::chrono::seconds(3));
  CHECK_SEES(visitor, "The game is saved now.");
}

TEST_CASE("The question before leaving names both a study and the match under it") {
  Visitor visitor(hotseat("greek"));
  visitor.world().disk.fail_writes(std::errc::no_space_on_device);
  visitor.type("c3d4\n,g3h4\nq");
  CHECK_SEES(visitor, "The latest changes");
  CHECK_SEES(visitor, "you came");
}

TEST_CASE("A disk that is mended while the question stands gets the game") {
  Visitor visitor(hotseat("greek"));
  visitor.world().disk.fail_writes(std::errc::no_space_on_device);
  visitor.type("c3d4\nm");
  visitor.click("Main menu");
  visitor.world().disk.fail_writes({});
  visitor.click("Leave anyway");
  CHECK(visitor.world().saved_match().game().turns().size() == 1);
}

TEST_CASE("Quitting saves what a disk that has been mended refused before") {
  Visitor visitor(hotseat("greek"));
  visitor.world().disk.fail_writes(std::errc::no_space_on_device);
  visitor.type("c3d4\n");
  visitor.world().disk.fail_writes({});
  visitor.type("q");
  CHECK(visitor.world().saved_match().game().turns().size() == 1);
}

}  // namespace tavli::test
