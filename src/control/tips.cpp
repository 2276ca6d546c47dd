#include "control/tips.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "dama/state.hpp"
#include "fevga/state.hpp"

namespace tavli::control {
namespace {

constexpr std::array tip_words{"lessons", "backward-capture", "king",       "doubles",
                               "prime",   "bearing-off",      "double-loss"};
constexpr std::size_t early_matches = 10;

std::vector<Tip> dama_tips(const State& state) {
  if (dama::position_of(state).kings != 0) return {Tip::king};
  // Squares are numbered from Black's side, and a man only ever goes back by a capture.
  const auto goes_back = [&state](Step step) {
    return (step.to > step.from) == (state.to_move() == Side::white);
  };
  if (std::ranges::any_of(state.next_steps({}), goes_back)) return {Tip::backward_capture};
  return {};
}

std::vector<Tip> fevga_tips(const Situation& now, DoubleWins double_wins) {
  const fevga::Position& position = fevga::position_of(*now.state);
  std::vector<Tip> tips;
  if (position.mover.all_home()) {
    tips.push_back(Tip::bearing_off);
  } else if (position.waiter.at(fevga::off) > 0 && position.mover.at(fevga::off) == 0 &&
             double_wins == DoubleWins::count && !now.needs_one_point(other(position.to_move))) {
    tips.push_back(Tip::double_loss);
  }
  const fevga::Points primes = fevga::primes_in(fevga::opposite_points(position.waiter.held()));
  if (primes != 0 && fevga::lowest(primes) < position.mover.rearmost()) tips.push_back(Tip::prime);
  if (now.roll && now.roll->is_double()) tips.push_back(Tip::doubles);
  return tips;
}

}  // namespace

std::optional<Tip> take_tip(Session& session, const Match& match) {
  if (match.phase() != Phase::turn || match.mover().computer) return std::nullopt;
  const VariantInfo& info = match.setup().variant->info();
  const Situation now = match.situation();
  std::vector<Tip> tips = now.roll ? fevga_tips(now, info.double_wins) : dama_tips(*now.state);
  const store::Progress& progress = session.progress.now();
  const auto has_had_lessons = [&info](const store::Learner& person) {
    return std::ranges::any_of(
        person.lessons, [&info](const std::string& id) { return id.starts_with(info.game); });
  };
  if (match.rounds().size() == 1 && match.game().turns().size() < 2 &&
      std::ranges::none_of(progress.learners, has_had_lessons)) {
    tips.insert(tips.begin(), Tip::lessons);
  }

  const auto word_for = [&info](Tip tip) {
    return fmt::format("{}-{}", info.game, tip_words.at(static_cast<std::size_t>(tip)));
  };
  std::erase_if(tips, [&](Tip tip) { return progress.tips.contains(word_for(tip)); });
  if (tips.empty()) return std::nullopt;
  const std::string word = word_for(tips.front());
  const bool is_kept =
      session.progress.change([word](store::Progress& changed) { changed.tips.insert(word); });
  if (!is_kept) {
    // One that is not shown now must not count as given once the disk is mended.
    session.progress.forget_last_change();
    return std::nullopt;
  }
  const store::Saves& saves = session.services.saves;
  const auto files = saves.disk().files_in(saves.folder());
  return files && files->size() <= early_matches ? std::optional(tips.front()) : std::nullopt;
}

}  // namespace tavli::control
