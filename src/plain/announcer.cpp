#include "plain/announcer.hpp"

#include "forms/coaching.hpp"
#include "forms/records.hpp"
#include "forms/setup.hpp"
#include "text/actions.hpp"
#include "text/common.hpp"
#include "text/plain.hpp"
#include "text/play.hpp"

namespace tavli::plain {

namespace words = text::plain;

std::string Announcer::name_at(Seat seat) const {
  return text::player_name(language(), match().setup().players[seat], seat);
}

std::optional<Turn> Announcer::only_turn() const {
  if (!dialogue_.is_for_person() || !play_.awaits_person()) return std::nullopt;
  const std::vector<Turn> turns = match().game().state()->turns(match().roll_in_hand());
  return turns.size() == 1 ? std::optional(turns.front()) : std::nullopt;
}

void Announcer::terms() const {
  // In English a rule set's name is its key, which a script may read in any language.
  const VariantInfo& info = variant().info();
  const bool is_key = !dialogue_.is_for_person() || language() == Language::english;
  dialogue_.say(words::game_and_rules, text::game_title(language(), variant()),
                is_key ? std::string(info.rules)
                       : "«" + text::words_for(variant()).rules_name(language(), variant()) + "»");
  if (const auto length = match().setup().length)
    dialogue_.say(words::match_length(language(), *length));
  dialogue_.say(forms::terms_in_play(language(), match()));
  if (match().rounds().size() > 1) score();
}

void Announcer::colours() const {
  const Round& round = match().round();
  const auto name = [&](Seat seat) { return text::name_in(language(), match(), round, seat); };
  dialogue_.say(words::game_heading, match().rounds().size(), name(round.white),
                name(other(round.white)));
}

void Announcer::game() const {
  colours();
  const Round& round = match().round();
  if (!round.game.turns().empty()) return;
  if (!round.roll_off.empty())
    dialogue_.say(text::roll_off_news(language(), match(), round.roll_off.back()));
  const State& start = *round.game.state();
  if (start.position_text() != variant().start(start.to_move())->position_text()) pieces();
}

void Announcer::score() const {
  dialogue_.say(words::score_is, name_at(Seat::first),
                dialogue_.score_text(match().score(Seat::first)), name_at(Seat::second),
                dialogue_.score_text(match().score(Seat::second)));
}

void Announcer::phase() const {
  const auto may_undo = [this] {
    return play_.refusal_of(control::Action::undo) != control::Refusal::undo_not_allowed;
  };
  if (dialogue_.is_for_person() && match().game().outcome() &&
      !play_.refusal_of(control::Action::correct_roll)) {
    dialogue_.say(words::how_to_correct);
  }
  switch (match().phase()) {
    case Phase::roll_off: return dialogue_.say(text::ask_roll_off);
    case Phase::roll:
    case Phase::turn: return turn();
    case Phase::game_over:
      return dialogue_.say(may_undo() ? words::ask_next_game : words::ask_next_game_without_undo);
    case Phase::match_over:
      return dialogue_.say(may_undo() ? words::match_is_over : words::match_is_over_without_undo);
  }
}

void Announcer::correction(std::optional<Roll> roll) const {
  if (!dialogue_.is_for_person()) return;
  const auto& fate = !roll                            ? words::roll_withdrawn
                     : match().last_throw().is(*roll) ? words::roll_stands
                                                      : words::roll_corrected;
  dialogue_.say(fate, text::last_throw(language(), match()));
}

void Announcer::last_turns(std::size_t count) const {
  const Game& game = match().game();
  const std::size_t end = game.turns().size();
  for (std::size_t index = end - std::min(end, count); index < end; ++index)
    dialogue_.show_turn(variant(), *game.state_at(index), game.turns()[index], play_.speaker());
}

void Announcer::news(const control::Events& events) {
  for (const control::Event& event : events) {
    dialogue_.say(text::news(language(), event, match()));
    if (std::holds_alternative<control::DrawDeclined>(event)) was_draw_offered_ = false;
    if (std::holds_alternative<control::GameBegun>(event)) game();
    if (dialogue_.is_for_person()) add_to(event);
    if (const auto* played = std::get_if<control::TurnPlayed>(&event)) {
      const auto remark = played->before->remark({played->turn.roll});
      if (remark && played->author == control::Author::rules) dialogue_.explain(*remark);
      dialogue_.show_turn(variant(), *played->before, played->turn, play_.speaker());
    }
  }
  const bool has_lapsed =
      was_draw_offered_ && !play_.is_draw_offered() && !match().game().outcome();
  if (has_lapsed && dialogue_.is_for_person()) dialogue_.say(words::offer_lapsed);
  was_draw_offered_ = play_.is_draw_offered();
}

void Announcer::add_to(const control::Event& event) const {
  if (const auto* taken = std::get_if<control::TurnsTakenBack>(&event)) taken_back(*taken);
  if (std::holds_alternative<control::ResultRecalled>(event)) pieces();
  if (const auto* again = std::get_if<control::TurnsPlayedAgain>(&event))
    played_again(again->count);
}

void Announcer::taken_back(const control::TurnsTakenBack& taken) const {
  const std::vector<Turn>& turns = taken.turns;
  if (turns.size() > 2) {
    dialogue_.say(words::more_taken_back, turns.size() - 1);
    return dialogue_.retell_pieces(variant(), *taken.before);
  }
  if (turns.empty()) return;
  std::string effects = effects_of(*taken.before, turns[0]);
  if (turns.size() == 2) {
    const StatePtr between = taken.before->after(turns[0]);
    dialogue_.say(words::reply_taken_back, dialogue_.turn_text(variant(), *between, turns[1]));
    effects += effects_of(*between, turns[1]);
  }
  if (!effects.empty()) dialogue_.retell_pieces(variant(), *taken.before);
}

void Announcer::played_again(std::size_t count) const {
  if (count == 0) return;
  const Game& game = match().game();
  const std::size_t first = game.turns().size() - count;
  dialogue_.say(effects_of(*game.state_at(first), game.turns()[first]));
  last_turns(count - 1);
}

std::string Announcer::effects_of(const State& before, const Turn& turn) const {
  return text::words_for(variant()).spoken_turn(language(), before, turn, before.to_move());
}

void Announcer::standing_offer() const {
  if (!play_.is_draw_offered()) return;
  dialogue_.say(text::news(language(), control::DrawOffered{play_.speaker()}, match()));
  dialogue_.say(words::how_to_accept);
}

void Announcer::leaving() const {
  if (play_.is_draw_offered() && dialogue_.is_for_person()) dialogue_.say(words::offer_lapsed);
}

void Announcer::turn() const {
  const State& state = *match().game().state();
  dialogue_.say(text::draw_warning(language(), state).value_or(""));
  if (match().setup().clocks != Clocks{}) clocks();
  dialogue_.say(fmt::format("{}: {}", text::to_play(language(), state.to_move()),
                            name_at(match().round().seat_of(state.to_move()))));
  if (match().phase() == Phase::roll) {
    if (match().awaits_computers_roll() && dialogue_.is_for_person())
      return dialogue_.say(text::ask_computers_roll);
    return dialogue_.say(play_.is_racing() ? text::ask_race_roll : text::ask_roll);
  }
  const Turn unstarted{match().roll_in_hand()};
  if (unstarted.roll) dialogue_.say(words::roll_is, to_text(*unstarted.roll));
  if (const auto remark = state.remark(unstarted)) dialogue_.explain(*remark);
  if (state.next_steps(unstarted).empty()) dialogue_.say(words::type_pass);
  if (const auto only = only_turn())
    dialogue_.say(words::only_play, dialogue_.turn_text(variant(), state, *only));
  if (!dialogue_.is_for_person()) return;
  if (play_.race_is_new()) dialogue_.say(words::may_race);
  if (const auto tip = control::take_tip(dialogue_.session(), match()))
    dialogue_.say(forms::tip_words(language(), variant(), *tip, forms::FrontEnd::lines));
}

std::string Announcer::time_words(Duration time) const {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(time);
  return seconds < std::chrono::minutes(1)
             ? words::seconds(language(), static_cast<int>(seconds.count()))
             : clock_face(time);
}

void Announcer::short_time() const {
  dialogue_.say(words::time_is, time_words(match().time_to_flag().value_or(Duration())));
}

void Announcer::clocks() const {
  std::vector<std::string> times;
  for (const Seat seat : both_seats) {
    if (const auto left = match().time_left(seat))
      times.push_back(name_at(seat) + " " + time_words(*left));
  }
  dialogue_.say(times.empty() ? words::no_clocks(language())
                              : words::time_is(language(), text::listed(language(), times)));
  if (!times.empty() && play_.is_draw_offered()) dialogue_.say(words::clock_awaits_answer);
}

void Announcer::time() const {
  clocks();
  if (const Duration delay = match().delay_left(); delay > Duration())
    dialogue_.say(words::delay_is, time_words(delay));
}

void Announcer::ending(const Outcome& outcome) const {
  dialogue_.show_outcome(outcome);
  score();
  dialogue_.say(text::take_backs(language(), match()));
  const auto winner = match().winner();
  if (winner)
    dialogue_.say(text::wins_match, text::name_in(language(), match(), match().round(), *winner));
  const auto rivalry = forms::rivalry_in(dialogue_.session(), match().setup());
  for (const std::string& line : forms::standing(language(), match().setup(), rivalry))
    dialogue_.say(line);
  if (const auto seed = match().disclosed_seed()) dialogue_.say(text::dice_seed(language(), *seed));
  if (const Seat white = match().next_white(); !winner && white != match().round().white)
    dialogue_.say(text::colours_swapped, name_at(white), name_at(other(white)));
  if (dialogue_.is_for_person() && !play_.refusal_of(control::Action::other_game)) {
    dialogue_.say(winner ? words::after_a_match : words::after_a_game);
  }
}

}  // namespace tavli::plain
