#include "text/common.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/unicode.hpp"
#include "text/game_words.hpp"
#include "text/play.hpp"

namespace tavli::text {
namespace {

constexpr std::array<Phrase, 6> level_names{{{"gentle", "ήπιος"},
                                             {"beginner", "αρχάριος"},
                                             {"casual", "ερασιτέχνης"},
                                             {"club player", "έμπειρος"},
                                             {"strong", "δυνατός"},
                                             {"master", "μάστορας"}}};
constexpr Message<int> numbered_player{"Player {}", "Παίκτης {}"};
constexpr Phrase gentle_player{"Gentle computer", "Ήπιος υπολογιστής"};
constexpr Message<int> computer_player{"Computer ({})", "Υπολογιστής ({})"};
constexpr Phrase brief_gentle_player{"Gentle CPU", "Ήπιος Η/Υ"};
constexpr Message<int> brief_computer_player{"CPU ({})", "Η/Υ ({})"};
constexpr AboutSide<> side_to_play{{"{} to play", "Παίζουν τα {}"}, {"{} to play", "Παίζει: {}"}};
constexpr AboutSide<> side_wins{{"{} wins", "Κερδίζουν τα {}"}, {"{} wins", "Κερδίζει: {}"}};
constexpr Message<Words> match_won{"{} wins the match", "Κερδίζει το ματς: {}"};
constexpr Phrase drawn{"Draw", "Ισοπαλία"};

constexpr Message<Words> lost_all_pieces{"{} has no pieces left.", "Τα {} έμειναν χωρίς πούλια."};
constexpr Message<Words> lost_blocked{"{} has no move left.", "Τα {} δεν έχουν κίνηση."};
constexpr Phrase won_single{"All 15 checkers are borne off: 1 point.",
                            "Μαζεύτηκαν και τα 15 πούλια: μονό, 1 πόντος."};
constexpr Message<Words> won_double{"A double win, as {} has borne off none: 2 points.",
                                    "Διπλό, αφού τα {} δεν μάζεψαν κανένα πούλι: 2 πόντοι."};
constexpr Message<Words> resigned_single{"{} resigned.", "Τα {} εγκατέλειψαν."};
constexpr Message<Words> resigned_double{"{} resigned with none borne off: 2 points.",
                                         "Τα {} εγκατέλειψαν πριν μαζέψουν: διπλό, 2 πόντοι."};
constexpr Phrase drawn_by_agreement{"The players agreed to a draw.",
                                    "Οι παίκτες συμφώνησαν ισοπαλία."};
constexpr Phrase drawn_by_repetition{"The same position came up a third time.",
                                     "Η ίδια θέση εμφανίστηκε τρίτη φορά."};
constexpr Phrase drawn_by_kings{"Only kings moved, with no capture, up to the move limit.",
                                "Κινήθηκαν μόνο ντάμες, χωρίς φάγωμα, ως το όριο κινήσεων."};
constexpr Phrase drawn_by_lone_king{"A lone king held out up to the move limit.",
                                    "Μια μοναχική ντάμα άντεξε ως το όριο κινήσεων."};
constexpr Message<Words> lost_on_time{"{} ran out of time.", "Τα {} έμειναν από χρόνο."};
constexpr Message<Words> lost_double_on_time{
    "{} ran out of time with none borne off: 2 points.",
    "Τα {} έμειναν από χρόνο πριν μαζέψουν: διπλό, 2 πόντοι."};
constexpr Phrase drawn_by_same_material{
    "The ending reached its move limit with no capture and no new king.",
    "Το φινάλε έφτασε στο όριο κινήσεων χωρίς φάγωμα και χωρίς νέα ντάμα."};
constexpr Counted<> same_material_countdown{
    {"Draw in {} move, unless a piece is taken or crowned.",
     "Ισοπαλία σε {} κίνηση, αν δεν φαγωθεί κάτι ή δεν βγει ντάμα."},
    {"Draw in {} moves, unless a piece is taken or crowned.",
     "Ισοπαλία σε {} κινήσεις, αν δεν φαγωθεί κάτι ή δεν βγει ντάμα."}};
constexpr Counted<> kings_countdown{
    {"Draw in {} move, unless a man moves or a piece is taken.",
     "Ισοπαλία σε {} κίνηση, αν δεν κινηθεί απλό πούλι ή δεν φαγωθεί κάτι."},
    {"Draw in {} moves, unless a man moves or a piece is taken.",
     "Ισοπαλία σε {} κινήσεις, αν δεν κινηθεί απλό πούλι ή δεν φαγωθεί κάτι."}};
constexpr Counted<> lone_king_countdown{{"Draw in {} move, if the lone king holds out.",
                                         "Ισοπαλία σε {} κίνηση, αν αντέξει η μοναχική ντάμα."},
                                        {"Draw in {} moves, if the lone king holds out.",
                                         "Ισοπαλία σε {} κινήσεις, αν αντέξει η μοναχική ντάμα."}};

constexpr AboutSide<Words> resign_asked{{"{}: resign this game? {}", "Εγκαταλείπουν τα {}; {}"},
                                        {"{}: resign this game? {}", "{}: εγκαταλείπετε; {}"}};
constexpr Phrase resign_single{"Resigning concedes 1 point.", "Η εγκατάλειψη κοστίζει 1 πόντο."};
constexpr Phrase resign_double{"With none borne off, resigning concedes 2 points.",
                               "Χωρίς μαζεμένο πούλι, η εγκατάλειψη κοστίζει 2 πόντους."};
constexpr Message<int, int> roll_off_thrown{"Roll-off: White {}, Black {}.",
                                            "Πρώτη ζαριά: Λευκά {}, Μαύρα {}."};
constexpr Message<Words> roll_off_kept{"{} starts with these dice.",
                                       "Τα {} ξεκινούν με αυτά τα ζάρια."};
constexpr Message<Words> roll_off_won{"{} starts.", "Ξεκινούν τα {}."};
constexpr Phrase roll_off_tied{"A tie: throw again.", "Ίδια ζάρια: ρίξτε ξανά."};
constexpr Message<Words> last_winner_starts{"{} won the last game, and starts.",
                                            "Τα {} κέρδισαν την προηγούμενη και ξεκινούν."};
constexpr Message<Words, int, Words, int> turns_taken_back{
    "Turns taken back: {1} by {0}, {3} by {2}.", "Αναιρέσεις: {1} ({0}), {3} ({2})."};
constexpr Phrase none_taken_back{"No turn was taken back.", "Δεν έγινε καμία αναίρεση."};
constexpr Message<std::uint64_t> seed_is{"Dice seed: {}", "Κωδικός ζαριών: {}"};
constexpr Message<Words> saved_in{"Every turn is saved in {}", "Κάθε κίνηση αποθηκεύεται στο {}"};
constexpr Phrase not_yet_saved{"The match is saved from its first move.",
                               "Το ματς αποθηκεύεται από την πρώτη του κίνηση."};

std::string name_at(Language language, const Match& match, Seat seat) {
  return player_name(language, match.setup().players[seat], seat);
}

}  // namespace

std::string excerpt(std::string_view untrusted) {
  constexpr std::size_t longest = 100;
  constexpr std::size_t bytes_per_character = 4;
  std::u32string text = to_utf32(untrusted.substr(0, (longest + 1) * bytes_per_character));
  if (text.size() > longest) text = text.substr(0, longest) + U"...";
  return plain_text(to_utf8(text));
}

std::string side_name(Language language, Side side) { return side_words[side](language); }

std::string player_name(Language language, const Player& player, Seat seat) {
  if (player.computer == Level::gentle) return gentle_player(language);
  if (player.computer) return computer_player(language, number(*player.computer));
  if (!player.name.empty()) return plain_text(player.name);
  return numbered_player(language, seat == Seat::first ? 1 : 2);
}

std::string name_in(Language language, const Match& match, const Round& round, Seat seat) {
  return player_name(language, match.players_in(round)[seat], seat);
}

std::string brief_computer_name(Language language, Level level) {
  return level == Level::gentle ? brief_gentle_player(language)
                                : brief_computer_player(language, number(level));
}

std::string level_name(Language language, Level level) {
  return level_names.at(number(level))(language);
}

std::string level_label(Language language, Level level) {
  return level == Level::gentle ? level_name(language, level) : std::to_string(number(level));
}

std::string in_tenths(Language language, double number) {
  std::string digits = fmt::format("{:.1f}", number);
  if (language == Language::greek) std::ranges::replace(digits, '.', ',');
  return digits;
}

std::string score_text(Score score) {
  if (score.halves == 1) return "½";
  return fmt::format("{}{}", score.halves / 2, score.halves % 2 == 1 ? "½" : "");
}

std::string game_title(Language language, const Variant& variant) {
  const std::optional<int> size = variant.info().size;
  return words_for(variant).name(language) + (size ? fmt::format(" {0}x{0}", *size) : "");
}

std::string title_of(Language language, const Variant& variant) {
  return game_title(language, variant) + " · " + words_for(variant).rules_name(language, variant);
}

std::string sentences(std::vector<std::string> parts) {
  std::erase(parts, "");
  return fmt::format("{}", fmt::join(parts, " "));
}

std::string side_or_name(Language language, const Player& player, Side side) {
  return is_named(player) ? plain_text(player.name) : side_name(language, side);
}

std::string to_play(Language language, Side side) { return side_to_play(language, {}, side); }

std::string to_play(Language language, const Player& player, Side side) {
  return side_to_play(language, player, side);
}

std::string verdict(Language language, const Outcome& outcome) {
  return outcome.winner ? side_wins(language, {}, *outcome.winner) : drawn(language);
}

std::string headline(Language language, const Match& match) {
  const Round& round = match.round();
  if (const auto seat = match.winner())
    return match_won(language, name_in(language, match, round, *seat));
  const auto side = match.game().outcome().value_or(Outcome{}).winner;
  return side ? side_wins(language, match.players_in(round)[round.seat_of(*side)], *side)
              : drawn(language);
}

std::string ending_reason(Language language, const Outcome& outcome) {
  const std::string loser = outcome.winner ? side_name(language, other(*outcome.winner)) : "";
  const bool doubled = outcome.stake == Stake::doubled;
  switch (outcome.ending) {
    case Ending::no_pieces: return lost_all_pieces(language, loser);
    case Ending::no_move: return lost_blocked(language, loser);
    case Ending::borne_off: return doubled ? won_double(language, loser) : won_single(language);
    case Ending::resignation: return (doubled ? resigned_double : resigned_single)(language, loser);
    case Ending::agreement: return drawn_by_agreement(language);
    case Ending::repetition: return drawn_by_repetition(language);
    case Ending::only_kings_moved: return drawn_by_kings(language);
    case Ending::lone_king: return drawn_by_lone_king(language);
    case Ending::out_of_time:
      return (doubled ? lost_double_on_time : lost_on_time)(language, loser);
    case Ending::same_material: return drawn_by_same_material(language);
  }
  return {};
}

std::optional<std::string> draw_warning(Language language, const State& state) {
  constexpr int moves_of_warning = 5;
  const auto countdown = state.countdown();
  if (!countdown || countdown->moves_left > moves_of_warning || state.outcome()) return {};
  if (countdown->ending == Ending::same_material) {
    return same_material_countdown(language, countdown->moves_left);
  }
  const bool lone_king = countdown->ending == Ending::lone_king;
  return (lone_king ? lone_king_countdown : kings_countdown)(language, countdown->moves_left);
}

std::string resign_question(Language language, const Match& match, Side resigner) {
  return resign_asked(language, match.player(resigner), resigner,
                      resign_cost(language, *match.game().state(), resigner));
}

std::string resign_cost(Language language, const State& state, Side resigner) {
  return (state.resignation_stake(resigner) == Stake::doubled ? resign_double
                                                              : resign_single)(language);
}

std::string last_throw(Language language, const Match& match) {
  const auto [roll, side] = match.last_throw();
  return side ? play::rolled(language, match.player(*side), *side, to_text(roll))
              : roll_off_thrown(language, roll.first, roll.second);
}

std::string roll_off_news(Language language, const Match& match, Roll roll) {
  if (roll.is_double()) return roll_off_tied(language);
  const bool is_kept = match.setup().variant->info().first_roll == FirstRoll::keep;
  const Side starter = roll.first > roll.second ? Side::white : Side::black;
  return sentences(
      {roll_off_thrown(language, roll.first, roll.second),
       (is_kept ? roll_off_kept : roll_off_won)(language, side_name(language, starter))});
}

std::string sides_news(Language language, const Match& match) {
  const Seat white = match.round().white;
  return colours_swapped(language, name_at(language, match, white),
                         name_at(language, match, other(white)));
}

std::string opening_news(Language language, const Match& match) {
  const Round& round = match.round();
  if (!round.game.turns().empty() || round.game.outcome()) return {};
  if (!round.roll_off.empty()) return roll_off_news(language, match, round.roll_off.back());
  const Opening opening = match.setup().variant->info().opening;
  if (match.rounds().size() == 1 || opening == Opening::roll_off) return {};
  if (opening == Opening::last_winner) {
    return last_winner_starts(language, side_name(language, round.game.state()->to_move()));
  }
  return sides_news(language, match);
}

std::string take_backs(Language language, const Match& match) {
  const BySeat<int>& counts = match.round().taken_back;
  if (counts == BySeat<int>{}) return {};
  return turns_taken_back(language, name_at(language, match, Seat::first), counts[Seat::first],
                          name_at(language, match, Seat::second), counts[Seat::second]);
}

std::string dice_seed(Language language, Seed seed) {
  return seed_is(language, static_cast<std::uint64_t>(seed));
}

std::vector<std::string> result_details(Language language, const Match& match) {
  std::vector<std::string> lines{take_backs(language, match)};
  if (lines.front().empty()) lines.front() = none_taken_back(language);
  if (const auto seed = match.disclosed_seed()) lines.push_back(dice_seed(language, *seed));
  return lines;
}

std::string where_saved(Language language, const std::filesystem::path& file) {
  return file.empty() ? not_yet_saved(language) : saved_in(language, plain_text(file.string()));
}

}  // namespace tavli::text
