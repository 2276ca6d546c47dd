#include "app/hub_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "dama/movegen.hpp"
#include "dama/notation.hpp"

namespace tavli::app::hub {

std::string Line::text(std::string_view name) const {
  const auto found = arguments.find(name);
  return found == arguments.end() ? std::string() : found->second;
}

std::optional<double> Line::number(std::string_view name) const {
  std::istringstream in(text(name));
  double value = 0;
  if (!(in >> value) || !in.eof()) return std::nullopt;
  return value;
}

Line parse_line(std::string_view text) {
  std::istringstream in{std::string(text)};
  Line line;
  in >> line.command;
  while (in >> std::ws && !in.eof()) {
    std::string name;
    char letter = 0;
    while (in.get(letter) && letter != '=' && letter > ' ') name += letter;
    std::string& value = line.arguments[name];
    if (in && letter == '=') in >> std::quoted(value);
  }
  return line;
}

std::optional<dama::Position> parse_position(const dama::Board& board, std::string_view text) {
  if (std::ssize(text) != board.places() + 1 || (text[0] != 'W' && text[0] != 'B')) {
    return std::nullopt;
  }
  dama::Position position{.to_move = text[0] == 'W' ? Side::white : Side::black};
  for (int each = 1; each <= board.places(); ++each) {
    if (text[each] == 'e') continue;
    const std::size_t kind = std::string_view("wbWB").find(text[each]);
    if (kind == std::string_view::npos) return std::nullopt;
    const Side side = both_sides.at(kind % 2);
    const dama::Square square = board.square(place(each));
    const bool king = kind >= 2 || dama::has(board.far_row(side), square);
    position.put(square, {side, king ? dama::Rank::king : dama::Rank::man});
  }
  return position;
}

std::string write_move(const dama::Board& board, dama::Move move) {
  std::string text = fmt::format("{}{}{}", number(board.place_of(move.from())),
                                 move.captures() ? 'x' : '-', number(board.place_of(move.to())));
  for (const dama::Square victim : dama::Each{move.victims()}) {
    text += fmt::format("x{}", number(board.place_of(victim)));
  }
  return text;
}

std::optional<dama::Move> parse_move(const dama::Rules& rules, const dama::Position& position,
                                     std::string_view text) {
  const auto [places, fault] = dama::parse_squares(rules, text, dama::FirstNumber::two_digits);
  if (fault) return std::nullopt;
  dama::Bits victims = 0;
  for (std::size_t i = 2; i < places.size(); ++i) {
    victims |= dama::bit(rules.board.square(places[i]));
  }
  for (const dama::Move move : dama::MoveList(rules, position)) {
    const bool same_ends = rules.board.place_of(move.from()) == places[0] &&
                           rules.board.place_of(move.to()) == places[1];
    if (same_ends && move.victims() == victims) return move;
  }
  return std::nullopt;
}

}  // namespace tavli::app::hub
