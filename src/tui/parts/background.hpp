#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <thread>
#include <utility>

namespace tavli::tui {

/// Work on another thread. Starting again, cancelling or leaving stops it and drops its answer.
template <class Answer>
class Background {
 public:
  using Work = std::function<Answer(std::stop_token)>;

  /// `wake` is called from the other thread once the answer is there.
  void start(Work work, std::function<void()> wake) {
    cancel();
    std::packaged_task<Answer(std::stop_token)> task(std::move(work));
    answer_ = task.get_future();
    thread_ = std::jthread(
        [task = std::move(task), wake = std::move(wake)](std::stop_token stop) mutable {
          task(std::move(stop));
          wake();
        });
  }

  void cancel() {
    thread_ = {};
    answer_ = {};
  }

  /// From the start until the answer is taken.
  bool is_busy() const { return answer_.valid(); }

  std::optional<Answer> take() {
    if (!is_busy() || answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
      return std::nullopt;
    }
    return answer_.get();
  }

 private:
  std::future<Answer> answer_;
  std::jthread thread_;
};

}  // namespace tavli::tui
