#pragma once

#include <span>
#include <string>
#include <vector>

#include "plain/dialogue.hpp"
#include "text/plain.hpp"

namespace tavli::plain {

/// What can be typed at one prompt.
class Help {
 public:
  explicit Help(const Dialogue& dialogue) : dialogue_(dialogue) {}

  void add_sentence(std::string sentence) { rows_.push_back({{}, std::move(sentence)}); }
  void add(std::string_view command, const text::Phrase& meaning);
  void add(const control::Actions& actions);
  void add(std::span<const text::plain::CommandHelp> commands);

  /// Says all of it, unless the line asks about one of the commands, as `help resign` does.
  void answer(const Line& line) const;

 private:
  struct Row {
    std::string command;  ///< Empty for a sentence.
    std::string words;
  };

  const Dialogue& dialogue_;
  std::vector<Row> rows_;
};

}  // namespace tavli::plain
