#pragma once

#include <cstdint>

namespace tavli {

enum class Side : std::uint8_t { white, black };

constexpr Side other(Side side) { return side == Side::white ? Side::black : Side::white; }

}  // namespace tavli
