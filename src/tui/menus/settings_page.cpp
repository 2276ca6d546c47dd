#include "text/menus.hpp"
#include "text/reason.hpp"
#include "tui/menus/menus.hpp"

namespace tavli::tui {
namespace {

Sheet settings_sheet(Context& context) {
  namespace words = text::menus;
  const text::Language language = context.language;
  Settings& settings = context.settings;
  std::vector<Row> rows{
      {.label = words::language(language),
       .value = words::own_language(language),
       .note = context.display.charset == Charset::ascii ? words::greek_needs_utf8(language) : "",
       .change = [&context](int) { context.switch_language(); }}};
  for (Row row :
       {choice_row(context, words::theme, words::looks, words::theme_note, settings.look),
        choice_row(context, words::animation, words::motions, words::animation_note,
                   settings.motion),
        choice_row(context, words::flip, words::flips, words::flip_note, settings.flip)}) {
    row.change = [&context, step = row.change](int change) {
      step(change);
      context.remember_settings();
    };
    rows.push_back(row);
  }
  rows.push_back(
      {.label = words::back(language), .choose = [&context] { context.screens.close(); }});
  const auto& failure = context.settings_failure;
  return {words::settings(language),
          failure ? words::settings_not_saved(language, text::explain(language, *failure)) : "",
          rows};
}

}  // namespace

ScreenPtr settings_page(Context& context) {
  return page(context, [&context] { return settings_sheet(context); });
}

}  // namespace tavli::tui
