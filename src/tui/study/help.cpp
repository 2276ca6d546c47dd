#include "tui/study/help.hpp"

#include <algorithm>

#include "text/keys.hpp"
#include "tui/draw/columns.hpp"
#include "tui/input/keys.hpp"
#include "tui/menus/page.hpp"
#include "tui/parts/footer.hpp"
#include "tui/parts/table.hpp"

namespace tavli::tui {
namespace {

/// The keys on the first page, then a rule on each.
class HelpScreen final : public Screen {
 public:
  HelpScreen(Context& context, const Variant& variant)
      : context_(context), variant_(variant), view_(*context.kit_of(variant).view) {}

  void handle(const Event& event) override {
    if (is(event, Key::left, Key::up, Key::page_up, Key::back_tab))
      page_ -= std::min<std::size_t>(page_, 1);
    if (is(event, Key::right, Key::down, Key::page_down, Key::tab))
      page_ = std::min(page_ + 1, pages() - 1);
    if (is(event, Key::enter) && ++page_ == pages()) return context_.screens.close();
    if (goes_back(event)) context_.screens.close();
  }

  void draw(Canvas& canvas) const override {
    const Theme theme = context_.theme();
    Footer footer{.shortcuts = {{"←", text::keys::previous_page, Key::left},
                                {"→", text::keys::next_page, Key::right},
                                {"Esc", text::keys::back, Key::escape}}};
    footer.add({Command::language});
    if (page_ == 0) {
      draw_keys(canvas, theme.text);
      footer.message = {text::keys::rules_follow, Mood::notable};
    } else {
      draw_lesson(canvas, view_.lessons(context_.language, variant_).at(page_ - 1), theme);
    }
    footer.draw(canvas, (canvas.bounds().width - width) / 2, theme, context_.language);
  }

 private:
  static constexpr int width = 78;

  std::size_t pages() const { return 1 + view_.lessons(context_.language, variant_).size(); }

  Rect draw_heading(Canvas& canvas, Rect area, std::string_view title,
                    const TextStyles& styles) const {
    canvas.write(area.row(0), context_.title_of(variant_), styles.faint);
    canvas.write(area.row(0), fmt::format("{}/{}", page_ + 1, pages()), styles.faint, Align::right);
    canvas.write(area.row(1), title, styles.accent);
    return area.below(3);
  }

  void draw_keys(Canvas& canvas, const TextStyles& styles) const {
    namespace keys = text::keys;
    const text::Language language = context_.language;
    const Rect room{0, 0, canvas.bounds().width, canvas.bounds().height - footer_rows};
    Rect area = room.centred({std::min(width, room.width - 2), std::min(20, room.height)});
    area = draw_heading(canvas, area, keys::title(language), styles);

    const int rows = static_cast<int>(key_map().size() + 1) / 2;
    const bool dice = variant_.info().chance == Chance::dice;
    constexpr int keys_width = 16;
    for (const keys::Help& help :
         {keys::arrows, dice ? keys::digits : keys::letters,
          dice ? keys::enter_with_dice : keys::enter, keys::backspace, keys::mouse}) {
      // In a small window the letters matter more, since the footer names these keys.
      if (std::ssize(wrapped(help.does(language), area.width - keys_width)) + 1 + rows >
          area.height)
        break;
      canvas.write(area.row(0), help.keys(language), styles.accent);
      const Rect words{area.x + keys_width, area.y, area.width - keys_width, area.height};
      area = area.below(canvas.write_paragraph(words, help.does(language), styles.plain));
    }

    int index = 0;
    for (const Binding& binding : key_map()) {
      const Rect line{area.x + index / rows * area.width / 2, area.y + 1 + index % rows,
                      area.width / 2 - 1, 1};
      canvas.write(line, fmt::format("   {}", binding.description(language)), styles.plain);
      canvas.write(line.corner(), std::string(1, binding.key), styles.accent);
      ++index;
    }
  }

  void draw_lesson(Canvas& canvas, const Lesson& lesson, const Theme& theme) const {
    const Table table = lay_illustrated(canvas.bounds(), view_, *lesson.diagram.state, theme);
    if (table.has_board()) view_.draw(canvas, table.board, lesson.diagram, theme);
    const int spare_rows = std::max(0, table.panel.height - 20);
    const Rect words =
        draw_heading(canvas, table.panel.below(spare_rows / 2), lesson.title, theme.text);
    canvas.write_paragraph(words, lesson.words, theme.text.plain);
  }

  Context& context_;
  const Variant& variant_;
  const BoardView& view_;
  std::size_t page_ = 0;
};

}  // namespace

void toggle_help(Context& context) {
  const auto screens = context.screens.all();
  if (dynamic_cast<const HelpScreen*>(screens.back().get()) != nullptr)
    return context.screens.close();
  const Variant* subject = context.services.games.front().variants.front();
  for (const ScreenPtr& screen : screens) {
    if (screen->subject() != nullptr) subject = screen->subject();
  }
  context.screens.open(help_screen(context, *subject));
}

ScreenPtr help_screen(Context& context, const Variant& variant) {
  return std::make_unique<HelpScreen>(context, variant);
}

}  // namespace tavli::tui
