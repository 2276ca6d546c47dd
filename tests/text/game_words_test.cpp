#include "text/game_words.hpp"

#include <set>

#include "cases/mixes.hpp"
#include "core/unicode.hpp"
#include "support/catch.hpp"
#include "text/refusals.hpp"

namespace tavli::test {
namespace {

constexpr auto english = text::Language::english;
constexpr auto greek = text::Language::greek;

const Variant& named(std::string_view rules) {
  const auto found = read_rules(dama::variants(), rules);
  return found ? **found : **read_rules(fevga::variants(), rules);
}

struct Played {
  Played(std::string_view rules, std::string_view position, std::string_view move = {},
         std::optional<Roll> roll = {})
      : words(text::words_for(named(rules))),
        state(*named(rules).read_position(position)),
        turn(move.empty() ? Turn() : *read_turn(*state, move, roll)) {}

  const text::GameWords& words;
  StatePtr state;
  Turn turn;
};

std::string all_pages(std::string_view rules) {
  std::string words;
  for (const auto& page : text::words_for(named(rules)).rule_pages(english, named(rules))) {
    words += page.words;
  }
  return words;
}

void check_page(const text::RulePage& page) {
  const auto& [state, roll, piece, targets, route] = page.diagram;
  REQUIRE((!page.title.empty() && !page.words.empty() && state));
  Turn so_far{roll};
  for (const Step step : route) {
    REQUIRE(std::ranges::count(state->next_steps(so_far), step) == 1);
    so_far.steps.push_back(step);
  }
}

}  // namespace

TEST_CASE("Every mix has pages in both languages, whose diagrams obey it") {
  for (const Variants game : {dama::variants(), fevga::variants()}) {
    bool in_greek = false;
    for (const Variant* mix : every_mix(game)) {
      INFO(mix->info().rules);
      const text::GameWords& words = text::words_for(*mix);
      in_greek = !in_greek;
      const auto language = in_greek ? greek : english;
      REQUIRE_FALSE(words.rules_summary(language, *mix).empty());
      for (const auto& page : words.rule_pages(language, *mix)) check_page(page);
      for (const HouseRule& rule : mix->house_rules()) {
        REQUIRE_FALSE(words.house_rule_title(language, rule.key).empty());
        check_page(words.house_rule_page(language, *mix, rule.key));
      }
    }
  }
}

TEST_CASE("The rules pages follow the house rules") {
  const auto says = [](std::string_view rules, std::string_view words) {
    return all_pages(rules).find(words) != std::string::npos;
  };
  CHECK(says("greek", "If you can capture, you must"));
  CHECK_FALSE(says("greek,capture=optional", "you must"));
  CHECK(says("english", "Black starts"));
  CHECK(says("russian,king=step", "long diagonal"));
  CHECK(says("head", "or 2 if the loser"));
  CHECK(says("head,double=off", "Every win scores 1"));
  CHECK(says("narde", "throws both again"));
}

TEST_CASE("Each value of a house rule of Dama has a diagram of its own") {
  const Variant& variant = named("greek");
  for (const HouseRule& rule : variant.house_rules()) {
    std::set<std::vector<Place>> targets;
    for (const std::string_view value : rule.values) {
      const Variant& mix = **variant.with(std::string(rule.key).append("=").append(value));
      targets.insert(text::dama_words().house_rule_page(english, mix, rule.key).diagram.targets);
    }
    CHECK(targets.size() == rule.values.size());
  }
}

TEST_CASE("A rule set has a Greek name, and a summary that fits a line") {
  for (const Variants game : {dama::variants(), fevga::variants()}) {
    for (const Variant* variant : game) {
      const text::GameWords& words = text::words_for(*variant);
      CHECK(words.rules_name(english, *variant) == variant->info().rules);
      CHECK(to_utf32(words.rules_name(greek, *variant)).front() >= U'Α');
      for (const auto language : {english, greek}) {
        CHECK(to_utf32(words.rules_summary(language, *variant)).size() <= 66);
      }
    }
  }
  CHECK(text::dama_words().rules_summary(english, named("greek,capture=optional")) ==
        "The greek rules, with changes. Capturing: optional.");
}

TEST_CASE("A Dama move is told with what it took and that it crowned") {
  const Played chain("greek", "W:Wb4,h2:Bc5,Ke7,a7", "b4xf8");
  CHECK(chain.words.spoken_turn(english, *chain.state, chain.turn) ==
        "It took the man on c5 and the king on e7, and was crowned a king.");
  CHECK(chain.words.detail(english, *chain.state, chain.turn) == "takes c5 e7");
  CHECK(chain.words.tallies(english, *chain.state, *chain.state, chain.turn, Side::white) ==
        std::vector<std::string>{"1 man", "1 king", "took 2"});
  const Played quiet("greek", "W:Wb4:Ba7", "b4-a5");
  CHECK(quiet.words.spoken_turn(english, *quiet.state, quiet.turn).empty());
}

TEST_CASE("A Dama board is told by side, and square by square") {
  const Played board("greek", "W:Wc3,a1,Kd4:Bh8");
  CHECK(board.words.spoken_board(english, *board.state) ==
        "White: 2 men on a1 and c3. 1 king on d4.\nBlack: 1 man on h8.\n");
  for (const auto& [typed, answer] : std::vector<std::pair<const char*, const char*>>{
           {" D4 ", "d4 has a white king."},
           {"4", "h8 has a black man."},
           {"e5", "e5 is empty."},
           {"a2", "a2 is a light square, and play is on the dark ones."},
           {"33", "Square 33 is off the board."},
           {"c3 d4", "Name one square, such as c3."},
           {"", "Name one square, such as c3."}}) {
    CHECK(board.words.what_is_on(english, *board.state, typed) == answer);
  }
}

TEST_CASE("A Fevga play is given in either side's numbers, and in Greek") {
  const Played play("head", "B:W24x15:B24x15", "24/20(2) 20/16(2)", Roll{4, 4});
  CHECK(play.words.brief(english, *play.state, play.turn) == "4-4 24/16(2)");
  CHECK(play.words.brief(english, *play.state, play.turn, Side::white) == "4-4 12/4(2)");
  CHECK(play.words.move(english, *play.state, play.turn, Side::white) == "12/8 12/8 8/4 8/4");
  CHECK(play.words.spoken_turn(english, *play.state, play.turn, Side::white) ==
        "In White's numbers: 12 to 4 with 2 checkers.");
  CHECK(play.words.spoken_turn(english, *play.state, play.turn, Side::black).empty());
  CHECK(play.words.detail(greek, *play.state, play.turn) == "ντόρτια");

  const Played last("head", "W:W3,1:B6", "3/off 1/off", Roll{3, 1});
  CHECK(last.words.move(greek, *last.state, last.turn) == "3/έξω 1/έξω");
  CHECK(last.words.detail(greek, *last.state, last.turn).empty());
  const Played pass("head", "B:W11,10,9,8,7,6:B24x15", "pass", Roll{2, 1});
  CHECK(pass.words.brief(greek, *pass.state, pass.turn) == "2-1 πάσο");
  CHECK(pass.words.detail(greek, *pass.state, pass.turn) == "ασσόδυο");
}

TEST_CASE("A Fevga board is told in the listener's numbers") {
  const Played board("head", "B:W24x14,13:B6x2");
  CHECK(board.words.spoken_board(english, *board.state, Side::white) ==
        "The points are in White's numbers.\n"
        "White: 14 on 24 and 1 on 13. Borne off: 0. Pips: 349.\n"
        "Black: 2 on 18. Borne off: 13. Pips: 12.\n");
  const auto on = [&](std::string_view typed, text::Numbering listener = {}) {
    return board.words.what_is_on(english, *board.state, typed, listener);
  };
  CHECK(on("1") == "Point 1 has 1 white checker.");
  CHECK(on("18", Side::white) == "Point 18 has 2 black checkers.");
  CHECK(on("18") == "Point 18 is empty.");
  CHECK(on("28") == "There is no point 28: they run from 1 to 24.");
  CHECK(on("c3") == "Name one point, from 1 to 24.");
}

}  // namespace tavli::test
