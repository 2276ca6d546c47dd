#include "record/encoding.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string_view>

#include "core/ascii.hpp"
#include "core/unicode.hpp"

namespace tavli::record {
namespace {

/// How much of a file's beginning tells what kind of file it is.
constexpr std::size_t opening_bytes = 4096;
/// A few zero bytes there spoil at most one game.
constexpr std::ptrdiff_t stray_zeros = 4;

unsigned byte_at(std::string_view bytes, std::size_t at) {
  return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
}

/// Without a byte-order mark, UTF-16 shows by the zero halves of its digits and punctuation.
std::optional<std::endian> utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return std::endian::little;
  if (bytes.starts_with("\xFE\xFF")) return std::endian::big;
  const std::size_t units = std::min(bytes.size(), opening_bytes) / 2;
  std::size_t little = 0;
  std::size_t big = 0;
  for (std::size_t at = 0; at < 2 * units; at += 2) {
    little += bytes[at] != 0 && bytes[at + 1] == 0;
    big += bytes[at] == 0 && bytes[at + 1] != 0;
  }
  if (std::max(little, big) <= units / 3) return std::nullopt;
  return little > big ? std::endian::little : std::endian::big;
}

std::string from_utf16(std::string_view bytes, std::endian order) {
  const std::size_t high = order == std::endian::big ? 0 : 1;
  const auto unit = [&](std::size_t at) -> char32_t {
    return byte_at(bytes, at + high) << 8 | byte_at(bytes, at + 1 - high);
  };
  std::string text;
  text.reserve(bytes.size() / 2);
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t character = unit(at);
    if (character >> 10 == 0x36 && unit(at + 2) >> 10 == 0x37) {
      at += 2;
      character = 0x10000 + ((character & 0x3FF) << 10 | (unit(at) & 0x3FF));
    }
    const bool lone_surrogate = character >> 11 == 0x1B;
    text += to_utf8(lone_surrogate ? replacement_character : character);
  }
  return text;
}

/// Returns before a line feed are part of its line end, and any other is a line end itself.
void unify_line_ends(std::string& text) {
  for (auto at = text.find('\r'); at != std::string::npos; at = text.find('\r', at)) {
    const std::size_t end = std::min(text.find_first_not_of('\r', at), text.size());
    if (text[end] != '\n') text.replace(at, end - at, end - at, '\n');
    at = end;
  }
  std::erase(text, '\r');
}

bool is_utf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (byte_at(text, at) < 0x80) continue;
    const Decoded decoded = decode_first(text.substr(at));
    if (decoded.status != Decoded::Status::valid) return false;
    at += decoded.length - 1;
  }
  return true;
}

template <class Visit>
void for_each_line(std::string_view text, Visit visit) {
  while (!text.empty()) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    visit(line);
    text.remove_prefix(line.size());
  }
}

enum class CodePage : std::uint8_t { western, greek, cyrillic };

/// Accented Latin letters stand among plain ones, while Greek and Cyrillic words are high bytes
/// throughout. Those two differ in a few bytes that are common in one and out of place in the
/// other.
CodePage guess_code_page(std::string_view text) {
  long latin = 0;
  long greek = 0;
  for_each_line(text, [&](std::string_view line) {
    if (is_utf8(line)) return;
    for (std::size_t at = 1; at < line.size(); ++at) {
      const unsigned before = byte_at(line, at - 1);
      const unsigned byte = byte_at(line, at);
      const unsigned after = byte_at(line, at + 1);
      if (byte < 0xC0) continue;
      if (is_letter(static_cast<char>(before)) || is_letter(static_cast<char>(after))) ++latin;
      if (before >= 0xC0 || after >= 0xC0) --latin;

      const bool accented_vowel = (byte >= 0xDC && byte <= 0xDF) || (byte >= 0xFC && byte < 0xFF);
      if (accented_vowel) ++greek;
      if (byte == 0xF2) greek += after < 0xC0 ? 1 : -2;  // A final sigma, or a Cyrillic te.
      if (byte == 0xC0 || byte == 0xD2 || byte == 0xE0 || byte == 0xFB || byte == 0xFF) greek -= 2;
    }
  });
  if (latin >= 0) return CodePage::western;
  return greek >= 0 ? CodePage::greek : CodePage::cyrillic;
}

char32_t character_of(unsigned byte, CodePage page) {
  constexpr std::u32string_view windows_marks = U"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
  constexpr std::u32string_view cyrillic_extras = U" ЎўЈ¤Ґ¦§Ё©Є«¬-®Ї°±Ііґµ¶·ё№є»јЅѕї";
  static_assert(windows_marks.size() == 32 && cyrillic_extras.size() == 32);

  if (byte < 0x80) return byte;
  if (byte < 0xA0) return windows_marks[byte - 0x80];
  if (page == CodePage::cyrillic) {
    return byte < 0xC0 ? cyrillic_extras[byte - 0xA0] : U'А' + (byte - 0xC0);
  }
  if (page == CodePage::greek) {
    if (byte == 0xA2) return U'Ά';
    const bool latin_mark = byte < 0xB8 || byte == 0xBB || byte == 0xBD;
    if (!latin_mark) return U'Έ' + (byte - 0xB8);
  }
  return byte;
}

/// Line by line, since collections are pasted together from files in different encodings.
std::string from_code_page(std::string_view bytes) {
  const CodePage page = guess_code_page(bytes);
  std::string text;
  text.reserve(bytes.size());
  for_each_line(bytes, [&](std::string_view line) {
    if (is_utf8(line)) {
      text += line;
      return;
    }
    for (const char byte : line)
      text += to_utf8(character_of(static_cast<unsigned char>(byte), page));
  });
  return text;
}

}  // namespace

std::optional<std::string> decode(std::string bytes) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (const auto order = utf16_order(bytes)) bytes = from_utf16(bytes, *order);
  if (bytes.starts_with(byte_order_mark)) bytes.erase(0, byte_order_mark.size());
  if (std::ranges::count(std::string_view(bytes).substr(0, opening_bytes), '\0') > stray_zeros) {
    return std::nullopt;
  }
  unify_line_ends(bytes);
  if (is_utf8(bytes)) return bytes;
  return from_code_page(bytes);
}

}  // namespace tavli::record
