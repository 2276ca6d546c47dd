#include "train/calibrate.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <ostream>
#include <sstream>

#include "train/arena.hpp"
#include "train/average.hpp"
#include "train/journal.hpp"
#include "train/progress.hpp"

namespace tavli::train {
namespace {

/// The favourite's chances, rounded to 50%, 60% and so on up to 100%, against what it scored.
class Bins {
 public:
  /// Takes a line of the log: White's share of a game, then each chance that White was given.
  void add_game(const Journal& journal, const std::string& line) {
    struct Sums {
      double count = 0;
      double said = 0;
      double scored = 0;
    };
    std::array<Sums, bin_count> sums{};
    std::istringstream in(line);
    double share = 0;
    if (!(in >> share)) journal.refuse(line);
    for (double chance = 0; in >> chance;) {
      if (chance < 0 || chance > 1) journal.refuse(line);
      const double favourite = std::max(chance, 1 - chance);
      Sums& bin = sums.at(std::lround(favourite * 10) - 5);
      bin.count += 1;
      bin.said += 100 * favourite;
      bin.scored += 100 * (chance >= 0.5 ? share : 1 - share);
    }
    for (std::size_t bin = 0; bin < bin_count; ++bin) {
      said_[bin].add_group(sums[bin].said, sums[bin].count);
      scored_[bin].add_group(sums[bin].scored, sums[bin].count);
    }
  }

  std::string table() const {
    std::string text = "positions    said  scored  (95% interval)\n";
    for (std::size_t bin = 0; bin < bin_count; ++bin) {
      if (said_[bin].count() == 0) continue;
      text += fmt::format("{:9.0f} {:6.1f}% {:6.1f}%  ± {:.1f}\n", said_[bin].count(),
                          said_[bin].mean(), scored_[bin].mean(), scored_[bin].margin());
    }
    return text;
  }

 private:
  static constexpr std::size_t bin_count = 6;

  std::array<Average, bin_count> said_;
  std::array<Average, bin_count> scored_;
};

std::string judged_line(const Match& match, Contestant& judge, std::size_t first, int stride) {
  const Game& game = match.game();
  std::string line = fmt::format("{}", share_of(game.outcome().value_or(Outcome{}), Side::white));
  for (std::size_t turn = first; turn < game.turns().size(); turn += stride) {
    const Situation situation = match.situation_at(0, turn);
    const double chance = judge.judge(situation, game.turns()[turn]).chance_after_played;
    line += fmt::format(" {:.4f}", situation.state->to_move() == Side::white ? chance : 1 - chance);
  }
  return line;
}

void run_calibration(const Call& call) {
  const auto total = call.number<std::size_t>("games", 1);
  const int stride = call.number("every", 1);
  Arena arena(call);
  Contestant player(arena.variant(), call.text("player"));
  const std::string heading = fmt::format("{} against itself, judged every {} turns: {}",
                                          call.text("player"), stride, arena.conditions());
  Journal journal(call, heading);
  Bins bins;
  std::size_t done = 0;
  for (; done < std::min(total, journal.earlier_lines().size()); ++done) {
    bins.add_game(journal, journal.earlier_lines()[done]);
  }
  for (Progress progress(call.err(), total, done); done < total; ++done) {
    const PlayedGame played = play_game(arena.set_up(done), player, player);
    const std::string line = judged_line(played.match, player, done % stride, stride);
    journal.add(line);
    bins.add_game(journal, line);
    if (progress.is_due()) progress.show(done + 1, "games");
  }
  call.out() << heading << '\n' << bins.table();
}

}  // namespace

Command calibrate_command() {
  std::vector<Parameter> parameters = Arena::parameters();
  parameters.insert(parameters.end(),
                    {{"player", "computer,level=4", "Plays both sides, and judges"},
                     {"games", "400", "How many games"},
                     {"every", "7", "Judge one turn in this many"},
                     Journal::parameter});
  return {"calibrate", "Compare the review's winning chances with self-play results", parameters,
          run_calibration, contestant_help()};
}

}  // namespace tavli::train
