#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "computer/weights.hpp"
#include "core/both.hpp"
#include "dama/position.hpp"

namespace tavli::computer::dama {

using namespace tavli::dama;

/// The index of a pair of weights: one for a full board and one for an empty one.
using Slot = int;

/// What the evaluation notices in a position, always as the mover sees the board:
///  - the men in each window of 4x4 squares, with windows two squares apart;
///  - the lead in men and in kings;
///  - how far each side's men lean to one wing;
///  - where each king stands in relation to every piece.
class Features {
 public:
  static constexpr int half_window_states = 81;  ///< Four dark squares: empty, own or opposing.
  static constexpr int window_states = half_window_states * half_window_states;
  static constexpr int leans = 64;
  static constexpr int pair_kinds = 8;       ///< Whose king, whose other piece, and its rank.
  static constexpr int both_owners = 0b110;  ///< The bits of a kind that say whose they are.
  static constexpr int most_kings = 3;       ///< Any more count as men in the material slot.

  static constexpr Slot man_slot = 0;
  static constexpr Slot king_slot = 1;
  static constexpr Slot lean_slots = 2;
  static constexpr Slot window_slots = lean_slots + 2 * leans;

  /// What decides how the slots add up.
  struct Material {
    int phase = 0;  ///< The number of men, up to full_phase().
    Slot slot = 0;  ///< Holds a bonus for this material, and a scale for all the other slots.
  };

  explicit Features(const Board& board);

  const Board& board() const { return board_; }
  int windows_across() const { return board_.size() / 2 - 1; }
  int full_phase() const { return 2 * most_men_; }
  /// For a king and any piece, on places that count from 0.
  Slot pair_slot(int kind, int king, int piece) const {
    return pair_slots_ + (kind * board_.places() + king) * board_.places() + piece;
  }
  Slot material_slots() const { return material_slots_; }
  int slot_count() const;
  Shape shape() const;

  /// Calls `note(slot, times)` for each feature.
  template <class Note>
  [[gnu::always_inline]] Material visit(const Position& position, Note note) const {
    return board_.size() == 8 ? visit_bands<4>(position, note) : visit_bands<5>(position, note);
  }

 private:
  /// One side's men in two rows. Each 16-bit lane has a half window in its low byte, in base 3.
  /// The high bytes of the first two lanes hold the number of men and the sum of their columns.
  using Band = std::uint64_t;
  /// The mover's, then the other side's.
  using Counts = std::array<int, 2>;

  /// The board as one side sees it.
  struct Viewpoint {
    std::array<Band, 1 << (two_rows - 1)> bands{};
    std::array<std::uint8_t, 5> band_shifts{};
    std::array<std::uint8_t, square_limit> places{};  ///< From 0.
  };

  static constexpr int men_in(Band total) { return static_cast<int>(total >> 8 & 0xff); }
  static constexpr int columns_in(Band total) { return static_cast<int>(total >> 24 & 0xff); }

  Viewpoint viewpoint_of(Side side) const;

  Slot lean_slot(Band total) const {
    const int lean = columns_in(total) - men_in(total) * (board_.size() - 1) / 2;
    return lean_slots + std::clamp(lean + leans / 2, 0, leans - 1);
  }

  template <int Bands, class Note>
  [[gnu::always_inline]] Material visit_bands(const Position& position, Note& note) const {
    const Viewpoint& view = views_[position.to_move];
    const Bits own_men = position.mover & ~position.kings;
    const Bits opposing_men = position.enemy & ~position.kings;
    Band own_total = 0;
    Band opposing_total = 0;
    Band above = 0;
#pragma GCC unroll 5
    for (int row = 0; row < Bands; ++row) {
      const Band own = view.bands[(own_men >> view.band_shifts[row]) % view.bands.size()];
      const Band opposing = view.bands[(opposing_men >> view.band_shifts[row]) % view.bands.size()];
      own_total += own;
      opposing_total += opposing;
      const Band halves = (own + 2 * opposing) & 0x00ff'00ff'00ff'00ff;
      const Band windows = above * half_window_states + halves;
      above = halves;
      if (row == 0) continue;
#pragma GCC unroll 4
      for (int column = 0; column < Bands - 1; ++column) {
        const int window = (row - 1) * (Bands - 1) + column;
        const int state = static_cast<std::uint16_t>(windows >> 16 * column);
        note(window_slots + window * window_states + state, 1);
      }
    }
    const int own = men_in(own_total);
    const int opposing = men_in(opposing_total);
    note(man_slot, own - opposing);
    note(lean_slot(own_total), 1);
    note(lean_slot(opposing_total) + leans, 1);
    const int phase = std::min(own + opposing, full_phase());
    if (position.kings == 0) return {phase, material_slot({own, opposing}, {})};
    const Counts kings = visit_kings(position, note);
    const Counts kept{std::min(kings[0], most_kings), std::min(kings[1], most_kings)};
    return {phase, material_slot({own + kings[0] - kept[0], opposing + kings[1] - kept[1]}, kept)};
  }

  Slot material_slot(Counts men, Counts kings) const {
    const int by_kings = kings[0] * (most_kings + 1) + kings[1];
    return material_slots_ +
           (by_kings * (most_men_ + 1) + std::min(men[0], most_men_)) * (most_men_ + 1) +
           std::min(men[1], most_men_);
  }

  template <class Note>
  [[gnu::always_inline]] Counts visit_kings(const Position& position, Note& note) const {
    const auto& places = views_[position.to_move].places;
    Counts kings{};
    for (const Square king : Each{position.kings}) {
      const int owner = has(position.enemy, king) ? 1 : 0;
      ++kings[owner];
      for (const Square piece : Each{position.occupied()}) {
        const auto kind = 2 * (position.enemy >> piece & 1) + (position.kings >> piece & 1);
        note(pair_slot(4 * owner + static_cast<int>(kind), places[king], places[piece]), 1);
      }
    }
    note(king_slot, kings[0] - kings[1]);
    return kings;
  }

  Board board_;
  int most_men_;
  Slot pair_slots_;
  Slot material_slots_;
  BySide<Viewpoint> views_;
};

}  // namespace tavli::computer::dama
