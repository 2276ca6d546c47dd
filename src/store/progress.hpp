#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/disk.hpp"
#include "store/learner.hpp"

// The file that keeps everyone's progress.
namespace tavli::store {

/// Why a progress file cannot be used.
struct BadProgress {
  enum class Cause : std::uint8_t { damaged, newer_format };

  Cause cause{};
  std::size_t line = 0;
};

std::string to_text(const Progress& progress);
Result<Progress> read_progress(std::string_view text, Variants variants);

/// The progress on a disk, which is first read when it is asked for. While the file cannot be read
/// it is left as it is, and changes last for this run alone.
class ProgressFile {
 public:
  using Edit = std::function<void(Progress&)>;

  /// Without a file, nothing is kept.
  ProgressFile(Disk& disk, std::optional<Path> file, Variants variants)
      : disk_(&disk), file_(std::move(file)), variants_(variants) {}

  const Progress& now();
  /// Who was last chosen before or in this run. Another running copy's choice is its own.
  const std::optional<std::string>& learner() {
    now();
    return learner_;
  }
  void choose(std::string name);
  void rename(const std::string& old_name, const std::string& name);
  /// Applies the edit to what the file holds now, since another copy of the program may be
  /// running. Returns whether it was written. If not, it is applied again at each later try, so it
  /// must own all that it uses.
  bool change(Edit edit);
  /// Takes back a change that could not be written.
  void forget_last_change();
  /// Tries once more to write any such edits, and gives the cause if it still cannot.
  std::optional<Reason> save_again();
  /// Why progress is not being kept.
  const std::optional<Reason>& trouble() {
    now();
    return trouble_;
  }

 private:
  /// The file's text, which is empty if there is no file yet. Nothing if it cannot be used.
  std::optional<std::string> read();
  void apply_edits();
  bool write();

  Disk* disk_;
  std::optional<Path> file_;
  Variants variants_;
  bool is_read_ = false;
  Progress saved_;  ///< As the file was last read or written.
  std::vector<Edit> unwritten_;
  Progress progress_;  ///< The two together.
  std::optional<std::string> learner_;
  std::optional<Reason> trouble_;
};

}  // namespace tavli::store
