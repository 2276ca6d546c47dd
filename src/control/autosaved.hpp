#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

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
  /// Saves once more if the last save failed or has been lost, and gives the cause if that fails.
  /// Call it before leaving, as no further change will come to do so.
  std::optional<Reason> save_again() {
    if (failure_ || (history_ == History::changed && is_save_lost())) save_detail();
    return failure_;
  }
  /// A save that the person has just deleted stays so, until the next change.
  void accept_loss() {
    if (is_save_lost()) history_ = History::deleted;
  }
  bool is_deleted() const { return history_ == History::deleted; }
  /// Whether the latest changes are neither in the file nor in a copy.
  bool is_at_risk() const { return failure_ && !is_copied_; }
  void note_copy() { is_copied_ = true; }

 protected:
  void save() {
    is_copied_ = false;
    history_ = History::changed;
    save_detail();
  }
  /// For a change too small to outdate a copy, such as the clock's.
  void save_detail() {
    if (!is_deleted()) failure_ = write();
  }

 private:
  enum class History : std::uint8_t { unchanged, changed, deleted };

  virtual std::optional<Reason> write() = 0;
  virtual bool is_save_lost() const = 0;

  std::optional<Reason> failure_;
  bool is_copied_ = false;
  History history_{};
};

/// The work that a front end has open, such as a study over a match.
struct OpenWork {
  std::vector<Autosaved*> layers;  ///< The bottom one first.

  bool is_saved() const {
    return std::ranges::none_of(
        layers, [](const Autosaved* work) { return work->save_failure().has_value(); });
  }
  /// As Autosaved::save_again(), for each of them.
  std::optional<Reason> save_again() const {
    std::optional<Reason> failure;
    for (Autosaved* work : layers) {
      if (auto cause = work->save_again()) failure = std::move(cause);
    }
    return failure;
  }
  void accept_losses() const {
    for (Autosaved* work : layers) work->accept_loss();
  }
  bool is_at_risk_beneath() const {
    return !layers.empty() &&
           std::any_of(layers.begin(), layers.end() - 1, std::mem_fn(&Autosaved::is_at_risk));
  }
  /// The highest that is at risk, or null.
  const Autosaved* at_risk() const {
    const auto found = std::ranges::find_if(layers.rbegin(), layers.rend(), &Autosaved::is_at_risk);
    return found != layers.rend() ? *found : nullptr;
  }
};

}  // namespace tavli::control
