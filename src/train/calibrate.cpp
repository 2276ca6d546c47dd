#include "train/calibrate.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <istream>
#include <ostream>

#include "train/average.hpp"
#include "train/survey.hpp"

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
  std::array<Average, bin_count> said_;
  std::array<Average, bin_count> scored_;
};

void run_calibration(const Call& call) {
  Survey survey(call, "judged");
  Bins bins(survey.player());
  survey.run(bins);
  call.out() << survey.heading() << '\n' << bins.table();
}

}  // namespace

Command calibrate_command() {
  return {"calibrate", "Compare the review's winning chances with self-play results",
          Survey::parameters(), run_calibration,
          "The player also judges the turns.\n" + contestant_help()};
}

}  // namespace tavli::train
