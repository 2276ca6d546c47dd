#include "computer/fevga/bear_off.hpp"

#include <cmath>
#include <string>

#include "fevga/notation.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace tavli::computer::fevga {
namespace {

bool are_alike(const Chances& found, const Chances& expected) {
  return std::abs(found.win - expected.win) + std::abs(found.win_double - expected.win_double) +
             std::abs(found.lose_double - expected.lose_double) <
         1e-5;
}

bool bears_off_with(std::string_view position, const Chances& expected) {
  return are_alike(bear_off_chances(*tavli::fevga::parse_position(position)), expected);
}

/// Far from the truth in every part.
constexpr Chances poor_guess{0.5F, 0.25F, 0.25F};

Chances counted(std::string_view position) {
  return with_doubles_counted(*tavli::fevga::parse_position(position), poor_guess);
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

TEST_CASE("A double is counted too while the last checkers come home") {
  // One die brings the last checker in, and the other bears off from a full home.
  CHECK(are_alike(counted("W:W7,6x3,5x3,4x2,3x2,2x2,1x2:B1"), {0, 0, 0}));
  // With two outside it takes a double, and with four there is no hope.
  CHECK(are_alike(counted("W:W7x2,6x3,5x2,4x2,3x2,2x2,1x2:B1"), {0, 0, 30.0F / 36}));
  CHECK(are_alike(counted("W:W7x4,6x3,5x2,4x2,3x2,2,1:B1"), {0, 0, 1}));
  // From 12 into a home with only its 6 held, just 6-6 and 3-3 do it, and 4-4 by way of the 4.
  CHECK(are_alike(counted("W:W12,6x14:B1"), {0, 0, 33.0F / 36}));
  // Three checkers need a double, or else the other side has that one throw.
  CHECK(are_alike(counted("W:W1x3:B7x2,6x3,5x2,4x2,3x2,2x2,1x2"), {1, 1 - 30.0F / 36 * 6 / 36, 0}));
}

TEST_CASE("So it is with any number outside") {
  // Two throws play eight dice at most, and three play twelve.
  CHECK(are_alike(counted("W:W7x8,6x7:B1x3"), {0, 0, 1}));
  CHECK(are_alike(counted("W:W12x15:B1x6"), {0, 0, 1}));
  // Seven dice bring them in and the eighth bears off: two doubles, and none for the other side.
  const float saved = 1 - counted("W:W7x7,6x2,5x2,4x2,3x2:B1x3").lose_double;
  CHECK(std::abs(saved - 6.0 / 36 * 30 / 36 * 6 / 36) < 0.008);
}

TEST_CASE("The guess stands once the double is saved") {
  CHECK(counted("W:W7,6x13:B1") == poor_guess);
}

}  // namespace tavli::computer::fevga
