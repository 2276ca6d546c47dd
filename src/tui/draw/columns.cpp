#include "tui/draw/columns.hpp"

#include <algorithm>
#include <clocale>
#include <cwchar>

#include "core/ascii.hpp"
#include "core/unicode.hpp"

namespace tavli::tui {
namespace {

/// The fewest columns, with the dots, in which the start of a name is worth showing.
constexpr int least_start = 4;

/// The length in bytes of the longest beginning that fits.
std::size_t bytes_that_fit(std::string_view text, int columns) {
  std::size_t bytes = 0;
  while (bytes < text.size()) {
    const Decoded next = decode_first(text.substr(bytes));
    columns -= columns_of(next.character);
    if (columns < 0) break;
    bytes += next.length;
  }
  return bytes;
}

/// The computer's level, or else the first letters that differ from the rival's, unless the
/// beginning shows them.
std::string telling_part(std::string_view name, std::string_view rival, int columns) {
  if (const std::size_t level = name.rfind(" ("); name.ends_with(')') && level != name.npos)
    return std::string(name.substr(level));
  const std::u32string letters = to_utf32(name);
  const std::u32string others = to_utf32(rival);
  std::string own =
      to_utf8(std::u32string(std::ranges::mismatch(letters, others).in1, letters.end()));
  if (columns_of(name) - columns_of(own) < columns - 1) return {};
  // A name that has lost only its last letter would look misspelt.
  if (columns_of(own) <= columns - least_start) return own;
  return own.substr(0, bytes_that_fit(own, columns / 2));
}

}  // namespace

int columns_of(char32_t character) {
  if (character >= U' ' && character <= U'~') return 1;
  if (is_control(character)) return 0;
  // Our text is Unicode whatever the program's locale is.
  static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const locale_t before = uselocale(unicode);
  const int columns = wcwidth(static_cast<wchar_t>(character));
  uselocale(before);
  return columns < 0 ? 1 : columns;
}

int columns_of(std::string_view text) {
  int columns = 0;
  for (const char32_t character : to_utf32(text)) columns += columns_of(character);
  return columns;
}

std::string shortened(std::string_view text, int columns) {
  if (bytes_that_fit(text, columns) == text.size()) return std::string(text);
  if (columns < 1) return {};
  return std::string(text.substr(0, bytes_that_fit(text, columns - 1))) + "…";
}

std::string shortened_by_words(std::string_view text, int columns) {
  if (columns_of(text) <= columns || columns < 2) return shortened(text, columns);
  return wrapped(text, columns - 1).front() + "…";
}

std::string shortened_name(std::string_view name, std::string_view rival, int columns) {
  if (columns_of(name) <= columns) return std::string(name);
  const std::string kept = telling_part(name, rival, columns);
  const int rest = columns - columns_of(kept);
  if (rest < least_start) return shortened(name, columns);
  return std::string(name.substr(0, bytes_that_fit(name, rest - 1))).append("…").append(kept);
}

std::string abridged(std::string_view text, int columns) {
  if (columns_of(text) <= columns) return std::string(text);
  const std::vector<std::string_view> words = words_of(text, " ");
  const auto joint = std::ranges::find_if(words, [](std::string_view word) {
    return word.find('-') != word.npos && word.find_first_not_of("0123456789½-") == word.npos;
  });
  const int room = joint == words.end() ? 0 : columns - columns_of(*joint) - 2;
  if (room < 4) return shortened(text, columns);
  const auto at = static_cast<std::size_t>(joint->data() - text.data());
  const std::string_view first = trimmed(text.substr(0, at));
  const std::string_view second = trimmed(text.substr(at + joint->size()));
  const std::string last =
      shortened_name(second, first, std::max(room / 2, room - columns_of(first)));
  return shortened_name(first, second, room - columns_of(last)) + " " + std::string(*joint) + " " +
         last;
}

std::vector<std::string> wrapped(std::string_view text, int columns) {
  std::vector<std::string> lines;
  int indent = 0;
  while (!text.empty()) {
    const std::string_view paragraph = text.substr(0, text.find('\n'));
    std::size_t end = bytes_that_fit(paragraph, std::max(columns - indent, 2));
    if (end < paragraph.size()) {
      const std::size_t space = paragraph.rfind(' ', end);
      if (space != std::string_view::npos && space > 0) end = space;
    }
    lines.push_back(std::string(indent, ' ').append(text.substr(0, end)));
    const bool is_indented = lines.back().starts_with("  ") && columns > 4;
    indent = is_indented && end < paragraph.size() ? 2 : 0;
    text.remove_prefix(end);
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

std::vector<std::string> wrapped_by_clause(std::string_view text, int columns) {
  std::vector<std::string> lines = wrapped(text, columns);
  if (lines.size() < 2) return lines;
  for (std::size_t space = lines.front().size(); space > 0; --space) {
    const std::string_view joint = text.substr(space - 1, 2);
    if (joint != ", " && joint != ": ") continue;
    std::vector<std::string> rest = wrapped_by_clause(text.substr(space + 1), columns);
    if (rest.size() >= lines.size()) break;
    rest.emplace(rest.begin(), text.substr(0, space));
    return rest;
  }
  return lines;
}

void drop_last_character(std::string& text) {
  std::u32string characters = to_utf32(text);
  while (!characters.empty() && columns_of(characters.back()) == 0) characters.pop_back();
  if (!characters.empty()) characters.pop_back();
  text = to_utf8(characters);
}

}  // namespace tavli::tui
