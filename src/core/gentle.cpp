#include "core/gentle.hpp"

#include <algorithm>
#include <array>

#include "core/ascii.hpp"
#include "core/random.hpp"

namespace tavli {
namespace {

constexpr std::string_view gentle_word = "gentle";

struct Rung {
  Level level{};
  double lapses = 0;  ///< The share of its turns that it plays without thinking.
};

constexpr std::array<Rung, top_gentle_rung + 1> gentle_rungs{{
    {Level::beginner, 1},
    {Level::beginner, 0.8},
    {Level::beginner, 0.6},
    {Level::beginner, 0.4},
    {Level::beginner, 0.25},
    {Level::beginner, 0.1},
    {Level::beginner},
    {Level::casual, 0.1},
    {Level::casual},
    {Level::club, 0.05},
    {Level::club},
    {Level::strong},
}};

/// What tempts a beginner. Without dice it is the longest capture, or else the first move that is
/// noticed. With dice it is to run on with the leading checkers until they are home.
int appeal_of(const Turn& turn) {
  constexpr int home = 6;
  constexpr int head = 24;
  if (!turn.roll) return static_cast<int>(turn.steps.size());
  int appeal = 0;
  for (const Step step : turn.steps) appeal -= number(step.from) > home ? number(step.from) : head;
  return appeal;
}

bool bears_off(const Turn& turn) {
  return turn.roll && std::ranges::count(turn.steps, place(0), &Step::to) > 0;
}

}  // namespace

std::string level_word(Level level) {
  return level == Level::gentle ? std::string(gentle_word) : std::to_string(number(level));
}

std::optional<Level> read_level(std::string_view word) {
  if (same_word(word, gentle_word)) return Level::gentle;
  const int level = read_number<int>(word).value_or(0);
  const bool is_level = level >= number(Level::beginner) && level <= number(Level::master);
  return is_level ? std::optional(static_cast<Level>(level)) : std::nullopt;
}

Level gentle_level(int rung) {
  const auto [level, lapses] = gentle_rungs.at(rung);
  return lapses > 0 ? static_cast<Level>(number(level) - 1) : level;
}

Turn gentle_turn(Opponent& computer, const Situation& situation, int rung, Effort effort,
                 const std::stop_token& stop) {
  Random random(~effort.variety.value_or(0));
  std::vector<Turn> turns = situation.state->turns(situation.roll);
  // Nobody forgets to come home in a race or to bear off.
  const bool is_plain = situation.state->is_race() || std::ranges::any_of(turns, bears_off);
  if (is_plain || random.fraction() >= gentle_rungs.at(rung).lapses) {
    effort.level = gentle_rungs.at(rung).level;
    return computer.choose(situation, effort, stop);
  }
  const int most = appeal_of(std::ranges::max(turns, {}, appeal_of));
  std::erase_if(turns, [most](const Turn& turn) { return appeal_of(turn) < most; });
  return turns[random.below(turns.size())];
}

}  // namespace tavli
