#include "computer/fevga/bear_off.hpp"

#include <algorithm>
#include <array>

#include "computer/fevga/roll_table.hpp"
#include "fevga/play.hpp"

namespace tavli::computer::fevga {

using namespace tavli::fevga;

namespace {

/// The ways to put fewer than n checkers on k points, as [k][n].
constexpr auto layouts_under = [] {
  std::array<std::array<int, checkers_per_side + 2>, home_edge + 1> ways{};
  std::fill(ways[0].begin() + 1, ways[0].end(), 1);
  for (std::size_t k = 1; k < ways.size(); ++k) {
    for (std::size_t n = 1; n < ways[k].size(); ++n) ways[k][n] = ways[k][n - 1] + ways[k - 1][n];
  }
  return ways;
}();

/// Numbers the home boards so that every step leads to a lower one, and fewer checkers come first.
int number_of(const Checkers& checkers) {
  int number = 0;
  int so_far = 0;
  for (int points = 1; points <= home_edge; ++points) {
    so_far += checkers.at(home_edge + 1 - points);
    number += layouts_under[points][so_far];
  }
  return number;
}

/// How much lower a board's number gets when one checker goes from a point all the way off.
std::array<int, home_edge + 1> drops_of(const Checkers& checkers) {
  std::array<int, home_edge + 1> drops{};
  int so_far = checkers_per_side - checkers.at(off);
  for (int point = 1; point <= home_edge; ++point) {
    drops[point] = drops[point - 1] + layouts_under[home_edge - point][so_far];
    so_far -= checkers.at(point);
  }
  return drops;
}

/// The home board with the next number.
Checkers next_board(Checkers checkers) {
  int point = home_edge;
  while (point > 1 && checkers.at(point - 1) == 0) --point;
  for (int higher = point + 1; higher <= home_edge; ++higher) {
    while (checkers.at(higher) > 0) checkers.move(higher, point);
  }
  checkers.move(point - 1, point);
  return checkers;
}

/// How many rolls each home board takes until only so many checkers are left.
class HomeTable {
 public:
  explicit HomeTable(int left)
      : last_finished_(layouts_under[home_edge][left + 1] - 1), table_(solve(left)) {}

  float mean(const Checkers& checkers) const { return table_.mean(entry_of(checkers)); }
  const RollChances& chances(const Checkers& checkers) const {
    return table_.chances(entry_of(checkers));
  }

 private:
  int entry_of(const Checkers& checkers) const {
    return std::max(number_of(checkers) - last_finished_, 0);
  }

  RollTable solve(int left) const {
    Checkers checkers;
    checkers.put(home_edge, left);
    const auto each_step = [&checkers](int entry, const auto& visit) {
      checkers = next_board(checkers);
      const auto drops = drops_of(checkers);
      for (int die = 1; die <= die_faces; ++die) {
        const Points sources = checkers.held() & ~up_to(std::min(die, checkers.rearmost()) - 1);
        for (const int from : Each{sources})
          visit(die, std::max(entry - drops[from] + drops[landing(from, die)], 0));
      }
    };
    return {layouts_under[home_edge].back() - last_finished_, each_step};
  }

  int last_finished_;
  RollTable table_;
};

const HomeTable& to_finish() {
  static const HomeTable table(0);
  return table;
}

const HomeTable& to_save_the_double() {
  static const HomeTable table(checkers_per_side - 1);
  return table;
}

/// Fifteen checkers, with some still on 12 to 7. Of the home it keeps only which points are held,
/// and supposes that each has a checker to spare. While many are outside it supposes a usual home.
struct Homecoming {
  static constexpr int homes = 1 << home_edge;
  /// The ways to have at most six outside.
  static constexpr int near_layouts = layouts_under[home_edge][7];
  static constexpr Points usual_home = up_to(home_edge) & ~up_to(2);

  Checkers outside;  ///< Six points nearer, so that they are numbered as a home board is.
  Points home = 0;

  /// A fuller home comes earlier, and 0 is kept for the first checker off.
  static constexpr int entry(int layout, Points home) {
    if (layout >= near_layouts) return near_layouts * (homes - 1) + layout + 1;
    return (layout + 1) * homes - static_cast<int>((home & up_to(home_edge)) >> 1);
  }

  static int entry_of(const Checkers& checkers) {
    Checkers outside;
    for (int point = 1; point <= home_edge; ++point)
      outside.put(point, checkers.at(point + home_edge));
    return entry(number_of(outside), checkers.held());
  }

  bool is_near() const { return number_of(outside) < near_layouts; }

  /// Becomes the one with the next entry.
  void advance() {
    if (home != 0 && is_near()) {
      home -= only(1);
    } else {
      outside = next_board(outside);
      home = is_near() ? up_to(home_edge) : usual_home;
    }
  }

  void each_step(const auto& visit) const {
    const int layout = number_of(outside);
    const auto drops = drops_of(outside);
    for (int die = 1; die <= die_faces; ++die) {
      for (const int from : Each{outside.held()}) {
        const int left = layout - drops[from] + drops[landing(from, die)];
        visit(die, entry(left, home | only(from + home_edge - die)));
      }
      if (layout >= near_layouts) continue;
      const Points gaps = home >> die & ~home & up_to(home_edge);
      for (const int gap : Each{gaps}) visit(die, entry(layout, home | only(gap)));
      if (!outside.all_off()) continue;
      if (has(home, die) || die > highest(home)) {
        visit(die, 0);
      } else if (gaps == 0) {
        // The die changes nothing that is kept, so it is taken to fill the point that it missed.
        visit(die, entry(layout, home | only(die)));
      }
    }
  }
};

const RollTable& to_come_home_and_save_the_double() {
  static const RollTable table(
      Homecoming::entry(layouts_under[home_edge].back(), {}),
      [board = Homecoming{.home = up_to(home_edge)}](int entry, const auto& visit) mutable {
        if (entry > 1) board.advance();
        board.each_step(visit);
      });
  return table;
}

/// The chance that the side which rolls second gets there first.
float second_arrives_first(const RollChances& first, const RollChances& second) {
  float wins = 0;
  float losses = 0;
  float first_is_there = 0;
  float second_is_there = 0;
  for (std::size_t rolls = 0; rolls < first.size(); ++rolls) {
    wins += first[rolls] * second_is_there;
    first_is_there += first[rolls];
    losses += second[rolls] * first_is_there;
    second_is_there += second[rolls];
  }
  // The two add up to 1 only roughly, and what is certain should be exactly so.
  return wins / (wins + losses);
}

}  // namespace

double mean_rolls_to_bear_off(const Checkers& checkers) { return to_finish().mean(checkers); }

Chances bear_off_chances(const Position& position) {
  const RollChances& mover = to_finish().chances(position.mover);
  const RollChances& waiter = to_finish().chances(position.waiter);
  Chances chances{.win = 1 - second_arrives_first(mover, waiter)};
  if (stake_against(position.waiter) == Stake::doubled) {
    chances.win_double =
        1 - second_arrives_first(mover, to_save_the_double().chances(position.waiter));
  }
  if (stake_against(position.mover) == Stake::doubled) {
    chances.lose_double =
        second_arrives_first(to_save_the_double().chances(position.mover), waiter);
  }
  return chances;
}

Chances with_doubles_counted(const Position& position, Chances guess) {
  const bool mover_leads = position.mover.all_home();
  const Checkers& ahead = mover_leads ? position.mover : position.waiter;
  const Checkers& behind = mover_leads ? position.waiter : position.mover;
  if (stake_against(behind) != Stake::doubled) return guess;

  const RollChances& finishes = to_finish().chances(ahead);
  const auto beats = [&](const RollChances& chaser) {
    return mover_leads ? 1 - second_arrives_first(finishes, chaser)
                       : second_arrives_first(chaser, finishes);
  };
  Chances leader = mover_leads ? guess : guess.reversed();
  leader.win_double =
      beats(to_come_home_and_save_the_double().chances(Homecoming::entry_of(behind)));
  // The side behind does no better than it would if it were all home already.
  Checkers home = behind;
  while (!home.all_home()) home.move(home.rearmost(), home_edge);
  leader.win = std::max({leader.win, leader.win_double, beats(to_finish().chances(home))});
  leader.lose_double = std::min(leader.lose_double, 1 - leader.win);
  return mover_leads ? leader : leader.reversed();
}

}  // namespace tavli::computer::fevga
