#include "computer/weights.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cerrno>
#include <cstring>
#include <fstream>
#include <iterator>
#include <stdexcept>

namespace tavli::computer {
namespace {

constexpr std::string_view signature = "TAVW";
constexpr std::uint32_t format_version = 1;

std::uint64_t checksum(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return hash;
}

template <class Unsigned>
void append(std::string& bytes, Unsigned number) {
  for (std::size_t i = 0; i < sizeof number; ++i) bytes += static_cast<char>(number >> 8 * i);
}

void require(std::string_view bytes, std::uint64_t size) {
  if (bytes.size() < size) throw std::runtime_error("the weights are cut short");
}

template <class Unsigned>
Unsigned take(std::string_view& bytes) {
  require(bytes, sizeof(Unsigned));
  std::uint64_t number = 0;
  for (std::size_t i = 0; i < sizeof(Unsigned); ++i) {
    number |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << 8 * i;
  }
  bytes.remove_prefix(sizeof(Unsigned));
  return static_cast<Unsigned>(number);
}

std::runtime_error file_error(const std::filesystem::path& file, std::string_view cause) {
  return std::runtime_error(fmt::format("{}: {}", file.string(), cause));
}

}  // namespace

std::string encode_weights(const Weights& weights) {
  std::string bytes(signature);
  append(bytes, format_version);
  append(bytes, static_cast<std::uint32_t>(weights.shape.size()));
  append(bytes, static_cast<std::uint32_t>(weights.values.size()));
  for (const std::uint32_t number : weights.shape) append(bytes, number);
  for (const std::int16_t value : weights.values) append(bytes, static_cast<std::uint16_t>(value));
  append(bytes, checksum(bytes));
  return bytes;
}

Weights decode_weights(std::string_view bytes, const Shape& expected) {
  if (!bytes.starts_with(signature)) throw std::runtime_error("this is not a file of weights");
  std::string_view rest = bytes.substr(signature.size());
  if (const auto version = take<std::uint32_t>(rest); version != format_version) {
    throw std::runtime_error(
        fmt::format("the weights are in format {}, not {}", version, format_version));
  }
  const std::uint64_t shape_size = take<std::uint32_t>(rest);
  const std::uint64_t value_count = take<std::uint32_t>(rest);
  require(rest, shape_size * sizeof(std::uint32_t) + value_count * sizeof(std::int16_t));

  Weights weights{Shape(shape_size), std::vector<std::int16_t>(value_count)};
  for (std::uint32_t& number : weights.shape) number = take<std::uint32_t>(rest);
  for (auto& value : weights.values) value = static_cast<std::int16_t>(take<std::uint16_t>(rest));
  const std::uint64_t sum = checksum(bytes.substr(0, bytes.size() - rest.size()));
  if (take<std::uint64_t>(rest) != sum || !rest.empty()) {
    throw std::runtime_error("the weights are damaged: their checksum is wrong");
  }
  if (weights.shape != expected) {
    throw std::runtime_error(fmt::format("the weights have the shape {}, not {}",
                                         fmt::join(weights.shape, "x"), fmt::join(expected, "x")));
  }
  return weights;
}

void save_weights(const std::filesystem::path& file, const Weights& weights) {
  const std::filesystem::path draft = file.string() + ".new";
  std::ofstream out(draft, std::ios::binary);
  out << encode_weights(weights);
  out.close();
  if (!out) throw file_error(file, std::strerror(errno));
  std::filesystem::rename(draft, file);
}

Weights load_weights(const std::filesystem::path& file, const Shape& expected) {
  std::ifstream in(file, std::ios::binary);
  if (!in) throw file_error(file, std::strerror(errno));
  try {
    return decode_weights(std::string(std::istreambuf_iterator<char>(in), {}), expected);
  } catch (const std::runtime_error& error) {
    throw file_error(file, error.what());
  }
}

}  // namespace tavli::computer
