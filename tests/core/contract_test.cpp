#include <algorithm>
#include <set>

#include "cases/mixes.hpp"
#include "core/matches.hpp"
#include "core/random.hpp"
#include "core/turn_builder.hpp"

using namespace tavli;
using namespace tavli::test;

// What every rule set promises, checked at each turn of seeded random games.
namespace {

int pieces_of(const Variant& variant, const State& state, Side side) {
  int pieces = 0;
  if (const auto size = variant.info().size) {
    for (int square = 1; square <= *size * *size / 2; ++square) {
      const auto piece = dama::piece_at(state, place(square));
      pieces += piece && piece->side == side ? 1 : 0;
    }
    return pieces;
  }
  for (int point = 0; point <= 24; ++point) pieces += fevga::checkers_at(state, side, place(point));
  return pieces;
}

void check_pieces_are_conserved(const Variant& variant, const State& state, const Turn& turn) {
  const StatePtr next = state.after(turn);
  const Side mover = state.to_move();
  const bool captures = state.turn_text(turn).find('x') != std::string::npos;
  const int victims = captures ? static_cast<int>(turn.steps.size()) : 0;
  REQUIRE(pieces_of(variant, *next, mover) == pieces_of(variant, state, mover));
  REQUIRE(pieces_of(variant, *next, other(mover)) ==
          pieces_of(variant, state, other(mover)) - victims);
  REQUIRE(next->to_move() == other(mover));
}

void check_text_round_trips(const Variant& variant, const State& state, const Turn& turn) {
  const std::string result = state.after(turn)->position_text();
  REQUIRE(state.after(*read_turn(state, state.turn_text(turn), turn.roll))->position_text() ==
          result);
  REQUIRE((*variant.read_position(result))->position_text() == result);
}

/// Returns the position after each legal turn.
std::set<std::string> enter_every_turn(const Situation& now, const std::vector<Turn>& turns) {
  std::set<std::string> results;
  for (const Turn& turn : turns) {
    TurnBuilder builder(now.state, now.roll);
    if (builder.add(turn.steps) || !builder.is_complete()) FAIL(now.state->turn_text(turn));
    results.insert(now.state->after(turn)->position_text());
  }
  return results;
}

Turn random_steps(const Situation& now, Random& random) {
  TurnBuilder builder(now.state, now.roll);
  while (!builder.is_complete()) {
    REQUIRE_FALSE(builder.add({builder.next_steps()[random.below(builder.next_steps().size())]}));
  }
  return builder.turn();
}

void check_undo_restores(Match& match, const std::vector<std::string>& history) {
  for (std::size_t turn = history.size(); turn-- > 0;) {
    REQUIRE(match.undo());
    REQUIRE(match.game().state()->position_text() + roll_of(match) == history[turn]);
  }
  for (std::size_t turn = 0; turn < history.size(); ++turn) REQUIRE(match.redo());
  REQUIRE(match.phase() == Phase::game_over);
}

void check_random_game(const Variant& variant, std::uint64_t seed) {
  Match match({.variant = &variant, .seed = Seed{seed}});
  Random random(seed);
  std::vector<std::string> history;
  while (match.phase() == Phase::turn) {
    const Situation now = match.situation();
    history.push_back(now.state->position_text() + roll_of(match));
    CAPTURE(history.back());
    REQUIRE(history.size() < 2000);

    const std::vector<Turn> turns = now.state->turns(now.roll);
    REQUIRE_FALSE(turns.empty());
    const std::set<std::string> results = enter_every_turn(now, turns);
    const Turn turn = random_steps(now, random);
    REQUIRE(results.contains(now.state->after(turn)->position_text()));
    check_pieces_are_conserved(variant, *now.state, turn);
    check_text_round_trips(variant, *now.state, turn);
    match.play(turn);
  }
  check_undo_restores(match, history);
}

}  // namespace

TEST_CASE("Every rule set keeps the contract in random games") {
  for (const Variants game : {dama::variants(), fevga::variants()}) {
    for (const Variant* variant : game) {
      for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        CAPTURE(std::string(variant->info().rules), variant->info().size.value_or(0), seed);
        check_random_game(*variant, seed);
      }
    }
  }
}

TEST_CASE("Every mix of house rules keeps the contract in a random game", "[long]") {
  std::uint64_t seed = 0;
  for (const Variants game : {dama::variants(), fevga::variants()}) {
    for (const Variant* variant : every_mix(game)) {
      CAPTURE(std::string(variant->info().rules), variant->info().size.value_or(0), seed);
      check_random_game(*variant, ++seed);
    }
  }
}
