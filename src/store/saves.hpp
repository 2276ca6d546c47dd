#pragma once

#include <chrono>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include <tavli/record/collection.hpp>

#include "core/match.hpp"
#include "store/save_file.hpp"

namespace tavli::store {

struct Summary {
  MatchSetup setup;
  BySeat<Score> score;
  std::size_t games = 0;  ///< The last included, even if it is not over.
  std::size_t turns = 0;  ///< Of the last game.
  /// The match is won, or it has no set length and its last game is over.
  bool finished = false;
};

struct Listing {
  Path file;
  std::chrono::system_clock::time_point saved;
  Result<Summary> summary;  ///< Or how the file is damaged.
};

struct Latest {
  std::optional<Listing> unfinished;
  std::vector<Reason> damaged;  ///< Newer files that had to be passed over.
};

/// A saved match, ready to go on.
struct Resumed {
  Match match;
  SaveFile save_file;
};

using Opened = std::variant<Resumed, record::Collection>;

/// The games of any file, a saved match included. A name in `rules` overrides what they say.
/// Wrap the collection's own reasons with in_file, so that they name the file.
Result<record::Collection> read_games(const Path& file, Variants variants,
                                      std::string_view rules = {});

/// Copies a file to a place where there is none. To delete a save, use delete_file.
[[nodiscard]] std::optional<Reason> export_file(const Path& file, const Path& destination);

/// The folder of saved matches.
class Saves {
 public:
  Saves(Path folder, Variants variants) : folder_(std::move(folder)), variants_(variants) {}

  SaveFile new_file() const { return SaveFile(folder_); }
  /// Newest first.
  std::vector<Listing> list() const;
  /// Much quicker than the whole list.
  Latest latest() const;
  /// Opens any file. One outside the folder is never changed: its match is saved to a new file.
  Result<Opened> open(const Path& file, std::string_view rules = {}) const;

 private:
  Path folder_;
  Variants variants_;
};

}  // namespace tavli::store
