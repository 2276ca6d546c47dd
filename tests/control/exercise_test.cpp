#include "control/exercise.hpp"

#include <map>
#include <set>

#include "control/world.hpp"
#include "forms/courses.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

using control::Action;
using Solver = control::ExerciseController;

Result<control::Course> set_ups(std::string pdn) {
  return forms::puzzles_in(*record::Collection::read(std::move(pdn), app::all_variants()));
}

std::string set_up(std::string_view position, std::string_view moves = "") {
  return "[TavliRules \"greek 8x8\"]\n[FEN \"" + std::string(position) + "\"]\n" +
         std::string(moves) + " *\n\n";
}

control::Events try_move(Solver& solving, std::string_view move) {
  const Situation now = solving.situation();
  return solving.attempt(*read_turn(*now.state, move, now.roll));
}

/// Only e3-f4 wins: either capture lets the man on f2 take two.
constexpr std::string_view two_for_one = "W:We1,g1,f2,e3:Be5,g5,a7,h6";

}  // namespace

TEST_CASE("Help comes by steps, and the reply plays itself") {
  World world;
  Solver solving(world.session,
                 *set_ups(set_up(two_for_one, "1. e3-f4 {A gift.} e5xg3 2. f2xh4xf6")));
  CHECK(solving.clue() == Solver::Clue::none);
  CHECK(solving.comments().empty());
  solving.act(Action::hint);
  CHECK(solving.clue() == Solver::Clue::piece);
  solving.act(Action::hint);
  CHECK(solving.clue() == Solver::Clue::turn);

  CHECK(try_move(solving, "e3-f4").size() == 2);
  CHECK(solving.clue() == Solver::Clue::none);
  CHECK(solving.comments() == "A gift.");
  try_move(solving, "f2xf6");
  CHECK(solving.stage() == Solver::Stage::solved);
  solving.act(Action::retry);
  CHECK(solving.played().empty());
  solving.act(Action::step_on);
  CHECK(solving.stage() == Solver::Stage::finished);
  CHECK(solving.actions().empty());
}

TEST_CASE("A wrong try is refuted on the board, and then taken back", "[threads]") {
  World world;
  Solver solving(world.session, *set_ups(set_up(two_for_one, "1. e3-f4 e5xg3 2. f2xh4xf6")));
  try_move(solving, "e3-d4");
  REQUIRE(solving.stage() == Solver::Stage::refuted);
  const control::TurnPlayed& reply = solving.played().at(1);
  CHECK(reply.before->turn_text(reply.turn) == "e5xc3");
  solving.act(Action::retry);
  CHECK(solving.played().empty());
  CHECK_FALSE(solving.miss());
}

TEST_CASE("A puzzle that is half solved can be begun again", "[threads]") {
  World world;
  Solver solving(world.session, *set_ups(set_up(two_for_one, "1. e3-f4 e5xg3 2. f2xh4xf6")));
  CHECK(solving.refusal_of(Action::retry));
  try_move(solving, "e3-f4");
  solving.act(Action::hint);
  CHECK(solving.played().size() == 2);
  solving.act(Action::retry);
  CHECK(solving.played().empty());
  CHECK(solving.stage() == Solver::Stage::solving);
}

TEST_CASE("A set-up with no moves is solved by the computer", "[threads]") {
  World world;
  Solver solving(world.session, *set_ups(set_up(two_for_one)));
  CHECK(solving.situation().state->turn_text(solving.key_turn()) == "e3-f4");
}

TEST_CASE("A file's own marks are kept, and any other move that wins as well is accepted",
          "[threads]") {
  World world;
  // Either crowning wins, as does anything else with so many men against one.
  const std::string pdn = set_up("W:Wc7,a1,c1,e1,g1:Bh6", "1. c7-b8 (1. g1-h2? {Too slow.} h6-g5)");
  Solver solving(world.session, *set_ups(pdn));
  try_move(solving, "g1-h2");
  REQUIRE(solving.miss());
  CHECK(solving.miss()->comment == "Too slow.");
  CHECK(solving.miss()->refutation.size() == 1);
  solving.act(Action::retry);
  try_move(solving, "c7-d8");
  CHECK_FALSE(solving.miss());
  CHECK_FALSE(solving.is_at_start());
}

TEST_CASE("Games with nothing to solve are passed over, with the cause", "[threads]") {
  World world;
  const std::string whole_game = "[TavliRules \"greek 8x8\"]\n1. c3-d4 *\n\n";
  CHECK(*set_ups(whole_game).error().as<control::NoExercise>() == control::NoExercise::no_set_up);
  CHECK(*set_ups(set_up("W:Wc3:B")).error().as<control::NoExercise>() ==
        control::NoExercise::already_over);
  CHECK(*set_ups("[TavliRules \"head\"]\n[FEN \"W:W24x14,13:B24x15\"]\n*")
             .error()
             .as<control::NoExercise>() == control::NoExercise::no_roll);

  Solver solving(world.session, *set_ups(set_up(two_for_one) + set_up("W:Wz9:Ba7") + whole_game +
                                         set_up(two_for_one)));
  solving.act(Action::step_on);
  CHECK(solving.index() == 3);
  REQUIRE(solving.gap());
  CHECK(solving.gap()->index == 1);
  CHECK(solving.gap()->count == 2);
}

TEST_CASE("Each of the program's puzzles is legal, has a choice, and is no other's copy") {
  std::map<std::string, std::size_t> counts;
  for (const Variant* set : store::puzzle_sets(app::puzzle_book(), app::all_variants())) {
    std::set<std::string> positions;
    std::set<int> difficulties;
    for (const store::Puzzle& puzzle : store::puzzles_of(app::puzzle_book(), *set)) {
      const Game solution = puzzle.solution();
      const State& start = *solution.state_at(0);
      INFO(start.position_text());
      REQUIRE(solution.turns().size() % 2 == 1);
      REQUIRE(start.turns(solution.turns().front().roll).size() >= 3);
      REQUIRE(static_cast<std::size_t>(puzzle.theme) < store::theme_words.size());
      REQUIRE(positions.insert(start.position_text()).second);
      difficulties.insert(puzzle.difficulty);
    }
    CHECK(difficulties == std::set{1, 2, 3, 4, 5});
    counts[std::string(set->info().rules) + std::to_string(set->info().size.value_or(0))] =
        positions.size();
  }
  CHECK(counts == decltype(counts){{"greek8", 300},
                                   {"greek10", 100},
                                   {"international10", 100},
                                   {"head0", 300},
                                   {"traditional0", 100}});
  CHECK(app::puzzle_book().size() < 300'000);
}

TEST_CASE("No Fevga puzzle refuses the play that a review would call best", "[long]") {
  for (const std::string_view rules : {"head", "traditional"}) {
    const Variant& set = variant_named(rules);
    const auto computer = app::game_of(set).make_opponent(set);
    for (const store::Puzzle& puzzle : store::puzzles_of(app::puzzle_book(), set)) {
      const Game solution = puzzle.solution();
      const Turn& key = solution.turns().front();
      INFO(rules << ' ' << puzzle.number);
      CHECK(computer->judge({solution.state_at(0), key.roll}, key, {}).cost == 0);
    }
  }
}

TEST_CASE("The puzzles' difficulty follows the solver, and none comes twice") {
  World world;
  const Variant& rules = variant_named("greek");
  Solver solving(world.session, forms::puzzles_for(world.session, rules));
  std::set<std::string> titles;
  const auto level = [&] {
    return control::puzzle_level(control::learner(world.session).solving(rules));
  };
  CHECK(solving.exercise().subtitle[Language::english].ends_with("level 1"));
  for (int puzzle = 0; puzzle < 20; ++puzzle) {
    titles.insert(solving.exercise().title[Language::english]);
    while (solving.stage() == Solver::Stage::solving) solving.attempt(Turn(solving.key_turn()));
    solving.act(Action::step_on);
  }
  CHECK(titles.size() == 20);
  CHECK(level() == 5);
  CHECK(solving.exercise().subtitle[Language::english].ends_with("level 5"));
  for (int skipped = 0; skipped < 20; ++skipped) solving.act(Action::step_on);
  CHECK(level() == 1);
}

}  // namespace tavli::test
