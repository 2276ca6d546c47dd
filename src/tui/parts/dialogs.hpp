#pragma once

#include "forms/lists.hpp"
#include "tui/parts/page.hpp"

// Small pages over a screen. Each but the text box closes itself before it calls back.
namespace tavli::tui {

/// In columns. It fits the narrowest panel.
inline constexpr int longest_name = 19;

struct Question {
  Wording words;
  text::Phrase yes;
  text::Phrase no;
};

struct TextField {
  Wording title;
  std::string text;
  int most_columns = 0;
  std::string suggestion;      ///< Stands in while there is no text. Tab makes it the text.
  std::string note;            ///< One line, under the title.
  std::vector<Shortcut> keys;  ///< What the mouse can type.
};

/// Takes what was typed, or says why not. Then the box stays open, for the text to be mended.
using TextTaker = std::function<Wording(const std::string&)>;

inline constexpr int longest_path = 400;

/// Takes a file or a folder, and gives the file that it wrote.
using FileWriter = std::function<Result<store::Path>(const store::Path&)>;

enum class Fit : std::uint8_t { whole, cut };

/// Adds typed or pasted characters to a line, up to a width, and takes them off with Backspace.
Fit edit_line(std::string& line, const Event& event, int most_columns);

Row row_of(const forms::Entry& entry, std::function<void()> choose);
Row closing_row(const Context& context, const text::Phrase& label, std::function<void()> then = {});
/// Adds a row for each field, with its diagram drawn on that variant's board.
void add_rows(std::vector<Row>& rows, Context& context, const forms::Form& form,
              const Variant* variant = nullptr);

void tell(Context& context, Wording words);
/// Nothing happens without a clear yes, so "no" is selected first, and Esc is a no.
void ask(Context& context, Question question, std::function<void()> if_yes,
         std::function<void()> if_no = {});
/// Names the file by its entry, since the dialog covers the list, and deletes it after a yes.
/// `entry_in` reads the file anew, as another running copy may be playing on.
void ask_to_delete(Context& context, const text::Phrase& question,
                   const std::function<forms::Entry(Language)>& entry_in, const store::Path& file);
void ask_text(Context& context, TextField field, TextTaker take);
/// Asks where to write a game, and tells how `write` fared.
void ask_file_name(Context& context, const Variant& variant, FileWriter write);

/// Leaves every screen. Like quit, it asks first if that would lose moves that could not be saved.
void go_to(Context& context, control::Destination destination);
/// Goes to a file, or tells why it cannot.
void open_file(Context& context, const store::Path& file);
/// Closes the screen, but asks first if it holds what could not be saved.
void leave(Context& context, Screen& screen);
void quit(Context& context);

}  // namespace tavli::tui
