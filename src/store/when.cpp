#include "store/when.hpp"

#include <array>
#include <ctime>

namespace tavli::store {

std::string local_time(Moment moment, const char* format) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(moment);
  std::tm local{};
  ::localtime_r(&seconds, &local);
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &local)};
}

When when_of(Moment moment) {
  return {local_time(moment, "%Y.%m.%d"), local_time(moment, "%H:%M:%S")};
}

std::string today() { return when_of(std::chrono::system_clock::now()).day; }

}  // namespace tavli::store
