#include "core/match_setup.hpp"

#include <algorithm>
#include <random>

#include "core/ascii.hpp"
#include "core/unicode.hpp"

namespace tavli {

Seed fresh_seed() {
  std::random_device system;
  return Seed{std::uint64_t{system()} << 32 | system()};
}

std::optional<Clocks> read_clocks(std::string_view text) {
  const std::size_t comma = text.find(',');
  const BySeat<std::string_view> parts{{text.substr(0, comma), text.substr(comma + 1)}};
  Clocks clocks;
  for (const Seat seat : both_seats) {
    clocks[seat] = read_time_control(trimmed(parts[seat]));
    if (!clocks[seat] && !same_word(trimmed(parts[seat]), "off")) return std::nullopt;
  }
  return clocks;
}

std::string to_text(const Clocks& clocks) {
  const auto one = [&clocks](Seat seat) { return clocks[seat] ? to_text(*clocks[seat]) : "off"; };
  return are_even(clocks) ? one(Seat::first) : one(Seat::first) + ',' + one(Seat::second);
}

StatePtr MatchSetup::start(Seat white, std::optional<Side> first) const {
  if (!handicap) return variant->start(first);
  const Side favoured = handicap->favoured == white ? Side::white : Side::black;
  return variant->handicap_start(first, {favoured, handicap->amount});
}

BySeat<int> MatchSetup::playable_score() const {
  BySeat<int> score = starting_score;
  for (int& points : score.values)
    points = std::max(0, length ? std::min(points, *length - 1) : points);
  return score;
}

std::optional<Advantage> MatchSetup::playable_handicap() const {
  if (!handicap) return std::nullopt;
  return Advantage{handicap->favoured, std::min(handicap->amount, variant->info().most_handicap)};
}

}  // namespace tavli
