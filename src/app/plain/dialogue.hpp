#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/call.hpp"
#include "core/match.hpp"

namespace tavli::app::plain {

/// The lines that pass between the program and a player or a script.
class Dialogue {
 public:
  explicit Dialogue(const Call& call);

  text::Language language() const { return language_; }

  /// The next line, trimmed and in lower case. Nothing after `quit`, at the end of input, or once
  /// nobody is listening.
  std::optional<std::string> listen() const;
  bool is_heard() const;

  void say(std::string_view line) const;
  template <class... Args, class... Given>
  void say(const text::Message<Args...>& message, const Given&... values) const {
    say(message(language_, values...));
  }
  void explain(const Reason& reason) const;
  void warn(std::string_view message) const { console_.complain(message); }

  void show_board(const Variant& variant, const State& state) const;
  /// `before` is the state in which it was played.
  void show_turn(const State& before, const Turn& turn) const;
  void show_moves(const Situation& situation) const;
  void show_outcome(const Outcome& outcome) const;
  std::string score_text(Score score) const;

 private:
  Console console_;
  text::Language language_;
  bool is_ascii_;
};

}  // namespace tavli::app::plain
