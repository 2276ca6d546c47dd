#include "record/tags.hpp"

#include <fmt/format.h>

#include <array>

#include "core/ascii.hpp"
#include "core/variant_list.hpp"
#include "record/cursor.hpp"

namespace tavli::record {
namespace {

struct GameType {
  int number = 0;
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
    {96, "breakthrough"},
    {97, "frysk"},
    {98, "antidraughts"},
});

constexpr int english_type = 21;
/// lidraughts gives this to any game from a set-up.
constexpr int set_up_type = 99;

/// The long forms that tell of the notation which Tavli writes.
constexpr std::array<std::string_view, 4> written_types{"20,W,10,10,N2,0", "21,B,8,8,N1,0",
                                                        "25,W,8,8,A0,0", "26,W,8,8,A0,0"};

Fault unsupported(const Tag& tag, std::string_view name) {
  return {.cause = Fault::Cause::unsupported_rules, .line = tag.line, .detail = shortened(name)};
}

/// "20" or "20,W,10,10,N2,0".
Result<const Variant*, Fault> variant_of_type(const Tag& type, Variants variants) {
  const auto fields = words_of(type.value, ", ");
  const auto number = fields.empty() ? std::nullopt : read_number<int>(fields[0]);
  if (!number) {
    if (const Variant* named = read_full_name(type.value, variants)) return named;
    return unsupported(type, type.value);
  }
  if (number == set_up_type) return nullptr;
  for (const Variant* variant : variants) {
    if (variant->info().pdn_game_type != number) continue;
    // Some sites give the number of the rules with the size of another board.
    const auto size = fields.size() > 2 ? read_number<int>(fields[2]) : variant->info().size;
    if (size == variant->info().size) return variant;
    if (size && size != 8 && size != 10) break;
    return nullptr;
  }
  const auto* const other = std::ranges::find(other_games, *number, &GameType::number);
  return unsupported(type, other != other_games.end() ? other->word : "GameType " + type.value);
}

}  // namespace

bool is_unknown(std::string_view value) {
  Cursor cursor(value);
  cursor.skip([](char c) { return c == '?' || c == '-' || c == '.' || c == ' '; });
  return cursor.at_end();
}

Tag normal_tag(Tag tag) {
  constexpr std::array meaningful{tag::result,     tag::game_type, tag::variant, tag::position,
                                  tag::turn_count, tag::format,    tag::rules,   tag::date};
  if (same_word(tag.name, tag::position)) tag.name = tag::position;
  if (tag.name[0] >= 'a' && tag.name[0] <= 'z') tag.name[0] = static_cast<char>(tag.name[0] - 32);
  if (std::ranges::none_of(meaningful, [&tag](auto name) { return same_word(name, tag.name); })) {
    return tag;
  }
  std::string value;
  for (Cursor cursor(tag.value); !cursor.at_end();) {
    const Cursor start = cursor;
    const char c = cursor.peek();
    cursor.advance();
    value += c == ' ' || c == '-' ? std::string_view(&c, 1) : cursor.since(start);
  }
  tag.value = trimmed(value);
  return tag;
}

void name_players(Record& record) {
  const auto rename = [&record](std::string_view name, Side side) {
    const Tag* const old = record.find(name);
    if (old == nullptr || record.find(tag::player[side]) != nullptr) return;
    record.tags[old - record.tags.data()].name = tag::player[side];
  };
  if (record.find("P1") != nullptr || record.find("P2") != nullptr) {
    const bool is_english = read_number<int>(record.value(tag::game_type)) == english_type ||
                            same_word(record.value(tag::variant), "english");
    const Side first = declared_starter(record).value_or(is_english ? Side::black : Side::white);
    rename("P1", first);
    rename("P2", other(first));
  }
  // Red plays against White on some boards, and against Black on others.
  rename("Red", Side::black);
  rename("Red", Side::white);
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
  return heading_of(games.readable_part(index));
}

Fault bad_tag(const Tag& tag) {
  return {.cause = Fault::Cause::bad_tag,
          .line = tag.line,
          .detail = fmt::format("[{} \"{}\"]", tag.name, shortened(tag.value))};
}

std::optional<Fault> check_version(const Tag& format) {
  const int version = read_number<int>(format.value).value_or(0);
  if (version >= 1 && version <= newest_format) return std::nullopt;
  if (format.value[0] < '1' || format.value[0] > '9') return bad_tag(format);
  return Fault{.cause = Fault::Cause::newer_format, .detail = shortened(format.value)};
}

Result<const Variant*, Fault> declared_variant(const Record& record, Variants variants) {
  if (const Tag* const rules = known_tag(record, tag::rules)) {
    if (const Variant* named = read_full_name(rules->value, variants)) return named;
    return unsupported(*rules, rules->value);
  }
  const Tag* const variant = known_tag(record, tag::variant);
  if (variant != nullptr) {
    for (const std::string_view word : words_of(variant->value, " /!")) {
      for (const GameType& other : other_games) {
        if (same_word(word, other.word)) return unsupported(*variant, other.word);
      }
    }
  }
  if (const Tag* const type = known_tag(record, tag::game_type)) {
    return variant_of_type(*type, variants);
  }
  return variant != nullptr ? read_full_name(variant->value, variants) : nullptr;
}

void declare_variant(Record& record, const Variant& variant) {
  const std::array only{&variant};
  // A long form for another notation or board would belie the moves as they are written.
  const std::string_view old_type = record.value(tag::game_type);
  if (old_type.find(',') != old_type.npos && std::ranges::count(written_types, old_type) == 0) {
    if (const auto type = variant.info().pdn_game_type) {
      record.set(tag::game_type, std::to_string(*type));
    }
  }
  const auto declared = declared_variant(record, only);
  if (declared && *declared == &variant && !variant.info().is_mix()) {
    if (known_tag(record, tag::rules) || known_tag(record, tag::game_type)) return;
  }
  // A mix that is written again keeps its tags where they are, so a study knows its own file.
  const bool is_named = record.value(tag::rules) == full_name(variant.info());
  if (is_named && record.find(tag::game_type) == nullptr) return;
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

std::string move_text(const Item& move, std::optional<MoveNumber> number) {
  std::string text;
  if (number) text = std::to_string(number->value) + (number->reply ? "... " : ". ");
  if (move.roll) text += to_text(*move.roll) + ": ";
  return text + move.text;
}

}  // namespace tavli::record
