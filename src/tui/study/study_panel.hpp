#pragma once

#include "control/study.hpp"
#include "tui/parts/excerpt.hpp"
#include "tui/parts/panel.hpp"

namespace tavli::tui {

/// What stands beside the study board: the review's graph, the computer's lines, notes and moves.
struct StudyPanel {
  const control::StudyController& study;
  GamePanel game;

  StudyPanel(const Context& context, const control::StudyController& controller);

  /// "Move 3 of 40", or which variation this is.
  std::string status(int width) const;
  /// While the summary offers a quiz, the board behind it must not give the first answer away.
  bool hides_answer() const;
  void draw(Canvas& canvas, const Layout& layout, const Scene& scene, Excerpt& excerpt) const;

 private:
  Language language() const { return game.context.language(); }
  std::string notes() const;
  void draw_bar(Canvas& canvas, const Layout& layout, Side near) const;
  // Each of these draws at the top of the area, and returns what is left of it.
  Rect draw_graph(Canvas& canvas, Rect area) const;
  Rect draw_lines(Canvas& canvas, Rect area) const;
  Rect draw_line(Canvas& canvas, Rect area, const RankedLine& line, std::size_t rank) const;
};

}  // namespace tavli::tui
