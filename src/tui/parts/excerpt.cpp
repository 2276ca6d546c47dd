#include "tui/parts/excerpt.hpp"

#include <algorithm>

#include "text/keys.hpp"
#include "tui/draw/columns.hpp"

namespace tavli::tui {

int Excerpt::draw(Canvas& canvas, Rect area, std::string_view words, const Context& context) {
  if (words.empty() || area.height < 1) {
    *this = {};
    return 0;
  }
  // Wrapping all of a huge comment would slow every frame. No column takes more bytes than this.
  constexpr std::size_t bytes_a_column = 8;
  const auto lines = wrapped(
      words.substr(0, bytes_a_column * area.width * (first_ + area.height + 1)), area.width);
  const int count = static_cast<int>(lines.size());
  first_ = count <= area.height ? 0 : std::min(first_, count - 1);
  has_more_ = count - first_ > area.height;
  const int rows = has_more_ ? std::max(area.height - 1, 1) : count - first_;
  const TextStyles styles = context.theme().text;
  for (int row = 0; row < rows; ++row)
    canvas.write(area.row(row), lines[first_ + row], styles.plain);
  if (!has_more_) return rows;
  page_rows_ = rows;
  const Rect last = area.row(area.height - 1);
  if (rows < area.height) {
    canvas.write(last, text::keys::more(context.language()), styles.accent, Align::right);
  } else {
    canvas.write(Point{std::min(last.right(), canvas.bounds().width - 1), last.y}, "…",
                 styles.accent);
  }
  canvas.on_click(last, Key::page_down);
  return rows;
}

bool Excerpt::turn_page(const Event& event) {
  const bool goes_on = is(event, Key::page_down) && has_more_;
  if (!goes_on && !(is(event, Key::page_up) && first_ > 0)) return false;
  first_ = std::max(first_ + (goes_on ? page_rows_ : -page_rows_), 0);
  return true;
}

}  // namespace tavli::tui
