#include "tui/menus/records.hpp"

#include <algorithm>

#include "forms/records.hpp"
#include "text/common.hpp"
#include "text/keys.hpp"
#include "text/learn.hpp"
#include "text/menus.hpp"
#include "text/people.hpp"
#include "text/reason.hpp"
#include "tui/art/ornaments.hpp"
#include "tui/learn/learn.hpp"
#include "tui/parts/dialogs.hpp"
#include "tui/parts/layout.hpp"

namespace tavli::tui {
namespace {

namespace people = text::people;

/// One pair's figures at a time, under their score.
class RivalryScreen final : public Screen {
 public:
  RivalryScreen(Context& context, std::vector<store::Rivalry> rivalries, std::size_t shown)
      : context_(context), rivalries_(std::move(rivalries)), shown_(shown) {}

  void handle(const Event& event) override {
    if (is(event, Key::left, Key::up)) shown_ = forms::stepped(shown_, -1, rivalries_.size());
    if (is(event, Key::right, Key::down)) shown_ = forms::stepped(shown_, 1, rivalries_.size());
    if (goes_back(event) || is(event, Key::enter)) context_.screens.close(*this);
  }

  void turn_wheel(Wheel wheel) override { shown_ = scrolled(shown_, wheel, rivalries_.size()); }

  Footer draw(Canvas& canvas) const override {
    const Language language = context_.language();
    const TextStyles styles = context_.theme().text;
    const store::Rivalry& rivalry = rivalries_[shown_];
    const std::vector<forms::FigureBlock> blocks = forms::figures_of(language, rivalry);
    const Rect room = above_footer(canvas.bounds());

    // The score, the names and the periods, then the figures. A low window has no gaps.
    int height = 3;
    for (const forms::FigureBlock& block : blocks) height += static_cast<int>(block.size());
    const auto gaps = static_cast<int>(blocks.size());
    const int gap = height + gaps <= room.height ? 1 : 0;
    height += gap * gaps;
    const int spare_rows = room.height - height;
    const int score_rows = spare_rows >= 10 ? 5 : spare_rows >= 2 ? 3 : 1;
    Rect area = room.centred(
        {std::min(table_width, room.width - 2), std::min(height + score_rows - 1, room.height)});

    area = draw_heading(canvas, area, score_rows).below(gap);
    draw_row(canvas, area.row(0), forms::figure_heading(language), styles.faint);
    area = area.below(1);
    for (const forms::FigureBlock& block : blocks) {
      for (forms::FigureRow row : block) {
        const bool is_title = row.label == block.front().label;
        if (!is_title) row.label.insert(0, "  ");
        if (area.height > 0)
          draw_row(canvas, area.row(0), row, is_title ? styles.accent : styles.plain);
        area = area.below(1);
      }
      area = area.below(gap);
    }
    return footer().from_column(area.x);
  }

 private:
  static constexpr int table_width = 56;

  Rect draw_heading(Canvas& canvas, Rect area, int score_rows) const {
    const Theme theme = context_.theme();
    const forms::Entry entry = forms::entry_of(context_.language(), rivalries_[shown_]);
    draw_banner(canvas, {area.x, area.y, area.width, score_rows}, entry.result, theme);
    const int half = area.width / 2;
    for (const Seat seat : both_seats) {
      const bool is_left = seat == Seat::first;
      canvas.write({is_left ? area.x : area.right() - half + 2, area.y + score_rows, half - 2, 1},
                   text::player_name(context_.language(), rivalries_[shown_].players[seat], seat),
                   theme.text.strong, is_left ? Align::right : Align::left);
    }
    return area.below(score_rows + 1);
  }

  static void draw_row(Canvas& canvas, Rect line, const forms::FigureRow& row, Style style) {
    const int width = std::min(12, line.width / 4);
    int x = line.right() - width * static_cast<int>(row.figures.size());
    canvas.write({line.x, line.y, x - line.x, 1}, row.label, style);
    for (const std::string& figure : row.figures) {
      canvas.write({x + 1, line.y, width - 1, 1}, figure, style, Align::right);
      x += width;
    }
  }

  Footer footer() const {
    Footer footer{
        {[this](Language language) { return forms::streak_news(language, rivalries_[shown_]); },
         Mood::notable}};
    if (rivalries_.size() > 1) {
      footer.shortcuts = {{"←", text::keys::previous_page, Key::left},
                          {"→", text::keys::next_page, Key::right}};
    }
    footer.shortcuts.push_back({"Esc", text::keys::back, Key::escape});
    footer.add({Command::language, Command::quit});
    return footer;
  }

  Context& context_;
  std::vector<store::Rivalry> rivalries_;
  std::size_t shown_;
};

/// What the pages of the records share. The saves are read again only after a renaming.
struct RecordBook {
  Context& context;
  Result<store::Records> records = forms::records_of(context.session);
};

using SharedBook = std::shared_ptr<RecordBook>;

Wording rename_in_book(const SharedBook& book, const std::string& old_name,
                       const std::string& typed) {
  if (typed == old_name) return {};
  Context& context = book->context;
  const auto renaming = forms::read_renaming(context.language(), *book->records, old_name, typed);
  if (!renaming) return as_it_is(renaming.error());
  const auto rename = [&context, book, renaming] {
    tell(context, as_it_is(forms::rename_person(context.session, *renaming)));
    book->records = forms::records_of(context.session);
  };
  if (renaming->kind == forms::Renaming::Kind::new_name) {
    rename();
  } else {
    ask(context,
        {wording(people::merge_question, renaming->old_name, renaming->name), people::merge,
         text::menus::cancel},
        rename);
  }
  return {};
}

void choose_person(const SharedBook& book) {
  const auto row_at = [book, names = book->records->people](std::size_t index) {
    const auto ask_name = [book, name = names[index]] {
      ask_text(
          book->context, {people::new_name, {}, longest_name, name},
          [book, name](const std::string& typed) { return rename_in_book(book, name, typed); });
    };
    return Row{.label = names[index], .choose = ask_name, .afterwards = Afterwards::close};
  };
  open_page(book->context, [book, row_at, count = book->records->people.size()] {
    return Sheet{people::rename(book->context.language()), {}, {count, row_at}};
  });
}

Row rivalry_row(const SharedBook& book, std::size_t index) {
  const store::Rivalry& rivalry = book->records->rivalries[index];
  const forms::Entry entry = forms::entry_of(book->context.language(), rivalry);
  const auto most_played = std::ranges::max_element(rivalry.by_game, {}, [](const auto& game) {
    return game.second.tallies[store::Period::all_time].games();
  });
  return {
      .label = entry.label,
      .value = entry.result,
      .note = entry.note + " " + forms::streak_news(book->context.language(), rivalry),
      .choose =
          [book, index] {
            book->context.screens.open(
                std::make_unique<RivalryScreen>(book->context, book->records->rivalries, index));
          },
      .picture = [variant = most_played->second.variant] { return Illustration::of(*variant); }};
}

std::string introduction(Language language, const Result<store::Records>& records) {
  if (!records) return text::explain(language, records.error());
  std::string words =
      (records->rivalries.empty() ? people::no_records : people::games_won)(language);
  if (const auto count = static_cast<int>(records->passed_over.size()))
    words += " " + people::passed_over(language, count);
  return words;
}

Sheet records_sheet(const SharedBook& book) {
  Context& context = book->context;
  const Language language = context.language();
  std::vector<Row> rows;
  if (book->records) {
    for (std::size_t index = 0; index < book->records->rivalries.size(); ++index) {
      rows.push_back(rivalry_row(book, index));
    }
  }
  rows.push_back({.label = text::learn::progress(language),
                  .note = text::learn::progress_note(language),
                  .choose = [&context] { open_progress(context); }});
  if (book->records && !book->records->people.empty()) {
    rows.push_back({.label = people::rename(language),
                    .note = people::rename_note(language),
                    .choose = [book] { choose_person(book); }});
  }
  rows.push_back(closing_row(context, text::menus::back));
  return {people::records(language), introduction(language, book->records), rows,
          Illustration::of(*context.session.games().front())};
}

}  // namespace

void open_records(Context& context) {
  const auto book = std::make_shared<RecordBook>(RecordBook{context});
  open_page(
      context, [book] { return records_sheet(book); }, Frame::whole_screen);
}

}  // namespace tavli::tui
