#include "app/review.hpp"

#include <algorithm>
#include <ostream>

#include "app/files.hpp"
#include "core/unicode.hpp"
#include "record/numbering.hpp"
#include "store/disk.hpp"
#include "store/games.hpp"
#include "store/match_format.hpp"
#include "text/cli.hpp"
#include "text/common.hpp"
#include "text/record.hpp"
#include "text/review.hpp"

namespace tavli::app {
namespace {

struct Subject {
  Match match;
  std::size_t round_index = 0;
  record::Replay replay;
};

std::size_t game_index(const Invocation& call, std::size_t games_in_file) {
  if (games_in_file > 1 && !call.arguments.has(Option::game)) {
    call.console.complain(text::review::first_of_games(call.language, games_in_file));
  }
  const auto number = call.arguments.number<std::size_t>(Option::game).value_or(1);
  if (number <= games_in_file) return number - 1;
  throw call.bad_value(Option::game, text::cli::whole_numbers(call.language, 1, games_in_file));
}

/// A saved match is taken whole, so that each turn is judged at the score it was played at.
Subject read_subject(const Invocation& call) {
  const record::Collection games = read_games(call, call.file);
  if (store::is_saved_match(games)) {
    const auto match = store::read_match(games);
    if (!match) throw call.bad_input(store::in_file(call.file, match.error()));
    const std::size_t index = game_index(call, match->rounds().size());
    return {*match, index, store::replay_of(*match, index, record::heading_of(games, 0).date)};
  }
  const auto replay = games.replay(game_index(call, games.size()));
  if (!replay) throw call.bad_input(store::in_file(call.file, replay.error()));
  for (const std::string& warning : text::record::warnings(call.language, *replay)) {
    call.console.complain(plain_text(call.file) + ": " + warning);
  }
  if (replay->assumed) {
    call.console.complain(text::record::assumed_rules(call.language, *replay->variant));
  }
  return {store::match_from(*replay, replay->game.turns().size()), 0, *replay};
}

Review analyse(const Invocation& call, const Subject& subject) {
  const Console& console = call.console;
  const std::size_t total = subject.match.rounds()[subject.round_index].game.turns().size();
  const auto show_progress = [&](std::size_t judged) {
    if (!console.is_terminal || call.arguments.has(Option::plain)) return;
    const std::string line = text::review::progress(call.language, judged, total);
    console.err << (judged < total ? line : std::string(to_utf32(line).size(), ' ')) << '\r';
  };
  const auto make_opponent = game_of(*subject.match.setup().variant).make_opponent;
  return review_round(subject.match, subject.round_index, make_opponent, {}, show_progress)
      .value_or(Review{});
}

void print_turns(const Invocation& call, const Game& game, const Variant& variant,
                 const Review& review) {
  for (std::size_t index = 0; index < review.turns.size(); ++index) {
    const ReviewedTurn& turn = review.turns[index];
    const State& before = *game.state_at(index);
    const Turn& played = game.turns()[index];
    std::string line =
        fmt::format("{:3}. {} {:>4}  {}{}", record::number_of_turn(game, variant, index).value,
                    text::side_name(call.language, turn.mover),
                    text::review::percent(turn.chance_of(Side::white)),
                    played.roll ? to_text(*played.roll) + ": " : "", before.turn_text(played));
    if (turn.mark != Mark::none) {
      line += fmt::format(" {}  {}", symbol_of(turn.mark),
                          text::review::comment(call.language, before, turn));
    }
    call.console.out << line << '\n';
  }
}

void print_summaries(const Invocation& call, const Subject& subject, const Review& review) {
  std::ostream& out = call.console.out;
  const MatchSetup& setup = subject.match.setup();
  for (const Side side : both_sides) {
    const Seat seat = subject.match.rounds()[subject.round_index].seat_of(side);
    out << fmt::format("\n{}: {}\n", text::side_name(call.language, side),
                       text::player_name(call.language, setup.players[seat], seat));
    for (const std::string& line : text::review::summary(call.language, review.players[side])) {
      out << "  " << line << '\n';
    }
  }
  const std::string luck = text::review::luck_verdict(call.language, review);
  if (!luck.empty()) out << '\n' << luck << '\n';
  out << '\n' << text::review::percent_legend(call.language) << '\n';
  if (const auto seed = store::seed_of(subject.replay.record))
    out << text::dice_seed(call.language, *seed) << '\n';
}

}  // namespace

Exit print_review(const Invocation& call) {
  const Subject subject = read_subject(call);
  const Game& game = subject.replay.game;
  const Review review = analyse(call, subject);
  print_turns(call, game, *subject.match.setup().variant, review);
  print_summaries(call, subject, review);
  if (const auto file = call.arguments.text(Option::export_to)) {
    const std::string annotated = text::review::exported(call.language, subject.replay, review);
    if (const auto failure = store::real_disk().create(*file, annotated))
      throw call.bad_input(*failure);
  }
  return Exit::success;
}

}  // namespace tavli::app
