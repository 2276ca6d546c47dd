#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include <tavli/core/game_tree.hpp>

namespace tavli {

/// One line of a game's tree, and a place on that line. Turns that were undone are kept for redo
/// until another is played.
class Game {
 public:
  explicit Game(StatePtr start);
  /// Stands at the end of the main line.
  explicit Game(GameTree tree);

  /// The turns that stand, without any that were undone.
  std::span<const Turn> turns() const { return {turns_.data(), played_}; }
  /// All the turns of the line, with those that redo would play.
  std::span<const Turn> line() const { return turns_; }
  /// The state after that many turns, and after any set-up or null move that follows them. So it
  /// is always the state in which the next turn is played. Copy the pointer to keep it past a
  /// change of the game.
  const StatePtr& state_at(std::size_t turn_count) const;
  const StatePtr& state() const { return state_at(played_); }
  std::optional<Outcome> outcome() const;

  /// Adds a complete, legal turn, as a new node with nothing after it. The turns that were undone
  /// leave the tree, and a conclusion is taken back.
  void play(Turn turn);
  /// The same for any turn. One that is not complete and legal changes nothing, and says why.
  [[nodiscard]] std::optional<Reason> try_play(Turn turn);
  /// Ends the game by the players' choice: a resignation or an agreed draw.
  void conclude(Outcome outcome) { conclusion_ = outcome; }
  const std::optional<Outcome>& conclusion() const { return conclusion_; }

  bool can_undo() const { return played_ > 0 || conclusion_; }
  bool can_redo() const { return played_ < turns_.size() && !conclusion_; }
  /// Takes back the conclusion if there is one, and otherwise the last turn. At the ends of the
  /// line these two do nothing.
  void undo();
  void redo();

  const GameTree& tree() const { return tree_; }
  /// The node of the last of so many turns, or the root.
  NodeId node_at(std::size_t turn_count) const { return stops_.at(turn_count).turn; }
  const Notes& notes_at(std::size_t turn_count) const { return tree_.notes(node_at(turn_count)); }
  Notes& edit_notes_at(std::size_t turn_count) { return tree_.edit_notes(node_at(turn_count)); }
  /// The game as it stood after so many turns of this line, which becomes its main line.
  Game up_to(std::size_t turn_count) const;

  /// Takes the line through a node and stands there, or as near as its moves are legal. Like play,
  /// this takes back a conclusion.
  void follow(NodeId id);
  /// Like play, but nothing leaves the tree: another turn than the next one makes a variation.
  void explore(Turn turn);
  /// As in GameTree.
  void prefer(NodeId id) { tree_.prefer(id); }
  void promote(NodeId id) { tree_.promote(id); }
  /// As in GameTree. If the game stood in what is erased, it stands just before that.
  void erase(NodeId id);

 private:
  /// A place between two turns.
  struct Stop {
    NodeId turn{};
    NodeId state{};  ///< The same, unless set-ups or null moves follow.
  };

  GameTree tree_;
  std::vector<Stop> stops_;
  std::vector<Turn> turns_;
  std::size_t played_ = 0;
  std::optional<Outcome> conclusion_;
};

}  // namespace tavli
