#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tavli/core/state.hpp>

namespace tavli {

/// Data for programs inside a comment, as in "[%clk 1:55:21]".
struct EmbeddedCommand {
  std::string name;
  std::string value;

  bool operator==(const EmbeddedCommand&) const = default;
};

/// What is said about a move. Comments are held as written, with their commands in place.
struct Notes {
  std::string mark;         ///< Such as "!" or "?!".
  std::vector<int> glyphs;  ///< 14 for "$14". None is negative.
  std::vector<std::string> comments;
  std::vector<std::string> preface;  ///< Comments that lead up to the move.

  /// The mark, or else the one that a glyph stands for.
  std::string_view shown_mark() const;
  /// The preface and the comments as one text, without their commands.
  std::string words() const;
  /// Replaces the words and keeps the commands.
  void set_words(std::string_view words);

  std::vector<EmbeddedCommand> commands() const;
  /// The value of the first command of that name.
  std::optional<std::string> command(std::string_view name) const;
  /// Replaces the commands of that name, which is one word. An empty value removes them.
  void set_command(std::string_view name, std::string_view value);

  bool operator==(const Notes&) const = default;
};

/// "12." for the side that starts, and "12..." for its opponent's reply.
struct MoveNumber {
  int value = 1;
  bool reply = false;

  bool operator==(const MoveNumber&) const = default;
};

/// Names a node in its tree and in copies of it. No other node ever takes the same name.
enum class NodeId : std::uint32_t { root };

/// A game with its variations and notes. Each node has at most one child that continues its line,
/// and any number that begin variations. The main line is the one that continues from the root.
class GameTree {
 public:
  struct Node {
    enum class Kind : std::uint8_t {
      turn,
      null_move,  ///< The mover is passed over, as analysts do to show a threat.
      setup,      ///< A position is put on the board. The root is one.
    };

    Kind kind{};
    /// What it leads to. Null where a variation from a file breaks the rules, and from there on.
    StatePtr state;
    Turn turn;
    std::string written;               ///< The move or position, for a node without a state.
    std::optional<MoveNumber> number;  ///< Where it does not follow from the moves before.
  };

  explicit GameTree(StatePtr start);

  /// Whether the node is there, and not erased. Any other throws std::out_of_range below.
  bool contains(NodeId id) const;
  const Node& node(NodeId id) const { return entry(id).node; }
  const Notes& notes(NodeId id) const;
  Notes& edit_notes(NodeId id);

  std::optional<NodeId> parent(NodeId id) const;
  /// The child that continues its line.
  std::optional<NodeId> next(NodeId id) const { return entry(id).next; }
  /// The other children.
  std::span<const NodeId> variations(NodeId id) const { return entry(id).variations; }
  /// All of them, with the one that continues its line first.
  std::vector<NodeId> children(NodeId id) const;
  /// From the root to the node, and on to the end of its line.
  std::vector<NodeId> line_through(NodeId id) const;
  std::vector<NodeId> main_line() const { return line_through(NodeId::root); }

  /// The child that a complete, legal turn leads to. It is added unless one has the same result.
  NodeId play(NodeId parent, Turn turn);
  /// Continues the parent's line if that ends there, and otherwise begins a variation. Nothing is
  /// checked: the node brings its own state, which for a null move has the other side to move.
  NodeId add(NodeId parent, Node node);
  NodeId add_variation(NodeId parent, Node node);
  /// Makes the node continue its parent's line. A line that gives way becomes the first variation.
  /// A node without a state displaces none that has one, and never joins the main line.
  void prefer(NodeId id);
  /// The same for every node up to the root, so that the main line passes through this one, or as
  /// near as its moves are legal.
  void promote(NodeId id);
  /// Removes the node and all that follows it. No variation takes its place. The root itself stays,
  /// without its children.
  void erase(NodeId id);

 private:
  struct Entry {
    Node node;
    std::optional<NodeId> parent;  ///< Nothing for the root and for an erased node.
    std::optional<NodeId> next;
    std::vector<NodeId> variations;
  };

  const Entry& entry(NodeId id) const;
  Entry& entry(NodeId id);
  NodeId append(NodeId parent, Node&& node);
  void lead_with(NodeId id);
  void end_main_line_at_fault();

  // Flat, so that no copy or destructor goes as deep as the game is long.
  std::vector<Entry> entries_;
  std::map<NodeId, Notes> notes_;
};

}  // namespace tavli
