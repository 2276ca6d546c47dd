#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <istream>
#include <ostream>
#include <vector>

#include "computer/dama/chances.hpp"
#include "computer/dama/opponent.hpp"
#include "dama/state.hpp"
#include "train/survey.hpp"

namespace tavli::train::dama {
namespace {

using namespace tavli::computer::dama;
using namespace tavli::dama;

/// White's estimates, each with the share of the game that White went on to score.
class Evidence final : public Inquiry {
 public:
  explicit Evidence(const Variant& variant)
      : rules_(rules_of(variant)), judge_(make_opponent(variant)) {}

  /// The number of pieces, then the value.
  std::string examine(const Situation& situation, const Turn& played) override {
    const State& state = *situation.state;
    const long value =
        std::lround(man_value * judge_->judge(situation, played, {}).played_line.score);
    return fmt::format("{} {}", count(position_of(state).occupied()),
                       state.to_move() == Side::white ? value : -value);
  }

  bool take(double white_share, std::istream& findings) override {
    for (Estimate estimate; findings >> estimate.pieces;) {
      if (!(findings >> estimate.value) || estimate.pieces < 1) return false;
      if (estimate.value < -won || estimate.value > won) return false;
      cases_.push_back({estimate, white_share});
    }
    return true;
  }

  std::size_t size() const { return cases_.size(); }

  /// The mean log loss of that calibration's forecasts.
  double surprise(const Calibration& calibration) const {
    constexpr double least = 1e-4;  // One upset must not outweigh all the rest.
    double sum = 0;
    for (const auto& [estimate, scored] : cases_) {
      const double said =
          std::clamp(expected_share(calibration, rules_.board, estimate), least, 1 - least);
      sum -= scored * std::log(said) + (1 - scored) * std::log(1 - said);
    }
    return sum / static_cast<double>(size());
  }

 private:
  struct Case {
    Estimate estimate;
    double scored = 0;
  };

  const Rules& rules_;
  std::unique_ptr<Opponent> judge_;
  std::vector<Case> cases_;
};

/// One of a calibration's numbers, which may be from 0 to `most`.
struct Dial {
  double Calibration::*number;
  double most;
};

constexpr std::array dials{Dial{&Calibration::slope, 8}, Dial{&Calibration::opening_margin, 8},
                           Dial{&Calibration::ending_margin, 8}, Dial{&Calibration::slip, 0.25}};

/// Turns one dial at a time for as long as that helps, by ever smaller steps.
Calibration best_fit(const Evidence& evidence) {
  constexpr int finest_step = 8192;
  Calibration best;
  double least_surprise = evidence.surprise(best);
  for (int steps = 8; steps <= finest_step;) {
    const double before = least_surprise;
    for (const auto [number, most] : dials) {
      for (const double step : {most / steps, -most / steps}) {
        Calibration tried = best;
        tried.*number = std::clamp(best.*number + step, 0.0, most);
        if (const double surprise = evidence.surprise(tried); surprise < least_surprise) {
          best = tried;
          least_surprise = surprise;
        }
      }
    }
    if (least_surprise == before) steps *= 2;
  }
  return best;
}

void run_fitting(const Invocation& call) {
  Evidence evidence(call.variant(variants()));
  Survey survey(call, "valued");
  survey.run(evidence);
  if (evidence.size() == 0) throw BadCall("No turn was judged. Try a smaller --every.");
  const Calibration fit = best_fit(evidence);
  call.out() << fmt::format(
      "{}\n{} positions, log loss {:.4f}\n"
      "slope {:.2f}, opening margin {:.2f}, ending margin {:.2f}, slip {:.3f}\n",
      survey.heading(), evidence.size(), evidence.surprise(fit), fit.slope, fit.opening_margin,
      fit.ending_margin, fit.slip);
}

}  // namespace

Command chances_command() {
  return {"dama-chances", "Fit the review's winning chances in Dama to self-play results",
          Survey::parameters(), run_fitting,
          "The program's own weights judge the turns.\n" + contestant_help()};
}

}  // namespace tavli::train::dama
