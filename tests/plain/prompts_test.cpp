#include "plain/speaker.hpp"
#include "support/holding.hpp"

// Prompts that are opened one inside another.
namespace tavli::test {

TEST_CASE("The common commands work at every prompt") {
  const std::string prompt = GENERATE("setup dama", "learn dama", "learn dama 12;skip;skip;skip",
                                      "study dama", "study dama;edit");
  World world;
  CHECK_THAT(talk(world, menu, prompt + ";saves;study fevga"),
             holding("no saved games") && holding("Fevga · head"));
}

TEST_CASE("Going back names the prompt that it comes to") {
  const std::string inner = GENERATE("setup fevga", "study fevga");
  for (const auto& [outer, words] : {std::pair{"setup dama;", "Back in the set-up"},
                                     {"learn dama;", "Back in the exercise"},
                                     {"study dama;", "Back at the study board"},
                                     {"study dama;edit;", "Back in the editor"}}) {
    World world;
    CHECK_THAT(talk(world, menu, outer + inner + ";back"), holding(words));
  }
  World world;
  CHECK_THAT(talk(world, hotseat("greek"), "study dama;learn dama;back"),
             holding("Back at the study board") && !holding("Your game"));
}

TEST_CASE("Prompts are not opened one inside another without end") {
  const std::string deeper = GENERATE("study dama;", "setup dama;");
  std::string script;
  for (int count = 0; count < 100; ++count) script += deeper;
  World world;
  CHECK_THAT(talk(world, menu, script), !holding("Type back or menu"));
  CHECK_THAT(talk(world, menu, script + deeper), holding("one inside another: 100."));
}

TEST_CASE("A command for getting help or getting away is no file's name") {
  World world;
  for (const std::string typed : {"help;", "help copy;", "?;", "back", "menu", "βοήθεια;"})
    CHECK_FALSE(
        says(talk(world, hotseat("greek"), "c3-d4;copy;" + typed + ";", person), "Written"));
  CHECK_SAYS(talk(world, hotseat("greek"), "c3-d4;copy;help;/help", person), "Written to /help");
  CHECK_SAYS(talk(world, hotseat("greek"), "c3-d4;copy;back"), "Written to ");
  CHECK_SAYS(talk(world, hotseat("greek"), "c3-d4;copy;menu", person), "Which game?");
}

TEST_CASE("Help knows the commands that it does not list") {
  World world;
  for (const std::string place :
       {"", "dama;", "setup dama;", "study dama;", "study dama;edit;", "learn dama;"}) {
    for (const std::string word :
         {"lessons", "gentle", "puzzles", "mistakes", "progress", "learner", "rename"})
      CHECK_SAYS(talk(world, menu, fmt::format("{}help {}", place, word)), "\n  " + word + " ");
  }
  CHECK_SAYS(talk(world, menu, "learn dama;help skip"), "Skip to the next one");
  CHECK_SAYS(talk(world, menu, "learn dama;help retry"), "This one again");
  CHECK_SAYS(talk(world, hotseat("head"), "help pass"), "no die can be played");
  CHECK_SAYS(talk(world, hotseat("head"), "help players"), "players black computer:3");
}

TEST_CASE("Help on the study board tells what a word does there") {
  World world;
  const auto asked = [&world](const std::string& line) {
    return talk(world, hotseat("greek"), "c3-d4;f6-g5;history 1;" + line);
  };
  CHECK_SAYS(asked("help undo"), "The turn before\n");
  CHECK_SAYS(asked("help redo"), "The next turn\n");
  CHECK_SAYS(asked("help hint"), "The computer's lines, on or off\n");
  CHECK_SAYS(asked("start;help undo"), "This is the start of the game.");
}

TEST_CASE("Greek help gives a command's Greek name beside it") {
  World world;
  world.session.language = Language::greek;
  CHECK_SAYS(talk(world, hotseat("greek"), "c3-d4;help"), "undo, αναίρεση");
  CHECK_SAYS(talk(world, hotseat("greek"), "c3-d4;help αναίρεση"), "Αναίρεση κίνησης");
}

}  // namespace tavli::test
