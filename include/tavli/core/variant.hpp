#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include <tavli/core/state.hpp>

namespace tavli {

/// Who moves first in each game of a match.
enum class Opening : std::uint8_t {
  fixed_side,  ///< Always the same colour, so the players swap colours after each game.
  roll_off,
  last_winner,  ///< A roll-off decides the first game.
};

enum class Chance : std::uint8_t { none, dice };
enum class Draws : std::uint8_t { impossible, possible };

struct VariantInfo {
  std::string_view game;   ///< "dama" or "fevga".
  std::string_view rules;  ///< As --rules takes it.
  std::optional<int> size;
  Opening opening{};
  Chance chance{};
  Draws draws{};
  std::optional<int> pdn_game_type;  ///< Its number in the PDN standard, if it has one.
};

/// One game under one rule set on one board. Variants last as long as the program, so they are
/// held and compared by address.
class Variant {
 public:
  virtual ~Variant() = default;

  virtual const VariantInfo& info() const = 0;
  /// The usual starting position. `first` overrides who moves, as a roll-off does.
  virtual StatePtr start(std::optional<Side> first) const = 0;
  virtual Result<StatePtr> read_position(std::string_view text) const = 0;
};

/// A list of variants, with the default first.
using Variants = std::span<const Variant* const>;

}  // namespace tavli
