#include "forms/courses.hpp"

#include <algorithm>

#include "core/unicode.hpp"
#include "forms/study.hpp"
#include "record/tags.hpp"
#include "text/game_words.hpp"
#include "text/learn.hpp"

namespace tavli::forms {
namespace {

namespace learn = text::learn;
using control::Attempt;
using control::Caption;
using control::Course;
using control::Exercise;
using control::OtherTurns;

Caption caption(const auto& wording) {
  Caption both;
  for (const Language language : {Language::english, Language::greek})
    both[language] = wording(language);
  return both;
}

Caption task_at(const State& state, const auto& wording) {
  return caption([&](Language language) {
    return text::to_play(language, state.to_move()) + ". " + wording(language);
  });
}

Caption rules_caption(const Variant& variant) {
  return caption([&variant](Language language) { return text::title_of(language, variant); });
}

Caption game_caption(const text::Message<text::Words>& message, const Variant& game) {
  return caption(
      [&](Language language) { return message(language, text::words_for(game).name(language)); });
}

Exercise exercise_of(control::Session& session, const store::Puzzle& puzzle) {
  const Game solution = puzzle.solution();
  const Variant& variant = *puzzle.variant;
  return {.variant = &variant,
          .tree = solution.tree(),
          .others = OtherTurns::refuted,
          .title = caption(
              [&](Language language) { return learn::puzzle_number(language, puzzle.number); }),
          .subtitle = caption([&](Language language) {
            return learn::at_level(language, text::title_of(language, variant), puzzle.difficulty);
          }),
          .task = task_at(*solution.state_at(0),
                          learn::themes.at(static_cast<std::size_t>(puzzle.theme))),
          .record = [&session, puzzle](Attempt attempt) {
            control::record_puzzle(session, puzzle, attempt);
          }};
}

Exercise exercise_of(const std::vector<store::Mistake>& mistakes, std::size_t index) {
  const store::Mistake& mistake = mistakes.at(index);
  GameTree tree(mistake.state);
  tree.play(NodeId::root, mistake.best);
  tree.edit_notes(tree.play(NodeId::root, mistake.played)).mark = "?";
  const text::GameWords& words = text::words_for(*mistake.variant);
  return {.variant = mistake.variant,
          .tree = std::move(tree),
          .others = OtherTurns::weighed,
          .title = caption([&](Language language) {
            return learn::mistake_of(language, index + 1, mistakes.size());
          }),
          .subtitle = rules_caption(*mistake.variant),
          .task = task_at(*mistake.state, [&](Language language) {
            return learn::you_played(
                language, words.brief(language, *mistake.state, {{}, mistake.played.steps}));
          })};
}

Result<Exercise> exercise_of(const record::Collection& games, std::size_t index) {
  using enum control::NoExercise;
  // The tags alone spare the replaying of whole games.
  const auto tags = games.record(index);
  if (tags && tags->find(record::tag::position) == nullptr) return Reason::of(no_set_up);
  const auto replay = games.replay(index);
  if (!replay) return replay.error();
  const Game& game = replay->game;
  const GameTree& tree = game.tree();
  const State& start = *tree.node(NodeId::root).state;
  if (start.outcome()) return Reason::of(already_over);
  const bool begins_with_turn = !game.line().empty() && game.node_at(1) == tree.next(NodeId::root);
  if (replay->variant->info().chance == Chance::dice && !begins_with_turn)
    return Reason::of(no_roll);
  // What is said before the first move may give it away.
  const std::string preface = plain_text(tree.notes(NodeId::root).words());
  return Exercise{.variant = replay->variant,
                  .tree = tree,
                  .others = OtherTurns::weighed,
                  .title = caption([&](Language language) {
                    return learn::puzzle_number(language, index + 1) + " / " +
                           std::to_string(games.size());
                  }),
                  .subtitle = rules_caption(*replay->variant),
                  .task = task_at(start, learn::find_best),
                  .closing = {{preface, preface}}};
}

}  // namespace

Exercise exercise_of(const Variant& game, const text::Lesson& lesson) {
  Game solution(*game.read_position(lesson.position));
  for (std::string_view turn : lesson.solution) {
    const auto roll =
        game.info().chance == Chance::dice ? read_roll(turn.substr(0, 2)) : std::nullopt;
    solution.play(*read_turn(*solution.state(), turn.substr(roll ? 3 : 0), roll));
  }
  return {.variant = &game,
          .tree = solution.tree(),
          .others = lesson.others,
          .title = caption(lesson.title),
          .task = caption(lesson.task),
          .follow_up = caption(lesson.follow_up),
          .advice = caption(lesson.advice),
          .closing = caption(lesson.closing)};
}

std::size_t next_lesson(control::Session& session, const Variant& game) {
  const std::vector<text::Lesson>& lessons = text::words_for(game).lessons();
  const std::set<std::string> done = control::learner(session).lessons;
  const auto next = std::ranges::find_if(lessons, [&done](const text::Lesson& lesson) {
    return !done.contains(std::string(lesson.id));
  });
  return static_cast<std::size_t>(next - lessons.begin()) % lessons.size();
}

Course lessons_from(control::Session& session, const Variant& game, std::size_t index) {
  using text::Lesson;
  const std::vector<Lesson>& all = text::words_for(game).lessons();
  const bool is_rule = all.at(index).topic == Lesson::Topic::rules;
  const auto rules =
      static_cast<std::size_t>(std::ranges::count(all, Lesson::Topic::rules, &Lesson::topic));
  const std::span<const Lesson> lessons =
      is_rule ? std::span(all).first(rules) : std::span(all).subspan(rules);
  const auto make = [&session, &game, lessons, is_rule](std::size_t at) {
    Exercise exercise = exercise_of(game, lessons[at]);
    exercise.subtitle = caption([&](Language language) {
      return (is_rule ? learn::rule_of : learn::idea_of)(
          language, text::words_for(game).name(language), at + 1, lessons.size());
    });
    exercise.when_solved = [&session, id = lessons[at].id] { control::record_lesson(session, id); };
    return exercise;
  };
  return {.exercise = make,
          .first = is_rule ? index : index - rules,
          .count = lessons.size(),
          .ending = game_caption(is_rule ? learn::rules_learned : learn::lessons_over, game),
          .game = &game,
          .sequel_name =
              is_rule ? caption(learn::how_to_play_well) : game_caption(learn::puzzles_in, game),
          .sequel = [&session, &game, is_rule, rules] {
            return is_rule ? lessons_from(session, game, rules) : puzzles_for(session, game);
          }};
}

Course puzzles_for(control::Session& session, const Variant& variant) {
  return {.exercise = [&session, &variant](std::size_t) {
    return exercise_of(session, control::next_puzzle(session, variant));
  }};
}

Result<Course> puzzles_in(const record::Collection& games) {
  std::optional<Reason> why_not;
  for (std::size_t first = 0; first < games.size(); ++first) {
    const Result<Exercise> exercise = exercise_of(games, first);
    if (exercise) {
      return Course{.exercise = [games](std::size_t index) { return exercise_of(games, index); },
                    .first = first,
                    .count = games.size(),
                    .ending = caption(learn::file_over)};
    }
    if (!why_not) why_not = exercise.error();
  }
  return why_not.value_or(Reason::of(control::NoExercise::no_set_up));
}

std::optional<Course> own_mistakes(control::Session& session) {
  const std::vector<store::Mistake> mistakes = control::mistakes_due(session);
  if (mistakes.empty()) return std::nullopt;
  const auto make = [&session, mistakes](std::size_t index) {
    Exercise exercise = exercise_of(mistakes, index);
    exercise.record = [&session, mistake = mistakes[index]](Attempt attempt) {
      control::record_mistake(session, mistake, attempt);
    };
    return exercise;
  };
  return Course{
      .exercise = make, .count = mistakes.size(), .ending = caption(learn::mistakes_over)};
}

std::vector<Quiz> quizzes_on(Language language, const control::StudyController& study) {
  std::vector<Quiz> quizzes;
  for (const Side side : both_sides) {
    const std::vector<store::Mistake> mistakes = study.mistakes_of(side);
    if (mistakes.empty()) continue;
    const auto make = [mistakes, found = study.marked_turns(side),
                       needed = study.situation().points_needed](std::size_t index) {
      Exercise exercise = exercise_of(mistakes, index);
      exercise.points_needed = needed;
      exercise.reviewed = found.at(index);
      return exercise;
    };
    quizzes.push_back(
        {side,
         {learn::quiz_me(language, name_of(language, study, side)),
          learn::so_many_mistakes(language, static_cast<int>(mistakes.size())),
          learn::quiz_note(language)},
         {.exercise = make, .count = mistakes.size(), .ending = caption(learn::quiz_over)}});
  }
  return quizzes;
}

}  // namespace tavli::forms
