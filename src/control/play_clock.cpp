#include "control/play.hpp"

// The part of PlayController that charges real time to the match, and saves it as it passes.
namespace tavli::control {
namespace {

/// The most that a kill can give back to the mover.
constexpr Duration between_clock_saves{3000};

}  // namespace

std::optional<Time> PlayController::due() const {
  // A beat begins at the first advance.
  if (!beat_ends_ && beat_due()) return session_.services.now();
  const std::optional<Duration> left = match_.time_to_flag();
  if (is_time_free() || !left || !clock_charged_) return beat_ends_;
  // The moment at which the clock's face next changes.
  if (const Duration delay = match_.delay_left(); delay > Duration())
    return *clock_charged_ + (delay - Duration(1)) % std::chrono::seconds(1) + Duration(1);
  const Duration tick{*left > std::chrono::seconds(10) ? 1000 : 100};
  return *clock_charged_ + *left % tick + Duration(1);
}

void PlayController::stop_clock() {
  const bool was_running = clock_charged_ && match_.time_to_flag();
  if (was_running && !charge_clock()) save_clock();
  clock_charged_.reset();
  beat_ends_.reset();
}

/// The beat before a turn that plays itself is nobody's thinking time, nor is the wait for an
/// answer.
bool PlayController::is_time_free() const {
  return beat_ends_ || draw_offered_by_ || is_clock_held_;
}

bool PlayController::charge_clock() {
  if (!clock_charged_) return false;
  const auto time = std::chrono::floor<Duration>(session_.services.now() - *clock_charged_);
  *clock_charged_ += time;
  if (!match_.time_to_flag() || is_time_free()) return false;
  if (time >= match_.time_to_flag() && hold_if_superseded()) return false;
  match_.spend(time);
  if (match_.game().outcome()) {
    keep_change();
    return true;
  }
  if (*clock_charged_ - clock_saved_ >= between_clock_saves) save_clock();
  return false;
}

/// A match with no file yet has nothing to lose.
void PlayController::save_clock() {
  clock_saved_ = session_.services.now();
  if (!save_file_.file().empty() && !hold_if_superseded()) save_detail();
}

/// Or a forgotten window would lose a game on time that was played on in another.
bool PlayController::hold_if_superseded() {
  if (!is_clock_held_) is_clock_held_ = save_file_.check_superseded();
  return is_clock_held_;
}

}  // namespace tavli::control
