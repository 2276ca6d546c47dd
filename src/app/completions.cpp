#include <fmt/format.h>

#include <ostream>

#include "app/help.hpp"
#include "app/offers.hpp"

namespace tavli::app {
namespace {

std::string command_names(std::string_view separator) {
  return names_in(command_table().subspan(1), &Command::name, separator);
}

/// The options whose next word is a value, even if it is spelt like a command.
std::string valued_options(std::string_view separator) {
  std::vector<std::string> names;
  for (const OptionRow& row : option_table()) {
    if (!row.value.empty() && !row.takes_file()) names.push_back(fmt::format("--{}", row.name));
  }
  return names_in(names, std::identity{}, separator);
}

/// `line` is a format for a rule set's name and its changes.
std::string change_cases(std::string_view line) {
  std::string cases;
  for (const auto& [rules, changes] : rule_changes())
    cases += fmt::format(fmt::runtime(line), rules, changes);
  return cases;
}

/// No phrase of the tables has a double quote, a dollar or a bracket, so none needs escaping.
std::string description_of(const text::Phrase& phrase) { return phrase(text::Language::english); }

std::string bash_cases(const LinePlace& place) {
  std::string words = place.wants_command() ? command_names(" ") : place.operands;
  std::string cases;
  for (const auto& [row, values] : place.options) {
    words += fmt::format(" --{}", row->name);
    if (row->value.empty()) continue;
    cases += fmt::format("    {}:--{}) {} ;;\n", place.pattern, row->name,
                         row->takes_file() ? "files=1" : fmt::format("words='{}'", values));
  }
  return fmt::format("{}    {}:*) words='{}'{} ;;\n", cases, place.pattern, words,
                     place.takes_file ? "; [[ $current == -* ]] || files=1" : "");
}

std::string bash_completions() {
  std::string cases;
  for (const LinePlace& place : line_places()) cases += bash_cases(place);
  return fmt::format(R"(_tavli() {{
  local current= previous= command= game= words= files= kept= last= mix= word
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
      case $previous in
        {0}) ;;
        *) case $current in {1}) game=$current ;; esac
           case $current in {4}) command=${{command:-$current}} ;; esac ;;
      esac
      previous=$current current=$word kept=
    fi
    last=$word
  done
  case $command:$game:$previous in
    *[\<\>]) files=1 ;;
{2}  esac
  if [[ $previous == --rules && $current == *,* ]]; then
    current=${{current//\\}}
    mix=${{current%,*}}, words=
    case ${{current%%,*}} in
{3}    esac
  fi
  COMPREPLY=($(compgen -P "$mix" -W "$words" -- "${{current#"$mix"}}"))
  if [[ $files ]]; then
    [[ $current ]] || COMPREPLY=($(compgen -X '-*' -W "$words"))
    compopt -o filenames 2>/dev/null
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$current")
  fi
  COMPREPLY=("${{COMPREPLY[@]#"${{kept//\\}}"}}")
}}
complete -F _tavli tavli
)",
                     valued_options("|"), game_names("|"), cases,
                     change_cases("      {}) words='{}' ;;\n"), command_names("|"));
}

std::string zsh_action(const OptionOffer& offer) {
  if (offer.row->takes_file()) return "_files";
  if (offer.row->option == Option::rules) return "{_tavli_rules " + offer.values + '}';
  if (offer.values.empty()) return " ";
  // A bare colon would end the action.
  std::string action = "(";
  for (const char letter : offer.values) action += letter == ':' ? "\\:" : std::string(1, letter);
  return action + ')';
}

std::string zsh_case(const LinePlace& place) {
  std::string specs;
  for (const OptionOffer& offer : place.options) {
    const OptionRow& row = *offer.row;
    specs +=
        fmt::format(" \\\n    \"--{}{}[{}]{}\"", row.name, row.value.empty() ? "" : "=",
                    description_of(row.help),
                    row.value.empty() ? "" : fmt::format(":{}:{}", row.name, zsh_action(offer)));
  }
  std::string operand;
  if (place.wants_command()) operand = "_describe command tavli_commands;";
  if (!place.operands.empty()) operand = fmt::format("compadd {};", place.operands);
  if (place.takes_file) operand += "_files;";
  // Only an option can come next, so Tab begins one.
  if (operand.empty()) operand = "compadd -S \"\" -- --;";
  return fmt::format("  {}) _arguments{} \\\n    '*: :{{{}}}' ;;\n", place.pattern, specs, operand);
}

std::string zsh_completions() {
  std::string commands;
  for (const Command& command : command_table().subspan(1))
    commands += fmt::format("  \"{}:{}\"\n", command.name, description_of(command.summary));
  std::string cases;
  for (const LinePlace& place : line_places()) cases += zsh_case(place);
  return fmt::format(R"(#compdef tavli
_tavli_rules() {{
  local rules=${{PREFIX%%,*}}
  compset -P '*,' && case $rules in
{0}  esac
  compadd -- "$@"
}}
local -a tavli_commands=(
{1})
local command game at
for (( at = 2; at < CURRENT; at++ )); do
  case $words[at-1] in {2}) continue ;; esac
  case $words[at] in {3}) game=$words[at] ;; esac
  case $words[at] in {5}) command=${{command:-$words[at]}} ;; esac
done
case $command:$game in
{4}esac
)",
                     change_cases("    {}) set -- {} ;;\n"), commands, valued_options("|"),
                     game_names("|"), cases, command_names("|"));
}

std::string fish_lines(const LinePlace& place) {
  const std::string start = fmt::format("complete -c tavli -n '__tavli_at \"{}\"'", place.pattern);
  std::string lines;
  for (const auto& [row, values] : place.options) {
    std::string value = fmt::format(" -xa '{}'", values);
    if (row->option == Option::rules) value = fmt::format(" -xa '(__tavli_rules {})'", values);
    if (row->takes_file()) value = " -rF";
    if (row->value.empty()) value.clear();
    lines +=
        fmt::format("{} -l {}{} -d \"{}\"\n", start, row->name, value, description_of(row->help));
  }
  if (place.takes_file) lines += start + " -F\n";
  if (!place.operands.empty()) lines += fmt::format("{} -a '{}'\n", start, place.operands);
  return lines;
}

std::string fish_completions() {
  std::string script =
      fmt::format(R"(function __tavli_at
    set -l words
    set -l previous
    for word in (commandline -opc)
        contains -- "$previous" {0}; or set -a words $word
        set previous $word
    end
    set -l command (string match -r -- '^(?:{3})$' $words)
    set -l game (string match -r -- '^(?:{1})$' $words)
    string match -q -- $argv[1] "$command[1]:$game[1]"
end
function __tavli_wants_command
    __tavli_at ":*"; and not contains -- (commandline -opc)[-1] {0}
end
function __tavli_rules
    set -l mix (commandline -ct | string replace -ra -- '--rules=|[^\w,=-]' '' | string match -r '.*,')
    switch "$mix"
        case ''
            string join \n $argv
{2}    end
end
complete -c tavli -f
)",
                  valued_options(" "), game_names("|"),
                  change_cases("        case '{},*'\n"
                               "            for change in {}; echo $mix$change; end\n"),
                  command_names("|"));
  for (const Command& command : command_table().subspan(1)) {
    script += fmt::format("complete -c tavli -n __tavli_wants_command -a {} -d \"{}\"\n",
                          command.name, description_of(command.summary));
  }
  for (const LinePlace& place : line_places()) script += fish_lines(place);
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
