#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/both.hpp"
#include "core/language.hpp"

namespace tavli::text {

using tavli::Language;

/// A message in both languages. The compiler checks each against the argument types.
template <class... Args>
struct Message {
  fmt::format_string<Args...> english;
  fmt::format_string<Args...> greek;

  std::string operator()(Language language, Args... args) const {
    return fmt::format(language == Language::greek ? greek : english, std::move(args)...);
  }
};

/// A message with no arguments.
using Phrase = Message<>;

/// A message whose first argument is a count, with its form for exactly one and for the rest.
template <class... Args>
struct Counted {
  Message<int, Args...> one;
  Message<int, Args...> many;

  std::string operator()(Language language, int count, Args... args) const {
    return (count == 1 ? one : many)(language, count, std::move(args)...);
  }
};

/// The argument type for names, moves and other words.
using Words = std::string_view;

inline constexpr BySide<Phrase> side_words{{{{"White", "Λευκά"}, {"Black", "Μαύρα"}}}};
inline constexpr Phrase and_word{"and", "και"};
inline constexpr Phrase or_word{"or", "ή"};

/// "a, b and c".
inline std::string listed(Language language, const std::vector<std::string>& items,
                          Phrase conjunction = and_word) {
  std::string words;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) words += i + 1 < items.size() ? ", " : ' ' + conjunction(language) + ' ';
    words += items[i];
  }
  return words;
}

}  // namespace tavli::text
