#include <set>
#include <string>

#include "fevga/board.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace tavli::test {

TEST_CASE("Every roll in the table of plays leads to the listed results") {
  for (const Row& row : read_cases("fevga_plays.tsv")) {
    INFO(row.at("rules") << " " << row.at("position") << " " << row.at("roll"));
    const std::vector<std::string> expected = split(row.at("results"), ' ');
    const Board board(row.at("rules"), row.at("position"), row.at("roll"));
    CHECK(board.results() == Texts(expected.begin(), expected.end()));
    CHECK(board.results_by_steps() == board.results());
  }
}

TEST_CASE("Fevga's perft gives the listed counts") {
  for (const Row& row : read_cases("fevga_perft.tsv")) {
    INFO(row.at("rules") << " " << row.at("position"));
    const Board board(row.at("rules"), row.at("position"), "2-1");
    int depth = 0;
    for (const std::string& count : split(row.at("counts"), ' ')) {
      CHECK(fevga::perft(board.state(), ++depth) == std::stoull(count));
    }
  }
}

}  // namespace tavli::test
