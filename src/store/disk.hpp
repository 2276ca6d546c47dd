#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include <tavli/core/result.hpp>

#include "store/when.hpp"

namespace tavli::store {

using Path = std::filesystem::path;

/// What went wrong with a file.
struct Failure {
  enum class Cause : std::uint8_t { cannot_read, cannot_write, cannot_delete, bad_contents };

  Cause cause{};
  Path file;
  std::error_code error;
  std::optional<Reason> because;  ///< For bad contents.
};

/// The reason with the name of the file that it is about.
inline Reason in_file(const Path& file, const Reason& reason) {
  return Reason::of(Failure{Failure::Cause::bad_contents, file, {}, reason});
}

/// Whether a file could not be read because there is none.
inline bool is_missing(const Reason& reason) {
  const auto* const failure = reason.as<Failure>();
  return failure != nullptr && failure->error == std::errc::no_such_file_or_directory;
}

struct DatedFile {
  Path file;
  Moment written;
};

/// Where files are kept. A change gives nothing, or the reason why it could not be made. Whatever
/// happens, even a power cut, a file holds either all its old text or all the new.
class Disk {
 public:
  enum class Replaced : std::uint8_t { yes, changed_by_another };

  virtual ~Disk() = default;

  virtual Result<std::string> read(const Path& file) = 0;
  /// In no order, and without folders. A folder that does not exist has none.
  virtual Result<std::vector<DatedFile>> files_in(const Path& folder) = 0;
  /// Nothing if there is no such file.
  virtual std::optional<Moment> time_of(const Path& file) = 0;
  virtual bool is_folder(const Path& path) = 0;
  /// The one name of a file or folder, without links or dots.
  virtual Path resolved(const Path& path) = 0;
  /// By the clock that dates its files.
  virtual Moment now() = 0;

  [[nodiscard]] virtual std::optional<Reason> make_folder(const Path& folder) = 0;
  /// Makes the file and its folder, or replaces its text unless it is marked read-only.
  [[nodiscard]] virtual std::optional<Reason> write(const Path& file, std::string_view text) = 0;
  /// Refuses to replace a file, and makes no folder.
  [[nodiscard]] virtual std::optional<Reason> create(const Path& file, std::string_view text) = 0;
  /// Acts only if the file still holds `old_text`. It is dated `written`, or else now.
  virtual Result<Replaced> replace(const Path& file, std::string_view old_text,
                                   std::string_view text, std::optional<Moment> written) = 0;
  [[nodiscard]] virtual std::optional<Reason> remove(const Path& file) = 0;
};

Disk& real_disk();

/// Tavli's own folders under the XDG ones. Writing a file makes them.
Path data_folder();
Path config_folder();
/// For what can be worked out again.
Path cache_folder();

}  // namespace tavli::store
