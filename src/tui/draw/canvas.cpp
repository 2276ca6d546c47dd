#include "tui/draw/canvas.hpp"

#include <algorithm>
#include <utility>

#include "core/unicode.hpp"
#include "tui/draw/columns.hpp"

namespace tavli::tui {

Canvas::Canvas(Size size, Style style)
    : size_(size), cells_(static_cast<std::size_t>(size.width * size.height), Cell{U' ', style}) {}

void Canvas::put(Point point, Cell cell) {
  if (!bounds().contains(point)) return;
  const int index = point.y * size_.width + point.x;
  // Covering either half of a wide glyph blanks the other.
  if (cells_[index].glyph == 0 && point.x > 0) cells_[index - 1].glyph = U' ';
  if (point.x + 1 < size_.width && cells_[index + 1].glyph == 0) cells_[index + 1].glyph = U' ';
  cells_[index] = cell;
}

void Canvas::fill(Rect area, Cell cell) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) put({x, y}, cell);
  }
}

int Canvas::write(Point start, std::string_view text, Style style) {
  int x = start.x;
  for (const char32_t character : to_utf32(text)) {
    const int columns = columns_of(character);
    if (columns > 0 && x >= 0 && x + columns <= size_.width) {
      put({x, start.y}, {character, style});
      if (columns == 2) put({x + 1, start.y}, {0, style});
    }
    x += columns;
  }
  return x;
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

void Canvas::reduce_to_ascii() {
  constexpr std::u32string_view symbols = U"─│┌┐└┘╭╮╰╯←→↑↓◄►▲▼…·•●○░█▄▀▐▌×−▁▂▃▅▆▇";
  constexpr std::u32string_view plainer = U"-|++++/\\\\/<>^v<>^v~-*oo:#####x-__-=##";
  static_assert(symbols.size() == plainer.size());
  for (std::size_t i = 0; i + 1 < cells_.size(); ++i) {
    // A half needs two columns, and takes the space or stop that follows it.
    if (cells_[i].glyph == U'½') {
      cells_[i].glyph = U'.';
      cells_[i + 1].glyph = U'5';
    }
  }
  for (Cell& cell : cells_) {
    const std::size_t found = cell.glyph > U'~' ? symbols.find(cell.glyph) : symbols.size();
    if (found < symbols.size()) cell.glyph = plainer[found];
  }
}

void Canvas::on_click(Rect area, Event event) { hotspots_.push_back({area, std::move(event)}); }

std::optional<Event> Canvas::click_at(Point point) const {
  const auto top = std::find_if(hotspots_.rbegin(), hotspots_.rend(),
                                [point](const Hotspot& spot) { return spot.area.contains(point); });
  if (top == hotspots_.rend()) return std::nullopt;
  return top->event;
}

std::string Canvas::text() const {
  std::string lines;
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; ++x) {
      if (at({x, y}).glyph != 0) lines += to_utf8(at({x, y}).glyph);
    }
    while (lines.ends_with(' ')) lines.pop_back();
    lines += '\n';
  }
  return lines;
}

}  // namespace tavli::tui
