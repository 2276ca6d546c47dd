#include "control/settings.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <sstream>

#include "core/ascii.hpp"
#include "core/gentle.hpp"
#include "core/unicode.hpp"
#include "core/variant_list.hpp"
#include "record/encoding.hpp"

namespace tavli::control {
namespace {

constexpr int settings_version = 1;

struct SettingLine {
  std::string text;
  std::string name;  ///< Empty if the line has no equals sign.
  std::string value;
  std::string comment;  ///< After the value, from its "#" on.

  bool is_remark() const { return text.empty() || text.starts_with('#'); }
};

std::vector<SettingLine> setting_lines(std::string bytes) {
  std::vector<SettingLine> lines;
  std::istringstream stream(record::decode(std::move(bytes)).value_or("?"));
  for (std::string raw; std::getline(stream, raw);) {
    SettingLine& line = lines.emplace_back();
    line.text = trimmed(plain_text(raw));
    // A line that is copied from a web page may have no-break spaces.
    std::u32string letters = to_utf32(line.text);
    std::ranges::replace(letters, U'\u00A0', U' ');
    const std::string spaced = to_utf8(letters);
    const std::size_t equals = spaced.find('=');
    if (line.is_remark() || equals == std::string::npos) continue;
    line.name = lower_case(trimmed(spaced.substr(0, equals)));
    line.value = trimmed(spaced.substr(equals + 1));
    // People put quotes round values and comments after them, but in a name both may be meant.
    if (line.name.ends_with("-name")) continue;
    const std::size_t hash = std::min(line.value.find('#'), line.value.size());
    line.comment = line.value.substr(hash);
    line.value = std::string(trimmed(line.value.substr(0, hash)));
    std::erase(line.value, '"');
  }
  return lines;
}

std::optional<int> read_count(std::string_view text, int most) {
  const int value = read_number<int>(text).value_or(0);
  return value >= 1 && value <= most ? std::optional(value) : std::nullopt;
}

/// "dama greek 8".
std::string variant_words(const Variant* variant) {
  if (variant == nullptr) return {};
  const VariantInfo& info = variant->info();
  return fmt::format("{} {}{}", info.game, info.rules,
                     info.size ? fmt::format(" {}", *info.size) : "");
}

/// One name of the file, bound to the setting that it stands for.
struct Entry {
  std::string name;
  std::string value;  ///< Empty ones are not written.
  std::function<bool(const std::string&)> read;
  std::string valid;
};

/// Names that version 1.0 did not have are written only once they are changed.
enum class Written : std::uint8_t { always, if_changed };

template <class Enum, std::size_t Count>
Entry word_entry(std::string name, const std::array<const char*, Count>& words, Enum& setting,
                 Written written) {
  const bool is_written = written == Written::always || setting != Enum{};
  return {std::move(name), is_written ? words.at(static_cast<std::size_t>(setting)) : "",
          [&words, &setting](const std::string& text) {
            const auto value = read_word<Enum>(words, text);
            setting = value.value_or(setting);
            return value.has_value();
          },
          fmt::format("{}", fmt::join(words, ", "))};
}

Entry count_entry(std::string name, std::optional<int>& setting, int most) {
  return {std::move(name), setting ? std::to_string(*setting) : "",
          [&setting, most](const std::string& text) {
            const auto value = read_count(text, most);
            if (value) setting = value;
            return value.has_value();
          },
          fmt::format("1..{}", most)};
}

void add_game_entries(std::vector<Entry>& entries, const std::string& prefix, GameChoice& choice,
                      Variants variants) {
  entries.push_back({prefix + "game", variant_words(choice.variant),
                     [&choice, variants](const std::string& text) {
                       return (choice.variant = read_full_name(text, variants)) != nullptr;
                     },
                     "dama greek 8, fevga head, ..."});
  entries.push_back(count_entry(prefix + "match", choice.length, longest_match));
}

/// The game that was set up last, and the other one.
struct GameChoices {
  GameChoice last;
  GameChoice other;
};

std::vector<Entry> entries_of(Settings& settings, GameChoices& games, Variants variants) {
  using enum Written;
  std::vector<Entry> entries{
      {"language", std::string(settings.language ? code_of(*settings.language) : ""),
       [&settings](const std::string& text) {
         return (settings.language = language_of(lower_case(text))).has_value();
       },
       "en, el"},
      word_entry("theme", words::looks, settings.look, always),
      word_entry("animation", words::motions, settings.motion, always),
      word_entry("flip", words::flips, settings.flip, always),
      word_entry("dice", words::dice, settings.dice, always),
      word_entry("graphics", words::graphics, settings.graphics, if_changed),
      word_entry("numbers", words::numbers, settings.numbers, if_changed),
      word_entry("forced", words::forced, settings.forced, if_changed),
      word_entry("quiet", words::quiet, settings.quiet, if_changed)};
  add_game_entries(entries, "", games.last, variants);
  add_game_entries(entries, "other-", games.other, variants);
  for (const Seat seat : both_seats) {
    const std::string prefix = seat == Seat::first ? "first-" : "second-";
    Player& player = settings.players[seat];
    entries.push_back(
        {prefix + "name", plain_text(player.name), [&player](const std::string& text) {
           player.name = text;
           return true;
         }});
    entries.push_back({prefix + "computer", player.computer ? level_word(*player.computer) : "",
                       [&player](const std::string& text) {
                         return (player.computer = read_level(text)).has_value();
                       },
                       "gentle, 1..5"});
    entries.push_back(word_entry(prefix + "tutor", words::tutor, player.tutor, if_changed));
  }
  return entries;
}

int version_of(const std::vector<SettingLine>& lines) {
  const auto line = std::ranges::find(lines, "version", &SettingLine::name);
  if (line == lines.end()) return settings_version;
  return read_count(line->value, std::numeric_limits<int>::max()).value_or(settings_version);
}

/// By name, as the file has them.
using Values = std::map<std::string, std::string>;

Values values_of(Settings settings) {
  GameChoices games;
  for (const auto& [game, choice] : settings.games) {
    (game == settings.last_game ? games.last : games.other) = choice;
  }
  Values values;
  for (const Entry& entry : entries_of(settings, games, {})) values[entry.name] = entry.value;
  return values;
}

/// The two games and their lengths go together, since they trade places.
Values changes(const Values& before, Values now) {
  const auto is_same = [&before](const auto& entry) {
    return before.at(entry.first) == entry.second;
  };
  const auto is_of_games = [](const auto& entry) {
    return entry.first.ends_with("game") || entry.first.ends_with("match");
  };
  const bool games_differ = std::ranges::any_of(
      now, [&](const auto& entry) { return is_of_games(entry) && !is_same(entry); });
  std::erase_if(
      now, [&](const auto& entry) { return is_of_games(entry) ? !games_differ : is_same(entry); });
  return now;
}

ReadSettings settings_in(const std::vector<SettingLine>& lines, Variants variants) {
  using Part = StrangeLine::Part;
  ReadSettings read;
  GameChoices games;
  const std::vector<Entry> entries = entries_of(read.settings, games, variants);
  for (std::size_t number = 1; number <= lines.size(); ++number) {
    const SettingLine& line = lines[number - 1];
    if (line.is_remark() || line.name == "version") continue;
    if (line.name == "theme" && same_word(line.value, "wood")) continue;
    const auto entry = std::ranges::find(entries, line.name, &Entry::name);
    if (entry == entries.end()) {
      read.strange.push_back({number, line.text, line.name.empty() ? Part::sign : Part::name});
    } else if (!line.value.empty() && !entry->read(line.value)) {
      read.strange.push_back({number, line.text, Part::value, entry->valid});
    }
  }
  const bool is_from_later_release = version_of(lines) > settings_version;
  if (is_from_later_release) read.strange.clear();
  if (games.last.variant == nullptr && games.last.length) games.last.variant = variants.front();
  for (const GameChoice& choice : {games.other, games.last}) {
    if (choice.variant == nullptr) continue;
    read.settings.last_game = choice.variant->info().game;
    read.settings.games[read.settings.last_game] = choice;
  }
  return read;
}

}  // namespace

ReadSettings read_settings(std::string bytes, Variants variants) {
  return settings_in(setting_lines(std::move(bytes)), variants);
}

std::string settings_text(const Settings& settings, const Settings& before, std::string old_bytes,
                          Variants variants, std::string_view chosen) {
  const Values values = values_of(settings);
  std::vector<SettingLine> lines = setting_lines(std::move(old_bytes));
  // So that it is neither lost nor complained of for ever. A name may be a later release's.
  for (const StrangeLine& strange : settings_in(lines, variants).strange) {
    SettingLine& line = lines[strange.number - 1];
    if (line.name.empty() || values.contains(line.name)) line = {"# " + line.text};
  }
  const bool is_new = std::ranges::all_of(lines, &SettingLine::is_remark);
  Values changed = is_new ? values : changes(values_of(before), values);
  if (const auto entry = values.find(std::string(chosen)); entry != values.end())
    changed.insert(*entry);

  std::string text = lines.empty() ? "# Tavli settings\n" : "";
  if (std::ranges::count(lines, "version", &SettingLine::name) == 0)
    text += fmt::format("version = {}\n", settings_version);
  const auto write = [&text](const Values::value_type& entry, const std::string& comment) {
    const auto& [name, value] = entry;
    if (!value.empty()) text += fmt::format("{} = {}{}", name, value, comment.empty() ? "" : " ");
    if (!value.empty() || !comment.empty()) text += comment + '\n';
  };
  for (const SettingLine& line : lines) {
    if (const auto change = changed.find(line.name); change != changed.end()) {
      write(*change, line.comment);
    } else {
      text += line.text + '\n';
    }
  }
  for (const auto& change : changed) {
    if (std::ranges::count(lines, change.first, &SettingLine::name) == 0) write(change, "");
  }
  return text;
}

}  // namespace tavli::control
