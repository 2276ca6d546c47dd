#include "plain/speaker.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

bool tells(const std::string& said, std::string_view words) {
  UNSCOPED_INFO(said);
  return said.find(words) != std::string::npos;
}

MatchSetup tutored_blunder() {
  MatchSetup setup = hotseat("greek", "W:We1,g1,f2,e3:Be5,g5,a7,h6");
  setup.players[Seat::first].tutor = Tutor::on;
  return setup;
}

}  // namespace

TEST_CASE("Dama's rules can be learned by lines, and lead to a gentle game") {
  World world;
  const std::string said = talk(world, control::MainMenu{},
                                "learn "
                                "dama;a3-b4;;c3xe5;;b2-a3;hint;hint;c3-d4;b2xd4;;c1xe7;next;e5-f6;"
                                "e5xc3;;a7-b8;;g7-a1;;a1xh2;;play;c3-d4");
  CHECK(tells(said, "Moving (Dama, rule 1 of 8)"));
  CHECK(tells(said, "Not b2-a3.\nMove the man on c3 to d4"));
  CHECK(tells(said, "Hint: move from c3.\nHint: c3-d4."));
  CHECK(tells(said, "Those are the rules of Dama."));
  CHECK(tells(said, "Gentle computer"));
  CHECK(world.saved_match().game().turns().size() == 2);
  CHECK(tells(talk(world, control::MainMenu{}, "progress"), "Dama\n  Lessons done: 8 of 12"));
  CHECK(tells(talk(world, control::MainMenu{}, "learn dama"), "Two for one (Dama, idea 1 of 4)"));
}

TEST_CASE("A wrong try by lines is answered with its refutation, in either language") {
  World world;
  CHECK(tells(talk(world, control::MainMenu{}, "learn dama 9;e3-d4"),
              "Not e3-d4. Black answers e5xc3. You lose 1 piece."));
  world.session.language = Language::greek;
  CHECK(tells(talk(world, control::MainMenu{}, "learn fevga 15;12/8 10/4"),
              "Ο κίνδυνος να χάσετε διπλό ανεβαίνει από 14% σε"));
}

TEST_CASE("Learning by lines leaves a game as it was, and names what it cannot do") {
  World world;
  const std::string said =
      talk(world, hotseat("greek"),
           "c3-d4;puzzles russian;learn fevga 99;mistakes;puzzles;learn fevga;back;f6-e5");
  CHECK(tells(said, "There are no puzzles for russian."));
  CHECK(tells(said, "learn does not take '99'. Valid values: 1-15."));
  CHECK(tells(said, "come here as puzzles.\n  learner NAME"));
  CHECK(tells(said, "(Dama 8x8 · greek, level 1)"));
  CHECK(tells(said, "Your game is as you left it."));
  CHECK(world.saved_match().game().turns().size() == 2);
}

TEST_CASE("By lines the tutor explains a blunder, and lets it stand only if asked to") {
  World world;
  const std::string said = talk(world, tutored_blunder(), "e3-d4;why;e3-f4;anyway");
  CHECK(tells(said, "Tutor: e3-d4 would be a blunder."));
  CHECK(tells(said, "Black answers e5xc3."));
  CHECK(world.saved_match().game().state()->position_text() == "B:Wf4,f2,e1,g1:Ba7,h6,e5,g5");
  CHECK_FALSE(tells(talk(world, tutored_blunder(), "help"), "  anyway "));
  CHECK(tells(talk(world, tutored_blunder(), "e3-d4;help;anyway"), "  anyway "));
  CHECK(world.saved_match().game().state()->position_text() == "B:Wd4,f2,e1,g1:Ba7,h6,e5,g5");
  CHECK(world.saved_match().setup().players[Seat::first].tutor == Tutor::on);
}

TEST_CASE("The tutor says when a move ends the game in a draw, which the board cannot show") {
  World world;
  MatchSetup setup = hotseat("greek", "B:WKb4,Kc1:BKh8");
  setup.players[Seat::first].tutor = Tutor::on;
  const std::string said = talk(world, setup, "h8a1;b4a3;a1h8;a3b4;h8a1;b4a3;a1h8;a3b4;why");
  CHECK(tells(said, "That ends the game in a draw. The same position came up a third time."));
}

TEST_CASE("The tutor says when a move loses the game, or only misses a win") {
  World world;
  const auto why = [&world](std::string_view position, const std::string& move) {
    MatchSetup setup = hotseat("greek", position);
    setup.players[Seat::first].tutor = Tutor::on;
    return talk(world, setup, move + ";γιατί");
  };
  CHECK_SAYS(why("W:WKa3:BKf6", "a3-e7"), "You lose 1 piece. That loses the game.");
  // A win that turns into a loss on the board needs no other word.
  CHECK_THAT(why("W:WKg7:Ba3,b4", "g7-e5"),
             holding("That loses the game.") && !holding("stronger move"));
  // e3-f4 gives one man for two.
  CHECK_SAYS(why("W:We1,g1,f2,e3:Be5,g5,a7,h6", "e1-d2"), "You had a much stronger move.");
}

TEST_CASE("The tutor supposes no roll where every roll does the same harm") {
  World world;
  MatchSetup setup = hotseat("head", "B:W1x2:B6,3x5,2x3,1x6");
  setup.dice = DiceSource::manual;
  setup.players[Seat::second].tutor = Tutor::on;
  CHECK_THAT(talk(world, setup, "41;6/2 3/2;why"),
             holding("Your risk of losing double rises from 0% to 100%.") && !holding("Suppose"));
}

TEST_CASE("By lines, the clock stands from the tutor's question to its answer") {
  World world;
  MatchSetup setup = tutored_blunder();
  setup.clocks = read_clocks("1+0").value();
  std::istringstream in("e3-d4\nwhy\nscore\ntime\n");
  std::ostringstream out;
  const auto think = [&world](auto deadline, const auto& /*settle*/) {
    if (!deadline) world.now += std::chrono::seconds(10);
    return true;
  };
  plain::run({in, out, {}, person, {}, think}, world.session, world.session.new_match(setup));
  // Ten seconds before the move, and ten before the last line.
  CHECK_SAYS(out.str(), "Time left: Player 1 40 seconds");
}

TEST_CASE("A match names the tutor only for one who has it, and set-up says why not") {
  World world;
  CHECK_THAT(talk(world, tutored_blunder(), ""), holding("Tutor: Player 1"));
  MatchSetup setup = tutored_blunder();
  setup.help[Seat::first] = Help::refused;
  CHECK_THAT(talk(world, setup, ""), !holding("Tutor"));
  CHECK_SAYS(talk(world, menu, "setup dama;tutor white;hints none"), "so there is no tutor.");
  CHECK_SAYS(talk(world, menu, "setup dama;tutor black;black computer"), "computer has no tutor.");
  CHECK_SAYS(talk(world, menu, "setup dama;black computer;tutor black"),
             "The computer has no tutor.");
  CHECK_THAT(talk(world, menu, "setup dama;black computer;tutor both"), !holding("no tutor"));
}

TEST_CASE("A player with no hints is offered no tutor") {
  World world;
  MatchSetup setup = tutored_blunder();
  setup.help[Seat::first] = Help::refused;
  const std::string said = talk(world, setup, "players");
  CHECK_FALSE(tells(said, "white-tutor"));
  CHECK(tells(said, "black-tutor"));
}

TEST_CASE("A review by lines offers the quiz and mistakes only if it found one", "[threads]") {
  World world;
  const MatchSetup setup = hotseat("greek", "W:We1,g1,f2,e3:Be5,g5,a7,h6");
  for (const char* const offer : {"Type quiz", "Type mistake"}) {
    CHECK(tells(talk(world, setup, "e3-d4;review"), offer));
    CHECK_FALSE(tells(talk(world, setup, "e3-f4;review"), offer));
  }
  CHECK(tells(talk(world, setup, "e3-f4;review"), "No move is marked."));
}

TEST_CASE("A quiz judges as its review did, and says why it leaves out the computer") {
  /// To a review every turn costs 40%. A brief look sees 5% of that, or none in a match to 1.
  class UnevenJudge final : public Opponent {
    Analysis analyse(const Situation& now, const AnalysisLimits& limits, const std::stop_token&,
                     const AnalysisProgress&) override {
      const double brief_cost = now.needs_one_point(Side::white) ? 0 : 0.05;
      const double cost = limits.time ? brief_cost : 0.4;
      const std::vector<Turn> turns = now.state->turns(now.roll);
      const Turn& best = limits.also == turns.back() ? turns.front() : turns.back();
      return {{{.turn = best, .chance = 0.5},
               {.turn = limits.also.value_or(best), .chance = 0.5 - cost, .cost = cost}}};
    }
  };
  World world;
  world.session.services.make_opponent = [](const Variant&) {
    return std::make_unique<UnevenJudge>();
  };
  MatchSetup setup = hotseat("greek");
  setup.length = 1;
  setup.players[Seat::second].computer = Level::club;
  const std::string said = talk(world, setup, "c3-d4;review;quiz black;quiz;c3-d4;retry;a3-b4");
  CHECK_SAYS(said, "The quiz leaves out the computer's mistakes.");
  CHECK_SAYS(said, "Your chances fall from 50% to 10%");
  CHECK_FALSE(says(said, "Not a3-b4"));
  CHECK(says(talk(world, hotseat("greek"), "c3-d4;review;quiz;a3-b4"), "Not a3-b4"));
}

TEST_CASE("A review by lines quizzes one player without the answers, and keeps their mistakes") {
  World world;
  MatchSetup setup = hotseat("greek", "W:We1,g1,f2,e3:Be5,g5,a7,h6");
  setup.players = {{Player{"Eleni"}, Player{.computer = Level::club}}};
  const std::string said =
      talk(world, setup, "e3-d4;review;quiz black;quiz;e3-f4;next;learner Eleni;mistakes");
  const std::size_t quiz = said.find("Mistake 1 of 1");
  REQUIRE(tells(said, "In the game you played e3-d4. Find a better move."));
  CHECK(said.find("e3-f4", quiz) > said.find("Type your move", quiz));
  CHECK(tells(said, "The review found no mistake to ask about."));
  CHECK(tells(said, "Back in the review."));
  CHECK(said.rfind("Mistake 1 of 1") > said.find("Learner: Eleni"));
}

TEST_CASE("By lines, a review that offers the quiz keeps back the answer to its first turn") {
  World world;
  const MatchSetup setup = hotseat("greek", "W:We1,g1,f2,e3:Be5,g5,a7,h6");
  CHECK_FALSE(tells(talk(world, setup, "e3-d4;review"), "e3-f4"));
  CHECK(tells(talk(world, setup, "e3-d4;review;mistake"), "Better was e3-f4"));
  CHECK(tells(talk(world, setup, "e3-d4;review;mistake;mistake"), "no more mistakes"));
  CHECK(tells(talk(world, setup, "e3-d4;review;retry;hint;play"), "White first plays e3-f4."));
}

TEST_CASE("Only a person is offered the lessons, and only once") {
  World world;
  world.keep_progress();
  CHECK_FALSE(tells(talk(world, hotseat("head"), ""), "New to"));
  CHECK(tells(talk(world, hotseat("head"), "", plain::Listener::person),
              "New to Fevga? Type learn fevga"));
  CHECK_FALSE(tells(talk(world, hotseat("head"), "", plain::Listener::person), "New to"));
}

TEST_CASE("Damaged progress is reported by lines, and a game takes no notice of it") {
  World world;
  world.disk.put("/progress", "tavli-progress\t1\nperson\tEleni\nlesso");
  world.keep_progress();
  CHECK_FALSE(tells(talk(world, hotseat("greek"), "c3-d4", plain::Listener::person), "rogress"));
  CHECK(tells(talk(world, control::MainMenu{}, "learn dama;c3-d4"),
              "Progress is not being saved. /progress: Line 3 is damaged."));
  CHECK(world.disk.text_of("/progress").ends_with("lesso"));
}

}  // namespace tavli::test
