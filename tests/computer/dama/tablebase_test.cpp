#include "computer/dama/tablebase.hpp"
#include "computer/dama/opponent.hpp"
#include "computer/dama/solver.hpp"
#include "dama/state.hpp"
#include "dama/table.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

/// Plays level 5 against the best defence, from the longest wins and from some shorter ones.
void check_endings(std::string_view rules_name, int white_kings) {
  const Variant& variant = dama_variant(rules_name);
  const dama::Rules& rules = dama::rules_of(variant);
  const KingEndings endings(rules, white_kings);
  const std::vector<dama::Position> wins = endings.white_wins();
  REQUIRE(wins.size() > 100);
  const auto computer = computer::dama::make_opponent(variant);
  for (const std::size_t index : {std::size_t{0}, wins.size() / 100, wins.size() / 10}) {
    StatePtr state = dama::make_state(rules, wins[index]);
    INFO(rules_name << " " << state->position_text() << ", won in "
                    << endings.length(wins[index]).value_or(0) << " turns");
    int turns = 0;
    for (; !state->outcome(); ++turns) {
      state = state->after(
          state->to_move() == Side::white
              ? computer->choose({state}, {.nodes = 1'000}, {})
              : dama::turn_of(*state, endings.best_defence(dama::position_of(*state))));
    }
    CHECK(state->outcome().value_or(Outcome{}).winner == Side::white);
    CHECK(turns == endings.length(wins[index]));
  }
}

}  // namespace

TEST_CASE("The solver knows that a king in the corner is lost to one on the long diagonal") {
  const Table table("russian", "B:WKd4:BKh8");
  const KingEndings endings(dama::rules_of(table.state()), 1);
  CHECK(endings.length(dama::position_of(Table("russian", "B:WKa1:BKh8").state())) == 2);
  CHECK(endings.length(dama::position_of(table.state())) == 1);
  CHECK_FALSE(endings.length(dama::position_of(Table("russian", "B:WKc1:BKb8").state())));
}

TEST_CASE("Level 5 wins by the shortest way with two kings against one") {
  for (const char* rules : {"greek", "greek/10", "english"}) check_endings(rules, 2);
}

TEST_CASE("Level 5 wins by the shortest way with three kings against one") {
  check_endings("russian", 3);
}

TEST_CASE("Where capturing is optional, the tablebase agrees with the solver on every win") {
  const dama::Rules& rules = dama::rules_of(**dama_variant("greek").with("capture=optional"));
  const KingEndings endings(rules, 2);
  computer::dama::Tablebase tablebase(rules);
  REQUIRE(endings.white_wins().size() > 100);
  int wrong = 0;
  for (const dama::Position& position : endings.white_wins()) {
    REQUIRE(tablebase.prepare(position, {}));
    const auto value = tablebase.value_of({position}, tablebase.best_move(position));
    wrong += value == computer::dama::won - endings.length(position).value_or(0) ? 0 : 1;
  }
  CHECK(wrong == 0);
}

}  // namespace tavli::test
