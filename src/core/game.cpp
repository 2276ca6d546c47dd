#include <tavli/core/game.hpp>

#include <utility>

namespace tavli {

Game::Game(StatePtr start) : tree_(std::move(start)), stops_(1) {}

Game::Game(GameTree tree) : tree_(std::move(tree)) {
  follow(NodeId::root);
  played_ = turns_.size();
}

const StatePtr& Game::state_at(std::size_t turn_count) const {
  return tree_.node(stops_.at(turn_count).state).state;
}

std::optional<Outcome> Game::outcome() const {
  return conclusion_ ? conclusion_ : state()->outcome();
}

void Game::play(Turn turn) {
  StatePtr next = state()->after(turn);
  if (played_ < turns_.size()) tree_.erase(node_at(played_ + 1));
  const NodeId id = tree_.add(stops_[played_].state, {.state = std::move(next), .turn = turn});
  stops_.resize(played_ + 1);
  turns_.resize(played_);
  stops_.push_back({id, id});
  turns_.push_back(std::move(turn));
  conclusion_.reset();
  ++played_;
}

std::optional<Reason> Game::try_play(Turn turn) {
  if (const auto next = state()->play(turn); !next) return next.error();
  play(std::move(turn));
  return std::nullopt;
}

void Game::undo() {
  if (conclusion_) {
    conclusion_.reset();
  } else if (played_ > 0) {
    --played_;
  }
}

void Game::redo() {
  if (can_redo()) ++played_;
}

Game Game::up_to(std::size_t turn_count) const {
  const NodeId last = stops_.at(turn_count).state;
  GameTree tree = tree_;
  tree.promote(last);
  if (const auto next = tree.next(last)) tree.erase(*next);
  Game part(std::move(tree));
  if (turn_count == played_) part.conclusion_ = conclusion_;
  return part;
}

void Game::follow(NodeId id) {
  const std::vector<NodeId> line = tree_.line_through(id);
  stops_.assign(1, {});
  stops_.reserve(line.size());
  turns_.clear();
  turns_.reserve(line.size());
  conclusion_.reset();
  std::optional<std::size_t> reached;
  for (const NodeId at : line) {
    const GameTree::Node& node = tree_.node(at);
    if (!node.state) break;
    if (node.kind == GameTree::Node::Kind::turn) {
      stops_.push_back({at});
      turns_.push_back(node.turn);
    }
    stops_.back().state = at;
    if (at == id) reached = turns_.size();
  }
  played_ = reached.value_or(turns_.size());
}

void Game::explore(Turn turn) { follow(tree_.play(stops_[played_].state, std::move(turn))); }

void Game::erase(NodeId id) {
  const NodeId here = stops_[played_].state;
  const NodeId before = tree_.parent(id).value_or(NodeId::root);
  tree_.erase(id);
  if (tree_.contains(stops_.back().state)) return;
  const std::size_t played = played_;
  const std::optional<Outcome> conclusion = conclusion_;
  follow(before);
  if (!tree_.contains(here)) return;
  played_ = played;
  conclusion_ = conclusion;
}

}  // namespace tavli
