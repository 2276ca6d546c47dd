#include <algorithm>
#include <cmath>

#include "forms/progress.hpp"
#include "text/keys.hpp"
#include "text/learn.hpp"
#include "tui/learn/learn.hpp"
#include "tui/parts/layout.hpp"

namespace tavli::tui {
namespace {

/// A bar for each of as many of the last games as fit, beside the scale.
void draw_costs(Canvas& canvas, Rect area, Language language, std::span<const double> costs,
                const TextStyles& styles) {
  constexpr int scale_width = 6;
  constexpr std::u32string_view eighths = U" ▁▂▃▄▅▆▇█";
  const int room = area.width - scale_width;
  if (room <= 0 || area.height <= 0) return;
  costs = costs.last(std::min<std::size_t>(costs.size(), room));
  const int pitch = std::clamp(room / static_cast<int>(costs.size()), 1, 3);
  const double top = std::max(std::ranges::max(costs), 0.01);
  canvas.write({area.x, area.bottom() - 1, scale_width - 1, 1}, "0", styles.faint, Align::right);
  canvas.write({area.x, area.y, scale_width - 1, 1}, forms::cost_text(language, top), styles.faint,
               Align::right);
  int x = area.x + scale_width;
  for (const double cost : costs) {
    const long height = std::max(1L, std::lround(cost / top * area.height * 8));
    for (int row = 0; row < area.height; ++row) {
      canvas.fill({x, area.bottom() - 1 - row, std::max(1, pitch - 1), 1},
                  {eighths[std::clamp(height - 8L * row, 0L, 8L)], styles.accent});
    }
    x += pitch;
  }
}

/// One person at a time, with the games side by side or one over the other.
class ProgressScreen final : public Screen {
 public:
  explicit ProgressScreen(Context& context)
      : context_(context),
        names_(forms::learners(context.session)),
        records_(store::read_records(context.session.services.saves)) {}

  void handle(const Event& event) override {
    if (is(event, Key::left, Key::up)) shown_ = forms::stepped(shown_, -1, names_.size());
    if (is(event, Key::right, Key::down)) shown_ = forms::stepped(shown_, 1, names_.size());
    if (goes_back(event) || is(event, Key::enter)) context_.screens.close(*this);
  }

  void turn_wheel(Wheel wheel) override { shown_ = scrolled(shown_, wheel, names_.size()); }

  Footer draw(Canvas& canvas) const override {
    constexpr int gap = 4;
    constexpr int narrowest = 30;
    const Rect room = above_footer(canvas.bounds());
    Rect area = room.centred({std::min(room.width - 2, 100), std::min(room.height, 20)});
    canvas.write(area.row(0), forms::progress_title(context_.language(), names_[shown_]),
                 context_.theme().text.strong);
    area = area.below(area.height > 14 ? 2 : 1);
    const auto games = forms::progress_of(context_.session, names_[shown_], records_);
    const auto count = static_cast<int>(games.size());
    const int width = (area.width + gap) / count - gap;
    for (int index = 0; index < count; ++index) {
      const int height = area.height / count;
      draw_game(canvas,
                width >= narrowest
                    ? Rect{area.x + index * (width + gap), area.y, width, area.height - 1}
                    : Rect{area.x, area.y + index * height, area.width, height},
                games[index]);
    }
    return footer().from_column(area.x);
  }

 private:
  void draw_game(Canvas& canvas, Rect area, const forms::GameProgress& progress) const {
    const Language language = context_.language();
    const TextStyles styles = context_.theme().text;
    const auto write_figure = [&](const forms::Entry& figure, Style style) {
      if (area.height <= 0) return;
      canvas.write(area.row(0), figure.label, style);
      canvas.write(area.row(0), figure.result, styles.strong, Align::right);
      area = area.below(1);
    };
    write_figure({text::words_for(*progress.game).name(language)}, styles.accent);
    for (const forms::Entry& figure : progress.figures) write_figure(figure, styles.plain);
    write_figure({text::learn::cost_per_choice(language),
                  progress.costs.empty() ? "-" : forms::cost_text(language, progress.costs.back())},
                 styles.plain);
    if (area.height > 3) area = area.below(1);
    if (!progress.costs.empty()) return draw_costs(canvas, area, language, progress.costs, styles);
    canvas.write_paragraph(area, text::learn::no_reviews(language), styles.faint);
  }

  Footer footer() const {
    Footer footer{{[&session = context_.session](Language language) {
      const std::string trouble = forms::progress_trouble(session);
      return trouble.empty() ? text::learn::cost_note(language) : trouble;
    }}};
    if (names_.size() > 1) {
      footer.shortcuts = {{"←", {}, Key::left, Gap::narrow}, {"→", text::keys::choose, Key::right}};
    }
    footer.shortcuts.push_back({"Esc", text::keys::back, Key::escape});
    footer.add({Command::language, Command::quit});
    return footer;
  }

  Context& context_;
  std::vector<std::string> names_;
  Result<store::Records> records_;
  std::size_t shown_ = 0;
};

}  // namespace

void open_progress(Context& context) {
  context.screens.open(std::make_unique<ProgressScreen>(context));
}

}  // namespace tavli::tui
