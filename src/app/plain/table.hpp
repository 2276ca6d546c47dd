#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "app/plain/dialogue.hpp"
#include "store/saves.hpp"

namespace tavli::app::plain {

/// A match played by lines. Every change is saved before it is shown.
class Table {
 public:
  Table(const Dialogue& dialogue, store::Resumed resumed);

  /// Plays until `quit` or the end of input. `first_turn` is one that was already typed.
  void run(const std::optional<Turn>& first_turn = {});

 private:
  void obey(std::string_view line);
  void obey_in_play(std::string_view line);
  void take_move(std::string_view line);
  void take_roll(Roll roll);
  void play(const Turn& turn);
  void retrace(bool (Match::*step)(), const text::Phrase& done, const text::Phrase& impossible);
  void offer_draw();
  void agree_draw();
  void resign();
  void next_game();

  /// Lets the computer play, then shows where things stand.
  void carry_on();
  void show_state() const;
  /// Saves the match. Any change also ends an offer of a draw.
  void keep_change();
  /// The person at the keyboard: the mover, unless that is the computer.
  void warn_of(const std::optional<Reason>& save_failure) const;
  Side speaker() const;
  Turn think(Level level);
  Opponent& opponent();

  const Dialogue& dialogue_;
  Match match_;
  store::SaveFile save_file_;
  std::unique_ptr<Opponent> opponent_;
  bool draw_is_offered_ = false;
};

}  // namespace tavli::app::plain
