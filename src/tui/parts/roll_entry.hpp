#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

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

  /// Keeps a die that is typed before the roll is asked for, and tells whether the event was one.
  bool hold(const Event& event);
  /// The first of those.
  std::optional<Event> take_held();
  void drop_held() { held_.clear(); }

 private:
  std::string digits_;
  std::deque<Typed> held_;
};

/// The keys 1 to 6, without which the mouse could give no roll.
std::vector<Shortcut> die_faces();

/// The roll that a new one replaces.
struct OldRoll {
  std::string words;
  std::function<void()> withdraw;
};

/// Asks for a roll in a dialog.
void ask_for_roll(Context& context, const text::Phrase& title, std::function<void(Roll)> give,
                  OldRoll old = {});

}  // namespace tavli::tui
