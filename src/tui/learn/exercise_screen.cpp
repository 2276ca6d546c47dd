#include <algorithm>

#include "control/practice.hpp"
#include "forms/coaching.hpp"
#include "forms/progress.hpp"
#include "text/actions.hpp"
#include "text/keys.hpp"
#include "text/learn.hpp"
#include "text/menus.hpp"
#include "text/play.hpp"
#include "tui/board/animation.hpp"
#include "tui/draw/columns.hpp"
#include "tui/entry/policies.hpp"
#include "tui/learn/learn.hpp"
#include "tui/parts/dialogs.hpp"
#include "tui/parts/keys.hpp"
#include "tui/parts/panel.hpp"

namespace tavli::tui {
namespace {

using control::ExerciseController;
using forms::Remark;

Sheet ending_sheet(Context& context, const control::Course& course, const std::string& gap) {
  const Language language = context.language();
  std::vector<Row> rows;
  if (const Variant* game = course.game) {
    rows.push_back(
        {.label = text::learn::gentle_game(language, text::words_for(*game).name(language)),
         .note = text::learn::gentle_note(language),
         .choose = [&context, game] {
           go_to(context, control::gentle_match(context.session, *game));
         }});
  }
  if (course.sequel) {
    rows.push_back(
        {.label = course.sequel_name[language],
         .choose = [&context, sequel = course.sequel] { open_course(context, sequel()); },
         .afterwards = Afterwards::close});
  }
  rows.push_back(closing_row(context, text::menus::back));
  return {{}, gap + (gap.empty() ? "" : "\n") + course.ending[language], rows};
}

Style style_of(Remark::Kind kind, const TextStyles& styles) {
  if (kind == Remark::Kind::wrong) return styles.warning;
  return kind == Remark::Kind::right || kind == Remark::Kind::clue ? styles.accent : styles.plain;
}

class ExerciseScreen final : public Screen {
 public:
  ExerciseScreen(Context& context, control::Course course)
      : context_(context), solving_(context.session, std::move(course)) {
    show({});
  }

  void handle(const Event& event) override {
    if (!is_input(event)) return animate();
    const bool was_moving = animation_.is_running();
    animation_.skip();
    if (is(event, Command::menu))
      return open_page(
          context_, [this] { return menu(); }, Frame::menu);
    if (is(event, Key::escape) && is_at_rest()) return context_.screens.close(*this);
    if (const auto* action = std::get_if<Action>(&event)) return act(*action);
    if (entry_) return enter_move(event);
    if (tail_.takes(event)) return;
    const bool goes_on =
        is(event, Key::enter) || std::holds_alternative<Touched>(event) ||
        (std::holds_alternative<DieTouched>(event) && context_.now() >= stray_until_);
    if (goes_on && !was_moving) act(stage() == Stage::solved ? Action::step_on : Action::retry);
  }

  Footer draw(Canvas& canvas) const override {
    const Theme theme = context_.theme();
    const Layout layout = draw_scene(canvas, context_, *subject(), scene(), Priority::panel);
    Footer footer = this->footer();
    if (layout.has_panel()) {
      const Rect spare = draw_panel(canvas, layout.panel, theme.text);
      footer.set_aside(canvas, layout.board, spare, theme, context_.language());
    } else {
      canvas.write(layout.heading, solving_.exercise().title[context_.language()],
                   theme.text.strong, Align::centre);
      if (footer.message.mood != Mood::refusal) footer.message = latest_remarks();
    }
    return placed_in(layout, footer);
  }

  bool is_typing() const override { return entry_ && entry_->is_typing(); }
  bool is_moving() const override { return animation_.is_running(); }
  KeySet keys() const override { return KeySet::exercise; }
  const Variant* subject() const override { return solving_.exercise().variant; }

 private:
  using Stage = ExerciseController::Stage;

  Stage stage() const { return solving_.stage(); }
  bool is_at_rest() const {
    return !entry_ || (!is_typing() && !entry_->has_steps() &&
                       (!entry_->selection().is_held() || is_as_offered_));
  }

  void animate() {
    if (context_.settings().motion == control::Motion::off) animation_.skip();
    animation_.advance(context_.now());
  }

  void act(Action action) {
    if (action != Action::undo && std::ranges::count(control::exercise_actions, action) == 0) {
      context_.alert = {wording(text::refusal, control::Refusal::not_now), Mood::refusal};
      return;
    }
    if (action == Action::undo && entry_) return entry_->start_again();
    if (action == Action::undo) action = Action::retry;
    if (action == Action::retry && entry_) entry_->start_again();
    tail_ = {};
    if (!solving_.refusal_of(action)) show(solving_.act(action));
  }

  void enter_move(const Event& event) {
    is_as_offered_ = false;
    const Route before = entry_->played().turn.steps;
    const auto progress = entry_->handle(event, scene().near);
    const Played played = entry_->played();
    const Route& steps = played.turn.steps;
    if (!std::holds_alternative<Dragged>(event))
      animation_.add_steps(played, std::ranges::mismatch(steps, before).in1 - steps.begin());
    if (progress == MoveEntry::Progress::finished) show(solving_.attempt(played.turn));
  }

  void show(const control::Events& events) {
    if (stage() == Stage::finished) return finish();
    for (const control::Event& event : events) {
      const auto& [before, turn, author] = std::get<control::TurnPlayed>(event);
      if (author == control::Author::person) continue;
      if (turn.roll) animation_.add_pause({before, {.roll = turn.roll}});
      animation_.add_steps({before, turn}, 0);
    }
    const auto numbers = [this] { return solving_.solver(); };
    entry_ =
        stage() == Stage::solving ? move_entry(*subject(), solving_.situation(), numbers) : nullptr;
    if (const auto piece = clued_piece()) {
      solving_.clue() == ExerciseController::Clue::turn ? entry_->suggest(solving_.key_turn().steps)
                                                        : entry_->start_again(piece);
    }
    is_as_offered_ = true;
    stray_until_ = context_.now() + std::chrono::seconds(1);
  }

  void finish() {
    context_.screens.close(*this);
    open_page(context_, [&context = context_, course = solving_.course(),
                         gap = forms::gap_news(context_.language(), solving_)] {
      return ending_sheet(context, course, gap);
    });
  }

  std::optional<Place> clued_piece() const {
    if (!entry_ || solving_.clue() == ExerciseController::Clue::none) return std::nullopt;
    const Route& steps = solving_.key_turn().steps;
    return steps.empty() ? std::nullopt : std::optional(steps.front().from);
  }

  Scene scene() const {
    const StatePtr now = solving_.situation().state;
    Scene scene = animation_.is_running() ? animation_.scene(*now) : Scene{now};
    const Side solver = solving_.solver();
    scene.near = context_.near(solver);
    scene.numbers = solver;
    if (animation_.is_running()) return scene;
    if (!solving_.played().empty())
      scene.last = {solving_.played().back().before, solving_.played().back().turn};
    // The course and the dice stay the solver's, since that is what the words are about.
    if (const auto& last = scene.last;
        !entry_ && last && last->turn.roll && last->before->to_move() == solver)
      return {.state = last->before, .so_far = last->turn, .near = scene.near, .numbers = solver};
    if (!entry_) return scene;
    entry_->show_in(scene);
    if (const auto piece = clued_piece(); piece && scene.so_far.steps.empty() && !is_typing())
      scene.movable = {*piece};
    return scene;
  }

  /// Returns what is left of the area.
  Rect draw_panel(Canvas& canvas, Rect area, const TextStyles& styles) const {
    const Language language = context_.language();
    const control::Exercise& exercise = solving_.exercise();
    area = area.below(canvas.write_paragraph(area, exercise.title[language], styles.strong));
    for (const std::string& line : wrapped_by_clause(exercise.subtitle[language], area.width))
      area = area.below(canvas.write_paragraph(area, line, styles.faint));
    area = area.below(1);
    const std::vector<Remark> remarks = forms::remarks_on(language, solving_);
    const auto rows_of = [&area](const Remark& remark) {
      return std::ssize(wrapped(remark.words, area.width)) + 1;
    };
    // The oldest words give way.
    auto first = remarks.end() - 1;
    for (auto rows = rows_of(*first);
         first != remarks.begin() && rows + rows_of(first[-1]) <= area.height + 1;)
      rows += rows_of(*--first);
    for (const Remark& remark : std::span(first, remarks.end()))
      area =
          area.below(canvas.write_paragraph(area, remark.words, style_of(remark.kind, styles)) + 1);
    return area;
  }

  /// For a window with no panel.
  Notice latest_remarks() const {
    return {[this](Language language) {
      std::string words;
      for (const Remark& remark : forms::remarks_on(language, solving_)) {
        if (remark.kind != Remark::Kind::plain) words.clear();
        words.append(words.empty() ? "" : " ").append(remark.words);
      }
      return words;
    }};
  }

  std::string guidance(Language language) const {
    for (const std::string& news :
         {forms::progress_trouble(context_.session),
          solving_.is_at_start() ? forms::gap_news(language, solving_) : ""}) {
      if (!news.empty()) return news;
    }
    if (entry_)
      return (entry_->played().turn.roll ? text::play::how_to_roll
                                         : text::play::how_to_pick)(language);
    return (stage() == Stage::solved ? text::learn::enter_goes_on
                                     : text::learn::enter_tries_again)(language);
  }

  Footer footer() const {
    Footer footer = entry_ ? entry_->footer() : Footer{};
    // What it says is of a position that the reply has yet to reach.
    if (entry_ && animation_.is_running() && !entry_->has_steps()) footer.message = {};
    if (!footer.message.words)
      footer.message = {[this](Language language) { return guidance(language); }};
    if (is_typing()) return footer;
    if (stage() == Stage::refuted)
      footer.shortcuts = {{"Enter", text::words_for(Action::retry).label, Key::enter}};
    if (stage() == Stage::solved) footer.shortcuts = {{"Enter", text::learn::next, Key::enter}};
    if (is_at_rest() && !(entry_ && entry_->selection().is_held()))
      footer.shortcuts.push_back({"Esc", text::keys::back, Key::escape});
    if (stage() != Stage::solved)
      footer.shortcuts.push_back({".", text::learn::skip, Action::step_on});
    footer.add({Command::language, Command::quit});
    // The last three stay when the row is too short.
    footer.add({stage() == Stage::solved ? Action::retry : Action::hint}, solving_.actions());
    footer.add({Command::menu, Command::help});
    return footer;
  }

  Sheet menu() {
    std::vector<Row> rows;
    for (const Action action : solving_.actions()) {
      rows.push_back(
          closing_row(context_, text::learn::meaning_of(action), [this, action] { act(action); }));
      rows.back().value = binding_of(action)->key;
    }
    rows.push_back(
        closing_row(context_, text::learn::about_back, [this] { context_.screens.close(*this); }));
    rows.back().value = "Esc";
    return {text::menus::menu(context_.language()), {}, rows};
  }

  Context& context_;
  ExerciseController solving_;
  Time stray_until_;  ///< Until then, a click on the dice is the rest of the one that ended the
                      ///< turn.
  std::unique_ptr<MoveEntry> entry_;  ///< There is one while a turn is to be found.
  /// The entry is untouched, though it may hold a piece that has to capture.
  bool is_as_offered_ = true;
  Animation animation_;
  TypedTail tail_;
};

}  // namespace

void open_course(Context& context, control::Course course) {
  context.screens.open(std::make_unique<ExerciseScreen>(context, std::move(course)));
}

}  // namespace tavli::tui
