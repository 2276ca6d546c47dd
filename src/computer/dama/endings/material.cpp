#include "computer/dama/endings/material.hpp"

#include <tuple>

namespace tavli::computer::dama {
namespace {

std::uint32_t combinations(int things, int chosen) {
  std::uint32_t ways = 1;
  for (int i = 0; i < chosen; ++i) ways = ways * std::max(things - i, 0) / (i + 1);
  return ways;
}

void add_placements(std::vector<Bits>& placements, Bits placed, Bits squares, int pieces) {
  if (pieces == 0) return placements.push_back(placed);
  for (const Square highest : Each{squares}) {
    add_placements(placements, placed | bit(highest), squares & (bit(highest) - 1), pieces - 1);
  }
}

}  // namespace

bool Material::can_become(const Material& later) const {
  const auto covers = [](Army now, Army then) {
    return then.pieces <= now.pieces && then.men() <= now.men();
  };
  return (covers(larger, later.larger) && covers(smaller, later.smaller)) ||
         (covers(larger, later.smaller) && covers(smaller, later.larger));
}

std::string Material::name() const {
  std::string letters;
  letters.append(larger.kings, 'k').append(larger.men(), 'm').append(1, '-');
  return letters.append(smaller.kings, 'k').append(smaller.men(), 'm');
}

std::vector<Material> ending_materials(int most_pieces) {
  std::vector<Army> armies;
  std::vector<Material> materials;
  for (int pieces = 1; pieces < largest_ending; ++pieces) {
    for (int kings = 0; kings <= pieces; ++kings) {
      armies.push_back({pieces, kings});
      for (const Army smaller : armies) {
        const Material material{armies.back(), smaller};
        if (material.is_within(most_pieces)) materials.push_back(material);
      }
    }
  }
  std::ranges::sort(materials, {}, [](const Material& each) {
    return std::tuple(each.pieces(), each.men(), each);
  });
  return materials;
}

Numbering::Numbering(const Board& board, const Material& material)
    : larger_(material.larger),
      last_square_(board.square(place(board.places()))),
      movers_(material.larger == material.smaller ? 1 : 2),
      size_(movers_),
      kinds_{{{material.larger.men(), board.squares() & ~board.far_row(Side::white)},
              {material.smaller.men(), board.squares() & ~board.far_row(Side::black)},
              {material.larger.kings, board.squares()},
              {material.smaller.kings, board.squares()}}} {
  // Kings have the most moves, so they take the small strides, and their moves stay in the cache.
  for (std::size_t i = kinds_.size(); i-- > 0;) {
    Kind& kind = kinds_[i];
    for (int piece = 0; piece < kind.pieces; ++piece) {
      for (const Square square : Each{kind.squares}) {
        const int below = count(kind.squares & (bit(square) - 1));
        kind.adds[piece][square] = size_ * combinations(below, piece + 1);
      }
    }
    size_ *= combinations(count(kind.squares), kind.pieces);
  }
}

Numbering::Inverse::Inverse(const Numbering& numbering) : movers_(numbering.movers_) {
  for (std::size_t i = 0; i < placements_.size(); ++i) {
    add_placements(placements_[i], 0, numbering.kinds_[i].squares, numbering.kinds_[i].pieces);
  }
}

std::optional<Position> Numbering::Inverse::position_at(std::uint32_t index) const {
  const Side to_move = index % movers_ == 0 ? Side::white : Side::black;
  index /= movers_;
  std::array<Bits, 4> placed{};
  Bits occupied = 0;
  for (std::size_t i = placed.size(); i-- > 0;) {
    const auto ways = static_cast<std::uint32_t>(placements_[i].size());
    placed[i] = placements_[i][index % ways];
    index /= ways;
    if ((occupied & placed[i]) != 0) return std::nullopt;
    occupied |= placed[i];
  }
  const Bits mover = to_move == Side::white ? placed[0] | placed[2] : placed[1] | placed[3];
  return Position{mover, occupied ^ mover, placed[2] | placed[3], to_move};
}

}  // namespace tavli::computer::dama
