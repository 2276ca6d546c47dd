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

TEST_CASE("The second half of a double click does nothing on the screen that the first opened") {
  Visitor visitor;
  visitor.click("► Dama");
  const std::string set_up = visitor.screen();
  const bool is_quick = GENERATE(true, false);
  visitor.click_again_after(std::chrono::milliseconds(is_quick ? 150 : 350));
  CHECK((visitor.screen() == set_up) == is_quick);
}

TEST_CASE("Even a slow double click does not answer the dialog that it opened") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\nm");
  visitor.click("Main menu");
  visitor.click("Saved games");
  visitor.click("Player 1 0-0");
  visitor.click("Delete");
  const bool is_double = GENERATE(true, false);
  visitor.click_again_after(std::chrono::milliseconds(is_double ? GENERATE(450, 750) : 900));
  CHECK(visitor.world().saves().size() == (is_double ? 1 : 0));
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

  const control::Settings kept = visitor.world().saved_settings();
  CHECK(kept.games.at("dama").variant == &variant_named("greek-forward", 10));
  CHECK(kept.games.at("dama").length == 5);
  CHECK(kept.players[Seat::first].name == "Ελένη q");
}

TEST_CASE("A set-up that is left with Esc waits at the main menu, and its names suit either game") {
  Visitor visitor;
  visitor.type("\n");
  visitor.click("8x8");
  visitor.click("Player 1");
  visitor.type("Anna\n");
  visitor.press(Key::escape);
  visitor.press(Key::down);
  visitor.type("\n");
  CHECK_SEES(visitor, "Anna");
  visitor.press(Key::escape);
  CHECK(visitor.session().settings.players[Seat::first].name.empty());
  visitor.press(Key::up);
  visitor.type("\n\n");
  for (const char* words : {"Dama 10x10", "Anna"}) CHECK_SEES(visitor, words);
}

TEST_CASE("House rules, clocks and odds sit behind one row") {
  Visitor visitor;
  visitor.type("\n");
  CHECK_FALSE(visitor.sees("Clock"));
  visitor.click("More");
  visitor.click("House rules");
  visitor.press(Key::down);
  visitor.press(Key::right);
  visitor.press(Key::escape);
  visitor.press(Key::down);
  visitor.type("2+1\n");
  visitor.press(Key::escape);
  CHECK_SEES(visitor, "Clock: 2+1");
  visitor.click("Start");
  visitor.type("c3d4\n");
  CHECK(visitor.saved_match().setup().variant == &variant_named("greek,king=anywhere"));
  CHECK(visitor.saved_match().time_left(Seat::first) == std::chrono::seconds(121));
}

TEST_CASE("A clock is typed over, and two times are both taken on either row") {
  Visitor visitor;
  visitor.type("\n");
  visitor.click("More");
  visitor.press(Key::down, GENERATE(1, 2));
  visitor.type("\n7+1,4+2\n");
  for (const char* time : {"◄ 7+1 ►", "◄ 4+2 ►"}) CHECK_SEES(visitor, time);
}

TEST_CASE("In a small window a long text shows its end, and its refusal the cause") {
  Visitor visitor;
  choose_study(visitor, "Open a file");
  visitor.resize({40, 12});
  visitor.type(std::string(300, 'a') + "/last.pdn");
  CHECK_SEES(visitor, "last.pdn_");
  visitor.type("\n");
  CHECK_SEES(visitor, "directory");
}

TEST_CASE("On a page of rules a long name stops short of the page's number") {
  Visitor visitor(hotseat("traditional,double=off"));
  visitor.type("?");
  visitor.press(Key::right);
  CHECK_SEES(visitor, "… 2/8");
}

TEST_CASE("Space, Home and End turn the pages of help") {
  Visitor visitor(hotseat("head"));
  visitor.type("? ");
  CHECK_SEES(visitor, "2/8");
  visitor.press(Key::end);
  CHECK_SEES(visitor, "8/8");
  visitor.press(Key::home);
  CHECK_SEES(visitor, "1/8");
}

TEST_CASE("No choice in set-up is cut short at 80x24, in either language") {
  Visitor visitor;
  const bool is_greek = GENERATE(false, true);
  visitor.type(is_greek ? "l" : "");
  visitor.press(Key::down, GENERATE(0, 1));
  visitor.type("\n");
  // Set-up, then More, then the house rules.
  const int depth = GENERATE(0, 1, 2);
  visitor.press(Key::up, std::min(depth, 1));
  visitor.press(Key::enter, depth);
  for (int row = 0; row < 7; ++row) {
    for (int choice = 0; choice < 6; ++choice) {
      visitor.press(Key::right);
      const std::string screen = visitor.screen();
      INFO(screen);
      REQUIRE(screen.find("◄ ") != std::string::npos);
      REQUIRE(screen.find("…") == std::string::npos);
    }
    visitor.press(Key::down);
  }
}

TEST_CASE("A line of the settings that is not understood is named until the first key") {
  World world;
  world.disk.put("/settings", "flip = on\ncolour = red\n");
  control::Session session(world.session.services);
  tui::Context context{session};
  tui::Shell shell(context);
  const auto names_it = [&shell] {
    return shell.draw({80, 24}).text().find("2 \"colour = red\"") != std::string::npos;
  };
  shell.handle(tui::Tick{});
  CHECK(names_it());
  shell.handle(Key::down);
  CHECK_FALSE(names_it());
}

TEST_CASE("l switches the language at once, and it is remembered") {
  Visitor visitor(hotseat("greek"));
  visitor.type("a1b2\nl");
  CHECK_SEES(visitor, "Παίζουν τα Λευκά");
  CHECK_FALSE(visitor.sees("piece"));
  CHECK(visitor.world().saved_settings().language == Language::greek);
}

TEST_CASE("The keys that a menu names work while it is open") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\nmu");
  CHECK_SEES(visitor, "Taken back: c3-d4");
  visitor.type("rf6g5\n,m!");
  CHECK_SEES(visitor, "c3-d4 !");
  visitor.type("m");
  visitor.press(Key::home);
  CHECK_SEES(visitor, "Move 0 of 1");
  visitor.type("=m/W:WKa1:Bh8\ny");
  CHECK_SEES(visitor, "Copied: W:WKa1:Bh8");
}

TEST_CASE("Esc declines a draw") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\nm");
  visitor.click("Offer a draw");
  visitor.press(Key::escape);
  CHECK_SEES(visitor, "declined");
  visitor.type("m");
  CHECK_FALSE(visitor.sees("Accept the draw"));
}

TEST_CASE("In 80 columns a page about Fevga has its board beside it") {
  Visitor visitor;
  visitor.click_last("Fevga");
  CHECK_SEES(visitor, "Start");
  CHECK_SEES(visitor, "13 14 15 16 17 18");
}

TEST_CASE("An accepted draw is no longer on offer") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\nm");
  visitor.click("Offer a draw");
  visitor.click("Accept the draw");
  CHECK_SEES(visitor, "agreed to a draw");
  CHECK_FALSE(visitor.sees("offers a draw"));
}

TEST_CASE("Help lists the keys for dice only in a game that has them") {
  const bool has_dice = GENERATE(false, true);
  Visitor visitor(has_dice ? with_real_dice("head") : hotseat("greek"));
  visitor.type(has_dice ? "65/24/13\n?" : "c3d4\n?");
  CHECK(visitor.sees("Finish the race") == has_dice);
  visitor.type("?,?");
  CHECK_SEES(visitor, "Copy the position");
  CHECK(visitor.sees("Choose the roll") == has_dice);
  CHECK(visitor.sees("rollout") == has_dice);
}

TEST_CASE("Settings steps over a protocol that the terminal does not take") {
  using control::Graphics;
  Visitor visitor;
  visitor.context().protocols = {Graphics::kitty};
  visitor.click("Settings");
  for (const Graphics next : {Graphics::kitty, Graphics::off, Graphics::automatic}) {
    visitor.click("Pictures");
    CHECK(visitor.world().saved_settings().graphics == next);
  }
}

TEST_CASE("Settings that cannot be written still take effect") {
  Visitor visitor(hotseat("greek"));
  visitor.world().disk.fail_writes(std::errc::read_only_file_system);
  visitor.type("v");
  CHECK_SEES(visitor, "h   g   f");
  CHECK_SEES(visitor, "Settings are not being kept");
}

TEST_CASE("A name can be typed straight on its row, where no letter is a command") {
  Visitor visitor;
  visitor.type("\n");
  visitor.press(Key::down, 4);
  visitor.type("Lila q\n");
  CHECK_SEES(visitor, "Lila q");
  CHECK(visitor.session().language == Language::english);
  CHECK_FALSE(visitor.context().screens.has_quit());
}

TEST_CASE("On the smallest board a square's number is not repeated beside the frame's") {
  Visitor visitor;
  visitor.type("\n");
  visitor.press(Key::down, 2);
  visitor.press(Key::right);
  CHECK_SEES(visitor, "21      22  23  24    25");
  CHECK_SEES(visitor, "26    27  28  29      30");
}

}  // namespace tavli::test
