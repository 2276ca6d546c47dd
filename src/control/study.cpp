#include "control/study.hpp"

#include <algorithm>
#include <array>

#include "store/games.hpp"

namespace tavli::control {
Study study_of(const Match& match, std::size_t round_index, std::string_view date) {
  return {match, round_index, store::replay_of(match, round_index, date), round_index + 1};
}

Result<Study> study_of(const record::Collection& games, std::size_t index) {
  const auto study = [index](const record::Replay& replay, std::optional<Reason> fault) {
    return Study{store::match_from(replay, replay.game.turns().size()), 0, replay, index + 1,
                 std::move(fault)};
  };
  const auto replay = games.replay(index);
  if (replay) return study(*replay, std::nullopt);
  const auto* const fault = replay.error().as<record::Fault>();
  if (fault == nullptr || !fault->legal_part) return replay.error();
  return study(*fault->legal_part, replay.error());
}

StudyController::StudyController(Session& session, Study study, std::size_t turn_count)
    : session_(session), study_(std::move(study)), shown_(std::min(turn_count, length())) {}

Situation StudyController::situation_at(std::size_t turn_index) const {
  return study_.match.situation_at(study_.round_index, turn_index);
}

const ReviewedTurn* StudyController::finding() const {
  return review_ && shown_ > 0 ? &review_->turns.at(shown_ - 1) : nullptr;
}

std::string_view StudyController::mark_at(std::size_t turn_index) const {
  const Mark found = review_ ? review_->turns.at(turn_index).mark : Mark::none;
  return found != Mark::none ? symbol_of(found) : game().notes_at(turn_index + 1).shown_mark();
}

Actions StudyController::actions() const {
  Actions possible;
  std::ranges::copy_if(study_actions, std::back_inserter(possible),
                       [this](Action action) { return !refusal_of(action); });
  return possible;
}

std::optional<Refusal> StudyController::refusal_of(Action action) const {
  if (retry_) return unless(action == Action::hint || action == Action::play_on);
  if (is_reviewing()) return Refusal::not_now;
  const std::size_t first = review_ ? 1 : 0;
  switch (action) {
    case Action::step_back:
    case Action::to_start: return unless(shown_ > first, Refusal::at_start);
    case Action::step_on:
    case Action::to_end: return unless(shown_ < length(), Refusal::at_end);
    case Action::review:
      if (study_.help == Help::refused) return Refusal::hint_not_allowed;
      return length() == 0 ? Refusal::nothing_to_review : unless(!review_);
    case Action::play_on:
      return unless(!game().state_at(branch_point())->outcome(), Refusal::game_over);
    default: break;
  }
  if (!review_) return Refusal::not_reviewed;
  switch (action) {
    case Action::previous_mistake:
    case Action::next_mistake:
      return unless(mistake_towards(action).has_value(), Refusal::no_more_mistakes);
    case Action::retry: return unless(!finding()->forced, Refusal::turn_was_forced);
    case Action::summary:
    case Action::export_game: return std::nullopt;
    default: return Refusal::not_now;
  }
}

Events StudyController::act(Action action) {
  if (const auto refusal = refusal_of(action)) return {*refusal};
  switch (action) {
    case Action::step_back: return go_to(shown_ - 1);
    case Action::step_on: return go_to(shown_ + 1);
    case Action::to_start: return go_to(0);
    case Action::to_end: return go_to(length());
    case Action::previous_mistake:
    case Action::next_mistake: return go_to(mistake_towards(action).value_or(shown_));
    case Action::review: start_review(); return advance();
    case Action::retry: retry_.emplace(); return {};
    case Action::hint:
      grader_.cancel();
      retry_ = {.answer = finding()->judgement.best};
      return {HintFound{game().state_at(shown_ - 1), finding()->judgement.best}};
    default: return {};
  }
}

Events StudyController::go_to(std::size_t turn_count) {
  end_retry();
  return {
      Moved{std::exchange(shown_, std::clamp<std::size_t>(turn_count, review_ ? 1 : 0, length()))}};
}

Events StudyController::attempt(Turn turn) {
  retry_ = {.tried = turn};
  grader_.start(
      [this, situation = situation_at(shown_ - 1),
       turn = std::move(turn)](const std::stop_token& stop) {
        if (!judge_) judge_ = session_.services.make_opponent(*study_.replay.variant);
        return judge_->judge(situation, turn, stop);
      },
      session_.services.wake);
  return advance();
}

void StudyController::end_retry() {
  grader_.cancel();
  retry_.reset();
}

Events StudyController::advance() {
  if (auto review = reviewer_.take()) {
    if (!*review) return {ComputerFailed{review->error()}};
    review_ = **std::move(review);
    shown_ = 1;
    return {ReviewFinished{}};
  }
  const auto judgement = grader_.take();
  if (!judgement) return {};
  return *judgement ? grade(**judgement) : Events{ComputerFailed{judgement->error()}};
}

Match StudyController::branch() const {
  const Round& round = study_.match.rounds().at(study_.round_index);
  MatchSetup setup{.variant = study_.replay.variant, .seed = session_.services.fresh_seed()};
  setup.players[Seat::first] = study_.match.setup().players[round.white];
  setup.players[Seat::second] = study_.match.setup().players[other(round.white)];
  Match match = branch_of(game(), branch_point(), std::move(setup));
  if (const auto first_turn = answer()) match.play(*first_turn);
  return match;
}

Match StudyController::branch_against_computer() const {
  Match match = branch();
  const Side person = game().state_at(branch_point())->to_move();
  for (const Side side : both_sides) {
    Player player = match.player(side);
    player.computer =
        side == person ? std::nullopt : std::optional(player.computer.value_or(Level::club));
    match.set_player(match.round().seat_of(side), std::move(player));
  }
  return match;
}

void StudyController::start_review() {
  const Wake wake = session_.services.wake;
  const auto report = [this, wake](std::size_t judged) {
    judged_ = judged;
    if (wake) wake();
  };
  reviewer_.start(
      [this, report](const std::stop_token& stop) {
        return review_round(study_.match, study_.round_index, session_.services.make_opponent, stop,
                            report);
      },
      wake);
}

std::optional<std::size_t> StudyController::mistake_towards(Action action) const {
  const int direction = action == Action::next_mistake ? 1 : -1;
  for (std::size_t index = shown_ - 1 + direction; review_ && index < length();
       index += direction) {
    if (review_->turns[index].mark != Mark::none) return index + 1;
  }
  return std::nullopt;
}

Events StudyController::grade(const Judgement& judgement) {
  const StatePtr& before = game().state_at(shown_ - 1);
  const Turn tried = retry_.value_or(Retry{}).tried;
  const auto result_of = [&before](const Turn& turn) {
    return before->after(turn)->position_text();
  };
  Grade grade = Grade::poor;
  if (mark_for(judgement.cost, study_.replay.variant->info().chance) == Mark::none)
    grade = Grade::good;
  if (result_of(tried) == result_of(finding()->judgement.best)) grade = Grade::best;
  if (grade != Grade::poor) retry_ = {.answer = tried};
  return {AttemptGraded{before, tried, grade, judgement.cost}};
}

}  // namespace tavli::control
