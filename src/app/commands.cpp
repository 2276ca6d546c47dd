#include "app/commands.hpp"

#include "app/files.hpp"
#include "app/play.hpp"
#include "text/cli.hpp"

namespace tavli::app {

// NOLINTNEXTLINE(readability-function-size): it is one table.
std::span<const Command> command_table() {
  using enum Option;
  static const std::vector<Command> table{
      {.name = "",
       .run = play_from_menu,
       .summary = text::cli::about_menu,
       .optional = {graphics, quiet},
       .note = text::cli::more_help},
      {.name = "dama",
       .run = play_new_match,
       .summary = text::cli::about_dama,
       .own_game = "dama",
       .optional = {rules, size, position, match, white, black, clock, score, handicap, hints,
                    tutor, graphics, quiet}},
      {.name = "fevga",
       .run = play_new_match,
       .summary = text::cli::about_fevga,
       .own_game = "fevga",
       .optional = {rules, position, match, white, black, seed, dice, clock, score, handicap, hints,
                    tutor, graphics, quiet}},
      {.name = "open",
       .run = play_file,
       .summary = text::cli::about_open,
       .operand = Operand::file,
       .optional = {rules, game, encoding, graphics, quiet}},
      {.name = "resume",
       .run = play_latest,
       .summary = text::cli::about_resume,
       .optional = {graphics, quiet}},
      {.name = "puzzles",
       .run = solve_puzzles,
       .summary = text::cli::about_puzzles,
       .operand = Operand::game_or_file,
       .optional = {rules, size, export_all, encoding, graphics, quiet},
       .note = text::cli::puzzles_note},
      {.name = "stats", .run = print_stats, .summary = text::cli::about_stats, .optional = {tsv}},
      {.name = "moves",
       .run = print_moves,
       .summary = text::cli::about_moves,
       .operand = Operand::game,
       .optional = {rules, size, position, roll},
       .note = text::cli::positions_from_input},
      {.name = "best",
       .run = print_best,
       .summary = text::cli::about_best,
       .operand = Operand::game,
       .optional = {rules, size, position, roll, level, time, threads, depth, seed},
       .note = text::cli::positions_from_input},
      {.name = "analyse",
       .run = print_analysis,
       .summary = text::cli::about_analyse,
       .operand = Operand::game,
       .optional = {rules, size, position, roll, level, time, threads, depth, seed, lines, rollout,
                    tsv},
       .note = text::cli::positions_from_input},
      {.name = "perft",
       .run = print_perft,
       .summary = text::cli::about_perft,
       .operand = Operand::game,
       .optional = {rules, size, position},
       .required = {depth}},
      {.name = "dice",
       .run = print_dice,
       .summary = text::cli::about_dice,
       .optional = {game},
       .required = {seed, count}},
      {.name = "check",
       .run = check_file,
       .summary = text::cli::about_check,
       .operand = Operand::files,
       .optional = {rules, encoding},
       .note = text::cli::files_from_input},
      {.name = "convert",
       .run = convert_file,
       .summary = text::cli::about_convert,
       .operand = Operand::file,
       .optional = {rules, encoding},
       .note = text::cli::files_from_input},
      {.name = "review",
       .run = print_review,
       .summary = text::cli::about_review,
       .operand = Operand::file,
       .optional = {rules, game, effort, tsv, export_to, encoding},
       .note = text::cli::files_from_input},
      {.name = "endings",
       .run = build_endings,
       .summary = text::cli::about_endings,
       .own_game = "dama",
       .optional = {rules, size},
       .required = {pieces},
       .note = text::cli::endings_note},
      {.name = "generate",
       .run = print_generated,
       .summary = text::cli::about_generate,
       .required = {format}},
      {.name = "hub", .run = speak_hub, .summary = text::cli::about_hub},
  };
  return table;
}

std::string Command::title() const {
  return name.empty() ? "tavli" : fmt::format("tavli {}", name);
}

std::string Command::operand_synopsis() const {
  if (operand == Operand::game) return game_names("|");
  if (operand == Operand::files) return "FILE...";
  if (operand == Operand::game_or_file) return fmt::format("[{}|FILE]", game_names("|"));
  return operand == Operand::file ? "FILE" : "";
}

std::vector<std::string> Command::synopsis() const {
  if (name.empty()) return {"[COMMAND]", "[OPTIONS]"};
  std::vector<std::string> pieces;
  if (operand != Operand::none) pieces.push_back(operand_synopsis());
  for (const Option option : optional) pieces.push_back('[' + row_of(option).synopsis() + ']');
  for (const Option option : required) pieces.push_back(row_of(option).synopsis());
  return pieces;
}

std::string_view Command::other_word(const OptionRow& row) const {
  return name == "review" ? row.other_word : "";
}

std::vector<Option> Command::options() const {
  std::vector<Option> all = required;
  all.insert(all.end(), optional.begin(), optional.end());
  all.insert(all.end(),
             {Option::lang, Option::ascii, Option::plain, Option::version, Option::help});
  return all;
}

}  // namespace tavli::app
