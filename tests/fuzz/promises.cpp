#include "fuzz/promises.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include <tavli/dama/dama.hpp>
#include <tavli/fevga/fevga.hpp>

#include "core/random.hpp"
#include "core/unicode.hpp"
#include "record/results.hpp"
#include "record/tags.hpp"
#include "store/games.hpp"
#include "store/match_format.hpp"
#include "text/reason.hpp"

namespace tavli::test {
namespace {

void promise(bool kept, std::string_view what) {
  if (!kept) throw std::logic_error("broken promise: " + std::string(what));
}

void try_wording(const Reason& reason) {
  for (const auto language : {text::Language::english, text::Language::greek}) {
    const std::string words = text::explain(language, reason);
    promise(!words.empty() && words == plain_text(words), "a refusal is plain text");
  }
}

void try_conversion(const record::Replay& replay) {
  const std::string text = to_text(written(replay));
  std::string flat = text;
  std::ranges::replace(flat, '\n', ' ');
  promise(flat == plain_text(flat), "a written game is plain text");

  const auto games = record::Collection::read(text, both_games());
  promise(games && games->size() == 1, "a written game is one game");
  const auto again = games->replay(0);
  promise(again && !again->assumed && again->variant == replay.variant, "it names its rules");
  promise(again->game.state()->position_text() == replay.game.state()->position_text() &&
              again->game.turns().size() == replay.game.turns().size(),
          "it has the same moves");
  promise(again->verdict == replay.verdict, "it has the same result");
  // Only its writer knows what a doubtful result or starter meant, so those tags are kept as they
  // are.
  const auto doubts = std::ranges::count_if(again->warnings, [&replay](const record::Fault& it) {
    using enum record::Fault::Cause;
    return (it.cause == other_starter || it.cause == impossible_draw) &&
           std::ranges::count(replay.warnings, it.cause, &record::Fault::cause) > 0;
  });
  const bool is_mistyped = record::is_mistyped_result(again->record.value(record::tag::result));
  promise(std::ssize(again->warnings) == doubts + (is_mistyped ? 1 : 0),
          "it needs no other warning");
  for (const record::Fault& warning : replay.warnings) try_wording(Reason::of(warning));
}

void try_saving(const Match& match) {
  const std::string text = store::MatchWriter().text(match, {});
  const auto games = record::Collection::read(text, both_games());
  const auto again = games ? store::read_match(*games) : games.error();
  promise(again && again->phase() == match.phase(), "a saved match opens");
  promise(again->game().state()->position_text() == match.game().state()->position_text() &&
              again->roll_in_hand() == match.roll_in_hand(),
          "it goes on from the same place");
}

std::optional<Roll> roll_for(const Variant& variant, std::size_t number) {
  if (variant.info().chance == Chance::none) return std::nullopt;
  return all_rolls[number % all_rolls.size()];
}

/// 256 moments from random games of each variant.
const std::vector<StatePtr>& moments_of(std::size_t variant_index) {
  static std::vector<std::vector<StatePtr>> all(both_games().size());
  const Variant& variant = *both_games()[variant_index];
  std::vector<StatePtr>& moments = all[variant_index];
  Random random(variant_index);
  while (moments.size() < 256) {
    if (moments.empty() || moments.back()->outcome()) {
      moments.push_back(variant.start({}));
      continue;
    }
    const auto turns = moments.back()->turns(roll_for(variant, random.next()));
    moments.push_back(moments.back()->after(turns[random.below(turns.size())]));
  }
  return moments;
}

void try_turn(const State& state, const Turn& turn) {
  Turn so_far{.roll = turn.roll};
  for (const Step step : turn.steps) {
    promise(std::ranges::count(state.next_steps(so_far), step) > 0, "each step is legal");
    so_far.steps.push_back(step);
  }
  promise(state.next_steps(turn).empty(), "the turn is complete");
  const auto again = read_turn(state, state.turn_text(turn), turn.roll);
  promise(again && state.after(*again)->position_text() == state.after(turn)->position_text(),
          "a turn reads back");
}

}  // namespace

Variants both_games() {
  static const auto all = [] {
    std::vector<const Variant*> list(dama::variants().begin(), dama::variants().end());
    list.insert(list.end(), fevga::variants().begin(), fevga::variants().end());
    return list;
  }();
  return all;
}

void try_record(std::string_view bytes) {
  const auto games = record::Collection::read(std::string(bytes), both_games());
  if (!games) return try_wording(games.error());
  for (std::size_t index = 0; index < std::min<std::size_t>(games->size(), 4); ++index) {
    const record::Heading heading = record::heading_of(*games, index);
    const std::string row = heading.players[Side::white] + heading.event + heading.result;
    promise(row == plain_text(row), "a heading is plain text");
    const auto replay = games->replay(index);
    if (!replay) {
      try_wording(replay.error());
      continue;
    }
    try_conversion(*replay);
    try_saving(store::match_from(*replay, replay->game.turns().size() / 2));
  }
  if (!store::is_saved_match(*games)) return;
  const auto match = store::read_match(*games);
  match ? try_saving(*match) : try_wording(match.error());
}

void try_position(std::string_view text) {
  for (const Variant* variant : both_games()) {
    const auto state = variant->read_position(text);
    if (!state) {
      try_wording(state.error());
      continue;
    }
    const std::string printed = (*state)->position_text();
    const auto again = variant->read_position(printed);
    promise(again && (*again)->position_text() == printed, "a position reads back");
    const auto turns = (*state)->turns(roll_for(*variant, text.size()));
    promise(!turns.empty() || (*state)->outcome(), "a game without turns is over");
    if (!turns.empty()) try_turn(**state, turns.back());
  }
}

void try_move(std::string_view bytes) {
  if (bytes.size() < 3) return;
  const auto choice = [bytes](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
  const std::size_t variant_index = choice(0) % both_games().size();
  const State& state = *moments_of(variant_index)[choice(1)];
  const auto turns =
      state.readings(bytes.substr(3), roll_for(*both_games()[variant_index], choice(2)));
  if (!turns) return try_wording(turns.error());
  promise(!turns->empty(), "text that is not refused has a reading");
  for (const Turn& turn : *turns) try_turn(state, turn);
}

}  // namespace tavli::test
