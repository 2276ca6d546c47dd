#include "record/sample.hpp"
#include "support/catch.hpp"

namespace tavli::test {

using Cause = record::Fault::Cause;

TEST_CASE("Every usual spelling of a game reads as the same moves") {
  const std::string text = GENERATE(
      as<std::string>(), "1. 32-28 19-23 2. 28x19 14x23 3. 37-32 9-14",
      "32-28 19-23 28x19 14x23 37-32 9-14", "1.32-28 19-23 2.28:19 14:23 3.37-32 09-14",
      "01. 32 - 28 19-23 02. 28 x 19 14X23 03. 37-32  9-\n14", "3228 1923 2819\n1423 3732 0914",
      "3228\n1923\n2819\n1423\n3732\n0914", "1) 32-28 19-23 2)28x19 14x23\n3) 3732 0914",
      "1. 3228 1923 2. 2819 1423 3. 3732 0914",
      "1. 32-28 1... 19-23 2. 28x19 2. ... 14x23 3. 37-32 3… 9-14 4. - -",
      "1. 32–28 19–23 2.\u00A028×19 14×23 3. 37−32 9‑14",
      "1. 32-28! 19-23?! 2. 28x19* 14x23(!) 3. 37-32 $1 9-14 +- *",
      "1. 32-28, 19-23; 2. 28x19, 14x23; 3. 37-32, 9-14.",
      "% 1. 31-27\n1. 32-28 19-23 % or 18-23\n2. 28x19 14x23 3. 37-32 9-14\x1A",
      "1. 32-28 {not 1-0 (or\n[this]} 19-23 (18-23 (17-21 2-0) 38-32) () 2. 28x19 14x23 "
      "3. 37-32 9-14");
  CAPTURE(text);
  const Sample sample(text);
  CHECK(sample.size() == 1);
  CHECK(sample.moves() == "32-28 19-23 28x19 14x23 37-32 9-14");
}

TEST_CASE("Squares may be in capitals, run together, cut short, or typed in Cyrillic") {
  const std::string text =
      GENERATE(as<std::string>(), "1. C3-D4 F6-E5 2. D4xF6", "1.c3d4 f6e5 2.d4:f6",
               "1. с3-d4 f6-е5 2. d4хf6", "1. cd4 fe5 2. d:f6", "сd4 f-e5 dxf6");
  CHECK(Sample(text).moves() == "c3-d4 f6-e5 d4xf6");
}

TEST_CASE("A dice play is its roll, a colon and its legs") {
  const std::string text =
      GENERATE(as<std::string>(), "1. 6-5: 24/18 18/13 2-1: 24/22 22/21 2. 3-3: 13/10 10/7 7/4 4/1",
               "1. 65: 24/18/13 12: 24/22, 22/21\n2. 33: 13/1 1-0",
               "1. 5-6: 24-18\n18-13 {fast} 1... 2-1: 24/22/21! 2. 3-3: 13-1 *");
  CAPTURE(text);
  const Sample sample(text);
  CHECK(sample.rules() == "head");
  CHECK(sample.replay().game.state()->position_text() == "B:W24x14,1:B24x14,21");
}

TEST_CASE("Both styles of result are read, from the tag or after the moves") {
  using enum record::Verdict;
  const auto [result, verdict] =
      GENERATE(table<std::string, record::Verdict>({{"1-0", white},
                                                    {"2-0", white},
                                                    {"0-1", black},
                                                    {"0 - 2", black},
                                                    {"1-1", draw},
                                                    {"1/2-1/2", draw},
                                                    {"½–½", draw},
                                                    {"1+ - 1-", draw},
                                                    {"1- - 1+", draw},
                                                    {"1 1/2 - 1/2", draw},
                                                    {"0.99-1.01", draw},
                                                    {"0,5-0,5", draw},
                                                    {"0,5:0,5", draw},
                                                    {"0-0", unknown},
                                                    {"*", unknown},
                                                    {"", unknown}}));
  CAPTURE(result);
  CHECK(Sample("1. 32-28 " + result).replay().verdict == verdict);
  CHECK(Sample("[Result \"" + result + "\"] 1. 32-28").replay().verdict == verdict);
}

TEST_CASE("A lone half is a draw in the tag, and not at the end of a title") {
  for (const std::string half : {"1/2", "½"})
    CHECK(Sample("[Result \"" + half + "\"] 1. 32-28").replay().verdict == record::Verdict::draw);
  const Sample titled("1. 32-28 19-23\nGame 1/2\n1. 31-27 2-0");
  CHECK(titled.replay().verdict == record::Verdict::unknown);
}

TEST_CASE("A score that looks like a move is a result if the tag says so") {
  const Sample sample("[Result \"4-6\"] 1. 32-28 19-23 4-6");
  CHECK(sample.moves() == "32-28 19-23");
  CHECK(sample.replay().verdict == record::Verdict::black);
}

TEST_CASE("Tags are read however they are quoted") {
  const auto [written, value] = GENERATE(table<std::string, std::string>({
      {R"([White "A \"B\" C"])", R"(A "B" C)"},
      {R"([White "A "B" C"])", R"(A "B" C)"},
      {R"([White "A \"] C"])", R"(A "] C)"},
      {std::string("[White \"A\0B\"]", 13), "A B"},
      {R"([White "C:\"])", R"(C:\)"},
      {R"([ white   "{A} % B" ])", "{A} % B"},
      {"[White “Anna”]", "Anna"},
      {"[White Visser, A.]", "Visser, A."},
      {"[White: O'Neil]", "O'Neil"},
      {"[White 'O'Neil']", "O'Neil"},
      {"[White «A [B]»]", "A [B]"},
      {"[White &quot;A &quot;B&quot; C&quot;]", R"(A "B" C)"},
      {R"([White \"Anna\"])", "Anna"},
      {R"([White "Anna])", "Anna"},
      {R"([White Anna"])", "Anna"},
      {R"([White "Anna")", "Anna"},
      {R"([P1 "Anna"])", "Anna"},
      {R"([Red "Anna"])", "Anna"},
      {"[White \"A”] B\"]", "A”] B"},
      {"[White \"Anna\nMaria\"]", "Anna Maria"},
      {"[White \"A\x1B[2JB\"]", "A [2JB"},
  }));
  CAPTURE(written);
  const Sample sample(written + "\n[Black \"Z\"]\n1. 32-28");
  CHECK(sample.tag("White") == value);
  CHECK(sample.tag("Black") == "Z");
}

TEST_CASE("Games are told apart with or without tags and results") {
  const std::string text = GENERATE(
      as<std::string>(), "1. 32-28 2-0 1. 31-27 *", "1. 32-28\n\n1. 31-27", "1) 32-28\n\n01) 31-27",
      "Game 1: 32-28 *\nAnna - Boris 1. 31-27", "[Event a]\n32-28\n[Event b]\n31-27",
      "[Event \"a\"] 32-28 [Event \"b\"] 31-27", "32-28 1-0 * {over}\n\n{next} 31-27",
      "[Event \"a\"]\n\n[Site \"b\"]\n\n32-28\n\n[Event \"a\"]\n\n[Site \"b\"]\n\n31-27",
      R"([Event "a"]\n[Site "b"]\n\n1. 32-28 2-0\n\n[Event "a"]\n1. 31-27)",
      "My games, 12.03.2024\n[Club]\n\nGame 1: 1. 32-28 2-0\n\n2. Second round\n1. 31-27 "
      "*\nThe end");
  CAPTURE(text);
  const Sample sample(text);
  REQUIRE(sample.size() == 2);
  CHECK(sample.moves(0) == "32-28");
  CHECK(sample.moves(1) == "31-27");
}

TEST_CASE("A game of tags alone ends where they are repeated") {
  const Sample sample(
      "[Event \"a\"]\n[FEN \"W:W40:B1\"]\n\n[Site \"b\"]\n[Event \"b\"]\n[FEN \"W:W41:B1\"]\n"
      "[FEN \"W:W42:B1\"]\n");
  REQUIRE(sample.size() == 3);
  CHECK(sample.tag("Site", 1) == "b");
  CHECK(sample.replay(2).game.state()->position_text() == "W:W42:B1");
}

TEST_CASE("A badly written game is reported on its line, and spoils no other") {
  const auto [bad, cause] = GENERATE(table<std::string, Cause>({
      {"1. 32-28 then 19-23", Cause::unexpected_text},
      {"1. 32-28 19-23)", Cause::unexpected_text},
      {"1. 32-28 {open", Cause::unclosed_comment},
      {"1. 32-28 (31-27 2-0", Cause::unclosed_variation},
      {"1. 32-28 19-2E", Cause::unexpected_text},
      {"1. 32-28 19 23", Cause::unexpected_text},
      {"1. 32-28 /FEN \"W:W51:B1\"/", Cause::bad_position},
      {"[FEN \"W:W51:B1\"]\n", Cause::bad_position},
  }));
  CAPTURE(bad);
  const std::string good = "[Event \"good\"]\n1. 31-27 {fine} *\n";
  const Sample sample(good + "[Event \"bad\"]\n" + bad + "\n" + good);
  REQUIRE(sample.size() == 3);
  CHECK(sample.fault(1).cause == cause);
  CHECK(sample.fault(1).line == 4);
  CHECK(sample.fault(1).game == 2);
  CHECK(sample.moves(0) == "31-27");
  CHECK(sample.moves(2) == "31-27");
}

TEST_CASE("A file without games is refused") {
  CHECK(file_fault("").cause == Cause::no_games);
  CHECK(file_fault("Dear Anna,\nsee you at 8.\n").cause == Cause::no_games);
  CHECK(file_fault(std::string(500, '\0')).cause == Cause::not_text);
}

TEST_CASE("A title may follow a game that has no result") {
  const Sample sample("[Event \"a\"]\n1. 32-28 19-23\n\nGame 2\n[Event \"b\"]\n1. 31-27 0.5-0.5");
  REQUIRE(sample.size() == 2);
  CHECK(sample.moves(0) == "32-28 19-23");
  CHECK(sample.replay(1).verdict == record::Verdict::draw);
}

TEST_CASE("The first player of an English game has Black") {
  CHECK(Sample("[P1 \"Anna\"] [P2 \"Boris\"] [GameType \"21\"] 11-15").tag("Black") == "Anna");
  CHECK(Sample("[Red \"Anna\"] [White \"Boris\"] 11-15").tag("Black") == "Anna");
}

TEST_CASE("Each hop of a capture may be written as a move") {
  CHECK(Sample("[GameType \"20\"] [FEN \"W:W48:B1,22,32,42\"] 1. 48x37 {a} 37x28 2. 28x17 1-6")
            .moves() == "48x37x28x17 1-6");
}

}  // namespace tavli::test
