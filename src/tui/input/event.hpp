#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>

#include <tavli/core/turn.hpp>

#include "control/action.hpp"
#include "tui/geometry/geometry.hpp"

namespace tavli::tui {

/// Time has passed, or another thread has news.
struct Tick {};

enum class Key : std::uint8_t {
  left,
  right,
  up,
  down,
  tab,
  back_tab,
  enter,
  escape,
  backspace,
  erase,
  home,
  end,
  page_up,
  page_down,
};

struct Typed {
  char32_t character{};
};

struct Pasted {
  std::string text;
};

enum class Button : std::uint8_t { pressed, released, held };

/// The mouse as the terminal reports it. Screens get what lies under it instead: a key, or one of
/// the events below.
struct Mouse {
  Point at;
  Button button{};
  /// Where in the cell it is, if the terminal can tell.
  Spot within{0.5F, 0.5F};
};

/// A notch of the mouse's wheel.
enum class Wheel : std::uint8_t { up, down };

/// The index a notch away in a list of that size. It stops at the ends.
constexpr std::size_t scrolled(std::size_t index, Wheel wheel, std::size_t count) {
  if (wheel == Wheel::up) return index > 0 ? index - 1 : index;
  return index + 1 < count ? index + 1 : index;
}

/// Which list, where a screen has several.
enum class Among : std::uint8_t { rows, graph, lines, variations };

/// A click on an entry of a list.
struct Chosen {
  std::size_t index = 0;
  int change = 0;  ///< -1 or +1 when the click was on an arrow beside the entry's value.
  Among among{};
};

/// Which half of a double click. A click that stands alone is a first.
enum class Click : std::uint8_t { first, second };

/// A press on the board.
struct Touched {
  Place place{};
  Click click{};
};

/// The pointer has moved since a Touched, with the button still held. A Dragged or a PutBack ends
/// it.
struct Carried {
  Place from{};
  Spot pointer;
};

/// The end of a drag that reached no other place, or that a key cut short.
struct PutBack {
  /// One that ends in its own place may have been a click by a shaky hand.
  enum class Where : std::uint8_t { in_place, off_board };

  Where where{};
};

/// The end of a drag across the board. Its start was a Touched.
struct Dragged {
  Place from{};
  Place to{};
};

struct DieTouched {
  int face = 0;
};

/// The screen is no longer in front of the players: another covers it, or the program is stopped.
struct Suspended {};
struct Continued {};

/// What a letter key, or a click on its name in the footer, asks of the screen itself. What it asks
/// of the game is an Action.
enum class Command : std::uint8_t { flip, menu, language, help, quit, type };

using Event =
    std::variant<Tick, Key, Typed, Pasted, Mouse, Wheel, Chosen, Touched, Carried, PutBack, Dragged,
                 DieTouched, Suspended, Continued, Command, control::Action>;

/// Whether the event is one of those keys or commands.
template <class... Kinds>
bool is(const Event& event, Kinds... kinds) {
  return ((std::holds_alternative<Kinds>(event) && std::get<Kinds>(event) == kinds) || ...);
}

inline bool is_space(const Event& event) {
  const auto* const typed = std::get_if<Typed>(&event);
  return typed != nullptr && typed->character == U' ';
}

/// Whether a player did it.
inline bool is_input(const Event& event) {
  return !std::holds_alternative<Tick>(event) && !std::holds_alternative<Suspended>(event) &&
         !std::holds_alternative<Continued>(event);
}

/// Whether the event still makes sense when the window is too small to show the board.
inline bool needs_no_board(const Event& event) {
  return is(event, Command::menu, Command::language, Command::help, Command::quit);
}

/// Whether the event asks to leave a page.
inline bool goes_back(const Event& event) {
  return is(event, Key::escape, Key::backspace, Command::menu);
}

}  // namespace tavli::tui
