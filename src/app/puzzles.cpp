#include <ostream>

#include "app/commands.hpp"
#include "app/files.hpp"
#include "app/play.hpp"
#include "core/unicode.hpp"
#include "forms/courses.hpp"
#include "text/cli.hpp"
#include "text/learn.hpp"

namespace tavli::app {
namespace {

/// The sets that --rules and --size allow, among those variants.
std::vector<const Variant*> chosen_sets(const Invocation& call, Variants among) {
  std::vector<const Variant*> all = store::puzzle_sets(puzzle_book(), all_variants());
  std::erase_if(all, [among](const Variant* set) { return std::ranges::count(among, set) == 0; });
  const auto rules = call.arguments.text(Option::rules);
  const auto size = call.arguments.number(Option::size);
  std::vector<const Variant*> sets = all;
  std::erase_if(sets, [&](const Variant* set) {
    return (rules && !same_word(*rules, set->info().rules)) || (size && size != set->info().size);
  });
  if (!sets.empty()) return sets;
  const auto options_for = [](const Variant* set) {
    const VariantInfo& info = set->info();
    return fmt::format("--rules {}{}", info.rules,
                       info.size ? fmt::format(" --size {}", *info.size) : "");
  };
  const std::string asked(trimmed(fmt::format("{}{}", rules ? "--rules " + excerpt(*rules) : "",
                                              size ? fmt::format(" --size {}", *size) : "")));
  throw Failure(Exit::bad_call,
                text::learn::no_puzzles(call.language, asked, names_in(all, options_for)));
}

}  // namespace

Exit solve_puzzles(const Invocation& call) {
  const bool exports = call.arguments.has(Option::export_all);
  const auto* const named = find_game(call.file);
  if (!call.files.empty() && named == nullptr) {
    for (const Option option : {Option::export_all, Option::size}) {
      if (!call.arguments.has(option)) continue;
      const std::string command = fmt::format("tavli puzzles --{}", row_of(option).name);
      throw Failure(Exit::bad_call,
                    text::cli::extra_operand(call.language, excerpt(call.file), command));
    }
    auto course = forms::puzzles_in(read_games(call, call.file));
    if (!course) throw call.bad_input(store::in_file(call.file, course.error()));
    return play(call, [&course](control::Session&) { return *course; });
  }
  const std::vector<const Variant*> sets =
      chosen_sets(call, named != nullptr ? named->variants() : all_variants());
  if (!exports) {
    return play(call, [&](control::Session& session) {
      const bool is_chosen = call.arguments.has(Option::rules) || call.arguments.has(Option::size);
      const std::string_view game = named != nullptr ? named->name : session.settings.last_game;
      return forms::puzzles_for(session, is_chosen || game.empty()
                                             ? *sets.front()
                                             : control::usual_puzzles(session, game));
    });
  }
  std::string_view gap;
  for (const Variant* set : sets) {
    for (const store::Puzzle& puzzle : store::puzzles_of(puzzle_book(), *set))
      call.console.out << std::exchange(gap, "\n") << to_text(puzzle);
  }
  return Exit::success;
}

}  // namespace tavli::app
