#pragma once

#include <cstdint>
#include <optional>

#include "core/match.hpp"
#include "text/message.hpp"
#include "tui/draw/theme.hpp"

namespace tavli::tui {

enum class Motion : std::uint8_t { on, off };
enum class Flip : std::uint8_t { off, on, each_turn };

/// What the program remembers of the players' choices.
struct Settings {
  std::optional<text::Language> language;  ///< Unset until the players choose one.
  Look look = Look::wood;
  Motion motion = Motion::on;
  Flip flip = Flip::off;
  /// The last match set up from the menu. Its seed and position are not kept.
  MatchSetup last_setup;
};

}  // namespace tavli::tui
