#include "core/exchange.hpp"

#include <sstream>
#include <string>
#include <vector>

#include <tavli/dama/dama.hpp>

#include "support/catch.hpp"

namespace tavli::test {
namespace {

struct Exchange {
  Exchange(std::string_view rules, std::string_view position, const std::string& moves)
      : start(*(*read_rules(dama::variants(), rules))->read_position(position)) {
    std::istringstream words(moves);
    StatePtr state = start;
    for (std::string move; words >> move; state = state->after(turns.back())) {
      turns.push_back(*read_turn(*state, move));
    }
  }

  std::size_t end(std::size_t least) const { return end_of_exchange(start, turns, least); }
  std::size_t point() const { return point_of_exchange(start, turns); }

  StatePtr start;
  std::vector<Turn> turns;
};

}  // namespace

TEST_CASE("An even trade after the loss of a man is shown whole, or not at all") {
  // Black takes one. Then White gives three, one at a time, and takes three.
  const Exchange line("greek",
                      "B:Wd4,g5,a3,e3,g3,d2,f2,h2,a1,e1,g1:Bb8,d8,f8,h8,a7,g7,b6,d6,f6,h6,c5",
                      "f6xh4 a3-b4 c5xa3 a1-b2 a3xc1 d2-c3 c1xf4 g3xe5xc7xa5 a7-b6");
  CHECK(line.point() == 1);
  CHECK(line.end(6) == 8);
  CHECK(line.end(20) == 9);
}

TEST_CASE("The point of a sacrifice is the capture that follows it") {
  CHECK(Exchange("international", "W:W32,37,41,46:B21,23,14", "32-27 21x32 37x10").point() == 3);
}

TEST_CASE("The point of a line with nothing taken is its first turn") {
  const std::string_view position = "W:Wa1,c1:Bf8,h8";
  CHECK(Exchange("greek", position, "a1-b2 h8-g7 b2-c3").point() == 1);
  CHECK(Exchange("greek", position, "").point() == 0);
}

TEST_CASE("A capture counts in an exchange even where it could have been declined") {
  const Exchange line("greek,capture=optional", "W:Wc3,a1:Bd4,h8", "a1-b2 h8-g7 c3xe5");
  CHECK(line.start->pieces_taken(line.turns.front()) == 0);
  CHECK(line.point() == 3);
}

}  // namespace tavli::test
