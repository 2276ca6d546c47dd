#include "core/matches.hpp"
#include "support/catch.hpp"
#include "text/review.hpp"

namespace tavli::test {

TEST_CASE("A move that only lets a win slip meets a defence, and one that loses a refutation") {
  const StatePtr start = variant_named("greek").start({});
  const Turn move = *read_turn(*start, "c3-d4");
  const Turn reply = *read_turn(*start->after(move), "f6-g5");
  const auto reason_at = [&](double chance) {
    const Judgement judgement{
        .best_line = {move},
        .played_line = {.turn = move, .continuation = {reply}, .chance = chance}};
    return text::review::reasons(Language::english, *start,
                                 {.judgement = judgement, .mark = Mark::blunder})
        .at(0);
  };
  CHECK(reason_at(0.5) == "Black's best defence: f6-g5");
  CHECK(reason_at(0.1) == "Refutation: f6-g5");
}

TEST_CASE("The reasons for a mark in Fevga say whose wins they mean") {
  const auto before = variant_named("head").read_position("B:W24x15:B24x15");
  const Turn turn = (*before)->turns(Roll{6, 5}).front();
  const Judgement judgement{
      .cost = 0.1,
      .best_line = {.turn = turn, .chance = 0.8, .doubles = DoubleChances{.win = 0.3}},
      .played_line = {.turn = turn, .chance = 0.75, .doubles = DoubleChances{.win = 0.2}}};
  CHECK(text::review::reasons(Language::english, **before,
                              {.judgement = judgement, .mark = Mark::mistake}) ==
        std::vector<std::string>{"Black's wins go from 80% to 75%.",
                                 "Black's double wins go from 30% to 20%."});
}

}  // namespace tavli::test
