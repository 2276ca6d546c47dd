#include "record/sample.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace tavli::test {

TEST_CASE("Line ends, byte-order marks and UTF-16 change nothing") {
  const std::string clean =
      replaced(contents_of(test_file("record/files/annotated.pdn")), "wins", "🙂");
  const std::string windows = replaced(clean, "\n", "\r\n");
  for (const std::string& bytes :
       {windows, replaced(clean, "\n", "\r"), replaced(clean, "\n", "\r") + "\n",
        replaced(clean, "\n", "\r\r\n"), "\uFEFF" + windows, as_utf16("\uFEFF" + windows, false),
        as_utf16("\uFEFF" + clean, true), as_utf16(clean, false), as_utf16(clean, true)}) {
    CHECK(Sample(bytes).converted() == Sample(clean).converted());
    CHECK(Sample(bytes).replay(1).record.line == 15);
  }
}

TEST_CASE("Names in the old code pages are recognised") {
  const auto [bytes, name] = GENERATE(table<std::string, std::string>({
      {"Jos\xE9 M\xFCller", "José Müller"},
      {"J\xE4\xE4skel\xE4inen", "Jääskeläinen"},
      {"\x8Aim\xE1k \x96 \x80", "Šimák – €"},
      {"\xC5\xEB\xDD\xED\xE7", "Ελένη"},
      {"\xA2\xED\xED\xE1 \xCD\xDF\xEA\xEF\xF2", "Άννα Νίκος"},
      {"\xCD\xC9\xCA\xCF\xD3", "ΝΙΚΟΣ"},
      {"\xC8\xE2\xE0\xED\xEE\xE2 \xCF\xB8\xF2\xF0", "Иванов Пётр"},
  }));
  CHECK(Sample("[White \"" + bytes + "\"]\n1. 32-28").tag("White") == name);
}

TEST_CASE("A name that could be Greek or Cyrillic is warned of, in its own game") {
  const auto with_name = [](const std::string& name) {
    return Sample("[White \"Ann\"]\n32-28 *\n\n[White \"" + name +
                  "\"]\n32-28 *\n\n[White \"Bo\"]");
  };
  const Sample unsure = with_name("\xD7\xE8\xE6\xEE\xE2");  // Чижов, or Χθζξβ.
  CHECK(unsure.replay(0).warnings.empty());
  CHECK(unsure.replay(2).warnings.empty());
  const auto warnings = unsure.replay(1).warnings;
  REQUIRE(warnings.size() == 1);
  CHECK(in_english(Reason::of(warnings[0])) ==
        "line 4, game 2: It was read as Greek, in windows-1253. If it is Cyrillic, give --encoding "
        "windows-1251.");
  CHECK(with_name("\xC5\xEB\xDD\xED\xE7").replay(1).warnings.empty());  // Ελένη.
}

TEST_CASE("Any other encoding is read by its name") {
  const auto read = [](std::string_view encoding) {
    return record::Collection::read("\n[White \"Wa\xB3\xEAsa\"] 32-28", both_games(), {}, encoding);
  };
  CHECK(value_of(value_of(read("windows-1250")).record(0)).value("White") == "Wałęsa");
  CHECK(in_english(read("ASCII").error()) == "line 2: It is not in the encoding ASCII.");
  CHECK(in_english(read("polish").error()).starts_with("No encoding is called \"polish\"."));
}

TEST_CASE("Files in different encodings may be pasted together") {
  const Sample sample(
      "[White \"Ελένη\"]\n32-28 *\n[White \"Jos\xE9\"]\n32-28 *\n\uFEFF[White \"Ann\"]");
  CHECK(sample.tag("White", 0) == "Ελένη");
  CHECK(sample.tag("White", 1) == "José");
  CHECK(sample.tag("White", 2) == "Ann");
}

}  // namespace tavli::test
