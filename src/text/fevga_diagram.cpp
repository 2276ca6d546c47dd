#include "core/both.hpp"
#include "fevga/state.hpp"
#include "text/boards.hpp"
#include "text/common.hpp"
#include "text/diagram.hpp"

namespace tavli::text::fevga {
namespace {

std::string stack_on(const tavli::fevga::Position& position, int point) {
  for (const Side side : both_sides) {
    const int own_point = side == position.to_move ? point : tavli::fevga::opposite(point);
    const int count = position.of(side).at(own_point);
    if (count > 0) return fmt::format("{}{}", side == Side::white ? 'W' : 'B', count);
  }
  return ".";
}

/// Twelve points, with the bar in the middle.
template <class Cell>
std::string half_board(int first, int direction, Cell cell) {
  std::string line;
  for (int column = 0; column < 12; ++column) {
    line += fmt::format("{}{:>4}", column == 6 ? " |" : "", cell(first + direction * column));
  }
  return line + '\n';
}

}  // namespace

std::string diagram(Language language, const State& state) {
  const auto& position = tavli::fevga::position_of(state);
  const auto label = [](int point) { return point; };
  const auto stack = [&](int point) { return stack_on(position, point); };
  std::string lines = half_board(13, 1, label) + half_board(13, 1, stack) +
                      half_board(12, -1, stack) + half_board(12, -1, label);
  for (const Side side : both_sides) {
    const auto& checkers = position.of(side);
    lines += fmt::format("{}: {}, {}\n", side_name(language, side),
                         boards::pips(language, checkers.pips()),
                         boards::borne_off(language, checkers.at(tavli::fevga::off)));
  }
  return lines;
}

}  // namespace tavli::text::fevga
