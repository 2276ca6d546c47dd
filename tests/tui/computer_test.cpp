#include <condition_variable>
#include <mutex>

#include "support/catch.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {
namespace {

/// Thinks until it is stopped, so a test ends only if the screen stops it.
class Brooder final : public Opponent {
 public:
  Analysis analyse(const Situation& situation, const AnalysisLimits& limits,
                   const std::stop_token& stop, const AnalysisProgress& progress) override {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, stop, [] { return false; });
    return FirstMover().analyse(situation, limits, stop, progress);
  }
};

void seat_a_brooder(Visitor& visitor) {
  visitor.think_in_background();
  visitor.world().seat_computer<Brooder>();
}

/// Always finds the turn that it was given.
class Adviser final : public Opponent {
 public:
  explicit Adviser(std::string turn) : turn_(std::move(turn)) {}

  Analysis analyse(const Situation& situation, const AnalysisLimits& /*limits*/,
                   const std::stop_token& /*stop*/, const AnalysisProgress& /*progress*/) override {
    return {{{.turn = *read_turn(*situation.state, turn_, situation.roll), .chance = 0.5}}};
  }

 private:
  std::string turn_;
};

void seat_an_adviser(Visitor& visitor, const std::string& turn) {
  visitor.session().services.make_opponent = [turn](const Variant&) {
    return std::make_unique<Adviser>(turn);
  };
}

MatchSetup against_computer(std::string_view rules, Seat computer = Seat::second) {
  MatchSetup setup = hotseat(rules);
  setup.players[computer].computer = Level::beginner;
  return setup;
}

}  // namespace

TEST_CASE("The computer answers, and undo goes back to the person's decision") {
  Visitor visitor(against_computer("greek"));
  visitor.type("a3b4\n");
  CHECK_SEES(visitor, "White to play");
  CHECK(visitor.saved_match().game().turns().size() == 2);
  visitor.type("u");
  CHECK(visitor.saved_match().game().turns().empty());
}

TEST_CASE("The computer opens as White, and the board faces the person") {
  Visitor visitor(against_computer("greek", Seat::first));
  CHECK_SEES(visitor, "Black to play");
  const std::string screen = visitor.screen();
  CHECK_SEES(visitor, "Computer (1)");
  CHECK_SEES(visitor, "Player 2");
  CHECK(screen.find("Computer (1)") < screen.find("Player 2"));
  CHECK_SEES(visitor, "h   g   f");
}

TEST_CASE("A panel too narrow for the computer's name still shows its level") {
  MatchSetup setup = against_computer("head");
  Visitor visitor(setup);
  CHECK_SEES(visitor, "Computer (1)");
  visitor.type("l");
  CHECK_SEES(visitor, "Η/Υ (1)");

  setup.players[Seat::second].computer = Level::gentle;
  Visitor child(setup);
  child.type("l");
  CHECK_SEES(child, "Ήπιος Η/Υ");
  CHECK(child.screen().find("…") == std::string::npos);
}

TEST_CASE("In a small window a result is not mixed with the players' figures") {
  for (const std::string_view rules : {"greek", "head"}) {
    Visitor visitor(hotseat(rules));
    visitor.type("m");
    visitor.press(tui::Key::down, rules == "greek" ? 2 : 1);
    for (const tui::Key key : {tui::Key::enter, tui::Key::down, tui::Key::enter})
      visitor.press(key);
    const int narrowest = rules == "greek" ? 40 : 43;  // Below 43 columns Fevga has no board.
    for (const tui::Size size : {tui::Size{narrowest, 16}, {60, 20}, {70, 22}}) {
      visitor.resize(size);
      CHECK_SEES(visitor, "═ Black wins ═");
      CHECK_SEES(visitor, "═ │");
      CHECK_SEES(visitor, "─┐");
      CHECK(!visitor.sees("wins · "));
    }
  }
}

TEST_CASE("A narrow panel numbers a match's game, and keeps its winner's name in one piece") {
  MatchSetup setup = against_computer("head");
  setup.players[Seat::second].computer = Level::gentle;
  setup.length = 1;
  Visitor visitor(setup);
  CHECK_SEES(visitor, "Game 1 · Match to 1");
  visitor.type("l");
  CHECK_SEES(visitor, "Παρτίδα 1");
  CHECK_SEES(visitor, "Ματς 1 πόντου");
  visitor.type("m");
  for (const tui::Key key : {tui::Key::down, tui::Key::enter, tui::Key::down, tui::Key::enter})
    visitor.press(key);
  for (int columns = 80; columns <= 130; columns += 5) {
    visitor.resize({columns, 40});
    CHECK_SEES(visitor, "Ήπιος υπολογιστής");
  }
}

TEST_CASE("The computer's answer comes from its thread", "[threads]") {
  Visitor visitor(against_computer("greek"));
  visitor.think_in_background();
  visitor.type("a3b4\n");
  visitor.wait();
  CHECK(visitor.saved_match().game().turns().size() == 2);
}

TEST_CASE("The screen stays live while the computer thinks", "[threads]") {
  Visitor visitor(against_computer("greek"));
  seat_a_brooder(visitor);
  visitor.type("a3b4\n");
  CHECK_SEES(visitor, "a3-b4");
  CHECK_SEES(visitor, "The computer is thinking");

  SECTION("and undo stops it and drops its answer") {
    visitor.type("u");
    visitor.wait();
    CHECK_SEES(visitor, "White to play");
    CHECK(visitor.saved_match().game().turns().empty());
  }
  SECTION("and a declined draw is said") {
    visitor.type("m");
    visitor.click("Offer a draw");
    CHECK_SEES(visitor, "The draw is declined.");
  }
  SECTION("and leaving stops it") {
    visitor.type("q");
    CHECK(visitor.context().screens.has_quit());
  }
}

TEST_CASE("A hint names a move and plays nothing") {
  // Only g3-h4 does not put the man in front of Black's.
  Visitor visitor(hotseat("greek", "W:Wg3:Be5"));
  visitor.type("i");
  CHECK_SEES(visitor, "Hint: g3-h4");
  CHECK_SEES(visitor, "White to play");
}

TEST_CASE("After a hint, Enter puts the piece where the hint says") {
  // In each, the other step puts the man in front of Black's.
  const auto [position, after] = GENERATE(
      table<std::string, std::string>({{"W:Wg3:Be5", "B:Wh4:Be5"}, {"W:Wb4:Bd6", "B:Wa5:Bd6"}}));
  Visitor visitor(hotseat("greek", position));
  visitor.type("i\n");
  CHECK(visitor.saved_position() == after);
}

TEST_CASE("In Fevga a checker that is picked up offers the hinted way first") {
  const std::string hint = GENERATE("24/19 16/10", "24/18 16/11");
  Visitor visitor(with_real_dice("head", "W:W24x14,16:B24x15"));
  seat_an_adviser(visitor, hint);
  visitor.type("65i\n");
  CHECK_SEES(visitor, "Enter plays " + hint.substr(0, 5) + ".");
}

TEST_CASE("Enter alone follows a Fevga hint from one checker to the next") {
  Visitor visitor(with_real_dice("head", "W:W24x14,16:B24x15"));
  seat_an_adviser(visitor, "24/19 16/10");
  visitor.type("65i\n\n\n");
  CHECK(visitor.saved_position() == "B:W24x13,19,10:B24x15");
}

TEST_CASE("A hint goes from the board while the steps that are made do not follow it") {
  Visitor visitor(with_real_dice("head", "W:W24x14,16:B24x15"));
  seat_an_adviser(visitor, "24/19 16/10");
  visitor.type("65i6");
  Visitor unaided(with_real_dice("head", "W:W24x14,16:B24x15"));
  unaided.type("656");
  CHECK(visitor.screen() == unaided.screen());
}

TEST_CASE("A hint in the middle of a turn goes on from the steps that follow it") {
  Visitor visitor(with_real_dice("head", "W:W24x14,16:B24x15"));
  seat_an_adviser(visitor, GENERATE("24/18 16/11", "16/11 24/18"));
  visitor.type("656i\n\n");
  CHECK(visitor.saved_position() == "B:W24x13,18,11:B24x15");
}

TEST_CASE("A hint says when it takes steps back") {
  Visitor visitor(with_real_dice("head", "W:W24x14,16:B24x15"));
  seat_an_adviser(visitor, "24/19 16/10");
  visitor.type("65i");
  CHECK_FALSE(visitor.sees("taken back"));
  visitor.type("6i");
  CHECK_SEES(visitor, "Hint: 24/19 16/10. Your steps are taken back.");
}

TEST_CASE("A hint stays in view while it is typed, and goes with its turn") {
  Visitor visitor(with_real_dice("head", "W:W24x14,16:B24x15"));
  seat_an_adviser(visitor, "24/19 16/10");
  visitor.type("65i24/19 1");
  CHECK_SEES(visitor, "Hint: 24/19 16/10");
  visitor.type("6/10\n6524/");
  CHECK_SEES(visitor, "Move: 24/");
  CHECK_FALSE(visitor.sees("Hint:"));
}

TEST_CASE("Redo against the computer names the person's own move") {
  Visitor visitor(against_computer("greek"));
  visitor.type("c3d4\nur");
  CHECK_SEES(visitor, "Played again: c3-d4.");
}

TEST_CASE("A review can be cancelled", "[threads]") {
  Visitor visitor(hotseat("greek", "W:Wg3:Be5"));
  seat_a_brooder(visitor);
  visitor.type("g3f4\n\ns");
  CHECK_SEES(visitor, "Analysing");
  visitor.press(tui::Key::escape);
  CHECK_SEES(visitor, "Black wins");
}

}  // namespace tavli::test
