#include "record/limits.hpp"

#include <array>

#include "core/random.hpp"
#include "record/sample.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace tavli::test {

TEST_CASE("Variations nest as deep as the limit and no deeper") {
  const auto nested = [](std::size_t depth) {
    return Sample("1. 32-28 " + repeated("(31-27 ", depth) + repeated(")", depth));
  };
  CHECK(nested(200).moves() == "32-28");
  CHECK(nested(201).fault().cause == record::Fault::Cause::too_deep);
  CHECK(nested(100'000).fault().limit == 200);
}

TEST_CASE("A game may be as long as the limit and no longer") {
  const std::string start = "[GameType \"20\"] [FEN \"W:WK50,K49:BK1,K2\"] ";
  const std::string longest = start + repeated("50-44 2-8 44-50 8-2 ", record::most_items / 4);
  CHECK(Sample(longest).replay().game.turns().size() == 100'000);
  CHECK(Sample(longest + "50-44").fault().cause == record::Fault::Cause::too_long);
  CHECK(Sample("[A \"\"]" + repeated("[B \"\"]", 200)).fault().cause ==
        record::Fault::Cause::too_many_tags);
}

TEST_CASE("A message quotes only the beginning of a long word") {
  CHECK(Sample("1. 32-28 " + repeated("λ", 10'000) + " 19-23").fault().detail ==
        repeated("λ", 60) + "...");
}

TEST_CASE("The parsers keep their promises on damaged text") {
  const std::string original = contents_of(test_file(
      GENERATE("record/files/annotated.pdn", "store/files/dama_1.pdn", "store/files/fevga_1.pdn")));
  Random random(original.size());
  for (int trial = 0; trial < 150; ++trial) {
    std::string text = original;
    // Braces fix the order of the draws, which compilers choose differently for arguments.
    const std::array draws{random.below(text.size()), random.below(4), random.below(text.size()),
                           random.below(4)};
    text.replace(draws[0], draws[1], original.substr(draws[2], draws[3]));
    CAPTURE(text);
    CHECK_NOTHROW(try_record(text));
  }
  CHECK_NOTHROW(try_record("[Result \"1-O\"] 1. 32-28 *"));
  CHECK_NOTHROW(try_position("W:WK46:B7,8,9,17,18,19,27,28,29"));
  CHECK_NOTHROW(try_move(std::string("\x08\x00\x13", 3) + "24/13"));
}

}  // namespace tavli::test
