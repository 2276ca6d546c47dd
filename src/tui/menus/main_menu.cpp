#include <utility>
#include <variant>

#include "text/common.hpp"
#include "text/menus.hpp"
#include "text/reason.hpp"
#include "tui/menus/dialogs.hpp"
#include "tui/menus/menus.hpp"
#include "tui/play/play_screen.hpp"
#include "tui/study/help.hpp"

namespace tavli::tui {
namespace {

Sheet help_sheet(Context& context) {
  std::vector<Row> rows;
  for (const GameKit& kit : context.services.games) {
    const Variant* variant = kit.variants.front();
    rows.push_back({.label = kit.view->game_name(context.language), .choose = [&context, variant] {
                      context.screens.close();
                      context.screens.open(help_screen(context, *variant));
                    }});
  }
  return {text::menus::help(context.language), {}, rows};
}

Sheet main_sheet(Context& context, const store::Latest& latest) {
  namespace words = text::menus;
  const text::Language language = context.language;
  std::vector<Row> rows;
  if (const auto& saved = latest.unfinished) {
    const Variant* variant = saved->summary->setup.variant;
    rows.push_back(
        {.label = words::resume(language),
         .value = context.kit_of(*variant).view->game_name(language),
         .note = context.title_of(*variant) + "  ·  " +
                 text::standing(language, saved->summary->setup.players, saved->summary->score),
         .choose = [&context, file = saved->file] { open_file(context, file); },
         .picture = variant});
  }
  for (const GameKit& kit : context.services.games) {
    const Variant* last = context.settings.last_setup.variant;
    const Variant* variant =
        last != nullptr && &context.kit_of(*last) == &kit ? last : kit.variants.front();
    rows.push_back(
        {.label = kit.view->game_name(language),
         .note = kit.view->pitch(language),
         .choose = [&context, variant] { context.screens.open(setup_page(context, *variant)); },
         .picture = variant});
  }
  // Saved games take the menu's place, so that it is made anew after a deletion.
  rows.push_back({.label = words::saved_games(language), .choose = [&context] {
                    context.screens.replace_all(saved_games_page(context));
                  }});
  rows.push_back({.label = words::settings(language),
                  .choose = [&context] { context.screens.open(settings_page(context)); }});
  rows.push_back({.label = words::help(language), .choose = [&context] {
                    context.screens.open(page(context, [&context] { return help_sheet(context); }));
                  }});
  rows.push_back({.label = words::quit(language), .choose = [&context] { quit(context); }});
  if (!latest.damaged.empty()) rows.front().note = text::explain(language, latest.damaged.front());
  return {words::program(language), words::tagline(language), rows,
          context.services.games.front().variants.front()};
}

}  // namespace

ScreenPtr main_menu(Context& context) {
  return page(
      context,
      [&context, latest = context.services.saves.latest()] { return main_sheet(context, latest); },
      Frame::front);
}

void open_file(Context& context, const store::Path& file) {
  Result<store::Opened> opened = context.services.saves.open(file);
  if (!opened) return tell(context, refusal_for(opened.error()).words);
  if (auto* resumed = std::get_if<store::Resumed>(&*opened)) {
    return context.screens.replace_all(play_screen(context, std::move(*resumed)));
  }
  context.screens.replace_all(
      collection_screen(context, file, std::get<record::Collection>(*opened)));
}

void start_match(Context& context, const Match& match) {
  leave_play(context, [&context, match] {
    context.screens.replace_all(play_screen(context, {match, context.services.saves.new_file()}));
  });
}

}  // namespace tavli::tui
