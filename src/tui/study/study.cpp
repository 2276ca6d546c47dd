#include "tui/study/study.hpp"

#include <fmt/ranges.h>

#include "forms/lists.hpp"
#include "forms/setup.hpp"
#include "text/actions.hpp"
#include "text/common.hpp"
#include "text/keys.hpp"
#include "text/menus.hpp"
#include "text/play.hpp"
#include "text/reason.hpp"
#include "text/review.hpp"
#include "tui/board/animation.hpp"
#include "tui/entry/policies.hpp"
#include "tui/parts/dialogs.hpp"
#include "tui/parts/panel.hpp"
#include "tui/study/graph.hpp"

namespace tavli::tui {
namespace {

/// Browsing shows the board after the turn in hand. A review shows it before, with the move that
/// was played and any better one, and a retry lets another be entered there.
class StudyScreen final : public Screen {
 public:
  StudyScreen(Context& context, control::Study study, std::size_t turn_count)
      : context_(context), study_(context.session, std::move(study), turn_count) {}

  void handle(const Event& event) override {
    if (!is_input(event)) {
      animation_.advance(context_.now());
      return show(study_.advance());
    }
    animation_.skip();
    notice_ = {};
    if (entry_) return retry(event);
    if (goes_back(event)) return context_.screens.close(*this);
    if (const auto action = action_for(event)) return act(*action);
    if (const auto* chosen = std::get_if<Chosen>(&event)) show(study_.go_to(chosen->index + 1));
  }

  void draw(Canvas& canvas) const override {
    const Language language = context_.language();
    const Scene scene = this->scene();
    const std::string status = entry_
                                   ? text::to_play(language, panel().player(scene.state->to_move()),
                                                   scene.state->to_move())
                                   : text::play::turn_of(language, study_.shown(), study_.length());
    const Layout layout = panel().draw_board(canvas, scene, status);
    if (layout.has_panel())
      draw_panel(canvas, panel().draw_title(canvas, layout.panel), scene, status);
    context_.draw_footer(canvas, footer(), layout.board.x);
  }

  bool is_typing() const override { return entry_ && entry_->is_typing(); }
  bool is_moving() const override { return animation_.is_running(); }
  const Variant* subject() const override { return study_.study().replay.variant; }

 private:
  const Game& game() const { return study_.game(); }
  GamePanel panel() const {
    const control::Study& study = study_.study();
    return {context_, study.match, study.round_index, study.number};
  }

  std::optional<Action> action_for(const Event& event) const {
    const bool has_review = study_.review().has_value();
    if (has_review && is(event, Key::up, Key::back_tab)) return Action::previous_mistake;
    if (has_review && is(event, Key::down, Key::tab)) return Action::next_mistake;
    if (has_review && is(event, Action::review)) return Action::summary;
    if (is(event, Key::left, Key::up, Key::page_up, Action::history)) return Action::step_back;
    if (is(event, Key::right, Key::down, Key::page_down)) return Action::step_on;
    if (is(event, Key::home)) return Action::to_start;
    if (is(event, Key::end)) return Action::to_end;
    const auto* action = std::get_if<Action>(&event);
    return action != nullptr ? std::optional(*action) : std::nullopt;
  }

  void act(Action action) {
    const auto refusal = study_.refusal_of(action);
    // The ends of the game speak for themselves.
    if (refusal == control::Refusal::at_start || refusal == control::Refusal::at_end) return;
    show(study_.act(action));
    if (refusal) return;
    if (action == Action::summary) show_summary();
    if (action == Action::play_on) offer_to_play_on();
    if (action == Action::retry)
      entry_ = move_entry(*subject(), study_.situation_at(study_.shown() - 1));
    if (action == Action::export_game) {
      ask_file_name(context_, *subject(), [this](const store::Path& file) {
        return forms::export_review(context_.session, study_, file);
      });
    }
  }

  void retry(const Event& event) {
    if (study_.is_grading()) return;
    const bool at_rest =
        !entry_->selection().is_held() && !is_typing() && entry_->played().turn.steps.empty();
    if ((is(event, Key::escape) && at_rest) || is(event, Command::menu)) {
      entry_.reset();
      return study_.end_retry();
    }
    if (const auto* action = std::get_if<Action>(&event)) return act(*action);
    study_.forget_answer();
    if (entry_->handle(event, scene().near) == MoveEntry::Progress::finished) {
      show(study_.attempt(entry_->played().turn));
    }
  }

  void show(const control::Events& events) {
    for (const control::Event& event : events) {
      notice_ = notice_of(event, study_.study().match);
      if (entry_) entry_->start_again();
      if (std::holds_alternative<control::ReviewFinished>(event)) show_summary();
      const auto* moved = std::get_if<control::Moved>(&event);
      if (moved != nullptr && moved->from + 1 == study_.shown() && !study_.review() &&
          context_.settings().motion == control::Motion::on) {
        animation_.add_steps({game().state_at(moved->from), game().turns()[moved->from]}, 0);
      }
    }
  }

  void show_summary() {
    open_page(context_, [this] {
      return Sheet{text::play::summary_title(context_.language()),
                   forms::review_summary(context_.language(), study_),
                   std::vector{closing_row(context_, text::play::to_the_moves)}};
    });
  }

  void offer_to_play_on() {
    open_page(context_, [&context = context_,
                         match = std::make_shared<Match>(study_.branch_against_computer())] {
      const Language language = context.language();
      std::vector<Row> rows{{.label = text::menus::start(language), .choose = [&context, match] {
                               go_to(context, context.session.new_match(*match));
                             }}};
      add_rows(rows, context,
               forms::players_form(context.session, *match, [match](Seat seat, Player player) {
                 match->set_player(seat, std::move(player));
               }));
      const std::string to_play = text::to_play(language, match->game().state()->to_move());
      return Sheet{text::play::play_on_title(language), text::play::play_on_note(language, to_play),
                   rows};
    });
  }

  Scene scene() const {
    if (animation_.is_running()) return panel().staged(animation_.scene());
    const ReviewedTurn* const finding = study_.finding();
    const std::size_t on_board = study_.shown() - (finding != nullptr ? 1 : 0);
    Scene scene = panel().scene_at(on_board);
    if (on_board < study_.length()) scene.so_far.roll = game().turns()[on_board].roll;
    if (const auto answer = study_.answer()) {
      scene.hint = answer->steps;
    } else if (entry_) {
      entry_->show_in(scene);
    } else if (finding != nullptr) {
      scene.last.reset();
      scene.played = game().turns()[on_board].steps;
      if (finding->mark != Mark::none) scene.hint = finding->judgement.best.steps;
    }
    return scene;
  }

  void draw_panel(Canvas& canvas, Rect area, const Scene& scene, const std::string& status) const {
    const Theme theme = context_.theme();
    if (study_.is_reviewing()) {
      const double share =
          static_cast<double>(study_.turns_judged()) / static_cast<double>(study_.length());
      return draw_progress(canvas, area.row(0), share, theme);
    }
    area = study_.review() && !entry_ ? draw_chances(canvas, area)
                                      : panel().draw_players(canvas, area, scene);
    canvas.write(area.row(0), status, theme.text.accent);
    area = area.below(study_.review() && !entry_ ? 1 : 2);
    if (entry_) {
      if (!study_.answer())
        canvas.write_paragraph(area, forms::retry_task(context_.language(), study_),
                               theme.text.plain);
      return;
    }
    const int rows = canvas.write_paragraph(area, comment(), theme.text.plain);
    draw_moves(canvas, area.below(rows > 0 ? rows + 1 : 0), panel(), study_.shown(),
               [this](std::size_t index) { return study_.mark_at(index); });
  }

  Rect draw_chances(Canvas& canvas, Rect area) const {
    const Theme theme = context_.theme();
    const Rect graph{area.x, area.y + 1, area.width, std::clamp(area.height / 3 + 1, 3, 13)};
    const auto chances = [&](Side side, int y) {
      std::string words = text::side_or_name(context_.language(), panel().player(side), side) + " ";
      const std::string before = text::review::percent(study_.finding()->chance_before(side));
      const std::string after = text::review::percent(study_.finding()->chance_of(side));
      if (before != after) words += before + " → ";
      canvas.write(Rect{area.x, y, area.width, 1}, words + after, theme.text.strong);
    };
    chances(Side::black, area.y);
    draw_graph(canvas, graph, study_.review().value_or(Review{}), study_.shown() - 1, theme);
    chances(Side::white, graph.bottom());
    return area.below(graph.height + 3);
  }

  /// What the file says of the turn in hand, and why it stops there if it does.
  std::string comment() const {
    if (study_.review()) return {};
    std::string words = game().notes_at(study_.shown()).words();
    if (const auto& fault = study_.study().fault; fault && study_.shown() == study_.length()) {
      words += (words.empty() ? "" : "\n") + text::explain(context_.language(), *fault);
    }
    return words;
  }

  Notice caption() const {
    const ReviewedTurn* const finding = study_.finding();
    const bool is_error = finding != nullptr && finding->mark != Mark::none;
    const auto words = [this, finding, is_error](Language language) {
      const std::size_t shown = study_.shown();
      if (study_.is_reviewing())
        return text::review::progress(language, study_.turns_judged(), study_.length());
      if (is_error) return text::review::comment(language, *game().state_at(shown - 1), *finding);
      if (shown > 0)
        return panel().describe_turn(shown - 1, finding != nullptr ? Tense::present : Tense::past);
      const std::vector<std::string> remarks = forms::remarks_on(language, study_.study());
      return remarks.empty() ? text::play::starting_position(language)
                             : fmt::format("{}", fmt::join(remarks, " "));
    };
    return {words, is_error ? Mood::notable : Mood::calm};
  }

  Footer footer() const {
    namespace keys = text::keys;
    const control::Actions possible = study_.actions();
    Footer footer = entry_ ? entry_->footer() : Footer{caption()};
    if (notice_.words) footer.message = notice_;
    if (is_typing()) return footer;
    if (entry_) {
      footer.add({Action::hint, Action::play_on}, possible);
      footer.shortcuts.push_back({"m", keys::leave, Command::menu});
    } else if (study_.is_reviewing()) {
      footer.shortcuts = {{"Esc", keys::cancel, Key::escape}};
    } else if (study_.review()) {
      footer.shortcuts = {{"←", {}, Key::left},
                          {"→", keys::turns, Key::right},
                          {"↑", {}, Key::up},
                          {"↓", keys::mistakes, Key::down}};
      footer.add({Action::retry, Action::play_on, Action::export_game}, possible);
      footer.shortcuts.push_back({"s", text::words_for(Action::summary).label, Action::summary});
      footer.shortcuts.push_back({"Esc", keys::back, Key::escape});
    } else {
      footer.shortcuts = {{"←", text::words_for(Action::step_back).label, Key::left},
                          {"→", text::words_for(Action::step_on).label, Key::right},
                          {"Esc", keys::leave, Key::escape}};
      footer.add({Action::play_on, Action::review}, possible);
      footer.add({Command::flip, Command::help, Command::quit});
    }
    return footer;
  }

  Context& context_;
  control::StudyController study_;
  std::unique_ptr<MoveEntry> entry_;  ///< There is one during a retry.
  Notice notice_;
  Animation animation_;
};

}  // namespace

void open_study(Context& context, control::Study study, std::size_t turn_count) {
  context.screens.open(std::make_unique<StudyScreen>(context, std::move(study), turn_count));
}

void open_review(Context& context, control::Study study) {
  open_study(context, std::move(study), 0);
  context.screens.all().back()->handle(Action::review);
}

}  // namespace tavli::tui
