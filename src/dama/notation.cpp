#include "dama/notation.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/both.hpp"
#include "core/scanner.hpp"
#include "core/unicode.hpp"
#include "dama/reasons.hpp"
#include "dama/routes.hpp"

namespace tavli::dama {
namespace {

using Cause = Refusal::Cause;
using Readings = Result<std::vector<Turn>, Refusal>;

constexpr std::size_t any_digits = 9;

/// Text that is no square at all is refused as `unreadable`.
Result<Place, Refusal> take_square(const Board& board, Scanner& scanner, std::size_t most_digits,
                                   Cause unreadable) {
  const std::string_view text = scanner.rest();
  if (text.empty()) return Refusal{unreadable};
  const char file = lowered(text[0]);
  const bool algebraic = board.size() == 8 && file >= 'a' && file < 'x';
  const std::size_t start = algebraic ? 1 : 0;
  std::size_t length = start;
  int value = 0;
  while (length < text.size() && is_digit(text[length]) && length < (algebraic ? 3 : most_digits)) {
    value = 10 * value + text[length++] - '0';
  }
  if (length == start) return Refusal{unreadable};
  scanner.skip(length);

  const Cell cell{board.size() - value, file - 'a'};
  if (algebraic) {
    if (const auto found = board.place_at(cell)) return *found;
  } else if (value >= 1 && value <= board.places()) {
    return place(value);
  }
  return Refusal{algebraic && board.holds(cell) ? Cause::light_square : Cause::no_such_square,
                 std::string(text.substr(0, length))};
}

/// Reads one item of a side's list, such as "Kc3" or "31-50".
std::optional<Refusal> add_pieces(const Board& board, Scanner& scanner, Side side, Setup& setup) {
  const auto square = [&] {
    return take_square(board, scanner, any_digits, Cause::unreadable_position);
  };
  const Piece piece{side, scanner.take("k") ? Rank::king : Rank::man};
  const auto one_end = square();
  if (!one_end) return one_end.error();
  const auto other_end = scanner.take("-") ? square() : one_end;
  if (!other_end) return other_end.error();

  // With more pieces than squares two already share one, so the rest need not be kept.
  if (std::ssize(setup.pieces) > board.places()) return std::nullopt;
  const auto [low, high] = std::minmax({number(*one_end), number(*other_end)});
  for (int each = low; each <= high; ++each) setup.pieces.push_back({place(each), piece});
  return std::nullopt;
}

bool says_capture(std::string_view text) { return text.find_first_of("xX:") != text.npos; }

Readings turns_along(const Rules& rules, const Position& position, const NamedSquares& named,
                     std::string_view text) {
  if (named.fault) return *named.fault;
  const std::vector<Place>& places = named.places;
  std::vector<Turn> spelled(1);
  Entry entry(rules, position);
  std::size_t next = 1;
  for (; next < places.size() && entry.take({places[next - 1], places[next]}); ++next) {
    spelled.front().steps.push_back({places[next - 1], places[next]});
  }
  // Text that spells out a whole turn means that turn, or some could not be written at all. But
  // where captures are optional, a quiet move may join the two ends of one.
  const bool is_whole = next == places.size() && entry.is_complete();
  const bool may_hide_capture = rules.choice == Choice::optional && !entry.must_capture();
  if (is_whole && !(may_hide_capture && says_capture(text))) return spelled;

  std::vector<Turn> captures;
  for (RoutedMove& found : routed_captures(rules, position, places)) {
    captures.push_back({.steps = std::move(found.steps)});
  }
  if (!captures.empty()) return captures;
  if (is_whole) return spelled;
  if (next < places.size()) return why_no_route(entry, {places[next - 1], places[next]});
  return duty(entry).value_or(Refusal{Cause::unreadable_move});
}

bool is_file(char letter) { return lowered(letter) >= 'a' && lowered(letter) <= 'h'; }

/// Whether the text starts with a bare file, as the Russian short forms cd4 and d:f6 do.
bool starts_with_file(const Board& board, std::string_view text) {
  return board.size() == 8 && text.size() >= 2 && is_file(text[0]) &&
         (is_letter(text[1]) || text[1] == ':' || text[1] == '-');
}

/// Tries each of the mover's pieces on the file. If none fits, the nearest one says why.
Readings turns_from_file(const Rules& rules, const Position& position, std::string_view text) {
  const Board& board = rules.board;
  NamedSquares named =
      parse_squares(rules, std::string("a1").append(text.substr(1)), FirstNumber::two_digits);
  if (named.fault) return *named.fault;

  std::vector<Turn> quiet;
  std::vector<Turn> captures;
  Refusal refusal{Cause::no_piece, std::string(1, lowered(text[0]))};
  int nearest = board.size();
  for (const Square from : Each{position.mover}) {
    if (cell_of(from).column != lowered(text[0]) - 'a') continue;
    named.places.front() = board.place_of(from);
    const Readings turns = turns_along(rules, position, named, text);
    const int distance = std::abs(cell_of(from).row - board.cell(named.places[1]).row);
    if (turns) {
      auto& kind = Entry(rules, position, turns->front().steps).must_capture() ? captures : quiet;
      kind.insert(kind.end(), turns->begin(), turns->end());
    } else if (distance < nearest) {
      nearest = distance;
      refusal = turns.error();
    }
  }
  if (!says_capture(text) || captures.empty()) {
    captures.insert(captures.end(), quiet.begin(), quiet.end());
  }
  if (captures.empty()) return refusal;
  return captures;
}

/// The shortest form, as in cd or d:f, leaves out the last rank too.
Readings turns_between_files(const Rules& rules, const Position& position, std::string_view text) {
  std::vector<Turn> found;
  for (char rank = '1'; rank <= '8'; ++rank) {
    const Readings turns = turns_from_file(rules, position, std::string(text) + rank);
    if (turns) found.insert(found.end(), turns->begin(), turns->end());
  }
  if (found.empty()) return Refusal{Cause::unreadable_move};
  return found;
}

/// Whether the text could be a one-digit square run together with another, such as 16 or 914.
bool may_start_with_one_digit(std::string_view text) {
  return text.size() <= 3 && std::ranges::all_of(text, is_digit);
}

}  // namespace

std::string write_position(const Rules& rules, const Position& position) {
  std::string text(1, side_letter(position.to_move));
  for (const Side side : both_sides) {
    text += {':', side_letter(side)};
    for (const Square square : Each{position.of(side)}) {
      if (square != first(position.of(side))) text += ',';
      if (has(position.kings, square)) text += 'K';
      text += rules.square_name(rules.board.place_of(square));
    }
  }
  return text;
}

std::string write_steps(const Rules& rules, std::span<const Step> steps, char separator) {
  if (steps.empty()) return {};
  std::string text = rules.square_name(steps.front().from);
  for (const Step step : steps) {
    text += separator;
    text += rules.square_name(step.to);
  }
  return text;
}

Result<Place, Refusal> parse_square(const Rules& rules, std::string_view text) {
  const std::string plain = in_plain_signs(text);
  Scanner scanner(plain);
  auto square = take_square(rules.board, scanner, any_digits, Cause::unreadable_move);
  if (!scanner.at_end()) return Refusal{Cause::unreadable_move};
  return square;
}

Result<Position, Refusal> parse_position(const Rules& rules, std::string_view text) {
  const Refusal unreadable{Cause::unreadable_position};
  Scanner scanner(text);
  auto to_move = scanner.take_side();
  // Some programs put a "W:" of their own before a whole position.
  if (to_move && std::ranges::count(text, ':') == 3 && scanner.take(":")) {
    to_move = scanner.take_side();
  }
  if (!to_move) return unreadable;

  Setup setup{*to_move};
  BySide<bool> listed;
  while (scanner.take(":")) {
    const auto side = scanner.take_side();
    if (!side || listed[*side]) return unreadable;
    listed[*side] = true;
    bool more = !scanner.at_end() && !scanner.sees(":") && !scanner.sees(".");
    for (; more; more = scanner.take(",")) {
      if (auto refusal = add_pieces(rules.board, scanner, *side, setup)) return *std::move(refusal);
    }
  }
  scanner.take(".");
  if (!scanner.at_end() || !listed[Side::white] || !listed[Side::black]) return unreadable;
  return from_setup(rules, setup);
}

NamedSquares parse_squares(const Rules& rules, std::string_view text, FirstNumber first_number) {
  Scanner scanner(text);
  NamedSquares named;
  named.places.reserve(4);
  do {
    const bool is_short = named.places.empty() && first_number == FirstNumber::one_digit;
    const auto square = take_square(rules.board, scanner, is_short ? 1 : 2, Cause::unreadable_move);
    if (!square) return {std::move(named.places), square.error()};
    named.places.push_back(*square);
  } while (scanner.take("-") || scanner.take("x") || scanner.take(":") || !scanner.at_end());
  if (named.places.size() < 2) named.fault = Refusal{Cause::unreadable_move};
  return named;
}

Readings turns_named(const Rules& rules, const Position& position, std::string_view text) {
  const std::string plain = in_plain_signs(text);
  text = trimmed(plain);
  if (starts_with_file(rules.board, text)) {
    const bool files_only = text.size() <= 3 && is_file(text.back());
    return (files_only ? turns_between_files : turns_from_file)(rules, position, text);
  }

  const NamedSquares named = parse_squares(rules, text, FirstNumber::two_digits);
  Readings turns = turns_along(rules, position, named, text);
  if (!may_start_with_one_digit(text)) return turns;

  Readings others =
      turns_along(rules, position, parse_squares(rules, text, FirstNumber::one_digit), text);
  if (!turns) return others || (named.fault && text.size() == 3) ? others : turns;
  if (others) turns->insert(turns->end(), others->begin(), others->end());
  return turns;
}

}  // namespace tavli::dama
