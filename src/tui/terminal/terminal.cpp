#include "tui/terminal/terminal.hpp"

#include <langinfo.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <cwchar>
#include <string>
#include <utility>

#include "tui/draw/columns.hpp"
#include "tui/terminal/signals.hpp"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace tavli::tui {
namespace {

constexpr std::string_view bracketed_paste_on = "\x1B[?2004h";
constexpr std::string_view bracketed_paste_off = "\x1B[?2004l";

SCREEN* curses_screen = nullptr;
termios modes_on_entry{};

void send(std::string_view bytes) {
  [[maybe_unused]] const auto written = write(STDOUT_FILENO, bytes.data(), bytes.size());
}

/// Curses may not be called from a signal handler, so this spells out what endwin() would send.
void restore_after_crash() {
  if (curses_screen == nullptr) return;
  send(bracketed_paste_off);
  send("\x1B[?1000l\x1B[?1006l\x1B[0m\x1B[?25h\x1B[?1049l");
  tcsetattr(STDIN_FILENO, TCSANOW, &modes_on_entry);
}

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

Charset adopt_locale() {
  if (std::setlocale(LC_CTYPE, "") == nullptr) {
    // The named locale is not installed, but the terminal still speaks its encoding.
    std::string_view name;
    for (const char* source : {"LANG", "LC_CTYPE", "LC_ALL"}) {
      if (!variable(source).empty()) name = variable(source);
    }
    const bool utf8 = std::ranges::any_of(
        std::array{"UTF-8", "utf-8", "UTF8", "utf8"},
        [name](const char* spelling) { return name.find(spelling) != std::string_view::npos; });
    if (utf8 && std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) {
      std::setlocale(LC_CTYPE, "en_US.UTF-8");
    }
  }
  return std::string_view(nl_langinfo(CODESET)) == "UTF-8" ? Charset::unicode : Charset::ascii;
}

ColourDepth start_colours() {
  if (!variable("NO_COLOR").empty() || !has_colors()) return ColourDepth::none;
  start_color();
  use_default_colors();
  // A direct-colour terminal reads numbers past 7 as red, green and blue, not as a palette.
  if (COLORS == 256) return ColourDepth::full;
  return COLORS >= 8 ? ColourDepth::eight : ColourDepth::none;
}

/// The Linux console's fonts have only the half blocks.
Blocks blocks_in_font() {
  return variable("TERM").starts_with("linux") ? Blocks::halves : Blocks::eighths;
}

void fit_to_window() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0 && window.ws_col > 0) {
    resize_term(window.ws_row, window.ws_col);
  }
  clearok(curscr, TRUE);
}

void take_over() {
  reset_prog_mode();
  send(bracketed_paste_on);
  fit_to_window();
}

void hand_back() {
  send(bracketed_paste_off);
  endwin();
}

attr_t attributes_of(Emphasis emphasis) {
  if (emphasis == Emphasis::none) return A_NORMAL;
  return emphasis == Emphasis::bold ? A_BOLD : A_REVERSE;
}

}  // namespace

std::unique_ptr<Terminal> Terminal::open() {
  const Charset charset = adopt_locale();
  tcgetattr(STDIN_FILENO, &modes_on_entry);
  curses_screen = newterm(nullptr, stdout, stdin);
  if (curses_screen == nullptr) return nullptr;
  if (tigetstr(std::string("cup").data()) == nullptr) {
    endwin();
    delscreen(std::exchange(curses_screen, nullptr));
    return nullptr;
  }
  return std::unique_ptr<Terminal>(new Terminal(charset, signals::listen(restore_after_crash)));
}

Terminal::Terminal(Charset charset, int notices)
    : display_{start_colours(), charset, blocks_in_font()}, notices_(notices) {
  cbreak();
  noecho();
  nonl();
  curs_set(0);
  leaveok(stdscr, TRUE);
  typeahead(-1);
  mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, nullptr);

  // Ctrl-S would freeze the board with no sign of why.
  termios modes{};
  tcgetattr(STDIN_FILENO, &modes);
  modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);
  def_prog_mode();
  take_over();
}

Terminal::~Terminal() {
  hand_back();
  delscreen(std::exchange(curses_screen, nullptr));
}

Size Terminal::size() const { return {getmaxx(stdscr), getmaxy(stdscr)}; }

void Terminal::show(const Canvas& canvas) {
  for (int y = 0; y < canvas.bounds().height; ++y) {
    for (int x = 0; x < canvas.bounds().width; ++x) {
      const Cell& cell = canvas.at({x, y});
      if (cell.glyph == 0) continue;
      const int columns = columns_of(cell.glyph);
      const auto glyph = static_cast<wchar_t>(cell.glyph);
      const bool keeps_to_the_grid = wcwidth(glyph) == columns;
      const std::array<wchar_t, 2> letters{keeps_to_the_grid ? glyph : L'?', 0};
      cchar_t drawn{};
      setcchar(&drawn, letters.data(), attributes_of(cell.style.emphasis), pair_for(cell.style),
               nullptr);
      mvadd_wch(y, x, &drawn);
      if (!keeps_to_the_grid && columns == 2) add_wch(&drawn);
    }
  }
  refresh();
}

std::optional<std::vector<Event>> Terminal::wait(std::optional<std::chrono::milliseconds> limit) {
  const auto patience = decoder_.patience();
  if (patience) limit = std::min(limit.value_or(*patience), *patience);
  std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN, 0}, {notices_, POLLIN, 0}}};
  poll(sources.data(), sources.size(), limit ? static_cast<int>(limit->count()) : -1);

  while (const auto notice = signals::next()) {
    if (notice == signals::Notice::leave) return std::nullopt;
    if (notice == signals::Notice::suspend) {
      hand_back();
      signals::suspend();
    }
    if (notice != signals::Notice::wake) take_over();
  }
  if (sources[0].revents != 0) return read_input();
  const bool overdue = patience && std::chrono::steady_clock::now() - last_input_ >= *patience;
  return overdue ? decoder_.flush() : std::vector<Event>{};
}

std::optional<std::vector<Event>> Terminal::read_input() {
  std::array<char, 1024> buffer{};
  const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
  if (count < 0 && (errno == EINTR || errno == EAGAIN)) return std::vector<Event>{};
  if (count <= 0) return std::nullopt;

  last_input_ = std::chrono::steady_clock::now();
  const std::string_view bytes(buffer.data(), static_cast<std::size_t>(count));
  constexpr char control_l = '\f';
  if (bytes.find(control_l) != std::string_view::npos) fit_to_window();
  return decoder_.feed(bytes);
}

short Terminal::pair_for(Style style) {
  if (display_.colours == ColourDepth::none || style.paper == Colour::own) return 0;
  const auto number = [this](Colour colour) -> short {
    if (colour == Colour::own) return -1;
    return display_.colours == ColourDepth::eight ? static_cast<short>(colour.in_8())
                                                  : short{colour.in_256()};
  };
  const std::pair numbers{number(style.ink), number(style.paper)};
  const auto known = pairs_.find(numbers);
  if (known != pairs_.end()) return known->second;

  const auto pair = static_cast<short>(pairs_.size() + 1);
  if (pair >= COLOR_PAIRS) return 0;
  init_pair(pair, numbers.first, numbers.second);
  return pairs_[numbers] = pair;
}

}  // namespace tavli::tui
