#include "dama/entry.hpp"

#include <unordered_set>

#include "dama/movegen.hpp"

namespace tavli::dama {
namespace {

/// The chains that fell short are remembered, since a flying king reaches each by many routes.
bool can_take_more(const Jumps& jumps, Move chain, int more,
                   std::unordered_set<std::uint64_t>& fell_short) {
  if (more <= 0) return true;
  if (fell_short.contains(chain.code())) return false;
  bool can = false;
  jumps.extend(
      chain, [&](Move longer) { can = can || can_take_more(jumps, longer, more - 1, fell_short); });
  if (!can && more > 2) fell_short.insert(chain.code());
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
  }
  if (!so_far_ && !has(jumpers_, square)) return;
  const Move chain = so_far_.value_or(Move(square, square));
  const Jumps jumps(*rules_, position_, chain.from());
  if (due_ <= count(chain.victims()) + 1) {
    jumps.extend(chain, visit);
    return;
  }
  std::unordered_set<std::uint64_t> fell_short;
  jumps.extend(chain, [&](Move longer) {
    if (can_take_more(jumps, longer, due_ - count(longer.victims()), fell_short)) visit(longer);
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
  complete_ = !taken->captures() || !jumps.extend(*taken, [](Move) {});
  so_far_ = complete_ ? jumps.finished(*taken) : *taken;
  return true;
}

std::vector<Place> Entry::jump(std::span<const Step> steps) {
  std::vector<Place> victims;
  for (const Step step : steps) {
    const Entry before = *this;
    if (!take(step) || !so_far_ || !so_far_->captures()) break;
    victims.push_back(rules_->board.place_of(before.victim_of(*so_far_)));
  }
  return victims;
}

}  // namespace tavli::dama
