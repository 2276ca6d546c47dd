#pragma once

#include <map>
#include <system_error>

#include "store/disk.hpp"

namespace tavli::test {

/// Files that last as long as the object. Any folder can be written to, and each write is dated
/// later than the one before.
class MemoryDisk final : public store::Disk {
 public:
  using Path = store::Path;

  /// Every change fails so, such as with `no_space_on_device`, until this is given no error. Files
  /// outside that folder are still written.
  void fail_writes(std::optional<std::errc> error, std::string folder = {}) {
    write_error_ = error;
    failing_folder_ = std::move(folder);
  }
  void fail_reads(std::optional<std::errc> error) { read_error_ = error; }
  void pass(std::chrono::seconds time) { now_ += time; }
  /// Another program gets in first, with that text, under the next name that is created.
  void take_next_name(std::string text) { rival_text_ = std::move(text); }
  /// Throws std::out_of_range if there is no such file.
  const std::string& text_of(const Path& file) const { return files_.at(file).text; }
  bool has(const Path& file) const { return files_.contains(file); }
  std::size_t size() const { return files_.size(); }
  /// Sets a file's text, as another program would, and gives its path back.
  Path put(const Path& file, std::string_view text);

  Result<std::string> read(const Path& file) override;
  Result<std::vector<store::DatedFile>> files_in(const Path& folder) override;
  std::optional<store::Moment> time_of(const Path& file) override {
    return has(resolved(file)) ? std::optional(files_.at(resolved(file)).written) : std::nullopt;
  }
  /// A folder exists while it holds a file.
  bool is_folder(const Path& path) override;
  Path resolved(const Path& path) override { return path.lexically_normal(); }
  store::Moment now() override { return now_; }
  std::optional<Reason> make_folder(const Path& folder) override;
  std::optional<Reason> write(const Path& file, std::string_view text) override;
  std::optional<Reason> create(const Path& file, std::string_view text) override;
  Result<Replaced> replace(const Path& file, std::string_view old_text, std::string_view text,
                           std::optional<store::Moment> written) override;
  std::optional<Reason> remove(const Path& file) override;

 private:
  struct File {
    std::string text;
    store::Moment written;
  };

  std::map<Path, File> files_;
  /// The same for all, so that a game played twice is saved alike.
  static inline const store::Moment first_moment =
      std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
  store::Moment now_ = first_moment;
  std::optional<std::errc> write_error_;
  std::string failing_folder_;
  std::optional<std::errc> read_error_;
  std::optional<std::string> rival_text_;
};

}  // namespace tavli::test
