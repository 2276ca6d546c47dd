#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "control/action.hpp"

// What the words of a typed line mean.
namespace tavli::plain {

/// As on_latin_keys(), for one word of a command. With Caps Lock on, the Greek layout gives Σ for
/// both s and w, and only the word tells which was meant. The commonest commands have Greek names.
std::string word_on_keys(std::string_view typed);

/// Empty for a command that has none.
std::string_view greek_name_of(std::string_view command);

/// One line that was typed.
struct Line {
  explicit Line(std::string_view typed = {});

  std::string text;  ///< Trimmed, and safe to show.
  std::string word;  ///< Its first word, in the small Latin letters of its keys.
  std::string rest;  ///< As it was typed, since it may be a name.

  /// Whether it is that word alone.
  bool is(std::string_view command) const { return word == command && rest.empty(); }
  /// Whether it is a longer way to say its first word, such as "next game".
  bool is_longer_form() const;
  bool asks_help() const { return word == "help" || is("?"); }
  /// Whether it was meant as a move, legal or not, rather than as a command.
  bool looks_like_move() const;
  bool begins_with_greek_square() const;
  /// A question's last word, without its mark in either language.
  std::string place() const;
  std::string_view typed_word() const { return std::string_view(text).substr(0, text.find(' ')); }
};

/// The index of the entry with that number in a list of so many, if there is one.
std::optional<std::size_t> read_index(std::string_view typed, std::size_t count);

std::optional<Side> side_named(std::string_view typed);
/// The numbers of a list of so many, as `1-5`.
std::string numbers_up_to(std::size_t count);

/// The action among those that a line's first word names.
std::optional<control::Action> action_of(const Line& line,
                                         std::span<const control::Action> actions);

}  // namespace tavli::plain
