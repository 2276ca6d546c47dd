#include "dama/state.hpp"
#include "dama/table.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

std::string position_refusal(std::string_view rules, std::string_view text) {
  const auto state = dama_variant(rules).read_position(text);
  return state ? "" : describe(state.error());
}

}  // namespace

TEST_CASE("Squares are numbered in reading order, and 8x8 takes numbers as well as letters") {
  CHECK(Table("greek", "W:W29,K32:B1,4,5").position() == "W:Wa1,Kg1:Bb8,h8,a7");
  CHECK(Table("english", "W:Wa1,Kg1:Bb8,h8,a7").position() == "W:W29,K32:B1,4,5");
  CHECK(Table("russian").readings("22-18") == Lines{"c3-d4"});
  CHECK(Table("english").readings("f6-e5") == Lines{"11-15"});
}

TEST_CASE("A position may have ranges, any order, an empty side, spaces and a final dot") {
  CHECK(Table("international", "B:B3,K1-2:W50,48-49.").position() == "B:W48,49,50:BK1,K2,3");
  CHECK(Table("greek", "B:WKc3:B").position() == "B:WKc3:B");
  CHECK(Table("greek", "W:W:Bb8.").position() == "W:W:Bb8");
  CHECK(Table("greek", " w : wC3, kg3 : bb6 ").position() == "W:Wc3,Kg3:Bb6");
}

TEST_CASE("A man on its far row is read as a king") {
  CHECK(Table("greek", "W:Wb8,c1:Ba1,d8").position() == "W:WKb8,c1:Bd8,Ka1");
}

TEST_CASE("A Dama position that cannot exist is refused with its cause") {
  CHECK(position_refusal("greek", "W:Wc4:Bb8") ==
        "c4 is a light square, and play is on the dark ones.");
  CHECK(position_refusal("greek", "W:Wi3:Bb8") == "Square i3 is off the board.");
  CHECK(position_refusal("greek", "W:Wa9:Bb8") == "Square a9 is off the board.");
  CHECK(position_refusal("greek", "W:W33:B1") == "Square 33 is off the board.");
  CHECK(position_refusal("greek", "W:W0:B1") == "Square 0 is off the board.");
  CHECK(position_refusal("international", "W:W31-257:B1") == "Square 257 is off the board.");
  CHECK(position_refusal("greek", "W:Wc3:B22") == "There are two pieces on square c3.");
  CHECK(position_refusal("greek", "W:Wc3,c3:Bb8") == "There are two pieces on square c3.");
  CHECK(position_refusal("greek", "W:W:B") == "There are no pieces on the board.");
  for (const char* text : {"", "W", "W:Wc3", "X:Wc3:Bb8", "W:Wc3:Wb8", "W:Wc3,:Bb8", "W:WK:Bb8",
                           "W:Wc3:Bb8 more", "W:W99999999999999999999:B1", "W:Wc3:B\x1b[2J"}) {
    INFO(text);
    CHECK_FALSE(dama_variant("greek").read_position(text));
  }
}

TEST_CASE("A move may be written in many ways") {
  for (const char* text : {"c3-d4", "c3d4", "C3 D4", " c3 - d4 ", "2218"}) {
    CHECK(Table("greek").readings(text) == Lines{"c3-d4"});
  }
  for (const char* text : {"1-7", "1- 7", "01-07", "17", "107", "0107", "1 7"}) {
    CHECK(Table("international", "B:W50:B1").readings(text) == Lines{"1-7"});
  }
  CHECK(Table("international", "W:W11:B5").readings("116") == Lines{"11-6"});
  for (const char* text : {"a1xc3xe5", "a1:c3:e5", "A1XC3XE5", "a1c3e5", "a1xe5", "a1-e5"}) {
    CHECK(Table("greek", "W:Wa1:Bb2,d4").readings(text) == Lines{"a1xc3xe5"});
  }
}

TEST_CASE("The two ends of a capture may fit two moves, and a landing tells them apart") {
  const Table table("greek-forward", "W:We1:Bd2,f2,d4,f4");
  CHECK(table.readings("e1xe5") == Lines{"e1xc3xe5", "e1xg3xe5"});
  CHECK_FALSE(read_turn(table.state(), "e1xe5"));
  CHECK(table.readings("e1xg3xe5") == Lines{"e1xg3xe5"});
  CHECK(Table("greek", "W:Wa1:Bb2,d4,f6").readings("a1xe5xg7") == Lines{"a1xc3xe5xg7"});
}

TEST_CASE("Text that is no move says so") {
  for (const char* text : {"", "c3", "c3-", "-d4", "c3--d4", "hello", "c3-d4!", "γ3-δ4"}) {
    CHECK(Table("greek").refusal(text) ==
          "A move is written like 32-28, or on 8x8 like c3-d4 or a1xc3xe5.");
  }
  CHECK(Table("greek").refusal("c3-c4") == "c4 is a light square, and play is on the dark ones.");
  CHECK(Table("international").refusal("32-51") == "Square 51 is off the board.");
}

TEST_CASE("Half-typed text names the squares that are complete") {
  const Table table("greek");
  CHECK(dama::squares_typed(table.state(), "c").empty());
  CHECK(dama::squares_typed(table.state(), "c3-d") == std::vector{place(22)});
  CHECK(dama::squares_typed(table.state(), "c3d4") == std::vector{place(22), place(18)});
}

TEST_CASE("In mid-turn the mover stands where it landed, and victims as the rules leave them") {
  using dama::Rank;
  const char* position = "W:Wb6:Bc7,f6";
  const dama::PlacedPiece crowned{place(2), {Side::white, Rank::king}};
  const dama::PlacedPiece taken{place(6), {Side::black, Rank::man}};
  const dama::PlacedPiece next{place(11), {Side::black, Rank::man}};
  const Table greek("greek", position);
  const Table russian("russian", position);
  CHECK(dama::pieces_during(greek.state(), greek.steps("b6xd8")) == std::vector{crowned, next});
  CHECK(dama::pieces_during(russian.state(), russian.steps("b6xd8")) ==
        std::vector{crowned, taken, next});
  CHECK(dama::pieces_during(russian.state(), russian.steps("b6xd8xh4")).size() == 1);
  CHECK(dama::victims_of(greek.state(), greek.steps("b6xd8xg5")) ==
        std::vector{taken.place, next.place});
}

TEST_CASE("The Russian short form names a move by its file") {
  const Table start("russian");
  for (const char* move : {"cd4", "CD4", "c-d4", "cd", "\u0441d4"}) {
    CHECK(start.readings(move) == Lines{"c3-d4"});
  }
  CHECK(start.refusal("cf4") == "Pieces move only along the diagonals.");
  CHECK(start.refusal("bc3") == "Square c3 is not empty.");
  CHECK(start.refusal("he") == start.refusal("hello"));

  const Table table("russian", "W:Wd4,b2:Be5,g5");
  for (const char* move : {"d:h4", "dxh4", "d:f6:h4", "d:h"}) {
    CHECK(table.readings(move) == Lines{"d4xf6xh4"});
  }
  CHECK(table.refusal("bc3") == "You must capture: d4 takes e5 and g5.");
  CHECK(table.refusal("ab2") == "You have no piece on a.");
  CHECK(Table("russian", "W:Wc3,Kc5:Bh8").readings("cb4") == Lines{"c3-b4", "c5-b4"});
}

TEST_CASE("A move may have a long dash or a multiplication sign") {
  for (const char* move : {"c3–d4", "c3 — d4", "c3−d4", "c3\u00A0d4"}) {
    CHECK(Table("greek").readings(move) == Lines{"c3-d4"});
  }
  CHECK(Table("greek", "W:Wc3:Bd4").readings("c3×e5") == Lines{"c3xe5"});
}

TEST_CASE("Where a position gives the side to move twice, the second counts") {
  CHECK(Table("international", "W:B:W27,38:B13,19").position() == "B:W27,38:B13,19");
  CHECK(Table("international", "W:W:W27:B13").position() == "W:W27:B13");
  CHECK(Table("international", "W:B:W27").position() == "W:W27:B");
}

TEST_CASE("A file names the square right behind the victim, where the king goes straight on") {
  const auto written = [](std::string_view position, std::string_view move) {
    const Table table("international", position);
    return table.state().record_text(table.steps(move));
  };
  CHECK(written("W:WK46:B37,19", "46x23x5") == "46x32x5");
  CHECK(written("B:W14,32:BK5", "5x28x46") == "5x19x46");
  CHECK(written("W:WK46:B37,29", "46x23x40") == "46x23x40");
}

}  // namespace tavli::test
