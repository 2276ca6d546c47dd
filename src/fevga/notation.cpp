#include "fevga/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "core/ascii.hpp"
#include "core/both.hpp"
#include "core/unicode.hpp"
#include "fevga/play.hpp"

namespace tavli::fevga {
namespace {

/// Reads text from the left, ignoring case and any blanks before each token.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(trimmed(text)) {}

  bool at_end() const { return rest_.empty(); }

  bool take(std::string_view lower_case) {
    if (!std::ranges::equal(rest_.substr(0, lower_case.size()), lower_case, {}, lowered)) {
      return false;
    }
    skip(lower_case.size());
    return true;
  }

  std::optional<int> take_number() {
    constexpr std::size_t most_digits = 6;
    const std::size_t digits = std::min(rest_.find_first_not_of("0123456789"), rest_.size());
    if (digits == 0 || digits > most_digits) return std::nullopt;
    int value = 0;
    for (const char digit : rest_.substr(0, digits)) value = value * 10 + (digit - '0');
    skip(digits);
    return value;
  }

  std::optional<Side> take_side() {
    if (take("w")) return Side::white;
    if (take("b")) return Side::black;
    return std::nullopt;
  }

 private:
  void skip(std::size_t length) { rest_ = trimmed(rest_.substr(length)); }

  std::string_view rest_;
};

constexpr Refusal unreadable_position{Refusal::Cause::unreadable_position};
constexpr Refusal unreadable_move{Refusal::Cause::unreadable_move};

constexpr Refusal no_such_point(int point) {
  return {.cause = Refusal::Cause::no_such_point, .point = point};
}

constexpr char letter_of(Side side) { return side == Side::white ? 'W' : 'B'; }

std::string write_checkers(const Checkers& checkers) {
  std::string text;
  for (const int point : Each{checkers.held()}) {
    text += fmt::format("{}{}", text.empty() ? "" : ",", point);
    if (checkers.at(point) > 1) text += fmt::format("x{}", checkers.at(point));
  }
  return text;
}

Result<Checkers, Refusal> parse_checkers(Scanner& scanner, Side side) {
  constexpr int most_counted = 1'000'000;
  Checkers checkers;
  int total = 0;
  for (auto point = scanner.take_number(); point; point = scanner.take_number()) {
    const std::optional<int> count = scanner.take("x") ? scanner.take_number() : 1;
    if (!count || *count == 0) return unreadable_position;
    if (*point < 1 || *point > head) return no_such_point(*point);
    total = std::min(total + *count, most_counted);
    if (total <= checkers_per_side) checkers.put(*point, *count);
    if (!scanner.take(",")) break;
  }
  if (total <= checkers_per_side) return checkers;
  return Refusal{.cause = Refusal::Cause::too_many_checkers, .side = side, .count = total};
}

/// One checker's part of a move, such as "24/18/13" or "24/18(2)".
Result<std::vector<Leg>, Refusal> parse_path(Scanner& scanner) {
  std::vector<Leg> path;
  std::optional<int> from = scanner.take_number();
  while (from && (scanner.take("/") || scanner.take("-"))) {
    const std::optional<int> to = scanner.take("off") ? off : scanner.take_number();
    if (!to) return unreadable_move;
    if (*from == off || *from > head) return no_such_point(*from);
    if (*to > head) return no_such_point(*to);
    path.push_back({*from, *to});
    from = to;
  }
  if (path.empty()) return unreadable_move;
  if (!scanner.take("(")) return path;

  const int times = scanner.take_number().value_or(0);
  if (times == 0 || !scanner.take(")")) return unreadable_move;
  if (times > most_steps) return Refusal{Refusal::Cause::dice_used_up};
  std::vector<Leg> repeated;
  for (int i = 0; i < times; ++i) repeated.insert(repeated.end(), path.begin(), path.end());
  return repeated;
}

}  // namespace

std::string write_position(const Position& position) {
  return fmt::format("{}:W{}:B{}", letter_of(position.to_move),
                     write_checkers(position.of(Side::white)),
                     write_checkers(position.of(Side::black)));
}

Result<Position, Refusal> parse_position(std::string_view text) {
  Scanner scanner(text);
  const std::optional<Side> to_move = scanner.take_side();
  if (!to_move) return unreadable_position;

  BySide<Checkers> sides;
  std::optional<Side> previous;
  for (std::size_t i = 0; i < both_sides.size(); ++i) {
    const std::optional<Side> side = scanner.take(":") ? scanner.take_side() : std::nullopt;
    if (!side || side == previous) return unreadable_position;
    const auto checkers = parse_checkers(scanner, *side);
    if (!checkers) return checkers.error();
    sides[*side] = *checkers;
    previous = side;
  }
  scanner.take(".");
  if (!scanner.at_end()) return unreadable_position;

  const Points white = sides[Side::white].held();
  const Points black = opposite_points(sides[Side::black].held());
  if ((white | black) == 0) return Refusal{Refusal::Cause::empty_board};
  if (const int shared = highest(white & black); shared != off) {
    return Refusal{Refusal::Cause::point_shared, Side::white, shared, opposite(shared)};
  }
  return Position{sides[*to_move], sides[other(*to_move)], *to_move};
}

std::string write_steps(const std::vector<Step>& steps) {
  std::string text;
  for (const Step step : steps) {
    text += fmt::format("{}{}/", text.empty() ? "" : " ", number(step.from));
    text += number(step.to) == off ? "off" : std::to_string(number(step.to));
  }
  return text.empty() ? "pass" : text;
}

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

}  // namespace tavli::fevga
