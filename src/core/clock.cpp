#include "core/clock.hpp"

#include <fmt/format.h>

#include "core/ascii.hpp"

namespace tavli {
namespace {

using namespace std::chrono_literals;

/// "2", "0.5" or ".125" of the unit.
std::optional<Duration> read_amount(std::string_view text, Duration unit) {
  const std::size_t point = std::min(text.find('.'), text.size());
  std::string decimals(text.substr(std::min(point + 1, text.size())));
  if (decimals.size() > 3 || (point == 0 && decimals.empty())) return std::nullopt;
  decimals.resize(3, '0');
  const auto thousandths =
      read_number<std::uint32_t>(std::string(text.substr(0, point)) + decimals);
  if (!thousandths) return std::nullopt;
  return unit * *thousandths / 1000;
}

std::string amount_text(Duration time, Duration unit) {
  const auto thousandths = time * 1000 / unit;
  std::string text = fmt::format("{}.{:03}", thousandths / 1000, thousandths % 1000);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

}  // namespace

std::optional<TimeControl> read_time_control(std::string_view text, Duration unit) {
  const std::size_t sign = text.find_first_of("+dD");
  const bool has_extra = sign != std::string_view::npos;
  const auto base = read_amount(text.substr(0, sign), unit);
  const auto extra = has_extra ? read_amount(text.substr(sign + 1), 1s) : Duration();
  if (!base || !extra || *base <= 0s || *base > longest_base || *extra > longest_extra) {
    return std::nullopt;
  }
  const bool is_delay = *extra > 0s && text[sign] != '+';
  return TimeControl{*base, *extra,
                     is_delay ? TimeControl::Bonus::delay : TimeControl::Bonus::increment};
}

std::string to_text(const TimeControl& control, Duration unit) {
  const char sign = control.bonus == TimeControl::Bonus::delay ? 'd' : '+';
  return amount_text(control.base, unit) + sign + amount_text(control.extra, 1s);
}

std::string clock_text(Duration time) {
  const Duration seconds = time % 1min;
  return fmt::format("{}:{:02}:{}{}", time / 1h, time / 1min % 60, seconds < 10s ? "0" : "",
                     amount_text(seconds, 1s));
}

std::optional<Duration> read_clock_text(std::string_view text) {
  const auto fields = words_of(text, ":");
  if (fields.size() != 3) return std::nullopt;
  const auto hours = read_number<std::uint16_t>(fields[0]);
  const auto minutes = read_number<std::uint8_t>(fields[1]);
  const auto seconds = read_amount(fields[2], 1s);
  if (!hours || !minutes || !seconds) return std::nullopt;
  return 1h * *hours + 1min * *minutes + *seconds;
}

std::string clock_face(Duration time) {
  if (const auto tenths = (time + 99ms) / 100ms; tenths < 100) {
    return fmt::format("{}.{}", tenths / 10, tenths % 10);
  }
  const auto whole = std::chrono::ceil<std::chrono::seconds>(time);
  return whole < 1h ? fmt::format("{}:{:02}", whole / 1min, whole / 1s % 60) : clock_text(whole);
}

}  // namespace tavli
