#include "train/puzzle_kinds.hpp"

#include <algorithm>

#include "dama/state.hpp"
#include "fevga/state.hpp"

namespace tavli::train {
namespace {

using store::PuzzleTheme;

namespace dama_puzzles {

constexpr std::uint64_t times_longer = 100;
constexpr std::uint64_t times_longest = 1500;
/// The share of the game that any turn but the solution must give away.
constexpr double least_cost = 0.2;
constexpr std::size_t longest_solution = 9;

struct Forces {
  int pieces = 0;
  int kings = 0;

  int worth() const { return pieces + kings; }
};

Forces forces_of(const State& state, Side side) {
  const auto& position = tavli::dama::position_of(state);
  return {tavli::dama::count(position.of(side)),
          tavli::dama::count(position.of(side) & position.kings)};
}

int lead_of(const State& state, Side side) {
  return forces_of(state, side).worth() - forces_of(state, other(side)).worth();
}

/// The best line, if it at least holds the game and stands out from the others.
std::optional<RankedLine> clear_best(Opponent& computer, const StatePtr& state,
                                     std::uint64_t nodes) {
  const Analysis found =
      computer.analyse({state}, {.purpose = Purpose::review, .nodes = nodes, .lines = 2}, {}, {});
  const bool stands_out = found.lines.size() == 1 || found.lines[1].cost >= least_cost;
  return stands_out && found.best().chance >= 0.45 ? std::optional(found.best()) : std::nullopt;
}

PuzzleTheme theme_of(const State& start, const State& end, const Turn& first) {
  const Side solver = start.to_move();
  if (forces_of(end, other(solver)).kings < forces_of(start, other(solver)).kings)
    return PuzzleTheme::king_trap;
  if (start.pieces_taken(first) > 0) return PuzzleTheme::right_capture;
  if (forces_of(end, solver).kings > forces_of(start, solver).kings)
    return PuzzleTheme::breakthrough;
  const bool gave = forces_of(end, solver).pieces < forces_of(start, solver).pieces;
  return gave ? PuzzleTheme::shot : PuzzleTheme::attack;
}

/// Follows the best line until the solver has something to show for it that is not taken back.
std::optional<Solution> gain(Opponent& computer, const StatePtr& start, std::uint64_t nodes) {
  const Side solver = start->to_move();
  std::vector<Turn> turns;
  for (StatePtr state = start; turns.size() < longest_solution && !state->outcome();) {
    const auto line = clear_best(computer, state, nodes);
    if (!line || line->chance < 0.7) break;
    turns.push_back(line->turn);
    state = state->after(line->turn);
    const auto outcome = state->outcome();
    if (outcome ? outcome->winner != solver : line->continuation.empty()) break;
    if (outcome || (lead_of(*state, solver) > std::max(0, lead_of(*start, solver)) &&
                    state->pieces_taken(line->continuation.front()) == 0)) {
      if (turns.size() == 1) break;
      return Solution{turns, theme_of(*start, *state, turns.front())};
    }
    turns.push_back(line->continuation.front());
    state = state->after(turns.back());
  }
  return std::nullopt;
}

/// The one quiet move that keeps a level game, where the next best soon loses a piece.
std::optional<Solution> defence(Opponent& computer, const StatePtr& start, std::uint64_t nodes) {
  const Analysis found =
      computer.analyse({start}, {.purpose = Purpose::review, .nodes = nodes, .lines = 2}, {}, {});
  const RankedLine& rival = found.lines.back();
  if (found.best().chance < 0.45 || found.best().chance > 0.7 || rival.cost < 0.3 ||
      rival.continuation.size() < 4 || start->pieces_taken(found.best().turn) > 0) {
    return std::nullopt;
  }
  StatePtr state = start->after(rival.turn);
  for (std::size_t turn = 0; turn < 4; ++turn) state = state->after(rival.continuation[turn]);
  if (lead_of(*state, start->to_move()) >= lead_of(*start, start->to_move())) return std::nullopt;
  return Solution{{found.best().turn}, PuzzleTheme::defence};
}

std::optional<Solution> propose(Opponent& computer, const Situation& situation,
                                const Scrutiny& scrutiny) {
  const auto first = clear_best(computer, situation.state, scrutiny.nodes);
  if (!first) return std::nullopt;
  return (first->chance < 0.7 ? defence : gain)(computer, situation.state, scrutiny.nodes);
}

/// A second, slower win shows only to a very long search, so that is spent on the other turns
/// alone.
bool has_rival(Opponent& computer, const StatePtr& state, const RankedLine& best,
               std::uint64_t nodes) {
  std::vector<Turn> others = state->turns({});
  const std::string result = state->after(best.turn)->position_text();
  std::erase_if(others,
                [&](const Turn& turn) { return state->after(turn)->position_text() == result; });
  if (others.empty()) return false;
  const Analysis found = computer.analyse(
      {state}, {.purpose = Purpose::review, .nodes = nodes, .only = std::move(others)}, {}, {});
  return best.chance - found.best().chance < least_cost;
}

bool confirm(Opponent& computer, const Situation& situation, const Solution& solution,
             const Scrutiny& scrutiny) {
  StatePtr state = situation.state;
  for (const Turn& turn : solution.turns) {
    const StatePtr next = state->after(turn);
    if (state->to_move() == situation.state->to_move() && state->turns({}).size() > 1) {
      const auto line = clear_best(computer, state, times_longer * scrutiny.nodes);
      if (!line || state->after(line->turn)->position_text() != next->position_text()) return false;
      if (has_rival(computer, state, *line, times_longest * scrutiny.nodes)) return false;
    }
    state = next;
  }
  return true;
}

std::vector<int> contents(const Variant& variant, const State& state) {
  const int size = variant.info().size.value_or(0);
  std::vector<int> squares;
  for (int square = 1; square <= size * size / 2; ++square) {
    const auto piece = tavli::dama::piece_at(state, place(square));
    const int worth = !piece ? 0 : piece->rank == tavli::dama::Rank::king ? 2 : 1;
    squares.push_back(piece && piece->side != state.to_move() ? -worth : worth);
  }
  if (state.to_move() == Side::black) std::ranges::reverse(squares);
  return squares;
}

}  // namespace dama_puzzles

namespace fevga_puzzles {

using tavli::fevga::Points;

/// The most points in a row, along the route of the side that they hold up.
int longest_row(Points held) {
  int length = 0;
  for (Points row = tavli::fevga::opposite_points(held); row != 0; row &= row >> 1) ++length;
  return length;
}

/// What the best play has that the next best lacks.
PuzzleTheme theme_of(const State& state, const RankedLine& best, const RankedLine& rival) {
  const DoubleChances own = best.doubles.value_or(DoubleChances{});
  const DoubleChances others = rival.doubles.value_or(DoubleChances{});
  if (best.chance < 0.15 && others.loss - own.loss > rival.cost) return PuzzleTheme::save_double;
  if (best.chance > 0.85 && own.win - others.win > rival.cost) return PuzzleTheme::win_double;
  const Points before = tavli::fevga::position_of(state).mover.held();
  const Points held = tavli::fevga::position_during(state, best.turn).mover.held();
  const Points rival_held = tavli::fevga::position_during(state, rival.turn).mover.held();
  if (longest_row(held) >= 5 && longest_row(held) > longest_row(rival_held))
    return PuzzleTheme::prime;
  const Points extra = held & ~rival_held;
  if ((extra & before) != 0) return PuzzleTheme::hold_point;
  return extra != 0 ? PuzzleTheme::take_point : PuzzleTheme::keep_moving;
}

std::optional<Solution> propose(Opponent& computer, const Situation& situation,
                                const Scrutiny& /*scrutiny*/) {
  Analysis found;
  for (const int depth : {0, 1}) {
    found = computer.analyse(situation, {.depth = depth, .lines = 2}, {}, {});
    if (found.lines.back().cost < 0.07) return std::nullopt;
  }
  return Solution{{found.best().turn}, theme_of(*situation.state, found.best(), found.lines[1])};
}

/// Both rivals must make at least a mistake, by more than the dice could account for.
bool confirm(Opponent& computer, const Situation& situation, const Solution& solution,
             const Scrutiny& scrutiny) {
  const Analysis found =
      computer.analyse(situation, {.depth = 1, .lines = 3, .rollout = scrutiny.rollout}, {}, {});
  const auto is_worse = [](const RankedLine& line) {
    return line.cost >= 0.04 && line.margins && line.cost > line.margins->cost;
  };
  return found.best().turn == solution.turns.front() &&
         std::all_of(found.lines.begin() + 1, found.lines.end(), is_worse);
}

std::vector<int> contents(const Variant& /*variant*/, const State& state) {
  const auto& position = tavli::fevga::position_of(state);
  std::vector<int> points;
  for (int point = 1; point <= tavli::fevga::head; ++point) {
    points.push_back(position.mover.at(point) - position.waiter.at(tavli::fevga::opposite(point)));
  }
  return points;
}

}  // namespace fevga_puzzles
}  // namespace

const PuzzleKind& puzzle_kind(const Variant& variant) {
  static constexpr PuzzleKind in_dama{dama_puzzles::propose, dama_puzzles::confirm,
                                      dama_puzzles::contents};
  static constexpr PuzzleKind in_fevga{fevga_puzzles::propose, fevga_puzzles::confirm,
                                       fevga_puzzles::contents};
  return variant.info().game == "dama" ? in_dama : in_fevga;
}

}  // namespace tavli::train
