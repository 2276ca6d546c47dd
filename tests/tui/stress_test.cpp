#include <algorithm>
#include <array>
#include <cstdlib>

#include "app/catalog.hpp"
#include "core/random.hpp"
#include "support/catch.hpp"
#include "tui/menus/menus.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {
namespace {

tui::Size random_window(Random& random) {
  if (random.below(3) > 0) return {80, 24};
  return {static_cast<int>(1 + random.below(130)), static_cast<int>(1 + random.below(45))};
}

tui::Event random_event(Random& random, tui::Size window) {
  constexpr std::u32string_view letters = U"uuriv/,.msstpol?  123456123456abcdefghx-θψ棋";
  constexpr std::array pastes{"c3-d4", "24/18 18/13", "65", "mq", "", "Ελένη 棋 \"[{"};
  const std::size_t kind = random.below(100);
  if (kind < 35) return tui::Key::enter;
  if (kind < 55)
    return static_cast<tui::Key>(random.below(static_cast<int>(tui::Key::page_down) + 1));
  if (kind < 75) return tui::Typed{letters[random.below(letters.size())]};
  if (kind < 76) return tui::Pasted{pastes[random.below(pastes.size())]};
  if (kind < 82) return tui::Tick{};
  return tui::Mouse{
      {static_cast<int>(random.below(window.width)), static_cast<int>(random.below(window.height))},
      random.below(3) == 0 ? tui::Button::released : tui::Button::pressed};
}

MatchSetup random_setup(Random& random) {
  const Variants variants = app::all_variants();
  MatchSetup setup{.variant = variants[random.below(variants.size())], .seed = Seed{random.next()}};
  if (random.below(2) == 0)
    setup.players[both_seats[random.below(2)]].computer = static_cast<Level>(1 + random.below(5));
  if (random.below(4) == 0) setup.length = 1;
  if (setup.variant->info().chance == Chance::dice && random.below(5) == 0)
    setup.dice = DiceSource::manual;
  return setup;
}

/// Exported files land in the current folder, so a test that may export moves elsewhere.
class WorkingFolder {
 public:
  explicit WorkingFolder(const std::filesystem::path& folder) {
    std::filesystem::current_path(folder);
  }
  ~WorkingFolder() { std::filesystem::current_path(earlier_); }

 private:
  std::filesystem::path earlier_ = std::filesystem::current_path();
};

}  // namespace

TEST_CASE("Random keys, clicks, pastes and resizes break nothing") {
  constexpr int events_a_visit = 500;
  const char* asked = std::getenv("TAVLI_STRESS_EVENTS");
  const int visits = (asked != nullptr ? std::atoi(asked) : 4000) / events_a_visit;
  for (int visit = 0; visit < visits; ++visit) {
    INFO("visit " << visit);
    Random random(visit);
    Visitor visitor(random_setup(random));
    const WorkingFolder here(visitor.folder());
    visitor.context().settings = {.look = static_cast<tui::Look>(random.below(5)),
                                  .motion = static_cast<tui::Motion>(random.below(2))};
    tui::Size window{80, 24};
    for (int i = 0; i < events_a_visit; ++i) {
      if (random.below(40) == 0) visitor.resize(window = random_window(random));
      const tui::Event event = random_event(random, window);
      // A typed file name stays a name: no path leads out of the folder.
      const auto* typed = std::get_if<tui::Typed>(&event);
      const auto& screens = visitor.context().screens.all();
      if (typed != nullptr && typed->character == U'/' && screens.back()->is_dialog()) continue;
      visitor.send(event);
      visitor.let_pass(std::chrono::milliseconds(random.below(150)));
      REQUIRE(visitor.canvas().bounds().size() == window);
    }
    // Reading a save replays it, so this also shows that every turn was legal.
    for (const store::Listing& listing : visitor.context().services.saves.list()) {
      INFO(contents_of(listing.file));
      CHECK(listing.summary);
    }
  }
}

}  // namespace tavli::test
