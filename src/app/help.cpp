#include "app/help.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>
#include <vector>

#include "core/unicode.hpp"
#include "core/variant_list.hpp"
#include "text/cli.hpp"
#include "text/game_words.hpp"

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
    section += help_entry(term, 18, command.summary(language));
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

/// A term and its meaning.
using Entries = std::vector<std::pair<std::string, std::string>>;

Entries rule_set_entries(text::Language language, const GameEntry& game) {
  Entries entries;
  for (const std::string_view rules : rules_names(game.variants())) {
    const Variant& variant = *find_variant(game.variants(), rules);
    entries.emplace_back(rules, text::words_for(variant).rules_summary(language, variant));
  }
  return entries;
}

Entries house_rule_entries(text::Language language, const GameEntry& game) {
  Entries entries;
  for (const HouseRule& rule : house_rules_of(game)) {
    entries.emplace_back(
        fmt::format("{}={}", rule.key, fmt::join(rule.values, "|")),
        text::words_for(*game.variants().front()).house_rule_title(language, rule.key));
  }
  return entries;
}

std::string rules_section(text::Language language, const GameEntry& game) {
  std::string section = '\n' + text::cli::rule_sets(language, game.name) + '\n';
  for (const auto& [rules, meaning] : rule_set_entries(language, game))
    section += help_entry(rules, 14, meaning);
  section += text::cli::house_rules(language) + '\n';
  for (const auto& [rule, meaning] : house_rule_entries(language, game))
    section += help_entry(rule, 31, meaning);
  return section;
}

constexpr std::string_view man_opening = R"(.TH TAVLI 6 "" "tavli )" TAVLI_VERSION R"(" Games
.nh
.ad l
.SH NAME
tavli \- play Dama (Greek draughts) and Fevga in the terminal
.SH SYNOPSIS
.B tavli
.RI [ command "] [" options ]
.SH DESCRIPTION
Two people play at one keyboard, or one plays the computer at five levels.
With no command, a menu sets up the game.
Move with the arrows and Enter, with the mouse, or by typing;
.B ?
shows the keys and the rules.
Every turn is saved, and
.B tavli resume
goes on with the latest unfinished match.
.PP
When input or output is not a terminal, the game is played line by line, as with
.BR \-\-plain .
.SH COMMANDS
)";

constexpr std::string_view man_closing = R"(.SH NOTATION
.TP
Dama
A move is c3\-d4 or 32\-28, and a capture a1xc3xe5.
A position is W:Wc3,Kg3:Bh8,d4, with the side to move first and K for a king.
.TP
Fevga
Each side numbers the points its own way, from 24 at its head.
A move is 24/18 18/13, 3/off or pass, a roll 6\-5, and a position B:W24x14,13:B24x15.
.SH ENVIRONMENT
.TP
.BR LANGUAGE ", " LC_ALL ", " LC_MESSAGES ", " LANG
Choose Greek or English, in that order, unless
.B \-\-lang
or the saved setting does.
.TP
.B NO_COLOR
Draws the boards without colour.
.SH FILES
.TP
.I $XDG_DATA_HOME/tavli/
Saved matches; by default in ~/.local/share.
.TP
.I $XDG_CONFIG_HOME/tavli/settings
The settings; by default in ~/.config.
.TP
.I $XDG_CACHE_HOME/tavli/endings/
The solved endings of Dama, which may be deleted at any time; by default in ~/.cache.
.TP
.I $XDG_CACHE_HOME/tavli/reviews/
Finished reviews, which may be deleted too.
.SH EXIT STATUS
0 on success, 1 for a bad file or position, and 2 for a bad call.
.SH EXAMPLES
.nf
tavli dama \-\-size 10 \-\-black computer:3
tavli fevga \-\-match 5 \-\-white Anna \-\-black Nikos
tavli dama \-\-rules greek,king=anywhere,capture=optional
tavli best fevga \-\-roll 6\-5
.fi
.SH SEE ALSO
The manual, with the rules in full, is installed in
.IR share/doc/tavli .
)";

std::string roff_escaped(std::string_view words) {
  std::string escaped;
  for (const char letter : words) escaped += letter == '-' ? "\\-" : std::string(1, letter);
  return escaped;
}

std::string man_entry(std::string_view term, std::string_view meaning) {
  return fmt::format(".TP\n\\fB{}\\fR\n{}{}\n", roff_escaped(term), roff_escaped(meaning),
                     meaning.ends_with('.') ? "" : ".");
}

}  // namespace

std::vector<HouseRule> house_rules_of(const GameEntry& game) {
  // A rule set leaves out those that have no effect in it.
  std::vector<HouseRule> most;
  for (const Variant* variant : game.variants()) {
    if (variant->house_rules().size() > most.size()) most = variant->house_rules();
  }
  return most;
}

std::string help_text(text::Language language, const Command& command) {
  std::string help =
      hanging_lines(text::cli::usage(language) + ' ' + command.title(), command.synopsis());
  help += '\n' + command.summary(language) + '\n';
  if (command.name.empty()) help += commands_section(language);
  help += options_section(language, command);
  if (std::ranges::count(command.optional, Option::rules) > 0) {
    const GameEntry* own_game = find_game(command.own_game);
    for (const GameEntry& game : games()) {
      if (own_game == nullptr || own_game == &game) help += rules_section(language, game);
    }
  }
  if (command.note) help += '\n' + (*command.note)(language) + '\n';
  return help;
}

std::string man_page() {
  constexpr auto english = text::Language::english;
  std::string page(man_opening);
  for (const Command& command : command_table().subspan(1)) {
    std::string usage = command.title();
    for (const std::string& piece : command.synopsis()) usage += ' ' + piece;
    page += man_entry(usage, command.summary(english));
    if (command.note) page += roff_escaped((*command.note)(english)) + '\n';
  }
  page += ".SH OPTIONS\n";
  for (const OptionRow& row : option_table()) page += man_entry(row.synopsis(), row.help(english));
  page += ".SH RULE SETS\nThe first of each game is its default.\n";
  for (const GameEntry& game : games()) {
    page += fmt::format(".SS {}\n", text::words_for(*game.variants().front()).name(english));
    for (const auto& [rules, meaning] : rule_set_entries(english, game))
      page += man_entry(rules, meaning);
    page += ".PP\n" + text::cli::house_rules(english) + '\n';
    for (const auto& [rule, meaning] : house_rule_entries(english, game))
      page += man_entry(rule, meaning);
  }
  return page.append(man_closing);
}

}  // namespace tavli::app
