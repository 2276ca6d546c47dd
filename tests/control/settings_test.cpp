#include "control/world.hpp"
#include "forms/form.hpp"
#include "forms/lists.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/holding.hpp"

namespace tavli::test {
namespace {

control::ReadSettings read_from(std::string bytes) {
  return control::read_settings(std::move(bytes), app::all_variants());
}

std::string saved_over(const std::string& file, const control::Settings& settings) {
  return control::settings_text(settings, read_from(file).settings, file, app::all_variants());
}

}  // namespace

TEST_CASE("The settings file of version 1 opens whole") {
  const std::string file = contents_of(test_file("control/settings-1"));
  const auto [settings, strange] = read_from(file);
  CHECK(strange.empty());
  CHECK(settings.language == Language::greek);
  CHECK(settings.look == control::Look::contrast);
  CHECK(settings.motion == control::Motion::off);
  CHECK(settings.flip == control::Flip::each_turn);
  CHECK(settings.games.at("dama").variant == &variant_named("greek-forward", 10));
  CHECK(settings.games.at("dama").length == 7);
  CHECK(settings.players[Seat::first] == Player{"Ελένη = #1"});
  CHECK(settings.players[Seat::second] == Player{"Nikos", Level::strong});
  CHECK(settings.dice == DiceSource::manual);
  CHECK(saved_over("", settings) == file);
}

TEST_CASE("A settings file that an editor has re-saved reads the same") {
  using namespace std::string_literals;
  const std::string contents =
      GENERATE("\xEF\xBB\xBFtheme = ascii\r\n"s, "  Theme=\"ASCII\"  "s, "theme\u00A0=\u00A0ascii"s,
               "\xFF\xFEt\0h\0e\0m\0e\0=\0a\0s\0c\0i\0i\0"s);
  CHECK(read_from(contents).settings.look == control::Look::ascii);
}

TEST_CASE("Damaged settings fall back one by one, and each is named") {
  const auto [settings, strange] = read_from(
      "theme = purple\nmatch = -3\nflip\ngame = chess\nfirst-computer = 9\nanimation = "
      "off\nfirst-name = a\x1B[2Jb");
  CHECK(settings.look == control::Look::walnut);
  CHECK(settings.motion == control::Motion::off);
  CHECK(settings.games.empty());
  CHECK(settings.players[Seat::first] == Player{"a [2Jb"});
  REQUIRE(strange.size() == 5);
  CHECK(strange[2].number == 3);
  CHECK(strange[2].text == "flip");
}

TEST_CASE("The settings take a game's name as a save spells it, and name any word too many") {
  const auto game_in = [](const std::string& name) {
    const auto [settings, strange] = read_from("game = " + name);
    return strange.empty() ? settings.games.at("dama").variant : nullptr;
  };
  CHECK(game_in("dama greek 10x10") == &variant_named("greek", 10));
  CHECK(game_in("Dama Russian 8") == &variant_named("russian"));
  CHECK(game_in("dama greek, king = anywhere 10") == &variant_named("greek,king=anywhere", 10));
  CHECK(game_in("dama greek ten") == nullptr);
  CHECK(game_in("dama russian 10") == nullptr);
  CHECK(game_in("fevga greek") == nullptr);
}

TEST_CASE("The theme that 1.0 called wood is walnut") {
  const auto [settings, strange] = read_from("theme = wood");
  CHECK(settings.look == control::Look::walnut);
  CHECK(strange.empty());
}

TEST_CASE("A later release's settings survive a save, and are not called strange") {
  const std::string later = "version = 2\nsound = on\n";
  const std::string saved = saved_over(later, {});
  CHECK(saved.find("version = 2\n") != std::string::npos);
  CHECK(saved.find("sound = on\n") != std::string::npos);
  CHECK(read_from(later).strange.empty());
}

TEST_CASE("A save keeps a person's comments and order, and turns a slip into a comment") {
  const std::string file =
      "version = 1\n# Mine\ntheme = olive # green\n\nflip = sideways\nnumbers = fixed\n";
  control::Settings settings = read_from(file).settings;
  CHECK(settings.look == control::Look::olive);
  settings.look = control::Look::aegean;
  settings.numbers = control::Numbers::mover;
  settings.motion = control::Motion::off;
  CHECK(saved_over(file, settings) ==
        "version = 1\n# Mine\ntheme = aegean # green\n\n# flip = sideways\nanimation = off\n");
}

TEST_CASE("Two running copies keep each other's settings") {
  World world;
  control::Session second(world.session.services);
  world.session.settings.look = control::Look::olive;
  world.session.remember_settings();
  second.remember_setup({.variant = &variant_named("narde"), .length = 7});
  world.session.remember_setup({.variant = &variant_named("russian")});
  second.choose_language(Language::greek);

  const control::Settings saved = world.saved_settings();
  CHECK(saved.look == control::Look::olive);
  CHECK(saved.language == Language::greek);
  CHECK(saved.last_game == "dama");
  CHECK_FALSE(saved.games.at("dama").length);
}

TEST_CASE("Each game remembers its own rules and length") {
  World world;
  world.session.remember_setup({.variant = &variant_named("greek,king=anywhere", 10), .length = 3});
  world.session.remember_setup({.variant = &variant_named("narde"), .length = 7});
  const control::Session later(world.session.services);
  CHECK(later.usual_setup("dama").variant == &variant_named("greek,king=anywhere", 10));
  CHECK(later.usual_setup("dama").length == 3);
  CHECK(later.usual_setup("fevga").length == 7);
}

TEST_CASE(
    "A saved protocol needs a terminal that takes it, and one from the command line does not") {
  using control::Graphics;
  World world;
  world.session.settings.graphics = Graphics::sixel;
  CHECK(world.session.graphics_among(std::array{Graphics::kitty}) == Graphics::automatic);
  CHECK(world.session.graphics_among(std::array{Graphics::kitty, Graphics::sixel}) ==
        Graphics::sixel);
  world.session.settings.graphics = Graphics::off;
  CHECK(world.session.graphics_among({}) == Graphics::off);
  world.session.override_settings({.graphics = Graphics::kitty});
  CHECK(world.session.graphics_among({}) == Graphics::kitty);
}

TEST_CASE("A setting from the command line is not remembered") {
  World world;
  world.session.override_settings({.graphics = control::Graphics::off});
  world.session.choose_language(Language::greek);
  CHECK(world.saved_settings().graphics == control::Graphics::automatic);
}

TEST_CASE("A setting that is chosen is saved, though this run had it already") {
  World world;
  const auto choose = [](control::Session& session, const char* word, const char* value) {
    const forms::Form form = forms::settings_form(session, forms::FrontEnd::lines);
    REQUIRE_FALSE(std::ranges::find(form, word, &forms::Field::word)->set(value));
  };
  world.session.override_settings({.quiet = control::Quiet::on});
  choose(world.session, "quiet", "on");
  CHECK(world.saved_settings().quiet == control::Quiet::on);

  control::Session second(world.session.services);
  choose(second, "forced", "play");
  choose(world.session, "forced", "ask");
  CHECK(world.saved_settings().forced == control::ForcedTurns::ask);
}

TEST_CASE("A settings file that cannot be read is named, and is not replaced") {
  World world;
  world.disk.put("/settings", "theme = olive\n");
  world.disk.fail_reads(std::errc::permission_denied);
  control::Session session(world.session.services);
  CHECK_THAT(forms::settings_trouble(session), holding("Cannot read /settings"));
  session.choose_language(Language::english);
  CHECK_THAT(forms::settings_trouble(session), holding("Cannot read /settings"));
  CHECK(world.disk.text_of("/settings") == "theme = olive\n");

  world.disk.fail_reads({});
  session.remember_settings();
  CHECK(world.saved_settings().look == control::Look::olive);
  CHECK(world.saved_settings().language == Language::english);
}

TEST_CASE("Each slip in the settings is named once, with its cause, whenever it was made") {
  World world;
  world.disk.put("/settings", "colour = red\n");
  control::Session session(world.session.services);
  CHECK_THAT(forms::settings_trouble(session), holding("\"colour = red\" (no such setting)"));
  world.disk.put("/settings", "colour = red\nflip = yes\n");
  session.choose_language(Language::english);
  CHECK_THAT(forms::settings_trouble(session),
             holding("line 2 \"flip = yes\" (values: off, on, each-turn) is"));
  world.disk.put("/settings", "theme: olive\n");
  session.choose_language(Language::english);
  CHECK_THAT(forms::settings_trouble(session), holding("(write name = value)"));
}

}  // namespace tavli::test
