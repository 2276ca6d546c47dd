#include "computer/dama/endings/tablebase.hpp"

#include <algorithm>
#include <cmath>
#include <thread>

#include "computer/dama/endings/oracle.hpp"
#include "computer/dama/endings/scout.hpp"
#include "computer/dama/opponent.hpp"
#include "computer/dama/solver.hpp"
#include "dama/state.hpp"
#include "dama/table.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace tavli::test {
namespace {

using computer::dama::ending_materials;
using computer::dama::Material;
using computer::dama::material_of;
using computer::dama::Tablebase;
using enum EndingSolver::Ranks;

constexpr Material two_kings_to_one{{2, 2}, {1, 1}};

/// Plays level 5 against the best defence, from the longest wins and from some shorter ones.
void check_endings(std::string_view rules_name, int white_pieces, EndingSolver::Ranks ranks) {
  const Variant& variant = dama_variant(rules_name);
  const dama::Rules& rules = dama::rules_of(variant);
  const EndingSolver endings(rules, white_pieces, ranks);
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

/// Plays every line out under the draw rules, unless the solver finds no end to it even without
/// them.
bool white_wins_in_time(const EndingSolver& solver, const State& state) {
  if (const auto outcome = state.outcome()) return outcome->winner == Side::white;
  if (!solver.length(dama::position_of(state))) return false;
  const auto wins = [&](const Turn& turn) {
    return white_wins_in_time(solver, *state.after(turn));
  };
  const std::vector<Turn> turns = state.turns({});
  return state.to_move() == Side::white ? std::ranges::any_of(turns, wins)
                                        : std::ranges::all_of(turns, wins);
}

/// The most turns that any defence lasts against the computer as White. Every one must lose.
int longest_defence(Opponent& computer, const StatePtr& state) {
  if (const auto outcome = state->outcome()) {
    REQUIRE(outcome->winner == Side::white);
    return 0;
  }
  const std::vector<Turn> turns = state->to_move() == Side::white
                                      ? std::vector{computer.choose({state}, {.nodes = 1'000}, {})}
                                      : state->turns({});
  int longest = 0;
  for (const Turn& turn : turns)
    longest = std::max(longest, 1 + longest_defence(computer, state->after(turn)));
  return longest;
}

}  // namespace

TEST_CASE("The solver knows that a king in the corner is lost to one on the long diagonal") {
  const Table table("russian", "B:WKd4:BKh8");
  const EndingSolver endings(dama::rules_of(table.state()), 1, kings);
  CHECK(endings.length(dama::position_of(Table("russian", "B:WKa1:BKh8").state())) == 2);
  CHECK(endings.length(dama::position_of(table.state())) == 1);
  CHECK_FALSE(endings.length(dama::position_of(Table("russian", "B:WKc1:BKb8").state())));
}

TEST_CASE("Level 5 wins by the shortest way with two pieces against one") {
  for (const char* rules : {"greek", "english"}) check_endings(rules, 2, kings_and_men);
  check_endings("greek/10", 2, kings);
}

TEST_CASE("Level 5 wins by the shortest way with three kings against one") {
  check_endings("russian", 3, kings);
}

TEST_CASE("The tables agree with the solver on every position of three pieces") {
  for (const char* name : {"greek", "english", "russian", "greek,capture=optional,men=forward"}) {
    INFO(name);
    dama::Rules rules = dama::rules_of(dama_variant(name));
    rules.ending_limits = dama::EndingLimits::none;
    const EndingSolver solver(rules, 2, kings_and_men);
    Tablebase tablebase(rules);
    const auto is_wrong = [&](const dama::Position& position) {
      tablebase.prepare(material_of(position), {});
      const int turns = tablebase.distance(position).value_or(computer::dama::Distance{1}).turns;
      return turns != solver.length(position).value_or(computer::dama::Distance::never);
    };
    CHECK(std::ranges::count_if(solver.positions(), is_wrong) == 0);
  }
}

TEST_CASE("The longest wins in checkers are those of Trice and Dodgen's perfect play databases") {
  const dama::Rules& rules = dama::rules_of(dama_variant("english"));
  Tablebase tablebase(rules);
  for (const auto& [kings_of_two, turns] : {std::pair{2, 33}, {1, 47}, {0, 61}}) {
    const Material material{{2, kings_of_two}, {1, 1}};
    REQUIRE(tablebase.prepare(material, {}));
    const computer::dama::Numbering numbering(rules.board, material);
    const computer::dama::Numbering::Inverse inverse(numbering);
    int longest = 0;
    for (std::uint32_t index = 0; index < numbering.size(); ++index) {
      const auto position = inverse.position_at(index);
      const auto distance = position ? tablebase.distance(*position) : std::nullopt;
      if (distance && distance->is_win()) longest = std::max<int>(longest, distance->turns);
    }
    CHECK(longest == turns);
  }
}

TEST_CASE("The tables number as many positions of four pieces as Chinook's databases") {
  // Lake, Schaeffer and Lu (1994) give 7,092,774. That counts those where one side has all four:
  // from 0 to 4 men on 28 squares, and kings on the rest of the 32.
  constexpr std::size_t one_sided = 35'960 + 28 * 4'495 + 378 * 435 + 3'276 * 29 + 20'475;
  std::size_t positions = 2 * one_sided;
  for (const Material& material : ending_materials(4)) {
    if (material.pieces() != 4) continue;
    const computer::dama::Numbering numbering(dama::Board(8), material);
    const computer::dama::Numbering::Inverse inverse(numbering);
    for (std::uint32_t index = 0; index < numbering.size(); ++index) {
      const auto position = inverse.position_at(index);
      if (position && numbering.index_of(*position) == index) ++positions;
    }
  }
  CHECK(positions == 7'092'774);
}

TEST_CASE("A win that the limit on an ending would cut short is a draw") {
  const dama::Rules& rules = dama::rules_of(dama_variant("russian"));
  dama::Rules unlimited = rules;
  unlimited.ending_limits = dama::EndingLimits::none;
  const EndingSolver solver(unlimited, 2, kings);
  Tablebase tablebase(rules);
  REQUIRE(tablebase.prepare(two_kings_to_one, {}));
  const dama::Position longest = solver.white_wins().front();
  const int turns = solver.length(longest).value_or(0);
  // Two kings have five moves, so ten turns, to beat one.
  CHECK(tablebase.value(longest, {.few_pieces_turns = 10 - turns}) == computer::dama::won - turns);
  CHECK_FALSE(tablebase.value(longest, {.few_pieces_turns = 11 - turns}));
}

TEST_CASE("A review knows from the first move that three kings on the long diagonal beat one") {
  const Table table("russian", "W:WKa1,Kc1,Ke1:BKb8");
  const Judgement judgement =
      computer::dama::make_opponent(dama_variant("russian"))
          ->judge({table.state_pointer()}, *read_turn(table.state(), "a1-c3"), {});
  CHECK(judgement.best_line.forced.value_or(ForcedWin{Side::black}).winner == Side::white);
  CHECK(judgement.chance_after_best > 0.95);
}

TEST_CASE("A move that leaves too few turns for the win is judged as a draw") {
  Table table("greek", "W:WKc1,Kg1:BKh8");
  table.play(
      "g1-a7 h8-c3 a7-c5 c3-e5 c5-e3 e5-g7 e3-c5 g7-h6 c5-g1 h6-g7 g1-h2 g7-h6 c1-b2 h6-c1 b2-e5 "
      "c1-g5 e5-c3 g5-e7 c3-e1 e7-h4 e1-b4 h4-d8 b4-f8 d8-b6 h2-d6 b6-e3 d6-b8 e3-d2 f8-c5 d2-h6 "
      "b8-e5 h6-c1 c5-a3 c1-d2 e5-a1 d2-e3 a1-c3 e3-g5 a3-f8 g5-h6 f8-b4 h6-g5");
  const Variant& greek = dama_variant("greek");
  const Turn slow = *read_turn(table.state(), "c3-a1");
  // Of the 25 moves that kings alone may make, four are left.
  const EndingSolver solver(dama::rules_of(greek), 2, kings);
  REQUIRE(white_wins_in_time(solver, table.state()));
  REQUIRE_FALSE(white_wins_in_time(solver, *table.state().after(slow)));
  const Judgement judgement =
      computer::dama::make_opponent(greek)->judge({table.state_pointer()}, slow, {});
  CHECK(judgement.chance_after_best > 0.95);
  CHECK(std::abs(judgement.chance_after_played - 0.5) < 1e-6);
}

TEST_CASE("A win that comes too late is a draw, even if the look ends before the count does") {
  // A separate exact solver finds that 6-11 holds out for the ten turns that are left.
  Table table("greek/10", "B:WK12:BK39,K46");
  table.play(
      "39-44 12-34 44-35 34-18 46-41 18-27 41-46 27-18 46-5 18-45 35-19 45-29 19-14 29-45 14-32 "
      "45-29 32-43 29-42 43-49 42-33 49-35 33-50 35-40 50-11 40-34 11-17 34-48 17-21 48-34 21-17 "
      "34-40 17-6 40-49 6-33 49-35 33-50 35-40 50-6 40-34");
  const Analysis found =
      computer::dama::make_opponent(dama_variant("greek/10"))
          ->analyse({table.state_pointer()},
                    {.depth = GENERATE(1, 2, 6), .only = {*read_turn(table.state(), "6-11")}}, {},
                    {});
  CHECK(std::abs(found.best().chance - 0.5) < 0.03);
}

TEST_CASE("A man's move does not put off the draw after 30 moves, but its crowning does") {
  // Two moves are left. A separate exact solver finds that g7-h8 wins, and a5-b6 only draws.
  Table table("russian", "W:WKc3,b4,h6:BKh4");
  table.play(
      "c3-g7 h4-g3 g7-b2 g3-b8 b2-c1 b8-a7 c1-g5 a7-f2 g5-e7 f2-a7 e7-f8 a7-g1 f8-g7 g1-a7 g7-e5 "
      "a7-f2 e5-f4 f2-a7 h6-g7 a7-b6 f4-c1 b6-f2 c1-f4 f2-h4 f4-c7 h4-g5 c7-g3 g5-c1 g3-h4 c1-e3 "
      "h4-g3 e3-g5 g3-e1 g5-d8 e1-d2 d8-h4 d2-e3 h4-d8 b4-a5 d8-h4 e3-d2 h4-g3 d2-e3 g3-e1 e3-g5 "
      "e1-f2 g5-c1 f2-h4 c1-a3 h4-f2 a3-d6 f2-e1 d6-c5 e1-h4 c5-g1 h4-e7");
  REQUIRE(table.state().countdown() == Countdown{Ending::same_material, 2});
  const auto computer = computer::dama::make_opponent(dama_variant("russian"));
  const auto chance_after = [&](std::string_view move) {
    return computer->judge({table.state_pointer()}, *read_turn(table.state(), move), {})
        .chance_after_played;
  };
  CHECK(chance_after("g7-h8") > 0.95);
  CHECK(std::abs(chance_after("a5-b6") - 0.5) < 0.03);
}

TEST_CASE("A move that lets the position come back a second time keeps its win") {
  Table table("international", "W:WK7,50:BK1");
  table.play("7-45 1-6 45-34 6-1");
  const Turn back = *read_turn(table.state(), "34-45");
  const auto computer = computer::dama::make_opponent(dama_variant("international"));
  REQUIRE(longest_defence(*computer, table.state().after(back)) > 0);
  CHECK(computer->judge({table.state_pointer()}, back, {}).chance_after_played > 0.99);
}

TEST_CASE("A move that lets a position come up a third time is judged as a draw") {
  Table table("greek", "W:WKa5,Ka3:BKh8");
  table.play("a5-d8 h8-g7 d8-a5 g7-h8 a5-c7 h8-d4");
  const Turn back = *read_turn(table.state(), "c7-a5");
  REQUIRE(Table(table).play("c7-a5 d4-h8").state().outcome());
  const Judgement judgement = computer::dama::make_opponent(dama_variant("greek"))
                                  ->judge({table.state_pointer()}, back, {});
  CHECK(judgement.chance_after_best > 0.95);
  CHECK(std::abs(judgement.chance_after_played - 0.5) < 1e-6);
}

TEST_CASE("Level 5 wins round a position that has stood twice, in as many turns as it says") {
  for (const auto& [rules, start, moves] :
       {std::array{"greek", "W:WKa5,Ka3:BKh8", "a5-d8 h8-g7 d8-a5 g7-h8 a5-c7 h8-d4"},
        std::array{"english", "W:WK2,K9:BK21", "2-6 21-17 6-2 17-21 9-6 21-17"}}) {
    const StatePtr state = Table(rules, start).play(moves).state_pointer();
    const auto computer = computer::dama::make_opponent(dama_variant(rules));
    const RankedLine line = computer->analyse({state}, {.depth = 1}, {}, {}).best();
    CHECK(longest_defence(*computer, state) == line.forced.value_or(ForcedWin{}).turns);
    StatePtr end = state->after(line.turn);
    for (const Turn& turn : line.continuation) end = end->after(turn);
    CHECK(end->outcome().value_or(Outcome{}).winner == Side::white);
  }
}

TEST_CASE("A win is followed through tables that have not yet been read") {
  const TemporaryFolder folder;
  Table table("english", "B:WKd8,Kb2:BKc5");
  table.play("c5-b4 b2-a3 b4-c5 a3-b2 c5-b4 b2-a3 b4-c5");
  const dama::Rules& rules = dama::rules_of(table.state());
  REQUIRE(Tablebase(rules, folder.path()).prepare(two_kings_to_one, {}));
  Tablebase tablebase(rules, folder.path());
  int turns = 0;
  StatePtr state = table.state_pointer();
  for (; !state->outcome(); ++turns) {
    const dama::Position position = dama::position_of(*state);
    const auto move =
        computer::dama::Oracle(tablebase, position, dama::history_of(*state)).best_move();
    REQUIRE(move);
    state = state->after(dama::turn_of(*state, move.value_or(dama::Move(0, 0))));
  }
  CHECK(state->outcome().value_or(Outcome{}).winner == Side::white);
  CHECK(turns == EndingSolver(rules, 2, kings).length(dama::position_of(table.state())));
}

TEST_CASE("The first look at a table on disk sees a repetition") {
  const TemporaryFolder folder;
  Table table("greek", "W:WKa5,Ka3:BKh8");
  table.play("a5-d8 h8-g7 d8-a5 g7-h8 a5-c7 h8-d4");
  const State& state = table.state();
  REQUIRE(Tablebase(dama::rules_of(state), folder.path()).prepare(two_kings_to_one, {}));
  Tablebase tablebase(dama::rules_of(state), folder.path());
  const dama::Position position = dama::position_of(state);
  computer::dama::Oracle oracle(tablebase, position, dama::history_of(state));
  CHECK(oracle.value_of(dama::move_of(state, *read_turn(state, "c7-a5"))) == 0);
}

TEST_CASE("A win that drives a lone king off the long diagonal in time is no draw") {
  // The count of five moves starts again each time that the king leaves it or has to share it.
  for (const auto& [rules, start] : {std::array{"russian", "W:Wa7,Ka5,Ke1:BKd4"},
                                     std::array{"russian,king=behind", "W:Wd6,Kh6,h4:BKf6"}}) {
    const StatePtr state = Table(rules, start).state_pointer();
    const auto computer = computer::dama::make_opponent(dama_variant(rules));
    const int turns = longest_defence(*computer, state);
    const auto distance =
        Tablebase::shared(dama::rules_of(*state)).distance(dama::position_of(*state));
    CHECK(distance.value_or(computer::dama::no_end).turns == turns);
  }
}

TEST_CASE("A table is read back only if it is whole, unharmed, and for those rules") {
  const TemporaryFolder folder;
  const dama::Rules& rules = dama::rules_of(dama_variant("greek"));
  const auto reads = [&](const dama::Rules& wanted) {
    return Tablebase(wanted, folder.path()).read(two_kings_to_one);
  };
  Tablebase first(rules, folder.path());
  REQUIRE(first.prepare(two_kings_to_one, {}));
  CHECK(reads(rules));
  CHECK_FALSE(reads(dama::rules_of(dama_variant("russian"))));

  const auto file = first.file_of(two_kings_to_one);
  const std::string sound = contents_of(file);
  std::string flipped = sound;
  flipped[sound.size() / 2] ^= 1;
  std::string later = sound;
  ++later[later.find(':') - 1];
  for (const std::string& damaged :
       {std::string(), sound.substr(0, sound.size() - 2), sound + '\n', flipped, later}) {
    write_file(file, damaged);
    CHECK_FALSE(reads(rules));
    CHECK(Tablebase(rules, folder.path()).prepare(two_kings_to_one, {}));
    CHECK((contents_of(file) == sound));
  }
}

TEST_CASE("Two builders may share a folder, and each a tablebase", "[threads]") {
  const TemporaryFolder folder;
  const dama::Rules& rules = dama::rules_of(dama_variant("greek"));
  const Material men{{2, 0}, {1, 0}};
  Tablebase one(rules, folder.path());
  Tablebase another(rules, folder.path());
  {
    std::vector<std::jthread> builders;
    for (Tablebase* tablebase : {&one, &one, &another})
      builders.emplace_back([&men, tablebase] { tablebase->prepare(men, {}); });
  }
  CHECK_FALSE((one.write_failure() || another.write_failure()));
  Tablebase reader(rules, folder.path());
  for (const Material& each : reader.reachable_from(men)) CHECK(reader.read(each));
}

TEST_CASE(
    "A table that cannot be written is used all the same, and one that is stopped is not kept") {
  const TemporaryFolder folder;
  write_file(folder.path() / "file", "");
  Tablebase tablebase(dama::rules_of(dama_variant("greek")), folder.path() / "file");
  std::stop_source source;
  source.request_stop();
  CHECK_FALSE(tablebase.prepare(two_kings_to_one, source.get_token()));
  CHECK_FALSE(tablebase.read(two_kings_to_one));
  CHECK(tablebase.prepare(two_kings_to_one, {}));
  CHECK(tablebase.read(two_kings_to_one));
  CHECK(tablebase.write_failure());
}

TEST_CASE("A scout solves in the background what the game can come to, and nothing else",
          "[threads]") {
  Tablebase tablebase(dama::rules_of(dama_variant("greek")));
  computer::dama::Scout scout(tablebase);
  scout.anticipate(two_kings_to_one);
  while (!tablebase.read(two_kings_to_one)) std::this_thread::yield();
  CHECK_FALSE(tablebase.read({{1, 1}, {1, 0}}));
}

}  // namespace tavli::test
