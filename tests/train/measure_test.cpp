#include <cmath>
#include <sstream>

#include <tavli/dama/dama.hpp>

#include "computer/average.hpp"
#include "computer/dama/opponent.hpp"
#include "core/random.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "train/command.hpp"
#include "train/puzzle_kinds.hpp"
#include "train/sequential.hpp"

using namespace tavli;

namespace {

struct Trained {
  int status = 0;
  std::string text;  ///< Results, then errors.

  bool says(std::string_view part) const { return text.find(part) != std::string::npos; }
};

/// `line` is split at its spaces, and `last` is one more word.
Trained run_trainer(const std::string& line, const std::string& last = "") {
  std::vector<std::string> words = test::split(line, ' ');
  if (!last.empty()) words.push_back(last);
  std::ostringstream out;
  const int status = train::run_program(words, out, out);
  return {status, out.str()};
}

/// Each game of a log without its times.
std::vector<std::vector<std::string>> games_in(const std::filesystem::path& log) {
  std::vector<std::vector<std::string>> games;
  for (const std::string& line : test::split(test::contents_of(log), '\n')) {
    auto cells = test::split(line, '\t');
    if (cells.size() < 3) continue;
    cells.erase(cells.begin() + 1, cells.begin() + 3);
    games.push_back(cells);
  }
  return games;
}

const std::string random_match = "match --first random --second random ";

}  // namespace

TEST_CASE("An average's margin is 1.96 standard errors of its groups") {
  computer::Average average;
  for (const double pair_mean : {2, 4, 4, 4, 5, 5, 7, 9}) average.add_group(2 * pair_mean, 2);
  CHECK(average.mean() == 5);
  CHECK(std::abs(average.margin() - 1.96 * std::sqrt(32.0 / 7 / 8)) < 1e-12);
}

TEST_CASE("A sequential test errs about one time in twenty, either way") {
  using Verdict = train::SequentialTest::Verdict;
  Random random(1);
  for (const double truth : {50, 56}) {
    const auto game = [&] { return 100 * random.fraction() < truth ? 50 : 0; };
    int errors = 0;
    for (int trial = 0; trial < 1000; ++trial) {
      train::SequentialTest test(50, 56);
      while (test.verdict() == Verdict::undecided) test.add_pair(game() + game());
      errors += test.verdict() == (truth == 50 ? Verdict::high : Verdict::low) ? 1 : 0;
    }
    CHECK(errors > 20);
    CHECK(errors < 70);
  }
}

TEST_CASE("Taking luck off the points keeps their mean and narrows their margin", "[long]") {
  const test::TemporaryFolder folder;
  const std::string match =
      "match --rules head --first computer,level=3 --second computer,level=2 --luck-by computer "
      "--games 100 --log";
  const std::string log = (folder.path() / "log").string();
  const Trained played = run_trainer(match, log);
  CAPTURE(played.text);
  const auto figure_after = [&](std::string_view mark, std::size_t from) {
    return std::stod(played.text.substr(played.text.find(mark, from) + mark.size()));
  };
  const std::size_t plain = played.text.find("100 games:");
  const std::size_t earned = played.text.find(", score", plain) + 1;
  const double plain_margin = figure_after("± ", plain);
  CHECK(std::abs(figure_after(", ", earned) - figure_after("lost\n", plain)) < 2 * plain_margin);
  CHECK(figure_after("± ", played.text.find(", ", earned)) < plain_margin / 2);
  CHECK(played.text.ends_with(run_trainer(match, log).text));
  CHECK(run_trainer(random_match + "--luck-by computer").says("needs a game with dice"));
}

TEST_CASE("A sequential test ends a match as soon as it is decided") {
  const std::string match = "match --first computer,level=2 --second random --sprt 50,60 --games";
  const Trained clear = run_trainer(match, "1000");
  CAPTURE(clear.text);
  CHECK(clear.says("SPRT: 60% rather than 50%"));
  CHECK_FALSE(clear.says("1000 games"));
  CHECK(run_trainer(match, "2").says("SPRT: undecided"));
  CHECK(run_trainer(random_match + "--sprt 50,60").says("SPRT: 50% rather than 60%"));
}

TEST_CASE("The search's signature repeats, and follows the work that it does", "[long]") {
  const auto signature = [](const char* depth) {
    return test::split(run_trainer("dama-bench --depth", depth).text, '\n').back();
  };
  const std::string shallow = signature("2");
  CHECK(shallow.starts_with("Signature: "));
  CHECK(signature("2") == shallow);
  CHECK(signature("3") != shallow);
}

TEST_CASE("A pair has the same dice or opening, so a player against itself scores exactly half") {
  for (const char* rules : {"greek", "head", "narde"}) {
    const Trained result = run_trainer(random_match + "--games 20 --rules", rules);
    CAPTURE(result.text);
    CHECK(result.says("+0.000 ± 0.000 points a game, score 50.0% ± 0.0"));
  }
}

TEST_CASE("Pairs differ from one another, and a match that is cut off resumes to the same games") {
  const test::TemporaryFolder folder;
  const auto whole = folder.path() / "whole";
  const auto cut = folder.path() / "cut";
  REQUIRE(run_trainer(random_match + "--games 8 --log", whole).status == 0);
  const auto games = games_in(whole);
  REQUIRE(games.size() == 8);
  CHECK(games[0][2] == games[1][2]);
  CHECK(games[0][2] != games[2][2]);

  const std::string text = test::contents_of(whole);
  test::write_file(cut, text.substr(0, text.size() * 4 / 9));
  CHECK(run_trainer(random_match + "--games 8 --log", cut).says("8 games"));
  CHECK(games_in(cut) == games);
}

TEST_CASE("A file that is not this match's log is left alone") {
  const test::TemporaryFolder folder;
  const auto file = folder.path() / "notes";
  test::write_file(file, "shopping\nolives");
  CHECK(run_trainer(random_match + "--log", file).status == 1);
  CHECK(test::contents_of(file) == "shopping\nolives");
}

TEST_CASE("An outside program plays by lines, and its illegal answers are counted") {
  const std::string match = "match --rules head --games 2 --first random --second";
  const Trained honest =
      run_trainer(match, "run:'" TAVLI_PROGRAM "' moves fevga --rules head --position -");
  CAPTURE(honest.text);
  CHECK(honest.status == 0);
  CHECK(test::split(honest.text, '\n').back().find(" 0 illegal") != std::string::npos);

  const Trained cheat = run_trainer(match, R"(run:while read l; do printf 'x\tB:W:B1\n\n'; done)");
  const auto words = test::split(test::split(cheat.text, '\n').back(), ' ');
  CAPTURE(cheat.text);
  CHECK(words.at(1) == words.at(3));  // "second: N turns, N illegal"

  CHECK(run_trainer(match, "run:read line").says("'read line' has ended."));
}

TEST_CASE("Calibration compares the favourite's chances with what it scored") {
  const test::TemporaryFolder folder;
  const auto log = folder.path() / "log";
  test::write_file(log,
                   "random against itself, judged every 7 turns: head, seed 1\n"
                   "1 0.72 0.99\n0 0.28\n0 0.72\n1 0.72\n");
  const Trained result = run_trainer("calibrate --rules head --player random --games 4 --log", log);
  CAPTURE(result.text);
  CHECK(result.says("4   72.0%   75.0%"));
  CHECK(result.says("1   99.0%  100.0%"));
  CHECK(run_trainer("calibrate --rules head --player random --games 2").says("  50.0%"));
}

TEST_CASE("Fitting Dama's chances finds the numbers that the results were made from") {
  const auto logistic = [](double x) { return 1 / (1 + std::exp(-x)); };
  std::ostringstream games;
  games << "random against itself, valued every 7 turns: greek 8x8, seed 1, openings of 6 turns\n";
  for (const int pieces : {6, 12, 24}) {
    for (int lead = -6; lead <= 6; ++lead) {
      const double margin = 4 - 3 * pieces / 24.0;
      const double share = (logistic(2 * (lead - margin)) + logistic(2 * (lead + margin))) / 2;
      games << 0.05 + 0.9 * share << ' ' << pieces << ' ' << 256 * lead << '\n';
    }
  }
  const test::TemporaryFolder folder;
  test::write_file(folder.path() / "log", games.str());
  const Trained result =
      run_trainer("dama-chances --player random --games 39 --log", folder.path() / "log");
  CAPTURE(result.text);
  CHECK(result.says("39 positions"));
  CHECK(result.says("slope 2.00, opening margin 1.00, ending margin 4.00, slip 0.050"));
}

TEST_CASE("A survey of self-play goes on from its log, and refuses a damaged or foreign one",
          "[long]") {
  const std::string command = GENERATE("calibrate", "dama-chances");
  const std::string other_command = command == "calibrate" ? "dama-chances" : "calibrate";
  const std::string options = " --player computer,level=1 --every 29 --games ";
  const test::TemporaryFolder folder;
  const auto log = folder.path() / "log";
  REQUIRE(run_trainer(command + options + "1 --log", log).status == 0);
  CHECK(run_trainer(command + options + "2 --log", log).text ==
        run_trainer(command + options + "2").text);
  CHECK(run_trainer(other_command + options + "2 --log", log).says("is not the log of"));

  const std::string sound = test::contents_of(log);
  for (const std::string line : {"won", "7", "1 twelve", "1 -3 5"}) {
    test::write_file(log, sound + line + "\n");
    CHECK(run_trainer(command + options + "3 --log", log).says("damaged line: " + line));
  }
}

TEST_CASE("A bad call to the trainer gets exit code 2 and its cause") {
  const std::vector<std::pair<std::string, std::string>> calls{
      {"teach", "no command 'teach'"},
      {"match --first random", "--second is needed"},
      {"match --speed 3", "--games"},
      {random_match + "--rules frisian", "greek-forward"},
      {random_match + "--rules english --size 10", "english"},
      {"dama-chances --rules head", "greek-forward"},
      {random_match + "--games 3", "even"},
      {random_match + "--sprt 52,50", "rising"},
      {random_match + "--sprt 50", "50,52"},
      {"match --first random,level=6 --second random", "level=1..5"},
      {"match --first nobody --second random", "random"}};
  for (const auto& [line, cause] : calls) {
    const Trained result = run_trainer(line);
    CAPTURE(line, result.text);
    CHECK(result.status == 2);
    CHECK(result.says(cause));
  }
}

TEST_CASE("A seed decides the puzzles, and each has a theme, a difficulty and a solution",
          "[long]") {
  const std::string line = "puzzles --count 3 --nodes 1000 --player computer,level=2 --seed ";
  const auto puzzles_from = [&line](const std::string& seed) {
    std::vector<std::string> lines = test::split(run_trainer(line + seed).text, '\n');
    std::erase_if(lines, [](const std::string& each) { return !each.starts_with("greek\t8\t"); });
    return lines;
  };
  const std::vector<std::string> found = puzzles_from("1");
  REQUIRE(found.size() == 3);
  CHECK(test::split(found.front(), '\t').size() >= 7);
  CHECK(puzzles_from("1") == found);
  CHECK(puzzles_from("2") != found);
}

TEST_CASE("A position with a second, slower win makes no puzzle", "[long]") {
  const Variant& greek = **read_rules(dama::variants(), "greek");
  const auto is_confirmed = [&greek](std::string_view position, std::string_view move) {
    const StatePtr start = *greek.read_position(position);
    return train::puzzle_kind(greek).confirm(*computer::dama::make_opponent(greek), {start},
                                             {{*read_turn(*start, move)}}, {.nodes = 1000});
  };
  // g1-h2 wins too, but only a long search sees it.
  CHECK_FALSE(is_confirmed("W:Wd4,f4,a3,c3,e3,d2,f2,e1,g1:Bd8,f8,h8,c7,e7,b6,a5,c5,h4", "d4-e5"));
  CHECK(is_confirmed("W:We1,g1,f2,e3:Be5,g5,a7,h6", "e3-f4"));
}
