#include "control/practice.hpp"

#include "control/exercise.hpp"
#include "control/play.hpp"
#include "control/tips.hpp"
#include "control/world.hpp"
#include "forms/courses.hpp"
#include "forms/progress.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

/// Eleni can win by e3-f4, and gives a man away for nothing instead.
Match elenis_blunder() {
  MatchSetup setup = hotseat("greek", "W:We1,g1,f2,e3:Be5,g5,a7,h6");
  setup.players = {{Player{"Eleni"}, Player{.computer = Level::club}}};
  Match match(setup);
  match.play(*read_turn(*match.game().state(), "e3-d4"));
  return match;
}

void review_and_remember(World& world, const Match& match, const store::Path& save = {}) {
  control::remember_review(world.session, match, 0,
                           *review_round(match, 0, world.session.services.make_opponent), save);
}

/// As if White had made so many choices, which cost 2% each.
void remember_choices(World& world, const Match& match, int choices, const store::Path& save = {}) {
  Review review;
  review.players[Side::white] = {.choices = choices, .skill = {choices, 0.02 * choices}};
  control::remember_review(world.session, match, 0, review, save);
}

}  // namespace

TEST_CASE("A reviewed mistake comes back after ever longer, until it is put right three times") {
  World world;
  control::Session& session = world.session;
  session.settings.players[Seat::first].name = "ELENI";
  review_and_remember(world, elenis_blunder());
  review_and_remember(world, elenis_blunder());
  REQUIRE(control::mistakes_due(session).size() == 1);

  const auto days_until_due_after = [&](std::initializer_list<std::string_view> moves) {
    control::ExerciseController solving(session, *forms::own_mistakes(session));
    for (const std::string_view move : moves) {
      solving.act(control::Action::retry);
      solving.attempt(*read_turn(*solving.situation().state, move));
    }
    int days = 0;
    for (; days < 99 && !forms::own_mistakes(session); ++days) world.today += std::chrono::days(1);
    return days;
  };
  CHECK(days_until_due_after({"e3-f4"}) == 3);
  CHECK(days_until_due_after({"e3-d4", "e3-f4"}) == 1);
  CHECK(days_until_due_after({"e3-f4"}) == 3);
  CHECK(days_until_due_after({"e3-d4"}) == 1);
  CHECK(days_until_due_after({"e3-f4"}) == 3);
  CHECK(days_until_due_after({"e3-f4"}) == 10);
  CHECK(days_until_due_after({"e3-f4"}) == 99);
}

TEST_CASE("A hint counts against a puzzle that is then left, but finishes no lesson") {
  World world;
  control::Session& session = world.session;
  const Variant& greek = variant_named("greek");
  session.progress.change([set = &greek](store::Progress& progress) {
    progress.edit("").set_solving({set, 30});
  });
  for (const auto& course :
       {forms::puzzles_for(session, greek), forms::lessons_from(session, greek, 0)}) {
    control::ExerciseController solving(session, course);
    solving.act(control::Action::hint);
    solving.act(control::Action::hint);
  }
  const store::Learner learner = control::learner(session);
  CHECK(learner.solving(greek).tenths == 26);
  CHECK(learner.solving(greek).seen.size() == 1);
  CHECK(learner.lessons.empty());
}

TEST_CASE("A finished game counts once, and only for the people in it") {
  World world;
  Match match = elenis_blunder();
  match.resign(Side::white);
  remember_choices(world, match, 8);
  remember_choices(world, match, 8);
  const store::Progress& progress = world.session.progress.now();
  REQUIRE(progress.learners.size() == 1);
  REQUIRE(progress.of("Eleni").reviews.size() == 1);
  CHECK(progress.of("Eleni").reviews.front().choices == 8);
  CHECK(forms::progress_of(world.session, "Eleni", store::Records()).front().costs ==
        std::vector{0.02});
}

TEST_CASE("A game that is too short for a level has no bar in the graph") {
  World world;
  Match match = elenis_blunder();
  match.resign(Side::white);
  const Review review = *review_round(match, 0, world.session.services.make_opponent);
  CHECK(review.players[Side::white].skill.choices == 1);
  CHECK(review.players[Side::white].skill.cost > 0.5);
  GENERATE(false, true) ? control::remember_review(world.session, match, 0, review)
                        : remember_choices(world, match, 7);
  CHECK(forms::progress_of(world.session, "Eleni", store::Records()).front().costs.empty());
}

TEST_CASE("A mistake that is made again in another game is due again") {
  World world;
  world.session.settings.players[Seat::first].name = "Eleni";
  Match match = elenis_blunder();
  Match longer = match;
  match.resign(Side::white);
  review_and_remember(world, match);
  control::record_mistake(world.session, control::mistakes_due(world.session).at(0),
                          control::Attempt::unaided);
  review_and_remember(world, match);
  CHECK(control::mistakes_due(world.session).empty());

  longer.play(longer.game().state()->turns({}).front());
  longer.resign(Side::white);
  review_and_remember(world, longer);
  CHECK(control::mistakes_due(world.session).at(0).successes == 0);
}

TEST_CASE("A game that goes on after its review is still one game, of whoever has it now") {
  World world;
  control::Session& session = world.session;
  session.progress.choose("Eleni");
  const auto bars_of = [&](std::string_view name) {
    return forms::progress_of(session, name, store::Records()).front().costs.size();
  };
  Match match = elenis_blunder();
  review_and_remember(world, match, "/saves/one.pdn");
  control::record_mistake(session, control::mistakes_due(session).at(0), control::Attempt::unaided);
  match.resign(Side::white);
  remember_choices(world, match, 8, "/saves/one.pdn");
  match.undo();
  match.play(match.game().state()->turns({}).front());
  match.resign(Side::white);
  remember_choices(world, match, 9, "/saves/one.pdn");
  CHECK(bars_of("Eleni") == 1);

  match.undo();
  review_and_remember(world, match, "/saves/one.pdn");
  CHECK(bars_of("Eleni") == 0);
  CHECK(control::learner(session).mistakes.at(0).successes == 1);

  match.set_player(Seat::first, {"Zoe"});
  review_and_remember(world, match, "/saves/one.pdn");
  CHECK(session.progress.now().of("Zoe").mistakes.at(0).successes == 1);
  CHECK(session.progress.now().of("Eleni").mistakes.empty());
}

TEST_CASE("A guest's game does not take the lessons that were done without a name") {
  World world;
  control::record_lesson(world.session, "dama-moving");
  review_and_remember(world, elenis_blunder());
  world.session.settings.players[Seat::first].name = "Nikos";
  control::record_lesson(world.session, "dama-chains");
  CHECK(control::learner(world.session).lessons.size() == 2);
  CHECK(world.session.progress.now().of("Eleni").lessons.empty());
}

TEST_CASE("A puzzle comes again rather than one that is two levels off") {
  World world;
  const Variant& rules = variant_named("international");
  std::set<std::size_t> met;
  for (int missed = 0; missed < 50; ++missed) {
    const store::Puzzle puzzle = control::next_puzzle(world.session, rules);
    CHECK(puzzle.difficulty <= 2);
    // Each level has a fifth of the hundred.
    if (missed < 40) CHECK(met.insert(puzzle.number).second);
    control::record_puzzle(world.session, puzzle, control::Attempt::missed);
  }
}

TEST_CASE("The level to try follows the lead against the highest level that was beaten") {
  World world;
  const Variant& greek = variant_named("greek");
  const auto level_after = [&](int wins, int losses) {
    store::Rivalry rivalry{{{Player{"Eleni"}, Player{.computer = Level::club}}}};
    rivalry.by_game["dama"].tallies[store::Period::all_time].wins = {{wins, losses}};
    return control::level_to_try(world.session, "Eleni", greek, {.rivalries = {rivalry}});
  };
  CHECK(level_after(0, 1) == Level::gentle);
  CHECK(level_after(1, 4) == Level::casual);
  CHECK(level_after(1, 3) == Level::club);
  CHECK(level_after(2, 1) == Level::club);
  CHECK(level_after(3, 1) == Level::strong);
}

TEST_CASE(
    "A game between two unnamed people leaves mistakes to practise, and no bar in the graph") {
  World world;
  Match match = elenis_blunder();
  for (const Seat seat : both_seats) match.set_player(seat, {});
  match.resign(Side::white);
  review_and_remember(world, match);
  CHECK(control::learner(world.session).mistakes.size() == 1);
  CHECK(forms::progress_of(world.session, "", store::Records()).front().costs.empty());

  // That game is too short for a bar in any case, and this one is not.
  World other;
  remember_choices(other, match, 8);
  CHECK(forms::progress_of(other.session, "", store::Records()).front().costs.empty());
}

TEST_CASE("A mistake that is solved twice on one day is put off once, until a day that is told") {
  World world;
  const Variant& greek = variant_named("greek");
  const StatePtr start = greek.start({});
  const store::Mistake mistake{&greek, start, *read_turn(*start, "a3-b4"),
                               *read_turn(*start, "c3-d4")};
  world.session.progress.change(
      [mistake](store::Progress& progress) { progress.edit("").mistakes = {mistake}; });
  for (int times = 0; times < 2; ++times)
    control::record_mistake(world.session, mistake, control::Attempt::unaided);
  CHECK(control::learner(world.session).mistakes.at(0).successes == 1);
  CHECK(forms::mistakes_entry(world.session).note.ends_with("comes back in 3 days."));
  world.today += std::chrono::days(2);
  CHECK(forms::mistakes_entry(world.session).note.ends_with("comes back tomorrow."));
}

TEST_CASE("The tutor stops only a blunder, and only of a player who has it and may be helped",
          "[threads]") {
  World world;
  const auto objects_to = [&world](std::string_view move, Tutor tutor, Help help) {
    MatchSetup setup = hotseat("greek", "W:We1,g1,f2,e3:Be5,g5,a7,h6");
    setup.players = {{Player{.tutor = tutor}, Player{.tutor = Tutor::on}}};
    setup.help[Seat::first] = help;
    control::PlayController play(world.session, world.session.new_match(setup), {});
    return play.tutor(*read_turn(*setup.position, move)).has_value();
  };
  CHECK(objects_to("e3-d4", Tutor::on, Help::allowed));
  CHECK_FALSE(objects_to("e3-f4", Tutor::on, Help::allowed));
  CHECK_FALSE(objects_to("e3-d4", Tutor::off, Help::allowed));
  CHECK_FALSE(objects_to("e3-d4", Tutor::on, Help::refused));
}

TEST_CASE("The computer gets ready while a player with the tutor thinks, and for nobody else") {
  struct Watcher final : FirstMover {
    explicit Watcher(std::string& kept) : seen(kept) {}
    void anticipate(const State& state) override { seen = state.position_text(); }
    std::string& seen;
  };
  const auto position_seen = [](Tutor tutor, Help help) {
    std::string seen;
    World world;
    world.session.services.make_opponent = [&seen](const Variant&) {
      return std::make_unique<Watcher>(seen);
    };
    MatchSetup setup = hotseat("greek", "W:WKa1:BKb8");
    setup.players = {{Player{.tutor = tutor}, Player{.tutor = Tutor::on}}};
    setup.help[Seat::first] = help;
    control::PlayController(world.session, world.session.new_match(setup), {}).advance();
    return seen;
  };
  CHECK(position_seen(Tutor::on, Help::allowed) == "W:WKa1:BKb8");
  CHECK(position_seen(Tutor::off, Help::allowed).empty());
  CHECK(position_seen(Tutor::on, Help::refused).empty());
}

TEST_CASE("Each tip is given once, when its time comes") {
  using control::Tip;
  World world;
  const auto tip_at = [&world](std::string_view rules, std::string_view position,
                               Roll roll = {2, 1}) {
    Match match(rules == "head" ? with_real_dice(rules, position) : hotseat(rules, position));
    if (rules == "head") match.give_roll(roll);
    return control::take_tip(world.session, match);
  };
  // Nothing is said that cannot be remembered.
  CHECK_FALSE(tip_at("greek", ""));
  world.keep_progress();
  CHECK(tip_at("greek", "") == Tip::lessons);
  CHECK_FALSE(tip_at("greek", ""));
  CHECK(tip_at("greek", "W:We5:Bd4") == Tip::backward_capture);
  CHECK(tip_at("greek", "W:Wc3:BKh8") == Tip::king);
  CHECK_FALSE(tip_at("greek", "W:Wc3:BKh8"));

  control::record_lesson(world.session, "fevga-direction");
  CHECK_FALSE(tip_at("head", ""));
  CHECK(tip_at("head", "", {3, 3}) == Tip::doubles);
  CHECK(tip_at("head", "W:W24x15:B24x9,11,10,9,8,7,6") == Tip::prime);
  CHECK(tip_at("head", "W:W7,6x13:B6x14") != Tip::double_loss);
  MatchSetup to_one = with_real_dice("head", "W:W7,6x14:B6x14");
  to_one.length = 1;
  Match last_game(to_one);
  last_game.give_roll({2, 1});
  CHECK_FALSE(control::take_tip(world.session, last_game));
  CHECK(tip_at("head", "W:W7,6x14:B6x14") == Tip::double_loss);
  CHECK(tip_at("head", "W:W6x15:B7x15") == Tip::bearing_off);
}

}  // namespace tavli::test
