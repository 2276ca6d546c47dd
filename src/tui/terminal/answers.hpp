#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tui/draw/display.hpp"
#include "tui/graphics/sixel.hpp"

namespace tavli::tui {

/// Every terminal answers this, and in turn, so it comes last among any questions.
inline constexpr std::string_view identity_question = "\x1B[c";
/// Its answer shows that the terminal has dealt with everything sent before it.
inline constexpr std::string_view receipt_question = "\x1B[5n";
inline constexpr std::string_view paper_question = "\x1B]11;?\x1B\\";

/// What a terminal has said about itself.
struct Answers {
  enum class Kind : std::uint8_t { identity, receipt, other };

  /// The first number of its identity: 1 for a VT100, 62 for a VT220, and so on.
  std::optional<int> model;
  bool gives_receipts = false;
  bool has_kitty = false;
  bool has_sixel = false;
  bool has_pixel_mouse = false;
  std::optional<Size> cell;
  SixelLimits sixel;
  Paper paper = Paper::dark;

  /// Takes a reply without its escape bytes. One that makes no sense changes nothing.
  Kind note(std::string_view reply);
};

/// Asks which pictures the terminal can show. One that does not understand may print some of it.
std::string picture_questions();
/// Asks for what changes with the window and the font.
std::string size_questions();
/// Asks for 256 colours in sixel: xterm starts with the 16 of a VT340.
std::string colours_request();

struct Window {
  Size cells;
  Size pixels;       ///< Zero if unknown.
  Size former_cell;  ///< Before a resize, which seldom changes the font.
};

/// How pictures are sent.
struct PictureMode {
  enum class Protocol : std::uint8_t { kitty, sixel };

  Protocol protocol{};
  Size cell;
  SixelLimits sixel;

  bool operator==(const PictureMode&) const = default;
};

/// The protocols that the terminal has said it takes.
std::vector<Graphics> protocols_in(const Answers& answers);
/// None if the boards must be drawn in cells.
std::optional<PictureMode> picture_mode(Graphics wish, const Answers& answers, Window window);

}  // namespace tavli::tui
