#include "tui/menus/page.hpp"

#include <algorithm>
#include <utility>

#include "text/keys.hpp"
#include "tui/draw/columns.hpp"
#include "tui/parts/footer.hpp"
#include "tui/parts/table.hpp"

namespace tavli::tui {
namespace {

constexpr int dialog_width = 46;
constexpr int widest_list = 110;
constexpr std::size_t rows_in_a_leap = 10;

class Page final : public Screen {
 public:
  Page(Context& context, std::function<Sheet()> sheet, Frame frame)
      : context_(context), sheet_(std::move(sheet)), frame_(frame) {}

  void handle(const Event& event) override {
    if (std::holds_alternative<Tick>(event)) return;
    const Rows rows = sheet_().rows;
    const std::size_t last = rows.count - 1;
    const auto* chosen = std::get_if<Chosen>(&event);
    selected_ = std::min(chosen != nullptr ? chosen->index : selected_, last);

    if (is(event, Key::up, Key::back_tab)) selected_ = stepped(selected_, -1, rows.count);
    if (is(event, Key::down, Key::tab)) selected_ = stepped(selected_, 1, rows.count);
    if (is(event, Key::page_up)) selected_ -= std::min(selected_, rows_in_a_leap);
    if (is(event, Key::page_down)) selected_ = std::min(selected_ + rows_in_a_leap, last);
    if (is(event, Key::home)) selected_ = 0;
    if (is(event, Key::end)) selected_ = last;
    if (goes_back(event) && frame_ != Frame::front) return context_.screens.close();

    const Row row = rows.at(selected_);
    const auto* typed = std::get_if<Typed>(&event);
    const bool pressed = is(event, Key::enter) || chosen != nullptr ||
                         (typed != nullptr && typed->character == U' ');
    if (pressed && row.choose) return row.choose();
    if (row.type && (typed != nullptr || std::holds_alternative<Pasted>(event)))
      return row.type(event);
    if (!row.change) return;
    if (is(event, Key::left) || (chosen != nullptr && chosen->change < 0)) return row.change(-1);
    if (is(event, Key::right) || pressed) row.change(1);
  }

  void draw(Canvas& canvas) const override {
    const Theme theme = context_.theme();
    const Sheet sheet = sheet_();
    const std::size_t selected = std::min(selected_, sheet.rows.count - 1);
    const Row current = sheet.rows.at(selected);

    Rect area =
        make_room(canvas, sheet, current.picture != nullptr ? current.picture : sheet.picture);
    if (!sheet.title.empty()) {
      canvas.write(area.row(0), sheet.title, theme.text.accent);
      area = area.below(area.height > 6 || frame_ == Frame::dialog ? 2 : 1);
    }
    // In a small window the rows matter more than the words.
    const int kept_for_rows = static_cast<int>(std::min<std::size_t>(sheet.rows.count, 3));
    const int used = canvas.write_paragraph(
        {area.x, area.y, area.width, area.height - kept_for_rows}, sheet.words, theme.text.plain);
    if (used > 0) area = area.below(std::min(used + 1, area.height - kept_for_rows));
    draw_rows(canvas, area, sheet.rows, selected);
    footer(current, sheet.rows.count > static_cast<std::size_t>(area.height))
        .draw(canvas, (canvas.bounds().width - 76) / 2, theme, context_.language);
  }

  bool is_typing() const override {
    const Rows rows = sheet_().rows;
    return rows.at(std::min(selected_, rows.count - 1)).type != nullptr;
  }
  bool is_dialog() const override { return frame_ == Frame::dialog; }
  const Variant* subject() const override {
    const Sheet sheet = sheet_();
    const Variant* own = sheet.rows.at(std::min(selected_, sheet.rows.count - 1)).picture;
    return own != nullptr ? own : sheet.picture;
  }

 private:
  Rect make_room(Canvas& canvas, const Sheet& sheet, const Variant* picture) const {
    const Theme theme = context_.theme();
    const Rect bounds = canvas.bounds();
    const auto height_at = [&sheet](int width) {
      const auto lines = static_cast<int>(wrapped(sheet.words, width).size());
      return (sheet.title.empty() ? 0 : 2) + (lines > 0 ? lines + 1 : 0) +
             static_cast<int>(sheet.rows.count);
    };
    if (frame_ == Frame::dialog) {
      const int width = std::min(dialog_width, bounds.width - 4);
      return draw_dialog_box(canvas, {width, height_at(width)}, theme);
    }
    const Rect room{0, 0, bounds.width, bounds.height - footer_rows};
    if (picture == nullptr)
      return room.centred({std::min(widest_list, room.width - 2), room.height - 1});

    // The words keep their place while the picture changes.
    constexpr int words_width = 34;
    const Rect both =
        room.centred({std::min(room.width - 1, 3 * room.height + 20 + words_width), room.height});
    const Rect beside{both.x, both.y, both.width - words_width - 2, both.height};
    const BoardView& view = *context_.kit_of(*picture).view;
    const Scene scene{picture->start({})};
    const auto board = view.fit(*scene.state, {beside.width, beside.height * 9 / 10}, theme);
    const int height = std::min(room.height, std::max(height_at(words_width), 12));
    if (!board) return room.centred({std::min(room.width - 2, dialog_width), height});
    view.draw(canvas, beside.centred(*board), scene, theme);
    return {both.right() - words_width, (room.height - height) / 2, words_width, height};
  }

  void draw_rows(Canvas& canvas, Rect area, const Rows& rows, std::size_t selected) const {
    const TextStyles styles = context_.theme().text;
    const std::size_t per_page = std::max(area.height, 1);
    const std::size_t first = selected / per_page * per_page;
    for (std::size_t i = first; i < std::min(rows.count, first + per_page); ++i) {
      const Row row = rows.at(i);
      const Rect line = area.row(static_cast<int>(i - first));
      const Style style = i == selected ? styles.selected : styles.plain;
      const std::string value =
          shortened(row.change ? "◄ " + row.value + " ►" : row.value, line.width * 2 / 3);
      const int value_x = line.right() - 1 - columns_of(value);
      canvas.fill(line, {U' ', style});
      if (i == selected) canvas.write(line.corner(), "►", style);
      canvas.write(Rect{line.x + 2, line.y, value_x - line.x - 3, 1}, row.label, style);
      canvas.write(Point{value_x, line.y}, value,
                   i == selected || row.change ? style : styles.faint);
      canvas.on_click(line, Chosen{i});
      if (row.change) canvas.on_click({value_x - 1, line.y, 3, 1}, Chosen{i, -1});
    }
  }

  Footer footer(const Row& current, bool has_more_pages) const {
    Footer footer{{[note = current.note](text::Language) { return note; }}};
    footer.shortcuts = {{"↑↓", text::keys::choose, Key::down},
                        current.change ? Shortcut{"←→", text::keys::change, Key::right}
                                       : Shortcut{"Enter", text::keys::confirm, Key::enter}};
    if (has_more_pages) {
      footer.shortcuts.push_back({"PgUp", {}, Key::page_up});
      footer.shortcuts.push_back({"PgDn", {}, Key::page_down});
    }
    if (frame_ != Frame::front) footer.shortcuts.push_back({"Esc", text::keys::back, Key::escape});
    if (!current.type) footer.add({Command::language, Command::help, Command::quit});
    return footer;
  }

  Context& context_;
  std::function<Sheet()> sheet_;
  Frame frame_;
  std::size_t selected_ = 0;
};

}  // namespace

ScreenPtr page(Context& context, std::function<Sheet()> sheet, Frame frame) {
  return std::make_unique<Page>(context, std::move(sheet), frame);
}

Rect draw_dialog_box(Canvas& canvas, Size inside, const Theme& theme) {
  const Rect room{0, 0, canvas.bounds().width, canvas.bounds().height - footer_rows};
  const Rect box = room.centred({inside.width + 4, std::min(inside.height + 2, room.height)});
  canvas.on_click(canvas.bounds(), Key::escape);
  canvas.on_click(box, Tick{});
  // Scraps of words beside the box would only distract. A coloured board may stay.
  for (int y = box.y; y < box.bottom() && theme.colours != ColourDepth::none; ++y) {
    for (int x = 0; x < room.width; ++x) {
      const Cell cell = canvas.at({x, y});
      const bool is_block = cell.glyph >= U'▀' && cell.glyph <= U'▟';
      if (cell.style == theme.text.selected ||
          (cell.style.paper == theme.text.plain.paper && !is_block)) {
        canvas.put({x, y}, {U' ', theme.text.plain});
      }
    }
  }
  canvas.fill(box, {U' ', theme.text.plain});
  canvas.outline(box, theme.text.faint);
  return box.inset(2, 1);
}

}  // namespace tavli::tui
