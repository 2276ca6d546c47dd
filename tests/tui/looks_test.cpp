#include <algorithm>
#include <regex>
#include <set>

#include "app/catalog.hpp"
#include "core/unicode.hpp"
#include "support/catch.hpp"
#include "text/actions.hpp"
#include "text/game_words.hpp"
#include "text/keys.hpp"
#include "text/menus.hpp"
#include "tui/draw/columns.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {
namespace {

using tui::Key;

/// Walks through every screen of a game, and shows each to `look`.
template <class Look>
void tour(Visitor& visitor, Look look) {
  namespace menus = text::menus;
  const auto words = [&](const text::Phrase& phrase) { return phrase(visitor.session().language); };
  const auto then = [&](auto... events) { ((visitor.send(events), look()), ...); };
  const auto reached = [&](const text::Phrase& phrase) {
    INFO(visitor.screen());
    REQUIRE(visitor.sees(words(phrase)));
  };
  const auto open = [&](const text::Phrase& row, const text::Phrase& landmark, Key step,
                        int steps) {
    then(tui::Command::menu);
    visitor.click(words(row));
    reached(landmark);
    for (int i = 0; i < steps; ++i) then(step);
  };
  then(tui::Tick{}, Key::enter, Key::enter, tui::Command::help);
  reached(text::keys::title);
  for (int page = 0; page < 5; ++page) then(Key::right);
  reached(text::keys::previous_page);
  then(Key::escape);
  open(menus::settings, menus::back, Key::down, 8);
  then(Key::escape);
  open(menus::new_game, text::keys::back, Key::down, 9);
  then(Key::escape);
  open(text::words_for(control::Action::resign).description,
       text::words_for(control::Action::decline_draw).description, Key::down, 1);
  then(Key::enter);
  reached(text::words_for(control::Action::next_game).label);
  open(menus::main_menu, menus::saved_games, Key::down, 6);
}

}  // namespace

TEST_CASE("In ASCII, the cursor hides no digit of a stack, and a half no dash of a score") {
  Visitor fevga(hotseat("head"));
  fevga.context().display.charset = tui::Charset::ascii;
  CHECK_SEES(fevga, "15]");

  Visitor dama(hotseat("greek"));
  dama.context().display.charset = tui::Charset::ascii;
  dama.type("m");
  dama.click("Offer a draw");
  dama.click("Accept the draw");
  CHECK_SEES(dama, " .5-.5");
}

TEST_CASE("The monochrome board is drawn as it should be") {
  Visitor visitor(hotseat("greek", "W:Wc3,Kg1:Bd6,Kh8"));
  visitor.context().display.colours = tui::ColourDepth::none;
  visitor.resize({30, 13});
  visitor.press(Key::enter);
  CHECK(visitor.screen() == R"(White to play · 1 man · 1 king

     8 ░░  ░░  ░░  ░░BK
     7   ░░  ░░  ░░  ░░
     6 ░░  ░░○ ░░  ░░
     5   ░░  ░░  ░░  ░░
     4 ░[<>]░<>░░  ░░
     3   ░[● ]░  ░░  ░░
     2 ░░  ░░  ░░  ░░
     1   ░░  ░░  ░░WK░░
       a b c d e f g h
     Enter plays c3-b4.
     ←→ Tab choose  m menu
)");
}

TEST_CASE("Nothing is cut off at 80x24 in either language") {
  const auto language = GENERATE(Language::english, Language::greek);
  for (const Variant* variant : app::all_variants()) {
    Visitor visitor({.variant = variant, .length = 11, .seed = Seed{1}});
    visitor.session().language = language;
    tour(visitor, [&] {
      INFO(visitor.screen());
      REQUIRE_FALSE(visitor.sees("…"));
    });
  }
}

TEST_CASE("Men, kings and captures are all counted in the narrowest panel") {
  Visitor visitor(hotseat("international", "W:WK1,K2,36-50:B6-15"));
  visitor.session().language = Language::greek;
  CHECK_SEES(visitor, "15 πούλια");
  CHECK_SEES(visitor, "2 ντάμες");
  INFO(visitor.screen());
  CHECK_FALSE(visitor.sees("…"));
}

TEST_CASE("Every lesson is shown at 80x24, with its diagram and to its last word") {
  const auto language = GENERATE(Language::english, Language::greek);
  for (const Variant* variant : app::all_variants()) {
    Visitor visitor({.variant = variant});
    visitor.session().language = language;
    visitor.type("?");
    for (const text::RulePage& lesson : text::words_for(*variant).rule_pages(language, *variant)) {
      visitor.press(Key::right);
      CHECK(visitor.canvas().at({4, 11}).style != visitor.context().theme().text.plain);
      CHECK_SEES(visitor, lesson.words.substr(lesson.words.rfind(' ') + 1) + "\n");
    }
  }
}

TEST_CASE("The ASCII look has nothing else in it") {
  Visitor visitor(hotseat(GENERATE("greek", "head")));
  visitor.context().display.charset = tui::Charset::ascii;
  visitor.type("l");
  tour(visitor, [&] {
    INFO(visitor.screen());
    REQUIRE(std::ranges::all_of(visitor.screen(), [](char byte) { return (byte & 0x80) == 0; }));
  });
}

TEST_CASE("The 8-colour look keeps to 8 colours and under 64 pairs, and sets every paper") {
  std::set<std::pair<int, int>> pairs;
  for (const char* rules : {"greek", "head"}) {
    Visitor visitor(hotseat(rules));
    visitor.context().display.colours = tui::ColourDepth::eight;
    tour(visitor, [&] {
      const tui::Canvas& canvas = visitor.canvas();
      for (int cell = 0; cell < 80 * 24; ++cell) {
        const tui::Style style = canvas.at({cell % 80, cell / 80}).style;
        REQUIRE(style.paper != tui::Colour::own);
        pairs.emplace(style.ink.in_256(), style.paper.in_256());
      }
    });
  }
  CHECK(pairs.size() < 64);
  CHECK(std::ranges::all_of(pairs, [](auto pair) {
    return std::min(pair.first, pair.second) >= 0 && std::max(pair.first, pair.second) < 8;
  }));
}

TEST_CASE("A menu leaves the pieces beside it on a board of letters") {
  Visitor visitor(hotseat("international"));
  SECTION("In 8 colours") { visitor.context().display.colours = tui::ColourDepth::eight; }
  SECTION("In ASCII") { visitor.context().display.charset = tui::Charset::ascii; }
  const auto left_edge = [&] {
    const tui::Canvas& canvas = visitor.canvas();
    std::u32string glyphs;
    for (int cell = 0; cell < 10 * 20; ++cell)
      glyphs += canvas.at({cell % 10, 1 + cell / 10}).glyph;
    return glyphs;
  };
  const std::u32string before = left_edge();
  visitor.type("m");
  CHECK_SEES(visitor, "Menu");
  CHECK((left_edge() == before));
}

TEST_CASE("A menu leaves no scrap of the panel beside a board of letters") {
  Visitor visitor(hotseat(GENERATE("greek", "head")));
  visitor.context().display.charset = tui::Charset::ascii;
  visitor.type("m");
  CHECK_SEES(visitor, "Menu");
  for (int y = 6; y < 16; ++y) {
    for (int x = 66; x < 80; ++x) CHECK(visitor.canvas().at({x, y}).glyph == U' ');
  }
}

TEST_CASE("A menu that lies wholly on the board leaves the panel as it was") {
  Visitor visitor(with_real_dice("head"));
  visitor.resize({200, 55});
  visitor.type("65/24/13\n43/24/17\n21/24/21\nm");
  CHECK_SEES(visitor, "2-1 24/21");
}

TEST_CASE("A menu steps aside over a large board, and leaves the panel whole") {
  Visitor visitor(hotseat("greek"));
  visitor.context().display.cell_pixels = tui::Size{8, 17};
  visitor.resize({120, 40});
  visitor.type("m");
  CHECK_SEES(visitor, "Menu");
  CHECK_SEES(visitor, "White to play");
}

TEST_CASE("A menu in a short, wide window leaves half of a small board in view") {
  Visitor visitor(hotseat("greek"));
  visitor.resize({120, 24});
  const tui::Point a5 = visitor.find(place(13));
  const tui::Cell before = visitor.canvas().at(a5);
  visitor.type("m");
  CHECK((visitor.canvas().at(a5) == before));
}

TEST_CASE("A dialog keeps its place when the theme changes the board's size") {
  Visitor visitor(hotseat("greek"));
  visitor.resize({120, 40});
  visitor.type("m");
  visitor.click("Settings");
  const auto column = [&visitor] {
    const std::u32string screen = to_utf32(visitor.screen());
    const std::size_t at = screen.find(U"Theme");
    return at - screen.rfind(U'\n', at);
  };
  const std::size_t before = column();
  visitor.session().settings.look = control::Look::basic;
  CHECK(column() == before);
}

TEST_CASE("The faces of real dice stand apart from the next key") {
  CHECK(Visitor(with_real_dice("head")).sees("1 2 3 4 5 6  "));
}

TEST_CASE("A player's number does not run into the score, whatever the font") {
  Visitor visitor(hotseat("greek"));
  visitor.context().display.cell_pixels = tui::Size{8, GENERATE(16, 17, 18, 19, 20)};
  CHECK_SEES(visitor, "Player 2  ");
}

TEST_CASE("A board in pixels gives up a little of its size for the wells") {
  const tui::Theme theme = tui::theme_for(control::Look::walnut, {.cell_pixels = tui::Size{8, 19}});
  const auto size = tui::dama_view().fit(*variant_named("greek", 8).start({}), {146, 51}, theme);
  REQUIRE(size);
  // Without them it is square.
  CHECK(8 * size->width > 19 * size->height + 150);
}

TEST_CASE("A menu over a result leaves no hole in the board beside it") {
  const auto corner_under_menu = [](bool is_over) {
    Visitor visitor(with_real_dice("head", "W:W2,1:B24x15"));
    visitor.type(is_over ? "2121m" : "m");
    return visitor.canvas().at({10, 8}).style.paper;
  };
  CHECK(corner_under_menu(true) == corner_under_menu(false));
}

TEST_CASE("A menu leaves no scrap of a large score beside it") {
  Visitor visitor(hotseat("greek", "W:Wc3:Bd4"));
  visitor.type("\nm");
  for (int y = 3; y < 18; ++y) {
    for (int x = 66; x < 80; ++x) CHECK(visitor.canvas().at({x, y}).glyph == U' ');
  }
}

TEST_CASE("The board grows with the window and keeps its squares square") {
  const tui::Theme theme = tui::theme_for(control::Look::walnut, {});
  const auto fit = [&](int squares, tui::Size room) {
    return tui::dama_view().fit(*variant_named("greek", squares).start({}), room, theme);
  };
  // The frame has one row and two columns, and more where there is room for its inlay.
  CHECK(fit(8, {68, 34}) == tui::Size{8 * 8 + 4, 8 * 4 + 2});
  CHECK(fit(8, {76, 38}) == tui::Size{8 * 8 + 6, 8 * 4 + 4});
  CHECK(fit(10, {76, 38}) == tui::Size{10 * 6 + 8, 10 * 3 + 4});
  CHECK(fit(10, {60, 22}) == tui::Size{10 * 4 + 4, 10 * 2 + 2});
  // Room to spare goes to a well on each side, for the captured pieces.
  CHECK(fit(8, {100, 38}) == tui::Size{8 * 8 + 6 + 2 * 6, 8 * 4 + 4});
}

TEST_CASE("The play that ends a game of Fevga is told only in the numbers that stay on the board") {
  Visitor visitor(hotseat("head", "W:W1:B24x15"));
  visitor.press(Key::enter);
  CHECK_SEES(visitor, "1/off");
  CHECK_FALSE(visitor.sees("13/off"));
}

TEST_CASE("A window with no room for the board is told the least size that has") {
  const MatchSetup setup = hotseat(GENERATE("greek", "international", "head"));
  Visitor visitor(setup);
  visitor.resize({70, 5});
  const std::string words = visitor.screen();
  std::smatch asked;
  REQUIRE(std::regex_search(words, asked, std::regex(R"((\d+)x(\d+) at least)")));
  const tui::Size least{std::stoi(asked[1]), std::stoi(asked[2])};
  const auto has_board = [&visitor](tui::Size window) {
    visitor.resize(window);
    return !visitor.sees("Make the");
  };
  visitor.resize({20, 6});
  CHECK_SEES(visitor, asked.str(1) + "x" + asked.str(2));
  visitor.resize({30, 5});
  CHECK_SEES(visitor, "80x24 for");
  CHECK_FALSE(visitor.sees("Choose a"));
  CHECK(has_board(least));
  CHECK(has_board({least.width, 60}));
  CHECK(has_board({200, least.height}));
  CHECK_FALSE(has_board({least.width - 1, 60}));
  CHECK_FALSE(has_board({200, least.height - 1}));
}

TEST_CASE("A small window loses the panel, then size, then the board, but never the game") {
  Visitor visitor(hotseat(GENERATE("greek", "head")));
  const std::string usual = visitor.screen();
  visitor.resize({50, 24});
  CHECK_FALSE(visitor.sees("Game 1"));
  CHECK_SEES(visitor, "White to play");
  visitor.resize({30, 8});
  CHECK_SEES(visitor, "Make the window larger:");
  visitor.resize({1, 1});
  CHECK(visitor.screen().size() <= 4);
  visitor.resize({80, 24});
  CHECK(visitor.screen() == usual);
}

TEST_CASE("With no room for the board, no move is taken and the clock stands still") {
  using namespace std::chrono_literals;
  Visitor visitor(on_the_clock("1+0", GENERATE("greek", "head")));
  visitor.let_pass(10s);
  const std::string usual = visitor.screen();
  CHECK_SEES(visitor, "0:50");
  visitor.resize({30, 8});
  CHECK_FALSE(visitor.sees("Enter"));
  visitor.type("\n\n\n\n\n\n  c3d4\n");
  visitor.let_pass(1h);

  // Neither a menu nor a return from the shell starts the clock again.
  visitor.type("m");
  CHECK_FALSE(visitor.sees("m menu"));
  visitor.press(tui::Key::escape);
  CHECK_SEES(visitor, "m menu");
  visitor.send(tui::Suspended{});
  visitor.send(tui::Continued{});
  visitor.let_pass(1h);

  visitor.resize({80, 24});
  CHECK(visitor.screen() == usual);
  visitor.let_pass(20s);
  CHECK_SEES(visitor, "0:30");
}

TEST_CASE("With no room for the board, Esc takes no step back, and a result hides no request") {
  Visitor visitor(hotseat("head"));
  visitor.type(" ");
  const std::string half_played = visitor.screen();
  visitor.resize({30, 8});
  CHECK_SEES(visitor, "Make the window larger:");
  visitor.press(tui::Key::escape);
  visitor.resize({80, 24});
  CHECK(visitor.screen() == half_played);

  Visitor late(on_the_clock("1+0", "greek"));
  late.let_pass(std::chrono::minutes(2));
  CHECK_SEES(late, "White ran out of time.");
  late.resize({30, 8});
  CHECK_SEES(late, "Make the window larger:");
}

TEST_CASE("Text is measured in columns") {
  CHECK(tui::columns_of("Ντάμα") == 5);
  CHECK(tui::columns_of("棋e\u0301") == 3);
  CHECK(tui::shortened("Αλέξανδρος", 5) == "Αλέξ…");
  CHECK(tui::wrapped("ένα δύο τρία", 7) == std::vector<std::string>{"ένα δύο", "τρία"});
  CHECK(tui::wrapped("  ab cd ef\ngh ij kl", 7) ==
        std::vector<std::string>{"  ab cd", "  ef", "gh ij", "kl"});
}

TEST_CASE("A row's long names give way to its score, and a sentence is cut at its end") {
  CHECK(tui::abridged("Χρυσάνθη-Αικατερίνη 1-0 Νίκος", 23) == "Χρυσάνθη-Αικ… 1-0 Νίκος");
  CHECK(tui::abridged("Κωνσταντίνος - Υπολογιστής (3)", 27) == "Κωνσταντίνος - Υπολογι… (3)");
  CHECK(tui::abridged("Maria Papadopoulou 1½-½ Nikos Georgiou", 24) == "Maria Pa… 1½-½ Nikos Ge…");
  CHECK(tui::abridged("The cup of the two towns", 12) == "The cup of …");
  CHECK(tui::abridged("  Name", 6) == "  Name");
}

TEST_CASE("Two names that begin alike keep what tells them apart") {
  CHECK(tui::abridged("Κωνσταντίνος 1-0 Κωνσταντίνα", 23) == "Κωνστα…ος 1-0 Κωνσταν…α");
  CHECK(tui::shortened_name("Christopher", "Christophe", 8) == "Christ…r");
  CHECK(tui::abridged("Alexandros Papadopoulos 0-2 Alexandros Nikolopoulos", 23) ==
        "Alex…Papa 0-2 Alex…Niko");
  CHECK(tui::shortened_name("Κώστας Παπαδόπουλος", "Κώστας Παπαδημητρίου", 12) == "Κώστ…όπουλος");
  CHECK(tui::shortened_name("Christopher", "Christina", 8) == "Christo…");
  CHECK(tui::shortened_name("Christopher", "Christophe", 4) == "Chr…");
}

TEST_CASE("Clauses are kept whole where that takes no more lines") {
  using Lines = std::vector<std::string>;
  CHECK(tui::wrapped_by_clause("All: Anna 3, Eleni 0", 18) == Lines{"All: Anna 3,", "Eleni 0"});
  CHECK(tui::wrapped_by_clause("None off: 2 points", 12) == Lines{"None off:", "2 points"});
  CHECK(tui::wrapped_by_clause("So, one two three four", 11) == Lines{"So, one two", "three four"});
}

TEST_CASE("A control character never reaches the canvas") {
  tui::Canvas canvas({12, 1});
  canvas.write(tui::Point{0, 0}, "a\x1B[2J\x07\xC2\x9B!", {});
  CHECK(canvas.text() == "a[2J!\n");
}

}  // namespace tavli::test
