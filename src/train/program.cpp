#include "train/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "core/unicode.hpp"
#include "train/calibrate.hpp"
#include "train/call.hpp"
#include "train/dama/chances.hpp"
#include "train/dama/training.hpp"
#include "train/fevga/bench.hpp"
#include "train/fevga/training.hpp"
#include "train/tournament.hpp"

namespace tavli::train {
namespace {

std::vector<Command> command_table() {
  return {
      dama::training_command(), dama::chances_command(), fevga::training_command(),
      fevga::bench_command(),   match_command(),         calibrate_command(),
  };
}

std::string general_help(const std::vector<Command>& commands) {
  std::string help = "Usage: tavli-train COMMAND [--OPTION VALUE]...\n\nCommands:\n";
  for (const Command& command : commands) {
    help += fmt::format("  {:16} {}\n", command.name, command.summary);
  }
  return help + "\nEach command has its own help: tavli-train COMMAND --help\n";
}

std::string command_help(const Command& command) {
  std::string help = fmt::format("Usage: tavli-train {} [--OPTION VALUE]...\n\n{}\n\nOptions:\n",
                                 command.name, command.summary);
  for (const auto& [name, usual, meaning] : command.parameters) {
    const std::string ending = usual.empty() ? "" : fmt::format(" (default {})", usual);
    help += fmt::format("  --{:14} {}{}\n", name, meaning, ending);
  }
  return command.note.empty() ? help : help + '\n' + command.note;
}

void dispatch(std::span<const std::string> words, std::ostream& out, std::ostream& err) {
  const std::vector<Command> commands = command_table();
  if (words.empty() || words.front() == "--help") {
    out << general_help(commands);
    return;
  }
  const auto command = std::ranges::find(commands, words.front(), &Command::name);
  if (command == commands.end()) {
    throw BadCall(fmt::format("There is no command '{}'. Try --help.", words.front()));
  }
  if (std::ranges::count(words, "--help") > 0) {
    out << command_help(*command);
    return;
  }
  command->run(Call(command->parameters, words.subspan(1), out, err));
}

}  // namespace

int run_program(std::span<const std::string> words, std::ostream& out, std::ostream& err) {
  try {
    dispatch(words, out, err);
    return 0;
  } catch (const std::exception& error) {
    err << "tavli-train: " << plain_text(error.what()) << '\n';
    return dynamic_cast<const BadCall*>(&error) != nullptr ? 2 : 1;
  }
}

}  // namespace tavli::train
