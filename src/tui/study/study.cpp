#include "tui/study/study.hpp"

#include <fmt/ranges.h>

#include "forms/study.hpp"
#include "text/actions.hpp"
#include "text/common.hpp"
#include "text/keys.hpp"
#include "text/review.hpp"
#include "text/study.hpp"
#include "tui/board/animation.hpp"
#include "tui/entry/policies.hpp"
#include "tui/learn/learn.hpp"
#include "tui/parts/dialogs.hpp"
#include "tui/parts/keys.hpp"
#include "tui/parts/roll_entry.hpp"
#include "tui/study/study_pages.hpp"
#include "tui/study/study_panel.hpp"

namespace tavli::tui {
namespace {

/// In Fevga a digit that plays no die may still be the start of 24/18.
bool may_begin_a_point(const Event& event) {
  const auto* typed = std::get_if<Typed>(&event);
  return typed != nullptr && typed->character >= U'0' && typed->character <= U'9';
}

/// These leave the board as it is, so a half-played move can wait for them.
constexpr std::array asides{Action::summary,    Action::play_on,       Action::comment,
                            Action::go_to_move, Action::ask_roll,      Action::copy_position,
                            Action::mark,       Action::edit_position, Action::export_game};

/// Browsing a file, looking back, analysis and the review. The arrows step through the game, except
/// while a move is being entered.
class StudyScreen final : public Screen {
 public:
  StudyScreen(Context& context, control::Study study, std::size_t turn_count,
              std::optional<Action> purpose)
      : context_(context),
        study_(context.session, std::move(study), turn_count),
        purpose_(purpose) {}

  void handle(const Event& event) override {
    if (!is_input(event)) {
      if (std::holds_alternative<Continued>(event)) study_.end_rest();
      animation_.advance(context_.now());
      return show(study_.advance());
    }
    animation_.skip();
    notice_ = {};
    if (study_.chore()) return goes_back(event) ? give_up_chore() : void();
    if (study_.is_grading()) return;
    if (const auto* action = std::get_if<Action>(&event)) return act(study_.meaning_of(*action));
    if (is(event, Command::menu)) return open_menu();
    if (const auto* chosen = std::get_if<Chosen>(&event)) return choose(*chosen);
    if (entry_) return enter_move(event);
    if (excerpt_.turn_page(event) || enter_roll(event)) return;
    if (is(event, Key::escape) && study_.notebook().fork()) return act(Action::leave_variation);
    if (goes_back(event)) return leave(context_, *this);
    const auto action = action_for(event);
    action ? act(*action) : begin_move(event);
  }

  void turn_wheel(Wheel wheel) override {
    if (!entry_) handle(wheel == Wheel::up ? Action::step_back : Action::step_on);
  }

  Footer draw(Canvas& canvas) const override {
    const StudyPanel panel(context_, study_);
    const Scene scene = this->scene();
    const Layout layout =
        panel.game.draw_board(canvas, scene, panel.status(canvas.bounds().width), Priority::panel);
    panel.draw(canvas, layout, scene, excerpt_);
    return placed_in(layout, footer());
  }

  bool is_typing() const override { return entry_ && entry_->is_typing(); }
  bool is_moving() const override { return animation_.is_running(); }
  const Variant* subject() const override { return &study_.variant(); }
  KeySet keys() const override { return study_.is_retrying() ? KeySet::retry : KeySet::study; }
  control::Autosaved* work() override { return &study_.work(); }

 private:
  const Game& game() const { return study_.game(); }
  GamePanel panel() const { return StudyPanel(context_, study_).game; }
  EventsHandler shower() {
    return [this](const control::Events& events) { show(events); };
  }

  std::optional<Action> action_for(const Event& event) const {
    if (!study_.review() && is(event, Key::up)) return Action::step_back;
    if (!study_.review() && is(event, Key::down)) return Action::step_on;
    return study_action_of(event);
  }

  void act(Action action) {
    const auto refusal = study_.refusal_of(action);
    // The ends of the game speak for themselves.
    if (refusal == control::Refusal::at_start || refusal == control::Refusal::at_end) return;
    if (!study_.is_retrying() && !refusal && std::ranges::count(asides, action) == 0)
      entry_.reset();
    show(study_.act(action));
    if (refusal) return;
    switch (action) {
      case Action::summary: return show_summary(context_, study_);
      case Action::quiz: return open_quiz(context_, study_);
      case Action::play_on: return offer_to_play_on(context_, study_);
      case Action::retry: excerpt_ = {}; return begin_move(Key::enter);
      case Action::comment: return ask_for_comment(context_, study_, shower());
      case Action::go_to_move: return ask_for_move(context_, study_, shower());
      case Action::ask_roll:
        return ask_for_roll(context_, text::study::type_a_roll,
                            [this](Roll roll) { give_roll(roll); });
      case Action::mark: return show(study_.set_mark(next_mark()));
      case Action::copy_position: notice_ = copy_position(context_, *game().state()); return;
      case Action::edit_position:
        return open_editor(
            context_, {context_.session, *subject(), study_.situation(), study_.study().company});
      case Action::export_game:
        if (study_.study().fault) notice_ = {text::study::export_stops_short, Mood::refusal};
        return ask_file_name(context_, *subject(), [this](const store::Path& file) {
          return forms::export_study(context_.session, study_, file);
        });
      default: return;
    }
  }

  std::string_view next_mark() const {
    const auto& marks = control::move_marks;
    const auto* const now =
        std::ranges::find(marks, game().notes_at(study_.in_hand()).shown_mark());
    return marks.at((now - marks.begin() + 1) % marks.size());
  }

  void open_menu() {
    open_action_menu(context_, study_.actions(), [this](const Event& event) {
      if (!goes_back(event)) return handle(event);
      study_.is_retrying() ? end_entry() : leave(context_, *this);
    });
  }

  /// A board that was opened for a review goes with it.
  void give_up_chore() {
    purpose_ == Action::review && !study_.review() ? context_.screens.close(*this)
                                                   : study_.drop_chore();
  }

  void choose(Chosen chosen) {
    const std::optional<Analysis>& found = study_.analyst().found();
    switch (chosen.among) {
      case Among::rows: return show(study_.go_to_turn(chosen.index));
      case Among::graph: return show(study_.go_to_reviewed(chosen.index));
      case Among::variations: {
        const auto node = static_cast<NodeId>(chosen.index);
        return game().tree().contains(node) ? show(study_.follow(node)) : void();
      }
      case Among::lines:
        if (found && chosen.index < found->lines.size())
          show(study_.play(RankedLine(found->lines[chosen.index])));
    }
  }

  /// Where no roll is known, two digits give one.
  bool enter_roll(const Event& event) {
    if (!study_.lacks_roll() || !std::holds_alternative<Typed>(event) || is_space(event))
      return std::exchange(roll_, {}).is_begun() && goes_back(event);
    if (const auto roll = roll_.take(event, notice_)) give_roll(*roll);
    return true;
  }

  void give_roll(Roll roll) {
    entry_.reset();
    show(study_.give_roll(roll));
  }

  void begin_move(const Event& event) {
    if (const auto* pasted = std::get_if<Pasted>(&event);
        pasted != nullptr && pasted->text.find(':') != std::string::npos) {
      act(Action::edit_position);
      return context_.screens.all().back()->handle(event);
    }
    if (game().outcome()) return show({control::Refusal::game_over});
    if (study_.lacks_roll())
      return is(event, Key::enter) ? act(Action::ask_roll) : show({control::Refusal::needs_roll});
    entry_ = move_entry(*subject(), study_.situation(), board_numbers());
    has_cursor_ = is(event, Key::enter);
    if (!has_cursor_) enter_move(event);
  }

  BoardNumbers board_numbers() const {
    return [this] { return panel().fixed_numbers(); };
  }

  void enter_move(const Event& event) {
    if (is(event, Key::escape) && !entry_->is_begun()) return end_entry();
    if (study_.is_retrying()) study_.forget_answer();
    if (entry_->handle(event, scene().near) == MoveEntry::Progress::finished) {
      const Turn turn = entry_->played().turn;
      show(study_.play(turn));
      // A piece that was dragged, or moved a step at a time, is already there.
      if (turn.roll || std::holds_alternative<Dragged>(event)) animation_.skip();
    } else if (!has_cursor_ && !entry_->is_begun() && !may_begin_a_point(event)) {
      // After a click or a word that led nowhere, the arrows step through the game again.
      if (const Notice said = entry_->footer().message; said.mood == Mood::refusal) notice_ = said;
      entry_.reset();
    }
  }

  void end_entry() {
    entry_.reset();
    study_.end_retry();
  }

  void show(const control::Events& events) {
    bool has_reviewed = false;
    bool has_cut = false;
    for (const control::Event& event : events) {
      // How to bring the moves back matters more than where the study is saved.
      const bool is_news = !has_cut || !std::holds_alternative<control::StudyBegun>(event);
      if (const Notice news = notice_of(event, study_.study().match, board_numbers());
          news.words && is_news)
        notice_ = news;
      if (const auto* edit = std::get_if<control::Edited>(&event))
        has_cut = edit->action == Action::cut;
      if (entry_ && study_.is_retrying() && !std::holds_alternative<control::Refusal>(event))
        entry_->start_again();
      if (const auto* moved = std::get_if<control::Moved>(&event)) show_move(moved->from);
      if (std::holds_alternative<control::SearchFinished>(event)) show_sightings(context_, study_);
      has_reviewed |= std::holds_alternative<control::ReviewFinished>(event);
    }
    // Whoever comes back to a review has seen its summary.
    if (has_reviewed && study_.shown() == 0) show_summary(context_, study_);
  }

  void show_move(NodeId from) {
    entry_.reset();
    excerpt_ = {};
    const std::size_t shown = study_.shown();
    if (shown > 0 && game().node_at(shown - 1) == from && study_.finding() == nullptr &&
        context_.settings().motion == control::Motion::on) {
      animation_.add_steps({game().state_at(shown - 1), game().turns().back()}, 0);
    }
  }

  Scene scene() const {
    if (animation_.is_running()) return panel().staged(animation_.scene(*game().state()));
    Scene scene = panel().scene_at(study_.shown());
    scene.so_far.roll = study_.situation().roll;
    const ReviewedTurn* const finding = study_.finding();
    if (const auto answer = study_.answer()) {
      scene.hint = answer->steps;
    } else if (entry_) {
      entry_->show_in(scene);
    } else if (const auto& found = study_.analyst().found()) {
      // One play of a roll is several arrows already.
      const std::size_t most = scene.so_far.roll ? 1 : found->lines.size();
      for (const RankedLine& line : std::span(found->lines).first(most))
        scene.lines.push_back(line.turn.steps);
      scene.last.reset();
    } else if (finding != nullptr && scene.so_far.roll == game().line()[study_.shown()].roll) {
      scene.last.reset();
      scene.played = game().line()[study_.shown()].steps;
      if (finding->mark != Mark::none && !StudyPanel(context_, study_).hides_answer())
        scene.hint = finding->judgement.best.steps;
    }
    return scene;
  }

  std::string remark(Language language) const {
    namespace words = text::study;
    const std::size_t shown = study_.shown();
    if (const auto chore = study_.chore()) {
      return (chore->action == Action::review ? text::review::progress : words::searching)(
          language, chore->done, chore->total);
    }
    if (const auto& found = study_.analyst().found(); found && found->best().doubles) {
      if (found->games == 0) return words::dice_legend(language);
      return words::rolling_out(language, found->games, control::Analyst::rollout_games);
    }
    if (study_.finding() != nullptr) return panel().describe_turn(shown, Tense::present);
    if (const auto outcome = study_.outcome()) {
      return fmt::format("{} · {}", text::verdict(language, *outcome),
                         text::ending_reason(language, *outcome));
    }
    if (const std::string result = forms::written_result(language, study_); !result.empty())
      return shown > 0 ? panel().describe_turn(shown - 1) + " " + result : result;
    if (study_.lacks_roll()) return words::type_a_roll(language);
    if (shown > 0) return panel().describe_turn(shown - 1);
    const std::vector<std::string> remarks = forms::remarks_on(language, study_.study());
    if (!remarks.empty()) return fmt::format("{}", fmt::join(remarks, " "));
    return (study_.length() == 0 && !study_.is_analysing() ? words::how_to_begin
                                                           : words::before_first_move)(language);
  }

  Notice caption() const {
    if (const auto& failure = study_.notebook().save_failure()) return not_saved(*failure);
    const ReviewedTurn* const finding = study_.finding();
    if (finding == nullptr || finding->mark == Mark::none || study_.is_analysing()) {
      return {[this](Language language) { return remark(language); }};
    }
    return {[this](Language language) {
              return forms::verdict_on_turn(language, study_, panel().fixed_numbers());
            },
            Mood::notable};
  }

  Footer footer() const {
    namespace keys = text::keys;
    const control::Actions possible = study_.actions();
    Footer footer = entry_ ? entry_->footer() : Footer{caption()};
    // Word of a change must not cover the failure to save it.
    if (notice_.words && (notice_.mood == Mood::refusal || !study_.notebook().save_failure()))
      footer.message = notice_;
    if (is_typing()) return footer;
    if (roll_.is_begun()) footer.prompt = roll_.prompt();
    if (study_.is_retrying()) {
      footer.add({Action::play_on, Action::hint}, possible);
      if (!entry_ || !entry_->is_begun())
        footer.shortcuts.push_back({"Esc", keys::leave, Key::escape});
      footer.add({Command::menu});
      return footer;
    }
    if (entry_ || study_.chore()) {
      if (!entry_ || !entry_->is_begun())
        footer.shortcuts.push_back({"Esc", keys::cancel, Key::escape});
      return footer;
    }
    footer.shortcuts = {{"←", {}, Key::left, Gap::narrow}, {"→", keys::turns, Key::right}};
    if (study_.finding() != nullptr && study_.has_marks({})) {
      footer.shortcuts.insert(footer.shortcuts.end(),
                              {{"↑", {}, Key::up, Gap::narrow}, {"↓", keys::mistakes, Key::down}});
    }
    footer.add({Action::retry, Action::analyse, Action::variation}, possible);
    if (study_.is_analysing())
      footer.add({Action::ask_roll, Action::rollout, Action::follow_line}, possible);
    if (!study_.is_analysing() && study_.shown() == study_.length())
      footer.add({Action::ask_roll}, possible);
    footer.add({Action::undo_edit, Action::review, Action::play_on, Action::summary,
                Action::promote, Action::comment, Action::export_game},
               possible);
    footer.add({Command::menu, Command::help});
    footer.shortcuts.push_back({"Esc", keys::back, Key::escape});
    return footer;
  }

  Context& context_;
  control::StudyController study_;
  std::optional<Action> purpose_;
  std::unique_ptr<MoveEntry> entry_;
  bool has_cursor_ = false;  ///< The move is being entered by the arrow keys.
  RollEntry roll_;
  Notice notice_;
  Animation animation_;
  /// Only drawing finds out how much of a comment fits.
  mutable Excerpt excerpt_;
};

}  // namespace

void open_study(Context& context, control::Study study, std::size_t turn_count,
                std::optional<Action> first) {
  context.screens.open(std::make_unique<StudyScreen>(context, std::move(study), turn_count, first));
  if (first) context.screens.all().back()->handle(*first);
}

}  // namespace tavli::tui
