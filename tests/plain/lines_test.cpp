#include "plain/speaker.hpp"
#include "support/catch.hpp"
#include "text/actions.hpp"

namespace tavli::test {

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
  const std::string heard = talk(world, menu, "open /a.pdn;next;next;next", person);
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

TEST_CASE("After a result, a person's late or mistyped line leaves the game to be undone") {
  World world;
  const std::string line = GENERATE("z9-z8", "d4-e5", "moves", "moves c3", "hint", "resign");
  CAPTURE(line);
  talk(world, hotseat("greek"), "c3-d4;resign;" + line + ";undo", person);
  CHECK(world.saved_match().rounds().size() == 1);
  CHECK_FALSE(world.saved_match().game().outcome());
}

TEST_CASE("After a result, a person's first move or roll starts the next game") {
  World world;
  GENERATE(true, false)
  ? talk(world, hotseat("greek"), "resign;c3-d4", person)
  : talk(world, with_real_dice("head"), "21;65;24/13;resign;21", person);
  CHECK(world.saved_match().rounds().size() == 2);
}

TEST_CASE("A person's help asks for a move only while one is due") {
  World world;
  CHECK_SAYS(talk(world, hotseat("greek"), "help", person), "Type a move");
  CHECK_SAYS(talk(world, hotseat("greek"), "resign;help", person), "Type one of these");
  CHECK_SAYS(talk(world, with_real_dice("head"), "help", person), "Type one of these");
  CHECK_SAYS(talk(world, hotseat("greek"), "resign;help"), "Type a move");
}

TEST_CASE("A new match or study whose name is taken is saved under another") {
  World world;
  world.disk.take_next_name("someone else's");
  const std::string heard = talk(world, menu, GENERATE("dama;c3-d4", "study dama;c3-d4"));
  CHECK_FALSE(says(heard, "not saved"));
  CHECK(world.disk.size() == 2);
}

TEST_CASE("A computer's level may follow a colon, a space or nothing") {
  World world;
  const auto [typed, player] =
      GENERATE(table<std::string, Player>({{"computer 2", {"", Level::casual}},
                                           {"Computer2", {"", Level::casual}},
                                           {"computer: 2", {"", Level::casual}},
                                           {"computer gentle", {"", Level::gentle}},
                                           {"Computer club", {"Computer club"}},
                                           {"ψομπθτερ 2", {"", Level::casual}},
                                           {"Ελένη", {"Ελένη"}},
                                           {"computer 9", {}}}));
  CAPTURE(typed);
  talk(world, menu, "setup dama;black " + typed + ";start;c3-d4");
  CHECK(world.saved_match().setup().players[Seat::second] == player);
}

TEST_CASE("Commands, games and squares may be typed with the keyboard left in Greek") {
  World world;
  const std::string heard =
      talk(world, menu, GENERATE("δαμα", "ντάμα") + std::string(";ψ3-δ4;θνδο;ςηατ ισ ον ε3"));
  CHECK(world.saved_match().game().turns().empty());
  CHECK_SAYS(heard, "e3 has a white man.");
  CHECK_SAYS(talk(world, menu, "study dama;εδιτ;ςηιτε Κε5;ον ε5"), "e5 has a white king.");
}

TEST_CASE("A play with a Greek word is refused for its own fault, and told in Greek") {
  World world;
  const MatchSetup setup = with_real_dice("head", "W:W6,3,2,1:B24x15");
  CHECK_SAYS(talk(world, setup, "32;3/έξω"), "both dice");
  world.session.language = Language::greek;
  CHECK_SAYS(talk(world, setup, "32;3/έξω 2/έξω", person), "έπαιξαν 3/έξω 2/έξω");
  CHECK_SAYS(talk(world, setup, "32;3/έξω 2/έξω"), "έπαιξαν 3/off 2/off");
}

TEST_CASE("One piece can be asked where it can go") {
  World world;
  const MatchSetup dama = hotseat("greek", "W:Wa1,g3:Bb2,d4,h8");
  CHECK(talk(world, dama, "moves a1").ends_with(".\na1xc3xe5\n"));
  CHECK(talk(world, dama, "moves g3").ends_with("d4.\nYou must capture: a1 takes b2 and d4.\n"));
  CHECK(talk(world, hotseat("greek"), "moves c3").ends_with("Player 1\nc3-b4\nc3-d4\n"));
  const MatchSetup fevga = with_real_dice("head", "W:W24x14,20:B24x15");
  const std::string heard = talk(world, fevga, "21;moves 20;moves 19;moves 25");
  for (const char* way : {"\n20/19\n", "\n20/18\n", "\n20/17\n"}) CHECK_SAYS(heard, way);
  CHECK(heard.find("20/17") == heard.rfind("20/17"));
  CHECK_FALSE(says(heard, "24/"));
  CHECK_SAYS(heard, "no checker on point 19");
}

TEST_CASE("The last move and the roll are said again when asked, and on going on") {
  World world;
  const MatchSetup setup = with_real_dice("head", "W:W24x15:B24x15");
  const std::string again =
      "White rolled 6-5 and played 24/18 18/13\nIn Black's numbers: 12 to 1.\n";
  CHECK(talk(world, setup, "65;24/13;21;status")
            .ends_with(again + "Black to play: Player 2\nRoll: 2-1\n"));
  CHECK_SAYS(talk(world, menu, "resume", person), again);
  CHECK(talk(world, menu, "study fevga;65;status").ends_with("White to play\nRoll: 6-5\n"));
}

TEST_CASE("A person is told once how to do without diagrams, and a script never") {
  World world;
  const std::string heard = talk(world, hotseat("greek"), "c3-d4", person);
  CHECK(heard.find("quiet") < heard.find("a b c d"));
  CHECK(heard.find("quiet") == heard.rfind("quiet"));
  CHECK_FALSE(says(talk(world, hotseat("greek"), "c3-d4"), "quiet"));
}

TEST_CASE("A person is warned ten seconds before the flag, and a line after it starts nothing") {
  World world;
  std::istringstream in(GENERATE("c3-d4\n", "\n"));
  std::ostringstream out;
  plain::run({.in = in,
              .out = out,
              .listener = person,
              .has_input_within =
                  [&world](std::optional<Duration> time, const auto& /*settle*/) {
                    world.now += time.value_or(Duration());
                    return !time;
                  }},
             world.session, world.session.new_match(Match(on_the_clock("0.5+0"))));
  CHECK_SAYS(out.str(), "This game is over.");
  CHECK_FALSE(says(out.str(), "Game 2"));
  CHECK_SAYS(out.str(), "Time left: Player 1 30 seconds and Player 2 30 seconds.");
  CHECK_SAYS(out.str(), "Player 1\n> \nTime left: 10 seconds.\n> \n\n");
  CHECK_SAYS(out.str(), "White ran out of time");
}

TEST_CASE("By lines, the clock stands still while the program is suspended") {
  World world;
  std::istringstream in("time\n");
  std::ostringstream out;
  bool is_resumed = false;
  const auto wait = [&](auto /*time*/, const auto& settle) {
    if (std::exchange(is_resumed, true)) return true;
    settle();
    world.now += std::chrono::hours(1);
    return false;
  };
  plain::run({in, out, {}, person, {}, wait}, world.session,
             world.session.new_match(on_the_clock("0.5+0")));
  CHECK_SAYS(out.str(), "> > Time left: Player 1 30 seconds");
}

TEST_CASE("By lines, time says what is left of a delay") {
  World world;
  CHECK_SAYS(talk(world, on_the_clock("2d12"), "time"), "Player 2 2:00.\nDelay left: 12 seconds.");
  CHECK_THAT(talk(world, on_the_clock("2+12"), "time"), !holding("Delay left"));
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

TEST_CASE("By lines, a saved study names its rules") {
  World world;
  talk(world, menu, "study russian;c3d4");
  CHECK_SAYS(talk(world, menu, "study 1"), "8x8 · russian");
}

}  // namespace tavli::test
