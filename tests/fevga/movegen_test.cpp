#include "fevga/movegen.hpp"

#include "core/random.hpp"
#include "fevga/board.hpp"
#include "fevga/state.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

/// Checkers in clusters, so that primes, blocks and bear-offs are common.
fevga::Position scattered_position(Random& random) {
  const auto below = [&random](int bound) { return static_cast<int>(random.below(bound)); };
  fevga::Position position;
  for (fevga::Checkers* side : {&position.mover, &position.waiter}) {
    const int rearmost = std::min(fevga::head, 3 + below(30));
    const int spread = std::min(rearmost, 3 + below(14));
    const int count = std::min(fevga::checkers_per_side, 1 + below(30));
    for (int i = 0; i < count; ++i) {
      const int point = rearmost - below(spread);
      const bool taken = side == &position.waiter && position.mover.at(fevga::opposite(point)) > 0;
      if (!taken) side->put(point, 1);
    }
  }
  return position;
}

}  // namespace

TEST_CASE("In set-up positions too, the list holds just what entering steps can reach") {
  Random random(7);
  for (const fevga::Rules& rules : fevga::rule_sets) {
    for (int i = 0; i < 150; ++i) {
      const fevga::Position position = scattered_position(random);
      if (position.is_over()) continue;
      const Roll roll = all_rolls[random.below(all_rolls.size())];
      const Board board(fevga::make_state(rules, position), roll);
      INFO(rules.name << " " << board.state().position_text() << " " << to_text(roll));
      CHECK(board.results() == board.results_by_steps());
      const Turn last = board.state().turns(roll).back();
      CHECK(board.play(board.state().turn_text(last)) ==
            board.state().after(last)->position_text());
    }
  }
}

TEST_CASE("The widest position fits the list of plays") {
  const Board board("head", "W:W24,23,22,21,20,19,18,17,16,15,14,13,12,11,10:B13", "1-1");
  const Texts results = board.results();
  CHECK(results.size() > 1000);
  CHECK(results.size() <= fevga::PlayList::capacity);
  CHECK(std::set(results.begin(), results.end()).size() == results.size());
}

}  // namespace tavli::test
