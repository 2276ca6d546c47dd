#include "plain/line_editor.hpp"

#include <fmt/ranges.h>

#include "core/ascii.hpp"
#include "core/unicode.hpp"
#include "forms/study.hpp"
#include "plain/help.hpp"
#include "plain/line_study.hpp"
#include "plain/menu.hpp"
#include "text/actions.hpp"
#include "text/common.hpp"
#include "text/reason.hpp"
#include "text/study.hpp"

namespace tavli::plain {
namespace {

using control::Action;

/// People part a list with spaces as well as commas.
std::string with_commas(std::string_view list) {
  return fmt::format("{}", fmt::join(words_of(list, " ,"), ","));
}

class LineEditor {
 public:
  LineEditor(Dialogue& dialogue, control::PositionEditor editor)
      : dialogue_(dialogue), editor_(std::move(editor)) {}

  void run() {
    say_how();
    while (const auto line = dialogue_.listen()) {
      if (!line->is("back")) {
        obey(*line);
      } else if (dialogue_.may_leave(editor_)) {
        return;
      }
      const auto new_file = editor_.take_new_file();
      if (new_file == store::NewFile::first)
        dialogue_.say(text::study::position_saved(dialogue_.language()) + '.');
      if (new_file == store::NewFile::split) dialogue_.say(text::study::position_split);
    }
  }

 private:
  Side mover() const { return editor_.situation().state->to_move(); }

  /// Two pieces as this board names them.
  std::string_view sample() const {
    const std::optional<int> size = editor_.variant().info().size;
    if (!size) return "24x3 13";
    return size == 8 ? "c3 Ke5" : "32 K28";
  }

  void say_how() const { dialogue_.say(text::study::how_to_set_pieces, sample()); }

  void say_of(std::string_view item, std::string_view fault) const {
    dialogue_.say(fmt::format("'{}': {}", text::excerpt(item), fault));
  }

  /// If it is not, this names the first item that is at fault.
  bool is_list(Side side, std::string_view list) const {
    const auto items = words_of(list, " ,");
    if (items.empty()) say_how();
    for (const std::string_view item : items) {
      const auto read = editor_.read_list(side, item);
      if (read) continue;
      // Any nonsense is told how to write a whole position, which is no help here.
      const std::string cause = editor_.is_unreadable(read.error())
                                    ? text::study::pieces_like(dialogue_.language(), sample())
                                    : text::explain(dialogue_.language(), read.error());
      say_of(item, cause);
      return false;
    }
    return !items.empty();
  }

  void remove(const Line& what) {
    const std::optional<Side> named = side_named(what.word);
    const std::string list = on_latin_keys(named ? what.rest : what.text);
    if (!is_list(named.value_or(mover()), list)) return;
    for (const std::string_view item : words_of(list, " ,")) {
      if (editor_.stands_on(named, item)) continue;
      const Language language = dialogue_.language();
      say_of(item, named ? text::study::none_of_theirs(language, text::side_name(language, *named))
                         : text::study::nothing_there(language));
      if (!named && !editor_.variant().info().size) dialogue_.say(text::study::whose_numbers);
      return;
    }
    show(editor_.remove_listed(named.value_or(mover()), with_commas(list)));
  }

  void obey(const Line& line) {
    if (const auto side = side_named(line.word)) {
      const std::string list = on_latin_keys(line.rest);
      if (is_list(*side, list)) show(editor_.put_listed(*side, with_commas(list)));
      return;
    }
    if (line.word == "remove") return remove(Line(line.rest));
    if (const auto action = action_of(line, control::editor_actions)) return act(*action, line);
    if (const auto roll = read_roll(line.text); roll && !editor_.refusal_of(Action::ask_roll)) {
      editor_.set_roll(*roll);
      return show(std::nullopt);
    }
    if (line.text.find(':') != std::string::npos) return show(editor_.paste(line.text));
    if (line.is("board"))
      return dialogue_.show_diagram(editor_.variant(), *editor_.situation().state);
    if (line.asks_help()) return commands().answer(line);
    if (!dialogue_.answer_about(editor_.variant(), editor_.situation(), line) &&
        !obey_anywhere(dialogue_, line, &editor_.variant())) {
      dialogue_.say(text::plain::unknown_word, text::excerpt(line.text));
    }
  }

  Help commands() const {
    Help help(dialogue_);
    help.add(text::study::editor_commands);
    for (const Action action : control::editor_actions) {
      const auto refusal = editor_.refusal_of(action);
      // Here it is no switch, but opens a study board.
      action == Action::analyse && !refusal ? help.add("analyse", text::plain::about_analyse)
                                            : help.add(action, refusal);
    }
    help.add(text::plain::board_commands);
    help.add_common();
    return help;
  }

  void act(Action action, const Line& line) {
    if (editor_.refusal_of(action))
      return dialogue_.say(forms::refusal_of(dialogue_.language(), editor_, action));
    if (action == Action::paste_position ||
        (action == Action::copy_position && !line.rest.empty())) {
      return show(editor_.paste(line.rest));
    }
    if (action == Action::copy_position)
      return dialogue_.say(text::plain::position_is, editor_.situation().state->position_text());
    if (action == Action::play_on)
      return play_on(dialogue_, {dialogue_.session(), editor_.bare_study(), 0}, line);
    if (action == Action::ask_roll) {
      const auto roll = read_roll(line.rest);
      if (!roll) return dialogue_.say(text::study::ask_for_roll);
      editor_.set_roll(*roll);
    } else if (action == Action::swap_mover) {
      if (!side_named(line.rest) && dialogue_.refuses_rest(line, "white, black")) return;
    } else if (dialogue_.refuses_rest(line)) {
      return;
    }
    if (action == Action::analyse) return analyse();
    if (action != Action::swap_mover || side_named(line.rest) != mover()) editor_.act(action);
    show(std::nullopt);
  }

  void analyse() {
    const StudyEnd end = study(dialogue_, editor_.study(), {0, Action::analyse, Source::board});
    if (end.way == WayOut::away) return;
    dialogue_.say(text::study::editor_title);
    show(std::nullopt);
  }

  void show(const std::optional<Reason>& refusal) const {
    if (refusal) return dialogue_.explain(*refusal);
    const auto& [state, roll, needed] = editor_.situation();
    dialogue_.show_new_position(editor_.variant(), *state);
    if (roll) dialogue_.say(text::plain::roll_is, to_text(*roll));
    dialogue_.say(text::to_play(dialogue_.language(), state->to_move()));
    dialogue_.say(forms::flaw_of(dialogue_.language(), editor_));
    dialogue_.warn_if_unsaved(editor_.save_failure());
  }

  Dialogue& dialogue_;
  control::PositionEditor editor_;
  Dialogue::Holding holding_{dialogue_, editor_};
};

}  // namespace

void edit_position(Dialogue& dialogue, control::PositionEditor editor) {
  const Dialogue::Nesting nesting(dialogue, text::plain::back_in_editor);
  LineEditor(dialogue, std::move(editor)).run();
}

}  // namespace tavli::plain
