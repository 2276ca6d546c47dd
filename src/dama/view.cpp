#include "dama/view.hpp"

#include "dama/entry.hpp"
#include "dama/notation.hpp"
#include "dama/state.hpp"

namespace tavli::dama {

std::string square_name(const State& state, Place place) {
  return write_square(rules_of(state), place);
}

std::vector<PlacedPiece> pieces_during(const State& state, const Turn& so_far) {
  const Rules& rules = rules_of(state);
  const Position now = Entry(rules, position_of(state), so_far.steps).board_now();
  std::vector<PlacedPiece> pieces;
  for (const Square square : Each{rules.board.squares()}) {
    if (const auto piece = now.piece_on(square)) {
      pieces.push_back({rules.board.place_of(square), *piece});
    }
  }
  return pieces;
}

std::vector<Place> victims_of(const State& state, const Turn& turn) {
  Entry entry(rules_of(state), position_of(state));
  std::vector<Place> victims;
  for (const Step step : turn.steps) {
    const Entry before = entry;
    if (!entry.must_capture() || !entry.take(step)) break;
    if (const std::optional<Move>& move = entry.so_far()) {
      victims.push_back(entry.rules().board.place_of(before.victim_of(*move)));
    }
  }
  return victims;
}

std::vector<Place> squares_typed(const State& state, std::string_view text) {
  return parse_squares(rules_of(state), text, FirstNumber::two_digits).places;
}

}  // namespace tavli::dama
