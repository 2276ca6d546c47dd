#include "store/summary.hpp"

#include <algorithm>
#include <utility>

#include "core/ascii.hpp"
#include "core/unicode.hpp"
#include "store/match_format.hpp"
#include "store/save_text.hpp"

namespace tavli::store {
namespace {

using record::Record;
using record::Tag;

/// A Dama move, or the roll before a Fevga one, is the only word with a dash or a cross between
/// two numbers or squares. What is in quotes is a position.
std::size_t turns_in(std::string_view moves) {
  std::size_t turns = 0;
  bool counted = false;
  bool quoted = false;
  char before = ' ';
  for (const char c : moves) {
    if (c == '"') quoted = !quoted;
    if (c == ' ' || c == '\n') counted = false;
    const bool joins = (c == '-' || c == 'x') && is_digit(before) && !quoted;
    if (joins && !std::exchange(counted, true)) ++turns;
    before = c;
  }
  return turns;
}

/// Tells games apart by what stands on each side of their moves' dashes, crosses and slashes. So
/// spacing, move numbers, marks, comments and variations make no difference.
std::uint64_t fingerprint_of(std::string_view moves) {
  std::uint64_t print = 0;
  int depth = 0;
  for (std::size_t at = 0; at + 1 < moves.size(); ++at) {
    const char c = moves[at];
    if (c == '(') ++depth;
    if (c == ')') --depth;
    if (c == '{' || c == ';') at = std::min(moves.find(c == '{' ? '}' : '\n', at), moves.size());
    if ((c == '-' || c == 'x' || c == '/') && depth == 0 && at > 0) {
      for (const char side : {moves[at - 1], moves[at + 1]})
        print = print * 131 + static_cast<unsigned char>(side);
    }
  }
  return print;
}

std::optional<std::size_t> count_in(const Record& game, std::string_view name) {
  return read_number<std::size_t>(game.value(name));
}

/// Returns false if a name needs more than trimming, which is for the full reader.
bool tidy_names(BySeat<Player>& players) {
  for (Player& player : players.values) {
    if (player.name != plain_text(player.name)) return false;
    player.name = std::string(trimmed(player.name));
  }
  return true;
}

/// Adds a game to the score and the results, if it is over.
void add_result(Summary& summary, const SkimmedGame& skimmed, const Game& unplayed) {
  const Record& game = skimmed.tags;
  const Variant& variant = *summary.setup.variant;
  const record::Verdict verdict = record::final_verdict(game, variant, unplayed);
  if (verdict == record::Verdict::unknown) return;

  Outcome outcome;
  if (verdict != record::Verdict::draw) {
    outcome.winner = verdict == record::Verdict::white ? Side::white : Side::black;
  }
  if (variant.info().chance == Chance::dice && variant.info().double_wins == DoubleWins::count &&
      game.value(tag::result) == record::result_text(verdict, variant, Stake::doubled)) {
    outcome.stake = Stake::doubled;
  }
  GameResult result{.stake = outcome.stake,
                    .ended = end_of(game),
                    .turns = count_in(game, tag::turn_count).value_or(0),
                    .fingerprint = fingerprint_of(skimmed.moves)};
  const Seat white = white_seat(game);
  const auto former = read_former(game, summary.setup);
  for (const Side side : both_sides) {
    const Seat seat = seat_with(side, white);
    summary.score[seat].halves += score_of(outcome, side).halves;
    result.players[seat] = former[seat].value_or(summary.setup.players[seat]);
    if (outcome.winner == side) result.winner = seat;
  }
  summary.results.push_back(std::move(result));
}

}  // namespace

std::vector<std::string_view> Summary::names() const {
  std::vector<std::string_view> found;
  const auto add = [&found](const BySeat<Player>& players) {
    for (const Player& player : players.values) {
      if (std::ranges::count(found, player.name) == 0) found.emplace_back(player.name);
    }
  };
  add(setup.players);
  for (const GameResult& result : results) add(result.players);
  return found;
}

std::optional<Summary> summary_from_tags(std::string_view text, Variants variants) {
  const std::vector<SkimmedGame> games = skim(text);
  if (games.empty() || count_in(games[0].tags, tag::games) != games.size()) return std::nullopt;
  const Record& last = games.back().tags;
  const std::size_t turns = count_in(last, tag::turn_count).value_or(0);
  const Tag* const format = last.find(tag::format);
  if (format == nullptr || format->value.empty() || record::check_version(*format)) {
    return std::nullopt;
  }
  if (turns != turns_in(games.back().moves)) return std::nullopt;
  const auto declared = record::declared_variant(last, variants);
  if (!declared || *declared == nullptr) return std::nullopt;
  auto setup = read_setup(last, **declared);
  if (!setup) return std::nullopt;

  Summary summary{.setup = *std::move(setup), .games = games.size(), .turns = turns};
  for (const Seat seat : both_seats)
    summary.score[seat].halves = 2 * summary.setup.starting_score[seat];
  const Game unplayed(summary.setup.variant->start({}));
  for (const SkimmedGame& game : games) add_result(summary, game, unplayed);
  if (!tidy_names(summary.setup.players)) return std::nullopt;
  for (GameResult& result : summary.results) {
    if (result.players != summary.setup.players && !tidy_names(result.players)) return std::nullopt;
  }
  summary.finished = match_winner(summary.score, summary.setup.length).has_value();
  summary.began = games[0].tags.value(tag::date);
  summary.copy_of = games[0].tags.value(tag::copy_of);
  return summary;
}

}  // namespace tavli::store
