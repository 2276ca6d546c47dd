#pragma once

#include <cstdint>
#include <optional>

#include "control/session.hpp"

namespace tavli::control {

/// Something that a newcomer meets for the first time.
enum class Tip : std::uint8_t {
  lessons,  ///< The game itself, which has lessons.
  backward_capture,
  king,
  doubles,
  prime,
  bearing_off,
  double_loss,
};

/// What is worth a line as a person's turn begins. Each tip is given once, in the first few
/// matches, and only if that can be remembered.
std::optional<Tip> take_tip(Session& session, const Match& match);

}  // namespace tavli::control
