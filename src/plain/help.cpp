#include "plain/help.hpp"

#include <algorithm>

#include "core/ascii.hpp"
#include "text/actions.hpp"
#include "text/common.hpp"

namespace tavli::plain {

void Help::add(std::string_view command, const text::Phrase& meaning, Listed listed) {
  const Language language = dialogue_.language();
  const std::string_view other_name = language == Language::greek ? greek_name_of(command) : "";
  rows_.push_back(
      {other_name.empty() ? std::string(command) : fmt::format("{}, {}", command, other_name),
       meaning(language), listed});
}

void Help::add(control::Action action, std::optional<control::Refusal> refusal) {
  const text::ActionWords& words = text::words_for(action);
  add(words.command, words.description, refusal ? Listed::if_asked : Listed::always);
  if (refusal) rows_.back().words += ". " + text::refusal(dialogue_.language(), *refusal);
}

void Help::add(std::span<const text::plain::CommandHelp> commands, Listed listed) {
  for (const auto& [command, meaning] : commands) add(command, meaning, listed);
}

void Help::add_common() {
  add(text::plain::common_commands);
  add(text::plain::rarer_commands, Listed::if_asked);
}

void Help::answer(const Line& line) const {
  const auto is_asked = [topic = Line(line.rest).word](const Row& row) {
    return std::ranges::count(words_of(row.command, " ,"), topic) > 0;
  };
  const bool gives_all = line.rest.empty();
  if (!gives_all && std::ranges::none_of(rows_, is_asked))
    return dialogue_.say(text::plain::not_in_help, text::excerpt(line.rest));
  for (const Row& row : rows_) {
    if (gives_all ? row.listed == Listed::if_asked : !is_asked(row)) continue;
    row.command.empty() ? dialogue_.say(row.words) : dialogue_.list_command(row.command, row.words);
  }
}

}  // namespace tavli::plain
