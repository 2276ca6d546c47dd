#include "store/saves.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "record/cursor.hpp"
#include "record/encoding.hpp"
#include "record/tags.hpp"
#include "store/failure.hpp"
#include "store/match_format.hpp"

namespace tavli::store {
namespace {

struct Dated {
  std::filesystem::file_time_type written;
  Path file;
};

/// Hidden files are unfinished writes, and other endings are editors' backups.
std::vector<Dated> newest_first(const Path& folder) {
  std::vector<Dated> files;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const Path& file = entry->path();
    std::error_code gone;
    if (file.filename().native().starts_with('.') ||
        !same_word(file.extension().native(), ".pdn") || !entry->is_regular_file(gone)) {
      continue;
    }
    files.push_back({entry->last_write_time(gone), file});
  }
  std::ranges::sort(files, std::greater{}, [](const Dated& dated) {
    return std::tie(dated.written, dated.file.native());
  });
  return files;
}

Result<record::Collection> games_in(const Path& file, Result<std::string> bytes, Variants variants,
                                    std::string_view rules = {}) {
  if (!bytes) return bytes.error();
  auto games = record::Collection::read(*std::move(bytes), variants, rules);
  if (!games) return in_file(file, games.error());
  return games;
}

Result<Summary> summary_of(const Path& file, Result<std::string> bytes, Variants variants) {
  const auto games = games_in(file, std::move(bytes), variants);
  if (!games) return games.error();
  const auto match = read_match(*games);
  if (!match) return in_file(file, match.error());
  return Summary{match->setup(),
                 {{match->score(Seat::first), match->score(Seat::second)}},
                 match->rounds().size(),
                 match->game().turns().size(),
                 match->is_finished()};
}

Listing listing_of(const Dated& dated, Result<std::string> bytes, Variants variants) {
  using std::chrono::system_clock;
  const auto saved = std::chrono::file_clock::to_sys(dated.written);
  return {dated.file, std::chrono::time_point_cast<system_clock::duration>(saved),
          summary_of(dated.file, std::move(bytes), variants)};
}

/// The text without what an editor changes unasked: encoding, line ends and spacing.
std::string substance_of(std::string bytes) {
  std::string text = record::decode(std::move(bytes)).value_or("");
  std::erase_if(text, record::Cursor::is_blank);
  return text;
}

}  // namespace

Result<record::Collection> read_games(const Path& file, Variants variants, std::string_view rules) {
  return games_in(file, read_file(file), variants, rules);
}

std::optional<Reason> export_file(const Path& file, const Path& destination) {
  const auto bytes = read_file(file);
  if (!bytes) return bytes.error();
  std::error_code error;
  const bool into_folder = std::filesystem::is_directory(destination, error);
  return write_new(into_folder ? destination / file.filename() : destination, *bytes);
}

std::vector<Listing> Saves::list() const {
  std::vector<Listing> listings;
  for (const Dated& dated : newest_first(folder_)) {
    listings.push_back(listing_of(dated, read_file(dated.file), variants_));
  }
  return listings;
}

Latest Saves::latest() const {
  Latest latest;
  for (const Dated& dated : newest_first(folder_)) {
    auto bytes = read_file(dated.file);
    if (bytes && says_finished(*bytes)) continue;
    Listing listing = listing_of(dated, std::move(bytes), variants_);
    if (!listing.summary) {
      latest.damaged.push_back(listing.summary.error());
    } else if (!listing.summary->finished) {
      latest.unfinished = std::move(listing);
      break;
    }
  }
  return latest;
}

Result<Opened> Saves::open(const Path& file, std::string_view rules) const {
  std::error_code error;
  const Path real = std::filesystem::canonical(file, error);
  const bool in_folder = !error && std::filesystem::equivalent(real.parent_path(), folder_, error);
  auto bytes = read_file(file);
  std::string own_bytes = in_folder && bytes ? *bytes : "";
  const auto games = games_in(file, std::move(bytes), variants_, rules);
  if (!games) return games.error();
  // With only one game there is no list to show the fault in.
  if (const auto first = games->record(0); !first && games->size() == 1) {
    return in_file(file, first.error());
  }
  if (!is_saved_match(*games)) return Opened(*games);

  auto match = read_match(*games);
  if (!match) return in_file(file, match.error());
  // Saving over a file that someone has edited would lose their comments and tags.
  std::string date(games->record(0)->value(record::tag::date));
  const bool replaceable =
      in_folder && substance_of(own_bytes) == substance_of(match_text(*match, date));
  return Opened(
      Resumed{*std::move(match), replaceable ? SaveFile(real, std::move(own_bytes), std::move(date))
                                             : SaveFile(folder_, std::move(date))});
}

}  // namespace tavli::store
