#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "tui/geometry/geometry.hpp"

namespace tavli::tui {

enum class Channels : std::uint8_t { rgb = 3, rgba = 4 };

/// A PNG file of those samples, which run row by row. It is made for speed: each sample is
/// predicted from its neighbours and the errors get a Huffman code, with no search for matches
/// beyond runs.
std::string png_of(std::span<const std::uint8_t> samples, Size size, Channels channels);

}  // namespace tavli::tui
