#include "forms/form.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "core/unicode.hpp"
#include "text/menus.hpp"

namespace tavli::forms {

void Field::step(int change) const {
  const std::vector<std::string> values = suggestions ? suggestions() : choices;
  if (values.empty()) return;
  const auto found = std::ranges::find(values, chosen);
  const std::size_t before_edge = change > 0 ? values.size() - 1 : 0;
  std::size_t index = found == values.end() ? before_edge : found - values.begin();
  // A value that was typed earlier may be refused by now.
  for (std::size_t tried = 0; tried < values.size(); ++tried) {
    index = stepped(index, change, values.size());
    if (!set(values[index])) return;
  }
}

Setter one_of(Language language, std::vector<std::string> choices,
              std::function<void(std::size_t)> take, std::vector<std::string> shown) {
  return [language, choices = std::move(choices), take = std::move(take),
          shown = std::move(shown)](std::string_view typed) -> Complaint {
    for (const auto* names : {&choices, &shown}) {
      const auto found = std::ranges::find(*names, folded(typed), folded);
      if (found == names->end()) continue;
      take(found - names->begin());
      return std::nullopt;
    }
    return text::menus::valid_values(language, fmt::format("{}", fmt::join(choices, ", ")));
  };
}

store::Path typed_path(std::string typed) {
  typed = std::string(trimmed(typed));
  // A terminal puts them round a file that is dropped on it.
  if (typed.size() > 2 && (typed[0] == '"' || typed[0] == '\'') && typed.back() == typed[0])
    typed = typed.substr(1, typed.size() - 2);
  const char* home = std::getenv("HOME");
  if (home != nullptr && typed.starts_with("~/")) return home + typed.substr(1);
  std::error_code error;
  const store::Path whole = std::filesystem::absolute(typed, error);
  return error ? store::Path(typed) : whole;
}

Form settings_form(control::Session& session, FrontEnd front_end) {
  namespace menus = text::menus;
  namespace words = control::words;
  const Language language = session.language;
  control::Settings& settings = session.settings;
  const std::vector<std::string> codes{"en", "el"};
  Form form{{.word = "language",
             .label = menus::language(language),
             .value = menus::own_language(language),
             .choices = codes,
             .chosen = std::string(code_of(language)),
             .set = one_of(
                 language, codes,
                 [&session](std::size_t index) {
                   session.settings.language = session.language = static_cast<Language>(index);
                 },
                 {menus::own_language(Language::english), menus::own_language(Language::greek)})}};
  const auto add = [&](const EnumWords& named, auto& setting) {
    form.push_back(enum_field(language, named, setting));
  };
  if (front_end == FrontEnd::screen) {
    add({"theme", menus::theme, menus::theme_note, words::looks, menus::looks}, settings.look);
    add({"graphics", menus::pictures, menus::pictures_note, words::graphics, menus::graphics},
        settings.graphics);
    add({"animation", menus::animation, menus::animation_note, words::motions, menus::motions},
        settings.motion);
    add({"flip", menus::flip, menus::flip_note, words::flips, menus::flips}, settings.flip);
    add({"numbers", menus::numbers, menus::numbers_note, words::numbers, menus::numberings},
        settings.numbers);
  } else {
    add({"quiet", menus::quiet, menus::quiet_note, words::quiet, menus::off_on}, settings.quiet);
  }
  add({"forced", menus::forced, menus::forced_note, words::forced, menus::forced_turns},
      settings.forced);
  for (Field& field : form) {
    field.set = [&session, set = field.set, word = field.word](std::string_view typed) {
      auto complaint = set(typed);
      if (!complaint) session.remember_settings(word);
      return complaint;
    };
  }
  return form;
}

}  // namespace tavli::forms
