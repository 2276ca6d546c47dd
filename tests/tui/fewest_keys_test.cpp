#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <deque>
#include <set>

#include "core/random.hpp"
#include "support/catch.hpp"
#include "tui/entry/policies.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {
namespace {

using KeyPath = std::vector<tui::Event>;

std::string fingerprint(const tui::MoveEntry& entry) {
  const tui::Selection& selection = entry.selection();
  std::vector<int> steps;
  for (const Step step : entry.played().turn.steps)
    steps.push_back(100 * number(step.from) + number(step.to));
  std::ranges::sort(steps);
  std::string print = fmt::format("{} {}", number(selection.cursor().value_or(Place{})),
                                  selection.is_held() ? selection.choice() + 1 : 0);
  for (const int step : steps) print += fmt::format(" {}", step);
  return print;
}

/// A breadth-first search. With dice it keeps to the turn's own steps, which can only add keys.
template <class Entry>
KeyPath fewest_keys(const Variant& variant, const StatePtr& state, const Turn& turn) {
  using enum tui::Key;
  KeyPath keys{enter, left, right, up, down, tab};
  if (turn.roll) {
    for (const int die : {turn.roll->high(), turn.roll->low()})
      keys.emplace_back(tui::Typed{static_cast<char32_t>(U'0' + die)});
  }
  const std::string goal = state->after(turn)->position_text();
  std::deque<std::pair<Entry, KeyPath>> open{
      {Entry(variant, {state, turn.roll}, [] { return std::nullopt; }), {}}};
  std::set<std::string> seen;
  for (; !open.empty(); open.pop_front()) {
    for (const tui::Event& key : keys) {
      auto [entry, path] = open.front();
      path.push_back(key);
      const bool finished = entry.handle(key, Side::white) == tui::MoveEntry::Progress::finished;
      const Turn entered = entry.played().turn;
      if (finished && state->after(entered)->position_text() == goal) return path;
      const bool on_course = std::ranges::all_of(entered.steps, [&](Step step) {
        return std::ranges::count(entered.steps, step) <= std::ranges::count(turn.steps, step);
      });
      if (!finished && on_course && seen.insert(fingerprint(entry)).second)
        open.emplace_back(entry, path);
    }
  }
  throw std::runtime_error("no keys play " + state->turn_text(turn) + " in " +
                           state->position_text());
}

/// Plays random games through the real screens, and gives the keys that a turn took on average.
template <class Entry>
double keys_a_turn(const Variant& variant, int games) {
  std::vector<double> means;
  double keys = 0;
  double turns = 0;
  for (int game = 1; game <= games; ++game) {
    const MatchSetup setup{.variant = &variant, .seed = Seed(game)};
    Visitor visitor(setup);
    Match mirror(setup);
    Random random(game);
    const double keys_before = keys;
    while (mirror.phase() == Phase::turn) {
      const auto legal = mirror.game().state()->turns(mirror.roll_in_hand());
      const Turn& turn = legal[random.below(legal.size())];
      // A blocked roll passes by itself.
      if (turn.steps.empty()) visitor.let_pass(std::chrono::seconds(2));
      for (const tui::Event& key : turn.steps.empty()
                                       ? KeyPath{}
                                       : fewest_keys<Entry>(variant, mirror.game().state(), turn)) {
        visitor.send(key);
        ++keys;
      }
      mirror.play(turn);
    }
    REQUIRE(visitor.saved_position() == mirror.game().state()->position_text());
    turns += static_cast<double>(mirror.game().turns().size());
    means.push_back((keys - keys_before) / static_cast<double>(mirror.game().turns().size()));
  }
  double squares = 0;
  for (const double mean : means) squares += (mean - keys / turns) * (mean - keys / turns);
  fmt::print("{}: {:.2f} ± {:.2f} keys a turn in {} games\n", variant.info().rules, keys / turns,
             1.96 * std::sqrt(squares / (games - 1) / games), games);
  return keys / turns;
}

int games_to_play(int usual) {
  const char* asked = std::getenv("TAVLI_KEY_GAMES");
  return asked != nullptr ? std::atoi(asked) : usual;
}

}  // namespace

TEST_CASE("A Dama move takes at most 3.5 keys") {
  CHECK(keys_a_turn<tui::DamaEntry>(variant_named("greek", 8), games_to_play(6)) <= 3.5);
  CHECK(keys_a_turn<tui::DamaEntry>(variant_named("greek", 10), games_to_play(4)) <= 3.5);
}

TEST_CASE("A Fevga turn takes at most 3.5 keys") {
  CHECK(keys_a_turn<tui::FevgaEntry>(variant_named("head"), games_to_play(4)) <= 3.5);
}

}  // namespace tavli::test
