#include "dama/reading.hpp"

#include "core/unicode.hpp"
#include "dama/notation.hpp"
#include "dama/reasons.hpp"
#include "dama/routes.hpp"

namespace tavli::dama {
namespace {

using Readings = Result<std::vector<Turn>, Refusal>;

/// Why squares that do not lie a step apart are not the short form of a capture either.
Refusal why_no_route(const Entry& entry, Step step) {
  Refusal refusal = why_not_step(entry, step);
  const bool may_be_short = refusal.cause == Refusal::Cause::not_diagonal ||
                            refusal.cause == Refusal::Cause::one_at_a_time ||
                            refusal.cause == Refusal::Cause::man_too_far;
  if (!may_be_short || !entry.must_capture()) return refusal;
  for (const Move move : entry.continuations()) {
    if (entry.step_to(move).from != step.from) continue;
    return {Refusal::Cause::no_such_route, write_square(entry.rules(), step.from)};
  }
  return why_stuck(entry, step.from);
}

Readings turns_along(const Rules& rules, const Position& position, const NamedSquares& named) {
  if (named.fault) return *named.fault;
  const std::vector<Place>& places = named.places;
  std::vector<Turn> turns(1);
  std::vector<Step>& steps = turns.front().steps;
  Entry entry(rules, position);
  std::size_t next = 1;
  for (; next < places.size() && entry.take({places[next - 1], places[next]}); ++next) {
    steps.push_back({places[next - 1], places[next]});
  }
  // Text that spells out a whole turn means that turn, or some could not be written at all.
  if (next == places.size() && entry.is_complete()) return turns;

  turns.clear();
  for (RoutedMove& found : routed_captures(rules, position, places)) {
    turns.push_back({.steps = std::move(found.steps)});
  }
  if (!turns.empty()) return turns;
  if (next < places.size()) return why_no_route(entry, {places[next - 1], places[next]});
  return duty(entry).value_or(Refusal{Refusal::Cause::unreadable_move});
}

/// Whether the text could be a one-digit square run together with another, such as 16 or 914.
bool may_start_with_one_digit(std::string_view text) {
  return text.size() <= 3 && text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

Readings turns_named(const Rules& rules, const Position& position, std::string_view text) {
  text = trimmed(text);
  const NamedSquares named = parse_squares(rules, text, FirstNumber::two_digits);
  Readings turns = turns_along(rules, position, named);
  if (!may_start_with_one_digit(text)) return turns;

  Readings others =
      turns_along(rules, position, parse_squares(rules, text, FirstNumber::one_digit));
  if (!turns) return others || (named.fault && text.size() == 3) ? others : turns;
  if (others) turns->insert(turns->end(), others->begin(), others->end());
  return turns;
}

}  // namespace tavli::dama
