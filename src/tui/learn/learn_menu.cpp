#include <algorithm>

#include "core/variant_list.hpp"
#include "forms/courses.hpp"
#include "forms/progress.hpp"
#include "text/learn.hpp"
#include "text/menus.hpp"
#include "tui/learn/learn.hpp"
#include "tui/parts/dialogs.hpp"

namespace tavli::tui {
namespace {

namespace learn = text::learn;

/// The set of puzzles that is on offer for each game.
using PuzzleChoice = std::map<std::string_view, const Variant*>;

Row lesson_row(Context& context, const Variant& game, std::size_t index,
               const forms::Entry& entry) {
  Row row = row_of(entry, [&context, &game, index] {
    open_course(context, forms::lessons_from(context.session, game, index));
  });
  row.picture = [&game, index] {
    return Illustration{&game,
                        {*game.read_position(text::words_for(game).lessons().at(index).position)}};
  };
  return row;
}

Sheet lessons_sheet(Context& context, const Variant& game) {
  const Language language = context.language();
  const std::vector<forms::Entry> entries = forms::lesson_entries(context.session, game);
  const std::size_t next = forms::next_lesson(context.session, game);
  const forms::Entry whole = forms::lessons_entry(context.session, game);
  std::vector<Row> rows{lesson_row(
      context, game, next,
      {(next == 0 ? learn::begin : learn::go_on)(language), entries[next].label, whole.note})};
  for (std::size_t index = 0; index < entries.size(); ++index)
    rows.push_back(lesson_row(context, game, index, entries[index]));
  rows.push_back(closing_row(context, text::menus::back));
  return {whole.label, {}, rows, Illustration::of(game)};
}

Row puzzles_row(Context& context, const Variant*& set) {
  control::Session& session = context.session;
  Row row = row_of(forms::puzzles_entry(session, *set), [&context, set] {
    open_course(context, forms::puzzles_for(context.session, *set));
  });
  row.change = [&session, &set](int change) {
    const auto sets = variants_like(
        *set, store::puzzle_sets(session.services.puzzles, session.services.variants));
    set = sets[forms::stepped(std::ranges::find(sets, set) - sets.begin(), change, sets.size())];
  };
  row.picture = [set] { return Illustration::of(*set); };
  return row;
}

void open_mistakes(Context& context) {
  if (auto course = forms::own_mistakes(context.session))
    return open_course(context, *std::move(course));
  tell(context, [&context](Language) { return forms::mistakes_entry(context.session).note; });
}

Sheet learn_sheet(Context& context, PuzzleChoice& sets) {
  control::Session& session = context.session;
  const Language language = context.language();
  std::vector<Row> rows;
  const auto add = [&rows](const Variant* game, Row row) {
    row.picture = [game] { return Illustration::of(*game); };
    rows.push_back(std::move(row));
  };
  for (const Variant* game : session.games()) {
    add(game, row_of(forms::lessons_entry(session, *game), [&context, game] {
          open_page(
              context, [&context, game] { return lessons_sheet(context, *game); },
              Frame::whole_screen);
        }));
  }
  for (const Variant* game : session.games()) {
    add(game, {.label = learn::gentle_game(language, text::words_for(*game).name(language)),
               .note = learn::gentle_note(language),
               .choose = [&context, game] {
                 go_to(context, control::gentle_match(context.session, *game));
               }});
  }
  for (const Variant* game : session.games())
    rows.push_back(puzzles_row(context, sets.at(game->info().game)));
  rows.push_back(row_of(forms::mistakes_entry(session), [&context] { open_mistakes(context); }));
  rows.push_back({.label = learn::progress(language),
                  .note = learn::progress_note(language),
                  .choose = [&context] { open_progress(context); }});
  add_rows(rows, context, {forms::learner_field(session)});
  rows.push_back(closing_row(context, text::menus::back));
  return {learn::learn(language), forms::progress_trouble(session), rows,
          Illustration::of(*session.games().front())};
}

}  // namespace

void open_learn_menu(Context& context) {
  const auto sets = std::make_shared<PuzzleChoice>();
  for (const Variant* game : context.session.games())
    sets->emplace(game->info().game, &control::usual_puzzles(context.session, game->info().game));
  open_page(
      context, [&context, sets] { return learn_sheet(context, *sets); }, Frame::whole_screen);
}

std::vector<Row> quiz_rows(Context& context, const control::StudyController& study) {
  std::vector<Row> rows;
  for (const forms::Quiz& quiz : forms::quizzes_on(context.language(), study)) {
    rows.push_back(
        row_of(quiz.entry, [&context, course = quiz.course] { open_course(context, course); }));
    rows.back().afterwards = Afterwards::close;
  }
  return rows;
}

void open_quiz(Context& context, const control::StudyController& study) {
  if (const auto rows = quiz_rows(context, study); rows.size() == 1) return rows.front().choose();
  open_page(context, [&context, &study] { return Sheet{{}, {}, quiz_rows(context, study)}; });
}

void open_lessons(Context& context, const Variant& variant) {
  for (const Variant* game : context.session.games()) {
    if (game->info().game != variant.info().game) continue;
    open_course(context, forms::lessons_from(context.session, *game,
                                             forms::next_lesson(context.session, *game)));
  }
}

}  // namespace tavli::tui
