#pragma once

#include <chrono>
#include <cstddef>
#include <deque>
#include <numeric>
#include <optional>
#include <utility>

namespace tavli::tui {

/// The output that the terminal has not yet signed for. A write returns long before that, since ssh
/// takes megabytes at once, so only receipts can keep frames from queueing on a slow link.
class Backlog {
 public:
  using Time = std::chrono::steady_clock::time_point;

  /// Returns whether a receipt must now be asked for. Small frames share one.
  bool add(std::size_t bytes, Time now) {
    unasked_ += bytes;
    if (unasked_ < worth_a_receipt) return false;
    asked_.push_back(std::exchange(unasked_, 0));
    last_asked_ = now;
    return true;
  }

  void sign() {
    if (!asked_.empty()) asked_.pop_front();
  }

  bool awaits_receipts() const { return !asked_.empty(); }

  /// None if a frame may be sent now. Otherwise, when the receipts will be given up for lost.
  std::optional<Time> holds_frames_until(Time now) {
    if (now >= last_asked_ + patience) asked_.clear();
    if (std::accumulate(asked_.begin(), asked_.end(), std::size_t{0}) < most_under_way) return {};
    return last_asked_ + patience;
  }

 private:
  static constexpr std::size_t worth_a_receipt = 4000;
  static constexpr std::size_t most_under_way = 12000;
  static constexpr std::chrono::seconds patience{5};

  std::deque<std::size_t> asked_;
  std::size_t unasked_ = 0;
  Time last_asked_;
};

}  // namespace tavli::tui
