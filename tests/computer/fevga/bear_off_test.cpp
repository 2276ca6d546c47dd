#include "computer/fevga/bear_off.hpp"

#include <cmath>
#include <string>

#include "fevga/notation.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace tavli::computer::fevga {
namespace {

bool bears_off_with(std::string_view position, const Chances& expected) {
  const Chances found = bear_off_chances(*tavli::fevga::parse_position(position));
  return std::abs(found.win - expected.win) + std::abs(found.win_double - expected.win_double) +
             std::abs(found.lose_double - expected.lose_double) <
         1e-5;
}

}  // namespace

TEST_CASE("The mean rolls to bear off are those of GNU Backgammon's database") {
  for (const test::Row& row : test::read_cases("bearoff.tsv")) {
    INFO(row.at("checkers_on_points_1_to_6"));
    tavli::fevga::Checkers checkers;
    int point = 0;
    for (const std::string& count : test::split(row.at("checkers_on_points_1_to_6"), ' ')) {
      checkers.put(++point, std::stoi(count));
    }
    CHECK(std::abs(mean_rolls_to_bear_off(checkers) - std::stod(row.at("mean_rolls"))) < 0.001);
  }
}

TEST_CASE("A last roll is counted exactly") {
  // From the 6, nine throws fail: 1-1, and 2-1, 3-1, 4-1 and 3-2 either way round.
  CHECK(bears_off_with("W:W6:B1", {27.0F / 36}));
  CHECK(bears_off_with("W:W1x4:B1", {6.0F / 36}));
  CHECK(bears_off_with("W:W1x4:B1x4", {1 - 30.0F / 36 * 6 / 36}));
}

TEST_CASE("So is the chance of a double") {
  CHECK(bears_off_with("W:W1x4:B1x15", {1, 6.0F / 36, 0}));
  // Seventeen throws take one off: any 6, 5-1, 4-2, 3-3 and 2-2.
  CHECK(bears_off_with("W:W6x15:B1", {0, 0, 19.0F / 36}));
}

}  // namespace tavli::computer::fevga
