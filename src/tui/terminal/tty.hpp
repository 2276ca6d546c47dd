#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "tui/terminal/answers.hpp"

// The line to the terminal: standard input and output, as bytes.
namespace tavli::tui::tty {

/// A job in the background stops here, until the shell gives it the terminal.
void wait_for_foreground();
/// Makes keys arrive at once and unechoed. It may be called again, when something else has had the
/// terminal.
void take();
/// Puts the line back as take() first found it. Safe in a signal handler, like send().
void release();
void send(std::string_view bytes);

/// Sleeps until there is input, the other descriptor is readable or the time has come. Returns
/// whether there is input.
bool wait(std::optional<std::chrono::steady_clock::time_point> until, int other = -1);
/// None once the terminal has gone.
std::optional<std::string> receive(std::size_t most = 1024);
/// Safe in a signal handler.
void discard_input();

Window window();

}  // namespace tavli::tui::tty
