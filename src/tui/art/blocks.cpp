// Boards in coloured block characters. Shapes keep to the grid of cells, which shows two colours in
// each.

#include <algorithm>
#include <cmath>
#include <string>

#include "tui/art/cell_marks.hpp"
#include "tui/art/mosaic.hpp"
#include "tui/art/raster.hpp"

namespace tavli::tui::art {
namespace {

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

  void draw(const Frame& frame) { block(frame.box, board_.frame.colour); }

  void draw(const Squares& squares) {
    has_squares_ = true;
    inlay(squares.box.rounded());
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
    std::erase_if(letters_, [cells](const Letter& letter) { return cells.contains(letter.at); });
    taken_.push_back(cells);
    clear_ground(piece, cells);

    // It moves a cell at a time, and so keeps its outline.
    const Box box = Box::of(cells);
    const Colour body = faded(colours.body, mosaic_.main_colour(cells.centre()), piece.presence);
    if (cells.height == 1) return draw_small(piece, cells, body);
    if (piece.crown == Crown::worn && cells.height == 2 && is_fine_) {
      return draw_small_king(box, colours.crown, body);
    }
    const auto lit = [&](Point at) { return under_lamp(body, colours, cells, at); };
    if (cells.height == 2 && is_fine_) {
      // No disc that small is matched well, so its corners are cut by hand.
      for (const Box part :
           {box.part(0.125F, 0.25F, 0.75F, 0.5F), box.part(0.25F, 0.1875F, 0.5F, 0.625F)})
        mosaic_.stamp(Shape::block, part, lit);
    } else {
      // This is the size at which the block characters make the roundest outline.
      mosaic_.stamp(Shape::disc, is_fine_ ? box.scaled(1 - 1.15F / box.width) : box, lit);
    }
    if (piece.crown == Crown::worn) {
      draw_crown(cells, colours.crown);
    } else if (piece.count > 0) {
      const std::string count = std::to_string(piece.count);
      write(glyphs_of(box, count.size() == 1 ? "×" + count : count), colours.ink, {},
            Emphasis::bold);
    } else if (cells.height >= 4 && is_fine_) {
      mosaic_.stamp(Shape::disc, box.scaled(0.46F), [&](Point) { return dished(colours, 0.9F); });
    }
  }

  void draw(const Dot& mark) {
    const Box box = mark.box;
    if (mark.cue == Cue::last_move) return note(glyphs_of(box, "·"));
    if (mark.cue == Cue::cursor && (has_squares_ || mark.text.empty()))
      block(box, theme_.materials.tints.cursor);
    if (mark.text.empty()) return pin(box, cues_.target);
    if (has_squares_) return write(glyphs_of(box, mark.text), cues_.target, {}, Emphasis::bold);
    write(glyphs_of(box, "+" + mark.text), cues_.ink, cues_[mark.cue]);
  }

  void draw(const Arrow& arrow) {
    Glyphs all = glyphs_of(arrow, theme_);
    std::erase_if(all, [this](PlacedGlyph each) { return is_taken(each.at); });
    if (arrow.cue == Cue::last_move) return note(all);
    if (arrow.cue == Cue::preview) return write(head_of(arrow), cues_.ink, cues_.line);
    if (arrow.via && is_fine_) {
      draw_bent(arrow);
    } else {
      // Small arrows alone would be missed, so the places where it stops are lit too.
      for (const Box stop : arrow.stops) {
        if (arrow.cue != Cue::line && !arrow.via) mosaic_.flood(stop.rounded(), wash(arrow.cue));
      }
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
    std::erase_if(letters_, [cells](const Letter& letter) { return cells.contains(letter.at); });
    taken_.push_back(cells);
    const Box box = Box::of(cells);
    block(is_fine_ && cells.height > 1 ? Box{box.x + 0.5F, box.y, box.width - 1, box.height} : box,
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
    write(glyphs_of(course, theme_), board_.trim, board_.frame.colour);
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
  /// A piece is lit from the top left, which rounds what the cells cannot.
  static Colour under_lamp(Colour body, const PieceColours& colours, Rect cells, Point at) {
    const auto along = [](int offset, int length) {
      return (static_cast<float>(offset) + 0.5F) / static_cast<float>(length) - 0.5F;
    };
    const float away =
        0.45F * along(at.x - cells.x, cells.width) + 0.7F * along(at.y - cells.y, cells.height);
    const Pigment lit =
        away > 0 ? mix(body, colours.shade, 0.8F * away) : mix(body, gleam, -0.3F * away);
    return Colour(lit.rgb()).or_256(body.in_256());
  }
  Colour wash(Cue cue) const {
    return mix((has_squares_ ? board_.dark_square : board_.field).colour, cues_[cue], 0.55F).rgb();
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

  /// Writes in whichever of two inks shows on the ground.
  void note(const Glyphs& glyphs) {
    for (const PlacedGlyph each : glyphs) {
      const Rgb ground = mosaic_.main_colour(each.at).rgb();
      write({each}, ground.green > 120 ? cues_.ink : cues_.last_move, {}, Emphasis::bold);
    }
  }

  /// A thread of brass round the squares. Names break it where they stand.
  void inlay(Rect squares) {
    if (!is_fine_) return;
    Glyphs thread;
    for (int x = squares.x; x < squares.right(); ++x) {
      thread.insert(thread.end(), {{{x, squares.y - 1}, U'▁'}});
    }
    for (int y = squares.y; y < squares.bottom(); ++y) {
      thread.insert(thread.end(), {{{squares.x - 1, y}, U'▕'}, {{squares.right(), y}, U'▏'}});
    }
    write(thread, board_.trim);
  }

  /// The smallest mark that can stand in the very middle of a box.
  void pin(Box box, Colour colour) {
    const Spot middle = middle_of(box);
    if (box.height < 2) return write(glyphs_of(box, "•"), colour);
    // Two rows have no middle one, and so the dot stands on the upper.
    if (box.height == 2 && is_fine_)
      return block({middle.x - 0.5F, middle.y - 0.5F, 1, 0.5F}, colour);
    const bool is_even = static_cast<int>(box.height) % 2 == 0;
    const float height = !is_even || !is_fine_ ? 1 : 0.75F;
    block({middle.x - 1, middle.y - height / 2, 2, height}, colour);
  }

  /// The cells on a piece's outline have one colour to spare, for a cue or for plain ground.
  void clear_ground(const Piece& piece, Rect cells) {
    const Tints& tints = theme_.materials.tints;
    const Box box = Box::of(cells);
    if (piece.cue == Cue::cursor) return block(box, tints.cursor);
    if (piece.cue == Cue::victim) return block(box, tints.victim);
    if (piece.cue == Cue::last_move) return block(box, wash(Cue::last_move));
    if (piece.cue == Cue::movable) return block(box, tints.movable);
    if (!has_squares_ && piece.lift == 0) block(box, board_.field.colour);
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
        mosaic_.stamp(Shape::block,
                      {left, top, std::min(box.x + box.width, cell.x + 1) - left,
                       std::min(box.y + box.height, cell.y + 1) - top},
                      [&](Point) { return cues_[arrow.cue]; });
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

  void draw_small(const Piece& piece, Rect cells, Colour body) {
    const Box box = Box::of(cells);
    const PieceColours& colours = theme_.materials.pieces[piece.side];
    if (piece.count > 0)
      return write(glyphs_of(box, std::to_string(piece.count)), colours.ink, body);
    if (piece.crown == Crown::worn) return write(glyphs_of(box, is_fine_ ? "♛" : "K"), body);
    write(glyphs_of(box, cells.width > 2 ? "(●)" : "●"), body, {}, Emphasis::bold);
  }

  /// Two rows have no room for a crown on the disc, so it takes the place of the upper half.
  void draw_small_king(Box box, Colour gold, Colour body) {
    block(box.part(0.125F, 0.5F, 0.75F, 0.25F), body);
    block(box.part(0.25F, 0.5F, 0.5F, 0.375F), body);
    write(glyphs_of(box, "◣◢◣◢"), gold);
  }

  void draw_crown(Rect cells, Colour gold) {
    const Box box = Box::of(cells);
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
