#include <ostream>

#include "app/commands.hpp"
#include "core/ascii.hpp"
#include "core/gentle.hpp"
#include "core/unicode.hpp"
#include "forms/records.hpp"
#include "text/people.hpp"
#include "text/reason.hpp"

namespace tavli::app {
namespace {

using store::Period;

constexpr std::string_view stats_header =
    "player\topponent\tgame\twon\tdrawn\tlost\tdoubles_won\tdoubles_lost\tmatches_won\t"
    "matches_lost\tstreak\tlongest_streak\tmonth_won\tmonth_drawn\tmonth_lost\ttoday_won\t"
    "today_drawn\ttoday_lost\n";

/// A spreadsheet reads what does not start with a letter as a formula, a number, a date or a quoted
/// field, unless an apostrophe comes first. Some do the same with the full-width signs. A person
/// must not pass for the computer either.
std::string name_cell(const Player& player) {
  if (player.computer) return fmt::format("computer:{}", level_word(*player.computer));
  const std::string& name = player.name;
  const char32_t first = decode_first(name).character;
  const bool is_word = is_letter(name.front()) || (first >= U'À' && first < U'\u2000') ||
                       (first >= U'\u3040' && first < U'\uFE00');
  const bool is_taken =
      same_word(name, "true") || same_word(name, "false") || name.starts_with("computer:");
  return is_word && !is_taken ? name : '\'' + name;
}

std::string games_cells(const store::Tally& tally) {
  return fmt::format("{}\t{}\t{}", tally.wins[Seat::first], tally.draws, tally.wins[Seat::second]);
}

void print_rows(std::ostream& out, const store::Rivalry& rivalry) {
  using enum Seat;
  for (const auto& [game, played] : rivalry.by_game) {
    const store::Tally& all = played.tallies[Period::all_time];
    out << fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n",
                       name_cell(rivalry.players[first]), name_cell(rivalry.players[second]), game,
                       games_cells(all), all.doubles[first], all.doubles[second],
                       all.matches[first], all.matches[second], all.streak[first],
                       all.longest_streak[first], games_cells(played.tallies[Period::month]),
                       games_cells(played.tallies[Period::today]));
  }
}

void print_table(std::ostream& out, Language language, const store::Rivalry& rivalry) {
  const auto print = [&out](std::string_view indent, const forms::FigureRow& row) {
    out << fmt::format("{:<20}", std::string(indent) + row.label);
    for (const std::string& figure : row.figures) out << fmt::format(" {:>11}", figure);
    out << '\n';
  };
  out << forms::entry_of(language, rivalry).label << '\n';
  print("", forms::figure_heading(language));
  for (const forms::FigureBlock& block : forms::figures_of(language, rivalry)) {
    for (const forms::FigureRow& row : block) print(&row == &block.front() ? "  " : "    ", row);
  }
  const std::string streak = forms::streak_news(language, rivalry);
  if (!streak.empty()) out << "  " << streak << '\n';
}

}  // namespace

Exit print_stats(const Invocation& call) {
  std::ostream& out = call.console.out;
  const store::Records records =
      call.value_of(store::read_records({store::data_folder(), all_variants()}));
  if (const auto count = static_cast<int>(records.passed_over.size()))
    call.console.complain(text::people::passed_over(call.language, count));
  for (const Reason& fault : records.passed_over)
    call.console.complain(text::explain(call.language, fault));
  if (call.arguments.has(Option::tsv)) {
    out << stats_header;
    for (const store::Rivalry& rivalry : records.rivalries) {
      print_rows(out, rivalry);
      if (!rivalry.players[Seat::second].computer) print_rows(out, rivalry.turned());
    }
    return Exit::success;
  }
  if (records.rivalries.empty()) out << text::people::no_records(call.language) << '\n';
  for (const store::Rivalry& rivalry : records.rivalries) {
    if (&rivalry != &records.rivalries.front()) out << '\n';
    print_table(out, call.language, rivalry);
  }
  return Exit::success;
}

}  // namespace tavli::app
