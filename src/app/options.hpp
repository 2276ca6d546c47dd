#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/command_line.hpp"
#include "text/message.hpp"

namespace tavli::app {

enum class Option : std::uint8_t {
  rules,
  size,
  position,
  roll,
  match,
  white,
  black,
  seed,
  dice,
  clock,
  score,
  handicap,
  hints,
  tutor,
  level,
  time,
  threads,
  depth,
  lines,
  rollout,
  pieces,
  tsv,
  count,
  game,
  effort,
  export_to,
  export_all,
  encoding,
  format,
  graphics,
  quiet,
  lang,
  ascii,
  plain,
  version,
  help,
};

/// "a, b, c", from the rows of a table.
template <class Rows, class Name>
std::string names_in(const Rows& rows, Name name_of, std::string_view separator = ", ") {
  std::string names;
  for (const auto& row : rows) {
    names.append(names.empty() ? "" : separator).append(std::invoke(name_of, row));
  }
  return names;
}

inline constexpr std::size_t most_games = 1'000'000'000;

struct NumberRange {
  std::uint64_t least = 0;
  std::uint64_t most = 0;
};

struct OptionRow {
  Option option{};
  std::string_view name;
  /// Empty for a switch. Words joined by | are the only values allowed.
  std::string_view value;
  text::Phrase help;
  std::optional<NumberRange> range;
  /// Is allowed beside the numbers of the range.
  std::string_view other_word;

  bool takes_file() const { return value == "FILE"; }
  std::vector<std::string_view> choices() const;
  /// "--size 8|10".
  std::string synopsis() const;
};

std::span<const OptionRow> option_table();
const OptionRow& row_of(Option option);

using Arguments = CommandLine<Option>;

/// `words` are those after the program's name. Two options are called --export, and `exporter` is
/// the one that is meant.
Arguments read_arguments(std::vector<std::string> words, Option exporter = Option::export_to);

}  // namespace tavli::app
