#include "core/matches.hpp"

using namespace tavli;
using namespace tavli::test;

namespace {

Match match_to(int length, std::string_view rules) {
  MatchSetup setup = setup_of(rules);
  setup.length = length;
  return Match(setup);
}

void lose(Match& match, Seat seat) { match.resign(match.round().side_of(seat)); }

Match against_computer(Seat computer) {
  MatchSetup setup = setup_of("greek");
  setup.players[computer].computer = Level::club;
  return Match(setup);
}

}  // namespace

TEST_CASE("A match is won by the first player who has its points") {
  Match match = match_to(2, "greek");
  lose(match, Seat::second);
  CHECK(match.phase() == Phase::game_over);
  CHECK_FALSE(match.winner());
  match.next_game();
  lose(match, Seat::second);
  CHECK(match.phase() == Phase::match_over);
  CHECK((match.winner() == Seat::first));
}

TEST_CASE("A draw scores a half, and the winner of a match must be ahead") {
  Match match = match_to(1, "greek");
  match.agree_draw();
  CHECK(match.score(Seat::first).halves == 1);
  match.next_game();
  match.agree_draw();
  CHECK(match.score(Seat::second).halves == 2);
  CHECK_FALSE(match.winner());
  match.next_game();
  lose(match, Seat::first);
  CHECK((match.winner() == Seat::second));
}

TEST_CASE("Without a length, games follow one another with a running score") {
  Match match(setup_of("greek"));
  for (int game = 0; game < 9; ++game) {
    lose(match, Seat::first);
    REQUIRE(match.phase() == Phase::game_over);
    match.next_game();
  }
  CHECK(match.score(Seat::second).halves == 18);
}

TEST_CASE("The score belongs to the players, not the colours") {
  Match match(setup_of("greek"));
  match.resign(Side::black);
  match.next_game();
  match.resign(Side::black);
  CHECK(match.score(Seat::first).halves == 2);
  CHECK(match.score(Seat::second).halves == 2);
}

TEST_CASE("The players swap colours wherever one colour always starts") {
  for (const std::string rules :
       {"greek", "english", "head", "head-loose", "narde", "traditional"}) {
    CAPTURE(rules);
    Match match(setup_of(rules));
    match.resign(Side::white);
    match.next_game();
    const bool rolls_off = rules == "narde" || rules == "traditional";
    CHECK(match.round().white == (rolls_off ? Seat::first : Seat::second));
  }
}

TEST_CASE("Resigning at Fevga concedes 2 points until a checker is borne off") {
  Match fresh = match_to(2, "head");
  fresh.resign(Side::white);
  CHECK((fresh.winner() == Seat::second));

  MatchSetup setup = setup_of("head");
  setup.position = position_in("head", "W:W6x14:B24x15");
  Match late(setup);
  late.resign(Side::white);
  CHECK(late.score(Seat::second).halves == 2);
}

TEST_CASE("A position sets up the first game only, with no roll-off") {
  MatchSetup setup = setup_of("narde");
  setup.position = position_in("narde", "B:W3:B2");
  Match match(setup);
  CHECK(match.game().state()->position_text() == "B:W3:B2");
  CHECK(match.round().roll_off.empty());
  match.resign(Side::white);
  match.next_game();
  CHECK(match.game().state()->position_text().ends_with(":W24x15:B24x15"));
  CHECK_FALSE(match.round().roll_off.empty());
}

TEST_CASE("The computer is told what each colour still needs") {
  Match match = match_to(5, "head");
  match.resign(Side::black);
  match.next_game();
  CHECK((match.situation().points_needed == BySide<int>{{5, 3}}));
  CHECK((match.situation_at(0, 0).points_needed == BySide<int>{{5, 5}}));
  CHECK_FALSE(Match(setup_of("head")).situation().points_needed);
}

TEST_CASE("Each player's turns taken back are counted") {
  Match match(setup_of("greek"));
  CHECK_FALSE(match.undo());
  play_any(match, 3);
  for (int turn = 0; turn < 3; ++turn) CHECK(match.undo());
  CHECK((match.round().taken_back == BySeat<int>{{2, 1}}));
}

TEST_CASE("Undoing the end of a match takes its points back") {
  MatchSetup setup = setup_of("greek");
  setup.length = 1;
  setup.position = position_in("greek", "W:Wc3:Bd4");
  Match match(setup);
  play_moves(match, "c3xe5");
  REQUIRE(match.phase() == Phase::match_over);
  CHECK(match.undo());
  CHECK(match.phase() == Phase::turn);
  CHECK(match.score(Seat::first).halves == 0);
}

TEST_CASE("Against the computer, undo and redo go from one of the person's decisions to the next") {
  Match match = against_computer(Seat::second);
  play_any(match, 4);
  CHECK(match.undo());
  CHECK(match.game().turns().size() == 2);
  CHECK(match.redo());
  CHECK(match.game().turns().size() == 4);
  CHECK_FALSE(match.redo());
}

TEST_CASE("The computer's opening move cannot be undone") {
  Match match = against_computer(Seat::first);
  play_any(match, 1);
  CHECK_FALSE(match.undo());
}

TEST_CASE("A turn that is undone and then played again was not taken back") {
  Match match(setup_of("greek"));
  play_moves(match, "c3-d4,f6-g5");
  match.undo();
  match.undo();
  match.redo();
  CHECK((match.round().taken_back == BySeat<int>{{0, 1}}));
  play_moves(match, "f6-g5");
  CHECK((match.round().taken_back == BySeat<int>{{0, 0}}));
  match.undo();
  play_moves(match, "b6-a5");
  CHECK((match.round().taken_back == BySeat<int>{{0, 1}}));
}

TEST_CASE("Undo and redo step over turns that play themselves") {
  Match match(setup_of("greek"));
  play_moves(match, "c3-d4,f6-e5,d4xf6");
  const PlaysItself forced = [](std::size_t turn) { return turn == 2; };
  CHECK((match.undoer(forced) == Seat::second));
  CHECK(match.undo(forced));
  CHECK(match.game().turns().size() == 1);
  CHECK((match.round().taken_back == BySeat<int>{{0, 1}}));
  CHECK(match.redo(forced));
  CHECK(match.game().turns().size() == 3);
  CHECK((match.round().taken_back == BySeat<int>{{0, 0}}));
}

TEST_CASE("A player who is refused help can take back neither a turn nor a resignation") {
  MatchSetup setup = setup_of("greek");
  setup.help[Seat::first] = Help::refused;
  Match match(setup);
  play_any(match, 2);
  CHECK(match.undo());
  CHECK_FALSE(match.undo());
  match.resign(Side::black);
  CHECK(match.undo());
  match.resign(Side::white);
  CHECK((match.undoer() == Seat::first));
  CHECK_FALSE(match.can_undo());
}

TEST_CASE("A starting score counts towards the match, but cannot win it") {
  MatchSetup setup = setup_of("greek");
  setup.length = 3;
  setup.starting_score[Seat::second] = GENERATE(2, 7);
  Match match(setup);
  CHECK((match.situation().points_needed == BySide<int>{{3, 1}}));
  CHECK_FALSE(match.winner());
  lose(match, Seat::first);
  CHECK((match.winner() == Seat::second));
}

TEST_CASE("A handicap follows its player through every game") {
  MatchSetup setup = setup_of("greek");
  setup.handicap = {Seat::second, 2};
  Match match(setup);
  for (int game = 0; game < 3; ++game) {
    BySeat<int> men;
    for (int square = 1; square <= 32; ++square) {
      const auto piece = dama::piece_at(*match.game().state(), place(square));
      if (piece) ++men[match.round().seat_of(piece->side)];
    }
    CHECK((men == BySeat<int>{{10, 12}}));
    match.agree_draw();
    match.next_game();
  }

  setup = setup_of("narde", 3);
  setup.handicap = {Seat::first, 3};
  const Match after_roll_off(setup);
  CHECK(fevga::checkers_at(*after_roll_off.game().state(), Side::white, place(24)) == 12);
  CHECK(fevga::checkers_at(*after_roll_off.game().state(), Side::black, place(24)) == 15);
}

TEST_CASE("Players who change sides keep their points, a handicap and the winner's start") {
  MatchSetup setup = setup_of("head,start=winner");
  setup.handicap = {Seat::second, 3};
  Match match(setup);
  match.resign(Side::black);
  match.next_game();
  const Score won = match.score(Seat::first);
  match.change_sides();
  CHECK((match.round().white == Seat::second));
  CHECK(match.score(Seat::first) == won);
  CHECK(match.score(Seat::second) == Score{});
  CHECK(match.game().state()->position_text() == "B:W24x12,1x3:B24x15");

  play_any(match, 1);
  const std::string begun = match.game().state()->position_text();
  match.change_sides();
  CHECK((match.round().white == Seat::first));
  CHECK(match.game().state()->position_text() == begun);
}

TEST_CASE("A game that is undone to its start can be redone from the other side") {
  Match match(setup_of(GENERATE("greek", "head")));
  play_any(match, 2);
  const std::string reached = match.game().state()->position_text();
  while (match.undo()) {
  }
  match.change_sides();
  while (match.redo()) {
  }
  CHECK((match.round().white == Seat::second));
  CHECK(match.game().state()->position_text() == reached);
}

TEST_CASE("Where nobody may undo, only the last turn is asked whether it played itself") {
  MatchSetup setup = setup_of("head");
  setup.help = {{Help::refused, Help::refused}};
  Match match(setup);
  play_any(match, 10);
  std::vector<std::size_t> asked;
  CHECK_FALSE(match.can_undo([&asked](std::size_t turn) {
    asked.push_back(turn);
    return false;
  }));
  CHECK(asked == std::vector<std::size_t>{9});
}

TEST_CASE("With double=off every win scores one point") {
  MatchSetup setup = setup_of("head,double=off");
  setup.position = position_in("head,double=off", "W:W1:B24x15");
  Match match(setup);
  play_any(match, 1);
  match.next_game();
  lose(match, Seat::second);
  CHECK(match.score(Seat::first).halves == 4);
}
