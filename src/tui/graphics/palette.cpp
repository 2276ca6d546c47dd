#include "tui/graphics/palette.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tavli::tui {
namespace {

constexpr std::size_t most_entries = 2048;
constexpr std::uint16_t first_newcomer = std::numeric_limits<std::uint16_t>::max();

/// An entry this near is a step of one percent away, which cannot be seen in wood. Finer entries
/// would only break up the runs that keep sixel short.
constexpr int near_enough = 5;
/// The least distance, times the root of the pixels at it, that earns a new entry.
constexpr int worth_an_entry = 150;

/// The newcomers, each with the nearest entry so far. The arrays are apart so that loops vectorise.
struct Matching {
  std::array<std::vector<std::int16_t>, 3> channels;
  std::vector<std::int16_t> distances;
  std::vector<Palette::Entry> entries;
  std::vector<std::int16_t> weights;

  void add(Palette::Shade shade, int pixels) {
    for (int channel = 0; channel < 3; ++channel) channels[channel].push_back(shade[channel]);
    distances.push_back(std::numeric_limits<std::int16_t>::max());
    entries.push_back(0);
    weights.push_back(static_cast<std::int16_t>(std::sqrt(pixels)));
  }

  void offer(Palette::Shade shade, Palette::Entry entry) {
    for (std::size_t i = 0; i < entries.size(); ++i) {
      const auto distance = static_cast<std::int16_t>(
          Palette::distance({channels[0][i], channels[1][i], channels[2][i]}, shade));
      entries[i] = distance < distances[i] ? entry : entries[i];
      distances[i] = std::min(distance, distances[i]);
    }
  }

  int need(std::size_t i) const {
    return distances[i] > near_enough ? distances[i] * weights[i] : 0;
  }

  /// The newcomer that is served worst, or none if all are served well.
  std::optional<std::size_t> neediest() const {
    int most = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) most = std::max(most, need(i));
    if (most < worth_an_entry) return std::nullopt;
    std::size_t i = 0;
    while (need(i) != most) ++i;
    return i;
  }
};

}  // namespace

Palette::Palette() : slots_(slot_of(Shade{100, 100, 100}) + 1) {}

bool Palette::is_crowded() const { return shades_.size() > most_entries * 3 / 4; }

int Palette::distance(Shade one, Shade other) {
  // Capping the gaps keeps all of this within 16 bits.
  const auto squared = [&](int channel) {
    const auto gap = static_cast<std::int16_t>(one[channel] - other[channel]);
    return std::min<std::int16_t>(static_cast<std::int16_t>(gap * gap), 4096);
  };
  return 2 * squared(0) + 4 * squared(1) + squared(2);
}

void Palette::study(std::span<const Rgb> pixels) {
  for (const Rgb pixel : pixels) {
    std::uint16_t& slot = slots_[slot_of(pixel)];
    if (slot == 0) {
      if (newcomers_.size() == first_newcomer - most_entries) settle(256);
      slot = static_cast<std::uint16_t>(first_newcomer - newcomers_.size());
      newcomers_.push_back({{percent(pixel.red), percent(pixel.green), percent(pixel.blue)}});
    }
    if (slot > most_entries) ++newcomers_[first_newcomer - slot].pixels;
  }
}

void Palette::settle(int most_added) {
  Matching matching;
  for (const Newcomer& newcomer : newcomers_) matching.add(newcomer.shade, newcomer.pixels);
  for (std::size_t entry = 0; entry < size(); ++entry) {
    matching.offer(shades_[entry], static_cast<Entry>(entry));
  }
  for (int added = 0; added < most_added && size() < most_entries; ++added) {
    // The first pixel of all is the margin's, and must match the text's paper exactly.
    const auto chosen = shades_.empty() ? std::optional<std::size_t>(0) : matching.neediest();
    if (!chosen || newcomers_.empty()) break;
    shades_.push_back(newcomers_[*chosen].shade);
    matching.offer(shades_.back(), static_cast<Entry>(size() - 1));
  }
  for (std::size_t i = 0; i < newcomers_.size(); ++i) {
    slots_[slot_of(newcomers_[i].shade)] = static_cast<std::uint16_t>(matching.entries[i] + 1);
  }
  newcomers_.clear();
}

}  // namespace tavli::tui
