#include "tui/terminal/curses_screen.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cwchar>
#include <limits>
#include <stdexcept>
#include <string>

#include "tui/draw/columns.hpp"
#include "tui/terminal/terminfo.hpp"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace tavli::tui {
namespace {

SCREEN* open_with_common_entry() {
  const char* folder = std::getenv("TERMINFO");
  const std::optional before =
      folder != nullptr ? std::optional<std::string>(folder) : std::nullopt;
  setenv("TERMINFO", common_entry().c_str(), 1);
  SCREEN* opened = newterm(std::string(common_entry_name).data(), stdout, stdin);
  before ? setenv("TERMINFO", before->c_str(), 1) : unsetenv("TERMINFO");
  return opened;
}

attr_t attributes_of(Emphasis emphasis) {
  if (emphasis == Emphasis::none) return A_NORMAL;
  return emphasis == Emphasis::bold ? A_BOLD : A_REVERSE;
}

int most_pairs() { return std::min<int>(COLOR_PAIRS, std::numeric_limits<short>::max()); }

Cell plain_stand_in(const Placement& placement, Point cell) {
  const auto [area, picture] = placement;
  const Rgb middle =
      picture->at({(2 * (cell.x - area.x) + 1) * picture->size().width / (2 * area.width),
                   (2 * (cell.y - area.y) + 1) * picture->size().height / (2 * area.height)});
  return {U' ', {middle, middle}};
}

}  // namespace

CursesScreen::CursesScreen(Entry entry, ColourDepth depth)
    : screen_(entry == Entry::common ? open_with_common_entry() : newterm(nullptr, stdout, stdin)),
      depth_(depth) {
  if (screen_ == nullptr) throw std::runtime_error("curses cannot open the terminal");
  if (depth_ != ColourDepth::none) {
    start_color();
    use_default_colors();
    if (COLORS <= 256) depth_ = std::min(depth_, ColourDepth::indexed);
  }
  curs_set(0);
  leaveok(stdscr, TRUE);
  idcok(stdscr, FALSE);
  typeahead(-1);
  refresh();
}

CursesScreen::~CursesScreen() {
  // Where there is no second screen, the shell's prompt comes on the last row.
  move(size().height - 1, 0);
  clrtoeol();
  refresh();
  endwin();
  delscreen(screen_);
}

Size CursesScreen::size() const { return {getmaxx(stdscr), getmaxy(stdscr)}; }

void CursesScreen::start_afresh(Size window) {
  if (window.holds({1, 1})) resize_term(window.height, window.width);
  clearok(curscr, TRUE);
  shown_.clear();
  pairs_.clear();
}

bool CursesScreen::is_short_of_pairs() const {
  return depth_ >= ColourDepth::indexed && std::ssize(pairs_) > most_pairs() / 2;
}

std::size_t CursesScreen::show(const Canvas& canvas, Rect pictured) {
  const Size size = canvas.bounds().size();
  const bool is_first = shown_.empty();
  shown_.resize(static_cast<std::size_t>(size.width) * size.height);

  // To get from one change to the next, curses may write the cells between them again. So changes
  // on either side of a picture that stays are sent in separate rounds.
  std::vector<std::vector<Point>> rounds(1);
  std::size_t changed = 0;
  for (int y = 0; y < size.height; ++y) {
    std::size_t round = 0;
    bool round_is_used = false;
    for (int x = 0; x < size.width; ++x) {
      Content content = canvas.at({x, y});
      if (const Placement* placement = canvas.placement_at({x, y})) {
        content = pictured.contains({x, y}) ? Content{} : plain_stand_in(*placement, {x, y});
      }
      Content& shown = shown_[y * size.width + x];
      if (is_first || shown != content) {
        shown = content;
        if (round == rounds.size()) rounds.emplace_back();
        rounds[round].push_back({x, y});
        round_is_used = true;
        ++changed;
      } else if (!content && std::exchange(round_is_used, false)) {
        ++round;
      }
    }
  }
  for (const std::vector<Point>& round : rounds) {
    for (const Point point : round) {
      write(point, shown_[point.y * size.width + point.x], canvas.at(point).style.paper);
    }
    refresh();
  }
  return changed;
}

void CursesScreen::write(Point point, const Content& content, Colour paper) {
  const Cell cell = content.value_or(Cell{U' ', {paper, paper}});
  if (cell.glyph == 0) return;
  const int width = columns_of(cell.glyph);
  std::array<wchar_t, 6> letters{L'?'};
  const bool keeps_to_the_grid = wcwidth(static_cast<wchar_t>(cell.glyph)) == width;
  if (keeps_to_the_grid) {
    letters[0] = static_cast<wchar_t>(cell.glyph);
    std::ranges::copy_if(cell.marks, &letters[1],
                         [](char32_t mark) { return wcwidth(static_cast<wchar_t>(mark)) == 0; });
  }
  // Under a picture lies a blank that no text equals, so that curses writes whatever covers it.
  const attr_t attributes = content ? attributes_of(cell.style.emphasis) : A_PROTECT;
  cchar_t drawn{};
  setcchar(&drawn, letters.data(), attributes, pair_for(cell.style), nullptr);
  mvadd_wch(point.y, point.x, &drawn);
  if (!keeps_to_the_grid && width == 2) add_wch(&drawn);
}

short CursesScreen::pair_for(Style style) {
  if (depth_ == ColourDepth::none) return 0;
  const std::pair numbers{number_of(style.ink), number_of(style.paper)};
  if (numbers == std::pair{-1, -1}) return 0;
  if (const auto known = pairs_.find(numbers); known != pairs_.end()) return known->second;
  if (std::ssize(pairs_) + 1 >= most_pairs()) return 0;

  const auto pair = static_cast<short>(pairs_.size() + 1);
#if NCURSES_VERSION_PATCH >= 20180127
  init_extended_pair(pair, numbers.first, numbers.second);
#else
  init_pair(pair, static_cast<short>(numbers.first), static_cast<short>(numbers.second));
#endif
  return pairs_[numbers] = pair;
}

int CursesScreen::number_of(Colour colour) const {
  if (colour == Colour::own) return -1;
  if (depth_ == ColourDepth::eight) return static_cast<int>(colour.in_8());
  if (depth_ == ColourDepth::indexed || !colour.is_rgb()) return colour.in_256();
  // The palette has the numbers of the pure blues, so those take the least trace of green.
  const int hex = colour.rgb().hex();
  return hex < 256 ? hex + 256 : hex;
}

}  // namespace tavli::tui
