#include "computer/dama/endings/table.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <span>

namespace tavli::computer::dama {
namespace {

namespace fs = std::filesystem;

/// Raise it with any change to the numbering, the packing, or what a rule means.
constexpr int table_version = 2;
/// A table is not written into the last of a disk, which saved games need more.
constexpr std::uintmax_t room_to_leave = 4 << 20;

}  // namespace

void EndingTable::add_block(const std::array<Distance, block_size>& distances) {
  const std::size_t start = words_.size();
  starts_.push_back(static_cast<std::uint32_t>(start));
  words_.push_back(0);
  std::array<unsigned, block_size> choices{};
  for (std::size_t i = 0; i < block_size; ++i) {
    const auto word = std::bit_cast<Word>(distances[i]);
    const std::span known = std::span(words_).subspan(start + 1);
    choices[i] = static_cast<unsigned>(std::ranges::find(known, word) - known.begin());
    if (choices[i] == known.size()) words_.push_back(word);
  }
  words_[start] = static_cast<Word>(words_.size() - start - 1);

  const unsigned width = width_for(words_[start]);
  unsigned bits = 0;
  std::size_t filled = 0;
  for (const unsigned choice : choices) {
    bits |= choice << filled;
    filled += width;
    if (filled < word_bits) continue;
    words_.push_back(static_cast<Word>(bits));
    bits >>= word_bits;
    filled -= word_bits;
  }
  if (starts_.size() == blocks()) words_.shrink_to_fit();
}

std::string_view EndingTable::bytes() const {
  return {reinterpret_cast<const char*>(words_.data()), words_.size() * sizeof(Word)};
}

/// It ends in a checksum. One from another library or machine may differ, which costs a rebuild.
std::string EndingTable::heading() const {
  return fmt::format("Tavli endings {0}: {1} {2}x{2} {3} {4:016x}\n", table_version, rules_.name,
                     rules_.board.size(), material_.name(), std::hash<std::string_view>()(bytes()));
}

bool EndingTable::find_blocks() {
  std::size_t start = 0;
  while (start < words_.size()) {
    const Word choices = words_[start];
    if (choices == 0 || choices > block_size) return false;
    starts_.push_back(static_cast<std::uint32_t>(start));
    start += 1 + choices + block_size * width_for(choices) / word_bits;
  }
  return start == words_.size() && starts_.size() == blocks();
}

std::optional<EndingTable> EndingTable::read(const fs::path& file, const Rules& rules,
                                             const Material& material) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  if (error) return std::nullopt;
  EndingTable table(rules, material);
  std::string heading = table.heading();
  const std::size_t most_bytes = table.blocks() * 2 * block_size * sizeof(Word);
  if (size < heading.size() || size - heading.size() > most_bytes) return std::nullopt;

  table.words_.resize((size - heading.size()) / sizeof(Word));
  std::ifstream in(file, std::ios::binary);
  in.read(heading.data(), std::ssize(heading));
  in.read(reinterpret_cast<char*>(table.words_.data()), std::ssize(table.bytes()));
  if (!in || in.peek() != EOF || heading != table.heading() || !table.find_blocks()) {
    return std::nullopt;
  }
  return table;
}

/// There is no need of a temporary file, or of a lock: a file that is read too soon, or cut short,
/// fails its checksum, and two programs that write one table write the same bytes.
std::error_code EndingTable::write(const fs::path& file) const {
  std::error_code error;
  fs::create_directories(file.parent_path(), error);
  if (!error) fs::remove(file, error);
  if (error) return error;
  if (fs::space(file.parent_path(), error).available < bytes().size() + room_to_leave) {
    return std::make_error_code(std::errc::no_space_on_device);
  }
  std::ofstream out(file, std::ios::binary);
  out << heading() << bytes();
  out.close();
  if (out) return {};
  const std::error_code cause(errno, std::generic_category());
  fs::remove(file, error);
  return cause;
}

}  // namespace tavli::computer::dama
