#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "control/action.hpp"
#include "plain/dialogue.hpp"
#include "text/plain.hpp"

namespace tavli::plain {

/// What can be typed at one prompt.
class Help {
 public:
  enum class Listed : std::uint8_t { always, if_asked };

  explicit Help(const Dialogue& dialogue) : dialogue_(dialogue) {}

  void add_sentence(std::string sentence) { rows_.push_back({{}, std::move(sentence)}); }
  void add(std::string_view command, const text::Phrase& meaning, Listed listed = Listed::always);
  /// One that is not possible now is told only to those who ask about it, with the reason.
  void add(control::Action action, std::optional<control::Refusal> refusal);
  void add(std::span<const text::plain::CommandHelp> commands, Listed listed = Listed::always);
  /// Those that work at every prompt.
  void add_common();

  /// Says all of it, unless the line asks about one of the commands, as `help resign` does.
  void answer(const Line& line) const;

 private:
  struct Row {
    std::string command;  ///< Empty for a sentence.
    std::string words;
    Listed listed = Listed::always;
  };

  const Dialogue& dialogue_;
  std::vector<Row> rows_;
};

}  // namespace tavli::plain
