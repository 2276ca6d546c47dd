#include "tui/parts/footer.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "text/actions.hpp"
#include "text/play.hpp"
#include "text/reason.hpp"
#include "tui/draw/columns.hpp"
#include "tui/parts/keys.hpp"

namespace tavli::tui {
namespace {

constexpr int shortcut_gap = static_cast<int>(Gap::usual);

int gap_after(const Shortcut& shortcut) { return static_cast<int>(shortcut.gap); }

/// Such as ← before →, or the first die of "6/4". It means nothing alone.
bool begins_pair(const Shortcut& shortcut) {
  if (shortcut.gap == Gap::none) return true;
  return !shortcut.label && (is(shortcut.click, Key::left) || is(shortcut.click, Key::up) ||
                             is(shortcut.click, Key::page_up));
}

/// As many keys as fit, from the left, and then the closing three. Those give way, from the right,
/// only to the first key and as far as another's need asks.
std::vector<Shortcut> those_that_fit(std::span<const Shortcut> all,
                                     const std::function<bool(std::span<const Shortcut>)>& fits) {
  auto closing = all.last(std::min<std::size_t>(all.size(), 3));
  if (all.size() > 3 && begins_pair(all[all.size() - 4])) closing = closing.subspan(1);
  for (std::size_t count = all.size() - closing.size();; --count) {
    if (count > 0 && begins_pair(all[count - 1])) continue;
    const auto spare = count <= 1 ? closing.size() : static_cast<std::size_t>(all[count - 1].need);
    std::vector<Shortcut> shown(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(count));
    shown.insert(shown.end(), closing.begin(), closing.end());
    while (!fits(shown) && shown.size() + spare > count + closing.size()) shown.pop_back();
    if (count == 0 || fits(shown)) return shown;
  }
}

std::vector<std::string> lines_of(const Notice& message, Rect bounds, Language language) {
  auto lines = wrapped(message.words ? message.words(language) : "", bounds.width - 2);
  // A long message grows upward, over the board, but leaves most of the window to it.
  const int most = std::max(1, bounds.height / 3);
  // Its middle goes, since the cause follows the name of a file, which may be of any length.
  if (std::ssize(lines) > most) {
    lines.front() = shortened(lines[0] + " " + lines[1], bounds.width - 2);
    lines.erase(lines.begin() + 1, lines.end() - (most - 1));
  }
  if (lines.empty()) lines.emplace_back();
  return lines;
}

int first_row(const std::vector<std::string>& lines, Rect bounds) {
  return bounds.height - 1 - static_cast<int>(lines.size());
}

int start_column(const Canvas& canvas, int left, int width) {
  return std::clamp(canvas.bounds().width - width - 1, std::min(left, 1), left);
}

Style style_of(Mood mood, const TextStyles& styles) {
  return std::array{styles.plain, styles.accent, styles.warning}.at(static_cast<int>(mood));
}

}  // namespace

Notice refusal_for(const Reason& reason) {
  return {[reason](Language language) { return text::explain(language, reason); }, Mood::refusal};
}

Notice not_saved(const Reason& failure) {
  return {[failure](Language language) {
            return text::play::not_saved(language, text::explain(language, failure));
          },
          Mood::refusal};
}

Notice notice_of(const control::Event& event, const Match& match, BoardNumbers numbers) {
  // An offer is told by its dialog, or by the computer's answer.
  if (std::holds_alternative<control::DrawOffered>(event)) return {};
  if (text::news({}, event, match).empty()) return {};
  const auto* attempt = std::get_if<control::AttemptGraded>(&event);
  const bool is_bad = std::holds_alternative<control::Refusal>(event) ||
                      std::holds_alternative<control::ComputerFailed>(event) ||
                      (attempt != nullptr && attempt->grade == control::Grade::poor);
  return {[event, &match, numbers = std::move(numbers)](Language language) {
            return text::news(language, event, match, numbers());
          },
          is_bad ? Mood::refusal : Mood::notable};
}

void Footer::add(std::initializer_list<Command> commands) {
  for (const Command command : commands) {
    const Binding& binding = binding_of(command);
    shortcuts.push_back({std::string(1, binding.key), binding.label, command});
  }
}

void Footer::add(std::initializer_list<control::Action> wanted, const control::Actions& possible,
                 Need need) {
  for (const control::Action action : wanted) {
    if (std::ranges::count(possible, action) == 0) continue;
    shortcuts.push_back(
        {key_name(action), text::words_for(action).label, action, Gap::usual, need});
  }
}

int Footer::top(Rect bounds, Language language) const {
  return first_row(lines_of(message, bounds, language), bounds);
}

Rect Footer::set_aside(Canvas& canvas, Rect board, Rect aside, const Theme& theme,
                       Language language) {
  if (top(canvas.bounds(), language) >= board.bottom()) return aside;
  const std::string words = message.words(language);
  if (std::ssize(wrapped(words, aside.width)) > aside.height) return aside;
  const Style style = style_of(std::exchange(message, {}).mood, theme.text);
  return aside.below(canvas.write_paragraph(aside, words, style) + 1);
}

void Footer::draw(Canvas& canvas, const Theme& theme, Language language) const {
  const Rect bounds = canvas.bounds();
  const TextStyles& styles = theme.text;

  const std::vector<std::string> lines = lines_of(message, bounds, language);
  Point line_start{left, first_row(lines, bounds)};
  canvas.fill(bounds.below(line_start.y), {U' ', styles.plain});
  for (const std::string& line : lines)
    line_start.x = start_column(canvas, line_start.x, columns_of(line));
  for (const std::string& line : lines) {
    canvas.write(line_start, line, style_of(message.mood, styles));
    ++line_start.y;
  }

  const auto width_of = [language](const Shortcut& shortcut) {
    return columns_of(shortcut.keys) +
           (shortcut.label ? 1 + columns_of(shortcut.label(language)) : 0);
  };
  std::vector<Shortcut> offered = shortcuts;
  // The other language is offered in its own letters.
  if (theme.charset != Charset::unicode) {
    std::erase_if(offered,
                  [](const Shortcut& shortcut) { return is(shortcut.click, Command::language); });
  }
  const std::string typed = prompt ? prompt->label(language) + " " + prompt->typed : "";
  const bool keys_stay = prompt && prompt->keys == Prompt::Keys::stay;
  const int taken_from_gap = keys_stay && !prompt->typed.empty() ? 1 : 0;
  const auto whole_width = [&](std::span<const Shortcut> keys) {
    int width = prompt ? columns_of(typed) + 1 - taken_from_gap : -shortcut_gap;
    for (const Shortcut& shortcut : keys) width += width_of(shortcut) + gap_after(shortcut);
    return width;
  };
  // Keys that stay begin where a full row of 80 columns would, whichever others come and go.
  constexpr int full_row = 78;
  const int first = keys_stay ? start_column(canvas, left, full_row) : 1;
  const std::vector<Shortcut> shown =
      those_that_fit(offered, [&](auto keys) { return first + whole_width(keys) < bounds.width; });

  Point at{keys_stay ? first : start_column(canvas, left, whole_width(shown)), bounds.height - 1};
  if (prompt) {
    at.x = canvas.write(at, typed, styles.strong);
    at.x = canvas.write(at, "_", styles.accent) + shortcut_gap - taken_from_gap;
  }
  for (const Shortcut& shortcut : shown) {
    canvas.on_click({at.x, at.y, width_of(shortcut), 1}, shortcut.click);
    const int after_keys = canvas.write(at, shortcut.keys, styles.accent);
    if (shortcut.label)
      canvas.write(Point{after_keys + 1, at.y}, shortcut.label(language), styles.faint);
    at.x += width_of(shortcut) + gap_after(shortcut);
  }
}

}  // namespace tavli::tui
