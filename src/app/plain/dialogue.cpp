#include "app/plain/dialogue.hpp"

#include <istream>
#include <ostream>

#include "app/language.hpp"
#include "core/unicode.hpp"
#include "text/common.hpp"
#include "text/plain.hpp"
#include "text/reason.hpp"

namespace tavli::app::plain {

Dialogue::Dialogue(const Call& call)
    : console_(call.console),
      language_(call.language),
      is_ascii_(call.arguments.has(Option::ascii) || !locale_is_utf8()) {}

std::optional<std::string> Dialogue::listen() const {
  if (console_.is_terminal) console_.out << "> ";
  std::string line;
  if (!console_.out.flush() || !std::getline(console_.in, line)) return std::nullopt;
  line = lower_case(trimmed(plain_text(line)));
  if (line == "quit") return std::nullopt;
  return line;
}

bool Dialogue::is_heard() const { return console_.out.good(); }

void Dialogue::say(std::string_view line) const { console_.out << line << '\n' << std::flush; }

void Dialogue::explain(const Reason& reason) const { say(text::explain(language_, reason)); }

void Dialogue::show_board(const Variant& variant, const State& state) const {
  console_.out << '\n' << game_of(variant).diagram(language_, state);
  say(text::plain::position_is, state.position_text());
}

void Dialogue::show_turn(const State& before, const Turn& turn) const {
  const std::string side = text::side_name(language_, before.to_move());
  if (turn.roll) {
    say(text::plain::rolled_and_played, side, to_text(*turn.roll), before.turn_text(turn));
  } else {
    say(text::plain::played, side, before.turn_text(turn));
  }
}

void Dialogue::show_moves(const Situation& situation) const {
  const State& state = *situation.state;
  for (const Turn& turn : state.turns(situation.roll)) say(state.turn_text(turn));
}

void Dialogue::show_outcome(const Outcome& outcome) const {
  const std::string_view winner = outcome.winner == Side::white ? "white" : "black";
  say(fmt::format("Result: {}", outcome.winner ? winner : "draw"));
  say(text::ending_reason(language_, outcome));
}

std::string Dialogue::score_text(Score score) const {
  return is_ascii_ ? fmt::format("{}", score.halves / 2.0) : text::score_text(score);
}

}  // namespace tavli::app::plain
