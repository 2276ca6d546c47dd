#include <cstdint>
#include <utility>

#include "core/ascii.hpp"
#include "core/number.hpp"
#include "store/match_format.hpp"
#include "store/match_tags.hpp"

namespace tavli::store {
namespace {

using record::Fault;
using record::Record;
using record::Replay;
using record::Verdict;

/// Reads the tags of one game, and remembers the first that makes no sense.
class TagReader {
 public:
  explicit TagReader(const Record& record) : record_(record) {}

  const std::optional<Fault>& fault() const { return fault_; }

  template <class Number>
  std::optional<Number> number(std::string_view name, Number least, Number most) {
    if (record_.value(name).empty()) return std::nullopt;
    const auto value = read_number<Number>(record_.value(name));
    if (value && *value >= least && *value <= most) return value;
    return refuse(name);
  }

  /// Whether the tag has the second of its two values.
  std::optional<bool> is_second(std::string_view name, std::string_view first,
                                std::string_view second) {
    const std::string_view value = record_.value(name);
    if (value.empty()) return std::nullopt;
    if (same_word(value, first)) return false;
    if (same_word(value, second)) return true;
    return refuse(name);
  }

  std::vector<Roll> rolls(std::string_view name, std::string_view text) {
    std::vector<Roll> found;
    for (const std::string_view word : words_of(text)) {
      if (const auto roll = read_roll(word)) {
        found.push_back(*roll);
      } else {
        refuse(name);
      }
    }
    return found;
  }

  std::nullopt_t refuse(std::string_view name) {
    if (!fault_) fault_ = record::bad_tag(*record_.find(name));
    return std::nullopt;
  }

 private:
  const Record& record_;
  std::optional<Fault> fault_;
};

constexpr int most_counted = 1'000'000'000;

/// NextRolls names its first turn, so it stays right when moves are added or removed by hand.
void read_rolls(Round& round, const Record& record, TagReader& tags) {
  round.roll_off = tags.rolls(tag::roll_off, record.value(tag::roll_off));
  for (const Turn& turn : round.game.turns()) {
    if (turn.roll) round.rolls.push_back(*turn.roll);
  }
  const std::string_view next = record.value(tag::next_rolls);
  if (next.empty()) return;
  const std::size_t colon = next.find(':');
  std::size_t turn = read_number<std::size_t>(next.substr(0, colon)).value_or(0);
  if (turn == 0 || colon == std::string_view::npos) tags.refuse(tag::next_rolls);
  for (const Roll roll : tags.rolls(tag::next_rolls, next.substr(colon + 1))) {
    if (turn++ == round.rolls.size() + 1) round.rolls.push_back(roll.high_first());
  }
}

/// Undone turns are no part of the game, so those that no longer fit it are dropped.
void read_undone(Round& round, const Record& record) {
  const std::size_t played = round.game.turns().size();
  for (const std::string_view text : words_of(record.value(tag::undone), ",")) {
    const std::size_t index = round.game.turns().size();
    const auto roll = index < round.rolls.size() ? std::optional(round.rolls[index]) : std::nullopt;
    auto turn = read_turn(*round.game.state(), text, roll);
    if (!turn) break;
    round.game.play(*std::move(turn));
  }
  while (round.game.turns().size() > played) round.game.undo();
}

/// A result that the board does not show was the players' choice.
void read_conclusion(Game& game, const Replay& replay) {
  if (replay.verdict == record::verdict_of(game.outcome())) return;
  if (replay.verdict == Verdict::draw) {
    return game.conclude({std::nullopt, Ending::agreement});
  }
  const Side winner = replay.verdict == Verdict::white ? Side::white : Side::black;
  game.conclude({winner, Ending::resignation, game.state()->resignation_stake(other(winner))});
}

Round read_round(const Replay& replay, TagReader& tags, bool is_last) {
  Round round{.game = replay.game};
  const auto swapped =
      tags.is_second(tag::first_player, colours[Side::white], colours[Side::black]);
  round.white = swapped.value_or(false) ? Seat::second : Seat::first;
  for (const Side side : both_sides) {
    round.taken_back[round.seat_of(side)] =
        tags.number(tag::taken_back[side], 0, most_counted).value_or(0);
  }
  if (replay.variant->info().chance == Chance::dice) read_rolls(round, replay.record, tags);
  read_undone(round, replay.record);
  // Whoever deletes the last moves of a match by hand means to play on from there.
  const auto turns = read_number<std::size_t>(replay.record.value(tag::turn_count));
  if (!is_last || round.game.turns().size() >= turns.value_or(0)) {
    read_conclusion(round.game, replay);
  }
  return round;
}

/// Every game repeats the set-up. The last one's counts, as it is the one that people edit.
MatchSetup read_setup(const Replay& replay, const Round& round, TagReader& tags) {
  MatchSetup setup{.variant = replay.variant, .length = tags.number(tag::length, 1, most_counted)};
  for (const Side side : both_sides) {
    Player& player = setup.players[round.seat_of(side)];
    const std::string_view name = replay.record.value(tag::player[side]);
    if (const auto level = tags.number(tag::level[side], 1, number(Level::master))) {
      player.computer = static_cast<Level>(*level);
    } else if (name != "?") {
      player.name = name;
    }
  }
  const auto seed = tags.number<std::uint64_t>(tag::seed, 0, UINT64_MAX);
  setup.seed = seed ? Seed{*seed} : fresh_seed();
  if (tags.is_second(tag::dice, "seeded", "manual").value_or(false))
    setup.dice = DiceSource::manual;
  return setup;
}

std::optional<std::size_t> stated_games(const record::Collection& games) {
  const auto first = games.record(0);
  return first ? read_number<std::size_t>(first->value(tag::games)) : std::nullopt;
}

}  // namespace

bool is_saved_match(const record::Collection& games) { return games.size() <= stated_games(games); }

Result<Match> read_match(const record::Collection& games) {
  MatchSetup setup;
  StatePtr position;
  std::vector<Round> rounds;
  for (std::size_t index = 0; index < games.size(); ++index) {
    const auto replay = games.replay(index);
    if (!replay) return replay.error();
    const bool same_rules = index == 0 || replay->variant == setup.variant;
    if (!same_rules || (index == 0 && !is_saved_match(games))) {
      return Reason::of(Fault{Fault::Cause::not_a_match});
    }
    TagReader tags(replay->record);
    rounds.push_back(read_round(*replay, tags, index + 1 == games.size()));
    setup = read_setup(*replay, rounds.back(), tags);
    if (auto fault = tags.fault()) {
      fault->game = index + 1;
      return Reason::of(*fault);
    }
    if (index == 0 && replay->record.find(tag::position) && rounds[0].roll_off.empty()) {
      position = rounds[0].game.state_at(0);
    }
  }
  if (games.size() < stated_games(games)) return Reason::of(Fault{Fault::Cause::cut_short});
  setup.position = std::move(position);
  return Match(std::move(setup), std::move(rounds));
}

}  // namespace tavli::store
