#include "computer/dama/endings/adviser.hpp"

#include "computer/dama/endings/oracle.hpp"

namespace tavli::computer::dama {
namespace {

/// A review must see the exchange into a small ending for what it is.
constexpr int pieces_before_small_ending = small_ending + 2;

}  // namespace

KnownEndings Adviser::tables_at_hand(const Position& position) {
  scout_.anticipate(material_of(position));
  return {&tablebase_, most_ending_pieces(tablebase_.rules().board) + 1};
}

KnownEndings Adviser::wait_for_tables(const SearchRoot& root, Purpose purpose,
                                      const std::stop_token& stop) {
  const Material now = material_of(root.position);
  int pieces = 0;
  if (now.is_small(tablebase_.rules().board) || tablebase_.read(now)) {
    pieces = now.pieces();
  } else if (purpose == Purpose::review && now.pieces() <= pieces_before_small_ending) {
    pieces = small_ending;
  }
  for (const Material& each : tablebase_.reachable_from(now)) {
    if (each.pieces() <= pieces) tablebase_.prepare(each, stop);
  }
  return {&tablebase_, pieces};
}

void Adviser::value_candidates(SearchRoot& root, KnownEndings endings) const {
  if (!endings.covers(root.position)) return;
  Oracle oracle(tablebase_, root.position, root.history);
  for (Candidate& each : root.candidates) each.known = oracle.value_of(each.move);
  // Late in a count, the only win may pass through a position for the second time.
  if (!tablebase_.distance(root.position).value_or(no_end).is_draw())
    root.repetition = Repetition::third_time;
}

std::optional<Move> Adviser::best_move(const Position& position, const History& history,
                                       KnownEndings endings) const {
  if (!endings.covers(position)) return std::nullopt;
  return Oracle(tablebase_, position, history).best_move();
}

}  // namespace tavli::computer::dama
