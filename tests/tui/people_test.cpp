#include "plain/speaker.hpp"
#include "support/catch.hpp"
#include "tui/visitor.hpp"

// Names, records and what follows a result, on the screen and by lines.
namespace tavli::test {
namespace {

using tui::Key;

MatchSetup named(std::string first, std::string second, std::string_view rules = "greek") {
  MatchSetup setup = hotseat(rules);
  setup.players.values = {{{std::move(first)}, {std::move(second)}}};
  return setup;
}

/// Anna has beaten Nikos twice, under two names, and lost once to Zoe.
void play_an_evening(World& world) {
  talk(world, named("Nikos", "Anna"), "resign");
  talk(world, named("nikos", "Annie", "head"), "resign");
  talk(world, named("Anna", "Zoe"), "resign");
}

bool has_words(const std::string& said, std::string_view words) {
  UNSCOPED_INFO(said);
  return said.find(words) != std::string::npos;
}

void resign_on_screen(Visitor& visitor) {
  visitor.type("m");
  visitor.click_last("Resign");
  visitor.click_last("Resign");
}

}  // namespace

TEST_CASE("Whose turn it is stays clear when two long names begin alike") {
  Visitor visitor(named("Papadopoulos Konstantinos", "Papadopoulos Konstantina", "head"));
  CHECK_SEES(visitor, "…os to play");
  visitor.type("l");
  CHECK_SEES(visitor, "Παίζει: Papadopou…os");
}

TEST_CASE("The records show each pair, and merge two people only after asking") {
  Visitor visitor;
  play_an_evening(visitor.world());
  visitor.click("Records");
  CHECK_SEES(visitor, "Annie - Nikos");
  visitor.click("Rename or merge");
  visitor.click("Annie");
  visitor.type("anna\n");
  CHECK_SEES(visitor, "Make Annie and Anna one person");
  visitor.click_last("Merge");
  CHECK_SEES(visitor, "changed in 1 match.");
  visitor.type("\n");
  CHECK_FALSE(visitor.sees("Annie"));
  visitor.press(Key::home);
  CHECK_SEES(visitor, "Today 2-0. This month 2-0. Anna has won the last 2 games.");
  visitor.click("Anna - Nikos");
  CHECK_SEES(visitor, "Doubles                    1-0         1-0         1-0");
  visitor.press(Key::right);
  CHECK_SEES(visitor, "Zoe");
  visitor.turn(tui::Wheel::down);
  CHECK_SEES(visitor, "Zoe");
  visitor.turn(tui::Wheel::up, 2);
  CHECK_SEES(visitor, "Nikos");
}

TEST_CASE("Records that cannot be read say why") {
  Visitor visitor;
  visitor.world().disk.fail_reads(std::errc::permission_denied);
  visitor.click("Records");
  CHECK_SEES(visitor, "Cannot read /saves");
  CHECK(has_words(talk(visitor.world(), control::MainMenu{}, "records"), "Permission denied"));
}

TEST_CASE("Set-up offers the names used before, but not the opponent's") {
  Visitor visitor;
  play_an_evening(visitor.world());
  visitor.session().settings.players[Seat::second].name = "ANNA";
  visitor.click_last("Dama\n");
  visitor.press(Key::down, 4);
  for (const char* name : {"◄ Annie ►", "◄ Nikos ►", "◄ Zoe ►", "◄ Player 1 ►"}) {
    visitor.press(Key::right);
    CHECK_SEES(visitor, name);
  }
  CHECK(has_words(talk(visitor.world(), control::MainMenu{}, "setup dama"),
                  "Names used before: Anna, Annie, Nikos, Zoe."));
}

TEST_CASE("A result tells how the two stand, if both have names") {
  Visitor visitor(named("Nikos", "Anna"));
  play_an_evening(visitor.world());
  resign_on_screen(visitor);
  CHECK_SEES(visitor, "Wins today: Nikos 0, Anna 2");
  CHECK_SEES(visitor, "All time: Nikos 0, Anna 2");
  CHECK(has_words(talk(visitor.world(), named("Anna", "Nikos"), "resign"),
                  "All time: Anna 2, Nikos 1"));
  CHECK_FALSE(has_words(talk(visitor.world(), named("Anna", ""), "resign"), "All time"));
}

TEST_CASE("A rematch and the other game keep the people, and each game its own length") {
  const std::string set_up =
      "setup fevga;match 2;start;setup dama;match 1;white-name Anna;black-name Nikos;start;";
  const auto check_matches = [](const World& world) {
    const std::vector<store::Listing> saves = world.saves();
    for (const auto& [index, game, length] :
         {std::tuple{0, "fevga", 2}, std::tuple{1, "dama", 1}, std::tuple{2, "dama", 1}}) {
      const MatchSetup& setup = saves.at(index).summary->setup;
      CHECK(setup.variant->info().game == game);
      CHECK(setup.length == length);
      CHECK(setup.players == named("Anna", "Nikos").players);
    }
  };
  World by_lines;
  talk(by_lines, control::MainMenu{}, set_up + "resign;rematch;resign;switch");
  check_matches(by_lines);

  Visitor visitor;
  talk(visitor.world(), control::MainMenu{}, set_up);
  visitor.click_last("Dama\n");
  visitor.click("Start");
  for (const char* key : {"n", "w"}) {
    resign_on_screen(visitor);
    visitor.type(key);
  }
  check_matches(visitor.world());
}

TEST_CASE("By lines, the records are sentences, and a merger needs a yes") {
  World world;
  play_an_evening(world);
  const auto say = [&world](std::string script) {
    return talk(world, control::MainMenu{}, std::move(script));
  };
  CHECK(has_words(say("rename Bob = Rob"), "Nobody called \"Bob\" has played."));
  CHECK(has_words(say("rename Zoe = Anna"), "Zoe and Anna have played each other"));
  CHECK(has_words(say("rename Zoe = ?"), "\"?\" is not a name."));
  CHECK(has_words(say("rename annie = Anna;no;records"), "1. Anna - Nikos: 1-0."));
  CHECK(has_words(say("rename annie = Anna;yes;records"), "1. Anna - Nikos: 2-0."));
  CHECK(has_words(say("records 2"), "Dama: Today 0-1. This month 0-1. All time 0-1."));
}

TEST_CASE("Someone who has only practised can be renamed, merged and offered in set-up") {
  World world;
  const auto say = [&world](std::string script) {
    return talk(world, control::MainMenu{}, std::move(script));
  };
  say("learner Ana;puzzles dama;skip;back;learner Eleni;puzzles dama;skip");
  CHECK(has_words(say("rename Ana = Anna"), "The name is changed."));
  CHECK(has_words(say("setup dama"), "Names used before: Anna, Eleni."));
  CHECK(has_words(say("rename Anna = Eleni;yes"), "Make Anna and Eleni one person"));
  CHECK(world.session.progress.now().learners.size() == 1);
}

TEST_CASE("A match's terms are told by its players' names, and set-up names those that it keeps") {
  World world;
  MatchSetup setup = on_the_clock("3+2");
  setup.players[Seat::second].computer = Level::club;
  setup.handicap = {Seat::second, 2};
  CHECK(has_words(talk(world, on_the_clock("3+2"), "draw;time"), "The clock stands until"));
  const std::string said = talk(world, setup, "setup");
  CHECK(has_words(said, "Handicap: Computer (3) +2"));
  CHECK(has_words(said, "more: Clock: 3+2"));
}

TEST_CASE("A renaming says so if the progress cannot follow it") {
  World world;
  play_an_evening(world);
  world.disk.put("/progress", "tavli-progress\t1\n");
  world.keep_progress();
  CHECK(has_words(talk(world, control::MainMenu{}, "rename Zoe = Zoi"),
                  "Progress is not being saved."));
}

TEST_CASE("By lines, deleting the match in play says that it may come back") {
  World world;
  talk(world, named("Anna", "Zoe"), "resign");
  CHECK_FALSE(has_words(talk(world, hotseat("greek"), "c3d4;delete 2;yes"), "saves it again"));
  CHECK(has_words(talk(world, hotseat("greek"), "c3d4;delete 1;yes"), "saves it again"));
}

TEST_CASE("A copy that is put among the saves does not count twice") {
  World world;
  talk(world, named("Anna", "Zoe"), "resign;copy /saves/again.pdn");
  CHECK(world.saves().size() == 2);
  CHECK(has_words(talk(world, control::MainMenu{}, "records"), "1. Anna - Zoe: 0-1."));
}

TEST_CASE("By lines a won match names its winner, whoever has the seat now") {
  World world;
  MatchSetup setup = named("Anna", "Bob");
  setup.length = 1;
  talk(world, setup, "c3d4;resign;players white computer:2");
  CHECK(has_words(talk(world, control::MainMenu{}, "saves;open 1"), "Anna wins the match."));
}

TEST_CASE("By lines, two people who change sides keep their points") {
  World world;
  MatchSetup setup = named("Anna", "Bob");
  setup.length = 2;
  const std::string change = GENERATE("swap", "players white anna;players black Bob");
  // Anna wins as White, takes White again, and resigns.
  const std::string said = talk(world, setup, "c3d4;resign;next;" + change + ";resign");
  CHECK(has_words(said, "Game 2. White: Anna. Black: Bob."));
  const Match match = world.saved_match();
  CHECK(match.score(Seat::first) == Score{2});
  CHECK(match.score(Seat::second) == Score{2});
  CHECK(has_words(talk(world, control::MainMenu{}, "records"), "Anna - Bob: 1-1."));
}

TEST_CASE("A result cannot be given to the loser by typing their name") {
  World world;
  MatchSetup setup = named("Anna", "Bob");
  setup.length = 1;
  CHECK(has_words(talk(world, setup, "c3d4;resign;players white Bob"), "Bob has the other side."));
  CHECK(world.saved_match().setup().players == setup.players);
}

TEST_CASE("Undo from a new game shows the last result, with the colours that it had") {
  Visitor visitor(named("Anna", "Bob"));
  visitor.type("c3d4\n");
  resign_on_screen(visitor);
  visitor.send(tui::Action::next_game);
  CHECK_SEES(visitor, "Game 2");
  visitor.type("u");
  CHECK_SEES(visitor, "Back at the end of the last game.");
  visitor.press(Key::tab);
  CHECK_SEES(visitor, "Anna played c3-d4.");
}

TEST_CASE("Undo from the other game shows the last result, on the screen and by lines") {
  Visitor visitor(named("Anna", "Bob"));
  visitor.type("c3d4\n");
  resign_on_screen(visitor);
  visitor.type("w");
  CHECK_SEES(visitor, "Fevga");
  visitor.type("u");
  CHECK_SEES(visitor, "Dama 8x8");
  CHECK_SEES(visitor, "Anna wins");

  World world;
  talk(world, named("Anna", "Bob"), "c3d4;resign;switch;undo;next", plain::Listener::person);
  CHECK(world.saves().size() == 1);
  CHECK(world.saved_match().rounds().size() == 2);
}

TEST_CASE("Sides are changed under Players") {
  Visitor visitor(named("Anna", "Bob"));
  visitor.type("c3d4\nm");
  visitor.click("Players");
  visitor.click("Change sides");
  CHECK(visitor.saved_match().player(Side::white).name == "Bob");
  CHECK(visitor.saved_match().player(Side::black).name == "Anna");
  visitor.press(Key::escape);
  CHECK_SEES(visitor, "Colours are swapped: Bob has White and Anna has Black.");
  visitor.type("f6g5\n");
  CHECK_SEES(visitor, "Anna played f6-g5.");
}

TEST_CASE("Players says why unequal clocks keep their sides") {
  MatchSetup setup = named("Anna", "Bob");
  setup.clocks = read_clocks("5+0,1+0").value();
  Visitor visitor(setup);
  visitor.type("c3d4\nm");
  visitor.click("Players");
  visitor.click("Change sides");
  CHECK_SEES(visitor, "With unequal clocks");
  CHECK(visitor.saved_match().player(Side::white).name == "Anna");
}

TEST_CASE("A new game is offered to those who are at the table") {
  SECTION("On the screen") {
    Visitor visitor(named("Anna", "Bob"));
    visitor.type("m");
    visitor.click("New game");
    visitor.type("\nc3d4\n");
    CHECK(visitor.saved_match().player(Side::black).name == "Bob");
  }
  SECTION("By lines") {
    World world;
    talk(world, named("Anna", "Bob"), "setup;start;c3d4");
    CHECK(world.saved_match().player(Side::black).name == "Bob");
  }
}

TEST_CASE("In 80 columns a resignation shows how to undo it") {
  Visitor visitor(named("Anna", "Bob"));
  resign_on_screen(visitor);
  CHECK_SEES(visitor, "u undo");
}

TEST_CASE("Backspace on a name edits it") {
  Visitor visitor(named("Anna", "Bob"));
  visitor.type("c3d4\nm");
  visitor.click("Players");
  visitor.press(Key::down, 2);
  visitor.press(Key::backspace);
  visitor.type("ie\n");
  CHECK(visitor.saved_match().player(Side::white).name == "Annie");
}

TEST_CASE("Under Players, the left arrow brings back a name that the right one changed") {
  Visitor visitor(named("Anna", "Bob"));
  resign_on_screen(visitor);
  visitor.type("m");
  visitor.click("Players");
  visitor.press(Key::down, 2);
  visitor.press(Key::right);
  REQUIRE(visitor.saved_match().player(Side::white).name.empty());
  visitor.press(Key::left);
  CHECK(visitor.saved_match().player(Side::white).name == "Anna");
}

TEST_CASE("A person who is renamed in a game plays on in the same file, and in the next set-up") {
  World world;
  talk(world, named("Anna", "Zoe"), "resign");
  CHECK(has_words(
      talk(world, control::MainMenu{},
           "setup dama;white-name Anna;start;c3d4;history 1;rename anna = Άννα;back;f6e5"),
      "The name is changed in 2 matches."));
  CHECK(world.saves().size() == 2);
  CHECK(world.saved_match().player(Side::white).name == "Άννα");
  CHECK(world.saved_match().game().turns().size() == 2);
  CHECK(world.saved_settings().players[Seat::first].name == "Άννα");
}

}  // namespace tavli::test
