#include "computer/dama/endings/retrograde.hpp"

#include <deque>
#include <unordered_map>

#include "computer/dama/transposition.hpp"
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
    /// For how many of those turns, from here on, a lone king holds the long diagonal.
    std::uint8_t held = 0;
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
      if (!leaves(move)) continue;
      const Position next = position->after(move);
      tell(index, *position, one_turn_before(solved_(next), false), held_in_solved(next));
    }
    if (entry.hopes == 0 || !std::ranges::all_of(moves, leaves)) return;
    // It is closed now, since moves are taken back without asking whether a capture was due.
    entry = {entry.distance.is_win() ? entry.distance : no_end};
  }

  /// A finished table keeps no `held`, so it is found along the table's shortest lines.
  int held_in_solved(const Position& position) {
    if (!holds_long_diagonal(rules_, position)) return 0;
    const Distance distance = solved_(position);
    if (distance.is_draw()) return 0;
    if (const auto found = held_in_solved_.find(key_of(position)); found != held_in_solved_.end())
      return found->second;
    int held = distance.is_win() ? distance.turns : 0;
    for (const Move move : MoveList(rules_, position)) {
      const Position next = position.after(move);
      if (!distance.is_win()) {
        held = std::max(held, 1 + held_in_solved(next));
      } else if (solved_(next).turns + 1 == distance.turns) {
        held = std::min(held, 1 + held_in_solved(next));
      }
    }
    return held_in_solved_[key_of(position)] = held;
  }

  /// The count of the long diagonal starts again when the king is driven off, unlike the others.
  bool is_in_time(const Position& position, Distance distance, int held) const {
    const int uncounted = held > 0 ? distance.turns - held : 0;
    return distance.is_in_time(rules_, position, {.lone_king_turns = -uncounted});
  }

  /// One of the position's moves leads to the end in that distance.
  void tell(std::uint32_t index, const Position& position, Distance distance, int held_next) {
    Entry& entry = entries_[index];
    const bool was_won = entry.distance.is_win();
    if (entry.hopes == 0 || distance.is_draw()) return;
    if (was_won && (!distance.is_win() || entry.distance <= distance)) return;
    const auto held =
        static_cast<std::uint8_t>(holds_long_diagonal(rules_, position) ? held_next + 1 : 0);
    if (distance.is_win()) {
      if (!is_in_time(position, distance, held)) return;
      if (distance.turns != entry.distance.turns) due_[distance.turns].push_back(index);
      entry.distance = distance;
      entry.held = held;
      return;
    }
    entry.distance = {std::max(entry.distance.turns, distance.turns),
                      std::max(entry.distance.king_turns, distance.king_turns)};
    entry.held = std::max(entry.held, held);
    if (--entry.hopes > 0) return;
    if (is_in_time(position, entry.distance, entry.held)) {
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
        tell(table_.numbering().index_of(earlier), earlier, distance, entries_[index].held);
      }
    }
  }

  const Rules& rules_;
  const SolvedEndings& solved_;
  EndingTable table_;
  Numbering::Inverse inverse_;
  std::vector<Entry> entries_;
  std::unordered_map<Key, int> held_in_solved_;
  /// By their turns to the end, the positions that have still to be settled.
  std::array<std::deque<std::uint32_t>, Distance::never> due_;
};

}  // namespace

std::optional<EndingTable> solve_ending(const Rules& rules, const Material& material,
                                        const SolvedEndings& solved, const std::stop_token& stop) {
  return Retrograde(rules, material, solved).run(stop);
}

}  // namespace tavli::computer::dama
