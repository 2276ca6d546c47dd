#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/match.hpp"
#include "store/disk.hpp"
#include "store/match_format.hpp"

namespace tavli::store {

/// In a format of strftime().
std::string local_time(Moment moment, const char* format);
/// The local date, as a save writes it: "2026.03.14".
std::string today();
/// The local time, as a save's name begins: "2026-03-14-201500".
std::string stamp_of(Moment moment);
/// Whether such a time falls on such a date.
bool is_on(std::string_view day, std::string_view stamp);

/// Where one match is saved. It only ever replaces text that it read or wrote itself: if another
/// running copy or an editor has changed the file, it moves to a new one.
class SaveFile {
 public:
  /// For a new match. The first save makes its file.
  SaveFile(Disk& disk, Path folder);
  /// For a match that was read from `file`, which then held `bytes`. Without a file, the first save
  /// makes one.
  SaveFile(Disk& disk, Path folder, Provenance provenance, Path file = {}, std::string bytes = {});

  /// Call it after every change, before showing it. If it fails, the earlier save stays whole and
  /// the next call tries again.
  [[nodiscard]] std::optional<Reason> save(const Match& match);
  /// Call it before saving a result that redo has brought back, so that it keeps its day.
  void restore_end_date();
  /// Whether another has changed the file, by more than the time of the turn in hand.
  bool check_superseded();
  /// Whether that check, or a save that moved to a new file, has found it so since this was asked.
  bool take_split() { return std::exchange(is_split_untold_, false); }
  /// Whether to save a match before showing it. A new one must have something to lose: a roll, or
  /// the place in another game from which it goes on.
  bool is_due_at_start(const Match& match) const;
  /// Empty until there is one.
  const Path& file() const { return file_; }
  /// The day on which the match began.
  const std::string& date() const { return provenance_.began; }
  const Provenance& provenance() const { return provenance_; }

 private:
  /// Reads the file again, and takes it as its own if only the turn's time is new.
  bool finds_other_changes();

  Disk* disk_;
  Path folder_;
  Provenance provenance_;
  std::optional<std::string> undone_end_;  ///< The day of the result that was last undone.
  Path file_;
  std::string bytes_;
  bool is_new_match_ = false;
  bool is_split_untold_ = false;
  MatchWriter writer_;
};

/// A name for a new save: "2026-03-14-201500-dama-9f3a.pdn".
std::string new_name(const Variant& variant);

struct SaveName {
  std::string began;     ///< As in stamp_of().
  std::string original;  ///< Without what a file manager adds to tell a duplicate.
};

/// Nothing, unless it begins as such a name.
std::optional<SaveName> read_name(std::string_view name);
/// Writes the text under such a name, in a folder that it makes if need be.
Result<Path> create_in(Disk& disk, const Path& folder, const Variant& variant,
                       std::string_view text);

}  // namespace tavli::store
