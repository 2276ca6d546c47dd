#include "store/match_format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "core/ascii.hpp"
#include "core/number.hpp"
#include "dama/state.hpp"

namespace tavli::store {
namespace {

using namespace std::chrono_literals;
using record::Fault;
using record::Record;
using record::Replay;
using record::Verdict;

// The values of tags that have two, in the order of their enums.
using Words = std::array<std::string_view, 2>;
constexpr Words colours{"white", "black"};
constexpr Words dice_words{"seeded", "manual"};
constexpr Words help_words{"allowed", "refused"};
constexpr Words origin_words{"fresh", "branch"};
constexpr Words draw_words{"current", "1.0"};
constexpr std::string_view time_forfeit = "time forfeit";
constexpr std::string_view no_clock = "-";

/// Whether the game has stood in, or been played on from, a draw that version 1.0 did not know.
bool meets_new_draw(const Game& game) {
  const std::size_t turns = game.line().size();
  for (std::size_t turn = 0; turn < std::max(turns, game.turns().size() + 1); ++turn) {
    const State& state = *game.state_at(turn);
    if (const auto now = state.outcome(); now && now != dama::outcome_in_1_0(state)) return true;
  }
  return false;
}

bool has_setups(const Game& game) {
  return game.tree().main_line().size() > game.line().size() + 1;
}

// Writing

int format_of(const Round& round) {
  return has_setups(round.game) || meets_new_draw(round.game) ? 2 : 1;
}

int format_of(const MatchSetup& setup) {
  const VariantInfo& info = setup.variant->info();
  const bool rolls_afresh =
      info.opening != Opening::fixed_side && info.first_roll != FirstRoll::keep;
  const bool is_even = setup.clocks == Clocks() && setup.starting_score == BySeat<int>() &&
                       !setup.handicap && setup.help == BySeat<Help>();
  return rolls_afresh || !is_even || as_named_in_1_0(*setup.variant).info().is_mix() ? 2 : 1;
}

std::string rolls_text(std::span<const Roll> rolls) {
  std::string text;
  for (const Roll roll : rolls) text.append(text.empty() ? "" : " ").append(to_text(roll));
  return text;
}

/// The turns that redo would bring back, each with the time that it left.
std::string undone_text(const Game& game) {
  std::string text;
  for (std::size_t turn = game.turns().size(); turn < game.line().size(); ++turn) {
    text.append(text.empty() ? "" : ", ").append(game.state_at(turn)->turn_text(game.line()[turn]));
    if (const auto time = game.notes_at(turn + 1).command(clock_command)) text += " @" + *time;
  }
  return text;
}

void add(Record& record, std::string_view name, std::string_view value) {
  if (!value.empty()) record.set(name, std::string(value));
}

/// Zero goes without saying.
void add(Record& record, std::string_view name, int count) {
  if (count != 0) record.set(name, std::to_string(count));
}

/// So does the first of the words.
template <class Enum>
void add(Record& record, std::string_view name, const Words& words, Enum value) {
  if (value != Enum{}) add(record, name, words[1]);
}

void add_seed(Record& record, Seed seed) {
  add(record, tag::seed, std::to_string(static_cast<std::uint64_t>(seed)));
}

void add_clocks(Record& record, const MatchSetup& setup, const Round& round) {
  if (setup.clocks == Clocks()) return;
  const bool is_even = setup.clocks[Seat::first] == setup.clocks[Seat::second];
  for (const Side side : both_sides) {
    const auto& clock = setup.clocks[round.seat_of(side)];
    add(record, is_even ? tag::both_clocks : tag::clock[side],
        clock ? to_text(*clock, 1s) : std::string(no_clock));
  }
}

Record game_tags(const Match& match, std::size_t round_index, std::string_view date, int format) {
  const MatchSetup& setup = match.setup();
  const Variant& variant = format == 1 ? as_named_in_1_0(*setup.variant) : *setup.variant;
  const Round& round = match.rounds().at(round_index);
  const Game& game = round.game;

  Record record;
  add(record, tag::format, format);
  add(record, tag::event, "Tavli");
  add(record, tag::date, date.empty() ? "????.??.??" : date);
  add(record, "Round", std::to_string(round_index + 1));
  for (const Side side : both_sides) {
    const Player& player = setup.players[round.seat_of(side)];
    const std::string_view name = player.name.empty() ? std::string_view("?") : player.name;
    add(record, tag::player[side], player.computer ? "Tavli" : name);
    if (player.computer) add(record, tag::level[side], number(*player.computer));
  }
  const auto outcome = game.outcome();
  const Stake stake = outcome ? outcome->stake : Stake::single;
  add(record, tag::result, record::result_text(record::verdict_of(outcome), variant, stake));
  if (const auto& conclusion = game.conclusion()) {
    const std::string_view chosen = conclusion->winner ? "resignation" : "agreement";
    add(record, tag::termination,
        conclusion->ending == Ending::out_of_time ? time_forfeit : chosen);
  }
  record::declare_variant(record, variant);
  const std::string start = game.tree().node(NodeId::root).state->position_text();
  if ((round_index == 0 && setup.position) || start != variant.start({})->position_text()) {
    add(record, tag::position, start);
  }
  add_clocks(record, setup, round);
  return record;
}

void add_match_tags(Record& record, const Match& match, const Round& round) {
  const MatchSetup& setup = match.setup();
  add(record, tag::games, std::to_string(match.rounds().size()));
  add(record, tag::length, setup.length.value_or(0));
  if (&round == &match.round() && match.is_finished()) add(record, tag::state, "finished");
  add(record, tag::origin, origin_words, setup.origin);
  add(record, tag::first_player, colours[round.white == Seat::first ? 0 : 1]);
  for (const Side side : both_sides) {
    const Seat seat = round.seat_of(side);
    add(record, tag::points[side], setup.starting_score[seat]);
    if (setup.handicap && setup.handicap->favoured == seat) {
      add(record, tag::advantage[side], setup.handicap->amount);
    }
    add(record, tag::help[side], help_words, setup.help[seat]);
    add(record, tag::taken_back[side], round.taken_back[seat]);
  }
  add(record, tag::dice, dice_words, setup.dice);
  if (setup.variant->info().chance == Chance::dice) add_seed(record, setup.seed);
  add(record, tag::roll_off, rolls_text(round.roll_off));
  if (const std::size_t played = round.game.turns().size(); played < round.rolls.size()) {
    const std::string rolls = rolls_text(std::span(round.rolls).subspan(played));
    add(record, tag::next_rolls, fmt::format("{}: {}", played + 1, rolls));
  }
  add(record, tag::undone, undone_text(round.game));
  if (round.spent > 0s) add(record, tag::turn_time, clock_text(round.spent));
}

/// The turns that stand, with their clocks. A save has no other notes: it is written over and over,
/// so one that has any is known to be someone's own.
GameTree bare_line(const Game& game, const Clocks& clocks) {
  const GameTree& whole = game.tree();
  GameTree bare(whole.node(NodeId::root).state);
  NodeId end = NodeId::root;
  std::size_t turns = 0;
  for (const NodeId id : whole.main_line()) {
    if (id == NodeId::root) continue;
    if (whole.node(id).kind == GameTree::Node::Kind::turn && ++turns > game.turns().size()) break;
    GameTree::Node node = whole.node(id);
    node.number.reset();
    end = bare.add(end, std::move(node));
    const auto time = clocks != Clocks() ? whole.notes(id).command(clock_command) : std::nullopt;
    if (time) bare.edit_notes(end).set_command(clock_command, *time);
  }
  return bare;
}

/// Their count is the last tag, so that a file cut among its tags is seen to be cut.
void add_moves(Record& record, const Game& game, const MatchSetup& setup) {
  add(record, tag::turn_count, std::to_string(game.turns().size()));
  record.items = record::items_of(bare_line(game, setup.clocks), *setup.variant);
}

std::string round_text(const Match& match, std::size_t index, const Provenance& provenance,
                       int format) {
  const Round& round = match.rounds()[index];
  Record record = game_tags(match, index, provenance.began, format);
  if (index < provenance.ended.size() && provenance.ended[index] != provenance.began) {
    add(record, tag::end_date, provenance.ended[index]);
  }
  if (index == 0) add(record, tag::copy_of, provenance.copy_of);
  add_match_tags(record, match, round);
  if (format > 1) add(record, tag::draw_rules, draw_words, round.draws);
  add_moves(record, round.game, match.setup());
  return to_text(record);
}

/// Brings a printed game's count of its match's games up to date.
void recount(std::string& text, std::size_t games) {
  const std::string opening = fmt::format("\n[{} \"", tag::games);
  const std::size_t start = text.find(opening) + opening.size();
  text.replace(start, text.find('"', start) - start, std::to_string(games));
}

// Reading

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
  Enum choice(std::string_view name, const Words& words) {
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
  if (verdict == record::verdict_of(game.outcome())) return;
  if (verdict == Verdict::draw) return game.conclude({std::nullopt, Ending::agreement});
  const Side winner = verdict == Verdict::white ? Side::white : Side::black;
  const bool on_time = same_word(replay.record.value(tag::termination), time_forfeit);
  game.conclude({winner, on_time ? Ending::out_of_time : Ending::resignation,
                 game.state()->resignation_stake(other(winner))});
}

Result<Round, Fault> read_round(const Replay& replay, bool is_last) {
  const Record& record = replay.record;
  TagReader tags(record);
  Round round{.game = replay.game, .white = tags.choice<Seat>(tag::first_player, colours)};
  for (const Side side : both_sides) {
    round.taken_back[round.seat_of(side)] = tags.count(tag::taken_back[side], 0).value_or(0);
  }
  round.spent = tags.value(tag::turn_time, read_clock_text).value_or(0s);
  if (replay.variant->info().chance == Chance::dice) read_rolls(round, record, tags);
  read_undone(round, record);

  const bool is_old = is_format_1(record) ? meets_new_draw(round.game)
                                          : tags.choice<DrawRules>(tag::draw_rules, draw_words) ==
                                                DrawRules::of_1_0;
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
  const bool is_handicap =
      setup.handicap && start->position_text() == setup.start(first.white, {})->position_text();
  return first.roll_off.empty() && !is_handicap ? start : nullptr;
}

std::optional<std::size_t> stated_games(const record::Collection& games) {
  const auto first = games.record(0);
  return first ? read_number<std::size_t>(first->value(tag::games)) : std::nullopt;
}

}  // namespace

std::string MatchWriter::text(const Match& match, const Provenance& provenance) {
  const std::vector<Round>& rounds = match.rounds();
  const std::size_t last = rounds.size() - 1;
  const std::size_t known = earlier_.size();
  if (known > last || (known > 0 && earlier_.back().end != rounds[known - 1].game.state())) {
    earlier_.clear();
  }
  while (earlier_.size() < last) {
    const Round& round = rounds[earlier_.size()];
    earlier_.push_back({round.game.state(), format_of(round)});
  }
  Basis basis{match.setup().players, provenance.copy_of,
              std::max(format_of(match.setup()), format_of(match.round()))};
  std::size_t size = 0;
  for (const EarlierGame& game : earlier_) {
    basis.format = std::max(basis.format, game.format);
    size += game.text.size() + 1;
  }

  const std::string last_game = round_text(match, last, provenance, basis.format);
  std::string whole;
  whole.reserve(size + last_game.size());
  for (std::size_t index = 0; index < last; ++index) {
    std::string& printed = earlier_[index].text;
    if (printed.empty() || basis != basis_) {
      printed = round_text(match, index, provenance, basis.format);
    } else if (known != last) {
      recount(printed, rounds.size());
    }
    whole.append(printed).push_back('\n');
  }
  basis_ = std::move(basis);
  whole += last_game;
  return whole;
}

std::string match_text(const Match& match, std::string_view date) {
  return MatchWriter().text(match, {std::string(date)});
}

Record game_record(const Match& match, std::size_t round_index, std::string_view date) {
  const Game& game = match.rounds().at(round_index).game;
  // A game on its own has no roll-off, clock or handicap for an older Tavli to get wrong.
  const bool is_new = has_setups(game) || as_named_in_1_0(*match.setup().variant).info().is_mix();
  Record record = game_tags(match, round_index, date, is_new ? 2 : 1);
  if (const auto seed = match.disclosed_seed()) add_seed(record, *seed);
  add_moves(record, game, match.setup());
  return record;
}

const Variant& as_named_in_1_0(const Variant& variant) {
  if (!variant.info().is_mix() || variant.info().first_roll != FirstRoll::keep) return variant;
  const auto named = variant.with("first-roll=again");
  return named && !(*named)->info().is_mix() ? **named : variant;
}

bool is_saved_match(const record::Collection& games) { return games.size() <= stated_games(games); }

Result<Match> read_match(const record::Collection& games) {
  MatchSetup setup;
  const Variant* declared = nullptr;
  bool states_position = false;
  std::vector<Round> rounds;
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
    setup = *std::move(stated);
  }
  if (games.size() < stated_games(games)) return Reason::of(Fault{Fault::Cause::cut_short});
  if (states_position) setup.position = chosen_position(rounds[0], setup);
  if (setup.seed == Seed{} && !games.record(games.size() - 1)->find(tag::seed)) {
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
  setup.dice = tags.choice<DiceSource>(tag::dice, dice_words);
  setup.origin = tags.choice<Origin>(tag::origin, origin_words);

  const Seat white = tags.choice<Seat>(tag::first_player, colours);
  for (const Side side : both_sides) {
    const Seat seat = side == Side::white ? white : other(white);
    const std::string_view name = game.value(tag::player[side]);
    if (const auto level = tags.count(tag::level[side], 1, number(Level::master))) {
      setup.players[seat].computer = static_cast<Level>(*level);
    } else if (name != "?") {
      setup.players[seat].name = name;
    }
    // In format 1 these tags are someone's own, and meant nothing to the match.
    if (is_format_1(game)) continue;
    const std::string_view clock =
        game.find(tag::clock[side]) ? tag::clock[side] : tag::both_clocks;
    if (game.value(clock) != no_clock) {
      setup.clocks[seat] =
          tags.value(clock, [](std::string_view text) { return read_time_control(text, 1s); });
    }
    setup.starting_score[seat] = tags.count(tag::points[side], 0, 1'000'000).value_or(0);
    if (const auto amount = tags.count(tag::advantage[side], 1)) setup.handicap = {seat, *amount};
    setup.help[seat] = tags.choice<Help>(tag::help[side], help_words);
  }
  if (tags.fault()) return *tags.fault();
  return setup;
}

Seat white_seat(const Record& game) {
  return TagReader(game).choice<Seat>(tag::first_player, colours);
}

std::string_view end_date(const Record& game) {
  return game.value(game.find(tag::end_date) != nullptr ? tag::end_date : tag::date);
}

}  // namespace tavli::store
