#include "tui/menus/dialogs.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "text/keys.hpp"
#include "text/menus.hpp"
#include "tui/input/line_editor.hpp"

namespace tavli::tui {
namespace {

class TextDialog final : public Screen {
 public:
  TextDialog(Context& context, TextField field, std::function<void(const std::string&)> if_given)
      : context_(context), field_(std::move(field)), if_given_(std::move(if_given)) {}

  void handle(const Event& event) override {
    edit_line(field_.text, event, field_.most_columns);
    if (is(event, Key::enter, Key::escape)) context_.screens.close();
    const std::string given(trimmed(field_.text));
    if (is(event, Key::enter)) if_given_(given.empty() ? field_.suggestion : given);
  }

  void draw(Canvas& canvas) const override {
    const Theme theme = context_.theme();
    const int width =
        std::min(std::clamp(field_.most_columns + 1, 30, 60), canvas.bounds().width - 4);
    const int lines = static_cast<int>(wrapped(field_.text + "_", width).size());
    const Rect area = draw_dialog_box(canvas, {width, 2 + lines}, theme);
    canvas.write(area.row(0), field_.title(context_.language), theme.text.accent);
    canvas.write_paragraph(area.below(2), field_.text + "_", theme.text.strong);
    if (field_.text.empty())
      canvas.write(area.row(2).inset(1, 0), field_.suggestion, theme.text.faint);
    const Footer footer{.shortcuts = {{"Enter", text::keys::confirm, Key::enter},
                                      {"Esc", text::keys::cancel, Key::escape}}};
    footer.draw(canvas, area.x, theme, context_.language);
  }

  bool is_typing() const override { return true; }
  bool is_dialog() const override { return true; }

 private:
  Context& context_;
  TextField field_;
  std::function<void(const std::string&)> if_given_;
};

Row closing_row(Context& context, const text::Phrase& label, std::function<void()> then = {}) {
  return {.label = label(context.language), .choose = [&context, then = std::move(then)] {
            context.screens.close();
            if (then) then();
          }};
}

/// The whole path of a typed name, with ~/ for the home folder as in a shell.
store::Path path_of(const std::string& typed) {
  const char* home = std::getenv("HOME");
  if (home != nullptr && typed.starts_with("~/")) return home + typed.substr(1);
  std::error_code error;
  const store::Path whole = std::filesystem::absolute(typed, error);
  return error ? store::Path(typed) : whole;
}

std::string unused_name(const Variant& variant) {
  std::error_code unreadable;
  for (int number = 1;; ++number) {
    std::string name = fmt::format("{}-{}.pdn", variant.info().game, number);
    if (!std::filesystem::exists(name, unreadable)) return name;
  }
}

void ask_until_written(Context& context, const TextField& field, FileWriter write) {
  ask_text(context, field, [&context, field, write = std::move(write)](const std::string& typed) {
    const store::Path file = path_of(typed);
    const auto failure = write(file);
    if (!failure) return tell(context, wording(text::menus::written, file.string()));
    TextField again = field;
    again.text = typed;
    tell(context, refusal_for(*failure).words,
         [&context, again, write] { ask_until_written(context, again, write); });
  });
}

}  // namespace

void tell(Context& context, Wording words, std::function<void()> then) {
  context.screens.open(page(context, [&context, words = std::move(words), then = std::move(then)] {
    return Sheet{
        {}, words(context.language), std::vector{closing_row(context, text::menus::confirm, then)}};
  }));
}

void ask(Context& context, Question question, std::function<void()> if_yes) {
  context.screens.open(
      page(context, [&context, question = std::move(question), if_yes = std::move(if_yes)] {
        return Sheet{{},
                     question.words(context.language),
                     std::vector{closing_row(context, question.no),
                                 closing_row(context, question.yes, if_yes)}};
      }));
}

void ask_text(Context& context, TextField field, std::function<void(const std::string&)> if_given) {
  context.screens.open(
      std::make_unique<TextDialog>(context, std::move(field), std::move(if_given)));
}

void ask_file_name(Context& context, const Variant& variant, FileWriter write) {
  constexpr int longest_path = 400;
  ask_until_written(context, {text::menus::file_name, {}, longest_path, unused_name(variant)},
                    std::move(write));
}

void leave_play(Context& context, const std::function<void()>& leave) {
  if (std::ranges::none_of(context.screens.all(), &Screen::holds_unsaved_play)) return leave();
  ask(context, {text::menus::unsaved_warning, text::menus::leave_anyway, text::menus::cancel},
      leave);
}

void quit(Context& context) {
  leave_play(context, [&context] { context.screens.quit(); });
}

}  // namespace tavli::tui
