#include "store/study_file.hpp"

#include <algorithm>

#include "record/encoding.hpp"

namespace tavli::store {
namespace {

Path studies_folder(const Saves& saves) { return saves.folder() / "studies"; }

}  // namespace

Result<std::vector<DatedFile>> saved_studies(const Saves& saves) {
  return game_files_in(saves.disk(), studies_folder(saves));
}

bool is_study(const Saves& saves, const Path& file) {
  Disk& disk = saves.disk();
  return !file.empty() && disk.resolved(file).parent_path() == disk.resolved(studies_folder(saves));
}

StudyFile::StudyFile(const Saves& saves, const Path& source, const record::Replay& as_opened)
    : saves_(saves) {
  if (!is_study(saves, source)) return;
  file_ = saves.disk().resolved(source);
  text_ = to_text(written(as_opened));
}

Result<Disk::Replaced> StudyFile::replace_with(std::string_view text) const {
  if (file_.empty()) return Disk::Replaced::changed_by_another;
  Disk& disk = saves_.disk();
  auto replaced = disk.replace(file_, text_, text, std::nullopt);
  if (!replaced || *replaced == Disk::Replaced::yes) return replaced;
  // An editor may have changed no more than its encoding or line ends.
  const auto found = disk.read(file_);
  if (!found || record::decode(*found) != text_) return replaced;
  return disk.replace(file_, *found, text, std::nullopt);
}

std::optional<Reason> StudyFile::save(const record::Replay& replay) {
  Disk& disk = saves_.disk();
  std::string text = to_text(written(replay));
  const auto replaced = replace_with(text);
  if (!replaced) return replaced.error();
  if (*replaced == Disk::Replaced::changed_by_another) {
    auto fresh = create_in(disk, studies_folder(saves_), *replay.variant, text);
    if (!fresh) return fresh.error();
    new_file_ = file_.empty() ? NewFile::first : NewFile::split;
    file_ = *std::move(fresh);
  }
  text_ = std::move(text);
  written_ = disk.time_of(file_).value_or(Moment());
  return std::nullopt;
}

}  // namespace tavli::store
