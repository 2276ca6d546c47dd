#include "tui/play/play_screen.hpp"

#include <algorithm>
#include <utility>

#include "text/common.hpp"
#include "text/keys.hpp"
#include "text/play.hpp"
#include "text/reason.hpp"
#include "tui/draw/columns.hpp"
#include "tui/menus/menus.hpp"
#include "tui/parts/move_list.hpp"
#include "tui/play/animation.hpp"
#include "tui/play/game_menu.hpp"
#include "tui/play/move_entry.hpp"
#include "tui/play/result_card.hpp"
#include "tui/play/roll_entry.hpp"
#include "tui/play/route_list.hpp"
#include "tui/play/sitting.hpp"
#include "tui/study/study.hpp"

namespace tavli::tui {
namespace {

class PlayScreen final : public Screen {
 public:
  PlayScreen(Context& context, store::Resumed resumed)
      : context_(context), sitting_(context, std::move(resumed)) {
    catch_up();
  }

  void handle(const Event& event) override {
    if (std::holds_alternative<Tick>(event)) return tick();
    const bool was_moving = animation_.is_running();
    animation_.skip();
    sitting_.announce({});
    const auto* chosen = std::get_if<Chosen>(&event);
    if (chosen != nullptr && !shows_routes()) return look_back(chosen->index + 1);
    if (obey(event)) return;
    if (entry_) return enter_move(event);
    if (roll_entry_) return enter_roll(event);
    // An Enter that came before the result was shown must not sweep it away.
    if (game().outcome() && is(event, Key::enter) && !was_moving) play_again();
  }

  void draw(Canvas& canvas) const override {
    const Showing showing = sitting_.showing();
    const Theme theme = context_.theme();
    const Scene scene = this->scene();
    const auto outcome = animation_.is_running() ? std::nullopt : game().outcome();
    std::string status = outcome ? text::verdict(context_.language, *outcome)
                                 : text::to_play(context_.language, scene.state->to_move());

    const Table table = showing.draw_board(canvas, scene, status);
    Rect spare = table.panel;
    if (table.has_panel()) {
      spare = showing.draw_players(canvas, showing.draw_title(canvas, spare), scene);
      canvas.write(spare.row(0), status, theme.text.accent);
      draw_lists(canvas, spare.below(2));
    }
    if (outcome) {
      if (const auto rest = draw_result(canvas, showing, table, spare))
        draw_lists(canvas, rest->below(1));
    }
    if (const auto& failure = sitting_.save_failure()) {
      const Rect area = table.has_panel() ? spare.below(1) : table.heading;
      canvas.fill(area, {U' ', theme.text.plain});
      const std::string cause = text::explain(context_.language, *failure);
      canvas.write_paragraph(area, text::play::not_saved(context_.language, cause),
                             theme.text.warning);
    }
    footer(canvas.bounds().width).draw(canvas, table.board.x, theme, context_.language);
  }

  bool is_typing() const override { return entry_ && entry_->is_typing(); }
  bool is_moving() const override { return animation_.is_running(); }
  const Variant* subject() const override { return match().setup().variant; }
  bool holds_unsaved_play() const override { return sitting_.save_failure().has_value(); }

 private:
  const Match& match() const { return sitting_.match(); }
  const Game& game() const { return match().game(); }
  bool shows_routes() const { return entry_ && has_rival_routes(*entry_); }

  /// Starts the entry afresh if the match has changed, whoever changed it.
  void catch_up() {
    if (std::exchange(revision_, sitting_.revision()) == sitting_.revision()) return;
    entry_.reset();
    hint_.clear();
    roll_entry_.reset();
    if (match().phase() == Phase::roll || match().phase() == Phase::roll_off) roll_entry_.emplace();
    if (match().phase() == Phase::turn && !match().mover().computer) {
      entry_.emplace(sitting_.showing().view(), game().state(), match().roll_in_hand());
    }
  }

  void tick() {
    animation_.advance(context_.now);
    const auto answer = animation_.is_running() ? std::nullopt : sitting_.take_answer();
    if (answer && entry_) show_hint(*answer);
    if (answer && !entry_) play_for_computer(*answer);
    catch_up();
    if (match().phase() == Phase::turn && !entry_ && !sitting_.is_thinking()) sitting_.think();
    if (context_.settings.motion == Motion::off) animation_.skip();
    animation_.advance(context_.now);
  }

  bool obey(const Event& event) {
    const std::size_t turns = game().turns().size();
    if (is(event, Command::undo) && entry_ && !entry_->played().turn.steps.empty()) {
      entry_->start_again();
    } else if (is(event, Command::undo)) {
      sitting_.undo();
    } else if (is(event, Command::redo)) {
      sitting_.redo();
    } else if (is(event, Command::hint)) {
      if (entry_) sitting_.think();
    } else if (is(event, Command::menu)) {
      context_.screens.open(game_menu(sitting_, [this](Command command) { handle(command); }));
    } else if (is(event, Command::earlier, Key::page_up)) {
      look_back(turns - std::min<std::size_t>(turns, 1));
    } else if (is(event, Command::review)) {
      open_review(context_, study());
    } else {
      return false;
    }
    return true;
  }

  Study study() const { return sitting_.study(match().rounds().size() - 1); }
  void look_back(std::size_t turn_count) {
    context_.screens.open(replay_screen(context_, study(), turn_count));
  }

  void enter_move(const Event& event) {
    const Route before = entry_->played().turn.steps;
    const auto progress = entry_->handle(event, scene().near);
    const Played played = entry_->played();
    const Route& steps = played.turn.steps;
    animation_.add_steps(played, std::ranges::mismatch(steps, before).in1 - steps.begin());
    if (progress == MoveEntry::Progress::finished) play(played.turn);
  }

  void enter_roll(const Event& event) {
    if (const auto roll = roll_entry_->handle(event)) {
      sitting_.change([roll](Match& match) { match.give_roll(*roll); });
    }
  }

  void play_for_computer(const Turn& turn) {
    if (turn.roll) animation_.add_pause(game().state(), *turn.roll);
    animation_.add_steps({game().state(), turn}, 0);
    play(turn);
  }

  void play(const Turn& turn) {
    sitting_.change([&turn](Match& match) { match.play(turn); });
    show_throw();
  }

  void play_again() {
    if (match().phase() == Phase::game_over) {
      sitting_.change(&Match::next_game);
      return show_throw();
    }
    MatchSetup setup = match().setup();
    setup.seed = context_.services.fresh_seed();
    setup.position = nullptr;
    start_match(context_, Match(setup));
  }

  void show_throw() {
    if (match().roll_in_hand() && match().setup().dice == DiceSource::seeded)
      animation_.add_throw(game().state());
  }

  void show_hint(const Turn& turn) {
    hint_ = turn.steps;
    const Route entered = entry_->played().turn.steps;
    if (entered.empty() || std::ranges::mismatch(entered, hint_).in1 != entered.end()) {
      entry_->start_again(hint_.empty() ? std::nullopt : std::optional(hint_.front().from));
    }
    sitting_.announce({wording(text::hint_is, game().state()->turn_text(turn)), Mood::notable});
  }

  Scene scene() const {
    if (animation_.is_running()) {
      Scene scene = animation_.scene();
      scene.near = sitting_.showing().near_side(*scene.state);
      return scene;
    }
    Scene scene = sitting_.showing().scene_at(game().turns().size());
    scene.so_far.roll = match().roll_in_hand();
    scene.hint = hint_;
    if (entry_) entry_->show_in(scene);
    for (const Step step : scene.so_far.steps) {
      const auto followed = std::ranges::find(scene.hint, step);
      if (followed != scene.hint.end()) scene.hint.erase(followed);
    }
    return scene;
  }

  void draw_lists(Canvas& canvas, Rect area) const {
    if (shows_routes()) return draw_routes(canvas, area, sitting_.showing(), *entry_);
    draw_moves(canvas, area, sitting_.showing(), game().turns().size());
  }

  /// What is worth saying when nothing more pressing is.
  std::string passing_remark(text::Language language) const {
    if (sitting_.is_thinking())
      return (entry_ ? text::play::seeking_hint : text::play::thinking)(language);
    if (match().phase() == Phase::roll_off) return text::ask_roll_off(language);
    if (match().phase() == Phase::roll) return text::ask_roll(language);
    const std::size_t turns = game().turns().size();
    if (turns < 2 && entry_)
      return (match().roll_in_hand() ? text::play::how_to_roll : text::play::how_to_pick)(language);
    if (turns == 0) return {};
    return sitting_.showing().describe_turn(turns - 1);
  }

  Footer footer(int width) const {
    Footer footer = entry_ ? entry_->footer() : roll_entry_ ? roll_entry_->footer() : Footer{};
    if (sitting_.news().words) footer.message = sitting_.news();
    if (!footer.message.words) {
      // It is not worth covering the board for.
      footer.message = {[this, width](text::Language language) {
        return shortened(passing_remark(language), width - 2);
      }};
    }
    if (is_typing()) return footer;

    if (game().outcome()) {
      footer.shortcuts = {
          {"Enter", match().winner() ? text::keys::new_match : text::keys::next_game, Key::enter}};
      footer.add({Command::review});
    }
    footer.add({Command::undo});
    if (game().can_redo()) footer.add({Command::redo});
    if (entry_) footer.add({Command::hint, Command::type});
    footer.add({Command::earlier, Command::flip, Command::language, Command::menu, Command::help,
                Command::quit});
    return footer;
  }

  Context& context_;
  Sitting sitting_;
  std::optional<int> revision_;
  std::optional<MoveEntry> entry_;  ///< There is one while a person is to move.
  std::optional<RollEntry> roll_entry_;
  Route hint_;
  Animation animation_;
};

}  // namespace

ScreenPtr play_screen(Context& context, store::Resumed resumed) {
  return std::make_unique<PlayScreen>(context, std::move(resumed));
}

}  // namespace tavli::tui
