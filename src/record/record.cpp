#include <tavli/record/record.hpp>

#include <algorithm>
#include <utility>

#include "core/ascii.hpp"
#include "core/unicode.hpp"
#include "record/reader.hpp"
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
  if (text.find('}') != std::string::npos) {
    std::ranges::replace(text, '{', '(');
    std::ranges::replace(text, '}', ')');
  }
  return '{' + text + '}';
}

/// The moves as words that a line break never splits.
struct Word {
  std::string text;
  bool starts_line = false;
};

std::vector<Word> words_of_items(const std::vector<Item>& items) {
  std::vector<Word> words;
  std::string opening;
  bool after_move = false;
  const auto add = [&](const std::string& text, bool starts_line = false) {
    words.push_back({std::exchange(opening, {}) + text, starts_line});
  };
  for (const Item& item : items) {
    using enum Item::Kind;
    if (item.kind == move) {
      const bool numbered = item.number && !(item.number->reply && after_move);
      add(move_text(item, numbered ? item.number : std::nullopt), numbered && item.roll);
    } else if (item.kind == open) {
      opening += '(';
    } else if (item.kind == comment) {
      add(braced(item.text));
    } else if (item.kind == setup) {
      add("/FEN \"" + item.text + "\"/");
    } else if (item.kind == glyph || words.empty()) {
      add(item.text);
    } else {
      words.back().text += item.kind == close ? ")" : item.text;
    }
    after_move = item.kind == move || item.kind == strength;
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
