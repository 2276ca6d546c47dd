#include "record/results.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/ascii.hpp"
#include "record/lexer.hpp"
#include "record/tags.hpp"

namespace tavli::record {
namespace {

/// The one game type of ours that the standard scores 2-0, 1-1 and 0-2.
constexpr int international_type = 20;

/// A lone half is a draw only in the tag. Among the moves it may be a round or a page.
std::string_view in_full(std::string_view result) {
  return result == "1/2" || result == "½" ? "1/2-1/2" : result;
}

Verdict read_verdict(std::string_view text, Side first_side) {
  Cursor cursor(in_full(text));
  const auto scores = take_scores(cursor);
  if (!scores) return Verdict::unknown;
  const auto [first, second] = *scores;
  if (first + second == 0) return Verdict::unknown;
  // Some tournaments share a draw's two points unequally.
  const bool shared = first + second == 200 && first > 0 && second > 0;
  if (first == second || shared) return Verdict::draw;
  return verdict_of(Outcome{first > second ? first_side : other(first_side)});
}

/// Whose score comes first: the starting side's, or White's where the tags let White start.
Side first_scorer(const Record& record, const Variant& variant, const Game& game) {
  const bool white_starts =
      declared_starter(record) == Side::white &&
      (known_tag(record, tag::position) != nullptr || game.state_at(0)->to_move() == Side::white);
  return white_starts ? Side::white : starting_side(variant);
}

Verdict written_verdict(const Record& record, Side first_side) {
  const Verdict tagged = read_verdict(record.value(tag::result), first_side);
  return tagged != Verdict::unknown ? tagged : read_verdict(record.ending, first_side);
}

std::string scores_text(Verdict verdict, const Variant& variant, Stake stake, Side first_side) {
  const bool two_points = variant.info().pdn_game_type == international_type;
  if (verdict == Verdict::unknown) return "*";
  if (verdict == Verdict::draw) return two_points ? "1-1" : "1/2-1/2";
  const int points = two_points ? 2 : static_cast<int>(stake);
  const bool first_won = verdict == verdict_of(Outcome{first_side});
  return first_won ? fmt::format("{}-0", points) : fmt::format("0-{}", points);
}

/// A win, a loss or an even draw in either of the standard's styles.
bool is_usual_result(std::string_view text) {
  Cursor cursor(in_full(text));
  const auto scores = take_scores(cursor);
  if (!scores || !cursor.at_end() || text.find('+') != std::string_view::npos) return false;
  const int sum = scores->first + scores->second;
  return (sum == 100 || sum == 200) && (2 * scores->first) % sum == 0;
}

/// A save declares its draws. One of version 1.0 may be in play in an ending that is drawn today.
bool is_saved_in_play(const Record& record, const Game& game) {
  return record.find(tag::games) != nullptr && record.value(tag::result) == "*" &&
         record.value(tag::turn_count) == std::to_string(game.line().size()) && !game.conclusion();
}

/// At the end of the main line, wherever the game stands.
std::optional<Outcome> final_outcome(const Game& game) {
  if (game.conclusion()) return game.conclusion();
  const StatePtr& last = game.tree().node(game.tree().main_line().back()).state;
  return last ? last->outcome() : std::nullopt;
}

}  // namespace

Verdict verdict_of(const std::optional<Outcome>& outcome) {
  if (!outcome) return Verdict::unknown;
  if (!outcome->winner) return Verdict::draw;
  return outcome->winner == Side::white ? Verdict::white : Verdict::black;
}

Verdict written_verdict(const Record& record, const Variant& variant) {
  return written_verdict(record, starting_side(variant));
}

bool results_differ(std::string_view first, std::string_view second) {
  const Verdict one = read_verdict(first, Side::white);
  const Verdict another = read_verdict(second, Side::white);
  return one != another && one != Verdict::unknown && another != Verdict::unknown;
}

bool is_mistyped_result(std::string_view text) {
  Cursor cursor(in_full(text));
  const auto says_something = [](char c) { return is_digit(c) || is_letter(c); };
  return std::ranges::any_of(text, says_something) && !take_scores(cursor);
}

Verdict final_verdict(const Record& record, const Variant& variant, const Game& game) {
  const Verdict on_board = verdict_of(game.outcome());
  if (on_board == Verdict::white || on_board == Verdict::black) return on_board;
  const Verdict written = written_verdict(record, first_scorer(record, variant, game));
  return written == Verdict::unknown && !is_saved_in_play(record, game) ? on_board : written;
}

std::optional<Fault> overruled_result(const Replay& replay) {
  const Record& record = replay.record;
  const Side first_side = first_scorer(record, *replay.variant, replay.game);
  const Verdict written = written_verdict(record, first_side);
  if (written == Verdict::unknown || written == replay.verdict) return std::nullopt;
  const std::string_view tagged = record.value(tag::result);
  return Fault{
      .cause = Fault::Cause::overruled_result,
      .line = record.line,
      .detail = shortened(read_verdict(tagged, first_side) == written ? tagged : record.ending)};
}

std::string result_text(Verdict verdict, const Variant& variant, Stake stake) {
  return scores_text(verdict, variant, stake, starting_side(variant));
}

void declare_result(Record& record, const Replay& replay) {
  const Variant& variant = *replay.variant;
  const Side first_side = first_scorer(record, variant, replay.game);
  const std::string_view old = record.value(tag::result);
  const std::optional<Outcome> outcome = final_outcome(replay.game);
  // A program may have played a game to its end, and left the verdict as it was.
  const Verdict verdict = replay.verdict == Verdict::unknown ? verdict_of(outcome) : replay.verdict;
  if (verdict == Verdict::draw && verdict != replay.verdict &&
      is_saved_in_play(record, replay.game))
    return;
  // With dice, "2-0" is not a style but a double win.
  const bool has_own_style = variant.info().chance == Chance::dice ||
                             known_tag(record, tag::result_format) != nullptr ||
                             !is_usual_result(old);
  if (has_own_style && !old.empty() && read_verdict(old, first_side) == verdict) return;
  const Stake stake = outcome ? outcome->stake : Stake::single;
  record.set(tag::result, scores_text(verdict, variant, stake, first_side));
}

}  // namespace tavli::record
