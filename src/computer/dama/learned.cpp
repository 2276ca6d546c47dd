#include <algorithm>
#include <array>

#include "computer/dama/chances.hpp"
#include "computer/dama/evaluation.hpp"

namespace tavli::computer::embedded {

std::string_view dama_greek_8();
std::string_view dama_greek_10();
std::string_view dama_greek_forward_8();
std::string_view dama_greek_forward_10();
std::string_view dama_international_10();
std::string_view dama_brazilian_8();
std::string_view dama_russian_8();
std::string_view dama_english_8();

}  // namespace tavli::computer::embedded

namespace tavli::computer::dama {
namespace {

struct Learning {
  std::string_view rules;
  int size;
  std::string_view (*weights)();
  Calibration calibration;  ///< As `tavli-train dama-chances` prints it.
};

constexpr std::array learnings{
    Learning{"greek", 8, embedded::dama_greek_8, {1.31, 0.11, 2.93, 0.004}},
    Learning{"greek", 10, embedded::dama_greek_10, {2.60, 0.00, 1.51, 0.007}},
    Learning{"greek-forward", 8, embedded::dama_greek_forward_8, {1.47, 0.11, 2.19, 0.002}},
    Learning{"greek-forward", 10, embedded::dama_greek_forward_10, {2.03, 0.00, 1.34, 0.004}},
    Learning{"international", 10, embedded::dama_international_10, {1.97, 0.00, 1.91, 0.008}},
    Learning{"brazilian", 8, embedded::dama_brazilian_8, {1.87, 0.48, 4.34, 0.031}},
    Learning{"russian", 8, embedded::dama_russian_8, {1.79, 0.49, 4.46, 0.030}},
    Learning{"english", 8, embedded::dama_english_8, {1.63, 0.50, 3.22, 0.078}},
};

/// How unlike two games are. The reach of the pieces changes their worth more than the rest does.
int distance_between(const RuleSet& one, const RuleSet& another) {
  const auto unlike = [&](auto RuleSet::*field) { return one.*field != another.*field ? 1 : 0; };
  return 16 * unlike(&RuleSet::king_range) + 8 * unlike(&RuleSet::men_capture) +
         4 * unlike(&RuleSet::king_lands) + unlike(&RuleSet::choice) + unlike(&RuleSet::far_row) +
         unlike(&RuleSet::victims);
}

/// A mix borrows from the nearest game that was trained on its board, if there is one.
const Learning* learning_for(const Rules& rules) {
  const auto distance = [&](const Learning& each) {
    return distance_between(rules, *std::ranges::find(rule_sets, each.rules, &RuleSet::name));
  };
  const Learning* chosen = nullptr;
  for (const Learning& each : learnings) {
    if (each.size != rules.board.size()) continue;
    if (chosen == nullptr || distance(each) < distance(*chosen)) chosen = &each;
  }
  return chosen;
}

}  // namespace

Weights learned_weights(const Rules& rules) {
  const Learning* const learning = learning_for(rules);
  return learning ? decode_weights(learning->weights(), Features(rules.board).shape())
                  : material_weights(rules);
}

Calibration learned_calibration(const Rules& rules) {
  const Learning* const learning = learning_for(rules);
  return learning ? learning->calibration : Calibration{};
}

}  // namespace tavli::computer::dama
