#include "dama/notation.hpp"

#include <algorithm>

#include "core/ascii.hpp"
#include "core/both.hpp"

namespace tavli::dama {
namespace {

using Cause = Refusal::Cause;

/// Reads squares and signs in either case. Text that is neither is refused as `unreadable`.
class Scanner {
 public:
  Scanner(const Board& board, std::string_view text, Cause unreadable)
      : board_(board), rest_(text), unreadable_(unreadable) {}

  Refusal unreadable() const { return {unreadable_}; }

  bool at_end() {
    while (!rest_.empty() && (rest_[0] == ' ' || (rest_[0] >= '\t' && rest_[0] <= '\r'))) {
      rest_.remove_prefix(1);
    }
    return rest_.empty();
  }
  bool sees(char sign) { return !at_end() && lowered(rest_[0]) == sign; }
  bool skip(char sign) {
    const bool seen = sees(sign);
    if (seen) rest_.remove_prefix(1);
    return seen;
  }

  std::optional<Side> side() {
    if (skip('w')) return Side::white;
    if (skip('b')) return Side::black;
    return std::nullopt;
  }

  Result<Place, Refusal> square(std::size_t most_digits) {
    if (at_end()) return unreadable();
    const char file = lowered(rest_[0]);
    const bool algebraic = board_.size() == 8 && file >= 'a' && file < 'x';
    const std::size_t start = algebraic ? 1 : 0;
    std::size_t length = start;
    int value = 0;
    while (length < rest_.size() && is_digit(rest_[length]) &&
           length < (algebraic ? 3 : most_digits)) {
      value = 10 * value + rest_[length++] - '0';
    }
    if (length == start) return unreadable();
    const std::string_view name = rest_.substr(0, length);
    rest_.remove_prefix(length);
    return algebraic ? on_cell({board_.size() - value, file - 'a'}, name) : numbered(value, name);
  }

 private:
  Result<Place, Refusal> on_cell(Cell cell, std::string_view name) const {
    if (const auto found = board_.place_at(cell)) return *found;
    return Refusal{board_.holds(cell) ? Cause::light_square : Cause::no_such_square,
                   std::string(name)};
  }

  Result<Place, Refusal> numbered(int value, std::string_view name) const {
    if (value >= 1 && value <= board_.places()) return place(value);
    return Refusal{Cause::no_such_square, std::string(name)};
  }

  const Board& board_;
  std::string_view rest_;
  Cause unreadable_;
};

/// Reads one item of a side's list, such as "Kc3" or "31-50".
std::optional<Refusal> add_pieces(const Rules& rules, Scanner& scanner, Side side,
                                  Position& position) {
  constexpr std::size_t most_digits = 9;
  const bool king = scanner.skip('k');
  const auto one_end = scanner.square(most_digits);
  if (!one_end) return one_end.error();
  const auto other_end = scanner.skip('-') ? scanner.square(most_digits) : one_end;
  if (!other_end) return other_end.error();

  const auto [low, high] = std::minmax({number(*one_end), number(*other_end)});
  for (int each = low; each <= high; ++each) {
    const Square square = rules.board.square(place(each));
    if (has(position.occupied(), square)) {
      return Refusal{Cause::square_shared, write_square(rules, place(each))};
    }
    const bool crowned = king || has(rules.board.far_row(side), square);
    position.put(square, {side, crowned ? Rank::king : Rank::man});
  }
  return std::nullopt;
}

char side_letter(Side side) { return side == Side::white ? 'W' : 'B'; }

}  // namespace

std::string write_square(const Rules& rules, Place place) {
  if (rules.is_numeric() || !rules.board.holds(place)) return std::to_string(number(place));
  const Cell cell = rules.board.cell(place);
  return {static_cast<char>('a' + cell.column),
          static_cast<char>('0' + rules.board.size() - cell.row)};
}

std::string write_position(const Rules& rules, const Position& position) {
  std::string text(1, side_letter(position.to_move));
  for (const Side side : both_sides) {
    text += {':', side_letter(side)};
    for (const Square square : Each{position.of(side)}) {
      if (square != first(position.of(side))) text += ',';
      if (has(position.kings, square)) text += 'K';
      text += write_square(rules, rules.board.place_of(square));
    }
  }
  return text;
}

std::string write_steps(const Rules& rules, std::span<const Step> steps, char separator) {
  if (steps.empty()) return {};
  std::string text = write_square(rules, steps.front().from);
  for (const Step step : steps) {
    text += separator;
    text += write_square(rules, step.to);
  }
  return text;
}

Result<Position, Refusal> parse_position(const Rules& rules, std::string_view text) {
  Scanner scanner(rules.board, text, Cause::unreadable_position);
  const auto to_move = scanner.side();
  if (!to_move) return scanner.unreadable();

  Position position{.to_move = *to_move};
  BySide<bool> listed;
  while (scanner.skip(':')) {
    const auto side = scanner.side();
    if (!side || listed[*side]) return scanner.unreadable();
    listed[*side] = true;
    bool more = !scanner.at_end() && !scanner.sees(':') && !scanner.sees('.');
    for (; more; more = scanner.skip(',')) {
      if (auto refusal = add_pieces(rules, scanner, *side, position)) return *std::move(refusal);
    }
  }
  scanner.skip('.');
  if (!scanner.at_end() || !listed[Side::white] || !listed[Side::black]) {
    return scanner.unreadable();
  }
  if (position.occupied() == 0) return Refusal{Cause::empty_board};
  return position;
}

NamedSquares parse_squares(const Rules& rules, std::string_view text, FirstNumber first_number) {
  Scanner scanner(rules.board, text, Cause::unreadable_move);
  NamedSquares named;
  named.places.reserve(4);
  do {
    const bool short_number = named.places.empty() && first_number == FirstNumber::one_digit;
    const auto square = scanner.square(short_number ? 1 : 2);
    if (!square) return {std::move(named.places), square.error()};
    named.places.push_back(*square);
  } while (scanner.skip('-') || scanner.skip('x') || scanner.skip(':') || !scanner.at_end());
  if (named.places.size() < 2) named.fault = scanner.unreadable();
  return named;
}

}  // namespace tavli::dama
