#include "core/unicode.hpp"
#include "plain/speaker.hpp"
#include "store/study_file.hpp"
#include "support/holding.hpp"
#include "tui/parts/dialogs.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {

using tui::Key;

namespace {

void open_text(Visitor& visitor, const std::string& text) {
  tui::open_file(visitor.context(), visitor.world().disk.put("/club.pdn", text));
}

void choose_study(Visitor& visitor, std::string_view row) {
  visitor.click("Study");
  visitor.click(row);
}

}  // namespace

TEST_CASE("A new board takes moves, variations and notes, and is found again in the menu") {
  Visitor visitor;
  choose_study(visitor, "A new Dama board");
  visitor.type("c3d4\nf6g5\n");
  visitor.press(Key::left);
  visitor.type("b6a5\n!\"Καλή ιδέα\n");
  CHECK_SEES(visitor, "Variation at move 1");
  CHECK_SEES(visitor, "b6-a5 !");
  CHECK_SEES(visitor, "Καλή ιδέα");
  visitor.press(Key::escape);
  visitor.click("(b6-a5!)");
  visitor.type("+");
  CHECK_SEES(visitor, "(f6-g5)");
  visitor.press(Key::erase);
  CHECK_FALSE(visitor.sees("b6-a5"));
  visitor.type("u");
  visitor.press(Key::escape);
  visitor.click("study");
  CHECK_SEES(visitor, "(f6-g5)");
}

TEST_CASE("A click that moves nothing leaves the arrows stepping through the game") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\nf6g5\n,");
  visitor.click(place(1));
  visitor.press(Key::left);
  CHECK_SEES(visitor, "Before the first move.");
}

TEST_CASE("One key shows the computer's lines, and a click plays one") {
  Visitor visitor;
  open_text(visitor, R"([TavliRules "dama greek 8x8"] [FEN "W:Wc3:Bd4"] *)");
  visitor.type("i");
  CHECK_SEES(visitor, "wins in 1");
  visitor.click("1 c3xe5");
  CHECK_SEES(visitor, "saved as a study");
  visitor.press(Key::right);
  CHECK_SEES(visitor, "White wins");
}

TEST_CASE("Fevga's plays are ranked for any roll, and rolled out") {
  Visitor visitor;
  choose_study(visitor, "A new Fevga board");
  visitor.send(tui::Pasted{"W:W4,2:B1"});
  visitor.type("i");
  CHECK_SEES(visitor, "Type a roll");
  visitor.type("42");
  CHECK_SEES(visitor, "1 4/off 2/off");
  CHECK_SEES(visitor, "0%   0%   0%  100");
  visitor.type("%");
  CHECK_SEES(visitor, "±0.0");
  visitor.type("j21\n");
  CHECK_FALSE(visitor.sees("4/off"));
}

TEST_CASE("A long comment scrolls to its last word, and embedded commands are read or hidden") {
  std::string comment;
  for (int word = 1; word <= 151; ++word) comment += fmt::format("word{} ", word);
  Visitor visitor;
  open_text(visitor, "[GameType \"20\"] 1. 32-28 {[%eval 0.25][%secret x]" + comment + "} 19-23 *");
  visitor.press(Key::right);
  CHECK_SEES(visitor, "Value: 0.25");
  CHECK_FALSE(visitor.sees("secret"));
  CHECK_SEES(visitor, "more: PgDn");
  std::string seen = visitor.screen();
  for (int page = 0; page < 20 && visitor.sees("more: PgDn"); ++page) {
    visitor.press(Key::page_down);
    seen += visitor.screen();
  }
  for (int word = 1; word <= 151; ++word) CHECK_THAT(seen, holding(fmt::format("word{}", word)));
}

TEST_CASE("A box that cannot take all that is pasted says so") {
  Visitor visitor;
  choose_study(visitor, "A new Dama board");
  visitor.type("c3d4\n\"");
  visitor.send(tui::Pasted{std::string(900, 'a')});
  CHECK_FALSE(visitor.sees("characters fit"));
  visitor.send(tui::Pasted{"more"});
  CHECK_SEES(visitor, "Only 900 characters fit");
}

TEST_CASE("A review's chances are shown only on the line that it judged", "[threads]") {
  // White puts its only piece, a king, in front of Black's only man.
  Visitor visitor;
  open_text(visitor, R"([White "Tavli"] [Black "Tavli"] [TavliRules "dama greek 8x8"]
[FEN "W:WKh2:Bf6"] 1. h2-e5?? {Blunder: it costs 77%. Better was h2-g1. [%tavli_review ??]} f6xd4 *)");
  visitor.type("s\n");
  CHECK_SEES(visitor, "Blunder: it costs");
  CHECK_FALSE(visitor.sees("77%"));
  visitor.press(Key::end);
  CHECK_SEES(visitor, "White 0%");
  visitor.press(Key::home);
  visitor.type("h2g3\n+");
  CHECK_SEES(visitor, "now the main line");
  CHECK_FALSE(visitor.sees("White 0%"));
}

TEST_CASE("A mistake that another move has replaced is passed over", "[threads]") {
  Visitor visitor;
  open_text(visitor,
            R"([TavliRules "dama greek 8x8"] [FEN "B:WKh2:Bg7"] 1... g7-f6 2. h2-e5 f6xd4 *)");
  visitor.type("s\n");
  visitor.press(Key::right);
  CHECK_SEES(visitor, "Better was h2-");
  visitor.type("h2g3\n+");
  visitor.press(Key::home);
  visitor.press(Key::down);
  CHECK_SEES(visitor, "no more mistakes");
}

TEST_CASE("The export of a game with an illegal move says where it stops") {
  Visitor visitor;
  open_text(visitor, R"([White "Anna"] [GameType "20"] 1. 32-28 19-23 2. 46-5 *)");
  visitor.click("Anna");
  visitor.click("Show the game up to that move");
  visitor.type("o/new.pdn\n\n");
  CHECK_SEES(visitor, "leaves out the illegal move");
}

TEST_CASE("A clock in a comment reads as the clock at the board did") {
  Visitor visitor;
  open_text(visitor, "[GameType \"20\"] 1. 32-28 {[%clk 0:04:48.575]} 19-23 *");
  visitor.press(Key::right);
  CHECK_SEES(visitor, "Clock: 4:49");
  CHECK_FALSE(visitor.sees("575"));
}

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

TEST_CASE("The editor says whether Enter would put a piece or take one off") {
  Visitor visitor;
  choose_study(visitor, "Set up a Dama position");
  CHECK_SEES(visitor, "Enter take off");
  visitor.type("\n");
  CHECK_SEES(visitor, "Enter put");
}

TEST_CASE("Two people who play on from an earlier turn both stay at the table") {
  MatchSetup setup = hotseat("greek");
  setup.players = {{{{"Anna"}, {"Nikos"}}}};
  Visitor visitor(setup);
  visitor.type("c3d4\nf6g5\n,");
  visitor.type(GENERATE("p", "=\np"));
  CHECK_SEES(visitor, "Anna");
  CHECK_SEES(visitor, "Nikos");
  CHECK_FALSE(visitor.sees("Computer"));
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

TEST_CASE("An editor that cannot save says so, and asks before it is left") {
  Visitor visitor;
  choose_study(visitor, "Set up a Dama position");
  visitor.world().disk.fail_writes(std::errc::no_space_on_device);
  visitor.click(place(22));
  CHECK_SEES(visitor, "NOT SAVED");
  visitor.type("q");
  CHECK_FALSE(visitor.context().screens.has_quit());
}

TEST_CASE("A study board that cannot save says so, and asks before it is left") {
  Visitor visitor;
  choose_study(visitor, "A new Dama board");
  visitor.world().disk.fail_writes(std::errc::no_space_on_device);
  visitor.type("c3d4\n");
  CHECK_SEES(visitor, "NOT SAVED");
  visitor.press(Key::escape);
  CHECK_SEES(visitor, "would be lost");
  visitor.click("Leave anyway");
  CHECK_SEES(visitor, "A new Dama board");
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

TEST_CASE("A Fevga turn can be typed on the study board, though its first digit is no die") {
  Visitor visitor;
  choose_study(visitor, "A new Fevga board");
  visitor.type("6524/13\ny");
  CHECK_SEES(visitor, "Copied: B:W24x14,13:B24x15");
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

TEST_CASE("A rollout keeps all five plays in view at 80x24, each with its interval") {
  Visitor visitor;
  choose_study(visitor, "Set up a Fevga position");
  visitor.send(tui::Pasted{"W:W6,5,4,3:B6,5,4"});
  visitor.type("j21\ni%");
  CHECK(std::ranges::count(to_utf32(visitor.screen()), U'±') == 2 * 5);
  visitor.context().display.charset = tui::Charset::ascii;
  visitor.send(tui::Tick{});
  CHECK_FALSE(visitor.sees("±"));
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

TEST_CASE("A file's list narrows as one types, and leads to the games that reach a position",
          "[threads]") {
  Visitor visitor;
  open_text(visitor, R"([White "Quinn"] [Black "Bo"] 1. 32-28 19-23 2. 28x19 2-0
[Event "Problem 7"] 1. 32-28 18-23 0-2
[White "Cleo"] [Black "Dan"] 1. 32-21 *)");
  CHECK_SEES(visitor, "2. Problem 7");
  CHECK_SEES(visitor, "bad game");
  visitor.type("qui");
  CHECK_FALSE(visitor.sees("Problem"));
  visitor.type("\n#2\n");
  CHECK_SEES(visitor, "Quinn played 28x19");
  visitor.type("#1\n*");
  CHECK_SEES(visitor, "2 games reach this position.");
  visitor.click("Problem 7");
  CHECK_SEES(visitor, "White played 32-28");
  CHECK_SEES(visitor, "18-23");
}

}  // namespace tavli::test
