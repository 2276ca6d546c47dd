#include "computer/dama/evaluation.hpp"

namespace tavli::computer::dama {

Weights learned_weights(const Rules& rules) { return material_weights(rules); }

}  // namespace tavli::computer::dama
