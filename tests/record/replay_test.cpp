#include "record/sample.hpp"
#include "support/catch.hpp"
#include "text/reason.hpp"

namespace tavli::test {
namespace {

// From 48 to 28 by way of 37, taking 42 and 32, or by way of 39, taking 43 and 33.
// Under international rules the man would go on round, so the game is one without back captures.
const std::string two_routes =
    "[TavliRules \"greek-forward 10x10\"] [FEN \"W:W48:B32,33,42,43\"]\n1. 48x28 ";

}  // namespace

TEST_CASE("An illegal move is reported with its line, game, number and rule") {
  const Sample sample("[GameType \"25\"] *\n[GameType \"25\"]\n1. c3-d4 f6-e5\n2. a3-b4 e5xc3 *");
  const Reason reason = Reason::of(sample.fault(1));
  CHECK(in_english(reason).starts_with(
      "line 4, game 2, move 2. a3-b4: Illegal move. You must capture"));
  CHECK(text::explain(text::Language::greek, reason)
            .starts_with("γραμμή 4, παρτίδα 2, κίνηση 2. a3-b4: "));
  CHECK(Sample("32-28 19-23 28x19 20-25").fault().move == "2... 20-25");
  CHECK(Sample("1. 6-5: 24/18 18/14").fault().move == "1. 6-5: 24/18 18/14");
}

TEST_CASE("A position that is too large for its rules' board says which board it needs") {
  const auto words = [](const std::string& square) {
    const Sample sample("[GameType \"25\"] [FEN \"W:W" + square + ":B1\"]");
    return in_english(Reason::of(sample.fault()));
  };
  CHECK(words("45").find("It needs a 10x10 board") != std::string::npos);
  CHECK(words("51").find("It needs") == std::string::npos);
}

TEST_CASE("Variations are not judged") {
  CHECK(Sample("1. 32-28 (1. 50-1 2x3) 19-23").moves() == "32-28 19-23");
}

TEST_CASE("A variation begins where its number says, if the rules allow it there") {
  const std::string game = "1. 32-28 18-23 2. 38-32 12-18 3. 43-38 ";
  const auto [text, turns_before] = GENERATE_COPY(table<std::string, std::size_t>({
      {game + "(3. 31-27)", 4},
      {game + "(2. 31-27 17-21)", 2},
      {game + "(2... 17-21)", 3},
      {game + "7-12 (3. 31-27)", 4},
      {game + "(1. 31-27)", 4},
      {game + "7-12 (... 17-21)", 5},
      {game + "(2. 42-38)", 4},
      {"1. 6-5: 24/13 2-1: 24/21 (1. 6-5: 24/19 19/13) 2. 4-3: 24/17", 0},
  }));
  CAPTURE(text);
  const Game read = Sample(text).replay().game;
  CHECK(read.tree().variations(read.node_at(turns_before)).size() == 1);
}

TEST_CASE("The illegal end of a variation never joins the main line") {
  record::Replay replay = Sample("1. 32-28 (1. 31-27 19-23 2. 50-1 2x3) 18-23").replay();
  replay.game.promote(replay.game.tree().variations(NodeId::root).front());
  const std::string text = to_text(written(replay));
  CHECK(Sample(text).moves() == "31-27 19-23");
  CHECK(text.find("(2. 50-1 2x3)") != std::string::npos);
  const Game again = Sample(text).replay().game;
  CHECK(again.tree().variations(again.node_at(2)).size() == 1);
}

TEST_CASE("A legal line does not give way to an illegal one") {
  Game game = Sample("1. 32-28 18-23 (1... 1-50) 2. 38-32").replay().game;
  const NodeId illegal = game.tree().variations(game.node_at(1)).front();
  game.prefer(illegal);
  game.promote(illegal);
  CHECK(Game(game.tree()).turns().size() == 3);
}

TEST_CASE("Dashes before a variation's first move are a null move only if their number says so") {
  const auto [text, kind] = GENERATE(table<std::string, GameTree::Node::Kind>({
      {"1. 32-28 18-23 (1. -- 17-21)", GameTree::Node::Kind::turn},
      {"1. 32-28 18-23 (-- 17-21)", GameTree::Node::Kind::turn},
      {"1. 32-28 18-23 (2. -- 17-21)", GameTree::Node::Kind::null_move},
  }));
  CAPTURE(text);
  const Game game = Sample(text).replay().game;
  const auto aside =
      game.tree().variations(game.node_at(kind == GameTree::Node::Kind::turn ? 1 : 2));
  REQUIRE(aside.size() == 1);
  CHECK(game.tree().node(aside.front()).kind == kind);
}

TEST_CASE("An illegal variation is written back where it stood") {
  const std::string moves =
      GENERATE("1. 32-28 18-23 (2. 12-18) 2. 38-32 12-18 *\n", "1. 32-28 18-23 (2. 12-18) *\n");
  CHECK(Sample("[GameType \"20\"] " + moves).converted().ends_with(moves));
}

TEST_CASE("A game of Fevga that counts from 0 is written as one game") {
  CHECK(Sample(Sample("0. 6-5: 24/13 2-1: 24/21 4-3: 24/17 *").converted()).size() == 1);
}

TEST_CASE("Notes belong to the move before them, unless a variation stands between") {
  const Game game = Sample("{a} 32-28 $6 {b} (31-27! {c}) {d} 19-23??").replay().game;
  CHECK(game.notes_at(0).words() == "a");
  CHECK(game.notes_at(1) == Notes{.glyphs = {6}, .comments = {"b"}});
  CHECK(game.notes_at(2) == Notes{.mark = "??", .preface = {"d"}});
  CHECK(game.tree().notes(game.tree().variations(NodeId::root).front()).words() == "c");
}

TEST_CASE("A game goes on from a position that is set up in its middle") {
  const Sample sample("1.31-26 17-21 /FEN \"B:B1-16,18-21:W26,28,33-50\"/ 2... 20-25 3. 26x17");
  CHECK(sample.moves() == "31-26 17-21 20-25 26x17");
}

TEST_CASE("A short capture takes the route under which the game goes on") {
  CHECK(Sample(two_routes + "43-49").moves() == "48x37x28 43-49");
  CHECK(Sample(two_routes + "42-47").moves() == "48x39x28 42-47");
}

TEST_CASE("The route may be decided many moves later") {
  const Sample sample(replaced(two_routes, ":B32", ":B1,32") + "1-6 2. 28-23 6-11 3. 23-19 42-47");
  CHECK(sample.moves().starts_with("48x39x28 "));
}

TEST_CASE("A short capture that the game never decides is ambiguous") {
  const record::Fault fault = Sample(replaced(two_routes, ":B32", ":B1,32") + "1-6").fault();
  CHECK(fault.cause == record::Fault::Cause::ambiguous_move);
  const std::string words = in_english(Reason::of(fault));
  CHECK(words.find("48x37x28") != std::string::npos);
  CHECK(words.find("48x39x28") != std::string::npos);
}

TEST_CASE("After a short capture, a wrong move is blamed and not the capture") {
  CHECK(Sample(two_routes + "42-47 2. 28-33").fault().move == "2. 28-33");
}

TEST_CASE("A game goes on past a draw that nobody claimed") {
  const std::string start = "[GameType \"20\"] [FEN \"W:WK50,K49:BK1,K2\"] ";
  const std::string there_and_back = "50-44 2-8 44-50 8-2 ";
  CHECK(Sample(start + repeated(there_and_back, 2)).replay().verdict == record::Verdict::draw);
  const record::Replay replay = Sample(start + repeated(there_and_back, 20) + "0-2").replay();
  CHECK(replay.game.turns().size() == 80);
  CHECK(replay.verdict == record::Verdict::black);
}

TEST_CASE("A win on the board outranks the written result, with a warning") {
  const auto won = [](const std::string& tags, const std::string& ending) {
    return Sample(tags + "[FEN \"W:W38:B33\"] 38x29 " + ending).replay();
  };
  for (const record::Replay& replay : {won("", "1-1"), won("[Result \"1-1\"]", "2-0")}) {
    CHECK(replay.verdict == record::Verdict::white);
    REQUIRE(replay.warnings.size() == 1);
    CHECK(in_english(Reason::of(replay.warnings[0]))
              .ends_with("given as 1-1, but the board says otherwise, and is followed."));
  }
  CHECK(won("", "0-2").verdict == record::Verdict::white);
  CHECK(won("", "2-0").warnings.empty());
  CHECK(won("", "*").warnings.empty());
}

TEST_CASE("In English draughts the first score is Black's, who starts") {
  CHECK(Sample("1. 11-15 1-0").replay().verdict == record::Verdict::black);
}

TEST_CASE("A starting position is read as other programs write it") {
  const std::string text = GENERATE(
      as<std::string>(), "[FEN \"B:W40:B1,2.\"] 1-6", "[FEN \"B:W40,:B1,2,\"] 1-6",
      "[FEN \"B:W40:B1,2:H0:F1\"] 1-6", "[FEN \"?:W40:B1,2\"] 1-6", "[FEN \"W:B:W40:B1–2\"] 1-6",
      "[FEN \"W:W40:B1,2\"] 1... 1-6", "[Event \"?\"] /FEN \"B:W40:B1,2\"/ 1-6");
  CAPTURE(text);
  CHECK(Sample(text).replay().game.state()->position_text() == "W:W40:B2,6");
}

}  // namespace tavli::test
