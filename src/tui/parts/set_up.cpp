#include "tui/parts/set_up.hpp"

#include "text/actions.hpp"
#include "text/menus.hpp"
#include "tui/parts/dialogs.hpp"

namespace tavli::tui {
namespace {

/// A set-up and the pages over it share one.
struct Draft {
  MatchSetup setup;
  forms::EarlierChoices earlier;
};

Sheet more_sheet(Context& context, const std::shared_ptr<Draft>& draft) {
  MatchSetup& setup = draft->setup;
  const Language language = context.language();
  const text::GameWords& words = text::words_for(*setup.variant);
  std::vector<Row> rows{
      {.label = text::menus::house_rules(language),
       .value = setup.variant->info().is_mix() ? text::menus::changed(language) : "",
       .note = words.rules_summary(language, *setup.variant),
       .choose = [&context, draft] { open_house_rules(context, draft->setup.variant); }}};
  add_rows(rows, context, forms::terms_form(language, setup, draft->earlier));
  rows.push_back(closing_row(context, text::menus::back));
  return {text::menus::more(language),
          {},
          rows,
          Illustration{setup.variant, {Match(setup).game().state()}}};
}

Sheet setup_sheet(Context& context, const std::shared_ptr<Draft>& draft) {
  MatchSetup& setup = draft->setup;
  const Language language = context.language();
  const text::GameWords& words = text::words_for(*setup.variant);
  const auto start = [&context, draft] {
    context.session.remember_setup(draft->setup);
    go_to(context, context.session.new_match(draft->setup));
  };
  std::vector<Row> rows{{.label = text::menus::start(language),
                         .note = words.rules_summary(language, *setup.variant),
                         .choose = start}};
  add_rows(rows, context, forms::setup_form(context.session, setup, draft->earlier));
  const std::string terms = forms::terms_summary(language, setup);
  rows.push_back({.label = text::menus::more(language),
                  .value = terms,
                  .note = terms.empty() ? text::menus::more_note(language) : terms,
                  .choose = [&context, draft] {
                    open_page(
                        context, [&context, draft] { return more_sheet(context, draft); },
                        Frame::whole_screen);
                  }});
  return {words.name(language), {}, rows, Illustration::of(*setup.variant)};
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
  const auto sheet = [&context, draft = std::make_shared<Draft>(Draft{std::move(setup)}),
                      if_left = std::move(if_left)] {
    Sheet made = setup_sheet(context, draft);
    if (if_left) made.dismissed = [if_left, draft] { if_left(draft->setup); };
    return made;
  };
  open_page(context, sheet, Frame::whole_screen);
}

void open_house_rules(Context& context, const Variant*& variant) {
  const auto sheet = [&context, &variant, earlier = std::make_shared<forms::EarlierChoices>()] {
    std::vector<Row> rows;
    add_rows(rows, context, forms::house_rules_form(context.language(), variant, *earlier),
             variant);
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
