#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "tui/parts/background.hpp"
#include "tui/parts/footer.hpp"
#include "tui/parts/panel.hpp"
#include "tui/study/study.hpp"

namespace tavli::tui {

/// A match being played. Every change stops the computer, and is saved before it can be shown.
class Sitting {
 public:
  Sitting(Context& context, store::Resumed resumed);

  Context& context() const { return context_; }
  const Match& match() const { return match_; }
  Showing showing() const { return {context_, match_, match_.rounds().size() - 1}; }
  /// A copy of one of its games, to look through.
  Study study(std::size_t round_index) const;
  /// The whole match, as its save has it.
  std::string saved_text() const;
  /// Counts the changes, so that a screen can tell when to start afresh.
  int revision() const { return revision_; }
  const std::optional<Reason>& save_failure() const { return save_failure_; }

  /// News for the players, until they next do something.
  const Notice& news() const { return news_; }
  void announce(Notice news) { news_ = std::move(news); }

  void change(const std::function<void(Match&)>& edit);
  void undo();
  void redo();

  /// Starts looking for the computer's turn or, for a person, a hint.
  void think();
  bool is_thinking() const { return thinker_.is_busy(); }
  std::optional<Turn> take_answer() { return thinker_.take(); }
  bool computer_accepts_draw(Side side);

 private:
  Opponent& opponent();
  Notice opening_news() const;

  Context& context_;
  Match match_;
  store::SaveFile save_file_;
  std::optional<Reason> save_failure_;
  int revision_ = 0;
  Notice news_;
  std::unique_ptr<Opponent> opponent_;
  /// After the opponent, so that it stops before the opponent goes.
  Background<Turn> thinker_;
};

}  // namespace tavli::tui
