#include "computer/dama/evaluation.hpp"

namespace tavli::computer::dama {

Weights material_weights(const Rules& rules) {
  const Features features(rules.board);
  Weights weights{features.shape(), std::vector<std::int16_t>(2 * features.slot_count())};
  constexpr std::int16_t man = man_value;
  const std::int16_t king = rules.king_range == KingRange::flying ? 3 * man : 3 * man / 2;
  std::fill_n(&weights.values[2 * Features::man_slot], 2, man);
  std::fill_n(&weights.values[2 * Features::king_slot], 2, king);
  return weights;
}

Evaluation::Evaluation(const Board& board, const Weights& weights)
    : features_(board), pairs_(features_.slot_count()) {
  for (std::size_t slot = 0; slot < pairs_.size(); ++slot) {
    pairs_[slot] = static_cast<std::uint32_t>(weights.values.at(2 * slot)) +
                   (static_cast<std::uint32_t>(weights.values.at(2 * slot + 1)) << 16);
  }
  for (int phase = 0; phase <= features_.full_phase(); ++phase) {
    share_.push_back(256 * phase / features_.full_phase());
  }
}

}  // namespace tavli::computer::dama
