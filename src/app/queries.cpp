#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <istream>
#include <ostream>

#include "app/commands.hpp"
#include "core/match.hpp"
#include "core/unicode.hpp"
#include "text/analysis.hpp"
#include "text/cli.hpp"

namespace tavli::app {
namespace {

/// Prints the answer for a game that is not over.
using Answer = std::function<void(const Situation&)>;

StatePtr position_or_start(const Invocation& call, const Variant& variant) {
  const auto text = call.arguments.text(Option::position);
  return text ? call.position(variant, *text) : variant.start({});
}

std::optional<Roll> roll_option(const Invocation& call, const Variant& variant) {
  const auto text = call.arguments.text(Option::roll);
  if (!text) return std::nullopt;
  if (variant.info().chance == Chance::none) throw call.not_for_game(Option::roll);
  const auto roll = read_roll(*text);
  if (!roll) throw call.bad_value(Option::roll, text::cli::valid_rolls(call.language));
  return roll->high_first();
}

/// Reads "POSITION", or "POSITION ROLL" in a game with dice.
Situation read_question(const Invocation& call, const Variant& variant, std::string_view line,
                        std::optional<Roll> usual_roll) {
  if (variant.info().chance == Chance::none) return {call.position(variant, line)};
  const std::size_t gap = line.find_last_of(" \t");
  const auto roll = gap == std::string_view::npos ? std::nullopt : read_roll(line.substr(gap));
  if (roll) return {call.position(variant, trimmed(line.substr(0, gap))), roll->high_first()};
  if (usual_roll) return {call.position(variant, line), usual_roll};
  throw Failure(Exit::bad_input, text::cli::line_needs_roll(call.language, excerpt(line)));
}

/// A script knows a finished game by the empty answer, and a person is told.
void print_answer(const Invocation& call, const Situation& situation, const Answer& answer) {
  const std::optional<Outcome> outcome = situation.state->outcome();
  if (!outcome) return answer(situation);
  if (call.console.errors_are_seen) {
    call.console.complain(
        text::cli::game_is_over(call.language, text::ending_reason(call.language, *outcome)));
  }
}

/// A bad line gets an empty answer, so that the program at the other end stays in step.
Exit answer_each_line(const Invocation& call, const Variant& variant, const Answer& answer) {
  const std::optional<Roll> roll = roll_option(call, variant);
  const Console& console = call.console;
  Exit status = Exit::success;
  std::string line;
  for (std::uint64_t number = 1; console.out && std::getline(console.in, line); ++number) {
    if (trimmed(line).empty()) continue;
    try {
      print_answer(call, read_question(call, variant, trimmed(line), roll), answer);
    } catch (const Failure& failure) {
      console.complain(text::cli::at_line(call.language, number, failure.what()));
      status = failure.status();
    }
    console.out << '\n' << std::flush;
  }
  return status;
}

Exit answer_positions(const Invocation& call, const Variant& variant, const Answer& answer) {
  if (call.arguments.text(Option::position) == "-") return answer_each_line(call, variant, answer);
  const std::optional<Roll> roll = roll_option(call, variant);
  const StatePtr state = position_or_start(call, variant);
  if (!roll && variant.info().chance == Chance::dice && !state->outcome()) {
    throw call.missing(row_of(Option::roll).synopsis());
  }
  print_answer(call, {state, roll}, answer);
  return Exit::success;
}

std::string move_and_position(const State& state, const Turn& turn) {
  return state.turn_text(turn) + '\t' + state.after(turn)->position_text();
}

/// A depth is asked for in order to repeat, so it gets one thread and no chance unless told.
Effort effort_option(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  Effort effort{
      .level = static_cast<Level>(arguments.number(Option::level).value_or(number(Level::master))),
      .variety = arguments.number<std::uint64_t>(Option::seed),
      .depth = arguments.number(Option::depth)};
  effort.threads = arguments.number(Option::threads).value_or(effort.depth ? 1 : cores());
  if (const auto time = arguments.number(Option::time)) effort.time.emplace(*time);
  return effort;
}

constexpr std::string_view analysis_header =
    "move\tposition\tchances\tcost\tline\tdepth\twins_in\tdouble_win\tdouble_loss\t"
    "chances_margin\tcost_margin\n";

std::string analysis_row(const State& state, const RankedLine& line) {
  const auto pair = [](const auto& known) -> std::string {
    if (!known) return "\t";
    const auto [first, second] = *known;
    return fmt::format("{:.4f}\t{:.4f}", first, second);
  };
  std::string wins_in;
  if (line.forced) {
    wins_in = fmt::format("{}{}", line.forced->winner == state.to_move() ? "" : "-",
                          line.forced->moves());
  }
  return fmt::format("{}\t{:.4f}\t{:.4f}\t{}\t{}\t{}\t{}\t{}", move_and_position(state, line.turn),
                     line.chance, line.cost, fmt::join(text::analysis::moves_of(state, line), " "),
                     line.depth, wins_in, pair(line.doubles), pair(line.margins));
}

}  // namespace

Exit print_moves(const Invocation& call) {
  return answer_positions(call, call.variant(), [&](const Situation& situation) {
    for (const Turn& turn : situation.state->turns(situation.roll)) {
      call.console.out << move_and_position(*situation.state, turn) << '\n';
    }
  });
}

Exit print_best(const Invocation& call) {
  const Variant& variant = call.variant();
  const auto opponent = call.game->make_opponent(variant);
  return answer_positions(call, variant, [&](const Situation& situation) {
    Effort effort = effort_option(call);
    if (!effort.variety && !effort.depth) effort.variety = static_cast<std::uint64_t>(fresh_seed());
    const Turn turn = opponent->choose(situation, effort, {});
    call.console.out << move_and_position(*situation.state, turn) << '\n';
  });
}

Exit print_analysis(const Invocation& call) {
  const Variant& variant = call.variant();
  const Console& console = call.console;
  const Effort effort = effort_option(call);
  AnalysisLimits limits{.time = effort.time,
                        .depth = effort.depth,
                        .threads = effort.threads,
                        .lines = call.arguments.number<std::size_t>(Option::lines).value_or(3),
                        .level = effort.level,
                        .variety = effort.variety,
                        .rollout = call.arguments.number<std::size_t>(Option::rollout).value_or(0)};
  if (!limits.time && !limits.depth) limits.time = std::chrono::seconds(1);
  if (limits.rollout > 0 && variant.info().chance == Chance::none)
    throw call.not_for_game(Option::rollout);

  const auto show_progress = [&](const Analysis& so_far) {
    if (so_far.games == 0 || !console.is_terminal || call.arguments.has(Option::plain)) return;
    const std::string count = fmt::format("{}/{}", so_far.games, limits.rollout);
    console.err << (so_far.games < limits.rollout ? count : std::string(count.size(), ' ')) << '\r';
  };
  const bool tsv = call.arguments.has(Option::tsv);
  const auto opponent = call.game->make_opponent(variant);
  bool headed = !tsv;
  const Exit status = answer_positions(call, variant, [&](const Situation& situation) {
    const Analysis found = opponent->analyse(situation, limits, {}, show_progress);
    if (!std::exchange(headed, true)) console.out << analysis_header;
    for (const RankedLine& line : found.lines) {
      console.out << (tsv ? analysis_row(*situation.state, line)
                          : text::analysis::sentence(call.language, *situation.state, found, line))
                  << '\n';
    }
  });
  if (!headed) console.out << analysis_header;
  return status;
}

Exit print_perft(const Invocation& call) {
  const StatePtr state = position_or_start(call, call.variant());
  const auto started = std::chrono::steady_clock::now();
  const std::uint64_t leaves =
      call.game->perft(*state, call.arguments.number(Option::depth).value_or(0));
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - started;

  const double seconds = std::max(elapsed.count(), 1e-9);
  const double millions = static_cast<double>(leaves) / 1e6;
  call.console.out << leaves << '\n';
  call.console.err << text::cli::perft_rate(call.language, seconds, millions / seconds) << '\n';
  return Exit::success;
}

Exit print_dice(const Invocation& call) {
  const Seed seed{call.arguments.number<std::uint64_t>(Option::seed).value_or(0)};
  const auto count = call.arguments.number<std::uint64_t>(Option::count).value_or(0);
  const std::size_t game = call.game_index(most_games).value_or(0);
  for (std::uint64_t thrown = 0; thrown < count && call.console.out; ++thrown) {
    call.console.out << to_text(throw_dice(seed, game, thrown)) << '\n';
  }
  return Exit::success;
}

}  // namespace tavli::app
