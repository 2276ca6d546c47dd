#include "app/play.hpp"

#include <cstdio>

#include "app/files.hpp"
#include "core/language.hpp"
#include "forms/progress.hpp"
#include "forms/setup.hpp"
#include "plain/menu.hpp"
#include "text/cli.hpp"
#include "text/common.hpp"
#include "text/menus.hpp"
#include "text/plain.hpp"
#include "text/reason.hpp"
#include "tui/terminal/loop.hpp"
#include "tui/terminal/signals.hpp"
#include "tui/terminal/terminal.hpp"

namespace tavli::app {
namespace {

Player player_option(const Invocation& call, Option option) {
  const std::string who = plain_text(call.arguments.text(option).value_or(""));
  // Scripts for version 1.0 may call their players "computer1" and "computer2".
  const std::string lower = lower_case(who);
  if (trimmed(lower) != "computer" && !lower.starts_with("computer:"))
    return {.name = std::string(trimmed(who))};
  const auto player = forms::read_player(who);
  if (!player) throw call.bad_value(option, text::cli::valid_players(call.language));
  return *player;
}

MatchSetup setup_from_options(const Invocation& call) {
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
  const auto refused = [&call](Option option, const std::string& why) {
    const std::string typed = text::excerpt(call.arguments.text(option).value_or(""));
    return Failure(Exit::bad_call,
                   text::cli::refused_value(call.language, row_of(option).name, typed, why));
  };
  // These options are the fields of set-up, under the same names.
  for (const Option option :
       {Option::clock, Option::score, Option::handicap, Option::hints, Option::tutor}) {
    const auto typed = arguments.text(option);
    if (!typed) continue;
    forms::EarlierChoices none;
    const forms::Form terms = forms::terms_form(call.language, setup, none);
    const auto field = std::ranges::find(terms, row_of(option).name, &forms::Field::word);
    if (const auto complaint = field->set(*typed)) throw refused(option, *complaint);
  }
  if (const std::string why = forms::tutor_warning(call.language, setup); !why.empty())
    throw refused(Option::tutor, why);
  return setup;
}

void save_progress_again(const Invocation& call, control::Session& session) {
  if (session.progress.save_again()) call.console.complain(forms::progress_trouble(session));
}

Exit play_by_lines(const Invocation& call, control::Session& session, control::Destination first) {
  const Console& console = call.console;
  plain::Channel channel{console.in, console.out,
                         [&console](std::string_view words) { console.complain(words); }};
  if (!locale_is_utf8()) channel.letters = plain::Letters::ascii_scores;
  if (call.arguments.has(Option::ascii)) channel.letters = plain::Letters::ascii;
  if (console.is_terminal) {
    channel.listener = plain::Listener::person;
    // A line that had been read ahead into a buffer would be waited for in vain.
    std::setvbuf(stdin, nullptr, _IONBF, 0);
    channel.has_input_within = tui::signals::has_line_within;
  }
  const plain::Faults faults = plain::run(std::move(channel), session, std::move(first));
  save_progress_again(call, session);
  return faults == plain::Faults::none ? Exit::success : Exit::bad_input;
}

}  // namespace

Exit play(const Invocation& call,
          const std::function<control::Destination(control::Session&)>& first) {
  control::Session session(real_services());
  session.language = call.language;
  session.override_settings(
      {control::read_word<control::Graphics>(control::words::graphics,
                                             call.arguments.text(Option::graphics).value_or("")),
       call.arguments.has(Option::quiet) ? std::optional(control::Quiet::on) : std::nullopt});
  control::Destination destination = first(session);
  const bool wants_screen = call.console.is_terminal && !call.arguments.has(Option::plain);
  const auto charset =
      call.arguments.has(Option::ascii) ? tui::Charset::ascii : tui::Charset::unicode;
  auto terminal = wants_screen ? tui::Terminal::open(session.graphics_among({}), charset) : nullptr;
  if (!terminal) return play_by_lines(call, session, std::move(destination));

  session.services.wake = [] { tui::signals::post(tui::signals::Notice::wake); };
  tui::Context context{session, terminal->display(), std::move(destination)};
  if (context.display.charset == tui::Charset::ascii) session.language = Language::english;
  const std::optional<Reason> unsaved = tui::run(context, *terminal);
  // Said on the screen, it would vanish with it.
  terminal.reset();
  if (unsaved)
    call.console.complain(
        text::plain::not_saved(session.language, text::explain(session.language, *unsaved)));
  save_progress_again(call, session);
  return Exit::success;
}

control::Services real_services() {
  return {.variants = all_variants(),
          .saves = {store::data_folder(), all_variants()},
          .settings_file = store::config_folder() / "settings",
          .make_opponent =
              [](const Variant& variant) { return game_of(variant).make_opponent(variant); },
          .fresh_seed = fresh_seed,
          .now = std::chrono::steady_clock::now,
          .progress_file = store::data_folder() / "progress",
          .puzzles = puzzle_book(),
          .effort = {.threads = cores()},
          .cache_folder = store::cache_folder()};
}

Exit play_from_menu(const Invocation& call) {
  return play(call, [](control::Session&) { return control::MainMenu{}; });
}

Exit play_new_match(const Invocation& call) {
  return play(call, [&call](control::Session& session) {
    MatchSetup setup = setup_from_options(call);
    if (forms::has_name_of(setup.players[Seat::first], setup.players[Seat::second]))
      call.console.complain(text::menus::namesake_note(call.language));
    return session.new_match(Match(std::move(setup)));
  });
}

Exit play_file(const Invocation& call) {
  return play(call, [&call](control::Session& session) {
    control::Destination opened = call.value_of(session.open(
        call.file, call.file_rules(), call.arguments.text(Option::encoding).value_or("")));
    if (!call.arguments.has(Option::game)) return opened;
    // One game of a saved match is looked at, not played on.
    const auto* const listed = std::get_if<control::OpenFile>(&opened);
    control::OpenFile file =
        listed != nullptr ? *listed : control::OpenFile{call.file, read_games(call, call.file)};
    file.chosen = call.game_index(file.games.size());
    return control::Destination(std::move(file));
  });
}

Exit play_latest(const Invocation& call) {
  return play(call, [&call](control::Session& session) {
    const store::Latest latest = session.services.saves.latest(
        call.console.is_terminal ? store::Resuming::newest : store::Resuming::game_in_play);
    if (latest.unreadable) throw call.bad_input(*latest.unreadable);
    for (const Reason& damage : latest.damaged)
      call.console.complain(text::explain(call.language, damage));
    if (!latest.unfinished) throw Failure(Exit::bad_input, text::nothing_to_resume(call.language));
    return call.value_of(session.open(latest.unfinished->file));
  });
}

}  // namespace tavli::app
