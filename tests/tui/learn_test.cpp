#include "tui/learn/learn.hpp"

#include "control/practice.hpp"
#include "forms/courses.hpp"
#include "support/catch.hpp"
#include "text/game_words.hpp"
#include "tui/parts/dialogs.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {
namespace {

using tui::Key;

/// The letters of a text, since a panel breaks its lines anywhere.
bool panel_shows(Visitor& visitor, const std::string& words) {
  const std::string screen = visitor.screen();
  std::size_t at = 0;
  for (const std::string_view word : words_of(words)) {
    at = screen.find(word, at);
    if (at == std::string::npos) return false;
  }
  return true;
}

}  // namespace

TEST_CASE("Every lesson can be read whole and played on a screen of 80x24, in both languages") {
  for (const Language language : {Language::english, Language::greek}) {
    Visitor visitor;
    visitor.session().language = language;
    for (const Variant* game : visitor.session().games()) {
      const std::vector<text::Lesson>& lessons = text::words_for(*game).lessons();
      for (std::size_t index = 0; index < lessons.size(); ++index) {
        const text::Lesson& lesson = lessons[index];
        tui::go_to(visitor.context(), forms::lessons_from(visitor.session(), *game, index));
        for (std::size_t turn = 0; turn < lesson.solution.size(); turn += 2) {
          INFO(visitor.screen());
          CHECK(panel_shows(visitor, (turn == 0 ? lesson.task : lesson.follow_up)(language)));
          CHECK(visitor.sees(language == Language::greek ? "i υπόδειξη" : "i hint"));
          CHECK(visitor.sees(game->info().size ? "a   b   c" : "12  11  10"));
          visitor.send(
              tui::Pasted{std::string(lesson.solution[turn].substr(game->info().size ? 0 : 3))});
          visitor.press(Key::enter);
          if (visitor.sees(language == Language::greek ? "κλικ στα ζάρια" : "click the dice"))
            visitor.press(Key::enter);
        }
        INFO(visitor.screen());
        CHECK(panel_shows(visitor, lesson.closing(language)));
      }
    }
  }
}

TEST_CASE("A lesson shows its way out at 80x24, in Greek too") {
  Visitor visitor;
  visitor.click("Learn");
  visitor.click("Dama lessons");
  visitor.type("\n");
  CHECK_SEES(visitor, "Esc back");
  visitor.type("l");
  CHECK_SEES(visitor, "Esc πίσω");
}

TEST_CASE("A puzzle's level stays with its number in the narrowest panel") {
  Visitor visitor;
  visitor.click("Learn");
  visitor.click("Fevga puzzles");
  CHECK_SEES(visitor, "level 1");
}

TEST_CASE("In a small window a lesson's words leave the points' numbers in view") {
  Visitor visitor;
  visitor.click("Learn");
  visitor.click("Fevga lessons");
  visitor.type("\n........");
  visitor.resize(GENERATE(tui::Size{70, 24}, tui::Size{60, 20}, tui::Size{60, 16}));
  CHECK_SEES(visitor, "Bear off two");
  CHECK_SEES(visitor, "6  5  4  3  2  1");
}

TEST_CASE("After a Fevga lesson the dice go on to the next, but not at a double click") {
  Visitor visitor;
  visitor.click("Learn");
  visitor.click("Fevga lessons");
  visitor.type("\n  ");
  visitor.send(tui::DieTouched{1});
  visitor.send(tui::DieTouched{1});
  CHECK_SEES(visitor, "Right.");
  visitor.let_pass(std::chrono::seconds(2));
  visitor.send(tui::DieTouched{1});
  CHECK_SEES(visitor, "rule 2 of");
}

TEST_CASE("In a lesson t takes back a die that has been played") {
  Visitor visitor;
  visitor.click("Learn");
  visitor.click("Fevga lessons");
  visitor.click("Two dice");
  visitor.type("3");
  REQUIRE_FALSE(visitor.sees("3/2 play die"));
  visitor.type("t");
  CHECK_SEES(visitor, "3/2 play die");
}

TEST_CASE("In a lesson m opens a menu, as it does on every board") {
  Visitor visitor;
  visitor.click("Learn");
  visitor.click("Dama lessons");
  visitor.click("9. Two for one");
  visitor.type("m");
  visitor.click("Hint: the piece");
  CHECK(panel_shows(visitor, "Hint: move from"));
  visitor.type("mi");
  CHECK_FALSE(visitor.sees("Stop for now"));
  CHECK_FALSE(panel_shows(visitor, "Hint: move from"));
  visitor.type("m");
  visitor.click("Stop for now");
  CHECK_SEES(visitor, "9. Two for one");
}

TEST_CASE("From the menu a lesson shows a wrong move's refutation, gives help, and is then done",
          "[threads]") {
  Visitor visitor;
  visitor.click("Learn");
  visitor.click("Dama lessons");
  visitor.click("9. Two for one");
  visitor.type("e3d4\n");
  CHECK(panel_shows(visitor, "Not e3-d4. Black answers e5xc3."));
  visitor.type("\ni");
  CHECK_SEES(visitor, "Hint: move from e3.");
  visitor.type("i");
  CHECK_SEES(visitor, "Hint: e3-f4.");
  visitor.type("\n\n\n");
  CHECK_SEES(visitor, "Right.");
  visitor.type("\n");
  CHECK_SEES(visitor, "The breakthrough");
  visitor.press(Key::escape, 2);
  CHECK_SEES(visitor, "1 of 12");
}

TEST_CASE("The very first game offers the lessons, and is there again after them") {
  Visitor visitor;
  visitor.world().keep_progress();
  tui::go_to(visitor.context(), visitor.session().new_match(hotseat("greek")));
  CHECK(panel_shows(visitor, "New to Dama? Press k"));
  visitor.type("k........");
  CHECK_SEES(visitor, "Those are the rules of Dama.");
  visitor.click("Back");
  visitor.type("c3d4\n");
  CHECK(visitor.saved_match().game().turns().size() == 1);
  CHECK_FALSE(visitor.sees("New to"));
}

TEST_CASE("No part of a tip is left beside a dialog") {
  Visitor visitor;
  visitor.world().keep_progress();
  tui::go_to(visitor.context(), visitor.session().new_match(hotseat("head")));
  REQUIRE(panel_shows(visitor, "New to Fevga? Press k"));
  visitor.resize({80, 40});
  visitor.click("menu");
  visitor.click("Resign");
  CHECK_FALSE(visitor.sees("New to"));
  CHECK_FALSE(visitor.sees("lessons"));
}

TEST_CASE("In a lesson, a key of the game says that it does nothing") {
  Visitor visitor;
  tui::go_to(visitor.context(), forms::lessons_from(visitor.session(), variant_named("greek"), 0));
  visitor.type("s");
  CHECK_SEES(visitor, "That cannot be done now.");
}

TEST_CASE("On the screen the tutor offers another try, the reason, or the move anyway",
          "[threads]") {
  MatchSetup setup = hotseat("greek", "W:We1,g1,f2,e3:Be5,g5,a7,h6");
  setup.players[Seat::first].tutor = Tutor::on;
  Visitor visitor(setup);
  visitor.type("e3d4\n");
  CHECK_SEES(visitor, "e3-d4 would be a blunder.");
  visitor.click("Try again");
  CHECK_SEES(visitor, "White to play");
  visitor.type("e3d4\n");
  visitor.click("See why");
  CHECK(panel_shows(visitor, "Black answers e5xc3."));
  visitor.click("Play it anyway");
  CHECK(visitor.saved_position() == "B:Wd4,f2,e1,g1:Ba7,h6,e5,g5");
}

TEST_CASE("A review with no marks has no legend, and offers no way between mistakes") {
  Visitor visitor(hotseat("greek", "W:We1,g1,f2,e3:Be5,g5,a7,h6"));
  visitor.type("e3f4\ns");
  CHECK_FALSE(visitor.sees("?! inaccuracy"));
  visitor.type("\n");
  CHECK_SEES(visitor, "t try again");
  CHECK_FALSE(visitor.sees("↓ mistakes"));
  visitor.press(tui::Key::down);
  CHECK_SEES(visitor, "The review marked no move.");
}

TEST_CASE("A review's summary leads to a quiz, and its mistakes to the Learn menu") {
  Visitor visitor(hotseat("greek", "W:We1,g1,f2,e3:Be5,g5,a7,h6"));
  visitor.type("e3d4\ns");
  visitor.click("Quiz me: White");
  CHECK(panel_shows(visitor, "In the game you played e3-d4."));
  CHECK_FALSE(visitor.sees("e3-f4"));
  visitor.type("e3f4\n");
  CHECK_SEES(visitor, "Solved!");
  CHECK_SEES(visitor, "Mistake 1 of 1");
  tui::go_to(visitor.context(), control::MainMenu{});
  visitor.click("Learn");
  CHECK_SEES(visitor, "1 due");
}

TEST_CASE("Behind the summary, the answer to the quiz's first turn is not shown") {
  Visitor visitor(hotseat("greek", "W:We1,g1,f2,e3:Be5,g5,a7,h6"));
  visitor.resize({200, 50});
  visitor.type("e3d4\ns");
  CHECK_FALSE(visitor.sees("e3-f4"));
  visitor.click("Go through the game");
  CHECK_SEES(visitor, "Better line: e3-f4");
  visitor.type("tip");
  CHECK_SEES(visitor, "White first plays e3-f4. Black to play.");
}

TEST_CASE("Players of one name are quizzed by their colours") {
  MatchSetup setup = hotseat("greek", "W:We1,g1,f2,e3:Be5,g5,a7,h6");
  setup.players = {{Player{"Tavli"}, Player{"Tavli"}}};
  Visitor visitor(setup);
  visitor.type("e3d4\ns");
  CHECK_SEES(visitor, "Quiz me: White");
}

TEST_CASE("A summary that is too tall for the window has pages") {
  Visitor visitor(hotseat("greek", "W:We1,g1,f2,e3:Be5,g5,a7,h6"));
  visitor.type("e3d4\ns");
  visitor.resize({80, 12});
  CHECK_FALSE(visitor.sees("Black · "));
  visitor.click("more: PgDn");
  CHECK_SEES(visitor, "Black · ");
  CHECK_FALSE(visitor.sees("White · "));
  visitor.press(Key::page_up);
  CHECK_SEES(visitor, "White · ");
  visitor.resize({40, 9});
  CHECK_SEES(visitor, "…");
  visitor.press(Key::page_down);
  CHECK_SEES(visitor, "1 blunder");
}

TEST_CASE("A study's menu leads to the quiz too") {
  Visitor visitor(hotseat("greek", "W:We1,g1,f2,e3:Be5,g5,a7,h6"));
  visitor.type("e3d4\ns");
  visitor.press(tui::Key::escape);
  visitor.type("m");
  visitor.click("Quiz me on my mistakes");
  CHECK(panel_shows(visitor, "In the game you played e3-d4."));
}

TEST_CASE("Records show each person's progress, with the cost per choice as a graph") {
  Visitor visitor;
  visitor.session().progress.change([](store::Progress& progress) {
    progress.edit("Eleni").reviews = {{"dama", 1, 10, 8000}, {"dama", 2, 20, 4000}};
    progress.edit("Eleni").gentle["fevga"].rung = 8;
    progress.edit("Nikos").lessons = {"fevga-dice"};
  });
  visitor.session().progress.choose("Eleni");
  visitor.click("Records");
  visitor.click("Progress");
  for (const char* words : {"Progress: Eleni", "8.0% ██", "2.0%", "gentle"})
    CHECK_SEES(visitor, words);
  visitor.press(Key::right);
  CHECK_SEES(visitor, "1 of 15");
  visitor.turn(tui::Wheel::up, 2);
  CHECK_SEES(visitor, "Progress: Eleni");
}

}  // namespace tavli::test
