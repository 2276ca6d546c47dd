#include <array>
#include <csignal>

#include "support/catch.hpp"
#include "terminal/made_up_terminal.hpp"
#include "tui/terminal/answers.hpp"
#include "tui/terminal/backlog.hpp"

namespace tavli::test {
namespace {

using namespace std::chrono_literals;
using tui::Graphics;

const Replies plain{{"[c", "\033[?62;22c"}, {"[5n", "\033[0n"}};
const Replies kitty{{"_G", "\033_Gi=31;OK\033\\"}, {"[c", "\033[?62;c"}, {"[5n", "\033[0n"}};
const Replies sixel{{"[c", "\033[?63;4;22c"}, {"[5n", "\033[0n"}};

Replies with(Replies replies, const Replies& more) {
  for (const auto& [question, reply] : more) replies[question] = reply;
  return replies;
}

/// What is chosen after those replies, in a window of 80x24.
std::string chosen(std::initializer_list<std::string_view> replies, tui::Size pixels = {640, 384},
                   Graphics wish = Graphics::automatic) {
  tui::Answers answers;
  for (const std::string_view reply : replies) answers.note(reply);
  const auto mode = tui::picture_mode(wish, answers, {{80, 24}, pixels});
  if (!mode) return "cells";
  return (mode->protocol == tui::PictureMode::Protocol::kitty ? "kitty " : "sixel ") +
         std::to_string(mode->cell.width) + "x" + std::to_string(mode->cell.height);
}

/// Once the move shows, every reply that was sent before it has been read.
void play_a_move(MadeUpTerminal& terminal) {
  terminal.wait_for("White to play");
  terminal.type("c3d4\r");
  terminal.wait_for("Black to play");
}

}  // namespace

TEST_CASE("The answers choose the protocol and the size of a cell") {
  CHECK(chosen({"_Gi=31;OK", "[?62;4c"}) == "kitty 8x16");
  CHECK(chosen({"[6;15;7t", "[?63;1;2;4;6c"}) == "sixel 7x15");
  CHECK(chosen({"[6;20;10t", "[?61;4c"}, {}) == "sixel 10x20");
  CHECK(chosen({"_Gi=31;OK"}, {640, 384}, Graphics::off) == "cells");
  CHECK(chosen({"_Gi=31;OK"}, {640, 384}, Graphics::sixel) == "sixel 8x16");
  CHECK(chosen({}, {}, Graphics::kitty) == "kitty 10x20");
}

TEST_CASE("Pixels that are left over in xterm's window do not count towards a cell") {
  // Measured in xterm, with a font of 11x22.
  CHECK(chosen({"[?63;4c"}, {884, 532}) == "sixel 11x22");
  CHECK(chosen({"[?63;4c"}, {884, 553}) == "sixel 11x22");
  const tui::Answers answers{.has_sixel = true};
  const auto cell_in = [&answers](tui::Window window) {
    return tui::picture_mode(Graphics::sixel, answers, window).value().cell;
  };
  CHECK((cell_in({{63, 18}, {700, 420}, {11, 22}}) == tui::Size{11, 22}));
  // The font has grown, and the window with it.
  CHECK((cell_in({{63, 18}, {760, 418}, {11, 22}}) == tui::Size{12, 23}));
}

TEST_CASE("Only a protocol that the terminal has named counts as one that it takes") {
  tui::Answers answers;
  answers.note("[?62;c");
  CHECK(tui::protocols_in(answers).empty());
  answers.note("_Gi=31;OK");
  CHECK(tui::protocols_in(answers) == std::vector{Graphics::kitty});
  answers.note("[?62;4c");
  CHECK(tui::protocols_in(answers) == std::vector{Graphics::kitty, Graphics::sixel});
}

TEST_CASE("A wrong answer, or none, means cells") {
  CHECK(chosen({}) == "cells");
  CHECK(chosen({"_Gi=31;ENOTSUP", "_Gi=7;OK", "[?64;14;42c"}) == "cells");
  CHECK(chosen({"[?4;6c", "[>62;4c", "[?62;4:c", "[?c"}) == "cells");
  CHECK(chosen({"[?1;0;16S", "[?63;4c"}) == "cells");
  CHECK(chosen({"[?63;4c"}, {}) == "cells");
  CHECK(chosen({"[6;0;0t", "[6;99999999999;9t", "[6;9000;9000t", "[?63;4c"}, {}) == "cells");
}

TEST_CASE("Frames wait for a large one's receipt, but not for ever, and small ones never do") {
  tui::Backlog backlog;
  const tui::Backlog::Time start;
  CHECK_FALSE(backlog.add(300, start));
  CHECK_FALSE(backlog.holds_frames_until(start));
  CHECK(backlog.add(400'000, start));
  CHECK(backlog.holds_frames_until(start + 1s));
  backlog.sign();
  CHECK_FALSE(backlog.holds_frames_until(start + 1s));
  backlog.add(400'000, start);
  CHECK_FALSE(backlog.holds_frames_until(start + 60s));
}

TEST_CASE("Each terminal gets the pictures that it says it can show") {
  const bool is_kitty = GENERATE(true, false);
  MadeUpTerminal terminal(is_kitty ? kitty : sixel, {}, GENERATE("dama", "fevga", ""));
  terminal.wait_for_pictures();
  CHECK(terminal.screen.kitty_images.empty() != is_kitty);
  CHECK((terminal.screen.sixel_images == 0) == is_kitty);
}

TEST_CASE("A silent or garbled terminal gets cells, and no reply is typed") {
  const Replies garbled{{"_G", "\033_Gq\033\\\033Pq\033\\"}, {"[c", "\033]q\a\033[?;;;q"}};
  MadeUpTerminal terminal(std::array{plain, Replies{}, garbled}.at(GENERATE(0, 1, 2)));
  play_a_move(terminal);
  CHECK_FALSE(terminal.screen.shows_pictures());
}

TEST_CASE("A late answer changes cells to pictures") {
  MadeUpTerminal terminal({}, "TERM=xterm");
  play_a_move(terminal);
  CHECK_FALSE(terminal.screen.shows_pictures());
  terminal.type(GENERATE("\033_Gi=31;OK\033\\\033[?62;c", "\033[?63;4c"));
  terminal.wait_for_pictures();
  CHECK(terminal.shows("Black to play"));
}

TEST_CASE("Where cells are wanted, nothing is asked about pictures") {
  const auto [environment, arguments] =
      GENERATE(table<std::string, std::string>({{"NO_COLOR=1", "dama --graphics kitty"},
                                                {"", "dama --ascii"},
                                                {"", "dama --graphics off"},
                                                {"TERM=tmux-256color", "dama"},
                                                {"TMUX=here", "dama"},
                                                {"TERM=linux", "dama"}}));
  MadeUpTerminal terminal(kitty, environment, arguments);
  play_a_move(terminal);
  CHECK_FALSE(terminal.was_asked("_G"));
  CHECK_FALSE(terminal.screen.shows_pictures());
}

TEST_CASE("Without colour White is the brighter piece, on dark paper and on light") {
  const auto [paper, white] = GENERATE(table<std::string, std::string>(
      {{"0000/0000/0000", "●  White"}, {"ffff/ffff/dddd", "○  White"}, {"", "●  White"}}));
  MadeUpTerminal terminal(with(plain, {{"]11;?", "\033]11;rgb:" + paper + "\033\\"}}),
                          "NO_COLOR=1");
  terminal.wait_for(white);
}

TEST_CASE("A protocol that is forced is used unasked, even under tmux") {
  MadeUpTerminal terminal({}, "TERM=tmux-256color", "dama --graphics sixel");
  terminal.wait_for_pictures();
}

TEST_CASE("A terminal with sixteen sixel colours is asked for more") {
  MadeUpTerminal terminal(
      with(sixel, {{"[?1;1;0S", "\033[?1;0;16S"}, {"[?1;3;256S", "\033[?1;0;256S"}}));
  terminal.wait_for_pictures();
}

TEST_CASE("A terminal that terminfo lacks gets the screen if it answers as an xterm") {
  MadeUpTerminal terminal(plain, "TERM=no-such-terminal");
  play_a_move(terminal);
  CHECK(terminal.screen.modes.contains(1049));
}

TEST_CASE("The Linux console gets only what code page 437 has") {
  MadeUpTerminal terminal({}, "TERM=linux", GENERATE("dama", "fevga", ""));
  terminal.wait_for("quit");
  for (const char* glyph : {"●", "…", "╭", "▁", "▂", "▆", "▊", "▗", "◖", "◢"}) {
    INFO(terminal.screen.text());
    CHECK_FALSE(terminal.shows(glyph));
  }
}

TEST_CASE("No way out leaves a picture or a mode behind") {
  const int signal = GENERATE(0, SIGTERM, SIGABRT);
  MadeUpTerminal terminal(with(GENERATE(kitty, sixel), {{"[?1016$p", "\033[?1016;2$y"}}));
  terminal.wait_for_pictures();
  CHECK(terminal.screen.modes.contains(1016));
  signal == 0 ? terminal.type("q") : terminal.signal(signal);
  terminal.wait_for_the_end();
  CHECK(terminal.screen.times_left_with_scraps == 0);
  for (const int mode : {1000, 1002, 1004, 1006, 1016, 1049, 2004, 2026}) {
    CHECK_FALSE(terminal.screen.modes.contains(mode));
  }
}

TEST_CASE("Suspending takes the pictures away, and continuing brings them back") {
  MadeUpTerminal terminal(GENERATE(kitty, sixel), "COLORTERM=truecolor");
  terminal.wait_for_pictures();
  // With no shell above it the program is not really stopped, so it goes straight on.
  terminal.signal(SIGTSTP);
  terminal.wait_until([&] { return terminal.screen.times_left == 1; });
  CHECK(terminal.screen.times_left_with_scraps == 0);
  terminal.wait_for_pictures();
}

TEST_CASE("After a change of size or font the screen is as if it had started so") {
  MadeUpTerminal terminal(GENERATE(kitty, sixel));
  terminal.wait_for_pictures();
  const Image first = terminal.screen.pictures();
  const auto resize = [&](tui::Size cells, tui::Size cell) {
    const int frames = terminal.screen.frames;
    terminal.resize(cells, cell);
    terminal.wait_until([&] { return terminal.screen.frames > frames; });
  };
  resize({80, 24}, {7, 14});
  resize({100, 30}, {5, 9});
  resize({80, 24}, MadeUpTerminal::cell);
  CHECK((terminal.screen.pictures() == first));
}

TEST_CASE("While a frame is on its way keys are obeyed, and the frames between are dropped") {
  MadeUpTerminal terminal(kitty);
  terminal.wait_for_pictures();
  // The receipt for the next large frame is held back.
  terminal.replies["[5n"].clear();
  const int frames = terminal.screen.frames + 1;
  terminal.type("\f");
  terminal.wait_until([&] { return terminal.screen.frames == frames; });
  terminal.type("c3d4\r");
  terminal.wait_until([&] { return terminal.has_saved(); });
  terminal.type("q\033[0n");
  terminal.wait_for_the_end();
  CHECK(terminal.screen.frames == frames);
}

}  // namespace tavli::test
