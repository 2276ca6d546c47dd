#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>

#include <tavli/core/result.hpp>

namespace tavli::control {

/// Tells a front end, from any thread, that a controller has news.
using Wake = std::function<void()>;

/// The computer's work. Starting again, cancelling or leaving stops it and drops its answer.
template <class Answer>
class Job {
 public:
  using Work = std::function<Answer(std::stop_token)>;

  /// With a `wake`, the work runs on a thread of its own. Without one it is done here and now.
  void start(Work work, Wake wake) {
    cancel();
    std::packaged_task<Answer(std::stop_token)> task(std::move(work));
    answer_ = task.get_future();
    if (!wake) return task({});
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

  void wait() const {
    if (is_busy()) answer_.wait();
  }

  /// Once the work is over: its answer, or the message of what it threw.
  std::optional<Result<Answer, std::string>> take() {
    if (!is_busy() || answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
      return std::nullopt;
    }
    try {
      return answer_.get();
    } catch (const std::exception& error) {
      return std::string(error.what());
    }
  }

 private:
  std::future<Answer> answer_;
  std::jthread thread_;
};

}  // namespace tavli::control
