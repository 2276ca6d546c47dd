#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "tui/draw/picture.hpp"

namespace tavli::tui {

/// The colours that stand for a picture's in sixel. It grows as new colours are seen, but a colour
/// keeps the entry that it was first given, so a patch shows no seam against what lies around it.
class Palette {
 public:
  using Entry = std::uint16_t;
  /// Red, green and blue from 0 to 100, which is as fine as sixel goes.
  using Shade = std::array<std::int16_t, 3>;

  Palette();

  /// Counts the pixels whose colours have no entry yet.
  void study(std::span<const Rgb> pixels);
  /// Gives all those an entry, and adds at most so many new ones where they help most.
  void settle(int most_added);

  /// For a colour that has been studied and settled.
  Entry entry_of(Rgb colour) const { return static_cast<Entry>(slots_[slot_of(colour)] - 1); }
  Shade shade(Entry entry) const { return shades_[entry]; }
  std::size_t size() const { return shades_.size(); }
  /// Whether it can hardly grow any more.
  bool is_crowded() const;

  static int distance(Shade one, Shade other);

 private:
  struct Newcomer {
    Shade shade;
    std::int32_t pixels = 0;
  };

  static constexpr std::int16_t percent(int sample) {
    return static_cast<std::int16_t>((sample * 100 + 127) / 255);
  }
  static constexpr int slot_of(Shade shade) { return (shade[0] * 101 + shade[1]) * 101 + shade[2]; }
  static int slot_of(Rgb colour) {
    static constexpr auto percents = [] {
      std::array<std::int16_t, 256> table{};
      for (int sample = 0; sample < 256; ++sample) table[sample] = percent(sample);
      return table;
    }();
    return slot_of(Shade{percents[colour.red], percents[colour.green], percents[colour.blue]});
  }

  /// For each shade: 0 if unseen, its entry plus 1, or its place among the newcomers, counted down
  /// from the largest value.
  std::vector<std::uint16_t> slots_;
  std::vector<Shade> shades_;
  std::vector<Newcomer> newcomers_;
};

}  // namespace tavli::tui
