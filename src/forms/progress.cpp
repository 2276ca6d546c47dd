#include "forms/progress.hpp"

#include <algorithm>

#include "core/unicode.hpp"
#include "forms/records.hpp"
#include "store/people.hpp"
#include "text/common.hpp"
#include "text/learn.hpp"
#include "text/lesson.hpp"
#include "text/reason.hpp"

namespace tavli::forms {
namespace {

namespace learn = text::learn;

std::string lessons_done(Language language, const store::Learner& learner, const Variant& game) {
  const std::vector<text::Lesson>& lessons = text::words_for(game).lessons();
  const auto done = std::ranges::count_if(lessons, [&learner](const text::Lesson& lesson) {
    return learner.lessons.contains(std::string(lesson.id));
  });
  return learn::so_many_of(language, static_cast<std::size_t>(done), lessons.size());
}

void add_missing(std::vector<std::string>& names, const std::string& name) {
  const auto is_same = [&name](const std::string& other) {
    return store::same_person(other, name);
  };
  if (std::ranges::none_of(names, is_same)) names.push_back(name);
}

GameProgress progress_in(control::Session& session, const store::Learner& learner,
                         const Variant& game, Level next_level) {
  const Language language = session.language;
  const std::string_view name = game.info().game;
  int level = 1;
  for (const store::Solving& solving : learner.puzzles) {
    if (solving.variant->info().game == name)
      level = std::max(level, control::puzzle_level(solving));
  }
  const auto mistakes = std::ranges::count(
      learner.mistakes, name,
      [](const store::Mistake& mistake) { return mistake.variant->info().game; });
  GameProgress progress{
      &game,
      {{learn::lessons_done(language), lessons_done(language, learner, game)},
       {learn::puzzle_level(language), learn::so_many_of(language, level, store::hardest_puzzle)},
       {learn::mistakes_waiting(language), std::to_string(mistakes)},
       {learn::level_to_try(language), text::level_label(language, next_level)}}};
  for (const store::ReviewedGame& review : learner.reviews) {
    if (review.game == name && review.choices > 0)
      progress.costs.push_back(review.cost / 10'000.0 / review.choices);
  }
  return progress;
}

}  // namespace

Entry lessons_entry(control::Session& session, const Variant& game) {
  const Language language = session.language;
  return {learn::lessons_in(language, text::words_for(game).name(language)),
          lessons_done(language, control::learner(session), game), learn::lessons_note(language)};
}

Entry puzzles_entry(control::Session& session, const Variant& set) {
  const Language language = session.language;
  const text::GameWords& words = text::words_for(set);
  // A set is told from the others by its rules, or by its board where that is not their usual one.
  const bool is_on_usual_board = &set == *read_rules(session.services.variants, set.info().rules);
  return {learn::puzzles_in(language, words.name(language)),
          is_on_usual_board ? words.rules_name(language, set)
                            : fmt::format("{0}x{0}", set.info().size.value_or(0)),
          learn::puzzles_note(language, text::title_of(language, set),
                              control::puzzle_level(control::learner(session).solving(set)),
                              store::puzzles_of(session.services.puzzles, set).size())};
}

Entry mistakes_entry(control::Session& session) {
  const Language language = session.language;
  const store::Day today = session.services.today();
  const std::vector<store::Mistake> kept = control::learner(session).mistakes;
  const auto is_due = [today](const store::Mistake& mistake) { return mistake.is_due(today); };
  const auto due = static_cast<std::size_t>(std::ranges::count_if(kept, is_due));
  std::string note = learn::mistakes_note(language);
  if (due == 0 && !kept.empty()) {
    const store::Day next = std::ranges::min(kept, {}, &store::Mistake::due).due;
    note = learn::mistakes_later(language, static_cast<int>((next - today).count()));
  }
  for (const store::Learner& other : session.progress.now().learners) {
    if (due == 0 && !other.name.empty() && std::ranges::any_of(other.mistakes, is_due))
      note = learn::mistakes_of_others(language, plain_text(other.name));
  }
  return {learn::mistakes(language), learn::due(language, due), note};
}

Field learner_field(control::Session& session) {
  const Language language = session.language;
  const std::string name = control::learner_name(session);
  return {.word = "learner",
          .label = learn::who(language),
          .value = name.empty() ? learn::no_name(language) : plain_text(name),
          .note = learn::who_note(language),
          .chosen = name,
          .set = [&session](std::string_view typed) -> Complaint {
            session.progress.choose(std::string(trimmed(plain_text(typed))));
            return std::nullopt;
          },
          .typing = Typing::anywhere,
          .suggestions =
              [&session] {
                std::vector<std::string> names = learners(session);
                for (const std::string& person : known_people(session)) add_missing(names, person);
                std::ranges::sort(names);
                return names;
              }};
}

std::vector<Entry> lesson_entries(control::Session& session, const Variant& game) {
  const std::set<std::string> done = control::learner(session).lessons;
  std::vector<Entry> entries;
  for (const text::Lesson& lesson : text::words_for(game).lessons()) {
    entries.push_back({fmt::format("{}. {}", entries.size() + 1, lesson.title(session.language)),
                       done.contains(std::string(lesson.id)) ? learn::done(session.language) : ""});
  }
  return entries;
}

std::string progress_trouble(control::Session& session) {
  const auto& trouble = session.progress.trouble();
  return trouble ? learn::not_kept(session.language, text::explain(session.language, *trouble))
                 : "";
}

std::vector<std::string> learners(control::Session& session) {
  std::vector<std::string> names{control::learner_name(session)};
  for (const store::Learner& learner : session.progress.now().learners)
    add_missing(names, learner.name);
  return names;
}

std::string progress_title(Language language, std::string_view name) {
  return name.empty() ? learn::progress(language) : learn::progress_of(language, plain_text(name));
}

std::vector<GameProgress> progress_of(control::Session& session, std::string_view name,
                                      const Result<store::Records>& records) {
  const store::Learner learner = session.progress.now().of(name);
  std::vector<GameProgress> games;
  for (const Variant* game : session.games()) {
    games.push_back(progress_in(
        session, learner, *game,
        control::level_to_try(session, name, *game, records ? *records : store::Records())));
  }
  return games;
}

std::string cost_text(Language language, double cost) {
  return text::in_tenths(language, 100 * cost) + '%';
}

}  // namespace tavli::forms
