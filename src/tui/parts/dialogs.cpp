#include "tui/parts/dialogs.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/unicode.hpp"
#include "text/common.hpp"
#include "text/keys.hpp"
#include "text/menus.hpp"
#include "tui/draw/columns.hpp"

namespace tavli::tui {
namespace {

class TextDialog final : public Screen {
 public:
  TextDialog(Context& context, TextField field, TextTaker take)
      : context_(context), field_(std::move(field)), take_(std::move(take)) {}

  void handle(const Event& event) override {
    if (!is_input(event)) return;
    refusal_ = {};
    if (field_.text.empty() && is(event, Key::tab, Key::right)) field_.text = field_.suggestion;
    if (edit_line(field_.text, event, field_.most_columns) == Fit::cut)
      refusal_ = wording(text::menus::box_is_full, field_.most_columns);
    const std::string given(trimmed(field_.text));
    if (is(event, Key::enter)) refusal_ = take_(given.empty() ? field_.suggestion : given);
    if (is(event, Key::enter, Key::escape) && !refusal_) context_.screens.close(*this);
  }

  Footer draw(Canvas& canvas) const override {
    const Theme theme = context_.theme();
    const int width =
        std::min(std::clamp(field_.most_columns + 1, 32, 60), canvas.bounds().width - 4);
    const std::vector<std::string> lines = wrapped(field_.text + "_", width);
    const Rect area = draw_dialog_box(canvas, {width, 2 + static_cast<int>(lines.size())}, theme);
    canvas.write(area.row(0), field_.title(context_.language()), theme.text.accent);
    canvas.write(area.row(1), field_.note, theme.text.plain);
    // From the last line up, so that a small box shows where the typing is.
    auto line = lines.rbegin();
    for (int row = area.height - 1; row >= 2 && line != lines.rend(); --row, ++line)
      canvas.write(area.row(row), *line, theme.text.strong);
    if (field_.text.empty())
      canvas.write(area.row(2).inset(1, 0), field_.suggestion, theme.text.faint);
    Footer footer{.shortcuts = field_.keys};
    footer.shortcuts.push_back({"Enter", text::keys::confirm, Key::enter});
    footer.shortcuts.push_back({"Esc", text::keys::cancel, Key::escape});
    if (field_.text.empty() && !field_.suggestion.empty())
      footer.shortcuts.push_back({"Tab", text::keys::amend, Key::tab});
    if (!field_.keys.empty())
      footer.shortcuts.push_back({"Bksp", text::keys::take_back, Key::backspace});
    if (refusal_) footer.message = {refusal_, Mood::refusal};
    return footer.from_column(area.x);
  }

  bool is_typing() const override { return true; }
  bool is_dialog() const override { return true; }

 private:
  Context& context_;
  TextField field_;
  TextTaker take_;
  Wording refusal_;  ///< Of the last key.
};

std::string unused_name(const Variant& variant) {
  std::error_code unreadable;
  for (int number = 1;; ++number) {
    std::string name = fmt::format("{}-{}.pdn", variant.info().game, number);
    if (!std::filesystem::exists(name, unreadable)) return name;
  }
}

Row field_row(Context& context, const forms::Field& field, const Variant* variant) {
  Row row{.label = field.label,
          .value = field.value,
          .note = field.warning.empty() ? field.note : field.warning};
  if (field.choices.size() > 1 || field.suggestions)
    row.change = [field](int change) { field.step(change); };
  if (field.diagram && variant != nullptr) {
    row.picture = [variant, diagram = *field.diagram] {
      return Illustration::of(*variant, diagram);
    };
  }
  if (field.typing == forms::Typing::by_lines) return row;
  const auto edit = [&context, field](const std::string& so_far) {
    TextField box{as_it_is(std::string(trimmed(field.label))), so_far, longest_name};
    // A name is added to, but a value such as "off" is typed over.
    if (!field.suggestions && so_far == field.chosen) box.suggestion = std::exchange(box.text, {});
    ask_text(context, box, [field](const std::string& typed) {
      const auto complaint = field.set(typed);
      return complaint ? as_it_is(*complaint) : Wording();
    });
  };
  row.choose = [edit, text = field.chosen] { edit(text); };
  row.type = [edit, text = field.chosen](const Event& event) {
    std::string typed = is(event, Key::backspace) ? text : "";
    edit_line(typed, event, longest_name);
    edit(typed);
  };
  return row;
}

/// It changes while the question stands, if the disk is mended.
std::string what_would_be_lost(Language language, const control::OpenWork& open) {
  if (open.at_risk() == nullptr) return text::saved_now(language);
  return text::sentences(
      {open.layers.back()->is_at_risk() ? text::menus::unsaved_warning(language) : "",
       open.is_at_risk_beneath() ? text::unsaved_beneath(language) : ""});
}

void ask_before_losing(Context& context, const std::function<void()>& leave) {
  const auto words = [&context](Language language) {
    return what_would_be_lost(language, context.screens.work());
  };
  ask(context, {words, text::menus::leave_anyway, text::menus::cancel}, [&context, leave] {
    // The question is what sends a person off to mend the disk.
    context.screens.work().save_again();
    leave();
  });
}

void leave_play(Context& context, const std::function<void()>& leave) {
  const control::OpenWork open = context.screens.work();
  open.save_again();
  open.at_risk() != nullptr ? ask_before_losing(context, leave) : leave();
}

}  // namespace

Fit edit_line(std::string& line, const Event& event, int most_columns) {
  std::u32string added;
  if (const auto* typed = std::get_if<Typed>(&event)) added = typed->character;
  if (const auto* pasted = std::get_if<Pasted>(&event)) added = to_utf32(trimmed(pasted->text));
  if (is(event, Key::backspace)) drop_last_character(line);
  for (const char32_t character : added) {
    // Accents take no columns, so bytes need a limit too.
    const bool has_room = columns_of(line) + columns_of(character) <= most_columns &&
                          std::ssize(line) < 4 * most_columns;
    if (!has_room) return Fit::cut;
    line += plain_text(to_utf8(character));
  }
  return Fit::whole;
}

Row row_of(const forms::Entry& entry, std::function<void()> choose) {
  return {.label = entry.label,
          .value = entry.result,
          .aside = entry.date,
          .note = entry.note,
          .choose = std::move(choose)};
}

Row closing_row(const Context& context, const text::Phrase& label, std::function<void()> then) {
  return {.label = label(context.language()),
          .choose = std::move(then),
          .afterwards = Afterwards::close};
}

void add_rows(std::vector<Row>& rows, Context& context, const forms::Form& form,
              const Variant* variant) {
  for (const forms::Field& field : form) rows.push_back(field_row(context, field, variant));
}

void tell(Context& context, Wording words) {
  open_page(context, [&context, words = std::move(words)] {
    return Sheet{
        {}, words(context.language()), std::vector{closing_row(context, text::menus::confirm)}};
  });
}

void ask(Context& context, Question question, std::function<void()> if_yes,
         std::function<void()> if_no) {
  open_page(context, [&context, question = std::move(question), if_yes = std::move(if_yes),
                      if_no = std::move(if_no)] {
    return Sheet{.words = question.words(context.language()),
                 .rows = std::vector{closing_row(context, question.no, if_no),
                                     closing_row(context, question.yes, if_yes)},
                 .dismissed = if_no};
  });
}

void ask_to_delete(Context& context, const text::Phrase& question,
                   const std::function<forms::Entry(Language)>& entry_in, const store::Path& file) {
  const Both<Language, forms::Entry> shown{
      {entry_in(Language::english), entry_in(Language::greek)}};
  const auto words = [question, shown](Language language) {
    const forms::Entry& entry = shown[language];
    return fmt::format("{}\n{}\n{}\n\n{}", entry.label, entry.note, entry.date, question(language));
  };
  ask(context, {words, text::menus::erase, text::menus::cancel}, [&context, file, entry_in, shown] {
    if (entry_in(Language::english) != shown[Language::english])
      return tell(context, text::menus::changed_since_asked);
    if (const auto failure = context.session.services.saves.remove(file))
      tell(context, refusal_for(*failure).words);
  });
}

void ask_text(Context& context, TextField field, TextTaker take) {
  context.screens.open(std::make_unique<TextDialog>(context, std::move(field), std::move(take)));
}

void ask_file_name(Context& context, const Variant& variant, FileWriter write) {
  ask_text(context, {text::menus::file_name, {}, longest_path, unused_name(variant)},
           [&context, write = std::move(write)](const std::string& typed) -> Wording {
             const auto file = write(forms::typed_path(typed));
             if (!file) return refusal_for(file.error()).words;
             tell(context, wording(text::menus::written, file->string()));
             return {};
           });
}

void go_to(Context& context, control::Destination destination) {
  leave_play(context, [&context, destination = std::move(destination)] {
    context.destination = destination;
    context.screens.close_all();
  });
}

void open_file(Context& context, const store::Path& file) {
  auto opened = context.session.open(file);
  opened ? go_to(context, *std::move(opened)) : tell(context, refusal_for(opened.error()).words);
}

void leave(Context& context, Screen& screen) {
  const auto close = [&context, &screen] { context.screens.close(screen); };
  control::Autosaved* const work = screen.work();
  work != nullptr && work->save_again() && work->is_at_risk() ? ask_before_losing(context, close)
                                                              : close();
}

void quit(Context& context) {
  leave_play(context, [&context] { context.screens.quit(); });
}

}  // namespace tavli::tui
