#pragma once

#include <stdexcept>
#include <string_view>

#include "app/catalog.hpp"
#include "control/session.hpp"
#include "support/memory_disk.hpp"

namespace tavli::test {

inline const Variant& variant_named(std::string_view rules, std::optional<int> size = {}) {
  return **read_rules(app::all_variants(), rules, size);
}

/// Two people, with seed 1. An empty position is the usual one.
inline MatchSetup hotseat(std::string_view rules, std::string_view position = {}) {
  MatchSetup setup{.variant = &variant_named(rules), .seed = Seed{1}};
  if (!position.empty()) setup.position = *setup.variant->read_position(position);
  return setup;
}

/// The same, with real dice.
inline MatchSetup with_real_dice(std::string_view rules, std::string_view position = {}) {
  MatchSetup setup = hotseat(rules, position);
  setup.dice = DiceSource::manual;
  return setup;
}

/// The same, with clocks such as "5+3".
inline MatchSetup on_the_clock(std::string_view clocks, std::string_view rules = "greek") {
  MatchSetup setup = hotseat(rules);
  setup.clocks = read_clocks(clocks).value();
  return setup;
}

/// Plays the first legal turn at once, and finds every turn as good as that.
class FirstMover : public Opponent {
 public:
  Analysis analyse(const Situation& situation, const AnalysisLimits& /*limits*/,
                   const std::stop_token& /*stop*/, const AnalysisProgress& /*progress*/) override {
    return {{{.turn = situation.state->turns(situation.roll).front(), .chance = 0.5}}};
  }
};

/// A session with no disk, no thread and a clock that stands still. Its computer always answers
/// the same.
struct World {
  MemoryDisk disk;
  control::Time now;
  store::Day today{std::chrono::days(20'000)};
  control::Session session{
      {.variants = app::all_variants(),
       .saves = {"/saves", app::all_variants(), disk},
       .settings_file = "/settings",
       .make_opponent =
           [](const Variant& variant) { return app::game_of(variant).make_opponent(variant); },
       .fresh_seed = [count = std::uint64_t{0}]() mutable { return Seed{++count}; },
       .now = [this] { return now; },
       .puzzles = app::puzzle_book(),
       .today = [this] { return today; },
       .effort = {.nodes = 5000}}};

  /// Until then it has no file, and so no tips are given.
  void keep_progress() { session.progress = {disk, "/progress", app::all_variants()}; }
  template <class Player>
  void seat_computer() {
    session.services.make_opponent = [](const Variant&) { return std::make_unique<Player>(); };
  }
  std::vector<store::Listing> saves() const { return *session.services.saves.all(); }
  /// The latest match, read back from its file.
  Match saved_match() const {
    return std::get<store::OpenMatch>(*session.open(saves().at(0).file)).match;
  }
  control::Settings saved_settings() const {
    return control::read_settings(disk.text_of("/settings"), app::all_variants()).settings;
  }
};

}  // namespace tavli::test
