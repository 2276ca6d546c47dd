#pragma once

#include "dama/position.hpp"

// The rules of capturing, shared by the move generator and by entry a step at a time.
namespace tavli::dama {

/// Those of a side's `men` that can jump one of `prey`.
inline Bits men_that_jump(const Rules& rules, Side side, Bits men, Bits prey, Bits open) {
  const auto from = [=]<int Direction>() {
    return shifted<-Direction>(prey) & shifted<-2 * Direction>(open);
  };
  const Bits up = from.operator()<up_left>() | from.operator()<up_right>();
  const Bits down = from.operator()<down_left>() | from.operator()<down_right>();
  if (rules.men_capture == MenCapture::both_ways) return men & (up | down);
  return men & (side == Side::white ? up : down);
}

/// Those of `kings` that can jump one of `prey`.
inline Bits kings_that_jump(const Rules& rules, Bits kings, Bits prey, Bits open) {
  const Bits flight = rules.king_range == KingRange::flying ? open : 0;
  return kings & in_all_directions([=]<int Direction>() {
           const Bits exposed = prey & shifted<-Direction>(open);
           return shifted<-Direction>(flooded<-Direction>(exposed, flight));
         });
}

/// The mover's pieces that can capture.
inline Bits jumpers(const Rules& rules, const Position& position) {
  const Bits open = rules.board.squares() & ~position.occupied();
  const Bits kings = position.mover & position.kings;
  const Bits men =
      men_that_jump(rules, position.to_move, position.mover ^ kings, position.enemy, open);
  return kings == 0 ? men : men | kings_that_jump(rules, kings, position.enemy, open);
}

/// The jumps of one piece, from each square that its capture reaches.
class Jumps {
 public:
  Jumps(const Rules& rules, const Position& position, Square from)
      : rules_(rules),
        enemy_(position.enemy),
        open_(rules.board.squares() & ~(position.occupied() ^ bit(from))),
        is_king_(has(position.kings, from)),
        far_row_(is_king_ ? 0 : rules.board.far_row(position.to_move)),
        side_(position.to_move) {}

  /// Visits `chain` made one jump longer in every way, and says whether there was any.
  template <class Visit>
  bool extend(Move chain, Visit visit) const {
    if (is_king_) return extend_as_king(chain, visit);
    if (!chain.crowns()) return extend_as_man(chain, visit);
    return rules_.far_row == FarRow::goes_on_as_king && extend_as_king(chain, visit);
  }

  /// The move that a chain makes when it can go no further.
  Move finished(Move chain) const { return chain.crowned_if(has(far_row_, chain.to())); }

  /// The empty squares once the chain has been jumped, its own start and end among them.
  Bits open_after(Move chain) const {
    return rules_.victims == Victims::leave_at_once ? open_ | chain.victims() : open_;
  }

 private:
  template <class Visit>
  bool extend_as_man(Move chain, Visit visit) const {
    const Square at = chain.to();
    const Bits prey = enemy_ & ~chain.victims();
    Bits landings = open_after(chain) & in_all_directions([=]<int Direction>() {
                      return shifted<Direction>(shifted<Direction>(bit(at)) & prey);
                    });
    if (rules_.men_capture == MenCapture::forward) {
      landings &= side_ == Side::white ? bit(at) - 1 : ~(bit(at) - 1);
    }
    const Bits crowning = rules_.far_row == FarRow::goes_on_as_man ? 0 : far_row_;
    for (const Square to : Each{landings}) {
      visit(chain.over((at + to) >> 1, to).crowned_if(has(crowning, to)));
    }
    return landings != 0;
  }

  template <class Visit>
  [[gnu::noinline]] bool extend_as_king(Move chain, Visit visit) const {
    const Square at = chain.to();
    const Bits prey = enemy_ & ~chain.victims();
    const Bits open = open_after(chain);
    const Bits flight = rules_.king_range == KingRange::flying ? open : 0;
    const Bits victims = in_all_directions([&]<int Direction>() {
      const Bits reached = shifted<Direction>(slide<Direction>(at, flight) | bit(at));
      const Bits victim = reached & prey & shifted<-Direction>(open);
      if (victim == 0) return victim;
      for (const Square to : Each{king_landings<Direction>(victim, prey, open)}) {
        visit(chain.over(first(victim), to));
      }
      return victim;
    });
    return victims != 0;
  }

  template <int Direction>
  Bits king_landings(Bits victim, Bits prey, Bits open) const {
    if (rules_.king_lands == KingLands::right_behind) return shifted<Direction>(victim);
    const Bits behind = slide<Direction>(first(victim), open);
    if (rules_.victims == Victims::leave_at_once) open |= victim;
    const Bits going_on = kings_that_jump(rules_, behind, prey ^ victim, open);
    return going_on != 0 ? going_on : behind;
  }

  const Rules& rules_;
  Bits enemy_;
  Bits open_;
  bool is_king_;
  Bits far_row_;
  Side side_;
};

}  // namespace tavli::dama
