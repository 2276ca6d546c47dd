#include "app/play.hpp"

#include <utility>

#include "app/plain/browser.hpp"
#include "app/plain/table.hpp"
#include "app/screen.hpp"
#include "core/unicode.hpp"
#include "text/cli.hpp"
#include "text/plain.hpp"
#include "text/reason.hpp"

namespace tavli::app {
namespace {

store::Saves saved_matches() { return {store::data_folder(), all_variants()}; }

Player player_option(const Call& call, Option option) {
  constexpr std::string_view with_level = "computer:";
  const std::string who = plain_text(call.arguments.text(option).value_or(""));
  if (lower_case(who) == "computer") return {.computer = Level::club};
  if (!lower_case(who).starts_with(with_level)) return {.name = std::string(trimmed(who))};
  const int level = read_number<int>(who.substr(with_level.size())).value_or(0);
  if (level < number(Level::beginner) || level > number(Level::master)) {
    throw call.bad_value(option, text::cli::valid_players(call.language));
  }
  return {.computer = static_cast<Level>(level)};
}

MatchSetup setup_from_options(const Call& call) {
  const Arguments& arguments = call.arguments;
  const auto seed = arguments.number<std::uint64_t>(Option::seed);
  MatchSetup setup{
      .variant = &call.variant(),
      .players = {{player_option(call, Option::white), player_option(call, Option::black)}},
      .length = arguments.number(Option::match),
      .seed = seed ? Seed{*seed} : fresh_seed(),
      .dice = arguments.text(Option::dice) == "manual" ? DiceSource::manual : DiceSource::seeded};
  if (const auto position = arguments.text(Option::position)) {
    setup.position = call.position(*setup.variant, *position);
  }
  return setup;
}

/// Whether the full screen could be used, and so has been.
bool played_on_screen(const Call& call, const FirstScreen& first) {
  return call.console.is_terminal && !call.arguments.has(Option::plain) &&
         run_screens(call, first) == Shown::yes;
}

Exit play_match(const Call& call, store::Resumed resumed) {
  if (played_on_screen(call, resumed)) return Exit::success;
  const plain::Dialogue dialogue(call);
  plain::Table(dialogue, std::move(resumed)).run();
  return Exit::success;
}

Exit open_and_play(const Call& call, const store::Path& file) {
  const store::Saves saves = saved_matches();
  const store::Opened opened = call.value_of(saves.open(file, call.file_rules()));
  if (const auto* resumed = std::get_if<store::Resumed>(&opened)) return play_match(call, *resumed);
  const auto& games = std::get<record::Collection>(opened);
  if (played_on_screen(call, games)) return Exit::success;
  return plain::browse(plain::Dialogue(call), file, games, saves.new_file());
}

}  // namespace

Exit play_from_menu(const Call& call) {
  if (played_on_screen(call, MainMenu{})) return Exit::success;
  Call chosen = call;
  const plain::Dialogue dialogue(call);
  while (chosen.game == nullptr) {
    dialogue.say(text::plain::which_game, game_names(", "));
    const auto line = dialogue.listen();
    if (!line) return Exit::success;
    if (line == "resume") return play_latest(chosen);
    chosen.game = find_game(*line);
  }
  return play_new_match(chosen);
}

Exit play_new_match(const Call& call) {
  return play_match(call, {Match(setup_from_options(call)), saved_matches().new_file()});
}

Exit play_file(const Call& call) { return open_and_play(call, call.file); }

Exit play_latest(const Call& call) {
  const store::Latest latest = saved_matches().latest();
  for (const Reason& damage : latest.damaged) {
    call.console.complain(text::explain(call.language, damage));
  }
  if (!latest.unfinished) {
    throw Failure(Exit::bad_input, text::cli::nothing_to_resume(call.language));
  }
  return open_and_play(call, latest.unfinished->file);
}

}  // namespace tavli::app
