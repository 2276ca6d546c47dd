#include <algorithm>

#include "plain/speaker.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "text/actions.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {
namespace {

struct Script {
  const char* name;
  MatchSetup setup;
  std::string lines;  ///< As they are typed by lines, with a semicolon after each.
  /// What both must come to.
  std::size_t games = 1;
  std::string position;
};

/// Does on the screen what a line says: through the menu for an action, and by typing for the rest.
void perform(Visitor& visitor, const std::string& line) {
  const auto action = plain::action_of(plain::Line(line), control::play_actions);
  if (!action) {
    visitor.type(line.size() == 2 ? line : "/" + line + "\n");
  } else {
    const std::string label = text::words_for(*action).description(Language::english);
    // The offer of a draw has already put its question.
    if (action != control::Action::accept_draw) visitor.type("m");
    visitor.click_last(label);
    if (action == control::Action::resign) visitor.click_last(label);
  }
  for (int turn = 0; turn < 40; ++turn) visitor.let_pass(std::chrono::seconds(2));
}

MatchSetup against_computer(MatchSetup setup) {
  setup.players[Seat::second].computer = Level::club;
  return setup;
}

std::vector<Script> scripts() {
  return {
      {"a capture, undone and played again", hotseat("greek", "W:Wc3,a1:Be5,h8"),
       "c3-d4;e5xc3;undo;undo;redo;redo;a1-b2", 1, "B:Wb2:Bh8,c3"},
      {"a refused move", hotseat("greek", "W:Wc3,a1:Bd4,h8"), "a1-b2;c3xe5", 1, "B:We5,a1:Bh8"},
      {"a draw, a resignation and the next games", hotseat("greek", "W:Wc3:Bh8"),
       "draw;accept;next;c3-d4;resign;undo;resign", 2, ""},
      {"real dice with a roll-off", with_real_dice("narde"), "33;25;65;24/13;21;24/21;undo;24/21",
       1, "B:W24x14,21:B24x14,13"},
      {"a blocked roll", with_real_dice("head", "W:W13x15:B24x10,23,22,21,20,19"), "43;21;24/21", 1,
       "W:W13x15:B24x9,23,22,21x2,20,19"},
      {"a race against the computer", against_computer(hotseat("head", "W:W1x2,2x2:B6x15")), "race",
       1, ""},
  };
}

}  // namespace

TEST_CASE("The same script comes to the same save on the screen and by lines") {
  for (const Script& script : scripts()) {
    INFO(script.name);
    World by_lines;
    by_lines.seat_computer<FirstMover>();
    talk(by_lines, script.setup, script.lines, plain::Listener::person);

    Visitor visitor(script.setup);
    visitor.world().seat_computer<FirstMover>();
    for (const std::string& line : split(script.lines, ';')) perform(visitor, line);

    const World& on_screen = visitor.world();
    CHECK(on_screen.disk.text_of(on_screen.saves().at(0).file) ==
          by_lines.disk.text_of(by_lines.saves().at(0).file));
    const Match match = on_screen.saved_match();
    CHECK(match.rounds().size() == script.games);
    if (script.position.empty()) {
      CHECK(match.game().outcome());
    } else {
      CHECK(match.game().state()->position_text() == script.position);
    }
  }
}

}  // namespace tavli::test
