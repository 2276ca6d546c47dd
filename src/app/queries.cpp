#include <algorithm>
#include <chrono>
#include <functional>
#include <istream>
#include <ostream>

#include "app/commands.hpp"
#include "core/match.hpp"
#include "core/unicode.hpp"
#include "text/cli.hpp"

namespace tavli::app {
namespace {

/// The turns to print for a game that is not over.
using Answer = std::function<std::vector<Turn>(const Situation&)>;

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

void print_answer(std::ostream& out, const Situation& situation, const Answer& answer) {
  const State& state = *situation.state;
  if (state.outcome()) return;
  for (const Turn& turn : answer(situation)) {
    out << state.turn_text(turn) << '\t' << state.after(turn)->position_text() << '\n';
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
      print_answer(console.out, read_question(call, variant, trimmed(line), roll), answer);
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
  print_answer(call.console.out, {state, roll}, answer);
  return Exit::success;
}

}  // namespace

Exit print_moves(const Invocation& call) {
  return answer_positions(call, call.variant(), [](const Situation& situation) {
    return situation.state->turns(situation.roll);
  });
}

Exit print_best(const Invocation& call) {
  const Variant& variant = call.variant();
  const auto opponent = call.game->make_opponent(variant);
  const Arguments& arguments = call.arguments;
  const Level level =
      static_cast<Level>(arguments.number(Option::level).value_or(number(Level::master)));
  return answer_positions(call, variant, [&](const Situation& situation) {
    Effort effort{.level = level,
                  .threads = arguments.number(Option::threads).value_or(cores()),
                  .variety = static_cast<std::uint64_t>(fresh_seed())};
    if (const auto time = arguments.number(Option::time)) effort.time.emplace(*time);
    return std::vector{opponent->choose(situation, effort, {})};
  });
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
  const auto game = call.arguments.number<std::size_t>(Option::game).value_or(1);
  for (std::uint64_t thrown = 0; thrown < count && call.console.out; ++thrown) {
    call.console.out << to_text(throw_dice(seed, game - 1, thrown)) << '\n';
  }
  return Exit::success;
}

}  // namespace tavli::app
