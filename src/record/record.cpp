#include <tavli/record/record.hpp>

#include <algorithm>
#include <utility>

#include "core/ascii.hpp"
#include "core/unicode.hpp"
#include "record/cursor.hpp"
#include "record/reader.hpp"
#include "record/replay.hpp"
#include "record/tags.hpp"

namespace tavli::record {
namespace {

std::string tag_line(const Tag& tag) {
  std::string line = '[' + tag.name + " \"";
  for (const char c : plain_text(tag.value)) {
    if (c == '"') line += '\\';
    line += c;
  }
  // PDN has no escape for a backslash, and a last one would escape the closing quote.
  if (line.ends_with('\\')) line += ' ';
  return line + "\"]\n";
}

std::string braced(std::string_view comment) {
  std::string text = one_line(comment);
  std::ranges::replace(text, '{', '(');
  std::ranges::replace(text, '}', ')');
  return '{' + text + '}';
}

/// The moves as words that a line break never splits.
struct Word {
  std::string text;
  bool starts_line = false;
};

/// A reply's number is optional, and some readers trip on one that follows a comment. There it is
/// written only where a reader could not work it out: to open a game past its first move, or a
/// line with dice or with a null move.
bool is_numbered(const Item& item, Item::Kind previous, bool opens_line, bool opens_game) {
  using enum Item::Kind;
  if (!item.number) return false;
  if (!item.number->reply || previous == open || previous == close || previous == setup)
    return true;
  return (opens_line && (item.roll || item.text == null_move_text)) ||
         (opens_game && item.number->value != 1);
}

std::vector<Word> words_of_items(const std::vector<Item>& items) {
  using enum Item::Kind;
  std::vector<Word> words;
  std::string opening;
  Item::Kind previous = open;
  bool opens_line = true;
  bool opens_game = true;
  const auto add = [&](const std::string& text, bool starts_line = false) {
    words.push_back({std::exchange(opening, {}) + text, starts_line});
  };
  for (const Item& item : items) {
    if (item.kind == move) {
      const bool numbered = is_numbered(item, previous, opens_line, opens_game);
      add(move_text(item, numbered ? item.number : std::nullopt), numbered && item.roll);
      opens_line = opens_game = false;
    } else if (item.kind == open) {
      opening += '(';
      opens_line = true;
    } else if (item.kind == comment) {
      add(braced(item.text));
    } else if (item.kind == setup) {
      add("/FEN \"" + item.text + "\"/");
    } else if (item.kind == glyph || words.empty()) {
      add(item.text);
    } else {
      words.back().text += item.kind == close ? ")" : item.text;
    }
    previous = item.kind;
  }
  add("*");
  return words;
}

}  // namespace

const Tag* Record::find(std::string_view name) const {
  const auto found =
      std::ranges::find_if(tags, [name](const Tag& tag) { return same_word(tag.name, name); });
  return found == tags.end() ? nullptr : &*found;
}

std::string_view Record::value(std::string_view name) const {
  const Tag* const tag = find(name);
  return tag != nullptr ? tag->value : std::string_view();
}

void Record::set(std::string_view name, std::string value) {
  if (const Tag* const tag = find(name)) {
    tags[tag - tags.data()].value = std::move(value);
  } else {
    tags.push_back({std::string(name), std::move(value)});
  }
}

std::string to_text(const Record& record) {
  constexpr std::size_t line_width = 79;
  std::string text;
  for (const Tag& tag : record.tags) text += tag_line(tag);
  if (!text.empty()) text += '\n';

  std::size_t column = 0;
  for (const Word& word : words_of_items(record.items)) {
    if (column > 0) {
      const bool fits = !word.starts_line && column + 1 + word.text.size() <= line_width;
      text += fits ? ' ' : '\n';
      column = fits ? column + 1 : 0;
    }
    text += word.text;
    column += word.text.size();
  }
  return text + '\n';
}

}  // namespace tavli::record
