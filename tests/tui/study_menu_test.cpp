#include "plain/speaker.hpp"
#include "store/study_file.hpp"
#include "support/holding.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {

using tui::Key;

TEST_CASE("The Study menu shows a study's position, and deletes it after a yes") {
  Visitor visitor;
  const auto studies = [&visitor] {
    return store::saved_studies(visitor.session().services.saves)->size();
  };
  choose_study(visitor, "Set up a Fevga position");
  visitor.send(tui::Pasted{"W:W6x2:B5"});
  visitor.press(Key::escape);
  CHECK_FALSE(visitor.sees("Del delete"));
  visitor.press(Key::end);
  CHECK(visitor.context().screens.all().back()->subject()->info().game == "fevga");

  visitor.press(Key::erase);
  CHECK_SEES(visitor, "Fevga: a position");
  CHECK_SEES(visitor, "Delete this study for good?");
  visitor.press(Key::enter);
  CHECK(studies() == 1);

  visitor.click("Del delete");
  visitor.click_last("Delete");
  CHECK(studies() == 0);
  CHECK_FALSE(visitor.sees("Fevga: a position"));
}

TEST_CASE("The Study menu acts on the study that it shows, and Esc returns to it") {
  Visitor visitor;
  const auto say = [&visitor](const char* lines) {
    return talk(visitor.world(), control::MainMenu{}, lines);
  };
  say("study dama;a3b4");
  say("study dama;c3d4");
  visitor.click("Study");
  visitor.press(Key::end);
  say("study dama;g3h4");
  visitor.press(Key::erase);
  visitor.click_last("Delete");
  CHECK_THAT(say("study"), holding("c3-d4") && holding("g3-h4") && !holding("a3-b4"));

  visitor.click("Dama: g3-h4");
  CHECK_FALSE(visitor.sees("Open a file of games"));
  visitor.press(Key::escape);
  CHECK_SEES(visitor, "Open a file of games");
}

TEST_CASE("The selection follows a study that a change has made the newest") {
  Visitor visitor;
  talk(visitor.world(), control::MainMenu{}, "study dama;a3b4");
  talk(visitor.world(), control::MainMenu{}, "study dama;c3d4");
  visitor.click("Study");
  visitor.click("Dama: a3-b4");
  visitor.type("b6a5\n");
  visitor.press(Key::escape);
  CHECK_SEES(visitor, "► Dama: a3-b4 b6-a5");
}

TEST_CASE("A study opens at its last position, and any other game at its first") {
  Visitor visitor;
  talk(visitor.world(), control::MainMenu{}, "study dama;c3d4;f6g5");
  visitor.click("Study");
  visitor.click("Dama: c3-d4");
  CHECK_SEES(visitor, "Black played f6-g5.");

  visitor.world().disk.put("./problem.pdn", "[GameType \"21\"]\n1. 11-15 23-19 *");
  visitor.press(Key::escape);
  visitor.click("problem.pdn");
  CHECK_SEES(visitor, "Move 0 of");
}

TEST_CASE("In a small window a long note never covers the chosen row") {
  Visitor visitor;
  for (int study = 0; study < 12; ++study)
    talk(visitor.world(), control::MainMenu{}, "study dama;c3d4");
  visitor.click("Study");
  visitor.resize({40, GENERATE(16, 18)});
  for (int row = 0; row < 19; ++row) {
    CHECK_THAT(visitor.screen(), holding("► Dama") || holding("► Fevga") || holding("► A new") ||
                                     holding("► Set up") || holding("► Open"));
    visitor.press(Key::down);
  }
}

TEST_CASE("The Study menu chooses the rules of a new board") {
  Visitor visitor;
  choose_study(visitor, "Dama 8x8");
  visitor.press(Key::escape);
  visitor.press(Key::right);
  CHECK_SEES(visitor, "Dama 10x10");
  visitor.click("A new Dama board");
  visitor.type("32-28\n");
  CHECK_SEES(visitor, "1. 32-28");
}

TEST_CASE("The Study menu changes single rules, and stepping past them keeps them") {
  Visitor visitor;
  choose_study(visitor, "Dama 8x8");
  CHECK_SEES(visitor, "House rules");
  visitor.press(Key::right);
  visitor.press(Key::escape);
  const auto [away, back] =
      GENERATE(std::pair(Key::left, Key::right), std::pair(Key::right, Key::left));
  visitor.press(away);
  CHECK_FALSE(visitor.sees("+ house"));
  visitor.press(back);
  visitor.click("A new Dama board");
  // The first house rule is whether men capture backward, as f4xd2 would.
  visitor.type("=");
  visitor.send(tui::Pasted{"W:Wf4:Be3"});
  visitor.type("if4-e5\n");
  CHECK_SEES(visitor, "1. f4-e5");
}

}  // namespace tavli::test
