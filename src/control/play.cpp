#include "control/play.hpp"

#include <algorithm>
#include <array>

#include "core/gentle.hpp"
#include "store/people.hpp"

// The parts of PlayController that keep time and that undo are in play_clock.cpp and play_undo.cpp.
namespace tavli::control {
namespace {

/// A race needs no long thought, and its plays are there to be watched.
constexpr Duration race_time{150};
/// The computer is brisk, however much its clock allows.
constexpr Duration longest_thought{950};

}  // namespace

PlayController::PlayController(Session& session, store::OpenMatch open, Pace pace)
    : session_(session),
      pace_(pace),
      match_(std::move(open.match)),
      save_file_(std::move(open.save_file)),
      follows_(std::move(open.follows)) {
  for (const Seat seat : both_seats) {
    const std::string& name = match_.setup().players[seat].name;
    if (name == session_.settings.players[seat].name) usual_names_[seat] = name;
  }
  if (save_file_.is_due_at_start(match_)) save();
  run_clock();
}

std::optional<Author> PlayController::author_due() const {
  return match_.phase() == Phase::turn ? author_at(match_.game().turns().size()) : std::nullopt;
}

bool PlayController::race_is_new() const {
  const std::size_t turns = match_.game().turns().size();
  return !refusal_of(Action::finish_race) &&
         (turns < 2 || !match_.game().state_at(turns - 2)->is_race());
}

Side PlayController::speaker() const {
  return match_.speaker().value_or(match_.game().state()->to_move());
}

Result<store::Path> PlayController::save_copy(const store::Path& destination) {
  auto copy = session_.services.saves.save_copy(match_, save_file_, destination);
  if (copy) note_copy();
  return copy;
}

Actions PlayController::actions() const {
  return possible(play_actions, [this](Action action) { return refusal_of(action); });
}

Help PlayController::help() const {
  if (match_.game().outcome()) return Help::allowed;
  return match_.setup().help[match_.round().seat_of(speaker())];
}

std::optional<Refusal> PlayController::refusal_of(Action action) const {
  const Game& game = match_.game();
  const bool is_over = game.outcome().has_value();
  const VariantInfo& info = match_.setup().variant->info();
  const auto in_play = unless(!is_over, Refusal::game_ended);
  const auto ended = unless(is_over, Refusal::game_in_play);
  const auto without_help = unless(help() == Help::allowed, Refusal::hint_not_allowed);
  switch (action) {
    case Action::hint:
      if (is_over) return Refusal::game_ended;
      if (match_.phase() != Phase::turn) return Refusal::awaits_dice;
      return awaits_person() ? without_help : Refusal::nobodys_turn;
    case Action::undo:
      if (match_.can_undo(plays_itself()) || undo_returns_to_result() || undo_ends_race())
        return std::nullopt;
      return match_.undoer(plays_itself()) ? Refusal::undo_not_allowed : Refusal::nothing_to_undo;
    case Action::redo: return unless(game.can_redo() || redo_concludes(), Refusal::nothing_to_redo);
    case Action::finish_race:
      if (info.chance == Chance::none) return Refusal::never_a_race;
      if (is_over) return Refusal::game_ended;
      if (!game.state()->is_race()) return Refusal::not_a_race;
      return !match_.speaker() || race_from_[speaker()] ? Refusal::race_handed_over : without_help;
    case Action::offer_draw: return info.draws == Draws::possible ? in_play : Refusal::no_draws;
    case Action::accept_draw:
    case Action::decline_draw: return unless(is_draw_offered(), Refusal::no_draw_offered);
    case Action::resign: return in_play;
    case Action::change_sides:
      return is_over ? in_play : unless(match_.can_change_sides(), Refusal::uneven_clocks);
    case Action::correct_roll:
      if (info.chance == Chance::none) return Refusal::no_dice;
      if (match_.setup().dice != DiceSource::manual) return Refusal::dice_not_typed;
      return unless(
          match_.roll_in_hand() || last_turn_played_itself() || match_.can_retake_roll_off(),
          Refusal::no_roll_to_correct);
    case Action::next_game: return match_.is_finished() ? Refusal::match_ended : ended;
    case Action::rematch:
    case Action::other_game:
      return match_.setup().length ? unless(match_.is_finished(), Refusal::match_in_play) : ended;
    case Action::history: return unless(!game.turns().empty(), Refusal::at_start);
    case Action::review: return game.turns().empty() ? Refusal::nothing_to_review : without_help;
    case Action::earlier_games: return unless(match_.rounds().size() > 1, Refusal::first_game);
    case Action::players:
    case Action::save_copy: return std::nullopt;
    default: return Refusal::not_now;
  }
}

Events PlayController::act(Action action) {
  if (charge_clock()) return {TimeRanOut{}};
  if (const auto refusal = refusal_of(action)) return {*refusal};
  switch (action) {
    case Action::hint:
      if (hint_) return {HintFound{match_.game().state(), *hint_}};
      think(Level::master, pace_.hint_time);
      return take_answer();
    case Action::undo: return undo();
    case Action::redo: return redo();
    case Action::finish_race:
      thinker_.cancel();
      race_from_[speaker()] = match_.game().turns().size();
      ++revision_;
      return {};
    case Action::offer_draw: return offer_draw();
    case Action::decline_draw: draw_offered_by_.reset(); return {DrawDeclined{}};
    case Action::accept_draw: match_.agree_draw(); break;
    case Action::resign: match_.resign(speaker()); break;
    case Action::change_sides:
      match_.change_sides();
      race_from_ = {};
      break;
    case Action::next_game:
      match_.next_game();
      race_from_ = {};
      keep_change();
      return {GameBegun{}};
    default: return {};
  }
  keep_change();
  return {};
}

bool PlayController::tutor_watches() const {
  return match_.mover().tutor == Tutor::on && !refusal_of(Action::hint);
}

std::optional<Weighing> PlayController::tutor(const Turn& turn) {
  if (!tutor_watches()) return std::nullopt;
  thinker_.cancel();
  return find_blunder(opponent(), match_.situation(), turn);
}

Events PlayController::give_roll(Roll roll) {
  if (charge_clock()) return {TimeRanOut{}};
  const bool is_roll_off =
      match_.phase() == Phase::roll_off || (match_.roll_in_hand() && !match_.last_throw().side);
  match_.give_roll(roll);
  keep_change();
  return {RollGiven{roll, is_roll_off}};
}

Events PlayController::correct_roll(Roll roll) {
  if (charge_clock()) return {TimeRanOut{}};
  if (const auto refusal = refusal_of(Action::correct_roll)) return {*refusal};
  // Otherwise the computer would choose again.
  if (match_.last_throw().is(roll)) return {};
  if (match_.roll_in_hand()) return give_roll(roll);
  TurnsTakenBack taken = reopen_roll();
  Events events = give_roll(roll);
  events.emplace(events.begin(), std::move(taken));
  return events;
}

Events PlayController::withdraw_roll() {
  if (charge_clock()) return {TimeRanOut{}};
  if (const auto refusal = refusal_of(Action::correct_roll)) return {*refusal};
  TurnsTakenBack taken =
      match_.roll_in_hand() ? TurnsTakenBack{match_.game().state()} : reopen_roll();
  taken.later_rolls = match_.withdraw_roll();
  keep_change();
  return {std::move(taken)};
}

/// Undo steps over a turn that played itself, and it would only do so again with the same roll.
TurnsTakenBack PlayController::reopen_roll() {
  TurnsTakenBack taken;
  if (!match_.game().turns().empty()) taken.turns = {match_.game().turns().back()};
  match_.reopen_roll();
  taken.before = match_.game().state();
  return taken;
}

void PlayController::set_player(Seat seat, Player player) {
  // Someone who is named only in play should not have to be named again at the next set-up.
  const Player& seated = match_.setup().players[seat];
  Player& usual = session_.settings.players[seat];
  const bool are_people = !player.computer && !seated.computer && !usual.computer;
  const bool is_taken =
      !player.name.empty() &&
      store::same_person(player.name, session_.settings.players[other(seat)].name);
  if (are_people && !is_taken && usual_names_[seat] == usual.name && usual.name != player.name) {
    usual_names_[seat] = usual.name = player.name;
    session_.remember_settings();
  }
  match_.set_player(seat, std::move(player));
  keep_change();
}

bool PlayController::rename(const std::function<bool(const Player&)>& is_meant,
                            const std::string& name) {
  const bool found = match_.rename(is_meant, name);
  if (found) keep_change();
  return found;
}

Study PlayController::study(std::size_t round_index) const {
  Study study = study_of(match_, round_index, save_file_.date());
  const MatchSetup& setup = match_.setup();
  const Round& round = match_.rounds().at(round_index);
  study.company.players = {{setup.players[round.white], setup.players[other(round.white)]}};
  study.company.dice = setup.dice;
  study.save = save_file_.file();
  if (!round.game.outcome()) {
    study.company.help = help();
    study.company.help_in_play = {{setup.help[round.white], setup.help[other(round.white)]}};
  }
  return study;
}

store::OpenMatch PlayController::sequel(Action action) {
  MatchSetup setup = match_.setup();
  setup.position = nullptr;
  setup.origin = Origin::fresh;
  store::OpenMatch next =
      session_.new_match(action == Action::rematch ? setup : session_.switch_from(setup));
  save_again();
  if (!save_failure()) next.follows = save_file_.file();
  return next;
}

MatchSetup PlayController::usual_setup(std::string_view game) const {
  MatchSetup setup = session_.usual_setup(game);
  const MatchSetup& present = match_.setup();
  // A match that was begun with no players given tells nothing of who is there.
  if (present.players != BySeat<Player>{}) setup.players = present.players;
  setup.help = present.help;
  if (game != present.variant->info().game) return setup;
  setup.variant = present.variant;
  setup.clocks = present.clocks;
  setup.starting_score = present.starting_score;
  setup.handicap = present.handicap;
  setup.length = present.length;
  if (present.variant->info().chance == Chance::dice) setup.dice = present.dice;
  return setup;
}

Events PlayController::advance() {
  if (charge_clock()) return {TimeRanOut{}};
  prepare();
  if (const auto beat = beat_due()) {
    const Time now = session_.services.now();
    if (!beat_ends_) beat_ends_ = now + *beat;
    if (now < *beat_ends_) return {};
  }
  if (author_due() != Author::rules) return take_answer();
  return play(match_.game().state()->turns(match_.roll_in_hand()).front(), Author::rules);
}

void PlayController::prepare() {
  const std::optional<Author> author = author_due();
  if (is_thinking() || has_failed_) return;
  // The tutor has no time to wait for anything once the move is made.
  if (tutor_watches()) opponent().anticipate(*match_.game().state());
  if (author == Author::race) think(Level::master, race_time);
  if (author != Author::computer) return;
  const std::optional<Duration> allowed = match_.thinking_time();
  think(match_.mover().computer.value_or(Level::master),
        allowed ? std::optional(std::min(*allowed, longest_thought)) : std::nullopt);
}

std::optional<Reason> PlayController::write() { return save_file_.save(match_); }

Events PlayController::play(Turn turn, Author author) {
  if (charge_clock()) return {TimeRanOut{}};
  Events events;
  if (draw_offered_by_) events.emplace_back(DrawDeclined{});
  events.emplace_back(TurnPlayed{match_.game().state(), turn, author});
  match_.play(std::move(turn));
  keep_change();
  return events;
}

Events PlayController::offer_draw() {
  const Side offerer = speaker();
  if (!match_.player(other(offerer)).computer) {
    draw_offered_by_ = offerer;
    return {DrawOffered{offerer}};
  }
  thinker_.cancel();
  Match drawn = match_;
  drawn.agree_draw();
  // A draw that decides the match is worth what the match is, whatever stands on the board.
  const bool accepts = drawn.winner() ? drawn.winner() == match_.round().seat_of(other(offerer))
                                      : opponent().accepts_draw(match_.situation(), other(offerer));
  if (!accepts) {
    return {DrawOffered{offerer}, DrawDeclined{}};
  }
  match_.agree_draw();
  keep_change();
  return {DrawOffered{offerer}};
}

Events PlayController::take_answer() {
  auto answer = thinker_.take();
  if (!answer) return {};
  if (!*answer) {
    has_failed_ = true;
    beat_ends_.reset();
    return {ComputerFailed{answer->error()}};
  }
  if (const auto author = author_due()) return play(**answer, *author);
  hint_ = **answer;
  return {HintFound{match_.game().state(), **answer}};
}

void PlayController::think(Level level, std::optional<Duration> time) {
  const Services& services = session_.services;
  Effort effort = services.effort;
  effort.level = level;
  effort.variety = static_cast<std::uint64_t>(services.fresh_seed());
  if (time) effort.time = time;
  const std::string& rival = match_.player(speaker()).name;
  const int rung =
      level == Level::gentle ? gentle_rung(session_, rival, *match_.setup().variant) : 0;
  thinker_.start(
      [this, situation = match_.situation(), effort, rung](const std::stop_token& stop) {
        return effort.level == Level::gentle
                   ? gentle_turn(opponent(), situation, rung, effort, stop)
                   : opponent().choose(situation, effort, stop);
      },
      services.wake);
}

Opponent& PlayController::opponent() {
  if (!opponent_) opponent_ = session_.services.make_opponent(*match_.setup().variant);
  return *opponent_;
}

void PlayController::keep_change() {
  thinker_.cancel();
  hint_.reset();
  undone_ = {};
  draw_offered_by_.reset();
  beat_ends_.reset();
  has_failed_ = false;
  is_clock_held_ = false;
  save();
  ladder_.follow(session_, match_);
  ++revision_;
}

std::optional<Duration> PlayController::beat_due() const {
  const std::optional<Author> author = author_due();
  if (!pace_.beat || has_failed_) return std::nullopt;
  if (author == Author::race) return *pace_.beat / 3;
  return author == Author::rules ? pace_.beat : std::nullopt;
}

std::optional<Author> PlayController::author_at(std::size_t turn_index) const {
  const Situation situation = match_.situation_at(match_.rounds().size() - 1, turn_index);
  const State& state = *situation.state;
  if (match_.player(state.to_move()).computer) return Author::computer;
  const std::optional<std::size_t> race_from = race_from_[state.to_move()];
  if (race_from && turn_index >= *race_from) return Author::race;
  if (!pace_.beat) return std::nullopt;
  const bool has_no_choice = session_.settings.forced == ForcedTurns::play
                                 ? state.turns(situation.roll).size() == 1
                                 : state.next_steps({situation.roll}).empty();
  return has_no_choice ? std::optional(Author::rules) : std::nullopt;
}

/// Handing over the race was a decision, so undo stops there.
PlaysItself PlayController::plays_itself() const {
  return [this](std::size_t turn_index) {
    const Side mover = match_.game().state_at(turn_index)->to_move();
    const std::optional<Author> author = author_at(turn_index);
    return author == Author::rules || (author == Author::race && race_from_[mover] != turn_index);
  };
}

bool PlayController::last_turn_played_itself() const {
  const Game& game = match_.game();
  if (game.turns().empty() || game.conclusion()) return false;
  // A script has to type its pass, but it had no more choice for that.
  return game.turns().back().steps.empty() || author_at(game.turns().size() - 1);
}

}  // namespace tavli::control
