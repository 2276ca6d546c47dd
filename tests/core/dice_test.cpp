#include <tavli/core/dice.hpp>

#include <array>
#include <limits>
#include <set>

#include "core/match.hpp"
#include "core/random.hpp"
#include "support/catch.hpp"

using namespace tavli;

namespace {

std::string six_throws(std::uint64_t seed, std::size_t game) {
  std::string throws;
  for (std::size_t n = 0; n < 6; ++n) throws += to_text(throw_dice(Seed{seed}, game, n)) + ' ';
  return throws;
}

/// Pearson's statistic for 36 equally likely outcomes.
template <class Draw>
double chi_square(Draw draw) {
  constexpr int expected = 2000;
  std::array<int, 36> seen{};
  for (std::size_t n = 0; n < expected * seen.size(); ++n) {
    const Roll roll = draw(n);
    ++seen.at((roll.first - 1) * die_faces + roll.second - 1);
  }
  double sum = 0;
  for (const int count : seen) sum += (count - expected) * (count - expected);
  return sum / expected;
}

}  // namespace

TEST_CASE("The generator gives SplitMix64's published numbers") {
  Random random(1234567);
  CHECK(random.next() == 6457827717110365317U);
  CHECK(random.next() == 3203168211198807973U);
  CHECK(random.next() == 9817491932198370423U);
  CHECK(random.next() == 4593380528125082431U);
  CHECK(random.next() == 16408922859458223821U);
}

TEST_CASE("A bounded number has no modulo bias") {
  // Taking the remainder alone would put half of these in the lowest third.
  constexpr std::size_t third = std::size_t{1} << (std::numeric_limits<std::size_t>::digits - 2);
  Random random(5);
  int low = 0;
  for (int n = 0; n < 9000; ++n) low += random.below(3 * third) < third ? 1 : 0;
  CHECK(low > 2800);
  CHECK(low < 3200);
}

TEST_CASE("A seed's throws never change, since saved games depend on them") {
  CHECK(six_throws(1, 0) == "4-2 6-2 4-1 4-3 4-4 3-5 ");
  CHECK(six_throws(1, 1) == "4-4 6-2 3-3 1-4 5-4 5-2 ");
  CHECK(six_throws(std::numeric_limits<std::uint64_t>::max(), 0) == "6-4 5-6 4-1 1-2 5-6 2-6 ");
}

TEST_CASE("The dice are fair") {
  constexpr double one_in_a_thousand = 66.6;  // With 35 degrees of freedom.
  const auto by_throw = [](std::size_t n) { return throw_dice(Seed{9}, 0, n); };
  CHECK(chi_square(by_throw) < one_in_a_thousand);
  CHECK(chi_square([](std::size_t n) { return throw_dice(Seed{9}, n, 0); }) < one_in_a_thousand);
  CHECK(chi_square([](std::size_t n) { return throw_dice(Seed{n}, 0, 0); }) < one_in_a_thousand);
  const auto neighbours = [&](std::size_t n) {
    return Roll{by_throw(2 * n).second, by_throw(2 * n + 1).first};
  };
  CHECK(chi_square(neighbours) < one_in_a_thousand);
}

TEST_CASE("Each match gets a seed of its own") { CHECK(fresh_seed() != fresh_seed()); }

TEST_CASE("The 21 rolls make up the 36 throws") {
  std::set<std::string> distinct;
  int ways = 0;
  for (const Roll roll : all_rolls) {
    distinct.insert(to_text(roll.high_first()));
    ways += roll.ways();
  }
  CHECK(distinct.size() == 21);
  CHECK(ways == 36);
}

TEST_CASE("A roll is read in the order typed") {
  CHECK((read_roll("6-5") == Roll{6, 5}));
  CHECK((read_roll(" 65\r") == Roll{6, 5}));
  CHECK((read_roll("5-6") == Roll{5, 6}));
  for (const char* text : {"", "6", "7-1", "60", "6-5-4", "655", "a-b", "6/5"}) {
    CAPTURE(text);
    CHECK_FALSE(read_roll(text));
  }
}
