#include <atomic>
#include <thread>

#include "store/study_file.hpp"
#include "support/catch.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {

using tui::Key;

TEST_CASE("The editor says when its file was changed, and leaves that file alone") {
  Visitor visitor;
  choose_study(visitor, "Set up a Dama position");
  visitor.type(">");
  CHECK_FALSE(visitor.sees("saved as a new study"));
  const auto files = store::saved_studies(visitor.session().services.saves);
  REQUIRE((files && files->size() == 1));
  visitor.world().disk.put(files->front().file, "{Mine}");
  visitor.type(">");
  CHECK_SEES(visitor, "saved as a new study");
  CHECK(visitor.world().disk.text_of(files->front().file) == "{Mine}");
  visitor.type(">");
  CHECK_FALSE(visitor.sees("saved as a new study"));
}

TEST_CASE("The editor keeps a mistyped position to be mended, and redoes what was undone") {
  Visitor visitor;
  choose_study(visitor, "Set up a Dama position");
  visitor.type("/W:WKc1:Bd9\n");
  visitor.press(Key::backspace);
  visitor.type("8\nury");
  CHECK_SEES(visitor, "Copied: W:WKc1:Bd8");
  visitor.type("u>r");
  CHECK_SEES(visitor, "nothing to redo");
}

TEST_CASE("What a box suggests can be edited") {
  Visitor visitor;
  choose_study(visitor, "Set up a Dama position");
  visitor.type("/W:WKc1:Bd8\n/");
  CHECK_SEES(visitor, "Tab edit");
  visitor.press(GENERATE(Key::tab, Key::right));
  visitor.type(",f8\ny");
  CHECK_SEES(visitor, "Copied: W:WKc1:Bd8,f8");
}

TEST_CASE("The editor says whether Enter would put a piece or take one off") {
  Visitor visitor;
  choose_study(visitor, "Set up a Dama position");
  CHECK_SEES(visitor, "Enter take off");
  visitor.type("\n");
  CHECK_SEES(visitor, "Enter put");
}

TEST_CASE("The editor's cursor stays on its point when the other side is to move") {
  Visitor visitor;
  choose_study(visitor, "Set up a Fevga position");
  visitor.type("_\n>\ny");
  CHECK_SEES(visitor, "Copied: B:W24x2:B");
}

TEST_CASE("The editor names its arrows, and says what to do when all the checkers are on") {
  Visitor visitor;
  choose_study(visitor, "Set up a Fevga position");
  CHECK_SEES(visitor, "Arrows and Enter");
  visitor.press(Key::left);
  visitor.type("\n");
  CHECK_SEES(visitor, "White would have more than 15 checkers. Take some off first.");
}

TEST_CASE("A position is set up by keys and mouse, copied, and played") {
  Visitor visitor;
  choose_study(visitor, "Set up a Dama position");
  visitor.type("_");
  CHECK_SEES(visitor, "The board is empty.");
  // The cursor begins on g1.
  visitor.press(Key::up);
  visitor.type("\n");
  CHECK_SEES(visitor, "The game would be over.");
  visitor.click("Black king");
  visitor.click(place(2));
  visitor.type(">y");
  CHECK_SEES(visitor, "Copied: B:Wh2:BKd8");
  CHECK(visitor.context().to_copy == "B:Wh2:BKd8");
  visitor.type("p\nd8a5\n");
  CHECK(visitor.saved_match().game().state_at(1)->position_text() == "W:Wh2:BKa5");
}

TEST_CASE(
    "A drag in the editor carries a piece, whichever is chosen, and nothing is lost on leaving") {
  Visitor visitor;
  choose_study(visitor, "Set up a Dama position");
  visitor.send(tui::Pasted{"W:Wc3:BKf6"});
  // c3 to d4, and f6 to e5.
  visitor.drag(place(22), place(18));
  visitor.drag(place(11), place(15));
  // A drop that reaches no square changes nothing.
  visitor.send(tui::Touched{place(18)});
  visitor.send(tui::PutBack{});
  visitor.type("y");
  CHECK_SEES(visitor, "Copied: W:Wd4:BKe5");
  visitor.type("uy");
  CHECK_SEES(visitor, "Copied: W:Wd4:BKf6");
  visitor.press(Key::escape);
  visitor.click("Dama: a position");
  visitor.type("y");
  CHECK_SEES(visitor, "Copied: W:Wd4:BKf6");
}

TEST_CASE("While a piece is dragged in the editor, the press that began it has put nothing down") {
  Visitor visitor;
  choose_study(visitor, "Set up a Fevga position");
  // White's head and then Black's, where a click would be refused.
  const Place head = place(GENERATE(24, 12));
  visitor.send(tui::Touched{head});
  visitor.send(tui::Carried{head, {30, 10}});
  CHECK_SEES(visitor, "a drag moves it");
  // The fifteenth is in the hand.
  CHECK_SEES(visitor, "▗14▖");
}

TEST_CASE("A drag that ends off the editor's board leaves nothing to undo or redo") {
  Visitor visitor;
  choose_study(visitor, "Set up a Dama position");
  visitor.send(tui::Mouse{visitor.find(place(22)), tui::Button::pressed});
  visitor.send(tui::Mouse{{79, 0}, tui::Button::held});
  visitor.send(tui::Mouse{{79, 0}, tui::Button::released});
  visitor.type("r");
  CHECK_SEES(visitor, "nothing to redo");
  visitor.type("u");
  CHECK_SEES(visitor, "nothing to undo");
}

TEST_CASE("A drag that moves nothing keeps what the editor could redo") {
  Visitor visitor;
  choose_study(visitor, "Set up a Dama position");
  visitor.send(tui::Pasted{"W:Wc3:Bh8"});
  visitor.send(tui::Pasted{"W:Wc3,e3:Bh8"});
  visitor.type("u");
  visitor.send(tui::Touched{place(22)});
  visitor.send(tui::PutBack{});
  visitor.type("ry");
  CHECK_SEES(visitor, "W:Wc3,e3:Bh8");
}

TEST_CASE("An editor that cannot save says so, and asks before it is left") {
  Visitor visitor;
  choose_study(visitor, "Set up a Dama position");
  visitor.world().disk.fail_writes(std::errc::no_space_on_device);
  visitor.click(place(22));
  CHECK_SEES(visitor, "NOT SAVED");
  visitor.type("q");
  CHECK_FALSE(visitor.context().screens.has_quit());
}

TEST_CASE("A position that has not changed goes back to its study") {
  Visitor visitor;
  choose_study(visitor, "Set up a Dama position");
  visitor.type(">if6e5\n");
  visitor.press(Key::escape);
  visitor.type("i");
  CHECK_SEES(visitor, "Move 0 of 1");
  visitor.press(Key::escape);
  visitor.type(">");
  CHECK(store::saved_studies(visitor.session().services.saves)->size() == 2);
}

TEST_CASE("Fevga's editor keeps the mover's numbers, and each side's stacks") {
  Visitor visitor;
  choose_study(visitor, "Set up a Fevga position");
  visitor.press(Key::erase);
  visitor.click(place(12));
  CHECK_SEES(visitor, "White's 12 is Black's 24");
  visitor.type("_");
  CHECK_SEES(visitor, "12  11  10");
}

TEST_CASE("In Fevga's editor, a checker that is dragged to the tray is taken off") {
  Visitor visitor;
  choose_study(visitor, "Set up a Fevga position");
  visitor.send(tui::Pasted{"W:W6,5,4,3:B6,5,4"});
  visitor.drag(place(6), place(0));
  visitor.type("y");
  CHECK_SEES(visitor, "W:W5,4,3:B6,5,4");
}

TEST_CASE("The editor's remarks leave Fevga's numbers in view at 80x24") {
  for (const Language language : {Language::english, Language::greek}) {
    for (const char* position : {"W:W24x15:B24x15", "W:W24x14:B24x15", "W:W24:B", "W:W:B24"}) {
      Visitor visitor;
      choose_study(visitor, "Set up a Fevga position");
      visitor.session().language = language;
      visitor.send(tui::Pasted{position});
      CHECK_SEES(visitor, "12  11  10");
    }
  }
}

TEST_CASE("An analysis that the editor cut short begins again after it", "[threads]") {
  struct Tireless : FirstMover {
    Analysis analyse(const Situation& situation, const AnalysisLimits& limits,
                     const std::stop_token& stop, const AnalysisProgress& progress) override {
      while (!stop.stop_requested()) std::this_thread::yield();
      return FirstMover::analyse(situation, limits, stop, progress);
    }
  };
  std::atomic<int> made = 0;
  {
    Visitor visitor(hotseat("greek"));
    visitor.think_in_background();
    visitor.session().services.make_opponent = [&made](const Variant&) {
      ++made;
      return std::make_unique<Tireless>();
    };
    visitor.type("c3d4\n,i=");
    visitor.press(Key::escape);
  }
  CHECK(made == 2);
}

TEST_CASE("A study board keeps no computer while it is covered, or its lines are off") {
  static int computers = 0;
  struct Counted : FirstMover {
    Counted() { ++computers; }
    ~Counted() override { --computers; }
  };
  Visitor visitor(hotseat("greek"));
  visitor.world().seat_computer<Counted>();
  visitor.type("c3d4\n,i=i=i");
  CHECK(computers == 1);
  visitor.type("i");
  CHECK(computers == 0);
}

TEST_CASE("The menu leaves boards and editors that lie one over another, all at once") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\n,=i=m");
  visitor.click("Main menu");
  CHECK_SEES(visitor, "Continue");
}

}  // namespace tavli::test
