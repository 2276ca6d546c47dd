#include "store/save_file.hpp"

#include <fmt/format.h>
#include <sys/file.h>

#include <array>
#include <cerrno>
#include <ctime>
#include <utility>

#include "store/descriptor.hpp"
#include "store/match_format.hpp"

namespace tavli::store {
namespace {

std::string now_as(const char* format) {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  ::localtime_r(&now, &local);
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &local)};
}

/// "2026-03-14-201500-dama-9f3a.pdn". The random part keeps apart matches begun in one second.
std::string new_name(const Match& match) {
  return fmt::format("{}-{}-{:04x}.pdn", now_as("%Y-%m-%d-%H%M%S"),
                     match.setup().variant->info().game, static_cast<std::uint16_t>(fresh_seed()));
}

/// Whether another running copy is replacing the file at this moment. If none is, none can until
/// the descriptor closes. A file system without locks leaves only the comparison of the text.
bool is_being_replaced(const Descriptor& file) {
  return ::flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

}  // namespace

SaveFile::SaveFile(Path folder)
    : folder_(std::move(folder)), origin_(Origin::new_match), date_(now_as("%Y.%m.%d")) {}

SaveFile::SaveFile(Path folder, std::string date)
    : folder_(std::move(folder)), date_(std::move(date)) {}

SaveFile::SaveFile(Path file, std::string bytes, std::string date)
    : folder_(file.parent_path()),
      file_(std::move(file)),
      bytes_(std::move(bytes)),
      date_(std::move(date)) {}

std::optional<Reason> SaveFile::save(const Match& match) {
  std::string text = match_text(match, date_);
  const Descriptor lock(file_, O_RDONLY);
  const auto is_ours = [&] {
    if (is_being_replaced(lock)) return false;
    const auto on_disk = read_file(file_);
    return on_disk && *on_disk == bytes_;
  };
  if (lock && is_ours()) {
    if (text == bytes_) return std::nullopt;
    if (auto failure = write_atomically(file_, text)) return failure;
  } else {
    Path fresh = folder_ / new_name(match);
    if (auto failure = make_folder_for(fresh)) return failure;
    if (auto failure = write_new(fresh, text)) return failure;
    file_ = std::move(fresh);
  }
  bytes_ = std::move(text);
  return std::nullopt;
}

std::optional<Reason> SaveFile::save_first_roll(const Match& match) {
  return origin_ == Origin::new_match && match.roll_in_hand() ? save(match) : std::nullopt;
}

}  // namespace tavli::store
