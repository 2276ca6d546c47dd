#pragma once

#include <array>
#include <vector>

#include "computer/dama/features.hpp"
#include "train/dama/games.hpp"

namespace tavli::train::dama {

/// Fits the evaluation to lessons by logistic regression, with AdaGrad.
///
/// Most slots come up too seldom to be learned alone. Each is therefore the sum of a term of its
/// own and of terms that it shares: with the same feature as the other side sees it, and with the
/// slots that have a half window, or a king's distance from a piece, in common.
class Learner {
 public:
  Learner(const Board& board, const computer::Weights& start);

  /// Takes one step towards the lesson, and gives the error that it had before.
  float learn(const Lesson& lesson, float rate);
  /// Lets old gradients count for less, since the lessons change as the player improves.
  void loosen();

  computer::Weights weights() const;

 private:
  struct Term {
    float opening = 0;
    float ending = 0;
    float gradients = 0;  // The sum of their squares.
  };

  struct Tie {
    int term = 0;
    float factor = 0;  // 0 for no tie.
  };

  void tie_windows();
  void tie_pairs();
  void tie_opposites(Slot slot, Slot opposite);
  int add_terms(int count);

  Features features_;
  std::vector<Term> terms_;               // The slots' own come first.
  std::vector<std::array<Tie, 4>> ties_;  // By slot: its own, its opposite's, and two more.
  std::vector<Tie> active_;
};

}  // namespace tavli::train::dama
