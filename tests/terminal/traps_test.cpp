#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <fstream>

#include "support/catch.hpp"
#include "terminal/tmux.hpp"

namespace tavli::test {
namespace {

void start_dama(const Tmux& tmux, std::string_view environment = {}) {
  tmux.start("dama", environment);
  tmux.wait_for("White to play");
}

void play_one_move(const Tmux& tmux) {
  tmux.type("c3d4\r");
  tmux.wait_for("Black to play");
}

void check_terminal_is_restored(const Tmux& tmux) {
  tmux.wait_until([&] { return tmux.variable("alternate_on") == "0"; });
  CHECK(tmux.variable("cursor_flag") == "1");
  CHECK(tmux.variable("mouse_any_flag") == "0");
  // The shell sees a paste bare only if brackets are off, and echoes it only in cooked mode.
  tmux.command("set-buffer 'echo pas\"\"ted' ';' paste-buffer -p ';' send-keys Enter");
  tmux.wait_for("echo pas\"\"ted");
  tmux.wait_for("pasted");
}

/// The letter that ps shows, or a space.
char state_of(int id) {
  std::ifstream file(fmt::format("/proc/{}/stat", id));
  std::string status;
  std::getline(file, status);
  return status.empty() ? ' ' : status.at(status.rfind(") ") + 2);
}

/// A zombie counts: nothing may be reaping orphans, and bash can be late to reap a job it killed.
bool has_ended(int id) { return state_of(id) == 'Z' || kill(id, 0) != 0; }

/// A file in the place of the data folder, which stops even root from saving.
std::filesystem::path block_saves(const Tmux& tmux) {
  std::filesystem::path blocker = tmux.home() / ".local";
  std::ofstream(blocker) << "x";
  return blocker;
}

bool is_ascii(const std::string& text) {
  return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

}  // namespace

TEST_CASE("Under LANG=C the screen is English and ASCII") {
  const Tmux tmux;
  tmux.start("dama --lang el", "LANG=C");
  tmux.wait_for("White to play");
  CHECK(is_ascii(tmux.screen()));
}

TEST_CASE("A Greek locale that is not installed still gives Greek") {
  const Tmux tmux;
  tmux.start("fevga", "LANG=el_CY.UTF-8");
  tmux.wait_for("Παίζουν τα Λευκά");
  tmux.type("λ");
  tmux.wait_for("White to play");
  tmux.type(";");
  tmux.wait_for("ended with 0");

  tmux.start("dama", "LANG=el_CY.UTF-8");
  tmux.wait_for("Dama 8x8");
}

TEST_CASE("An invalid byte swallows no keys") {
  const Tmux tmux;
  start_dama(tmux);
  tmux.type("\xCE\xFF");
  play_one_move(tmux);
}

TEST_CASE("Pasted text runs no command and submits nothing") {
  const Tmux tmux;
  start_dama(tmux);
  tmux.command("set-buffer 'q\nc3-d4\n' ';' paste-buffer -p");
  tmux.wait_for("Move: q c3-d4");
  tmux.type("\x1B");
  tmux.wait_for("pick up");
  CHECK(tmux.saves().empty());
}

TEST_CASE("A piece is dragged with the mouse") {
  const Tmux tmux;
  start_dama(tmux);
  CHECK(tmux.variable("mouse_any_flag") == "1");
  // Squares are 4 by 2, and the corner of a8 is at column 4 of row 4.
  tmux.type("\x1B[<0;13;14M\x1B[<0;17;12m");
  tmux.wait_for("1. c3-d4");
}

TEST_CASE("A hang-up ends the program, and the game goes on later") {
  const Tmux tmux;
  start_dama(tmux);
  play_one_move(tmux);
  const int id = tmux.program_id();
  tmux.command(fmt::format("respawn-pane -k env -i HOME='{}' TERM=screen '{}' resume",
                           tmux.home().string(), TAVLI_PROGRAM));
  tmux.wait_for("1. c3-d4");
  tmux.wait_until([id] { return has_ended(id); });
}

TEST_CASE("Every way out restores the terminal and keeps the game") {
  const int signal = GENERATE(0, SIGINT, SIGTERM, SIGHUP, SIGABRT);
  const Tmux tmux;
  start_dama(tmux, "ulimit -c 0;");
  play_one_move(tmux);
  if (signal == 0) tmux.type("q");
  kill(tmux.program_id(), signal);
  tmux.wait_for("ended with");
  check_terminal_is_restored(tmux);
  CHECK(tmux.saves().find("c3-d4") != std::string::npos);
}

TEST_CASE("Ctrl-Z hands the terminal back, and fg loses nothing") {
  const Tmux tmux;
  start_dama(tmux);
  tmux.type("c3");
  tmux.wait_for("Move: c3");
  tmux.type("\x1A");
  tmux.wait_for("Stopped");
  check_terminal_is_restored(tmux);
  tmux.type("fg\n");
  tmux.wait_for("Move: c3");
  CHECK(tmux.variable("mouse_any_flag") == "1");
  CHECK(tmux.variable("cursor_flag") == "0");
  tmux.type("d4\r");
  tmux.wait_for("Black to play");
}

TEST_CASE("A job that is stopped, or in the background, ends when it is killed") {
  const Tmux tmux;
  start_dama(tmux);
  play_one_move(tmux);
  tmux.type("\x1A");
  tmux.wait_for("Stopped");
  if (GENERATE(false, true)) {
    tmux.type("bg; wait %1; echo stopped' again'\n");
    tmux.wait_for("stopped again");
  }
  tmux.type("kill %1\n");
  tmux.wait_until([&] { return has_ended(tmux.program_id()); });
  check_terminal_is_restored(tmux);
  CHECK(tmux.saves().find("c3-d4") != std::string::npos);
}

TEST_CASE("A signal makes a last try to save, on the screen and by lines") {
  const int signal = GENERATE(SIGINT, SIGHUP, SIGTSTP);
  const std::string arguments = GENERATE("dama", "dama --plain");
  const Tmux tmux;
  const std::filesystem::path blocker = block_saves(tmux);
  tmux.start(arguments);
  tmux.wait_for("White to play");
  play_one_move(tmux);
  // By lines a signal is put off only once the program waits.
  if (arguments != "dama") tmux.wait_for("Player 2\n>");
  tmux.wait_until([&] { return state_of(tmux.program_id()) == 'S'; });
  std::filesystem::remove(blocker);
  kill(tmux.program_id(), signal);
  tmux.wait_until(
      [&] { return has_ended(tmux.program_id()) || state_of(tmux.program_id()) == 'T'; });
  CHECK(tmux.saves().find("c3-d4") != std::string::npos);
}

TEST_CASE("Lines that arrive together are all obeyed, even if the terminal does not part them") {
  const Tmux tmux;
  tmux.start("dama --plain --quiet", "stty -icanon;");
  tmux.wait_for("White to play");
  tmux.type("c3d4\nf6g5\n");
  tmux.wait_for("Black played f6-g5");
}

TEST_CASE("Ctrl-D twice on a line ends the game by lines after that line") {
  const Tmux tmux;
  tmux.start("dama --plain --quiet");
  tmux.wait_for("White to play");
  tmux.type("c3d4\x04\x04");
  tmux.wait_for("ended with 0");
  CHECK(tmux.saves().find("c3-d4") != std::string::npos);
}

TEST_CASE("What Ctrl-C leaves unsaved is said once the screen has gone") {
  const Tmux tmux;
  block_saves(tmux);
  start_dama(tmux);
  play_one_move(tmux);
  tmux.type("\x03");
  tmux.wait_for("tavli: Warning: the game is not saved.");
  check_terminal_is_restored(tmux);
}

TEST_CASE("On a terminal with one screen, the prompt comes back on an empty row") {
  const Tmux tmux;
  start_dama(tmux, "TERM=vt100");
  tmux.type("q");
  tmux.wait_for("\nended with 0\nready>\n");
}

TEST_CASE("Resizing to any size loses nothing") {
  const Tmux tmux;
  start_dama(tmux);
  tmux.type("c3");
  for (const char* size : {"-x 1 -y 1", "-x 200 -y 55", "-x 2 -y 40", "-x 30 -y 6"}) {
    tmux.command(std::string("resize-window ") + size);
  }
  tmux.wait_for("Make the window larger");
  tmux.command("resize-window -x 120 -y 40");
  tmux.wait_for("a       b       c");
  tmux.type("d4\r");
  tmux.wait_for("Black to play");
}

TEST_CASE("Without colour, the sides differ in shape") {
  const Tmux tmux;
  start_dama(tmux, GENERATE("NO_COLOR=1", "TERM=vt100"));
  tmux.wait_for("▗▆▆▖");
  tmux.wait_for("╭──╮");
  CHECK(tmux.command("capture-pane -p -e").find("\x1B[48;") == std::string::npos);
}

TEST_CASE("An unknown or dumb terminal gets the game by lines") {
  const Tmux tmux;
  tmux.start("dama", GENERATE("TERM=no-such-terminal", "TERM=dumb"));
  tmux.wait_for("White to play");
  CHECK(tmux.variable("alternate_on") == "0");
  tmux.type("c3-d4\nquit\n");
  tmux.wait_for("ended with 0");
  CHECK(tmux.saves().find("c3-d4") != std::string::npos);
}

TEST_CASE("Cells have 24-bit colour where the terminal has, and only there") {
  const auto [environment, has_rgb] =
      GENERATE(table<std::string, bool>({{"TERM=tmux-256color COLORTERM=truecolor", true},
                                         {"TERM=xterm-direct", true},
                                         {"TERM=tmux-256color", false},
                                         {"TERM=linux COLORTERM=truecolor", false}}));
  const Tmux tmux;
  start_dama(tmux, environment);
  CHECK((tmux.command("capture-pane -p -e").find("48;2;") != std::string::npos) == has_rgb);
}

TEST_CASE("Tmux is asked for the mouse reports that go past column 223") {
  const Tmux tmux;
  start_dama(tmux);
  CHECK(tmux.variable("mouse_sgr_flag") == "1");
}

TEST_CASE("A name keeps its combining accent") {
  const Tmux tmux;
  tmux.start("dama --white 'Ελε\u0301νη'");
  tmux.wait_for("Ελε\u0301νη");
}

TEST_CASE("Wide letters in a name keep the score in its column") {
  const Tmux tmux;
  tmux.start("dama --white '棋士' --black Nick");
  tmux.wait_for("q quit");
  const auto gap_after = [screen = tmux.screen()](std::string_view name) {
    const std::size_t end = screen.find(name) + name.size();
    return screen.find('0', end) - end;
  };
  CHECK(gap_after("棋士") == gap_after("Nick"));
}

}  // namespace tavli::test
