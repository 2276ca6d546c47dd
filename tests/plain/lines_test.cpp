#include "plain/speaker.hpp"
#include "support/catch.hpp"
#include "text/actions.hpp"

namespace tavli::test {
namespace {

constexpr control::MainMenu menu;
constexpr auto person = plain::Listener::person;

bool says(const std::string& heard, std::string_view words) {
  return heard.find(words) != std::string::npos;
}

#define CHECK_SAYS(heard, words)    \
  do {                              \
    const std::string& all = heard; \
    INFO(all);                      \
    CHECK(says(all, words));        \
  } while (false)

}  // namespace

TEST_CASE("The bare menu sets up any match") {
  World world;
  talk(world, menu,
       "setup fevga;rules traditional;white Ελένη Π;black computer:2;match 7;dice "
       "manual;more;double off;"
       "clock 5d3;black-clock 1+0;score 2-0;handicap white:1;hints none;start;52");
  const MatchSetup setup = world.saved_match().setup();
  CHECK(setup.variant == &variant_named("traditional,double=off"));
  CHECK(setup.players == BySeat<Player>{{{{"Ελένη Π"}, {"", Level::casual}}}});
  CHECK(setup.length == 7);
  CHECK(setup.dice == DiceSource::manual);
  CHECK(to_text(setup.clocks) == "5d3,1+0");
  CHECK(setup.starting_score == BySeat<int>{{2, 0}});
  CHECK(setup.handicap == Advantage{Seat::first, 1});
  CHECK(setup.help == BySeat<Help>{{Help::refused, Help::refused}});
  CHECK(world.saved_settings().games.at("fevga").length == 7);
}

TEST_CASE("A wrong value in set-up is answered with the valid ones") {
  World world;
  CHECK_SAYS(talk(world, menu, "setup dama;size 9"), "Valid values: 8, 10.");
  CHECK_SAYS(talk(world, menu, "setup dama;rules chess"), "russian");
  CHECK_SAYS(talk(world, menu, "setup dama;king far"), "behind, anywhere, step");
  CHECK_SAYS(talk(world, menu, "setup dama;match 3;score 3-0"), "from 0 to 2");
  CHECK_SAYS(talk(world, menu, "setup"), "dama, fevga");
}

TEST_CASE("A field that is not there is named before the list of those that are") {
  World world;
  CHECK_SAYS(talk(world, menu, "settings theme olive"), "'theme' cannot be changed here.");
  CHECK_SAYS(talk(world, hotseat("greek"), "players purple Anna"), "'purple' cannot be changed");
  CHECK_FALSE(says(talk(world, menu, "settings"), "cannot be changed"));
}

TEST_CASE("An unknown word points to help, and help lists what is possible") {
  World world;
  CHECK_SAYS(talk(world, hotseat("greek"), "castle"), "Type help");
  CHECK_SAYS(talk(world, menu, "chess"), "Type help");
  CHECK_SAYS(talk(world, hotseat("greek"), "c3-d4;help"), "  undo ");
  CHECK_FALSE(says(talk(world, hotseat("head"), "help"), "  draw "));
}

TEST_CASE("Every action has a command of its own") {
  for (const std::span<const control::Action> actions :
       {std::span<const control::Action>(control::play_actions), {control::study_actions}}) {
    for (const control::Action action : actions) {
      CHECK(plain::action_of(plain::Line(text::words_for(action).command), actions) == action);
    }
  }
}

TEST_CASE("A move is said in full, and the board can be asked about") {
  World world;
  const std::string heard =
      talk(world, hotseat("greek", "W:Wf6,a1:Bg7,a7"), "f6xh8;pieces;what is on h8?");
  CHECK_SAYS(heard, "g7");
  CHECK_SAYS(heard, "crowned");
  CHECK_SAYS(heard.substr(heard.rfind('\n', heard.size() - 2)), "king");
  CHECK_SAYS(talk(world, hotseat("greek"), "c3–d4"), "White played c3-d4");
  // White's 24 and 13 are Black's 12 and 1.
  CHECK_SAYS(talk(world, with_real_dice("head"), "65;24/13"), "12 to 1");
}

TEST_CASE("Quiet stops the diagram but not the position, and is remembered") {
  World world;
  const std::string heard = talk(world, hotseat("greek"), "quiet;c3-d4");
  const std::string after = heard.substr(heard.find("White played"));
  CHECK_FALSE(says(after, "a b c d"));
  CHECK_SAYS(after, "Position: B:");
  CHECK(world.saved_settings().quiet == control::Quiet::on);
  CHECK_SAYS(talk(world, hotseat("greek"), "board"), "a b c d");
}

TEST_CASE("A person who asks for quiet hears only the moves, and the pieces of a new position") {
  World world;
  const std::string heard =
      talk(world, hotseat("greek"), "quiet;c3-d4;score;learn dama", plain::Listener::person);
  const std::string after = heard.substr(heard.find("White played"));
  CHECK_FALSE(says(after, "Position:"));
  CHECK_SAYS(after, "Score: Player 1 has 0, Player 2 has 0.");
  CHECK_SAYS(after, "White: 12 men on a1, a3");
}

TEST_CASE("A name given in play is offered at the next set-up, where gentle is the computer") {
  World world;
  talk(world, hotseat("greek"), "players white Anna");
  CHECK(world.saved_settings().players[Seat::first].name == "Anna");
  talk(world, control::MainMenu{}, "setup dama;black gentle;start;c3-d4");
  CHECK(world.saved_match().setup().players[Seat::first].name == "Anna");
  CHECK(world.saved_match().setup().players[Seat::second].computer == Level::gentle);
}

TEST_CASE("History, the rules and the save's place are told without leaving the game") {
  World world;
  const std::string heard = talk(world, hotseat("greek"), "c3-d4;f6-g5;history;rules;where;a3-b4");
  CHECK_SAYS(heard, "1. White: c3-d4\n2. Black: f6-g5\n");
  CHECK_SAYS(heard, "right behind");
  CHECK_SAYS(heard, world.saves().at(0).file.string());
  CHECK(world.saved_match().game().turns().size() == 3);
}

TEST_CASE("A file's name may be in quotes, and a game is exported as a study is") {
  World world;
  talk(world, hotseat("greek"), "c3-d4;export \"/My Game.pdn\"");
  CHECK_SAYS(world.disk.text_of("/My Game.pdn"), "c3-d4");
  CHECK_SAYS(talk(world, menu, "open '/My Game.pdn' "), "Black to play");
}

TEST_CASE("Saves are listed, opened, copied under a name that keeps its case, and deleted") {
  World world;
  talk(world, hotseat("greek"), "players white Anna;c3-d4;copy /Games/My Game.PDN");
  CHECK_SAYS(world.disk.text_of("/Games/My Game.PDN"), "c3-d4");
  CHECK_SAYS(talk(world, hotseat("russian"), "saves;open 1;f6-g5"),
             "1. Anna 0-0 Player 2, in play");
  CHECK(world.saved_match().game().turns().size() == 2);
  CHECK_SAYS(talk(world, menu, "open /Games/My Game.PDN"), "Black to play");
  talk(world, menu, "delete 1;no");
  CHECK(world.saves().size() == 1);
  talk(world, menu, "delete 1;yes");
  CHECK(world.saves().empty());
}

TEST_CASE("A folder that cannot be read is reported with its cause") {
  World world;
  world.disk.fail_reads(std::errc::permission_denied);
  CHECK_SAYS(talk(world, menu, GENERATE("saves", "resume")), "Permission denied");
}

TEST_CASE("The computer takes over a side when the players change") {
  World world;
  CHECK_SAYS(talk(world, hotseat("greek"), "c3-d4;players black computer:1"), "Black played ");
}

TEST_CASE("A review is stepped through and tried again, and then the game goes on") {
  World world;
  const std::string heard = talk(world, hotseat("greek", "W:WKh2:Bf6"),
                                 "h2-e5;review;retry;h2-e5;h2-g3;back;export /Out.pdn;back;f6xd4");
  for (const char* words :
       {"1 blunder", "Better was h2-", "Try another", "Yes: h2-g3", "Result: black"}) {
    CHECK_SAYS(heard, words);
  }
  CHECK_SAYS(world.disk.text_of("/Out.pdn"), "h2-e5??");
}

TEST_CASE("A file shows its marks and comments, and is stepped through up to an illegal move") {
  World world;
  world.disk.put("/a.pdn", "[GameType \"20\"]\n1. 32-28!? {Bold} 19-23 2. 31-27 23x32 2-0\n");
  const std::string heard = talk(world, menu, "open /a.pdn;next;next;next");
  CHECK_SAYS(heard, "White played 32-28\n!? Bold\n");
  CHECK_SAYS(heard.substr(heard.find("Turn 2 of 2.")), "31-27");
}

TEST_CASE("For a person a blocked roll passes itself, and Enter makes the only play") {
  World world;
  const MatchSetup locked = with_real_dice("head", "W:W13x15:B24x10,23,22,21,20,19");
  const std::string heard = talk(world, locked, "43", person);
  CHECK_SAYS(heard, "prime");
  CHECK_SAYS(heard, "White rolled 4-3 and played pass");
  CHECK_FALSE(says(talk(world, locked, "43;"), "played pass"));
  CHECK_SAYS(talk(world, with_real_dice("head"), "65;;", person), "White rolled 6-5 and played");
}

TEST_CASE("A result leads to a rematch or to the other game, with the same people") {
  World world;
  MatchSetup setup = hotseat("greek");
  setup.players = {{{{"Eleni"}, {"Nikos"}}}};
  setup.length = 1;
  talk(world, setup, "resign;rematch;resign;switch");
  CHECK(world.saves().size() == 3);
  CHECK(world.saved_match().setup().variant == &variant_named("head"));
  CHECK(world.saved_match().setup().players == setup.players);
}

}  // namespace tavli::test
