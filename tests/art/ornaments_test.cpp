#include "tui/art/ornaments.hpp"

#include "art/studio.hpp"
#include "support/catch.hpp"
#include "tui/art/chart.hpp"

namespace tavli::test {

TEST_CASE("A score is written large, or in one line where that cannot be done") {
  const auto banner = [](std::string_view text, tui::Size size) {
    tui::Canvas canvas(size);
    tui::draw_banner(canvas, canvas.bounds(), text, theme_in(tui::Medium::blocks));
    return canvas.text();
  };
  CHECK(banner("7-0", {11, 3}) ==
        "▀▀█    ▄▀▀▄\n"
        "  █ ▀▀ █  █\n"
        "  ▀     ▀▀\n");
  CHECK(banner("7-0", {9, 3}) == "\n   7-0\n\n");
  CHECK(banner("7-0", {11, 1}) == "    7-0\n");
  CHECK(banner("Draw", {40, 3}).find("Draw") != std::string::npos);
}

TEST_CASE("A banner in pixels fills the width that it asked for, and is not cut off") {
  const tui::Theme theme =
      theme_in(tui::Medium::pixels, GENERATE(tui::Size{10, 19}, tui::Size{12, 12}));
  for (const char* text : {"TAVLI", "ΤΑΒΛΙ", "Dama", "Ντάμα", "Fevga", "Φεύγα", "10½ – 9"}) {
    tui::Canvas canvas({tui::banner_width(text, 4, theme), 4});
    tui::draw_banner(canvas, canvas.bounds(), text, theme);
    const tui::Picture& picture = *canvas.placements().at(0).picture;
    const auto [width, height] = picture.size();
    tui::Rect inked;
    for (int i = 0; i < width * height; ++i) {
      const tui::Point at{i % width, i / width};
      if (picture.at(at) != theme.text.plain.paper.rgb()) inked = inked.joined({at.x, at.y, 1, 1});
    }
    CHECK(inked.within({1, 1, width - 2, height - 2}) == inked);
    CHECK(inked.width > width * 8 / 10);
  }
}

TEST_CASE("The graph hangs each side's lead from a line at 50%") {
  const tui::art::Chart chart{{{0.5F, 0.5F},
                               {0.5F, 0.5F},
                               {0.5F, 0.5F},
                               {0.5F, 0.75F},
                               {0.75F, 1},
                               {1, 0.25F, 3},
                               {0.25F, 0}},
                              3};
  tui::Canvas canvas({7, 6});
  paint(canvas, canvas.bounds(), chart, theme_in(tui::Medium::letters));
  CHECK(canvas.text() ==
        "    █\n"
        "   ██\n"
        "50%────\n"
        "     ░░\n"
        "      ░\n"
        "───▲─●─\n");
}

TEST_CASE("A column of the graph that holds several turns stands for the worst") {
  tui::art::Chart chart{std::vector<tui::art::Chart::Swing>(40)};
  chart.turns[21].gravity = 1;
  chart.turns[22].gravity = 3;
  CHECK(chart.turn_at(5, 10) == 22);
  chart.cursor = 23;
  CHECK(chart.turn_at(5, 10) == 23);
}

TEST_CASE("The graph in pixels marks both ends of an error") {
  const tui::Theme theme = theme_in(tui::Medium::pixels);
  tui::Canvas canvas({20, 6});
  paint(canvas, canvas.bounds(), tui::art::Chart{{{0.9F, 0.9F}, {0.9F, 0.1F, 3}, {0.1F, 0.1F}}, 2},
        theme);
  const tui::Picture& picture = *canvas.placements().at(0).picture;
  const auto has_mark = [&](int first_row, int end_row) {
    int marked = 0;
    for (int y = first_row; y < end_row; ++y) {
      marked +=
          static_cast<int>(std::ranges::count(picture.row(y), theme.materials.cues.victim.rgb()));
    }
    return marked > 0;
  };
  const int height = picture.size().height;
  CHECK(has_mark(0, height / 5));
  CHECK(has_mark(height * 4 / 5, height));
}

TEST_CASE("The bar of chances gives White its share, at White's end of the board") {
  const tui::Theme theme =
      theme_in(GENERATE(tui::Medium::pixels, tui::Medium::blocks, tui::Medium::letters));
  const auto rows = [&](double chance, Side near) {
    tui::Canvas canvas({2, 8});
    tui::art::draw_chances_bar(canvas, canvas.bounds(), chance, near, theme);
    std::string shown;
    for (int y = 0; y < 8; ++y) {
      const tui::Cell cell = canvas.at({0, y});
      const tui::Placement* placed = canvas.placement_at({0, y});
      const bool is_white = placed != nullptr
                                ? placed->picture->at({10, 19 * y + 9}).blue > 128
                                : cell.glyph == U'█' || cell.style.paper.rgb().blue > 128;
      shown += is_white ? 'W' : 'b';
    }
    return shown;
  };
  CHECK(rows(0.75, Side::white) == "bbWWWWWW");
  CHECK(rows(0.25, Side::black) == "WWbbbbbb");
  CHECK(rows(0, Side::white) == "bbbbbbbb");
  CHECK(rows(1, Side::black) == "WWWWWWWW");
}

}  // namespace tavli::test
