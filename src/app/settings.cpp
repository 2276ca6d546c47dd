#include "app/settings.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <sstream>
#include <string>

#include "app/catalog.hpp"
#include "core/number.hpp"
#include "core/unicode.hpp"
#include "record/encoding.hpp"
#include "text/common.hpp"

namespace tavli::app {
namespace {

using SettingLines = std::map<std::string, std::string, std::less<>>;

constexpr std::array look_words{"wood", "contrast", "basic", "monochrome", "ascii"};
constexpr std::array motion_words{"on", "off"};
constexpr std::array flip_words{"off", "on", "each-turn"};
constexpr std::array dice_words{"seeded", "manual"};
constexpr BySeat<const char*> name_keys{{"first-name", "second-name"}};
constexpr BySeat<const char*> level_keys{{"first-computer", "second-computer"}};

SettingLines read_setting_lines(const store::Path& file) {
  SettingLines lines;
  const auto contents = store::read_file(file);
  if (!contents) return lines;
  std::istringstream stream(record::decode(*contents).value_or(""));
  for (std::string raw; std::getline(stream, raw);) {
    const std::string line = plain_text(raw);
    const std::size_t equals = line.find('=');
    if (equals == std::string::npos || trimmed(line).starts_with('#')) continue;
    const std::string key = lower_case(trimmed(line.substr(0, equals)));
    std::string& value = lines[key] = trimmed(line.substr(equals + 1));
    // People put quotes round values, but in a name they may be meant.
    if (!key.ends_with("-name")) std::erase(value, '"');
  }
  return lines;
}

template <class Enum, std::size_t Count>
void read_word(Enum& setting, const std::array<const char*, Count>& words, std::string_view text) {
  const auto found = std::ranges::find(words, lower_case(text));
  if (found != words.end()) setting = static_cast<Enum>(found - words.begin());
}

std::optional<int> read_count(std::string_view text, int most) {
  const int value = read_number<int>(text).value_or(0);
  return value >= 1 && value <= most ? std::optional(value) : std::nullopt;
}

std::string variant_words(const Variant& variant) {
  const VariantInfo& info = variant.info();
  return fmt::format("{} {}{}", info.game, info.rules,
                     info.size ? fmt::format(" {}", *info.size) : "");
}

}  // namespace

store::Path settings_file() { return store::config_folder() / "settings"; }

tui::Settings load_settings(const store::Path& file) {
  SettingLines lines = read_setting_lines(file);
  tui::Settings settings{.language = text::language_of(lower_case(lines["language"]))};
  read_word(settings.look, look_words, lines["theme"]);
  read_word(settings.motion, motion_words, lines["animation"]);
  read_word(settings.flip, flip_words, lines["flip"]);

  MatchSetup& setup = settings.last_setup;
  for (const Variant* variant : all_variants()) {
    if (variant_words(*variant) == lines["game"]) setup.variant = variant;
  }
  constexpr int longest_match = 999;
  setup.length = read_count(lines["match"], longest_match);
  read_word(setup.dice, dice_words, lines["dice"]);
  for (const Seat seat : both_seats) {
    setup.players[seat].name = lines[name_keys[seat]];
    if (const auto level = read_count(lines[level_keys[seat]], number(Level::master))) {
      setup.players[seat].computer = static_cast<Level>(*level);
    }
  }
  return settings;
}

std::optional<Reason> save_settings(const tui::Settings& settings, const store::Path& file) {
  SettingLines lines = read_setting_lines(file);
  const auto word = [](const auto& words, auto value) { return words.at(static_cast<int>(value)); };
  lines["language"] = settings.language ? text::code_of(*settings.language) : "";
  lines["theme"] = word(look_words, settings.look);
  lines["animation"] = word(motion_words, settings.motion);
  lines["flip"] = word(flip_words, settings.flip);

  const MatchSetup& setup = settings.last_setup;
  lines["game"] = setup.variant != nullptr ? variant_words(*setup.variant) : "";
  lines["match"] = setup.length ? std::to_string(*setup.length) : "";
  lines["dice"] = word(dice_words, setup.dice);
  for (const Seat seat : both_seats) {
    const Player& player = setup.players[seat];
    lines[name_keys[seat]] = plain_text(player.name);
    lines[level_keys[seat]] = player.computer ? std::to_string(number(*player.computer)) : "";
  }

  const auto version = read_count(lines["version"], std::numeric_limits<int>::max());
  lines.erase("version");
  std::string contents = fmt::format("# Tavli settings\nversion = {}\n", version.value_or(1));
  for (const auto& [key, value] : lines) {
    if (!value.empty()) contents += fmt::format("{} = {}\n", key, value);
  }
  return store::write_atomically(file, contents);
}

}  // namespace tavli::app
