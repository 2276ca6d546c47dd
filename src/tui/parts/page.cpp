#include "tui/parts/page.hpp"

#include <algorithm>
#include <utility>

#include "text/keys.hpp"
#include "text/menus.hpp"
#include "tui/art/ornaments.hpp"
#include "tui/draw/columns.hpp"
#include "tui/parts/excerpt.hpp"
#include "tui/parts/footer.hpp"
#include "tui/parts/help.hpp"
#include "tui/parts/keys.hpp"
#include "tui/parts/layout.hpp"

namespace tavli::tui {
namespace {

constexpr int dialog_width = 46;
constexpr int tall_window = 32;
constexpr int widest_list = 110;
constexpr std::size_t rows_in_a_leap = 10;
/// The columns of a row that are neither its label nor its value.
constexpr int row_margins = 5;

enum class Asides : std::uint8_t { shown, left_out };

/// The columns that a row needs, before any aside.
int width_of(const Row& row) { return columns_of(row.label + row.value) + row_margins; }

/// The rows that are shown together with the selected one.
struct Leaf {
  std::size_t first = 0;
  std::vector<Row> rows;

  Leaf(const Rows& all, std::size_t selected, std::size_t per_page)
      : first(selected / per_page * per_page) {
    for (std::size_t i = first; i < std::min(all.count, first + per_page); ++i)
      rows.push_back(all.at(i));
  }

  /// Scrolls until the selected row is among the first `clear` rows.
  void keep_in_sight(std::size_t selected, std::size_t clear) {
    for (; selected - first >= clear; ++first) rows.erase(rows.begin());
  }
};

/// They are shown only if that cuts no label.
Asides asides_in(const std::vector<Row>& rows, int width) {
  const auto fits = [width](const Row& row) {
    return row.aside.empty() || width_of(row) + columns_of("  " + row.aside) <= width;
  };
  return std::ranges::all_of(rows, fits) ? Asides::shown : Asides::left_out;
}

/// The note of a row that has no room for its aside, and perhaps not for its label.
std::string with_what_is_cut(const Row& row, int width) {
  if (row.aside.empty()) return row.note;
  const bool is_cut = width_of(row) > width;
  return (is_cut ? row.label + " · " : "") + row.aside + (row.note.empty() ? "" : " · " + row.note);
}

std::optional<Illustration> picture_of(const Sheet& sheet, const Row& row) {
  const std::optional<Illustration> own = row.picture ? row.picture() : std::nullopt;
  return own ? own : sheet.picture;
}

/// A menu keeps the arrows, the space bar and Esc for itself, even where a row names them.
bool is_for_board(const Event& event, const Rows& rows) {
  if (std::holds_alternative<Action>(event) || is(event, Command::type)) return true;
  const auto action = study_action_of(event);
  if (!action || !is(event, Key::home, Key::end, Key::tab, Key::erase)) return false;
  for (std::size_t index = 0; index < rows.count; ++index) {
    if (rows.at(index).value == key_name(*action)) return true;
  }
  return false;
}

class Page final : public Screen {
 public:
  Page(Context& context, std::function<Sheet()> sheet, Frame frame, std::size_t selected)
      : context_(context), sheet_(std::move(sheet)), frame_(frame), selected_(selected) {}

  void handle(const Event& event) override {
    if (std::holds_alternative<Continued>(event)) reread();
    if (!is_input(event) || words_.turn_page(event)) return;
    // One page too many must not choose the last row, which may be "Resign".
    if (words_.has_pages() && is(event, Key::page_up, Key::page_down)) return;
    const Sheet sheet = sheet_();
    if (sheet.filter && sheet.filter->take(event)) {
      selected_ = 0;
      return;
    }
    if (frame_ == Frame::menu && is_for_board(event, sheet.rows)) {
      context_.screens.close(*this);
      // A move that is being entered would take the bare key for itself.
      const auto action = study_action_of(event);
      return context_.screens.all().back()->handle(action ? Event(*action) : event);
    }
    const Rows& rows = sheet.rows;
    const std::size_t last = rows.count - 1;
    const auto* chosen = std::get_if<Chosen>(&event);
    selected_ = std::min(chosen != nullptr ? chosen->index : selected_, last);

    if (is(event, Key::up, Key::back_tab)) selected_ = forms::stepped(selected_, -1, rows.count);
    if (is(event, Key::down, Key::tab)) selected_ = forms::stepped(selected_, 1, rows.count);
    if (is(event, Key::page_up)) selected_ -= std::min(selected_, rows_in_a_leap);
    if (is(event, Key::page_down)) selected_ = std::min(selected_ + rows_in_a_leap, last);
    if (is(event, Key::home)) selected_ = 0;
    if (is(event, Key::end)) selected_ = last;
    const Row row = rows.at(selected_);
    if (row.type && is(event, Key::backspace)) return row.type(event);
    if (goes_back(event) && frame_ != Frame::front) {
      context_.screens.close(*this);
      return sheet.dismissed ? sheet.dismissed() : void();
    }

    const auto* typed = std::get_if<Typed>(&event);
    const bool pressed = is(event, Key::enter) || chosen != nullptr || is_space(event);
    if (pressed && row.afterwards == Afterwards::close) context_.screens.close(*this);
    if (pressed && row.choose && !(row.change && chosen != nullptr && chosen->change != 0)) {
      return row.choose();
    }
    // No name or value begins so.
    if (typed != nullptr &&
        typed->character == static_cast<char32_t>(binding_of(Command::help).key))
      return toggle_help(context_);
    if (row.type && (typed != nullptr || std::holds_alternative<Pasted>(event)))
      return row.type(event);
    if (row.erase && is(event, Key::erase)) return row.erase();
    if (!row.change) return;
    if (is(event, Key::left) || (chosen != nullptr && chosen->change < 0)) return row.change(-1);
    if (is(event, Key::right) || pressed) row.change(1);
  }

  void turn_wheel(Wheel wheel) override {
    const Sheet sheet = sheet_();
    selected_ = scrolled(selected_in(sheet), wheel, sheet.rows.count);
  }

  Footer draw(Canvas& canvas) const override {
    const Theme theme = context_.theme();
    const Sheet sheet = sheet_();
    const std::size_t selected = selected_in(sheet);
    Row current = sheet.rows.at(selected);

    Rect area = make_room(canvas, sheet, picture_of(sheet, current));
    area = draw_title(canvas, area, sheet.title);
    // In a small window the rows matter more than the words.
    const int kept_for_rows = static_cast<int>(std::min<std::size_t>(sheet.rows.count, 3));
    const Rect for_words{area.x, area.y, area.width, area.height - kept_for_rows};
    const int used = is_dialog() ? words_.draw(canvas, for_words, sheet.words, context_)
                                 : canvas.write_paragraph(for_words, sheet.words, theme.text.plain);
    if (used > 0)
      area =
          area.below(words_.has_pages() ? for_words.height : std::min(used + 1, for_words.height));
    Leaf leaf(sheet.rows, selected, std::max(area.height, 1));
    const Asides asides = asides_in(leaf.rows, area.width);
    if (asides == Asides::left_out) current.note = with_what_is_cut(current, area.width);
    const Footer foot = footer(sheet, current, std::cmp_greater(sheet.rows.count, area.height));
    // In a small window a long note covers the last rows.
    leaf.keep_in_sight(selected,
                       std::max(foot.top(canvas.bounds(), context_.language()) - area.y, 1));
    draw_rows(canvas, area, leaf, selected, asides);
    return foot.from_column((canvas.bounds().width - 76) / 2);
  }

  bool is_typing() const override {
    const Sheet sheet = sheet_();
    return sheet.filter || selected_row(sheet).type != nullptr;
  }
  bool is_dialog() const override { return frame_ == Frame::dialog || frame_ == Frame::menu; }
  const Variant* subject() const override {
    const Sheet sheet = sheet_();
    const Row row = selected_row(sheet);
    return picture_of(sheet, row).value_or(Illustration{}).variant;
  }

 private:
  /// The list may have shrunk since the selection last moved.
  std::size_t selected_in(const Sheet& sheet) const {
    return std::min(selected_, sheet.rows.count - 1);
  }
  Row selected_row(const Sheet& sheet) const { return sheet.rows.at(selected_in(sheet)); }

  void reread() {
    const Sheet before = sheet_();
    if (!before.reread) return;
    const Row selected = selected_row(before);
    before.reread();
    const Rows rows = sheet_().rows;
    for (std::size_t index = 0; index < rows.count; ++index) {
      const Row row = rows.at(index);
      if (row.file != selected.file || (row.file.empty() && row.label != selected.label)) continue;
      selected_ = index;
      return;
    }
  }

  /// The rows that the title takes, with the gap under it.
  int title_rows(const Canvas& canvas, const std::string& title) const {
    if (title.empty()) return 0;
    return frame_ == Frame::front && canvas.bounds().height >= tall_window ? 7 : 2;
  }

  Rect make_room(Canvas& canvas, const Sheet& sheet,
                 const std::optional<Illustration>& picture) const {
    const Theme theme = context_.theme();
    const Rect bounds = canvas.bounds();
    const auto height_at = [&](int width) {
      const auto lines = static_cast<int>(wrapped(sheet.words, width).size());
      return title_rows(canvas, sheet.title) + (lines > 0 ? lines + 1 : 0) +
             static_cast<int>(std::min<std::size_t>(sheet.rows.count, bounds.height));
    };
    if (is_dialog()) {
      const int width = std::min(dialog_width, bounds.width - 4);
      return draw_dialog_box(canvas, {width, height_at(width)}, theme);
    }
    const Rect room = above_footer(bounds);
    if (!picture) return room.centred({std::min(widest_list, room.width - 2), room.height - 1});

    // The words keep their place while the picture changes.
    const int words_width = std::clamp(room.width * 3 / 8, 35, 52);
    const int gap = std::clamp((room.width - 68) / 10, 1, 6);
    const int board_rows = std::min(room.height * 9 / 10, 40);
    // In 80 columns the narrowest Fevga board leaves one for a gap and one for a margin.
    const Rect both = room.centred(
        {std::min(room.width + 1 - 2 * gap, 3 * board_rows + 12 + gap + words_width), room.height});
    const Rect beside{both.x, both.y, both.width - words_width - gap, both.height};
    const BoardView& view = view_of(*picture->variant);
    const auto board = view.fit(*picture->scene.state, {beside.width, board_rows}, theme);
    const int height = std::min(room.height, std::max(height_at(words_width), 12));
    if (!board) return room.centred({std::min(room.width - 2, dialog_width), height});
    view.draw(canvas, beside.centred(*board), picture->scene, theme);
    return {both.right() - words_width, (room.height - height) / 2, words_width, height};
  }

  Rect draw_title(Canvas& canvas, Rect area, const std::string& title) const {
    const int rows = title_rows(canvas, title);
    if (rows == 0) return area;
    const Theme theme = context_.theme();
    if (rows > 2) {
      const std::string name = text::menus::sign(context_.language());
      draw_banner(
          canvas,
          {area.x, area.y, std::min(area.width, banner_width(name, rows - 2, theme)), rows - 2},
          name, theme);
    } else {
      canvas.write(area.row(0), title, theme.text.accent);
    }
    return area.below(area.height > 6 || is_dialog() ? rows : 1);
  }

  void draw_rows(Canvas& canvas, Rect area, const Leaf& leaf, std::size_t selected,
                 Asides asides) const {
    const TextStyles styles = context_.theme().text;
    for (std::size_t i = leaf.first; i < leaf.first + leaf.rows.size(); ++i) {
      const Row& row = leaf.rows[i - leaf.first];
      const Rect line = area.row(static_cast<int>(i - leaf.first));
      const Style style = i == selected ? styles.selected : styles.plain;
      const int room = std::max(line.width / 2, line.width - row_margins - columns_of(row.label));
      std::string value = row.value;
      if (!row.aside.empty() && asides == Asides::shown) value += "  " + row.aside;
      value = row.change ? "◄ " + shortened(value, room - 4) + " ►" : shortened(value, room);
      const int value_x = line.right() - 1 - columns_of(value);
      canvas.fill(line, {U' ', style});
      if (i == selected) canvas.write(line.corner(), "►", style);
      const Rect label{line.x + 2, line.y, value_x - line.x - 3, 1};
      canvas.write(label, abridged(row.label, label.width), style);
      canvas.write(Point{value_x, line.y}, value,
                   i == selected || row.change ? style : styles.faint);
      canvas.on_click(line, Chosen{i});
      if (!row.change) continue;
      canvas.on_click({value_x - 1, line.y, 3, 1}, Chosen{i, -1});
      canvas.on_click({line.right() - 3, line.y, 3, 1}, Chosen{i, 1});
    }
  }

  Footer footer(const Sheet& sheet, const Row& current, bool has_more_pages) const {
    Footer footer{{as_it_is(current.note)}};
    footer.shortcuts = {{"↑↓", text::keys::choose, Key::down},
                        current.change ? Shortcut{"←→", text::keys::change, Key::right}
                                       : Shortcut{"Enter", text::keys::confirm, Key::enter}};
    if (current.erase) footer.shortcuts.push_back({"Del", text::keys::erase, Key::erase});
    if (sheet.filter) {
      footer.prompt = Prompt{text::keys::find, sheet.filter->typed};
      footer.shortcuts.push_back({"Tab", text::keys::sort, Key::tab});
    } else if (has_more_pages) {
      footer.shortcuts.push_back({"PgUp", {}, Key::page_up});
      footer.shortcuts.push_back({"PgDn", {}, Key::page_down});
    }
    if (!is_typing()) footer.add({Command::language});
    // Among the last three, so that a crowded row keeps the mouse's way back.
    if (frame_ != Frame::front) footer.shortcuts.push_back({"Esc", text::keys::back, Key::escape});
    if (!is_typing()) footer.add({Command::help, Command::quit});
    return footer;
  }

  Context& context_;
  std::function<Sheet()> sheet_;
  Frame frame_;
  std::size_t selected_;
  mutable Excerpt words_;  ///< Of a dialog. Elsewhere the page keys belong to the rows.
};

/// Where a box will cut into words, what is left of them beside it would only distract.
void clear_scraps(Canvas& canvas, Rect box, Style plain) {
  std::vector<Point> off_board;
  for (int y = box.y; y < box.bottom(); ++y) {
    for (int x = 0; x < canvas.bounds().width; ++x) {
      if (!canvas.board().contains(Point{x, y})) off_board.push_back({x, y});
    }
  }
  const auto is_cut = [&](Point at) { return box.contains(at) && canvas.at(at).glyph != U' '; };
  if (std::ranges::none_of(off_board, is_cut)) return;
  for (const Point at : off_board) canvas.put(at, {U' ', plain});
}

}  // namespace

Illustration Illustration::of(const Variant& variant) { return {&variant, {variant.start({})}}; }

Illustration Illustration::of(const Variant& variant, const text::Diagram& diagram) {
  return {&variant,
          {.state = diagram.state,
           .so_far = {diagram.roll},
           .cursor = diagram.piece,
           .targets = diagram.targets,
           .route = diagram.route}};
}

void open_page(Context& context, std::function<Sheet()> sheet, Frame frame, std::size_t selected) {
  context.screens.open(std::make_unique<Page>(context, std::move(sheet), frame, selected));
}

Rect draw_dialog_box(Canvas& canvas, Size inside, const Theme& theme) {
  const Rect room = above_footer(canvas.bounds());
  Rect box = room.centred({inside.width + 4, std::min(inside.height + 2, room.height)});
  // A large window has a board to the left that is wider than the box, which there leaves the
  // panel whole. Going by the board itself, a new theme would move the box from under the pointer.
  if (!canvas.board().is_empty() && canvas.bounds().size().holds({100, 38}))
    box.x = std::max(0, box.x - 20);
  canvas.on_click(canvas.bounds(), Key::escape);
  canvas.on_click(box, Tick{});
  clear_scraps(canvas, box, theme.text.plain);
  canvas.fill(box, {U' ', theme.text.plain});
  canvas.outline(box, theme.text.faint);
  return box.inset(2, 1);
}

}  // namespace tavli::tui
