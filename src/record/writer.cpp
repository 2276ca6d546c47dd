#include <tavli/record/collection.hpp>

#include <algorithm>
#include <utility>

#include "record/replay.hpp"
#include "record/tags.hpp"

namespace tavli::record {
namespace {

/// Lays a tree out as items. It keeps its own stack, since a line may be very long.
class TreeWriter {
 public:
  TreeWriter(const GameTree& tree, const Variant& variant)
      : tree_(tree), starter_(starting_side(variant)), chance_(variant.info().chance) {}

  std::vector<Item> items() && {
    add_comments(tree_.notes(NodeId::root).preface);
    add_notes(NodeId::root);
    while (!tasks_.empty()) {
      const Task task = tasks_.back();
      tasks_.pop_back();
      switch (task.step) {
        case Step::go_on: go_on(task.node, task.count); break;
        case Step::open: open(task.node, task.count); break;
        case Step::close:
          items_.push_back({Item::Kind::close});
          --depth_;
          break;
      }
    }
    return std::move(items_);
  }

 private:
  using Kind = GameTree::Node::Kind;
  enum class Step : std::uint8_t { go_on, open, close };

  struct Task {
    Step step{};
    NodeId node{};
    int count = 1;  ///< The number of the move to come.
  };

  /// Variations stand after the move that they replace, or at the end of a line that has none.
  void go_on(NodeId from, int count) {
    if (const auto next = tree_.next(from)) add_node(*next, count);
    const std::span<const NodeId> variations = tree_.variations(from);
    for (std::size_t index = variations.size(); index-- > 0;) {
      tasks_.push_back({Step::open, variations[index], count});
    }
  }

  void open(NodeId variation, int count) {
    items_.push_back({Item::Kind::open});
    ++depth_;
    tasks_.push_back({Step::close});
    add_node(variation, count);
  }

  void add_node(NodeId id, int& count) {
    const GameTree::Node& node = tree_.node(id);
    const StatePtr& before = tree_.node(tree_.parent(id).value_or(id)).state;
    // With dice each number begins a line, where a late "1." would begin another game.
    if (node.number) count = std::max(node.number->value, node.turn.roll ? 1 : 0);
    const MoveNumber number{count, before && before->to_move() != starter_};

    add_comments(tree_.notes(id).preface);
    // The main line has no null moves, but a set-up says the same.
    if (node.kind == Kind::setup || (node.kind == Kind::null_move && depth_ == 0)) {
      items_.push_back(
          {Item::Kind::setup, node.state ? node.state->position_text() : node.written});
    } else if (!node.state || !before) {
      // At the end of a line only its number says that it does not replace the move before.
      const bool goes_on = before && !tree_.next(tree_.parent(id).value_or(id));
      items_.push_back({Item::Kind::move, node.written, node.turn.roll,
                        goes_on ? node.number.value_or(number) : node.number});
    } else if (node.kind == Kind::null_move) {
      items_.push_back({Item::Kind::move, std::string(null_move_text), {}, number});
    } else {
      // A game without dice ignores a roll in play, but could not read one back.
      const auto roll = chance_ == Chance::dice ? node.turn.roll : std::nullopt;
      items_.push_back({Item::Kind::move, before->record_text(node.turn), roll, number});
    }
    add_notes(id);
    const bool ends_move = number.reply && node.kind != Kind::setup;
    tasks_.push_back({Step::go_on, id, count + (ends_move ? 1 : 0)});
  }

  void add_notes(NodeId id) {
    const Notes& notes = tree_.notes(id);
    if (!notes.mark.empty()) {
      const bool is_mark = notes.mark.find_first_not_of("!?") == std::string::npos;
      const bool on_move = !items_.empty() && items_.back().kind == Item::Kind::move;
      items_.push_back(
          {is_mark && on_move ? Item::Kind::strength : Item::Kind::comment, notes.mark});
    }
    for (const int glyph : notes.glyphs) {
      items_.push_back({Item::Kind::glyph, '$' + std::to_string(glyph)});
    }
    add_comments(notes.comments);
  }

  void add_comments(const std::vector<std::string>& comments) {
    for (const std::string& comment : comments) items_.push_back({Item::Kind::comment, comment});
  }

  const GameTree& tree_;
  Side starter_;
  Chance chance_;
  std::vector<Task> tasks_{{Step::go_on}};
  std::vector<Item> items_;
  int depth_ = 0;
};

}  // namespace

std::vector<Item> items_of(const GameTree& tree, const Variant& variant) {
  return TreeWriter(tree, variant).items();
}

Record written(const Replay& replay) {
  const Variant& variant = *replay.variant;
  const Game& game = replay.game;
  const auto concluded =
      game.conclusion() ? std::optional(game.up_to(game.turns().size())) : std::nullopt;
  const GameTree& tree = concluded ? concluded->tree() : game.tree();
  Record record{.items = items_of(tree, variant)};
  for (const Tag& tag : replay.record.tags) {
    if (record.find(tag.name) == nullptr) record.tags.push_back(tag);
  }
  // New tags come in this order, but the result's spelling depends on the others.
  if (record.find(tag::result) == nullptr) record.set(tag::result, replay.record.ending);
  declare_variant(record, variant);
  const std::string start = tree.node(NodeId::root).state->position_text();
  if (known_tag(record, tag::position) || start != variant.start({})->position_text()) {
    record.set(tag::position, start);
  }
  declare_result(record, replay);
  return record;
}

Record tidied(const Replay& replay) {
  auto game = play_record(replay.record, *replay.variant);
  if (!game) return written(replay);
  if (const auto& conclusion = replay.game.conclusion()) game->conclude(*conclusion);
  return written({replay.record, replay.variant, replay.assumed, *std::move(game), replay.verdict});
}

}  // namespace tavli::record
