#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <tavli/core/result.hpp>

#include "core/match.hpp"
#include "text/game_words.hpp"
#include "tui/draw/canvas.hpp"
#include "tui/draw/theme.hpp"

// The last two rows of every screen: a message, and under it the keys or a prompt.
namespace tavli::tui {

/// Words that are chosen when they are drawn, so that they follow a change of language.
using Wording = std::function<std::string(Language)>;

/// Words that have already been put in a language.
inline Wording as_it_is(std::string words) {
  return [words = std::move(words)](Language) { return words; };
}

template <class Message, class... Args>
Wording wording(const Message& message, Args... args) {
  return [=](Language language) { return message(language, args...); };
}

/// Whose numbers are on the board. It is asked when words are drawn, so that they follow a flip.
using BoardNumbers = std::function<text::Numbering()>;

enum class Mood : std::uint8_t { calm, notable, refusal };

struct Notice {
  Wording words;
  Mood mood = Mood::calm;
};

Notice refusal_for(const Reason& reason);
Notice not_saved(const Reason& failure);
/// What there is to say of an event, if anything. The match must outlive it.
Notice notice_of(const control::Event& event, const Match& match, BoardNumbers numbers);

/// The columns after a key. One that shares the next one's label stands closer to it.
enum class Gap : std::uint8_t { none, narrow, usual };

/// How many of its last three keys a short row gives up to keep this one.
enum class Need : std::uint8_t { usual = 0, useful = 1, timely = 2, essential = 3 };

/// A key's name, what it does, and what a click on it sends.
struct Shortcut {
  std::string keys;
  Wording label;
  Event click;
  Gap gap = Gap::usual;
  Need need = Need::usual;
};

struct Prompt {
  /// Keys that are clicked one after another must stay where they are when one is typed.
  enum class Keys : std::uint8_t { follow, stay };

  Wording label;
  std::string typed;
  Keys keys = Keys::follow;
};

/// Whether the window can hold a screen's board.
enum class Room : std::uint8_t { enough, lacking };

struct Footer {
  Notice message;
  std::optional<Prompt> prompt;
  /// If they do not all fit, those just before the last three go first.
  std::vector<Shortcut> shortcuts;
  /// It starts in this column, or further left where it needs the room.
  int left = 1;
  Room room = Room::enough;

  Footer from_column(int column) const { return {message, prompt, shortcuts, std::max(column, 1)}; }
  void add(std::initializer_list<Command> commands);
  /// Adds those of the wanted actions that are possible.
  void add(std::initializer_list<control::Action> wanted, const control::Actions& possible,
           Need need = Need::usual);
  /// The first row that it covers.
  int top(Rect bounds, Language language) const;
  /// A message of several rows would hide the board's numbers, of which it may well speak. This
  /// moves such a one to `aside`, if it fits there, and returns what is left of that.
  Rect set_aside(Canvas& canvas, Rect board, Rect aside, const Theme& theme, Language language);
  void draw(Canvas& canvas, const Theme& theme, Language language) const;
};

inline constexpr int footer_rows = 2;

}  // namespace tavli::tui
