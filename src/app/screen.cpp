#include "app/screen.hpp"

#include <chrono>

#include "app/catalog.hpp"
#include "app/effort.hpp"
#include "app/settings.hpp"
#include "tui/menus/menus.hpp"
#include "tui/play/play_screen.hpp"
#include "tui/shell.hpp"
#include "tui/terminal/signals.hpp"
#include "tui/terminal/terminal.hpp"

namespace tavli::app {
namespace {

tui::Services real_services() {
  return {.games = game_kits(),
          .saves = {store::data_folder(), all_variants()},
          .remember = [](const tui::Settings& settings) { return save_settings(settings); },
          .wake = [] { tui::signals::post(tui::signals::Notice::wake); },
          .fresh_seed = fresh_seed,
          .threads = full_effort(Level::master).threads};
}

void run_until_quit(tui::Context& context, tui::Terminal& terminal) {
  constexpr std::chrono::milliseconds frame{25};
  tui::Shell shell(context);
  std::optional<std::vector<tui::Event>> events{std::in_place};
  while (events) {
    context.now = std::chrono::steady_clock::now();
    if (events->empty()) shell.handle(tui::Tick{});
    for (const tui::Event& event : *events) {
      // A click means what stands there after the events before it, even if they came at once.
      if (std::holds_alternative<tui::Mouse>(event)) shell.draw(terminal.size());
      shell.handle(event);
      if (context.screens.has_quit()) return;
    }
    terminal.show(shell.draw(terminal.size()));
    events = terminal.wait(shell.is_moving() ? std::optional(frame) : std::nullopt);
  }
}

}  // namespace

std::vector<tui::GameKit> game_kits() {
  std::vector<tui::GameKit> kits;
  for (const GameEntry& game : games()) {
    kits.push_back({game.variants(), &game.view(), game.describe_rules, game.make_opponent});
  }
  return kits;
}

Shown run_screens(const Call& call, const FirstScreen& first) {
  const auto terminal = tui::Terminal::open();
  if (!terminal) return Shown::terminal_too_simple;

  tui::Context context{real_services(), load_settings(), call.language, terminal->display()};
  if (call.arguments.has(Option::ascii)) {
    context.display.charset = std::max(context.display.charset, tui::Charset::ascii_symbols);
  }
  if (context.display.charset == tui::Charset::ascii) context.language = text::Language::english;
  if (const auto* resumed = std::get_if<store::Resumed>(&first)) {
    context.screens.open(tui::play_screen(context, *resumed));
  } else if (const auto* games = std::get_if<record::Collection>(&first)) {
    context.screens.open(tui::collection_screen(context, call.file, *games));
  }
  run_until_quit(context, *terminal);
  return Shown::yes;
}

}  // namespace tavli::app
