#include <tavli/core/game.hpp>
#include <tavli/dama/dama.hpp>

#include "support/catch.hpp"

namespace tavli::test {
namespace {

GameTree new_tree() { return GameTree(dama::variants().front()->start({})); }

NodeId play_in(GameTree& tree, NodeId parent, std::string_view move) {
  return tree.play(parent, *read_turn(*tree.node(parent).state, move));
}

/// 1. c3-d4 (1. a3-b4 h6-g5) f6-g5
struct ForkedTree {
  GameTree tree = new_tree();
  NodeId first = play_in(tree, NodeId::root, "c3-d4");
  NodeId reply = play_in(tree, first, "f6-g5");
  NodeId aside = play_in(tree, NodeId::root, "a3-b4");
  NodeId aside_reply = play_in(tree, aside, "h6-g5");
};

}  // namespace

TEST_CASE_METHOD(ForkedTree, "The first turn continues a line, and later ones are variations") {
  CHECK(tree.main_line() == std::vector{NodeId::root, first, reply});
  CHECK(tree.children(NodeId::root) == std::vector{first, aside});
  CHECK(tree.line_through(aside) == std::vector{NodeId::root, aside, aside_reply});
  CHECK(play_in(tree, NodeId::root, "a3-b4") == aside);
}

TEST_CASE_METHOD(ForkedTree, "A promoted line becomes the main line, and loses no other") {
  tree.promote(aside_reply);
  CHECK(tree.main_line() == std::vector{NodeId::root, aside, aside_reply});
  CHECK(tree.children(NodeId::root) == std::vector{aside, first});
}

TEST_CASE_METHOD(ForkedTree, "Erasing a node erases what follows it, and no name is used again") {
  tree.erase(first);
  CHECK(tree.main_line() == std::vector{NodeId::root});
  CHECK(tree.contains(aside_reply));
  CHECK(play_in(tree, NodeId::root, "c3-d4") != first);
  CHECK_THROWS_AS(tree.node(reply), std::out_of_range);
}

TEST_CASE_METHOD(ForkedTree, "A game follows any line of its tree") {
  Game game(tree);
  CHECK(game.node_at(game.turns().size()) == reply);
  game.follow(aside);
  CHECK(game.turns().size() == 1);
  CHECK(game.line().size() == 2);
  CHECK(game.up_to(1).tree().main_line() == std::vector{NodeId::root, aside});
  game.erase(aside);
  CHECK(game.turns().empty());
  CHECK(game.node_at(2) == reply);
}

TEST_CASE_METHOD(ForkedTree, "Erasing what lies ahead leaves a game on its line, as it stood") {
  Game game(tree);
  game.follow(aside);
  game.undo();
  game.conclude({Side::black, Ending::resignation});
  game.erase(aside_reply);
  CHECK(game.turns().empty());
  CHECK(game.conclusion());
  REQUIRE(game.line().size() == 1);
  CHECK(game.node_at(1) == aside);
}

TEST_CASE_METHOD(ForkedTree, "Exploring keeps the undone turns, and playing drops them") {
  Game game(tree);
  game.undo();
  game.explore(*read_turn(*game.state(), "b6-a5"));
  CHECK(game.tree().next(first) == reply);
  CHECK(game.tree().variations(first).size() == 1);
  game.follow(first);
  game.play(*read_turn(*game.state(), "d6-c5"));
  CHECK_FALSE(game.tree().contains(reply));
  CHECK(game.tree().next(first) == game.node_at(2));
}

TEST_CASE_METHOD(ForkedTree, "After a set-up, the next turn is played from the new position") {
  const StatePtr position = *dama::variants().front()->read_position("W:Wa1:Bb8");
  play_in(tree, tree.add(reply, {GameTree::Node::Kind::setup, position}), "a1-b2");
  const Game game(tree);
  CHECK(game.turns().size() == 3);
  CHECK(game.state_at(2) == position);
  CHECK(game.state()->position_text() == "B:Wb2:Bb8");
}

TEST_CASE_METHOD(ForkedTree, "A checked turn is played if it is legal, and otherwise explained") {
  Game game(tree);
  const Turn turn = *read_turn(*game.state(), "a3-b4");
  CHECK_FALSE(game.try_play(turn));
  const auto reason = game.try_play(turn);
  CHECK((reason && reason->as<dama::Refusal>()->cause == dama::Refusal::Cause::no_piece));
  CHECK(game.turns().size() == 3);
}

TEST_CASE("Words and commands share a comment, and each is edited without the other") {
  Notes notes{.glyphs = {14, 6}, .comments = {"Sharp [%clk 1:55:21] play.", "[%eval 0.1]"}};
  CHECK(notes.shown_mark() == "?!");
  CHECK(notes.words() == "Sharp play.");
  CHECK(notes.commands() == std::vector<EmbeddedCommand>{{"clk", "1:55:21"}, {"eval", "0.1"}});
  notes.set_command("eval", "0.3");
  CHECK(notes.comments == std::vector<std::string>{"Sharp [%clk 1:55:21] play.", "[%eval 0.3]"});
  notes.set_words("Dull.");
  notes.set_command("eval", "");
  CHECK(notes.comments == std::vector<std::string>{"[%clk 1:55:21] Dull."});
  CHECK(notes.command("clk") == "1:55:21");
}

}  // namespace tavli::test
