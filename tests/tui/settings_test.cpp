#include "app/settings.hpp"
#include "support/catch.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {
namespace {

tui::Settings settings_in(std::string_view contents) {
  const TemporaryFolder folder;
  write_file(folder.path() / "settings", contents);
  return app::load_settings(folder.path() / "settings");
}

}  // namespace

TEST_CASE("The settings file of version 1 opens whole") {
  const tui::Settings settings = app::load_settings(test_file("tui/settings-1"));
  CHECK(settings.language == text::Language::greek);
  CHECK(settings.look == tui::Look::contrast);
  CHECK(settings.motion == tui::Motion::off);
  CHECK(settings.flip == tui::Flip::each_turn);
  const MatchSetup& setup = settings.last_setup;
  CHECK(setup.variant == &variant_named("greek-forward", 10));
  CHECK(setup.players[Seat::first] == Player{"Ελένη = #1"});
  CHECK(setup.players[Seat::second] == Player{"Nikos", Level::strong});
  CHECK(setup.length == 7);
  CHECK(setup.dice == DiceSource::manual);

  const TemporaryFolder folder;
  REQUIRE_FALSE(app::save_settings(settings, folder.path() / "settings"));
  CHECK(contents_of(folder.path() / "settings") == contents_of(test_file("tui/settings-1")));
}

TEST_CASE("A settings file that an editor has re-saved reads the same") {
  using namespace std::string_literals;
  const std::string contents = GENERATE("\xEF\xBB\xBFtheme = ascii\r\n"s, "  Theme=\"ASCII\"  "s,
                                        "\xFF\xFEt\0h\0e\0m\0e\0=\0a\0s\0c\0i\0i\0"s);
  CHECK(settings_in(contents).look == tui::Look::ascii);
}

TEST_CASE("Damaged settings fall back one by one") {
  const tui::Settings settings = settings_in(
      "theme = purple\nmatch = -3\nflip\ngame = chess\nfirst-computer = 9\nanimation = "
      "off\nfirst-name = a\x1B[2Jb");
  CHECK(settings.look == tui::Look::wood);
  CHECK(settings.motion == tui::Motion::off);
  CHECK_FALSE(settings.last_setup.length);
  CHECK(settings.last_setup.variant == nullptr);
  CHECK(settings.last_setup.players[Seat::first] == Player{"a [2Jb"});
}

TEST_CASE("A later release's settings survive a save") {
  const TemporaryFolder folder;
  const auto file = folder.path() / "settings";
  write_file(file, "version = 2\nsound = on\n");
  REQUIRE_FALSE(app::save_settings({}, file));
  CHECK(contents_of(file).find("version = 2\n") != std::string::npos);
  CHECK(contents_of(file).find("sound = on\n") != std::string::npos);
}

}  // namespace tavli::test
