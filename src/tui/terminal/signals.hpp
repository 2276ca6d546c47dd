#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

// Signals, and news from other threads, arrive through one pipe. The main loop can then sleep in
// poll() with no timer, and does its work outside any handler.
namespace tavli::tui::signals {

enum class Notice : std::uint8_t { wake, redraw, suspend, leave };

/// Installs the handlers, and returns the descriptor that is readable while a notice waits.
/// `last_words` is called, from the handler, if the program crashes.
int listen(void (*last_words)());

std::optional<Notice> next();

/// Safe from any thread.
void post(Notice notice);

/// Stops the process as Ctrl-Z does, and returns when it is in the foreground again.
void suspend();

/// For the game by lines, which does not listen(): whether a line is typed within that time.
/// A signal that ends or suspends the program cuts the wait short, and `settle` is called first.
bool has_line_within(std::optional<std::chrono::milliseconds> time,
                     const std::function<void()>& settle);

}  // namespace tavli::tui::signals
