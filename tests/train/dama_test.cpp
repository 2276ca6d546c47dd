#include <sstream>

#include "computer/dama/evaluation.hpp"
#include "dama/state.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "train/command.hpp"
#include "train/dama/learner.hpp"

namespace tavli::train::dama {
namespace {

/// Trains for two short rounds, and gives the bytes of the weights.
std::string dama_trained(const std::filesystem::path& file, const std::string& more) {
  std::ostringstream out;
  const std::string line = "dama --rounds 2 --games 10 --out " + file.string() + " " + more;
  REQUIRE(run_program(test::split(line, ' '), out, out) == 0);
  return test::contents_of(file);
}

}  // namespace

TEST_CASE("The Dama player evaluates a position as the learner was taught to") {
  const Variant& variant = *variants().front();
  const Rules& rules = rules_of(variant);
  const auto position = [&](const char* text) {
    return position_of(**variant.read_position(text));
  };
  // 3 to 1 is a log-odds of 1.0986.
  const Lesson good{position("W:Wc3,e3,Kg1:Bb6,f6,Kh8"), 0.75F};
  const Lesson bad{position("B:Wa3,c1,h2:Bd6,d8,g7"), 0.25F};
  Learner learner(rules.board, material_weights(rules));
  for (int step = 0; step < 1000; ++step) learner.learn(step % 2 == 0 ? good : bad, 0.05F);

  const Evaluation evaluation(rules.board, learner.weights());
  CHECK(std::abs(evaluation(good.position) - 281) < 12);
  CHECK(std::abs(evaluation(bad.position) + 281) < 12);
}

TEST_CASE("Dama training follows its seed") {
  const test::TemporaryFolder folder;
  const std::string first = dama_trained(folder.path() / "a", "--seed 1");
  CHECK((first == dama_trained(folder.path() / "b", "--seed 1")));
  CHECK((first != dama_trained(folder.path() / "c", "--seed 2")));
}

TEST_CASE("Dama training goes on after the last round in its log") {
  const test::TemporaryFolder folder;
  const std::filesystem::path log = folder.path() / "log";
  const std::string whole = dama_trained(folder.path() / "a", "--log " + log.string());
  CHECK((whole == dama_trained(folder.path() / "a", "--log " + log.string())));

  const std::vector<std::string> lines = test::split(test::contents_of(log), '\n');
  test::write_file(log, lines.at(0) + "\n" + lines.at(1) + "\n");
  CHECK((whole != dama_trained(folder.path() / "a", "--log " + log.string())));
  CHECK(test::split(test::contents_of(log), '\n').size() == lines.size());
}

}  // namespace tavli::train::dama
