#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "control/action.hpp"
#include "control/course.hpp"
#include "control/session.hpp"
#include "control/weighing.hpp"

namespace tavli::control {

inline constexpr std::array exercise_actions{Action::hint, Action::retry, Action::step_on};

/// Working through a course. The computer is brief, and thinks on the caller's thread.
class ExerciseController {
 public:
  enum class Stage : std::uint8_t {
    solving,
    refuted,  ///< A wrong turn and its refutation are on the board, until the solver tries again.
    solved,
    finished,  ///< The course is over. Its last exercise stays on the board.
  };
  /// How much of the next turn has been given away.
  enum class Clue : std::uint8_t { none, piece, turn };

  struct Miss {
    StatePtr before;
    Turn turn;
    std::string comment;  ///< The exercise's own.
    std::vector<Turn> refutation;
    std::optional<Weighing> weighing;
  };

  /// Exercises that could not be made.
  struct Gap {
    std::size_t index = 0;  ///< Of the first.
    Reason reason;
    std::size_t count = 0;
  };

  ExerciseController(Session& session, Course course);

  const Course& course() const { return course_; }
  const Exercise& exercise() const { return exercise_; }
  std::size_t index() const { return index_; }
  Stage stage() const { return stage_; }
  Side solver() const { return exercise_.tree.node(NodeId::root).state->to_move(); }
  /// The turns on the board, right or wrong.
  const std::vector<TurnPlayed>& played() const { return played_; }
  /// What is on the board, with the solver's roll if it is their turn.
  Situation situation() const;
  /// Whether no right turn has been found yet.
  bool is_at_start() const { return at_ == NodeId::root; }
  /// The exercise's comments on the solver's last right turn, and on the reply to it.
  std::string comments() const;
  /// The last try, if it was wrong.
  const std::optional<Miss>& miss() const { return miss_; }
  Clue clue() const { return clue_; }
  /// The next turn of the solution. There is one until the exercise is solved.
  const Turn& key_turn() const;
  /// What was passed over on the way to this exercise, or to the end.
  const std::optional<Gap>& gap() const { return gap_; }

  Actions actions() const;
  std::optional<Refusal> refusal_of(Action action) const;
  Events act(Action action);
  /// Takes a legal turn while solving, and tells of every turn that it puts on the board.
  Events attempt(const Turn& turn);

 private:
  void begin();
  /// Begins the first exercise that can be made, from that one on.
  void go_on(std::size_t from);
  void try_again();
  void record(Attempt attempt);
  Events accept(NodeId node);
  Events reject(Miss miss);
  void put_on_board(const Turn& turn, Author author);
  /// Adds the computer's line from here, as far as the replies are forced.
  NodeId add_line(const RankedLine& line);
  std::optional<NodeId> child_like(const Turn& turn) const;
  /// The child that continues a line, unless a file has something other than a legal turn there.
  std::optional<NodeId> next_turn(NodeId node) const;
  /// The solver's chances at the end of the solution, which may lie beyond the computer's sight.
  double chance_after_solution();
  Weighing weigh_beside_solution(const Turn& turn);
  Opponent& computer();
  AnalysisLimits limits(int times = 1) const;

  Session& session_;
  Course course_;
  std::size_t index_;
  Exercise exercise_;
  NodeId at_{};  ///< The last right turn, or the reply to it.
  std::vector<TurnPlayed> played_;
  Stage stage_{};
  Clue clue_{};
  std::optional<Miss> miss_;
  std::optional<Gap> gap_;
  const Variant* computer_plays_ = nullptr;
  std::unique_ptr<Opponent> computer_;
};

}  // namespace tavli::control
