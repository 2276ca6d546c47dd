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
  /// Tries once more if the last save failed, and gives the cause if it still fails. Call it before
  /// leaving: the disk may have been mended, and no further change will come to try it.
  std::optional<Reason> save_again() {
    if (failure_) save();
    return failure_;
  }

 protected:
  void save() { failure_ = write(); }

 private:
  virtual std::optional<Reason> write() = 0;

  std::optional<Reason> failure_;
};

}  // namespace tavli::control
