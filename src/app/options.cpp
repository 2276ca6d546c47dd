#include "app/options.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "control/settings.hpp"
#include "text/cli.hpp"

namespace tavli::app {
namespace {

constexpr NumberRange any_number{0, std::numeric_limits<std::uint64_t>::max()};

constexpr auto option_rows = std::to_array<OptionRow>({
    {Option::rules, "rules", "R", text::cli::option_rules},
    {Option::size, "size", "8|10", text::cli::option_size},
    {Option::position, "position", "P", text::cli::option_position},
    {Option::roll, "roll", "6-5", text::cli::option_roll},
    {Option::match, "match", "N", text::cli::option_match, NumberRange{1, control::longest_match}},
    {Option::white, "white", "WHO", text::cli::option_white},
    {Option::black, "black", "WHO", text::cli::option_black},
    {Option::seed, "seed", "N", text::cli::option_seed, any_number},
    {Option::dice, "dice", "seeded|manual", text::cli::option_dice},
    {Option::clock, "clock", "5+3", text::cli::option_clock},
    {Option::score, "score", "A-B", text::cli::option_score},
    {Option::handicap, "handicap", "SIDE:N", text::cli::option_handicap},
    {Option::hints, "hints", "both|white|black|none", text::cli::option_hints},
    {Option::tutor, "tutor", "none|white|black|both", text::cli::option_tutor},
    {Option::level, "level", "1..5", text::cli::option_level, NumberRange{1, 5}},
    {Option::time, "time", "MS", text::cli::option_time, NumberRange{1, 86'400'000}},
    {Option::threads, "threads", "N", text::cli::option_threads, NumberRange{1, 256}},
    {Option::depth, "depth", "N", text::cli::option_depth, NumberRange{0, 64}},
    {Option::lines, "lines", "N", text::cli::option_lines, NumberRange{1, 9999}},
    {Option::rollout, "rollout", "N", text::cli::option_rollout, NumberRange{2, 100'000}},
    {Option::pieces, "pieces", "N", text::cli::option_pieces, NumberRange{2, 5}},
    {Option::tsv, "tsv", "", text::cli::option_tsv},
    {Option::count, "count", "K", text::cli::option_count, any_number},
    {Option::game, "game", "N", text::cli::option_game, NumberRange{1, most_games}, "all"},
    {Option::effort, "effort", "0..2", text::cli::option_effort, NumberRange{0, 2}},
    {Option::export_to, "export", "FILE", text::cli::option_export},
    {Option::export_all, "export", "", text::cli::option_export_all},
    {Option::encoding, "encoding", "NAME", text::cli::option_encoding},
    {Option::format, "format", "man|bash|zsh|fish", text::cli::option_format},
    {Option::graphics, "graphics", "auto|kitty|sixel|off", text::cli::option_graphics},
    {Option::quiet, "quiet", "", text::cli::option_quiet},
    {Option::lang, "lang", "en|el", text::cli::option_lang},
    {Option::ascii, "ascii", "", text::cli::option_ascii},
    {Option::plain, "plain", "", text::cli::option_plain},
    {Option::version, "version", "", text::cli::option_version},
    {Option::help, "help", "", text::cli::option_help},
});

/// Abbreviations that version 1.0 took, and that later options would have made ambiguous.
constexpr auto kept_abbreviations =
    std::to_array<std::pair<Option, std::string_view>>({{Option::count, "c"},
                                                        {Option::export_to, "e"},
                                                        {Option::game, "g"},
                                                        {Option::help, "h"},
                                                        {Option::roll, "ro"},
                                                        {Option::roll, "rol"}});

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

Arguments read_arguments(std::vector<std::string> words, Option exporter) {
  std::vector<LongOption<Option>> known;
  const auto add = [&](Option option, std::string_view name) {
    if (option != exporter && row_of(option).name == row_of(exporter).name) return;
    known.push_back({option, std::string(name), !row_of(option).value.empty()});
  };
  for (const OptionRow& row : option_rows) add(row.option, row.name);
  for (const auto& [option, name] : kept_abbreviations) add(option, name);
  return read_command_line(std::move(words), known, Option::help);
}

}  // namespace tavli::app
