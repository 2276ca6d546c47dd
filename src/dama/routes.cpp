#include "dama/routes.hpp"

#include <algorithm>
#include <functional>
#include <unordered_set>

#include "dama/jumps.hpp"

namespace tavli::dama {
namespace {

class RouteSearch {
 public:
  using Found = std::function<void(Move, const std::vector<Step>&)>;

  RouteSearch(const Rules& rules, std::span<const Place> waypoints, Found found)
      : rules_(rules), waypoints_(waypoints), found_(std::move(found)) {}

  /// Reports the complete chains that fit, and gives the length that the rules demand, if any.
  int run(const Position& position, std::optional<Move> begun = {}) {
    for (const Square from : Each{begun ? bit(begun->from()) : jumpers(rules_, position)}) {
      seen_.clear();
      follow(Jumps(rules_, position, from), begun.value_or(Move(from, from)), 1);
    }
    return rules_.choice == Choice::most_pieces ? longest_ : 0;
  }

 private:
  /// `awaited` is the index of the next waypoint on the way.
  void follow(const Jumps& jumps, Move chain, std::size_t awaited) {
    // Two routes cannot meet before their second jump.
    if (steps_.size() >= 2 && !is_new(chain, awaited)) return;
    const bool went_on = jumps.extend(chain, [&](Move longer) {
      const Place landing = rules_.board.place_of(longer.to());
      const bool on_way = awaited + 1 < waypoints_.size() && waypoints_[awaited] == landing;
      steps_.push_back({rules_.board.place_of(chain.to()), landing});
      follow(jumps, longer, on_way ? awaited + 1 : awaited);
      steps_.pop_back();
    });
    if (went_on) return;
    longest_ = std::max(longest_, count(chain.victims()));
    if (fits(awaited)) found_(jumps.finished(chain), steps_);
  }

  /// Every chain in the set has the same start, so that field is free to hold the waypoint.
  bool is_new(Move chain, std::size_t awaited) {
    const Move key(static_cast<Square>(awaited), chain.to(), chain.victims(), chain.crowns());
    return seen_.insert(key.code()).second;
  }

  bool fits(std::size_t awaited) const {
    return waypoints_.empty() ||
           (awaited + 1 == waypoints_.size() && steps_.front().from == waypoints_.front() &&
            steps_.back().to == waypoints_.back());
  }

  const Rules& rules_;
  std::span<const Place> waypoints_;
  Found found_;
  std::unordered_set<std::uint64_t> seen_;
  std::vector<Step> steps_;
  int longest_ = 0;
};

std::vector<RoutedMove> routes(const Rules& rules, const Position& position,
                               std::span<const Place> waypoints, std::optional<Move> begun) {
  std::vector<RoutedMove> moves;
  const auto keep = [&](Move move, const std::vector<Step>& steps) {
    moves.push_back({move, steps});
  };
  const int least = RouteSearch(rules, waypoints, keep).run(position, begun);
  std::erase_if(moves,
                [=](const RoutedMove& found) { return count(found.move.victims()) < least; });
  return moves;
}

}  // namespace

std::vector<Move> distinct_captures(const Rules& rules, const Position& position) {
  std::vector<Move> moves;
  const auto keep = [&](Move move, const std::vector<Step>&) { moves.push_back(move); };
  const int least = RouteSearch(rules, {}, keep).run(position);
  std::erase_if(moves, [=](Move move) { return count(move.victims()) < least; });
  return moves;
}

std::vector<RoutedMove> routed_captures(const Rules& rules, const Position& position,
                                        std::span<const Place> waypoints) {
  return routes(rules, position, waypoints, std::nullopt);
}

std::vector<RoutedMove> routes_on(const Rules& rules, const Position& position, Move chain) {
  return routes(rules, position, {}, chain);
}

std::vector<Step> jumps_to(const Rules& rules, const Position& position, Move chain,
                           Square target) {
  const Jumps jumps(rules, position, chain.from());
  std::unordered_set<std::uint64_t> seen;
  std::vector<Step> steps;  // The last first.
  const std::function<void(Move)> follow = [&](Move so_far) {
    jumps.extend(so_far, [&](Move longer) {
      if (!steps.empty() || !seen.insert(longer.code()).second) return;
      if (longer.to() != target) follow(longer);
      if (longer.to() == target || !steps.empty())
        steps.push_back({rules.board.place_of(so_far.to()), rules.board.place_of(longer.to())});
    });
  };
  follow(chain);
  std::ranges::reverse(steps);
  return steps;
}

}  // namespace tavli::dama
