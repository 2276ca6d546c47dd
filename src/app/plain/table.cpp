#include "app/plain/table.hpp"

#include <algorithm>
#include <utility>

#include "app/effort.hpp"
#include "app/plain/announce.hpp"
#include "core/ascii.hpp"
#include "core/unicode.hpp"
#include "text/common.hpp"
#include "text/plain.hpp"
#include "text/reason.hpp"
#include "tui/input/keys.hpp"

namespace tavli::app::plain {
namespace {

/// A line that suits the next game starts it, so a script need not know where one game ends.
bool opens_next_game(std::string_view line) {
  if (line.empty() || line == "resign" || line == "draw" || line == "hint" || line == "moves")
    return true;
  return line == "pass" || std::ranges::any_of(line, is_digit);
}

}  // namespace

Table::Table(const Dialogue& dialogue, store::Resumed resumed)
    : dialogue_(dialogue),
      match_(std::move(resumed.match)),
      save_file_(std::move(resumed.save_file)) {}

void Table::run(const std::optional<Turn>& first_turn) {
  warn_of(save_file_.save_first_roll(match_));
  announce_match(dialogue_, match_);
  announce_game(dialogue_, match_);
  if (first_turn && match_.phase() == Phase::turn) play(*first_turn);
  carry_on();
  while (const auto line = dialogue_.listen()) obey(*line);
}

void Table::obey(std::string_view line) {
  if (line == "help" || line == "?") return announce_commands(dialogue_, match_.setup());
  if (line == "undo") return retrace(&Match::undo, text::plain::taken_back, text::nothing_to_undo);
  if (line == "redo") {
    return retrace(&Match::redo, text::plain::played_again, text::nothing_to_redo);
  }
  if (line == "board") {
    dialogue_.show_board(*match_.setup().variant, *match_.game().state());
    return announce_phase(dialogue_, match_);
  }
  if (match_.phase() == Phase::game_over && opens_next_game(line)) {
    next_game();
    carry_on();
  }
  if (line.empty()) return;
  if (match_.game().outcome()) return announce_phase(dialogue_, match_);
  obey_in_play(line);
}

void Table::obey_in_play(std::string_view line) {
  if (line == "resign") return resign();
  if (line == "draw") return offer_draw();
  if (line == "accept") {
    return draw_is_offered_ ? agree_draw() : dialogue_.say(text::plain::no_draw_offered);
  }
  if (match_.phase() != Phase::turn) {
    const auto roll = read_roll(line);
    if (line == "hint" || line == "moves") return announce_phase(dialogue_, match_);
    return roll ? take_roll(*roll) : dialogue_.say(text::not_a_roll);
  }
  const State& state = *match_.game().state();
  if (line == "hint") return dialogue_.say(text::hint_is, state.turn_text(think(Level::master)));
  if (line == "moves") return dialogue_.show_moves(match_.situation());
  take_move(line);
}

void Table::take_move(std::string_view line) {
  // Only bare digits correct a roll, since 6-5 is also a move.
  const auto correction = line.size() == 2 ? read_roll(line) : std::nullopt;
  if (correction && match_.setup().dice == DiceSource::manual) return take_roll(*correction);

  std::u32string keys = to_utf32(line);
  std::ranges::transform(keys, keys.begin(), tui::on_latin_key);
  const auto turn = read_turn(*match_.game().state(), to_utf8(keys), match_.roll_in_hand());
  if (!turn) return dialogue_.explain(turn.error());
  play(*turn);
  carry_on();
}

void Table::take_roll(Roll roll) {
  const bool is_roll_off = match_.phase() == Phase::roll_off ||
                           (match_.game().turns().empty() && !match_.round().roll_off.empty());
  const Side numbered_for = match_.game().state()->to_move();
  match_.give_roll(roll);
  keep_change();
  if (is_roll_off) announce_roll_off(dialogue_, roll);
  const bool board_changes = match_.mover().computer || speaker() != numbered_for;
  if (match_.phase() == Phase::turn && board_changes) return carry_on();
  announce_phase(dialogue_, match_);
}

void Table::play(const Turn& turn) {
  const StatePtr before = match_.game().state();
  if (draw_is_offered_) dialogue_.say(text::draw_declined);
  match_.play(turn);
  keep_change();
  dialogue_.show_turn(*before, turn);
}

void Table::retrace(bool (Match::*step)(), const text::Phrase& done,
                    const text::Phrase& impossible) {
  if (!(match_.*step)()) return dialogue_.say(impossible);
  keep_change();
  dialogue_.say(done);
  carry_on();
}

void Table::offer_draw() {
  if (match_.setup().variant->info().draws == Draws::impossible) {
    return dialogue_.say(text::plain::no_draws);
  }
  const Side answerer = other(speaker());
  dialogue_.say(text::offers_draw, text::side_name(dialogue_.language(), speaker()));
  if (!match_.player(answerer).computer) {
    draw_is_offered_ = true;
    return dialogue_.say(text::plain::how_to_accept);
  }
  if (opponent().accepts_draw(match_.situation(), answerer)) return agree_draw();
  dialogue_.say(text::draw_declined);
}

void Table::agree_draw() {
  match_.agree_draw();
  keep_change();
  carry_on();
}

void Table::resign() {
  match_.resign(speaker());
  keep_change();
  carry_on();
}

void Table::next_game() {
  match_.next_game();
  keep_change();
  announce_game(dialogue_, match_);
}

void Table::carry_on() {
  const bool runs_unattended = match_.setup().length && match_.player(Side::white).computer &&
                               match_.player(Side::black).computer;
  while (dialogue_.is_heard()) {
    const std::optional<Level> computer = match_.mover().computer;
    if (computer && match_.phase() == Phase::turn) {
      play(think(*computer));
      continue;
    }
    show_state();
    if (match_.phase() != Phase::game_over || !runs_unattended) break;
    next_game();
  }
  announce_phase(dialogue_, match_);
}

void Table::show_state() const {
  dialogue_.show_board(*match_.setup().variant, *match_.game().state());
  if (const auto outcome = match_.game().outcome()) announce_ending(dialogue_, match_, *outcome);
}

void Table::keep_change() {
  draw_is_offered_ = false;
  warn_of(save_file_.save(match_));
}

void Table::warn_of(const std::optional<Reason>& save_failure) const {
  if (!save_failure) return;
  const text::Language language = dialogue_.language();
  dialogue_.warn(text::plain::not_saved(language, text::explain(language, *save_failure)));
}

Side Table::speaker() const { return match_.speaker().value_or(match_.game().state()->to_move()); }

Turn Table::think(Level level) {
  return opponent().choose(match_.situation(), full_effort(level), {});
}

Opponent& Table::opponent() {
  const Variant& variant = *match_.setup().variant;
  if (!opponent_) opponent_ = game_of(variant).make_opponent(variant);
  return *opponent_;
}

}  // namespace tavli::app::plain
