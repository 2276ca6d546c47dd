#include "control/practice.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/gentle.hpp"
#include "core/random.hpp"

namespace tavli::control {
namespace {

constexpr std::array days_after_success{3, 10};

/// Tells one side's game from any other, and is the same in every run.
std::uint64_t key_of(const Game& game, Side side) {
  Random hash(static_cast<std::uint64_t>(side));
  for (const Turn& turn : game.turns()) {
    for (const Step step : turn.steps)
      hash = hash.branch(256 * number(step.from) + number(step.to));
  }
  // A resignation finishes a game without a move.
  return game.outcome() ? hash.next() : ~hash.next();
}

std::uint64_t place_of(const store::Path& save, std::size_t round_index, Side side) {
  if (save.empty()) return 0;
  Random hash = Random(static_cast<std::uint64_t>(side)).branch(round_index);
  for (const unsigned char letter : save.filename().string()) hash = hash.branch(letter);
  return hash.next();
}

/// What one player has from the review of a game.
struct Takeaway {
  std::string name;
  store::ReviewedGame review;
  std::vector<store::Mistake> mistakes;
};

void take_in(store::Progress& progress, const Takeaway& taken) {
  store::Learner& person = progress.edit_games(taken.name);
  if (person.has_reviewed(taken.review.key)) return;
  const auto remove_mistakes = [&taken](store::Learner& from) {
    std::vector<store::Mistake> removed;
    for (const store::Mistake& mistake : taken.mistakes) {
      const auto kept = from.find(mistake);
      if (kept == from.mistakes.end()) continue;
      removed.push_back(*kept);
      from.mistakes.erase(kept);
    }
    return removed;
  };
  // A mistake that is made again in another game starts again.
  if (!person.forget_review(taken.review.place)) remove_mistakes(person);
  // The side may have gone by another name.
  for (store::Learner& former : progress.learners) {
    if (!former.forget_review(taken.review.place)) continue;
    for (const store::Mistake& practised : remove_mistakes(former)) person.add(practised);
  }
  person.add(taken.review);
  for (const store::Mistake& mistake : taken.mistakes) person.add(mistake);
}

}  // namespace

std::string learner_name(Session& session) {
  if (const auto& chosen = session.progress.learner()) return *chosen;
  for (const Player& player : session.settings.players.values) {
    if (!player.computer) return player.name;
  }
  return {};
}

store::Learner learner(Session& session) {
  return session.progress.now().of(learner_name(session));
}

void record_lesson(Session& session, std::string_view id) {
  session.progress.change(
      [id = std::string(id), name = learner_name(session)](store::Progress& progress) {
        progress.edit(name).lessons.emplace(id);
      });
}

const Variant& usual_puzzles(const Session& session, std::string_view game) {
  const auto sets = store::puzzle_sets(session.services.puzzles, session.services.variants);
  const Variant* const usual = session.usual_setup(game).variant;
  if (std::ranges::count(sets, usual) > 0) return *usual;
  return **std::ranges::find(sets, game, [](const Variant* set) { return set->info().game; });
}

int puzzle_level(const store::Solving& solving) {
  return std::clamp(solving.tenths / 10, 1, store::hardest_puzzle);
}

store::Puzzle next_puzzle(Session& session, const Variant& variant) {
  const store::Solving solving = learner(session).solving(variant);
  const Random luck(static_cast<std::uint64_t>(session.services.fresh_seed()));
  return std::ranges::min(store::puzzles_of(session.services.puzzles, variant), {},
                          [&](const store::Puzzle& puzzle) {
                            const int gap = std::abs(puzzle.difficulty - puzzle_level(solving));
                            return std::tuple(gap > 1, solving.seen.contains(puzzle.number), gap,
                                              luck.branch(puzzle.number).next());
                          });
}

void record_puzzle(Session& session, const store::Puzzle& puzzle, Attempt attempt) {
  session.progress.change(
      [puzzle, attempt, name = learner_name(session)](store::Progress& progress) {
        store::Learner& person = progress.edit(name);
        store::Solving solving = person.solving(*puzzle.variant);
        // A miss weighs more, so the level settles where most puzzles are solved.
        solving.tenths = std::clamp(solving.tenths + (attempt == Attempt::unaided ? 3 : -4), 10,
                                    10 * store::hardest_puzzle + 9);
        // One comes again only when all near that level have been met, and a new round begins.
        if (solving.seen.contains(puzzle.number)) solving.seen.clear();
        solving.seen.insert(puzzle.number);
        person.set_solving(std::move(solving));
      });
}

std::vector<store::Mistake> mistakes_in(const Variant& variant, const Game& game,
                                        const Review& review, Side side, Mark least) {
  std::vector<store::Mistake> mistakes;
  for (std::size_t index = 0; index < std::min(review.turns.size(), game.line().size()); ++index) {
    const ReviewedTurn& turn = review.turns[index];
    if (turn.mover != side || turn.mark < least) continue;
    mistakes.push_back({&variant, game.state_at(index), game.line()[index], turn.judgement.best});
  }
  return mistakes;
}

void remember_review(Session& session, const Match& match, std::size_t round_index,
                     const Review& review, const store::Path& save) {
  const Round& round = match.rounds().at(round_index);
  const Variant& variant = *match.setup().variant;
  // The progress of two people who gave no names is neither's.
  const bool is_shared = std::ranges::all_of(
      match.setup().players.values,
      [](const Player& player) { return !player.computer && player.name.empty(); });
  std::vector<Takeaway> takeaways;
  for (const Side side : both_sides) {
    const Player& player = match.setup().players[round.seat_of(side)];
    if (player.computer) continue;
    const bool counts = round.game.outcome() && !is_shared && level_of(review.players[side]);
    const Skill skill = counts ? review.players[side].skill : Skill();
    Takeaway taken{player.name,
                   {std::string(variant.info().game), key_of(round.game, side), skill.choices,
                    static_cast<int>(10'000 * skill.cost), place_of(save, round_index, side)},
                   mistakes_in(variant, round.game, review, side, Mark::mistake)};
    for (store::Mistake& mistake : taken.mistakes) mistake.due = session.services.today();
    takeaways.push_back(std::move(taken));
  }
  if (takeaways.empty()) return;
  session.progress.change([takeaways](store::Progress& progress) {
    for (const Takeaway& taken : takeaways) take_in(progress, taken);
  });
}

std::vector<store::Mistake> mistakes_due(Session& session) {
  std::vector<store::Mistake> mistakes = learner(session).mistakes;
  std::erase_if(mistakes, [today = session.services.today()](const store::Mistake& mistake) {
    return !mistake.is_due(today);
  });
  return mistakes;
}

void record_mistake(Session& session, const store::Mistake& mistake, Attempt attempt) {
  session.progress.change([mistake, attempt, name = learner_name(session),
                           today = session.services.today()](store::Progress& progress) {
    store::Learner& person = progress.edit_games(name);
    std::vector<store::Mistake>& mistakes = person.mistakes;
    const auto kept = person.find(mistake);
    // Another running copy may have put it off already.
    if (kept == mistakes.end() || (attempt == Attempt::unaided && !kept->is_due(today))) return;
    kept->successes = attempt == Attempt::unaided ? kept->successes + 1 : 0;
    if (kept->successes > std::ssize(days_after_success)) {
      mistakes.erase(kept);
      return;
    }
    const int days = kept->successes == 0 ? 1 : days_after_success.at(kept->successes - 1);
    kept->due = today + std::chrono::days(days);
  });
}

Level level_to_try(Session& session, std::string_view name, const Variant& variant,
                   const store::Records& records) {
  Level level = gentle_level(gentle_rung(session, name, variant));
  for (int beaten = number(Level::beginner); beaten <= number(Level::master); ++beaten) {
    const auto rivalry =
        records.between({{Player{std::string(name)}, {.computer = static_cast<Level>(beaten)}}});
    if (!rivalry || !rivalry->by_game.contains(variant.info().game)) continue;
    const auto& wins =
        rivalry->by_game.at(variant.info().game).tallies[store::Period::all_time].wins;
    if (wins[Seat::first] == 0) continue;
    // One win earns more games at that level, until they show it for luck. A lead earns the next.
    const int lead = wins[Seat::first] - wins[Seat::second];
    const int earned = beaten + (lead >= 2 ? 1 : 0) - (lead <= -3 ? 1 : 0);
    level = std::max(level, static_cast<Level>(std::min(earned, number(Level::master))));
  }
  return level;
}

store::OpenMatch gentle_match(Session& session, const Variant& variant) {
  return session.new_match(
      MatchSetup{.variant = &variant,
                 .players = {{Player{learner_name(session)}, {.computer = Level::gentle}}}});
}

int gentle_rung(Session& session, std::string_view name, const Variant& variant) {
  const store::Learner person = session.progress.now().of(name);
  const auto found = person.gentle.find(std::string(variant.info().game));
  return found != person.gentle.end() ? std::min(found->second.rung, top_gentle_rung)
                                      : first_gentle_rung;
}

std::optional<GentleLadder::GameResult> GentleLadder::result_in(const Match& match) {
  const std::optional<Side> winner = match.game().outcome().value_or(Outcome{}).winner;
  if (!winner || match.setup().origin == Origin::branch) return std::nullopt;
  const BySeat<Player> players = match.players_in(match.round());
  for (const Seat seat : both_seats) {
    if (players[seat].computer || players[other(seat)].computer != Level::gentle) continue;
    const Side side = match.round().side_of(seat);
    return GameResult{players[seat].name, winner == side ? 1 : -1, match.rounds().size(),
                      key_of(match.game(), side)};
  }
  return std::nullopt;
}

void GentleLadder::follow(Session& session, const Match& match) {
  const std::optional<GameResult> before = std::exchange(result_, result_in(match));
  const bool is_undone = before && !result_ && before->number == match.rounds().size();
  if (!is_undone && (before || !result_)) return;
  const GameResult& result = is_undone ? *before : *result_;
  const Variant& variant = *match.setup().variant;
  const std::string game(variant.info().game);
  if (is_undone && session.progress.now().of(result.person).gentle[game].last_game != result.key &&
      gentle_rung(session, result.person, variant) != (result.step > 0 ? top_gentle_rung : 0)) {
    settled_ = result.number;
  }
  if (result.number == settled_) return;
  session.progress.change([result, is_undone, game](store::Progress& progress) {
    store::GentleRung& gentle = progress.edit_games(result.person)
                                    .gentle.try_emplace(game, store::GentleRung{first_gentle_rung})
                                    .first->second;
    const int rung = std::min(gentle.rung, top_gentle_rung);
    const int moved = std::clamp(rung + (is_undone ? -1 : 1) * result.step, 0, top_gentle_rung);
    // At either end a result moves nothing, so there is nothing to undo.
    if (!is_undone) gentle = {moved, moved == rung ? 0 : result.key};
    if (is_undone && gentle.last_game == result.key) gentle = {moved};
  });
}

}  // namespace tavli::control
