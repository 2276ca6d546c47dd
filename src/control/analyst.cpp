#include "control/analyst.hpp"

namespace tavli::control {

AnalysisLimits Analyst::limits() const {
  using namespace std::chrono_literals;
  const Effort& effort = services_.effort;
  AnalysisLimits limits{.nodes = effort.nodes,
                        .threads = effort.threads,
                        .lines = variant_.info().chance == Chance::dice ? 5U : 3U};
  // A board that is left open must not keep the fans running.
  const bool is_live = services_.wake && method_ == Method::search;
  if (!limits.nodes) limits.time = is_live ? 30s : 1s;
  if (is_live) limits.threads = std::max(1, limits.threads - 1);
  if (method_ == Method::rollout) limits.rollout = rollout_games;
  return limits;
}

void Analyst::start(Situation situation, Method method) {
  // A rollout ranks the same plays again, so theirs stay on show.
  method == Method::search ? clear() : stop();
  method_ = method;
  const auto work = [this, situation = std::move(situation), wake = services_.wake,
                     limits = limits()](const std::stop_token& stop) {
    if (!opponent_) opponent_ = services_.make_opponent(variant_);
    std::stop_source impatience;
    const auto report = [&](const Analysis& so_far) {
      const std::scoped_lock lock(handing_over_);
      latest_ = so_far;
      if (wake) return wake();
      if (so_far.games > 0 && watcher && watcher(so_far) == Patience::stop) {
        impatience.request_stop();
      }
    };
    return opponent_->analyse(situation, limits, wake ? stop : impatience.get_token(), report);
  };
  job_.start(work, services_.wake);
}

void Analyst::stop() {
  job_.cancel();
  if (latest_) found_ = std::exchange(latest_, std::nullopt);
}

void Analyst::clear() {
  stop();
  found_.reset();
}

void Analyst::rest() {
  is_cut_short_ = is_busy();
  stop();
  opponent_.reset();
}

void Analyst::end_rest(Situation situation) {
  if (std::exchange(is_cut_short_, false)) start(std::move(situation), method_);
}

Events Analyst::advance() {
  auto answer = job_.take();
  const std::scoped_lock lock(handing_over_);
  if (latest_) found_ = std::exchange(latest_, std::nullopt);
  if (answer && !*answer) return {ComputerFailed{answer->error()}};
  if (answer) found_ = **std::move(answer);
  return {};
}

}  // namespace tavli::control
