#include <sstream>

#include "app/program.hpp"
#include "store/playing.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

struct Run {
  app::Exit status{};
  std::string out;
  std::string err;  ///< With FILE for the file's name.
};

Run run_on(std::string_view text, std::vector<std::string> words) {
  const TemporaryFolder folder;
  const std::string file = folder.path() / "games.pdn";
  write_file(file, text);
  words.insert(words.end(), {file, "--lang", "en"});
  std::istringstream in;
  std::ostringstream out;
  std::ostringstream err;
  const app::Exit status = app::run_program(std::move(words), {in, out, err});
  const bool names_file = err.str().find(file) != std::string::npos;
  return {status, out.str(), names_file ? replaced(err.str(), file, "FILE") : err.str()};
}

}  // namespace

TEST_CASE("check prints a row for each game, and says once what it assumed") {
  const Run run = run_on("[FEN \"W:W38:B33\"] 38x29 * [FEN \"B:W50:B1\"] 1-1", {"check"});
  CHECK(run.status == app::Exit::success);
  CHECK(run.out == "1\tinternational\t1\twhite\tB:W29:B\n2\tinternational\t0\tdraw\tB:W50:B1\n");
  CHECK(run.err == "tavli: FILE: The file names no rules, so international (10x10) was assumed.\n");
}

TEST_CASE("check and convert report a bad game, read the others, and fail") {
  const std::string text = "[GameType \"20\"] 32-23 *\n[GameType \"20\"] [FEN \"W:W50:B1\"] *";
  for (const Run& run : {run_on(text, {"check"}), run_on(text, {"convert"})}) {
    CHECK(run.status == app::Exit::bad_input);
    CHECK(run.err.starts_with("tavli: FILE: line 1, game 1, move 1. 32-23: Illegal move."));
    CHECK(run.out.find("W:W50:B1") != std::string::npos);
  }
}

TEST_CASE("check says when many games do not fit what it assumed") {
  CHECK(run_on(repeated("1. c3-d4 d6-d5 *\n", 3), {"check"}).err.find("3 of 3 games") !=
        std::string::npos);
}

TEST_CASE("The option --rules chooses the rules, and a wrong name is a bad call") {
  CHECK(run_on("1. c3-d4", {"check", "--rules", "greek"}).out.starts_with("1\tgreek\t1\t*\t"));
  CHECK(run_on("1. c3-d4", {"check", "--rules", "polish"}).status == app::Exit::bad_call);
}

TEST_CASE("A game that --rules does not fit is said to have been read under them") {
  const std::string words = "read under russian, as --rules asks";
  CHECK(run_on("1. 32-28", {"check", "--rules", "russian"}).err.find(words) != std::string::npos);
  CHECK(run_on("1. c3-d4 {", {"check", "--rules", "russian"}).err.find(words) == std::string::npos);
}

TEST_CASE("A save is already in clean form, and check sees that a game of it is missing") {
  const std::string save = frozen("dama");
  CHECK(run_on(save, {"convert"}).out == save);
  CHECK(run_on(frozen("fevga"), {"convert"}).out == frozen("fevga"));
  CHECK(run_on(save.substr(0, save.rfind("[TavliFormat")), {"check"}).status ==
        app::Exit::bad_input);
}

}  // namespace tavli::test
