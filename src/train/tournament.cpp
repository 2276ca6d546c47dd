#include <fmt/format.h>

#include <ostream>
#include <sstream>

#include "computer/average.hpp"
#include "train/arena.hpp"
#include "train/journal.hpp"

namespace tavli::train {
namespace {

/// A game as the first player saw it.
struct GameReport {
  int points = 0;  ///< Negative for a loss.
  BySeat<Conduct> conduct;
};

/// A line of the log: the first player's points, each player's turns, illegal plays and
/// milliseconds, and then, for a person to read, its colour, the position and the turns.
std::string log_line(const PlayedGame& played, Side first) {
  const Game& game = played.match.game();
  const Outcome outcome = game.outcome().value_or(Outcome{});
  const int stake = outcome.winner ? static_cast<int>(outcome.stake) : 0;
  std::string line = fmt::format("{}", outcome.winner == first ? stake : -stake);
  for (const Side side : {first, other(first)}) {
    const Conduct& conduct = played.conduct[side];
    line += fmt::format("\t{} {} {:.1f}", conduct.turns, conduct.illegal, conduct.milliseconds);
  }
  line += fmt::format("\t{}\t{}", first == Side::white ? "white" : "black",
                      game.state_at(0)->position_text());
  std::size_t number = 0;
  for (const Turn& turn : game.turns()) {
    const std::string roll = turn.roll ? to_text(*turn.roll) + ' ' : "";
    line += '\t' + roll + game.state_at(number++)->turn_text(turn);
  }
  return line;
}

GameReport read_log_line(const Journal& journal, const std::string& line) {
  std::istringstream in(line);
  GameReport report;
  in >> report.points;
  for (Conduct& each : report.conduct.values) in >> each.turns >> each.illegal >> each.milliseconds;
  if (!in) journal.refuse(line);
  return report;
}

std::string standing(const std::vector<GameReport>& games) {
  computer::Average points;
  computer::Average score;
  const auto share = [](int won) { return won > 0 ? 100 : won == 0 ? 50 : 0; };
  for (std::size_t second = 1; second < games.size(); second += 2) {
    points.add_group(games[second - 1].points + games[second].points, 2);
    score.add_group(share(games[second - 1].points) + share(games[second].points), 2);
  }
  return fmt::format("{:+.3f} ± {:.3f} points a game, score {:.1f}% ± {:.1f}", points.mean(),
                     points.margin(), score.mean(), score.margin());
}

std::string final_report(const std::vector<GameReport>& games) {
  int won = 0;
  int lost = 0;
  BySeat<Conduct> totals;
  for (const GameReport& game : games) {
    won += game.points > 0 ? 1 : 0;
    lost += game.points < 0 ? 1 : 0;
    for (const Seat seat : both_seats) {
      totals[seat].turns += game.conduct[seat].turns;
      totals[seat].illegal += game.conduct[seat].illegal;
      totals[seat].milliseconds += game.conduct[seat].milliseconds;
    }
  }
  std::string report =
      fmt::format("{} games: {} won, {} drawn, {} lost\n{} (95% intervals)\n", games.size(), won,
                  std::ssize(games) - won - lost, lost, standing(games));
  for (const Seat seat : both_seats) {
    const Conduct& total = totals[seat];
    report += fmt::format("{}: {} turns, {} illegal, {:.2f} ms a turn\n",
                          seat == Seat::first ? "first" : "second", total.turns, total.illegal,
                          total.milliseconds / std::max(1, total.turns));
  }
  return report;
}

void run_match(const Invocation& call) {
  const auto total = call.number<std::size_t>("games", 2);
  if (total % 2 != 0) throw BadCall("--games must be even, since games are played in pairs.");
  Arena arena(call);
  Contestant first(arena.variant(), call.text("first"));
  Contestant second(arena.variant(), call.text("second"));
  const std::string heading =
      fmt::format("{} against {}: {}", call.text("first"), call.text("second"), arena.conditions());

  Journal journal(call, heading);
  std::vector<GameReport> games;
  for (const std::string& line : journal.earlier_lines()) {
    if (games.size() < total) games.push_back(read_log_line(journal, line));
  }
  Progress progress(call.err(), total, games.size());
  MatchSetup setup;
  while (games.size() < total) {
    const bool swapped = games.size() % 2 == 1;
    if (!swapped || setup.variant == nullptr) setup = arena.set_up(games.size() / 2);
    const std::string line = swapped ? log_line(play_game(setup, second, first), Side::black)
                                     : log_line(play_game(setup, first, second), Side::white);
    journal.add(line);
    games.push_back(read_log_line(journal, line));
    if (progress.is_due()) progress.show(games.size(), standing(games));
  }
  call.out() << heading << '\n' << final_report(games);
}

}  // namespace

Command match_command() {
  std::vector<Parameter> parameters = Arena::parameters();
  parameters.insert(parameters.end(), {{"first", "computer", "The player that is measured"},
                                       {"second", "", "Its opponent"},
                                       {"games", "200", "How many games in all"},
                                       Journal::parameter});
  return {"match", "Play pairs of games, with the same dice or opening and the seats swapped",
          parameters, run_match, contestant_help()};
}

}  // namespace tavli::train
