#include "computer/dama/opponent.hpp"

#include <algorithm>
#include <thread>

#include "computer/dama/evaluation.hpp"
#include "core/random.hpp"
#include "dama/state.hpp"
#include "dama/table.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

using computer::dama::make_opponent;

constexpr Effort brief{.nodes = 20'000};
constexpr auto an_hour = std::chrono::milliseconds(3'600'000);

std::string choice(std::string_view rules, const Table& table, const Effort& effort = brief) {
  const auto computer = make_opponent(dama_variant(rules));
  return table.state().turn_text(computer->choose({table.state_pointer()}, effort, {}));
}

Judgement judged(const Table& table, std::string_view move, std::string_view rules = "greek") {
  return make_opponent(dama_variant(rules))
      ->judge({table.state_pointer()}, *read_turn(table.state(), move), {});
}

/// White's share of some games from the start, in halves.
int halves_won(const Variant& variant, Opponent& white, Effort white_effort, Opponent& black,
               Effort black_effort, int games) {
  int halves = 0;
  for (int game = 0; game < games; ++game) {
    white_effort.variety = black_effort.variety = game;
    StatePtr state = variant.start({});
    while (!state->outcome()) {
      const bool whites = state->to_move() == Side::white;
      state = state->after(
          (whites ? white : black).choose({state}, whites ? white_effort : black_effort, {}));
    }
    const auto winner = state->outcome().value_or(Outcome{}).winner;
    halves += !winner ? 1 : winner == Side::white ? 2 : 0;
  }
  return halves;
}

}  // namespace

TEST_CASE("Under every rule set, level 3 beats level 1 with legal moves") {
  for (const Variant* variant : dama::variants()) {
    INFO(variant->info().rules);
    const auto computer = make_opponent(*variant);
    CHECK(halves_won(*variant, *computer, {Level::club}, *computer, {Level::beginner}, 6) >= 10);
  }
}

TEST_CASE("A mix borrows the weights of the nearest rule set, and level 4 beats level 1 under it") {
  const std::vector<std::pair<std::string, std::string>> mixes{
      {"capture=optional", "greek"},
      {"king=step", "english"},
      {"king=anywhere,capture=most,crown=pass", "brazilian"},
      {"men=forward,crown=stop", "greek-forward"}};
  for (const auto& [changes, nearest] : mixes) {
    INFO(changes);
    const Variant& mix = **dama_variant("greek").with(changes);
    const bool borrowed =
        computer::dama::learned_weights(dama::rules_of(mix)).values ==
        computer::dama::learned_weights(dama::rules_of(dama_variant(nearest))).values;
    CHECK(borrowed);
    const auto computer = make_opponent(mix);
    CHECK(halves_won(mix, *computer, {Level::strong}, *computer, {Level::beginner}, 6) >= 10);
  }
}

TEST_CASE("The learned evaluation beats counting material, under every rule set", "[long]") {
  for (const Variant* variant : dama::variants()) {
    INFO(variant->info().rules);
    const auto counter = computer::dama::make_opponent_with(
        *variant, computer::dama::material_weights(dama::rules_of(*variant)));
    const Effort effort{.level = Level::strong, .nodes = 500};
    CHECK(halves_won(*variant, *make_opponent(*variant), effort, *counter, effort, 16) > 20);
  }
}

TEST_CASE("The evaluation is the same with the board turned round and the colours exchanged") {
  for (const Variant* variant : dama::variants()) {
    const dama::Rules& rules = dama::rules_of(*variant);
    const computer::dama::Evaluation evaluation(rules.board,
                                                computer::dama::learned_weights(rules));
    const auto turned = [&](dama::Bits squares) {
      dama::Bits result = 0;
      for (const dama::Square square : dama::Each{squares}) {
        const int opposite = rules.board.places() + 1 - number(rules.board.place_of(square));
        result |= dama::bit(rules.board.square(place(opposite)));
      }
      return result;
    };
    Random random(1);
    for (StatePtr state = variant->start({}); !state->outcome();) {
      const auto [mover, enemy, kings, side] = dama::position_of(*state);
      CHECK(evaluation({mover, enemy, kings, side}) ==
            evaluation({turned(mover), turned(enemy), turned(kings), other(side)}));
      const std::vector<Turn> turns = state->turns({});
      state = state->after(turns[random.below(turns.size())]);
    }
  }
}

TEST_CASE("A forced move is played without thinking") {
  CHECK(choice("greek", Table("greek").play("c3-d4 f6-e5"), {.time = an_hour}) == "d4xf6");
}

TEST_CASE("A stop request ends the search on every thread, with a legal move", "[threads]") {
  const Table table("greek/10");
  const auto computer = make_opponent(dama_variant("greek/10"));
  Turn turn;
  {
    const std::jthread thinker([&](const std::stop_token& stop) {
      turn = computer->choose({table.state_pointer()}, {.time = an_hour, .threads = 2}, stop);
    });
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  CHECK(table.moves().contains(table.state().turn_text(turn)));
}

TEST_CASE("A budget of nodes gives the same move every time, whatever came before") {
  const auto computer = make_opponent(dama_variant("greek"));
  Table table("greek");
  for (int turn = 0; turn < 12; ++turn) {
    const std::string move = choice("greek", table);
    CHECK(table.state().turn_text(computer->choose({table.state_pointer()}, brief, {})) == move);
    table.play(move);
  }
}

TEST_CASE("Level 5 varies its openings") {
  const auto computer = make_opponent(dama_variant("greek"));
  Lines openings;
  for (std::uint64_t variety = 0; variety < 10; ++variety) {
    StatePtr state = dama_variant("greek").start({});
    for (int turn = 0; turn < 4; ++turn) {
      state = state->after(computer->choose({state}, {.nodes = 5'000, .variety = variety}, {}));
    }
    openings.insert(state->position_text());
  }
  CHECK(openings.size() >= 4);
}

TEST_CASE("It gives up a man to take three") {
  // 32-27 21x32 37x28x19x10 wins the game.
  CHECK(choice("international", Table("international", "W:W32,37,41,46:B21,23,14")) == "32-27");
}

TEST_CASE("It follows a combination through one sacrifice after another") {
  const Table table("international", "W:W8,26,35,44,45,47,50:B2,14,15,19,31,32,34,37");
  CHECK(choice("international", table, {.nodes = 1'000'000}) == "47-41");
}

TEST_CASE("It sees a long combination coming, a move before it begins") {
  const Table table("international", "B:W8,26,30,35,44,45,47,50:B2,14,15,19,25,31,32,37");
  const AnalysisLimits limits{.nodes = 1'000'000, .only = {*read_turn(table.state(), "25x34")}};
  const Analysis found = make_opponent(dama_variant("international"))
                             ->analyse({table.state_pointer()}, limits, {}, {});
  CHECK(found.best().forced.value_or(ForcedWin{Side::black}).winner == Side::white);
}

TEST_CASE("When lost, it takes the repetition that is on offer") {
  Table table("greek", "W:WKh2:BKa3,Kh6,Kf8,Kc1");
  table.play("h2-b8 a3-b4 b8-h2 b4-a3 h2-b8 a3-b4 b8-h2 b4-a3");
  CHECK(choice("greek", table) == "h2-b8");
}

TEST_CASE("A review calls a move a draw only if it lets a position come up a third time") {
  Table table("greek", "W:WKa3,Kc1,Ke1,g1,h2,a1:BKh8,h6");
  const auto chance_after = [&table](std::string_view move) {
    return make_opponent(dama_variant("greek"))
        ->judge({table.state_pointer()}, *read_turn(table.state(), move), {})
        .chance_after_played;
  };
  table.play("a3-b4 h8-g7");
  CHECK(chance_after("b4-a3") > 0.9);
  table.play("b4-a3 g7-h8");
  CHECK(chance_after("a3-b4") > 0.9);
  table.play("a3-b4 h8-g7");
  CHECK(std::abs(chance_after("b4-a3") - 0.5) < 0.01);
}

TEST_CASE("It takes a draw when it is behind or nothing is left to play for, and not otherwise",
          "[threads]") {
  const auto computer = make_opponent(dama_variant("greek"));
  const auto accepts = [&](const char* position, Side side) {
    return computer->accepts_draw({Table("greek", position).state_pointer()}, side);
  };
  CHECK(accepts("W:Wa1,c1:Bb8,d8,f8,h8,a7", Side::white));
  CHECK_FALSE(accepts("W:Wa1,c1:Bb8,d8,f8,h8,a7", Side::black));
  CHECK(accepts("W:WKc1:BKb8", Side::black));
  CHECK_FALSE(accepts("W:We3,g3:BKf2,Ke7", Side::black));  // By the tables, White loses in 11.
  CHECK_FALSE(accepts("start", Side::white));
  CHECK_FALSE(accepts("start", Side::black));
}

TEST_CASE("A move that throws a man away is judged to cost much, and a better one is named") {
  const Table table("greek", "W:Wc3,a1,e1,g1:Bc5,b8,f8,h8");
  const Judgement judgement = judged(table, "c3-d4");
  CHECK(judgement.cost > 0.2);
  CHECK(judgement.cost == judgement.chance_after_best - judgement.chance_after_played);
  CHECK(judged(table, table.state().turn_text(judgement.best)).cost == 0);
}

TEST_CASE("A king more is judged as a draw where two kings cannot catch one") {
  // The lone king holds the long diagonal, which is a known draw.
  const Judgement judgement = judged(Table("russian", "W:WKc1,Kg1:BKh8"), "c1-f4", "russian");
  CHECK(judgement.chance_after_best < 0.55);
}

TEST_CASE("A forced move costs nothing, and a win is certain") {
  const Judgement judgement = judged(Table("greek", "W:Wc3:Bd4"), "c3xe5");
  CHECK(judgement.cost == 0);
  CHECK(judgement.chance_after_played > 0.999);
}

}  // namespace tavli::test
