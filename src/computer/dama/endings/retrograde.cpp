#include "computer/dama/endings/retrograde.hpp"

#include <deque>

#include "core/tuned.hpp"
#include "dama/movegen.hpp"

namespace tavli::computer::dama {
namespace {

/// Settles the positions that end in no turns, then in one, and so on. Each tells the positions
/// that lead to it: one move to a loss wins, and a position loses once all its moves lead to wins.
class Retrograde {
 public:
  Retrograde(const Rules& rules, const Material& material, const SolvedEndings& solved)
      : rules_(rules), solved_(solved), table_(rules, material), inverse_(table_.numbering()) {}

  std::optional<EndingTable> run(const std::stop_token& stop) {
    const std::uint32_t size = table_.numbering().size();
    entries_.reserve(size);
    while (entries_.size() < size) {
      if (stop.stop_requested()) return std::nullopt;
      add_entry();
    }
    for (std::size_t turns = 0; turns < due_.size(); ++turns) {
      for (auto& due = due_[turns]; !due.empty(); due.pop_front()) {
        if (stop.stop_requested()) return std::nullopt;
        // A quicker win may have been found since.
        if (entries_[due.front()].distance.turns == turns) settle(due.front());
      }
    }
    std::array<Distance, EndingTable::block_size> block;
    for (std::size_t index = 0; index < size;) {
      if (stop.stop_requested()) return std::nullopt;
      for (Distance& distance : block) {
        distance = index < size && entries_[index].hopes == 0 ? entries_[index].distance : no_end;
        ++index;
      }
      table_.add_block(block);
    }
    return std::move(table_);
  }

 private:
  struct Entry {
    /// The quickest win so far, or else the longest of the losing moves so far.
    Distance distance;
    /// The moves not yet known to lose. 0 once the distance is final.
    std::uint8_t hopes = 0;
  };

  static Distance one_turn_before(Distance next, bool by_a_king) {
    if (next.turns + 1 >= Distance::never) return no_end;
    return {static_cast<std::uint8_t>(next.turns + 1),
            static_cast<std::uint8_t>(by_a_king ? next.king_turns + 1 : 0)};
  }

  /// Captures and crownings leave this table, so what comes of them is known from the start.
  TAVLI_TUNED void add_entry() {
    const auto index = static_cast<std::uint32_t>(entries_.size());
    const std::optional<Position> position = inverse_.position_at(index);
    if (!position) return entries_.push_back({no_end});
    const MoveList moves(rules_, *position);
    const auto leaves = [](Move move) { return move.captures() || move.crowns(); };
    Entry& entry = entries_.emplace_back(Entry{{}, static_cast<std::uint8_t>(moves.size())});
    if (moves.empty()) due_[0].push_back(index);
    for (const Move move : moves) {
      if (leaves(move))
        tell(index, *position, one_turn_before(solved_(position->after(move)), false));
    }
    if (entry.hopes == 0 || !std::ranges::all_of(moves, leaves)) return;
    // It is closed now, since moves are taken back without asking whether a capture was due.
    entry = {entry.distance.is_win() ? entry.distance : no_end};
  }

  /// One of the position's moves leads to the end in that distance.
  void tell(std::uint32_t index, const Position& position, Distance distance) {
    Entry& entry = entries_[index];
    const bool was_won = entry.distance.is_win();
    if (entry.hopes == 0 || distance.is_draw()) return;
    if (was_won && (!distance.is_win() || entry.distance <= distance)) return;
    if (distance.is_win()) {
      if (!distance.is_in_time(rules_, position, {})) return;
      if (distance.turns != entry.distance.turns) due_[distance.turns].push_back(index);
      entry.distance = distance;
      return;
    }
    entry.distance = {std::max(entry.distance.turns, distance.turns),
                      std::max(entry.distance.king_turns, distance.king_turns)};
    if (--entry.hopes > 0) return;
    if (entry.distance.is_in_time(rules_, position, {})) {
      due_[entry.distance.turns].push_back(index);
    } else {
      entry.distance = no_end;
    }
  }

  /// A step back for the side that has just moved is a step forward for the side to move.
  TAVLI_TUNED void settle(std::uint32_t index) {
    entries_[index].hopes = 0;
    const Position position = inverse_.position_at(index).value_or(Position{});
    for (const Square to : Each{position.enemy}) {
      const bool by_a_king = has(position.kings, to);
      const Distance distance = one_turn_before(entries_[index].distance, by_a_king);
      for (const Square from : Each{plain_targets(rules_, position, to)}) {
        const Bits both = bit(from) | bit(to);
        const Position earlier{position.enemy ^ both, position.mover,
                               position.kings ^ (by_a_king ? both : 0), other(position.to_move)};
        tell(table_.numbering().index_of(earlier), earlier, distance);
      }
    }
  }

  const Rules& rules_;
  const SolvedEndings& solved_;
  EndingTable table_;
  Numbering::Inverse inverse_;
  std::vector<Entry> entries_;
  /// By their turns to the end, the positions that have still to be settled.
  std::array<std::deque<std::uint32_t>, Distance::never> due_;
};

}  // namespace

std::optional<EndingTable> solve_ending(const Rules& rules, const Material& material,
                                        const SolvedEndings& solved, const std::stop_token& stop) {
  return Retrograde(rules, material, solved).run(stop);
}

}  // namespace tavli::computer::dama
