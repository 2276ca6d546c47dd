#include "store/games.hpp"

#include "record/tags.hpp"
#include "store/match_format.hpp"
#include "store/playing.hpp"
#include "support/catch.hpp"

namespace tavli::test {

TEST_CASE("A heading has what the tags know") {
  const Sample sample(
      "[White \"Anna\"] [Black \"?\"] [Date \"????.??.??\"] [Event \"Cup\"] 32-28 2-0");
  const record::Heading heading = record::heading_of(sample.games(), 0);
  CHECK(heading.players == BySide<std::string>{{"Anna", ""}});
  CHECK(heading.event == "Cup");
  CHECK(heading.date.empty());
  CHECK(heading.result == "2-0");
}

TEST_CASE("Play goes on from any move of a record, with its players and the roll in hand") {
  const Match match = store::match_from(Sample(frozen("fevga")).replay(), 1);
  CHECK(match.game().state()->position_text() == "W:W24x15:B24x14,17");
  CHECK(match.roll_in_hand() == Roll{6, 6});
  CHECK(match.mover().name == "Νίκος");
  CHECK(match_in(match_text(match, {})).roll_in_hand() == Roll{6, 6});
}

TEST_CASE("A game of a match is written with its notes, as a game and not a save") {
  record::Replay replay = store::replay_of(match_in(frozen("dama")), 0, {});
  replay.game.edit_notes_at(2) = {.mark = "??", .comments = {"Better was f6-g5"}};
  const std::string text = to_text(written(replay));
  CHECK(text.ends_with("\n1. c3-d4 f6-e5?? {Better was f6-g5} 2. d4xf6 g7xe5 *\n"));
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
