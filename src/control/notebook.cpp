#include "control/notebook.hpp"

#include <algorithm>

#include "record/results.hpp"
#include "record/tags.hpp"
#include "store/match_format.hpp"

namespace tavli::control {

Notebook::Notebook(const store::Saves& saves, const store::Path& source, record::Replay replay)
    : original_(std::move(replay)),
      original_end_(original_.game.node_at(original_.game.turns().size())),
      game_(original_.game.tree()),
      file_(saves, source, original_) {}

record::Replay Notebook::replay() const {
  record::Replay now{original_.record, original_.variant, original_.assumed, Game(game_.tree())};
  const std::size_t length = now.game.turns().size();
  if (now.game.node_at(length) == original_end_) {
    if (const auto& conclusion = original_.game.conclusion()) now.game.conclude(*conclusion);
    now.verdict = original_.verdict;
    return now;
  }
  // The tags now speak of another line, so a result that no move shows stays where it came about.
  if (original_.verdict != record::verdict_of(original_.game.state()->outcome()) &&
      game_.tree().contains(original_end_)) {
    record::Record declared{.tags = original_.record.tags};
    record::declare_result(declared, original_);
    GameTree tree = game_.tree();
    tree.edit_notes(original_end_).comments.emplace_back(declared.value(record::tag::result));
    now.game = Game(std::move(tree));
  }
  now.verdict = record::verdict_of(now.game.outcome());
  std::erase_if(now.record.tags, [](const record::Tag& tag) {
    return tag.name == store::tag::turn_count || tag.name == store::tag::termination ||
           tag.name == store::tag::next_rolls;
  });
  return now;
}

std::optional<std::size_t> Notebook::fork() const {
  const GameTree& tree = game_.tree();
  for (std::size_t count = game_.turns().size(); count > 0; --count) {
    // A null move or a set-up may stand between two turns.
    for (NodeId node = game_.node_at(count); node != game_.node_at(count - 1);) {
      const NodeId parent = tree.parent(node).value_or(NodeId::root);
      if (tree.next(parent) != node) return count - 1;
      node = parent;
    }
  }
  return std::nullopt;
}

void Notebook::go_to(std::size_t turn_count) {
  while (game_.turns().size() > turn_count) game_.undo();
  while (game_.turns().size() < turn_count && game_.can_redo()) game_.redo();
}

Events Notebook::change(Action action, const std::function<void(Game&)>& edit) {
  constexpr std::size_t most_undone = 100;
  Game before = game_;
  edit(game_);
  before_.push_back({action, std::move(before), here()});
  if (before_.size() > most_undone) before_.pop_front();
  after_.clear();
  return keep({action});
}

Events Notebook::retrace(Action action) {
  std::deque<Change>& from = action == Action::undo_edit ? before_ : after_;
  Change change = std::move(from.back());
  from.pop_back();
  game_.follow(change.place);
  std::swap(game_, change.beyond);
  change.place = here();
  const Edited edit{action, change.action};
  (action == Action::undo_edit ? after_ : before_).push_back(std::move(change));
  return keep(edit);
}

Events Notebook::keep(Edited edit) {
  save();
  const auto new_file = file_.take_new_file();
  if (!new_file) return {edit};
  return {edit, new_file == store::NewFile::first ? Event(StudyBegun{}) : StudySplit{}};
}

std::vector<NodeId> alternatives_to(const Game& game, std::size_t turn_index) {
  const GameTree& tree = game.tree();
  const NodeId own = game.node_at(turn_index + 1);
  std::vector<NodeId> others = tree.children(tree.parent(own).value_or(NodeId::root));
  // Those after its own come first, so that taking the first again and again visits them all.
  std::rotate(others.begin(), std::ranges::find(others, own), others.end());
  std::erase_if(others, [&](NodeId other) { return other == own || !tree.node(other).state; });
  return others;
}

}  // namespace tavli::control
