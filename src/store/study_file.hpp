#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <tavli/record/collection.hpp>

#include "store/saves.hpp"

namespace tavli::store {

/// The studies that have been saved, newest first.
Result<std::vector<DatedFile>> saved_studies(const Saves& saves);
/// Whether the file is one of those.
bool is_study(const Saves& saves, const Path& file);

/// Why a study has been given a file: it had none, or the one it had was changed or deleted.
enum class NewFile : std::uint8_t { first, split };

/// Where one study is saved. Like a SaveFile it only replaces text that it could have written
/// itself, and only among the studies. Any other file is left alone, and a new one is begun.
class StudyFile {
 public:
  explicit StudyFile(const Saves& saves) : saves_(saves) {}
  /// `source` is the file that the game came from, if any.
  StudyFile(const Saves& saves, const Path& source, const record::Replay& as_opened);

  [[nodiscard]] std::optional<Reason> save(const record::Replay& replay);
  bool is_lost() const { return has_lost(saves_.disk(), {file_, written_}, text_); }
  /// Empty until there is one.
  const Path& file() const { return file_; }
  /// Tells it once, after a save has begun a file.
  std::optional<NewFile> take_new_file() { return std::exchange(new_file_, std::nullopt); }

 private:
  Result<Disk::Replaced> replace_with(std::string_view text) const;

  const Saves& saves_;
  Path file_;
  std::string text_;
  Moment written_;  ///< By the last save here.
  std::optional<NewFile> new_file_;
};

}  // namespace tavli::store
