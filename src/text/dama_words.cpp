#include <fmt/ranges.h>

#include <algorithm>

#include "dama/notation.hpp"
#include "dama/state.hpp"
#include "text/lesson.hpp"
#include "text/pages.hpp"
#include "text/refusals.hpp"

namespace tavli::text {
namespace dama {
namespace {

namespace engine = tavli::dama;

constexpr Phrase game_name{"Dama", "Ντάμα"};
constexpr Phrase game_pitch{"Greek draughts: jump the other side's pieces until none is left.",
                            "Η ελληνική ντάμα: φάτε τα πούλια του αντιπάλου ως το τελευταίο."};
constexpr Counted<> men_more{{"{} man more", "{} πούλι παραπάνω"},
                             {"{} men more", "{} πούλια παραπάνω"}};
constexpr Counted<> men_count{{"{} man", "{} πούλι"}, {"{} men", "{} πούλια"}};
constexpr Counted<> kings_count{{"{} king", "{} ντάμα"}, {"{} kings", "{} ντάμες"}};
constexpr Message<int> taken_count{"took {}", "έφαγε {}"};
constexpr Message<Words> takes{"takes {}", "τρώει {}"};
constexpr Phrase piece_legend{"w and b are men, W and B are kings",
                              "w, b: λευκό και μαύρο πούλι. W, B: ντάμες"};

constexpr Message<Words> the_man_on{"the man on {}", "το πούλι στο {}"};
constexpr Message<Words> the_king_on{"the king on {}", "την ντάμα στο {}"};
constexpr Message<Words> it_took{"It took {}.", "Έφαγε {}."};
constexpr Message<Words> it_took_and_crowned{"It took {}, and was crowned a king.",
                                             "Έφαγε {}, και έγινε ντάμα."};
constexpr Phrase it_was_crowned{"It was crowned a king.", "Έγινε ντάμα."};
constexpr Message<Words, Words> standing_on{"{} on {}", "{}, σε {}"};
constexpr Phrase no_pieces{"no pieces", "κανένα πούλι"};
constexpr Message<Words> square_is_empty{"{} is empty.", "Το {} είναι άδειο."};
constexpr BySide<Both<engine::Rank, Message<Words>>> square_holds{{{
    {{{{"{} has a white man.", "Το {} έχει λευκό πούλι."},
       {"{} has a white king.", "Το {} έχει λευκή ντάμα."}}}},
    {{{{"{} has a black man.", "Το {} έχει μαύρο πούλι."},
       {"{} has a black king.", "Το {} έχει μαύρη ντάμα."}}}},
}}};
constexpr Message<Words> name_a_square{"Name one square, such as {}.",
                                       "Γράψτε ένα τετράγωνο, π.χ. {}."};

constexpr auto all_terms = std::to_array<Term>({
    {"greek",
     {"greek", "ελληνική"},
     {"The Greek game: men capture both ways, and kings move far.",
      "Η ελληνική: τρώτε και προς τα πίσω, και η ντάμα πάει μακριά."}},
    {"greek-forward",
     {"greek-forward", "ελληνική μπροστά"},
     {"The Greek game, but men capture only forward.",
      "Όπως η ελληνική, αλλά τα απλά πούλια τρώνε μόνο μπροστά."}},
    {"international",
     {"international", "διεθνής"},
     {"The world game on 10x10: you must take as many as you can.",
      "Η διεθνής, σε 10x10: τρώτε υποχρεωτικά όσο περισσότερα γίνεται."}},
    {"brazilian",
     {"brazilian", "βραζιλιάνικη"},
     {"The world game on 8x8: you must take as many as you can.",
      "Η διεθνής, σε 8x8: τρώτε υποχρεωτικά όσο περισσότερα γίνεται."}},
    {"russian",
     {"russian", "ρωσική"},
     {"You choose your capture, and a king chooses where it lands.",
      "Διαλέγετε τι θα φάτε· η ντάμα σταματά όπου θέλει μετά το πούλι."}},
    {"english",
     {"english", "αγγλική"},
     {"Checkers: Black starts, and kings step one square at a time.",
      "Αρχίζουν τα Μαύρα· τα απλά τρώνε μπροστά· η ντάμα πάει ένα βήμα."}},

    {"men=", {"Men capture", "Το πούλι τρώει"}},
    {"men=both",
     {"both ways", "και πίσω"},
     {"Men capture backward too.", "Τα πούλια τρώνε και προς τα πίσω."}},
    {"men=forward",
     {"only forward", "μόνο μπρος"},
     {"Men capture only forward.", "Τα πούλια τρώνε μόνο μπροστά."}},

    {"king=", {"Kings", "Η ντάμα"}},
    {"king=behind",
     {"land right behind", "σταματά αμέσως"},
     {"A king moves and captures from any distance along a diagonal. It lands right behind the "
      "piece that it takes.",
      "Η ντάμα κινείται και τρώει διαγώνια από όσο μακριά θέλει. Σταματά ακριβώς πίσω από το πούλι "
      "που τρώει."}},
    {"king=anywhere",
     {"land anywhere", "σταματά όπου θέλει"},
     {"A king moves and captures from any distance along a diagonal. It lands anywhere behind the "
      "piece, but where it can capture again if it can.",
      "Η ντάμα κινείται και τρώει διαγώνια από όσο μακριά θέλει. Σταματά οπουδήποτε πίσω από το "
      "πούλι, αλλά εκεί απ' όπου ξανατρώει, αν γίνεται."}},
    {"king=step",
     {"step one square", "πάει ένα βήμα"},
     {"A king steps one square or jumps a piece beside it, forward or backward.",
      "Η ντάμα πάει ένα τετράγωνο ή τρώει διπλανό της πούλι, μπρος ή πίσω."}},

    {"capture=", {"Capturing", "Το φάγωμα"}},
    {"capture=free",
     {"compulsory", "υποχρεωτικό"},
     {"If you can capture, you must. You choose freely among the captures.",
      "Αν μπορείτε να φάτε, είναι υποχρεωτικό. Διαλέγετε ελεύθερα ποια θα φάτε."}},
    {"capture=most",
     {"take the most", "τα περισσότερα"},
     {"If you can capture, you must. You must take as many pieces as you can.",
      "Αν μπορείτε να φάτε, είναι υποχρεωτικό. Πρέπει να φάτε όσο περισσότερα γίνεται."}},
    {"capture=optional",
     {"optional", "προαιρετικό"},
     {"You need not capture, but a capture that you begin must be finished.",
      "Δεν είναι υποχρεωτικό να φάτε, αλλά αν αρχίσετε, συνεχίζετε ως το τέλος."}},

    {"crown=", {"Far row", "Στην άκρη"}},
    {"crown=continue",
     {"jump on as a king", "τρώει ως ντάμα"},
     {"A man that captures its way to the far row is crowned at once, and goes on as a king.",
      "Το πούλι που φτάνει τρώγοντας στην τελευταία σειρά συνεχίζει αμέσως ως ντάμα."}},
    {"crown=pass",
     {"jump on as a man", "τρώει ως πούλι"},
     {"A man that only passes through the far row in a capture stays a man.",
      "Το πούλι που απλώς περνά από την τελευταία σειρά τρώγοντας δεν γίνεται ντάμα."}},
    {"crown=stop",
     {"crown and stop", "ντάμα και τέλος"},
     {"A man that captures its way to the far row is crowned, and that ends the move.",
      "Το πούλι που φτάνει τρώγοντας στην τελευταία σειρά γίνεται ντάμα και σταματά."}},
});

char letter_at(const State& state, std::optional<Place> place) {
  if (!place) return ' ';
  const auto piece = engine::piece_at(state, *place);
  if (!piece) return '.';
  const bool is_king = piece->rank == engine::Rank::king;
  if (piece->side == Side::white) return is_king ? 'W' : 'w';
  return is_king ? 'B' : 'b';
}

int count_of(const std::vector<engine::PlacedPiece>& pieces, Side side, engine::Rank rank) {
  return static_cast<int>(
      std::ranges::count(pieces, engine::Piece{side, rank}, &engine::PlacedPiece::piece));
}

bool has_king_on(const State& state, Place place) {
  const auto piece = engine::piece_at(state, place);
  return piece && piece->rank == engine::Rank::king;
}

/// "2 men on a1 and c3", or nothing if there are none.
std::string group(Language language, const State& state, engine::Piece kind) {
  std::vector<std::string> squares;
  for (const auto& [where, piece] : engine::pieces_during(state, {})) {
    if (piece == kind) squares.push_back(engine::square_name(state, where));
  }
  if (squares.empty()) return {};
  if (!engine::rules_of(state).is_numeric()) std::ranges::sort(squares);
  const auto& counted = kind.rank == engine::Rank::king ? kings_count : men_count;
  return standing_on(language, counted(language, static_cast<int>(squares.size())),
                     listed(language, squares));
}

class DamaWords final : public GameWords {
 public:
  std::string name(Language language) const override { return game_name(language); }
  std::string pitch(Language language) const override { return game_pitch(language); }

  std::vector<RulePage> rule_pages(Language language, const Variant& variant) const override {
    return dama::rule_pages(language, variant);
  }

  const std::vector<Lesson>& lessons() const override { return dama_lessons(); }

  std::string handicap(Language language, int amount) const override {
    return men_more(language, amount);
  }

  std::string diagram(Language language, const State& state) const override {
    const auto& rules = engine::rules_of(state);
    const int size = rules.board.size();
    std::string lines;
    for (int row = 0; row < size; ++row) {
      std::string pieces;
      std::string numbers;
      for (int column = 0; column < size; ++column) {
        const auto place = rules.board.place_at({row, column});
        pieces += {' ', letter_at(state, place)};
        numbers += place ? fmt::format("{:2}", number(*place)) : "  ";
      }
      lines += rules.is_numeric() ? fmt::format(" {}     {}", pieces, numbers)
                                  : fmt::format(" {} {}", size - row, pieces);
      lines.erase(lines.find_last_not_of(' ') + 1) += '\n';
    }
    if (!rules.is_numeric()) lines += "    a b c d e f g h\n";
    return lines + piece_legend(language) + '\n';
  }

  std::vector<std::string> tallies(Language language, const State& start, const State& state,
                                   const Turn& so_far, Side side) const override {
    using enum engine::Rank;
    const auto pieces = engine::pieces_during(state, so_far);
    const int men = count_of(pieces, side, man);
    const int kings = count_of(pieces, side, king);
    const int taken = engine::count(engine::position_of(start).of(other(side))) -
                      count_of(pieces, other(side), man) - count_of(pieces, other(side), king);
    std::vector<std::string> words;
    if (men > 0 || kings == 0) words.push_back(men_count(language, men));
    if (kings > 0) words.push_back(kings_count(language, kings));
    words.push_back(taken_count(language, taken));
    return words;
  }

  std::string move(Language /*language*/, const State& before, const Turn& turn,
                   Numbering /*numbering*/) const override {
    return before.turn_text(turn);
  }

  std::string brief(Language language, const State& before, const Turn& turn,
                    Numbering numbering) const override {
    return move(language, before, turn, numbering);
  }

  std::string detail(Language language, const State& before, const Turn& turn) const override {
    std::vector<std::string> names;
    for (const Place victim : engine::victims_of(before, turn)) {
      names.push_back(engine::square_name(before, victim));
    }
    return names.empty() ? "" : takes(language, fmt::format("{}", fmt::join(names, " ")));
  }

  std::string spoken_turn(Language language, const State& before, const Turn& turn,
                          Numbering /*listener*/) const override {
    std::vector<std::string> victims;
    for (const Place victim : engine::victims_of(before, turn)) {
      const auto& wording = has_king_on(before, victim) ? the_king_on : the_man_on;
      victims.push_back(wording(language, engine::square_name(before, victim)));
    }
    const bool crowns = engine::move_of(before, turn).crowns();
    if (victims.empty()) return crowns ? it_was_crowned(language) : "";
    return (crowns ? it_took_and_crowned : it_took)(language, listed(language, victims));
  }

  std::string spoken_board(Language language, const State& state,
                           Numbering /*listener*/) const override {
    std::string lines;
    for (const Side side : both_sides) {
      std::vector groups{group(language, state, {side, engine::Rank::man}),
                         group(language, state, {side, engine::Rank::king})};
      std::erase(groups, "");
      if (groups.empty()) groups.push_back(no_pieces(language));
      lines += fmt::format("{}: {}.\n", side_words[side](language), fmt::join(groups, ". "));
    }
    return lines;
  }

  std::optional<Place> read_place(const State& state, std::string_view typed) const override {
    const auto where = parse_square(engine::rules_of(state), typed);
    return where ? std::optional(*where) : std::nullopt;
  }

  std::string what_is_on(Language language, const State& state, std::string_view typed,
                         Numbering /*listener*/) const override {
    const engine::Rules& rules = engine::rules_of(state);
    const auto where = parse_square(rules, typed);
    if (!where) {
      if (where.error().square.empty())
        return name_a_square(language, rules.square_name(place(22)));
      return dama::explain(language, where.error());
    }
    const auto piece = engine::piece_at(state, *where);
    const auto& wording = piece ? square_holds[piece->side][piece->rank] : square_is_empty;
    return wording(language, rules.square_name(*where));
  }

 private:
  std::span<const Term> terms() const override { return all_terms; }

  Diagram house_rule_diagram(const Variant& variant, std::string_view key) const override {
    return dama::house_rule_diagram(variant, key);
  }
};

}  // namespace
}  // namespace dama

const GameWords& dama_words() {
  static const dama::DamaWords words;
  return words;
}

}  // namespace tavli::text
