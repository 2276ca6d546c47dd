#include "tui/draw/columns.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "core/unicode.hpp"

namespace tavli::tui {
namespace {

struct CodeRange {
  char32_t first;
  char32_t last;
};

// wcwidth() would make the layout depend on which locales are installed.
constexpr std::array<CodeRange, 5> zero_width{
    {{0x0300, 0x036F}, {0x1AB0, 0x1AFF}, {0x200B, 0x200D}, {0x20D0, 0x20FF}, {0xFE00, 0xFE2F}}};
constexpr std::array<CodeRange, 7> double_width{{{0x1100, 0x115F},
                                                 {0x2E80, 0xA4CF},
                                                 {0xAC00, 0xD7A3},
                                                 {0xF900, 0xFAFF},
                                                 {0xFF00, 0xFF60},
                                                 {0x1F300, 0x1FAFF},
                                                 {0x20000, 0x3FFFD}}};

bool is_in(std::span<const CodeRange> ranges, char32_t character) {
  return std::ranges::any_of(ranges, [character](CodeRange range) {
    return character >= range.first && character <= range.last;
  });
}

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

}  // namespace

int columns_of(char32_t character) {
  if (character >= U' ' && character <= U'~') return 1;
  if (is_control(character) || is_in(zero_width, character)) return 0;
  return is_in(double_width, character) ? 2 : 1;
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

std::vector<std::string> wrapped(std::string_view text, int columns) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::string_view paragraph = text.substr(0, text.find('\n'));
    std::size_t end = bytes_that_fit(paragraph, std::max(columns, 2));
    if (end < paragraph.size()) {
      const std::size_t space = paragraph.rfind(' ', end);
      if (space != std::string_view::npos && space > 0) end = space;
    }
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(end);
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

void drop_last_character(std::string& text) {
  std::u32string characters = to_utf32(text);
  if (!characters.empty()) characters.pop_back();
  text = to_utf8(characters);
}

}  // namespace tavli::tui
