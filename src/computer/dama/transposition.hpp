#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <new>
#include <optional>

#include "computer/dama/value.hpp"
#include "dama/position.hpp"

namespace tavli::computer::dama {

using Key = std::uint64_t;

constexpr Key key_of(const tavli::dama::Position& position) {
  const auto mix = [](Key key) { return (key ^ key >> 29) * 0xbf58476d1ce4e5b9; };
  const Key kings = position.kings | static_cast<Key>(position.to_move) << 60;
  const Key key = mix(mix(position.mover * 0x9e3779b97f4a7c15) + mix(kings * 0x94d049bb133111eb) +
                      position.enemy * 0xd6e8feb86659fd93);
  return key ^ key >> 32;
}

/// What a stored value says of the true one.
enum class Bound : std::uint8_t { lower = 1, upper = 2, exact = 3 };

/// What an earlier search found out about a position.
struct TableEntry {
  static constexpr int no_move = 255;

  Value value = 0;
  int depth = 0;
  Bound bound{};
  int move = no_move;  ///< The best move's index in the position's MoveList.

  /// Whether it answers a search of that depth for a value of at least `beta`. A forced result
  /// holds at any depth.
  bool settles(Value beta, int wanted_depth) const {
    const bool deep_enough = depth >= wanted_depth;
    if (value >= beta) return bound != Bound::upper && (deep_enough || value > best_estimate);
    return bound != Bound::lower && (deep_enough || value < -best_estimate);
  }
};

/// An entry is one word, so threads share it without locks.
class TranspositionTable {
 public:
  /// Room for about that many positions, and at least a few.
  explicit TranspositionTable(std::size_t positions);

  /// Lets what is stored so far give way to what comes next.
  void age() { age_ = (age_ + 1) % ages; }
  void prefetch(Key key) const { __builtin_prefetch(&buckets_[key & mask_]); }

  std::optional<TableEntry> find(Key key) const {
    for (const auto& slot : buckets_[key & mask_].entries) {
      const std::uint64_t word = slot.load(std::memory_order_relaxed);
      if (!holds(word, key)) continue;
      return TableEntry{static_cast<std::int16_t>(word), depth_in(word),
                        static_cast<Bound>(word >> bound_shift & 3),
                        static_cast<std::uint8_t>(word >> move_shift)};
    }
    return std::nullopt;
  }

  void store(Key key, const TableEntry& entry) {
    auto& entries = buckets_[key & mask_].entries;
    std::size_t chosen = 0;
    int least_worth = 1000;
    for (std::size_t way = 0; way < ways; ++way) {
      const std::uint64_t word = entries[way].load(std::memory_order_relaxed);
      const bool current = (word >> age_shift) % ages == age_;
      if (holds(word, key)) {
        if (current && depth_in(word) > entry.depth + 2) return;
        chosen = way;
        break;
      }
      const int worth = depth_in(word) + (current ? 8 : 0);
      chosen = worth < least_worth ? way : chosen;
      least_worth = std::min(worth, least_worth);
    }
    const auto field = [](auto value, int shift) { return static_cast<Key>(value) << shift; };
    entries[chosen].store(field(key >> key_shift, key_shift) | field(age_, age_shift) |
                              field(entry.bound, bound_shift) | field(entry.depth, depth_shift) |
                              field(entry.move, move_shift) |
                              static_cast<std::uint16_t>(entry.value),
                          std::memory_order_relaxed);
  }

 private:
  static constexpr std::size_t ways = 4;
  static constexpr std::uint64_t ages = 8;
  static constexpr int move_shift = 16;
  static constexpr int depth_shift = 24;
  static constexpr int bound_shift = 31;
  static constexpr int age_shift = 33;
  static constexpr int key_shift = 36;

  struct alignas(ways * sizeof(Key)) Bucket {
    std::array<std::atomic<std::uint64_t>, ways> entries{};
  };

  struct Release {
    std::align_val_t alignment;
    void operator()(Bucket* buckets) const { operator delete(buckets, alignment); }
  };

  static bool holds(std::uint64_t word, Key key) { return (word ^ key) >> key_shift == 0; }
  static int depth_in(std::uint64_t word) { return static_cast<int>(word >> depth_shift & 127); }

  std::unique_ptr<Bucket[], Release> buckets_;
  std::size_t mask_;
  std::uint64_t age_ = 1;
};

}  // namespace tavli::computer::dama
