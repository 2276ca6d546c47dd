#include "control/exercise.hpp"

#include <algorithm>

namespace tavli::control {
namespace {

/// Whether the mover has no choice, or is bound by a rule such as that of capturing.
bool is_bound(const State& state) { return state.turns({}).size() == 1 || state.remark({}); }

}  // namespace

ExerciseController::ExerciseController(Session& session, Course course)
    : session_(session),
      course_(std::move(course)),
      index_(course_.first),
      exercise_(*course_.exercise(index_)) {
  begin();
}

Situation ExerciseController::situation() const {
  const StatePtr state = played_.empty() ? exercise_.tree.node(NodeId::root).state
                                         : played_.back().before->after(played_.back().turn);
  return {state, stage_ == Stage::solving ? key_turn().roll : std::nullopt,
          exercise_.points_needed};
}

std::string ExerciseController::comments() const {
  const GameTree& tree = exercise_.tree;
  if (is_at_start()) return {};
  std::string last = tree.notes(at_).words();
  if (tree.node(at_).state->to_move() != solver()) return last;
  const std::string own = tree.notes(tree.parent(at_).value_or(at_)).words();
  return own + (own.empty() || last.empty() ? "" : " ") + last;
}

const Turn& ExerciseController::key_turn() const {
  return exercise_.tree.node(next_turn(at_).value_or(at_)).turn;
}

Actions ExerciseController::actions() const {
  return possible(exercise_actions, [this](Action action) { return refusal_of(action); });
}

std::optional<Refusal> ExerciseController::refusal_of(Action action) const {
  switch (action) {
    case Action::hint: return unless(stage_ == Stage::solving || stage_ == Stage::refuted);
    case Action::retry:
      return unless(stage_ == Stage::solving ? !is_at_start() : stage_ != Stage::finished);
    case Action::step_on: return unless(stage_ != Stage::finished);
    default: return Refusal::not_now;
  }
}

Events ExerciseController::act(Action action) {
  if (const auto refusal = refusal_of(action)) return {*refusal};
  if (action == Action::step_on) {
    record(Attempt::missed);
    go_on(index_ + 1);
    return {};
  }
  // After a wrong try, only that try is taken back.
  const bool starts_over = action == Action::retry && stage_ != Stage::refuted;
  starts_over ? begin() : try_again();
  if (action == Action::hint) {
    record(Attempt::missed);
    clue_ = clue_ == Clue::none && !key_turn().steps.empty() ? Clue::piece : Clue::turn;
  }
  return {};
}

Events ExerciseController::attempt(const Turn& turn) {
  const GameTree& tree = exercise_.tree;
  const Situation before = situation();
  const std::optional<NodeId> known = child_like(turn);
  const std::string_view mark = known ? tree.notes(*known).shown_mark() : "";
  if (known && (known == next_turn(at_) || mark == "!" || mark == "!!")) return accept(*known);
  if (exercise_.others == OtherTurns::right) return accept(exercise_.tree.play(at_, turn));

  Miss miss{before.state, turn, known ? tree.notes(*known).words() : ""};
  const bool is_marked_wrong = mark.starts_with('?');
  for (auto reply = is_marked_wrong ? next_turn(*known) : std::nullopt; reply;
       reply = next_turn(*reply)) {
    miss.refutation.push_back(tree.node(*reply).turn);
  }
  if (exercise_.others == OtherTurns::wrong || !miss.refutation.empty()) return reject(miss);

  const std::optional<Judgement>& found = exercise_.reviewed;
  Weighing weighing = found && is_marked_wrong
                          ? weighing_of(computer(), before, found->best_line, found->played_line)
                          : weigh_beside_solution(turn);
  if (exercise_.others == OtherTurns::weighed && !is_marked_wrong &&
      mark_for(weighing.tried.cost, exercise_.variant->info().chance) == Mark::none) {
    return accept(known ? *known : add_line(weighing.tried));
  }
  miss.refutation = weighing.refutation;
  miss.weighing = std::move(weighing);
  return reject(std::move(miss));
}

void ExerciseController::begin() {
  at_ = NodeId::root;
  try_again();
  played_.clear();
  clue_ = Clue::none;
  if (next_turn(at_)) return;
  add_line(computer().analyse({exercise_.tree.node(at_).state}, limits(4), {}, {}).best());
}

void ExerciseController::go_on(std::size_t from) {
  gap_.reset();
  for (std::size_t index = from; !course_.count || index < *course_.count; ++index) {
    auto next = course_.exercise(index);
    if (!next) {
      if (!gap_) gap_ = {index, next.error()};
      ++gap_->count;
      continue;
    }
    index_ = index;
    exercise_ = *std::move(next);
    return begin();
  }
  stage_ = Stage::finished;
}

void ExerciseController::try_again() {
  if (stage_ == Stage::refuted && miss_)
    played_.resize(played_.size() - 1 - miss_->refutation.size());
  miss_.reset();
  stage_ = Stage::solving;
}

void ExerciseController::record(Attempt attempt) {
  if (const auto tell = std::exchange(exercise_.record, {})) tell(attempt);
}

Events ExerciseController::accept(NodeId node) {
  const std::size_t shown = played_.size();
  miss_.reset();
  clue_ = Clue::none;
  put_on_board(exercise_.tree.node(at_ = node).turn, Author::person);
  if (const auto reply = next_turn(at_))
    put_on_board(exercise_.tree.node(at_ = *reply).turn, Author::computer);
  if (!next_turn(at_)) {
    stage_ = Stage::solved;
    record(Attempt::unaided);
    if (exercise_.when_solved) exercise_.when_solved();
  }
  return {played_.begin() + static_cast<std::ptrdiff_t>(shown), played_.end()};
}

Events ExerciseController::reject(Miss miss) {
  record(Attempt::missed);
  const std::size_t shown = played_.size();
  if (miss.weighing || !miss.refutation.empty()) {
    put_on_board(miss.turn, Author::person);
    for (const Turn& turn : miss.refutation) put_on_board(turn, Author::computer);
    stage_ = Stage::refuted;
  }
  miss_ = std::move(miss);
  return {played_.begin() + static_cast<std::ptrdiff_t>(shown), played_.end()};
}

void ExerciseController::put_on_board(const Turn& turn, Author author) {
  played_.push_back({situation().state, turn, author});
}

NodeId ExerciseController::add_line(const RankedLine& line) {
  GameTree& tree = exercise_.tree;
  const NodeId first = tree.play(at_, line.turn);
  if (!next_turn(at_)) tree.promote(first);
  NodeId last = first;
  for (std::size_t reply = 0;
       reply + 1 < line.continuation.size() && is_bound(*tree.node(last).state); reply += 2) {
    last = tree.play(tree.play(last, line.continuation[reply]), line.continuation[reply + 1]);
  }
  return first;
}

std::optional<NodeId> ExerciseController::child_like(const Turn& turn) const {
  const GameTree& tree = exercise_.tree;
  const std::string result = tree.node(at_).state->after(turn)->position_text();
  for (const NodeId child : tree.children(at_)) {
    const GameTree::Node& node = tree.node(child);
    if (node.kind == GameTree::Node::Kind::turn && node.state &&
        node.state->position_text() == result) {
      return child;
    }
  }
  return std::nullopt;
}

std::optional<NodeId> ExerciseController::next_turn(NodeId node) const {
  const std::optional<NodeId> next = exercise_.tree.next(node);
  if (!next) return std::nullopt;
  const GameTree::Node& found = exercise_.tree.node(*next);
  return found.kind == GameTree::Node::Kind::turn && found.state ? next : std::nullopt;
}

Weighing ExerciseController::weigh_beside_solution(const Turn& turn) {
  Weighing weighing = weigh(computer(), situation(), turn, limits());
  if (!turn.roll) {
    weighing.best.chance = std::max(weighing.best.chance, chance_after_solution());
    weighing.tried.cost = std::max(0.0, weighing.best.chance - weighing.tried.chance);
  }
  return weighing;
}

double ExerciseController::chance_after_solution() {
  NodeId last = at_;
  while (const auto next = next_turn(last)) last = *next;
  const StatePtr& end = exercise_.tree.node(last).state;
  if (const auto outcome = end->outcome())
    return !outcome->winner ? 0.5 : outcome->winner == solver() ? 1 : 0;
  const double chance = computer().analyse({end}, limits(), {}, {}).best().chance;
  return end->to_move() == solver() ? chance : 1 - chance;
}

Opponent& ExerciseController::computer() {
  if (std::exchange(computer_plays_, exercise_.variant) != exercise_.variant)
    computer_ = session_.services.make_opponent(*exercise_.variant);
  return *computer_;
}

AnalysisLimits ExerciseController::limits(int times) const {
  constexpr std::uint64_t in_a_blink = 300'000;
  return brief_look(times * session_.services.effort.nodes.value_or(in_a_blink),
                    times * std::chrono::milliseconds(500));
}

}  // namespace tavli::control
