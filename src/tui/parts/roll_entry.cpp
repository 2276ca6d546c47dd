#include "tui/parts/roll_entry.hpp"

#include <utility>

#include "core/unicode.hpp"
#include "text/common.hpp"
#include "text/play.hpp"
#include "tui/parts/dialogs.hpp"

namespace tavli::tui {
namespace {

/// As in "6-5".
constexpr int longest_roll = 3;

}  // namespace

std::optional<Roll> RollEntry::take(const Event& event, Notice& notice) {
  edit_line(digits_, event, longest_roll);
  const std::optional<Roll> roll = read_roll(digits_);
  const bool is_wrong = !roll && (std::ssize(digits_) >= longest_roll ||
                                  digits_.find_first_not_of("123456- ") != std::string::npos);
  if (is_wrong) notice = {text::not_a_roll, Mood::refusal};
  if (roll || is_wrong || digits_ == " " || is(event, Key::escape)) clear();
  return roll;
}

Prompt RollEntry::prompt() const {
  return {.label = text::play::roll_prompt, .typed = digits_, .keys = Prompt::Keys::stay};
}

bool RollEntry::hold(const Event& event) {
  const auto* const typed = std::get_if<Typed>(&event);
  if (typed == nullptr || typed->character < U'1' || typed->character > U'6') return false;
  held_.push_back(*typed);
  return true;
}

std::optional<Event> RollEntry::take_held() {
  if (held_.empty()) return std::nullopt;
  const Typed first = held_.front();
  held_.pop_front();
  return first;
}

std::vector<Shortcut> die_faces() {
  std::vector<Shortcut> faces;
  for (char32_t face = U'1'; face <= U'6'; ++face) {
    faces.push_back({.keys = to_utf8(face),
                     .click = Typed{face},
                     .gap = face < U'6' ? Gap::narrow : Gap::usual,
                     .need = Need::essential});
  }
  return faces;
}

void ask_for_roll(Context& context, const text::Phrase& title, std::function<void(Roll)> give,
                  OldRoll old) {
  TextField box{
      .title = title, .most_columns = longest_roll, .note = old.words, .keys = die_faces()};
  if (old.withdraw) box.keys.push_back({"-", text::keys::withdraw, Typed{U'-'}});
  ask_text(context, std::move(box),
           [give = std::move(give),
            withdraw = std::move(old.withdraw)](const std::string& typed) -> Wording {
             if (withdraw && typed == "-") {
               withdraw();
               return {};
             }
             const auto roll = read_roll(typed);
             if (!roll) return text::not_a_roll;
             give(*roll);
             return {};
           });
}

}  // namespace tavli::tui
