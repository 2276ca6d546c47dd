#include "core/matches.hpp"

using namespace tavli;
using namespace tavli::test;
using namespace std::chrono_literals;

namespace {

Match timed(std::string_view clocks, std::string_view rules = "greek") {
  MatchSetup setup = setup_of(rules);
  setup.clocks = read_clocks(clocks).value();
  return Match(setup);
}

void play_in(Match& match, Duration time) {
  match.spend(time);
  play_any(match, 1);
}

std::string faces(const Match& match) {
  const auto face = [&match](Seat seat) {
    const auto left = match.time_left(seat);
    return left ? clock_face(*left) : "none";
  };
  return face(Seat::first) + " " + face(Seat::second);
}

}  // namespace

TEST_CASE("Clocks are read and printed as --clock takes them") {
  for (const std::string text : {"5+3", "5d3", "0.25+0", "5+3,3+2", "off,2d12", "600+0.5", "off"}) {
    CHECK(to_text(read_clocks(text).value()) == text);
  }
  CHECK((read_clocks("0.5").value()[Seat::second] == TimeControl{30s}));
  CHECK((read_clocks("5D3").value()[Seat::first] ==
         TimeControl{5min, 3s, TimeControl::Bonus::delay}));
  for (const std::string_view preset : clock_presets) CHECK(read_clocks(preset));
  for (const char* bad : {"", "0+3", "-5", "5+", "+3", "5+-1", "5+3+1", "601", "5+601", "5,",
                          "5,3,1", "five", "1e2", ".", "0.0001", "99999999999999999999"}) {
    CAPTURE(bad);
    CHECK_FALSE(read_clocks(bad));
  }
}

TEST_CASE("Times are written for PDN exactly, and for people rounded up") {
  CHECK(clock_text(1h + 55min + 21s) == "1:55:21");
  CHECK(clock_text(1min + 250ms) == "0:01:00.25");
  CHECK(read_clock_text("0:01:00.25") == 1min + 250ms);
  CHECK_FALSE(read_clock_text("1:00"));
  CHECK(clock_face(1ms) == "0.1");
  CHECK(clock_face(9950ms) == "0:10");
  CHECK(clock_face(299001ms) == "5:00");
  CHECK(clock_face(1h + 5s) == "1:00:05");
}

TEST_CASE("An increment is added after each turn, and a delay is never saved up") {
  Match match = timed("5+3,1d5");
  match.spend(4s);
  CHECK(faces(match) == "4:56 1:00");
  play_in(match, 6s);
  play_in(match, 2s);
  CHECK(faces(match) == "4:53 1:00");
  play_in(match, 0s);
  CHECK(match.time_to_flag() == 65s);
  play_in(match, 12s);
  CHECK(faces(match) == "4:56 0:53");
}

TEST_CASE("A delay runs out before the clock starts, and is whole again at the next turn") {
  Match match = timed("1d5,1+5");
  CHECK(match.delay_left() == 5s);
  match.spend(3500ms);
  CHECK(match.delay_left() == 1500ms);
  match.spend(3500ms);
  CHECK(match.delay_left() == 0s);
  play_in(match, 0s);
  CHECK(match.delay_left() == 0s);
  play_in(match, 1s);
  CHECK(match.delay_left() == 5s);
  match.resign(Side::white);
  CHECK(match.delay_left() == 0s);
}

TEST_CASE("Running out loses what resigning would, and the next game has full clocks") {
  Match match = timed("1+3,off", "head");
  match.spend(59'999ms);
  CHECK(match.phase() == Phase::turn);
  match.spend(1ms);
  CHECK(match.game().outcome() == Outcome{Side::black, Ending::out_of_time, Stake::doubled});
  CHECK(faces(match) == "0.0 none");
  CHECK_FALSE(match.time_to_flag());

  match.next_game();
  CHECK_FALSE(match.time_to_flag());
  play_in(match, 1h);
  CHECK(faces(match) == "1:00 none");
  CHECK(match.time_to_flag() == 1min);
}

TEST_CASE("Undo sets the clocks back to the start of that turn, and redo forward again") {
  Match match = timed("5+0");
  play_in(match, 10s);
  play_in(match, 20s);
  match.spend(1h);
  match.undo();
  CHECK(faces(match) == "4:50 4:40");
  match.spend(5s);
  match.resign(Side::white);
  match.undo();
  CHECK(faces(match) == "4:45 4:40");
  match.undo();
  CHECK(faces(match) == "4:50 5:00");
  match.redo();
  CHECK(faces(match) == "4:50 4:40");
}

TEST_CASE("A computer that takes all its thinking time never runs out") {
  Match match = timed(GENERATE("0.1+0", "0.02+5", "0.1d1"), "head");
  while (!match.game().outcome()) play_in(match, match.thinking_time().value());
  CHECK(match.game().outcome().value().ending == Ending::borne_off);
  CHECK_FALSE(Match(setup_of("head")).thinking_time());
}
