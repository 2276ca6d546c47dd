#include <tavli/core/dice.hpp>

#include <fmt/format.h>

#include "core/random.hpp"
#include "core/unicode.hpp"

namespace tavli {

std::string to_text(Roll roll) { return fmt::format("{}-{}", roll.first, roll.second); }

std::optional<Roll> read_roll(std::string_view text) {
  text = trimmed(text);
  const bool separated = text.size() == 3 && (text[1] == '-' || text[1] == ' ');
  if (text.size() != 2 && !separated) return std::nullopt;
  const Roll roll{text.front() - '0', text.back() - '0'};
  if (roll.low() < 1 || roll.high() > die_faces) return std::nullopt;
  return roll;
}

Roll throw_dice(Seed seed, std::size_t game, std::size_t throw_number) {
  Random random = Random(static_cast<std::uint64_t>(seed)).branch(game).branch(throw_number);
  const auto die = [&random] { return 1 + static_cast<int>(random.below(die_faces)); };
  return {die(), die()};
}

}  // namespace tavli
