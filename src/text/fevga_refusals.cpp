#include "text/refusals.hpp"

#include "fevga/position.hpp"

namespace tavli::text::fevga {
namespace {

using tavli::fevga::Refusal;

constexpr Phrase game_over{"The game is over.", "Η παρτίδα τελείωσε."};
constexpr Phrase roll_needed{"The dice must be thrown first.", "Πρέπει πρώτα να ριχτούν τα ζάρια."};
constexpr Message<int> no_checker{"You have no checker on point {}.",
                                  "Δεν έχετε πούλι στη θέση {}."};
constexpr Phrase backwards{"Checkers only move forward, from 24 down to 1.",
                           "Τα πούλια πάνε μόνο μπροστά, από το 24 προς το 1."};
constexpr Phrase only_forward{"Checkers only move forward.", "Τα πούλια πάνε μόνο μπροστά."};
constexpr Phrase dice_used_up{"No die is left to play.", "Δεν μένει άλλο ζάρι να παιχτεί."};
constexpr Message<int> no_such_die{"The dice that are left do not make {}.",
                                   "Με τα ζάρια που μένουν δεν παίζεται {}."};
constexpr Phrase one_from_head{"Only one checker may leave the head each turn.",
                               "Μόνο ένα πούλι φεύγει από το κεφάλι σε κάθε ζαριά."};
constexpr Phrase two_from_head{"Only two checkers may leave the head on this roll.",
                               "Μόνο δύο πούλια φεύγουν από το κεφάλι με αυτή τη ζαριά."};
constexpr Message<int> runner_alone{"The first checker runs alone until it is on {} or lower.",
                                    "Η μάνα ανοίγει όταν το πρώτο πούλι φτάσει ή περάσει το {}."};
constexpr Message<int> runner_must_reach{
    "The first checker runs alone until it reaches or passes {}.",
    "Η μάνα ανοίγει όταν το πρώτο πούλι φτάσει ή περάσει το {}."};
constexpr Phrase runner_blocked{"The first checker is blocked, and the rest wait for it.",
                                "Το πρώτο πούλι δεν έχει πού να πάει, και τα άλλα το περιμένουν."};
constexpr Message<int, Words> point_held{"Point {} is held by {}.",
                                         "Τη θέση {} την κρατούν τα {}."};
constexpr Message<int, int, Words> points_held{"Points {} and {} are held by {}.",
                                               "Τις θέσεις {} και {} τις κρατούν τα {}."};
constexpr Message<Words> all_points_held{"{} holds every point that the dice reach.",
                                         "Τα {} κρατούν κάθε θέση όπου φτάνουν τα ζάρια."};
constexpr Message<Words, int, int> behind_prime{
    "{}'s prime from {} to {} locks the checkers behind it.",
    "Κλείδωμα: τα {} έχουν εξάπορτο από το {} ως το {}."};
constexpr Counted<> not_all_home{{"No bearing off until all are home: {} checker is outside.",
                                  "Για το μάζεμα λείπει ακόμη {} πούλι από το σπίτι."},
                                 {"No bearing off until all are home: {} checkers are outside.",
                                  "Για το μάζεμα λείπουν ακόμη {} πούλια από το σπίτι."}};
constexpr Message<int> higher_point{"A larger die bears off only from the highest point, now {}.",
                                    "Μεγαλύτερο ζάρι μαζεύει μόνο από την ψηλότερη θέση, το {}."};
constexpr Message<Words> makes_prime{"No six in a row until {} has a checker past them.",
                                     "Δεν γίνεται εξάπορτο αν τα {} δεν έχουν πούλι μπροστά του."};
constexpr Message<int, int> fills_first_quarter{
    "A turn may not end with all of points {} to {} held.",
    "Δεν επιτρέπεται να κλείσετε όλες τις θέσεις {} ως {}."};
constexpr Message<Words> leaves_no_step{"You must leave {} a move when you can.",
                                        "Πρέπει να αφήσετε κίνηση στα {}, αφού γίνεται."};
constexpr Phrase play_both_dice{"You must play both dice, since there is a way to.",
                                "Πρέπει να παίξετε και τα δύο ζάρια, αφού γίνεται."};
constexpr Counted<> play_more_dice{
    {"You must play the double {} time.", "Πρέπει να παίξετε τις διπλές {} φορά."},
    {"You must play the double {} times, since there is a way to.",
     "Πρέπει να παίξετε τις διπλές {} φορές, αφού γίνεται."}};
constexpr Message<int> play_larger_die{
    "Only one die can be played, so you must play the larger, the {}.",
    "Παίζεται μόνο το ένα ζάρι, άρα πρέπει να παίξετε το μεγαλύτερο, το {}."};
constexpr Phrase cannot_pass{"You cannot pass while a die can be played.",
                             "Δεν γίνεται πάσο όσο υπάρχει ζάρι που παίζεται."};
constexpr Phrase several_dice{"Each step plays one die.", "Κάθε βήμα παίζει ένα μόνο ζάρι."};
constexpr Phrase two_may_leave{"On this roll, two checkers may leave the head.",
                               "Με αυτή τη ζαριά μπορούν να φύγουν δύο πούλια από το κεφάλι."};

constexpr Phrase unreadable_move{"A move is written like 24/18 18/13, 24/13, 3/off or pass.",
                                 "Η κίνηση γράφεται π.χ. 24/18 18/13, 24/13, 3/έξω ή πάσο."};
constexpr Phrase unreadable_position{"A Fevga position is written like B:W24x14,13:B24x15.",
                                     "Η θέση στο Φεύγα γράφεται π.χ. B:W24x14,13:B24x15."};
constexpr Message<int> no_such_point{"There is no point {}: they run from 1 to 24.",
                                     "Δεν υπάρχει θέση {}: οι θέσεις είναι από 1 ως 24."};
constexpr Message<int, int> point_shared{
    "Both colours are on one point: White's {} is Black's {}.",
    "Δύο χρώματα στην ίδια θέση: το {} των Λευκών είναι το {} των Μαύρων."};
constexpr Message<Words, int> too_many_checkers{"{} has {} checkers, but a side has only 15.",
                                                "Τα {} έχουν {} πούλια, ενώ κάθε πλευρά έχει 15."};
constexpr Phrase empty_board{"The board is empty, but only one side can have borne off all 15.",
                             "Το τάβλι είναι άδειο, αλλά μόνο μία πλευρά μαζεύει και τα 15."};

constexpr Message<Words> whole_roll_lost{"No play: pass. {}", "Πάσο. {}"};
constexpr Message<Words> rest_of_roll_lost{"No more to play. {}", "Τέλος ζαριάς. {}"};

std::string cause_text(Language language, const Refusal& refusal, Numbers numbers) {
  using Cause = Refusal::Cause;
  const std::string side = side_words[refusal.side](language);
  const bool is_own = numbers == Numbers::movers;
  const auto shown = [is_own](int own) { return is_own ? own : tavli::fevga::opposite(own); };
  const int point = shown(refusal.point);
  const int last_point = shown(refusal.last_point);
  const int count = refusal.count;
  switch (refusal.cause) {
    case Cause::game_over: return game_over(language);
    case Cause::roll_needed: return roll_needed(language);
    case Cause::no_checker: return no_checker(language, point);
    case Cause::backwards: return (is_own ? backwards : only_forward)(language);
    case Cause::dice_used_up: return dice_used_up(language);
    case Cause::no_such_die: return no_such_die(language, count);
    case Cause::head_limit: return (count == 1 ? one_from_head : two_from_head)(language);
    case Cause::runner_alone:
      if (refusal.loss != Refusal::Loss::nothing) return runner_blocked(language);
      return (is_own ? runner_alone : runner_must_reach)(language, point);
    case Cause::point_held: return point_held(language, point, side);
    case Cause::points_held: return points_held(language, point, last_point, side);
    case Cause::all_points_held: return all_points_held(language, side);
    case Cause::behind_prime: return behind_prime(language, side, point, last_point);
    case Cause::not_all_home: return not_all_home(language, count);
    case Cause::higher_point: return higher_point(language, point);
    case Cause::makes_prime: return makes_prime(language, side);
    case Cause::fills_first_quarter: return fills_first_quarter(language, shown(24), shown(19));
    case Cause::leaves_no_step: return leaves_no_step(language, side);
    case Cause::play_both_dice: return play_both_dice(language);
    case Cause::play_more_dice: return play_more_dice(language, count);
    case Cause::play_larger_die: return play_larger_die(language, count);
    case Cause::cannot_pass: return cannot_pass(language);
    case Cause::two_may_leave: return two_may_leave(language);
    case Cause::unreadable_move: return unreadable_move(language);
    case Cause::unreadable_position: return unreadable_position(language);
    case Cause::no_such_point: return no_such_point(language, refusal.point);
    case Cause::point_shared: return point_shared(language, point, last_point);
    case Cause::too_many_checkers: return too_many_checkers(language, side, count);
    case Cause::empty_board: return empty_board(language);
    case Cause::several_dice: return several_dice(language);
  }
  return {};
}

}  // namespace

std::string explain(Language language, const Refusal& refusal, Numbers numbers) {
  std::string cause = cause_text(language, refusal, numbers);
  switch (refusal.loss) {
    case Refusal::Loss::whole_roll: return whole_roll_lost(language, cause);
    case Refusal::Loss::rest_of_roll: return rest_of_roll_lost(language, cause);
    case Refusal::Loss::nothing: break;
  }
  return cause;
}

}  // namespace tavli::text::fevga
