#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <numeric>
#include <ostream>

#include "computer/dama/opponent.hpp"
#include "computer/fevga/opponent.hpp"
#include "core/ascii.hpp"
#include "train/arena.hpp"
#include "train/journal.hpp"
#include "train/puzzle_kinds.hpp"

namespace tavli::train {
namespace {

constexpr int tries_a_level = 8;
constexpr std::size_t fewest_turns = 3;
/// Two positions that differ on fewer places than this are near copies.
constexpr int least_difference = 6;
constexpr std::string_view no_puzzle = "-";

/// Looks through numbered games for a puzzle in each. The log has a line for each game: how hard
/// its puzzle is, and then the book's fields from the theme on.
class Prospector {
 public:
  explicit Prospector(const Invocation& call)
      : wanted_(call.number<std::size_t>("count", 1)),
        scrutiny_{call.number<std::uint64_t>("nodes", 1), call.number<std::size_t>("rollout", 2)},
        arena_(call),
        kind_(puzzle_kind(variant())),
        player_(variant(), call.text("player")),
        computer_(variant().info().game == "dama" ? computer::dama::make_opponent(variant())
                                                  : computer::fevga::make_opponent(variant())) {}

  const Arena& arena() const { return arena_; }
  std::size_t wanted() const { return wanted_; }
  std::size_t found() const { return found_.size(); }

  std::string search(std::uint64_t game_number) {
    const MatchSetup setup = arena_.set_up(game_number);
    const Game game = play_game(setup, player_, player_).match.game();
    const std::size_t length = game.turns().size();
    // Starting anywhere keeps the openings from taking more than their share.
    const std::size_t first = Random(static_cast<std::uint64_t>(setup.seed)).below(length);
    for (std::size_t count = 0; count < length; ++count) {
      const std::size_t index = (first + count) % length;
      // A set-up has no past, so no draw is already being counted.
      const Situation situation{*variant().read_position(game.state_at(index)->position_text()),
                                game.turns()[index].roll};
      if (auto line = examine(situation)) return *line;
    }
    return std::string(no_puzzle);
  }

  /// False for a line that search() cannot have given.
  bool take(const std::string& line) {
    if (line == no_puzzle) return true;
    const std::vector<std::string_view> fields = words_of(line, "\t");
    if (fields.size() < 5) return false;
    const auto hardness = read_number<int>(fields[0]);
    const auto state = variant().read_position(fields[2]);
    if (!hardness || !state) return false;
    // People find a quiet move far harder than a search does.
    const int quietness = fields[1] == "attack" || fields[1] == "defence" ? 12 : 0;
    found_.push_back({*hardness + quietness, std::string(fields[1]),
                      kind_.contents(variant(), **state), line.substr(line.find('\t') + 1)});
    return true;
  }

  /// The easiest first, with as many of each difficulty.
  void print(std::ostream& out) {
    std::ranges::stable_sort(found_, {}, &Found::hardness);
    const VariantInfo& info = variant().info();
    for (std::size_t index = 0; index < found(); ++index) {
      out << fmt::format("{}\t{}\t{}\t{}\n", info.rules, info.size.value_or(0),
                         1 + index * store::hardest_puzzle / found(), found_[index].fields);
    }
  }

 private:
  struct Found {
    int hardness = 0;
    std::string theme;
    std::vector<int> contents;
    std::string fields;
  };

  const Variant& variant() const { return arena_.variant(); }

  std::optional<std::string> examine(const Situation& situation) {
    const std::size_t choices = situation.state->turns(situation.roll).size();
    if (choices < fewest_turns) return std::nullopt;
    const auto solution = kind_.propose(*computer_, situation, scrutiny_);
    if (!solution) return std::nullopt;
    const std::string theme = store::theme_words.at(static_cast<std::size_t>(solution->theme));
    // Defences are the easiest to come by, and the least fun.
    const std::size_t one_in = solution->theme == store::PuzzleTheme::defence ? 8 : 3;
    const std::size_t of_theme = std::ranges::count(found_, theme, &Found::theme);
    if (one_in * of_theme >= wanted_ || is_near_copy(*situation.state)) return std::nullopt;
    const Turn& key = solution->turns.front();
    if (2 * misses(situation, key, Level::beginner) <= tries_a_level) return std::nullopt;
    if (!kind_.confirm(*computer_, situation, *solution, scrutiny_)) return std::nullopt;

    // People also find a puzzle harder for being long, and for having much to choose from.
    auto hardness = static_cast<int>(2 * (solution->turns.size() + std::bit_width(choices)));
    for (const Level level : {Level::beginner, Level::casual, Level::club, Level::strong})
      hardness += misses(situation, key, level);
    StatePtr state = situation.state;
    std::string line = fmt::format("{}\t{}\t{}\t{}", hardness, theme, state->position_text(),
                                   situation.roll ? to_text(situation.roll->high_first()) : "-");
    for (const Turn& turn : solution->turns) {
      line += '\t' + state->turn_text(turn);
      state = state->after(turn);
    }
    return line;
  }

  int misses(const Situation& situation, const Turn& key, Level level) {
    const State& state = *situation.state;
    int count = 0;
    for (std::uint64_t variety = 0; variety < tries_a_level; ++variety) {
      const Turn turn =
          computer_->choose(situation, {.level = level, .nodes = 100'000, .variety = variety}, {});
      count += state.after(turn)->position_text() == state.after(key)->position_text() ? 0 : 1;
    }
    return count;
  }

  bool is_near_copy(const State& state) const {
    const std::vector<int> contents = kind_.contents(variant(), state);
    return std::ranges::any_of(found_, [&contents](const Found& earlier) {
      return std::inner_product(contents.begin(), contents.end(), earlier.contents.begin(), 0,
                                std::plus(), std::not_equal_to()) < least_difference;
    });
  }

  std::size_t wanted_;
  Scrutiny scrutiny_;
  Arena arena_;
  const PuzzleKind& kind_;
  Contestant player_;
  std::unique_ptr<Opponent> computer_;
  std::vector<Found> found_;
};

void find_puzzles(const Invocation& call) {
  Prospector prospector(call);
  Journal journal(call, fmt::format("{} puzzles from {}, by {} nodes or {} games: {}",
                                    prospector.wanted(), call.text("player"), call.text("nodes"),
                                    call.text("rollout"), prospector.arena().conditions()));
  for (const std::string& line : journal.earlier_lines()) {
    if (!prospector.take(line)) journal.refuse(line);
  }
  Progress progress(call.err(), prospector.wanted(), prospector.found());
  const auto most_games = call.number<std::size_t>("games", 1);
  for (std::size_t game = journal.earlier_lines().size();
       game < most_games && prospector.found() < prospector.wanted(); ++game) {
    const std::string line = prospector.search(game);
    journal.add(line);
    prospector.take(line);
    if (progress.is_due()) progress.show(prospector.found(), fmt::format("{} games", game + 1));
  }
  prospector.print(call.out());
}

}  // namespace

Command puzzles_command() {
  std::vector<Parameter> parameters = Arena::parameters();
  parameters.insert(parameters.end(),
                    {{"count", "100", "How many puzzles"},
                     {"games", "100000", "The most games to look through"},
                     {"player", "computer,level=3", "Plays both sides"},
                     {"nodes", "10000", "Find a turn in Dama; far longer searches confirm it"},
                     {"rollout", "144", "Games that confirm a play in Fevga"},
                     Journal::parameter});
  return {"puzzles", "Find puzzles in games of self-play, and print them as the program holds them",
          parameters, find_puzzles, contestant_help()};
}

}  // namespace tavli::train
