#include "record/sample.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace tavli::test {

TEST_CASE("The clean form keeps tags, comments and variations, and is its own clean form") {
  const std::string clean = contents_of(test_file("record/files/annotated_clean.pdn"));
  CHECK(Sample(contents_of(test_file("record/files/annotated.pdn"))).converted() == clean);
  CHECK(Sample(clean).converted() == clean);
}

TEST_CASE("The clean form uses the rules' own notation, in variations too") {
  CHECK(Sample("[GameType \"25\"] 7. 22-18 (22-17 9-13) (9-13) (1-32) 11-15 1-0").converted() ==
        "[GameType \"25\"]\n[Result \"1-0\"]\n\n"
        "7. c3-d4 (7. c3-b4 b6-a5) (1-32) 7... f6-e5 (7... b6-a5) *\n");
}

TEST_CASE("Rules without a number are named in our own tag") {
  CHECK(Sample("[GameType \"20\"] 1. 32-28", "greek").converted() ==
        "[Result \"*\"]\n[TavliRules \"dama greek 10x10\"]\n\n1. 32-28 *\n");
  CHECK(Sample("56: 24/18/13 21: 24/23/21 33: 13/10(1) 24/21 21/18 18/15").converted() ==
        "[Result \"*\"]\n[TavliRules \"fevga head\"]\n\n"
        "1. 6-5: 24/18 18/13 2-1: 24/23 23/21\n2. 3-3: 13/10 24/21 21/18 18/15 *\n");
}

TEST_CASE("No name or comment can break out of its place") {
  const std::string nasty = GENERATE(as<std::string>(), "a\"] [Black \"b", "back\\", "\\\"]",
                                     "} 19-23 {", "a”] b", "% * (", "a\\nb");
  CAPTURE(nasty);
  record::Record record;
  record.set("White", nasty);
  record.set("Black", "line\n\x1B[31m");
  record.items = {{record::Item::Kind::move, "32-28"}, {record::Item::Kind::comment, nasty}};

  const Sample sample(to_text(record));
  CHECK(sample.size() == 1);
  CHECK(sample.tag("White") == nasty);
  CHECK(sample.tag("Black") == "line  [31m");
  CHECK(sample.moves() == "32-28");
}

}  // namespace tavli::test
