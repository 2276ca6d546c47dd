#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <tavli/core/variant.hpp>

#include "store/disk.hpp"

// What each person has learned and practised. No game depends on it.
namespace tavli::store {

using Day = std::chrono::sys_days;

/// By the local clock.
Day current_day();

/// A turn that a review marked, waiting to be put right.
struct Mistake {
  const Variant* variant = nullptr;
  StatePtr state;
  Turn played;
  Turn best;
  Day due;
  int successes = 0;  ///< In a row, and without help.
};

struct ReviewedGame {
  std::string game;       ///< "dama" or "fevga".
  std::uint64_t key = 0;  ///< Tells it from any other, so that it counts once.
  int choices = 0;
  int cost = 0;  ///< Of all of them, in hundredths of a percent.
};

/// Where someone stands with one set of puzzles.
struct Solving {
  const Variant* variant = nullptr;
  int tenths = 10;             ///< Of a difficulty.
  std::set<std::size_t> seen;  ///< By number.
};

/// How well the gentle opponent plays one game against someone.
struct GentleRung {
  int rung = 0;
  std::uint64_t last_game = 0;  ///< The key of the game that last moved it.
};

struct Learner {
  std::string name;  ///< Empty for those who give none.
  std::set<std::string> lessons;
  std::vector<Solving> puzzles;
  std::vector<Mistake> mistakes;
  std::vector<ReviewedGame> reviews;  ///< The oldest first.
  std::map<std::string, GentleRung> gentle;

  Solving solving(const Variant& variant) const;
  void set_solving(Solving solving);
};

struct Progress {
  std::optional<std::string> chosen;  ///< Who is at the lessons and puzzles.
  std::set<std::string> tips;         ///< Those that have been given.
  std::vector<Learner> learners;

  /// A beginner, if nothing is known of that person. The first to give a name begins with a copy of
  /// what was done without one.
  Learner of(std::string_view name) const;
  Learner& edit(std::string_view name);
  /// If both names have progress, each keeps its own.
  void rename(std::string_view old_name, std::string_view name);
};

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
  std::optional<Reason> trouble_;
};

}  // namespace tavli::store
