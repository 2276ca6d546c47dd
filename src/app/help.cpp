#include "app/help.hpp"

#include <algorithm>
#include <sstream>
#include <vector>

#include "core/unicode.hpp"
#include "core/variant_list.hpp"
#include "text/cli.hpp"

namespace tavli::app {
namespace {

/// A label, then pieces that wrap under the first of them.
std::string hanging_lines(std::string label, const std::vector<std::string>& pieces) {
  constexpr std::size_t page_width = 79;
  const std::size_t indent = to_utf32(label).size();
  std::size_t column = indent;
  for (const std::string& piece : pieces) {
    const std::size_t width = 1 + to_utf32(piece).size();
    if (column + width > page_width) {
      label += '\n' + std::string(indent, ' ');
      column = indent;
    }
    label += ' ' + piece;
    column += width;
  }
  return label + '\n';
}

std::string help_entry(std::string_view term, std::size_t term_width, const std::string& meaning) {
  std::vector<std::string> words;
  std::istringstream in(meaning);
  for (std::string word; in >> word;) words.push_back(word);
  // A long term has a line to itself, so that the meanings stay in one column.
  const bool fits = term.size() <= term_width;
  return (fits ? "" : fmt::format("  {}\n", term)) +
         hanging_lines(fmt::format("  {:{}}", fits ? term : "", term_width), words);
}

std::string commands_section(text::Language language) {
  std::string section = '\n' + text::cli::commands(language) + '\n';
  for (const Command& command : command_table().subspan(1)) {
    const std::string term = fmt::format("{} {}", command.name, command.operand_synopsis());
    section += help_entry(term, 17, command.summary(language));
  }
  return section;
}

std::string options_section(text::Language language, const Command& command) {
  std::string section = '\n' + text::cli::options(language) + '\n';
  for (const Option option : command.options()) {
    section += help_entry(row_of(option).synopsis(), 21, row_of(option).help(language));
  }
  return section;
}

std::string rules_section(text::Language language, const GameEntry& game) {
  std::string section = '\n' + text::cli::rule_sets(language, game.name) + '\n';
  for (const std::string_view rules : rules_names(game.variants())) {
    section += help_entry(rules, 14, game.describe_rules(language, rules));
  }
  return section;
}

}  // namespace

std::string help_text(text::Language language, const Command& command) {
  std::string help =
      hanging_lines(text::cli::usage(language) + ' ' + command.title(), command.synopsis());
  help += '\n' + command.summary(language) + '\n';
  if (command.name.empty()) help += commands_section(language);
  help += options_section(language, command);
  if (std::ranges::count(command.optional, Option::rules) > 0) {
    const GameEntry* own_game = find_game(command.name);
    for (const GameEntry& game : games()) {
      if (own_game == nullptr || own_game == &game) help += rules_section(language, game);
    }
  }
  if (command.note) help += '\n' + (*command.note)(language) + '\n';
  return help;
}

}  // namespace tavli::app
