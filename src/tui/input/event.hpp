#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>

#include <tavli/core/turn.hpp>

#include "tui/draw/geometry.hpp"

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

enum class Button : std::uint8_t { pressed, released };

/// The mouse as the terminal reports it. Screens get what lies under it instead: a key, or one of
/// the three events below.
struct Mouse {
  Point at;
  Button button{};
};

/// A click on an entry of a list.
struct Chosen {
  std::size_t index = 0;
  int change = 0;  ///< -1 or +1 when the click was on an arrow beside the entry's value.
};

/// A press on the board.
struct Touched {
  Place place{};
};

/// The end of a drag across the board.
struct Dropped {
  Place place{};
};

using Event = std::variant<Tick, Key, Typed, Pasted, Mouse, Chosen, Touched, Dropped>;

inline bool is(const Event& event, Key key) {
  const Key* pressed = std::get_if<Key>(&event);
  return pressed != nullptr && *pressed == key;
}

}  // namespace tavli::tui
