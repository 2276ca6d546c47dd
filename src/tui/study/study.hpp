#pragma once

#include <vector>

#include "core/review.hpp"
#include "store/games.hpp"
#include "tui/parts/footer.hpp"
#include "tui/parts/panel.hpp"

// Looking through a game. These screens work on a copy, so the game itself never changes.
namespace tavli::tui {

struct Study {
  Match match;
  std::size_t round_index = 0;
  record::Record record;           ///< What an export adds its marks to.
  std::vector<store::Note> notes;  ///< By the number of turns played. There may be too few.
  Wording preface;                 ///< What to say at the starting position.
  std::size_t games_before = 0;    ///< In the collection that it came from.

  const Game& game() const { return match.rounds().at(round_index).game; }
  std::size_t length() const { return game().turns().size(); }
  Showing showing(const Context& context) const {
    return {context, match, round_index, games_before};
  }

  /// Where an arrow, a paging key or a click on the list leads from so many turns played.
  std::size_t browse(std::size_t turn_count, const Event& event) const;
};

ScreenPtr replay_screen(Context& context, Study study, std::size_t turn_count);
/// Lets the player look for something better than the turn with that index.
ScreenPtr retry_screen(Context& context, Study study, std::size_t turn_index, Judgement judgement);

void open_review(Context& context, Study study);
/// Asks who will play, then starts a new match from after so many turns, and any one more.
void offer_to_play_on(Context& context, const Study& study, std::size_t turn_count,
                      const std::optional<Turn>& first_turn = {});

}  // namespace tavli::tui
