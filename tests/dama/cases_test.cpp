#include <string>

#include "dama/table.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace tavli::test {
namespace {

Table table_of(const Row& row) {
  return Table(row.at("rules") + "/" + row.at("size"), row.at("position"));
}

}  // namespace

TEST_CASE("Every position in the table of moves has the listed moves and results") {
  for (const Row& row : read_cases("dama_moves.tsv")) {
    INFO(row.at("rules") << " " << row.at("position"));
    const std::vector<std::string> moves = split(row.at("moves"), ' ');
    const std::vector<std::string> results = split(row.at("results"), ' ');
    const Table table = table_of(row);
    CHECK(table.position() == row.at("position"));
    CHECK(table.state().turns({}).size() == moves.size());
    CHECK(dama::perft(table.state(), 1) == moves.size());
    CHECK(table.results() == Lines(results.begin(), results.end()));
    CHECK(table.results_by_steps() == table.results());
    for (std::size_t i = 0; i < moves.size(); ++i) {
      CHECK(Table(table).play(moves[i]).position() == results[i]);
    }
  }
}

TEST_CASE("A crafted position with hundreds of captures loses none of them") {
  const Table table("greek/10", "W:WK22:B1,7-10,12,14,17-21,25-30,32,39-42");
  const Lines results = table.results_by_steps();
  CHECK(results.size() > 400);
  CHECK(table.results() == results);
  CHECK(dama::perft(table.state(), 1) == results.size());
}

TEST_CASE("Dama's perft gives the listed counts") {
  constexpr std::uint64_t most_leaves = 10'000'000;
  for (const Row& row : read_cases("dama_perft.tsv")) {
    INFO(row.at("rules") << " " << row.at("position"));
    const Table table = table_of(row);
    int depth = 0;
    for (const std::string& count : split(row.at("counts"), ' ')) {
      if (std::stoull(count) > most_leaves) break;
      CHECK(dama::perft(table.state(), ++depth) == std::stoull(count));
    }
  }
}

}  // namespace tavli::test
