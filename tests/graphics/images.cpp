#include "graphics/images.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <stdexcept>

namespace tavli::test {
namespace {

std::uint32_t number_at(std::string_view bytes, std::size_t at) {
  std::uint32_t number = 0;
  for (const char byte : bytes.substr(at, 4))
    number = number << 8 | static_cast<std::uint8_t>(byte);
  return number;
}

class Bits {
 public:
  explicit Bits(std::string_view bytes) : bytes_(bytes) {}

  int take(int count) {
    int value = 0;
    for (int bit = 0; bit < count; ++bit, ++at_)
      value |= (bytes_.at(at_ / 8) >> at_ % 8 & 1) << bit;
    return value;
  }
  bool is_at_end() const { return (at_ + 7) / 8 == bytes_.size(); }

 private:
  std::string_view bytes_;
  std::size_t at_ = 0;
};

class Code {
 public:
  explicit Code(const std::vector<int>& lengths) {
    for (int symbol = 0; symbol < std::ssize(lengths); ++symbol) {
      by_length_.at(lengths[symbol]).push_back(symbol);
    }
    long room = 1;
    for (int length = 1; length <= 15; ++length) room = 2 * room - std::ssize(by_length_[length]);
    insist(room == 0 || (lengths.size() == 1 && lengths[0] == 1), "a code must be complete");
  }

  int read(Bits& bits) const {
    long index = 0;
    for (int length = 1;; ++length) {
      index = 2 * index + bits.take(1);
      const std::vector<int>& symbols = by_length_.at(length);
      if (index < std::ssize(symbols)) return symbols[index];
      index -= std::ssize(symbols);
    }
  }

 private:
  std::array<std::vector<int>, 16> by_length_;
};

/// One last block with a code of its own, and with no repeats among the code's lengths.
std::string inflated(std::string_view packed) {
  constexpr std::array order{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
  constexpr std::array shortest{3,  4,  5,  6,  7,  8,  9,  10, 11,  13,  15,  17,  19,  23, 27,
                                31, 35, 43, 51, 59, 67, 83, 99, 115, 131, 163, 195, 227, 258};
  constexpr std::array extra_bits{0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2,
                                  2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 0};
  Bits bits(packed);
  insist(bits.take(3) == 5, "a last, dynamic block");
  std::vector<int> letter_lengths(bits.take(5) + 257);
  std::vector<int> distance_lengths(bits.take(5) + 1);
  std::vector<int> length_lengths(order.size());
  for (int i = 0, count = bits.take(4) + 4; i < count; ++i) length_lengths[order[i]] = bits.take(3);
  const Code lengths(length_lengths);
  for (int& length : letter_lengths) length = lengths.read(bits);
  for (int& length : distance_lengths) length = lengths.read(bits);

  const Code letters(letter_lengths);
  const Code distances(distance_lengths);
  std::string bytes;
  for (int symbol = letters.read(bits); symbol != 256; symbol = letters.read(bits)) {
    if (symbol < 256) {
      bytes += static_cast<char>(symbol);
      continue;
    }
    const int length = shortest.at(symbol - 257) + bits.take(extra_bits.at(symbol - 257));
    insist(distances.read(bits) == 0, "a distance of 1");
    bytes.append(length, bytes.at(bytes.size() - 1));
  }
  insist(bits.is_at_end(), "nothing after the last block");
  return bytes;
}

std::string unzipped(std::string_view stream) {
  insist(stream.at(0) == 0x78 && (number_at(stream, 0) >> 16) % 31 == 0, "a zlib header");
  std::string bytes = inflated(stream.substr(2, stream.size() - 6));
  std::uint32_t low = 1;
  std::uint32_t high = 0;
  for (const char byte : bytes) {
    low = (low + static_cast<std::uint8_t>(byte)) % 65521;
    high = (high + low) % 65521;
  }
  insist(number_at(stream, stream.size() - 4) == (high << 16 | low), "the Adler sum");
  return bytes;
}

std::map<std::string_view, std::string_view> chunks_of(std::string_view file) {
  insist(file.starts_with("\211PNG\r\n\032\n"), "the PNG signature");
  std::map<std::string_view, std::string_view> chunks;
  for (file.remove_prefix(8); !file.empty(); file.remove_prefix(number_at(file, 0) + 12)) {
    const std::string_view chunk = file.substr(4, number_at(file, 0) + 4);
    std::uint32_t crc = 0xFFFFFFFF;
    for (const char byte : chunk) {
      crc ^= static_cast<std::uint8_t>(byte);
      for (int bit = 0; bit < 8; ++bit) crc = crc % 2 == 1 ? 0xEDB88320 ^ crc / 2 : crc / 2;
    }
    insist(number_at(file, 4 + chunk.size()) == ~crc, "a chunk's CRC");
    chunks[chunk.substr(0, 4)] = chunk.substr(4);
  }
  insist(chunks.contains("IEND"), "an end");
  return chunks;
}

int paeth_prediction(int a, int b, int c) {
  const int p = a + b - c;
  if (std::abs(p - a) <= std::abs(p - b) && std::abs(p - a) <= std::abs(p - c)) return a;
  return std::abs(p - b) <= std::abs(p - c) ? b : c;
}

/// Takes "12;3;4" off the front.
std::vector<int> take_numbers(std::string_view& data) {
  std::vector<int> numbers;
  do {
    if (!numbers.empty()) data.remove_prefix(1);
    const auto read =
        std::from_chars(data.data(), data.data() + data.size(), numbers.emplace_back());
    data.remove_prefix(read.ptr - data.data());
  } while (data.starts_with(';'));
  return numbers;
}

}  // namespace

void insist(bool condition, std::string_view what) {
  if (!condition) throw std::runtime_error("the terminal expected: " + std::string(what));
}

std::string from_base64(std::string_view text) {
  insist(text.size() % 4 == 0, "base64 in fours");
  std::string bytes;
  unsigned bits = 0;
  int count = 0;
  for (const char c : text.substr(0, text.find('='))) {
    const int digit = c >= 'a' ? c - 'a' + 26 : c >= 'A' ? c - 'A' : c - '0' + 52;
    bits = bits << 6 | (c == '+' ? 62 : c == '/' ? 63 : digit);
    if (count += 6; count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
  return bytes;
}

Image from_png(std::string_view file) {
  const auto chunks = chunks_of(file);
  const std::string_view header = chunks.at("IHDR");
  insist(header.size() == 13 && header[8] == 8 && (header[9] == 2 || header[9] == 6),
         "RGB or RGBA");
  Image image({static_cast<int>(number_at(header, 0)), static_cast<int>(number_at(header, 4))});
  const int step = header[9] == 2 ? 3 : 4;
  const int stride = 1 + step * image.size.width;
  const std::string lines = unzipped(chunks.at("IDAT"));
  insist(std::ssize(lines) == stride * image.size.height, "every line");

  // A pixel of zeros stands before each line.
  std::vector<std::uint8_t> above(stride - 1 + step);
  for (int y = 0; y < image.size.height; ++y) {
    insist(lines[y * stride] == 4, "Paeth's filter");
    std::vector<std::uint8_t> line(above.size());
    for (int i = 0; i < stride - 1; ++i) {
      line[i + step] = static_cast<std::uint8_t>(
          lines[y * stride + 1 + i] + paeth_prediction(line[i], above[i + step], above[i]));
    }
    for (int x = 0; x < image.size.width; ++x) {
      const std::uint8_t* pixel = &line[(x + 1) * step];
      if (step == 3 || pixel[3] == 255) image.at(x, y) = {pixel[0], pixel[1], pixel[2]};
    }
    above = line;
  }
  return image;
}

Image from_sixel(std::string_view data, int registers) {
  insist(data.starts_with("\"1;1;"), "square pixels and a size");
  data.remove_prefix(5);
  const std::vector<int> size = take_numbers(data);
  Image image({size.at(0), size.at(1)});
  std::vector<std::optional<tui::Rgb>> colours(registers);
  int colour = 0;
  int repeat = 1;
  for (tui::Point at; !data.empty();) {
    const char command = data.front();
    data.remove_prefix(1);
    if (command == '#') {
      const std::vector<int> numbers = take_numbers(data);
      colour = numbers[0];
      if (numbers.size() == 1) continue;
      insist(numbers.at(1) == 2 && std::max({numbers[2], numbers[3], numbers.at(4)}) <= 100, "RGB");
      const auto level = [&](int i) {
        return static_cast<std::uint8_t>((numbers[i] * 255 + 50) / 100);
      };
      colours.at(colour) = {level(2), level(3), level(4)};
    } else if (command == '!') {
      repeat = take_numbers(data).at(0);
    } else if (command == '$' || command == '-') {
      at = {0, at.y + (command == '-' ? 6 : 0)};
      insist(at.y < image.size.height, "no band below the image");
    } else {
      insist(command >= '?' && command <= '~' && at.x + repeat <= image.size.width, "a sixel");
      for (int bit = 0; bit < 6; ++bit) {
        if (((command - '?') >> bit & 1) == 0) continue;
        std::fill_n(&image.at(at.x, at.y + bit), repeat, colours.at(colour));
      }
      at.x += repeat;
      repeat = 1;
    }
  }
  return image;
}

}  // namespace tavli::test
