#include "store/games.hpp"

#include <utility>

#include "core/ascii.hpp"
#include "record/tags.hpp"
#include "store/match_format.hpp"

namespace tavli::store {
namespace {

using ItemKind = record::Item::Kind;

std::vector<record::Item> without_stale(std::vector<record::Item> items, CommentTest is_stale) {
  std::vector<record::Item> kept;
  for (record::Item& item : items) {
    if (item.kind != ItemKind::comment || !is_stale(item.text)) {
      kept.push_back(std::move(item));
    } else if (!kept.empty() && kept.back().kind == ItemKind::strength) {
      kept.pop_back();
    }
  }
  return kept;
}

}  // namespace

record::Replay replay_of(const Match& match, std::size_t round_index, std::string_view date) {
  const Game& game = match.rounds().at(round_index).game;
  return {.record = game_record(match, round_index, date),
          .variant = &as_named_in_1_0(*match.setup().variant),
          .game = game.up_to(game.turns().size()),
          .verdict = record::verdict_of(game.outcome())};
}

std::optional<Seed> seed_of(const record::Record& game) {
  const auto seed = read_number<std::uint64_t>(game.value(tag::seed));
  if (!seed || same_word(game.value(tag::dice), "manual")) return std::nullopt;
  return Seed{*seed};
}

std::vector<Note> notes_of(const record::Replay& replay) {
  std::vector<Note> notes;
  for (std::size_t turn = 0; turn <= replay.game.turns().size(); ++turn) {
    const Notes& own = replay.game.notes_at(turn);
    notes.push_back({std::string(own.shown_mark()), own.words()});
  }
  return notes;
}

Match match_from(const record::Replay& replay, std::size_t turn_count) {
  MatchSetup setup{.variant = replay.variant, .seed = fresh_seed()};
  for (const Side side : both_sides) {
    const Seat seat = side == Side::white ? Seat::first : Seat::second;
    setup.players[seat].name = known_value(replay.record, record::tag::player[side]);
  }
  return branch_of(replay.game, turn_count, std::move(setup));
}

record::Record annotated(record::Record game, std::span<const Note> notes, CommentTest is_stale) {
  std::size_t played = 0;
  Note note;
  const auto add_note = [&] {
    note = played < notes.size() ? notes[played] : Note{};
    if (played > 0 && !note.mark.empty()) game.items.push_back({ItemKind::strength, note.mark});
    if (!note.comment.empty()) game.items.push_back({ItemKind::comment, note.comment});
  };

  std::vector<record::Item> items = without_stale(std::exchange(game.items, {}), is_stale);
  add_note();
  int depth = 0;
  for (record::Item& item : items) {
    if (item.kind == ItemKind::open) ++depth;
    if (item.kind == ItemKind::close) --depth;
    if (depth == 0 && item.kind == ItemKind::strength && !note.mark.empty()) continue;
    game.items.push_back(std::move(item));
    if (depth > 0 || game.items.back().kind != ItemKind::move) continue;
    ++played;
    add_note();
  }
  return game;
}

}  // namespace tavli::store
