#include "store/disk.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <set>

#include "core/match.hpp"
#include "record/limits.hpp"

namespace tavli::store {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

std::error_code last_error() { return {errno, std::generic_category()}; }

Reason unreadable(const Path& file, std::error_code error = last_error()) {
  return Reason::of(Failure{Failure::Cause::cannot_read, file, error});
}

std::optional<Reason> unwritable_if(std::error_code error, const Path& file) {
  if (!error) return std::nullopt;
  return Reason::of(Failure{Failure::Cause::cannot_write, file, error});
}

/// An open file that closes itself. If it could not be opened, errno says why.
class Descriptor {
 public:
  Descriptor(const Path& file, int flags, mode_t mode = 0)
      : number_(::open(file.c_str(), flags | O_CLOEXEC | O_NOCTTY, mode)) {}
  ~Descriptor() {
    if (number_ >= 0) ::close(number_);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  explicit operator bool() const { return number_ >= 0; }
  int number() const { return number_; }

  bool sync() const {
#ifdef F_FULLFSYNC
    // On macOS, fsync stops at the drive's cache. Network file systems have nothing better.
    if (::fcntl(number_, F_FULLFSYNC) == 0) return true;
#endif
    return ::fsync(number_) == 0;
  }

 private:
  int number_;
};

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
  if (const Descriptor opened{folder, O_RDONLY | O_DIRECTORY}) opened.sync();
}

std::error_code make_folders(const Path& folder) {
  std::error_code error;
  if (fs::exists(folder, error) || error) return error;
  if ((error = make_folders(folder_of(folder)))) return error;
  if (::mkdir(folder.c_str(), S_IRWXU) != 0 && errno != EEXIST) return last_error();
  sync_folder(folder_of(folder));
  return {};
}

/// Whether the path leads through a link to nothing, such as to a drive that is unplugged.
bool is_away(const Path& path) {
  std::error_code ignored;
  if (!path.has_relative_path() || fs::exists(path, ignored)) return false;
  return fs::is_symlink(path, ignored) || is_away(path.parent_path());
}

/// People keep their settings elsewhere behind links, which a rename would replace. There may be no
/// file at the end yet.
Path end_of_links(Path file) {
  constexpr int most_links = 40;
  for (int links = 0; links < most_links; ++links) {
    std::error_code no_link;
    const Path target = fs::read_symlink(file, no_link);
    if (no_link) break;
    file = file.parent_path() / target;
  }
  return file;
}

/// A rename would replace it all the same.
bool is_read_only(const Path& file) {
  struct stat status {};
  return ::stat(file.c_str(), &status) == 0 && (status.st_mode & 0222) == 0;
}

Moment moment_of(fs::file_time_type time) {
  return std::chrono::time_point_cast<Moment::duration>(std::chrono::file_clock::to_sys(time));
}

constexpr std::string_view temporary_start = ".tavli-";
constexpr std::string_view temporary_end = ".tmp";

/// Deletes the temporary files of copies that were killed. A young one may still be in use.
void clear_leftovers(const Path& folder) {
  const std::unique_ptr<DIR, int (*)(DIR*)> entries(::opendir(folder.c_str()), ::closedir);
  if (!entries) return;
  while (const dirent* const entry = ::readdir(entries.get())) {
    const std::string_view name = entry->d_name;
    if (!name.starts_with(temporary_start) || !name.ends_with(temporary_end)) continue;
    std::error_code gone;
    const auto written = fs::last_write_time(folder / name, gone);
    if (!gone && fs::file_time_type::clock::now() - written > 1min) fs::remove(folder / name, gone);
  }
}

/// Writes `temporary`, with the permissions of the file that it will replace.
std::error_code write_synced(const Path& temporary, const Path& file, std::string_view text) {
  struct stat old {};
  const bool replaces = ::stat(file.c_str(), &old) == 0;
  const Descriptor opened(temporary, O_WRONLY | O_CREAT | O_EXCL, replaces ? 0600 : 0666);
  if (!opened) return last_error();
  // A memory stick has no permissions to keep, and is no worse for that.
  if (replaces) ::fchmod(opened.number(), old.st_mode & 0777);
  while (!text.empty()) {
    const ssize_t written = ::write(opened.number(), text.data(), text.size());
    if (written < 0 && errno != EINTR) return last_error();
    if (written > 0) text.remove_prefix(written);
  }
  return opened.sync() ? std::error_code() : last_error();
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

class RealDisk final : public Disk {
 public:
  Result<std::string> read(const Path& file) override {
    const Descriptor opened(file, O_RDONLY);
    struct stat status {};
    if (!opened || ::fstat(opened.number(), &status) != 0) return unreadable(file);

    // A pipe states no size, so there is always room to see whether more follows.
    std::string bytes;
    std::size_t filled = 0;
    for (auto size = static_cast<std::size_t>(status.st_size); size <= record::most_bytes;) {
      if (filled == bytes.size()) bytes.resize(size + (filled == 0 ? 1 : std::size_t{1} << 16));
      const ssize_t count = ::read(opened.number(), &bytes[filled], bytes.size() - filled);
      if (count < 0 && errno != EINTR) return unreadable(file);
      if (count > 0) size = std::max(size, filled += count);
      if (count != 0) continue;
      bytes.resize(filled);
      return bytes;
    }
    const auto fault = record::past_limit(record::Fault::Cause::too_large, record::most_megabytes);
    return in_file(file, Reason::of(fault));
  }

  Result<std::vector<DatedFile>> files_in(const Path& folder) override {
    std::vector<DatedFile> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
      std::error_code ignored;
      if (!entry->is_regular_file(ignored)) continue;
      const auto written = entry->last_write_time(ignored);
      files.push_back({entry->path(), ignored ? Moment() : moment_of(written)});
    }
    const bool is_unmade = error == std::errc::no_such_file_or_directory && !is_away(folder);
    if (error && !is_unmade) return unreadable(folder, error);
    return files;
  }

  std::optional<Moment> time_of(const Path& file) override {
    std::error_code missing;
    const auto time = fs::last_write_time(file, missing);
    return missing ? std::nullopt : std::optional(moment_of(time));
  }

  bool is_folder(const Path& path) override {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
  }

  Moment now() override { return std::chrono::system_clock::now(); }

  Path resolved(const Path& path) override {
    std::error_code missing;
    const Path real = fs::canonical(path, missing);
    return missing ? path : real;
  }

  std::optional<Reason> make_folder(const Path& folder) override {
    return unwritable_if(make_folders(folder), folder);
  }

  std::optional<Reason> write(const Path& file, std::string_view text) override {
    if (auto failure = make_folder(folder_of(file))) return failure;
    if (is_read_only(file))
      return unwritable_if(std::make_error_code(std::errc::permission_denied), file);
    return write_over(file, text);
  }

  std::optional<Reason> create(const Path& file, std::string_view text) override {
    return unwritable_if(write_aside(file, text, rename_to_free_name), file);
  }

  Result<Replaced> replace(const Path& file, std::string_view old_text, std::string_view text,
                           std::optional<Moment> written) override {
    // No other running copy can replace the file until the lock closes. A file system without
    // locks leaves only the comparison of the text.
    const Descriptor lock(file, O_RDONLY);
    if (!lock || (::flock(lock.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)) {
      return Replaced::changed_by_another;
    }
    if (const auto held = read(file); !held || *held != old_text) {
      return Replaced::changed_by_another;
    }
    if (text == old_text) return Replaced::yes;
    if (auto failure = write_over(file, text)) return *failure;
    std::error_code ignored;
    if (written) fs::last_write_time(file, std::chrono::file_clock::from_sys(*written), ignored);
    return Replaced::yes;
  }

  std::optional<Reason> remove(const Path& file) override {
    std::error_code error;
    if (fs::remove(file, error)) sync_folder(folder_of(file));
    if (!error) return std::nullopt;
    return Reason::of(Failure{Failure::Cause::cannot_delete, file, error});
  }

 private:
  std::optional<Reason> write_over(const Path& file, std::string_view text) {
    const Path target = end_of_links(file);
    return unwritable_if(write_aside(target, text, rename_over), target);
  }

  /// The text is whole on the disk before it takes the file's name.
  std::error_code write_aside(const Path& file, std::string_view text,
                              std::error_code (*give_name)(const Path&, const Path&)) {
    const Path folder = folder_of(file);
    if (const std::scoped_lock guard(mutex_); cleared_.insert(folder).second) {
      clear_leftovers(folder);
    }
    const auto unique = static_cast<std::uint64_t>(fresh_seed());
    const Path temporary =
        folder / fmt::format("{}{:016x}{}", temporary_start, unique, temporary_end);
    std::error_code error = write_synced(temporary, file, text);
    if (!error) error = give_name(temporary, file);
    ::unlink(temporary.c_str());
    if (!error) sync_folder(folder);
    return error;
  }

  std::mutex mutex_;
  std::set<Path> cleared_;  ///< Once is enough, and a large folder takes too long for every turn.
};

}  // namespace

Disk& real_disk() {
  static RealDisk disk;
  return disk;
}

Path data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }
Path config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }
Path cache_folder() { return xdg_folder("XDG_CACHE_HOME", ".cache"); }

}  // namespace tavli::store
