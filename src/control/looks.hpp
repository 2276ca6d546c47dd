#pragma once

#include <cstdint>

// The two settings that the drawing code knows.
namespace tavli::control {

enum class Look : std::uint8_t { walnut, aegean, olive, contrast, basic, monochrome, ascii };
/// How pictures reach the terminal.
enum class Graphics : std::uint8_t { automatic, kitty, sixel, off };

}  // namespace tavli::control
