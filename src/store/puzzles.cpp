#include "store/puzzles.hpp"

#include <algorithm>

#include <tavli/record/collection.hpp>

#include "core/ascii.hpp"
#include "core/variant_list.hpp"
#include "record/tags.hpp"

namespace tavli::store {
namespace {

enum BookField : std::uint8_t { rules_at, size_at, difficulty_at, theme_at, position_at };

/// How every line of a variant begins.
std::string line_start(const Variant& variant) {
  return std::string(variant.info().rules) + '\t' +
         std::to_string(variant.info().size.value_or(0)) + '\t';
}

}  // namespace

Game Puzzle::solution() const {
  Game game(*variant->read_position(moves.at(0)));
  const std::optional<Roll> roll = read_roll(moves.at(1));
  for (const std::string_view move : std::span(moves).subspan(2))
    game.play(*read_turn(*game.state(), move, roll));
  return game;
}

std::vector<const Variant*> puzzle_sets(std::string_view book, Variants variants) {
  std::vector<const Variant*> sets;
  std::ranges::copy_if(variants, std::back_inserter(sets), [book](const Variant* variant) {
    const std::string start = line_start(*variant);
    return book.starts_with(start) || book.find('\n' + start) != std::string_view::npos;
  });
  return sets;
}

std::vector<Puzzle> puzzles_of(std::string_view book, const Variant& variant) {
  const std::string start = line_start(variant);
  std::vector<Puzzle> puzzles;
  for (const std::string_view line : words_of(book, "\n")) {
    if (!line.starts_with(start)) continue;
    const std::vector<std::string_view> fields = words_of(line, "\t");
    const auto* const theme = std::ranges::find(theme_words, fields.at(theme_at));
    puzzles.push_back({&variant,
                       puzzles.size() + 1,
                       read_number<int>(fields.at(difficulty_at)).value_or(1),
                       static_cast<PuzzleTheme>(theme - theme_words.begin()),
                       {fields.begin() + position_at, fields.end()}});
  }
  return puzzles;
}

std::string to_text(const Puzzle& puzzle) {
  record::Record tags;
  tags.set(record::tag::event, "Tavli puzzle " + std::to_string(puzzle.number));
  tags.set("TavliTheme", theme_words.at(static_cast<std::size_t>(puzzle.theme)));
  tags.set("TavliDifficulty", std::to_string(puzzle.difficulty));
  record::Record game =
      record::written({.record = tags, .variant = puzzle.variant, .game = puzzle.solution()});
  // Rules with a standard number are otherwise named by that alone.
  game.set(record::tag::rules, full_name(puzzle.variant->info()));
  game.set(record::tag::position, std::string(puzzle.moves.front()));
  return record::to_text(game);
}

}  // namespace tavli::store
