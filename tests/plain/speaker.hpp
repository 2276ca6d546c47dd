#pragma once

#include <algorithm>
#include <sstream>
#include <string>

#include "control/world.hpp"
#include "plain/menu.hpp"

namespace tavli::test {

inline constexpr control::MainMenu menu;
inline constexpr auto person = plain::Listener::person;

/// All that the game by lines says, warnings included. In `script`, a semicolon ends a line.
inline std::string talk(World& world, control::Destination first, std::string script,
                        plain::Listener listener = plain::Listener::script) {
  std::ranges::replace(script, ';', '\n');
  std::istringstream in(script);
  std::ostringstream out;
  plain::run({in, out, [&out](std::string_view warning) { out << warning << '\n'; }, listener},
             world.session, std::move(first));
  return out.str();
}

inline std::string talk(World& world, const MatchSetup& setup, std::string script,
                        plain::Listener listener = plain::Listener::script) {
  return talk(world, world.session.new_match(Match(setup)), std::move(script), listener);
}

inline bool says(const std::string& heard, std::string_view words) {
  return heard.find(words) != std::string::npos;
}

#define CHECK_SAYS(heard, words)    \
  do {                              \
    const std::string& all = heard; \
    INFO(all);                      \
    CHECK(says(all, words));        \
  } while (false)

}  // namespace tavli::test
