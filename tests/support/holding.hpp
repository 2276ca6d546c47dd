#pragma once

#include "support/catch.hpp"
#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/matchers/catch_matchers_string.hpp>
#endif

namespace tavli::test {

/// Matches a text with that part in it. Catch2 3 gave this matcher a new name.
inline auto holding(const std::string& part) {
#if __has_include(<catch2/catch_test_macros.hpp>)
  return Catch::Matchers::ContainsSubstring(part);
#else
  return Catch::Matchers::Contains(part);
#endif
}

}  // namespace tavli::test
