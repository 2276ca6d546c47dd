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

/// A rule set that has not been trained borrows from the Greek game on its board, if there is one.
const Learning* learning_for(const Rules& rules) {
  const Learning* chosen = nullptr;
  for (const Learning& each : learnings) {
    if (each.size == rules.board.size() && (!chosen || each.rules == rules.name)) chosen = &each;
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
