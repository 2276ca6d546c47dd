#include "core/unicode.hpp"
#include "text/refusals.hpp"

namespace tavli::text::dama {
namespace {

constexpr Phrase game_over{"The game is over.", "Η παρτίδα τελείωσε."};
constexpr Phrase turn_complete{"The move is already complete.", "Η κίνηση έχει ήδη ολοκληρωθεί."};
constexpr Message<Words> no_piece{"You have no piece on {}.", "Δεν έχετε πούλι στο {}."};
constexpr Message<Words> opposing_piece{"The piece on {} is your opponent's.",
                                        "Το πούλι στο {} είναι του αντιπάλου."};
constexpr Message<Words> piece_blocked{"The piece on {} is blocked.",
                                       "Το πούλι στο {} δεν έχει πού να πάει."};
constexpr Message<Words, Words> one_capture{"{} takes {}", "το {} τρώει το {}"};
constexpr Message<Words, Words> one_chain{"{} takes {}", "το {} τρώει τα {}"};
constexpr Phrase must_capture{"You must capture", "Πρέπει να φάτε"};
constexpr Phrase must_go_on{"You must go on capturing", "Πρέπει να συνεχίσετε"};
constexpr Message<Words, Words> or_else{"{}, or {}", "{}, ή {}"};
constexpr Message<Words, int, Words> one_of_several{"{}: {} ways, such as {}.",
                                                    "{}: {} τρόποι, π.χ. {}."};
constexpr Phrase cannot_pass{"A turn has to move a piece.", "Πρέπει να κινήσετε ένα πούλι."};
constexpr Message<Words, int> must_take_most{
    "You must take the most pieces: {} takes {} in all.",
    "Πρέπει να φάτε τα περισσότερα πούλια: το {} τρώει συνολικά {}."};
constexpr Message<Words> square_taken{"Square {} is not empty.", "Το τετράγωνο {} είναι πιασμένο."};
constexpr Phrase not_diagonal{"Pieces move only along the diagonals.",
                              "Τα πούλια κινούνται μόνο διαγώνια."};
constexpr Phrase man_moves_forward{"A man only steps forward.",
                                   "Το απλό πούλι προχωρά μόνο μπροστά."};
constexpr Phrase man_captures_forward{"Under these rules a man only captures forward.",
                                      "Με αυτούς τους κανόνες το απλό πούλι τρώει μόνο μπροστά."};
constexpr Phrase man_too_far{"A man steps one square, or jumps a piece next to it.",
                             "Το απλό πούλι πάει ένα τετράγωνο ή τρώει διπλανό του πούλι."};
constexpr Phrase king_too_far{"Here a king steps one square, or jumps a piece next to it.",
                              "Εδώ η ντάμα πάει ένα τετράγωνο ή τρώει διπλανό της πούλι."};
constexpr Message<Words> own_piece_in_way{"Your own piece on {} is in the way.",
                                          "Εμποδίζει το δικό σας πούλι στο {}."};
constexpr Phrase one_at_a_time{"Pieces are jumped one at a time.",
                               "Τα πούλια τρώγονται ένα ένα, με κενό πίσω από το καθένα."};
constexpr Message<Words> already_jumped{
    "The piece on {} is already taken, and blocks until the move ends.",
    "Το πούλι στο {} φαγώθηκε ήδη και εμποδίζει ως το τέλος της κίνησης."};
constexpr Message<Words, Words> land_right_behind{
    "A king stops right behind its victim: taking {}, it lands on {}.",
    "Η ντάμα σταματά ακριβώς πίσω από το πούλι που τρώει: μετά το {}, στο {}."};
constexpr Message<Words, Words> man_lands_right_behind{
    "A man stops right behind its victim: taking {}, it lands on {}.",
    "Το πούλι σταματά ακριβώς πίσω από αυτό που τρώει: μετά το {}, στο {}."};
constexpr Message<Words> land_to_go_on{
    "The king must land where it can capture again, as on {}.",
    "Η ντάμα πρέπει να σταθεί όπου μπορεί να ξαναφάει, όπως στο {}."};
constexpr Phrase new_king_waits{
    "Under these rules a new king does not capture until its next turn.",
    "Με αυτούς τους κανόνες η νέα ντάμα τρώει μόνο από την επόμενη κίνησή της."};
constexpr Message<Words> no_such_route{"No legal capture from {} goes that way.",
                                       "Το πούλι στο {} δεν μπορεί να φάει με αυτή τη διαδρομή."};

constexpr Phrase unreadable_move{"A move is written like 32-28, or on 8x8 like c3-d4 or a1xc3xe5.",
                                 "Η κίνηση γράφεται όπως 32-28, ή στο 8x8 όπως c3-d4 ή a1xc3xe5."};
constexpr Phrase unreadable_position{
    "A position is written like W:Wc3,Kg3:Bh8,d4, or on 10x10 like W:W31-50:B1-20.",
    "Η θέση γράφεται όπως W:Wc3,Kg3:Bh8,d4, ή στο 10x10 όπως W:W31-50:B1-20."};
constexpr Message<Words> no_such_square{"Square {} is off the board.",
                                        "Το τετράγωνο {} είναι έξω από το ταμπλό."};
constexpr Message<Words> light_square{
    "{} is a light square, and play is on the dark ones.",
    "Το {} είναι ανοιχτόχρωμο τετράγωνο, ενώ η Ντάμα παίζεται στα σκούρα."};
constexpr Message<Words> square_shared{"There are two pieces on square {}.",
                                       "Υπάρχουν δύο πούλια στο τετράγωνο {}."};
constexpr Phrase empty_board{"There are no pieces on the board.",
                             "Δεν υπάρχει κανένα πούλι στο ταμπλό."};

/// Names every capture if they all fit a line, and otherwise one of them and their number.
std::string owed(Language language, Phrase duty, const tavli::dama::Refusal& refusal) {
  constexpr std::size_t line_width = 78;
  std::string first = one_capture(language, refusal.square, refusal.victim);
  std::string all;
  for (const auto& [square, victims] : refusal.captures) {
    const auto& wording = victims.size() > 1 ? one_chain : one_capture;
    const std::string capture = wording(language, square, listed(language, victims));
    if (all.empty()) first = capture;
    all = all.empty() ? capture : or_else(language, all, capture);
  }
  std::string whole = fmt::format("{}: {}.", duty(language), all.empty() ? first : all);
  const bool fits =
      std::ssize(refusal.captures) == refusal.choices && to_utf32(whole).size() <= line_width;
  if (refusal.choices <= 1 || fits) return whole;
  return one_of_several(language, duty(language), refusal.moves, first);
}

}  // namespace

std::string explain(Language language, const tavli::dama::Refusal& refusal) {
  using Cause = tavli::dama::Refusal::Cause;
  const Words square = refusal.square;
  const Words victim = refusal.victim;
  switch (refusal.cause) {
    case Cause::game_over: return game_over(language);
    case Cause::turn_complete: return turn_complete(language);
    case Cause::opposing_piece: return opposing_piece(language, square);
    case Cause::no_piece: return no_piece(language, square);
    case Cause::piece_blocked: return piece_blocked(language, square);
    case Cause::must_capture: return owed(language, must_capture, refusal);
    case Cause::must_take_most: return must_take_most(language, square, refusal.count);
    case Cause::must_go_on: return owed(language, must_go_on, refusal);
    case Cause::square_taken: return square_taken(language, square);
    case Cause::not_diagonal: return not_diagonal(language);
    case Cause::man_moves_forward: return man_moves_forward(language);
    case Cause::man_captures_forward: return man_captures_forward(language);
    case Cause::man_too_far: return man_too_far(language);
    case Cause::king_too_far: return king_too_far(language);
    case Cause::own_piece_in_way: return own_piece_in_way(language, square);
    case Cause::one_at_a_time: return one_at_a_time(language);
    case Cause::already_jumped: return already_jumped(language, victim);
    case Cause::land_right_behind: return land_right_behind(language, victim, square);
    case Cause::land_to_go_on: return land_to_go_on(language, square);
    case Cause::no_such_route: return no_such_route(language, square);
    case Cause::unreadable_move: return unreadable_move(language);
    case Cause::unreadable_position: return unreadable_position(language);
    case Cause::no_such_square: return no_such_square(language, square);
    case Cause::light_square: return light_square(language, square);
    case Cause::square_shared: return square_shared(language, square);
    case Cause::empty_board: return empty_board(language);
    case Cause::cannot_pass: return cannot_pass(language);
    case Cause::new_king_waits: return new_king_waits(language);
    case Cause::man_lands_right_behind: return man_lands_right_behind(language, victim, square);
  }
  return {};
}

}  // namespace tavli::text::dama
