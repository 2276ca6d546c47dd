#pragma once

#include <functional>
#include <string>

#include "tui/menus/page.hpp"
#include "tui/parts/footer.hpp"

// Each of these opens a dialog, which closes itself before it calls back.
namespace tavli::tui {

struct Question {
  Wording words;
  text::Phrase yes;
  text::Phrase no;
};

struct TextField {
  text::Phrase title;
  std::string text;
  int most_columns = 0;
  std::string suggestion;  ///< Stands in while there is no text.
};

using FileWriter = std::function<std::optional<Reason>(const store::Path&)>;

void tell(Context& context, Wording words, std::function<void()> then = {});
/// Nothing happens without a clear yes, so "no" is selected first.
void ask(Context& context, Question question, std::function<void()> if_yes);
void ask_text(Context& context, TextField field, std::function<void(const std::string&)> if_given);
/// Asks where to write a game, and tells how `write` fared. After a failure it asks again.
void ask_file_name(Context& context, const Variant& variant, FileWriter write);

/// Goes ahead at once, unless that would lose moves that could not be saved.
void leave_play(Context& context, const std::function<void()>& leave);
void quit(Context& context);

}  // namespace tavli::tui
