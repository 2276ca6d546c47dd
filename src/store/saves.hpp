#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include <tavli/record/collection.hpp>

#include "core/match.hpp"
#include "store/disk.hpp"
#include "store/save_file.hpp"
#include "store/summary.hpp"

namespace tavli::store {

struct Listing {
  Path file;
  Moment saved;
  Result<Summary> summary;  ///< Or how the file is damaged.
};

/// What is looked for among the matches that are not won.
enum class Resuming : std::uint8_t {
  newest,
  /// A series that stands between games comes last. A script's moves are meant for a game in play.
  game_in_play,
};

struct Latest {
  std::optional<Listing> unfinished;
  std::vector<Reason> damaged;       ///< Newer files that had to be passed over.
  std::optional<Reason> unreadable;  ///< Why the folder could not be read.
};

/// What a picture of a save needs.
struct Preview {
  StatePtr start;
  StatePtr state;
  std::optional<Roll> roll;
};

/// A match, ready to go on, and where it is saved.
struct OpenMatch {
  Match match;
  SaveFile save_file;
  Path follows;  ///< The save of the match whose result has just been left for this one, if any.
};

using Opened = std::variant<OpenMatch, record::Collection>;

/// The PDN files of a folder, newest first.
Result<std::vector<DatedFile>> game_files_in(Disk& disk, const Path& folder);

/// The folder of saved matches.
class Saves {
 public:
  Saves(Path folder, Variants variants, Disk& disk = real_disk())
      : folder_(std::move(folder)), variants_(variants), disk_(&disk) {}

  Disk& disk() const { return *disk_; }
  const Path& folder() const { return folder_; }
  SaveFile new_file() const { return {*disk_, folder_}; }

  /// Newest first. It reads only tags, so an illegal move shows when the save is opened.
  Result<std::vector<Listing>> all() const;
  /// One of those.
  Listing listing_of(const DatedFile& dated) const {
    return {dated.file, dated.written, summary_of(dated.file)};
  }
  /// The newest match that is not won and can be opened.
  Latest latest(Resuming resuming = Resuming::newest) const;
  /// Replays only the last game.
  Result<Preview> preview(const Listing& listing) const;
  /// Opens any file. One outside the folder is never changed: its match is saved to a new file.
  Result<Opened> open(const Path& file, std::string_view rules = {},
                      std::string_view encoding = {}) const;

  /// Writes a copy to a destination that is free or, under `name`, into one that is a folder. Gives
  /// the file.
  Result<Path> write_copy(std::string_view text, const Path& name, const Path& destination) const;
  // The same for a match. The copy of a series with no set length has no seed, which would give
  // away the dice of the games to come.
  Result<Path> export_file(const Path& file, const Path& destination) const;
  Result<Path> save_copy(const Match& match, const SaveFile& save_file,
                         const Path& destination) const;
  [[nodiscard]] std::optional<Reason> remove(const Path& file) const { return disk_->remove(file); }

 private:
  Result<Summary> summary_of(const Path& file) const;

  Path folder_;
  Variants variants_;
  Disk* disk_;
};

}  // namespace tavli::store
