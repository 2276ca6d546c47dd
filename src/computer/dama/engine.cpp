#include "computer/dama/engine.hpp"

#include <memory>
#include <thread>

namespace tavli::computer::dama {
namespace {

constexpr std::size_t most_positions = 2'000'000;  // 16 MB
constexpr std::uint64_t nodes_to_compare = 200'000;

}  // namespace

void Engine::narrow(Problem& problem, Limits limits) {
  if (!Endings::covers(rules_, problem.position)) return;
  if (limits.deadline) *limits.deadline -= (*limits.deadline - Clock::now()) / 4;
  Endings& endings = endings_ ? *endings_ : endings_.emplace(rules_);
  if (endings.prepare(problem.position, limits)) endings.keep_best(problem);
}

Verdict Engine::think(const Problem& problem, const Limits& limits, int threads,
                      const Report& report) {
  Table& table = table_ ? *table_ : table_.emplace(most_positions);
  table.age();
  std::vector<std::jthread> helpers;
  for (int helper = 1; helper < std::min(threads, most_threads); ++helper) {
    helpers.emplace_back([&](std::stop_token stop) {
      std::make_unique<Search>(rules_, evaluation_, table)->run(problem, {.stop = std::move(stop)});
    });
  }
  const Verdict verdict =
      std::make_unique<Search>(rules_, evaluation_, table)->run(problem, limits, report);
  for (std::jthread& helper : helpers) helper.request_stop();
  return verdict;
}

Verdict Engine::think_afresh(const Problem& problem, const Limits& limits) const {
  Table table(std::min<std::uint64_t>(limits.nodes / 2, most_positions));
  return std::make_unique<Search>(rules_, evaluation_, table)->run(problem, limits);
}

Comparison Engine::compare(Problem problem, Move played, const std::stop_token& stop) const {
  const Verdict best = think_afresh(problem, {.nodes = nodes_to_compare, .stop = stop});
  if (played == best.move) return {best, best.value};
  problem.candidates = {{played}};
  const Limits as_deep{.depth = best.depth, .nodes = nodes_to_compare, .stop = stop};
  return {best, think_afresh(problem, as_deep).value};
}

void Engine::forget() { table_.emplace(most_positions); }

std::vector<Move> Engine::expected_line(Position position, Move move) const {
  constexpr std::size_t longest = 12;
  std::vector<Move> line{move};
  while (table_ && line.size() < longest) {
    position = position.after(line.back());
    const MoveList moves(rules_, position);
    const std::size_t index =
        moves.size() == 1 ? 0 : table_->find(key_of(position)).value_or(Finding{}).move;
    if (index >= moves.size()) break;
    line.push_back(moves[index]);
  }
  return line;
}

}  // namespace tavli::computer::dama
