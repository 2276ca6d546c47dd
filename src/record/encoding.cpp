#include "record/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

#include "record/cursor.hpp"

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
std::string_view utf16_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  const std::size_t units = std::min(bytes.size(), opening_bytes) / 2;
  std::size_t little = 0;
  std::size_t big = 0;
  for (std::size_t at = 0; at < 2 * units; at += 2) {
    little += bytes[at] != 0 && bytes[at + 1] == 0;
    big += bytes[at] == 0 && bytes[at + 1] != 0;
  }
  if (std::max(little, big) <= units / 3) return {};
  return little > big ? "UTF-16LE" : "UTF-16BE";
}

/// Turns bytes into UTF-8.
class Converter {
 public:
  static Result<Converter, Fault> from(std::string_view encoding) {
    const iconv_t opened = iconv_open("UTF-8", std::string(encoding).c_str());
    if (reinterpret_cast<std::intptr_t>(opened) != -1) return Converter(opened);
    return Fault{.cause = Fault::Cause::unknown_encoding, .detail = shortened(encoding)};
  }

  /// Appends as much as is valid, and returns the rest.
  std::string_view append(std::string& text, std::string_view bytes) {
    char* in = const_cast<char*>(bytes.data());
    std::size_t in_left = bytes.size();
    std::array<char, 1024> buffer{};
    const auto convert = [&](char** source) {
      char* out = buffer.data();
      std::size_t out_left = buffer.size();
      const bool is_full =
          iconv(descriptor_.get(), source, &in_left, &out, &out_left) == SIZE_MAX && errno == E2BIG;
      text.append(buffer.data(), out);
      return is_full;
    };
    while (convert(&in)) continue;
    convert(nullptr);  // Some encodings hold a letter back, in case an accent follows.
    return {in, in_left};
  }

  /// Appends it all, with a replacement character for each unit that is not valid.
  void append_all(std::string& text, std::string_view bytes, std::size_t unit) {
    while ((bytes = append(text, bytes)).size() >= unit) {
      text += to_utf8(replacement_character);
      bytes.remove_prefix(unit);
    }
  }

 private:
  explicit Converter(iconv_t opened) : descriptor_(opened, iconv_close) {}

  std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> descriptor_;
};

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

struct Guess {
  std::string_view code_page;
  bool is_toss_up = false;
};

/// Accented Latin letters stand among plain ones, while Greek and Cyrillic words are high bytes
/// throughout. Those two differ in a few bytes that are common in one and out of place in the
/// other.
Guess guess_code_page(std::string_view text) {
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
  if (latin >= 0) return {"WINDOWS-1252"};
  return {greek >= 0 ? "WINDOWS-1253" : "WINDOWS-1251", greek == 0};
}

/// Line by line, since collections are pasted together from files in different encodings.
Result<Text, Fault> from_code_page(std::string_view bytes) {
  const Guess guess = guess_code_page(bytes);
  auto converter = Converter::from(guess.code_page);
  if (!converter) return converter.error();
  Text text;
  text.utf8.reserve(bytes.size());
  std::size_t number = 0;
  for_each_line(bytes, [&](std::string_view line) {
    ++number;
    if (is_utf8(line)) {
      text.utf8 += line;
      return;
    }
    converter->append_all(text.utf8, line, 1);
    if (guess.is_toss_up && !text.doubt) {
      text.doubt = {.cause = Fault::Cause::unsure_encoding,
                    .line = number,
                    .detail = lower_case(guess.code_page)};
    }
  });
  return text;
}

}  // namespace

Result<Text, Fault> decode(std::string bytes, std::string_view encoding) {
  if (const auto name = encoding.empty() ? utf16_encoding(bytes) : encoding; !name.empty()) {
    auto converter = Converter::from(name);
    if (!converter) return converter.error();
    std::string text;
    if (encoding.empty()) {
      converter->append_all(text, bytes, 2);
    } else if (!converter->append(text, bytes).empty()) {
      return Fault{.cause = Fault::Cause::wrong_encoding,
                   .line = static_cast<std::size_t>(std::ranges::count(text, '\n')) + 1,
                   .detail = shortened(encoding)};
    }
    bytes = std::move(text);
  }
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (bytes.starts_with(byte_order_mark)) bytes.erase(0, byte_order_mark.size());
  if (std::ranges::count(std::string_view(bytes).substr(0, opening_bytes), '\0') > stray_zeros) {
    return Fault{Fault::Cause::not_text};
  }
  unify_line_ends(bytes);
  if (is_utf8(bytes)) return Text{std::move(bytes)};
  return from_code_page(bytes);
}

std::optional<std::string> decode(std::string bytes) {
  auto text = decode(std::move(bytes), {});
  return text ? std::optional(std::move(text->utf8)) : std::nullopt;
}

}  // namespace tavli::record
