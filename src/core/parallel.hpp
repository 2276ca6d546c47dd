#pragma once

#include <atomic>
#include <cstddef>
#include <future>
#include <vector>

namespace tavli {

/// Calls `work(task, worker)` for each task below `tasks`, in order of starting, on that many
/// workers: the caller's thread is worker 0. An exception in any of them drops the tasks that
/// are left, and reaches the caller.
template <class Work>
void share_out(std::size_t tasks, std::size_t workers, const Work& work) {
  std::atomic<std::size_t> next = 0;
  const auto run = [&](std::size_t worker) {
    try {
      for (std::size_t task = next++; task < tasks; task = next++) work(task, worker);
    } catch (...) {
      next = tasks;
      throw;
    }
  };
  std::vector<std::future<void>> helpers;
  for (std::size_t worker = 1; worker < workers && worker < tasks; ++worker) {
    helpers.push_back(std::async(std::launch::async, run, worker));
  }
  run(0);
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace tavli
