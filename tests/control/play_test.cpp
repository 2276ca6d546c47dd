#include "control/play.hpp"

#include "control/at_table.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

using namespace std::chrono_literals;
using control::Action;
using control::Refusal;

/// White is behind a prime from 12 to 7, and so has no move with any roll.
constexpr std::string_view white_is_locked = "B:W13x15:B24x10,23,22,21,20,19";

/// Chooses another turn each time that it is asked.
class Fickle final : public Opponent {
 public:
  Analysis analyse(const Situation& situation, const AnalysisLimits& /*limits*/,
                   const std::stop_token& /*stop*/, const AnalysisProgress& /*progress*/) override {
    return {{{.turn = situation.state->turns(situation.roll).at(asked_++)}}};
  }

 private:
  std::size_t asked_ = 0;
};

class Ailing final : public Opponent {
 public:
  Analysis analyse(const Situation& /*situation*/, const AnalysisLimits& /*limits*/,
                   const std::stop_token& /*stop*/, const AnalysisProgress& /*progress*/) override {
    throw std::runtime_error("no memory");
  }
};

}  // namespace

TEST_CASE("The computer takes a draw that wins it the match, and never one that loses it") {
  // The board says the opposite: the computer is four men ahead, or as many behind.
  const auto [position, leader, accepts] =
      GENERATE(table<std::string, Seat, bool>({{"W:Wa1:Bb8,d8,f8,h8,a7", Seat::second, true},
                                               {"W:Wa1,c1,e1,g1,b2:Bb8", Seat::first, false}}));
  MatchSetup setup = hotseat("greek", position);
  setup.players[Seat::second].computer = Level::club;
  setup.length = 3;
  setup.starting_score[leader] = 2;
  Match match(setup);
  match.agree_draw();
  // The second game, from the same position and with the same colours, at 2½ to ½.
  World world;
  control::PlayController play(
      world.session, world.session.new_match(Match(setup, {match.round(), Match(setup).round()})),
      paced);
  play.act(Action::offer_draw);
  CHECK(play.match().game().outcome().has_value() == accepts);
}

TEST_CASE("The actions on offer follow the game") {
  AtTable game(hotseat("greek", "W:Wc3:Bd4"));
  CHECK(game.play.actions() == control::Actions{Action::offer_draw, Action::resign, Action::hint,
                                                Action::players, Action::change_sides,
                                                Action::save_copy});
  game.move("c3xe5");
  CHECK(game.play.actions() ==
        control::Actions{Action::next_game, Action::rematch, Action::other_game, Action::review,
                         Action::undo, Action::history, Action::players, Action::save_copy});
  CHECK(std::get<Refusal>(game.play.act(Action::resign).at(0)) == Refusal::game_ended);
}

TEST_CASE("With unequal clocks, sides change only before the first turn, and with their times") {
  AtTable game(on_the_clock("5+0,1+0"));
  game.move("c3-d4");
  CHECK(game.play.refusal_of(Action::change_sides) == Refusal::uneven_clocks);
  game.play.act(Action::undo);
  game.play.act(Action::change_sides);
  const Match& match = game.play.match();
  CHECK(match.time_left(match.round().seat_of(Side::white)) == 1min);
  CHECK(match.time_left(match.round().seat_of(Side::black)) == 5min);
  CHECK_FALSE(game.offers(Action::redo));
}

TEST_CASE("A hint stays the same until the position changes") {
  AtTable game(hotseat("greek"));
  game.seat_computer<Fickle>();
  const auto hint = [&game] {
    return std::get<control::HintFound>(game.play.act(Action::hint).at(0)).turn;
  };
  const Turn first = hint();
  CHECK(hint() == first);
  game.move("c3-d4");
  CHECK(std::ranges::count(game.play.match().game().state()->turns({}), hint()) == 1);
}

TEST_CASE("Every refusal in play names its cause") {
  const auto refusal = [](const AtTable& game, Action action) {
    for (const Action each : control::play_actions)
      CHECK(game.play.refusal_of(each) != Refusal::not_now);
    return game.play.refusal_of(action);
  };
  MatchSetup setup = hotseat("greek", "W:Wc3:Bd4");
  CHECK(refusal(AtTable(setup), Action::rematch) == Refusal::game_in_play);
  setup.length = 1;
  AtTable dama(setup);
  CHECK(refusal(dama, Action::next_game) == Refusal::game_in_play);
  CHECK(refusal(dama, Action::rematch) == Refusal::match_in_play);
  CHECK(refusal(dama, Action::earlier_games) == Refusal::first_game);
  CHECK(refusal(dama, Action::finish_race) == Refusal::never_a_race);
  CHECK(refusal(dama, Action::correct_roll) == Refusal::no_dice);
  dama.move("c3xe5");
  CHECK(refusal(dama, Action::hint) == Refusal::game_ended);
  CHECK(refusal(dama, Action::next_game) == Refusal::match_ended);

  AtTable race(hotseat("head", "W:W6x15:B6x15"));
  CHECK(refusal(race, Action::correct_roll) == Refusal::dice_not_typed);
  race.play.act(Action::finish_race);
  CHECK(refusal(race, Action::finish_race) == Refusal::race_handed_over);
  CHECK(refusal(race, Action::hint) == Refusal::nobodys_turn);

  AtTable real_dice(with_real_dice("head", white_is_locked));
  real_dice.play.give_roll({2, 1});
  real_dice.move("24/21");
  CHECK(refusal(real_dice, Action::hint) == Refusal::awaits_dice);
  CHECK(refusal(real_dice, Action::correct_roll) == Refusal::no_roll_to_correct);
  real_dice.play.act(Action::undo);
  CHECK_FALSE(refusal(real_dice, Action::correct_roll));
}

TEST_CASE("A blocked roll passes after a beat, and undo steps back over it") {
  AtTable game(with_real_dice("head", white_is_locked));
  game.play.give_roll({2, 1});
  game.move("24/21");
  game.play.give_roll({4, 3});
  CHECK_FALSE(game.play.awaits_person());
  CHECK(game.after(899ms).empty());
  CHECK(std::get<control::TurnPlayed>(game.after(1ms).at(0)).author == control::Author::rules);
  CHECK(game.saved_match().game().turns().size() == 2);
  game.play.act(Action::undo);
  CHECK(game.turns() == 0);
  CHECK(game.play.match().round().taken_back == BySeat<int>{{0, 1}});
}

TEST_CASE("Without a beat, a blocked roll waits") {
  AtTable game(with_real_dice("head", "W:W13x15:B24x10,23,22,21,20,19"), {});
  game.session.settings.forced = control::ForcedTurns::play;
  game.play.give_roll({4, 3});
  CHECK(game.after(1h).empty());
  CHECK(game.play.awaits_person());
}

TEST_CASE("Forced turns play themselves only when the setting says so") {
  AtTable game(hotseat("greek", "W:Wc3,a1:Be5,h8"));
  game.move("c3-d4");
  CHECK(game.after(1h).empty());
  game.session.settings.forced = control::ForcedTurns::play;
  game.after(1s);
  CHECK(game.play.match().game().state()->position_text() == "W:Wa1:Bh8,c3");
  game.play.act(Action::undo);
  CHECK(game.turns() == 0);
}

TEST_CASE("A race is finished for the player who asks, until it is taken back") {
  CHECK(AtTable(hotseat("head")).play.refusal_of(Action::finish_race) == Refusal::not_a_race);
  AtTable game(hotseat("head", "W:W6x15:B6x15"));
  game.play.act(Action::finish_race);
  CHECK(std::get<control::TurnPlayed>(game.after(1s).at(0)).author == control::Author::race);
  CHECK(game.after(1h).empty());
  REQUIRE(game.play.awaits_person());
  SECTION("by both, to the end") {
    game.play.act(Action::finish_race);
    for (int turn = 0; turn < 40; ++turn) game.after(1s);
    CHECK(game.play.match().game().outcome().value().ending == Ending::borne_off);
    const std::size_t turns = game.turns();
    game.play.act(Action::undo);
    CHECK(game.turns() == 1);
    game.play.act(Action::redo);
    CHECK(game.turns() == turns);
  }
  SECTION("which the other player's undo does too") {
    const auto reply = [&game] {
      const Match& match = game.play.match();
      game.play.play(match.game().state()->turns(match.roll_in_hand()).front());
    };
    reply();
    game.after(1s);
    game.after(1s);
    REQUIRE(game.turns() == 3);
    game.play.act(Action::undo);
    REQUIRE(game.turns() == 1);
    reply();
    CHECK(game.play.awaits_person());
  }
  SECTION("and undo hands it back") {
    game.play.act(Action::undo);
    CHECK(game.turns() == 0);
    CHECK(game.play.awaits_person());
  }
}

TEST_CASE("The clock charges the mover, stops when told, and loses the game when it runs out") {
  AtTable game(on_the_clock("1+2"));
  game.now += 10s;
  game.move("c3-d4");
  CHECK(game.play.match().time_left(Seat::first) == 52s);
  game.now += 20s;
  game.play.stop_clock();
  CHECK(game.saved_match().time_left(Seat::second) == 40s);
  CHECK_FALSE(game.play.due());
  game.now += 1h;
  game.play.run_clock();
  CHECK(game.after(39s).empty());
  game.now += 1s;
  CHECK(std::holds_alternative<control::TimeRanOut>(game.move("f6-g5").at(0)));
  CHECK(game.turns() == 1);
  CHECK(game.saved_match().game().outcome() == Outcome{Side::white, Ending::out_of_time});
}

TEST_CASE("A long turn's time is saved as it passes") {
  AtTable game(on_the_clock("5+0"));
  game.move("c3-d4");
  game.after(30s);
  CHECK(game.saved_match().time_left(Seat::second) == 270s);
}

TEST_CASE("A forgotten window neither takes the save nor loses on time") {
  AtTable game(on_the_clock("1+0"));
  game.move("c3-d4");
  control::PlayController second(
      game.session, std::get<store::OpenMatch>(*game.session.open(game.saves().at(0).file)), paced);
  game.after(10s);
  second.act(Action::resign);
  CHECK_FALSE(second.take_split());

  CHECK(game.after(GENERATE(10s, 3600s)).empty());
  CHECK(game.play.take_split());
  CHECK_FALSE(game.play.due());
  game.after(1h);
  game.play.stop_clock();
  REQUIRE(game.saves().size() == 1);
  CHECK(game.saved_match().game().outcome() == Outcome{Side::white, Ending::resignation});

  game.play.run_clock();
  game.move("f6-g5");
  CHECK(game.saves().size() == 2);
  CHECK(game.play.take_split());
  CHECK(game.play.due());
}

TEST_CASE("A save that was deleted is made again without a word") {
  AtTable game(hotseat("greek"));
  game.move("c3-d4");
  REQUIRE_FALSE(game.disk.remove(game.saves().at(0).file));
  game.move("f6-g5");
  CHECK(game.saved_match().game().turns().size() == 2);
  CHECK_FALSE(game.play.take_split());
}

TEST_CASE("With no clock, nothing is due") { CHECK_FALSE(AtTable(hotseat("head")).play.due()); }

TEST_CASE("The other game has the same people, and its own rules and length") {
  MatchSetup setup = hotseat("greek");
  setup.players = {{{{"Eleni"}, {"Nikos"}}}};
  AtTable game(setup);
  game.session.remember_setup({.variant = &variant_named("narde"), .length = 7});
  const MatchSetup next = game.play.sequel(Action::other_game).match.setup();
  CHECK(next.variant == &variant_named("narde"));
  CHECK(next.length == 7);
  CHECK(next.players == setup.players);
}

TEST_CASE("People who switch back get the rules and terms that they left") {
  World world;
  MatchSetup fevga = hotseat("head,double=off");
  fevga.dice = DiceSource::manual;
  MatchSetup dama = world.session.switch_from(fevga);
  REQUIRE(dama.variant == &variant_named("greek"));

  SECTION("The same people") {
    const MatchSetup back = world.session.switch_from(dama);
    CHECK(back.variant == fevga.variant);
    CHECK(back.dice == DiceSource::manual);
  }
  SECTION("But not other people") {
    dama.players[Seat::first].name = "Eleni";
    CHECK(world.session.switch_from(dama).variant == &variant_named("head"));
  }
  SECTION("Nor after a new set-up") {
    world.session.remember_setup(hotseat("narde"));
    CHECK(world.session.switch_from(dama).variant == &variant_named("narde"));
  }
}

TEST_CASE("A computer that fails says so once, and the game is kept") {
  MatchSetup setup = hotseat("greek");
  setup.players[Seat::second].computer = Level::club;
  AtTable game(setup);
  game.seat_computer<Ailing>();
  game.move("c3-d4");
  CHECK(std::get<control::ComputerFailed>(game.play.advance().at(0)).cause == "no memory");
  CHECK(game.play.advance().empty());
  CHECK(game.saved_match().game().turns().size() == 1);

  control::StudyController study(game.session, game.play.study(0), 0);
  CHECK(std::get<control::ComputerFailed>(study.act(Action::review).at(0)).cause == "no memory");
}

}  // namespace tavli::test
