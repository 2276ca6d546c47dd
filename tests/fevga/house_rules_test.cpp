#include <array>
#include <map>
#include <numeric>
#include <set>

#include "cases/mixes.hpp"
#include "core/random.hpp"
#include "fevga/board.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

using Counts = std::array<int, 25>;

Counts counts_of(const State& state, Side side) {
  Counts counts{};
  for (int point = 0; point <= 24; ++point) {
    counts[point] = fevga::checkers_at(state, side, place(point));
  }
  return counts;
}

/// The mover's plays, worked out from the words of the rules, with none of the engine's code.
class PlainPlays {
 public:
  PlainPlays(const Variant& variant, const State& state, Roll roll)
      : head_(value_of(variant, "head")),
        primes_(value_of(variant, "primes")),
        start_(counts_of(state, state.to_move())),
        theirs_(counts_of(state, other(state.to_move()))) {
    const bool first = start_[24] == 15;
    const bool blocked =
        roll.is_double() && (roll.first == 3 || roll.first == 4 || roll.first == 6);
    may_leave_ =
        head_ == "runner" ? 4 : (head_ == "loose" ? first || blocked : first && blocked) + 1;
    if (roll.is_double()) {
      walk(start_, std::vector(4, roll.first), 0);
    } else {
      walk(start_, {roll.first, roll.second}, 0);
      walk(start_, {roll.second, roll.first}, 0);
    }
  }

  std::set<Counts> results() const {
    if (by_pips_.empty()) return {start_};
    std::set<Counts> best = by_pips_.rbegin()->second;
    const auto shuts = [this](const Counts& ours) { return !leaves_a_step(ours); };
    if (primes_ == "way" && !std::ranges::all_of(best, shuts)) std::erase_if(best, shuts);
    return best;
  }

 private:
  static int across(int point) { return (point + 11) % 24 + 1; }
  static int within(const Counts& counts, int low, int high) {
    return std::accumulate(counts.begin() + low, counts.begin() + high + 1, 0);
  }

  bool can_step(const Counts& mover, const Counts& waiter, int from, int die) const {
    if (mover[from] == 0) return false;
    if (from == 24 && head_ == "runner" && mover[24] < 15 && within(mover, 0, 11) == 0)
      return false;
    if (from > die) return waiter[across(from - die)] == 0;
    return within(mover, 7, 24) == 0 && (from == die || within(mover, from + 1, 6) == 0);
  }

  bool leaves_a_step(const Counts& ours) const {
    for (int from = 1; from <= 24; ++from) {
      for (int die = 1; die <= 6; ++die) {
        if (can_step(theirs_, ours, from, die)) return true;
      }
    }
    return false;
  }

  bool locks_all(const Counts& ours) const {
    for (int point = 1, run = 0; point <= 24; ++point) {
      run = ours[across(point)] > 0 ? run + 1 : 0;
      if (run >= 6 && within(theirs_, 0, point) == 0) return true;
    }
    return false;
  }

  void walk(const Counts& ours, std::vector<int> dice, int pips) {
    if (!seen_.emplace(ours, dice).second) return;
    const bool fills =
        std::all_of(ours.begin() + 19, ours.end(), [](int each) { return each > 0; });
    if (primes_ != "way" || !fills) by_pips_[ours[0] == 15 ? total(dice, pips) : pips].insert(ours);
    if (dice.empty()) return;
    const int die = dice.back();
    dice.pop_back();
    for (int from = 1; from <= 24; ++from) {
      if (!can_step(ours, theirs_, from, die)) continue;
      Counts next = ours;
      --next[from];
      ++next[std::max(0, from - die)];
      if (start_[24] - next[24] > may_leave_ || (primes_ == "ahead" && locks_all(next))) continue;
      walk(next, dice, pips + die);
    }
  }

  static int total(const std::vector<int>& dice, int pips) {
    return std::accumulate(dice.begin(), dice.end(), pips);
  }

  std::string_view head_, primes_;
  Counts start_, theirs_;
  int may_leave_ = 1;
  std::set<std::pair<Counts, std::vector<int>>> seen_;
  std::map<int, std::set<Counts>> by_pips_;
};

}  // namespace

TEST_CASE("Every mix of head and prime rules has the plays that their words give") {
  Random random(3);
  for (const Variant* variant : every_mix(fevga::variants())) {
    if (value_of(*variant, "start") != "white" || value_of(*variant, "double") != "on") continue;
    // Random play seldom builds a prime, so two of the games start with one nearly made.
    for (const std::string_view start :
         {fevga_start, std::string_view("W:W24x7,23,22,21,20,11,10,9,8:B24x15"),
          std::string_view("W:W24x6,14,13,11,10,9x2,8,7x2:B24x14,3")}) {
      StatePtr state = *variant->read_position(start);
      for (int turn = 0; !state->outcome() && (start == fevga_start || turn < 12); ++turn) {
        const Roll roll = all_rolls[random.below(all_rolls.size())];
        INFO(variant->info().rules << " " << state->position_text() << " " << to_text(roll));
        const std::vector<Turn> turns = state->turns(roll);
        std::set<Counts> results;
        for (const Turn& each : turns) {
          results.insert(counts_of(*state->after(each), state->to_move()));
        }
        REQUIRE(results == PlainPlays(*variant, *state, roll).results());
        REQUIRE(results.size() == turns.size());
        state = state->after(turns[random.below(turns.size())]);
      }
    }
  }
}

TEST_CASE("Without doubles, a win or a resignation is worth one point") {
  for (const auto& [rules, stake] :
       {std::pair{"head", Stake::doubled}, std::pair{"head,double=off", Stake::single}}) {
    const Board board(rules, "W:W1:B6x15", "2-1");
    CHECK(board.state().resignation_stake(Side::black) == stake);
    CHECK(board.state().after(board.step(1, 0).turn())->outcome() ==
          Outcome{Side::white, Ending::borne_off, stake});
  }
}

TEST_CASE("The winner of a roll-off rolls afresh unless the house keeps its dice") {
  CHECK(fevga_variant("narde").info().first_roll == FirstRoll::again);
  CHECK(fevga_variant("traditional").info().first_roll == FirstRoll::again);
  CHECK(fevga_variant("narde,first-roll=keep").info().first_roll == FirstRoll::keep);
}

TEST_CASE("A head start puts up to five checkers on point 1") {
  const Variant& head = fevga_variant("head");
  CHECK(head.handicap_start({}, {Side::black, 2})->position_text() == "W:W24x15:B24x13,1x2");
  CHECK(head.handicap_start(Side::black, {Side::white, 9})->position_text() ==
        "B:W24x10,1x5:B24x15");
}

TEST_CASE("It is a race once both sides are in their last twelve points") {
  CHECK(Board("head", "W:W12,3:B12x2", "2-1").state().is_race());
  CHECK_FALSE(Board("head", "W:W13,3:B2", "2-1").state().is_race());
  CHECK_FALSE(Board("head", "W:W3:B14", "2-1").state().is_race());
}

TEST_CASE("A Fevga turn that is not legal is refused with its reason, and never played") {
  const StatePtr start = fevga_variant("head").start({});
  const auto refusal = [&](std::optional<Roll> roll, const std::vector<std::array<int, 2>>& steps) {
    Turn turn{roll};
    for (const auto& [from, to] : steps) turn.steps.push_back({place(from), place(to)});
    CHECK_THROWS_AS(start->after(turn), std::invalid_argument);
    return describe(start->play(turn).error());
  };
  const Roll roll{6, 5};
  CHECK(refusal(roll, {{20, 14}}) == "You have no checker on point 20.");
  CHECK(refusal(roll, {{200, 194}}) == "There is no point 200: they run from 1 to 24.");
  CHECK(refusal(roll, {{24, 20}}) == "The dice that are left do not make 4.");
  CHECK(refusal(roll, {{24, 13}}) == "Each step plays one die.");
  CHECK(refusal(roll, {{24, 18}}) == "You must play both dice, since there is a way to.");
  CHECK(refusal(roll, {{24, 18}, {24, 19}}) == "Only one checker may leave the head each turn.");
  CHECK(refusal(roll, {{24, 18}, {18, 13}, {13, 8}}) == "No die is left to play.");
  CHECK(refusal(roll, {}) == "You cannot pass while a die can be played.");
  CHECK(refusal({}, {{24, 18}, {18, 13}}) == "The dice must be thrown first.");
}

TEST_CASE("Moves may be typed with the Greek words and with long dashes") {
  CHECK(Board("head", "W:W3,1:B6", "3-1").play("3/έξω 1–ΕΞΩ") == "B:W:B6");
  CHECK(Board("head", "B:W11,10,9,8,7,6:B24x15", "2-1").accepts("πάσο"));
}

}  // namespace tavli::test
