#include "computer/dama/endings/scout.hpp"

#include <utility>

namespace tavli::computer::dama {
namespace {

/// With more pieces than this, a search seldom gets as far as a table.
constexpr int pieces_near_ending = 12;

}  // namespace

/// Reading is quick, so it all comes first. A large table is solved only once the game has come to
/// it, since most games never do.
void Scout::anticipate(const Material& now) {
  if (std::exchange(anticipated_, now) == now) return;
  std::deque<Errand> errands;
  if (now.pieces() <= pieces_near_ending) {
    const std::vector<Material> reachable = tablebase_.reachable_from(now);
    const Board& board = tablebase_.rules().board;
    for (const Material& each : reachable) errands.push_back({each});
    for (const Material& each : reachable) {
      if (each.is_small(board) || now.has_table(board)) errands.push_back({each, true});
    }
  }
  const std::scoped_lock lock(mutex_);
  errands_ = std::move(errands);
  if (!errands_.empty() && !runner_.joinable()) {
    runner_ = std::jthread([this](const std::stop_token& stop) { run_errands(stop); });
  }
  changed_.notify_all();
}

void Scout::run_errands(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [&] { return !errands_.empty(); }) && !stop.stop_requested()) {
    const Errand errand = errands_.front();
    errands_.pop_front();
    lock.unlock();
    try {
      errand.may_solve ? tablebase_.prepare(errand.material, stop)
                       : tablebase_.read(errand.material);
    } catch (const std::bad_alloc&) {
      return;  // The game goes on without more tables.
    }
    lock.lock();
  }
}

}  // namespace tavli::computer::dama
