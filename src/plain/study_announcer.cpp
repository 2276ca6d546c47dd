#include "plain/study_announcer.hpp"

#include <fmt/ranges.h>

#include "core/unicode.hpp"
#include "forms/study.hpp"
#include "plain/menu.hpp"
#include "text/analysis.hpp"
#include "text/common.hpp"
#include "text/review.hpp"
#include "text/study.hpp"

namespace tavli::plain {
namespace {

namespace said = text::study;

std::string turn_row(Language language, const Variant& variant, const Game& game, std::size_t index,
                     std::string_view after) {
  const State& before = *game.state_at(index);
  return std::string(trimmed(
      fmt::format("{}. {}: {} {}", index + 1, text::side_name(language, before.to_move()),
                  text::words_for(variant).brief(language, before, game.line()[index]), after)));
}

}  // namespace

void StudyAnnouncer::board() {
  const std::size_t shown = study_.shown();
  const std::string now = game().state()->position_text();
  const std::string heard = std::exchange(position_told_, now);
  const bool follows =
      heard == now || (shown > 0 && heard == game().state_at(shown - 1)->position_text());
  follows ? dialogue_.show_position(variant(), *game().state())
          : dialogue_.show_new_position(variant(), *game().state());
}

void StudyAnnouncer::position() {
  const ReviewedTurn* const found = study_.finding();
  board();
  found != nullptr ? reviewed_turn(*found) : circumstances();
}

void StudyAnnouncer::circumstances() const {
  dialogue_.say(said::turn_of, study_.in_hand(), study_.length());
  last_turn();
  notes_at(study_.in_hand());
  if (const auto fork = study_.notebook().fork()) dialogue_.say(said::in_variation, *fork + 1);
  if (const auto outcome = study_.outcome()) return dialogue_.show_outcome(*outcome);
  if (const auto& fault = study_.study().fault; fault && study_.notebook().is_at_original_end())
    dialogue_.explain(*fault);
  const std::string result = forms::written_result(language(), study_);
  dialogue_.say(result);
  study_.lacks_roll() && result.empty() ? dialogue_.say(said::ask_for_roll) : roll_in_hand();
  lines();
}

void StudyAnnouncer::last_turn() const {
  if (const std::size_t shown = study_.shown(); shown > 0)
    dialogue_.show_turn(variant(), *game().state_at(shown - 1), game().turns().back(), {});
}

void StudyAnnouncer::notes_at(std::size_t turn_count) const {
  const Notes notes = forms::notes_in_view(study_, turn_count);
  dialogue_.say(trimmed(fmt::format("{} {}", notes.shown_mark(), notes.words())));
  dialogue_.say(forms::readings_of(language(), notes));
  if (turn_count == 0) return;
  const auto others = forms::alternatives(language(), variant(), game(), turn_count - 1);
  if (!others.empty()) dialogue_.say(said::instead, fmt::format("{}", fmt::join(others, "; ")));
}

void StudyAnnouncer::reviewed_turn(const ReviewedTurn& finding) const {
  const State& before = *game().state();
  const std::string side = text::side_name(language(), finding.mover);
  study_.shown() == 0 ? notes_at(0) : last_turn();
  dialogue_.say(said::turn_of, study_.in_hand(), study_.length());
  roll_in_hand();
  dialogue_.say(
      said::comes_next, side,
      text::words_for(variant()).brief(language(), before, game().line()[study_.shown()]));
  notes_at(study_.in_hand());
  dialogue_.say(said::chances, side, text::review::percent(finding.chance_before(finding.mover)),
                text::review::percent(finding.chance_of(finding.mover)));
  dialogue_.say(forms::verdict_on_turn(language(), study_));
  for (const std::string& reason : text::review::reasons(language(), before, finding))
    dialogue_.say(reason);
  lines();
}

void StudyAnnouncer::lines() const {
  const std::optional<Analysis>& found = study_.analyst().found();
  if (!found) return;
  for (const RankedLine& line : found->lines) {
    dialogue_.say(text::analysis::sentence(language(), *game().state(), *found, line));
  }
}

void StudyAnnouncer::sightings() const {
  constexpr std::size_t most_listed = 20;
  for (const std::string& line : forms::sightings_summary(language(), study_)) dialogue_.say(line);
  const auto& source = study_.study().source;
  const std::vector<control::Sighting>& found = study_.sightings().games;
  if (!source || found.empty()) return;
  for (const control::Sighting& each :
       std::span(found).first(std::min(found.size(), most_listed))) {
    list_game(dialogue_, source->games, each.game);
  }
  dialogue_.say(said::how_to_open_found);
}

void StudyAnnouncer::task() {
  board();
  dialogue_.say(forms::retry_task(language(), study_));
  roll_in_hand();
  dialogue_.say(said::how_to_retry);
}

void StudyAnnouncer::roll_in_hand() const {
  if (const auto roll = study_.situation().roll)
    dialogue_.say(text::plain::roll_is, to_text(*roll));
}

void StudyAnnouncer::history() const {
  list_turns(dialogue_, variant(), game(), study_.length(), [this](std::size_t index) {
    std::string after(study_.mark_at(index));
    for (const std::string& other : forms::alternatives(language(), variant(), game(), index)) {
      after += " (" + other + ")";
    }
    return std::string(trimmed(after));
  });
}

void StudyAnnouncer::turn_in_hand() const {
  if (const std::size_t count = study_.in_hand(); count > 0)
    dialogue_.say(turn_row(language(), variant(), game(), count - 1, study_.mark_at(count - 1)));
}

void list_turns(const Dialogue& dialogue, const Variant& variant, const Game& game,
                std::size_t turn_count, const std::function<std::string(std::size_t)>& after) {
  for (std::size_t index = 0; index < turn_count; ++index)
    dialogue.say(turn_row(dialogue.language(), variant, game, index, after ? after(index) : ""));
}

}  // namespace tavli::plain
