#include "tui/play/sitting.hpp"

#include <utility>

#include "store/match_format.hpp"
#include "text/common.hpp"
#include "text/play.hpp"

namespace tavli::tui {

Sitting::Sitting(Context& context, store::Resumed resumed)
    : context_(context),
      match_(std::move(resumed.match)),
      save_file_(std::move(resumed.save_file)),
      save_failure_(save_file_.save_first_roll(match_)),
      news_(opening_news()) {}

Study Sitting::study(std::size_t round_index) const {
  return {match_, round_index, store::game_record(match_, round_index, save_file_.date())};
}

std::string Sitting::saved_text() const { return store::match_text(match_, save_file_.date()); }

void Sitting::change(const std::function<void(Match&)>& edit) {
  thinker_.cancel();
  edit(match_);
  save_failure_ = save_file_.save(match_);
  ++revision_;
  news_ = opening_news();
}

void Sitting::undo() {
  Match undone = match_;
  if (!undone.undo()) return announce({text::nothing_to_undo, Mood::refusal});
  change([&undone](Match& match) { match = std::move(undone); });
}

void Sitting::redo() {
  if (!match_.game().can_redo()) return announce({text::nothing_to_redo, Mood::refusal});
  change(&Match::redo);
}

void Sitting::think() {
  using namespace std::chrono_literals;
  Effort effort{.level = match_.mover().computer.value_or(Level::master),
                .threads = context_.services.threads,
                .variety = static_cast<std::uint64_t>(context_.services.fresh_seed())};
  if (!match_.mover().computer) effort.time = 400ms;
  thinker_.start(
      [&player = opponent(), situation = match_.situation(), effort](std::stop_token stop) {
        return player.choose(situation, effort, std::move(stop));
      },
      context_.services.wake);
}

bool Sitting::computer_accepts_draw(Side side) {
  thinker_.cancel();
  return opponent().accepts_draw(match_.situation(), side);
}

Opponent& Sitting::opponent() {
  const Variant& variant = *match_.setup().variant;
  if (!opponent_) opponent_ = context_.kit_of(variant).make_opponent(variant);
  return *opponent_;
}

/// How it was settled who starts. There is nothing to say once the game is under way.
Notice Sitting::opening_news() const {
  const Round& round = match_.round();
  if (!round.game.turns().empty() || round.game.outcome()) return {};
  const Side starter = round.game.state()->to_move();
  const Opening opening = match_.setup().variant->info().opening;
  if (round.roll_off.empty() && match_.rounds().size() == 1) return {};

  const auto words = [=, this, throws = round.roll_off](text::Language language) {
    const std::string side = text::side_name(language, starter);
    if (!throws.empty()) {
      const Roll last = throws.back();
      return last.is_double() ? text::roll_off_tied(language)
                              : text::roll_off_result(language, last.first, last.second, side);
    }
    if (opening == Opening::last_winner) return text::play::last_winner_starts(language, side);
    if (opening == Opening::roll_off) return text::ask_roll_off(language);
    const Seat white = match_.round().white;
    return text::colours_swapped(language, showing().name_of(white),
                                 showing().name_of(other(white)));
  };
  return {words, Mood::notable};
}

}  // namespace tavli::tui
