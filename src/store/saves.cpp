#include "store/saves.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/ascii.hpp"
#include "record/encoding.hpp"
#include "store/match_format.hpp"
#include "store/save_text.hpp"

namespace tavli::store {
namespace {

Result<record::Collection> games_in(const Path& file, Result<std::string> bytes, Variants variants,
                                    std::string_view rules = {}, std::string_view encoding = {}) {
  if (!bytes) return bytes.error();
  auto games = record::Collection::read(*std::move(bytes), variants, rules, encoding);
  if (!games) return in_file(file, games.error());
  return games;
}

Provenance provenance_of(const record::Collection& games, const Match& match) {
  const record::Record first = *games.record(0);
  Provenance provenance{.began = std::string(first.value(tag::date)),
                        .copy_of = std::string(first.value(tag::copy_of))};
  for (std::size_t index = 0; index < games.size() - (match.game().outcome() ? 0 : 1); ++index) {
    provenance.ended.push_back(end_of(*games.record(index)));
  }
  return provenance;
}

std::string without_seed(std::string bytes) {
  return retagged(record::decode(std::move(bytes)).value_or(""),
                  [](const record::Record&, const record::Tag& tag) {
                    return same_word(tag.name, tag::seed) ? std::nullopt : std::optional(tag.value);
                  });
}

bool hides_seed(const MatchSetup& setup) {
  return !setup.length && setup.variant->info().chance == Chance::dice;
}

}  // namespace

Result<std::vector<DatedFile>> game_files_in(Disk& disk, const Path& folder) {
  auto files = disk.files_in(folder);
  if (!files) return files;
  // Hidden files are unfinished writes, and other endings are editors' backups.
  std::erase_if(*files, [](const DatedFile& dated) {
    const std::string_view path = dated.file.native();
    const std::string_view name = path.substr(path.rfind('/') + 1);
    return name.starts_with('.') || name.size() < 4 ||
           !same_word(name.substr(name.size() - 4), ".pdn");
  });
  std::ranges::sort(*files, std::greater{}, [](const DatedFile& dated) {
    return std::tie(dated.written, dated.file.native());
  });
  return files;
}

Result<std::vector<Listing>> Saves::all() const {
  auto files = game_files_in(*disk_, folder_);
  if (!files) return files.error();
  std::vector<Listing> listings;
  listings.reserve(files->size());
  for (const DatedFile& dated : *files) listings.push_back(listing_of(dated));
  return listings;
}

Latest Saves::latest(Resuming resuming) const {
  const auto files = game_files_in(*disk_, folder_);
  if (!files) return {.unreadable = files.error()};
  Latest latest;
  for (const DatedFile& dated : *files) {
    auto summary = summary_of(dated.file);
    if (summary && summary->finished) continue;
    const bool is_series_at_rest =
        summary && !summary->setup.length && summary->results.size() == summary->games;
    if (is_series_at_rest && resuming == Resuming::game_in_play) continue;
    const auto opened = summary ? open(dated.file) : summary.error();
    if (opened) {
      latest.unfinished = {dated.file, dated.written, std::move(summary)};
      break;
    }
    latest.damaged.push_back(opened.error());
  }
  return latest.unfinished || resuming == Resuming::newest ? latest : this->latest();
}

Result<Preview> Saves::preview(const Listing& listing) const {
  const auto games = games_in(listing.file, disk_->read(listing.file), variants_);
  if (!games) return games.error();
  const auto round = read_last_round(*games);
  if (!round) return in_file(listing.file, round.error());
  const std::size_t turns = round->game.turns().size();
  Preview preview{round->game.state_at(0), round->game.state()};
  if (turns < round->rolls.size() && !round->game.outcome()) {
    preview.roll = round->rolls[turns];
  }
  return preview;
}

Result<Opened> Saves::open(const Path& file, std::string_view rules,
                           std::string_view encoding) const {
  Path real = disk_->resolved(file);
  const bool in_folder = real.parent_path() == disk_->resolved(folder_);
  auto bytes = disk_->read(file);
  std::string own_bytes = in_folder && bytes ? *bytes : "";
  const auto games = games_in(file, std::move(bytes), variants_, rules, encoding);
  if (!games) return games.error();
  // With only one game there is no list to show the fault in.
  if (const auto first = games->record(0); !first && games->size() == 1) {
    return in_file(file, first.error());
  }
  if (!is_saved_match(*games)) return Opened(*games);

  auto match = read_match(*games);
  if (!match) return in_file(file, match.error());
  Provenance provenance = provenance_of(*games, *match);
  // Saving over a file that someone has edited would lose their comments and tags.
  const auto is_replaceable = [&] {
    std::string text = MatchWriter().text(*match, provenance);
    if (text == own_bytes) return true;
    const auto ours = record::Collection::read(std::move(text), variants_);
    return ours &&
           says_no_more(record::decode(own_bytes, encoding)->utf8, *games, *ours, variants_);
  };
  if (!in_folder || !is_replaceable()) {
    if (provenance.copy_of.empty()) provenance.copy_of = real.filename();
    real.clear();
  }
  return Opened(OpenMatch{*std::move(match), SaveFile(*disk_, folder_, std::move(provenance),
                                                      std::move(real), std::move(own_bytes))});
}

Result<Path> Saves::export_file(const Path& file, const Path& destination) const {
  const auto bytes = disk_->read(file);
  if (!bytes) return bytes.error();
  const auto summary = summary_of(file);
  const bool hides = summary && hides_seed(summary->setup);
  return write_copy(hides ? without_seed(*bytes) : *bytes, file.filename(), destination);
}

Result<Path> Saves::save_copy(const Match& match, const SaveFile& save_file,
                              const Path& destination) const {
  const std::string text = MatchWriter().text(match, save_file.provenance());
  const Path name = save_file.file().empty() ? Path(new_name(*match.setup().variant))
                                             : save_file.file().filename();
  return write_copy(hides_seed(match.setup()) ? without_seed(text) : text, name, destination);
}

Result<Summary> Saves::summary_of(const Path& file) const {
  auto bytes = disk_->read(file);
  if (auto summary = bytes ? summary_from_tags(*bytes, variants_) : std::nullopt) {
    return *std::move(summary);
  }
  // Someone has been at it, so its moves decide what its tags should say.
  const auto games = games_in(file, std::move(bytes), variants_);
  if (!games) return games.error();
  const auto match = read_match(*games);
  if (!match) return in_file(file, match.error());
  auto summary =
      summary_from_tags(MatchWriter().text(*match, provenance_of(*games, *match)), variants_);
  if (!summary) return in_file(file, Reason::of(record::Fault{record::Fault::Cause::not_a_match}));
  return *std::move(summary);
}

Result<Path> Saves::write_copy(std::string_view text, const Path& name,
                               const Path& destination) const {
  Path file = disk_->is_folder(destination) ? destination / name : destination;
  // Among the saves, a copy must say that it is one, or the records would count its games twice.
  std::string copy(text);
  const std::size_t at = copy.find("[" + std::string(tag::games) + " ");
  if (disk_->resolved(file.has_parent_path() ? file.parent_path() : ".") ==
          disk_->resolved(folder_) &&
      at != std::string::npos &&
      copy.find("[" + std::string(tag::copy_of) + " ") == std::string::npos) {
    const std::string line = to_text(record::Record{.tags = {{std::string(tag::copy_of), name}}});
    copy.insert(at, line, 0, line.find('\n') + 1);
  }
  if (auto failure = disk_->create(file, copy)) return *std::move(failure);
  return file;
}

}  // namespace tavli::store
