#pragma once

#include <chrono>
#include <optional>

#include <tavli/core/result.hpp>

namespace tavli::control {

/// How long a front end waits before it tries a failed save again.
inline constexpr std::chrono::seconds between_save_tries{3};

/// Work that is saved after every change: a match, a study or a position.
class Autosaved {
 public:
  virtual ~Autosaved() = default;

  /// Why the latest changes are not in the file.
  const std::optional<Reason>& save_failure() const { return failure_; }
  bool is_unsaved() const { return failure_.has_value(); }
  /// Tries once more if the last save failed, and gives the cause if it still fails. Call it before
  /// leaving: the disk may have been mended, and no further change will come to try it.
  std::optional<Reason> save_again() {
    if (failure_) save_detail();
    return failure_;
  }
  /// Whether the latest changes are neither in the file nor in a copy.
  bool is_at_risk() const { return failure_ && !is_copied_; }
  void note_copy() { is_copied_ = true; }

 protected:
  void save() {
    is_copied_ = false;
    save_detail();
  }
  /// For a change too small to outdate a copy, such as the clock's.
  void save_detail() { failure_ = write(); }

 private:
  virtual std::optional<Reason> write() = 0;

  std::optional<Reason> failure_;
  bool is_copied_ = false;
};

}  // namespace tavli::control
