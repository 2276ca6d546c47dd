#include <fmt/format.h>

#include <array>

#include "core/ascii.hpp"
#include "core/random.hpp"
#include "record/sample.hpp"
#include "support/catch.hpp"
#include "support/holding.hpp"

// Every line of a file ends up in a game, or is plainly a title, or is reported with its number.
namespace tavli::test {
namespace {

using record::Fault;

/// The games of a file, or nothing if the reader has anything to say of any of them.
std::optional<std::string> silent_reading(const std::string& text) {
  const auto games = record::Collection::read(text, both_games());
  if (!games) return std::nullopt;
  std::string all;
  for (std::size_t index = 0; index < games->size(); ++index) {
    const auto replay = games->replay(index);
    if (!replay) CHECK(replay.error().as<Fault>()->line > 0);
    if (!replay || !replay->warnings.empty()) return std::nullopt;
    const Game& game = replay->game;
    all += fmt::format("{} tags, {}, {} turns, {}\n", replay->record.tags.size(),
                       game.state_at(0)->position_text(), game.turns().size(),
                       game.state()->position_text());
  }
  return all;
}

/// One slip of the hand in one token. No digit is put in or left out, since that may well make
/// another good game.
std::string damaged(std::string text, Random& random) {
  constexpr auto slips =
      std::to_array<std::string_view>({"O", "l", "_", "=", "\"", "'", "[", "]", "{", "}", "(", ")",
                                       "/", "~", "λ", " ", " oops ", ""});
  const auto tokens = words_of(text, " \n");
  const std::string_view token = tokens[random.below(tokens.size())];
  const std::size_t at = (token.data() - text.data()) + random.below(token.size());
  const std::string_view slip = slips.at(random.below(slips.size()));
  const bool replaces = random.below(2) == 0 &&
                        (!is_digit(text[at]) || slip.size() > 1 || (!slip.empty() && slip != " "));
  return text.replace(at, replaces ? 1 : 0, slip);
}

}  // namespace

TEST_CASE("With one token damaged, a file gives the same games or says something") {
  const std::string good = GENERATE(
      as<std::string>(),
      "Club night\n\n[Event \"A b\"]\n[White \"Anna\"]\n[GameType \"20\"]\n\n"
      "1. 32-28 {Usual.} 19-23 (18-23 38-32) 2. 28x19 {Forced.} 14x23 2-0\n\n"
      "[Event \"C\"]\n[GameType \"20\"]\n\n1. 31-27 19-23\n2. 33-28 17-21 *\n",
      "32-28 19-23 28x19 14x23 2-0\n\n33-29 19-23 35-30 20-25 0-2\n\n31-27 19-23 1-1\n",
      "3228 1923 2819 1423 *\n3127 1923 *\n",
      "1) cd4 fe5 2) d:f6 g:e5\n\nSecond game\n1) e3-f4 b6-a5\n",
      "1. 6-5: 24/18 18/13 2-1: 24/23 23/21\n2. 2-1: 13/11 11/10 *\n1. 2-1: 24/22 22/21 *\n");
  const auto expected = silent_reading(good);
  REQUIRE(expected);
  Random random(good.size());
  for (int trial = 0; trial < 300; ++trial) {
    const std::string text = damaged(good, random);
    CAPTURE(text);
    const auto reading = silent_reading(text);
    CHECK((!reading || reading == expected));
  }
}

TEST_CASE("What is plainly a title is passed in silence") {
  const std::string title =
      GENERATE(as<std::string>(), "Season 2023-24, 10x10 games", "12-03-24 Club evening", "2024",
               "Round 3 (12-14 May)", "1. Anna - Boris 2-0", "2nd round, 12.03.2024 at 14:30",
               "=====", "Κύπελλο 2023/24", "The \"Open\" [B]");
  CAPTURE(title);
  CHECK(silent_reading(title + "\n1. 32-28 *\n\n" + title + "\n[Event \"a\"]\n1. 31-27") ==
        silent_reading("1. 32-28 * [Event \"a\"] 1. 31-27").value_or("nothing"));
}

TEST_CASE("A line of moves with a typo is a bad game") {
  const auto [line, typo] = GENERATE(table<std::string, std::string>({
      {"3Z-28 19-23", "3Z-28"},
      {"32-2B", "32-2B"},
      {"oops 19-23 28x19 14x23 2-0", "oops"},
      {"32-28 oops 28x19 2-0", "oops"},
      {"3228 1923 2B19 1423", "2B19"},
      {"3228 1923 oops 2819", "oops"},
      {"c3-d4 f6_e5", "f6_e5"},
      {"1. 32-28 19-2%3 2. 28x19", "%3"},
  }));
  CAPTURE(line);
  const Sample sample("31-27 *\n\n" + line);
  REQUIRE(sample.size() == 2);
  CHECK(sample.fault(1).detail == typo);
  CHECK(sample.fault(1).line == 3);
}

TEST_CASE("A slip that leaves the moves whole is reported on its line, and its game is kept") {
  using enum Fault::Cause;
  const auto [text, cause] = GENERATE(table<std::string, Fault::Cause>({
      {"[Event \"a\"]\n[Site \"open\n[Date \"?\"]\n1. 32-28 19-23", skipped_tag},
      {"\n[Empty] 1. 32-28 19-23", skipped_tag},
      {"1. 32-28\n[see diagram] 19-23", skipped_tag},
      {"\n1. 32-28 [Annotator \"x\"] 19-23 2-0", misplaced_tag},
      {"1. 32-28 19-23\n[Result \"2-0\"]\n", misplaced_tag},
      {"\n1. 32-28 19-23 [Annotator \"x\"] 2-0", misplaced_tag},
      {"[Event \"a\"]\n[Event \"b\"]\n1. 32-28 19-23", repeated_tag},
      {"[Event \"a\"]\nAnna - Boris 2-0\n1. 32-28 19-23", words_as_comment},
      {"1. 32-28 19-23\nWhite lost (on time!) after 2 moves. 0-2", words_as_comment},
      {"1. 32-28\n19-23 0-2 on time", words_as_comment},
      {"1. 32-28 19-23 0-2\nOn time.", words_as_comment},
      {"1. 32-28\n19-23 (18-23 is better)", words_as_comment},
      {"1. 32-28\n19-23 0-2 (1... 18-23 2. 38-32)", words_as_comment},
      {"1. 32-28 19-23 0-2\n(Better was 1... 18-23)", words_as_comment},
      {"1. 32-28\n19-23 0-2 (1... 18-23\n(1... 17-21)).", words_as_comment},
      {"1. 32-28\n19-23 0-2 (1972)", words_as_comment},
      {"\n[Result \"White wins\"] 1. 32-28 19-23 0-2", bad_tag},
      {"\nEvent \"a\"]\n[Site \"b\"]\n1. 32-28 19-23", skipped_line},
      {"\nOpening 32-28 19-23\n1. 32-28 19-23", skipped_line},
      {"1. 32-28 19-23\n{a 2. 28x19 {b}", open_comment},
  }));
  CAPTURE(text);
  const Sample sample(text);
  REQUIRE(sample.size() == 1);
  CHECK(sample.moves() == "32-28 19-23");
  const auto warnings = sample.replay().warnings;
  REQUIRE(warnings.size() == 1);
  CHECK(warnings[0].cause == cause);
  CHECK(warnings[0].line == 2);
  if (cause == words_as_comment) {
    CHECK(sample.converted().find('{' + warnings[0].detail + '}') != std::string::npos);
  }
}

TEST_CASE("The first move number that is out of step is reported") {
  const auto [text, number] = GENERATE(table<std::string, std::string>({
      {"1. 6-5: 24/13 2-1: 24/21 2. 4-3: 24/17\n3. 5-2: 24/17 3-1: 24/20 4. 2-1: 24/21", "3"},
      {"\n1. c3-d4 b6-a5 3. g3-h4 h6-g5\n2. b2-c3 c7-b6 4. h2-g3 g7-h6", "3"},
      {"1. 32-28 17-21 2. 37-32 11-17\n6. 34-30 20-25 7. 40-34", "6"},
      {"1. 32-28 17-21 2. 37-32 11-17\n2. 34-30 20-25", "2"},
  }));
  CAPTURE(text);
  const auto warnings = Sample(text).replay().warnings;
  REQUIRE(warnings.size() == 1);
  CHECK(warnings[0].cause == Fault::Cause::misnumbered);
  CHECK(warnings[0].line == 2);
  CHECK(warnings[0].detail == number);
}

TEST_CASE("Every usual way to number moves is taken in silence") {
  const std::string black = "[FEN \"B:W31-50:B1-20\"] ";
  const std::string text = GENERATE_COPY(
      as<std::string>(), "1. 32-28 17-21 37-32 11-17 3. 34-30", "1. 32-28 1. 17-21 2. 37-32",
      "1. 32-28 17-21 2. 37-32 {a} ... 11-17 3. 34-30", "1. 32-28 (5. 31-27) 1... 17-21 2. 37-32",
      black + "35... 17-21 36. 32-28", black + "1. 17-21 2. 32-28 11-17 3. 37-32",
      black + "... 17-21 1. 32-28 11-17 2. 37-32", "1. 32-28 2. 17-21 3. 37-32 4. 11-17",
      black + "1. 17-21 32-28 2. 11-17", "1. 32-28 /FEN \"W:W31:B5\"/ 40. 31-27 5-10 41. 27-22");
  CAPTURE(text);
  CHECK(silent_reading(text));
}

TEST_CASE("A first move that overrules the position's side to move is reported") {
  const std::string text =
      GENERATE("[FEN \"W:Wc3,e3:Bf6,d6\"] 1... f6-g5", "[FEN \"W:W24x15:B24x15\"] 1... 6-5: 24/13");
  const record::Replay replay = Sample(text).replay();
  CHECK(replay.game.state_at(0)->to_move() == Side::black);
  REQUIRE(replay.warnings.size() == 1);
  CHECK(replay.warnings[0].cause == Fault::Cause::other_starter);
}

TEST_CASE("A time, a footnote, a year or a judgement among the moves is a comment") {
  const auto [written, words] = GENERATE(table<std::string, std::string>({{" (0.01)", "0.01"},
                                                                          {" (0:12)", "0:12"},
                                                                          {"(1)", "1"},
                                                                          {" (1972)", "1972"},
                                                                          {" ±", "±"},
                                                                          {"⩱", "⩱"}}));
  CAPTURE(written);
  const Sample sample("1. 32-28" + written + " 19-23");
  CHECK(sample.moves() == "32-28 19-23");
  CHECK(sample.converted().ends_with("1. 32-28 {" + words + "} 19-23 *\n"));
  CHECK(Sample("1. 32-28 (1. 31-27 +1) 19-23").fault().cause == Fault::Cause::unexpected_text);
}

TEST_CASE("A move with no dash is no figure, even alone in parentheses") {
  const std::string aside = GENERATE("(1.3127)", "(1. 3127)", "(3127)");
  CHECK(Sample("1. 32-28 " + aside).converted().ends_with("1. 32-28 (1. 31-27) *\n"));
}

TEST_CASE("Signs and parentheses after a result stay with its game") {
  const auto [after, kept] =
      GENERATE(table<std::string, std::string>({{" ±", "{±}"},
                                                {" (1. 33-28) {b}", "{(1. 33-28) (b)}"},
                                                {" (1.25) (1.40)", "{1.25} {1.40}"},
                                                {"\n\n(1. 33-28)", "{(1. 33-28)}"}}));
  CAPTURE(after);
  const Sample sample("1. 32-28 2-0" + after + "\n\n1. 31-27 *");
  CHECK(sample.size() == 2);
  CHECK_THAT(sample.converted(), holding("1. 32-28 " + kept + " *"));
}

TEST_CASE("A tag or a star ends a game only if the moves do not go on") {
  const auto [text, games] = GENERATE(table<std::string, std::size_t>({
      {"1. 32-28 19-23 [Annotator \"x\"] 2. 28x19 14x23", 1},
      {"1. 32-28 19-23\n[Annotator \"x\"]\n2. 28x19 14x23", 1},
      {"1. 32-28 19-23 2. 28x19 * 14x23 2-0", 1},
      {"32-28 19-23 28x19 14x23 * 31-27 *", 2},
      {"1. 32-28 19-23 2. 28x19 14x23 * 31-27 *", 2},
      {"1. 32-28 19-23 2. 28x19 14x23 * 2) 1. 31-27 *", 2},
      {"1. 32-28 19-23 * 2. 28x19 14x23 *", 1},
      {"1. 32-28 19-23 2. 28x19 14x23 * 1. 31-27 *", 2},
      {"1. 32-28 19-23 2. 28x19 14x23 *\n31-27 *", 2},
      {"1. 32-28 19-23 2. 28x19 14x23 [Event \"b\"] 1. 31-27", 2},
      {"1. 32-28 19-23 2. 28x19 14x23 [Event \"b\"] [Site \"c\"] 31-27", 2},
      {"1. 32-28 19-23 2. 28x19 14x23\n[Event \"b\"]\n31-27", 2},
      {"1. 32-28 19-23 2. 28x19 14x23 [FEN \"W:W31:B5\"] 40. 31-27", 2},
  }));
  CAPTURE(text);
  const Sample sample(text);
  CHECK(sample.size() == games);
  CHECK(sample.moves() == "32-28 19-23 28x19 14x23");
}

TEST_CASE("A game of Fevga that Black starts is not joined to the one before") {
  const std::string between = GENERATE(" * ", "\n", "\n\n", "\n[Event \"b\"]\n");
  CAPTURE(between);
  CHECK(Sample("1. 6-5: 24/13 3-1: 24/20" + between + "1... 6-5: 24/13 0-1").size() == 2);
}

TEST_CASE("A Result tag after the moves is given to the next game only if this one has its own") {
  const std::string rest =
      GENERATE("[Result \"2-0\"]\n\n[Event \"b\"]\n1. 31-27",
               "\n[Result \"2-0\"]\n\n[Event \"b\"]\n1. 31-27", "[Result \"2-0\"]\n\n1. 31-27");
  CAPTURE(rest);
  const Sample sample("1. 32-28 19-23\n" + rest);
  REQUIRE(sample.size() == 2);
  CHECK(sample.replay().warnings.size() == 1);
  CHECK(sample.replay(1).verdict == record::Verdict::unknown);
  CHECK(Sample("[Result \"0-2\"] 1. 32-28\n" + rest).replay(1).verdict == record::Verdict::white);
}

TEST_CASE("A draw in Fevga, which has none, is reported") {
  const auto warnings = Sample("1. 6-5: 24/13 1/2-1/2").replay().warnings;
  REQUIRE(warnings.size() == 1);
  CHECK(warnings[0].cause == Fault::Cause::impossible_draw);
}

TEST_CASE("A word that is no move gets advice on what it seems to be") {
  const auto [text, advice] = GENERATE(table<std::string, std::string>({
      {"1. 32-28 good 19-23", "Comments go in {braces}."},
      {"1. 32-28 19-23 1/2", "A draw is written 1/2-1/2."},
      {"1. c3-d4 Β6-Α5", "Squares have Latin letters"},
      {"1. c3-d4 ζ6-η5", "Squares have Latin letters"},
      {"1. 6-5: 24/13 2. 3-1 24/20", "a roll, a colon and the steps"},
      {"1. 7-1: 24/16", "a roll, a colon and the steps"},
  }));
  CAPTURE(text);
  CHECK_THAT(in_english(Reason::of(Sample(text).fault())), holding(advice));
}

TEST_CASE("A comment outside every game is kept with the nearest") {
  const Sample sample("{First.}\n\nTitle\n\n[Event \"a\"] 1. 32-28 *\n\n{Last.}\n\nThe end");
  CHECK(sample.converted().ends_with("\n{First.} 1. 32-28 {Last.} *\n"));
}

TEST_CASE("In a file that Tavli wrote, a slip is damage") {
  const std::string tags = "[TavliFormat \"1\"] [GameType \"20\"] ";
  CHECK(Sample(tags + "[Whi").fault().cause == Fault::Cause::broken_tag);
  CHECK(Sample(tags + "1. 32-28 oops *").fault().cause == Fault::Cause::unexpected_text);
}

}  // namespace tavli::test
