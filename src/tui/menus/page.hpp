#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "tui/context.hpp"

namespace tavli::tui {

struct Row {
  std::string label;
  std::string value;
  std::string note;  ///< Shown under the page while the row is selected.
  std::function<void()> choose;
  /// Steps the value back (-1) or on (+1). Without `choose`, Enter steps it on.
  std::function<void(int)> change;
  /// Takes the first letter that is typed. On such a row no letter is a command.
  std::function<void(const Event&)> type;
  const Variant* picture = nullptr;  ///< Replaces the sheet's while the row is selected.
};

/// Rows that are made only when they are seen, since a file may hold a hundred thousand games.
struct Rows {
  std::size_t count = 0;
  std::function<Row(std::size_t)> at;

  Rows(std::size_t row_count, std::function<Row(std::size_t)> row_at)
      : count(row_count), at(std::move(row_at)) {}
  Rows(std::vector<Row> rows)
      : count(rows.size()), at([rows = std::move(rows)](std::size_t i) { return rows.at(i); }) {}
};

enum class Frame : std::uint8_t {
  dialog,
  whole_screen,
  front,  ///< The whole screen, with nothing to go back to.
};

/// What a page shows. It has at least one row.
struct Sheet {
  std::string title;
  std::string words;
  Rows rows;
  const Variant* picture = nullptr;  ///< Whose board stands beside a whole-screen page.
};

/// A list to choose from. The sheet is made anew for each event and frame, so it is never stale.
ScreenPtr page(Context& context, std::function<Sheet()> sheet, Frame frame = Frame::dialog);

/// Clears and outlines a dialog's box, and returns its inside. A click outside it is Esc.
Rect draw_dialog_box(Canvas& canvas, Size inside, const Theme& theme);

/// An index that many places on, round a list of that size.
constexpr std::size_t stepped(std::size_t index, int change, std::size_t count) {
  return (index + count + change) % count;
}

/// A row that steps an enum through its values, which are named in order.
template <class Enum>
Row choice_row(const Context& context, const text::Phrase& label,
               std::span<const text::Phrase> names, const text::Phrase& note, Enum& setting) {
  const auto index = static_cast<std::size_t>(setting);
  return {.label = label(context.language),
          .value = names[index](context.language),
          .note = note(context.language),
          .change = [&setting, index, count = names.size()](int change) {
            setting = static_cast<Enum>(stepped(index, change, count));
          }};
}

}  // namespace tavli::tui
