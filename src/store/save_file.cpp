#include "store/save_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/ascii.hpp"
#include "record/encoding.hpp"
#include "store/saves.hpp"

namespace tavli::store {
namespace {

/// A save's text without what changes though nobody moves: its encoding and line ends, and the tag
/// that two running copies with a clock both write.
std::string essence_of(std::string bytes) {
  std::string text = record::decode(std::move(bytes)).value_or("");
  const std::size_t start = text.rfind(fmt::format("\n[{} ", tag::turn_time));
  if (start != std::string::npos) text.erase(start, text.find('\n', start + 1) - start);
  return text;
}

}  // namespace

bool has_lost(Disk& disk, const DatedFile& saved, std::string_view text) {
  if (saved.file.empty()) return false;
  const auto holds_text = [&](const Path& file) {
    const auto found = disk.read(file);
    return found && *found == text;
  };
  if (const auto time = disk.time_of(saved.file))
    return *time < saved.written && !holds_text(saved.file);
  // It may only have been given another name.
  const auto files = game_files_in(disk, saved.file.parent_path());
  return !files || std::ranges::none_of(*files, [&](const DatedFile& other) {
    return other.written == saved.written && holds_text(other.file);
  });
}

std::string new_name(const Variant& variant) {
  // The random part keeps apart matches begun in one second.
  return fmt::format("{}-{}-{:04x}.pdn",
                     local_time(std::chrono::system_clock::now(), "%Y-%m-%d-%H%M%S"),
                     variant.info().game, static_cast<std::uint16_t>(fresh_seed()));
}

std::string original_name(std::string_view name) {
  constexpr std::string_view stamp = "0000-00-00-000000-";
  constexpr std::size_t random_digits = 4;
  const auto fits = [](char form, char given) {
    return form == '0' ? is_digit(given) : form == given;
  };
  const std::size_t last_dash = name.find('-', stamp.size());
  if (last_dash == name.npos || !std::ranges::equal(stamp, name.substr(0, stamp.size()), fits))
    return std::string(name);
  return fmt::format("{}.pdn", name.substr(0, last_dash + 1 + random_digits));
}

Result<Path> create_in(Disk& disk, const Path& folder, const Variant& variant,
                       std::string_view text) {
  if (auto failure = disk.make_folder(folder)) return *std::move(failure);
  // Now and then the random part of a name is not enough.
  for (int tries_left = 3;; --tries_left) {
    Path file = folder / new_name(variant);
    const auto failure = disk.create(file, text);
    if (!failure) return file;
    const auto* const why = failure->as<Failure>();
    if (why == nullptr) return *failure;
    // Nobody will find a file of that name, and the next try has another.
    if (tries_left == 0 || why->error != std::errc::file_exists)
      return Reason::of(Failure{why->cause, folder, why->error});
  }
}

SaveFile::SaveFile(Disk& disk, Path folder)
    : disk_(&disk),
      folder_(std::move(folder)),
      provenance_{when_of(disk.now()).day},
      is_new_match_(true) {}

SaveFile::SaveFile(Disk& disk, Path folder, Provenance provenance, Path file, std::string bytes)
    : disk_(&disk),
      folder_(std::move(folder)),
      provenance_(std::move(provenance)),
      file_(std::move(file)),
      bytes_(std::move(bytes)) {}

std::optional<Reason> SaveFile::save(const Match& match) {
  const std::size_t results = match.rounds().size() - (match.game().outcome() ? 0 : 1);
  std::vector<When>& ended = provenance_.ended;
  if (results < ended.size()) undone_end_ = ended[results];
  ended.resize(results, results > ended.size() ? when_of(disk_->now()) : When{});
  bool is_superseded = false;  // A save that was deleted is only made again.
  if (!file_.empty()) {
    std::string text = writer_.text(match, provenance_);
    auto replaced = disk_->replace(file_, bytes_, text, std::nullopt);
    if (replaced && *replaced == Disk::Replaced::changed_by_another) {
      is_superseded = finds_other_changes();
      if (!is_superseded) replaced = disk_->replace(file_, bytes_, text, std::nullopt);
    }
    if (!replaced) return replaced.error();
    if (*replaced == Disk::Replaced::yes) {
      bytes_ = std::move(text);
      written_ = disk_->time_of(file_).value_or(Moment());
      return std::nullopt;
    }
  }
  // It has split only once the new file is made. Until then the old one may come back.
  Provenance split = provenance_;
  if (split.copy_of.empty()) split.copy_of = file_.filename();
  std::string text = writer_.text(match, split);
  auto fresh = create_in(*disk_, folder_, *match.setup().variant, text);
  if (!fresh) return fresh.error();
  is_split_untold_ |= is_superseded;
  provenance_ = std::move(split);
  file_ = *std::move(fresh);
  bytes_ = std::move(text);
  written_ = disk_->time_of(file_).value_or(Moment());
  return std::nullopt;
}

void SaveFile::restore_end() {
  if (undone_end_) provenance_.ended.push_back(*std::exchange(undone_end_, {}));
}

bool SaveFile::check_superseded() {
  const bool is_superseded = !file_.empty() && finds_other_changes();
  is_split_untold_ |= is_superseded;
  return is_superseded;
}

bool SaveFile::finds_other_changes() {
  auto found = disk_->read(file_);
  if (!found) return false;
  if (essence_of(*found) != essence_of(bytes_)) return true;
  bytes_ = *std::move(found);
  return false;
}

bool SaveFile::is_due_at_start(const Match& match) const {
  const bool has_something_to_lose = match.roll_in_hand() || match.setup().origin == Origin::branch;
  return is_new_match_ && has_something_to_lose;
}

}  // namespace tavli::store
