#include "record/tags.hpp"

#include <fmt/format.h>

#include <array>

#include "core/number.hpp"
#include "record/cursor.hpp"
#include "record/reader.hpp"

namespace tavli::record {
namespace {

struct GameType {
  std::optional<int> number;
  std::string_view word;  ///< As a Variant tag has it.
};

/// The games of the PDN standard, and those of lidraughts, that Tavli does not play.
constexpr auto other_games = std::to_array<GameType>({
    {0, "chess"},
    {1, "xiangqi"},
    {22, "italian"},
    {23, "pool"},
    {24, "spanish"},
    {27, "canadian"},
    {28, "portuguese"},
    {29, "czech"},
    {30, "turkish"},
    {31, "thai"},
    {40, "frisian"},
    {41, "spantsiretti"},
    {50, "othello"},
    {{}, "frysk"},
    {{}, "antidraughts"},
    {{}, "breakthrough"},
});

/// The one game type that the standard scores 2-0, 1-1 and 0-2.
constexpr int international_type = 20;

Fault unsupported(const Tag& tag, std::string_view name) {
  return {.cause = Fault::Cause::unsupported_rules, .line = tag.line, .detail = shortened(name)};
}

/// "dama greek 8x8" or "fevga head".
std::string full_name(const VariantInfo& info) {
  const std::string board = info.size ? fmt::format(" {0}x{0}", *info.size) : "";
  return fmt::format("{} {}{}", info.game, info.rules, board);
}

/// The game and the size may be left out.
const Variant* variant_named(std::string_view name, Variants variants) {
  const auto given = words_of(name);
  for (const Variant* variant : variants) {
    const std::string own_name = full_name(variant->info());
    const auto own = words_of(own_name);
    const auto among = [](const std::vector<std::string_view>& words) {
      return [&words](std::string_view word) {
        return std::ranges::any_of(words, [word](auto other) { return same_word(word, other); });
      };
    };
    if (among(given)(variant->info().rules) && std::ranges::all_of(given, among(own)))
      return variant;
  }
  return nullptr;
}

/// "20" or "20,W,10,10,N2,0".
Result<const Variant*, Fault> variant_of_type(const Tag& type, Variants variants) {
  const auto fields = words_of(type.value, ", ");
  const auto number = fields.empty() ? std::nullopt : read_number<int>(fields[0]);
  if (!number) {
    if (const Variant* named = variant_named(type.value, variants)) return named;
    return unsupported(type, type.value);
  }
  for (const Variant* variant : variants) {
    if (variant->info().pdn_game_type != number) continue;
    // Some sites give the number of the rules with the size of another board.
    const auto size = fields.size() > 2 ? read_number<int>(fields[2]) : variant->info().size;
    if (size == variant->info().size) return variant;
    if (size && size != 8 && size != 10) break;
    return nullptr;
  }
  const auto* const other = std::ranges::find(other_games, number, &GameType::number);
  return unsupported(type, other != other_games.end() ? other->word : "GameType " + type.value);
}

/// A score such as "2", "1/2" or "½", in halves.
std::optional<int> take_score(Cursor& cursor) {
  cursor.skip_spaces();
  if (cursor.take("1/2") || cursor.take('~') || cursor.take("0.5")) return 1;
  const Cursor start = cursor;
  cursor.skip_digits();
  const auto points = read_number<std::uint8_t>(cursor.since(start));
  return points ? std::optional(2 * *points) : std::nullopt;
}

Verdict read_verdict(std::string_view text, Side first_side) {
  Cursor cursor(text);
  const auto first = take_score(cursor);
  cursor.skip([](char c) { return c == ' ' || c == '+'; });
  if (!cursor.take('-') && !cursor.take(':')) return Verdict::unknown;
  const auto second = take_score(cursor);
  if (!first || !second || *first + *second == 0) return Verdict::unknown;
  if (first == second) return Verdict::draw;
  return verdict_of(Outcome{first > second ? first_side : other(first_side)});
}

}  // namespace

bool is_unknown(std::string_view value) {
  return value.find_first_not_of("?-. ") == std::string_view::npos;
}

const Tag* known_tag(const Record& record, std::string_view name) {
  const Tag* const tag = record.find(name);
  return tag != nullptr && !is_unknown(tag->value) ? tag : nullptr;
}

std::string known_value(const Record& record, std::string_view name) {
  const Tag* const tag = known_tag(record, name);
  return tag != nullptr ? tag->value : "";
}

Heading heading_of(const Record& record) {
  Heading heading{.event = known_value(record, tag::event),
                  .date = known_value(record, tag::date),
                  .result = known_value(record, tag::result)};
  if (heading.result.empty()) heading.result = record.ending;
  for (const Side side : both_sides) heading.players[side] = known_value(record, tag::player[side]);
  return heading;
}

Heading heading_of(const Collection& games, std::size_t index) {
  const auto record = games.record(index);
  return record ? heading_of(*record) : Heading{};
}

Fault bad_tag(const Tag& tag) {
  return {.cause = Fault::Cause::bad_tag,
          .line = tag.line,
          .detail = fmt::format("[{} \"{}\"]", tag.name, shortened(tag.value))};
}

std::optional<Fault> check_version(const Tag& format) {
  if (read_number<int>(format.value) == format_version) return std::nullopt;
  if (format.value[0] < '1' || format.value[0] > '9') return bad_tag(format);
  return Fault{.cause = Fault::Cause::newer_format, .detail = shortened(format.value)};
}

Result<const Variant*, Fault> declared_variant(const Record& record, Variants variants) {
  if (const Tag* const rules = known_tag(record, tag::rules)) {
    if (const Variant* named = variant_named(rules->value, variants)) return named;
    return unsupported(*rules, rules->value);
  }
  const Tag* const variant = known_tag(record, "Variant");
  if (variant != nullptr) {
    for (const GameType& other : other_games) {
      const std::string_view word = std::string_view(variant->value).substr(0, other.word.size());
      if (same_word(word, other.word)) return unsupported(*variant, other.word);
    }
  }
  if (const Tag* const type = known_tag(record, tag::game_type)) {
    return variant_of_type(*type, variants);
  }
  return variant != nullptr ? variant_named(variant->value, variants) : nullptr;
}

void declare_variant(Record& record, const Variant& variant) {
  const std::array only{&variant};
  if (const auto declared = declared_variant(record, only); declared && *declared == &variant) {
    if (known_tag(record, tag::rules) || known_tag(record, tag::game_type)) return;
  }
  std::erase_if(record.tags, [](const Tag& old) {
    return same_word(old.name, tag::rules) || same_word(old.name, tag::game_type);
  });
  const auto type = variant.info().pdn_game_type;
  if (type) record.set(tag::game_type, std::to_string(*type));
  // Our own tag outranks any other that still disagrees.
  if (!type || !declared_variant(record, only)) record.set(tag::rules, full_name(variant.info()));
}

std::optional<Side> declared_starter(const Record& record) {
  const auto fields = words_of(record.value(tag::game_type), ", ");
  if (fields.size() > 1 && same_word(fields[1], "W")) return Side::white;
  if (fields.size() > 1 && same_word(fields[1], "B")) return Side::black;
  if (same_word(record.value(tag::variant), "American/English")) return Side::white;
  return std::nullopt;
}

Side starting_side(const Variant& variant) { return variant.start({})->to_move(); }

Verdict written_verdict(const Record& record, const Variant& variant) {
  const Side first = starting_side(variant);
  const Verdict tagged = read_verdict(record.value(tag::result), first);
  return tagged != Verdict::unknown ? tagged : read_verdict(record.ending, first);
}

Verdict verdict_of(const std::optional<Outcome>& outcome) {
  if (!outcome) return Verdict::unknown;
  if (!outcome->winner) return Verdict::draw;
  return outcome->winner == Side::white ? Verdict::white : Verdict::black;
}

std::string result_text(Verdict verdict, const Variant& variant, Stake stake) {
  const bool two_points = variant.info().pdn_game_type == international_type;
  if (verdict == Verdict::unknown) return "*";
  if (verdict == Verdict::draw) return two_points ? "1-1" : "1/2-1/2";
  const int points = two_points ? 2 : static_cast<int>(stake);
  const bool first_won = verdict == verdict_of(Outcome{starting_side(variant)});
  return first_won ? fmt::format("{}-0", points) : fmt::format("0-{}", points);
}

std::string move_text(const Item& move, std::optional<MoveNumber> number) {
  std::string text;
  if (number) text = std::to_string(number->value) + (number->reply ? "... " : ". ");
  if (move.roll) text += to_text(*move.roll) + ": ";
  return text + move.text;
}

}  // namespace tavli::record
