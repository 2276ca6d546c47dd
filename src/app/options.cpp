#include "app/options.hpp"

#include <getopt.h>

#include <algorithm>
#include <array>
#include <limits>

#include "text/cli.hpp"

namespace tavli::app {
namespace {

constexpr NumberRange any_number{0, std::numeric_limits<std::uint64_t>::max()};

constexpr auto option_rows = std::to_array<OptionRow>({
    {Option::rules, "rules", "R", text::cli::option_rules},
    {Option::size, "size", "8|10", text::cli::option_size},
    {Option::position, "position", "P", text::cli::option_position},
    {Option::roll, "roll", "6-5", text::cli::option_roll},
    {Option::match, "match", "N", text::cli::option_match, NumberRange{1, 9999}},
    {Option::white, "white", "WHO", text::cli::option_white},
    {Option::black, "black", "WHO", text::cli::option_black},
    {Option::seed, "seed", "N", text::cli::option_seed, any_number},
    {Option::dice, "dice", "seeded|manual", text::cli::option_dice},
    {Option::level, "level", "1..5", text::cli::option_level, NumberRange{1, 5}},
    {Option::time, "time", "MS", text::cli::option_time, NumberRange{1, 86'400'000}},
    {Option::threads, "threads", "N", text::cli::option_threads, NumberRange{1, 256}},
    {Option::depth, "depth", "N", text::cli::option_depth, NumberRange{0, 64}},
    {Option::count, "count", "K", text::cli::option_count, any_number},
    {Option::game, "game", "N", text::cli::option_game, NumberRange{1, 1'000'000'000}},
    {Option::export_to, "export", "FILE", text::cli::option_export},
    {Option::format, "format", "man|bash|zsh|fish", text::cli::option_format},
    {Option::lang, "lang", "en|el", text::cli::option_lang},
    {Option::ascii, "ascii", "", text::cli::option_ascii},
    {Option::plain, "plain", "", text::cli::option_plain},
    {Option::version, "version", "", text::cli::option_version},
    {Option::help, "help", "", text::cli::option_help},
});

// getopt_long names a long option by a code that no short option can have.
constexpr int first_long_code = 256;
constexpr int operand_code = 1;

Option option_of_code(int code) { return static_cast<Option>(code - first_long_code); }

std::vector<option> getopt_table() {
  std::vector<option> table;
  table.reserve(option_rows.size() + 1);
  for (const OptionRow& row : option_rows) {
    table.push_back({row.name.data(), row.value.empty() ? no_argument : required_argument, nullptr,
                     first_long_code + static_cast<int>(row.option)});
  }
  table.push_back({});
  return table;
}

}  // namespace

std::vector<std::string_view> OptionRow::choices() const {
  std::vector<std::string_view> words;
  if (value.find('|') == std::string_view::npos) return words;
  for (std::size_t start = 0; start < value.size(); start += words.back().size() + 1) {
    words.push_back(value.substr(start, value.find('|', start) - start));
  }
  return words;
}

std::string OptionRow::synopsis() const {
  return fmt::format("--{}{}{}", name, value.empty() ? "" : " ", value);
}

std::span<const OptionRow> option_table() { return option_rows; }

const OptionRow& row_of(Option option) {
  return *std::ranges::find(option_rows, option, &OptionRow::option);
}

std::optional<std::string_view> Arguments::text(Option option) const {
  std::optional<std::string_view> last;
  for (const Given& given : options) {
    if (given.option == option) last = given.value;
  }
  return last;
}

Arguments read_arguments(std::vector<std::string> words) {
  words.insert(words.begin(), "tavli");
  const int count = static_cast<int>(words.size());
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  const std::vector<option> table = getopt_table();

  Arguments read;
  optind = 0;  // Zero makes getopt_long forget any earlier command line.
  while (true) {
    const int at = std::max(optind, 1);
    // "-" hands over operands in their order, and ":" keeps getopt_long from printing errors.
    const int code = getopt_long(count, pointers.data(), "-:h", table.data(), nullptr);
    if (code == -1) break;
    const std::string value = optarg != nullptr ? optarg : "";
    switch (code) {
      case operand_code: read.operands.push_back(value); break;
      case 'h': read.options.push_back({Option::help}); break;
      case ':': read.lacks_value = option_of_code(optopt); break;
      case '?': read.unknown_option = read.unknown_option.value_or(words[at]); break;
      default: read.options.push_back({option_of_code(code), value});
    }
  }
  read.operands.insert(read.operands.end(), words.begin() + optind, words.end());
  return read;
}

}  // namespace tavli::app
