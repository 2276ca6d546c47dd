#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/invocation.hpp"

namespace tavli::app {

/// What follows a command's name.
enum class Operand : std::uint8_t { none, game, file, game_or_file, files };

struct Command {
  std::string_view name;  ///< Empty for the menu.
  Exit (*run)(const Invocation&);
  text::Phrase summary;
  Operand operand = Operand::none;
  std::string_view own_game;  ///< For a command that is about one game alone.
  std::vector<Option> optional;
  std::vector<Option> required;
  std::optional<text::Phrase> note;  ///< Ends the command's help.

  bool takes_game() const { return operand == Operand::game || operand == Operand::game_or_file; }
  bool takes_files() const { return operand >= Operand::file; }
  /// "tavli moves".
  std::string title() const;
  /// "dama|fevga", "FILE", "[dama|fevga|FILE]", "FILE..." or nothing.
  std::string operand_synopsis() const;
  /// The operand and options, as a usage line gives them.
  std::vector<std::string> synopsis() const;
  /// Its own options, then those that every command has.
  std::vector<Option> options() const;
  /// The word that it takes beside an option's numbers, or nothing.
  std::string_view other_word(const OptionRow& row) const;
};

/// The menu comes first.
std::span<const Command> command_table();

// These answer a question about a position or a seed.
Exit print_moves(const Invocation& call);
Exit print_best(const Invocation& call);
Exit print_analysis(const Invocation& call);
Exit print_perft(const Invocation& call);
Exit print_dice(const Invocation& call);

/// Starts the program's puzzles or those of a file, or prints the program's.
Exit solve_puzzles(const Invocation& call);
/// Prints the records, for people or as a table for programs.
Exit print_stats(const Invocation& call);
/// Marks the errors of a file's games.
Exit print_review(const Invocation& call);
/// Solves the endings of Dama ahead of play, and keeps them in the cache.
Exit build_endings(const Invocation& call);
/// Prints the man page or a shell's completions, made from the command and option tables.
Exit print_generated(const Invocation& call);
/// Plays 10x10 draughts for another program, over version 2 of the Hub protocol.
Exit speak_hub(const Invocation& call);

}  // namespace tavli::app
