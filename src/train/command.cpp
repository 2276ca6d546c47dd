#include "train/command.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <ostream>

#include "core/unicode.hpp"
#include "core/variant_list.hpp"

namespace tavli::train {
namespace {

std::vector<Command> command_table() {
  return {
      dama::training_command(),  dama::chances_command(), dama::bench_command(),
      fevga::training_command(), fevga::bench_command(),  match_command(),
      calibrate_command(),       puzzles_command(),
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
  if (std::ranges::count(words, "--help") + std::ranges::count(words, "-h") > 0) {
    out << command_help(*command);
    return;
  }
  command->run(Invocation(command->parameters, words.subspan(1), out, err));
}

}  // namespace

Invocation::Invocation(std::span<const Parameter> parameters, std::span<const std::string> words,
                       std::ostream& results, std::ostream& progress)
    : out_(results), err_(progress) {
  std::vector<LongOption<std::string_view>> known;
  std::vector<std::string> names;
  std::vector<std::string> defaults_first;
  for (const auto& [name, usual, help] : parameters) {
    known.push_back({name, std::string(name), true});
    names.push_back(fmt::format("--{}", name));
    if (!usual.empty()) defaults_first.push_back(fmt::format("--{}={}", name, usual));
  }
  defaults_first.insert(defaults_first.end(), words.begin(), words.end());
  line_ = read_command_line<std::string_view>(defaults_first, known, "help");
  if (line_.unknown_option || !line_.operands.empty()) {
    throw BadCall(fmt::format("There is no option '{}'. The options are: {}.",
                              line_.unknown_option ? *line_.unknown_option : line_.operands.front(),
                              fmt::join(names, ", ")));
  }
  if (line_.lacks_value) throw BadCall(fmt::format("--{} needs a value.", *line_.lacks_value));
}

std::string Invocation::text(std::string_view name) const {
  if (const auto value = line_.text(name)) return std::string(*value);
  throw BadCall(fmt::format("--{} is needed.", name));
}

double Invocation::real(std::string_view name) const {
  const std::string given = text(name);
  const char* const start = given.c_str();
  char* stop = nullptr;
  const double value = std::strtod(start, &stop);
  if (stop == start || *stop != '\0' || !std::isfinite(value)) refuse(name, "a number");
  return value;
}

const Variant& Invocation::variant(Variants variants) const {
  const std::string_view rules = line_.text("rules").value_or(variants.front()->info().rules);
  if (const auto read = read_rules(variants, rules); !read) {
    const auto* const unknown = read.error().as<UnknownRules>();
    if (unknown == nullptr) refuse("rules", "a rule set");
    const bool is_name = unknown->part == UnknownRules::Part::rule_set;
    refuse("rules", fmt::format("{} {}", is_name ? "one of" : "a mix with one of",
                                fmt::join(unknown->valid, ", ")));
  }
  const auto size = has("size") ? std::optional(number("size")) : std::nullopt;
  const Variant* found = find_variant(variants, rules, size);
  if (found == nullptr) refuse("size", fmt::format("a size that {} is played on", rules));
  return *found;
}

void Invocation::refuse(std::string_view name, std::string_view valid) const {
  throw BadCall(fmt::format("--{} must be {}, not '{}'.", name, valid, text(name)));
}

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
