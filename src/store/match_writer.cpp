#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "core/gentle.hpp"
#include "dama/state.hpp"
#include "store/match_format.hpp"

namespace tavli::store {
namespace {

using namespace std::chrono_literals;
using record::Record;

int format_of(const Round& round) {
  const bool has_former = round.former[Seat::first] || round.former[Seat::second];
  return has_former || has_setups(round.game) || meets_new_draw(round.game) ? 2 : 1;
}

int format_of(const MatchSetup& setup) {
  const VariantInfo& info = setup.variant->info();
  const bool rolls_afresh =
      info.opening != Opening::fixed_side && info.first_roll != FirstRoll::keep;
  const bool is_even = setup.clocks == Clocks() && setup.starting_score == BySeat<int>() &&
                       !setup.handicap && setup.help == BySeat<Help>();
  const bool has_learner = std::ranges::any_of(setup.players.values, [](const Player& player) {
    return player.computer == Level::gentle || player.tutor == Tutor::on;
  });
  return rolls_afresh || !is_even || has_learner || as_named_in_1_0(*setup.variant).info().is_mix()
             ? 2
             : 1;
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
void add(Record& record, std::string_view name, const spelled::Pair& words, Enum value) {
  if (value != Enum{}) add(record, name, words[1]);
}

void add(Record& record, tag::Occupant tags, const Player& player) {
  const std::string_view name = player.name.empty() ? std::string_view("?") : player.name;
  add(record, tags.name, player.computer ? "Tavli" : name);
  if (player.computer) add(record, tags.level, level_word(*player.computer));
}

void add_seed(Record& record, Seed seed) {
  add(record, tag::seed, std::to_string(static_cast<std::uint64_t>(seed)));
}

void add_clocks(Record& record, const MatchSetup& setup, const Round& round) {
  if (setup.clocks == Clocks()) return;
  for (const Side side : both_sides) {
    const auto& clock = setup.clocks[round.seat_of(side)];
    add(record, are_even(setup.clocks) ? tag::both_clocks : tag::clock[side],
        clock ? to_text(*clock, 1s) : std::string(spelled::no_clock));
  }
}

Record game_tags(const Match& match, std::size_t round_index, std::string_view date, int format) {
  const MatchSetup& setup = match.setup();
  const Variant& variant = format == 1 ? as_named_in_1_0(*setup.variant) : *setup.variant;
  const Round& round = match.rounds().at(round_index);
  const Game& game = round.game;

  Record record;
  add(record, tag::format, format);
  add(record, tag::event, spelled::own_event);
  add(record, tag::date, date.empty() ? "????.??.??" : date);
  add(record, "Round", std::to_string(round_index + 1));
  const BySeat<Player> players = match.players_in(round);
  for (const Side side : both_sides)
    add(record, tag::player_of(side), players[round.seat_of(side)]);
  const auto outcome = game.outcome();
  const Stake stake = outcome ? outcome->stake : Stake::single;
  add(record, tag::result, record::result_text(record::verdict_of(outcome), variant, stake));
  if (const auto& conclusion = game.conclusion()) {
    const std::string_view chosen = conclusion->winner ? "resignation" : "agreement";
    add(record, tag::termination,
        conclusion->ending == Ending::out_of_time ? spelled::time_forfeit : chosen);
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
  add(record, tag::origin, spelled::origins, setup.origin);
  add(record, tag::first_player, spelled::colours[round.white == Seat::first ? 0 : 1]);
  for (const Side side : both_sides) {
    const Seat seat = round.seat_of(side);
    if (&round == &match.round() && round.former[seat])
      add(record, tag::successor_of(side), setup.players[seat]);
    add(record, tag::points[side], setup.starting_score[seat]);
    if (setup.handicap && setup.handicap->favoured == seat) {
      add(record, tag::advantage[side], setup.handicap->amount);
    }
    add(record, tag::help[side], spelled::help, setup.help[seat]);
    add(record, tag::tutor[side], spelled::tutor, setup.players[seat].tutor);
    add(record, tag::taken_back[side], round.taken_back[seat]);
  }
  add(record, tag::dice, spelled::dice, setup.dice);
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
  if (index < provenance.ended.size()) {
    const When& end = provenance.ended[index];
    if (end.day != provenance.began) add(record, tag::end_date, end.day);
    add(record, tag::end_time, end.time);
  }
  if (index == 0) add(record, tag::copy_of, provenance.copy_of);
  add_match_tags(record, match, round);
  if (format > 1) add(record, tag::draw_rules, spelled::draw_rules, round.draws);
  add_moves(record, round.game, match.setup());
  return to_text(record);
}

/// Brings a printed game's count of its match's games up to date.
void recount(std::string& text, std::size_t games) {
  const std::string opening = fmt::format("\n[{} \"", tag::games);
  const std::size_t start = text.find(opening) + opening.size();
  text.replace(start, text.find('"', start) - start, std::to_string(games));
}

}  // namespace

std::string MatchWriter::text(const Match& match, const Provenance& provenance) {
  const std::vector<Round>& rounds = match.rounds();
  const std::size_t last = rounds.size() - 1;
  const std::size_t known = earlier_.size();
  if (known > last || (known > 0 && earlier_.back().end != rounds[known - 1].game.state()) ||
      !std::ranges::equal(earlier_, std::span(rounds).first(known), {}, &EarlierGame::former,
                          &Round::former)) {
    earlier_.clear();
  }
  while (earlier_.size() < last) {
    const Round& round = rounds[earlier_.size()];
    earlier_.push_back({round.game.state(), round.former, format_of(round)});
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

}  // namespace tavli::store
