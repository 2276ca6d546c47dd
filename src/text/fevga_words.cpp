#include <fmt/ranges.h>

#include <algorithm>

#include "core/ascii.hpp"
#include "core/unicode.hpp"
#include "fevga/state.hpp"
#include "text/lesson.hpp"
#include "text/pages.hpp"
#include "text/refusals.hpp"

namespace tavli::text {
namespace fevga {
namespace {

namespace engine = tavli::fevga;

constexpr Phrase game_name{"Fevga", "Φεύγα"};
constexpr Phrase game_pitch{"The running game of tavli: race your checkers home with two dice.",
                            "Το παιχνίδι του ταβλιού όπου τρέχετε τα πούλια σας ως το μάζεμα."};
constexpr Counted<> already_home{{"{} checker already home", "{} πούλι ήδη στο σπίτι"},
                                 {"{} checkers already home", "{} πούλια ήδη στο σπίτι"}};
constexpr Message<int> pip_count{"pips {}", "πιπς {}"};
constexpr Message<int> off_count{"off {}", "έξω {}"};
constexpr Phrase off_word{"off", "έξω"};
constexpr Phrase pass_word{"pass", "πάσο"};
constexpr std::array<Phrase, die_faces> double_names{{{"double ones", "άσοι"},
                                                      {"double twos", "δυάρες"},
                                                      {"double threes", "τριάρες"},
                                                      {"double fours", "ντόρτια"},
                                                      {"double fives", "πεντάρες"},
                                                      {"double sixes", "εξάρες"}}};
constexpr Phrase ace_deuce{"ace-deuce", "ασσόδυο"};

constexpr Message<Words, Words> as_other_counts{"In {}'s numbers: {}.", "Όπως μετρούν τα {}: {}."};
constexpr Message<int, int> from_to{"{} to {}", "από το {} στο {}"};
constexpr Message<int> from_off{"bear off from {}", "από το {} έξω"};
constexpr Message<Words, int> so_many_times{"{} with {} checkers", "{} με {} πούλια"};
constexpr Message<Words> numbered_for{"The points are in {}'s numbers.",
                                      "Οι θέσεις είναι όπως τις μετρούν τα {}."};
constexpr Message<int, int> so_many_on{"{} on {}", "{} στο {}"};
constexpr Phrase none_left{"none on the board", "κανένα στο τάβλι"};
constexpr Message<Words, Words, int, int> side_stands{"{}: {}. Borne off: {}. Pips: {}.",
                                                      "{}: {}. Μαζεμένα: {}. Πιπς: {}."};
constexpr Message<int> point_is_empty{"Point {} is empty.", "Η θέση {} είναι άδεια."};
constexpr BySide<Counted<int>> point_holds{{{
    {{"Point {1} has {0} white checker.", "Η θέση {1} έχει {0} λευκό πούλι."},
     {"Point {1} has {0} white checkers.", "Η θέση {1} έχει {0} λευκά πούλια."}},
    {{"Point {1} has {0} black checker.", "Η θέση {1} έχει {0} μαύρο πούλι."},
     {"Point {1} has {0} black checkers.", "Η θέση {1} έχει {0} μαύρα πούλια."}},
}}};
constexpr Phrase name_a_point{"Name one point, from 1 to 24.",
                              "Γράψτε μία θέση, από το 1 ως το 24."};

constexpr auto all_terms = std::to_array<Term>({
    {"head",
     {"head", "κεφάλι"},
     {"The usual game: one new checker sets off each turn.",
      "Το συνηθισμένο: σε κάθε ζαριά ξεκινά ένα νέο πούλι."}},
    {"head-loose",
     {"head-loose", "χαλαρό κεφάλι"},
     {"The usual game, but more rolls let two new checkers set off.",
      "Το συνηθισμένο, αλλά με περισσότερες ζαριές ξεκινούν δύο πούλια."}},
    {"narde",
     {"narde", "νάρντι"},
     {"Long narde: you may not wall in all of the other side's checkers.",
      "Μακρύ νάρντι: δεν κλείνετε όλα μαζί τα πούλια του αντιπάλου."}},
    {"traditional",
     {"traditional", "παραδοσιακό"},
     {"The coffee-house game: the first checker runs alone.",
      "Του καφενείου: το πρώτο πούλι φεύγει μόνο του από τη μάνα."}},

    {"head=", {"Setting off", "Ξεκίνημα"}},
    {"head=first-double",
     {"one a turn", "ένα τη φορά"},
     {"Only one checker may leave the starting point each turn. On your first turn, 6-6, 4-4 or "
      "3-3 lets two go.",
      "Σε κάθε ζαριά φεύγει μόνο ένα πούλι από το κεφάλι. Στην πρώτη σας ζαριά, με εξάρες, "
      "ντόρτια ή τριάρες φεύγουν δύο."}},
    {"head=loose",
     {"sometimes two", "συχνά δύο"},
     {"Only one checker may leave the starting point each turn. Two may go on your first turn, and "
      "on any 6-6, 4-4 or 3-3.",
      "Σε κάθε ζαριά φεύγει μόνο ένα πούλι από το κεφάλι. Δύο φεύγουν στην πρώτη σας ζαριά, και "
      "όποτε φέρετε εξάρες, ντόρτια ή τριάρες."}},
    {"head=runner",
     {"one runs alone", "το πρώτο μόνο του"},
     {"Your first checker runs alone until it is past the other side's start, on point 11 or "
      "lower. After that, any number may leave.",
      "Το πρώτο σας πούλι τρέχει μόνο του ώσπου να περάσει τη μάνα του αντιπάλου, στο 11 ή πιο "
      "πέρα. Ύστερα φεύγουν όσα θέλετε."}},

    {"primes=", {"Six in a row", "Εξάπορτο"}},
    {"primes=free",
     {"anywhere", "παντού"},
     {"You may hold six points in a row anywhere, though no checker can pass them.",
      "Πιάνετε έξι θέσεις στη σειρά όπου θέλετε, κι ας μην τις περνά κανένα πούλι."}},
    {"primes=ahead",
     {"if one is past", "αφού περάσει ένα"},
     {"You may hold six points in a row, even in passing, only if an opposing checker is already "
      "past them. A run across your 13 and 12 does not count.",
      "Πιάνετε έξι θέσεις στη σειρά, έστω και περαστικά, μόνο αν τις έχει ήδη περάσει ένα αντίπαλο "
      "πούλι. Σειρά που περνά από το 13 και το 12 σας δεν μετρά."}},
    {"primes=way",
     {"leave a way", "με διέξοδο"},
     {"You may not end a turn holding all of 24 to 19, and you must leave the other side a move if "
      "you can.",
      "Δεν επιτρέπεται να κλείσετε όλες τις θέσεις 24 ως 19, και αφήνετε κίνηση στον αντίπαλο αν "
      "γίνεται."}},

    {"start=", {"Who starts", "Ποιος αρχίζει"}},
    {"start=white",
     {"White", "τα Λευκά"},
     {"White starts, and the players swap colours after each game.",
      "Αρχίζουν τα Λευκά, και οι παίκτες αλλάζουν χρώματα μετά από κάθε παρτίδα."}},
    {"start=roll-off",
     {"the higher die", "το ψηλό ζάρι"},
     {"Before each game both throw one die, and the higher starts.",
      "Πριν από κάθε παρτίδα ρίχνει ο καθένας ένα ζάρι, και αρχίζει το μεγαλύτερο."}},
    {"start=winner",
     {"the last winner", "ο νικητής"},
     {"The higher of two dice starts the first game. After that, the last winner starts.",
      "Την πρώτη παρτίδα την αρχίζει το μεγαλύτερο ζάρι, και τις επόμενες ο τελευταίος νικητής."}},

    {"first-roll=", {"First roll", "Πρώτη ζαριά"}},
    {"first-roll=again",
     {"thrown afresh", "ρίχνεται ξανά"},
     {"Whoever threw the higher die throws both again, and so can open with a double.",
      "Όποιος έφερε το μεγαλύτερο ζάρι ξαναρίχνει και τα δύο, άρα μπορεί να αρχίσει με διπλές."}},
    {"first-roll=keep",
     {"the same dice", "τα ίδια ζάρια"},
     {"Whoever threw the higher die plays the two dice as they lie.",
      "Όποιος έφερε το μεγαλύτερο ζάρι παίζει τα δύο ζάρια όπως έπεσαν."}},

    {"double=", {"Double wins", "Το διπλό"}},
    {"double=on",
     {"score 2", "μετρά 2"},
     {"A win scores 1, or 2 if the loser has borne off none.",
      "Η νίκη δίνει 1 πόντο (μονό), ή 2 (διπλό) αν ο χαμένος δεν μάζεψε κανένα."}},
    {"double=off",
     {"score 1", "μετρά 1"},
     {"Every win scores 1, even if the loser has borne off none.",
      "Κάθε νίκη δίνει 1 πόντο, ακόμη κι αν ο χαμένος δεν μάζεψε κανένα."}},
});

std::string stack_on(const engine::Position& position, int point) {
  for (const Side side : both_sides) {
    const int count = position.of(side).at(engine::renumbered(point, position.to_move, side));
    if (count > 0) return fmt::format("{}{}", side == Side::white ? 'W' : 'B', count);
  }
  return ".";
}

/// Twelve points, with the bar in the middle.
template <class Cell>
std::string half_board(int first, int direction, Cell cell) {
  std::string line;
  for (int column = 0; column < 12; ++column) {
    line += fmt::format("{}{:>4}", column == 6 ? " |" : "", cell(first + direction * column));
  }
  return line + '\n';
}

/// The way of one or more checkers, from where they began to where they ended.
struct Journey {
  int from = 0;
  int to = 0;
  int checkers = 1;
};

std::vector<Journey> journeys_of(const Turn& turn, Side mover, Side reader) {
  std::vector<Step> ways;
  for (const Step step : turn.steps) {
    const auto under_way = std::ranges::find(ways, step.from, &Step::to);
    if (under_way == ways.end()) {
      ways.push_back(step);
    } else {
      under_way->to = step.to;
    }
  }
  std::vector<Journey> journeys;
  while (!ways.empty()) {
    const Step way = ways.front();
    journeys.push_back({engine::renumbered(number(way.from), mover, reader),
                        engine::renumbered(number(way.to), mover, reader),
                        static_cast<int>(std::erase(ways, way))});
  }
  return journeys;
}

std::string written(Language language, const std::vector<Journey>& journeys) {
  std::vector<std::string> parts;
  parts.reserve(journeys.size());
  for (const auto& [from, to, checkers] : journeys) {
    parts.push_back(fmt::format("{}/{}{}", from,
                                to == engine::off ? off_word(language) : std::to_string(to),
                                checkers > 1 ? fmt::format("({})", checkers) : ""));
  }
  return parts.empty() ? pass_word(language) : fmt::format("{}", fmt::join(parts, " "));
}

std::string spoken(Language language, const std::vector<Journey>& journeys) {
  std::vector<std::string> parts;
  for (const auto& [from, to, checkers] : journeys) {
    const auto way = to == engine::off ? from_off(language, from) : from_to(language, from, to);
    parts.push_back(checkers > 1 ? so_many_times(language, way, checkers) : way);
  }
  return listed(language, parts);
}

class FevgaWords final : public GameWords {
 public:
  std::string name(Language language) const override { return game_name(language); }
  std::string pitch(Language language) const override { return game_pitch(language); }

  std::vector<RulePage> rule_pages(Language language, const Variant& variant) const override {
    return fevga::rule_pages(language, variant);
  }

  const std::vector<Lesson>& lessons() const override { return fevga_lessons(); }

  std::string handicap(Language language, int amount) const override {
    return already_home(language, amount);
  }

  std::string diagram(Language language, const State& state) const override {
    const auto& position = engine::position_of(state);
    const auto label = [](int point) { return point; };
    const auto stack = [&](int point) { return stack_on(position, point); };
    std::string lines = half_board(13, 1, label) + half_board(13, 1, stack) +
                        half_board(12, -1, stack) + half_board(12, -1, label);
    for (const Side side : both_sides) {
      const auto& checkers = position.of(side);
      lines += fmt::format("{}: {}, {}\n", side_words[side](language),
                           pip_count(language, checkers.pips()),
                           off_count(language, checkers.at(engine::off)));
    }
    return lines;
  }

  std::vector<std::string> tallies(Language language, const State& /*start*/, const State& state,
                                   const Turn& so_far, Side side) const override {
    const engine::Checkers checkers = engine::position_during(state, so_far).of(side);
    return {pip_count(language, checkers.pips()), off_count(language, checkers.at(engine::off))};
  }

  std::string move(Language language, const State& before, const Turn& turn,
                   Numbering numbering) const override {
    const Side mover = before.to_move();
    const Side reader = numbering.value_or(mover);
    std::vector<Journey> steps;
    steps.reserve(turn.steps.size());
    for (const auto& [from, to] : turn.steps) {
      steps.push_back({engine::renumbered(number(from), mover, reader),
                       engine::renumbered(number(to), mover, reader)});
    }
    return written(language, steps);
  }

  std::string brief(Language language, const State& before, const Turn& turn,
                    Numbering numbering) const override {
    const Side mover = before.to_move();
    return (turn.roll ? to_text(*turn.roll) + ' ' : "") +
           written(language, journeys_of(turn, mover, numbering.value_or(mover)));
  }

  std::string in_other_numbers(std::string_view move) const override {
    std::string text;
    while (!move.empty()) {
      const std::string_view part =
          move.substr(0, std::max<std::size_t>(move.find_first_not_of("0123456789"), 1));
      const int point = read_number<int>(part).value_or(0);
      // In "24/18(2)" the 2 is no point.
      const bool is_point = point >= 1 && point <= engine::head && !trimmed(text).ends_with('(');
      text += is_point ? std::to_string(engine::opposite(point)) : std::string(part);
      move.remove_prefix(part.size());
    }
    return text;
  }

  std::string refusal(Language language, const State& before, const Reason& reason,
                      Numbering numbering) const override {
    if (numbering != other(before.to_move())) return explain_refusal(language, reason);
    if (const auto* why = reason.as<engine::Refusal>())
      return explain(language, *why, Numbers::opponents);
    const auto* const ambiguity = reason.as<Ambiguity>();
    if (ambiguity == nullptr) return explain_refusal(language, reason);
    Ambiguity shown = *ambiguity;
    for (std::string& reading : shown.readings) reading = in_other_numbers(reading);
    return explain_refusal(language, Reason::of(std::move(shown)));
  }

  std::string detail(Language language, const State& /*before*/, const Turn& turn) const override {
    if (!turn.roll) return {};
    if (turn.roll->is_double()) return double_names.at(turn.roll->first - 1)(language);
    return turn.roll->high() == 2 ? ace_deuce(language) : std::string();
  }

  std::string spoken_turn(Language language, const State& before, const Turn& turn,
                          Numbering listener) const override {
    const Side mover = before.to_move();
    if (turn.steps.empty() || listener != other(mover)) return {};
    return as_other_counts(language, side_words[other(mover)](language),
                           spoken(language, journeys_of(turn, mover, other(mover))));
  }

  std::string spoken_board(Language language, const State& state,
                           Numbering listener) const override {
    const Side reader = listener.value_or(state.to_move());
    std::string lines = numbered_for(language, side_words[reader](language)) + '\n';
    for (const Side side : both_sides) {
      const engine::Checkers& checkers = engine::position_of(state).of(side);
      std::vector<std::string> stacks;
      for (int point = engine::head; point > engine::off; --point) {
        const int count = checkers.at(engine::renumbered(point, side, reader));
        if (count > 0) stacks.push_back(so_many_on(language, count, point));
      }
      if (stacks.empty()) stacks.push_back(none_left(language));
      lines += side_stands(language, side_words[side](language), listed(language, stacks),
                           checkers.at(engine::off), checkers.pips());
      lines += '\n';
    }
    return lines;
  }

  std::optional<Place> read_place(const State& /*state*/, std::string_view typed) const override {
    const int point = read_number<int>(typed).value_or(0);
    return point >= 1 && point <= engine::head ? std::optional(place(point)) : std::nullopt;
  }

  std::string what_is_on(Language language, const State& state, std::string_view typed,
                         Numbering listener) const override {
    const auto point = read_number<int>(trimmed(typed));
    if (!point) return name_a_point(language);
    if (!read_place(state, trimmed(typed))) {
      return fevga::explain(language,
                            {.cause = engine::Refusal::Cause::no_such_point, .point = *point});
    }
    for (const Side side : both_sides) {
      const int own_point = engine::renumbered(*point, side, listener.value_or(state.to_move()));
      const int count = engine::position_of(state).of(side).at(own_point);
      if (count > 0) return point_holds[side](language, count, *point);
    }
    return point_is_empty(language, *point);
  }

 private:
  std::span<const Term> terms() const override { return all_terms; }

  Diagram house_rule_diagram(const Variant& variant, std::string_view key) const override {
    return fevga::house_rule_diagram(variant, key);
  }
};

}  // namespace
}  // namespace fevga

const GameWords& fevga_words() {
  static const fevga::FevgaWords words;
  return words;
}

}  // namespace tavli::text
