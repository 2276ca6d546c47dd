#include "computer/dama/features.hpp"

namespace tavli::computer::dama {

Features::Features(const Board& board)
    : board_(board),
      most_men_(count(board.camp(Side::white))),
      pair_slots_(window_slots + windows_across() * windows_across() * window_states),
      material_slots_(pair_slots_ + pair_kinds * board.places() * board.places()),
      views_{{viewpoint_of(Side::white), viewpoint_of(Side::black)}} {}

int Features::slot_count() const {
  return material_slots_ + (most_kings + 1) * (most_kings + 1) * (most_men_ + 1) * (most_men_ + 1);
}

Shape Features::shape() const {
  return {static_cast<std::uint32_t>(board_.size()), static_cast<std::uint32_t>(slot_count()), 2};
}

Features::Viewpoint Features::viewpoint_of(Side side) const {
  const int last = board_.size() - 1;
  const auto seen = [&](Square square) {
    const Cell cell = cell_of(square);
    return side == Side::white ? cell : Cell{last - cell.row, last - cell.column};
  };

  Viewpoint view;
  for (const Square square : Each{board_.squares()}) {
    view.places[square] =
        static_cast<std::uint8_t>(number(board_.place_of(square_at(seen(square)))) - 1);
    view.band_shifts[seen(square).row / 2] =
        static_cast<std::uint8_t>(square / two_rows * two_rows);
  }
  constexpr std::array<Band, 4> digits{1, 3, 9, 27};
  for (Bits men = 0; men < view.bands.size(); ++men) {
    for (const Square square : Each{men & board_.squares()}) {
      const Cell cell = seen(square);
      view.bands[men] += (Band{1} << 8) + (static_cast<Band>(cell.column) << 24);
      for (int lane = 0; lane < windows_across(); ++lane) {
        const int column = cell.column - 2 * lane;
        if (column < 0 || column >= 4) continue;
        view.bands[men] += digits[2 * (cell.row % 2) + column / 2] << 16 * lane;
      }
    }
  }
  return view;
}

}  // namespace tavli::computer::dama
