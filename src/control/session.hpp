#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "control/course.hpp"
#include "control/job.hpp"
#include "control/settings.hpp"
#include "core/review.hpp"
#include "store/progress.hpp"
#include "store/saves.hpp"

namespace tavli::control {

using Time = std::chrono::steady_clock::time_point;

/// The world outside the controllers. Tests put their own in its place.
struct Services {
  Variants variants;
  store::Saves saves;
  store::Path settings_file;
  OpponentFactory make_opponent;
  std::function<Seed()> fresh_seed;
  std::function<Time()> now;
  /// Without one, the computer thinks on the caller's thread.
  Wake wake;
  /// Without one, progress lasts for this run alone.
  std::optional<store::Path> progress_file;
  std::string_view puzzles;  ///< As store/puzzles.hpp reads them.
  std::function<store::Day()> today = store::current_day;
  /// How hard the computer thinks. Its level and variety are set for each move.
  Effort effort;
  store::Path cache_folder;
};

struct MainMenu {};

struct OpenFile {
  store::Path path;
  record::Collection games;
  std::optional<std::size_t> chosen;  ///< The index of a game to go straight to.
};

/// Where a front end starts, or goes next in place of all that it has open.
using Destination = std::variant<MainMenu, store::OpenMatch, OpenFile, Course>;

/// Settings from the command line, which hold for this run alone.
struct Overrides {
  std::optional<Graphics> graphics;
  std::optional<Quiet> quiet;
};

/// What lasts for one run of the program, whichever front end it has.
class Session {
 public:
  /// Reads the settings.
  explicit Session(Services world);

  Services services;
  Settings settings;
  store::ProgressFile progress{services.saves.disk(), services.progress_file, services.variants};
  Language language{};
  /// How many turns were on the board when each kept review was last left.
  std::map<store::Path, std::size_t> review_places;

  /// The lines of the settings file that made no sense. Each is given once.
  std::vector<StrangeLine> take_strange_settings() { return std::exchange(strange_, {}); }
  void override_settings(Overrides overrides);
  /// The settings follow people from terminal to terminal, so their protocol counts only if it is
  /// among those that this one takes. That of the command line always does.
  Graphics graphics_among(std::span<const Graphics> protocols) const;
  /// Writes the settings that have changed, and the one of that name, which the players have just
  /// chosen. They hold for this run even if that fails.
  void remember_settings(std::string_view chosen = {});
  /// Why they could not be read or written, once for each failure.
  std::optional<Reason> take_settings_failure() { return std::exchange(settings_failure_, {}); }
  void choose_language(Language chosen);

  /// The default variant of each game.
  std::vector<const Variant*> games() const;
  /// The match that set-up offers for a game: its last rules and length, with the last players.
  MatchSetup usual_setup(std::string_view game) const;
  /// Makes that the usual set-up.
  void remember_setup(const MatchSetup& setup);
  /// The other game for the same people: as they last left it in this way, or else as usual.
  MatchSetup switch_from(const MatchSetup& setup);
  /// A match with fresh dice.
  store::OpenMatch new_match(MatchSetup setup) const;
  store::OpenMatch new_match(Match match) const {
    return {std::move(match), services.saves.new_file()};
  }
  /// A saved match, or the games of any other file.
  Result<Destination> open(const store::Path& file, std::string_view rules = {},
                           std::string_view encoding = {}) const;

 private:
  /// Nothing if there is a file that cannot be read, and so must not be replaced.
  std::optional<std::string> settings_bytes();
  /// Notes the strange lines that are new.
  Settings look_through(const std::string& bytes);

  Overrides overrides_;
  Settings remembered_;  ///< As this run last read or wrote them.
  std::vector<StrangeLine> strange_;
  std::set<std::string> strange_texts_;
  std::optional<Reason> settings_failure_;
  /// The settings lack its terms, and its rules too if it came from the command line or a file.
  std::optional<MatchSetup> switched_from_;
};

}  // namespace tavli::control
