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

}  // namespace tavli::test
