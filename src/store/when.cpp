#include "store/when.hpp"

#include <array>
#include <ctime>

namespace tavli::store {
namespace {

std::tm on_local_clock(Moment moment) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(moment);
  std::tm local{};
  ::localtime_r(&seconds, &local);
  return local;
}

}  // namespace

std::string local_time(Moment moment, const char* format) {
  const std::tm local = on_local_clock(moment);
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &local)};
}

When when_of(Moment moment) {
  return {local_time(moment, "%Y.%m.%d"), local_time(moment, "%H:%M:%S")};
}

std::string today() { return when_of(std::chrono::system_clock::now()).day; }

Day current_day() {
  const Moment now = std::chrono::system_clock::now();
  const std::chrono::seconds offset(on_local_clock(now).tm_gmtoff);
  return std::chrono::floor<std::chrono::days>(now + offset);
}

}  // namespace tavli::store
