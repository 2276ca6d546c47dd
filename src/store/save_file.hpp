#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/match.hpp"
#include "store/disk.hpp"
#include "store/match_format.hpp"

namespace tavli::store {

/// Whether a file that was written then with that text has gone, or an older one has taken its
/// place, as from a backup. A newer one is the work of another running copy.
bool has_lost(Disk& disk, const DatedFile& saved, std::string_view text);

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
  /// Call it before saving a result that redo has brought back, so that it keeps its time.
  void restore_end();
  bool is_lost() const { return has_lost(*disk_, {file_, written_}, bytes_); }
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
  std::optional<When> undone_end_;  ///< Of the result that was last undone.
  Path file_;
  std::string bytes_;
  Moment written_;  ///< By the last save here.
  bool is_new_match_ = false;
  bool is_split_untold_ = false;
  MatchWriter writer_;
};

/// A name for a new save: "2026-03-14-201500-dama-9f3a.pdn".
std::string new_name(const Variant& variant);
/// Such a name without what a file manager adds to tell a duplicate. Any other is left as it is.
std::string original_name(std::string_view name);
/// Writes the text under such a name, in a folder that it makes if need be.
Result<Path> create_in(Disk& disk, const Path& folder, const Variant& variant,
                       std::string_view text);

}  // namespace tavli::store
