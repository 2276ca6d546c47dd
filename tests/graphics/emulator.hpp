#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "graphics/images.hpp"

namespace tavli::test {

/// As much of a terminal as the program uses: the cursor, text, modes, sixel and kitty's pictures.
/// It throws at a sequence that is malformed, or that would scroll the screen.
class Emulator {
 public:
  Emulator(tui::Size cells, tui::Size cell) { resize(cells, cell); }

  /// Keeps kitty's pictures, as kitty does.
  void resize(tui::Size cells, tui::Size cell);
  void feed(std::string_view bytes);

  /// The pixels of every picture, and nothing where text shows.
  Image pictures() const;
  bool shows_pictures() const;
  std::string text() const;

  int sixel_registers = 256;
  tui::Size largest_sixel{1000, 1000};

  /// The sequences that it has no part in, such as questions, without their escape bytes.
  std::vector<std::string> questions;
  std::set<int> modes;
  std::map<int, Image> kitty_images;
  int sixel_images = 0;
  int frames = 0;
  /// How often the alternate screen was left, and how often with a picture still on it.
  int times_left = 0;
  int times_left_with_scraps = 0;

 private:
  struct Placement {
    int image = 0;
    tui::Point corner;
    tui::Rect source;
    int z = 0;
  };

  /// Returns the bytes used, or 0 if more are needed.
  std::size_t step(std::string_view input);
  void control(std::string_view sequence);
  void set_mode(int mode, bool on);
  void print(std::string_view letter);
  void sixel(std::string_view data);
  void kitty(std::string_view command);

  tui::Size cells_;
  tui::Size cell_;
  std::string pending_;
  tui::Point cursor_;
  tui::Point saved_cursor_;
  std::vector<std::string> letters_;
  Image sixels_;
  std::vector<Placement> placements_;
  int arriving_id_ = 0;
  std::string arriving_;
};

}  // namespace tavli::test
