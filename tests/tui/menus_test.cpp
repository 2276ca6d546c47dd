#include "app/settings.hpp"
#include "support/catch.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {

using tui::Key;

TEST_CASE("Two presses of Enter start Greek Dama from the menu") {
  Visitor visitor;
  visitor.type("\n");
  CHECK_SEES(visitor, "greek");
  visitor.type("\n");
  CHECK_SEES(visitor, "Dama 8x8 · greek");
  CHECK_SEES(visitor, "White to play");
}

TEST_CASE("The set-up takes rules, size, names and length, and is remembered") {
  Visitor visitor;
  visitor.type("\n");
  visitor.click("greek");
  visitor.click("8x8");
  visitor.click("Player 1");
  visitor.type("Ελένη q\n");
  visitor.click("No limit");
  visitor.press(Key::right, 3);
  visitor.click("Start");
  for (const char* words : {"Dama 10x10 · greek-forward", "Ελένη q", "Match to 5"})
    CHECK_SEES(visitor, words);

  const MatchSetup kept = app::load_settings(visitor.folder() / "settings").last_setup;
  CHECK(kept.variant == &variant_named("greek-forward", 10));
  CHECK(kept.players[Seat::first].name == "Ελένη q");
  CHECK(kept.length == 5);
}

TEST_CASE("l switches the language at once, and it is remembered") {
  Visitor visitor(hotseat("greek"));
  visitor.type("a1b2\nl");
  CHECK_SEES(visitor, "Παίζουν τα Λευκά");
  CHECK_FALSE(visitor.sees("piece"));
  CHECK(app::load_settings(visitor.folder() / "settings").language == text::Language::greek);
}

TEST_CASE("Continue brings back the position and the roll in hand") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("65\n65\n31\nm");
  visitor.click("Main menu");
  visitor.click("Continue");
  for (const char* words : {"Black to play", "6-5 24/13", "3/1 play die"})
    CHECK_SEES(visitor, words);
}

TEST_CASE("Saved games can be exported and deleted") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\nm");
  visitor.click("Main menu");
  visitor.click("Saved games");
  visitor.click("Player 1: 0");

  const auto copy = visitor.folder() / "copy.pdn";
  visitor.click("Export");
  visitor.press(Key::backspace, 20);
  visitor.type(copy.string() + "\n\n");
  CHECK(contents_of(copy).find("c3-d4") != std::string::npos);

  visitor.click("Delete");
  visitor.press(Key::enter);
  CHECK(visitor.context().services.saves.list().size() == 1);
  visitor.click("Delete");
  visitor.click_last("Delete");
  CHECK_SEES(visitor, "no saved games");
}

TEST_CASE("A damaged save is listed as such, and left untouched") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\nm");
  const auto file = visitor.context().services.saves.list().at(0).file;
  const std::string damaged = contents_of(file).substr(0, 40);
  write_file(file, damaged);
  visitor.click("Main menu");
  CHECK_FALSE(visitor.sees("Continue"));
  visitor.click("Saved games");
  CHECK_SEES(visitor, "Damaged");
  CHECK(contents_of(file) == damaged);
}

TEST_CASE("When a game cannot be saved, play goes on under a warning") {
  Visitor visitor(hotseat("greek"));
  write_file(visitor.folder() / "saves", "a file, where the folder should be");
  visitor.type("c3d4\n");
  CHECK_SEES(visitor, "Black to play");
  CHECK_SEES(visitor, "NOT SAVED");
  visitor.type("q\n");
  CHECK_FALSE(visitor.context().screens.has_quit());

  std::filesystem::remove(visitor.folder() / "saves");
  visitor.type("f6g5\n");
  CHECK_FALSE(visitor.sees("NOT SAVED"));
  CHECK(visitor.saved_match().game().turns().size() == 2);
}

TEST_CASE("Settings that cannot be written still take effect") {
  Visitor visitor(hotseat("greek"));
  std::filesystem::create_directories(visitor.folder() / "settings" / "in the way");
  visitor.type("v");
  CHECK_SEES(visitor, "h   g   f");
  visitor.type("m");
  visitor.click("Settings");
  CHECK_SEES(visitor, "Settings are not being kept");
}

TEST_CASE("A name can be typed straight on its row, where no letter is a command") {
  Visitor visitor;
  visitor.type("\n");
  visitor.press(Key::down, 4);
  visitor.type("Lila q\n");
  CHECK_SEES(visitor, "Lila q");
  CHECK(visitor.context().language == text::Language::english);
  CHECK_FALSE(visitor.context().screens.has_quit());
}

TEST_CASE("A save from a later release is not called damaged") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\nm");
  write_file(visitor.context().services.saves.list().at(0).file, "[TavliFormat \"2\"]\n");
  visitor.click("Main menu");
  visitor.click("Saved games");
  CHECK_SEES(visitor, "Needs a newer Tavli");
}

TEST_CASE("A new match asks before it replaces one that could not be saved") {
  MatchSetup setup = hotseat("greek", "W:Wc3:Bd4");
  setup.length = 1;
  Visitor visitor(setup);
  write_file(visitor.folder() / "saves", "a file, where the folder should be");
  visitor.type("\n\n");
  CHECK_SEES(visitor, "Leave anyway");
}

}  // namespace tavli::test
