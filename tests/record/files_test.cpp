#include <regex>

#include "app/sandbox.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

/// In the table's patterns a dot crosses lines, and the anchors are those of a line.
std::regex pattern_of(std::string_view shows) {
  std::string pattern;
  for (const char c : shows) {
    pattern += c == '.' ? "[^]" : c == '^' ? "(^|\n)" : c == '$' ? "\n" : std::string(1, c);
  }
  return std::regex(pattern);
}

}  // namespace

TEST_CASE("Each kind of file that was once misread gives its right result") {
  const auto rows = read_cases("../record/faults/expected.tsv");
  REQUIRE(rows.size() == 19);
  for (const Row& row : rows) {
    const Sandbox sandbox;
    std::vector<std::string> words = split(row.at("command"), ' ');
    const bool exports = words.back() == "OUT";
    if (exports) words.back() = sandbox.path("out.pdn");
    words.push_back(test_file("record/faults") / row.at("file"));
    const Ran ran = sandbox.run_words(words);
    const std::string shown = exports ? contents_of(sandbox.path("out.pdn")) : ran.out + ran.err;
    CAPTURE(row.at("file"), shown);
    CHECK(ran.status == std::stoi(row.at("exit")));
    CHECK(std::regex_search(shown, pattern_of(row.at("shows"))));
  }
}

TEST_CASE("check reads several files and standard input, and goes on past one that it cannot") {
  const Sandbox sandbox;
  const std::string file = sandbox.file("a.pdn", "[GameType \"20\"] [FEN \"W:W50:B1\"] *");
  const Ran ran = sandbox.run_words({"check", file, sandbox.path("none.pdn"), "-"},
                                    "[GameType \"20\"] [FEN \"B:W49:B2\"] 1-1");
  CHECK(ran.status == 1);
  CHECK(ran.out ==
        "1\tinternational\t0\t*\tW:W50:B1\t" + file + "\n1\tinternational\t0\tdraw\tB:W49:B2\t-\n");
  CHECK(ran.complains("none.pdn"));
}

TEST_CASE("Every command that reads a game gives its warnings") {
  const Sandbox sandbox;
  const std::string file = sandbox.file("a.pdn", "[FEN \"W:W38:B33\"]\n38x29 and wins");
  const Ran ran = sandbox.run_words({GENERATE("check", "convert", "review"), file});
  CHECK(ran.status == 0);
  CHECK(ran.complains("a.pdn: line 2, game 1: \"and wins\" is not a move"));
}

TEST_CASE("The option --encoding names a file's encoding, and a wrong name is a bad call") {
  const Sandbox sandbox;
  const std::string file = sandbox.file("a.pdn", "[White \"Wa\xB3\xEAsa\"] [FEN \"W:W38:B33\"] *");
  for (const char* command : {"convert", "review"}) {
    CHECK(sandbox.run_words({command, file, "--encoding", "windows-1250"}).says("Wałęsa"));
  }
  CHECK(sandbox.run_words({"check", file, "--encoding", "polish"}).status == 2);
}

}  // namespace tavli::test
