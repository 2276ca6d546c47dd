#include <utility>

#include "text/keys.hpp"
#include "text/play.hpp"
#include "tui/draw/columns.hpp"
#include "tui/parts/move_list.hpp"
#include "tui/play/animation.hpp"
#include "tui/study/study.hpp"

namespace tavli::tui {
namespace {

class ReplayScreen final : public Screen {
 public:
  ReplayScreen(Context& context, Study study, std::size_t turn_count)
      : context_(context),
        study_(std::move(study)),
        shown_(std::min(turn_count, study_.length())) {}

  void handle(const Event& event) override {
    if (std::holds_alternative<Tick>(event)) return animation_.advance(context_.now);
    animation_.skip();
    const std::size_t before = std::exchange(shown_, study_.browse(shown_, event));
    if (shown_ == before + 1 && context_.settings.motion == Motion::on) {
      animation_.add_steps({study_.game().state_at(before), study_.game().turns()[before]}, 0);
    }
    if (is(event, Command::play_on)) offer_to_play_on(context_, study_, shown_);
    if (is(event, Command::review)) open_review(context_, study_);
    if (goes_back(event)) context_.screens.close();
  }

  void draw(Canvas& canvas) const override {
    const Showing showing = study_.showing(context_);
    const Theme theme = context_.theme();
    Scene scene = showing.scene_at(shown_);
    if (shown_ < study_.length()) scene.so_far.roll = study_.game().turns()[shown_].roll;
    if (animation_.is_running()) scene = animation_.scene();
    scene.near = showing.near_side(*scene.state);

    const std::string status = text::play::turn_of(context_.language, shown_, study_.length());
    const Table table = showing.draw_board(canvas, scene, status);
    if (table.has_panel()) {
      Rect spare = showing.draw_players(canvas, showing.draw_title(canvas, table.panel), scene);
      canvas.write(spare.row(0), status, theme.text.accent);
      spare = spare.below(2);
      const int rows = canvas.write_paragraph(spare, note_at(shown_).comment, theme.text.plain);
      draw_moves(canvas, spare.below(rows > 0 ? rows + 1 : 0), showing, shown_,
                 [this](std::size_t turn) { return note_at(turn + 1).mark; });
    }

    Footer footer{{[this](text::Language language) { return caption(language); }}};
    footer.shortcuts = {{"←", text::keys::step_back, Key::left},
                        {"→", text::keys::step_on, Key::right},
                        {"Esc", text::keys::leave, Key::escape}};
    footer.add({Command::play_on, Command::flip, Command::review, Command::help, Command::quit});
    footer.draw(canvas, table.board.x, theme, context_.language);
  }

  bool is_moving() const override { return animation_.is_running(); }
  const Variant* subject() const override { return study_.match.setup().variant; }

 private:
  store::Note note_at(std::size_t turn_count) const {
    return turn_count < study_.notes.size() ? study_.notes[turn_count] : store::Note{};
  }

  std::string caption(text::Language language) const {
    if (shown_ > 0) return study_.showing(context_).describe_turn(shown_ - 1);
    return study_.preface ? study_.preface(language) : text::play::starting_position(language);
  }

  Context& context_;
  Study study_;
  std::size_t shown_;  ///< How many turns have been played on the board.
  Animation animation_;
};

}  // namespace

ScreenPtr replay_screen(Context& context, Study study, std::size_t turn_count) {
  return std::make_unique<ReplayScreen>(context, std::move(study), turn_count);
}

}  // namespace tavli::tui
