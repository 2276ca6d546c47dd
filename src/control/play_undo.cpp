#include <tuple>

#include "control/play.hpp"

// The part of PlayController that goes back and forth: over turns, results, games and matches.
namespace tavli::control {

/// One key too many must not make a result final. A script's undo stays in its game, as in 1.0.
bool PlayController::undo_returns_to_result() const {
  const bool has_result = match_.rounds().size() > 1 || !follows_.empty();
  // The one who wants the result back need not be the first to move.
  const bool is_allowed =
      help() == Help::allowed || match_.setup().is_helped(match_.round().seat_of(other(speaker())));
  return has_result && pace_.beat && is_allowed && match_.has_nothing_to_lose(plays_itself());
}

/// Until the computer has played a turn of it, the race is all that there is to take back.
bool PlayController::undo_ends_race() const {
  return !match_.game().outcome() && race_from_[speaker()] == match_.game().turns().size();
}

Events PlayController::undo() {
  if (undo_ends_race()) {
    race_from_[speaker()].reset();
    keep_retraced();
    return {TurnsTakenBack{.race = Race::stopped}};
  }
  if (undo_returns_to_result()) return return_to_result();
  const Game& game = match_.game();
  const std::size_t turns = game.turns().size();
  const std::optional<Outcome> conclusion = game.conclusion();
  // A script's redo plays only turns, as in 1.0.
  if (conclusion && pace_.beat) undone_.concluded = match_;
  match_.undo(plays_itself());
  // Both races end, or one player could stop theirs only by taking back all the other's turns.
  const Race race = race_from_ == Races{} ? Race::unchanged : Race::stopped;
  if (race == Race::stopped) {
    undone_.races = std::exchange(race_from_, {});
    undone_.races_at = game.turns().size();
  }
  keep_retraced();
  if (conclusion) return {TurnsTakenBack{.race = race}, ResultLapsed{conclusion->ending}};
  const auto taken = std::span(game.line()).first(turns).subspan(game.turns().size());
  return {TurnsTakenBack{game.state(), {taken.begin(), taken.end()}, race}};
}

bool PlayController::redo_concludes() const {
  return undone_.concluded &&
         undone_.concluded->game().turns().size() == match_.game().turns().size();
}

Events PlayController::redo() {
  if (redo_concludes()) {
    match_ = undone_.concluded.value();
    save_file_.restore_end();
    keep_change();
    return {TurnsPlayedAgain{}};
  }
  const std::size_t turns = match_.game().turns().size();
  if (undone_.races_at == turns && race_from_ == Races{})
    race_from_ = std::exchange(undone_.races, {});
  match_.redo(plays_itself());
  if (match_.game().outcome()) save_file_.restore_end();
  keep_retraced();
  return {TurnsPlayedAgain{match_.game().turns().size() - turns}};
}

void PlayController::keep_retraced() {
  Undone undone = std::move(undone_);
  keep_change();
  undone_ = std::move(undone);
}

Events PlayController::return_to_result() {
  if (match_.rounds().size() > 1) {
    match_.return_to_result();
  } else if (!return_to_last_match()) {
    return {Refusal::nothing_to_undo};
  }
  ladder_ = GentleLadder(match_);  // That result has been counted.
  keep_change();
  return {ResultRecalled{}};
}

bool PlayController::return_to_last_match() {
  auto opened = session_.open(std::exchange(follows_, {}));
  auto* const last = opened ? std::get_if<store::OpenMatch>(&*opened) : nullptr;
  if (last == nullptr) return false;
  thinker_.cancel();
  opponent_.reset();
  // Going back is a switch too, so that the game which is left keeps its terms.
  if (last->match.setup().variant->info().game != match_.setup().variant->info().game)
    session_.switch_from(match_.setup());
  // Its save would only crowd the list, so a failure to delete it is no loss.
  if (!save_file_.file().empty() && !save_file_.check_superseded())
    std::ignore = session_.services.saves.remove(save_file_.file());
  match_ = std::move(last->match);
  save_file_ = std::move(last->save_file);
  return true;
}

}  // namespace tavli::control
