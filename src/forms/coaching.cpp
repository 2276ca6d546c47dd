#include "forms/coaching.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/review.hpp"
#include "core/unicode.hpp"
#include "text/common.hpp"
#include "text/learn.hpp"
#include "text/reason.hpp"
#include "text/review.hpp"

namespace tavli::forms {
namespace {

namespace learn = text::learn;
using control::ExerciseController;

/// A file's comment, with the full stop that keeps it apart from the next sentence.
std::string as_sentence(std::string_view comment) {
  std::string words(trimmed(plain_text(comment)));
  constexpr std::u32string_view endings = U".!?;:…\"»”";
  if (!words.empty() && endings.find(to_utf32(words).back()) == endings.npos) words += '.';
  return words;
}

/// What the mover loses by a turn without dice and those that follow it. Empty unless it is more
/// than they take.
std::string losses(Language language, const State& before, const Turn& tried,
                   const std::vector<Turn>& turns) {
  BySide<int> taken;
  const auto count = [&](const State& state, const Turn& turn) {
    taken[state.to_move()] += state.pieces_taken(turn);
    return state.after(turn);
  };
  StatePtr state = count(before, tried);
  for (const Turn& turn : turns) state = count(*state, turn);
  const int won = taken[before.to_move()];
  const int lost = taken[other(before.to_move())];
  if (lost <= won) return {};
  return won == 0 ? learn::you_lose(language, lost) : learn::you_lose_more(language, lost, won);
}

/// A draw by repetition or by counted moves cannot be seen on the board, so it gets its reason.
std::string end_news(Language language, const State& end, Side mover) {
  const auto outcome = end.outcome();
  if (!outcome || outcome->winner == mover) return {};
  if (outcome->winner) return learn::ends_in_loss(language);
  return text::sentences({learn::ends_in_draw(language), text::ending_reason(language, *outcome)});
}

/// The turns that follow the one that was tried.
std::string replies(Language language, const Variant& variant, const State& before,
                    const Turn& tried, const std::vector<Turn>& turns) {
  StatePtr state = before.after(tried);
  if (turns.empty()) return end_news(language, *state, before.to_move());
  const text::GameWords& words = text::words_for(variant);
  const std::string name = text::side_name(language, other(before.to_move()));
  if (const auto roll = turns.front().roll) {
    const std::string play = words.spoken_turn(language, *state, turns.front(), before.to_move());
    const auto& supposing = play.empty() ? learn::might_throw : learn::might_play;
    return text::sentences({supposing(language, name, to_text(*roll)), play});
  }
  std::vector<std::string> moves;
  for (const Turn& turn : turns) {
    moves.push_back(words.move(language, *state, turn));
    state = state->after(turn);
  }
  const std::string rest = fmt::format("{}", fmt::join(moves.begin() + 1, moves.end(), ", "));
  return text::sentences({learn::answers(language, name, moves.front()),
                          rest.empty() ? "" : learn::and_then(language, rest),
                          losses(language, before, tried, turns),
                          end_news(language, *state, before.to_move())});
}

bool ends_game(const State& before, const control::Weighing& weighing) {
  StatePtr state = before.after(weighing.tried.turn);
  for (const Turn& turn : weighing.refutation) state = state->after(turn);
  return state->outcome().has_value();
}

/// By the figure that changes most.
std::string cost_of(Language language, const control::Weighing& weighing) {
  struct Change {
    text::Message<text::Words, text::Words> words;
    double before = 0;
    double after = 0;
    double harm = 0;
  };
  const auto& [best, tried, refutation] = weighing;
  const DoubleChances could = best.doubles.value_or(DoubleChances{});
  const DoubleChances does = tried.doubles.value_or(DoubleChances{});
  const std::array changes{
      Change{learn::chances_fall, best.chance, tried.chance, 2 * (best.chance - tried.chance)},
      Change{learn::double_win_falls, could.win, does.win, could.win - does.win},
      Change{learn::double_loss_rises, could.loss, does.loss, does.loss - could.loss}};
  const Change& most = *std::ranges::max_element(changes, {}, &Change::harm);
  const std::string before = text::review::percent(most.before);
  const std::string after = text::review::percent(most.after);
  return most.harm > 0 && before != after ? most.words(language, before, after)
                                          : learn::something_better(language);
}

Remark remark_on(Language language, const ExerciseController& solving,
                 const ExerciseController::Miss& miss) {
  const control::Exercise& exercise = solving.exercise();
  const Variant& variant = *exercise.variant;
  return {
      Remark::Kind::wrong,
      text::sentences(
          {learn::not_that(language,
                           text::words_for(variant).move(language, *miss.before, miss.turn)),
           as_sentence(miss.comment),
           miss.weighing ? consequences(language, variant, *miss.before, *miss.weighing)
                         : replies(language, variant, *miss.before, miss.turn, miss.refutation)})};
}

std::string clue_words(Language language, const ExerciseController& solving) {
  const StatePtr state = solving.situation().state;
  Turn turn = solving.key_turn();
  const text::GameWords& words = text::words_for(*solving.exercise().variant);
  if (solving.clue() == ExerciseController::Clue::turn)
    return learn::clue_turn(language, words.move(language, *state, turn));
  turn.steps.resize(1);
  const std::string step = state->turn_text(turn);
  return learn::clue_piece(language, step.substr(0, step.find_first_of("-x/")));
}

}  // namespace

std::vector<Remark> remarks_on(Language language, const ExerciseController& solving) {
  using enum Remark::Kind;
  const control::Exercise& exercise = solving.exercise();
  const std::string comments = as_sentence(solving.comments());
  std::vector<Remark> remarks;
  if (solving.stage() >= ExerciseController::Stage::solved) {
    const std::string& closing = exercise.closing[language];
    remarks = {{right, (closing.empty() ? learn::solved : learn::right)(language)},
               {plain, text::sentences({comments, closing})}};
  } else if (solving.is_at_start()) {
    remarks = {{task, exercise.task[language]}};
  } else {
    const std::string& follow_up = exercise.follow_up[language];
    remarks = {
        {task, text::sentences({solving.miss() ? "" : learn::right(language), comments,
                                follow_up.empty() ? learn::find_next(language) : follow_up})}};
  }
  if (const auto& miss = solving.miss()) {
    remarks.push_back(remark_on(language, solving, *miss));
    if (solving.is_at_start()) remarks.push_back({plain, exercise.advice[language]});
  }
  if (solving.clue() != ExerciseController::Clue::none &&
      solving.stage() == ExerciseController::Stage::solving)
    remarks.push_back({clue, clue_words(language, solving)});
  std::erase_if(remarks, [](const Remark& remark) { return remark.words.empty(); });
  return remarks;
}

std::string gap_news(Language language, const ExerciseController& solving) {
  const auto& gap = solving.gap();
  if (!gap) return {};
  return text::sentences(
      {learn::passed_over(language, gap->index + 1, text::explain(language, gap->reason)),
       gap->count > 1 ? learn::more_passed_over(language, static_cast<int>(gap->count - 1)) : ""});
}

std::string consequences(Language language, const Variant& variant, const State& before,
                         const control::Weighing& weighing) {
  const std::string reply =
      replies(language, variant, before, weighing.tried.turn, weighing.refutation);
  const std::string cost = cost_of(language, weighing);
  // The cost is over all rolls, and after one supposed roll it would read as that roll's.
  if (weighing.tried.turn.roll) return text::sentences({cost, reply});
  // Where a win is let slip, the reply is quiet and explains nothing.
  constexpr double winning = 0.75;
  const bool misses_win =
      weighing.best.chance >= winning && !ends_game(before, weighing) &&
      mark_for(weighing.tried.cost, Chance::none) == Mark::blunder &&
      losses(language, before, weighing.tried.turn, weighing.refutation).empty();
  return text::sentences({reply, misses_win ? learn::misses_more(language) : "", cost});
}

std::string objection(Language language, const Variant& variant, const State& before,
                      const Turn& turn, text::Numbering numbering) {
  return learn::tutor_objects(language,
                              text::words_for(variant).move(language, before, turn, numbering));
}

std::string tip_words(Language language, const Variant& variant, control::Tip tip,
                      FrontEnd front_end) {
  using enum control::Tip;
  const text::GameWords& words = text::words_for(variant);
  switch (tip) {
    case lessons: break;
    case backward_capture: return learn::tip_backward(language);
    case king:
      return learn::tip_king(language, words.house_rule_sentence(language, variant, "king"));
    case doubles: return learn::tip_doubles(language);
    case prime: return learn::tip_prime(language);
    case bearing_off: return learn::tip_bearing_off(language);
    case double_loss: return learn::tip_double_loss(language);
  }
  return front_end == FrontEnd::screen
             ? learn::offer_by_key(language, words.name(language))
             : learn::offer_by_lines(language, words.name(language), variant.info().game);
}

}  // namespace tavli::forms
