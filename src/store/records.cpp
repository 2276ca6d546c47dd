#include "store/records.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <tuple>
#include <utility>

#include "store/people.hpp"

namespace tavli::store {
namespace {

/// Who played whom, in the order in which rivalries are listed.
struct Pairing {
  bool has_computer = false;
  std::string first;
  std::string second;
  std::optional<Level> level;

  auto operator<=>(const Pairing&) const = default;  // NOLINT(modernize-use-nullptr)
};

struct Seating {
  Pairing pairing;
  Seat first{};  ///< The seat in the match of the player who comes first in it.
};

std::optional<Seating> seating_of(const BySeat<Player>& players) {
  BySeat<std::string> keys;
  for (const Seat seat : both_seats) {
    if (players[seat].computer) continue;
    keys[seat] = person_key(players[seat].name);
    if (keys[seat].empty()) return std::nullopt;
  }
  if (keys[Seat::first] == keys[Seat::second]) return std::nullopt;
  const bool is_in_order =
      players[Seat::second].computer ||
      (!players[Seat::first].computer && keys[Seat::first] < keys[Seat::second]);
  const Seat first = is_in_order ? Seat::first : Seat::second;
  const std::optional<Level> level = players[other(first)].computer;
  return Seating{{level.has_value(), keys[first], keys[other(first)], level}, first};
}

/// Counts how each person's name has been written.
class Spellings {
 public:
  void add(const std::string& name) {
    ++uses_.try_emplace(name, Use{0, uses_.size()}).first->second.count;
  }

  /// For each key, the commonest spelling, or the first of those.
  std::map<std::string, std::string> usual() const {
    std::vector<std::pair<std::string, Use>> ranked(uses_.begin(), uses_.end());
    std::ranges::sort(ranked, {}, [](const auto& spelling) {
      return std::pair(-spelling.second.count, spelling.second.order);
    });
    std::map<std::string, std::string> names;
    for (const auto& [name, use] : ranked) names.try_emplace(person_key(name), name);
    names.erase("");
    return names;
  }

 private:
  struct Use {
    int count = 0;
    std::size_t order = 0;
  };

  std::map<std::string, Use> uses_;
};

/// Where a save stands among the others.
struct Lineage {
  std::string source;  ///< The save that its games were first played in.
  bool is_copy = false;

  explicit Lineage(const Listing& save) {
    const std::string own = save.file.filename().string();
    source = save.summary->copy_of.empty() ? original_name(own) : save.summary->copy_of;
    is_copy = !save.summary->copy_of.empty() || source != own;
  }
};

/// A finished game, with the seats of its rivalry.
struct CountedGame {
  Rivalry* rivalry = nullptr;
  const Variant* variant = nullptr;
  std::size_t number = 0;  ///< In its match.
  std::optional<Seat> winner;
  std::optional<Seat> match_winner;  ///< If it ended the match.
  const Listing* save = nullptr;
  const Lineage* lineage = nullptr;

  bool is_in_copy() const { return lineage->is_copy; }
  /// With the seats of its match, which a change of name leaves alone.
  const GameResult& as_saved() const { return save->summary->results[number - 1]; }
  const When& when() const { return as_saved().ended; }
  /// What a copy of it has in common with it.
  auto play() const {
    const GameResult& result = as_saved();
    return std::tuple(variant, number, result.turns, result.fingerprint, result.winner);
  }
};

/// Adds those of a save's games that were between rivals.
void add_games(std::vector<CountedGame>& games, const Listing& save, const Lineage& lineage,
               std::map<Pairing, Rivalry>& rivalries) {
  const Summary& summary = *save.summary;
  for (std::size_t number = 1; number <= summary.results.size(); ++number) {
    const GameResult& result = summary.results[number - 1];
    const auto seating = seating_of(result.players);
    if (!seating) continue;
    const auto reseated = [first = seating->first](std::optional<Seat> seat) {
      return seat && first == Seat::second ? other(*seat) : seat;
    };
    CountedGame& game = games.emplace_back(CountedGame{&rivalries[seating->pairing],
                                                       summary.setup.variant,
                                                       number,
                                                       reseated(result.winner),
                                                       {},
                                                       &save,
                                                       &lineage});
    if (number == summary.results.size())
      game.match_winner = reseated(match_winner(summary.score, summary.setup.length));
  }
}

/// A save that split from another repeats its games. They count once, whichever file is left.
std::vector<const CountedGame*> without_repeats(const std::vector<CountedGame>& games) {
  const auto likeness = [](const CountedGame& game) {
    return std::tuple(game.play(), std::string_view(game.when().day));
  };
  std::multimap<decltype(likeness(games.front())), const CountedGame*> seen;
  if (std::ranges::any_of(games, &CountedGame::is_in_copy)) {
    for (const CountedGame& game : games) {
      if (!game.is_in_copy()) seen.emplace(likeness(game), &game);
    }
  }
  // A file can be renamed and so can a person, so either tie is enough.
  const auto is_repeat = [&](const CountedGame& game) {
    const auto [first, last] = seen.equal_range(likeness(game));
    return std::any_of(first, last, [&game](const auto& alike) {
      return alike.second->rivalry == game.rivalry ||
             alike.second->lineage->source == game.lineage->source;
    });
  };
  std::vector<const CountedGame*> kept;
  for (const CountedGame& game : games) {
    if (game.is_in_copy()) {
      if (is_repeat(game)) continue;
      seen.emplace(likeness(game), &game);
    }
    kept.push_back(&game);
  }
  return kept;
}

/// Version 1.0 goes on from a later save in a copy that it does not mark, and that has no times.
void drop_untimed_repeats(std::vector<CountedGame>& games) {
  const auto is_timed = [](const CountedGame& game) { return !game.when().time.empty(); };
  if (std::ranges::all_of(games, is_timed)) return;
  const auto likeness = [](const CountedGame& game) {
    return std::tuple(game.rivalry, game.play(), std::string_view(game.save->summary->began));
  };
  std::set<decltype(likeness(games.front()))> timed;
  for (const CountedGame& game : games) {
    if (is_timed(game)) timed.insert(likeness(game));
  }
  std::erase_if(games, [&](const CountedGame& game) {
    return !is_timed(game) && timed.contains(likeness(game));
  });
}

void count_game(Tally& tally, const CountedGame& game) {
  if (!game.winner) ++tally.draws;
  if (game.match_winner) ++tally.matches[*game.match_winner];
  for (const Seat seat : both_seats) {
    if (game.winner != seat) {
      tally.streak[seat] = 0;
      continue;
    }
    ++tally.wins[seat];
    if (game.as_saved().stake == Stake::doubled) ++tally.doubles[seat];
    tally.longest_streak[seat] = std::max(tally.longest_streak[seat], ++tally.streak[seat]);
  }
}

bool falls_in(Period period, std::string_view day, std::string_view this_day) {
  if (period == Period::month) return day.starts_with(this_day.substr(0, this_day.rfind('.') + 1));
  return period == Period::all_time || day == this_day;
}

void turn_round(Tallies& tallies) {
  for (Tally& tally : tallies.by_period) {
    for (BySeat<int>* both :
         {&tally.wins, &tally.doubles, &tally.matches, &tally.streak, &tally.longest_streak}) {
      std::ranges::reverse(both->values);
    }
  }
}

}  // namespace

Rivalry Rivalry::turned() const {
  Rivalry other_way = *this;
  std::ranges::reverse(other_way.players.values);
  turn_round(other_way.overall);
  for (auto& [game, played] : other_way.by_game) turn_round(played.tallies);
  return other_way;
}

std::optional<std::string> Records::spelling_of(std::string_view name) const {
  const auto found = std::ranges::find(people, person_key(name), person_key);
  return found == people.end() ? std::nullopt : std::optional(*found);
}

std::optional<Rivalry> Records::between(const BySeat<Player>& players) const {
  const auto wanted = seating_of(players);
  for (const Rivalry& rivalry : rivalries) {
    const auto seating = seating_of(rivalry.players);
    if (!wanted || !seating || seating->pairing != wanted->pairing) continue;
    return wanted->first == Seat::first ? rivalry : rivalry.turned();
  }
  return std::nullopt;
}

bool are_rivals(const BySeat<Player>& players) { return seating_of(players).has_value(); }

Result<Records> read_records(const Saves& saves, std::string_view day) {
  auto listings = saves.all();
  if (!listings) return listings.error();
  std::ranges::reverse(*listings);
  Records records;
  Spellings spellings;
  std::map<Pairing, Rivalry> rivalries;
  std::deque<Lineage> lineages;
  std::vector<CountedGame> games;
  for (const Listing& listing : *listings) {
    if (!listing.summary) records.passed_over.push_back(listing.summary.error());
    if (!listing.summary || listing.summary->setup.origin == Origin::branch) continue;
    for (const std::string_view name : listing.summary->names()) spellings.add(std::string(name));
    add_games(games, listing, lineages.emplace_back(listing), rivalries);
  }

  drop_untimed_repeats(games);
  // Games with no time, from version 1.0, stay in the order of their files.
  std::ranges::stable_sort(games, {}, &CountedGame::when);
  for (const CountedGame* game : without_repeats(games)) {
    Rivalry::InGame& played = game->rivalry->by_game[game->variant->info().game];
    played.variant = game->variant;
    for (const Period period : all_periods) {
      if (!falls_in(period, game->when().day, day)) continue;
      count_game(played.tallies[period], *game);
      count_game(game->rivalry->overall[period], *game);
    }
  }

  const std::map<std::string, std::string> names = spellings.usual();
  for (const auto& [key, name] : names) records.people.push_back(name);
  for (auto& [pairing, rivalry] : rivalries) {
    if (rivalry.by_game.empty()) continue;  // All of its games were repeats.
    rivalry.players[Seat::first] = {names.at(pairing.first)};
    rivalry.players[Seat::second] = {pairing.level ? "" : names.at(pairing.second), pairing.level};
    records.rivalries.push_back(std::move(rivalry));
  }
  return records;
}

}  // namespace tavli::store
