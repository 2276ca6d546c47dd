#include <cstdint>
#include <utility>

#include "core/ascii.hpp"
#include "core/gentle.hpp"
#include "dama/state.hpp"
#include "store/match_format.hpp"

namespace tavli::store {
namespace {

using namespace std::chrono_literals;
using record::Fault;
using record::Record;
using record::Replay;
using record::Verdict;

/// Reads the tags of one game, and remembers the first that makes no sense.
class TagReader {
 public:
  explicit TagReader(const Record& record) : record_(record) {}

  const std::optional<Fault>& fault() const { return fault_; }

  /// What `read` makes of the tag's value, if there is one.
  template <class Read>
  auto value(std::string_view name, Read read) -> decltype(read(name)) {
    if (record_.value(name).empty()) return std::nullopt;
    const auto found = read(record_.value(name));
    if (!found) refuse(name);
    return found;
  }

  std::optional<int> count(std::string_view name, int least, int most = 1'000'000'000) {
    return value(name, [least, most](std::string_view text) {
      const auto found = read_number<int>(text);
      return found >= least && found <= most ? found : std::nullopt;
    });
  }

  template <class Enum>
  Enum choice(std::string_view name, const spelled::Pair& words) {
    const std::string_view text = record_.value(name);
    const bool is_second = same_word(text, words[1]);
    if (!is_second && !text.empty() && !same_word(text, words[0])) refuse(name);
    return static_cast<Enum>(is_second);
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

  Player player(tag::Occupant tags) {
    if (const auto level = value(tags.level, read_level)) return {.computer = level};
    const std::string_view name = record_.value(tags.name);
    return {name == "?" ? "" : std::string(name)};
  }

  void refuse(std::string_view name) {
    if (!fault_) fault_ = record::bad_tag(*record_.find(name));
  }

 private:
  const Record& record_;
  std::optional<Fault> fault_;
};

bool is_format_1(const Record& record) { return read_number<int>(record.value(tag::format)) < 2; }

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
  Game& game = round.game;
  const std::size_t played = game.turns().size();
  for (const std::string_view text : words_of(record.value(tag::undone), ",")) {
    const std::size_t index = game.turns().size();
    const std::size_t at = text.find('@');
    const auto roll = index < round.rolls.size() ? std::optional(round.rolls[index]) : std::nullopt;
    auto turn = read_turn(*game.state(), text.substr(0, at), roll);
    if (!turn) break;
    game.play(*std::move(turn));
    if (const auto time = read_clock_text(text.substr(at + 1))) {
      game.edit_notes_at(index + 1).set_command(clock_command, clock_text(*time));
    }
  }
  while (game.turns().size() > played) game.undo();
}

Game with_draws_of_1_0(const Game& game) {
  Game old(dama::with_draws_of_1_0(game.state_at(0)));
  for (const Turn& turn : game.line()) old.play(turn);
  while (old.turns().size() > game.turns().size()) old.undo();
  return old;
}

/// A result that the board does not show was the players' choice, or their clock's.
void read_conclusion(Game& game, const Replay& replay) {
  const Verdict verdict = record::final_verdict(replay.record, *replay.variant, game);
  if (verdict == Verdict::unknown || verdict == record::verdict_of(game.outcome())) return;
  if (verdict == Verdict::draw) return game.conclude({std::nullopt, Ending::agreement});
  const Side winner = verdict == Verdict::white ? Side::white : Side::black;
  const bool on_time = same_word(replay.record.value(tag::termination), spelled::time_forfeit);
  game.conclude({winner, on_time ? Ending::out_of_time : Ending::resignation,
                 game.state()->resignation_stake(other(winner))});
}

Result<Round, Fault> read_round(const Replay& replay, bool is_last) {
  const Record& record = replay.record;
  TagReader tags(record);
  Round round{.game = replay.game, .white = tags.choice<Seat>(tag::first_player, spelled::colours)};
  for (const Side side : both_sides) {
    round.taken_back[round.seat_of(side)] = tags.count(tag::taken_back[side], 0).value_or(0);
  }
  round.spent = tags.value(tag::turn_time, read_clock_text).value_or(0s);
  if (replay.variant->info().chance == Chance::dice) read_rolls(round, record, tags);
  read_undone(round, record);

  const bool is_old =
      is_format_1(record)
          ? meets_new_draw(round.game)
          : tags.choice<DrawRules>(tag::draw_rules, spelled::draw_rules) == DrawRules::of_1_0;
  if (is_old && !has_setups(round.game)) {
    round.draws = DrawRules::of_1_0;
    round.game = with_draws_of_1_0(round.game);
  }
  // Whoever deletes the last moves of a match by hand means to play on from there.
  const auto turns = read_number<std::size_t>(record.value(tag::turn_count));
  if (!is_last || round.game.turns().size() >= turns.value_or(0))
    read_conclusion(round.game, replay);
  if (tags.fault()) return *tags.fault();
  return round;
}

/// The first game's start, unless the rules, the roll-off or the handicap gave it.
StatePtr chosen_position(const Round& first, const MatchSetup& setup) {
  const StatePtr& start = first.game.tree().node(NodeId::root).state;
  // The players may have changed sides since.
  const bool is_handicap =
      setup.handicap && std::ranges::any_of(both_seats, [&](Seat white) {
        return start->position_text() == setup.start(white, {})->position_text();
      });
  return first.roll_off.empty() && !is_handicap ? start : nullptr;
}

std::optional<std::size_t> stated_games(const record::Collection& games) {
  const auto first = games.record(0);
  return first ? read_number<std::size_t>(first->value(tag::games)) : std::nullopt;
}

}  // namespace

bool is_saved_match(const record::Collection& games) { return games.size() <= stated_games(games); }

Result<Match> read_match(const record::Collection& games) {
  MatchSetup setup;
  const Variant* declared = nullptr;
  bool states_position = false;
  std::vector<Round> rounds;
  std::vector<Record> headings;
  for (std::size_t index = 0; index < games.size(); ++index) {
    const auto replay = games.replay(index);
    if (!replay) return replay.error();
    if (index == 0 ? !is_saved_match(games) : replay->variant != declared) {
      return Reason::of(Fault{Fault::Cause::not_a_match});
    }
    declared = replay->variant;
    if (index == 0) states_position = replay->record.find(tag::position) != nullptr;
    auto round = read_round(*replay, index + 1 == games.size());
    // Every game repeats the set-up. The last one's counts, as it is the one that people edit.
    auto stated = read_setup(replay->record, *declared);
    if (!round || !stated) {
      Fault fault = round ? stated.error() : round.error();
      fault.game = index + 1;
      return Reason::of(fault);
    }
    rounds.push_back(*std::move(round));
    headings.push_back({.tags = replay->record.tags});
    setup = *std::move(stated);
  }
  if (const std::size_t stated = stated_games(games).value_or(0); games.size() < stated)
    return Reason::of(Fault{.cause = Fault::Cause::cut_short, .limit = stated});
  for (std::size_t index = 0; index < rounds.size(); ++index) {
    if (rounds[index].game.outcome()) rounds[index].former = read_former(headings[index], setup);
  }
  if (states_position) setup.position = chosen_position(rounds[0], setup);
  if (setup.seed == Seed{} && headings.back().find(tag::seed) == nullptr) {
    setup.seed = fresh_seed();
  }
  return Match(std::move(setup), std::move(rounds));
}

Result<Round> read_last_round(const record::Collection& games) {
  const auto replay = games.replay(games.size() - 1);
  if (!replay) return replay.error();
  auto round = read_round(*replay, true);
  if (!round) return Reason::of(round.error());
  return *std::move(round);
}

Result<MatchSetup, Fault> read_setup(const Record& game, const Variant& declared) {
  TagReader tags(game);
  MatchSetup setup{.variant = &declared, .length = tags.count(tag::length, 1)};
  const VariantInfo& info = declared.info();
  if (is_format_1(game) && info.opening != Opening::fixed_side && !info.is_mix()) {
    setup.variant = *declared.with("first-roll=keep");
  }
  setup.seed = Seed{tags.value(tag::seed, read_number<std::uint64_t>).value_or(0)};
  setup.dice = tags.choice<DiceSource>(tag::dice, spelled::dice);
  setup.origin = tags.choice<Origin>(tag::origin, spelled::origins);

  const Seat white = tags.choice<Seat>(tag::first_player, spelled::colours);
  for (const Side side : both_sides) {
    const Seat seat = seat_with(side, white);
    setup.players[seat] = tags.player(tag::player_of(side));
    // In format 1 these tags are someone's own, and meant nothing to the match.
    if (is_format_1(game)) continue;
    if (const tag::Occupant next = tag::successor_of(side); game.find(next.name) != nullptr)
      setup.players[seat] = tags.player(next);
    const std::string_view clock =
        game.find(tag::clock[side]) ? tag::clock[side] : tag::both_clocks;
    if (game.value(clock) != spelled::no_clock) {
      setup.clocks[seat] =
          tags.value(clock, [](std::string_view text) { return read_time_control(text, 1s); });
    }
    setup.starting_score[seat] = tags.count(tag::points[side], 0, 1'000'000).value_or(0);
    if (const auto amount = tags.count(tag::advantage[side], 1)) setup.handicap = {seat, *amount};
    setup.players[seat].tutor = tags.choice<Tutor>(tag::tutor[side], spelled::tutor);
    setup.help[seat] = tags.choice<Help>(tag::help[side], spelled::help);
  }
  if (tags.fault()) return *tags.fault();
  return setup;
}

BySeat<std::optional<Player>> read_former(const Record& game, const MatchSetup& setup) {
  BySeat<std::optional<Player>> former;
  if (is_format_1(game)) return former;
  TagReader tags(game);
  const Seat white = white_seat(game);
  for (const Side side : both_sides) {
    const Seat seat = seat_with(side, white);
    Player played = tags.player(tag::player_of(side));
    if (!tags.fault() && played != setup.players[seat].identity()) former[seat] = std::move(played);
  }
  return former;
}

Seat white_seat(const Record& game) {
  return TagReader(game).choice<Seat>(tag::first_player, spelled::colours);
}

When end_of(const Record& game) {
  return {std::string(game.value(game.find(tag::end_date) != nullptr ? tag::end_date : tag::date)),
          std::string(game.value(tag::end_time))};
}

}  // namespace tavli::store
