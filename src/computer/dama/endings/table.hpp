#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <system_error>
#include <vector>

#include "computer/dama/endings/material.hpp"
#include "computer/dama/value.hpp"
#include "dama/draws.hpp"

namespace tavli::computer::dama {

/// How far a position is from the end, when the winner hurries and the loser holds out.
struct Distance {
  static constexpr std::uint8_t never = 255;

  /// Odd if the mover wins, and even if it loses.
  std::uint8_t turns = 0;
  /// The most of those that can pass before a man moves or a piece is taken.
  std::uint8_t king_turns = 0;

  bool is_draw() const { return turns == never; }
  bool is_win() const { return turns % 2 == 1 && !is_draw(); }
  /// Of a win or a loss.
  Value value() const { return is_win() ? won - turns : turns - won; }

  /// Whether the end comes before every draw by counted moves, when those have run so far.
  bool is_in_time(const Rules& rules, const Position& position, DrawCounts counts) const {
    // A win on the last turn allowed comes first.
    const int before_last = turns - 1;
    counts.king_turns += king_turns;
    counts.lone_king_turns += before_last;
    counts.few_pieces_turns += before_last;
    // When a man is crowned or taken is not kept. It is supposed to be in time, unless so few turns
    // are left that a search can find out.
    constexpr int within_sight = 10;
    const int unsure =
        position.kings == position.occupied() ? 0 : std::min(before_last, within_sight);
    counts.same_material_turns += std::max<int>(king_turns, unsure);
    return turns == 0 || !counts.ending(rules, position);
  }

  /// Nothing if the counted moves have run so far that a draw may come before the win.
  std::optional<Value> value_in_time(const Rules& rules, const Position& position,
                                     const DrawCounts& counts) const {
    if (is_draw()) return 0;
    return is_in_time(rules, position, counts) ? std::optional(value()) : std::nullopt;
  }

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparison with 0 inside.
  auto operator<=>(const Distance&) const = default;
};

inline constexpr Distance no_end{Distance::never};

/// The distances of all the positions of one material, under one set of rules.
///
/// Neighbours are alike, so they are packed in blocks: the number of different distances in the
/// block, those distances, and then for each position as few bits as will choose among them.
class EndingTable {
 public:
  static constexpr std::size_t block_size = 256;

  /// It has no blocks yet.
  EndingTable(const Rules& rules, const Material& material)
      : rules_(rules), material_(material), numbering_(rules.board, material) {}

  const Numbering& numbering() const { return numbering_; }
  void add_block(const std::array<Distance, block_size>& distances);

  Distance operator[](const Position& position) const {
    const std::uint32_t index = numbering_.index_of(position);
    const Word* const block = &words_[starts_[index / block_size]];
    const unsigned width = width_for(block[0]);
    if (width == 0) return std::bit_cast<Distance>(block[1]);
    const std::size_t at = index % block_size * width;
    const Word* const choices = block + 1 + block[0];
    const unsigned both = choices[at / word_bits] | choices[(at + width - 1) / word_bits] << 16U;
    return std::bit_cast<Distance>(block[1 + (both >> at % word_bits & ((1U << width) - 1))]);
  }

  /// Nothing unless the file is this very table, whole and unharmed.
  static std::optional<EndingTable> read(const std::filesystem::path& file, const Rules& rules,
                                         const Material& material);
  /// Makes the folder too. If it fails, it leaves no file.
  std::error_code write(const std::filesystem::path& file) const;

 private:
  using Word = std::uint16_t;
  static constexpr std::size_t word_bits = 16;

  static unsigned width_for(unsigned choices) { return std::bit_width(choices - 1); }
  std::size_t blocks() const { return (numbering_.size() + block_size - 1) / block_size; }
  std::string_view bytes() const;
  std::string heading() const;
  bool find_blocks();

  const Rules& rules_;
  Material material_;
  Numbering numbering_;
  std::vector<Word> words_;
  std::vector<std::uint32_t> starts_;
};

}  // namespace tavli::computer::dama
