#include "tui/art/cell_marks.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/unicode.hpp"

namespace tavli::tui::art {
namespace {

constexpr int sign_of(int value) { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); }

Glyphs bent_line(const Arrow& arrow, int via) {
  const Point from = middle_cell(arrow.stops[0]);
  const Point to = middle_cell(arrow.stops.back());
  const bool rightwards = to.x > from.x;
  Glyphs all;
  for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x)
    all.push_back({{x, via}, U'─'});
  for (const Point end : {from, to}) {
    const bool is_left = (end == from) == rightwards;
    const char32_t corner = end.y < via ? (is_left ? U'└' : U'┘') : (is_left ? U'┌' : U'┐');
    for (int y = end.y; y != via; y += sign_of(via - y)) all.push_back({{end.x, y}, U'│'});
    all.push_back({{end.x, via}, from.x == to.x ? U'│' : corner});
  }
  const char32_t level = rightwards ? U'►' : U'◄';
  all.push_back({to, to.y == via ? level : to.y < via ? U'▲' : U'▼'});
  return all;
}

/// Slashes stand in where a font may lack slanting arrows.
Glyphs straight_line(const Arrow& arrow, bool has_slants) {
  Glyphs all;
  for (std::size_t i = 1; i < arrow.stops.size(); ++i) {
    const Rect from = arrow.stops[i - 1].rounded();
    const Rect to = arrow.stops[i].rounded();
    const Point way{sign_of(to.x - from.x), sign_of(to.y - from.y)};
    const char32_t slant = U"↖↗↙↘"[(way.x > 0 ? 1 : 0) + (way.y > 0 ? 2 : 0)];
    const char32_t glyph = has_slants ? slant : way.x == way.y ? U'\\' : U'/';
    // It runs along the diagonal of the squares, from the middle of one to the middle of the other.
    const Point corner{way.x > 0 ? from.x : from.right() - 2,
                       way.y > 0 ? from.y : from.bottom() - 1};
    const int first = from.height / 2 + (i > 1 ? 1 : 0);
    for (int row = first; row <= std::abs(to.y - from.y) + from.height / 2; ++row) {
      all.push_back(
          {{corner.x + 2 * row * way.x + (way.x < 0 ? 1 : 0), corner.y + row * way.y}, glyph});
    }
    if (i + 1 == arrow.stops.size() && !has_slants) all.back().glyph = way.y < 0 ? U'▲' : U'▼';
  }
  return all;
}

}  // namespace

Point middle_cell(Box box) {
  const Rect cells = box.rounded();
  return {cells.x + (cells.width - 1) / 2, cells.y + (cells.height - 1) / 2};
}

Glyphs glyphs_of(Box box, std::string_view text) {
  const std::u32string glyphs = to_utf32(text);
  const Rect cells = box.rounded();
  Point at{cells.x + (cells.width - static_cast<int>(glyphs.size())) / 2, middle_cell(box).y};
  Glyphs all;
  for (const char32_t glyph : glyphs) all.push_back({{at.x++, at.y}, glyph});
  return all;
}

Glyphs glyphs_of(const Arrow& arrow, const Theme& theme) {
  if (!arrow.via) {
    return straight_line(arrow,
                         theme.charset == Charset::unicode && theme.blocks == Blocks::eighths);
  }
  return bent_line(arrow, static_cast<int>(*arrow.via));
}

Glyphs head_of(const Arrow& arrow) {
  const Rect to = arrow.stops.back().rounded();
  if (arrow.via) {
    const std::string point = static_cast<float>(to.y) < std::floor(*arrow.via) ? "▲" : "▼";
    std::string ranks = arrow.tag;
    std::ranges::replace(ranks, ' ', ',');
    return glyphs_of(Box::of(to), point + (ranks.empty() ? point : ranks));
  }
  // In the corner where it comes in, so that several arrows can end on one square.
  const Rect from = arrow.stops.end()[-2].rounded();
  return glyphs_of(Box::of({from.x < to.x ? to.x : to.right() - 1,
                            from.y < to.y ? to.y : to.bottom() - 1, 1, 1}),
                   arrow.tag);
}

Glyphs glyphs_of(const Course& course, const Theme& theme) {
  const auto out_row = static_cast<int>(course.head.y);
  const auto home_row = static_cast<int>(course.tray.y);
  const auto pitch = static_cast<int>(course.pitch);
  const int back = course.tray.x > course.turn ? 1 : -1;
  // The column just past a position, on the way to the tray.
  const auto past = [back](float x) {
    return static_cast<int>(x + 0.49F * static_cast<float>(back));
  };
  const int head = past(course.head.x);
  const int turn = past(course.turn) - back;
  const int home = past(course.home);
  const int tray = past(course.tray.x);
  const std::u32string_view points = back > 0 ? U"<>" : U"><";

  Glyphs all;
  // Without colour a whole line would be taken for an arrow.
  if (theme.medium != Medium::letters) {
    for (int x = turn; x != head; x += back) all.push_back({{x, out_row}, U'─'});
    for (int x = turn; x != home; x += back) all.push_back({{x, home_row}, U'─'});
    const auto [top, bottom] = std::minmax(out_row, home_row);
    for (int y = top; y <= bottom && top < bottom; ++y) {
      all.push_back({{turn, y}, (back > 0 ? U"╭│╰" : U"╮│╯")[y == top ? 0 : y < bottom ? 1 : 2]});
    }
  }
  for (const int passed : {7, 10})
    all.push_back({{head - back * passed * pitch, out_row}, points[0]});
  for (const int passed : {1, 4})
    all.push_back({{turn + back * (passed * pitch + 1), home_row}, points[1]});
  const char32_t through_home = theme.medium == Medium::letters ? U'═' : U'─';
  for (int x = home; x != tray; x += back) all.push_back({{x, home_row}, through_home});
  all.insert(all.end(), {{{head, out_row}, U'●'}, {{tray, home_row}, points[1]}});
  const Glyphs house = glyphs_of(Box::of({home + back - 1, home_row, 3, 1}), " ⌂ ");
  all.insert(all.end(), house.begin(), house.end());
  return all;
}

Glyphs glyphs_of(const Die& die) {
  const Point middle = middle_cell(die.box);
  if (die.box.height < 3) return {{middle, static_cast<char32_t>(U'0' + die.face)}};
  Glyphs all;
  for (int index = 0; index < 9; ++index) {
    if (!has_pip(die.face, index % 3, index / 3)) continue;
    all.push_back({{middle.x + 2 * (index % 3 - 1), middle.y + index / 3 - 1},
                   die.spent == Spent::yes ? U'•' : U'●'});
  }
  return all;
}

}  // namespace tavli::tui::art
