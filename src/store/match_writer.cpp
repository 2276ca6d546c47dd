#include <fmt/format.h>

#include <utility>

#include "record/numbering.hpp"
#include "store/match_format.hpp"
#include "store/match_tags.hpp"

namespace tavli::store {
namespace {

using record::Record;

std::string rolls_text(std::span<const Roll> rolls) {
  std::string text;
  for (const Roll roll : rolls) text.append(text.empty() ? "" : " ").append(to_text(roll));
  return text;
}

/// The turns that redo would bring back.
std::string undone_text(Game game) {
  if (game.conclusion()) game.undo();
  std::string text;
  while (game.can_redo()) {
    const StatePtr before = game.state();
    game.redo();
    text.append(text.empty() ? "" : ", ").append(before->turn_text(game.turns().back()));
  }
  return text;
}

Record game_tags(const Match& match, std::size_t round_index, std::string_view date) {
  const MatchSetup& setup = match.setup();
  const Variant& variant = *setup.variant;
  const Round& round = match.rounds().at(round_index);
  const Game& game = round.game;

  Record record;
  record.set(tag::format, std::to_string(record::format_version));
  record.set(tag::event, "Tavli");
  record.set(tag::date, std::string(date.empty() ? "????.??.??" : date));
  record.set("Round", std::to_string(round_index + 1));
  for (const Side side : both_sides) {
    const Player& player = setup.players[round.seat_of(side)];
    const std::string_view name = player.name.empty() ? std::string_view("?") : player.name;
    record.set(tag::player[side], std::string(player.computer ? "Tavli" : name));
    if (player.computer) record.set(tag::level[side], std::to_string(number(*player.computer)));
  }
  const auto outcome = game.outcome();
  record.set(tag::result, record::result_text(record::verdict_of(outcome), variant,
                                              outcome ? outcome->stake : Stake::single));
  if (game.conclusion())
    record.set("Termination", outcome.value().winner ? "resignation" : "agreement");
  record::declare_variant(record, variant);
  const std::string start = game.state_at(0)->position_text();
  if ((round_index == 0 && setup.position) || start != variant.start({})->position_text()) {
    record.set(tag::position, start);
  }
  return record;
}

void add_match_tags(Record& record, const Match& match, std::size_t round_index) {
  const MatchSetup& setup = match.setup();
  const Round& round = match.rounds()[round_index];
  const auto add = [&record](std::string_view name, std::string value) {
    if (!value.empty()) record.set(name, std::move(value));
  };
  add(tag::games, std::to_string(match.rounds().size()));
  if (setup.length) add(tag::length, std::to_string(*setup.length));
  if (&round == &match.round() && match.is_finished()) add(tag::state, "finished");
  add(tag::first_player, std::string(colours[round.side_of(Seat::first)]));
  for (const Side side : both_sides) {
    const int count = round.taken_back[round.seat_of(side)];
    if (count > 0) add(tag::taken_back[side], std::to_string(count));
  }
  if (setup.dice == DiceSource::manual) add(tag::dice, "manual");
  if (setup.variant->info().chance == Chance::dice) {
    add(tag::seed, std::to_string(static_cast<std::uint64_t>(setup.seed)));
  }
  add(tag::roll_off, rolls_text(round.roll_off));
  if (const std::size_t played = round.game.turns().size(); played < round.rolls.size()) {
    add(tag::next_rolls,
        fmt::format("{}: {}", played + 1, rolls_text(std::span(round.rolls).subspan(played))));
  }
  add(tag::undone, undone_text(round.game));
}

/// Their count is the last tag, so that a file cut among its tags is seen to be cut.
void add_moves(Record& record, const Game& game, const Variant& variant) {
  record.set(tag::turn_count, std::to_string(game.turns().size()));

  for (const Turn& turn : game.turns()) {
    const std::size_t index = record.items.size();
    record.items.push_back({record::Item::Kind::move, game.state_at(index)->turn_text(turn),
                            turn.roll, record::number_of_turn(game, variant, index)});
  }
}

}  // namespace

Record game_record(const Match& match, std::size_t round_index, std::string_view date) {
  Record record = game_tags(match, round_index, date);
  if (const auto seed = match.disclosed_seed())
    record.set(tag::seed, std::to_string(static_cast<std::uint64_t>(*seed)));
  add_moves(record, match.rounds()[round_index].game, *match.setup().variant);
  return record;
}

std::string match_text(const Match& match, std::string_view date) {
  std::string text;
  for (std::size_t index = 0; index < match.rounds().size(); ++index) {
    Record record = game_tags(match, index, date);
    add_match_tags(record, match, index);
    add_moves(record, match.rounds()[index].game, *match.setup().variant);
    text.append(index == 0 ? "" : "\n").append(to_text(record));
  }
  return text;
}

bool says_finished(std::string_view bytes) {
  return bytes.find(fmt::format("\n[{} \"finished\"]", tag::state)) != std::string_view::npos;
}

}  // namespace tavli::store
