#include "text/common.hpp"

#include <array>

#include "core/unicode.hpp"

namespace tavli::text {
namespace {

constexpr BySide<Phrase> side_names{{{{"White", "Λευκά"}, {"Black", "Μαύρα"}}}};
constexpr std::array<Phrase, 5> level_names{{{"beginner", "αρχάριος"},
                                             {"casual", "ερασιτέχνης"},
                                             {"club player", "έμπειρος"},
                                             {"strong", "δυνατός"},
                                             {"master", "μάστορας"}}};
constexpr Message<int> numbered_player{"Player {}", "Παίκτης {}"};
constexpr Message<int> computer_player{"Computer ({})", "Υπολογιστής ({})"};
constexpr Message<Words> side_to_play{"{} to play", "Παίζουν τα {}"};
constexpr Message<Words> side_wins{"{} wins", "Κερδίζουν τα {}"};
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

}  // namespace

std::string_view code_of(Language language) { return language == Language::greek ? "el" : "en"; }

std::optional<Language> language_of(std::string_view code) {
  for (const Language language : {Language::english, Language::greek}) {
    if (code == code_of(language)) return language;
  }
  return std::nullopt;
}

std::string side_name(Language language, Side side) { return side_names[side](language); }

std::string player_name(Language language, const Player& player, Seat seat) {
  if (player.computer) return computer_player(language, number(*player.computer));
  if (!player.name.empty()) return plain_text(player.name);
  return numbered_player(language, seat == Seat::first ? 1 : 2);
}

std::string level_name(Language language, Level level) {
  return level_names.at(number(level) - 1)(language);
}

std::string score_text(Score score) {
  if (score.halves == 1) return "½";
  return fmt::format("{}{}", score.halves / 2, score.halves % 2 == 1 ? "½" : "");
}

std::string standing(Language language, const BySeat<Player>& players, BySeat<Score> score) {
  const auto entry = [&](Seat seat) {
    return player_name(language, players[seat], seat) + ": " + score_text(score[seat]);
  };
  return entry(Seat::first) + "  ·  " + entry(Seat::second);
}

std::string to_play(Language language, Side side) {
  return side_to_play(language, side_name(language, side));
}

std::string verdict(Language language, const Outcome& outcome) {
  if (!outcome.winner) return drawn(language);
  return side_wins(language, side_name(language, *outcome.winner));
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
    case Ending::out_of_time: return lost_on_time(language, loser);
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

std::string resign_question(Language language, const State& state, Side resigner) {
  const Stake stake = state.resignation_stake(resigner);
  return (stake == Stake::doubled ? resign_double : resign_single)(
      language, side_name(language, resigner), static_cast<int>(stake));
}

}  // namespace tavli::text
