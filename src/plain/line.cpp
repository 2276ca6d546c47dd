#include "plain/line.hpp"

#include <algorithm>

#include "control/settings.hpp"
#include "core/ascii.hpp"
#include "core/unicode.hpp"
#include "text/actions.hpp"
#include "text/common.hpp"

namespace tavli::plain {

namespace {

/// What a Greek reader tries before reading the help.
constexpr auto greek_commands = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"βοήθεια", "help"},  {"έξοδος", "quit"},      {"μενού", "menu"},
    {"πίσω", "back"},     {"έναρξη", "start"},     {"συνέχεια", "resume"},
    {"κανόνες", "rules"}, {"κινήσεις", "moves"},   {"σκορ", "score"},
    {"αναίρεση", "undo"}, {"επανάληψη", "redo"},   {"υπόδειξη", "hint"},
    {"ισοπαλία", "draw"}, {"αποδοχή", "accept"},   {"εγκατάλειψη", "resign"},
    {"πάσο", "pass"},     {"γιατί", "why"},        {"ναι", "yes"},
    {"όχι", "no"},        {"διόρθωση", "correct"},
});

}  // namespace

std::string word_on_keys(std::string_view typed) {
  const std::string word_typed = folded(typed);
  for (const auto& [greek, command] : greek_commands) {
    if (folded(greek) == word_typed) return std::string(command);
  }
  std::string keys = on_latin_keys(typed);
  if (typed.find("Σ") == typed.npos) return keys;
  for (const char* word :
       {"anyway", "draw", "review", "swap", "switch", "what", "where", "white", "why"}) {
    std::string as_typed = word;
    std::ranges::replace(as_typed, 'w', 's');
    if (keys == as_typed) return word;
  }
  return keys;
}

std::string_view greek_name_of(std::string_view command) {
  for (const auto& [greek, word] : greek_commands) {
    if (word == command) return greek;
  }
  return {};
}

Line::Line(std::string_view typed) : text(trimmed(plain_text(typed))) {
  word = word_on_keys(typed_word());
  rest = trimmed(text.substr(typed_word().size()));
}

bool Line::is_longer_form() const {
  constexpr std::array forms{"accept draw", "decline draw", "resign game",   "review game",
                             "swap sides",  "play on",      "undo 1",        "undo move",
                             "redo 1",      "redo move",    "next game",     "next lesson",
                             "next puzzle", "next move",    "previous move", "edit position",
                             "clear board", "reset board",  "records all"};
  return std::ranges::count(forms, word + ' ' + word_on_keys(rest)) > 0;
}

bool Line::looks_like_move() const {
  // Every move but a pass begins with a place, which has a digit and at most one letter.
  const bool may_be_place = word.size() < 3 || std::ranges::any_of(word, is_digit);
  return is("pass") || (may_be_place && std::ranges::any_of(text, is_digit));
}

bool Line::begins_with_greek_square() const {
  return word.size() > 1 && is_digit(word[1]) && word[0] >= 'a' && word[0] <= 'z' &&
         word[0] != lower_case(text)[0];
}

std::string Line::place() const {
  std::string_view last = text;
  last.remove_prefix(last.rfind(' ') + 1);
  if (last.ends_with('?') || last.ends_with(';')) last.remove_suffix(1);
  return on_latin_keys(last);
}

std::optional<std::size_t> read_index(std::string_view typed, std::size_t count) {
  const std::size_t number = read_number<std::size_t>(typed).value_or(0);
  return number >= 1 && number <= count ? std::optional(number - 1) : std::nullopt;
}

std::optional<Side> side_named(std::string_view typed) {
  for (const Side side : both_sides) {
    if (folded(typed) == folded(text::side_name(Language::greek, side))) return side;
  }
  return control::read_word<Side>(std::array{"white", "black"}, word_on_keys(typed));
}

std::string numbers_up_to(std::size_t count) {
  if (count == 0) return {};
  return count == 1 ? "1" : fmt::format("1-{}", count);
}

std::optional<control::Action> action_of(const Line& line,
                                         std::span<const control::Action> actions) {
  for (const control::Action action : actions) {
    if (text::words_for(action).command == line.word) return action;
  }
  return std::nullopt;
}

}  // namespace tavli::plain
