#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "control/session.hpp"
#include "text/game_words.hpp"

// What people can set, as fields that the screen shows as rows and the game by lines as sentences.
// A form is made anew after each change, and must not outlive what it was made from.
namespace tavli::forms {

/// Why a value was refused, and which are valid.
using Complaint = std::optional<std::string>;
using Setter = std::function<Complaint(std::string_view typed)>;

enum class Typing : std::uint8_t {
  by_lines,  ///< The screen only steps through the choices.
  anywhere,
};

struct Field {
  std::string word;  ///< What names it by lines.
  std::string label;
  std::string value;
  std::string note;
  std::string warning;               ///< Of this value. The screen shows it in place of the note.
  std::vector<std::string> choices;  ///< Values to step through, as they are typed.
  std::string chosen;                ///< The value, as it is typed.
  Setter set;
  Typing typing{};
  std::optional<text::Diagram> diagram;
  /// In place of `choices`, where they take time to find. Others may be typed too.
  std::function<std::vector<std::string>()> suggestions;

  /// Takes the next choice that way, round the list.
  void step(int change) const;
};

using Form = std::vector<Field>;

/// An index that many places on, round a list of that size.
constexpr std::size_t stepped(std::size_t index, int change, std::size_t count) {
  return (index + count + change) % count;
}

/// A setter that takes any of the choices, in any letter case, and passes on its index. It also
/// takes the names under which they are `shown`.
Setter one_of(Language language, std::vector<std::string> choices,
              std::function<void(std::size_t)> take, std::vector<std::string> shown = {});

/// The words of an enum's field. The names are those of its values, in order.
struct EnumWords {
  std::string_view word;
  text::Phrase label;
  text::Phrase note;
  std::span<const char* const> choices;
  std::span<const text::Phrase> names;
};

template <class Enum>
Field enum_field(Language language, const EnumWords& words, Enum& setting) {
  const auto index = static_cast<std::size_t>(setting);
  const std::vector<std::string> choices(words.choices.begin(), words.choices.end());
  std::vector<std::string> shown;
  for (const text::Phrase& name : words.names) shown.push_back(name(language));
  return {.word = std::string(words.word),
          .label = words.label(language),
          .value = shown[index],
          .note = words.note(language),
          .choices = choices,
          .chosen = choices[index],
          .set = one_of(
              language, choices,
              [&setting](std::size_t taken) { setting = static_cast<Enum>(taken); }, shown)};
}

/// The whole path of a typed name, which may be in quotes and have ~/ for the home folder.
store::Path typed_path(std::string typed);

/// The front ends share most settings, but each has a few that mean nothing to the other.
enum class FrontEnd : std::uint8_t { screen, lines };

/// Each change is written to the settings file.
Form settings_form(control::Session& session, FrontEnd front_end);

}  // namespace tavli::forms
