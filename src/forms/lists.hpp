#pragma once

#include <string>
#include <vector>

#include "control/study.hpp"

// What both front ends list and report in the same words.
namespace tavli::forms {

/// A row of a list. Any part but the label may be empty.
struct Entry {
  std::string label;
  std::string result;
  std::string note;
  std::string date;
};

Entry entry_of(Language language, const store::Listing& save);
/// A finished game of a match.
Entry entry_of(Language language, const Match& match, std::size_t round_index);
/// A game of a file.
Entry entry_of(const record::Collection& games, std::size_t index);

/// What a reader should know before a game from a file: rules that were assumed, and anything that
/// was passed over.
std::vector<std::string> remarks_on(Language language, const control::Study& study);
/// Of a study that has its review.
std::string review_summary(Language language, const control::StudyController& study);
std::string retry_task(Language language, const control::StudyController& study);
[[nodiscard]] std::optional<Reason> export_review(const control::Session& session,
                                                  const control::StudyController& study,
                                                  const store::Path& file);

/// What there is to say of the settings file since this was last asked: lines that made no sense,
/// or a failure to write it.
std::string settings_trouble(control::Session& session);

}  // namespace tavli::forms
