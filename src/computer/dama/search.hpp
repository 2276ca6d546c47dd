#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <stop_token>
#include <vector>

#include "computer/dama/evaluation.hpp"
#include "computer/dama/ordering.hpp"
#include "dama/draws.hpp"

namespace tavli::computer::dama {

using Clock = std::chrono::steady_clock;

inline constexpr int most_depth = 100;
/// How many turns of kings alone leave an estimate as it is.
inline constexpr int turns_before_fading = 8;

struct Distance;
class Tablebase;

/// Where a search looks up the positions of that many pieces or fewer.
struct KnownEndings {
  const Tablebase* tablebase = nullptr;
  int pieces = 0;

  bool covers(const Position& position) const { return count(position.occupied()) <= pieces; }
};

/// A search ends at the first of these that it meets.
struct SearchLimits {
  int depth = most_depth;
  std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
  /// Past this many nodes, the depth in hand is finished but no other is begun.
  std::uint64_t enough_nodes = std::numeric_limits<std::uint64_t>::max();
  std::size_t lines = 1;  ///< How many of the best candidates get an exact value.
  std::optional<Clock::time_point> deadline;
  std::stop_token stop;
  KnownEndings endings;

  bool is_time_up() const {
    return stop.stop_requested() || (deadline && Clock::now() >= *deadline);
  }
};

struct Candidate {
  Move move;
  /// Counts in the choice between moves, unless the game is decided, but not in the value.
  Value bias = 0;
  std::optional<Value> known;  ///< An exact value, which needs no search.
  Value value = 0;
  int depth = 0;  ///< Of the search that gave the value.
};

/// When a position of the game's past counts as a draw.
enum class Repetition : std::uint8_t {
  second_time,  ///< Whatever led back to it can lead back again, so a player must do better.
  third_time,   ///< As the rules have it.
};

/// A position, its past, and the moves to choose among: at least one.
struct SearchRoot {
  Position position;
  History history;
  std::vector<Candidate> candidates;
  Repetition repetition = Repetition::second_time;
};

/// With every legal move as a candidate.
SearchRoot root_of(const Rules& rules, const Position& position, History history);

struct SearchResult {
  std::vector<Candidate> lines;  ///< The best first.
  std::uint64_t nodes = 0;
};

using Report = std::function<void(const SearchResult&)>;

/// One thread's alpha-beta search.
class Search {
 public:
  Search(const Rules& rules, const Evaluation& evaluation, TranspositionTable& table)
      : rules_(rules), evaluation_(evaluation), table_(table) {}

  /// Looks one turn deeper each time, and reports each depth that it finishes.
  SearchResult run(const SearchRoot& root, const SearchLimits& limits, const Report& report = {});

 private:
  static constexpr int most_plies = 120;

  struct Node {
    Position position;
    DrawCounts counts;
    Move last_move;
    int ply = 0;
    /// Whether each side has had to capture at every turn since the root's own. Such a line is a
    /// combination, which looks ever worse until its last move, so it is not judged by its looks.
    bool mover_is_driven = true;
    bool enemy_is_driven = true;
  };

  struct Window {
    Value alpha = 0;
    Value beta = 0;

    bool is_null() const { return beta - alpha == 1; }
    Window operator-() const { return {-beta, -alpha}; }
  };

  Node child_of(const Node& node, Move move) const {
    return {node.position.after(move),
            node.counts.after(rules_, node.position, move),
            move,
            node.ply + 1,
            node.enemy_is_driven,
            node.mover_is_driven && (move.captures() || node.ply == 0)};
  }

  void deepen(const Node& top, std::vector<Candidate>& candidates, int depth,
              std::vector<Candidate>& lines);
  Value search(const Node& node, Window window, int depth);
  TableEntry try_moves(const Node& node, const MoveList& moves, Window window, int depth,
                       int remembered);
  Value try_move(const Node& child, Window window, int depth, int reduction);
  Value quiesce(const Position& position, Window window, int ply, int king_turns);
  std::optional<Value> value_by_table(const Node& node, Distance solved, int depth);
  Value estimate(const Position& position, int king_turns) const;
  bool is_drawn(const Node& node, Key key) const;
  bool is_threatened(const Position& position) const;
  void check_limits();

  const Rules& rules_;
  const Evaluation& evaluation_;
  TranspositionTable& table_;
  MoveHistory history_;
  SearchLimits limits_;
  std::vector<Key> line_;  // The game's repeatable positions, then those of the line in hand.
  std::size_t root_index_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t next_check_ = 0;
  bool stopped_ = false;
};

}  // namespace tavli::computer::dama
