#include "tui/play/play_screen.hpp"

#include <algorithm>

#include "control/play.hpp"
#include "core/unicode.hpp"
#include "forms/coaching.hpp"
#include "forms/lists.hpp"
#include "forms/records.hpp"
#include "text/common.hpp"
#include "text/play.hpp"
#include "tui/board/animation.hpp"
#include "tui/entry/policies.hpp"
#include "tui/learn/learn.hpp"
#include "tui/parts/dialogs.hpp"
#include "tui/parts/roll_entry.hpp"
#include "tui/play/game_menu.hpp"
#include "tui/play/result_card.hpp"
#include "tui/play/stray_keys.hpp"
#include "tui/play/table.hpp"
#include "tui/study/study.hpp"

namespace tavli::tui {
namespace {

using namespace std::chrono_literals;

constexpr control::Pace screen_pace{.beat = 1200ms, .hint_time = 400ms};
/// An Enter this soon after a game's last key was meant for the game, and not for its result. With
/// dice it is a habit, as every other turn ends so.
constexpr Duration stray_enter_after(const Turn& turn) { return turn.roll ? 700ms : 200ms; }
/// The same after a loss on time, when a whole move may still be on its way.
constexpr Duration stray_enter_after_flag = 2s;

/// What the players are asked for. A half-entered turn outlasts any other change, such as
/// that of a name.
struct Asked {
  StatePtr state;
  std::optional<Roll> roll;
  Phase phase{};
  Seat white{};
  std::optional<control::Author> author;

  bool operator==(const Asked&) const = default;
};

class PlayScreen final : public Screen {
 public:
  PlayScreen(Context& context, store::OpenMatch open)
      : context_(context), play_(context.session, std::move(open), screen_pace) {
    show({control::GameBegun{}});
    animation_.skip();
  }

  void handle(const Event& event) override {
    // Nobody can think about a position that is not yet shown.
    if (showing() == Showing::past) play_.waive_time();
    if (std::holds_alternative<Tick>(event)) return tick();
    if (std::holds_alternative<Suspended>(event)) return play_.stop_clock();
    if (std::holds_alternative<Continued>(event)) return play_.run_clock();
    if (std::holds_alternative<DieTouched>(event) && context_.now() < stray_die_until_) return;
    if (stray_keys_.takes(event, table(), context_.now())) return;
    show({});
    const bool was_moving = animation_.is_running();
    animation_.skip();
    Notice old_news = std::exchange(news_, {});
    const auto* chosen = std::get_if<Chosen>(&event);
    if (chosen != nullptr && !shows_routes()) {
      return open_study(context_, play_.study(match().rounds().size() - 1), chosen->index + 1);
    }
    if (const auto* action = std::get_if<Action>(&event)) return obey(*action);
    if (is(event, Key::end)) turns_below_ = 0;
    if (is(event, Key::page_up)) return obey(Action::history);
    if (is(event, Command::menu)) return open_game_menu(link());
    if (takes_up_lessons(event)) return open_lessons(context_, *subject());
    if (is(event, Key::backspace) && table().may_take_roll_back())
      return obey(Action::correct_roll);
    if (entry_) {
      enter_move(event);
      // A letter that was meant to begin the move may have been a command, such as undo.
      if (is_typing()) news_ = old_news.words ? std::move(old_news) : hint_;
      return;
    }
    if (table().awaits_roll()) return enter_roll(event);
    if (may_type_ahead() && roll_.hold(event)) return play_.hurry();
    if (game().outcome() && tail_.takes(event)) return;
    if (is(event, Key::enter) && !was_moving) play_.hurry();
    if (game().outcome() && !was_moving) answer_result(event);
  }

  void turn_wheel(Wheel wheel) override {
    constexpr std::size_t notch = 2;  // A move and its reply may share a row.
    turns_below_ =
        wheel == Wheel::up ? turns_below_ + notch : turns_below_ - std::min(turns_below_, notch);
  }

  Footer draw(Canvas& canvas) const override {
    const GamePanel panel = this->panel();
    const Theme theme = context_.theme();
    const Scene scene = this->scene();
    const bool shows_result = game().outcome() && !animation_.is_running();
    const std::string status = shows_result ? text::headline(context_.language(), match())
                                            : whose_turn(scene, canvas.bounds().width);
    const Layout layout = panel.draw_board(canvas, scene, status, Priority::board);
    Rect spare = layout.has_panel() ? panel.draw_title(canvas, layout.panel) : Rect{};
    const ResultNotes notes = shows_result ? result_notes() : ResultNotes{};
    const auto under_result =
        shows_result ? draw_result_in(canvas, panel, spare, notes) : std::nullopt;
    if (under_result) {
      spare = under_result->below(1);
    } else if (layout.has_panel()) {
      const bool is_large = spare.height >= tall_panel && spare.width >= roomy_panel;
      spare = panel.draw_players(canvas, spare, scene, is_large ? 3 : 1);
      if (!shows_result)
        canvas.write(spare.row(0), whose_turn(scene, spare.width), theme.text.accent);
      spare = spare.below(shows_result ? 0 : 2);
    }
    const Table table = this->table();
    Footer footer = footer_at(table, news_, canvas.bounds().width);
    const auto tip = table.hides_roll() && tip_ != control::Tip::lessons ? std::nullopt : tip_;
    // Half of a tip or a card beside a dialog would only distract.
    const bool is_on_top = context_.screens.all().back().get() == this;
    if (play_.save_failure() && !shows_result) {
      canvas.fill(layout.heading, {U' ', theme.text.plain});
      canvas.write_paragraph(layout.has_panel() ? spare : layout.heading, save_warning(),
                             theme.text.warning);
    } else if (layout.has_panel() && shows_routes()) {
      draw_routes(canvas, spare, panel, entry_->ways(), entry_->selection().choice());
    } else if (layout.has_panel()) {
      if (tip && is_on_top) spare = draw_tip(canvas, spare, *tip);
      spare = footer.set_aside(canvas, layout.board, spare, theme, context_.language());
      turns_below_ = draw_played_moves(canvas, spare, panel, turns_below_);
    }
    if (shows_result && !under_result && layout.has_board() && is_on_top)
      draw_result_over(canvas, panel, layout.board, notes);
    const bool is_begun = entry_ && entry_->is_begun();
    if (tip && !layout.has_panel() && !is_begun && footer.message.mood == Mood::calm)
      footer.message = {[this, tip = *tip](Language) { return tip_words(tip); }, Mood::notable};
    return placed_in(layout, footer);
  }

  bool is_typing() const override { return entry_ && entry_->is_typing(); }
  bool is_moving() const override { return animation_.is_running(); }
  std::optional<Time> wake_at() const override { return play_.due(); }
  const Variant* subject() const override { return match().setup().variant; }
  control::Autosaved* work() override { return &play_; }

 private:
  static constexpr int tall_panel = 28;

  const Match& match() const { return play_.match(); }
  const Game& game() const { return match().game(); }
  GamePanel panel() const {
    return {context_, match(), match().rounds().size() - 1, match().rounds().size()};
  }
  PlayLink link() {
    return {context_, play_, [this](Action action) { obey(action); },
            [this](const control::Events& events) { show(events); },
            [this] { return has_steps(); }};
  }
  bool has_steps() const { return entry_ && entry_->has_steps(); }
  Showing showing() const {
    return animation_.is_running() && !has_steps() ? Showing::past : Showing::present;
  }
  bool shows_routes() const { return entry_ && entry_->has_rival_routes(); }
  Table table() const {
    return {play_,
            panel(),
            entry_.get(),
            roll_,
            turns_before_change_,
            [this] { return scene().state->to_move(); },
            showing(),
            replaying()};
  }

  /// Who played a person's turn for them, while the board still shows it being played.
  std::optional<control::Author> replaying() const {
    const bool is_unasked =
        last_author_ == control::Author::rules || last_author_ == control::Author::race;
    if (!is_unasked || showing() == Showing::present || game().outcome()) return std::nullopt;
    if (scene().state->to_move() == game().state()->to_move()) return std::nullopt;
    return last_author_;
  }

  /// Not over a person's own turn, forced or blocked, where a digit may be meant to play a die.
  bool may_type_ahead() const {
    return match().setup().dice == DiceSource::manual &&
           play_.author_due().value_or(control::Author::rules) != control::Author::rules;
  }

  void tick() {
    animation_.advance(context_.now());
    if (context_.settings().motion == control::Motion::off) animation_.skip();
    if (!animation_.is_running()) show(play_.advance());
    while (!play_.author_due()) {
      const std::optional<Event> digit = roll_.take_held();
      if (!digit) break;
      if (table().awaits_roll()) enter_roll(*digit);
    }
    // The computer may think during an animation, but its move waits for the end of it.
    play_.prepare();
    if (context_.settings().motion == control::Motion::off) animation_.skip();
    animation_.advance(context_.now());
  }

  void obey(Action action) {
    roll_.drop_held();
    if (entry_) entry_->forget_refusal();
    if (action == Action::undo && has_steps()) return entry_->start_again();
    carry_out(link(), action);
  }

  void enter_move(const Event& event) {
    const Route before = entry_->played().turn.steps;
    const auto progress = entry_->handle(event, scene().near);
    const Played played = entry_->played();
    const Route& steps = played.turn.steps;
    // A piece that was dragged is already there.
    if (!std::holds_alternative<Dragged>(event)) {
      animation_.add_steps(played, std::ranges::mismatch(steps, before).in1 - steps.begin());
    }
    if (progress == MoveEntry::Progress::under_way) return;
    // The next player's dice may land where the spent ones are clicked twice.
    if (std::holds_alternative<DieTouched>(event)) stray_die_until_ = context_.now() + 700ms;
    const auto blunder = play_.tutor(played.turn);
    if (!blunder) return play(played.turn);
    animation_.skip();
    entry_->start_again();
    open_tutor(context_, *subject(), scene(), *blunder, [this, turn = played.turn] { play(turn); });
  }

  void play(const Turn& turn) {
    stray_until_ = context_.now() + stray_enter_after(turn);
    show(play_.play(turn));
  }

  bool takes_up_lessons(const Event& event) const {
    const auto* typed = std::get_if<Typed>(&event);
    return tip_ == control::Tip::lessons && !is_typing() && typed != nullptr &&
           on_latin_key(typed->character) == U'k';
  }

  void enter_roll(const Event& event) {
    // Its refusal says how a roll that has been played is corrected.
    if (is(event, Key::backspace) && !roll_.is_begun()) return obey(Action::correct_roll);
    if (const auto roll = roll_.take(event, news_)) show(play_.give_roll(*roll));
  }

  void answer_result(const Event& event) {
    if (is(event, Key::tab)) shows_details_ = !shows_details_;
    if (!is(event, Key::enter) || context_.now() < stray_until_) return;
    match().winner() ? open_game_menu(link()) : obey(Action::next_game);
  }

  void show(const control::Events& events) {
    if (std::exchange(revision_, play_.revision()) != play_.revision()) {
      turns_below_ = 0;
      follow_sides();
      roll_.clear();
      tail_ = {};
      rivalry_ =
          game().outcome() ? forms::rivalry_in(context_.session, match().setup()) : std::nullopt;
    }
    const Asked asked{game().state(), match().roll_in_hand(), match().phase(),
                      match().round().white, play_.author_due()};
    if (std::exchange(asked_, asked) != asked) begin_entry();
    for (const control::Event& event : events) {
      news_ = notice_of(event, match(), board_numbers());
      if (const auto* played = std::get_if<control::TurnPlayed>(&event)) show_turn(*played);
      if (const auto* hint = std::get_if<control::HintFound>(&event)) show_hint(hint->turn);
      // What is asked for now matters more, since it looks like any other roll.
      if (std::holds_alternative<control::TurnsTakenBack>(event) &&
          match().phase() == Phase::roll_off)
        news_ = {text::ask_roll_off, Mood::notable};
      if (std::holds_alternative<control::TimeRanOut>(event))
        stray_until_ = context_.now() + stray_enter_after_flag;
      if (std::holds_alternative<control::ResultRecalled>(event)) turns_before_change_ = 0;
      if (std::holds_alternative<control::GameBegun>(event)) {
        news_ = {[this](Language language) { return text::opening_news(language, match()); },
                 Mood::notable};
        shows_details_ = false;
        show_throw();
      }
    }
    if (play_.take_split()) context_.alert = {text::play::split, Mood::notable};
  }

  void begin_entry() {
    entry_ = play_.awaits_person() ? move_entry(*subject(), match().situation(), board_numbers())
                                   : nullptr;
    tip_ = entry_ ? control::take_tip(context_.session, match()) : std::nullopt;
    hint_ = {};
  }

  void follow_sides() {
    const Seat white = match().round().white;
    const std::size_t turns = game().turns().size();
    const bool is_changed = std::exchange(white_, white) != white;
    turns_before_change_ = is_changed ? turns : std::min(turns_before_change_, turns);
  }

  void show_hint(const Turn& hint) {
    const Turn entered = entry_->played().turn;
    entry_->suggest(hint.steps);
    hint_ = news_;
    if (entry_->played().turn == entered) return;
    news_.words = [words = news_.words](Language language) {
      return words(language) + ". " + text::play::turn_begins_again(language);
    };
  }

  void show_turn(const control::TurnPlayed& played) {
    const auto& [before, turn, author] = played;
    last_author_ = author;
    if (author == control::Author::computer && turn.roll)
      animation_.add_pause({before, {.roll = turn.roll}});
    if (author != control::Author::person) animation_.add_steps({before, turn}, 0);
    // A piece is seen where it landed before the board turns round.
    if (panel().turns_round() && animation_.is_running() && !turn.steps.empty() &&
        !game().outcome())
      animation_.add_pause({before, turn});
    // Why a roll was lost stays in view after it has passed.
    if (const auto why = turn.steps.empty() ? before->remark(turn) : std::nullopt) {
      news_ = {[this, why, played](Language language) {
        const Side mover = played.before->to_move();
        return text::play::rolled(language, panel().player(mover), mover,
                                  to_text(played.turn.roll.value_or(Roll{}))) +
               " " + table().explained(language, *played.before, *why);
      }};
    }
    show_throw();
  }

  void show_throw() {
    if (match().roll_in_hand() && match().setup().dice == DiceSource::seeded)
      animation_.add_throw(game().state(), match().roll_in_hand());
  }

  Scene scene() const {
    if (animation_.is_running()) return panel().staged(animation_.scene(*game().state()));
    Scene scene = panel().scene_at(game().turns().size());
    scene.so_far.roll = match().roll_in_hand();
    if (entry_) entry_->show_in(scene);
    return scene;
  }

  std::string whose_turn(const Scene& scene, int width) const {
    if (match().phase() == Phase::roll_off) return text::play::who_starts(context_.language());
    return panel().to_play(scene.state->to_move(), width);
  }

  BoardNumbers board_numbers() const {
    return [this] { return panel().fixed_numbers(); };
  }

  std::string tip_words(control::Tip tip) const {
    return forms::tip_words(context_.language(), *subject(), tip, forms::FrontEnd::screen);
  }

  Rect draw_tip(Canvas& canvas, Rect area, control::Tip tip) const {
    const int rows = canvas.write_paragraph(area, tip_words(tip), context_.theme().text.strong);
    if (tip == control::Tip::lessons)
      canvas.on_click({area.x, area.y, area.width, rows}, Typed{U'k'});
    return area.below(rows + 1);
  }

  /// Empty while the match is saved.
  std::string save_warning() const {
    const auto& failure = play_.save_failure();
    return failure ? not_saved(*failure).words(context_.language()) : "";
  }

  ResultNotes result_notes() const {
    return {save_warning(), shows_details_
                                ? text::result_details(context_.language(), match())
                                : forms::standing(context_.language(), match().setup(), rivalry_)};
  }

  Context& context_;
  control::PlayController play_;
  std::optional<int> revision_;
  Asked asked_;
  std::unique_ptr<MoveEntry> entry_;  ///< There is one while a person is to move.
  RollEntry roll_;
  std::optional<control::Tip> tip_;  ///< Stands for the turn in hand.
  Notice news_;                      ///< Stands until the players next do something.
  Notice hint_;  ///< This turn's, which comes back to be copied from when a move is typed.
  Animation animation_;
  Time stray_until_;
  Time stray_die_until_;
  StrayKeys stray_keys_;
  control::Author last_author_ = control::Author::person;
  TypedTail tail_;
  std::optional<store::Rivalry> rivalry_;  ///< Once the game is over.
  bool shows_details_ = false;
  Seat white_ = match().round().white;
  std::size_t turns_before_change_ = 0;  ///< Of sides, in this game.
  /// How far the list of moves is scrolled back. Only drawing finds out how far it can be.
  mutable std::size_t turns_below_ = 0;
};

}  // namespace

void open_match(Context& context, store::OpenMatch open) {
  context.screens.open(std::make_unique<PlayScreen>(context, std::move(open)));
}

}  // namespace tavli::tui
