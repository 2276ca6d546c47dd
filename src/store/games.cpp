#include "store/games.hpp"

#include <array>
#include <utility>

#include "core/ascii.hpp"
#include "core/number.hpp"
#include "record/tags.hpp"
#include "store/match_tags.hpp"

namespace tavli::store {
namespace {

using ItemKind = record::Item::Kind;

std::string known_value(const record::Record& game, std::string_view name) {
  const std::string_view value = game.value(name);
  return std::string(record::is_unknown(value) ? "" : value);
}

/// The first glyphs are other spellings of the usual marks.
std::string_view mark_of_glyph(std::string_view glyph) {
  constexpr std::array<std::string_view, 7> marks{"", "!", "?", "!!", "??", "!?", "?!"};
  const auto number = read_number<std::size_t>(glyph.substr(1)).value_or(0);
  return number < marks.size() ? marks[number] : "";
}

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

Heading heading_of(const record::Collection& games, std::size_t index) {
  const auto game = games.record(index);
  if (!game) return {};
  Heading heading{.event = known_value(*game, record::tag::event),
                  .date = known_value(*game, record::tag::date),
                  .result = known_value(*game, record::tag::result)};
  if (heading.result.empty()) heading.result = game->ending;
  for (const Side side : both_sides) {
    heading.players[side] = known_value(*game, record::tag::player[side]);
  }
  return heading;
}

std::optional<Seed> seed_of(const record::Record& game) {
  const auto seed = read_number<std::uint64_t>(game.value(tag::seed));
  if (!seed || same_word(game.value(tag::dice), "manual")) return std::nullopt;
  return Seed{*seed};
}

std::vector<Note> notes_of(const record::Replay& replay) {
  std::vector<Note> notes(1);
  int depth = 0;
  for (const record::Item& item : replay.record.items) {
    if (item.kind == ItemKind::open) ++depth;
    if (item.kind == ItemKind::close) --depth;
    if (depth > 0) continue;
    Note& note = notes.back();
    if (item.kind == ItemKind::strength) note.mark = item.text;
    if (item.kind == ItemKind::glyph && note.mark.empty()) note.mark = mark_of_glyph(item.text);
    if (item.kind == ItemKind::comment) {
      note.comment.append(note.comment.empty() ? "" : " ").append(item.text);
    }
    if (item.kind == ItemKind::move) notes.emplace_back();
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
