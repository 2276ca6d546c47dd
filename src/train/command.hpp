#pragma once

#include <concepts>
#include <iosfwd>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <tavli/core/variant.hpp>

#include "core/command_line.hpp"

namespace tavli::train {

/// A mistake on the command line: exit code 2. Any other exception gives 1.
class BadCall : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// An option of a command, given as `--name VALUE`.
struct Parameter {
  std::string_view name;
  std::string_view usual;  ///< The default. Empty if there is none.
  std::string_view help;
};

/// The values of a command's parameters, and where it writes results and progress.
class Invocation {
 public:
  Invocation(std::span<const Parameter> parameters, std::span<const std::string> words,
             std::ostream& results, std::ostream& progress);

  std::ostream& out() const { return out_; }
  std::ostream& err() const { return err_; }

  /// Whether it was given or has a default. The others below throw BadCall if not.
  bool has(std::string_view name) const { return line_.has(name); }
  std::string text(std::string_view name) const;
  double real(std::string_view name) const;

  template <std::integral Number = int>
  Number number(std::string_view name, Number least = 0) const {
    const auto value = read_number<Number>(text(name));
    if (!value || *value < least) refuse(name, "a whole number from " + std::to_string(least));
    return *value;
  }

  /// The one that --rules and --size choose, as far as the command has them.
  const Variant& variant(Variants variants) const;

 private:
  [[noreturn]] void refuse(std::string_view name, std::string_view valid) const;

  CommandLine<std::string_view> line_;
  std::ostream& out_;
  std::ostream& err_;
};

struct Command {
  std::string_view name;
  std::string_view summary;
  std::vector<Parameter> parameters;
  void (*run)(const Invocation&);
  std::string note;  ///< Ends the command's help.
};

/// Measures one player against another, in pairs of games with the seats swapped.
Command match_command();
/// Holds the chances that a review shows against the results of self-play.
Command calibrate_command();
/// Finds puzzles in games of self-play.
Command puzzles_command();

namespace dama {
/// Learns the evaluation of one variant by self-play.
Command training_command();
/// Finds the calibration under which the search's values best foretell the results of self-play.
Command chances_command();
/// Counts the nodes of fixed searches, which shows whether the search has changed.
Command bench_command();
}  // namespace dama

namespace fevga {
/// Trains a network by self-play.
Command training_command();
/// Times the network.
Command bench_command();
}  // namespace fevga

/// Runs one command and returns the exit code. `words` are those after the program's name.
int run_program(std::span<const std::string> words, std::ostream& out, std::ostream& err);

}  // namespace tavli::train
