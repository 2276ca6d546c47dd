#include "dama/view.hpp"
#include "text/diagram.hpp"

namespace tavli::text::dama {
namespace {

constexpr Phrase piece_legend{"w and b are men, W and B are kings",
                              "w, b: λευκό και μαύρο πούλι. W, B: ντάμες"};

char letter_at(const State& state, std::optional<Place> place) {
  if (!place) return ' ';
  const auto piece = tavli::dama::piece_at(state, *place);
  if (!piece) return '.';
  const bool is_king = piece->rank == tavli::dama::Rank::king;
  if (piece->side == Side::white) return is_king ? 'W' : 'w';
  return is_king ? 'B' : 'b';
}

}  // namespace

std::string diagram(Language language, const State& state) {
  const auto& rules = tavli::dama::rules_of(state);
  const int size = rules.board.size();
  std::string lines;
  for (int row = 0; row < size; ++row) {
    std::string pieces;
    std::string numbers;
    for (int column = 0; column < size; ++column) {
      const auto place = rules.board.place_at({row, column});
      pieces += {' ', letter_at(state, place)};
      numbers += place ? fmt::format("{:2}", number(*place)) : "  ";
    }
    lines += rules.is_numeric() ? fmt::format(" {}     {}", pieces, numbers)
                                : fmt::format(" {} {}", size - row, pieces);
    lines.erase(lines.find_last_not_of(' ') + 1) += '\n';
  }
  if (!rules.is_numeric()) lines += "    a b c d e f g h\n";
  return lines + piece_legend(language) + '\n';
}

}  // namespace tavli::text::dama
