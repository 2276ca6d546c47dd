#include <cmath>
#include <utility>

#include "text/common.hpp"
#include "text/keys.hpp"
#include "text/play.hpp"
#include "tui/parts/background.hpp"
#include "tui/play/move_entry.hpp"
#include "tui/study/study.hpp"

namespace tavli::tui {
namespace {

class RetryScreen final : public Screen {
 public:
  RetryScreen(Context& context, Study study, std::size_t turn_index, Judgement judgement)
      : context_(context),
        study_(std::move(study)),
        turn_(turn_index),
        original_(std::move(judgement)),
        situation_(study_.match.situation_at(study_.round_index, turn_index)),
        entry_(study_.showing(context).view(), situation_.state, situation_.roll),
        judge_(context.kit_of(*subject()).make_opponent(*subject())) {}

  void handle(const Event& event) override {
    if (const auto judgement = judging_.take()) give_verdict(*judgement);
    if (std::holds_alternative<Tick>(event) || judging_.is_busy()) return;
    const bool at_rest =
        !entry_.selection().is_held() && !is_typing() && entry_.played().turn.steps.empty();
    if ((is(event, Key::escape) && at_rest) || is(event, Command::menu))
      return context_.screens.close();
    if (is(event, Command::play_on)) return offer_to_play_on(context_, study_, turn_, answer_);
    if (is(event, Command::hint)) return give_away();

    verdict_ = {};
    answer_.reset();
    if (entry_.handle(event, scene().near) == MoveEntry::Progress::under_way) return;
    judging_.start(
        [this, turn = entry_.played().turn](std::stop_token stop) {
          return judge_->judge(situation_, turn, std::move(stop));
        },
        context_.services.wake);
  }

  void draw(Canvas& canvas) const override {
    const Showing showing = study_.showing(context_);
    const Theme theme = context_.theme();
    const std::string status = text::to_play(context_.language, situation_.state->to_move());
    const Table table = showing.draw_board(canvas, scene(), status);
    if (table.has_panel()) {
      const Rect spare =
          showing.draw_players(canvas, showing.draw_title(canvas, table.panel), scene());
      const std::string played =
          showing.view().brief(*situation_.state, study_.game().turns()[turn_]);
      const auto& task = original_.cost > 0 ? text::play::find_better : text::play::none_better;
      canvas.write(spare.row(0), status, theme.text.accent);
      if (!answer_)
        canvas.write_paragraph(spare.below(2), task(context_.language, played), theme.text.plain);
    }

    Footer footer = entry_.footer();
    if (verdict_.words) footer.message = verdict_;
    if (!is_typing()) {
      footer.add({Command::hint, Command::play_on});
      footer.shortcuts.push_back({"m", text::keys::leave, Command::menu});
    }
    footer.draw(canvas, table.board.x, theme, context_.language);
  }

  bool is_typing() const override { return entry_.is_typing(); }
  const Variant* subject() const override { return study_.match.setup().variant; }

 private:
  Scene scene() const {
    Scene scene = study_.showing(context_).scene_at(turn_);
    entry_.show_in(scene);
    if (answer_) {
      scene.hint = answer_->steps;
      scene.cursor.reset();
      scene.movable.clear();
    }
    return scene;
  }

  void give_away() {
    entry_.start_again();
    answer_ = original_.best;
    verdict_ = {wording(text::hint_is, situation_.state->turn_text(original_.best)), Mood::notable};
  }

  void give_verdict(const Judgement& judgement) {
    const State& state = *situation_.state;
    const Turn tried = entry_.played().turn;
    const std::string move = state.turn_text(tried);
    const bool is_best =
        state.after(tried)->position_text() == state.after(original_.best)->position_text();
    const bool good = is_best || mark_for(judgement.cost, subject()->info().chance) == Mark::none;
    verdict_ = {[move, is_best, good, cost = judgement.cost](text::Language language) {
                  if (is_best) return text::play::found_best(language, move);
                  if (good) return text::play::found_good(language, move);
                  return text::play::not_found(language, move,
                                               static_cast<int>(std::lround(100 * cost)));
                },
                good ? Mood::notable : Mood::refusal};
    if (good) answer_ = tried;
    entry_.start_again();
  }

  Context& context_;
  Study study_;
  std::size_t turn_;
  Judgement original_;  ///< Of the turn that was played in the game.
  /// A good turn, while it is shown: one that the player found or asked for.
  std::optional<Turn> answer_;
  Situation situation_;
  MoveEntry entry_;
  Notice verdict_;
  std::unique_ptr<Opponent> judge_;
  /// Last, so that it stops before what it reads goes.
  Background<Judgement> judging_;
};

}  // namespace

ScreenPtr retry_screen(Context& context, Study study, std::size_t turn_index, Judgement judgement) {
  return std::make_unique<RetryScreen>(context, std::move(study), turn_index, std::move(judgement));
}

}  // namespace tavli::tui
