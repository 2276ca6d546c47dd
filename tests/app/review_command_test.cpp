#include <fmt/format.h>

#include <cmath>

#include "app/catalog.hpp"
#include "app/sandbox.hpp"
#include "support/holding.hpp"

using namespace tavli;
using namespace tavli::test;

namespace {

// White gives a man away and lets another through to be crowned.
constexpr std::string_view planted_shot =
    "[GameType \"26\"]\n[FEN \"W:Wa1,c3,e3,b2:Bd6,f6,g5,h8\"]\n1. e3-f4 g5xe3 *\n";

}  // namespace

TEST_CASE("A planted blunder at Dama is found, and the forced reply is not marked", "[long]") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run_words({"review", sandbox.file("shot.pdn", planted_shot)});
  CAPTURE(ran.out, ran.err);
  const Lines lines = ran.lines_after("  1. ");
  REQUIRE(lines.size() == 2);
  CHECK(lines[0].find("e3-f4 ??  Blunder: it costs ") != std::string::npos);
  CHECK(lines[0].find("Better was ") != std::string::npos);
  CHECK(lines[1].ends_with("g5xe3"));
  CHECK(ran.says("White: Player 1\n  1 blunder, 0 mistakes, 0 inaccuracies\n"));
  CHECK_FALSE(ran.says("Luck"));
  CHECK_FALSE(ran.says("dice"));
}

TEST_CASE("A planted blunder at Fevga is found, and luck is kept apart from it", "[threads]") {
  const Sandbox sandbox;
  // With 4-2, White can bear off both checkers and win. Black needs only one more turn.
  sandbox.run("fevga --seed 1 --match 1 --position W:W4,2:B1", "4/2 2/off;1/off");
  const Ran ran = sandbox.run_words({"review", sandbox.saves().at(0)});
  CAPTURE(ran.out, ran.err);
  CHECK(ran.says("  1. White   0%  4-2: 4/2 2/off ??  Blunder: it costs "));
  CHECK(ran.says("Better was 4/off 2/off."));
  CHECK(ran.says("Luck: +36%"));  // 23 of the 36 throws bear off both.
  CHECK(ran.says("Doubles: 0 (expected 0.2)\n  Pips rolled: 6 (expected 8)"));
  CHECK(ran.says("The dice favoured White by 36%.\n"));
  CHECK(ran.says("Dice seed: 1\n"));
  CHECK(sandbox.run_words({"review", sandbox.saves().at(0), "--lang", "el"}).says(" 0,2)"));
}

TEST_CASE("Luck averages zero over all 21 rolls") {
  const app::GameEntry& fevga = *app::find_game("fevga");
  const Variant& variant = *fevga.variants().front();
  const auto judge = fevga.make_opponent(variant);
  const StatePtr state = *variant.read_position("W:W24x12,18,13,9:B24x12,20,17,10");
  double sum = 0;
  double spread = 0;
  for (const Roll roll : all_rolls) {
    const double luck = judge->judge({state, roll}, state->turns(roll).front(), {}).luck;
    sum += roll.ways() * luck;
    spread += std::abs(luck);
  }
  CHECK(std::abs(sum / 36) < 1e-5);
  CHECK(spread > 0.01);
}

TEST_CASE("A reviewed game is exported with its marks and comments, and never over another file",
          "[long]") {
  const Sandbox sandbox;
  const std::string file = sandbox.file("shot.pdn", planted_shot);
  const std::string annotated = sandbox.path("annotated.pdn");
  CHECK(sandbox.run_words({"review", file, "--export", annotated}).status == 0);
  CHECK(contents_of(annotated).find("e3-f4?? {Blunder") != std::string::npos);
  CHECK(sandbox.run_words({"check", annotated}).out == sandbox.run_words({"check", file}).out);

  CHECK(sandbox.run_words({"review", file, "--export", file}).status == 1);
  CHECK(contents_of(file) == planted_shot);
}

TEST_CASE("An export that cannot be written is refused before the review") {
  const Sandbox sandbox;
  const std::string target = sandbox.path(GENERATE("no/new.pdn", "shot.pdn/new.pdn"));
  const Ran ran =
      sandbox.run_words({"review", sandbox.file("shot.pdn", planted_shot), "--export", target});
  CHECK(ran.status == 1);
  CHECK(ran.complains("new.pdn"));
  CHECK(ran.out.empty());
}

TEST_CASE("The exported review of a save has the day on which it was played") {
  const Sandbox sandbox;
  const std::string file =
      sandbox.file("old.pdn",
                   "[TavliFormat \"1\"] [Date \"2026.03.14\"] [TavliRules \"dama greek 8x8\"]\n"
                   "[MatchGames \"1\"] [FirstPlayer \"white\"] [PlyCount \"1\"] 1. c3-d4 *\n");
  sandbox.run_words({"review", file, "--export", sandbox.path("new.pdn")});
  CHECK(contents_of(sandbox.path("new.pdn")).find("[Date \"2026.03.14\"]") != std::string::npos);
}

TEST_CASE("A review takes the game of the file that --game names") {
  const Sandbox sandbox;
  sandbox.run("dama --white Anna", "resign;c3-d4");
  const std::string file = sandbox.saves().at(0);
  const Ran first = sandbox.run_words({"review", file});
  CHECK_FALSE(first.says("c3-d4"));
  CHECK(first.complains("first of 2 games"));
  const Ran second = sandbox.run_words({"review", file, "--game", "2"});
  CHECK(second.err.empty());
  CHECK(second.says("c3-d4"));
  CHECK(second.says("Black: Anna"));
  const Ran third = sandbox.run_words({"review", file, "--game", "3"});
  CHECK(third.status == 2);
  CHECK(third.complains("from 1 to 2"));
}

TEST_CASE("An exported review keeps the tags, result, comments and variations of a record",
          "[long]") {
  const Sandbox sandbox;
  const std::string file = sandbox.file("cup.pdn",
                                        "[Event \"Cup\"]\n[Result \"0-1\"]\n[GameType "
                                        "\"26\"]\n[FEN \"W:Wa1,c3,e3,b2:Bd6,f6,g5,h8\"]\n"
                                        "1. e3-f4! {Bold.} (1. c3-b4) g5xe3 *\n");
  REQUIRE(sandbox.run_words({"review", file, "--export", sandbox.path("once.pdn")}).status == 0);
  const std::string once = contents_of(sandbox.path("once.pdn"));
  CAPTURE(once);
  for (const char* kept :
       {"[Event \"Cup\"]", "[Result \"0-1\"]", "e3-f4! {Blunder", "{Bold.}", "c3-b4)"}) {
    CHECK(once.find(kept) != std::string::npos);
  }
  sandbox.run_words({"review", sandbox.path("once.pdn"), "--export", sandbox.path("twice.pdn")});
  CHECK(contents_of(sandbox.path("twice.pdn")) == once);
}

TEST_CASE("A review replaces the marks and comments of an earlier one, in either language",
          "[long]") {
  const Sandbox sandbox;
  const std::string file =
      sandbox.file("old.pdn",
                   "[GameType \"26\"] [FEN \"W:Wa1,c3,e3,b2:Bd6,f6,g5,h8\"]\n"
                   "1. e3-f4? {Λάθος: κοστίζει 11%. Καλύτερο ήταν το c3-b4.} {Mistake, I know.}\n"
                   "g5xe3?! {Inaccuracy: it costs 6%. Better was h8-g7.} *\n");
  sandbox.run_words({"review", file, "--export", sandbox.path("new.pdn")});
  const std::string text = contents_of(sandbox.path("new.pdn"));
  CAPTURE(text);
  CHECK(text.find("e3-f4?? {Blunder") != std::string::npos);
  CHECK(text.find("I know.}") != std::string::npos);
  for (const char* gone : {"Λάθος", "Inaccuracy", "?!"})
    CHECK(text.find(gone) == std::string::npos);
}

TEST_CASE("Words that someone added to an earlier review's comment are kept") {
  const Sandbox sandbox;
  const std::string added = GENERATE("Tired", "Tired.");
  const std::string file = sandbox.file(
      "old.pdn", "1. 32-28? {Mistake: it costs 11%. Better was 31-27. " + added + "} *\n");
  sandbox.run_words({"review", file, "--export", sandbox.path("new.pdn")});
  CHECK(contents_of(sandbox.path("new.pdn")).find(added + "}") != std::string::npos);
}

TEST_CASE("A review signs its notes, and a later one changes nothing else") {
  const Sandbox sandbox;
  const auto [written, reviewed] = GENERATE(table<std::string, std::string>({
      {"? {Mistake: it costs two tempi. I prefer the wing.}",
       "? {Mistake: it costs two tempi. I prefer the wing.} *"},
      {"? {Mistake: it costs 11%. Better was 31-27. [%tavli_review ?]}", " *"},
      {"! {Mistake: it costs 11%. Better was 31-27. [%tavli_review ?]}", "! *"},
      {"? {Mistake: it costs 11%. Better was 31-27. [%tavli_review unmarked]}", "? *"},
      {"? {No! Mistake: it costs 11%. Better was 31-27. [%tavli_review ?]}", " {No!} *"},
  }));
  const std::string file = sandbox.file("old.pdn", "[FEN \"W:W38:B33\"] 38x29" + written);
  sandbox.run_words({"review", file, "--export", sandbox.path("new.pdn")});
  CHECK(contents_of(sandbox.path("new.pdn")).ends_with("38x29" + reviewed + "\n"));
}

TEST_CASE("A review gives the seed of an exported game, and none that would tell rolls to come") {
  const Sandbox sandbox;
  const bool is_over = GENERATE(true, false);
  sandbox.run("fevga --seed 1 --match 1 --position W:W4,2:B1",
              is_over ? "4/off 2/off" : "4/2 2/off");
  const std::string exported = sandbox.path("exported.pdn");
  const Ran ran = sandbox.run_words({"review", sandbox.saves().at(0), "--export", exported});
  CHECK(ran.says("Dice seed") == is_over);
  const Ran again = sandbox.run_words({"review", exported});
  CHECK(again.status == 0);
  CHECK(again.says("Dice seed: 1\n") == is_over);
}

TEST_CASE("A forced win is as certain for Black as for White", "[threads]") {
  const Sandbox sandbox;
  const auto review_of = [&](std::string_view game) {
    return sandbox.run_words({"review", sandbox.file("a.pdn", game), "--rules", "greek"});
  };
  CHECK(review_of("[FEN \"B:Wa3,b2:Bc5\"] 1... c5-b4 2. a3xc5 *").says("Black 100%  c5-b4"));
  CHECK(review_of("[FEN \"W:Wf4:Bh6,g7\"] 1. f4-g5 h6xf4 *").says("White   0%  f4-g5"));
}

TEST_CASE("A review numbers the moves as a file does when the second side starts", "[threads]") {
  const Sandbox sandbox;
  const std::string file = sandbox.file("a.pdn", "[FEN \"B:Wa1:Bb8,d8\"]\n1... b8-a7 2. a1-b2 *");
  const Ran ran = sandbox.run_words({"review", file, "--rules", "greek"});
  CHECK(ran.says("  1. Black"));
  CHECK(ran.says("  2. White"));
}

TEST_CASE("A review says why, after the lines that scripts read", "[long]") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run_words({"review", sandbox.file("shot.pdn", planted_shot)});
  CHECK_THAT(ran.out, holding("\nMove 1, White, e3-f4:\n  Refutation: g5xe3"));
  CHECK_THAT(ran.out, holding("\n  Better line: "));
}

TEST_CASE("All of a file's games are reviewed into a table, and a bad one is reported", "[long]") {
  const Sandbox sandbox;
  const std::string file = sandbox.file(
      "three.pdn", fmt::format("{0}\n[GameType \"26\"]\n1. a1-h8 *\n\n{0}", planted_shot));
  const Ran ran = sandbox.run_words({"review", file, "--game", "all", "--tsv"});
  CAPTURE(ran.out, ran.err);
  CHECK(ran.out.starts_with(
      "game\tturn\tnumber\tside\troll\tmove\tmark\tchances\tcost\tbest\tluck\n"));
  CHECK(ran.lines_after("1\t").size() == 2);
  CHECK(ran.says("\n3\t1\t1\twhite\t\te3-f4\t??\t0."));
  CHECK(ran.complains("a1-h8"));
  CHECK(ran.status == 1);
}

TEST_CASE("open goes straight to a numbered game, and names the numbers that there are") {
  const Sandbox sandbox;
  const std::string file =
      sandbox.file("two.pdn", fmt::format("[GameType \"20\"]\n1. 32-28 2-0\n\n{}", planted_shot));
  CHECK(sandbox.run_words({"open", file, "--game", "2"}).says("g5xe3"));
  const Ran ran = sandbox.run_words({"open", file, "--game", GENERATE("3", "all")});
  CHECK(ran.status == 2);
  CHECK(ran.complains("1 to 2"));
}

TEST_CASE("A move is not blamed when the other reply loses too") {
  // After 25x34, White wins by force with 47-41.
  const Sandbox sandbox;
  const Ran ran = sandbox.run_words(
      {"review",
       sandbox.file("lost.pdn",
                    "[GameType \"20\"] [FEN \"B:W8,26,30,35,44,45,47,50:B2,14,15,19,25,31,32,37\"] "
                    "1... 2x13 *")});
  CHECK_THAT(ran.out, holding("2x13\n"));
}
