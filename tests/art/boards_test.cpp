#include <cmath>
#include <future>
#include <vector>

#include "art/studio.hpp"
#include "dama/state.hpp"
#include "fevga/state.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

using tui::dama_view;
using tui::fevga_view;
using tui::Medium;
using tui::Scene;
using tui::Size;

const Variant& any_fevga() { return *fevga::variants()[0]; }
Scene dama_scene(std::string_view position) { return {*dama_of_size(8).read_position(position)}; }
Scene fevga_scene(std::string_view position, std::optional<Roll> roll = {}) {
  return {*any_fevga().read_position(position), {.roll = roll}};
}

int times_in(std::string_view text, std::string_view word) {
  int times = 0;
  for (auto at = text.find(word); at != text.npos; at = text.find(word, at + 1)) ++times;
  return times;
}

/// A Fevga point's cells, and on from its tip to the middle of the board.
tui::Rect column_of(const Drawing& drawn, int point) {
  const tui::Rect own = drawn.cells_of(place(point));
  const tui::Rect board = drawn.cells_of(place(24)).joined(drawn.cells_of(place(1)));
  const int half = board.height / 2;
  return {own.x, own.y == board.y ? board.y : board.bottom() - half, own.width, half};
}

/// What the screens show through some turns: choosing, holding, dragging, flying and a hint.
std::vector<Scene> moments_of(StatePtr state, bool has_dice, int turns) {
  std::vector<Scene> moments;
  Scene scene{.start = state};
  for (int i = 0; i < turns && !state->outcome(); ++i) {
    const auto roll = has_dice ? std::optional(throw_dice(Seed{3}, 0, i)) : std::nullopt;
    const TurnBuilder builder(state, roll);
    const Turn turn = state->turns(roll).back();
    scene.state = state;
    scene.so_far = {roll};
    moments.push_back(scene);
    moments.back().tumble = 0.3F;
    if (!turn.steps.empty()) {
      Scene choosing = scene;
      choosing.movable = builder.sources();
      choosing.cursor = turn.steps[0].from;
      for (const Route& route : builder.routes(*choosing.cursor)) {
        choosing.targets.push_back(route.back().to);
        choosing.route = route;
      }
      moments.insert(moments.end(), 3, choosing);
      moments.end()[-3].route.clear();
      moments.end()[-2].drag = {*choosing.cursor, {static_cast<float>(9 * i), 7.3F}};
      moments.back().hint = turn.steps;
      moments.push_back(scene);
      moments.back().flight = {turn.steps[0], 0.7F};
    }
    scene.last = {state, turn};
    state = state->after(turn);
  }
  return moments;
}

}  // namespace

TEST_CASE("A picture that is mended from frame to frame equals one painted afresh") {
  const bool is_fevga = GENERATE(false, true);
  const tui::BoardView& view = is_fevga ? fevga_view() : dama_view();
  const StatePtr start = is_fevga ? fevga_scene("W:W6x7,3,1:B9,8x8,2").state
                                  : dama_scene("W:Wa1,b2,Kg1,e1:Bc3,e5,e7,Kh8,a7").state;
  const tui::Theme theme = theme_in(Medium::pixels, {7, 14});
  for (const Scene& scene : moments_of(start, is_fevga, 4)) {
    const Drawing mended(view, scene, theme);
    // Each thread keeps a picture of its own.
    const Drawing fresh =
        std::async(std::launch::async, [&] { return Drawing(view, scene, theme); }).get();
    REQUIRE(mended.changes(fresh, mended.area) == 0);
  }
}

TEST_CASE("An unchanged scene gives the very same picture, and a cursor step changes few cells") {
  const tui::Theme theme = theme_in(Medium::pixels);
  Scene scene = fevga_scene("W:W24x12,20,18,9:B24x15", Roll{5, 3});
  scene.cursor = place(20);
  scene.targets = {place(17), place(15)};
  const Drawing before(fevga_view(), scene, theme, {100, 37});
  CHECK(&Drawing(fevga_view(), scene, theme, {100, 37}).picture() == &before.picture());
  scene.cursor = place(9);
  scene.targets = {place(6), place(4)};
  // Sixel takes about a byte for each pixel of a changed cell, and a step may cost 30 kB.
  CHECK(before.changes({fevga_view(), scene, theme, {100, 37}}, before.area) * 10 * 19 < 30'000);
}

TEST_CASE("Every painter shows each thing that a Dama scene says, where it says it") {
  const tui::Theme theme = theme_in(GENERATE(Medium::pixels, Medium::blocks, Medium::letters));
  const Scene plain = dama_scene("W:W22,29:B18,4");
  const Drawing bare(dama_view(), plain, theme);
  const auto shows = [&](int square, Scene scene) {
    if (!scene.state) scene.state = plain.state;
    const Drawing drawn(dama_view(), scene, theme);
    CHECK(drawn.changes(bare, bare.cells_of(place(4))) == 0);
    // Letters put brackets beside a square.
    return drawn.changes(bare, bare.cells_of(place(square)).inset(-1, 0)) > 0;
  };
  const Route jump{{place(22), place(15)}};
  CHECK(shows(22, {.movable = {place(22)}}));
  CHECK(shows(22, {.cursor = place(22)}));
  CHECK(shows(15, {.cursor = place(15)}));
  CHECK(shows(15, {.targets = {place(15)}}));
  CHECK(shows(18, {.route = jump}));
  CHECK(shows(15, {.hint = jump}));
  CHECK(shows(15, {.played = jump}));
  CHECK(shows(15, {.lines = {jump}}));
  CHECK(shows(22, {.typed = "c3"}));
  CHECK(shows(15, {.flight = tui::Flight{jump[0], 0.9F}}));
  CHECK(shows(29, dama_scene("W:W22,K29:B18,4")));
  CHECK(shows(14, {.last = tui::Played{dama_scene("B:W22,29:B14,4").state,
                                       {{}, {{place(14), place(18)}}}}}));
  const tui::Point over = bare.cells_of(place(17)).centre();
  CHECK(shows(17, {.drag = tui::Drag{place(22),
                                     {static_cast<float>(over.x), static_cast<float>(over.y)}}}));
}

TEST_CASE("Every painter shows each thing that a Fevga scene says, where it says it") {
  const tui::Theme theme = theme_in(GENERATE(Medium::pixels, Medium::blocks, Medium::letters));
  const Scene plain = fevga_scene("W:W24x12,9,8:B24x15");
  const Drawing bare(fevga_view(), plain, theme);
  const auto shows = [&](int point, Scene scene) {
    if (!scene.state) scene.state = plain.state;
    const Drawing drawn(fevga_view(), scene, theme);
    CHECK(drawn.changes(bare, column_of(bare, 14)) == 0);
    return drawn.changes(bare, column_of(bare, point)) > 0;
  };
  const Route step{{place(9), place(4)}};
  CHECK(shows(9, {.movable = {place(9)}}));
  CHECK(shows(9, {.cursor = place(9)}));
  CHECK(shows(4, {.cursor = place(9), .targets = {place(4)}}));
  CHECK(shows(4, {.hint = step}));
  CHECK(shows(4, {.played = step}));
  CHECK(shows(4, {.lines = {step}}));
  CHECK(shows(4, {.preview = step}));
  CHECK(shows(4, {.flight = tui::Flight{step[0], 0.95F}}));
  CHECK(shows(3, {.so_far = {Roll{5, 3}}}));
  CHECK(shows(24, fevga_scene("W:W24x11,9,8:B24x15")));
  CHECK(shows(0, fevga_scene("W:W24x12,9:B24x15")));
}

TEST_CASE("An editor's cursor shows on any place, of any position") {
  const tui::Theme theme = theme_in(GENERATE(Medium::pixels, Medium::blocks, Medium::letters));
  const auto check = [&](const tui::BoardView& view, const StatePtr& state, int first, int last) {
    const Drawing bare(view, {state}, theme);
    for (int number = first; number <= last; ++number) {
      const Drawing drawn(view, {.state = state, .cursor = place(number)}, theme);
      CAPTURE(state->position_text(), number);
      CHECK(drawn.changes(bare, bare.cells_of(place(number)).inset(-1, 0).within(bare.area)) > 1);
    }
  };
  check(dama_view(), dama::make_state(dama::rules_of(dama_of_size(8)), {}), 1, 32);
  fevga::Position position;
  check(fevga_view(), fevga::make_state(fevga::rules_of(any_fevga()), position), 0, 1);
  position.waiter.put(3, 2);
  position.mover.put(20, 9);
  check(fevga_view(), fevga::make_state(fevga::rules_of(any_fevga()), position), 13, 21);
}

TEST_CASE("The lines of an analysis carry their ranks, and a way that they share carries both") {
  const tui::Theme theme = theme_in(GENERATE(Medium::blocks, Medium::letters));
  const auto route = [](std::initializer_list<std::pair<int, int>> steps) {
    Route all;
    for (const auto& [from, to] : steps) all.push_back({place(from), place(to)});
    return all;
  };
  Scene scene = fevga_scene("W:W24x13,20,9:B24x15", Roll{4, 2});
  scene.lines = {route({{20, 16}, {9, 7}}), route({{20, 16}, {24, 22}}), route({{9, 5}, {5, 3}})};
  const std::string text = Drawing(fevga_view(), scene, theme).canvas.text();
  CAPTURE(text);
  for (const char* head : {"▲1,2", "▼1", "▲2", "▼3"}) CHECK(times_in(text, head) == 1);

  scene = dama_scene("W:W22,23:B4");
  scene.lines = {route({{22, 18}}), route({{23, 18}}), route({{23, 19}})};
  const Drawing drawn(dama_view(), scene, theme);
  const tui::Rect d4 = drawn.cells_of(place(18));
  CHECK(drawn.canvas.at({d4.x, d4.bottom() - 1}).glyph == U'1');
  CHECK(drawn.canvas.at({d4.right() - 1, d4.bottom() - 1}).glyph == U'2');
}

TEST_CASE("In cells an arrow takes the place of a square's number, and never half of it") {
  Scene scene{*dama_of_size(10).read_position("W:WK46:B1")};
  scene.lines = {{{place(46), place(23)}}, {{place(46), place(32)}}};
  const std::string text =
      Drawing(dama_view(), scene, theme_in(GENERATE(Medium::blocks, Medium::letters)))
          .canvas.text();
  CAPTURE(text);
  for (const char* number : {"37", "32", "28", "23"}) CHECK(times_in(text, number) == 0);
  for (const char* number : {"19", "27", "29", "33"}) CHECK(times_in(text, number) == 1);
}

TEST_CASE("In letters the mark of a piece at the edge covers no digit of its number") {
  const Variant& variant = **read_rules(dama::variants(), GENERATE("international", "english"));
  const bool is_large = variant.info().size == 10;
  Scene scene{*variant.read_position(is_large ? "W:W35,36:B1" : "W:W20,21:B1")};
  scene.movable = {place(is_large ? 35 : 20)};
  scene.cursor = place(is_large ? 36 : 21);
  const std::string text = Drawing(dama_view(), scene, theme_in(Medium::letters),
                                   GENERATE(Size{46, 22}, Size{30, 14}, Size{70, 40}))
                               .canvas.text();
  CAPTURE(text);
  CHECK(times_in(text, std::to_string(number(scene.movable.front()))) == 1);
  CHECK(times_in(text, std::to_string(number(*scene.cursor))) == 1);
}

TEST_CASE("In pixels a piece lies under the click that touches it, whatever the shape of a cell") {
  const Size cell = GENERATE(Size{8, 16}, Size{10, 19}, Size{9, 24}, Size{12, 12});
  Scene scene = dama_scene("W:W22,32:B1,15");
  scene.near = GENERATE(Side::white, Side::black);
  const Drawing drawn(dama_view(), scene, theme_in(Medium::pixels, cell), {50, 22});
  const auto brightness = [&](int square) {
    const tui::Rect cells = drawn.cells_of(place(square));
    const tui::Point middle{(2 * (cells.x - drawn.area.x) + cells.width) * cell.width / 2,
                            (2 * (cells.y - drawn.area.y) + cells.height) * cell.height / 2};
    // A single pixel may be a glint.
    int sum = 0;
    for (int i = 0; i < 49; ++i)
      sum += drawn.picture().at({middle.x + i % 7 - 3, middle.y + i / 7 - 3}).green;
    return sum / 49;
  };
  CHECK(std::min(brightness(22), brightness(32)) > 180);
  CHECK(std::max(brightness(1), brightness(15)) < 70);
  CHECK((drawn.cells_of(place(32)).y > drawn.cells_of(place(1)).y) == (scene.near == Side::white));
  const Size pixels = drawn.picture().size();
  CHECK(pixels == Size{drawn.area.width * cell.width, drawn.area.height * cell.height});
  CHECK(std::abs(pixels.width - pixels.height) < std::max(cell.width, cell.height));
}

TEST_CASE("A board of any size keeps to its area, and every place on it can be clicked") {
  const Medium medium = GENERATE(Medium::pixels, Medium::blocks, Medium::letters);
  const tui::Theme theme = theme_in(medium, {4, 8});
  for (const Variant* variant : {&dama_of_size(8), &dama_of_size(10), &any_fevga()}) {
    const bool is_fevga = variant == &any_fevga();
    const int places = is_fevga ? 24 : *variant->info().size * *variant->info().size / 2;
    const Scene scene = moments_of(variant->start({}), is_fevga, 2).end()[-2];
    for (const Size room :
         {Size{43, 12}, Size{60, 22}, Size{61, 50}, Size{100, 38}, Size{180, 53}}) {
      const Drawing drawn(is_fevga ? fevga_view() : dama_view(), scene, theme, room);
      CAPTURE(static_cast<int>(medium), places, room.width, room.height, drawn.canvas.text());
      REQUIRE(room.holds(drawn.area.size()));
      const tui::Rect all = drawn.canvas.bounds();
      int outside = 0;
      for (int i = 0; i < all.width * all.height; ++i) {
        const tui::Point at{i % all.width, i / all.width};
        if (!drawn.area.contains(at) && drawn.canvas.at(at) != tui::Cell{U' ', theme.text.plain})
          ++outside;
      }
      CHECK(outside == 0);
      for (const int number : {1, places / 2, places})
        CHECK_FALSE(drawn.cells_of(place(number)).is_empty());
    }
  }
}

TEST_CASE("In a picture every square takes clicks over the same height, whatever the cells") {
  constexpr Size cell{9, 20};
  const Scene scene = moments_of(dama_of_size(10).start({}), false, 2).front();
  const Drawing drawn(dama_view(), scene, theme_in(Medium::pixels, cell), {70, 28});
  std::vector<int> heights;
  for (const int square : {6, 16, 26, 36, 46}) {
    const int column = drawn.cells_of(place(square)).centre().x;
    int& height = heights.emplace_back();
    for (int y = 0; y < drawn.area.bottom() * cell.height; ++y) {
      const float within = (static_cast<float>(y % cell.height) + 0.5F) / cell.height;
      const auto event =
          drawn.canvas.click_at(tui::spot_in({column, y / cell.height}, {0.5F, within}));
      const auto* touched = event ? std::get_if<tui::Touched>(&*event) : nullptr;
      height += touched != nullptr && touched->place == place(square) ? 1 : 0;
    }
  }
  CAPTURE(heights);
  CHECK(heights.front() % cell.height != 0);
  CHECK(std::ranges::max(heights) - std::ranges::min(heights) <= 1);
}

TEST_CASE("Whatever size fits a room fits itself, and pictures fit wherever cells do") {
  const Size cell = GENERATE(Size{8, 16}, Size{10, 19}, Size{20, 40});
  for (const Variant* variant : {&dama_of_size(8), &dama_of_size(10), &any_fevga()}) {
    const tui::BoardView& view = variant == &any_fevga() ? fevga_view() : dama_view();
    const StatePtr state = variant->start({});
    int faults = 0;
    for (int i = 0; i < 70 * 32; ++i) {
      const Size room{i % 70 * 3 - 1, i / 70 * 2 - 1};
      for (const Medium medium : {Medium::pixels, Medium::blocks, Medium::letters}) {
        const tui::Theme theme = theme_in(medium, cell);
        const auto size = view.fit(*state, room, theme);
        const bool is_right = size ? room.holds(*size) && view.fit(*state, *size, theme)
                                   : !view.fit(*state, room, theme.in_cells());
        if (!is_right) ++faults;
      }
    }
    CHECK(faults == 0);
  }
}

TEST_CASE("A larger window shows more checkers of a point") {
  const auto most_without_a_count = [](Size room) {
    int height = 1;
    for (; height < 15; ++height) {
      const Scene scene = fevga_scene("W:W24x" + std::to_string(height + 1) + ":B1x15");
      const Drawing drawn(fevga_view(), scene, theme_in(Medium::blocks), room);
      if (times_in(drawn.canvas.text(), "×" + std::to_string(height + 1)) > 0) break;
    }
    return height;
  };
  CHECK(most_without_a_count({60, 22}) == 4);
  CHECK(most_without_a_count({100, 38}) == 5);
  CHECK(most_without_a_count({180, 51}) == 7);
}

TEST_CASE("A large Dama board shows what has been captured since the start") {
  const tui::Theme theme = theme_in(GENERATE(Medium::pixels, Medium::blocks));
  Scene scene = dama_scene("W:W21-32:B1-10");
  const Drawing nothing_taken(dama_view(), scene, theme, {100, 34});
  scene.start = dama_of_size(8).start({});
  const Drawing drawn(dama_view(), scene, theme, {100, 34});
  const tui::Rect right_of_h1 =
      drawn.area.within({drawn.cells_of(place(28)).right(), drawn.area.centre().y, 100, 34});
  CHECK(drawn.changes(nothing_taken, right_of_h1) > 0);
  CHECK(drawn.changes(nothing_taken, right_of_h1) == drawn.changes(nothing_taken, drawn.area));
}

TEST_CASE("Fevga's last play is marked at both ends, until a checker is picked up") {
  const tui::Theme theme = theme_in(GENERATE(Medium::pixels, Medium::blocks, Medium::letters));
  const StatePtr before = fevga_scene("B:W24x15:B24x14,11").state;
  const Turn turn{Roll{5, 3}, {{place(11), place(6)}, {place(6), place(3)}}};
  const auto shows = [&](int point, const Route& route) {
    Scene scene{.state = before->after(turn), .route = route};
    const Drawing bare(fevga_view(), scene, theme);
    scene.last = {before, turn};
    return Drawing(fevga_view(), scene, theme).changes(bare, bare.cells_of(place(point))) > 0;
  };
  // Black's 11 and 3 are White's 23 and 15.
  CHECK((shows(23, {}) && shows(15, {})));
  CHECK_FALSE(shows(13, {}));
  CHECK_FALSE(shows(15, {{place(24), place(20)}}));
}

TEST_CASE("A play from a full stack is marked where it began, though the course runs there") {
  const tui::Theme theme = theme_in(GENERATE(Medium::pixels, Medium::blocks, Medium::letters));
  const StatePtr before = fevga_scene("W:W24x15:B24x15").state;
  const Turn turn{Roll{5, 1}, {{place(24), place(19)}, {place(19), place(18)}}};
  Scene scene{.state = before->after(turn)};
  const Drawing bare(fevga_view(), scene, theme);
  scene.last = {before, turn};
  // White's head is Black's 12, at the top.
  tui::Rect column = bare.cells_of(place(12));
  column.height = bare.area.height / 2;
  CHECK(Drawing(fevga_view(), scene, theme).changes(bare, column) > 0);
}

TEST_CASE("Fevga's numbers are the mover's, unless they are fixed") {
  Scene scene = fevga_scene("W:W24x15:B24x15");
  const auto text = [&] {
    return Drawing(fevga_view(), scene, theme_in(Medium::letters)).canvas.text();
  };
  CHECK(text().find("13") < text().find("12"));
  scene.numbers = Side::black;
  CHECK(text().find("12") < text().find("13"));
}

TEST_CASE("Fevga's course runs from the mover's head, past the home, to the mover's tray") {
  const bool is_white = GENERATE(true, false);
  const Drawing drawn(fevga_view(), fevga_scene(is_white ? "W:W24x15:B24x15" : "B:W24x15:B24x15"),
                      theme_in(GENERATE(Medium::blocks, Medium::letters)));
  const auto glyphs_by = [&](int point, int other) {
    const tui::Rect cells = column_of(drawn, point).joined(column_of(drawn, other));
    std::u32string all;
    for (int i = 0; i < cells.width * cells.height; ++i)
      all += drawn.canvas.at({cells.x + i % cells.width, cells.y + i / cells.width}).glyph;
    return all;
  };
  CAPTURE(drawn.canvas.text());
  // White sets out leftwards along the top, and Black rightwards along the bottom.
  const char32_t out = is_white ? U'<' : U'>';
  const char32_t back = is_white ? U'>' : U'<';
  CHECK(std::ranges::count(glyphs_by(24, 24), U'●') > 0);
  CHECK(std::ranges::count(glyphs_by(24, 13), out) > 0);
  CHECK(std::ranges::count(glyphs_by(24, 13), back) == 0);
  CHECK(std::ranges::count(glyphs_by(12, 7), back) > 0);
  CHECK(std::ranges::count(glyphs_by(6, 1), U'⌂') == 1);
  CHECK(std::ranges::count(glyphs_by(0, 0), back) == 1);
}

TEST_CASE("No paper shows between the squares, at any size") {
  const tui::Theme theme = theme_in(Medium::pixels, GENERATE(Size{10, 19}, Size{7, 15}));
  const tui::Rgb paper = theme.text.plain.paper.rgb();
  for (int rows = 16; rows < 26; ++rows) {
    const Drawing drawn(dama_view(), dama_scene("W:W29:B4"), theme, {100, rows});
    const auto [width, height] = drawn.picture().size();
    int bare = 0;
    for (int y = height / 10; y < height * 9 / 10; ++y) {
      bare += static_cast<int>(
          std::ranges::count(drawn.picture().row(y).subspan(width / 10, width * 8 / 10), paper));
    }
    CAPTURE(rows);
    CHECK(bare == 0);
  }
}

}  // namespace tavli::test
