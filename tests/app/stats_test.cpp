#include "app/sandbox.hpp"
#include "support/catch.hpp"

namespace tavli::test {

TEST_CASE_METHOD(Sandbox, "stats gives a row for each player, opponent and game") {
  CHECK(run("stats").says("There are no records yet."));
  run("fevga --white Anna --black Nikos --match 2", "resign");
  run("dama --white anna --black computer:2", "resign");
  const Lines rows = split(run("stats --tsv").out, '\n');
  CHECK(rows.at(0).starts_with("player\topponent\tgame\twon\tdrawn\tlost\tdoubles_won\t"));
  CHECK(rows.at(1) == "Anna\tNikos\tfevga\t0\t0\t1\t0\t1\t0\t1\t0\t0\t0\t0\t1\t0\t0\t1");
  CHECK(rows.at(2) == "Nikos\tAnna\tfevga\t1\t0\t0\t1\t0\t1\t0\t1\t1\t1\t0\t0\t1\t0\t0");
  CHECK(rows.at(3).starts_with("Anna\tcomputer:2\tdama\t0\t0\t1\t"));
  CHECK(split(rows.at(0), '\t').size() == split(rows.at(1), '\t').size());
  CHECK(run("stats").says("Anna - Computer (2)"));
}

TEST_CASE_METHOD(Sandbox, "A name stays text in a spreadsheet") {
  const auto [name, cell] = GENERATE(table<std::string, std::string>({{"=1+1", "'=1+1"},
                                                                      {"@home", "'@home"},
                                                                      {"-x", "'-x"},
                                                                      {"007", "'007"},
                                                                      {"\"Q", "'\"Q"},
                                                                      {"A\tB", "A B"},
                                                                      {"Ζωή", "Ζωή"}}));
  run_words({"dama", "--white=" + name, "--black", "computer:1"}, "resign");
  CHECK(run("stats --tsv").says("\n" + cell + "\tcomputer:1\tdama\t"));
}

TEST_CASE_METHOD(Sandbox, "A person does not pass for the computer in a spreadsheet") {
  run("dama --white Anna --black Nikos", "resign;records;rename Nikos = computer:3");
  CHECK(run("stats --tsv").says("\nAnna\t'computer:3\tdama\t"));
}

TEST_CASE_METHOD(Sandbox, "stats says what it could not count or read") {
  run("dama --white Anna --black Nikos", "resign");
  file("data/tavli/cut.pdn", "[TavliFormat \"1\"] [Mat");
  const Ran ran = run("stats --tsv");
  CHECK(ran.status == 0);
  CHECK(ran.complains("1 file among the saved games cannot be read"));

  std::filesystem::remove_all(path("data/tavli"));
  file("data/tavli", "in the way");
  CHECK(run("stats").status == 1);
  CHECK(run("stats").complains("Not a directory"));
}

}  // namespace tavli::test
