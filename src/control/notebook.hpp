#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "control/action.hpp"
#include "control/autosaved.hpp"
#include "store/study_file.hpp"

namespace tavli::control {

/// A game's tree while people add to it. Every change can be undone, and is saved at once.
class Notebook final : public Autosaved {
 public:
  Notebook(const store::Saves& saves, const store::Path& source, record::Replay replay);

  /// It stands at the turn that is on show.
  const Game& game() const { return game_; }
  NodeId here() const { return game_.node_at(game_.turns().size()); }
  /// The game along its main line, with tags that are true of it.
  record::Replay replay() const;
  /// Whether the main line that was opened ends here.
  bool is_at_original_end() const { return here() == original_end_; }
  /// How many turns of the line in hand come before its innermost variation, if it is in one.
  std::optional<std::size_t> fork() const;

  /// Along the line in hand.
  void go_to(std::size_t turn_count);
  void follow(NodeId node) { game_.follow(node); }
  Events change(Action action, const std::function<void(Game&)>& edit);
  bool can_undo() const { return !before_.empty(); }
  bool can_redo() const { return !after_.empty(); }
  /// Takes undo or redo, and goes to where that change was made.
  Events retrace(Action action);

  const store::Path& file() const { return file_.file(); }

 private:
  struct Change {
    Action action{};
    Game beyond;     ///< The game on its far side.
    NodeId place{};  ///< Where the game stood on its near side.
  };

  std::optional<Reason> write() override { return file_.save(replay()); }
  bool is_save_lost() const override { return file_.is_lost(); }
  Events keep(Edited edit);

  record::Replay original_;
  NodeId original_end_;
  Game game_;
  std::deque<Change> before_;
  std::deque<Change> after_;
  store::StudyFile file_;
};

/// The turns that can be played in place of the one with that index on a game's line.
std::vector<NodeId> alternatives_to(const Game& game, std::size_t turn_index);

}  // namespace tavli::control
