#include "plain/dialogue.hpp"

#include <algorithm>
#include <istream>
#include <ostream>

#include "core/ascii.hpp"
#include "core/turn_builder.hpp"
#include "core/unicode.hpp"
#include "forms/form.hpp"
#include "forms/progress.hpp"
#include "text/actions.hpp"
#include "text/common.hpp"
#include "text/keys.hpp"
#include "text/menus.hpp"
#include "text/plain.hpp"
#include "text/reason.hpp"

namespace tavli::plain {
namespace {

/// These are the only signs beyond ASCII that English has by lines.
std::string with_ascii_signs(std::string_view line) {
  std::string plain;
  for (const char32_t sign : to_utf32(line)) {
    const bool follows_digit = !plain.empty() && is_digit(plain.back());
    if (sign == U'½') {
      plain += follows_digit ? ".5" : "0.5";
    } else {
      plain += to_utf8(sign == U'·' ? U'-' : sign);
    }
  }
  return plain;
}

}  // namespace

bool Dialogue::Nesting::is_refused() const {
  constexpr int deepest = 100;
  if (std::ssize(dialogue_.returns_) <= deepest) return false;
  dialogue_.say(text::plain::too_deep, deepest);
  return true;
}

bool Dialogue::say_where() const {
  if (!returns_.empty()) say(returns_.back());
  return !returns_.empty();
}

std::optional<Line> Dialogue::listen() {
  while (!is_leaving()) {
    auto line = read_line();
    if (line && !line->is("quit")) return line;
    has_ended_ = may_leave_all();
  }
  return std::nullopt;
}

std::optional<Line> Dialogue::read_line() {
  while (!is_answered_within(std::nullopt) && is_heard()) continue;
  is_prompting_ = false;
  std::string typed;
  has_ended_ = !channel_.out.flush() || !std::getline(channel_.in, typed);
  if (std::exchange(is_saved_untold_, false)) say(text::saved_now);
  return has_ended_ ? std::nullopt : std::optional(Line(typed));
}

bool Dialogue::is_confirmed(std::string_view question) {
  say(text::plain::type_yes, question);
  return listen().value_or(Line()).is("yes");
}

void Dialogue::go_to(control::Destination destination) {
  if (may_leave_all() && !has_ended_) destination_ = std::move(destination);
}

bool Dialogue::may_leave(control::Autosaved& work) {
  work.save_again();
  return !work.is_at_risk() || may_lose(work);
}

bool Dialogue::may_leave_all() {
  held_.save_again();
  const control::Autosaved* const work = held_.at_risk();
  return work == nullptr || may_lose(*work);
}

bool Dialogue::may_lose(const control::Autosaved& work) {
  if (listener() == Listener::script) return true;
  const bool stops_clock = in_play != nullptr && in_play->is_clock_running();
  if (stops_clock) in_play->stop_clock();
  warn_if_unsaved(work.save_failure());
  if (has_ended_) return true;
  if (held_.is_at_risk_beneath()) say(text::unsaved_beneath);
  say(text::plain::type_yes, text::plain::leave_unsaved(language()));
  const auto answer = read_line();
  if (stops_clock) in_play->run_clock();
  has_ended_ = !answer || answer->is("quit");
  // The question is what sends a person off to mend the disk.
  held_.save_again();
  if (has_ended_ || answer->is("yes")) return true;
  say(text::plain::staying);
  return false;
}

bool Dialogue::is_answered_within(std::optional<Duration> time) {
  prompt();
  if (!channel_.has_input_within) return true;
  if (held_.is_saved()) return has_input_within(time);
  const Duration pause = control::between_save_tries;
  if (has_input_within(std::min(time.value_or(pause), pause))) return true;
  // Said now, it would come in the middle of what is being typed.
  is_saved_untold_ = !held_.save_again();
  return false;
}

bool Dialogue::has_input_within(std::optional<Duration> time) {
  // The input has ended, though the terminal is still there to be waited for.
  if (channel_.in.eof()) return true;
  bool stops_clock = false;
  const bool has_input = channel_.has_input_within(time, [this, &stops_clock] {
    stops_clock = in_play != nullptr && in_play->is_clock_running();
    if (stops_clock) in_play->stop_clock();
    is_prompting_ = false;
    const std::optional<Reason> failure = held_.save_again();
    const bool loses_progress = session_.progress.save_again().has_value();
    // The terminal has echoed the key.
    if (failure || loses_progress) channel_.out << '\n' << std::flush;
    warn_if_unsaved(failure);
    if (loses_progress) warn(forms::progress_trouble(session_));
  });
  if (stops_clock) in_play->run_clock();
  return has_input;
}

void Dialogue::prompt() {
  if (is_for_person() && !std::exchange(is_prompting_, true)) channel_.out << "> " << std::flush;
}

bool Dialogue::is_heard() const { return channel_.out.good(); }

void Dialogue::say(std::string_view line) const {
  if (line.empty()) return;
  if (std::exchange(is_prompting_, false)) channel_.out << '\n';
  channel_.out << (channel_.letters == Letters::ascii ? with_ascii_signs(line) : line)
               << (line.ends_with('\n') ? "" : "\n") << std::flush;
}

void Dialogue::explain(const Reason& reason) const { say(text::explain(language(), reason)); }

std::string Dialogue::not_saved(const Reason& failure) const {
  return text::plain::not_saved(language(), text::explain(language(), failure));
}

std::optional<std::string> Dialogue::why_unsaved(control::Autosaved& work) const {
  if (work.is_deleted()) return text::plain::deleted_work(language());
  const std::optional<Reason> failure = work.save_again();
  return failure ? std::optional(not_saved(*failure)) : std::nullopt;
}

void Dialogue::list_command(std::string_view command, std::string_view meaning) const {
  // A column cannot be heard, but a colon can.
  const char* const end = is_for_person() ? ":" : "";
  // Two spaces show where a command of several words ends.
  say(fmt::format("  {:<13}  {}", std::string(trimmed(command)) + end, meaning));
}

void Dialogue::show_position(const Variant& variant, const State& state) const {
  if (session_.settings.quiet == control::Quiet::off) {
    if (is_for_person() && !std::exchange(has_offered_quiet_, true)) say(text::plain::may_be_quiet);
    show_diagram(variant, state);
  }
  if (!is_by_ear()) say(text::plain::position_is, state.position_text());
}

void Dialogue::show_new_position(const Variant& variant, const State& state) const {
  is_by_ear() ? retell_pieces(variant, state) : show_position(variant, state);
}

void Dialogue::retell_pieces(const Variant& variant, const State& state) const {
  if (is_by_ear()) say(text::words_for(variant).spoken_board(language(), state));
}

bool Dialogue::is_by_ear() const {
  return is_for_person() && session_.settings.quiet == control::Quiet::on;
}

void Dialogue::show_diagram(const Variant& variant, const State& state) const {
  say('\n' + text::words_for(variant).diagram(language(), state));
}

void Dialogue::show_turn(const Variant& variant, const State& before, const Turn& turn,
                         text::Numbering listener) const {
  const std::string side = text::side_name(language(), before.to_move());
  if (turn.roll) {
    say(text::plain::rolled_and_played, side, to_text(*turn.roll),
        turn_text(variant, before, turn));
  } else {
    say(text::plain::played, side, turn_text(variant, before, turn));
  }
  say(text::words_for(variant).spoken_turn(language(), before, turn, listener));
}

void Dialogue::show_outcome(const Outcome& outcome) const {
  const std::string_view winner = outcome.winner == Side::white ? "white" : "black";
  say(fmt::format("Result: {}", outcome.winner ? winner : "draw"));
  say(text::ending_reason(language(), outcome));
}

bool Dialogue::answer_about(const Variant& variant, const Situation& situation,
                            const Line& line) const {
  const text::GameWords& words = text::words_for(variant);
  const State& state = *situation.state;
  const bool lacks_roll = variant.info().chance == Chance::dice && !situation.roll;
  if (line.is("pieces")) {
    say(words.spoken_board(language(), state));
  } else if (line.is("status")) {
    const std::optional<Outcome> outcome = state.outcome();
    say(outcome ? text::ending_reason(language(), *outcome)
                : text::to_play(language(), state.to_move()));
    if (situation.roll) say(text::plain::roll_is, to_text(*situation.roll));
  } else if (line.word == "what" || line.word == "on") {
    say(words.what_is_on(language(), state, line.place()));
  } else if (line.is("moves") && !lacks_roll) {
    for (const Turn& turn : state.turns(situation.roll)) say(turn_text(variant, state, turn));
  } else if (line.word == "moves" && !lacks_roll) {
    const std::string place = line.place();
    const auto from = words.read_place(state, place);
    from ? list_ways(variant, situation, *from) : say(words.what_is_on(language(), state, place));
  } else {
    return false;
  }
  return true;
}

void Dialogue::list_ways(const Variant& variant, const Situation& situation, Place from) const {
  const TurnBuilder builder(situation.state, situation.roll);
  std::vector<std::string> ways;
  for (const Route& route : builder.routes(from)) {
    // With dice, another piece may play the rest of the turn.
    if (!situation.roll && !builder.is_completed_by(route)) continue;
    std::string way = text::words_for(variant).brief(language(), *situation.state, {{}, route});
    if (std::ranges::count(ways, way) == 0) ways.push_back(std::move(way));
  }
  if (ways.empty()) explain(situation.state->why_not(builder.turn(), from, std::nullopt));
  for (const std::string& way : ways) say(way);
}

bool Dialogue::refuses_rest(const Line& line, std::string_view valid) const {
  if (line.rest.empty() || line.is_longer_form()) return false;
  const std::string rest = text::excerpt(line.rest);
  valid.empty() ? say(text::plain::takes_nothing, line.word, rest)
                : say(text::plain::takes_only, line.word, rest, valid);
  return true;
}

std::optional<Turn> Dialogue::read_turn(const Situation& situation, const Line& line) const {
  auto turn = text::read_typed_turn(*situation.state, line.text, situation.roll);
  if (turn) return *std::move(turn);
  if (!line.looks_like_move()) {
    say(text::plain::unknown_word, text::excerpt(line.text));
    return std::nullopt;
  }
  // Greek chess notation has α to θ for the files, which the keys do not give.
  if (line.begins_with_greek_square())
    say(text::plain::read_as, text::excerpt(line.text), text::excerpt(on_latin_keys(line.text)));
  explain(turn.error());
  return std::nullopt;
}

std::string Dialogue::ask_file_name() {
  for (;;) {
    say(text::plain::which_file);
    const Line answer = listen().value_or(Line());
    if (listener() == Listener::script) return answer.text;
    if (answer.is("menu")) go_to(control::MainMenu{});
    if (answer.is("menu") || answer.is("back")) return {};
    if (!answer.asks_help()) return answer.text;
  }
}

void Dialogue::write_file(const Line& line,
                          const std::function<Result<store::Path>(const store::Path&)>& write) {
  const std::string name = line.rest.empty() ? ask_file_name() : line.rest;
  if (name.empty()) return;
  const auto file = write(forms::typed_path(name));
  file ? say(text::menus::written, plain_text(file->string())) : explain(file.error());
}

std::string Dialogue::turn_text(const Variant& variant, const State& before,
                                const Turn& turn) const {
  return is_for_person() ? text::words_for(variant).move(language(), before, turn)
                         : before.turn_text(turn);
}

std::string Dialogue::score_text(Score score) const {
  return channel_.letters != Letters::unicode ? fmt::format("{}", score.halves / 2.0)
                                              : text::score_text(score);
}

}  // namespace tavli::plain
