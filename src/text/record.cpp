#include "text/record.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/ascii.hpp"
#include "core/unicode.hpp"
#include "text/refusals.hpp"

namespace tavli::text::record {
namespace {

using tavli::record::Fault;

constexpr Message<std::size_t> at_line{"line {}", "γραμμή {}"};
constexpr Message<std::size_t> in_game{"game {}", "παρτίδα {}"};
constexpr Message<Words> at_move{"move {}", "κίνηση {}"};

constexpr Message<Words> rules_assumed{
    "The file names no rules, so {} was assumed.",
    "Το αρχείο δεν δηλώνει κανόνες, οπότε θεωρήθηκε ότι είναι οι {}."};

constexpr Phrase needs_large_board{
    "It needs a 10x10 board: name such rules in its tags, or with --rules.",
    "Χρειάζεται ταμπλό 10x10: δηλώστε τέτοιους κανόνες στις ετικέτες της ή με το --rules."};

constexpr Phrase comments_in_braces{"Comments go in {{braces}}.",
                                    "Τα σχόλια μπαίνουν σε {{άγκιστρα}}."};
constexpr Phrase draw_in_full{"A draw is written 1/2-1/2.", "Η ισοπαλία γράφεται 1/2-1/2."};
constexpr Phrase squares_in_latin{"Squares have Latin letters, as in c3-d4.",
                                  "Τα τετράγωνα έχουν λατινικά γράμματα, όπως c3-d4."};
constexpr Phrase turn_with_roll{
    "A turn of Fevga is a roll, a colon and the steps, as in 6-5: 24/18 18/13.",
    "Μια κίνηση στο Φεύγα είναι ζαριά, άνω και κάτω τελεία και βήματα, όπως 6-5: 24/18 18/13."};
constexpr Phrase how_to_open_a_part{
    "To read the games that it has, delete its MatchGames tags.",
    "Για να διαβαστούν οι παρτίδες που έχει, σβήστε τις ετικέτες MatchGames."};

/// By what the word was likely meant to be.
Phrase advice_on_word(std::string_view word) {
  const std::u32string letters = to_utf32(word);
  const auto is_foreign_square = [](char32_t file, char32_t rank) {
    return file >= U'Α' && file <= U'я' && rank >= U'1' && rank <= U'9';
  };
  if (std::ranges::adjacent_find(letters, is_foreign_square) != letters.end())
    return squares_in_latin;
  if (word == "1/2") return draw_in_full;
  const bool is_step = word.find('/') != word.npos && !word.starts_with("1/2");
  return !word.empty() && is_digit(word[0]) && (is_step || word.ends_with(':'))
             ? turn_with_roll
             : comments_in_braces;
}

bool is_for_large_board(const Fault& fault) {
  if (fault.cause != Fault::Cause::bad_position || !fault.because) return false;
  const auto* const refusal = fault.because->as<tavli::dama::Refusal>();
  if (refusal == nullptr || refusal->cause != tavli::dama::Refusal::Cause::no_such_square) {
    return false;
  }
  const int square = read_number<int>(refusal->square).value_or(0);
  return square > 32 && square <= 50;
}

constexpr Message<Words> tag_among_moves{
    "Skipped {}, since tags belong before the moves.",
    "Παραλείφθηκε το {}, γιατί οι ετικέτες μπαίνουν πριν από τις κινήσεις."};
constexpr Message<Words> not_called_fen{
    "Skipped {}. If it is the starting position, its name must be FEN.",
    "Παραλείφθηκε το {}. Αν είναι η αρχική θέση, πρέπει να λέγεται FEN."};
constexpr Message<Words> first_move_counts{
    "The tags let the other side start, but the first move is followed. The players' colours "
    "may be the wrong way round.",
    "Οι ετικέτες λένε ότι ξεκινά η άλλη πλευρά, αλλά ισχύει η πρώτη κίνηση. Τα χρώματα των "
    "παικτών ίσως είναι ανάποδα."};
constexpr Message<Words> number_out_of_step{
    "The number {} does not follow from the moves before it. They are read in the order written, "
    "so see that none is missing or out of place.",
    "Ο αριθμός {} δεν συμφωνεί με τις προηγούμενες κινήσεις. Διαβάζονται με τη σειρά που είναι "
    "γραμμένες, οπότε δείτε μήπως κάποια λείπει ή είναι σε λάθος θέση."};
constexpr Message<Words> draw_without_draws{
    "The result is given as a draw, though these rules have none.",
    "Το αποτέλεσμα δίνεται ως ισοπαλία, αν και αυτοί οι κανόνες δεν έχουν ισοπαλίες."};

/// The argument is the fault's particulars.
Message<Words> wording_of(Fault::Cause cause) {
  using enum Fault::Cause;
  switch (cause) {
    case not_text: return {"It is not a text file.", "Δεν είναι αρχείο κειμένου."};
    case no_games: return {"It holds no games.", "Δεν περιέχει παρτίδες."};
    case too_large:
      return {"It is larger than the limit of {} MB.", "Ξεπερνά το όριο μεγέθους των {} MB."};
    case too_deep:
      return {"Variations are nested deeper than the limit of {}.",
              "Οι βαριάντες ξεπερνούν το όριο των {} επιπέδων."};
    case too_long:
      return {"The game is past the limit of {} moves and comments.",
              "Η παρτίδα ξεπερνά το όριο των {} κινήσεων και σχολίων."};
    case too_many_tags:
      return {"The game is past the limit of {} tags.",
              "Η παρτίδα ξεπερνά το όριο των {} ετικετών."};
    case broken_tag:
      return {"A tag is not of the form [Name \"value\"]: {}",
              "Μια ετικέτα δεν έχει τη μορφή [Όνομα \"τιμή\"]: {}"};
    case unclosed_comment:
      return {"A comment has no closing }}.", "Από ένα σχόλιο λείπει το }} που το κλείνει."};
    case unclosed_variation:
      return {"A variation has no closing ).", "Από μια βαριάντα λείπει το ) που την κλείνει."};
    case unexpected_text: return {"\"{}\" is not a move.", "Το «{}» δεν είναι κίνηση."};
    case newer_format:
      return {"It is in format version {}, which needs a newer Tavli.",
              "Είναι στην έκδοση {} της μορφής, που χρειάζεται νεότερο Tavli."};
    case unsupported_rules:
      return {"Tavli does not play these rules: {}.",
              "Το Tavli δεν παίζει αυτούς τους κανόνες: {}."};
    case bad_tag: return {"The tag {} has no valid value.", "Η ετικέτα {} δεν έχει έγκυρη τιμή."};
    case bad_position: return {"Bad starting position. {}", "Λάθος αρχική θέση. {}"};
    case illegal_move: return {"Illegal move. {}", "Αντικανονική κίνηση. {}"};
    case ambiguous_move:
      return {"It is ambiguous, and the later moves do not decide. {}",
              "Είναι αμφίσημη, και οι επόμενες κινήσεις δεν την ξεκαθαρίζουν. {}"};
    case setup_in_game:
      return {"A new position is set up in the middle of the game.",
              "Στήνεται νέα θέση στη μέση της παρτίδας."};
    case cut_short:
      return {"The file is damaged: it stops before the end of the saved match.",
              "Το αρχείο είναι χαλασμένο: σταματά πριν από το τέλος του αποθηκευμένου ματς."};
    case skipped_tag:
      return {"Skipped {}, which is not a tag of the form [Name \"value\"].",
              "Παραλείφθηκε το {}, που δεν είναι ετικέτα της μορφής [Όνομα \"τιμή\"]."};
    case misplaced_tag: return tag_among_moves;
    case misspelt_position: return not_called_fen;
    case other_starter: return first_move_counts;
    case misnumbered: return number_out_of_step;
    case impossible_draw: return draw_without_draws;
    case other_result:
      return {"The moves end with {}, but the Result tag says otherwise, and is followed.",
              "Οι κινήσεις τελειώνουν με {}, αλλά ισχύει η ετικέτα Result, που λέει άλλα."};
    case overruled_result:
      return {"The result is given as {}, but the board says otherwise, and is followed.",
              "Το αποτέλεσμα δίνεται ως {}, αλλά ισχύει το ταμπλό, που δείχνει άλλα."};
    case unsure_encoding:
      return {"It was read as Greek, in {}. If it is Cyrillic, give --encoding windows-1251.",
              "Διαβάστηκε ως ελληνικά, σε {}. Αν είναι κυριλλικά, δώστε --encoding windows-1251."};
    case repeated_tag:
      return {"Skipped {}, since an earlier tag has that name.",
              "Παραλείφθηκε το {}, γιατί μια προηγούμενη ετικέτα έχει το ίδιο όνομα."};
    case skipped_line:
      return {"Skipped \"{}\" as a title, though it may be part of a game.",
              "Το «{}» παραλείφθηκε ως τίτλος, αν και ίσως είναι μέρος παρτίδας."};
    case open_comment:
      return {"A comment has a second {{, so a }} may be missing: {}",
              "Ένα σχόλιο έχει δεύτερο {{, οπότε ίσως λείπει ένα }}: {}"};
    case unknown_encoding:
      return {"No encoding is called \"{}\". The command iconv -l lists them.",
              "Καμία κωδικοποίηση δεν λέγεται «{}». Η εντολή iconv -l τις απαριθμεί."};
    case wrong_encoding:
      return {"It is not in the encoding {}.", "Δεν είναι στην κωδικοποίηση {}."};
    case words_as_comment:
      return {"\"{}\" is not a move, and is kept as a comment.",
              "Το «{}» δεν είναι κίνηση, και κρατήθηκε ως σχόλιο."};
    case not_a_match: break;
  }
  return {"It holds games, but not one saved match.",
          "Περιέχει παρτίδες, όχι όμως ένα αποθηκευμένο ματς."};
}

struct OtherGame {
  std::string_view word;
  Phrase name;
};

constexpr auto other_games = std::to_array<OtherGame>({
    {"chess", {"chess", "σκάκι"}},
    {"xiangqi", {"Chinese chess", "κινεζικό σκάκι"}},
    {"italian", {"Italian draughts", "ιταλική ντάμα"}},
    {"pool", {"pool checkers", "ντάμα pool"}},
    {"spanish", {"Spanish draughts", "ισπανική ντάμα"}},
    {"canadian", {"Canadian draughts", "καναδική ντάμα"}},
    {"portuguese", {"Portuguese draughts", "πορτογαλική ντάμα"}},
    {"czech", {"Czech draughts", "τσεχική ντάμα"}},
    {"turkish", {"Turkish draughts", "τουρκική ντάμα"}},
    {"thai", {"Thai draughts", "ταϊλανδική ντάμα"}},
    {"frisian", {"Frisian draughts", "φριζική ντάμα"}},
    {"spantsiretti", {"Spantsiretti draughts", "ντάμα Σπαντσιρέτι"}},
    {"othello", {"Othello", "Othello"}},
    {"frysk", {"Frysk", "Frysk"}},
    {"breakthrough", {"Breakthrough draughts", "ντάμα Breakthrough"}},
    {"antidraughts", {"antidraughts", "αντίστροφη ντάμα"}},
});

std::string particulars(Language language, const Fault& fault) {
  if (fault.limit > 0) return std::to_string(fault.limit);
  if (fault.because && fault.detail.empty()) return explain_refusal(language, *fault.because);
  const auto* const game = std::ranges::find(other_games, fault.detail, &OtherGame::word);
  const bool is_named = fault.cause == Fault::Cause::unsupported_rules && game != other_games.end();
  return is_named ? game->name(language) : fault.detail;
}

}  // namespace

std::string explain(Language language, const Fault& fault) {
  std::vector<std::string> place;
  if (fault.line > 0) place.push_back(at_line(language, fault.line));
  if (fault.game > 0) place.push_back(in_game(language, fault.game));
  if (!fault.move.empty()) place.push_back(at_move(language, fault.move));

  std::string words = fmt::format("{}{}", fmt::join(place, ", "), place.empty() ? "" : ": ");
  words += wording_of(fault.cause)(language, particulars(language, fault));
  if (fault.cause == Fault::Cause::unexpected_text)
    words += " " + advice_on_word(fault.detail)(language);
  if (fault.cause == Fault::Cause::cut_short && fault.limit > 0)
    words += " " + how_to_open_a_part(language);
  if (is_for_large_board(fault)) words += " " + needs_large_board(language);
  if (fault.assumed_rules != nullptr) words += " " + assumed_rules(language, *fault.assumed_rules);
  return words;
}

std::vector<std::string> warnings(Language language, const tavli::record::Replay& replay) {
  std::vector<std::string> lines;
  lines.reserve(replay.warnings.size());
  for (const Fault& warning : replay.warnings) lines.push_back(explain(language, warning));
  return lines;
}

std::string assumed_rules(Language language, const Variant& variant) {
  const VariantInfo& info = variant.info();
  const std::string board = info.size ? fmt::format(" ({0}x{0})", *info.size) : "";
  return rules_assumed(language, std::string(info.rules) + board);
}

}  // namespace tavli::text::record
