#include "tui/draw/canvas.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/unicode.hpp"
#include "tui/draw/columns.hpp"

namespace tavli::tui {
namespace {

/// Pairs: a symbol, then what is shown in its place.
constexpr std::u32string_view console_stand_ins =
    U"╭┌╮┐╰└╯┘━─┃│…~●•×x−-–-—-‘'’'“\"”\"▶►◀◄▸►◂◄◖▐◗▌▁_▂_▃▄▅▄▆█▇█▏│▎▌▍▌▋▌▊█▉█▕│"
    U"▖▄▗▄▘▀▝▀▙█▟█▛█▜█◢▄◣▄◤▀◥▀↖\\↘\\↗/↙/♛K✓√";
constexpr std::u32string_view ascii_stand_ins =
    U"─-│|═=┌+┐+└+┘+╭/╮\\╰\\╯/←<→>↑^↓v◄<►>▲^▼v·-•*●o○o░:▒:▓#█#▄#▀#▐#▌#■#▂_▃-▅=▆#◖(◗)⌂^«\"»\"±~";
/// The symbols of code page 437, which is what the kernel's own font has.
constexpr std::u32string_view console_symbols =
    U"─│┌┐└┘├┤┬┴┼═║╔╗╚╝←→↑↓↔↕◄►▲▼•○◘◙░▒▓█▄▀▌▐■⌂√≈≤≥∞♦♠♣♥";

char32_t replaced(char32_t glyph, std::u32string_view pairs) {
  for (std::size_t i = 0; glyph > U'~' && i < pairs.size(); i += 2) {
    if (pairs[i] == glyph) return pairs[i + 1];
  }
  return glyph;
}

/// From the punctuation to the arrows and shapes. A wide one needs its second column, and stays.
bool is_symbol(char32_t glyph) {
  return glyph >= 0x2000 && glyph < 0x2C00 && columns_of(glyph) == 1;
}

char32_t for_console(char32_t glyph) {
  glyph = replaced(glyph, console_stand_ins);
  return is_symbol(glyph) && console_symbols.find(glyph) == std::u32string_view::npos ? U'*'
                                                                                      : glyph;
}

char32_t for_ascii(char32_t glyph) {
  glyph = replaced(for_console(replaced(glyph, ascii_stand_ins)), ascii_stand_ins);
  return is_symbol(glyph) ? U'*' : glyph;
}

/// A half needs two columns. What follows moves along into the next gap, unless a frame comes
/// first.
void spell_out_halves(std::span<Cell> row) {
  const auto stops = [](const Cell& cell, const Cell& next) {
    return (cell.glyph == U' ' && next.glyph == U' ') || next.glyph >= U'─';
  };
  for (auto half = row.begin(); half + 1 < row.end(); ++half) {
    if (half->glyph != U'½') continue;
    const auto gap = std::min(std::adjacent_find(half + 1, row.end(), stops), row.end() - 1);
    std::shift_right(half, gap + 1, 1);
    half->glyph = U'.';
    (half + 1)->glyph = U'5';
  }
}

}  // namespace

Canvas::Canvas(Size size, Style style)
    : size_(size),
      cells_(static_cast<std::size_t>(size.width * size.height), Cell{U' ', style}),
      showing_(cells_.size()) {}

void Canvas::put(Point point, Cell cell) {
  if (!bounds().contains(point)) return;
  const int index = point.y * size_.width + point.x;
  // Covering either half of a wide glyph blanks the other.
  if (cells_[index].glyph == 0 && point.x > 0) cells_[index - 1] = {U' ', cells_[index - 1].style};
  if (point.x + 1 < size_.width && cells_[index + 1].glyph == 0) cells_[index + 1].glyph = U' ';
  cells_[index] = cell;
  showing_[index] = 0;
}

void Canvas::fill(Rect area, Cell cell) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) put({x, y}, cell);
  }
}

int Canvas::write(Point start, std::string_view text, Style style) {
  int x = start.x;
  std::optional<Point> letter;
  for (const char32_t character : to_utf32(text)) {
    const int columns = columns_of(character);
    if (columns == 0) {
      if (letter && !is_control(character)) add_mark(*letter, character);
      continue;
    }
    letter.reset();
    if (bounds().contains({x, start.y}) && x + columns <= size_.width) {
      letter = {x, start.y};
      put({x, start.y}, {character, style});
      if (columns == 2) put({x + 1, start.y}, {0, style});
    }
    x += columns;
  }
  return x;
}

void Canvas::add_mark(Point point, char32_t mark) {
  auto& marks = cells_[point.y * size_.width + point.x].marks;
  if (const auto free = std::ranges::find(marks, 0U); free != marks.end()) *free = mark;
}

void Canvas::write(Rect line, std::string_view text, Style style, Align align) {
  const std::string shown = shortened(text, line.width);
  const int spare = line.width - columns_of(shown);
  const int indent = align == Align::left ? 0 : align == Align::centre ? spare / 2 : spare;
  write(Point{line.x + indent, line.y}, shown, style);
}

int Canvas::write_paragraph(Rect area, std::string_view text, Style style) {
  int rows = 0;
  for (const std::string& line : wrapped(text, area.width)) {
    if (rows >= area.height) break;
    write(area.row(rows++), line, style);
  }
  return rows;
}

void Canvas::outline(Rect area, Style style) {
  const int right = area.right() - 1;
  const int bottom = area.bottom() - 1;
  for (const int y : {area.y, bottom}) fill({area.x, y, area.width, 1}, {U'─', style});
  for (const int x : {area.x, right}) fill({x, area.y, 1, area.height}, {U'│', style});
  put(area.corner(), {U'┌', style});
  put({right, area.y}, {U'┐', style});
  put({area.x, bottom}, {U'└', style});
  put({right, bottom}, {U'┘', style});
}

void Canvas::place(Rect area, PicturePtr picture) {
  placements_.push_back({area, std::move(picture)});
  const Rect seen = area.within(bounds());
  for (int y = seen.y; y < seen.bottom(); ++y) {
    for (int x = seen.x; x < seen.right(); ++x) {
      put({x, y}, {U'█', {.paper = at({x, y}).style.paper}});
      showing_[y * size_.width + x] = static_cast<std::uint16_t>(placements_.size());
    }
  }
}

const Placement* Canvas::placement_at(Point point) const {
  const int number = showing_[point.y * size_.width + point.x];
  return number == 0 ? nullptr : &placements_[number - 1];
}

void Canvas::reduce_to_console() {
  for (Cell& cell : cells_) cell.glyph = for_console(cell.glyph);
}

void Canvas::reduce_to_ascii() {
  for (auto row = cells_.begin(); row != cells_.end(); row += size_.width)
    spell_out_halves({row, row + size_.width});
  for (Cell& cell : cells_) cell.glyph = for_ascii(cell.glyph);
}

void Canvas::on_click_in(Box area, Event event) { hotspots_.push_back({area, std::move(event)}); }

std::optional<Event> Canvas::click_at(Spot point) const {
  const auto top = std::find_if(hotspots_.rbegin(), hotspots_.rend(),
                                [point](const Hotspot& spot) { return spot.area.contains(point); });
  if (top == hotspots_.rend()) return std::nullopt;
  return top->event;
}

std::optional<Place> Canvas::drop_at(Spot point) const {
  for (const auto& [area, place] : catchments_) {
    if (area.contains(point)) return place;
  }
  return std::nullopt;
}

std::string Canvas::text() const {
  std::string lines;
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; ++x) {
      const Cell& cell = at({x, y});
      if (cell.glyph != 0) lines += to_utf8(cell.glyph);
      for (const char32_t mark : cell.marks) {
        if (mark != 0) lines += to_utf8(mark);
      }
    }
    while (lines.ends_with(' ')) lines.pop_back();
    lines += '\n';
  }
  return lines;
}

}  // namespace tavli::tui
