#include "tui/parts/help.hpp"

#include <algorithm>

#include "text/common.hpp"
#include "text/keys.hpp"
#include "tui/draw/columns.hpp"
#include "tui/parts/footer.hpp"
#include "tui/parts/keys.hpp"
#include "tui/parts/layout.hpp"
#include "tui/parts/page.hpp"

namespace tavli::tui {
namespace {

/// The keys on the first page, then a rule on each.
class HelpScreen final : public Screen {
 public:
  HelpScreen(Context& context, const Variant& variant, KeySet keys)
      : context_(context), variant_(variant), keys_(keys), words_(text::words_for(variant)) {}

  void handle(const Event& event) override {
    if (is(event, Key::left, Key::up, Key::page_up, Key::back_tab))
      page_ -= std::min<std::size_t>(page_, 1);
    if (is(event, Key::right, Key::down, Key::page_down, Key::tab))
      page_ = std::min(page_ + 1, pages() - 1);
    if (is(event, Key::home, Key::end)) page_ = is(event, Key::home) ? 0 : pages() - 1;
    const bool goes_on = is(event, Key::enter) || is_space(event);
    if (goes_on && ++page_ == pages()) return context_.screens.close(*this);
    if (goes_back(event)) context_.screens.close(*this);
  }

  void turn_wheel(Wheel wheel) override { page_ = scrolled(page_, wheel, pages()); }

  Footer draw(Canvas& canvas) const override {
    const Theme theme = context_.theme();
    Footer footer{.shortcuts = {{"←", text::keys::previous_page, Key::left},
                                {"→", text::keys::next_page, Key::right},
                                {"Esc", text::keys::back, Key::escape}}};
    footer.add({Command::language});
    if (page_ == 0) {
      draw_keys(canvas, theme.text);
      footer.message = {text::keys::rules_follow, Mood::notable};
    } else {
      draw_rule(canvas, words_.rule_pages(context_.language(), variant_).at(page_ - 1), theme);
    }
    return footer.from_column((canvas.bounds().width - width) / 2);
  }

 private:
  static constexpr int width = 78;

  std::size_t pages() const { return 1 + words_.rule_pages(context_.language(), variant_).size(); }

  Rect draw_heading(Canvas& canvas, Rect area, std::string_view title,
                    const TextStyles& styles) const {
    const std::string page = fmt::format(" {}/{}", page_ + 1, pages());
    const std::string rules = text::title_of(context_.language(), variant_);
    canvas.write(area.row(0), shortened(rules, area.width - columns_of(page)), styles.faint);
    canvas.write(area.row(0), page, styles.faint, Align::right);
    canvas.write(area.row(1), title, styles.accent);
    return area.below(3);
  }

  std::vector<text::keys::Help> other_keys() const {
    namespace keys = text::keys;
    if (keys_ == KeySet::study) return {keys::in_a_study.begin(), keys::in_a_study.end()};
    if (keys_ == KeySet::editor) return {keys::in_the_editor.begin(), keys::in_the_editor.end()};
    const bool dice = variant_.info().chance == Chance::dice;
    return {keys::arrows, dice ? keys::digits : keys::letters,
            dice ? keys::enter_with_dice : keys::enter, keys::backspace, keys::mouse};
  }

  void draw_keys(Canvas& canvas, const TextStyles& styles) const {
    namespace keys = text::keys;
    const Language language = context_.language();
    const Rect room = above_footer(canvas.bounds());
    Rect area = room.centred({std::min(width, room.width - 2), std::min(22, room.height)});
    // A menu's help is that of a game too, as its own keys are all in its footer.
    const text::Phrase& title = keys_ == KeySet::play ? keys::title_of_play : keys::title;
    area = draw_heading(canvas, area, title(language), styles);

    const std::vector<Binding> bindings = keys_in(keys_, variant_.info().chance);
    const int rows = static_cast<int>(bindings.size() + 1) / 2;
    constexpr int keys_width = 16;
    for (const keys::Help& help : other_keys()) {
      // In a small window the letters matter more, since the footer names these keys.
      if (std::ssize(wrapped(help.does(language), area.width - keys_width)) + 1 + rows >
          area.height)
        break;
      canvas.write(area.row(0), help.keys(language), styles.accent);
      const Rect words{area.x + keys_width, area.y, area.width - keys_width, area.height};
      area = area.below(canvas.write_paragraph(words, help.does(language), styles.plain));
    }

    int index = 0;
    for (const Binding& binding : bindings) {
      const Rect line{area.x + index / rows * area.width / 2, area.y + 1 + index % rows,
                      area.width / 2 - 1, 1};
      canvas.write(line, fmt::format("   {}", binding.description(language)), styles.plain);
      canvas.write(line.corner(), std::string(1, binding.key), styles.accent);
      ++index;
    }
  }

  void draw_rule(Canvas& canvas, const text::RulePage& rule, const Theme& theme) const {
    const BoardView& view = view_of(variant_);
    const Layout layout = lay_out_illustrated(canvas.bounds(), view, *rule.diagram.state, theme);
    if (layout.has_board())
      view.draw(canvas, layout.board, Illustration::of(variant_, rule.diagram).scene, theme);
    const int spare_rows = std::max(0, layout.panel.height - 20);
    const Rect words =
        draw_heading(canvas, layout.panel.below(spare_rows / 2), rule.title, theme.text);
    canvas.write_paragraph(words, rule.words, theme.text.plain);
  }

  Context& context_;
  const Variant& variant_;
  KeySet keys_;
  const text::GameWords& words_;
  std::size_t page_ = 0;
};

}  // namespace

void toggle_help(Context& context) {
  const auto screens = context.screens.all();
  if (dynamic_cast<const HelpScreen*>(screens.back().get()) != nullptr)
    return context.screens.close(*screens.back());
  const Variant* subject = context.session.services.variants.front();
  KeySet keys{};
  for (const ScreenPtr& screen : screens) {
    if (screen->subject() != nullptr) subject = screen->subject();
    if (!screen->is_dialog()) keys = screen->keys();
  }
  open_help(context, *subject, keys);
}

void open_help(Context& context, const Variant& variant, KeySet keys) {
  context.screens.open(std::make_unique<HelpScreen>(context, variant, keys));
}

}  // namespace tavli::tui
