#pragma once

#include <thread>

#include "computer/dama/endings/tablebase.hpp"

namespace tavli::computer::dama {

/// Fetches, in the background, the tables that a game is nearing. Its work ends with it.
class Scout {
 public:
  explicit Scout(Tablebase& tablebase) : tablebase_(tablebase) {}

  /// Returns at once. The table in hand is finished first, and then only those that are still
  /// wanted.
  void anticipate(const Material& now);

 private:
  struct Errand {
    Material material;
    bool may_solve = false;
  };

  void run_errands(const std::stop_token& stop);

  Tablebase& tablebase_;
  std::optional<Material> anticipated_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Errand> errands_;
  std::jthread runner_;
};

}  // namespace tavli::computer::dama
