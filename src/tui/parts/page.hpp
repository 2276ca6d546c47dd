#pragma once

#include <functional>
#include <string>
#include <vector>

#include "forms/form.hpp"
#include "tui/parts/context.hpp"

namespace tavli::tui {

/// A board beside a page.
struct Illustration {
  const Variant* variant = nullptr;
  Scene scene;

  /// The usual start.
  static Illustration of(const Variant& variant);
  static Illustration of(const Variant& variant, const text::Diagram& diagram);
};

enum class Afterwards : std::uint8_t { stay, close };

struct Row {
  std::string label;
  std::string value;
  std::string aside;  ///< Follows the value where there is room, and else joins the note.
  std::string note;   ///< Shown under the page while the row is selected.
  std::function<void()> choose;
  /// The page closes before `choose` is called.
  Afterwards afterwards{};
  /// Steps the value back (-1) or on (+1). Without `choose`, Enter steps it on.
  std::function<void(int)> change;
  /// Takes the first letter that is typed, or Backspace. On such a row no letter is a command.
  std::function<void(const Event&)> type;
  /// What the Delete key does.
  std::function<void()> erase;
  /// Replaces the sheet's while the row is selected.
  std::function<std::optional<Illustration>()> picture;
  /// The file that it stands for. When the list is read again, the selection follows that, or else
  /// the label.
  store::Path file;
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
  menu,  ///< A dialog that names a board's keys. One of them closes it, and goes to the board.
  whole_screen,
  front,  ///< The whole screen under the program's name, with nothing to go back to.
};

/// What is typed to narrow a page's rows, which Tab sorts. On such a page no letter is a command.
struct Filter {
  std::string typed;
  /// Sees each event first, and says whether it took it.
  std::function<bool(const Event&)> take;
};

/// What a page shows. It has at least one row.
struct Sheet {
  std::string title;
  std::string words;
  Rows rows;
  std::optional<Illustration> picture;  ///< Stands beside a whole-screen page.
  std::optional<Filter> filter;
  /// Called as the page opens or is uncovered. A list of files is read only then, so that a key
  /// acts on the row that was seen, whatever another program does meanwhile.
  std::function<void()> reread;
  /// Called when Esc closes the page.
  std::function<void()> dismissed;
};

/// A list to choose from. The sheet is made anew for each event and frame, so it is never stale.
void open_page(Context& context, std::function<Sheet()> sheet, Frame frame = Frame::dialog,
               std::size_t selected = 0);

/// Clears and outlines a dialog's box, and returns its inside. A click outside it is Esc.
Rect draw_dialog_box(Canvas& canvas, Size inside, const Theme& theme);

}  // namespace tavli::tui
