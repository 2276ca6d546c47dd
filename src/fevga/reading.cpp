#include "fevga/reading.hpp"

#include <vector>

#include "fevga/reasons.hpp"

namespace tavli::fevga {
namespace {

/// Adds every legal way to take one checker along the leg.
void follow(const Entry& entry, Leg leg, std::vector<Entry>& arrivals) {
  for (const int die : Each{entry.turn.dice()}) {
    const int next = landing(leg.from, die);
    if (next < leg.to || !entry.allows(leg.from, die)) continue;
    if (next == leg.to) {
      arrivals.push_back(entry.after(leg.from, die));
    } else {
      follow(entry.after(leg.from, die), {next, leg.to}, arrivals);
    }
  }
}

}  // namespace

Result<Play, Refusal> play_along(const Entry& start, std::span<const Leg> legs) {
  if (legs.empty() && !start.is_complete()) return Refusal{Refusal::Cause::cannot_pass};
  std::vector<Entry> ways{start};
  for (const Leg leg : legs) {
    std::vector<Entry> arrivals;
    for (const Entry& way : ways) follow(way, leg, arrivals);
    if (arrivals.empty()) return why_not_to(ways.front(), leg.from, leg.to);
    ways = std::move(arrivals);
  }
  for (const Entry& way : ways) {
    if (way.is_complete()) return way.turn.play();
  }
  return why_unfinished(ways.front());
}

}  // namespace tavli::fevga
