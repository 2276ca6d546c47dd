#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tavli {

using Duration = std::chrono::milliseconds;

/// How much time one player has for a game.
struct TimeControl {
  enum class Bonus : std::uint8_t {
    increment,  ///< `extra` is added after each turn.
    delay,      ///< The clock stands still for the first `extra` of each turn.
  };

  Duration base{};
  Duration extra{};
  Bonus bonus{};

  Duration increment() const { return bonus == Bonus::increment ? extra : Duration(); }
  Duration delay() const { return bonus == Bonus::delay ? extra : Duration(); }
  bool operator==(const TimeControl&) const = default;
};

inline constexpr std::chrono::minutes longest_base{600};
inline constexpr std::chrono::seconds longest_extra{600};
inline constexpr std::array<std::string_view, 5> clock_presets{"3+2", "5+3", "10+5", "15+10",
                                                               "2d12"};

/// "5+3", "5d3" or "0.5": so many units, and then seconds. People count in minutes, PDN in seconds.
std::optional<TimeControl> read_time_control(std::string_view text,
                                             Duration unit = std::chrono::minutes(1));
std::string to_text(const TimeControl& control, Duration unit = std::chrono::minutes(1));

/// "1:05:23", as in PDN's clock commands, with any part of a second after a point.
std::string clock_text(Duration time);
std::optional<Duration> read_clock_text(std::string_view text);

/// As a clock shows it: "1:05:23", "4:59", or "9.4" under ten seconds. Only no time reads "0.0".
std::string clock_face(Duration time);

}  // namespace tavli
