#include "record/sample.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

// White can take one piece or two, and takes one: Brazilian and international rules forbid it.
const std::string takes_fewer = "[FEN \"W:Wa1,h2:Bb2,d4,g3,h8\"] 1. h2xf4 *\n";
// A king lands two squares behind its victim: the Greek rules forbid it.
const std::string lands_far = "[FEN \"W:WKa1:Bc3,b8\"] 1. a1xf6 *\n";
// A man passes the far row in a capture and stays a man, so it cannot go on to take g5.
const std::string stays_a_man = "[FEN \"W:Wb6:Bc7,g5\"] 1. b6xd8 g5-f4 *\n";

}  // namespace

TEST_CASE("A game's own tags name its rules") {
  const auto [tags, rules] = GENERATE(table<std::string, std::string>({
      {"[GameType \"20\"]", "international"},
      {"[GameType \"21,B,8,8,N1,0\"]", "english"},
      {"[GameType \"25\"]", "russian"},
      {"[GameType \"26\"]", "brazilian"},
      {"[Variant \"Brazilian\"]", "brazilian"},
      {"[TavliRules \"dama greek-forward 10x10\"] [GameType \"20\"]", "greek-forward"},
      {"[TavliRules \"Narde\"]", "narde"},
      {"[TavliFormat \"2\"] [TavliRules \"dama greek,king=step 10x10\"]", "greek,king=step"},
      {"[Variant \"Russian draughts\"]", "russian"},
      {"[Variant \"Russian, 8x8\"]", "russian"},
      {"[TavliRules \"dama greek, king = step 10x10\"]", "greek,king=step"},
      {"[GameType \"\u00A025\u00A0\"]", "russian"},
      {"[TavliRules \"dama\u00A0greek–forward 8x8\"]", "greek-forward"},
  }));
  const Sample sample(tags + " *");
  CHECK(sample.rules() == rules);
  CHECK_FALSE(sample.replay().assumed);
}

TEST_CASE("Without tags, the notation and the moves decide") {
  const auto [text, rules] = GENERATE(table<std::string, std::string>({
      {"1. 32-28 19-23", "international"},
      {"1. 11-15 23-19", "english"},
      {"1. c3-d4 f6-g5", "russian"},
      {"[GameType \"?\"] 1. c3-d4 f6-g5", "russian"},
      {"[FEN \"W:W21-32:B1-12.\"] 1. c3-d4 f6-g5", "russian"},
      {"[FEN \"W:W31,27:B12,5.\"] 0-1", "english"},
      {"[FEN \"W:W31,27:B12,5.\"] * [FEN \"W:W45:B1\"] *", "international"},
      {stays_a_man, "brazilian"},
      {"[FEN \"W:Wd4:Bc3,h8\"] 1. d4-e5", "greek-forward"},
  }));
  CAPTURE(text);
  CHECK(Sample(text).rules() == rules);
  CHECK(Sample(text).replay().assumed);
}

TEST_CASE("A game that fits several rule sets takes that of its neighbours") {
  CHECK(Sample("1. c3-d4 *\n" + stays_a_man).rules(0) == "brazilian");
  CHECK(Sample("1. c3-d4 *\n[GameType \"26\"] 1. c3-d4 *").rules(0) == "brazilian");
}

TEST_CASE("A game that breaks its neighbours' rules is wrong, though others would allow it") {
  const Sample sample(stays_a_man + lands_far + stays_a_man + takes_fewer + lands_far);
  CHECK(sample.rules(1) == "brazilian");
  CHECK(sample.fault(3).cause == record::Fault::Cause::illegal_move);
  CHECK(sample.fault(3).assumed_rules == &variant_called("brazilian"));
}

TEST_CASE("A refused move leaves the game before it, without the result") {
  const auto part =
      Sample("[Result \"2-0\"] 1. 32-28 {Usual.} 19-23 2. 31-27 23x32 2-0").fault().legal_part;
  REQUIRE(part != nullptr);
  CHECK(part->game.turns().size() == 2);
  CHECK(part->verdict == record::Verdict::unknown);
  CHECK(to_text(tidied(*part)).ends_with("\n1. 32-28 {Usual.} 19-23 *\n"));
  CHECK(Sample("[GameType \"20\"] 1. 32-22").fault().legal_part == nullptr);
}

TEST_CASE("A game that fails for a misspelt FEN tag still has its part before the fault") {
  const auto fault = Sample("[FEM \"W:W31,32:B19\"] 1. 32-28 19-23 2. 31-27 *").fault();
  CHECK(fault.cause == record::Fault::Cause::misspelt_position);
  REQUIRE(fault.legal_part != nullptr);
  CHECK(fault.legal_part->game.turns().size() == 2);
}

TEST_CASE("One file may mix boards, notations and games") {
  const Sample sample("1. 32-28 * 1. 11-15 * 1. c3-d4 * 1. 6-5: 24/13 * 1. 31-27 *");
  CHECK(sample.rules(0) == "international");
  CHECK(sample.rules(1) == "english");
  CHECK(sample.rules(2) == "russian");
  CHECK(sample.rules(3) == "head");
}

TEST_CASE("The caller's rules override the file's, on whichever board fits") {
  CHECK(Sample("[GameType \"26\"]" + takes_fewer, "greek").rules() == "greek");
  CHECK(Sample("[GameType \"40\"] 1. 32-28", "greek").replay().variant->info().size == 10);
  CHECK(Sample(lands_far, "greek").fault().assumed_rules == nullptr);
}

TEST_CASE("House rules are written in the tags, and may be named by the caller") {
  const std::string text = Sample(lands_far, "greek,king=anywhere").converted();
  CHECK(Sample(text).tag("TavliRules") == "dama greek,king=anywhere 8x8");
  CHECK(Sample(text).moves() == "a1xf6");
  CHECK(Sample(text, "greek").fault().cause == record::Fault::Cause::illegal_move);
}

TEST_CASE("The tags may let the other side start, whose score then comes first") {
  using enum record::Verdict;
  const auto [text, starter, verdict] = GENERATE(table<std::string, Side, record::Verdict>({
      {"[GameType \"21,W,8,8,A0,0\"] 1. e3-f4 1-0", Side::white, white},
      {"[Variant \"American/English\"] 1. e3-f4 0-1", Side::white, black},
      {"[GameType \"21,W,8,8,N1,0\"] 1. 11-15 1-0", Side::black, black},
      {"[GameType \"20,B,10,10,N2,0\"] 1. 19-23 2-0", Side::black, white},
  }));
  CAPTURE(text);
  for (const Sample& sample : {Sample(text), Sample(Sample(text).converted())}) {
    CHECK(sample.replay().game.state_at(0)->to_move() == starter);
    CHECK(sample.replay().verdict == verdict);
  }
}

TEST_CASE("A first move by the side that the tags do not let start is reported") {
  const Sample sample("[GameType \"21,W,8,8,N1,0\"] 1. 11-15 1-0");
  REQUIRE(sample.replay().warnings.size() == 1);
  CHECK(sample.replay().warnings[0].cause == record::Fault::Cause::other_starter);
  CHECK(Sample("[GameType \"21,W,8,8,N1,0\"] 1. 22-18 1-0").replay().warnings.empty());
}

TEST_CASE("Black has started a game of Fevga that opens with a reply") {
  const std::string rules = GENERATE("head", "traditional", "narde");
  const Sample typed("[TavliRules \"fevga " + rules + "\"] 1... 6-5: 24/13 2. 2-1: 24/21 0-1");
  for (const Sample& sample : {typed, Sample(typed.converted())}) {
    CHECK(sample.replay().game.state()->position_text() == "B:W24x14,21:B24x14,13");
    CHECK(sample.replay().verdict == record::Verdict::black);
  }
}

TEST_CASE("Rules that are not played are refused by name") {
  const auto [text, name] = GENERATE(table<std::string, std::string>({
      {"[GameType \"40\"] 1. 32-28", "Frisian draughts"},
      {"[GameType \"30,W,8,8,A0,0\"] 1. a3-a4", "Turkish draughts"},
      {"[GameType \"96\"] *", "Breakthrough draughts"},
      {"[GameType \"97\"] *", "Frysk"},
      {"[GameType \"98\"] *", "antidraughts"},
      {"[Variant \"American Pool\"] *", "pool checkers"},
      // No man captures backward, and the king lands far behind its victim.
      {"[FEN \"W:Wd4,Kh2:Bc3,f4,h8\"] 1. h2xb8 h8-g7 2. d4-c5", "Czech draughts"},
      {"[GameType \"77\"] *", "GameType 77"},
      {"[GameType \"20,W,12,12,N2,0\"] 1. 32-28", "GameType 20,W,12,12,N2,0"},
      {"[GameType \"20\"] [Variant \"Antidraughts\"] 1. 32-28", "antidraughts"},
      {"[TavliRules \"plakoto\"] *", "plakoto"},
      {"1. 32-28 19-24 2. 38-32 18x38", "Frisian draughts"},
      {"1. 21-18 12-16 2. 25-21 8-12", "Italian draughts"},
      {"1. 9-13 24-20 2. 12-15 21-18 3. 8-12", "Spanish draughts"},
  }));
  CAPTURE(text);
  const record::Fault fault = Sample(text).fault();
  CHECK(fault.cause == record::Fault::Cause::unsupported_rules);
  CHECK(in_english(Reason::of(fault)).find("rules: " + name + ".") != std::string::npos);
}

TEST_CASE("A newer format is refused by its number, whatever follows") {
  const record::Fault fault = file_fault("[TavliFormat \"3\"]\n<moves kind=new>");
  CHECK(in_english(Reason::of(fault)) == "It is in format version 3, which needs a newer Tavli.");
}

}  // namespace tavli::test
