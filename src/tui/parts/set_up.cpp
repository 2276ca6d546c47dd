#include "tui/parts/set_up.hpp"

#include "text/actions.hpp"
#include "text/menus.hpp"
#include "tui/parts/dialogs.hpp"

namespace tavli::tui {
namespace {

using SharedSetup = std::shared_ptr<MatchSetup>;

Sheet more_sheet(Context& context, const SharedSetup& setup) {
  const Language language = context.language();
  const text::GameWords& words = text::words_for(*setup->variant);
  std::vector<Row> rows{
      {.label = text::menus::house_rules(language),
       .value = setup->variant->info().is_mix() ? text::menus::changed(language) : "",
       .note = words.rules_summary(language, *setup->variant),
       .choose = [&context, setup] { open_house_rules(context, setup->variant); }}};
  add_rows(rows, context, forms::terms_form(language, *setup));
  rows.push_back(closing_row(context, text::menus::back));
  return {text::menus::more(language),
          {},
          rows,
          Illustration{setup->variant, {Match(*setup).game().state()}}};
}

Sheet setup_sheet(Context& context, const SharedSetup& setup, forms::EarlierChoices& earlier) {
  const Language language = context.language();
  const text::GameWords& words = text::words_for(*setup->variant);
  const auto start = [&context, setup] {
    context.session.remember_setup(*setup);
    go_to(context, context.session.new_match(*setup));
  };
  std::vector<Row> rows{{.label = text::menus::start(language),
                         .note = words.rules_summary(language, *setup->variant),
                         .choose = start}};
  add_rows(rows, context, forms::setup_form(context.session, *setup, earlier));
  const std::string terms = forms::terms_summary(language, *setup);
  rows.push_back({.label = text::menus::more(language),
                  .value = terms,
                  .note = terms.empty() ? text::menus::more_note(language) : terms,
                  .choose = [&context, setup] {
                    open_page(
                        context, [&context, setup] { return more_sheet(context, setup); },
                        Frame::whole_screen);
                  }});
  return {words.name(language), {}, rows, Illustration::of(*setup->variant)};
}

/// A protocol that the terminal does not take would fill it with text, this page included.
std::vector<std::string> safe_graphics(const Context& context) {
  std::vector<std::string> words{control::words::graphics.front()};
  for (const control::Graphics protocol : context.protocols)
    words.emplace_back(control::words::graphics.at(static_cast<std::size_t>(protocol)));
  words.emplace_back(control::words::graphics.back());
  return words;
}

Sheet settings_sheet(Context& context) {
  forms::Form form = forms::settings_form(context.session, forms::FrontEnd::screen);
  std::ranges::find(form, "graphics", &forms::Field::word)->choices = safe_graphics(context);
  std::vector<Row> rows;
  add_rows(rows, context, form);
  if (context.display.charset == Charset::ascii) {
    rows.front().note = text::menus::greek_needs_utf8(context.language());
    rows.front().change = {};
  }
  rows.push_back(closing_row(context, text::menus::back));
  return {text::menus::settings(context.language()), {}, rows};
}

}  // namespace

void open_setup(Context& context, MatchSetup setup,
                std::function<void(const MatchSetup&)> if_left) {
  open_page(
      context,
      [&context, shared = std::make_shared<MatchSetup>(std::move(setup)),
       earlier = forms::EarlierChoices{}, if_left = std::move(if_left)]() mutable {
        Sheet sheet = setup_sheet(context, shared, earlier);
        if (if_left) sheet.dismissed = [if_left, shared] { if_left(*shared); };
        return sheet;
      },
      Frame::whole_screen);
}

void open_house_rules(Context& context, const Variant*& variant) {
  const auto sheet = [&context, &variant] {
    std::vector<Row> rows;
    add_rows(rows, context, forms::house_rules_form(context.language(), variant), variant);
    rows.push_back(closing_row(context, text::menus::back));
    return Sheet{
        text::menus::house_rules(context.language()), {}, rows, Illustration::of(*variant)};
  };
  open_page(context, sheet, Frame::whole_screen);
}

void add_seating_rows(std::vector<Row>& rows, Context& context, const Match& match,
                      const forms::Seating& seating) {
  const Language language = context.language();
  add_rows(rows, context,
           forms::players_form(language, match.setup(), match.round().white, seating));
  if (match.game().outcome()) return;
  rows.push_back({.label = text::words_for(Action::change_sides).description(language),
                  .note = seating.change_sides
                              ? text::menus::change_sides_note(language)
                              : text::refusal(language, control::Refusal::uneven_clocks),
                  .choose = seating.change_sides});
}

void open_settings(Context& context) {
  open_page(context, [&context] { return settings_sheet(context); });
}

}  // namespace tavli::tui
