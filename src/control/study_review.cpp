#include <algorithm>

#include "control/practice.hpp"
#include "control/study.hpp"
#include "store/games.hpp"

// The half of StudyController that reviews the main line, and has its turns tried again.
namespace tavli::control {
namespace {

std::vector<NodeId> turn_nodes(const GameTree& tree) {
  std::vector<NodeId> nodes = tree.main_line();
  std::erase_if(nodes, [&tree](NodeId id) {
    return tree.node(id).kind != GameTree::Node::Kind::turn || !tree.node(id).state;
  });
  return nodes;
}

}  // namespace

std::span<const ReviewedTurn> StudyController::findings() const {
  if (!review_) return {};
  const GameTree& tree = game().tree();
  std::size_t count = 0;
  for (auto node = tree.next(NodeId::root); node && count < reviewed_.size();
       node = tree.next(*node)) {
    if (node == reviewed_[count]) ++count;
  }
  return std::span(review_->turns).first(count);
}

const ReviewedTurn* StudyController::finding_at(std::size_t turn_index) const {
  const auto found = findings();
  const bool is_reviewed = turn_index < std::min(length(), found.size()) &&
                           game().node_at(turn_index + 1) == reviewed_[turn_index];
  return is_reviewed ? &found[turn_index] : nullptr;
}

std::size_t StudyController::shown_as_reviewed() const {
  std::size_t count = std::min(shown(), findings().size());
  while (count > 0 && game().node_at(count) != reviewed_[count - 1]) --count;
  return count;
}

std::string_view StudyController::mark_at(std::size_t turn_index) const {
  const std::string_view own = game().notes_at(turn_index + 1).shown_mark();
  const ReviewedTurn* const found = finding_at(turn_index);
  return own.empty() && found != nullptr ? symbol_of(found->mark) : own;
}

std::vector<Judgement> StudyController::marked_turns(Side side) const {
  std::vector<Judgement> marked;
  for (const ReviewedTurn& turn : findings()) {
    if (turn.mover == side && turn.mark != Mark::none) marked.push_back(turn.judgement);
  }
  return marked;
}

bool StudyController::has_marks(std::optional<Side> side) const {
  return std::ranges::any_of(findings(), [side](const ReviewedTurn& turn) {
    return turn.mark != Mark::none && side != other(turn.mover);
  });
}

Refusal StudyController::why_no_quiz(std::optional<Side> side) const {
  return has_marks(side) ? Refusal::computer_has_no_quiz : Refusal::nothing_to_quiz;
}

std::vector<store::Mistake> StudyController::mistakes_of(Side side) const {
  const Seat seat = study_.match.rounds().at(study_.round_index).seat_of(side);
  if (!review_ || !is_review_current() || study_.match.setup().players[seat].computer) return {};
  return mistakes_in(variant(), Game(game().tree()), *review_, side, Mark::inaccuracy);
}

bool StudyController::opens_on_quiz() const {
  return shown() == 0 && finding() != nullptr && finding()->mark != Mark::none &&
         !mistakes_of(finding()->mover).empty();
}

bool StudyController::is_review_current() const {
  return review_ && reviewed_ == turn_nodes(game().tree());
}

std::optional<Refusal> StudyController::refusal_of_review(Action action) const {
  const auto needs_review = unless(review_.has_value(), Refusal::not_reviewed);
  const Refusal not_current = review_ ? Refusal::review_outdated : Refusal::not_reviewed;
  switch (action) {
    case Action::previous_mistake:
    case Action::next_mistake:
      if (!review_) return needs_review;
      // A marked turn that has since left the main line was marked all the same.
      if (std::ranges::count(review_->turns, Mark::none, &ReviewedTurn::mark) ==
          std::ssize(review_->turns))
        return Refusal::nothing_marked;
      return unless(mistake_towards(action).has_value(), Refusal::no_more_mistakes);
    case Action::retry:
      if (finding() == nullptr) return review_ ? Refusal::no_move_here : needs_review;
      return unless(!finding()->forced, Refusal::turn_was_forced);
    case Action::quiz:
      if (!is_review_current()) return not_current;
      if (mistakes_of(Side::white).empty() && mistakes_of(Side::black).empty())
        return why_no_quiz({});
      return std::nullopt;
    case Action::summary: return unless(is_review_current(), not_current);
    default: return Refusal::not_now;
  }
}

Events StudyController::start_review() {
  review_.reset();
  reviewed_ = turn_nodes(game().tree());
  // Only the game as it was played has a place in its match.
  const bool is_as_played = reviewed_ == turn_nodes(study_.replay.game.tree());
  Match match =
      is_as_played ? study_.match : store::match_from(notebook_.replay(), reviewed_.size());
  const std::size_t round_index = is_as_played ? study_.round_index : 0;
  const Services& services = session_.services;
  const store::KeptReview& kept =
      kept_.emplace(services.saves.disk(), services.cache_folder, match, round_index);
  if (auto turns = kept.read())
    return show_review(review_of(match, round_index, *std::move(turns)));

  analyst_.stop();
  chore_size_ = match.rounds()[round_index].game.turns().size();
  reviewer_.start(
      [&services, match = std::move(match), round_index,
       report = reporter()](const std::stop_token& stop) {
        return review_round(match, round_index, services.make_opponent, stop, report);
      },
      services.wake);
  return advance();
}

Events StudyController::show_review(Review review) {
  if (!kept_ || reviewed_.empty() || review.turns.size() != reviewed_.size())
    return {Refusal::nothing_to_review};
  if (!kept_->read()) kept_->write(review.turns);
  // The people in a file are not those who are here.
  if (!study_.source && reviewed_ == turn_nodes(study_.replay.game.tree()))
    remember_review(session_, study_.match, study_.round_index, review, study_.save);
  review_ = std::move(review);
  Events events = go_to_reviewed(session_.review_places[kept_->file()]);
  events.insert(events.begin(), ReviewFinished{});
  return events;
}

Events StudyController::go_to_reviewed(std::size_t turn_index) {
  const NodeId from = notebook_.here();
  notebook_.follow(NodeId::root);
  notebook_.go_to(std::min(turn_index, findings().size()));
  return moved(from);
}

std::optional<std::size_t> StudyController::mistake_towards(Action action) const {
  const int direction = action == Action::next_mistake ? 1 : -1;
  const auto found = findings();
  for (std::size_t index = shown_as_reviewed() + direction; index < found.size();
       index += direction) {
    if (found[index].mark != Mark::none) return index;
  }
  return std::nullopt;
}

Events StudyController::attempt(Turn turn) {
  retry_ = {.tried = turn};
  grader_.start(
      [this, situation = situation(), turn = std::move(turn)](const std::stop_token& stop) {
        if (!judge_) judge_ = session_.services.make_opponent(variant());
        // As hard as the review looks before it marks a move.
        constexpr int second_look = 1;
        return judge_->judge(situation, turn, stop, second_look);
      },
      session_.services.wake);
  return advance();
}

void StudyController::end_retry() {
  grader_.cancel();
  if (std::exchange(retry_, std::nullopt)) renew_analysis();
}

Events StudyController::grade(const Judgement& judgement) {
  const StatePtr& before = game().state();
  const Turn tried = retry_.value_or(Retry{}).tried;
  const auto result_of = [&before](const Turn& turn) {
    return before->after(turn)->position_text();
  };
  Grade grade = Grade::poor;
  if (mark_for(judgement.cost, variant().info().chance) == Mark::none) grade = Grade::good;
  if (result_of(tried) == result_of(finding()->judgement.best)) grade = Grade::best;
  if (grade != Grade::poor) retry_ = {.answer = tried};
  return {AttemptGraded{before, tried, grade, judgement.cost}};
}

}  // namespace tavli::control
