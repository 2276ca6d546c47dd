#pragma once

#include <vector>

#include "computer/dama/features.hpp"
#include "computer/dama/value.hpp"

namespace tavli::computer::dama {

/// Weights that count men and kings, and know nothing else. Training starts from them.
Weights material_weights(const Rules& rules);
/// The weights that come with the program.
Weights learned_weights(const Rules& rules);

/// Estimates a position in which the mover has nothing to capture.
class Evaluation {
 public:
  /// The weights must have the shape that Features gives for this board.
  Evaluation(const Board& board, const Weights& weights);

  Value operator()(const Position& position) const {
    std::uint32_t sum = 0;
    const auto [phase, slot] = features_.visit(position, [&](Slot each, int times) {
      sum += pairs_[each] * static_cast<std::uint32_t>(times);
    });
    const int blended = ending_of(sum) + (opening_of(sum) - ending_of(sum)) * share_[phase] / 256;
    const std::uint32_t material = pairs_[slot];
    const Value scaled = blended + blended * ending_of(material) / value_unit;
    return std::clamp(scaled + opening_of(material), -best_estimate, best_estimate);
  }

 private:
  // A slot's two weights share a word, so that one addition sums both.
  static int opening_of(std::uint32_t pair) { return static_cast<std::int16_t>(pair); }
  static int ending_of(std::uint32_t pair) {
    return static_cast<std::int16_t>((pair + 0x8000) >> 16);
  }

  Features features_;
  std::vector<std::uint32_t> pairs_;
  std::vector<int> share_;  // Of the opening weights in each phase, in 256ths.
};

}  // namespace tavli::computer::dama
