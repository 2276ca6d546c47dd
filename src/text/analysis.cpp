#include "text/analysis.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "text/common.hpp"

namespace tavli::text::analysis {
namespace {

constexpr Message<Words> line_costs{"costs {}", "κοστίζει {}"};
constexpr Message<Words, Words> line_doubles{"double win {}, double loss {}",
                                             "διπλή νίκη {}, διπλή ήττα {}"};
constexpr Message<int> line_wins{"wins in {}", "κερδίζει σε {}"};
constexpr Message<int> line_loses{"loses in {}", "χάνει σε {}"};
constexpr Phrase line_draws{"draws", "φέρνει ισοπαλία"};
constexpr Message<int> line_depth{"depth {}", "βάθος {}"};
constexpr Message<std::uint64_t> line_games{"{} games", "{} παρτίδες"};

}  // namespace

std::string percent(double chance) {
  constexpr double rounding_error = 1e-12;
  const bool is_open = std::min(chance, 1 - chance) > rounding_error;
  const long rounded = std::lround(100 * chance);
  return fmt::format("{}%", is_open ? std::clamp(rounded, 1L, 99L) : rounded);
}

std::vector<std::string> moves_of(const State& state, const RankedLine& line) {
  std::vector<std::string> texts{state.turn_text(line.turn)};
  StatePtr now = state.after(line.turn);
  for (const Turn& turn : line.continuation) {
    texts.push_back(now->turn_text(turn));
    now = now->after(turn);
  }
  return texts;
}

std::string fate(Language language, const State& state, const RankedLine& line) {
  if (line.is_drawn) return line_draws(language);
  if (!line.forced) return {};
  const bool wins = line.forced->winner == state.to_move();
  return (wins ? line_wins : line_loses)(language, line.forced->moves());
}

std::string basis(Language language, const Analysis& found, const RankedLine& line) {
  return line.margins ? line_games(language, found.games) : line_depth(language, line.depth);
}

std::string sentence(Language language, const State& state, const Analysis& found,
                     const RankedLine& line) {
  const auto exact = [&](double share, std::optional<double> margin = {}) {
    return in_tenths(language, 100 * share) + '%' +
           (margin ? " +/-" + in_tenths(language, 100 * *margin) : "");
  };
  const auto margin = [&](double Margins::*part) {
    return line.margins ? std::optional(*line.margins.*part) : std::nullopt;
  };
  std::vector<std::string> facts{exact(line.chance, margin(&Margins::chance))};
  if (const std::string known = fate(language, state, line); !known.empty()) facts.push_back(known);
  if (line.doubles) {
    facts.push_back(line_doubles(language, exact(line.doubles->win), exact(line.doubles->loss)));
  }
  if (&line != &found.best()) {
    facts.push_back(line_costs(language, exact(line.cost, margin(&Margins::cost))));
  }
  facts.push_back(basis(language, found, line));
  const std::vector<std::string> moves = moves_of(state, line);
  return fmt::format("{}. {}: {}{}{}", &line - found.lines.data() + 1, moves.front(),
                     fmt::join(facts, ", "), moves.size() > 1 ? "\n   " : "",
                     fmt::join(moves.begin() + 1, moves.end(), " "));
}

}  // namespace tavli::text::analysis
