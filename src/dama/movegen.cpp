#include "dama/movegen.hpp"

#include <algorithm>
#include <span>

#include "core/tuned.hpp"
#include "dama/routes.hpp"

namespace tavli::dama {
namespace {

Bits king_targets(const Rules& rules, Square from, Bits open) {
  if (rules.king_range == KingRange::one_step) {
    return open & in_all_directions([=]<int Direction>() { return shifted<Direction>(bit(from)); });
  }
  return in_all_directions([=]<int Direction>() { return slide<Direction>(from, open); });
}

/// Writes both steps of each man, and keeps those that are open, which saves branches.
template <int Left, int Right>
Move* add_men_moves(Move* first, Bits men, Bits open, Bits far_row) {
  Move* last = first;
  const Bits left = shifted<-Left>(open), right = shifted<-Right>(open);
  for (const Square from : Each{men & (left | right)}) {
    *last = Move::step_from<Left>(from);
    last += has(left, from);
    *last = Move::step_from<Right>(from);
    last += has(right, from);
  }
  if (((shifted<Left>(men) | shifted<Right>(men)) & far_row) != 0) [[unlikely]] {
    for (Move& move : std::span(first, last)) move = move.crowned_if(has(far_row, move.to()));
  }
  return last;
}

/// Most captures are a single jump by a man, and those are found with hardly a branch.
class SingleJumps {
 public:
  SingleJumps(const Rules& rules, const Position& position, Bits jumping)
      : men_(jumping), open_(rules.board.squares() & ~position.occupied()) {
    const bool both_ways = rules.men_capture == MenCapture::both_ways;
    above_ = both_ways || position.to_move == Side::white ? position.enemy : 0;
    below_ = both_ways || position.to_move == Side::black ? position.enemy : 0;
    landings_ = in_all_directions(
        [this]<int Direction>() { return shifted<2 * Direction>(men_ & starts<Direction>()); });
    const Bits onward = in_all_directions([this]<int Direction>() { return starts<Direction>(); });
    are_all_ = ((jumping & position.kings) |
                (landings_ & (onward | rules.board.far_row(position.to_move)))) == 0;
  }

  /// Whether the position has no other captures. The rest mean nothing otherwise.
  bool are_all() const { return are_all_; }

  std::size_t size() const {
    return count(men_ & starts<up_left>()) + count(men_ & starts<up_right>()) +
           count(men_ & starts<down_left>()) + count(men_ & starts<down_right>());
  }

  Move* list(Move* next) const {
    // Usually there is just one, and looking for its direction would be mispredicted.
    if (((men_ & (men_ - 1)) | (landings_ & (landings_ - 1))) == 0) {
      const Square from = first(men_), to = first(landings_);
      *next = Move(from, to, bit((from + to) / 2));
      return next + 1;
    }
    in_all_directions([&]<int Direction>() {
      for (const Square from : Each{men_ & starts<Direction>()}) {
        *next++ = Move(from, from + 2 * Direction, shifted<Direction>(bit(from)));
      }
      return Bits{};
    });
    return next;
  }

 private:
  template <int Direction>
  Bits starts() const {
    return shifted<-Direction>(Direction < 0 ? above_ : below_) & shifted<-2 * Direction>(open_);
  }

  Bits men_;
  Bits open_;
  Bits above_;
  Bits below_;
  Bits landings_;
  bool are_all_;
};

/// Follows every route to its end. That is the quickest way in real games, where routes are few.
class CaptureWalk {
 public:
  CaptureWalk(Choice choice, Move* found)
      : weight_(choice == Choice::most_pieces ? 1 : 0), found_(found) {}

  void follow(const Jumps& jumps, Move chain, int length) {
    if (gave_up()) return;
    const auto go_on = [&](Move longer) { follow(jumps, longer, length + weight_); };
    if (!jumps.extend(chain, go_on)) keep(jumps.finished(chain), length);
  }

  std::size_t size() const { return size_; }
  /// Whether there were more routes than the list is sure to hold.
  bool gave_up() const { return routes_ >= MoveList::most_plain_moves; }

 private:
  void keep(Move move, int length) {
    ++routes_;
    if (length < longest_) return;
    if (length > longest_) size_ = 0;
    longest_ = length;
    for (std::size_t i = 0; i < size_; ++i) {
      if (found_[i] == move) return;
    }
    found_[size_++] = move;
  }

  int weight_;  // What a jump adds to a route's length: nothing, where the choice is free.
  Move* found_;
  std::size_t size_ = 0;
  std::size_t routes_ = 0;
  int longest_ = 0;
};

/// The size of the position's MoveList. The usual ones are counted without being listed.
std::size_t count_moves(const Rules& rules, const Position& position) {
  if (const Bits jumping = jumpers(rules, position)) {
    const SingleJumps jumps(rules, position, jumping);
    if (jumps.are_all() && rules.choice != Choice::optional) return jumps.size();
    return MoveList(rules, position, jumping).size();
  }
  const Bits open = rules.board.squares() & ~position.occupied();
  const Bits men = position.mover & ~position.kings;
  int moves = position.to_move == Side::white
                  ? count(shifted<up_left>(men) & open) + count(shifted<up_right>(men) & open)
                  : count(shifted<down_left>(men) & open) + count(shifted<down_right>(men) & open);
  for (const Square from : Each{position.mover & position.kings})
    moves += count(king_targets(rules, from, open));
  return moves;
}

TAVLI_TUNED std::uint64_t leaves_below(const Rules& rules, const Position& position, int depth) {
  const MoveList moves(rules, position);
  if (depth == 1) return moves.size();
  std::uint64_t leaves = 0;
  for (const Move move : moves) {
    const Position next = position.after(move);
    leaves += depth == 2 ? count_moves(rules, next) : leaves_below(rules, next, depth - 1);
  }
  return leaves;
}

}  // namespace

void MoveList::list_plain_moves(const Rules& rules, const Position& position) {
  const Bits open = rules.board.squares() & ~position.occupied();
  const Bits men = position.mover & ~position.kings;
  const Bits far_row = rules.board.far_row(position.to_move);
  Move* next = position.to_move == Side::white
                   ? add_men_moves<up_left, up_right>(first_, men, open, far_row)
                   : add_men_moves<down_left, down_right>(first_, men, open, far_row);
  for (const Square from : Each{position.mover & position.kings}) {
    for (const Square to : Each{king_targets(rules, from, open)}) *next++ = Move(from, to);
  }
  size_ = next - first_;
}

[[gnu::noinline]] void MoveList::add_plain_moves(const Rules& rules, const Position& position) {
  const MoveList plain(rules, position, 0);
  if (!overflow_.empty() || size_ + plain.size() > room_.size()) {
    if (overflow_.empty()) overflow_.assign(begin(), end());
    overflow_.resize(size_ + plain.size());
    first_ = overflow_.data();
  }
  std::ranges::copy(plain, end());
  size_ += plain.size();
}

void MoveList::list_captures(const Rules& rules, const Position& position, Bits jumping) {
  const SingleJumps jumps(rules, position, jumping);
  if (!jumps.are_all()) return list_chains(rules, position, jumping);
  size_ = jumps.list(first_) - first_;
}

TAVLI_TUNED [[gnu::noinline]] void MoveList::list_chains(const Rules& rules,
                                                         const Position& position, Bits jumping) {
  CaptureWalk walk(rules.choice, first_);
  for (const Square from : Each{jumping}) {
    walk.follow(Jumps(rules, position, from), Move(from, from), 0);
  }
  size_ = walk.size();
  if (walk.gave_up()) [[unlikely]] {
    overflow_ = distinct_captures(rules, position);
    first_ = overflow_.data();
    size_ = overflow_.size();
  }
}

Bits plain_targets(const Rules& rules, const Position& position, Square from) {
  const Bits open = rules.board.squares() & ~position.occupied();
  const Bits piece = bit(from);
  if (has(position.kings, from)) return king_targets(rules, from, open);
  return open &
         (position.to_move == Side::white ? shifted<up_left>(piece) | shifted<up_right>(piece)
                                          : shifted<down_left>(piece) | shifted<down_right>(piece));
}

std::optional<Side> winner(const Rules& rules, const Position& position) {
  if (position.enemy == 0) return position.to_move;
  if (has_plain_move(rules, position) || jumpers(rules, position) != 0) return std::nullopt;
  return other(position.to_move);
}

std::uint64_t count_leaves(const Rules& rules, const Position& position, int depth) {
  if (depth <= 0) return 1;
  return winner(rules, position) ? 0 : leaves_below(rules, position, depth);
}

}  // namespace tavli::dama
