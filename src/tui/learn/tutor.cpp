#include "forms/coaching.hpp"
#include "text/learn.hpp"
#include "tui/learn/learn.hpp"
#include "tui/parts/dialogs.hpp"

namespace tavli::tui {
namespace {

/// The board after the blunder, with the answer to it.
Scene refuted(const Scene& before, const control::Weighing& blunder) {
  Scene scene{.state = before.state->after(blunder.tried.turn),
              .near = before.near,
              .last = Played{before.state, blunder.tried.turn},
              .numbers = before.state->to_move()};
  if (!blunder.refutation.empty()) {
    scene.so_far.roll = blunder.refutation.front().roll;
    scene.hint = blunder.refutation.front().steps;
  }
  return scene;
}

}  // namespace

void open_tutor(Context& context, const Variant& variant, const Scene& scene,
                const control::Weighing& blunder, std::function<void()> play_anyway) {
  const auto question = [&context, &variant, before = scene.state, blunder,
                         play_anyway = std::move(play_anyway)](text::Numbering numbering) {
    return Sheet{
        text::learn::tutor(context.language()),
        forms::objection(context.language(), variant, *before, blunder.tried.turn, numbering),
        std::vector{closing_row(context, text::learn::tutor_again),
                    closing_row(context, text::learn::tutor_anyway, play_anyway)}};
  };
  const auto explanation = [&context, &variant, scene, blunder, question] {
    Sheet sheet = question({});
    sheet.words += " " + forms::consequences(context.language(), variant, *scene.state, blunder);
    sheet.picture = {&variant, refuted(scene, blunder)};
    return sheet;
  };
  open_page(context, [&context, question, explanation, numbers = scene.numbers] {
    Sheet sheet = question(numbers);
    const Row why = closing_row(context, text::learn::tutor_why, [&context, explanation] {
      open_page(context, explanation, Frame::whole_screen);
    });
    sheet.rows = std::vector{sheet.rows.at(0), why, sheet.rows.at(1)};
    return sheet;
  });
}

}  // namespace tavli::tui
