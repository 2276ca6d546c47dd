#include "plain/records.hpp"

#include <fmt/ranges.h>

#include "forms/records.hpp"
#include "text/learn.hpp"
#include "text/people.hpp"
#include "text/plain.hpp"

namespace tavli::plain {
namespace {

namespace people = text::people;

/// A sentence for each row, since a table is hard to follow by ear.
void tell_rivalry(const Dialogue& dialogue, const store::Rivalry& rivalry) {
  const Language language = dialogue.language();
  const forms::FigureRow periods = forms::figure_heading(language);
  dialogue.say(forms::entry_of(language, rivalry).label);
  for (const forms::FigureBlock& block : forms::figures_of(language, rivalry)) {
    for (const forms::FigureRow& row : block) {
      std::string line = (&row == &block.front() ? "" : "  ") + row.label + ":";
      for (std::size_t period = 0; period < row.figures.size(); ++period) {
        line += fmt::format(" {} {}.", periods.figures.at(period), row.figures.at(period));
      }
      dialogue.say(line);
    }
  }
  dialogue.say(forms::streak_news(language, rivalry));
}

}  // namespace

void tell_records(const Dialogue& dialogue, const Line& line) {
  const Language language = dialogue.language();
  const auto records = forms::records_of(dialogue.session());
  if (!records) return dialogue.explain(records.error());
  const std::vector<store::Rivalry>& rivalries = records->rivalries;
  if (const auto index = read_index(line.rest, rivalries.size()))
    return tell_rivalry(dialogue, rivalries[*index]);
  if (dialogue.refuses_rest(line, numbers_up_to(rivalries.size()))) return;

  dialogue.say(rivalries.empty() ? people::no_records : people::games_won);
  for (std::size_t index = 0; index < rivalries.size(); ++index) {
    const forms::Entry entry = forms::entry_of(language, rivalries[index]);
    dialogue.say(fmt::format("{}. {}: {}. {}", index + 1, entry.label, entry.result, entry.note));
  }
  if (const auto count = static_cast<int>(records->passed_over.size()))
    dialogue.say(people::passed_over(language, count));
  if (!rivalries.empty()) dialogue.say(people::how_to_see_more);
  if (!records->people.empty()) dialogue.say(people::how_to_rename);
  dialogue.say(text::learn::type_progress);
}

void rename_person(Dialogue& dialogue, const Line& line) {
  const Language language = dialogue.language();
  const auto records = forms::records_of(dialogue.session());
  if (!records) return dialogue.explain(records.error());
  // A name may have an equals sign of its own.
  std::size_t equals = line.rest.find('=');
  for (std::size_t at = equals; at != std::string::npos; at = line.rest.find('=', at + 1)) {
    if (records->spelling_of(line.rest.substr(0, at))) equals = at;
  }
  if (equals == std::string::npos) return dialogue.say(people::how_to_rename);
  const auto renaming = forms::read_renaming(language, *records, line.rest.substr(0, equals),
                                             line.rest.substr(equals + 1));
  if (!renaming) {
    dialogue.say(renaming.error());
    return tell_known_people(dialogue);
  }
  if (renaming->kind == forms::Renaming::Kind::merger &&
      !dialogue.is_confirmed(
          people::merge_question(language, renaming->old_name, renaming->name))) {
    return dialogue.say(people::not_merged);
  }
  dialogue.say(forms::rename_person(dialogue.session(), *renaming, dialogue.in_play));
}

void tell_known_people(const Dialogue& dialogue) {
  const std::vector<std::string> names = forms::known_people(dialogue.session());
  if (!names.empty()) dialogue.say(people::known_names, fmt::format("{}", fmt::join(names, ", ")));
}

}  // namespace tavli::plain
