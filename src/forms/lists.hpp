#pragma once

#include <string>
#include <vector>

#include "control/session.hpp"

// What both front ends list and report in the same words.
namespace tavli::forms {

/// A row of a list. Any part but the label may be empty.
struct Entry {
  std::string label;
  std::string result;
  std::string note;
  std::string date;

  bool operator==(const Entry&) const = default;
};

Entry entry_of(Language language, const store::Listing& save);
/// A finished game of a match.
Entry entry_of(Language language, const Match& match, std::size_t round_index);
enum class Fields : std::uint8_t { for_people, fixed };
/// A game of a file. For people, one that cannot be read whole says so in place of its result, and
/// the event stands in for unknown players.
Entry entry_of(Language language, const record::Collection& games, std::size_t index,
               Fields fields = Fields::for_people);

struct ListedStudy {
  Entry entry;
  const Variant* variant = nullptr;  ///< Null if the file cannot be read.
  Situation at_end;
  std::size_t turns = 0;
};

/// Its players, or else its event, or else its game and first moves.
std::string study_title(Language language, const record::Replay& replay);
ListedStudy listed_study(Language language, const control::Session& session,
                         const store::DatedFile& study);

/// What there is to say of the settings file since this was last asked: lines that made no sense,
/// or a failure to write it.
std::string settings_trouble(control::Session& session);

}  // namespace tavli::forms
