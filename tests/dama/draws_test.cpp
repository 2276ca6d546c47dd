#include <algorithm>
#include <set>

#include "dama/state.hpp"
#include "dama/table.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

/// Moves kings for that many turns, with no capture on offer and no position repeated.
void wander(Table& table, int turns) {
  std::set<std::string> seen{table.position()};
  const auto is_aimless = [&](const std::string& move) {
    const auto piece = dama::piece_at(table.state(), table.steps(move).steps.front().from);
    const Table next = Table(table).play(move);
    return piece && piece->rank == dama::Rank::king && !next.state().remark({}) &&
           seen.insert(next.position()).second;
  };
  for (int turn = 0; turn < turns; ++turn) {
    REQUIRE_FALSE(table.state().outcome());
    const Lines moves = table.moves();
    const auto found = std::ranges::find_if(moves, is_aimless);
    REQUIRE(found != moves.end());
    table.play(*found);
  }
}

std::optional<Outcome> drawn_by(Ending ending) { return Outcome{.ending = ending}; }

}  // namespace

TEST_CASE("A position that comes up a third time with the same side to move is a draw") {
  Table table("greek", "W:WKc1:BKb8");
  table.play("c1-d2 b8-a7 d2-c1 a7-b8 c1-d2 b8-a7 d2-c1");
  CHECK_FALSE(table.state().outcome());
  CHECK(table.play("a7-b8").state().outcome() == drawn_by(Ending::repetition));
}

TEST_CASE("The same pieces with the other side to move are no repetition") {
  Table table("greek", "W:WKc1:BKb8");
  table.play("c1-d2 b8-a7 d2-c1 a7-b8 c1-b2 b8-a7 b2-a3 a7-b8 a3-c1");
  CHECK_FALSE(table.state().outcome());
}

TEST_CASE("The game is drawn when only kings have moved for the rule set's number of moves") {
  const std::vector<std::pair<std::string, int>> limits{
      {"greek", 25},     {"greek/10", 25}, {"greek-forward", 25}, {"international", 25},
      {"brazilian", 15}, {"russian", 15},  {"english", 40}};
  for (const auto& [rules, moves] : limits) {
    INFO(rules);
    Table table(rules, "W:WK30,K31,K32:BK1,K2");
    wander(table, 2 * moves);
    CHECK(table.state().outcome() == drawn_by(Ending::only_kings_moved));
  }
}

TEST_CASE("A man's move is not offered as the way out of a draw that it would not put off") {
  // Both the count of king moves and that of three kings against one allow 15 moves.
  Table table("russian", "W:WKc1,Ke1,Kg1,h2:BKb8");
  table.play("c1-e3 b8-c7");
  CHECK(table.state().countdown() == Countdown{Ending::lone_king, 14});
  CHECK(table.play("h2-g3").state().countdown() == Countdown{Ending::lone_king, 14});
}

TEST_CASE("The count of king moves is shown, and starts again after a man's move or a capture") {
  Table table("greek", "W:WKc1,h2:BKb8,h6");
  CHECK_FALSE(table.state().countdown());
  table.play("c1-a3 b8-a7 a3-b4");
  CHECK(table.state().countdown() == Countdown{Ending::only_kings_moved, 24});
  CHECK_FALSE(Table(table).play("h6-g5").state().countdown());
  CHECK_FALSE(Table(table).play("a7-c5 b4xd6").state().countdown());
}

TEST_CASE("A win on the same move as a draw comes first") {
  // The thirtieth turn of kings alone ends the count. It can also shut White's king in.
  Table table("russian", "W:WKh2:BKb8,Kb4,e3,f2");
  for (int lap = 0; lap < 7; ++lap) table.play("h2-g1 b4-a5 g1-h2 a5-b4");
  table.play("h2-g1");
  CHECK(Table(table).play("b4-a3").state().outcome() == drawn_by(Ending::only_kings_moved));
  CHECK(Table(table).play("b8-h2").state().outcome() == Outcome{Side::black, Ending::no_move});
}

TEST_CASE("In international a lone king that faces three pieces with a king draws after 16 moves") {
  Table table("international", "W:WK47,K48,45:BK2");
  CHECK(table.state().countdown() == Countdown{Ending::lone_king, 16});
  wander(table, 32);
  CHECK(table.state().outcome() == drawn_by(Ending::lone_king));
}

TEST_CASE("In international a lone king that faces one or two pieces with a king draws after 5") {
  for (const char* position : {"W:WK47:BK2", "W:WK47,45:BK2", "B:WK47:BK2,K3"}) {
    Table table("international", position);
    wander(table, 10);
    CHECK(table.state().outcome() == drawn_by(Ending::lone_king));
  }
}

TEST_CASE("No lone king's count runs against four pieces, against men, or under other rules") {
  CHECK_FALSE(Table("international", "W:WK47,48,49,50:BK2").state().countdown());
  CHECK_FALSE(Table("international", "W:W48,49:BK2").state().countdown());
  CHECK_FALSE(Table("international", "W:WK48,49:B2").state().countdown());
  CHECK_FALSE(Table("greek/10", "W:WK47:BK2").state().countdown());
  CHECK_FALSE(Table("english", "W:WKc1:BKb8").state().countdown());
}

TEST_CASE("The lone king's count starts when that material first stands") {
  Table table("international", "B:W6,50:BK15");
  CHECK(table.play("15-4 6-1").state().countdown() == Countdown{Ending::lone_king, 5});
}

TEST_CASE("A man's move or crowning does not start the lone king's count again") {
  Table table("international", "W:WK50,11:BK15");
  table.play("11-6 15-4 6-1 4-15");
  CHECK(table.state().countdown() == Countdown{Ending::lone_king, 3});
}

TEST_CASE("The lone king's count of 5 starts with the capture that leaves two pieces") {
  Table table("international", "W:WK50,K48,38:BK4");
  table.play("50-45 4-15 38-33");
  CHECK(table.state().countdown() == Countdown{Ending::lone_king, 15});
  CHECK(table.play("15x38").state().countdown() == Countdown{Ending::lone_king, 5});
}

TEST_CASE("A capture does not start the count of 5 again, as it did in version 1.0") {
  Table table("international", "W:WK46,K50:BK1");
  const StatePtr as_it_was = dama::with_draws_of_1_0(table.state_pointer());
  CHECK(as_it_was->countdown() == Countdown{Ending::lone_king, 5});
  table.play("46-41 1-6 41-37 6-1 37-32 1-6 32-37 6-1 37-23");
  CHECK_FALSE(table.state().outcome());
  CHECK(table.play("1x29").state().outcome() == drawn_by(Ending::lone_king));
  CHECK_FALSE(dama::outcome_in_1_0(table.state()));
}

TEST_CASE("The count ends when the lone king takes the last king that it faces") {
  Table table("international", "W:WK7,50:BK1");
  table.play("7-45 1-6 45-34 6-1 34-45 1-6 45-34 6-28 34-39");
  CHECK(table.state().countdown() == Countdown{Ending::lone_king, 1});
  CHECK_FALSE(table.play("28x44").state().outcome());
  CHECK(table.play("50x39").state().outcome().value_or(Outcome{}).winner == Side::white);
}

TEST_CASE("The count of 16 runs on after a capture") {
  Table taken("international", "W:WK50,K48,38:BK4");
  for (int lap = 0; lap < 6; ++lap) taken.play("50-45 4-9 45-50 9-4");
  CHECK(taken.play("50-45 4-15 38-33 15x38").state().countdown() ==
        Countdown{Ending::lone_king, 2});
}

TEST_CASE("On 64 squares, each small ending has the FMJD's limit") {
  const std::vector<std::pair<const char*, std::optional<Countdown>>> limits{
      {"W:WKc1:BKb8", {{Ending::lone_king, 5}}},                      // 7.2.8
      {"W:WKc1,h2:BKb8", {{Ending::lone_king, 5}}},                   // 7.2.8
      {"W:WKc1,h2,a3:BKh8", {{Ending::lone_king, 5}}},                // 7.2.7
      {"W:WKc1,Ke1,Kg1:BKb8", {{Ending::lone_king, 15}}},             // 7.2.4
      {"W:WKc1,Ke1,Kg1,h2:BKh8", {{Ending::lone_king, 15}}},          // 7.2.4
      {"W:WKc1,h2,a1:BKh8", {{Ending::same_material, 30}}},           // 7.2.6
      {"W:WKc1,h2,a3:BKb8,h6", {{Ending::same_material, 30}}},        // 7.2.6
      {"W:WKc1,h2,a3,e1:BKb8,h6,a7", {{Ending::same_material, 60}}},  // 7.2.6
      {"W:WKc1,h2,a3,e1:BKb8,h6,a7,d8", std::nullopt},
      {"W:WKc1,h2:Bb8", std::nullopt}};
  for (const char* rules : {"russian", "brazilian", "russian,men=forward"}) {
    for (const auto& [position, limit] : limits) {
      INFO(rules << " " << position);
      const Table table(rules, position);
      CHECK(table.state().countdown() == limit);
      CHECK_FALSE(dama::with_draws_of_1_0(table.state_pointer())->countdown());
    }
  }
}

TEST_CASE("A lone king draws in 5 moves only while it keeps the long diagonal") {
  Table table("russian", "W:WKc1,Ke1,h2:BKh8");
  table.play("c1-a3 h8-g7 a3-c1 g7-a1 h2-g3 a1-h8 g3-h4 h8-a1 c1-a3");
  CHECK(Table(table).play("a1-h8").state().outcome() == drawn_by(Ending::lone_king));
  Table left("russian", "W:WKc1,Ke1,h2:BKh8");
  left.play("c1-a3 h8-d4 a3-c1 d4-a7 h2-g3 a7-d4");
  CHECK(left.state().countdown() == Countdown{Ending::lone_king, 5});
}

TEST_CASE("Four pieces are drawn after 30 moves in which men move but none is taken or crowned") {
  Table table("russian", "W:WKc1,a1:BKd8,h8");
  // Nobody claims the repetitions, and a man moves before the kings' own count runs out.
  for (const char* men : {"a1-b2 h8-g7", "b2-a3 g7-h6"}) {
    for (int lap = 0; lap < 6; ++lap) table.play("c1-d2 d8-c7 d2-c1 c7-d8");
    table.play(men);
  }
  table.play("c1-d2 d8-c7 d2-e1 c7-b8 e1-f2 b8-c7 a3-b4");
  CHECK_FALSE(table.state().outcome());
  table.play("h6-g5");
  CHECK(table.state().outcome() == drawn_by(Ending::same_material));
  CHECK_FALSE(dama::outcome_in_1_0(table.state()));

  Table crowning("russian", "W:WKg1,g7:BKa5,h4");
  CHECK(crowning.play("g1-h2 a5-b6 g7-h8").state().countdown() ==
        Countdown{Ending::same_material, 30});
}

TEST_CASE("Moves stay legal after a draw, since recorded games play on") {
  Table table("greek", "W:WKc1,h4:BKb8");
  table.play("c1-d2 b8-a7 d2-c1 a7-b8 c1-d2 b8-a7 d2-c1 a7-b8");
  REQUIRE(table.state().outcome());
  CHECK_FALSE(table.play("h4-g5").state().outcome());
}

}  // namespace tavli::test
