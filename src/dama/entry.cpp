#include "dama/entry.hpp"

#include "dama/movegen.hpp"

namespace tavli::dama {
namespace {

bool can_take_more(const Jumps& jumps, Move chain, int more) {
  bool can = more <= 0;
  if (!can) {
    jumps.extend(chain, [&](Move longer) { can = can || can_take_more(jumps, longer, more - 1); });
  }
  return can;
}

}  // namespace

Entry::Entry(const Rules& rules, const Position& position, std::span<const Step> steps)
    : rules_(&rules),
      position_(position),
      jumpers_(jumpers(rules, position)),
      complete_(winner(rules, position).has_value()) {
  if (must_capture() && rules.choice == Choice::most_pieces) {
    due_ = count(MoveList(rules, position, jumpers_)[0].victims());
  }
  for (const Step step : steps) {
    if (!take(step)) break;
  }
}

Position Entry::board_now() const {
  if (!so_far_) return position_;
  const Position next = position_.after(*so_far_);
  const bool standing = !complete_ && rules_->victims == Victims::stay_until_end;
  const Bits victims = standing ? so_far_->victims() : 0;
  return {next.enemy, next.mover | victims, next.kings | (position_.kings & victims),
          position_.to_move};
}

template <class Visit>
void Entry::continue_from(Square square, Visit visit) const {
  if (complete_ || (so_far_ ? square != so_far_->to() : !has(position_.mover, square))) return;
  if (!must_capture()) {
    const Bits far_row =
        has(position_.kings, square) ? 0 : rules_->board.far_row(position_.to_move);
    for (const Square to : Each{plain_targets(*rules_, position_, square)}) {
      visit(Move(square, to, 0, has(far_row, to)));
    }
    return;
  }
  const Move chain = so_far_.value_or(Move(square, square));
  const Jumps jumps(*rules_, position_, chain.from());
  jumps.extend(chain, [&](Move longer) {
    if (can_take_more(jumps, longer, due_ - count(longer.victims()))) visit(longer);
  });
}

std::vector<Move> Entry::continuations() const {
  std::vector<Move> moves;
  for (const Square square : Each{so_far_ ? bit(so_far_->to()) : position_.mover}) {
    continue_from(square, [&](Move move) { moves.push_back(move); });
  }
  return moves;
}

Step Entry::step_to(Move continuation) const {
  return {rules_->board.place_of(so_far_ ? so_far_->to() : continuation.from()),
          rules_->board.place_of(continuation.to())};
}

Square Entry::victim_of(Move continuation) const {
  return first(continuation.victims() ^ (so_far_ ? so_far_->victims() : 0));
}

bool Entry::take(Step step) {
  const Board& board = rules_->board;
  if (!board.holds(step.from) || !board.holds(step.to)) return false;
  const Square to = board.square(step.to);
  std::optional<Move> taken;
  continue_from(board.square(step.from), [&](Move move) {
    if (move.to() == to) taken = move;
  });
  if (!taken) return false;

  const Jumps jumps(*rules_, position_, taken->from());
  complete_ = !must_capture() || !can_take_more(jumps, *taken, 1);
  so_far_ = complete_ ? jumps.finished(*taken) : *taken;
  return true;
}

}  // namespace tavli::dama
