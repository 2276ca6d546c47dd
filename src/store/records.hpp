#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/saves.hpp"

// Who is ahead. It is worked out from the saves each time, so there is no second truth.
namespace tavli::store {

enum class Period : std::uint8_t { today, month, all_time };

inline constexpr std::array all_periods{Period::today, Period::month, Period::all_time};

/// The finished games between two players.
struct Tally {
  BySeat<int> wins;
  int draws = 0;
  BySeat<int> doubles;  ///< Those of the wins that counted twice.
  BySeat<int> matches;
  BySeat<int> streak;  ///< Wins in a row, up to the last game. A draw ends them.
  BySeat<int> longest_streak;

  int games() const { return wins[Seat::first] + wins[Seat::second] + draws; }
};

struct Tallies {
  std::array<Tally, all_periods.size()> by_period;

  Tally& operator[](Period period) { return by_period[static_cast<std::size_t>(period)]; }
  const Tally& operator[](Period period) const {
    return by_period[static_cast<std::size_t>(period)];
  }
};

/// Two people, or a person in the first seat and one level of the computer.
struct Rivalry {
  struct InGame {
    const Variant* variant = nullptr;  ///< The one that they last played.
    Tallies tallies;
  };

  BySeat<Player> players;
  Tallies overall;
  std::map<std::string_view, InGame> by_game;

  /// The same, with the seats changed over.
  Rivalry turned() const;
};

struct Records {
  /// In alphabetical order, each as their name is most often spelled.
  std::vector<std::string> people;
  /// By name, and those between people first. Each has a finished game.
  std::vector<Rivalry> rivalries;
  /// What is wrong with each file that is damaged, too new or not a save, and so is not counted.
  std::vector<Reason> passed_over;

  /// How that person's name is spelled, if they have played.
  std::optional<std::string> spelling_of(std::string_view name) const;
  /// With the players in those seats.
  std::optional<Rivalry> between(const BySeat<Player>& players) const;
};

/// Whether games between them count: two different people with names, or one and the computer.
bool are_rivals(const BySeat<Player>& players);

/// `day` is the one that counts as today.
Result<Records> read_records(const Saves& saves, std::string_view day = today());

}  // namespace tavli::store
