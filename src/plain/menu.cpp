#include "plain/menu.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "core/ascii.hpp"
#include "core/unicode.hpp"
#include "core/variant_list.hpp"
#include "forms/setup.hpp"
#include "plain/help.hpp"
#include "plain/line_game.hpp"
#include "plain/line_learn.hpp"
#include "plain/line_study.hpp"
#include "plain/records.hpp"
#include "plain/saved.hpp"
#include "text/common.hpp"
#include "text/menus.hpp"
#include "text/plain.hpp"
#include "text/reason.hpp"
#include "text/study.hpp"

namespace tavli::plain {
namespace {

namespace words = text::plain;
using FormMaker = std::function<forms::Form()>;

void show_field(const Dialogue& dialogue, const forms::Field& field) {
  dialogue.say(fmt::format("  {}: {}", field.word, field.value));
}

void list_choices(const Dialogue& dialogue, const forms::Field& field) {
  // A mix of house rules has commas of its own.
  const auto has_comma = [](const std::string& choice) { return choice.find(',') != choice.npos; };
  const std::string_view between = std::ranges::any_of(field.choices, has_comma) ? "; " : ", ";
  dialogue.say(words::choices, fmt::format("{}", fmt::join(field.choices, between)));
}

/// The fields to which a change gave another value. A name that is typed for a side is one.
forms::Form changed_fields(const forms::Form& before, forms::Form after) {
  std::erase_if(after, [&before](const forms::Field& field) {
    const auto old = std::ranges::find(before, field.word, &forms::Field::word);
    return old == before.end() ||
           (old->value == field.value && (field.warning.empty() || field.warning == old->warning));
  });
  return after;
}

/// In the Greek layout a choice comes in other letters, but a name is meant as it stands.
std::string value_for(const forms::Field& field, const std::string& typed) {
  const auto first_word = [](std::string_view words) {
    return words.substr(0, words.find_first_of(" :,"));
  };
  const std::string keys = word_on_keys(typed);
  const bool is_choice = std::ranges::count(field.choices, first_word(keys), first_word) > 0;
  return is_choice && folded(typed) != folded(keys) ? keys : typed;
}

/// House rules and the settings file are written "FIELD=VALUE".
Line without_sign(const Line& line) {
  const std::size_t sign = line.text.find('=');
  if (sign == line.text.npos || !Line(line.text.substr(0, sign)).rest.empty()) return line;
  return Line(std::string(line.text).replace(sign, 1, " "));
}

/// Takes "FIELD VALUE", or explains a field that is named alone. False if no field is named.
bool change_field(const Dialogue& dialogue, const Line& typed, const FormMaker& make_form) {
  const Line line = without_sign(typed);
  const forms::Form form = make_form();
  const auto field = std::ranges::find(form, line.word, &forms::Field::word);
  if (field == form.end()) return false;
  if (const auto complaint =
          line.rest.empty() ? std::nullopt : field->set(value_for(*field, line.rest))) {
    dialogue.say(*complaint);
    return true;
  }
  const forms::Form changed = changed_fields(form, make_form());
  for (const forms::Field& each : changed.empty() ? forms::Form{*field} : changed) {
    show_field(dialogue, each);
    if (each.typing == forms::Typing::by_lines) dialogue.say(each.note);
    dialogue.say(each.warning);
  }
  if (line.rest.empty() && field->suggestions) tell_known_people(dialogue);
  if (line.rest.empty() && !field->choices.empty()) list_choices(dialogue, *field);
  return true;
}

void fill_in_set_up(Dialogue& dialogue, const Variant& game) {
  const Dialogue::Nesting nesting(dialogue, words::back_in_set_up);
  if (nesting.is_refused()) return;
  control::Session& session = dialogue.session();
  MatchSetup setup = dialogue.in_play != nullptr ? dialogue.in_play->usual_setup(game.info().game)
                                                 : session.usual_setup(game.info().game);
  forms::EarlierChoices earlier;
  const FormMaker usual = [&] { return forms::setup_form(session, setup, earlier); };
  const FormMaker more = [&] {
    forms::Form form = forms::house_rules_form(session.language, setup.variant, earlier);
    std::ranges::move(forms::terms_form(session.language, setup, earlier),
                      std::back_inserter(form));
    return form;
  };
  const auto show = [&dialogue](const FormMaker& form, const std::string& behind_more = {}) {
    const forms::Form fields = form();
    for (const forms::Field& field : fields) show_field(dialogue, field);
    if (std::ranges::count(fields, "start", &forms::Field::word) > 0)
      dialogue.say(words::start_is_a_rule_too);
    if (!behind_more.empty()) dialogue.say("  more: " + behind_more);
    dialogue.say(words::how_to_set_up);
  };
  const auto show_usual = [&] { show(usual, forms::terms_summary(session.language, setup)); };
  dialogue.say(text::words_for(game).name(session.language));
  show_usual();
  tell_known_people(dialogue);
  while (const auto line = dialogue.listen()) {
    if (line->is("back")) return;
    if (line->is("start")) {
      session.remember_setup(setup);
      return dialogue.go_to(session.new_match(setup));
    }
    // A field that is named alone explains itself.
    const Line asked = line->asks_help() ? Line(Line(line->rest).word) : *line;
    const VariantInfo& before = setup.variant->info();
    const std::string warned = forms::tutor_warning(session.language, setup);
    if (change_field(dialogue, asked, usual)) {
      if (const auto now = forms::tutor_warning(session.language, setup); now != warned)
        dialogue.say(now);
      if (before.is_mix() && !setup.variant->info().is_mix())
        dialogue.say(words::house_rules_set_aside, std::string(before.rules));
      continue;
    }
    if (change_field(dialogue, asked, more)) continue;
    if (asked.word == "first-roll" && game.info().chance == Chance::dice) {
      dialogue.say(words::needs_roll_off);
    } else if (line->asks_help()) {
      if (!is_common_command(asked)) show_usual();
      Help help(dialogue);
      help.add_common();
      if (asked.is("") || is_common_command(asked)) help.answer(*line);
    } else if (line->is("") || line->is("more") || line->is("setup")) {
      line->is("more") ? show(more) : show_usual();
    } else if (!obey_anywhere(dialogue, *line, nullptr)) {
      dialogue.say(words::unknown_word, text::excerpt(line->text));
    }
  }
}

void set_up(Dialogue& dialogue, const Variant& game) {
  fill_in_set_up(dialogue, game);
  if (dialogue.is_leaving()) return;
  dialogue.say(words::set_up_left);
  dialogue.say_where();
}

void tell_rules(Dialogue& dialogue, const Variant& variant) {
  const Language language = dialogue.language();
  const text::GameWords& game = text::words_for(variant);
  dialogue.say(text::title_of(language, variant));
  dialogue.say(game.rules_summary(language, variant));
  for (const text::RulePage& page : game.rule_pages(language, variant)) {
    dialogue.say(fmt::format("\n{}\n{}", page.title, page.words));
  }
}

/// With nothing to go on with, a script meets a fault and a person is only told.
Faults resume(Dialogue& dialogue) {
  const bool is_script = dialogue.listener() == Listener::script;
  const store::Latest latest = dialogue.session().services.saves.latest(
      is_script ? store::Resuming::game_in_play : store::Resuming::newest);
  for (const Reason& damage : latest.damaged)
    dialogue.warn(text::explain(dialogue.language(), damage));
  if (latest.unfinished) {
    open_file(dialogue, latest.unfinished->file);
    return Faults::none;
  }
  const std::string cause = latest.unreadable
                                ? text::explain(dialogue.language(), *latest.unreadable)
                                : text::nothing_to_resume(dialogue.language());
  is_script ? dialogue.warn(cause) : dialogue.say(cause);
  return is_script ? Faults::met : Faults::none;
}

struct Request {
  Dialogue& dialogue;
  const Line& line;
  const Variant* in_hand;

  FormMaker settings() const {
    return [&session = dialogue.session()] {
      return forms::settings_form(session, forms::FrontEnd::lines);
    };
  }
  void for_game(void (*obey)(Dialogue&, const Variant&)) const {
    const Variant* game = line.rest.empty() ? in_hand : game_named(dialogue, line.rest);
    game != nullptr ? obey(dialogue, *game)
                    : dialogue.say(words::name_a_game, line.word, game_names(dialogue));
  }
};

/// The size is as it was typed, if it was: `10` or `10x10`.
Result<const Variant*> board_among(Variants variants, std::string_view typed_rules,
                                   std::string_view size) {
  const std::string rules = forms::rules_meant_by(variants, typed_rules);
  Result<const Variant*> first = read_rules(variants, rules);
  if (!first || size.empty()) return first;
  UnknownRules unknown{UnknownRules::Part::size, text::excerpt(size), rules};
  for (const int each : board_sizes(variants, rules)) {
    unknown.valid.push_back(std::to_string(each));
    if (size == unknown.valid.back() || size == fmt::format("{0}x{0}", each))
      return read_rules(variants, rules, each);
  }
  return Reason::of(std::move(unknown));
}

/// A new board, a saved study by its number, or else the list of those.
void begin_study(const Request& request) {
  Dialogue& dialogue = request.dialogue;
  if (std::ranges::all_of(request.line.rest, is_digit))
    return open_saved_study(dialogue, request.line.rest);
  const auto named = board_named(dialogue, Line(request.line.rest));
  if (!named) return dialogue.explain(named.error());
  const Variant& variant = **named;
  dialogue.say(text::title_of(dialogue.language(), variant));
  const StudyEnd end =
      study(dialogue, control::study_of(variant, {variant.start({})}), {.source = Source::board});
  if (end.way == WayOut::away) return;
  dialogue.say(text::study::study_left);
  dialogue.say_where();
}

/// The word alone turns it on or off.
void set_quiet(const Request& request) {
  const bool is_on = request.dialogue.session().settings.quiet == control::Quiet::on;
  const Line turned(is_on ? "quiet off" : "quiet on");
  change_field(request.dialogue, request.line.rest.empty() ? turned : request.line,
               request.settings());
}

struct CommonCommand {
  std::string_view word;
  void (*obey)(const Request&);
};

constexpr auto common_commands = std::to_array<CommonCommand>({
    {"rules", [](const Request& asked) { asked.for_game(tell_rules); }},
    {"setup", [](const Request& asked) { asked.for_game(set_up); }},
    {"saves", [](const Request& asked) { list_saves(asked.dialogue, asked.line); }},
    {"open", [](const Request& asked) { open_typed(asked.dialogue, asked.line); }},
    {"study", begin_study},
    {"delete", [](const Request& asked) { delete_saved(asked.dialogue, asked.line); }},
    {"records", [](const Request& asked) { tell_records(asked.dialogue, asked.line); }},
    {"rename", [](const Request& asked) { rename_person(asked.dialogue, asked.line); }},
    {"menu",
     [](const Request& asked) {
       if (!asked.dialogue.refuses_rest(asked.line)) asked.dialogue.go_to(control::MainMenu{});
     }},
    {"settings",
     [](const Request& asked) { show_or_change(asked.dialogue, asked.line, asked.settings()); }},
    {"quiet", set_quiet},
});

/// Asks what to play, until the dialogue ends or goes somewhere.
Faults main_menu(Dialogue& dialogue) {
  const auto ask = [&dialogue] { dialogue.say(words::which_game, game_names(dialogue)); };
  ask();
  while (const auto line = dialogue.listen()) {
    if (const Variant* game = game_named(dialogue, line->text)) {
      dialogue.go_to(dialogue.session().new_match(MatchSetup{.variant = game}));
    } else if (line->is("resume")) {
      if (resume(dialogue) == Faults::met) return Faults::met;
    } else if (line->asks_help()) {
      Help help(dialogue);
      help.add(game_names(dialogue), words::about_games);
      help.add("resume", words::about_resume);
      help.add_common();
      help.answer(*line);
    } else if (!obey_anywhere(dialogue, *line, nullptr)) {
      if (!line->is("")) dialogue.say(words::unknown_word, text::excerpt(line->text));
      ask();
    }
  }
  return Faults::none;
}

}  // namespace

const Variant* game_named(const Dialogue& dialogue, std::string_view name) {
  for (const Variant* game : dialogue.session().games()) {
    if (on_latin_keys(name) == game->info().game ||
        folded(name) == folded(text::words_for(*game).name(Language::greek))) {
      return game;
    }
  }
  return nullptr;
}

Result<const Variant*> board_named(const Dialogue& dialogue, const Line& name) {
  const control::Session& session = dialogue.session();
  const Variant* const game = game_named(dialogue, name.typed_word());
  if (game == nullptr) return board_among(session.services.variants, name.typed_word(), name.rest);
  const Variant* const usual = session.usual_setup(game->info().game).variant;
  const Line rest(name.rest);
  if (rest.text.empty()) return usual;
  const auto variants = variants_like(*game, session.services.variants);
  return is_digit(rest.word.front()) ? board_among(variants, usual->info().rules, rest.text)
                                     : board_among(variants, rest.typed_word(), rest.rest);
}

std::string game_names(const Dialogue& dialogue) {
  std::vector<std::string_view> names;
  for (const Variant* game : dialogue.session().games()) names.push_back(game->info().game);
  return fmt::format("{}", fmt::join(names, ", "));
}

Faults run(Channel channel, control::Session& session, control::Destination first) {
  Dialogue dialogue(std::move(channel), session);
  dialogue.warn(forms::settings_trouble(session));
  Faults faults = Faults::none;
  dialogue.go_to(std::move(first));
  while (auto destination = dialogue.take_destination()) {
    if (auto* open = std::get_if<store::OpenMatch>(&*destination)) {
      play_match(dialogue, std::move(*open));
    } else if (const auto* file = std::get_if<control::OpenFile>(&*destination)) {
      faults = std::max(faults, browse(dialogue, *file));
    } else if (auto* course = std::get_if<control::Course>(&*destination)) {
      work_through(dialogue, std::move(*course));
      if (!dialogue.is_leaving()) dialogue.go_to(control::MainMenu{});
    } else {
      faults = std::max(faults, main_menu(dialogue));
    }
  }
  return faults;
}

bool is_common_command(const Line& line) {
  return std::ranges::count(common_commands, line.word, &CommonCommand::word) > 0 ||
         is_about_learning(line);
}

bool obey_anywhere(Dialogue& dialogue, const Line& line, const Variant* in_hand) {
  if (is_about_learning(line)) {
    learn(dialogue, line, in_hand);
    return true;
  }
  const auto command = std::ranges::find(common_commands, line.word, &CommonCommand::word);
  if (command == common_commands.end()) return false;
  command->obey({dialogue, line, in_hand});
  dialogue.warn(forms::settings_trouble(dialogue.session()));
  return true;
}

void show_or_change(const Dialogue& dialogue, const Line& line, const FormMaker& form) {
  if (change_field(dialogue, Line(line.rest), form)) return;
  if (!line.rest.empty())
    dialogue.say(words::no_such_field, text::excerpt(Line(line.rest).typed_word()));
  const forms::Form fields = form();
  for (const forms::Field& field : fields) show_field(dialogue, field);
  dialogue.say(words::how_to_change, line.word, fields.front().word, fields.front().choices.back());
}

void list_entry(const Dialogue& dialogue, const forms::Entry& entry) {
  std::string line = entry.label;
  for (const std::string& detail : {entry.result, entry.note, entry.date}) {
    if (!detail.empty()) line += ", " + detail;
  }
  dialogue.say(line);
}

void list_game(const Dialogue& dialogue, const record::Collection& games, std::size_t index) {
  // A script finds the fields where version 1.0 had them.
  using enum forms::Fields;
  list_entry(dialogue, forms::entry_of(dialogue.language(), games, index,
                                       dialogue.is_for_person() ? for_people : fixed));
}

}  // namespace tavli::plain
