#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tui/draw/picture.hpp"

// Decoders written from the formats' specifications. They throw on whatever breaks them.
namespace tavli::test {

struct Image {
  explicit Image(tui::Size size_in_pixels = {})
      : size(size_in_pixels), pixels(static_cast<std::size_t>(size.width) * size.height) {}

  std::optional<tui::Rgb>& at(int x, int y) { return pixels.at(y * size.width + x); }
  const std::optional<tui::Rgb>& at(int x, int y) const { return pixels.at(y * size.width + x); }
  bool operator==(const Image&) const = default;

  tui::Size size;
  /// None where it is transparent.
  std::vector<std::optional<tui::Rgb>> pixels;
};

void insist(bool condition, std::string_view what);

std::string from_base64(std::string_view text);
Image from_png(std::string_view file);
/// The data that follows the `q`.
Image from_sixel(std::string_view data, int registers);

}  // namespace tavli::test
