#include <regex>

#include "plain/speaker.hpp"
#include "support/catch.hpp"
#include "support/holding.hpp"
#include "tui/parts/dialogs.hpp"
#include "tui/visitor.hpp"

// Continue, and the list of saved games.
namespace tavli::test {

using tui::Key;

TEST_CASE("Continue brings back the position and the roll in hand") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("6565\n31m");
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
  visitor.click("Player 1 0-0");

  const auto copy = store::Path("/copy.pdn");
  visitor.click("Export");
  visitor.press(Key::backspace, 20);
  visitor.type(copy.string() + "\n\n");
  CHECK(visitor.world().disk.text_of(copy).find("c3-d4") != std::string::npos);

  visitor.type("\n");
  visitor.click("Delete");
  visitor.press(Key::enter);
  CHECK(visitor.world().saves().size() == 1);
  visitor.type("\n");
  visitor.click("Delete");
  visitor.click_last("Delete");
  CHECK_SEES(visitor, "no saved games");
}

TEST_CASE("The Delete key deletes a save from the list, after naming it") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\nm");
  visitor.click("Main menu");
  visitor.click("Saved games");
  visitor.press(Key::erase);
  CHECK_SEES(visitor, "Player 1 0-0 Player 2");
  visitor.click_last("Delete");
  CHECK(visitor.world().saves().empty());
  visitor.press(Key::escape);
  CHECK_FALSE(visitor.sees("Continue"));
  CHECK_SEES(visitor, "► Saved games");
}

TEST_CASE("The question before deleting is about the match as it is now") {
  Visitor visitor;
  talk(visitor.world(), control::MainMenu{}, "dama;c3d4");
  visitor.click("Saved games");
  talk(visitor.world(), control::MainMenu{}, "resume;f6g5");
  visitor.press(Key::erase);
  CHECK_SEES(visitor, "2 turns");
  talk(visitor.world(), control::MainMenu{}, "resume;g3h4");
  visitor.click_last("Delete");
  CHECK_SEES(visitor, "changed elsewhere");
  CHECK(visitor.world().saves().size() == 1);
}

TEST_CASE("A save that another program has deleted leaves the list once it is missed") {
  Visitor visitor;
  talk(visitor.world(), control::MainMenu{}, "dama;c3d4");
  visitor.click("Saved games");
  talk(visitor.world(), control::MainMenu{}, "delete 1;yes");
  visitor.type("\n\n");
  CHECK_SEES(visitor, "Cannot read");
  visitor.press(Key::enter);
  CHECK_SEES(visitor, "no saved games");
}

TEST_CASE("A match that was changed elsewhere says so, and is listed as a copy") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\n");
  const store::Path file = visitor.world().saves().at(0).file;
  visitor.world().disk.put(file, visitor.world().disk.text_of(file) + "\n");
  visitor.type("f6g5\n");
  CHECK_SEES(visitor, "This match was changed elsewhere.");
  visitor.type("m");
  visitor.click("Main menu");
  visitor.click("Saved games");
  CHECK_SEES(visitor, "2 turns · a copy");
}

TEST_CASE("No line of a long note stays under a dialog") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\nm");
  visitor.click("Main menu");
  visitor.click("Saved games");
  visitor.resize({40, 24});
  const auto last_rows = [&visitor] {
    const std::string screen = visitor.screen();
    return screen.substr(screen.rfind("┘"));
  };
  CHECK_SEES(visitor, "Dama 8x8");
  visitor.press(Key::erase);
  CHECK_THAT(last_rows(), !holding("Dama 8x8"));
}

TEST_CASE("A crowded last row keeps the way back, and a pair of keys whole") {
  Visitor visitor;
  for (int game = 0; game < 30; ++game) talk(visitor.world(), control::MainMenu{}, "dama;c3d4");
  visitor.click("Saved games");
  CHECK_SEES(visitor, "Del delete  PgUp  PgDn  Esc back");
  visitor.type("l");
  CHECK_SEES(visitor, "Del διαγραφή  Esc πίσω");
  visitor.resize({40, 16});
  CHECK_SEES(visitor, "Esc πίσω");
}

TEST_CASE("A damaged save is listed as such, and left untouched") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\nm");
  const auto file = visitor.world().saves().at(0).file;
  const std::string damaged = visitor.world().disk.text_of(file).substr(0, 40);
  visitor.world().disk.put(file, damaged);
  visitor.click("Main menu");
  CHECK_FALSE(visitor.sees("Continue"));
  visitor.click("Saved games");
  CHECK_SEES(visitor, "Damaged");
  CHECK(visitor.world().disk.text_of(file) == damaged);
}

TEST_CASE("A save's names and date are in view in any window") {
  MatchSetup setup = hotseat("greek");
  setup.players = {{Player{"Konstantinos"}, Player{"Eleni Papadaki"}}};
  Visitor visitor(setup);
  visitor.type("c3d4\n");
  tui::go_to(visitor.context(), control::MainMenu{});
  visitor.click("Saved games");
  for (const tui::Size size : {tui::Size{60, 20}, {80, 24}, {124, 40}, {200, 50}}) {
    visitor.resize(size);
    CHECK_SEES(visitor, "Konstantinos 0-0 Eleni Papadaki");
    CHECK(std::regex_search(visitor.screen(), std::regex(R"(\d{4}-\d\d-\d\d \d\d:\d\d)")));
  }
}

TEST_CASE("The question before deleting follows a change of language") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\n,a3b4\n");
  tui::go_to(visitor.context(), control::MainMenu{});
  const bool is_study = GENERATE(false, true);
  visitor.click(is_study ? "Study" : "Saved games");
  visitor.press(Key::end);
  visitor.press(Key::erase);
  CHECK_SEES(visitor, is_study ? "for good?" : "for good, from the records");
  visitor.type("l");
  CHECK_SEES(visitor, "Οριστική");
  CHECK_FALSE(visitor.sees("1 turn"));
}

TEST_CASE("A save from a later release is not called damaged") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\nm");
  visitor.world().disk.put(visitor.world().saves().at(0).file, "[TavliFormat \"99\"]\n");
  visitor.click("Main menu");
  visitor.click("Saved games");
  CHECK_SEES(visitor, "Needs a newer Tavli");
}

}  // namespace tavli::test
