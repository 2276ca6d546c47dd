#include "store/games.hpp"

#include "store/match_format.hpp"
#include "store/playing.hpp"
#include "support/catch.hpp"

namespace tavli::test {

TEST_CASE("A heading has what the tags know") {
  const Sample sample(
      "[White \"Anna\"] [Black \"?\"] [Date \"????.??.??\"] [Event \"Cup\"] 32-28 2-0");
  const store::Heading heading = store::heading_of(sample.games(), 0);
  CHECK(heading.players == BySide<std::string>{{"Anna", ""}});
  CHECK(heading.event == "Cup");
  CHECK(heading.date.empty());
  CHECK(heading.result == "2-0");
}

TEST_CASE("Notes belong to the move before them, and those in variations to none") {
  const auto notes = store::notes_of(Sample("{a} 32-28 $6 {b} (31-27! {c}) {d} 19-23??").replay());
  REQUIRE(notes.size() == 3);
  CHECK(notes[0].comment == "a");
  CHECK(notes[1].mark == "?!");
  CHECK(notes[1].comment == "b");
  CHECK(notes[2].mark == "??");
}

TEST_CASE("Play goes on from any move of a record, with its players and the roll in hand") {
  const Match match = store::match_from(Sample(frozen("fevga")).replay(), 1);
  CHECK(match.game().state()->position_text() == "W:W24x15:B24x14,17");
  CHECK(match.roll_in_hand() == Roll{6, 6});
  CHECK(match.mover().name == "Νίκος");
  CHECK(match_in(store::match_text(match, {})).roll_in_hand() == Roll{6, 6});
}

TEST_CASE("A reviewed game is written with its marks and comments, as a game and not a save") {
  const std::vector<store::Note> notes{{"", "Reviewed"}, {}, {"??", "Better was f6-g5"}};
  const std::string text =
      to_text(store::annotated(store::game_record(match_in(frozen("dama")), 0, {}), notes,
                               [](std::string_view) { return false; }));
  CHECK(text.ends_with("\n{Reviewed} 1. c3-d4 f6-e5?? {Better was f6-g5} 2. d4xf6 g7xe5 *\n"));
  CHECK(Sample(text).replay().verdict == record::Verdict::black);
  CHECK_FALSE(store::is_saved_match(Sample(text).games()));
}

TEST_CASE("Play goes on from a move at which a draw was not claimed") {
  const auto replay =
      Sample("[FEN \"W:WKa1:BKh2\"] " + repeated("a1-b2 h2-g1 b2-a1 g1-h2 ", 3), "greek").replay();
  REQUIRE(replay.game.state_at(8)->outcome());
  const Match match = store::match_from(replay, 8);
  CHECK(match.phase() == Phase::turn);
  CHECK(match.game().state()->position_text() == "W:WKa1:BKh2");
}

}  // namespace tavli::test
