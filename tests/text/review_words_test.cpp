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
  CHECK(reason_at(0.5) == "Best defence: f6-g5");
  CHECK(reason_at(0.1) == "Refutation: f6-g5");
}

}  // namespace tavli::test
