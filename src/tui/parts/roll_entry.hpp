#pragma once

#include <functional>
#include <optional>
#include <string>

#include "tui/parts/context.hpp"
#include "tui/parts/footer.hpp"

namespace tavli::tui {

/// A roll that is typed or clicked on a board as two digits, with no Enter.
class RollEntry {
 public:
  /// Gives the roll once it is whole. What cannot become one is dropped, and `notice` says so.
  std::optional<Roll> take(const Event& event, Notice& notice);
  void clear() { digits_.clear(); }
  bool is_begun() const { return !digits_.empty(); }
  Prompt prompt() const;

 private:
  std::string digits_;
};

/// Asks for a roll in a dialog.
void ask_for_roll(Context& context, const text::Phrase& title, std::function<void(Roll)> give);

}  // namespace tavli::tui
