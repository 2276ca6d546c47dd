#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/match.hpp"
#include "store/disk.hpp"

namespace tavli::store {

/// Where one match is saved. It only ever replaces text that it read or wrote itself: if another
/// running copy or an editor has changed the file, it moves to a new one.
class SaveFile {
 public:
  /// For a new match. The first save makes its file.
  explicit SaveFile(Path folder);
  /// For a match that began on `date` and was read from a file that must stay as it is.
  SaveFile(Path folder, std::string date);
  /// For a match that began on `date` and was read from `file`, which then held `bytes`.
  SaveFile(Path file, std::string bytes, std::string date);

  /// Call it after every change, before showing it. If it fails, the earlier save stays whole and
  /// the next call tries again.
  [[nodiscard]] std::optional<Reason> save(const Match& match);
  /// Call it before showing a match. A new one is saved only if it has a roll to lose.
  [[nodiscard]] std::optional<Reason> save_first_roll(const Match& match);
  /// Empty until there is one.
  const Path& file() const { return file_; }
  /// The day on which the match began.
  const std::string& date() const { return date_; }

 private:
  enum class Origin : std::uint8_t { new_match, read_from_file };

  Path folder_;
  Origin origin_ = Origin::read_from_file;
  Path file_;
  std::string bytes_;
  std::string date_;
};

}  // namespace tavli::store
