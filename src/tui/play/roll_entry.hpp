#pragma once

#include <optional>
#include <string>

#include "tui/parts/footer.hpp"

namespace tavli::tui {

/// A throw of real dice, typed or clicked as two digits and Enter.
class RollEntry {
 public:
  /// Gives the roll once it has been entered.
  std::optional<Roll> handle(const Event& event);
  Footer footer() const;

 private:
  std::string typed_;
  Notice notice_;
};

}  // namespace tavli::tui
