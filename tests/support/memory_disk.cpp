#include "support/memory_disk.hpp"

#include <algorithm>
#include <utility>

namespace tavli::test {
namespace {

using DiskCause = store::Failure::Cause;

Reason disk_failure(DiskCause cause, const store::Path& file, std::errc error) {
  return Reason::of(store::Failure{cause, file, std::make_error_code(error)});
}

}  // namespace

store::Path MemoryDisk::put(const Path& file, std::string_view text) {
  now_ += std::chrono::milliseconds(1);
  files_[resolved(file)] = {std::string(text), now_};
  return file;
}

Result<std::string> MemoryDisk::read(const Path& file) {
  if (!read_error_ && has(resolved(file))) return text_of(resolved(file));
  return disk_failure(DiskCause::cannot_read, file,
                      read_error_.value_or(std::errc::no_such_file_or_directory));
}

Result<std::vector<store::DatedFile>> MemoryDisk::files_in(const Path& folder) {
  if (read_error_) return disk_failure(DiskCause::cannot_read, folder, *read_error_);
  std::vector<store::DatedFile> found;
  for (const auto& [path, file] : files_) {
    if (path == resolved(folder / path.filename())) found.push_back({path, file.written});
  }
  return found;
}

bool MemoryDisk::is_folder(const Path& path) {
  const std::string start = path / "";
  return std::ranges::any_of(
      files_, [&start](const auto& file) { return file.first.native().starts_with(start); });
}

std::optional<Reason> MemoryDisk::make_folder(const Path& folder) {
  if (write_error_) return disk_failure(DiskCause::cannot_write, folder, *write_error_);
  return std::nullopt;
}

std::optional<Reason> MemoryDisk::write(const Path& file, std::string_view text) {
  if (write_error_ && file.native().starts_with(failing_folder_))
    return disk_failure(DiskCause::cannot_write, file, *write_error_);
  put(file, text);
  return std::nullopt;
}

std::optional<Reason> MemoryDisk::create(const Path& file, std::string_view text) {
  if (const auto rival = std::exchange(rival_text_, std::nullopt)) put(file, *rival);
  if (!has(resolved(file))) return write(file, text);
  return disk_failure(DiskCause::cannot_write, file, std::errc::file_exists);
}

Result<store::Disk::Replaced> MemoryDisk::replace(const Path& file, std::string_view old_text,
                                                  std::string_view text,
                                                  std::optional<store::Moment> written) {
  if (!has(file) || text_of(file) != old_text) return Replaced::changed_by_another;
  if (text == old_text) return Replaced::yes;
  if (auto failure = write(file, text)) return *failure;
  if (written) files_[file].written = *written;
  return Replaced::yes;
}

std::optional<Reason> MemoryDisk::remove(const Path& file) {
  if (write_error_) return disk_failure(DiskCause::cannot_delete, file, *write_error_);
  files_.erase(resolved(file));
  return std::nullopt;
}

}  // namespace tavli::test
