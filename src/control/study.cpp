#include "control/study.hpp"

#include <algorithm>

#include "core/unicode.hpp"
#include "record/results.hpp"
#include "store/games.hpp"

// The review's half of StudyController is in study_review.cpp.
namespace tavli::control {
namespace {

/// Where a line is cut, the first legal variation takes its place.
void cut(Game& game, NodeId node) {
  const NodeId parent = game.tree().parent(node).value_or(NodeId::root);
  const bool went_on = game.tree().next(parent) == node;
  game.erase(node);
  const auto others = game.tree().variations(parent);
  const auto heir = std::ranges::find_if(
      others, [&game](NodeId other) { return game.tree().node(other).state != nullptr; });
  if (went_on && heir != others.end()) game.prefer(*heir);
}

}  // namespace

Study study_of(const Match& match, std::size_t round_index, std::string_view date) {
  Study study{match, round_index, store::replay_of(match, round_index, date), round_index + 1};
  const BySeat<Player> players = match.players_in(match.rounds().at(round_index));
  for (const Seat seat : both_seats) study.match.set_player(seat, players[seat]);
  return study;
}

Result<Study> study_of(const OpenFile& file, std::size_t index) {
  const auto study = [&](const record::Replay& replay, std::optional<Reason> fault) {
    return Study{.match = store::match_from(replay, replay.game.turns().size()),
                 .replay = replay,
                 .number = index + 1,
                 .fault = std::move(fault),
                 .source = file};
  };
  const auto replay = file.games.replay(index);
  if (replay) return study(*replay, std::nullopt);
  const auto* const fault = replay.error().as<record::Fault>();
  if (fault == nullptr || !fault->legal_part) return replay.error();
  return study(*fault->legal_part, replay.error());
}

Study study_of(const Variant& variant, const Situation& start) {
  Match match({.variant = &variant, .dice = DiceSource::manual, .position = start.state});
  const std::optional<Outcome> outcome = start.state->outcome();
  record::Replay replay{
      .variant = &variant, .game = Game(start.state), .verdict = record::verdict_of(outcome)};
  replay.record.set(record::tag::date, store::today());
  if (start.roll && !outcome) {
    match.give_roll(*start.roll);
    store::set_roll_in_hand(replay, *start.roll);
  }
  return {std::move(match), 0, std::move(replay)};
}

StudyController::StudyController(Session& session, Study study, std::size_t turn_count)
    : session_(session),
      study_(std::move(study)),
      notebook_(session.services.saves, study_.source ? study_.source->path : "", study_.replay),
      analyst_(session.services, variant()) {
  notebook_.go_to(turn_count);
}

Situation StudyController::situation() const {
  const Situation at_end =
      study_.match.situation_at(study_.round_index, study_.replay.game.turns().size());
  Situation now{game().state(), asked_roll_, at_end.points_needed};
  if (!now.roll && shown() < length()) now.roll = game().line()[shown()].roll;
  if (!now.roll && notebook_.is_at_original_end() && !game().outcome()) now.roll = at_end.roll;
  return now;
}

std::optional<Outcome> StudyController::outcome() const {
  if (shown() < length()) return std::nullopt;
  return notebook_.is_at_original_end() ? study_.replay.game.outcome() : game().outcome();
}

std::optional<StudyController::Chore> StudyController::chore() const {
  if (!reviewer_.is_busy() && !searcher_.is_busy()) return std::nullopt;
  return Chore{reviewer_.is_busy() ? Action::review : Action::find_position, chore_done_,
               chore_size_};
}

void StudyController::drop_chore() {
  reviewer_.cancel();
  searcher_.cancel();
}

Action StudyController::meaning_of(Action action) const {
  if (action == Action::hint && !retry_) return Action::analyse;
  if (action == Action::review && is_review_current()) return Action::summary;
  if (action == Action::undo) return Action::undo_edit;
  if (action == Action::redo) return Action::redo_edit;
  return action == Action::history ? Action::step_back : action;
}

Actions StudyController::actions() const {
  return possible(study_actions, [this](Action action) { return refusal_of(action); });
}

std::optional<Refusal> StudyController::refusal_of(Action action) const {
  if (retry_) return unless(std::ranges::count(retry_actions, action) > 0, Refusal::trying_again);
  if (chore()) return Refusal::busy;
  switch (action) {
    case Action::step_back:
    case Action::to_start: return unless(shown() > 0, Refusal::at_start);
    case Action::step_on:
    case Action::to_end: return unless(shown() < length(), Refusal::at_end);
    case Action::go_to_move: return unless(length() > 0, Refusal::no_move_here);
    case Action::variation: return unless(next_variation().has_value(), Refusal::no_variation);
    case Action::leave_variation:
    case Action::promote: return unless(notebook_.fork().has_value(), Refusal::on_main_line);
    case Action::cut:
    case Action::mark: return unless(in_hand() > 0, Refusal::before_first_move);
    case Action::undo_edit: return unless(notebook_.can_undo(), Refusal::nothing_to_undo);
    case Action::redo_edit: return unless(notebook_.can_redo(), Refusal::nothing_to_redo);
    case Action::find_position:
      return unless(study_.source && study_.source->games.size() > 1, Refusal::not_from_a_file);
    case Action::play_on: return unless(!game().outcome(), Refusal::game_over);
    case Action::ask_roll:
      if (variant().info().chance == Chance::none) return Refusal::no_dice;
      return unless(!game().outcome(), Refusal::game_over);
    case Action::comment:
    case Action::copy_position:
    case Action::edit_position:
    case Action::export_game: return std::nullopt;
    case Action::analyse:
    case Action::rollout:
    case Action::follow_line:
    case Action::review: return refusal_of_computer(action);
    default: return refusal_of_review(action);
  }
}

std::optional<Refusal> StudyController::refusal_of_computer(Action action) const {
  if (study_.company.help == Help::refused) return Refusal::hint_not_allowed;
  switch (action) {
    case Action::rollout:
      if (const auto refusal = refusal_of(Action::ask_roll)) return refusal;
      return unless(situation().roll.has_value(), Refusal::needs_roll);
    case Action::follow_line: return unless(line_to_follow() != nullptr, Refusal::no_line);
    case Action::review:
      return game().tree().next(NodeId::root) ? unless(!is_review_current(), Refusal::reviewed)
                                              : Refusal::nothing_to_review;
    default: return std::nullopt;
  }
}

Events StudyController::act(Action action) {
  if (const auto refusal = refusal_of(action)) return {*refusal};
  const NodeId from = notebook_.here();
  const NodeId node = game().node_at(in_hand());
  switch (action) {
    case Action::step_back: return go_to(shown() - 1);
    case Action::step_on: return go_to(shown() + 1);
    case Action::to_start: return go_to(0);
    case Action::to_end: return go_to(length());
    case Action::previous_mistake:
    case Action::next_mistake: return go_to_reviewed(mistake_towards(action).value_or(0));
    case Action::variation: return follow(next_variation().value_or(node));
    case Action::leave_variation: return go_to(notebook_.fork().value_or(0));
    case Action::promote: return notebook_.change(action, [node](Game& it) { it.promote(node); });
    case Action::cut:
      return moved(from, notebook_.change(action, [node](Game& it) { cut(it, node); }));
    case Action::undo_edit:
    case Action::redo_edit: {
      const auto has_last = [this] { return review_ && game().tree().contains(reviewed_.back()); };
      const bool had_last = has_last();
      Events events = notebook_.retrace(action);
      // A tree from before the review's last turn was added gives that node's name out again.
      if (action == Action::undo_edit && had_last && !has_last()) review_.reset();
      return moved(from, std::move(events));
    }
    case Action::analyse:
      is_analysing_ = !is_analysing_;
      renew_analysis();
      // A computer that is kept would go on solving endings.
      if (!is_analysing_) analyst_.rest();
      return advance();
    case Action::rollout:
      is_analysing_ = true;
      analyst_.is_rolling_out() ? analyst_.stop()
                                : analyst_.start(situation(), Analyst::Method::rollout);
      return advance();
    case Action::follow_line: return play(RankedLine(*line_to_follow()));
    case Action::edit_position: rest(); return {};
    case Action::find_position: start_search(); return advance();
    case Action::review: return start_review();
    case Action::retry:
      retry_.emplace();
      asked_roll_.reset();
      renew_analysis();
      return {};
    case Action::hint:
      grader_.cancel();
      retry_ = {.answer = finding()->judgement.best};
      return {HintFound{game().state(), finding()->judgement.best}};
    default: return {};
  }
}

Events StudyController::go_to(std::size_t turn_count) {
  const NodeId from = notebook_.here();
  notebook_.go_to(turn_count);
  return moved(from);
}

Events StudyController::go_to_turn(std::size_t turn_index) {
  return go_to(finding_at(turn_index) != nullptr ? turn_index : turn_index + 1);
}

Events StudyController::follow(NodeId node) {
  const NodeId from = notebook_.here();
  const GameTree& tree = game().tree();
  while (tree.node(node).kind != GameTree::Node::Kind::turn && tree.next(node)) {
    node = tree.next(node).value_or(node);
  }
  notebook_.follow(node);
  if (shown() > 0 && finding_at(shown() - 1) != nullptr) notebook_.go_to(shown() - 1);
  return moved(from);
}

Events StudyController::moved(NodeId from, Events others) {
  grader_.cancel();
  retry_.reset();
  asked_roll_.reset();
  // Back before its fork, a variation is left.
  notebook_.follow(notebook_.here());
  if (kept_ && review_ && shown_as_reviewed() == shown())
    session_.review_places[kept_->file()] = shown();
  renew_analysis();
  others.insert(others.begin(), Moved{from});
  std::ranges::move(analyst_.advance(), std::back_inserter(others));
  return others;
}

void StudyController::renew_analysis() {
  const Situation now = situation();
  const bool has_roll = now.roll || variant().info().chance == Chance::none;
  const bool is_wanted = is_analysing_ && !retry_ && has_roll && !game().outcome();
  is_wanted ? analyst_.start(now, Analyst::Method::search) : analyst_.clear();
}

/// Another turn in place of the one in hand, or else in place of the next.
std::optional<NodeId> StudyController::next_variation() const {
  for (const std::size_t count : {in_hand(), shown() + 1}) {
    if (count == 0 || count > length()) continue;
    const std::vector<NodeId> others = alternatives_to(game(), count - 1);
    if (!others.empty()) return others.front();
  }
  const auto beyond = game().tree().variations(notebook_.here());
  const bool goes_on = !beyond.empty() && game().tree().node(beyond.front()).state;
  return goes_on ? std::optional(beyond.front()) : std::nullopt;
}

const RankedLine* StudyController::line_to_follow() const {
  if (const auto& found = analyst_.found()) return &found->best();
  const bool is_marked = finding() != nullptr && finding()->mark != Mark::none && !asked_roll_;
  return is_marked ? &finding()->judgement.best_line : nullptr;
}

Events StudyController::play(Turn turn) {
  return retry_ ? attempt(std::move(turn)) : play(RankedLine{std::move(turn)});
}

Events StudyController::play(const RankedLine& line) {
  const NodeId from = notebook_.here();
  Game longer = game();
  longer.explore(line.turn);
  const NodeId first = longer.node_at(longer.turns().size());
  for (const Turn& turn : line.continuation) longer.explore(turn);
  if (game().tree().contains(longer.node_at(longer.turns().size()))) {
    notebook_.follow(first);
    return moved(from);
  }
  while (longer.turns().size() > shown() + 1) longer.undo();
  return moved(from, notebook_.change(Action::variation, [&](Game& it) { it = longer; }));
}

Events StudyController::give_roll(Roll roll) {
  if (const auto refusal = refusal_of(Action::ask_roll)) return {*refusal};
  asked_roll_ = roll.high_first();
  renew_analysis();
  return advance();
}

Events StudyController::set_comment(std::string_view words) {
  return edit_notes(Action::comment, [words](Notes& notes) { notes.set_words(plain_text(words)); });
}

Events StudyController::set_mark(std::string_view mark) {
  return edit_notes(Action::mark, [mark](Notes& notes) {
    // The first six glyphs are marks by another name.
    std::erase_if(notes.glyphs, [](int glyph) { return glyph < std::ssize(move_marks); });
    notes.mark = mark;
  });
}

Events StudyController::edit_notes(Action action, const std::function<void(Notes&)>& edit) {
  if (const auto refusal = refusal_of(action)) return {*refusal};
  const std::size_t count = in_hand();
  const Notes& old = game().notes_at(count);
  Notes notes = old;
  edit(notes);
  // What reads the same is no reason to save a study, and nothing to undo.
  if (notes.words() == old.words() && notes.commands() == old.commands() &&
      notes.shown_mark() == old.shown_mark())
    return {Edited{action}};
  return notebook_.change(action, [&](Game& it) { it.edit_notes_at(count) = notes; });
}

ReviewProgress StudyController::reporter() {
  chore_done_ = 0;
  return [this, wake = session_.services.wake](std::size_t done) {
    chore_done_ = done;
    if (wake) wake();
  };
}

void StudyController::start_search() {
  if (!study_.source) return;
  chore_size_ = study_.source->games.size();
  searcher_.start(
      [this, games = study_.source->games, state = game().state(),
       report = reporter()](const std::stop_token& stop) {
        return find_position(games, variant(), *state, stop, report);
      },
      session_.services.wake);
}

Events StudyController::advance() {
  if (auto review = reviewer_.take()) {
    if (!*review) return {ComputerFailed{review->error()}};
    return show_review((*std::move(review))->value_or(Review{}));
  }
  if (auto found = searcher_.take()) {
    if (!*found) return {ComputerFailed{found->error()}};
    sightings_ = **std::move(found);
    return {SearchFinished{}};
  }
  const auto judgement = grader_.take();
  if (!judgement) return analyst_.advance();
  return *judgement ? grade(**judgement) : Events{ComputerFailed{judgement->error()}};
}

Match StudyController::branch() const {
  const Round& round = study_.match.rounds().at(study_.round_index);
  MatchSetup setup{.variant = &variant(), .seed = session_.services.fresh_seed()};
  setup.dice = study_.company.dice;
  for (const Side side : both_sides) {
    const Seat seat = seat_with(side, Seat::first);
    setup.help[seat] = study_.company.help_in_play[side];
    setup.players[seat] = study_.company.players
                              ? (*study_.company.players)[side]
                              : study_.match.setup().players[round.seat_of(side)];
  }
  Match match = branch_of(game(), shown(), std::move(setup));
  if (const auto roll = situation().roll) {
    Round first = match.round();
    first.rolls.resize(first.game.turns().size());
    first.rolls.push_back(*roll);
    match = Match(match.setup(), {std::move(first)});
  }
  if (const auto first_turn = answer()) match.play(*first_turn);
  return match;
}

Match StudyController::branch_against_computer(std::optional<Level> level) const {
  Match match = branch();
  const Side mover = game().state()->to_move();
  // The person keeps their name, and the computer its level.
  if (match.player(mover).computer && !match.player(other(mover)).computer) match.change_sides();
  for (const Side side : both_sides) {
    Player player = match.player(side);
    const Level strength = level.value_or(player.computer.value_or(Level::club));
    player.computer = side == mover ? std::nullopt : std::optional(strength);
    match.set_player(match.round().seat_of(side), std::move(player));
  }
  return match;
}

Match StudyController::likeliest_branch() const {
  return study_.company.players && !review_ ? branch() : branch_against_computer();
}

}  // namespace tavli::control
