#include "core/unicode.hpp"
#include "dama/table.hpp"
#include "support/catch.hpp"
#include "text/refusals.hpp"

namespace tavli::test {

TEST_CASE("A refused move says which rule refused it") {
  struct Case {
    const char* rules;
    const char* position;
    const char* move;
    const char* reason;
  };
  const std::vector<Case> cases{
      {"greek", "W:Wc3,g3:Bd4", "g3-h4", "You must capture: c3 takes d4."},
      {"greek", "W:Wc3,g3:Bd4", "c3-b4", "You must capture: c3 takes d4."},
      {"greek", "W:Wa1:Bb2,d4", "a1xc3", "You must go on capturing: c3 takes d4."},
      {"greek", "W:Wa1:Bb2,d4", "a1xc3-b4", "You must go on capturing: c3 takes d4."},
      {"greek", "W:Wa1:Bb2,d4", "a1xa5", "No legal capture from a1 goes that way."},
      {"greek", "W:Wa1:Bb2,d4,f6", "a1xe5", "You must go on capturing: e5 takes f6."},
      {"international", "W:W46:B41,32,23", "46x28", "You must go on capturing: 28 takes 23."},
      {"brazilian", "W:Wc1:Bd2,d4,f4,f6", "c1xc5",
       "You must take the most pieces: c1 takes 3 in all."},
      {"brazilian", "W:Wc1:Bd2,d4,f4,f6", "c1xe3xc5",
       "You must take the most pieces: c1 takes 3 in all."},
      {"greek", "W:Wc5:Bd6,h8", "c5xf8",
       "A man stops right behind its victim: taking d6, it lands on e7."},
      {"brazilian", "W:Wa1,h2:Bb2,g3,g5", "a1-d4",
       "You must take the most pieces: h2 takes 2 in all."},
      {"greek,capture=most", "W:WKa1,h2:Bb2,g3,g5", "a1xd4",
       "You must take the most pieces: h2 takes 2 in all."},
      {"greek", "start", "d4-e5", "You have no piece on d4."},
      {"greek", "start", "b6-a5", "The piece on b6 is your opponent's."},
      {"greek", "start", "b2-c3", "Square c3 is not empty."},
      {"greek", "start", "c3-c5", "Pieces move only along the diagonals."},
      {"greek", "start", "c3-e5", "A man steps one square, or jumps a piece next to it."},
      {"greek", "start", "b2-d4", "Your own piece on c3 is in the way."},
      {"greek", "start", "c3-d4-e5", "The move is already complete."},
      {"greek", "W:Wd4:Bb8", "d4-c3", "A man only steps forward."},
      {"greek", "W:WKa1:Bc3,d4", "a1xe5", "Pieces are jumped one at a time."},
      {"greek", "W:WKa1:Bd4", "a1xg7",
       "A king stops right behind its victim: taking d4, it lands on e5."},
      {"greek", "W:Wa1:Bc3,b2", "a1-b2", "The game is over."},
      {"greek-forward", "W:Wd4:Bc3", "d4xb2", "Under these rules a man only captures forward."},
      {"english", "W:WK29:B1", "29-22",
       "Here a king steps one square, or jumps a piece next to it."},
      {"russian", "W:WKa1:Bd4,g5", "a1xe5",
       "The king must land where it can capture again, as on f6."},
      {"russian", "W:WKa1:Bd4,g5,g3,c5,c7", "a1xf6xb2",
       "The piece on d4 is already taken, and blocks until the move ends."},
      {"russian", "W:WKd4:Bf6,b2,b8", "d4xg7xa1",
       "The piece on f6 is already taken, and blocks until the move ends."},
      {"brazilian", "W:Wb6:Bc7,f6,a7", "b6xd8xg5",
       "Under these rules a new king does not capture until its next turn."},
      {"english", "W:W9:B6,7", "9x2x11",
       "Under these rules a new king does not capture until its next turn."},
      {"greek-forward", "W:Wa3:Bb4,d4", "a3xc5xe3",
       "Under these rules a man only captures forward."},
      {"greek", "W:Wa1:Bb2,e5,a7", "a1xc3xf6",
       "A man steps one square, or jumps a piece next to it."},
      {"greek", "W:Wa3:Bb4,h8", "a3xc5-d6", "The move is already complete."},
      {"greek", "W:Wa3:Bb4,d6,e7", "a3xc5xe7", "Square e7 is not empty."},
      {"brazilian", "W:Wa1,h2:Bb2,d4,g3", "h2xf4",
       "You must take the most pieces: a1 takes 2 in all."},
  };
  for (const auto& [rules, position, move, reason] : cases) {
    INFO(rules << " " << position << " " << move);
    CHECK(Table(rules, position).refusal(move) == reason);
  }
}

TEST_CASE("A piece that cannot move says why") {
  const auto why = [](const Table& table, std::string_view so_far, int square) {
    return describe(table.state().why_not(table.steps(so_far), place(square), {}));
  };
  CHECK(why(Table("greek"), "", 29) == "The piece on a1 is blocked.");
  CHECK(why(Table("greek"), "", 0) == "Square 0 is off the board.");
  const Table table("greek", "W:Wa1,h2:Bb2,d4");
  CHECK(why(table, "", 28) == "You must capture: a1 takes b2 and d4.");
  CHECK(why(table, "a1xc3", 28) == "You must go on capturing: c3 takes d4.");
  CHECK(why(Table("brazilian", "W:Wa1,h2:Bb2,d4,g3"), "", 28) ==
        "You must take the most pieces: a1 takes 2 in all.");
}

TEST_CASE("A capture that is due is remarked on unasked") {
  CHECK_FALSE(Table("greek").state().remark({}));
  const auto remark = Table("greek", "W:Wc3:Bd4").state().remark({});
  CHECK((remark && describe(*remark) == "You must capture: c3 takes d4."));
}

TEST_CASE("A capture that is due is named in full, with any others") {
  const auto remark = [](std::string_view rules, std::string_view position) {
    return describe(Table(rules, position).state().remark({}).value_or(Reason::of(0)));
  };
  CHECK(remark("greek", "W:Wa1:Bb2,d4,f6") == "You must capture: a1 takes b2, d4 and f6.");
  CHECK(remark("greek", "W:Wa1,h2:Bb2,d4,g3") ==
        "You must capture: h2 takes g3, or a1 takes b2 and d4.");
  CHECK(remark("brazilian", "W:Wa1,h2:Bb2,d4,g3") == "You must capture: a1 takes b2 and d4.");
  CHECK(remark("greek", "W:Wd4:Bc5,e5,c3,e3") == "You must capture: 4 ways, such as d4 takes c5.");
  // The king may stop on any of five squares behind c3, and three men have a capture each.
  CHECK(remark("russian", "W:WKa1,e3,g3,a7:Bc3,f4,b6").starts_with("You must capture: 8 ways"));
  CHECK(remark("russian", "W:WKa1:Bc3") == "You must capture: a1 takes c3.");
  CHECK(Table("greek", "W:Wa1:Bb2,d4,f6,b4").refusal("a1xc3") ==
        "You must go on capturing: c3 takes b4, or c3 takes d4 and f6.");
}

TEST_CASE("A Dama turn that is not legal is refused with its reason, and never played") {
  const auto refusal = [](std::string_view position, std::string_view steps) {
    const Table table("greek", position);
    CHECK_THROWS_AS(table.state().after(table.steps(steps)), std::invalid_argument);
    return describe(table.state().play(table.steps(steps)).error());
  };
  CHECK(refusal("start", "") == "A turn has to move a piece.");
  CHECK(refusal("start", "b2-c3") == "Square c3 is not empty.");
  CHECK(refusal("start", "c3-d4-e5") == "The move is already complete.");
  CHECK(refusal("W:Wa1:Bb2,d4", "a1xc3") == "You must go on capturing: c3 takes d4.");
  CHECK(refusal("W:Wa1:Bc3,b2", "") == "The game is over.");
}

TEST_CASE("Every reason fits a line in both languages") {
  using Cause = dama::Refusal::Cause;
  for (const auto language : {text::Language::english, text::Language::greek}) {
    for (int cause = 0; cause <= static_cast<int>(Cause::man_lands_right_behind); ++cause) {
      const std::string line =
          text::dama::explain(language, {static_cast<Cause>(cause), "28", "32", 10});
      CHECK((!line.empty() && to_utf32(line).size() <= 78));
    }
  }
}

}  // namespace tavli::test
