#include "store/disk.hpp"

#include <fmt/format.h>
#include <pwd.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <cstdlib>

#include "core/match.hpp"
#include "record/limits.hpp"
#include "store/descriptor.hpp"
#include "store/failure.hpp"

namespace tavli::store {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

std::optional<Reason> failure_if(std::error_code error, Failure::Cause cause, const Path& file) {
  if (!error) return std::nullopt;
  return Reason::of(Failure{cause, file, error});
}

/// The XDG specification says to ignore a relative path.
Path xdg_folder(const char* variable, const Path& under_home) {
  const char* const chosen = std::getenv(variable);
  if (chosen != nullptr && *chosen == '/') return Path(chosen) / "tavli";
  const char* home = std::getenv("HOME");
  if (home == nullptr || *home == '\0') {
    const passwd* const user = ::getpwuid(::getuid());
    home = user != nullptr ? user->pw_dir : "/";
  }
  return home / under_home / "tavli";
}

Path folder_of(const Path& file) { return file.has_parent_path() ? file.parent_path() : "."; }

/// Makes a change of name last. Some file systems cannot, and the text is safe by then anyway.
void sync_folder(const Path& folder) {
  if (const Descriptor opened{folder, O_RDONLY | O_DIRECTORY}) ::fsync(opened.number());
}

std::error_code make_folder(const Path& folder) {
  std::error_code error;
  if (fs::exists(folder, error) || error) return error;
  if ((error = make_folder(folder_of(folder)))) return error;
  if (::mkdir(folder.c_str(), S_IRWXU) != 0 && errno != EEXIST) return last_error();
  sync_folder(folder_of(folder));
  return {};
}

std::error_code write_synced(const Path& file, std::string_view text) {
  const Descriptor opened(file, O_WRONLY | O_CREAT | O_EXCL);
  if (!opened) return last_error();
  while (!text.empty()) {
    const ssize_t written = ::write(opened.number(), text.data(), text.size());
    if (written < 0 && errno != EINTR) return last_error();
    if (written > 0) text.remove_prefix(written);
  }
  return ::fsync(opened.number()) == 0 ? std::error_code() : last_error();
}

std::error_code rename_over(const Path& from, const Path& to) {
  std::error_code error;
  fs::rename(from, to, error);
  return error;
}

/// A link fails if the name is taken. On a memory stick without links, looking first has to do.
std::error_code rename_to_free_name(const Path& from, const Path& to) {
  std::error_code error;
  fs::create_hard_link(from, to, error);
  if (!error || error == std::errc::file_exists) return error;
  if (fs::exists(to, error)) return std::make_error_code(std::errc::file_exists);
  return rename_over(from, to);
}

/// The text is whole on the disk before it takes the file's name.
std::error_code write_aside(const Path& file, std::string_view text,
                            std::error_code (*give_name)(const Path&, const Path&)) {
  const auto unique = static_cast<std::uint64_t>(fresh_seed());
  const Path temporary = folder_of(file) / fmt::format(".tavli-{:016x}.tmp", unique);
  std::error_code error = write_synced(temporary, text);
  if (!error) error = give_name(temporary, file);
  ::unlink(temporary.c_str());
  if (!error) sync_folder(folder_of(file));
  return error;
}

}  // namespace

Path data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }
Path config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

Result<std::string> read_file(const Path& file) {
  const auto unreadable = [&file] {
    return Reason::of(Failure{Failure::Cause::cannot_read, file, last_error()});
  };
  const Descriptor opened(file, O_RDONLY);
  struct stat status {};
  if (!opened || ::fstat(opened.number(), &status) != 0) return unreadable();

  const auto stated_size = static_cast<std::size_t>(status.st_size);
  std::string bytes;
  if (stated_size <= record::most_bytes) bytes.reserve(stated_size);
  std::array<char, 1 << 14> block;
  while (std::max(stated_size, bytes.size()) <= record::most_bytes) {
    const ssize_t count = ::read(opened.number(), block.data(), block.size());
    if (count == 0) return bytes;
    if (count < 0 && errno != EINTR) return unreadable();
    if (count > 0) bytes.append(block.data(), count);
  }
  const auto fault = record::past_limit(record::Fault::Cause::too_large, record::most_megabytes);
  return in_file(file, Reason::of(fault));
}

std::optional<Reason> make_folder_for(const Path& file) {
  return failure_if(make_folder(folder_of(file)), Failure::Cause::cannot_write, folder_of(file));
}

std::optional<Reason> write_atomically(const Path& file, std::string_view text) {
  if (auto failure = make_folder_for(file)) return failure;
  // People keep their settings elsewhere behind links, which a rename would replace.
  std::error_code missing;
  const Path target = fs::canonical(file, missing);
  return failure_if(write_aside(missing ? file : target, text, rename_over),
                    Failure::Cause::cannot_write, file);
}

std::optional<Reason> write_new(const Path& file, std::string_view text) {
  return failure_if(write_aside(file, text, rename_to_free_name), Failure::Cause::cannot_write,
                    file);
}

std::optional<Reason> delete_file(const Path& file) {
  std::error_code error;
  if (fs::remove(file, error)) sync_folder(folder_of(file));
  return failure_if(error, Failure::Cause::cannot_delete, file);
}

}  // namespace tavli::store
