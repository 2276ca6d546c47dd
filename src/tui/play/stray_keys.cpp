#include "tui/play/stray_keys.hpp"

#include <utility>

namespace tavli::tui {

bool StrayKeys::takes(const Event& event, const Table& table, control::Time now) {
  constexpr std::chrono::milliseconds longest_gap{500};
  const bool is_in_run = now < std::exchange(run_ends_, {});
  if (is(event, control::Action::finish_race)) return table.replaying.has_value();
  const Match& match = table.play.match();
  const std::size_t turns = match.game().turns().size();
  const bool is_typed = std::holds_alternative<Typed>(event);
  if (table.play.author_due() == control::Author::rules) {
    if (is(event, Key::enter)) hurried_to_ = turns + 1;
    // The first die of a roll that comes too soon is lost, so the second must go too.
    if (is_typed && !is_in_run) run_ends_ = now + longest_gap;
    return false;
  }
  if (table.awaits_roll()) return is_typed && is_in_run;
  if (table.entry == nullptr || table.entry->is_typing()) return false;

  // A move that is spelt out is meant, and whoever hurried the turn knows that it is over.
  const bool plays_die = is_typed && match.roll_in_hand() && hurried_to_ != turns;
  if (!plays_die && !is(event, Key::enter)) return false;
  const bool is_over_turn = table.replaying == control::Author::rules;
  if (is_over_turn || (is_in_run && plays_die)) run_ends_ = now + longest_gap;
  return is_over_turn || is_in_run;
}

}  // namespace tavli::tui
