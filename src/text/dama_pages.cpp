#include "dama/state.hpp"
#include "text/pages.hpp"

namespace tavli::text::dama {
namespace {

namespace engine = tavli::dama;

constexpr Phrase aim_title{"The aim", "Ο σκοπός"};
constexpr Phrase aim{
    "Take all of the other side's pieces, or leave them no move.\n\n"
    "Play is on the dark squares. A man steps one square diagonally forward.",
    "Φάτε όλα τα πούλια του αντιπάλου ή αφήστε τον χωρίς κίνηση.\n\n"
    "Παίζουμε στα σκούρα τετράγωνα. Το πούλι προχωρά ένα τετράγωνο διαγώνια μπροστά."};
constexpr Message<Words> starts{"{} starts.", "Αρχίζουν τα {}."};

constexpr Phrase capture_title{"Capturing", "Το φάγωμα"};
constexpr Phrase jumping{
    "Jump over an enemy piece beside yours, onto the empty square behind it, and go on until you "
    "cannot.",
    "Πηδήξτε πάνω από διπλανό αντίπαλο πούλι, στο άδειο τετράγωνο πίσω του, και συνεχίστε όσο "
    "βρίσκετε."};
constexpr Phrase victims_leave{"Each piece leaves the board as it is jumped.",
                               "Κάθε πούλι βγαίνει μόλις το πηδήξετε."};
constexpr Phrase victims_stay{"Jumped pieces stay in the way until the move ends.",
                              "Τα φαγωμένα εμποδίζουν ως το τέλος της κίνησης."};

constexpr Phrase crowning_title{"Crowning", "Πώς γίνεται ντάμα"};
constexpr Phrase crowning{"A man that reaches the far row becomes a king.",
                          "Το πούλι που φτάνει στην τελευταία σειρά γίνεται ντάμα."};
constexpr Phrase king_title{"The king", "Η ντάμα"};

constexpr Phrase draws_title{"Draws", "Ισοπαλία"};
constexpr Message<int> draws{
    "A game is drawn if the players agree, if a position comes up a third time, or if only kings "
    "move, with no capture, for {} moves each.",
    "Ισοπαλία έχουμε αν συμφωνήσουν οι παίκτες, αν η ίδια θέση εμφανιστεί τρίτη φορά, ή αν για {} "
    "κινήσεις του καθενός κινούνται μόνο ντάμες χωρίς να φαγωθεί τίποτα."};
constexpr Phrase scoring{"A win scores 1 and a draw ½.", "Η νίκη δίνει 1 πόντο και η ισοπαλία ½."};

constexpr Phrase endings_title{"Short endings", "Όρια στο φινάλε"};
constexpr Phrase lone_king{
    "A lone king draws by holding out for 16 moves against three pieces that include a king, or "
    "for 5 against fewer.\n\nA capture does not start a count again.",
    "Η μοναχική ντάμα παίρνει ισοπαλία αν αντέξει 16 κινήσεις απέναντι σε τρία πούλια με ντάμα, ή "
    "5 απέναντι σε λιγότερα.\n\nΤο φάγωμα δεν μηδενίζει το μέτρημα."};
constexpr Phrase endings_on_64{
    "When both sides have a king, a lone one draws after 5 moves against one or two pieces, or "
    "against three while it is alone on the long diagonal, and after 15 against three kings.\n\n"
    "With no capture or crowning, 4 or 5 pieces draw after 30 moves, and 6 or 7 after 60.",
    "Όταν έχουν και οι δύο ντάμα, η μοναχική παίρνει ισοπαλία σε 5 κινήσεις απέναντι σε ένα ή δύο "
    "πούλια, ή σε τρία αν κρατά μόνη τη μεγάλη διαγώνιο, και σε 15 απέναντι σε τρεις ντάμες.\n\n"
    "Χωρίς φάγωμα ή νέα ντάμα, το όριο είναι 30 κινήσεις για 4 ή 5 πούλια και 60 για 6 ή 7."};

/// A square counted from the top left, so that one diagram suits both sizes of board.
struct Stand {
  engine::Cell cell;
  engine::Rank rank = engine::Rank::man;
};

constexpr auto as_king = engine::Rank::king;

/// One white piece among black ones, shown with the longest way that the rules give it.
Diagram among(const engine::Rules& rules, Stand white, std::initializer_list<Stand> black) {
  engine::Setup setup{Side::white};
  const auto put = [&](Side side, Stand stand) {
    setup.pieces.push_back({rules.board.place_of(square_at(stand.cell)), {side, stand.rank}});
  };
  put(Side::white, white);
  for (const Stand stand : black) put(Side::black, stand);

  Diagram diagram{.state = make_state(rules, *from_setup(rules, setup)),
                  .piece = setup.pieces.front().place};
  for (const Turn& turn : diagram.state->turns({})) {
    diagram.targets.push_back(turn.steps.back().to);
    if (turn.steps.size() > diagram.route.size()) diagram.route = turn.steps;
  }
  return diagram;
}

}  // namespace

Diagram house_rule_diagram(const Variant& variant, std::string_view key) {
  const engine::Rules& rules = engine::rules_of(variant);
  if (key == "men") return among(rules, {{4, 3}}, {{{3, 4}}, {{5, 2}}});
  if (key == "capture") return among(rules, {{5, 2}, as_king}, {{{4, 1}}, {{4, 3}}, {{2, 5}}});
  if (key == "crown") return among(rules, {{2, 1}}, {{{1, 2}}, {{1, 4}}, {{4, 3}}});
  return rules.king_range == engine::KingRange::flying
             ? among(rules, {{7, 0}, as_king}, {{{3, 4}}})
             : among(rules, {{3, 4}, as_king}, {{{4, 3}}});
}

std::vector<RulePage> rule_pages(Language language, const Variant& variant) {
  const engine::Rules& rules = engine::rules_of(variant);
  const auto rule = [&](std::string_view key) {
    return dama_words().house_rule_sentence(language, variant, key);
  };
  const bool at_once = rules.victims == engine::Victims::leave_at_once;
  std::vector<RulePage> pages{
      {aim_title(language),
       paragraphs({aim(language), starts(language, side_words[rules.starts](language))}),
       among(rules, {{5, 2}}, {{{1, 4}}})},
      {capture_title(language),
       paragraphs({jumping(language) + ' ' + rule("men"), rule("capture"),
                   (at_once ? victims_leave : victims_stay)(language)}),
       among(rules, {{6, 1}}, {{{5, 2}}, {{3, 4}}, {{3, 6}}})},
      {crowning_title(language), paragraphs({crowning(language), rule("crown")}),
       house_rule_diagram(variant, "crown")},
      {king_title(language), rule("king"), house_rule_diagram(variant, "king")},
      {draws_title(language),
       paragraphs({draws(language, rules.king_moves_to_draw), scoring(language)}),
       {among(rules, {{6, 1}, as_king}, {{{0, 1}, as_king}}).state}},
  };
  if (rules.ending_limits != engine::EndingLimits::none) {
    const bool on_64 = rules.ending_limits == engine::EndingLimits::squares_64;
    pages.push_back({endings_title(language),
                     (on_64 ? endings_on_64 : lone_king)(language),
                     {among(rules, {{6, 1}, as_king}, {{{0, 1}, as_king}, {{1, 4}}}).state}});
  }
  return pages;
}

}  // namespace tavli::text::dama
