#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace tavli::app {

/// "a, b, c", from the rows of a table.
template <class Rows, class Name>
std::string names_in(const Rows& rows, Name name_of, std::string_view separator = ", ") {
  std::string names;
  for (const auto& row : rows) {
    names.append(names.empty() ? "" : separator).append(std::invoke(name_of, row));
  }
  return names;
}

}  // namespace tavli::app
