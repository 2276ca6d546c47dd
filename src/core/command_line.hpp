#pragma once

#include <getopt.h>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/ascii.hpp"

namespace tavli {

/// A spelling of an option, without its dashes. `Key` is what a program calls its options.
template <class Key>
struct LongOption {
  Key key{};
  std::string name;
  bool takes_value = false;
};

/// A command line taken apart. Nothing is judged yet, since an option may decide how errors are
/// worded.
template <class Key>
struct CommandLine {
  struct Given {
    Key option{};
    std::string value;
  };

  std::vector<Given> options;
  std::vector<std::string> operands;
  std::optional<std::string> unknown_option;
  std::optional<Key> lacks_value;

  bool has(Key key) const { return text(key).has_value(); }

  /// The last value that the option was given.
  std::optional<std::string_view> text(Key key) const {
    std::optional<std::string_view> last;
    for (const Given& given : options) {
      if (given.option == key) last = given.value;
    }
    return last;
  }

  template <class Number = int>
  std::optional<Number> number(Key key) const {
    return read_number<Number>(text(key).value_or(""));
  }
};

/// `words` are those after the program's name. -h is read as the option `help`.
template <class Key>
CommandLine<Key> read_command_line(std::vector<std::string> words,
                                   const std::vector<LongOption<Key>>& known, Key help) {
  constexpr int operand_code = 1;
  constexpr int first_code = 256;  // Beyond any short option's.
  std::vector<option> table;
  table.reserve(known.size() + 1);
  for (const auto& [key, name, takes_value] : known) {
    table.push_back({name.c_str(), takes_value ? required_argument : no_argument, nullptr,
                     first_code + static_cast<int>(table.size())});
  }
  table.push_back({});

  words.insert(words.begin(), "tavli");
  const int count = static_cast<int>(words.size());
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });

  const auto is_option = [&known](std::string_view word) {
    return word.starts_with("--") && std::ranges::count(known, word.substr(2, word.find('=') - 2),
                                                        &LongOption<Key>::name) > 0;
  };

  CommandLine<Key> read;
  optind = 0;  // Zero makes getopt_long forget any earlier command line.
  while (true) {
    const int at = std::max(optind, 1);
    // "-" hands over operands in their order, and ":" keeps getopt_long from printing errors.
    const int code = getopt_long(count, pointers.data(), "-:h", table.data(), nullptr);
    if (code == -1) break;
    const std::string value = optarg != nullptr ? optarg : "";
    switch (code) {
      case operand_code: read.operands.push_back(value); break;
      case 'h': read.options.push_back({help}); break;
      case ':': read.lacks_value = known[optopt - first_code].key; break;
      case '?': read.unknown_option = read.unknown_option.value_or(words[at]); break;
      default:
        // An option is never the value of the one before it, unless = joins them.
        if (optind == at + 2 && is_option(value)) {
          read.lacks_value = known[code - first_code].key;
          --optind;
        } else {
          read.options.push_back({known[code - first_code].key, value});
        }
    }
  }
  read.operands.insert(read.operands.end(), words.begin() + optind, words.end());
  return read;
}

}  // namespace tavli
