#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dama/position.hpp"

// Which endings have tables, and how a table numbers its positions.
namespace tavli::computer::dama {

using namespace tavli::dama;

/// No table has more pieces than this.
inline constexpr int largest_ending = 6;

/// The tables of this many pieces take only seconds to solve.
inline constexpr int small_ending = 4;

/// The most pieces of any kind that have tables on a board.
constexpr int most_ending_pieces(const Board& board) { return board.size() == 8 ? 5 : 4; }

struct Army {
  int pieces = 0;
  int kings = 0;

  int men() const { return pieces - kings; }
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparison with 0 inside.
  auto operator<=>(const Army&) const = default;
};

inline Army army_of(Bits pieces, Bits kings) { return {count(pieces), count(pieces & kings)}; }

/// What both sides have, whichever colour has which and whoever is to move.
struct Material {
  Army larger;
  Army smaller;

  int pieces() const { return larger.pieces + smaller.pieces; }
  int men() const { return larger.men() + smaller.men(); }
  /// Kings alone may be one more, since they have far fewer positions.
  bool is_within(int most_pieces) const {
    return smaller.pieces > 0 && pieces() <= most_pieces + (men() == 0 ? 1 : 0);
  }
  bool has_table(const Board& board) const { return is_within(most_ending_pieces(board)); }
  bool is_small(const Board& board) const {
    return board.size() == 8 ? is_within(small_ending) : pieces() <= small_ending;
  }
  /// Whether captures and crownings can make it that. It can become itself.
  bool can_become(const Material& later) const;
  /// "kkm-k" for two kings and a man against a king.
  std::string name() const;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparison with 0 inside.
  auto operator<=>(const Material&) const = default;
};

inline Material material_of(const Position& position) {
  const Army mover = army_of(position.mover, position.kings);
  const Army enemy = army_of(position.enemy, position.kings);
  return {std::max(mover, enemy), std::min(mover, enemy)};
}

/// All that are within that many pieces, each after all that it can become.
std::vector<Material> ending_materials(int most_pieces);

/// Numbers the positions of one material. A position shares its number with its twin, in which the
/// board is turned round and the colours are exchanged. The four kinds of piece are placed
/// independently, so some numbers put two pieces on a square, and stand for nothing.
class Numbering {
 public:
  Numbering(const Board& board, const Material& material);

  std::uint32_t size() const { return size_; }

  std::uint32_t index_of(const Position& position) const {
    const bool waits = army_of(position.mover, position.kings) != larger_;
    Bits larger = waits ? position.enemy : position.mover;
    Bits smaller = waits ? position.mover : position.enemy;
    Bits kings = position.kings;
    if (waits == (position.to_move == Side::white)) {
      for (Bits* squares : {&larger, &smaller, &kings}) *squares = turned(*squares);
    }
    return (waits ? 1 : 0) + kinds_[0].part(larger & ~kings) + kinds_[1].part(smaller & ~kings) +
           kinds_[2].part(larger & kings) + kinds_[3].part(smaller & kings);
  }

  /// The way back from a number, which takes more memory, and which only solving needs.
  class Inverse {
   public:
    explicit Inverse(const Numbering& numbering);
    /// White has the larger army.
    std::optional<Position> position_at(std::uint32_t index) const;

   private:
    std::array<std::vector<Bits>, 4> placements_;
    std::uint32_t movers_;
  };

 private:
  /// One side's men or kings. Their placements are ranked in the order of their bits.
  struct Kind {
    int pieces = 0;
    Bits squares = 0;
    /// What the lowest piece adds to the number from each square, then the next piece, and so on.
    std::array<std::array<std::uint32_t, square_limit>, largest_ending - 1> adds{};

    std::uint32_t part(Bits placed) const {
      std::uint32_t sum = 0;
      const auto* row = adds.data();
      for (const Square square : Each{placed}) sum += (*row++)[square];
      return sum;
    }
  };

  Bits turned(Bits squares) const {
    Bits result = 0;
    for (const Square square : Each{squares}) result |= bit(last_square_ - square);
    return result;
  }

  Army larger_;
  Square last_square_;
  std::uint32_t movers_;  // 1 for equal armies, where White can always be the mover.
  std::uint32_t size_;
  std::array<Kind, 4> kinds_;
};

}  // namespace tavli::computer::dama
