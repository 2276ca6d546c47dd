#pragma once

#include "plain/dialogue.hpp"

namespace tavli::plain {

/// Whether a game that was asked for was missing, or could not be read whole.
enum class Faults : std::uint8_t { none, met };

/// Lists the games of a file, and studies those that are asked for.
Faults browse(Dialogue& dialogue, const control::OpenFile& file);

}  // namespace tavli::plain
