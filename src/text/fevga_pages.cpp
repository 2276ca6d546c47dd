#include "core/turn_builder.hpp"
#include "fevga/state.hpp"
#include "text/pages.hpp"

namespace tavli::text::fevga {
namespace {

namespace engine = tavli::fevga;

constexpr Phrase aim_title{"A race", "Αγώνας δρόμου"};
constexpr Phrase aim{
    "Your 15 checkers start on your head, point 24. Run them round to your home, points 6 to 1, "
    "then bear them off. The first to do so wins.\n\n"
    "Both sides move counter-clockwise. Each counts the points from its own head.",
    "Τα 15 πούλια σας ξεκινούν από το κεφάλι, στο 24. Φέρτε τα στο σπίτι, στις θέσεις 6 ως 1, και "
    "μαζέψτε τα. Κερδίζει όποιος τα μαζέψει πρώτος.\n\n"
    "Και οι δύο κινούνται αριστερόστροφα. Ο καθένας μετρά τις θέσεις από το δικό του κεφάλι."};

constexpr Phrase dice_title{"The dice", "Τα ζάρια"};
constexpr Phrase dice{
    "Each die moves one checker by its number, and one checker may use both. A double is played "
    "four times.\n\nPlay as many dice as you can. If either can be played but not both, play the "
    "larger.",
    "Κάθε ζάρι κινεί ένα πούλι όσο δείχνει, και το ίδιο πούλι μπορεί να παίξει και τα δύο. Οι "
    "διπλές παίζονται τέσσερις φορές.\n\nΠαίζετε όσα ζάρια μπορείτε. Αν παίζεται το ένα ή το άλλο, "
    "αλλά όχι και τα δύο, "
    "παίζετε το μεγαλύτερο."};

constexpr Phrase head_title{"Leaving the head", "Από το κεφάλι"};
constexpr Phrase head_is{"The head is point 24, where your checkers start.",
                         "Κεφάλι, ή μάνα, είναι η θέση 24, απ' όπου ξεκινούν τα πούλια σας."};

constexpr Phrase blocks_title{"Held points", "Πιασμένες θέσεις"};
constexpr Phrase blocks{
    "One checker is enough to hold a point. The other side may not stop there, even between two "
    "dice. Nothing is ever hit.\n\nWith no play at all, you pass.",
    "Ένα πούλι αρκεί για να πιάσει μια θέση. Ο αντίπαλος δεν πατά εκεί, ούτε ανάμεσα σε δύο ζάρια. "
    "Δεν υπάρχει χτύπημα.\n\nΑν δεν παίζεται τίποτα, πάτε πάσο."};

constexpr Phrase prime_title{"Primes", "Το εξάπορτο"};
constexpr Phrase prime{
    "Six points in a row are a prime. No die can pass it, so it locks the checkers behind it.",
    "Έξι θέσεις στη σειρά είναι εξάπορτο. Κανένα ζάρι δεν το περνά, οπότε κλειδώνει τα πούλια πίσω "
    "του."};

constexpr Phrase bear_off_title{"Bearing off", "Το μάζεμα"};
constexpr Phrase bear_off{
    "Once all 15 are home, a die bears off a checker from its point, or moves one. A die larger "
    "than your highest point bears off from there.",
    "Όταν μπουν και τα 15 στο σπίτι, κάθε ζάρι μαζεύει πούλι από τη θέση του ή κινεί ένα. "
    "Μεγαλύτερο ζάρι μαζεύει από την ψηλότερη θέση."};

constexpr Phrase start_title{"Who starts", "Ποιος αρχίζει"};

constexpr std::string_view opening = "W:W24x15:B24x15";

/// One of White's checkers picked up, showing where the rules let it go.
Diagram picked_up(const Variant& variant, std::string_view position, Roll roll, int point) {
  Diagram diagram{*variant.read_position(position), roll, place(point)};
  for (const Route& route : TurnBuilder(diagram.state, roll).routes(place(point))) {
    diagram.targets.push_back(route.back().to);
  }
  return diagram;
}

/// A first turn that takes two checkers from the head.
Diagram two_leave(const Variant& variant, Roll roll) {
  const std::vector<Step> route{{place(engine::head), place(engine::head - roll.first)},
                                {place(engine::head), place(engine::head - roll.second)}};
  return {variant.start(Side::white), roll, place(engine::head), {route[0].to, route[1].to}, route};
}

/// A position with six points marked, from `highest` down.
Diagram six_points(const Variant& variant, std::string_view position, int highest) {
  Diagram diagram{*variant.read_position(position)};
  for (int i = 0; i < engine::prime_length; ++i) diagram.targets.push_back(place(highest - i));
  return diagram;
}

}  // namespace

Diagram house_rule_diagram(const Variant& variant, std::string_view key) {
  const engine::Rules& rules = engine::rules_of(variant);
  if (key == "head") {
    if (rules.head == engine::HeadRule::first_runs_alone) {
      return picked_up(variant, "W:W24x14,16:B24x14,16", {5, 2}, 16);
    }
    const bool needs_double = rules.head == engine::HeadRule::two_on_first_blocked_double;
    return two_leave(variant, needs_double ? Roll{4, 4} : Roll{5, 3});
  }
  if (key == "primes") {
    return rules.primes == engine::PrimeRule::leave_a_way
               ? six_points(variant, "W:W24x10,23,22,21,20,9:B24x14,16", engine::head)
               : picked_up(variant, "W:W24x9,11,10,9x2,8,7:B24x15", {3, 1}, 9);
  }
  if (key == "double") return picked_up(variant, "W:W2:B9,7,6x4,5x4,4x3,3x2", {6, 2}, 2);
  if (rules.opening == Opening::fixed_side) return {variant.start(Side::white)};
  const bool rolls_again = key == "first-roll" && rules.first_roll == FirstRoll::again;
  return picked_up(variant, opening, rolls_again ? Roll{5, 5} : Roll{5, 2}, engine::head);
}

std::vector<RulePage> rule_pages(Language language, const Variant& variant) {
  const auto rule = [&](std::string_view key) {
    return fevga_words().house_rule_sentence(language, variant, key);
  };
  const bool rolls_off = variant.info().opening != Opening::fixed_side;
  return {
      {aim_title(language), aim(language), six_points(variant, opening, engine::home_edge)},
      {dice_title(language), dice(language), picked_up(variant, opening, {5, 3}, engine::head)},
      {head_title(language), paragraphs({head_is(language), rule("head")}),
       house_rule_diagram(variant, "head")},
      {blocks_title(language), blocks(language),
       picked_up(variant, "W:W24x13,15,9:B24x12,23,22,9", {4, 1}, 15)},
      {prime_title(language), paragraphs({prime(language), rule("primes")}),
       picked_up(variant, "W:W24x12,13x2,3:B24x10,23,22,21,20,19", {6, 5}, 13)},
      {bear_off_title(language), paragraphs({bear_off(language), rule("double")}),
       picked_up(variant, "W:W5x2,4x3,3x2,2x2,1x2:B9,7,6x4,5x4,4x3,3x2", {6, 2}, 5)},
      {start_title(language),
       rolls_off ? paragraphs({rule("start"), rule("first-roll")}) : rule("start"),
       house_rule_diagram(variant, "start")},
  };
}

}  // namespace tavli::text::fevga
