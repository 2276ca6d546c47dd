#include <fmt/format.h>

#include <ostream>
#include <sstream>

#include "computer/average.hpp"
#include "train/arena.hpp"
#include "train/journal.hpp"
#include "train/sequential.hpp"

namespace tavli::train {
namespace {

/// A game as the first player saw it.
struct GameReport {
  int points = 0;              ///< Negative for a loss.
  std::optional<double> luck;  ///< The points that the dice gave it.
  BySeat<Conduct> conduct;

  double score() const { return points > 0 ? 100 : points == 0 ? 50 : 0; }
};

/// Each roll's luck averages zero whoever judges it, so a result without it is fair, and steadier.
double luck_of(const Game& game, Side side, Contestant& judge) {
  double luck = 0;
  // The first roll may come from a roll-off, and is the same in both games of a pair.
  for (std::size_t number = 1; number < game.turns().size(); ++number) {
    const StatePtr& state = game.state_at(number);
    const double gain = judge.luck(state, game.turns()[number].roll.value_or(Roll{}));
    luck += state->to_move() == side ? gain : -gain;
  }
  return luck;
}

/// A line of the log: the first player's points, and its luck if that is judged; each player's
/// turns, illegal plays and milliseconds; and then, for a person to read, its colour, the position
/// and the turns.
std::string log_line(const PlayedGame& played, Side first, std::optional<Contestant>& luck_judge) {
  const Game& game = played.match.game();
  const Outcome outcome = game.outcome().value_or(Outcome{});
  const int stake = outcome.winner ? static_cast<int>(outcome.stake) : 0;
  std::string line = fmt::format("{}", outcome.winner == first ? stake : -stake);
  if (luck_judge) line += fmt::format(" {:.4f}", luck_of(game, first, *luck_judge));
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
  if (in.peek() == ' ') in >> report.luck.emplace();
  for (Conduct& each : report.conduct.values) in >> each.turns >> each.illegal >> each.milliseconds;
  if (!in) journal.refuse(line);
  return report;
}

std::string standing(const std::vector<GameReport>& games) {
  computer::Average points;
  computer::Average score;
  computer::Average earned;
  for (std::size_t second = 1; second < games.size(); second += 2) {
    const GameReport& a = games[second - 1];
    const GameReport& b = games[second];
    points.add_group(a.points + b.points, 2);
    score.add_group(a.score() + b.score(), 2);
    if (a.luck && b.luck) earned.add_group(a.points + b.points - *a.luck - *b.luck, 2);
  }
  std::string line = fmt::format("{:+.3f} ± {:.3f} points a game, score {:.1f}% ± {:.1f}",
                                 points.mean(), points.margin(), score.mean(), score.margin());
  if (earned.count() == 0) return line;
  return fmt::format("{}, {:+.3f} ± {:.3f} points without luck", line, earned.mean(),
                     earned.margin());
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

std::optional<SequentialTest> sequential_test(const Invocation& call) {
  if (!call.has("sprt")) return std::nullopt;
  std::istringstream in(call.text("sprt"));
  double low = 0;
  double high = 0;
  char comma = 0;
  if (!(in >> low >> comma >> high) || !in.eof() || comma != ',' || low <= 0 || low >= high ||
      high >= 100) {
    throw BadCall("--sprt must be two rising scores between 0 and 100, such as 50,52.");
  }
  return SequentialTest(low, high);
}

std::string verdict_line(const SequentialTest& test) {
  std::string words = fmt::format("undecided between {}% and {}%", test.low(), test.high());
  if (test.verdict() != SequentialTest::Verdict::undecided) {
    const bool high = test.verdict() == SequentialTest::Verdict::high;
    words = fmt::format("{}% rather than {}%", high ? test.high() : test.low(),
                        high ? test.low() : test.high());
  }
  return fmt::format("SPRT: {} (log-likelihood ratio {:+.2f}, bounds ±{:.2f})\n", words,
                     test.log_likelihood_ratio(), SequentialTest::bound());
}

void run_match(const Invocation& call) {
  const auto total = call.number<std::size_t>("games", 2);
  if (total % 2 != 0) throw BadCall("--games must be even, since games are played in pairs.");
  std::optional<SequentialTest> test = sequential_test(call);
  Arena arena(call);
  Contestant first(arena.variant(), call.text("first"));
  Contestant second(arena.variant(), call.text("second"));
  std::string heading =
      fmt::format("{} against {}: {}", call.text("first"), call.text("second"), arena.conditions());
  std::optional<Contestant> luck_judge;
  if (call.has("luck-by")) {
    if (arena.variant().info().chance == Chance::none)
      throw BadCall("--luck-by needs a game with dice.");
    luck_judge.emplace(arena.variant(), call.text("luck-by"));
    heading += ", luck judged by " + call.text("luck-by");
  }

  Journal journal(call, heading);
  std::vector<GameReport> games;
  const auto goes_on = [&] {
    return games.size() < total && (!test || test->verdict() == SequentialTest::Verdict::undecided);
  };
  const auto add_game = [&](const std::string& line) {
    games.push_back(read_log_line(journal, line));
    if (!test || games.size() % 2 == 1) return;
    test->add_pair((games[games.size() - 2].score() + games.back().score()) / 2);
  };
  for (const std::string& line : journal.earlier_lines()) {
    if (goes_on()) add_game(line);
  }
  Progress progress(call.err(), total, games.size());
  MatchSetup setup;
  while (goes_on()) {
    const bool swapped = games.size() % 2 == 1;
    if (!swapped || setup.variant == nullptr) setup = arena.set_up(games.size() / 2);
    const std::string line =
        swapped ? log_line(play_game(setup, second, first), Side::black, luck_judge)
                : log_line(play_game(setup, first, second), Side::white, luck_judge);
    journal.add(line);
    add_game(line);
    if (progress.is_due()) progress.show(games.size(), standing(games));
  }
  call.out() << heading << '\n' << final_report(games) << (test ? verdict_line(*test) : "");
}

}  // namespace

Command match_command() {
  std::vector<Parameter> parameters = Arena::parameters();
  parameters.insert(
      parameters.end(),
      {{"first", "computer", "The player that is measured"},
       {"second", "", "Its opponent"},
       {"games", "200", "How many games in all"},
       {"sprt", "", "Two scores, as in 50,52: stop once one of them is the likelier by 19 to 1"},
       {"luck-by", "", "A player that values each roll, so that luck can be taken off the points"},
       Journal::parameter});
  return {"match", "Play pairs of games, with the same dice or opening and the seats swapped",
          parameters, run_match, contestant_help()};
}

}  // namespace tavli::train
