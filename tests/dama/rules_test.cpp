#include "dama/state.hpp"
#include "dama/table.hpp"
#include "support/catch.hpp"

namespace tavli::test {

TEST_CASE("The Greek game on 8x8 comes first, and each rule set has its boards") {
  std::string list;
  for (const Variant* variant : dama::variants()) {
    const VariantInfo& info = variant->info();
    list += std::string(info.rules) + "/" + std::to_string(info.size.value_or(0)) + "/" +
            std::to_string(info.pdn_game_type.value_or(0)) + " ";
  }
  CHECK(list ==
        "greek/8/0 greek/10/0 greek-forward/8/0 greek-forward/10/0 international/10/20 "
        "brazilian/8/26 russian/8/25 english/8/21 ");
}

TEST_CASE("Play is on the dark squares, with a dark corner at each player's left") {
  for (const dama::Board board : {dama::Board(8), dama::Board(10)}) {
    const int last = board.size() - 1;
    CHECK(board.place_at({last, 0}));
    CHECK(board.place_at({0, last}));
    CHECK_FALSE(board.place_at({last, last}));
    CHECK_FALSE(board.place_at({0, 0}));
  }
}

TEST_CASE("8x8 has 12 men a side, and 10x10 has 20") {
  CHECK(Table("greek").position() ==
        "W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6");
  CHECK(Table("greek/10").position() == Table("greek/10", "W:W31-50:B1-20").position());
}

TEST_CASE("White starts, but for the English game") {
  for (const Variant* variant : dama::variants()) {
    const bool english = variant->info().rules == "english";
    CHECK(variant->start({})->to_move() == (english ? Side::black : Side::white));
  }
}

TEST_CASE("A man steps one square diagonally forward") {
  CHECK(Table("greek", "W:Wd4:Bh8").moves() == Lines{"d4-c5", "d4-e5"});
  CHECK(Table("greek", "B:Wa1:Bd6").moves() == Lines{"d6-c5", "d6-e5"});
  CHECK(Table("greek", "W:Wh4:Bb8").moves() == Lines{"h4-g5"});
}

TEST_CASE("A man captures an adjacent piece forward or backward, onto the empty square behind") {
  CHECK(Table("greek", "W:Wd4:Be5,c3").moves() == Lines{"d4xf6", "d4xb2"});
  CHECK(Table("greek", "W:Wd4:Be5,f6").moves() == Lines{"d4-c5"});
  CHECK(Table("greek", "W:Wd4:Bf6").moves() == Lines{"d4-c5", "d4-e5"});
}

TEST_CASE("Men capture only forward in greek-forward and english") {
  CHECK(Table("greek-forward", "W:Wd4:Be5,c3").moves() == Lines{"d4xf6"});
  CHECK(Table("greek-forward", "B:We5,c3:Bd4").moves() == Lines{"d4xb2"});
  CHECK(Table("english", "W:Wd4:Be5,c3").moves() == Lines{"18x11"});
}

TEST_CASE("Capturing is compulsory") {
  CHECK(Table("greek", "W:Wc3,g3:Bd4").moves() == Lines{"c3xe5"});
}

TEST_CASE("A piece goes on capturing until it cannot") {
  CHECK(Table("greek", "W:Wa1:Bb2,d4,f6").moves() == Lines{"a1xc3xe5xg7"});
}

TEST_CASE("The player chooses freely among complete chains") {
  for (const char* rules : {"greek", "greek-forward", "russian"}) {
    CHECK(Table(rules, "W:Wa1,h2:Bb2,d4,g3").moves() == Lines{"a1xc3xe5", "h2xf4"});
  }
  CHECK(Table("english", "W:Wa1,h2:Bb2,d4,g3").moves().size() == 2);
}

TEST_CASE("The most pieces must be taken in international and brazilian, kings or not") {
  CHECK(Table("brazilian", "W:Wa1,h2:Bb2,d4,Kg3").moves() == Lines{"a1xc3xe5"});
  CHECK(Table("international", "W:W46,50:B41,32,K44").moves() == Lines{"46x37x28"});
  CHECK(Table("brazilian", "W:Wa1,h2:Bb2,Kg3").moves() == Lines{"a1xc3", "h2xf4"});
}

TEST_CASE("A man that reaches the far row becomes a king at once") {
  CHECK(Table("greek", "W:Wa7:Bh6").play("a7-b8").position() == "B:WKb8:Bh6");
  CHECK(Table("greek", "B:Wa3:Bh2").play("h2-g1").position() == "W:Wa3:BKg1");
}

TEST_CASE("A man crowned by a capture goes on as a king") {
  CHECK(Table("greek", "W:Wb6:Bc7,f6,a3").results() == Lines{"B:WKg5:Ba3"});
  CHECK(Table("russian", "W:Wb6:Bc7,f6,a3").results() == Lines{"B:WKg5:Ba3", "B:WKh4:Ba3"});
}

TEST_CASE("In international and brazilian a man stays a man unless it ends on the far row") {
  CHECK(Table("brazilian", "W:Wb6:Bc7,e7,a3").results() == Lines{"B:Wf6:Ba3"});
  CHECK(Table("brazilian", "W:Wb6:Bc7,f6").results() == Lines{"B:WKd8:Bf6"});
  CHECK(Table("international", "W:W11:B7,8,36").results() == Lines{"B:W13:B36"});
}

TEST_CASE("In english a man is crowned and the move ends") {
  CHECK(Table("english", "W:W9:B6,7").results() == Lines{"B:WK2:B7"});
}

TEST_CASE("A king moves any distance along a diagonal") {
  CHECK(Table("greek", "W:WKc3,e5:Ba5").routes() ==
        Lines{"c3-a1", "c3-b2", "c3-d4", "c3-b4", "c3-d2", "c3-e1", "e5-d6", "e5-f6"});
  CHECK(Table("greek/10", "W:WK46:B1").moves().size() == 9);
}

TEST_CASE("An English king steps one square, and captures only a piece next to it") {
  CHECK(Table("english", "W:WK22:B11").moves() == Lines{"22-17", "22-18", "22-25", "22-26"});
  CHECK(Table("english", "W:WK22:B26").moves() == Lines{"22x31"});
}

TEST_CASE("A king captures at any distance, and lands right behind its victim") {
  CHECK(Table("greek", "W:WKa1:Bd4").moves() == Lines{"a1xe5"});
  CHECK(Table("greek/10", "W:WK46:B10").moves() == Lines{"46x5"});
  CHECK(Table("greek/10", "W:WK5:B41").moves() == Lines{"5x46"});
  CHECK(Table("greek", "W:WKa1:Bd4,e5").moves() == Lines{"a1-b2", "a1-c3"});
}

TEST_CASE("A king goes on capturing from where it landed, and from nowhere further") {
  CHECK(Table("greek", "W:WKa1:Bd4,g3").moves() == Lines{"a1xe5xh2"});
  CHECK(Table("greek", "W:WKa1:Bd4,g5").moves() == Lines{"a1xe5"});
}

TEST_CASE("A captured piece leaves at once, so a king may turn straight back") {
  CHECK(Table("greek", "W:WKd4:Bb2,f6").moves() == Lines{"d4xa1xg7", "d4xg7xa1"});
}

TEST_CASE("The starting square counts as empty") {
  for (const char* rules : {"greek", "brazilian", "russian"}) {
    CHECK(Table(rules, "W:Wd2:Bc3,c5,e5,e3,h8").results() == Lines{"B:Wd2:Bh8"});
  }
}

TEST_CASE("Routes with the same result are one move, and a player may enter any of them") {
  const Table table("greek", "W:Wd2:Bc3,c5,e5,e3,h8");
  CHECK(table.state().turns({}).size() == 1);
  CHECK(table.routes() == Lines{"d2xb4xd6xf4xd2", "d2xf4xd6xb4xd2"});
  for (const std::string& route : table.routes()) CHECK(table.readings(route) == Lines{route});
  CHECK(table.readings("d2xd2").size() == 1);
}

TEST_CASE("In the standard games captured pieces stay until the move ends") {
  SECTION("so none is jumped twice, and a king cannot turn back") {
    CHECK(Table("russian", "W:WKd4:Bb2,g7").moves() == Lines{"d4xa1", "d4xh8"});
  }
  SECTION("so they block") {
    // From f2 the king could take c5 and land on b6, were its first victim not still on d4.
    const char* position = "W:WKa1:Bd4,g5,g3,c5";
    CHECK(Table("russian", position).moves().contains("a1xf6xh4xf2"));
    CHECK(Table("russian", "W:WKf2:Bc5").moves().contains("f2xb6"));
  }
}

TEST_CASE("A king that may land anywhere behind has the whole line") {
  for (const char* rules : {"brazilian", "russian"}) {
    CHECK(Table(rules, "W:WKa1:Bd4").moves() == Lines{"a1xe5", "a1xf6", "a1xg7", "a1xh8"});
  }
}

TEST_CASE("A king that may land anywhere must pick a square from which it can capture again") {
  CHECK(Table("russian", "W:WKa1:Bd4,g5").moves() == Lines{"a1xf6xh4"});
}

TEST_CASE("A player with no pieces loses") {
  const Outcome taken{Side::white, Ending::no_pieces};
  CHECK(Table("greek", "W:Wc3:Bd4").play("c3xe5").state().outcome() == taken);
  CHECK(Table("greek", "W:Wc3:B").state().outcome() == taken);
  CHECK(Table("greek", "W:Wc3:B").moves().empty());
}

TEST_CASE("A player with no move loses") {
  const Table table("greek", "W:Wa1:Bc3,b2");
  CHECK(table.state().outcome() == Outcome{Side::black, Ending::no_move});
  CHECK(table.moves().empty());
  CHECK_FALSE(Table("greek", "B:Wa1:Bc3,b2").state().outcome());
}

}  // namespace tavli::test
