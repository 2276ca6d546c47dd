// Boards in coloured block characters. Shapes keep to the grid of cells, which shows two colours in
// each.

#include <algorithm>
#include <cmath>
#include <string>

#include "tui/art/mosaic.hpp"
#include "tui/art/raster.hpp"
#include "tui/art/stitches.hpp"

namespace tavli::tui::art {
namespace {

class Tiler {
 public:
  Tiler(Rect area, const Theme& theme)
      : theme_(theme),
        board_(theme.materials.board),
        cues_(theme.materials.cues),
        is_fine_(theme.blocks == Blocks::eighths),
        mosaic_(area, theme.blocks, theme.text.plain.paper,
                theme.colours == ColourDepth::rgb ? Edges::soft : Edges::hard) {}

  void copy_to(Canvas& canvas) const {
    mosaic_.copy_to(canvas);
    for (const Letter& letter : letters_) canvas.put(letter.at, letter.cell);
  }

  void draw(const Frame& frame) { block(frame.box, board_.frame.colour); }

  void draw(const Squares& squares) {
    has_squares_ = true;
    inlay(squares.box);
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
    if (well.floor == Floor::field) inlay(well.box);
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

  void draw(const Spike& spike) {
    mosaic_.paint(spike.pointing == Pointing::up ? Shape::spike_up : Shape::spike_down,
                  spike.box.part(0.04F, 0, 0.92F, 1),
                  (spike.tone == Tone::light ? board_.light_point : board_.dark_point).colour);
  }

  void draw(const Label& label) {
    if (label.surface == Surface::square) {
      return sew(stitch({label.box.x, label.box.y, 2, 1}, label.text),
                 shaded(board_.light_square.colour, 0.88F));
    }
    const Stitches name = stitch(label.box, label.text);
    if (label.cue > Cue::movable) return sew(name, cues_.ink, cues_[*label.cue]);
    sew(name, label.cue ? board_.lit_ink : board_.frame_ink, board_.frame.colour,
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
    const Box disc = is_fine_ ? box.scaled(1 - 0.5F / box.width - 0.04F) : box;
    mosaic_.stamp(Shape::disc, disc, body);
    if (piece.crown == Crown::worn) {
      draw_crown(box, colours.crown, body);
    } else if (piece.count > 0) {
      draw_count(piece, cells, body);
    } else if (cells.height >= 4 && is_fine_) {
      const Colour dish =
          faded(colours.body, colours.ink, piece.side == Side::white ? 0.92F : 0.94F);
      mosaic_.stamp(Shape::disc, box.scaled(0.5F),
                    theme_.colours == ColourDepth::rgb ? dish : colours.shade);
    }
    if (piece.cue == Cue::last_move && piece.count == 0) pin(box, cues_.last_move);
  }

  void draw(const Dot& mark) {
    const Box box = mark.box;
    if (mark.cue == Cue::last_move)
      return sew(stitch(box, "·"), cues_.last_move, {}, Emphasis::bold);
    if (mark.cue == Cue::cursor && has_squares_) block(box, theme_.materials.tints.cursor);
    if (mark.text.empty()) return pin(box, cues_[has_squares_ ? Cue::target : mark.cue]);
    if (has_squares_) return sew(stitch(box, mark.text), cues_.target, {}, Emphasis::bold);
    sew(stitch(box, "+" + mark.text), cues_.ink, cues_[mark.cue]);
  }

  void draw(const Arrow& arrow) {
    if (!arrow.via && arrow.stops[0].height > 1) return draw_diagonals(arrow);
    Stitches all = stitch(arrow);
    std::erase_if(all, [this](Stitch each) { return is_taken(each.at); });
    const bool is_loud = arrow.cue != Cue::last_move;
    for (const Stitch each : all) {
      // A thin line would be lost among the points, so it runs on a dark ribbon.
      letters_.push_back(
          {each.at,
           {each.glyph, {cues_[arrow.cue], is_loud ? cues_.ink : shaded_ground(each.at)}}});
    }
  }

  void draw(const Die& die) {
    const PieceColours& colours = theme_.materials.pieces[die.side];
    const bool is_spent = die.spent == Spent::yes;
    const Colour body = is_spent ? board_.light_point.colour : colours.body;
    const Rect cells = die.box.rounded();
    std::erase_if(letters_, [cells](const Letter& letter) { return cells.contains(letter.at); });
    const Box box = Box::of(cells);
    block(is_fine_ && cells.height > 1 ? Box{box.x + 0.5F, box.y, box.width - 1, box.height} : box,
          body);
    sew(stitch(die), is_spent ? board_.frame.colour : colours.ink, body);
  }

  void draw(const Pile& pile) {
    const PieceColours& colours = theme_.materials.pieces[pile.side];
    const float thickness = pile.tray.height / static_cast<float>(pile.capacity);
    for (int i = 0; i < pile.count; ++i) {
      const int slot = pile.growth == Pointing::down ? i : pile.capacity - 1 - i;
      block({pile.tray.x, pile.tray.y + static_cast<float>(slot) * thickness, pile.tray.width,
             thickness},
            i % 2 == 0 ? colours.body : colours.shade);
    }
  }

  void draw(const Course& course) { sew(stitch(course, theme_), board_.trim, board_.frame.colour); }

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
  Colour shaded_ground(Point /*at*/) const { return cues_.ink; }

  bool is_taken(Point at) const {
    return std::ranges::any_of(taken_, [at](Rect area) { return area.contains(at); });
  }

  void sew(const Stitches& stitches, Colour ink, std::optional<Colour> paper = {},
           Emphasis emphasis = Emphasis::none) {
    for (const auto [at, glyph] : stitches) {
      letters_.push_back({at, {glyph, {ink, paper.value_or(mosaic_.main_colour(at)), emphasis}}});
    }
  }

  /// A thread of brass beside a hollow. The rows above and below are needed for names.
  void inlay(Box box) {
    if (is_fine_) block({box.x - 0.125F, box.y, box.width + 0.25F, box.height}, board_.trim);
  }

  /// The smallest mark that can stand in the very middle of a box.
  void pin(Box box, Colour colour) {
    const Spot middle = middle_of(box);
    if (box.height < 2) return sew(stitch(box, "•"), colour);
    if (!is_fine_) return block({middle.x - 1, std::floor(middle.y * 2 - 1) / 2, 2, 1}, colour);
    const bool is_even = static_cast<int>(box.height) % 2 == 0;
    if (is_even) return block({middle.x - 1, middle.y - 0.375F, 2, 0.75F}, colour);
    block({middle.x - 1, middle.y - 0.5F, 2, 1}, colour);
  }

  /// The cells on a piece's outline have one colour to spare, for a tint or for plain ground.
  void clear_ground(const Piece& piece, Rect cells) {
    const Tints& tints = theme_.materials.tints;
    const Box box = Box::of(cells);
    if (piece.cue == Cue::cursor) return block(box, tints.cursor);
    if (piece.cue == Cue::victim) return block(box, tints.victim);
    if (piece.cue == Cue::movable && has_squares_) return block(box, tints.movable);
    if (!has_squares_ && piece.lift == 0) block(box, board_.field.colour);
  }

  void draw_small(const Piece& piece, Rect cells, Colour body) {
    const PieceColours& colours = theme_.materials.pieces[piece.side];
    if (!has_squares_) {
      // The gap above each keeps a stack countable.
      block(Box::of(cells).part(0.16F, is_fine_ ? 0.125F : 0.5F, 0.68F, is_fine_ ? 0.875F : 0.5F),
            body);
      if (piece.count > 0)
        sew(stitch(Box::of(cells), std::to_string(piece.count)), colours.ink, body);
      return;
    }
    // Two columns have no middle one for a round glyph to stand in, but two halves meet there.
    const bool is_king = piece.crown == Crown::worn;
    if (is_fine_) sew({{cells.corner(), U'◖'}}, body);
    if (is_fine_) sew({{{cells.x + 1, cells.y}, U'◗'}}, body);
    if (!is_fine_) block(Box::of(cells).part(0.25F, 0, 0.5F, 1), body);
    if (is_king) sew(stitch(Box::of(cells), "KK"), colours.crown, body, Emphasis::bold);
  }

  void draw_count(const Piece& piece, Rect cells, Colour body) {
    const std::string count = std::to_string(piece.count);
    sew(stitch(Box::of(cells), count.size() == 1 ? "×" + count : count),
        theme_.materials.pieces[piece.side].ink, body, Emphasis::bold);
  }

  void draw_crown(Box box, Colour gold, Colour body) {
    if (!is_fine_) return sew(stitch(box, "KK"), gold, body, Emphasis::bold);
    const Rect cells = box.rounded();
    const Box points = Box::of(cells.row((cells.height - 1) / 2));
    sew(stitch(points, cells.height < 4 ? "◣◢" : "◣◢◣◢"), gold, body);
    const float width = cells.height < 4 ? 2 : 4;
    block({middle_of(box).x - width / 2, points.y + 1, width, cells.height < 4 ? 0.25F : 0.5F},
          gold);
  }

  /// Half a cell is about square, so a diagonal is a clean staircase of half cells.
  void draw_diagonals(const Arrow& arrow) {
    const Colour colour = cues_[arrow.cue];
    const auto stair = [&](Spot at) {
      const Point cell{static_cast<int>(at.x), static_cast<int>(at.y)};
      if (is_taken(cell)) return;
      std::erase_if(letters_, [cell](const Letter& letter) { return letter.at == cell; });
      block({at.x - 0.5F, at.y - 0.25F, 1, 0.5F}, colour);
    };
    if (arrow.cue == Cue::cursor) return;
    for (std::size_t i = 1; i < arrow.stops.size(); ++i) {
      const Spot from = middle_of(arrow.stops[i - 1]);
      const Spot to = middle_of(arrow.stops[i]);
      const Spot step{to.x > from.x ? 1.0F : -1.0F, to.y > from.y ? 0.5F : -0.5F};
      const auto steps = static_cast<int>(std::abs(to.x - from.x));
      for (int k = 0; k < steps; ++k) stair(from + step * (static_cast<float>(k) + 0.5F));
      if (i + 1 < arrow.stops.size()) continue;
      const Spot tip = to + step * 0.5F;
      const int barb = std::min(4, static_cast<int>(arrow.stops[i].height) + 1);
      for (int k = 0; k < barb * barb; ++k) {
        const Point back{k % barb, k / barb};
        if (back.x + back.y >= barb) continue;
        stair(tip - Spot{step.x * static_cast<float>(back.x), step.y * static_cast<float>(back.y)});
      }
    }
  }

  const Theme& theme_;
  const BoardMaterials& board_;
  const CueColours& cues_;
  bool is_fine_;
  bool has_squares_ = false;
  Mosaic mosaic_;
  std::vector<Letter> letters_;
  std::vector<Rect> taken_;  ///< By pieces, which arrows pass under.
};

}  // namespace

void paint_blocks(Canvas& canvas, const Tableau& tableau, const Theme& theme) {
  Tiler tiler(tableau.area, theme);
  for_each_thing(tableau, [&tiler](const auto& thing) { tiler.draw(thing); });
  tiler.copy_to(canvas);
}

}  // namespace tavli::tui::art
