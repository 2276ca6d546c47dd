#include "plain/line_learn.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "core/ascii.hpp"
#include "forms/coaching.hpp"
#include "forms/courses.hpp"
#include "forms/progress.hpp"
#include "plain/help.hpp"
#include "plain/menu.hpp"
#include "text/actions.hpp"
#include "text/learn.hpp"
#include "text/plain.hpp"

namespace tavli::plain {
namespace {

namespace learning = text::learn;
using control::Action;
using control::Course;
using control::ExerciseController;

/// What `puzzles` takes for that set: "greek 10", or "head".
std::string set_name(const Variant& set) {
  const VariantInfo& info = set.info();
  return info.size ? fmt::format("{} {}", info.rules, *info.size) : std::string(info.rules);
}

std::vector<const Variant*> sets_of(const control::Session& session) {
  return store::puzzle_sets(session.services.puzzles, session.services.variants);
}

void list_learner(const Dialogue& dialogue) {
  dialogue.list_command("learner NAME",
                        fmt::format("{} ({})", learning::about_learner(dialogue.language()),
                                    forms::learner_field(dialogue.session()).value));
}

void list_learning(const Dialogue& dialogue) {
  control::Session& session = dialogue.session();
  const Language language = dialogue.language();
  const auto list = [&dialogue](std::string_view command, std::string_view subject,
                                const std::string& meaning) {
    dialogue.list_command(fmt::format("{} {}", command, subject), meaning);
  };
  for (const Variant* game : session.games()) {
    const forms::Entry entry = forms::lessons_entry(session, *game);
    list("learn", game->info().game,
         fmt::format("{}: {}. {}", entry.label, entry.result, entry.note));
  }
  for (const Variant* game : session.games())
    list("lessons", game->info().game, learning::about_lessons(language));
  for (const Variant* game : session.games())
    list("gentle", game->info().game, learning::gentle_note(language));
  for (const Variant* set : sets_of(session))
    list("puzzles", set_name(*set), forms::puzzles_entry(session, *set).note);
  const forms::Entry mistakes = forms::mistakes_entry(session);
  list("mistakes", "", fmt::format("{}: {}. {}", mistakes.label, mistakes.result, mistakes.note));
  list("progress", "", learning::progress_note(language));
  list_learner(dialogue);
}

void list_lessons(const Dialogue& dialogue, const Variant& game) {
  for (const forms::Entry& entry : forms::lesson_entries(dialogue.session(), game))
    list_entry(dialogue, entry);
  dialogue.say(learning::how_to_pick_lesson, game.info().game);
}

void tell_progress(const Dialogue& dialogue, const Line& line) {
  constexpr std::size_t most_costs = 20;
  control::Session& session = dialogue.session();
  const std::string name = line.rest.empty() ? control::learner_name(session) : line.rest;
  dialogue.say(forms::progress_title(dialogue.language(), name));
  for (const auto& [game, figures, costs] :
       forms::progress_of(session, name, store::read_records(session.services.saves))) {
    dialogue.say(text::words_for(*game).name(dialogue.language()));
    for (const forms::Entry& figure : figures)
      dialogue.say(fmt::format("  {}: {}", figure.label, figure.result));
    std::vector<std::string> last;
    std::ranges::transform(
        std::span(costs).last(std::min(costs.size(), most_costs)), std::back_inserter(last),
        [&](double cost) { return forms::cost_text(dialogue.language(), cost); });
    if (!last.empty())
      dialogue.say("  " + learning::costs_are(dialogue.language(),
                                              fmt::format("{}", fmt::join(last, ", "))));
  }
}

/// A game's name stands for its usual set, and rules alone for those on their usual board.
std::optional<Course> puzzles_named(const Dialogue& dialogue, const Line& name,
                                    const Variant* game) {
  control::Session& session = dialogue.session();
  if (game != nullptr && name.rest.empty())
    return forms::puzzles_for(session, control::usual_puzzles(session, game->info().game));
  const std::vector<const Variant*> sets = sets_of(session);
  const auto set = board_named(dialogue, name);
  if (set && std::ranges::count(sets, *set) > 0) return forms::puzzles_for(session, **set);
  std::vector<std::string> names;
  names.reserve(sets.size());
  for (const Variant* each : sets) names.push_back(set_name(*each));
  dialogue.say(learning::no_puzzles, text::excerpt(name.text),
               fmt::format("{}", fmt::join(names, ", ")));
  return std::nullopt;
}

/// Carries out a command of learning, but hands back any course that it asks for.
std::optional<Course> course_for(Dialogue& dialogue, const Line& line, const Variant* in_hand) {
  control::Session& session = dialogue.session();
  const Line subject(line.rest);
  const bool means_in_hand = in_hand != nullptr && line.word != "learn" && subject.text.empty();
  const Variant* const game =
      game_named(dialogue, means_in_hand ? in_hand->info().game : subject.typed_word());
  if (line.word == "progress") {
    tell_progress(dialogue, line);
  } else if (line.word == "learner") {
    if (!line.rest.empty()) forms::learner_field(session).set(line.rest);
    dialogue.say(learning::who(dialogue.language()) + ": " + forms::learner_field(session).value);
  } else if (line.word == "mistakes") {
    if (dialogue.refuses_rest(line)) return std::nullopt;
    if (auto course = forms::own_mistakes(session)) return course;
    dialogue.say(forms::mistakes_entry(session).note);
    list_learner(dialogue);
  } else if (line.word == "puzzles" && (game != nullptr || !subject.text.empty())) {
    return puzzles_named(dialogue, subject, game);
  } else if (line.word == "gentle" && (game != nullptr || !subject.text.empty())) {
    const auto board =
        game != nullptr && subject.rest.empty() ? game : board_named(dialogue, subject);
    board ? dialogue.go_to(control::gentle_match(session, **board))
          : dialogue.explain(board.error());
  } else if (game == nullptr) {
    if (!dialogue.refuses_rest(line, game_names(dialogue))) list_learning(dialogue);
  } else if (line.word == "learn" && subject.rest.empty()) {
    return forms::lessons_from(session, *game, forms::next_lesson(session, *game));
  } else {
    const std::size_t count = text::words_for(*game).lessons().size();
    if (const auto index = read_index(subject.rest, count))
      return forms::lessons_from(session, *game, *index);
    if (!dialogue.refuses_rest(Line(line.word + ' ' + subject.rest), numbers_up_to(count)))
      list_lessons(dialogue, *game);
  }
  return std::nullopt;
}

class LineCourse {
 public:
  LineCourse(Dialogue& dialogue, Course course)
      : dialogue_(dialogue), solving_(dialogue.session(), std::move(course)) {}

  /// Gives the course that is asked for in its place, if one is.
  std::optional<Course> run() {
    set_exercise();
    dialogue_.say(learning::type_the_move, sample_move());
    while (const auto line = dialogue_.listen()) {
      if (line->is("back")) break;
      if (is_about_learning(*line)) {
        if (auto other = course_for(dialogue_, *line, &variant())) return other;
      } else {
        obey(*line);
      }
      if (solving_.stage() == Stage::finished) return finish();
    }
    return std::nullopt;
  }

 private:
  using Stage = ExerciseController::Stage;

  const Variant& variant() const { return *solving_.exercise().variant; }
  Language language() const { return dialogue_.language(); }

  /// One from the usual start, so that it gives nothing away.
  std::string sample_move() const {
    const StatePtr start = variant().start({});
    const auto roll =
        variant().info().chance == Chance::dice ? std::optional(Roll{6, 5}) : std::nullopt;
    return start->turn_text(start->turns(roll).front());
  }

  void obey(const Line& line) {
    const bool is_solved = solving_.stage() == Stage::solved;
    if (line.text.empty()) return is_solved ? act(Action::step_on) : tell_remarks(Told::all);
    if (line.is("skip")) return act(Action::step_on);
    if (const auto action = action_of(line, control::exercise_actions))
      return dialogue_.refuses_rest(line) ? void() : act(*action);
    if (line.asks_help()) return commands().answer(line);
    if (line.is("board")) {
      dialogue_.show_diagram(variant(), *solving_.situation().state);
      return tell_remarks(Told::all);
    }
    if (obey_anywhere(dialogue_, line, &variant())) return;
    if (dialogue_.answer_about(variant(), solving_.situation(), line)) return;
    if (is_solved) return dialogue_.say(learning::type_next);
    if (const auto turn = dialogue_.read_turn(solving_.situation(), line)) attempt(*turn);
  }

  void act(Action action) {
    if (solving_.refusal_of(action)) return tell_remarks(Told::all);
    solving_.act(action);
    if (action == Action::hint)
      return dialogue_.say(forms::remarks_on(language(), solving_).back().words);
    if (solving_.stage() != Stage::finished) set_exercise();
  }

  void attempt(const Turn& turn) {
    const control::Events events = solving_.attempt(turn);
    if (solving_.miss()) {
      tell_remarks(Told::news);
      if (solving_.stage() == Stage::refuted) solving_.act(Action::retry);
      return dialogue_.say(learning::try_again);
    }
    for (const control::Event& event : events) {
      const auto& played = std::get<control::TurnPlayed>(event);
      dialogue_.show_turn(variant(), *played.before, played.turn, solving_.solver());
    }
    if (solving_.stage() == Stage::solving)
      dialogue_.show_position(variant(), *solving_.situation().state);
    tell_remarks(Told::all);
  }

  void set_exercise() const {
    const control::Exercise& exercise = solving_.exercise();
    dialogue_.say(forms::gap_news(language(), solving_));
    dialogue_.say(
        fmt::format("\n{} ({})", exercise.title[language()], exercise.subtitle[language()]));
    dialogue_.show_new_position(variant(), *solving_.situation().state);
    tell_remarks(Told::all);
  }

  enum class Told : std::uint8_t { all, news };

  void tell_remarks(Told told) const {
    for (const forms::Remark& remark : forms::remarks_on(language(), solving_)) {
      if (told == Told::all || remark.kind != forms::Remark::Kind::task)
        dialogue_.say(remark.words);
    }
    if (told == Told::news) return;
    if (const auto roll = solving_.situation().roll)
      dialogue_.say(text::plain::roll_is, to_text(*roll));
    if (solving_.stage() == Stage::solved) dialogue_.say(learning::type_next);
  }

  Help commands() const {
    Help help(dialogue_);
    help.add_sentence(learning::type_the_move(language(), sample_move()));
    for (const Action action : control::exercise_actions) {
      help.add(text::words_for(action).command, learning::meaning_of(action),
               solving_.refusal_of(action) ? Help::Listed::if_asked : Help::Listed::always);
    }
    help.add("skip", learning::meaning_of(Action::step_on), Help::Listed::if_asked);
    help.add("back", learning::about_back);
    help.add(text::plain::board_commands);
    help.add_common();
    return help;
  }

  std::optional<Course> finish() {
    const Course& course = solving_.course();
    dialogue_.say(forms::gap_news(language(), solving_));
    dialogue_.say(course.ending[language()]);
    if (course.game == nullptr) return std::nullopt;
    dialogue_.list_command(
        "play", learning::gentle_game(language(), text::words_for(*course.game).name(language())));
    dialogue_.list_command("more", course.sequel_name[language()]);
    dialogue_.list_command("back", learning::about_back(language()));
    const Dialogue::Nesting nesting(dialogue_, text::plain::after_course);
    while (const auto line = dialogue_.listen()) {
      if (line->is("more")) return course.sequel();
      if (line->is("back")) break;
      if (line->is("play")) {
        dialogue_.go_to(control::gentle_match(dialogue_.session(), *course.game));
      } else if (is_about_learning(*line)) {
        if (auto other = course_for(dialogue_, *line, course.game)) return other;
      } else if (!obey_anywhere(dialogue_, *line, course.game)) {
        dialogue_.say(text::plain::after_course);
      }
    }
    return std::nullopt;
  }

  Dialogue& dialogue_;
  ExerciseController solving_;
};

}  // namespace

bool is_about_learning(const Line& line) {
  constexpr std::array commands{"learn",    "lessons",  "gentle", "puzzles",
                                "mistakes", "progress", "learner"};
  return std::ranges::count(commands, line.word) > 0;
}

void learn(Dialogue& dialogue, const Line& line, const Variant* in_hand) {
  std::optional<Course> course = course_for(dialogue, line, in_hand);
  if (!course) return dialogue.warn(forms::progress_trouble(dialogue.session()));
  work_through(dialogue, *std::move(course));
  if (!dialogue.is_leaving() && !dialogue.say_where())
    dialogue.say(in_hand != nullptr ? learning::game_waits : learning::left);
}

void quiz(Dialogue& dialogue, const control::StudyController& study, const Line& line) {
  const std::optional<Side> whose = side_named(line.rest);
  if (!whose && dialogue.refuses_rest(line, "white, black")) return;
  std::vector<forms::Quiz> quizzes = forms::quizzes_on(dialogue.language(), study);
  std::erase_if(quizzes, [whose](const forms::Quiz& each) { return whose == other(each.side); });
  if (quizzes.empty())
    return dialogue.say(text::refusal(dialogue.language(), study.why_no_quiz(whose)));
  if (quizzes.size() > 1) return dialogue.say(learning::whose_quiz);
  work_through(dialogue, std::move(quizzes.front().course));
  if (!dialogue.is_leaving()) dialogue.say(learning::back_in_review);
}

void work_through(Dialogue& dialogue, Course course) {
  const std::string trouble = forms::progress_trouble(dialogue.session());
  dialogue.warn(trouble);
  const Dialogue::Nesting nesting(dialogue, text::plain::back_in_exercise);
  for (std::optional next = std::move(course); next;)
    next = LineCourse(dialogue, *std::move(next)).run();
  // The end of the program has a last try, and its own warning.
  if (trouble.empty() && !dialogue.is_leaving())
    dialogue.warn(forms::progress_trouble(dialogue.session()));
}

}  // namespace tavli::plain
