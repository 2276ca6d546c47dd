#pragma once

#include <memory>

#include <tavli/core/variant.hpp>

#include "computer/weights.hpp"
#include "core/opponent.hpp"

namespace tavli::computer::dama {

inline constexpr int most_threads = 64;

/// The computer player for a variant of Dama.
std::unique_ptr<Opponent> make_opponent(const Variant& variant);
/// The same player with other weights, which must be for that size of board.
std::unique_ptr<Opponent> make_opponent_with(const Variant& variant, const Weights& weights);
/// The same player, which keeps the endings that it solves under that folder for later runs.
std::unique_ptr<Opponent> make_caching_opponent(const Variant& variant,
                                                const std::filesystem::path& cache);

}  // namespace tavli::computer::dama
