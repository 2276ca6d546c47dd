#include <cmath>
#include <sstream>
#include <string>
#include <vector>

#include "fevga/notation.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "train/command.hpp"
#include "train/fevga/learner.hpp"

namespace tavli::train::fevga {
namespace {

int train_briefly(const std::filesystem::path& out, const std::string& seed,
                  const std::string& method) {
  std::ostringstream ignored;
  const std::vector<std::string> words{"fevga",      "--games",  "12",  "--stages",
                                       "3",          "--seed",   seed,  "--out",
                                       out.string(), "--method", method};
  return run_program(words, ignored, ignored);
}

}  // namespace

TEST_CASE("What the Fevga learner is taught is what the player then predicts") {
  const std::vector<Position> positions{*parse_position("W:W24x14,13:B24x15"),
                                        *parse_position("W:W9x10,3x5:B24x9,20,19,18,17,16,14")};
  const Rivals lessons{{features_of(positions[0]), {0.3F, 0.1F, 0.2F}},
                       {features_of(positions[1]), {0.8F, 0.6F, 0.05F}}};
  const std::unique_ptr<Network> network = untrained_network(Random(1));
  Learner learner(*network);
  const bool are_rivals = GENERATE(false, true);
  const auto batch = are_rivals ? std::vector<Rivals>{lessons}
                                : std::vector{Rivals{lessons[0]}, Rivals{lessons[1]}};
  for (int left = 400; left > 0; --left) learner.learn(batch, 5e-6F * static_cast<float>(left));
  learner.write_to(*network);

  Batch<Chances> predicted;
  Predictor(*network).predict(positions, predicted);
  for (std::size_t i = 0; i < positions.size(); ++i) {
    const Chances said = predicted[i];
    CHECK(std::abs(said.win - lessons[i].target.win) < 0.02);
    CHECK(std::abs(said.win_double - lessons[i].target.win_double) < 0.02);
    CHECK(std::abs(said.lose_double - lessons[i].target.lose_double) < 0.02);
  }
}

TEST_CASE("Fevga training is decided by its seed, and goes on from its checkpoint", "[long]") {
  const std::string method = GENERATE("outcomes", "choices");
  const test::TemporaryFolder folder;
  const std::filesystem::path straight = folder.path() / "straight";
  const std::filesystem::path resumed = folder.path() / "resumed";
  REQUIRE(train_briefly(straight, "1", method) == 0);

  // A folder in the way of the weights stops the run with its last checkpoint in place.
  std::filesystem::create_directory(resumed);
  REQUIRE(train_briefly(resumed, "1", method) == 1);
  std::filesystem::remove(resumed);
  CHECK(train_briefly(resumed, "2", method) == 1);
  REQUIRE(train_briefly(resumed, "1", method) == 0);
  CHECK((test::contents_of(resumed) == test::contents_of(straight)));

  REQUIRE(train_briefly(resumed, "2", method) == 0);
  CHECK((test::contents_of(resumed) != test::contents_of(straight)));
}

}  // namespace tavli::train::fevga
