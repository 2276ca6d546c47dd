#pragma once

#include <cstdint>
#include <iosfwd>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tavli/core/variant.hpp>

#include "app/catalog.hpp"
#include "app/options.hpp"
#include "text/common.hpp"

namespace tavli::app {

enum class Exit : std::uint8_t { success = 0, bad_input = 1, bad_call = 2 };

/// Ends a command. Its message goes to standard error.
class Failure : public std::runtime_error {
 public:
  Failure(Exit status, const std::string& message) : std::runtime_error(message), status_(status) {}

  Exit status() const { return status_; }

 private:
  Exit status_;
};

struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  bool is_terminal = false;      ///< Whether both input and output are.
  bool errors_are_seen = false;  ///< Whether standard error is one, and so can show progress.

  /// Writes "tavli: MESSAGE" to standard error.
  void complain(std::string_view message) const;
};

/// What a command is given. The arguments have been checked against the command and option tables.
struct Invocation {
  Console console;
  text::Language language{};
  Arguments arguments;
  const GameEntry* game = nullptr;  ///< For a command that names a game.
  std::string file;                 ///< For a command that takes one file.
  std::vector<std::string> files;   ///< For one that takes several. "-" is standard input.

  /// The variant of `game` that --rules and --size choose.
  const Variant& variant() const;
  /// Reads a position, or fails with the cause.
  StatePtr position(const Variant& variant, std::string_view text) const;
  /// Which one of so many games --game names, counting from 0, if it is given.
  std::optional<std::size_t> game_index(std::size_t games) const;
  /// The value, or else a failure that words the reason.
  template <class T>
  T value_of(Result<T> result) const {
    if (!result) throw bad_input(result.error());
    return *std::move(result);
  }
  Failure bad_input(const Reason& reason) const;
  /// Fails if --rules is given and names none of these variants.
  void check_rules(Variants variants) const;
  /// The rules that --rules gives to a file's games, or else nothing.
  std::string_view file_rules() const;
  /// The failure for an option whose value is not among the `valid` ones.
  Failure bad_value(Option option, std::string_view valid) const;
  /// The failure for a call that lacks an option or operand.
  Failure missing(std::string_view part) const;
  /// The failure for an option that only the other game has.
  Failure not_for_game(Option option) const;
};

using text::excerpt;

}  // namespace tavli::app
