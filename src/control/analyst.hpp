#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "control/action.hpp"
#include "control/session.hpp"

namespace tavli::control {

/// The computer's ranked lines for one position, as they deepen.
class Analyst {
 public:
  enum class Method : std::uint8_t { search, rollout };
  enum class Patience : std::uint8_t { go_on, stop };
  /// Without a `wake` the work holds up its caller, who sees a rollout grow through this.
  using Watcher = std::function<Patience(const Analysis&)>;

  static constexpr std::size_t rollout_games = 720;

  Analyst(const Services& services, const Variant& variant)
      : services_(services), variant_(variant) {}

  /// The situation has a legal turn, and a roll if the game has dice.
  void start(Situation situation, Method method);
  /// Keeps the lines so far.
  void stop();
  void clear();
  /// Stops, and gives back the search's memory.
  void rest();
  /// Begins again what a rest cut short.
  void end_rest(Situation situation);
  /// Takes in the latest lines.
  Events advance();

  const std::optional<Analysis>& found() const { return found_; }
  bool is_busy() const { return job_.is_busy(); }
  bool is_rolling_out() const { return is_busy() && method_ == Method::rollout; }

  Watcher watcher;

 private:
  AnalysisLimits limits() const;

  const Services& services_;
  const Variant& variant_;
  Method method_{};
  bool is_cut_short_ = false;
  std::optional<Analysis> found_;
  std::mutex handing_over_;
  std::optional<Analysis> latest_;
  std::unique_ptr<Opponent> opponent_;
  Job<Analysis> job_;  ///< Last, so that it stops before what it reads goes.
};

}  // namespace tavli::control
