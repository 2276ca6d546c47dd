#pragma once

#include <memory>
#include <string>

#include <tavli/core/variant.hpp>

#include "core/opponent.hpp"

// The Fevga players of the roster.
namespace tavli::train::fevga {

std::unique_ptr<Opponent> make_computer(const Variant& variant, const std::string& weights);

/// A yardstick that learns nothing and looks no further than its own play.
std::unique_ptr<Opponent> make_heuristic(const Variant& variant, const std::string& weights);

}  // namespace tavli::train::fevga
