// Boards in coloured block characters. Shapes keep to the grid of cells, which shows two colours in
// each.

#include <algorithm>
#include <cmath>
#include <span>
#include <string>

#include "tui/art/cell_marks.hpp"
#include "tui/art/mosaic.hpp"
#include "tui/art/raster.hpp"

namespace tavli::tui::art {
namespace {

/// No disc of two, three or four rows is matched well, so these are cut by hand: each is some
/// rectangles about its middle, given in columns and rows.
std::span<const Spot> cuts_of_disc(int rows) {
  static constexpr std::array<Spot, 2> two{{{3, 1}, {2, 1.5F}}};
  static constexpr std::array<Spot, 3> three{{{5, 1}, {4, 2}, {2, 2.5F}}};
  static constexpr std::array<Spot, 4> four{{{7, 2}, {6, 2.5F}, {4, 3.25F}, {2, 3.75F}}};
  if (rows == 2) return two;
  if (rows == 3) return three;
  return rows == 4 ? four : std::span<const Spot>{};
}

constexpr Box about(Spot middle, Spot size) {
  return {middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y};
}

class BlockPainter {
 public:
  BlockPainter(Rect area, const Theme& theme)
      : theme_(theme),
        board_(theme.materials.board),
        cues_(theme.materials.cues),
        is_fine_(theme.blocks == Blocks::eighths),
        mosaic_(area, theme.blocks, theme.text.plain.paper) {}

  void copy_to(Canvas& canvas) const {
    mosaic_.copy_to(canvas);
    for (const Letter& letter : letters_) canvas.put(letter.at, letter.cell);
  }

  void draw(const Frame& frame) {
    block(frame.box, board_.frame.colour);
    if (is_fine_ && frame.opening.y - frame.box.y >= 2) inlay(frame.opening.rounded());
  }

  void draw(const Squares& squares) {
    has_squares_ = true;
    const float share = 1.0F / static_cast<float>(squares.count);
    for (int i = 0; i < squares.count * squares.count; ++i) {
      const Point at{i % squares.count, i / squares.count};
      const Material& wood = (at.x + at.y) % 2 == 1 ? board_.dark_square : board_.light_square;
      // No two squares of a real board are quite alike.
      const float light =
          wood.grain == Grain::none ? 1 : 0.975F + 0.0125F * static_cast<float>(i * i % 13 % 5);
      block(squares.box.part(static_cast<float>(at.x) * share, static_cast<float>(at.y) * share,
                             share, share),
            shaded(wood.colour, light));
    }
  }

  void draw(const Well& well) {
    block(well.box, (well.floor == Floor::tray ? board_.tray : board_.field).colour);
  }

  void draw(const Bar& bar) {
    if (!is_fine_ || bar.box.width < 2) return;
    for (const float height : {0.2F, 0.8F}) {
      const float rows = std::round(bar.box.width * 0.7F + 0.5F);
      block({middle_of(bar.box).x - 0.5F,
             std::round(bar.box.y + height * bar.box.height - rows / 2), 1, rows},
            board_.hinge);
    }
  }

  void draw(const Meander& /*meander*/) {}

  void draw(const Spike& spike) {
    mosaic_.paint(spike.pointing == Pointing::up ? Shape::spike_up : Shape::spike_down,
                  spike.box.part(0.04F, 0, 0.92F, 1),
                  (spike.tone == Tone::light ? board_.light_point : board_.dark_point).colour);
  }

  void draw(const Label& label) {
    if (label.surface == Surface::square) {
      return write(glyphs_of({label.box.x, label.box.y, 2, 1}, label.text),
                   shaded(board_.light_square.colour, 0.88F));
    }
    const Glyphs name = glyphs_of(label.box, label.text);
    if (label.cue > Cue::movable) return write(name, cues_.ink, cues_[*label.cue]);
    write(name, label.cue ? board_.lit_ink : board_.frame_ink, board_.frame.colour,
          label.cue ? Emphasis::bold : Emphasis::none);
  }

  void draw(const Tint& tint) { block(tint.box, theme_.materials.tints.last_move); }

  void draw(const Piece& piece) {
    const Rect cells = piece.box.rounded();
    const PieceColours& colours = theme_.materials.pieces[piece.side];
    if (piece.presence < 0.3F) return;
    take(cells);
    tint_ground(piece, cells);

    // It moves a cell at a time, and so keeps its outline.
    const Box box = Box::of(cells);
    const Colour body = faded(colours.body, mosaic_.main_colour(cells.centre()), piece.presence);
    if (cells.height == 1) return draw_small(piece, cells, body);
    disc(box, body);
    if (piece.crown == Crown::worn) {
      draw_crown(cells, colours.crown, body);
    } else if (piece.count > 0) {
      const std::string count = std::to_string(piece.count);
      write(glyphs_of(box, count.size() == 1 ? "×" + count : count), colours.ink, body,
            Emphasis::bold);
    } else if (cells.height >= 4 && is_fine_) {
      disc(Box::of(cells.inset(2, 1)), dished(colours, 0.92F));
    }
  }

  void draw(const Dot& mark) {
    const Box box = mark.box;
    if (mark.cue == Cue::last_move) return pin(box, cues_.last_move);
    if (mark.cue == Cue::cursor && (has_squares_ || mark.text.empty()))
      block(box, theme_.materials.tints.cursor);
    if (mark.text.empty()) return pin(box, cues_.target);
    write(glyphs_of(box, has_squares_ ? mark.text + "." : mark.text), cues_.ink, cues_[mark.cue]);
  }

  void draw(const Arrow& arrow) {
    // A line for the last play would cross the board at every turn.
    if (arrow.cue == Cue::last_move) return;
    if (arrow.cue == Cue::preview) return write(head_of(arrow), cues_.ink, cues_.line);
    // Two rows cannot shape a point, so small arrows run between tinted squares.
    const bool has_point = !arrow.via && arrow.stops[0].height >= 3;
    if (!arrow.via && arrow.cue != Cue::line) {
      const Tints& tints = theme_.materials.tints;
      for (const Box stop : std::span(arrow.stops).first(has_point ? 1 : arrow.stops.size()))
        mosaic_.flood(stop.rounded(), arrow.cue == Cue::played ? tints.played : tints.hint);
    }
    if (arrow.via && is_fine_) {
      draw_bent(arrow);
    } else if (has_point) {
      draw_slanting(arrow);
    } else {
      Glyphs all = glyphs_of(arrow, theme_);
      std::erase_if(all, [this](PlacedGlyph each) { return is_taken(each.at); });
      write(all, mix(cues_[arrow.cue], gleam, 0.55F).rgb(), {}, Emphasis::bold);
    }
    if (arrow.via || !arrow.tag.empty())
      write(head_of(arrow), cues_.ink, cues_[arrow.cue], Emphasis::bold);
  }

  void draw(const Die& die) {
    const PieceColours& colours = theme_.materials.pieces[die.side];
    const bool is_spent = die.spent == Spent::yes;
    const Colour body = is_spent ? board_.light_point.colour : colours.body;
    const Rect cells = die.box.rounded();
    take(cells);
    const Box box = Box::of(cells);
    block(is_fine_ && cells.height > 1 ? about(middle_of(box), {box.width - 1, box.height}) : box,
          body);
    write(glyphs_of(die), is_spent ? board_.dark_square.colour : colours.ink, body);
  }

  void draw(const Pile& pile) {
    const PieceColours& colours = theme_.materials.pieces[pile.side];
    const float thickness = pile.tray.height / static_cast<float>(pile.capacity);
    for (int i = 0; i < pile.count; ++i) {
      const int slot = pile.growth == Pointing::down ? i : pile.capacity - 1 - i;
      block({pile.tray.x, pile.tray.y + static_cast<float>(slot) * thickness, pile.tray.width,
             thickness},
            i % 2 == 0 ? colours.body : dished(colours, 0.82F));
    }
  }

  void draw(const Course& course) {
    const Colour ink = theme_.materials.pieces[course.side].body;
    const Colour line =
        faded(ink, board_.field.colour, 0.35F).or_256(board_.light_point.colour.in_256());
    for (const PlacedGlyph each : glyphs_of(course, theme_)) {
      const bool is_on_frame = mosaic_.main_colour(each.at) == board_.frame.colour;
      const bool is_line = each.glyph >= U'─' && each.glyph <= U'╿';
      if (is_line && is_on_frame) continue;
      write({each},
            is_on_frame ? board_.trim
            : is_line   ? line
                        : ink,
            {}, is_line ? Emphasis::none : Emphasis::bold);
    }
  }

 private:
  struct Letter {
    Point at;
    Cell cell;
  };

  void block(Box box, Colour colour) { mosaic_.paint(Shape::block, box, colour); }

  /// In 256 colours there is nothing in between, so these two leave a colour as it is.
  static Colour shaded(Colour colour, float light) {
    return Colour((Pigment(colour) * light).rgb()).or_256(colour.in_256());
  }
  static Colour faded(Colour colour, Colour ground, float presence) {
    return Colour(mix(ground, colour, presence).rgb()).or_256(colour.in_256());
  }

  static Colour dished(const PieceColours& colours, float body) {
    return faded(colours.body, colours.ink, body).or_256(colours.shade.in_256());
  }

  void erase_letters(Rect cells) {
    std::erase_if(letters_, [cells](const Letter& letter) { return cells.contains(letter.at); });
  }
  void take(Rect cells) {
    erase_letters(cells);
    taken_.push_back(cells);
  }
  bool is_taken(Point at) const {
    return std::ranges::any_of(taken_, [at](Rect area) { return area.contains(at); });
  }

  void write(const Glyphs& glyphs, Colour ink, std::optional<Colour> paper = {},
             Emphasis emphasis = Emphasis::none) {
    for (const auto [at, glyph] : glyphs) {
      letters_.push_back({at, {glyph, {ink, paper.value_or(mosaic_.main_colour(at)), emphasis}}});
    }
  }

  /// A thread of brass round the squares.
  void inlay(Rect squares) {
    Glyphs thread;
    for (int x = squares.x; x < squares.right(); ++x) {
      thread.insert(thread.end(), {{{x, squares.y - 1}, U'─'}, {{x, squares.bottom()}, U'─'}});
    }
    for (int y = squares.y - 1; y <= squares.bottom(); ++y) {
      const std::u32string_view ends = y < squares.y ? U"┌┐" : y < squares.bottom() ? U"││" : U"└┘";
      thread.insert(thread.end(), {{{squares.x - 1, y}, ends[0]}, {{squares.right(), y}, ends[1]}});
    }
    write(thread, board_.trim);
  }

  void disc(Box box, Colour colour) {
    const auto cuts = cuts_of_disc(is_fine_ ? static_cast<int>(box.height) : 0);
    for (const Spot size : cuts) mosaic_.stamp(Shape::block, about(middle_of(box), size), colour);
    // This is the size at which the block characters make the roundest outline.
    if (cuts.empty())
      mosaic_.stamp(Shape::disc, is_fine_ ? box.scaled(1 - 1.15F / box.width) : box, colour);
  }

  /// The smallest mark that can stand in the very middle of a box.
  void pin(Box box, Colour colour) {
    const Spot middle = middle_of(box);
    if (box.height < 2) return write(glyphs_of(box, "•"), colour);
    // Two rows have no middle one, and so the dot stands on the upper.
    const Box dot = box.height == 2 && is_fine_ ? Box{middle.x - 0.5F, middle.y - 0.5F, 1, 0.5F}
                                                : about(middle, {2, 1});
    // Beyond a full stack it stands on the course.
    erase_letters(pixels_of(dot));
    block(dot, colour);
  }

  /// The cells on a piece's outline have one colour to spare, which shows its cue.
  void tint_ground(const Piece& piece, Rect cells) {
    const Tints& tints = theme_.materials.tints;
    const Box box = Box::of(cells);
    if (piece.cue == Cue::cursor) return block(box, tints.cursor);
    if (piece.cue == Cue::victim) return block(box, tints.victim);
    if (piece.cue == Cue::last_move) return block(box, tints.arrival);
    if (piece.cue == Cue::movable) block(box, tints.movable);
  }

  /// Out to the middle of the board, along it and in again, under the checkers and the dice.
  void draw_bent(const Arrow& arrow) {
    const float width = arrow.cue == Cue::line ? 0.25F : 0.5F;
    const auto run = [&](Box box) {
      const Rect cells = pixels_of(box);
      for (int i = 0; i < cells.width * cells.height; ++i) {
        const Point at{cells.x + i % cells.width, cells.y + i / cells.width};
        const Box cell = Box::of({at.x, at.y, 1, 1});
        const float left = std::max(box.x, cell.x);
        const float top = std::max(box.y, cell.y);
        if (is_taken(at)) continue;
        erase_letters({at.x, at.y, 1, 1});
        mosaic_.stamp(Shape::block,
                      {left, top, std::min(box.x + box.width, cell.x + 1) - left,
                       std::min(box.y + box.height, cell.y + 1) - top},
                      cues_[arrow.cue]);
      }
    };
    // A thin line can only lie along the edge of a cell.
    const auto upright = [](Box stop) { return std::round(middle_of(stop).x); };
    const float from = upright(arrow.stops[0]);
    const float to = upright(arrow.stops.back());
    const float row = std::floor(*arrow.via);
    const float level = arrow.stops[0].y < row ? row + 1 - width / 2 : row;
    for (const Box end : {arrow.stops[0], arrow.stops.back()}) {
      const float y = middle_of(end).y;
      const float foot = y < level ? level + width / 2 : level;
      run({upright(end) - width / 2, std::min(y, foot), width, std::abs(y - foot)});
    }
    run({std::min(from, to), level, std::abs(to - from), width / 2});
  }

  /// Along the diagonals, in dots of a column by half a row, which are square.
  void draw_slanting(const Arrow& arrow) {
    const auto rows = static_cast<int>(arrow.stops[0].height);
    const bool is_bold = arrow.cue != Cue::line;
    for (std::size_t leg = 1; leg < arrow.stops.size(); ++leg) {
      const Spot from = middle_of(arrow.stops[leg - 1]);
      const Spot to = middle_of(arrow.stops[leg]);
      const Spot way{to.x > from.x ? 1.0F : -1.0F, to.y > from.y ? 0.5F : -0.5F};
      const auto put = [&](int across, int down) {
        const Spot at{from.x + (static_cast<float>(across) + 0.5F) * way.x,
                      from.y + (static_cast<float>(down) + 0.5F) * way.y};
        if (is_on_piece(at)) return;
        block(about(at, {1, 0.5F}), cues_[arrow.cue]);
      };
      const bool is_last = leg + 1 == arrow.stops.size();
      const int tip = static_cast<int>(std::abs(to.x - from.x)) + (is_last ? rows / 2 : 0);
      for (int i = 0; i < tip; ++i) put(i, i);
      const int head = is_last ? std::max(3, rows - (is_bold ? 0 : 1)) : 0;
      for (int across = 0; across < head; ++across) {
        for (int down = 0; across + down < head; ++down) put(tip - 1 - across, tip - 1 - down);
      }
    }
  }

  bool is_on_piece(Spot at) const {
    return std::ranges::any_of(taken_, [at](Rect cells) {
      const Spot off = at - middle_of(Box::of(cells));
      return length({off.x, 2 * off.y}) < static_cast<float>(cells.height) + 0.3F;
    });
  }

  void draw_small(const Piece& piece, Rect cells, Colour body) {
    const Box box = Box::of(cells);
    if (piece.count > 0) {
      const std::string count = std::to_string(piece.count);
      return write(glyphs_of(box, count.size() == 1 ? "(" + count + ")" : "×" + count), body, {},
                   Emphasis::bold);
    }
    if (piece.crown == Crown::worn) return write(glyphs_of(box, is_fine_ ? "♛" : "K"), body);
    write(glyphs_of(box, cells.width > 2 ? "(●)" : "●"), body, {}, Emphasis::bold);
  }

  void draw_crown(Rect cells, Colour gold, Colour body) {
    const Box box = Box::of(cells);
    if (cells.height == 2 && is_fine_)
      return write(glyphs_of(box, "♛ "), gold, body, Emphasis::bold);
    write(glyphs_of(box, is_fine_ ? "◣◢◣◢" : "KK"), gold, {}, Emphasis::bold);
    const auto below = static_cast<float>(middle_cell(box).y + 1);
    if (cells.height >= 4) block({middle_of(box).x - 2, below, 4, is_fine_ ? 0.25F : 0.5F}, gold);
  }

  const Theme& theme_;
  const BoardMaterials& board_;
  const CueColours& cues_;
  bool is_fine_;
  bool has_squares_ = false;
  Mosaic mosaic_;
  std::vector<Letter> letters_;
  std::vector<Rect> taken_;  ///< By pieces and dice, which arrows pass under.
};

}  // namespace

void paint_blocks(Canvas& canvas, const Tableau& tableau, const Theme& theme) {
  BlockPainter painter(tableau.area, theme);
  for_each_thing(tableau, [&painter](const auto& thing) { painter.draw(thing); });
  painter.copy_to(canvas);
}

}  // namespace tavli::tui::art
