#include "tui/play/die_keys.hpp"

#include <algorithm>

#include "core/number.hpp"
#include "core/unicode.hpp"

namespace tavli::tui {

void DieKeys::add(char32_t digit, const TurnBuilder& before) {
  if (latest_.size() == 2) latest_.erase(latest_.begin());
  latest_.push_back({before, ""});
  for (Beginning& each : latest_) each.text += to_utf8(digit);
}

std::optional<DieKeys::Beginning> DieKeys::as_point() const {
  for (const auto& [before, digits] : latest_) {
    const Place point = place(read_number<int>(digits).value_or(0));
    if (std::ranges::count(before.sources(), point) > 0) return Beginning{before, digits + "/"};
  }
  return std::nullopt;
}

}  // namespace tavli::tui
