#pragma once

#include <memory>
#include <string>

#include "core/opponent.hpp"
#include "train/call.hpp"

namespace tavli::train::dama {

/// Learns the evaluation of one variant of Dama by self-play.
Command training_command();

/// The computer, with the weights in that file, or its own if none is named.
std::unique_ptr<Opponent> make_computer(const Variant& variant, const std::string& weights);
/// The same search, counting material alone.
std::unique_ptr<Opponent> make_counter(const Variant& variant, const std::string& weights);

}  // namespace tavli::train::dama
