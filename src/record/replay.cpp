#include "record/replay.hpp"

#include <fmt/ranges.h>

#include <optional>
#include <span>
#include <string>
#include <utility>

#include "core/ascii.hpp"
#include "record/numbering.hpp"
#include "record/reader.hpp"
#include "record/tags.hpp"

namespace tavli::record {
namespace {

using Moves = std::span<const Item* const>;

/// Drops what other programs add to a position: spare commas, and move counters as in ":H0:F1".
std::string bare_position(std::string_view written) {
  std::string text;
  for (const std::string_view field : words_of(written, ":")) {
    if (!text.empty() && (field.starts_with('H') || field.starts_with('F'))) continue;
    text += fmt::format("{}{}", text.empty() ? "" : ":", fmt::join(words_of(field, ",."), ","));
  }
  return text;
}

/// A position may leave its side to move as "?", or be at odds with a first move that says whose
/// it is. Then that move decides.
Result<StatePtr> read_start(std::string text, const Variant& variant, Moves moves) {
  const bool side_unknown = text.starts_with('?');
  if (side_unknown) text[0] = starting_side(variant) == Side::white ? 'W' : 'B';
  auto start = variant.read_position(text);
  if (!start || moves.empty()) return start;

  const Item& first = *moves.front();
  const bool as_reply = (*start)->to_move() != starting_side(variant);
  const bool contradicted = first.number && first.number->reply && !as_reply;
  if ((!side_unknown && !contradicted) || (*start)->readings(first.text, first.roll)) return start;
  text[text.find_first_not_of(' ')] = (*start)->to_move() == Side::white ? 'B' : 'W';
  auto turned = variant.read_position(text);
  return turned && (*turned)->readings(first.text, first.roll) ? turned : start;
}

/// A state that one of a move's readings has led to.
struct Branch {
  StatePtr state;
  std::size_t reading = 0;
};

std::vector<Branch> branches_after(const std::vector<Branch>& branches, const Item& move) {
  std::vector<Branch> next;
  for (const Branch& branch : branches) {
    const auto turns = branch.state->readings(move.text, move.roll);
    if (!turns) continue;
    for (const Turn& turn : *turns) next.push_back({branch.state->after(turn), branch.reading});
  }
  return next;
}

/// The one reading that the later moves allow, found by following them all side by side. If all
/// fail it is one that got furthest, so that the fault is reported where it really is.
std::optional<std::size_t> choose_reading(const State& state, const std::vector<Turn>& readings,
                                          Moves later) {
  if (readings.size() == 1) return 0;
  constexpr std::size_t most_branches = 256;
  std::vector<Branch> branches;
  branches.reserve(readings.size());
  for (const Turn& turn : readings) branches.push_back({state.after(turn), branches.size()});
  for (const Item* move : later) {
    std::vector<Branch> next = branches_after(branches, *move);
    if (next.empty()) return branches.front().reading;
    if (next.front().reading == next.back().reading) return next.front().reading;
    if (next.size() > most_branches) break;
    branches = std::move(next);
  }
  return std::nullopt;
}

/// Names a move as the file does, counting on from the last number that it gives.
Fault fault_in(Fault::Cause cause, Moves so_far, const Game& game, const Variant& variant) {
  MoveNumber number = number_of_turn(game, variant, 0);
  for (std::size_t i = 0; i < so_far.size(); ++i) {
    if (i > 0) number = next_number(number);
    if (so_far[i]->number) number.value = so_far[i]->number->value;
  }
  const Item& move = *so_far.back();
  return {.cause = cause, .line = move.line, .move = shortened(move_text(move, number))};
}

Result<Game, Halt> play_moves(StatePtr start, Moves moves, const Variant& variant) {
  Game game(std::move(start));
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const Item& move = *moves[i];
    if (move.kind == Item::Kind::setup) {
      return Halt{{Fault::Cause::setup_in_game, move.line}, std::move(game)};
    }
    const auto halt = [&](Fault::Cause cause, Reason because) {
      Fault fault = fault_in(cause, moves.first(i + 1), game, variant);
      fault.because = std::move(because);
      return Halt{std::move(fault), game, &move};
    };
    const State& state = *game.state();
    auto readings = state.readings(move.text, move.roll);
    if (!readings) return halt(Fault::Cause::illegal_move, readings.error());
    const auto chosen = choose_reading(state, *readings, moves.subspan(i + 1));
    if (!chosen) {
      return halt(Fault::Cause::ambiguous_move, read_turn(state, move.text, move.roll).error());
    }
    game.play(std::move((*readings)[*chosen]));
  }
  return game;
}

}  // namespace

std::vector<const Item*> main_line(const Record& record) {
  std::vector<const Item*> line;
  line.reserve(record.items.size());
  int depth = 0;
  for (const Item& item : record.items) {
    if (item.kind == Item::Kind::open) ++depth;
    if (item.kind == Item::Kind::close) --depth;
    const bool changes_board = item.kind == Item::Kind::move || item.kind == Item::Kind::setup;
    if (depth == 0 && changes_board) line.push_back(&item);
  }
  return line;
}

Result<Game, Halt> play_record(const Record& record, const Variant& variant) {
  const std::vector<const Item*> line = main_line(record);
  Moves moves = line;
  Tag position;
  if (const Tag* const tag = record.find(tag::position)) position = *tag;
  for (; !moves.empty() && moves[0]->kind == Item::Kind::setup; moves = moves.subspan(1)) {
    position = {.value = moves[0]->text, .line = moves[0]->line};
  }
  if (is_unknown(position.value)) return play_moves(variant.start({}), moves, variant);

  auto start = read_start(bare_position(position.value), variant, moves);
  if (start) return play_moves(*std::move(start), moves, variant);
  return Halt{
      {.cause = Fault::Cause::bad_position, .line = position.line, .because = start.error()}};
}

}  // namespace tavli::record
