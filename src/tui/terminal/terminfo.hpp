#pragma once

#include <optional>
#include <string>

namespace tavli::tui {

/// What the terminfo database says of the terminal that TERM names.
struct TerminfoEntry {
  bool moves_cursor = false;
  bool has_mouse = false;
  int colours = 0;
};

std::optional<TerminfoEntry> look_up_terminal();

/// The name of the entry below. A curses too old to read that one finds the database's instead.
inline constexpr const char* common_entry_name = "xterm-256color";

/// A value for TERMINFO that holds a whole entry: the little that every terminal like xterm
/// understands, with 24-bit colour. Curses can use those colours only through an entry, and such
/// entries are rarely installed. Numbers below 256 are the palette's, and the rest are 0xRRGGBB.
std::string common_entry();

}  // namespace tavli::tui
