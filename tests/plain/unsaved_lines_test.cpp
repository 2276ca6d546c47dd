#include "plain/speaker.hpp"
#include "support/catch.hpp"

// What the game by lines does with work that cannot be saved.
namespace tavli::test {

TEST_CASE("A person is asked before leaving what could not be saved, and a script is not") {
  const std::string leaving =
      GENERATE("dama;c3-d4;quit;", "dama;c3-d4;menu;", "fevga;resign;history 0;quit;",
               "study dama;c3-d4;back;", "study dama;edit;remove c3;back;");
  CAPTURE(leaving);
  World world;
  world.disk.fail_writes(std::errc::no_space_on_device);
  const auto heard = [&](const std::string& answer, plain::Listener listener) {
    return talk(world, menu, leaving + answer, listener);
  };
  CHECK_SAYS(heard("no", person), "lose the latest changes? Type yes if so.\n> Nothing is lost");
  CHECK_FALSE(says(heard("yes", person), "Nothing is lost"));
  CHECK_FALSE(says(heard("quit;no", person), "Nothing is lost"));
  CHECK_FALSE(says(heard("no", plain::Listener::script), "Type yes"));
}

TEST_CASE("A copy into a folder is named, and a person who has one is not asked before leaving") {
  World world;
  world.disk.put("/club/other.pdn", "");
  world.disk.fail_writes(std::errc::no_space_on_device, "/saves");
  const std::string copied = GENERATE("dama;c3-d4;export /club;", "study dama;c3-d4;export /club;");
  const std::string heard = talk(world, menu, copied + "quit", person);
  CHECK_SAYS(heard, "Written to /club/2");
  CHECK_FALSE(says(heard, "Type yes"));
  CHECK_SAYS(talk(world, menu, copied + "f6-g5;quit", person), "Type yes");
}

TEST_CASE("When only the match under a study would be lost, the question says so") {
  World world;
  world.disk.fail_writes(std::errc::no_space_on_device, "/saves");
  const std::string heard =
      talk(world, menu, "dama;c3-d4;study dama;a3-b4;export /s.pdn;quit", person);
  CHECK_SAYS(heard, "Go back to it to make a copy.\nLeave, and lose");
}

TEST_CASE("The clock stands while a person is asked about leaving") {
  World world;
  world.disk.fail_writes(std::errc::no_space_on_device);
  std::istringstream in("c3-d4\nquit\nno\nf6-e5\n");
  std::ostringstream out;
  int warnings = 0;
  const auto linger_over_the_second = [&](std::string_view /*warning*/) {
    if (++warnings == 2) world.now += std::chrono::minutes(2);
  };
  plain::run({in, out, linger_over_the_second, person}, world.session,
             world.session.new_match(Match(on_the_clock("1+0"))));
  CHECK_SAYS(out.str(), "Black played f6-e5");
}

TEST_CASE("By lines, leaving saves what a disk that has been mended refused before") {
  const std::string way_out = GENERATE("", "quit", "menu");
  World world;
  world.disk.fail_writes(std::errc::no_space_on_device);
  std::istringstream in("c3-d4\n" + way_out);
  std::ostringstream out;
  plain::run({in, out, [&world](std::string_view) { world.disk.fail_writes({}); }}, world.session,
             world.session.new_match(Match(hotseat("greek"))));
  CHECK(world.saved_match().game().turns().size() == 1);
}

TEST_CASE("A disk that is mended while a person is asked about leaving gets the game") {
  World world;
  world.disk.fail_writes(std::errc::no_space_on_device);
  std::istringstream in("c3-d4\nquit\nyes\n");
  std::ostringstream out;
  const auto wait = [&](auto /*time*/, const auto& /*settle*/) {
    if (says(out.str(), "Type yes")) world.disk.fail_writes({});
    return true;
  };
  plain::run({in, out, [](std::string_view) {}, person, {}, wait}, world.session,
             world.session.new_match(hotseat("greek")));
  CHECK(world.saved_match().game().turns().size() == 1);
}

TEST_CASE("By lines, a disk that is mended gets the work, which is said after the next line") {
  World world;
  world.disk.fail_writes(std::errc::no_space_on_device);
  std::istringstream in(GENERATE("dama\nc3-d4\n", "study dama\nc3-d4\n"));
  std::ostringstream out;
  int tries = 0;
  const auto wait = [&](std::optional<Duration> time, const auto& /*settle*/) {
    if (time && ++tries == 2) world.disk.fail_writes({});
    return !time;
  };
  plain::run({in, out, [](std::string_view) {}, person, {}, wait}, world.session, menu);
  CHECK(tries == 2);
  CHECK(out.str().ends_with("> The game is saved now.\n"));
  CHECK(world.disk.size() == 1);
}

}  // namespace tavli::test
