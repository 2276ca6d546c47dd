#include "tui/graphics/png.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

// The formats are those of RFC 2083 (PNG), RFC 1950 (zlib) and RFC 1951 (deflate).
namespace tavli::tui {
namespace {

using Bytes = std::vector<std::uint8_t>;

constexpr int end_of_block = 256;
constexpr int symbol_count = 286;
constexpr int longest_code = 15;
using PerSymbol = std::array<std::uint32_t, symbol_count>;

std::uint8_t paeth(std::int16_t left, std::int16_t above, std::int16_t corner) {
  const auto gap = [](int value) { return static_cast<std::int16_t>(std::abs(value)); };
  const std::int16_t to_left = gap(above - corner);
  const std::int16_t to_above = gap(left - corner);
  const std::int16_t to_corner = gap(left + above - 2 * corner);
  const std::int16_t other = to_above <= to_corner ? above : corner;
  return static_cast<std::uint8_t>(to_left <= std::min(to_above, to_corner) ? left : other);
}

Bytes filtered(std::span<const std::uint8_t> samples, Size size, int step) {
  constexpr std::uint8_t paeth_filter = 4;
  const int stride = size.width * step;
  const Bytes nothing_above(stride);
  Bytes errors(samples.size() + size.height);
  for (int y = 0; y < size.height; ++y) {
    const std::uint8_t* row = &samples[y * stride];
    const std::uint8_t* above = y == 0 ? nothing_above.data() : row - stride;
    std::uint8_t* out = &errors[y * (stride + 1)];
    *out++ = paeth_filter;
    for (int i = 0; i < step; ++i) out[i] = static_cast<std::uint8_t>(row[i] - above[i]);
    for (int i = step; i < stride; ++i) {
      out[i] = static_cast<std::uint8_t>(row[i] - paeth(row[i - step], above[i], above[i - step]));
    }
  }
  return errors;
}

/// A repeat of the byte before, as deflate spells its length.
struct Repeat {
  explicit Repeat(unsigned length)
      : extra_bits(std::max(0, static_cast<int>(std::bit_width(length - 3)) - 3)),
        extra((length - 3) & ((1U << extra_bits) - 1)),
        symbol(257 + 4 * extra_bits + ((length - 3) >> extra_bits)) {}

  int extra_bits;
  unsigned extra;
  unsigned symbol;
};

/// Calls `literals(span)` and `repeat(Repeat)` for the pieces that the bytes are sent as. Only
/// zeros are repeated, and they are looked for a word at a time.
template <class OnLiterals, class OnRepeat>
void split_into_runs(std::span<const std::uint8_t> bytes, OnLiterals literals, OnRepeat repeat) {
  constexpr std::size_t word = 8;
  constexpr std::size_t longest = 256;
  const auto is_blank = [bytes](std::size_t at) {
    return at + word <= bytes.size() && std::memcmp(&bytes[at], "\0\0\0\0\0\0\0", word) == 0;
  };
  for (std::size_t at = 0; at < bytes.size();) {
    std::size_t length = 0;
    while (length < longest && is_blank(at + length)) length += word;
    if (length == 0) {
      length = std::min(word, bytes.size() - at);
      literals(bytes.subspan(at, length));
    } else if (at > 0 && bytes[at - 1] == 0) {
      repeat(Repeat(static_cast<unsigned>(length)));
    } else {
      literals(bytes.subspan(at, 1));
      repeat(Repeat(static_cast<unsigned>(length - 1)));
    }
    at += length;
  }
}

/// Huffman's code lengths. If one is too long for deflate, the counts are evened out until none is.
PerSymbol code_lengths(PerSymbol counts) {
  using Node = std::pair<std::uint32_t, int>;
  std::priority_queue<Node, std::vector<Node>, std::greater<>> rarest;
  for (int symbol = 0; symbol < symbol_count; ++symbol) {
    if (counts[symbol] > 0) rarest.emplace(counts[symbol], symbol);
  }
  std::array<int, 2 * symbol_count> parents{};
  for (int parent = symbol_count; rarest.size() > 1; ++parent) {
    std::uint32_t count = 0;
    for (int child = 0; child < 2; ++child, rarest.pop()) {
      count += rarest.top().first;
      parents[rarest.top().second] = parent;
    }
    rarest.emplace(count, parent);
  }
  PerSymbol lengths{};
  for (int symbol = 0; symbol < symbol_count; ++symbol) {
    for (int node = parents[symbol]; node != 0; node = parents[node]) ++lengths[symbol];
  }
  if (std::ranges::max(lengths) <= longest_code) return lengths;
  for (std::uint32_t& count : counts) count = (count + 3) / 4;
  return code_lengths(counts);
}

/// Deflate packs bits from the lowest, but codes from their highest.
std::uint32_t reversed(std::uint32_t code, std::uint32_t length) {
  std::uint32_t result = 0;
  for (; length > 0; --length, code >>= 1) result = result << 1 | (code & 1);
  return result;
}

PerSymbol codes_of(const PerSymbol& lengths) {
  PerSymbol codes{};
  std::uint32_t next = 0;
  for (std::uint32_t length = 1; length <= longest_code; ++length, next <<= 1) {
    for (int symbol = 0; symbol < symbol_count; ++symbol) {
      if (lengths[symbol] == length) codes[symbol] = reversed(next++, length);
    }
  }
  return codes;
}

/// Writes into memory that is known to be large enough, with four bytes to spare.
class BitWriter {
 public:
  explicit BitWriter(char* out) : out_(out) {}

  void put(std::uint32_t value, std::uint32_t count) {
    bits_ |= std::uint64_t{value} << count_;
    count_ += count;
    if (count_ >= 32) flush();
  }
  void flush() {
    for (int byte = 0; byte < 4; ++byte) out_[byte] = static_cast<char>(bits_ >> 8 * byte);
    out_ += 4;
    bits_ >>= 32;
    count_ -= 32;
  }

 private:
  char* out_;
  std::uint64_t bits_ = 0;
  std::uint32_t count_ = 0;
};

/// Starts the last block, with a code of its own. The code's lengths take four bits each, and the
/// only distance is 1.
void describe_code(BitWriter& out, const PerSymbol& lengths) {
  out.put(0b101, 3);
  out.put(symbol_count - 257, 5);
  out.put(0, 5);
  out.put(19 - 4, 4);
  for (int place = 0; place < 19; ++place) out.put(place < 3 ? 0 : 4, 3);
  for (const std::uint32_t length : lengths) out.put(reversed(length, 4), 4);
  out.put(reversed(1, 4), 4);
}
constexpr std::size_t block_header_bits = 17 + 19 * 3 + (symbol_count + 1) * 4;

std::string deflated(const Bytes& bytes) {
  PerSymbol counts{};
  counts[end_of_block] = 1;
  std::size_t bits = block_header_bits;
  split_into_runs(
      bytes,
      [&](std::span<const std::uint8_t> literals) {
        for (const std::uint8_t byte : literals) ++counts[byte];
      },
      [&](Repeat repeat) {
        ++counts[repeat.symbol];
        bits += repeat.extra_bits + 1;
      });
  const PerSymbol lengths = code_lengths(counts);
  const PerSymbol codes = codes_of(lengths);
  for (int symbol = 0; symbol < symbol_count; ++symbol) {
    bits += std::size_t{counts[symbol]} * lengths[symbol];
  }

  std::string packed(bits / 8 + 8, '\0');
  BitWriter header(packed.data());
  describe_code(header, lengths);
  BitWriter out = header;  // A copy whose address is never taken stays in registers.
  split_into_runs(
      bytes,
      [&](std::span<const std::uint8_t> literals) {
        for (const std::uint8_t byte : literals) out.put(codes[byte], lengths[byte]);
      },
      [&](Repeat repeat) {
        out.put(codes[repeat.symbol], lengths[repeat.symbol]);
        out.put(repeat.extra, repeat.extra_bits + 1);
      });
  out.put(codes[end_of_block], lengths[end_of_block]);
  out.flush();
  packed.resize((bits + 7) / 8);
  return packed;
}

std::uint32_t adler32(std::span<const std::uint8_t> bytes) {
  constexpr std::uint32_t modulus = 65521;
  constexpr std::size_t safe_length = 4096;
  std::uint32_t sum = 1;
  std::uint32_t sum_of_sums = 0;
  for (std::size_t at = 0; at < bytes.size(); at += safe_length) {
    const auto length = static_cast<std::uint32_t>(std::min(safe_length, bytes.size() - at));
    sum_of_sums += length * sum;
    for (std::uint32_t i = 0; i < length; ++i) {
      sum += bytes[at + i];
      sum_of_sums += (length - i) * bytes[at + i];
    }
    sum %= modulus;
    sum_of_sums %= modulus;
  }
  return sum_of_sums << 16 | sum;
}

std::uint32_t crc32(std::string_view bytes) {
  static constexpr auto table = [] {
    std::array<std::uint32_t, 256> remainders{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
      std::uint32_t value = byte;
      for (int bit = 0; bit < 8; ++bit) value = value >> 1 ^ (value & 1) * 0xEDB88320;
      remainders[byte] = value;
    }
    return remainders;
  }();
  std::uint32_t crc = ~0U;
  for (const char byte : bytes) crc = crc >> 8 ^ table[(crc ^ byte) & 0xFF];
  return ~crc;
}

std::string big_endian(std::size_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16),
          static_cast<char>(number >> 8), static_cast<char>(number)};
}

void add_chunk(std::string& file, std::string_view name_and_data) {
  file += big_endian(name_and_data.size() - 4);
  file += name_and_data;
  file += big_endian(crc32(name_and_data));
}

}  // namespace

std::string png_of(std::span<const std::uint8_t> samples, Size size, Channels channels) {
  const Bytes errors = filtered(samples, size, static_cast<int>(channels));
  const char colour_type = channels == Channels::rgb ? 2 : 6;
  std::string file = "\x89PNG\r\n\x1A\n";
  add_chunk(file, "IHDR" + big_endian(size.width) + big_endian(size.height) +
                      std::string{8, colour_type, 0, 0, 0});
  add_chunk(file, "IDAT\x78\x01" + deflated(errors) + big_endian(adler32(errors)));
  add_chunk(file, "IEND");
  return file;
}

}  // namespace tavli::tui
