#include "record/other_rules.hpp"

#include <cstdlib>
#include <string>

#include "core/ascii.hpp"
#include "core/number.hpp"
#include "record/tags.hpp"

namespace tavli::record {
namespace {

constexpr std::size_t telling_turns = 4;

/// A jump over an opposing piece along a row or a column of the 10x10 board.
bool is_frisian_jump(const Halt& halt) {
  if (!halt.so_far || halt.move == nullptr) return false;
  if (halt.fault.assumed_rules->info().size != 10) return false;
  const auto squares = words_of(halt.move->text, "x");
  if (squares.size() < 2) return false;
  const int from = read_number<int>(squares[0]).value_or(0);
  const int to = read_number<int>(squares[1]).value_or(0);
  const bool in_row = std::abs(from - to) == 2 && (from - 1) / 5 == (to - 1) / 5;
  if (!in_row && std::abs(from - to) != 20) return false;

  const State& state = *halt.so_far->state();
  const std::string position = state.position_text();
  const auto holds = [&position](Side side, int square) {
    const auto pieces = words_of(words_of(position, ":").at(side == Side::white ? 1 : 2), "WBK,");
    return std::ranges::count(pieces, std::to_string(square)) > 0;
  };
  const Side mover = state.to_move();
  return holds(mover, from) && holds(other(mover), (from + to) / 2) && !holds(mover, to) &&
         !holds(other(mover), to);
}

/// The same move on an 8x8 board that is numbered from the other side.
std::string mirrored(std::string_view move) {
  std::string text;
  for (const std::string_view word : words_of(move, "-x")) {
    const int index = read_number<int>(word).value_or(0) - 1;
    text += (text.empty() ? "" : "-") + std::to_string(index / 4 * 4 + 4 - index % 4);
  }
  return text;
}

bool opens_in_mirror(const Record& record, const Variant& variant) {
  const std::vector<const Item*> moves = main_line(record);
  if (variant.info().size != 8 || moves.size() < telling_turns) return false;
  StatePtr state = variant.start({});
  for (const Item* move : std::span(moves).first(telling_turns)) {
    const auto turn = read_turn(*state, mirrored(move->text));
    if (!turn) return false;
    state = state->after(*turn);
  }
  return true;
}

}  // namespace

std::optional<std::string_view> other_rules(const Record& record, const Halt& halt,
                                            Variants candidates) {
  if (is_frisian_jump(halt)) return "frisian";
  if (halt.turns() >= telling_turns || record.find(tag::position) != nullptr) return std::nullopt;
  for (const Variant* variant : candidates) {
    if (!opens_in_mirror(record, *variant)) continue;
    return starting_side(*variant) == Side::white ? "italian" : "spanish";
  }
  return std::nullopt;
}

const Variant* czech_likeness(Variants variants) {
  const auto mix = read_rules(variants, "russian,men=forward,crown=stop");
  return mix ? *mix : nullptr;
}

}  // namespace tavli::record
