#include "train/dama/games.hpp"

#include <cmath>

#include "computer/dama/chances.hpp"

namespace tavli::train::dama {
namespace {

/// A win is worth a little less for each turn that it takes, so that quicker ones are learned.
constexpr double patience = 0.998;
constexpr double stray_rate = 0.015;

struct PractisedTurn {
  Position position;
  double share = 0;      // As the search saw it.
  bool teaches = false;  // Whether the search would estimate such a position as it stands.
  bool strayed = false;  // Whether a random move was played, so that what follows says nothing.
};

double share_for(Value value) {
  if (!is_decided(value)) return chance_of(value);
  return 0.5 + std::copysign(0.5, value) * std::pow(patience, won - std::abs(value));
}

/// Works back from the end of the game, by temporal differences.
void draw_lessons(std::vector<PractisedTurn> turns, double last_share, double lambda,
                  std::vector<Lesson>& lessons) {
  double share = last_share;
  for (; !turns.empty(); turns.pop_back()) {
    const PractisedTurn& turn = turns.back();
    const double sequel = 0.5 + patience * (0.5 - share);
    share = turn.strayed ? turn.share : std::lerp(turn.share, sequel, lambda);
    if (turn.teaches) lessons.push_back({turn.position, static_cast<float>(share)});
  }
}

}  // namespace

void practise(const Rules& rules, Search& search, const Practice& practice, Random random,
              std::vector<Lesson>& lessons) {
  const std::size_t random_turns = 2 + random.below(rules.board.size());
  Position position = starting_position(rules.board, rules.starts);
  History history;
  std::vector<PractisedTurn> turns;
  double last_share = 0;
  for (std::size_t turn = 0; !winner(rules, position); ++turn) {
    if (history.draw(rules, position)) {
      last_share = 0.5;
      break;
    }
    const SearchRoot root = root_of(rules, position, history);
    Move move = root.candidates[random.below(root.candidates.size())].move;
    if (turn >= random_turns) {
      const bool forced = root.candidates.size() == 1;
      const Candidate best =
          search.run(root, {.enough_nodes = practice.nodes / (forced ? 4 : 1)}).lines.front();
      const bool strayed = !forced && random.fraction() < stray_rate;
      const bool teaches =
          jumpers(rules, position) == 0 && history.counts().king_turns <= turns_before_fading;
      turns.push_back({position, share_for(best.value), teaches, strayed});
      if (!strayed) move = best.move;
    }
    history = history.after(rules, position, move);
    position = position.after(move);
  }
  draw_lessons(std::move(turns), last_share, practice.lambda, lessons);
}

}  // namespace tavli::train::dama
