#include "control/session.hpp"

#include <algorithm>

namespace tavli::control {

Session::Session(Services world) : services(std::move(world)) {
  if (const auto bytes = settings_bytes()) settings = remembered_ = look_through(*bytes);
}

void Session::override_settings(Overrides overrides) {
  overrides_ = overrides;
  settings.graphics = overrides.graphics.value_or(settings.graphics);
  settings.quiet = overrides.quiet.value_or(settings.quiet);
}

Graphics Session::graphics_among(std::span<const Graphics> protocols) const {
  const Graphics wish = settings.graphics;
  const bool holds = wish == Graphics::off || wish == overrides_.graphics ||
                     std::ranges::count(protocols, wish) > 0;
  return holds ? wish : Graphics::automatic;
}

void Session::remember_settings(std::string_view chosen) {
  // An override ends once the players choose for themselves.
  if (chosen == "graphics") overrides_.graphics.reset();
  if (chosen == "quiet") overrides_.quiet.reset();
  const auto bytes = settings_bytes();
  if (!bytes) return;
  // An editor may have added a slip, which is about to become a comment.
  look_through(*bytes);
  Settings kept = settings;
  if (overrides_.graphics) kept.graphics = remembered_.graphics;
  if (overrides_.quiet) kept.quiet = remembered_.quiet;
  settings_failure_ = services.saves.disk().write(
      services.settings_file, settings_text(kept, remembered_, *bytes, services.variants, chosen));
  if (!settings_failure_) remembered_ = std::move(kept);
}

void Session::choose_language(Language chosen) {
  settings.language = language = chosen;
  remember_settings("language");
}

std::vector<const Variant*> Session::games() const {
  std::vector<const Variant*> firsts;
  for (const Variant* variant : services.variants) {
    if (firsts.empty() || firsts.back()->info().game != variant->info().game) {
      firsts.push_back(variant);
    }
  }
  return firsts;
}

MatchSetup Session::usual_setup(std::string_view game) const {
  MatchSetup setup{.players = settings.players, .dice = settings.dice};
  if (const auto choice = settings.games.find(game); choice != settings.games.end()) {
    setup.variant = choice->second.variant;
    setup.length = choice->second.length;
  } else {
    setup.variant = *std::ranges::find(services.variants, game,
                                       [](const Variant* each) { return each->info().game; });
  }
  return setup;
}

void Session::remember_setup(const MatchSetup& setup) {
  settings.players = setup.players;
  settings.dice = setup.dice;
  settings.last_game = setup.variant->info().game;
  settings.games[settings.last_game] = {setup.variant, setup.length};
  switched_from_.reset();
  remember_settings();
}

MatchSetup Session::switch_from(const MatchSetup& setup) {
  const auto is_other = [&setup](const Variant* variant) {
    return variant->info().game != setup.variant->info().game;
  };
  const std::optional<MatchSetup> left = std::exchange(switched_from_, setup);
  if (left && is_other(left->variant) && left->players == setup.players) return *left;
  MatchSetup usual = usual_setup((*std::ranges::find_if(services.variants, is_other))->info().game);
  usual.players = setup.players;
  usual.help = setup.help;
  return usual;
}

store::OpenMatch Session::new_match(MatchSetup setup) const {
  setup.seed = services.fresh_seed();
  if (setup.variant->info().chance == Chance::none) setup.dice = DiceSource::seeded;
  return new_match(Match(std::move(setup)));
}

Result<Destination> Session::open(const store::Path& file, std::string_view rules,
                                  std::string_view encoding) const {
  auto opened = services.saves.open(file, rules, encoding);
  if (!opened) return opened.error();
  if (auto* match = std::get_if<store::OpenMatch>(&*opened)) return Destination(std::move(*match));
  return Destination(OpenFile{file, std::get<record::Collection>(*opened)});
}

std::optional<std::string> Session::settings_bytes() {
  auto bytes = services.saves.disk().read(services.settings_file);
  if (bytes) return *std::move(bytes);
  if (store::is_missing(bytes.error())) return std::string();
  settings_failure_ = bytes.error();
  return std::nullopt;
}

Settings Session::look_through(const std::string& bytes) {
  ReadSettings read = read_settings(bytes, services.variants);
  for (StrangeLine& line : read.strange) {
    if (strange_texts_.insert(line.text).second) strange_.push_back(std::move(line));
  }
  return std::move(read.settings);
}

}  // namespace tavli::control
