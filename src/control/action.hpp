#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <tavli/core/game_tree.hpp>
#include <tavli/core/outcome.hpp>

#include "core/turn_builder.hpp"

// What passes between a front end and a controller: actions go in, and events come out.
namespace tavli::control {

/// Everything that people can ask of a game besides a move. A controller lists those that are
/// possible now, and menus, footers and `help` are made from that list.
enum class Action : std::uint8_t {
  // In play.
  hint,
  undo,
  redo,
  finish_race,
  offer_draw,
  accept_draw,
  decline_draw,
  resign,
  correct_roll,
  next_game,
  rematch,
  other_game,
  history,
  review,
  earlier_games,
  players,
  change_sides,
  save_copy,
  // In a study.
  step_back,
  step_on,
  to_start,
  to_end,
  previous_mistake,
  next_mistake,
  summary,
  quiz,
  retry,
  play_on,
  export_game,
  analyse,
  rollout,
  ask_roll,
  follow_line,
  variation,
  leave_variation,
  promote,
  cut,
  comment,
  mark,
  go_to_move,
  find_position,
  copy_position,
  edit_position,
  // In the position editor.
  swap_mover,
  clear_board,
  reset_board,
  paste_position,
  undo_edit,
  redo_edit,
};

/// In the order in which menus list them.
inline constexpr std::array play_actions{
    Action::next_game,    Action::rematch,    Action::other_game,    Action::accept_draw,
    Action::decline_draw, Action::offer_draw, Action::resign,        Action::correct_roll,
    Action::finish_race,  Action::hint,       Action::review,        Action::undo,
    Action::redo,         Action::history,    Action::earlier_games, Action::players,
    Action::change_sides, Action::save_copy};
inline constexpr std::array study_actions{Action::step_back,
                                          Action::step_on,
                                          Action::to_start,
                                          Action::to_end,
                                          Action::previous_mistake,
                                          Action::next_mistake,
                                          Action::analyse,
                                          Action::hint,
                                          Action::ask_roll,
                                          Action::rollout,
                                          Action::follow_line,
                                          Action::review,
                                          Action::summary,
                                          Action::quiz,
                                          Action::retry,
                                          Action::variation,
                                          Action::leave_variation,
                                          Action::promote,
                                          Action::cut,
                                          Action::comment,
                                          Action::mark,
                                          Action::undo_edit,
                                          Action::redo_edit,
                                          Action::go_to_move,
                                          Action::find_position,
                                          Action::copy_position,
                                          Action::edit_position,
                                          Action::play_on,
                                          Action::export_game};
/// While a reviewed turn is tried again.
inline constexpr std::array retry_actions{Action::hint, Action::play_on};
inline constexpr std::array editor_actions{
    Action::analyse,     Action::play_on,     Action::swap_mover,     Action::ask_roll,
    Action::clear_board, Action::reset_board, Action::paste_position, Action::copy_position,
    Action::undo_edit,   Action::redo_edit};
/// Those that mean nothing in a game without dice.
inline constexpr std::array dice_actions{Action::correct_roll, Action::finish_race,
                                         Action::ask_roll, Action::rollout};

using Actions = std::vector<Action>;

/// Who chose a turn.
enum class Author : std::uint8_t {
  person,
  computer,
  rules,  ///< There was no choice, so it played itself.
  race,   ///< The computer, finishing a race for a person.
};

struct TurnPlayed {
  StatePtr before;
  Turn turn;
  Author author{};
};

/// Real dice were typed in, or corrected.
struct RollGiven {
  Roll roll;
  bool is_roll_off = false;
};

struct GameBegun {};

/// Undo has gone back from a new game to the result of the last.
struct ResultRecalled {};

struct TimeRanOut {};

/// What has become of a race that was handed over to the computer.
enum class Race : std::uint8_t { unchanged, stopped };

struct TurnsTakenBack {
  StatePtr before;
  std::vector<Turn> turns;  ///< As they were played from there. A result or a roll is none.
  Race race = Race::unchanged;
  std::vector<Roll> later_rolls;  ///< Those that went with a withdrawn roll.
};

/// What undo took back was a result that no move had brought about.
struct ResultLapsed {
  Ending ending{};
};

struct TurnsPlayedAgain {
  std::size_t count = 0;
};

struct DrawOffered {
  Side side{};
};

struct DrawDeclined {};

struct HintFound {
  StatePtr before;
  Turn turn;
};

/// A study shows another turn.
struct Moved {
  NodeId from{};
};

/// An action has changed a study's moves or notes.
struct Edited {
  Action action{};
  Action retraced{};  ///< What an undo or a redo has taken back or made again.
};

/// A study has a file of its own from now on.
struct StudyBegun {};

/// A study's file has been changed or deleted, so it has a new one from now on.
struct StudySplit {};

struct SearchFinished {};

struct ReviewFinished {};

enum class Grade : std::uint8_t { best, good, poor };

struct AttemptGraded {
  StatePtr before;
  Turn turn;
  Grade grade{};
  double cost = 0;
};

/// Why an action was not carried out.
enum class Refusal : std::uint8_t {
  not_now,
  nothing_to_undo,
  nothing_to_redo,
  undo_not_allowed,
  hint_not_allowed,
  no_draws,
  no_draw_offered,
  never_a_race,
  not_a_race,
  race_handed_over,
  awaits_dice,
  nobodys_turn,
  dice_not_typed,
  no_roll_to_correct,
  uneven_clocks,
  game_in_play,
  game_ended,
  match_in_play,
  match_ended,
  first_game,
  trying_again,
  busy,
  reviewed,
  at_start,
  at_end,
  game_over,
  nothing_to_review,
  not_reviewed,
  review_outdated,
  no_more_mistakes,
  nothing_marked,
  nothing_to_quiz,
  computer_has_no_quiz,
  turn_was_forced,
  needs_roll,
  no_dice,
  no_line,
  no_variation,
  on_main_line,
  no_move_here,
  before_first_move,
  not_from_a_file,
};

constexpr std::optional<Refusal> unless(bool is_possible, Refusal refusal = Refusal::not_now) {
  return is_possible ? std::nullopt : std::optional(refusal);
}

/// Those of the actions for which `refusal_of` gives none.
Actions possible(const auto& actions, const auto& refusal_of) {
  Actions found;
  for (const Action action : actions) {
    if (!refusal_of(action)) found.push_back(action);
  }
  return found;
}

/// The computer could not do its work, such as for lack of memory.
struct ComputerFailed {
  std::string cause;
};

using Event = std::variant<TurnPlayed, RollGiven, GameBegun, ResultRecalled, TimeRanOut,
                           TurnsTakenBack, ResultLapsed, TurnsPlayedAgain, DrawOffered,
                           DrawDeclined, HintFound, Moved, Edited, StudyBegun, StudySplit,
                           SearchFinished, ReviewFinished, AttemptGraded, Refusal, ComputerFailed>;
using Events = std::vector<Event>;

}  // namespace tavli::control
