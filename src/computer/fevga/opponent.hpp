#pragma once

#include <filesystem>
#include <memory>

#include <tavli/core/variant.hpp>

#include "core/opponent.hpp"

namespace tavli::computer::fevga {

/// The player for one of fevga::variants(), with the network that was trained for its rules.
std::unique_ptr<Opponent> make_opponent(const Variant& variant);

/// The same player with a network from the trainer.
std::unique_ptr<Opponent> load_opponent(const Variant& variant, const std::filesystem::path& file);

}  // namespace tavli::computer::fevga
