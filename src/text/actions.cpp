#include "text/actions.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/unicode.hpp"
#include "text/common.hpp"
#include "text/game_words.hpp"
#include "text/study.hpp"

namespace tavli::text {
namespace {

using control::Action;

constexpr auto action_words = std::to_array<ActionWords>({
    {Action::hint, "hint", {"hint", "υπόδειξη"}, {"Show a good move", "Υπόδειξη καλής κίνησης"}},
    {Action::undo, "undo", {"undo", "αναίρεση"}, {"Undo a turn", "Αναίρεση κίνησης"}},
    {Action::redo, "redo", {"redo", "επανάληψη"}, {"Redo it", "Επανάληψη κίνησης"}},
    {Action::finish_race,
     "race",
     {"finish", "ως το τέλος"},
     {"Finish the race for me", "Αυτόματο παίξιμο ως το τέλος"}},
    {Action::offer_draw, "draw", {"draw", "ισοπαλία"}, {"Offer a draw", "Πρόταση ισοπαλίας"}},
    {Action::accept_draw,
     "accept",
     {"accept", "αποδοχή"},
     {"Accept the draw", "Αποδοχή ισοπαλίας"}},
    {Action::decline_draw, "decline", {"play on", "συνέχεια"}, {"Play on", "Συνέχεια παρτίδας"}},
    {Action::resign, "resign", {"resign", "εγκατάλειψη"}, {"Resign", "Εγκατάλειψη"}},
    {Action::correct_roll,
     "correct",
     {"correct", "διόρθωση"},
     {"Correct the roll", "Διόρθωση ζαριάς"}},
    {Action::next_game, "next", {"next game", "επόμενη"}, {"Next game", "Επόμενη παρτίδα"}},
    {Action::rematch, "rematch", {"rematch", "ρεβάνς"}, {"Rematch", "Ρεβάνς"}},
    {Action::other_game,
     "switch",
     {"other game", "άλλο παιχνίδι"},
     {"Play the other game", "Το άλλο παιχνίδι"}},
    {Action::history,
     "history",
     {"look back", "ιστορικό"},
     {"Look back, or analyse", "Ιστορικό και μελέτη"}},
    {Action::review, "review", {"review", "ανάλυση"}, {"Review the game", "Ανάλυση της παρτίδας"}},
    {Action::earlier_games,
     "games",
     {"games", "παρτίδες"},
     {"Earlier games", "Προηγούμενες παρτίδες"}},
    {Action::players, "players", {"players", "παίκτες"}, {"Players", "Παίκτες"}},
    {Action::change_sides, "swap", {"swap", "αλλαγή"}, {"Change sides", "Αλλαγή χρωμάτων"}},
    {Action::save_copy, "copy", {"copy", "αντίγραφο"}, {"Save a copy", "Αποθήκευση αντιγράφου"}},
    {Action::step_back, "previous", {"back", "πριν"}, {"The turn before", "Η προηγούμενη κίνηση"}},
    {Action::step_on, "next", {"on", "μετά"}, {"The next turn", "Η επόμενη κίνηση"}},
    {Action::to_start,
     "start",
     {"start", "αρχή"},
     {"The start of the game", "Η αρχή της παρτίδας"}},
    {Action::to_end, "end", {"end", "τέλος"}, {"The end of the game", "Το τέλος της παρτίδας"}},
    {Action::previous_mistake,
     "earlier",
     {"mistakes", "λάθη"},
     {"The mistake before", "Το προηγούμενο λάθος"}},
    {Action::next_mistake,
     "mistake",
     {"mistakes", "λάθη"},
     {"The next mistake", "Το επόμενο λάθος"}},
    {Action::summary,
     "summary",
     {"summary", "σύνοψη"},
     {"The review's summary", "Η σύνοψη της ανάλυσης"}},
    {Action::quiz,
     "quiz",
     {"quiz me", "κουίζ"},
     {"Quiz me on my mistakes", "Κουίζ με τα λάθη μου"}},
    {Action::retry,
     "retry",
     {"try again", "ξανά"},
     {"Try a reviewed turn again", "Νέα δοκιμή, στην ανάλυση"}},
    {Action::play_on,
     "play",
     {"play on", "παρτίδα"},
     {"Play on from this position", "Παρτίδα από αυτή τη θέση"}},
    {Action::export_game,
     "export",
     {"export", "εξαγωγή"},
     {"Export as a PDN file", "Εξαγωγή σε αρχείο PDN"}},
    {Action::analyse,
     "analyse",
     {"computer", "υπολογιστής"},
     {"The computer's lines, on or off", "Γνώμη του υπολογιστή, ναι ή όχι"}},
    {Action::rollout,
     "rollout",
     {"rollout", "προσομοίωση"},
     {"Start or stop a rollout", "Αρχή ή τέλος προσομοίωσης"}},
    {Action::ask_roll, "roll", {"roll", "ζαριά"}, {"Choose the roll", "Επιλογή ζαριάς"}},
    {Action::follow_line,
     "line",
     {"best line", "καλύτερη"},
     {"Play the computer's line", "Παίζει τη συνέχεια του υπολογιστή"}},
    {Action::variation,
     "variation",
     {"variation", "βαριάντα"},
     {"Enter the next variation", "Στην επόμενη βαριάντα"}},
    {Action::leave_variation,
     "leave",
     {"leave it", "έξω"},
     {"Leave this variation", "Έξοδος από τη βαριάντα"}},
    {Action::promote,
     "promote",
     {"promote", "κύρια"},
     {"Make this the main line", "Να γίνει κύρια συνέχεια"}},
    {Action::cut,
     "cut",
     {"delete", "διαγραφή"},
     {"Delete from this move on", "Διαγραφή από αυτή την κίνηση"}},
    {Action::comment,
     "comment",
     {"comment", "σχόλιο"},
     {"Comment on the move", "Σχόλιο στην κίνηση"}},
    {Action::mark,
     "mark",
     {"mark", "σημάδι"},
     {"Mark the move: ! ? !! ??", "Σημάδι στην κίνηση: ! ? !! ??"}},
    {Action::go_to_move,
     "turn",
     {"go to", "μετάβαση"},
     {"Go to a move by its number", "Σε κίνηση με τον αριθμό της"}},
    {Action::find_position,
     "find",
     {"find", "εύρεση"},
     {"Games that reach this position", "Παρτίδες με αυτή τη θέση"}},
    {Action::copy_position,
     "position",
     {"copy", "αντιγραφή"},
     {"Copy the position as text", "Αντιγραφή της θέσης ως κείμενο"}},
    {Action::edit_position,
     "edit",
     {"set up", "στήσιμο"},
     {"Set up a position from this one", "Στήσιμο θέσης από αυτήν"}},
    {Action::swap_mover,
     "side",
     {"side", "σειρά"},
     {"Change who moves", "Αλλαγή του ποιος παίζει"}},
    {Action::clear_board,
     "clear",
     {"clear", "άδειασμα"},
     {"Clear the board", "Άδειασμα του ταμπλό"}},
    {Action::reset_board, "reset", {"reset", "αρχική"}, {"The starting position", "Η αρχική θέση"}},
    {Action::paste_position,
     "paste",
     {"paste", "επικόλληση"},
     {"Type or paste a position", "Θέση από κείμενο"}},
    {Action::undo_edit, "undo", {"undo", "αναίρεση"}, {"Undo the last change", "Αναίρεση αλλαγής"}},
    {Action::redo_edit, "redo", {"redo", "επανάληψη"}, {"Redo the change", "Επανάληψη αλλαγής"}},
});

constexpr Phrase result_recalled{"Back at the end of the last game.",
                                 "Πίσω στο τέλος της προηγούμενης παρτίδας."};
constexpr Phrase taken_back{"Taken back.", "Έγινε αναίρεση."};
constexpr Message<Words> rolls_dropped{"The rolls after it are gone too: {}.",
                                       "Σβήστηκαν και οι επόμενες ζαριές: {}."};
constexpr Message<Words> undone{"Taken back: {}.", "Αναιρέθηκε {}."};
constexpr Message<Words> redone{"Done again: {}.", "Ξανάγινε {}."};
constexpr Phrase played_again{"Played again.", "Έγινε επανάληψη."};
constexpr Message<Words> took_back{"Taken back: {}.", "Έγινε αναίρεση: {}."};
constexpr Phrase race_stopped{"The race no longer plays itself.", "Το αυτόματο τρέξιμο σταμάτησε."};
constexpr Message<Words> replayed{"Played again: {}.", "Έγινε επανάληψη: {}."};
constexpr Phrase draw_declined{"The draw is declined.", "Η ισοπαλία δεν έγινε δεκτή."};
constexpr Message<Words> hint_is{"Hint: {}", "Υπόδειξη: {}"};
constexpr Message<Words> found_best{"Yes: {} is the best move.",
                                    "Ναι, η {} είναι η καλύτερη κίνηση."};
constexpr Message<Words> found_good{"Yes: {} is as good as the best move, or nearly.",
                                    "Ναι, η {} είναι σχεδόν ισάξια με την καλύτερη."};
constexpr Message<Words, long> not_found{"{} gives away {}%. Try another.",
                                         "Η {} χαρίζει {}%. Δοκιμάστε άλλη."};
constexpr Phrase study_begun{
    "This is saved under Study, on the main menu. No game is changed by it.",
    "Αποθηκεύεται στη Μελέτη του αρχικού μενού. Καμία παρτίδα δεν αλλάζει."};
constexpr Message<Words> computer_failed{"The computer could not go on: {}",
                                         "Ο υπολογιστής δεν μπόρεσε να συνεχίσει: {}"};
constexpr Phrase none_that_way{"There are no more mistakes that way.",
                               "Δεν υπάρχουν άλλα λάθη προς αυτή την κατεύθυνση."};
constexpr Phrase no_mistake_to_ask{"The review found no mistake to ask about.",
                                   "Η ανάλυση δεν βρήκε λάθος για το κουίζ."};
constexpr Phrase computer_left_out{"The quiz leaves out the computer's mistakes.",
                                   "Το κουίζ δεν ρωτά για τα λάθη του υπολογιστή."};

Phrase phrase_for(control::Refusal refusal) {
  using enum control::Refusal;
  switch (refusal) {
    case not_now: break;
    case nothing_to_undo: return {"There is nothing to undo.", "Δεν υπάρχει κίνηση για αναίρεση."};
    case nothing_to_redo: return {"There is nothing to redo.", "Δεν υπάρχει κίνηση για επανάληψη."};
    case undo_not_allowed:
      return {"In this match, that player may not take back a move or a loss.",
              "Σε αυτό το ματς, αυτός ο παίκτης δεν αναιρεί ούτε κίνηση ούτε ήττα."};
    case hint_not_allowed:
      return {"In this match, that player gets no help from the computer.",
              "Σε αυτό το ματς, αυτός ο παίκτης δεν έχει βοήθεια από τον υπολογιστή."};
    case no_draws: return {"This game has no draws.", "Αυτό το παιχνίδι δεν έχει ισοπαλίες."};
    case no_draw_offered: return {"No draw has been offered.", "Δεν έχει προταθεί ισοπαλία."};
    case never_a_race:
      return {"This game has no race to finish.", "Αυτό το παιχνίδι δεν έχει τρέξιμο."};
    case not_a_race:
      return {"The sides have yet to pass each other.",
              "Οι δύο πλευρές δεν έχουν προσπεράσει ακόμη η μία την άλλη."};
    case race_handed_over:
      return {"The computer is already playing the race.",
              "Το τρέξιμο το παίζει ήδη ο υπολογιστής."};
    case awaits_dice: return {"Type the roll first.", "Γράψτε πρώτα τη ζαριά."};
    case nobodys_turn: return {"Wait for your turn.", "Περιμένετε τη σειρά σας."};
    case dice_not_typed:
      return {"Only a roll of real dice can be corrected.",
              "Διορθώνεται μόνο ζαριά με αληθινά ζάρια."};
    case no_roll_to_correct:
      return {"There is no roll to correct. If one has been played, undo first.",
              "Δεν υπάρχει ζαριά για διόρθωση. Αν παίχτηκε ήδη, κάντε πρώτα αναίρεση."};
    case uneven_clocks:
      return {"With unequal clocks, sides can be changed only before the first turn.",
              "Με άνισα ρολόγια, τα χρώματα αλλάζουν μόνο πριν από την πρώτη κίνηση."};
    case game_in_play: return {"This game is not over yet.", "Η παρτίδα δεν τελείωσε ακόμη."};
    case game_ended: return {"This game is over.", "Η παρτίδα έχει τελειώσει."};
    case match_in_play: return {"This match is not over yet.", "Το ματς δεν τελείωσε ακόμη."};
    case match_ended: return {"This match is over.", "Το ματς έχει τελειώσει."};
    case first_game:
      return {"There is no earlier game. This one is under history.",
              "Δεν υπάρχει προηγούμενη παρτίδα. Αυτή είναι στο history."};
    case trying_again:
      return {"Not while a turn is being tried again.", "Όχι όσο δοκιμάζετε ξανά μια κίνηση."};
    case busy:
      return {"Not while a review or a search is under way.",
              "Όχι όσο γίνεται ανάλυση ή αναζήτηση."};
    case reviewed: return {"This game has been reviewed.", "Η παρτίδα έχει ήδη αναλυθεί."};
    case at_start: return {"This is the start of the game.", "Εδώ είναι η αρχή της παρτίδας."};
    case at_end: return {"This is the last turn.", "Αυτή είναι η τελευταία κίνηση."};
    case game_over:
      return {"The game is over here. Step back first.",
              "Εδώ η παρτίδα έχει τελειώσει. Πηγαίνετε πιο πίσω."};
    case nothing_to_review:
      return {"This game has no moves to review.", "Η παρτίδα δεν έχει κινήσεις για ανάλυση."};
    case review_outdated:
      return {"The main line has changed. Review it again first.",
              "Η κύρια συνέχεια άλλαξε. Ζητήστε πρώτα νέα ανάλυση."};
    case not_reviewed: return {"Review the game first.", "Ζητήστε πρώτα ανάλυση της παρτίδας."};
    case no_more_mistakes: return none_that_way;
    case nothing_marked: return {"The review marked no move.", "Η ανάλυση δεν βρήκε λάθος."};
    case nothing_to_quiz: return no_mistake_to_ask;
    case computer_has_no_quiz: return computer_left_out;
    case turn_was_forced:
      return {"There was no other move to try.", "Δεν υπήρχε άλλη κίνηση για δοκιμή."};
    case needs_roll: return {"Choose a roll first.", "Διαλέξτε πρώτα ζαριά."};
    case no_dice: return {"This game has no dice.", "Αυτό το παιχνίδι δεν έχει ζάρια."};
    case no_line:
      return {"Ask for the computer's lines first.", "Ζητήστε πρώτα τη γνώμη του υπολογιστή."};
    case no_variation: return {"There is no variation here.", "Εδώ δεν υπάρχει βαριάντα."};
    case on_main_line: return {"This is the main line.", "Αυτή είναι η κύρια συνέχεια."};
    case no_move_here: return {"There is no such move here.", "Εδώ δεν υπάρχει τέτοια κίνηση."};
    case before_first_move: return {"Step on to a move first.", "Προχωρήστε πρώτα σε μια κίνηση."};
    case not_from_a_file:
      return {"That searches a file of games. Open one first.",
              "Η αναζήτηση γίνεται σε αρχείο με παρτίδες. Ανοίξτε πρώτα ένα."};
  }
  return {"That cannot be done now.", "Αυτό δεν γίνεται τώρα."};
}

Phrase phrase_for(control::Edited edit) {
  switch (edit.action) {
    case Action::variation: return {"Added to the study.", "Προστέθηκε στη μελέτη."};
    case Action::promote:
      return {"This is now the main line.", "Τώρα αυτή είναι η κύρια συνέχεια."};
    case Action::cut:
      return {"Deleted. Undo brings it back, until you leave this board.",
              "Διαγράφηκε. Με αναίρεση επανέρχεται, ώσπου να φύγετε από εδώ."};
    default: return {"Noted.", "Σημειώθηκε."};
  }
}

Phrase lapse_of(Ending ending) {
  switch (ending) {
    case Ending::resignation:
      return {"The resignation no longer stands.", "Η εγκατάλειψη δεν ισχύει πια."};
    case Ending::out_of_time:
      return {"The loss on time no longer stands.", "Η ήττα στον χρόνο δεν ισχύει πια."};
    default: return {"The draw no longer stands.", "Η ισοπαλία δεν ισχύει πια."};
  }
}

Phrase name_of_change(Action action) {
  switch (action) {
    case Action::variation: return {"the new move", "η νέα κίνηση"};
    case Action::promote: return {"the change of main line", "η αλλαγή της κύριας συνέχειας"};
    case Action::cut: return {"the deletion", "η διαγραφή"};
    case Action::mark: return {"the change of mark", "η αλλαγή στο σημάδι"};
    default: return {"the change of comment", "η αλλαγή στο σχόλιο"};
  }
}

struct Reporter {
  Language language;
  const Match& match;
  Numbering numbering;

  std::string move(const State& before, const Turn& turn) const {
    return words_for(*match.setup().variant).move(language, before, turn, numbering);
  }

  std::string operator()(const control::RollGiven& given) const {
    return given.is_roll_off ? roll_off_news(language, match, given.roll) : "";
  }
  std::string operator()(control::ResultRecalled /*event*/) const {
    return result_recalled(language);
  }
  std::string operator()(const control::TurnsTakenBack& taken) const {
    std::vector<std::string> rolls;
    for (const Roll roll : taken.later_rolls) rolls.push_back(to_text(roll));
    return sentences({taken.turns.empty()
                          ? taken_back(language)
                          : took_back(language, move(*taken.before, taken.turns.front())),
                      taken.race == control::Race::stopped ? race_stopped(language) : "",
                      rolls.empty() ? "" : rolls_dropped(language, listed(language, rolls))});
  }
  std::string operator()(control::ResultLapsed result) const {
    return lapse_of(result.ending)(language);
  }
  std::string operator()(control::TurnsPlayedAgain turns) const {
    const Game& game = match.game();
    if (turns.count == 0) return played_again(language);
    // As for undo, it names the turn that was chosen, and not those that followed by themselves.
    const std::size_t first = game.turns().size() - turns.count;
    return replayed(language, move(*game.state_at(first), game.turns()[first]));
  }
  std::string operator()(control::DrawOffered offer) const {
    return offers_draw(language, {}, offer.side);
  }
  std::string operator()(control::DrawDeclined /*event*/) const { return draw_declined(language); }
  std::string operator()(const control::HintFound& hint) const {
    return hint_is(language, move(*hint.before, hint.turn));
  }
  std::string operator()(const control::AttemptGraded& attempt) const {
    const std::string tried = move(*attempt.before, attempt.turn);
    if (attempt.grade == control::Grade::best) return found_best(language, tried);
    if (attempt.grade == control::Grade::good) return found_good(language, tried);
    return not_found(language, tried, std::lround(100 * attempt.cost));
  }
  std::string operator()(control::Edited edit) const {
    if (edit.action != Action::undo_edit && edit.action != Action::redo_edit)
      return phrase_for(edit)(language);
    return (edit.action == Action::undo_edit ? undone : redone)(
        language, name_of_change(edit.retraced)(language));
  }
  std::string operator()(control::StudyBegun /*event*/) const { return study_begun(language); }
  std::string operator()(control::StudySplit /*event*/) const { return study::split(language); }
  std::string operator()(control::Refusal refusal) const { return phrase_for(refusal)(language); }
  std::string operator()(const control::ComputerFailed& failure) const {
    return computer_failed(language, plain_text(failure.cause));
  }
  std::string operator()(const auto& /*event*/) const { return {}; }
};

}  // namespace

const ActionWords& words_for(Action action) {
  return *std::ranges::find(action_words, action, &ActionWords::action);
}

std::string refusal(Language language, control::Refusal refusal) {
  return phrase_for(refusal)(language);
}

std::string news(Language language, const control::Event& event, const Match& match,
                 Numbering numbering) {
  return std::visit(Reporter{language, match, numbering}, event);
}

}  // namespace tavli::text
