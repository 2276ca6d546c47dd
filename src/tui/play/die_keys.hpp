#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/turn_builder.hpp"

namespace tavli::tui {

/// Digits that were pressed in a row. Each plays a die, but a slash after them may show that they
/// began a typed turn, as in 24/18.
class DieKeys {
 public:
  struct Beginning {
    TurnBuilder before;  ///< The turn as it was before the digits.
    std::string text;    ///< Such as "24/".
  };

  void add(char32_t digit, const TurnBuilder& before);
  /// What the last one or two began, if they name a point from which a checker could move.
  std::optional<Beginning> as_point() const;

 private:
  std::vector<Beginning> latest_;  // The longer one first.
};

}  // namespace tavli::tui
