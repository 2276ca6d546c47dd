#include "train/survey.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <sstream>

#include "computer/average.hpp"
#include "train/journal.hpp"

namespace tavli::train {
namespace {

/// The favourite's chances, rounded to 50%, 60% and so on up to 100%, against what it scored.
class Bins final : public Inquiry {
 public:
  explicit Bins(Contestant& judge) : judge_(judge) {}

  /// White's chances.
  std::string examine(const Situation& situation, const Turn& played) override {
    const double chance = judge_.judge(situation, played).chance_after_played;
    return fmt::format("{:.4f}", situation.state->to_move() == Side::white ? chance : 1 - chance);
  }

  bool take(double white_share, std::istream& findings) override {
    struct Sums {
      double count = 0;
      double said = 0;
      double scored = 0;
    };
    std::array<Sums, bin_count> sums{};
    for (double chance = 0; findings >> chance;) {
      if (chance < 0 || chance > 1) return false;
      const double favourite = std::max(chance, 1 - chance);
      Sums& bin = sums.at(std::lround(favourite * 10) - 5);
      bin.count += 1;
      bin.said += 100 * favourite;
      bin.scored += 100 * (chance >= 0.5 ? white_share : 1 - white_share);
    }
    for (std::size_t bin = 0; bin < bin_count; ++bin) {
      said_[bin].add_group(sums[bin].said, sums[bin].count);
      scored_[bin].add_group(sums[bin].scored, sums[bin].count);
    }
    return true;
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

  Contestant& judge_;
  std::array<computer::Average, bin_count> said_;
  std::array<computer::Average, bin_count> scored_;
};

void run_calibration(const Invocation& call) {
  Survey survey(call, "judged");
  Bins bins(survey.player());
  survey.run(bins);
  call.out() << survey.heading() << '\n' << bins.table();
}

}  // namespace

std::vector<Parameter> Survey::parameters() {
  std::vector<Parameter> parameters = Arena::parameters();
  parameters.insert(parameters.end(), {{"player", "computer,level=4", "Plays both sides"},
                                       {"games", "400", "How many games"},
                                       {"every", "7", "Judge one turn in this many"},
                                       Journal::parameter});
  return parameters;
}

Survey::Survey(const Invocation& call, std::string_view verb)
    : call_(call),
      games_(call.number<std::size_t>("games", 1)),
      stride_(call.number<std::size_t>("every", 1)),
      arena_(call),
      player_(arena_.variant(), call.text("player")),
      heading_(fmt::format("{} against itself, {} every {} turns: {}", call.text("player"), verb,
                           stride_, arena_.conditions())) {}

void Survey::run(Inquiry& inquiry) {
  Journal journal(call_, heading_);
  const auto take = [&](const std::string& line) {
    std::istringstream in(line);
    double share = 0;
    const bool has_result = in >> share && share >= 0 && share <= 1;
    if (!has_result || !inquiry.take(share, in) || !in.eof()) journal.refuse(line);
  };
  std::size_t done = 0;
  for (; done < std::min(games_, journal.earlier_lines().size()); ++done) {
    take(journal.earlier_lines()[done]);
  }
  for (Progress progress(call_.err(), games_, done); done < games_; ++done) {
    const std::string line = play(done, inquiry);
    journal.add(line);
    take(line);
    if (progress.is_due()) progress.show(done + 1, "games");
  }
}

std::string Survey::play(std::size_t number, Inquiry& inquiry) {
  const Match match = play_game(arena_.set_up(number), player_, player_).match;
  const Game& game = match.game();
  std::string line = fmt::format("{}", score_for(game.outcome().value_or(Outcome{}), Side::white));
  // The first turn moves on from game to game, so that all are as likely to be picked.
  for (std::size_t turn = number % stride_; turn < game.turns().size(); turn += stride_) {
    line += ' ' + inquiry.examine(match.situation_at(0, turn), game.turns()[turn]);
  }
  return line;
}

Command calibrate_command() {
  return {"calibrate", "Compare the review's winning chances with self-play results",
          Survey::parameters(), run_calibration,
          "The player also judges the turns.\n" + contestant_help()};
}

}  // namespace tavli::train
