#include "control/play.hpp"
#include "control/study.hpp"
#include "plain/speaker.hpp"
#include "record/sample.hpp"
#include "support/files.hpp"

// What becomes of work in hand when something else changes its file.
namespace tavli::test {
namespace {

/// As talk() with a person, and calls `meddle` once, when those words have been said.
std::string talk_and_meddle(World& world, std::string script, std::string_view cue,
                            std::function<void()> meddle) {
  std::ranges::replace(script, ';', '\n');
  std::istringstream in(script);
  std::ostringstream out;
  const auto wait = [&](auto /*time*/, const auto& /*settle*/) {
    if (meddle && says(out.str(), cue)) std::exchange(meddle, {})();
    return true;
  };
  plain::run({in, out, [](std::string_view) {}, person, {}, wait}, world.session,
             world.session.new_match(hotseat("greek")));
  return out.str();
}

store::Path latest_save(World& world) { return world.saves().at(0).file; }

}  // namespace

TEST_CASE("Leaving saves a match again if its file has gone") {
  const std::string way_out = GENERATE("", "quit", "menu");
  World world;
  talk_and_meddle(world, "c3-d4;f6-g5;" + way_out, "Black played",
                  [&] { REQUIRE_FALSE(world.disk.remove(latest_save(world))); });
  CHECK(world.saved_match().game().turns().size() == 2);
}

TEST_CASE("Leaving saves a match again if an older save has taken its place") {
  AtTable game(hotseat("greek"));
  game.move("c3-d4");
  const store::Path file = latest_save(game);
  const std::string backup = game.disk.text_of(file);
  const auto time = game.disk.time_of(file);
  game.play.act(control::Action::resign);
  REQUIRE(game.disk.replace(file, std::string(game.disk.text_of(file)), backup, time));
  CHECK_FALSE(game.play.save_again());
  CHECK(game.disk.text_of(file) == backup);
  CHECK(game.saves().size() == 2);
  CHECK(game.saved_match().game().outcome());
}

TEST_CASE("Leaving makes no copy of a match that was changed elsewhere, or only looked at") {
  AtTable game(hotseat("greek"));
  game.move("c3-d4");
  talk(game, menu, GENERATE("resume;f6-g5", "resume;undo"));
  CHECK_FALSE(game.play.save_again());
  REQUIRE(game.saves().size() == 1);

  control::PlayController onlooker(
      game.session, std::get<store::OpenMatch>(*game.session.open(latest_save(game))), {});
  REQUIRE_FALSE(game.disk.remove(latest_save(game)));
  CHECK_FALSE(onlooker.save_again());
  CHECK(game.saves().empty());
}

TEST_CASE("The match in play stays deleted if its own player deletes it and leaves") {
  World world;
  const MatchSetup setup = GENERATE(hotseat("greek"), on_the_clock("5+3"));
  CHECK_SAYS(talk(world, setup, "c3-d4;delete 1;yes;where;menu", person), "Its file was deleted.");
  CHECK(world.saves().empty());
}

TEST_CASE("Leaving makes no copy of a save that was only given another name") {
  const TemporaryFolder folder;
  store::SaveFile save(store::real_disk(), folder.path());
  REQUIRE_FALSE(save.save(Match(hotseat("greek"))));
  std::filesystem::rename(save.file(), folder.path() / "with dad.pdn");
  CHECK_FALSE(save.is_lost());
  std::filesystem::rename(folder.path() / "with dad.pdn", folder.path() / "with dad.bak");
  CHECK(save.is_lost());
}

TEST_CASE("A study goes on in a file that has other line ends, and is saved again if that goes") {
  World world;
  const Variant& greek = variant_named("greek");
  control::StudyController study(world.session, control::study_of(greek, {greek.start({})}), 0);
  study.play(*read_turn(*study.game().state(), "c3-d4"));
  const store::Path file = study.notebook().file();
  world.disk.put(file, replaced(world.disk.text_of(file), "\n", "\r\n"));
  study.set_comment("Usual.");
  CHECK(study.notebook().file() == file);
  REQUIRE_FALSE(world.disk.remove(file));
  CHECK_FALSE(study.work().save_again());
  CHECK_SAYS(world.disk.text_of(study.notebook().file()), "1. c3-d4");
}

TEST_CASE("Other line ends or a byte order mark do not split a match in play") {
  AtTable game(hotseat("greek"));
  game.move("c3-d4");
  const std::string text = game.disk.text_of(latest_save(game));
  game.disk.put(latest_save(game),
                GENERATE(true, false) ? "\xEF\xBB\xBF" + text : replaced(text, "\n", "\r\n"));
  game.move("f6-g5");
  CHECK_FALSE(game.play.take_split());
  CHECK(game.saves().size() == 1);
}

TEST_CASE("The match in play is opened with the turns that a full disk had kept from it") {
  World world;
  std::istringstream in("c3-d4\nf6-g5\nopen 1\ng3-h4");
  std::ostringstream out;
  const auto fill_for_one_turn = [&](auto /*time*/, const auto& /*settle*/) {
    const bool is_full = says(out.str(), "White played") && !says(out.str(), "Black played");
    world.disk.fail_writes(is_full ? std::optional(std::errc::no_space_on_device) : std::nullopt);
    return true;
  };
  plain::run({in, out, [](std::string_view) {}, person, {}, fill_for_one_turn}, world.session,
             world.session.new_match(hotseat("greek")));
  CHECK(world.saves().size() == 1);
  CHECK(world.saved_match().game().turns().size() == 3);
}

TEST_CASE("By lines, a match that is played on while the question stands is not deleted") {
  World world;
  const std::string said = talk_and_meddle(world, "c3-d4;menu;delete 1;yes", "Type yes",
                                           [&] { talk(world, menu, "resume;f6-g5"); });
  CHECK_SAYS(said, "so it was not deleted");
  CHECK(world.saved_match().game().turns().size() == 2);
}

}  // namespace tavli::test
