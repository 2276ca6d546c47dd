#include "fevga/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "core/ascii.hpp"
#include "core/scanner.hpp"
#include "fevga/reasons.hpp"

namespace tavli::fevga {
namespace {

std::optional<int> take_number(Scanner& scanner) {
  constexpr std::size_t most_digits = 6;
  const std::string_view text = scanner.rest();
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  if (digits.empty() || digits.size() > most_digits) return std::nullopt;
  scanner.skip(digits.size());
  return read_number<int>(digits);
}

constexpr Refusal unreadable_position{Refusal::Cause::unreadable_position};
constexpr Refusal unreadable_move{Refusal::Cause::unreadable_move};

constexpr Refusal no_such_point(int point) {
  return {.cause = Refusal::Cause::no_such_point, .point = point};
}

std::string write_checkers(const Checkers& checkers) {
  std::string text;
  for (const int point : Each{checkers.held()}) {
    text += fmt::format("{}{}", text.empty() ? "" : ",", point);
    if (checkers.at(point) > 1) text += fmt::format("x{}", checkers.at(point));
  }
  return text;
}

std::optional<Refusal> add_checkers(Scanner& scanner, std::array<int, head + 1>& counts) {
  constexpr int most_counted = 1'000'000;
  for (auto point = take_number(scanner); point; point = take_number(scanner)) {
    const std::optional<int> count = scanner.take("x") ? take_number(scanner) : 1;
    if (!count || *count == 0) return unreadable_position;
    if (*point < 1 || *point > head) return no_such_point(*point);
    counts[*point] = std::min(counts[*point] + *count, most_counted);
    if (!scanner.take(",")) break;
  }
  return std::nullopt;
}

/// One checker's way between two points of a written move. It may take several dice.
struct Leg {
  int from = 0;
  int to = 0;
};

/// One checker's part of a move, such as "24/18/13" or "24/18(2)".
Result<std::vector<Leg>, Refusal> parse_path(Scanner& scanner) {
  std::vector<Leg> path;
  std::optional<int> from = take_number(scanner);
  while (from && (scanner.take("/") || scanner.take("-"))) {
    const std::optional<int> to = scanner.take("off") ? off : take_number(scanner);
    if (!to) return unreadable_move;
    if (*from == off || *from > head) return no_such_point(*from);
    if (*to > head) return no_such_point(*to);
    path.push_back({*from, *to});
    from = to;
  }
  if (path.empty()) return unreadable_move;
  if (!scanner.take("(")) return path;

  const int times = take_number(scanner).value_or(0);
  if (times == 0 || !scanner.take(")")) return unreadable_move;
  if (times > most_steps) return Refusal{Refusal::Cause::dice_used_up};
  std::vector<Leg> repeated;
  for (int i = 0; i < times; ++i) repeated.insert(repeated.end(), path.begin(), path.end());
  return repeated;
}

/// The legs of a move in the order written. A pass has none.
Result<std::vector<Leg>, Refusal> parse_legs(std::string_view text) {
  Scanner scanner(text);
  std::vector<Leg> legs;
  if (scanner.take("pass")) {
    if (!scanner.at_end()) return unreadable_move;
    return legs;
  }
  do {
    const auto path = parse_path(scanner);
    if (!path) return path.error();
    legs.insert(legs.end(), path->begin(), path->end());
    scanner.take(",");
  } while (!scanner.at_end());
  return legs;
}

/// Adds every legal way to take one checker along the leg.
void follow(const Entry& entry, Leg leg, std::vector<Entry>& arrivals) {
  for (const int die : Each{entry.turn.dice()}) {
    const int next = landing(leg.from, die);
    if (next < leg.to || !entry.allows(leg.from, die)) continue;
    if (next == leg.to) {
      arrivals.push_back(entry.after(leg.from, die));
    } else {
      follow(entry.after(leg.from, die), {next, leg.to}, arrivals);
    }
  }
}

}  // namespace

std::string write_position(const Position& position) {
  return fmt::format("{}:W{}:B{}", side_letter(position.to_move),
                     write_checkers(position.of(Side::white)),
                     write_checkers(position.of(Side::black)));
}

Result<Position, Refusal> parse_position(std::string_view text) {
  Scanner scanner(text);
  const std::optional<Side> to_move = scanner.take_side();
  if (!to_move) return unreadable_position;

  Setup setup{*to_move};
  std::optional<Side> previous;
  for (std::size_t i = 0; i < both_sides.size(); ++i) {
    const std::optional<Side> side = scanner.take(":") ? scanner.take_side() : std::nullopt;
    if (!side || side == previous) return unreadable_position;
    if (const auto refusal = add_checkers(scanner, setup.counts[*side])) return *refusal;
    previous = side;
  }
  scanner.take(".");
  if (!scanner.at_end()) return unreadable_position;
  return from_setup(setup);
}

std::string write_steps(const std::vector<Step>& steps) {
  std::string text;
  for (const Step step : steps) {
    text += fmt::format("{}{}/", text.empty() ? "" : " ", number(step.from));
    text += number(step.to) == off ? "off" : std::to_string(number(step.to));
  }
  return text.empty() ? "pass" : text;
}

Result<Play, Refusal> play_named(const Entry& start, std::string_view text) {
  const auto legs = parse_legs(in_plain_signs(text));
  if (!legs) return legs.error();
  if (legs->empty() && !start.is_complete()) return Refusal{Refusal::Cause::cannot_pass};
  std::vector<Entry> ways{start};
  for (const Leg leg : *legs) {
    std::vector<Entry> arrivals;
    for (const Entry& way : ways) follow(way, leg, arrivals);
    if (arrivals.empty()) return why_not_to(ways.front(), leg.from, leg.to);
    ways = std::move(arrivals);
  }
  for (const Entry& way : ways) {
    if (way.is_complete()) return way.turn.play();
  }
  return why_unfinished(ways.front());
}

}  // namespace tavli::fevga
