#include "plain/line_study.hpp"

#include <fmt/ranges.h>

#include "core/ascii.hpp"
#include "core/unicode.hpp"
#include "forms/setup.hpp"
#include "forms/study.hpp"
#include "plain/help.hpp"
#include "plain/line_editor.hpp"
#include "plain/line_learn.hpp"
#include "plain/menu.hpp"
#include "plain/saved.hpp"
#include "plain/study_announcer.hpp"
#include "text/actions.hpp"
#include "text/common.hpp"
#include "text/keys.hpp"
#include "text/study.hpp"

namespace tavli::plain {
namespace {

using control::Action;
namespace said = text::study;

/// The actions that make something of what follows their word.
constexpr std::array study_actions_with_rest{
    Action::step_back,   Action::step_on, Action::analyse,    Action::ask_roll,
    Action::follow_line, Action::comment, Action::mark,       Action::go_to_move,
    Action::quiz,        Action::play_on, Action::export_game};

/// Stepping on is the natural end of a retry.
bool goes_on(Action action) { return action == Action::step_on || action == Action::next_mistake; }

class LineStudy {
 public:
  LineStudy(Dialogue& dialogue, control::Study study, const StudyStart& start)
      : dialogue_(dialogue),
        study_(dialogue.session(), std::move(study), start.turn_count),
        // One of your own studies goes on as the board that it was.
        source_(study_.notebook().file().empty() ? start.source : Source::board) {
    study_.watch_rollouts([this](const Analysis& so_far) { return watch(so_far); });
  }

  StudyEnd run(std::optional<Action> first) {
    constexpr std::array greetings{said::browsing_a_match, said::browsing_a_file,
                                   said::on_a_new_board};
    dialogue_.say(greetings.at(static_cast<std::size_t>(source_)));
    if (first == Action::review) {
      act(Action::review, Line());
    } else {
      if (first) tell(study_.act(*first));
      show_position();
    }
    while (const auto line = dialogue_.listen()) {
      const bool goes_back = line->is("back") || line->is("games");
      const auto next = game_asked_for(*line);
      if (!next && (!goes_back || study_.is_retrying())) {
        goes_back ? tell(study_.go_to(study_.shown())) : obey(*line);
      } else if (dialogue_.may_leave(study_.work())) {
        return {line->is("back") ? WayOut::back : WayOut::to_games, next};
      }
    }
    return {};
  }

 private:
  const Game& game() const { return study_.game(); }
  const Variant& variant() const { return study_.variant(); }
  Language language() const { return dialogue_.language(); }

  /// A script that only reads a file's game is answered as version 1.0 did.
  bool reads_as_in_1_0() const {
    return !dialogue_.is_for_person() && source_ == Source::file && !study_.review();
  }

  void show_position() {
    if (reads_as_in_1_0() && study_.lacks_roll() && study_.notebook().is_at_original_end() &&
        !study_.outcome())
      study_.give_roll(throw_dice(dialogue_.session().services.fresh_seed(), 0, 0));
    announce_.position();
  }

  /// "game 7", or 7 alone where that is no move.
  std::optional<control::Sighting> game_asked_for(const Line& line) const {
    const auto& source = study_.study().source;
    const auto index = game_of_file(dialogue_, line, source ? source->games.size() : 0);
    if (!index) return std::nullopt;
    const Situation now = study_.situation();
    if (text::read_typed_turn(*now.state, line.text, now.roll)) return std::nullopt;
    const std::vector<control::Sighting>& found = study_.sightings().games;
    const auto sighting = std::ranges::find(found, *index, &control::Sighting::game);
    return sighting != found.end() ? *sighting : control::Sighting{*index};
  }

  std::optional<Action> action_in(const Line& line) const {
    // Where no change is left to retrace, undo and redo step as they would in play.
    if (line.is("undo") && study_.refusal_of(Action::undo_edit)) return Action::step_back;
    if (line.is("") || (line.is("redo") && study_.refusal_of(Action::redo_edit)))
      return Action::step_on;
    if (line.word == "analyze") return Action::analyse;
    const auto action = action_of(line, control::study_actions);
    return action ? std::optional(study_.meaning_of(*action)) : std::nullopt;
  }

  void obey(const Line& line) {
    if (const auto& source = study_.study().source; source && asks_for_game(dialogue_, line))
      return dialogue_.say(said::which_record, source->games.size());
    if (is_common_command(line)) study_.rest();
    if (obey_anywhere(dialogue_, line, &variant())) return;
    if (line.asks_help()) return commands().answer(line);
    if (line.is("board")) {
      dialogue_.show_diagram(variant(), *game().state());
      dialogue_.say(text::plain::position_is, game().state()->position_text());
      return reads_as_in_1_0() ? announce_.circumstances() : void();
    }
    if (line.is("history")) return announce_.history();
    if (line.word == "history") return act(Action::go_to_move, line);
    if (line.is("where")) {
      if (const auto why = dialogue_.why_unsaved(study_.work())) return dialogue_.say(*why);
      const store::Path& file = study_.notebook().file();
      return dialogue_.say(file.empty() ? said::not_yet_saved(language())
                                        : text::where_saved(language(), file));
    }
    if (const auto action = action_in(line)) return act(*action, line);
    if (dialogue_.answer_about(variant(), study_.situation(), line)) return;
    if (line.is("try")) return dialogue_.say(said::how_to_try);
    if (line.word == "try") return try_turn(Line(line.rest));
    if (study_.is_retrying() || source_ == Source::board) return try_turn(line);
    if (source_ == Source::match || study_.review()) return dialogue_.say(said::no_moves_here);
    if (const auto turn = dialogue_.read_turn(study_.situation(), line)) play_on_with(*turn);
  }

  void try_turn(const Line& line) {
    if (study_.lacks_roll()) {
      const auto roll = read_roll(line.text);
      return roll ? give_roll(*roll) : dialogue_.say(said::ask_for_roll);
    }
    if (const auto turn = dialogue_.read_turn(study_.situation(), line)) tell(study_.play(*turn));
  }

  void play_on_with(const Turn& turn) {
    if (const auto refusal = study_.refusal_of(Action::play_on)) return tell({*refusal});
    Match match = study_.branch();
    match.play(turn);
    dialogue_.show_turn(variant(), *game().state(), turn, {});
    dialogue_.go_to(dialogue_.session().new_match(std::move(match)));
  }

  void give_roll(Roll roll) {
    tell(study_.give_roll(roll));
    announce_.roll_in_hand();
    announce_.lines();
  }

  void act(Action action, const Line& line) {
    if (std::ranges::count(study_actions_with_rest, action) == 0 && dialogue_.refuses_rest(line))
      return;
    if (action == Action::next_mistake && hides_answer_) return tell(study_.go_to(0));
    // Once a retry is solved, anything ends it.
    if (goes_on(action) || (study_.answer() && study_.refusal_of(action))) study_.end_retry();
    if (const auto refusal = study_.refusal_of(action)) {
      if (reads_as_in_1_0() && (action == Action::to_start || action == Action::to_end))
        return show_position();
      if (reads_as_in_1_0() && line.is("play")) return play_on(dialogue_, study_, line);
      tell({*refusal});
      return study_.is_retrying() ? dialogue_.say(said::how_to_retry) : void();
    }
    if (action == Action::analyse) return analyse(line);
    if (!line.rest.empty()) {
      if (action == Action::step_on || action == Action::step_back) return step(action, line);
      if (action == Action::follow_line) return follow_line(line);
    }
    if (action == Action::review) dialogue_.say(said::reviewing);
    if (action == Action::rollout && dialogue_.is_for_person()) dialogue_.say(said::how_to_stop);
    tell(study_.act(action));
    switch (action) {
      case Action::rollout: return announce_.lines();
      case Action::ask_roll: {
        const auto roll = read_roll(line.rest);
        return roll ? give_roll(*roll) : dialogue_.say(said::ask_for_roll);
      }
      case Action::comment: return comment(line.rest);
      case Action::mark: return mark(line.rest);
      case Action::go_to_move: return go_to_turn(line.rest);
      case Action::copy_position:
        return dialogue_.say(text::plain::position_is, game().state()->position_text());
      case Action::edit_position:
        edit_position(dialogue_,
                      {dialogue_.session(), variant(), study_.situation(), study_.study().company});
        if (dialogue_.is_leaving()) return;
        dialogue_.say_where();
        return announce_.position();
      case Action::summary: return dialogue_.say(forms::review_summary(language(), study_));
      case Action::quiz: return quiz(dialogue_, study_, line);
      case Action::retry: return announce_.task();
      case Action::play_on: return play_on(dialogue_, study_, line);
      case Action::export_game:
        if (study_.study().fault) dialogue_.say(said::export_stops_short);
        return dialogue_.write_file(line, [this](const store::Path& file) {
          return forms::export_study(dialogue_.session(), study_, file);
        });
      default: return;
    }
  }

  void step(Action way, const Line& line) {
    const std::size_t shown = study_.shown();
    const std::size_t most = way == Action::step_on ? study_.length() - shown : shown;
    const auto typed = read_number<std::size_t>(line.rest);
    if (!typed && dialogue_.refuses_rest(line, numbers_up_to(most))) return;
    const std::size_t count = std::min(typed.value_or(1), most);
    tell(study_.go_to(way == Action::step_on ? shown + count : shown - count));
  }

  void analyse(const Line& line) {
    const Line wish(line.rest);
    if (!wish.is("on") && !wish.is("off") && dialogue_.refuses_rest(line, "on, off")) return;
    if (!wish.is(study_.is_analysing() ? "on" : "off")) tell(study_.act(Action::analyse));
    if (!study_.is_analysing()) return dialogue_.say(said::analysis_off);
    study_.lacks_roll() ? dialogue_.say(said::ask_for_roll) : announce_.lines();
  }

  void follow_line(const Line& line) {
    const std::optional<Analysis>& found = study_.analyst().found();
    const std::size_t count = found ? found->lines.size() : 0;
    const auto index = read_index(line.rest, count);
    if (!index) return static_cast<void>(dialogue_.refuses_rest(line, numbers_up_to(count)));
    tell(study_.play(RankedLine(found->lines[*index])));
  }

  void comment(const std::string& words) {
    if (words.empty()) return dialogue_.say(said::how_to_comment);
    const std::string old = game().notes_at(study_.in_hand()).words();
    tell(study_.set_comment(words == "-" ? "" : words));
    announce_.turn_in_hand();
    if (!old.empty() && !words.starts_with(old))
      dialogue_.say(said::comment_replaced, text::excerpt(old));
  }

  void mark(const std::string& sign) {
    if (sign != "-" && (sign.empty() || std::ranges::count(control::move_marks, sign) == 0)) {
      return dialogue_.say(said::valid_marks,
                           trimmed(fmt::format("{}", fmt::join(control::move_marks, " "))));
    }
    tell(study_.set_mark(sign == "-" ? "" : sign));
    announce_.turn_in_hand();
  }

  void go_to_turn(const std::string& typed) {
    const auto number = read_number<std::size_t>(typed);
    if (!number || *number > study_.length())
      return dialogue_.say(said::which_turn, study_.length());
    tell(*number == 0 ? study_.go_to(0) : study_.go_to_turn(*number - 1));
  }

  control::Analyst::Patience watch(const Analysis& so_far) {
    constexpr std::size_t games_a_report = control::Analyst::rollout_games / 4;
    if (so_far.games / games_a_report !=
            std::exchange(games_rolled_, so_far.games) / games_a_report &&
        so_far.games >= games_a_report) {
      dialogue_.say(said::rolling_out, so_far.games, control::Analyst::rollout_games);
    }
    if (!dialogue_.is_interrupted()) return control::Analyst::Patience::go_on;
    dialogue_.listen();
    return control::Analyst::Patience::stop;
  }

  void tell(const control::Events& events) {
    bool has_reviewed = false;
    for (const control::Event& event : events) {
      dialogue_.say(text::news(language(), event, study_.study().match));
      if (std::holds_alternative<control::Moved>(event)) {
        hides_answer_ = has_reviewed && study_.opens_on_quiz();
        if (!hides_answer_) show_position();
      }
      if (std::holds_alternative<control::SearchFinished>(event)) announce_.sightings();
      if (std::holds_alternative<control::ReviewFinished>(event)) {
        dialogue_.say(forms::review_summary(language(), study_));
        if (!study_.refusal_of(Action::quiz)) dialogue_.say(said::how_to_quiz);
        dialogue_.say(study_.has_marks({}) ? said::how_to_review : said::how_to_review_flawless);
        has_reviewed = true;
      }
      if (std::holds_alternative<control::Edited>(event))
        dialogue_.warn_if_unsaved(study_.notebook().save_failure());
    }
  }

  Help commands() const {
    Help help(dialogue_);
    for (const Action action : control::study_actions) {
      const std::string_view word = text::words_for(action).command;
      const Action meant = action_in(Line(word)).value_or(action);
      if (meant != action && !study_.refusal_of(meant)) {
        help.add(word, text::words_for(meant).description, Help::Listed::if_asked);
      } else {
        const bool is_open = (action == Action::next_mistake && hides_answer_) ||
                             (study_.is_retrying() && goes_on(action));
        help.add(action, is_open ? std::nullopt : study_.refusal_of(meant));
      }
    }
    help.add(said::study_commands);
    if (const auto& file = study_.study().source) {
      help.add(said::file_commands,
               file->games.size() > 1 ? Help::Listed::always : Help::Listed::if_asked);
    }
    help.add(text::plain::board_commands);
    help.add_common();
    return help;
  }

  Dialogue& dialogue_;
  control::StudyController study_;
  Dialogue::Holding holding_{dialogue_, study_.work()};
  StudyAnnouncer announce_{dialogue_, study_};
  Source source_;
  std::size_t games_rolled_ = 0;
  /// The review's first turn is in the quiz, and is not told until it is asked for.
  bool hides_answer_ = false;
};

}  // namespace

StudyEnd study(Dialogue& dialogue, control::Study study, const StudyStart& start) {
  const Dialogue::Nesting nesting(dialogue, text::plain::back_in_study);
  if (nesting.is_refused()) return {};
  return LineStudy(dialogue, std::move(study), start).run(start.action);
}

void play_on(Dialogue& dialogue, const control::StudyController& study, const Line& line) {
  const std::optional<Level> level = forms::read_computer(line.rest);
  if (!level && dialogue.refuses_rest(line, "computer, computer:gentle, computer:1-5")) return;
  dialogue.say(forms::first_turn_of_branch(study)(dialogue.language()));
  // The bare word leaves a computer of that game at its level.
  const bool is_bare = level == Level::club && std::ranges::none_of(line.rest, is_digit);
  dialogue.go_to(dialogue.session().new_match(
      level ? study.branch_against_computer(is_bare ? std::nullopt : level) : study.branch()));
}

}  // namespace tavli::plain
