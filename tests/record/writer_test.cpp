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

TEST_CASE("Results and game types are written as the standard has them") {
  const auto [tags, name, value] = GENERATE(table<std::string, std::string, std::string>({
      {R"([GameType "20"] [Result "1/2-1/2"])", "Result", "1-1"},
      {R"([GameType "20"] [Result "0–1"])", "Result", "0-2"},
      {R"([GameType "25"] [Result "2-0"])", "Result", "1-0"},
      {R"([GameType "20"] [Result "4-6"])", "Result", "4-6"},
      {R"([GameType "20"] [ResultFormat "Plus draw"] 1+ - 1-)", "Result", "1+ - 1-"},
      {R"([TavliRules "fevga head"] [Result "2-0"])", "Result", "2-0"},
      {R"([GameType "25,W,8,8,N2,0"])", "GameType", "25"},
      {R"([GameType "25,W,8,8,A0,0"])", "GameType", "25,W,8,8,A0,0"},
  }));
  CAPTURE(tags);
  CHECK(Sample(Sample(tags).converted()).tag(name) == value);
}

TEST_CASE("A capture along a straight line is written with its landing right behind the victim") {
  CHECK(Sample("[GameType \"20\"] [FEN \"W:WK46:B37,19\"] 46x28x5")
            .converted()
            .ends_with("1. 46x32x5 *\n"));
}

TEST_CASE("Null moves, set-ups and variations with dice are written back as they were read") {
  const std::string moves =
      GENERATE(as<std::string>(), "1. 32-28 (1. 33-28 -- 2. 38-33) (1. -- 19-23) 1... 18-23 *\n",
               "1. 32-28 (1... -- 2. 31-27) *\n", "1. 32-28 18-23 (2. -- 17-21) *\n",
               "1. 32-28 ({Threat} 1... -- 2. 31-27) *\n",
               "1. 32-28 /FEN \"W:W31:B1\"/ 7. 31-27 {Slow.} 1-6 *\n",
               "1. 32-28 ({Or} 1. 31-27 19-23 (1... 18-23)) {Then} 18-23 (2. 37-32) *\n",
               "1. 6-5: 24/18 18/13\n(1... 2-1: 24/23 23/21) *\n");
  CHECK(Sample(moves).converted().ends_with("\n" + moves));
}

TEST_CASE("What is edited in a game's tree is written") {
  record::Replay replay = Sample("1. 32-28 19-23 (18-23) *").replay();
  replay.game.promote(replay.game.tree().variations(replay.game.node_at(1)).front());
  replay.game.edit_notes_at(2).set_words("Sharp }");
  CHECK(to_text(written(replay)).ends_with("\n1. 32-28 18-23 (1... 19-23 {Sharp )}) *\n"));
}

TEST_CASE("A game that a program plays to its end is written with its result") {
  record::Replay replay = Sample("[GameType \"25\"] [FEN \"W:Wc3:Bd4\"] *").replay();
  Game& game = replay.game;
  SECTION("on the board") {
    game.play(*read_turn(*game.state(), "c3xe5"));
    CHECK(written(replay).value("Result") == "1-0");
    game.undo();
    CHECK(written(replay).value("Result") == "1-0");
  }
  SECTION("by resignation") {
    game.conclude({Side::black, Ending::resignation});
    CHECK(written(replay).value("Result") == "0-1");
  }
}

TEST_CASE("A game that is given up is written as far as it was played") {
  record::Replay replay = Sample("1. 32-28 19-23 (18-23) 2. 28x19 *").replay();
  Game& game = replay.game;
  std::string moves;
  SECTION("after an undo") {
    game.undo();
    moves = "32-28 19-23";
  }
  SECTION("in a variation") {
    game.follow(game.tree().variations(game.node_at(1)).front());
    moves = "32-28 18-23";
  }
  game.conclude({Side::black, Ending::resignation});
  const Sample again(to_text(written(replay)));
  CHECK(again.moves() == moves);
  CHECK(again.tag("Result") == "0-2");
}

TEST_CASE("A roll that came with a turn of Dama is not written") {
  record::Replay replay = Sample("1. 32-28 *").replay();
  Turn turn = *read_turn(*replay.game.state(), "18-23");
  turn.roll = Roll{6, 5};
  replay.game.play(turn);
  CHECK(to_text(written(replay)).ends_with("\n1. 32-28 18-23 *\n"));
}

TEST_CASE("A variation that ends the game gives it no result") {
  record::Replay replay =
      Sample("[GameType \"25\"] [FEN \"W:Wc3:Be5\"] 1. c3-b4 (1. c3-d4 e5xc3) *").replay();
  Game& game = replay.game;
  const NodeId aside = game.tree().variations(NodeId::root).front();
  game.follow(game.tree().line_through(aside).back());
  REQUIRE(game.outcome());
  CHECK(written(replay).value("Result") == "*");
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
