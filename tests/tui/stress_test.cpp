#include <algorithm>
#include <array>
#include <cstdlib>

#include "app/catalog.hpp"
#include "core/random.hpp"
#include "support/catch.hpp"
#include "tui/parts/dialogs.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {
namespace {

tui::Size random_window(Random& random) {
  if (random.below(3) > 0) return {80, 24};
  return {static_cast<int>(1 + random.below(130)), static_cast<int>(1 + random.below(45))};
}

/// Small cells keep the pictures quick to paint.
tui::Display random_display(Random& random) {
  if (random.below(2) == 0) {
    return {.cell_pixels = tui::Size{static_cast<int>(4 + random.below(4)),
                                     static_cast<int>(6 + random.below(9))}};
  }
  return {static_cast<tui::ColourDepth>(random.below(4)),
          random.below(4) == 0 ? tui::Charset::ascii : tui::Charset::unicode,
          random.below(4) == 0 ? tui::Blocks::halves : tui::Blocks::eighths};
}

tui::Event random_event(Random& random, tui::Size window) {
  constexpr std::u32string_view letters =
      U"uurivznw/,.msstpol?  123456123456abcdefghx-θψ棋jy\"!+#*==<>_";
  constexpr std::array pastes{"c3-d4", "24/18 18/13", "65", "mq", "", "Ελένη 棋 \"[{"};
  constexpr std::array buttons{tui::Button::pressed, tui::Button::pressed, tui::Button::held,
                               tui::Button::released};
  const std::size_t kind = random.below(100);
  if (kind < 35) return tui::Key::enter;
  if (kind < 55)
    return static_cast<tui::Key>(random.below(static_cast<int>(tui::Key::page_down) + 1));
  if (kind < 75) return tui::Typed{letters[random.below(letters.size())]};
  if (kind < 76) return tui::Pasted{pastes[random.below(pastes.size())]};
  if (kind < 82) return tui::Tick{};
  if (kind < 84) return kind == 82 ? tui::Wheel::up : tui::Wheel::down;
  return tui::Mouse{
      {static_cast<int>(random.below(window.width)), static_cast<int>(random.below(window.height))},
      buttons.at(random.below(buttons.size()))};
}

MatchSetup random_setup(Random& random) {
  const Variants variants = app::all_variants();
  MatchSetup setup{.variant = variants[random.below(variants.size())], .seed = Seed{random.next()}};
  if (random.below(2) == 0)
    setup.players[both_seats[random.below(2)]].computer = static_cast<Level>(1 + random.below(5));
  if (random.below(4) == 0) setup.length = 1;
  if (random.below(4) == 0) setup.clocks = read_clocks("0.2+1").value();
  if (setup.variant->info().chance == Chance::dice && random.below(5) == 0)
    setup.dice = DiceSource::manual;
  return setup;
}

/// Makes one visit, checking what must hold after every event, and gives the matches that it left.
std::string visit(std::uint64_t seed, int events) {
  Random random(seed);
  const MatchSetup setup = random_setup(random);
  Visitor visitor;
  visitor.world().seat_computer<FirstMover>();
  visitor.session().settings = {.look = static_cast<control::Look>(random.below(7)),
                                .motion = static_cast<control::Motion>(random.below(2)),
                                .forced = static_cast<control::ForcedTurns>(random.below(2))};
  tui::go_to(visitor.context(), visitor.session().new_match(Match(setup)));
  tui::Size window{80, 24};
  for (int i = 0; i < events; ++i) {
    if (random.below(40) == 0) visitor.resize(window = random_window(random));
    if (i % 100 == 0) visitor.context().display = random_display(random);
    visitor.send(random_event(random, window));
    visitor.let_pass(std::chrono::milliseconds(random.below(300)));
    const tui::Canvas& canvas = visitor.canvas();
    // There is always a key to press in the last row, and no game that is not saved.
    int keys_on_offer = 0;
    for (int x = 0; x < window.width; ++x)
      keys_on_offer += canvas.click_at(tui::spot_in({x, window.height - 1})) ? 1 : 0;
    REQUIRE((keys_on_offer > 0 || window.width < 80));
    REQUIRE(std::ranges::none_of(visitor.context().screens.all(), [](const tui::ScreenPtr& screen) {
      return screen->work() != nullptr && screen->work()->save_failure();
    }));
  }
  std::string matches;
  for (const store::Listing& listing : visitor.world().saves()) {
    // Opening a save replays it, so this also shows that every turn was legal.
    const auto opened = visitor.session().open(listing.file);
    INFO(visitor.world().disk.text_of(listing.file));
    REQUIRE(opened);
    const Match& match = std::get<store::OpenMatch>(*opened).match;
    matches += fmt::format("{} {} {}\n", match.rounds().size(), match.game().turns().size(),
                           match.game().state()->position_text());
  }
  return matches;
}

constexpr int events_a_visit = 500;

}  // namespace

TEST_CASE("Random keys, clicks, pastes and resizes break nothing, in cells or in pixels",
          "[threads]") {
  const char* asked = std::getenv("TAVLI_STRESS_EVENTS");
  const int visits = (asked != nullptr ? std::atoi(asked) : 4000) / events_a_visit;
  int visits_with_play = 0;
  for (int seed = 0; seed < visits; ++seed) {
    INFO("seed " << seed);
    visits_with_play += visit(seed, events_a_visit).empty() ? 0 : 1;
  }
  CHECK(2 * visits_with_play >= visits);
}

TEST_CASE("A seed reproduces its visit") {
  const std::string matches = visit(1, events_a_visit);
  CHECK_FALSE(matches.empty());
  CHECK(visit(1, events_a_visit) == matches);
}

}  // namespace tavli::test
