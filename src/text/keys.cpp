#include "text/keys.hpp"

#include "core/scanner.hpp"
#include "core/unicode.hpp"

namespace tavli::text {

Result<Turn> read_typed_turn(const State& state, std::string_view typed, std::optional<Roll> roll) {
  if (Result<Turn> turn = read_turn(state, typed, roll)) return turn;
  // The notation's own Greek words are meant as they stand.
  return read_turn(state, on_latin_keys(in_plain_signs(typed)), roll);
}

}  // namespace tavli::text
