#pragma once

#include <chrono>
#include <compare>
#include <string>

// Dates and times, on the local clock.
namespace tavli::store {

using Moment = std::chrono::system_clock::time_point;
using Day = std::chrono::sys_days;

/// A moment as a save writes it. A part that is empty is unknown.
struct When {
  std::string day;   ///< "2026.03.14".
  std::string time;  ///< "20:15:00".

  auto operator<=>(const When&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// In a format of strftime().
std::string local_time(Moment moment, const char* format);
When when_of(Moment moment);
/// As in When.
std::string today();
Day current_day();

}  // namespace tavli::store
