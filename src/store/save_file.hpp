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
  enum class Origin : std::uint8_t { new_match, read_from_file };

  /// For a match that has no file of its own. The first save makes one.
  explicit SaveFile(Path folder, Origin origin = Origin::new_match);
  /// For a match that began on `date` and was read from `file`, which then held `bytes`.
  SaveFile(Path file, std::string bytes, std::string date);

  /// Call it after every change, before showing it. If it fails, the earlier save stays whole and
  /// the next call tries again.
  [[nodiscard]] std::optional<Reason> save(const Match& match);
  /// Call it before showing a match. A new one is saved only if it has a roll to lose.
  [[nodiscard]] std::optional<Reason> save_first_roll(const Match& match);
  /// Empty until there is one.
  const Path& file() const { return file_; }

 private:
  Path folder_;
  Origin origin_ = Origin::read_from_file;
  Path file_;
  std::string bytes_;
  std::string date_;
};

}  // namespace tavli::store
