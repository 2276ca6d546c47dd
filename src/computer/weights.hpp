#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// What a computer player has learned, as a file. All of it is little-endian: "TAVW", the format's
// version, the length of the shape and the number of values, each in 32 bits; the shape in 32 bits
// a number; the values in 16 bits each; and the 64-bit FNV-1a checksum of all that.
namespace tavli::computer {

/// Whatever numbers tell a player that the values are laid out as it expects.
using Shape = std::vector<std::uint32_t>;

struct Weights {
  Shape shape;
  std::vector<std::int16_t> values;

  bool operator==(const Weights&) const = default;
};

std::string encode_weights(const Weights& weights);
/// Throws std::runtime_error, naming the cause, unless the bytes are sound and of that shape.
Weights decode_weights(std::string_view bytes, const Shape& expected);

/// Replaces the file in one step, so that an interrupted trainer leaves the earlier one whole.
/// Both throw std::runtime_error, naming the file and the cause.
void save_weights(const std::filesystem::path& file, const Weights& weights);
Weights load_weights(const std::filesystem::path& file, const Shape& expected);

}  // namespace tavli::computer
