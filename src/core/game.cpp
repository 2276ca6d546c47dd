#include <tavli/core/game.hpp>

#include <utility>

namespace tavli {

Game::Game(StatePtr start) : states_{std::move(start)} {}

std::optional<Outcome> Game::outcome() const {
  return conclusion_ ? conclusion_ : state()->outcome();
}

void Game::play(Turn turn) {
  StatePtr next = state()->after(turn);
  states_.resize(played_ + 1);
  turns_.resize(played_);
  states_.push_back(std::move(next));
  turns_.push_back(std::move(turn));
  conclusion_.reset();
  ++played_;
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

}  // namespace tavli
