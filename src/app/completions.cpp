#include <fmt/ranges.h>

#include <numeric>
#include <ostream>

#include "app/help.hpp"
#include "core/variant_list.hpp"
#include "forms/setup.hpp"

namespace tavli::app {
namespace {

/// The words to offer as an option's value, separated by spaces.
std::string values_for(const Command& command, const OptionRow& row) {
  if (row.option == Option::white || row.option == Option::black)
    return fmt::format("computer {}", fmt::join(forms::computer_levels, " "));
  if (row.option == Option::handicap) return "white:1 white:2 white:3 black:1 black:2 black:3";
  if (constexpr std::uint64_t few = 5; row.range && row.range->most <= few) {
    std::vector<std::uint64_t> all(row.range->most + 1 - row.range->least);
    std::iota(all.begin(), all.end(), row.range->least);
    return fmt::format("{}", fmt::join(all, " "));
  }
  if (row.option == Option::clock) return fmt::format("{}", fmt::join(clock_presets, " "));
  if (row.option != Option::rules) return fmt::format("{}", fmt::join(row.choices(), " "));
  // A mix is offered as the default rule set with one change, which shows each key and value.
  std::vector<std::string> words;
  const GameEntry* own_game = find_game(command.own_game);
  for (const GameEntry& game : games()) {
    if (own_game != nullptr && own_game != &game) continue;
    const auto names = rules_names(game.variants());
    words.insert(words.end(), names.begin(), names.end());
    for (const HouseRule& rule : house_rules_of(game)) {
      for (const std::string_view value : std::span(rule.values).subspan(1)) {
        words.push_back(fmt::format("{},{}={}", names.front(), rule.key, value));
      }
    }
  }
  return fmt::format("{}", fmt::join(words, " "));
}

std::string command_names(std::string_view separator) {
  return names_in(command_table().subspan(1), &Command::name, separator);
}

/// No phrase of the tables has a double quote, a dollar or a bracket, so none needs escaping.
std::string description_of(const text::Phrase& phrase) { return phrase(text::Language::english); }

std::string bash_case(const Command& command) {
  std::string options;
  std::string values;
  for (const Option option : command.options()) {
    const OptionRow& row = row_of(option);
    options += fmt::format(" --{}", row.name);
    if (row.value.empty()) continue;
    const std::string action =
        row.takes_file() ? "files=1" : fmt::format("words='{}'", values_for(command, row));
    values += fmt::format("    {}:--{}) {} ;;\n", command.name, row.name, action);
  }
  std::string operand;
  if (command.name.empty()) operand = fmt::format("words+=' {}'", command_names(" "));
  if (command.takes_files()) operand = "[[ $current == -* ]] || files=1";
  if (command.operand == Operand::game) {
    operand = fmt::format("[[ $game ]] || words+=' {}'", game_names(" "));
  }
  return fmt::format("{}    {}:*) words='{}'; {} ;;\n", values, command.name, options, operand);
}

std::string zsh_arguments(const Command& command) {
  std::string arguments;
  for (const Option option : command.options()) {
    const OptionRow& row = row_of(option);
    arguments += fmt::format(" \\\n      \"--{}{}[{}]", row.name, row.value.empty() ? "" : "=",
                             description_of(row.help));
    if (!row.value.empty()) {
      const std::string values = values_for(command, row);
      const std::string offer = values.empty() ? " " : '(' + values + ')';
      arguments += fmt::format(":{}:{}", row.name, row.takes_file() ? "_files" : offer);
    }
    arguments += '"';
  }
  if (command.operand == Operand::file || command.operand == Operand::optional_file)
    arguments += " ':file:_files'";
  if (command.operand == Operand::files) arguments += " '*:file:_files'";
  if (command.operand == Operand::game) arguments += fmt::format(" ':game:({})'", game_names(" "));
  return arguments;
}

std::string fish_lines(const Command& command) {
  const std::string start =
      fmt::format("complete -c tavli -n '__tavli_command_is {}'", command.name);
  std::string lines;
  for (const Option option : command.options()) {
    const OptionRow& row = row_of(option);
    std::string value =
        row.takes_file() ? " -rF" : fmt::format(" -xa '{}'", values_for(command, row));
    if (row.value.empty()) value.clear();
    lines +=
        fmt::format("{} -l {}{} -d \"{}\"\n", start, row.name, value, description_of(row.help));
  }
  if (command.takes_files()) lines += start + " -F\n";
  if (command.operand == Operand::game)
    lines += fmt::format("{} -a '{}'\n", start, game_names(" "));
  return lines;
}

std::string bash_completions() {
  std::string cases;
  for (const Command& command : command_table()) cases += bash_case(command);
  return fmt::format(R"(_tavli() {{
  local current= previous= command= game= words= files= kept= last= word
  # Bash cuts words at = and :, and replaces only the last piece, as far as the cursor.
  local piece=${{COMP_WORDS[COMP_CWORD]}}
  [[ $piece == [=:] ]] || piece=${{2-$piece}}
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}" "$piece"; do
    if [[ $word == = && $current == --* ]]; then
      previous=$current current= kept=
    elif [[ $word == [=:] ]]; then
      current+=$word kept=$current
    elif [[ $last == [=:] ]]; then
      current+=$word
    else
      case $current in {}) command=${{command:-$current}} ;; esac
      case $current in {}) game=$current ;; esac
      previous=$current current=$word kept=
    fi
    last=$word
  done
  case $command:$previous in
{}  esac
  if [[ $files ]]; then
    compopt -o filenames 2>/dev/null
    COMPREPLY=()
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$current")
  else
    COMPREPLY=($(compgen -W "$words" -- "$current"))
  fi
  COMPREPLY=("${{COMPREPLY[@]#"$kept"}}")
}}
complete -F _tavli tavli
)",
                     command_names("|"), game_names("|"), cases);
}

std::string zsh_completions() {
  std::string commands;
  std::string cases;
  for (const Command& command : command_table().subspan(1)) {
    commands += fmt::format("  \"{}:{}\"\n", command.name, description_of(command.summary));
    cases += fmt::format("  {})\n    _arguments{} ;;\n", command.name, zsh_arguments(command));
  }
  return fmt::format(R"(#compdef tavli
local context state state_descr line
local -A opt_args
local -a tavli_commands=(
{})
_arguments{} ':command:->command' '*:: :->rest' && return
if [[ $state == command ]]; then
  _describe command tavli_commands
  return
fi
case $words[1] in
{}esac
)",
                     commands, zsh_arguments(command_table().front()), cases);
}

std::string fish_completions() {
  std::string script = fmt::format(R"(function __tavli_command_is
    set -l found (commandline -opc | string match -r '^(?:{})$')
    test "$found[1]" = "$argv[1]"
end
complete -c tavli -f
)",
                                   command_names("|"));
  for (const Command& command : command_table()) {
    if (!command.name.empty()) {
      script += fmt::format("complete -c tavli -n __tavli_command_is -a {} -d \"{}\"\n",
                            command.name, description_of(command.summary));
    }
    script += fish_lines(command);
  }
  return script;
}

}  // namespace

Exit print_generated(const Invocation& call) {
  const auto format = call.arguments.text(Option::format);
  if (format == "man") call.console.out << man_page();
  if (format == "bash") call.console.out << bash_completions();
  if (format == "zsh") call.console.out << zsh_completions();
  if (format == "fish") call.console.out << fish_completions();
  return Exit::success;
}

}  // namespace tavli::app
