#include "core/variant_list.hpp"
#include "store/playing.hpp"
#include "store/summary.hpp"
#include "support/catch.hpp"
#include "support/holding.hpp"

namespace tavli::test {
namespace {

void require_same_round(const Round& read, const Round& played) {
  REQUIRE(std::ranges::equal(read.game.turns(), played.game.turns()));
  REQUIRE(read.game.state()->position_text() == played.game.state()->position_text());
  REQUIRE(read.game.state()->countdown() == played.game.state()->countdown());
  REQUIRE(read.game.outcome() == played.game.outcome());
  REQUIRE(read.game.can_redo() == played.game.can_redo());
  REQUIRE(read.white == played.white);
  REQUIRE(read.roll_off == played.roll_off);
  REQUIRE(read.rolls == played.rolls);
  REQUIRE(read.taken_back == played.taken_back);
  REQUIRE(read.spent == played.spent);
  REQUIRE(read.former == played.former);
}

void require_same_summary(const store::Summary& summary, const Match& match) {
  REQUIRE(summary.setup.variant == match.setup().variant);
  REQUIRE(summary.setup.players == match.setup().players);
  for (const Seat seat : both_seats) REQUIRE(summary.score[seat] == match.score(seat));
  for (std::size_t index = 0; index < summary.results.size(); ++index)
    REQUIRE(summary.results[index].players == match.players_in(match.rounds()[index]));
  REQUIRE(summary.games == match.rounds().size());
  REQUIRE(summary.turns == match.game().turns().size());
  REQUIRE(summary.finished == (match.phase() == Phase::match_over));
}

void require_round_trip(const Match& match, store::MatchWriter& writer) {
  const std::string text = writer.text(match, {"2026.03.14"});
  CAPTURE(text);
  const Match read = match_in(text);
  REQUIRE(read.setup().variant == match.setup().variant);
  REQUIRE(read.setup().players == match.setup().players);
  REQUIRE(read.setup().length == match.setup().length);
  REQUIRE(read.setup().clocks == match.setup().clocks);
  REQUIRE(read.setup().handicap == match.setup().handicap);
  REQUIRE(read.setup().help == match.setup().help);
  REQUIRE_FALSE(read.setup().position);
  for (const Seat seat : both_seats) REQUIRE(read.time_left(seat) == match.time_left(seat));
  REQUIRE(read.phase() == match.phase());
  REQUIRE(read.rounds().size() == match.rounds().size());
  for (std::size_t i = 0; i < read.rounds().size(); ++i) {
    require_same_round(read.rounds()[i], match.rounds()[i]);
  }
  REQUIRE(match_text(read, "2026.03.14") == text);
  require_same_summary(store::summary_from_tags(text, both_games()).value(), match);
}

/// Mostly a turn, and now and then anything else that players can do.
void do_something(Match& match, Random& random) {
  const auto die = [&random] { return 1 + static_cast<int>(random.below(die_faces)); };
  const std::size_t choice = random.below(200);
  match.spend(Duration(random.below(3000)));
  if (choice == 20 && match.can_change_sides()) return match.change_sides();
  if (choice == 18) match.set_player(Seat::first, {"Anna"});
  if (choice == 19 || (match.game().outcome() && random.below(2) == 0)) {
    const std::array<Player, 4> others{
        {{}, {"Zoe"}, {.computer = Level::casual}, {.computer = Level::gentle}}};
    match.set_player(Seat::second, others.at(random.below(others.size())));
    return;
  }
  if (choice < 12 || match.is_finished()) {
    match.undo();
  } else if (choice < 16) {
    match.redo();
  } else if (match.game().outcome()) {
    match.next_game();
  } else if (choice == 16) {
    match.resign(both_sides.at(random.below(2)));
  } else if (choice == 17 && match.setup().variant->info().draws == Draws::possible) {
    match.agree_draw();
  } else if (match.phase() == Phase::turn) {
    match.play(random_turn(match, random));
  } else {
    match.give_roll({die(), die()});
  }
}

record::Fault::Cause damage_in(std::string_view text) {
  const auto match = store::read_match(Sample(text).games());
  REQUIRE_FALSE(match);
  return match.error().as<record::Fault>()->cause;
}

}  // namespace

TEST_CASE("A match of any rules comes back whole from any moment", "[long]") {
  Random random(1);
  std::vector variants(both_games().begin(), both_games().end());
  for (const char* mix :
       {"greek,king=step", "narde,first-roll=keep", "head,start=winner,double=off"}) {
    variants.push_back(find_variant(both_games(), mix));
  }
  for (const Variant* variant : variants) {
    for (const DiceSource dice : {DiceSource::seeded, DiceSource::manual}) {
      MatchSetup setup{.variant = variant, .seed = Seed{random.next()}, .dice = dice};
      setup.players[Seat::first].name = "Νίκος \"]";
      if (dice == DiceSource::seeded) {
        setup.players[Seat::second].computer = Level::club;
        setup.length = 2;
      }
      if (random.below(2) == 0) {
        setup.clocks = read_clocks(random.below(2) == 0 ? "1+0.5" : "off,0.5d1").value();
        setup.starting_score[Seat::second] = 1;
        setup.handicap = {Seat::first, 2};
        setup.help[Seat::second] = Help::refused;
      }
      Match match(setup);
      store::MatchWriter writer;
      for (int step = 0; step < 400; ++step) {
        if (step < 2 || match.game().outcome() || random.below(30) == 0)
          require_round_trip(match, writer);
        do_something(match, random);
      }
    }
  }
}

TEST_CASE("A set-up position comes back, and still has no roll-off") {
  const Variant& narde = variant_called("narde");
  const Match match({.variant = &narde, .dice = DiceSource::manual, .position = narde.start({})});
  CHECK(match_in(match_text(match, {})).phase() == Phase::roll);
}

TEST_CASE("Reloading changes no roll, now or later") {
  Match match = new_match("traditional");
  Match reloaded = match;
  Random random(2);
  for (int turn = 0; turn < 20; ++turn) {
    reloaded = match_in(match_text(reloaded, {}));
    REQUIRE(reloaded.roll_in_hand() == match.roll_in_hand());
    reloaded.play(random_turn(match, random));
    match.play(reloaded.game().turns().back());
  }
}

TEST_CASE("The frozen Dama save opens") {
  Match match = match_in(frozen("dama"));
  CHECK(match.setup().variant == &variant_called("greek"));
  CHECK(match.setup().length == 3);
  CHECK(match.player(Side::black) == Player{"Ελένη"});
  CHECK(match.player(Side::white).computer == Level::casual);
  CHECK(match.score(Seat::first).halves == 0);
  CHECK(match.score(Seat::second).halves == 2);
  CHECK(match.rounds()[0].game.outcome() == Outcome{Side::black, Ending::resignation});
  CHECK(match.round().taken_back[Seat::first] == 1);
  CHECK(match.game().state()->position_text() ==
        "B:Wb4,a3,c3,e3,g3,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,a5");
  CHECK(match_text(match, "2026.03.14") == frozen("dama"));
  CHECK(match.redo());
  CHECK(match.game().turns().size() == 5);
}

TEST_CASE("The frozen Fevga save opens") {
  Match match = match_in(frozen("fevga"));
  CHECK(match.setup().variant->info().rules == "narde,first-roll=keep");
  CHECK(match.setup().dice == DiceSource::manual);
  CHECK(match.player(Side::white).name == "Νίκος");
  CHECK(match.player(Side::black) == Player{});
  CHECK(match.game().state()->position_text() == "B:W24x12,22,18,14:B24x13,21,16");
  CHECK(match.roll_in_hand() == Roll{6, 1});
  CHECK(match_text(match, "2026.03.14") == frozen("fevga"));
  play(match, "21/15 16/15");
  CHECK(match.roll_in_hand() == Roll{4, 3});
}

TEST_CASE("The frozen Dama save of format 2 opens") {
  using namespace std::chrono_literals;
  const Match match = match_in(frozen("dama", 2));
  const MatchSetup& setup = match.setup();
  CHECK(setup.variant->info().rules == "greek,king=anywhere");
  CHECK(to_text(setup.clocks) == "5+3,2d12");
  CHECK(setup.handicap == Advantage{Seat::first, 2});
  CHECK(setup.help == BySeat<Help>{{Help::refused, Help::allowed}});
  CHECK(match.rounds()[0].game.outcome() == Outcome{Side::black, Ending::out_of_time});
  CHECK(match.score(Seat::second).halves == 4);
  CHECK(match.time_left(Seat::first) == 4min + 51250ms);
  // The first 12 of the turn's 15.5 seconds were free.
  CHECK(match.time_left(Seat::second) == 2min - 3500ms);
  CHECK(store::MatchWriter().text(match, {"2026.03.14", {{"2026.03.15"}}}) == frozen("dama", 2));
}

TEST_CASE("The frozen Fevga save of format 2 opens") {
  using namespace std::chrono_literals;
  const Match match = match_in(frozen("fevga", 2));
  CHECK(match.setup().variant == &variant_called("narde"));
  CHECK(match.game().state()->position_text() == "B:W24x14,21:B24x14,13");
  CHECK(match.roll_in_hand() == Roll{4, 3});
  CHECK(match.time_left(Seat::second) == 9min + 52s);
  CHECK(match_text(match, "2026.03.14") == frozen("fevga", 2));
}

TEST_CASE("A save takes format 2 only for what version 1.0 would misread") {
  const auto format_with = [](
                               const char* rules,
                               void (*change)(MatchSetup&) = [](MatchSetup&) {}) {
    MatchSetup setup{.variant = find_variant(both_games(), rules), .length = 5};
    change(setup);
    return match_text(Match(setup), {}).substr(std::size("[TavliFormat "), 1);
  };
  for (const char* rules : {"greek", "international", "head", "narde,first-roll=keep"}) {
    CHECK(format_with(rules) == "1");
  }
  CHECK(format_with("narde") == "2");
  CHECK(format_with("greek,king=anywhere") == "2");
  CHECK(format_with("greek", [](MatchSetup& setup) { setup.clocks = *read_clocks("5+3"); }) == "2");
  CHECK(format_with("head", [](MatchSetup& setup) { setup.handicap = {Seat::first, 1}; }) == "2");
  CHECK(format_with("head", [](MatchSetup& setup) { setup.starting_score = {{1, 0}}; }) == "2");
  CHECK(format_with("head", [](MatchSetup& setup) { setup.help = {{Help::refused}}; }) == "2");
}

TEST_CASE("A save that is cut anywhere is never taken for a shorter match") {
  const std::string whole = frozen(GENERATE("dama", "fevga"), GENERATE(1, 2));
  for (std::size_t length = 0; length < whole.rfind(" *"); ++length) {
    CAPTURE(length);
    const auto games = record::Collection::read(whole.substr(0, length), both_games());
    REQUIRE_FALSE((games && store::read_match(*games)));
  }
  for (std::size_t length = whole.rfind("\n1"); length < whole.rfind(" *"); ++length) {
    CAPTURE(whole.substr(length - 10, 10));
    CHECK(damage_in(whole.substr(0, length)) == record::Fault::Cause::cut_short);
  }
}

TEST_CASE("A bad move that is added to a save by hand is not taken for a cut") {
  const std::string whole = frozen("dama", 1);
  const std::string added = GENERATE(" a1-h8\n", " a1-h8 *", " a1-h8 1-0");
  CHECK(damage_in(whole.substr(0, whole.rfind(" *")) + added) ==
        record::Fault::Cause::illegal_move);
}

TEST_CASE("A match that has lost whole games says how to read the rest") {
  const std::string whole = frozen("dama", 1);
  const std::string part = whole.substr(0, whole.find("\n[TavliFormat") + 1);
  CHECK_THAT(in_english(store::read_match(Sample(part).games()).error()),
             holding("delete its MatchGames tags"));
  const Sample mended(part.substr(0, part.find("[MatchGames")) +
                      part.substr(part.find('\n', part.find("[MatchGames"))));
  CHECK_FALSE(store::is_saved_match(mended.games()));
  CHECK(mended.moves() == Sample(whole).moves());
}

TEST_CASE("A tag with a senseless value is damage") {
  const auto [from, to] =
      GENERATE(table<std::string, std::string>({{"Seed \"7", "Seed \"x"},
                                                {"manual", "loaded"},
                                                {"3-3 2-5", "3-7"},
                                                {"5: 6-1", "6-1"},
                                                {"Format \"1", "Format \"one"},
                                                {"[Dice", "[WhiteLevel \"6\"][Dice"}}));
  CHECK(damage_in(replaced(frozen("fevga"), from, to)) == record::Fault::Cause::bad_tag);
}

TEST_CASE("Moves may be added to a save by hand, or taken from it") {
  const Match longer = match_in(replaced(frozen("fevga"), " *", " 61: 21/14"));
  CHECK(longer.game().turns().size() == 5);
  CHECK(longer.roll_in_hand() == Roll{4, 3});

  Match won({.variant = &variant_called("greek"),
             .position = value_of(variant_called("greek").read_position("B:Wc3:Be5"))});
  play(won, "e5-d4");
  play(won, "c3xe5");
  CHECK(match_in(replaced(match_text(won, {}), "2. c3xe5", "")).phase() == Phase::turn);
}

}  // namespace tavli::test
