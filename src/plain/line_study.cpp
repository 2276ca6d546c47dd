#include "plain/line_study.hpp"

#include "core/ascii.hpp"
#include "core/unicode.hpp"
#include "forms/lists.hpp"
#include "plain/menu.hpp"
#include "text/actions.hpp"
#include "text/common.hpp"
#include "text/plain.hpp"
#include "text/play.hpp"
#include "text/reason.hpp"
#include "text/record.hpp"
#include "text/review.hpp"

namespace tavli::plain {
namespace {

using control::Action;
namespace words = text::plain;

class LineStudy {
 public:
  LineStudy(Dialogue& dialogue, control::Study study, const StudyStart& start)
      : dialogue_(dialogue),
        study_(dialogue.session(), std::move(study), start.turn_count),
        source_(start.source) {}

  StudyEnd run(std::optional<Action> first) {
    dialogue_.say(source_ == Source::file ? words::browsing_a_file : words::browsing_a_match);
    first ? act(*first, Line()) : show();
    while (const auto line = dialogue_.listen()) {
      const bool goes_back = line->is("back") || line->is("games");
      if (goes_back && !study_.is_retrying()) return StudyEnd::back;
      goes_back ? tell(study_.go_to(study_.shown())) : obey(*line);
    }
    return StudyEnd::elsewhere;
  }

 private:
  const Game& game() const { return study_.game(); }
  const Variant& variant() const { return *study_.study().replay.variant; }
  Language language() const { return dialogue_.language(); }
  /// What is on the board.
  Situation situation() const {
    return study_.situation_at(study_.shown() - (study_.is_retrying() ? 1 : 0));
  }

  std::optional<Action> action_in(const Line& line) const {
    if (line.is("") || line.is("redo")) return Action::step_on;
    if (line.is("undo")) return Action::step_back;
    return action_of(line, control::study_actions);
  }

  void obey(const Line& line) {
    if (obey_anywhere(dialogue_, line, &variant())) return;
    if (line.is("help") || line.is("?")) return list_commands();
    if (line.is("board")) {
      dialogue_.show_diagram(variant(), *situation().state);
      return dialogue_.say(words::position_is, situation().state->position_text());
    }
    if (line.is("history")) {
      return list_turns(dialogue_, variant(), game(),
                        [this](std::size_t index) { return study_.mark_at(index); });
    }
    if (const auto count = read_number<std::size_t>(line.rest); count && line.word == "turn") {
      return tell(study_.go_to(*count));
    }
    if (const auto action = action_in(line)) return act(*action, line);
    if (dialogue_.answer_about(variant(), situation(), line)) return;
    if (!study_.is_retrying() && (source_ == Source::match || study_.review())) {
      return dialogue_.say(words::no_moves_here);
    }
    if (const auto turn = dialogue_.read_turn(situation(), line)) take_turn(*turn);
  }

  void take_turn(const Turn& turn) {
    if (study_.is_retrying()) return tell(study_.attempt(turn));
    if (const auto refusal = study_.refusal_of(Action::play_on)) return tell({*refusal});
    Match match = study_.branch();
    match.play(turn);
    dialogue_.show_turn(variant(), *situation().state, turn, {});
    play_on(std::move(match));
  }

  void play_on(Match match) { dialogue_.go_to(dialogue_.session().new_match(std::move(match))); }

  void act(Action action, const Line& line) {
    // Stepping on is the natural end of a retry.
    if (action == Action::step_on || action == Action::next_mistake) study_.end_retry();
    const bool is_possible = !study_.refusal_of(action);
    if (is_possible && action == Action::review) dialogue_.say(words::reviewing);
    tell(study_.act(action));
    if (!is_possible) return;
    switch (action) {
      case Action::summary: return dialogue_.say(forms::review_summary(language(), study_));
      case Action::retry: return show_task();
      case Action::play_on: return play_on(study_.branch());
      case Action::export_game:
        return dialogue_.write_file(line, [this](const store::Path& file) {
          return forms::export_review(dialogue_.session(), study_, file);
        });
      default: return;
    }
  }

  void tell(const control::Events& events) {
    for (const control::Event& event : events) {
      dialogue_.say(text::news(language(), event, study_.study().match));
      if (std::holds_alternative<control::Moved>(event)) show();
      if (std::holds_alternative<control::ReviewFinished>(event)) {
        dialogue_.say(forms::review_summary(language(), study_));
        dialogue_.say(words::how_to_review);
        show();
      }
    }
  }

  void show() const {
    const std::size_t shown = study_.shown();
    dialogue_.show_position(variant(), *game().state_at(shown));
    dialogue_.say(words::turn_of, shown, study_.length());
    if (shown > 0)
      dialogue_.show_turn(variant(), *game().state_at(shown - 1), game().turns()[shown - 1], {});
    const Notes& notes = game().notes_at(shown);
    dialogue_.say(trimmed(fmt::format("{} {}", notes.shown_mark(), notes.words())));
    if (const ReviewedTurn* finding = study_.finding()) show_finding(*finding);
    const auto outcome = shown == study_.length() ? game().outcome() : std::nullopt;
    if (outcome) return dialogue_.show_outcome(*outcome);
    if (const auto& fault = study_.study().fault; fault && shown == study_.length())
      dialogue_.explain(*fault);
    show_roll();
  }

  void show_finding(const ReviewedTurn& finding) const {
    dialogue_.say(words::chances, text::side_name(language(), finding.mover),
                  text::review::percent(finding.chance_before(finding.mover)),
                  text::review::percent(finding.chance_of(finding.mover)));
    dialogue_.say(text::review::comment(language(), *game().state_at(study_.shown() - 1), finding));
  }

  void show_task() const {
    dialogue_.show_position(variant(), *situation().state);
    dialogue_.say(forms::retry_task(language(), study_));
    show_roll();
    dialogue_.say(words::how_to_retry);
  }

  void show_roll() const {
    if (const auto roll = situation().roll) dialogue_.say(words::roll_is, to_text(*roll));
  }

  void list_commands() const {
    dialogue_.list_actions(study_.actions());
    dialogue_.list_command("turn N", words::about_turn(language()));
    dialogue_.list_command("history", words::about_history(language()));
    dialogue_.list_command("back", words::about_back(language()));
    list_board_commands(dialogue_);
    list_common_commands(dialogue_);
  }

  Dialogue& dialogue_;
  control::StudyController study_;
  Source source_;
};

std::optional<std::size_t> choose_game(Dialogue& dialogue, const record::Collection& games) {
  for (std::size_t index = 0; index < games.size(); ++index) {
    list_entry(dialogue, forms::entry_of(games, index));
  }
  dialogue.say(words::which_record, games.size());
  while (const auto line = dialogue.listen()) {
    const std::size_t number = read_number<std::size_t>(line->text).value_or(0);
    if (number >= 1 && number <= games.size()) return number - 1;
    if (!obey_anywhere(dialogue, *line, nullptr)) dialogue.say(words::which_record, games.size());
  }
  return std::nullopt;
}

}  // namespace

StudyEnd study(Dialogue& dialogue, control::Study study, const StudyStart& start) {
  return LineStudy(dialogue, std::move(study), start).run(start.action);
}

void list_turns(const Dialogue& dialogue, const Variant& variant, const Game& game,
                const std::function<std::string_view(std::size_t)>& mark_at) {
  const Language language = dialogue.language();
  const text::GameWords& game_words = text::words_for(variant);
  for (std::size_t index = 0; index < game.turns().size(); ++index) {
    const State& before = *game.state_at(index);
    dialogue.say(trimmed(fmt::format(
        "{}. {}: {} {}", index + 1, text::side_name(language, before.to_move()),
        game_words.brief(language, before, game.turns()[index]), mark_at ? mark_at(index) : "")));
  }
}

Faults browse(Dialogue& dialogue, const control::OpenFile& file) {
  const Language language = dialogue.language();
  const bool is_alone = file.games.size() == 1;
  Faults faults = Faults::none;
  for (auto index = is_alone ? std::optional<std::size_t>(0) : choose_game(dialogue, file.games);
       index; index = choose_game(dialogue, file.games)) {
    auto chosen = control::study_of(file.games, *index);
    if (const auto fault = chosen ? chosen->fault : chosen.error()) {
      dialogue.warn(text::explain(language, store::in_file(file.path, *fault)));
      faults = Faults::met;
    }
    if (!chosen && is_alone) break;
    if (!chosen) continue;
    list_entry(dialogue, forms::entry_of(file.games, *index));
    for (const std::string& remark : forms::remarks_on(language, *chosen)) dialogue.say(remark);
    // An unfinished game opens where it stopped, ready to be played on.
    const bool is_unfinished = chosen->replay.verdict == record::Verdict::unknown && !chosen->fault;
    const StudyStart start{
        is_unfinished ? chosen->replay.game.turns().size() : 0, {}, Source::file};
    if (study(dialogue, *std::move(chosen), start) != StudyEnd::back) break;
  }
  return faults;
}

}  // namespace tavli::plain
