#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/unicode.hpp"
#include "tui/draw/art.hpp"
#include "tui/draw/columns.hpp"
#include "tui/draw/painting.hpp"

namespace tavli::tui {
namespace {

class PaintedArt final : public Art {
 public:
  PaintedArt(Canvas& canvas, Rect area, const Theme& theme)
      : canvas_(canvas), theme_(theme), painting_(area, theme.blocks, theme.text.plain.paper) {}

  ~PaintedArt() override {
    painting_.copy_to(canvas_);
    for (const Letter& letter : letters_) canvas_.put(letter.at, letter.cell);
  }

  void ground(Box box, Ground ground) override {
    painting_.paint(Shape::block, box, theme_.board.of(ground));
  }

  void mark_square(Rect square, Cue cue) override {
    painting_.paint(Shape::block, Box::of(square), theme_.cues.of(cue));
  }

  void spike(Rect area, Pointing pointing, Tone tone, std::optional<Cue> cue) override {
    const Colour wood = tone == Tone::light ? theme_.board.light_point : theme_.board.dark_point;
    painting_.paint(pointing == Pointing::up ? Shape::spike_up : Shape::spike_down, Box::of(area),
                    cue ? theme_.cues.of(*cue) : wood);
  }

  void piece(Box box, Figure figure) override {
    const PieceColours& colours = theme_.pieces[figure.side];
    erase_letters(box.rounded());
    if (box.height < 2) return small_piece(box, figure);

    if (figure.crown == Crown::worn && box.height < 3) return crown_shaped_piece(box, colours);

    const Box disc = disc_in(box);
    painting_.stamp(Shape::disc, disc, colours.body);
    if (figure.crown == Crown::worn) return crown(box, colours);
    if (box.height >= 4) painting_.paint(Shape::disc, disc.scaled(0.6F), colours.rim);
  }

  void mark_piece(Box box, Side side, Cue cue) override {
    const Colour colour = theme_.cues.of(cue);
    if (box.height < 2) {
      return painting_.paint(Shape::block, Box{box.x + 2, box.y + 0.25F, 1, 0.75F}, colour);
    }
    // A small checker has no cell to spare for a third colour, so the ground behind it is lit.
    if (box.height < 4 || cue == Cue::cursor) {
      painting_.paint(Shape::block, box, colour);
      painting_.paint(Shape::disc, disc_in(box), theme_.pieces[side].body);
    }
    if (box.height >= 4) painting_.paint(Shape::disc, box.scaled(0.5F), colour);
  }

  void count(Rect piece, Pointing stack, Side side, int count) override {
    const Rect line = piece.row((piece.height - (stack == Pointing::down ? 1 : 0)) / 2);
    if (piece.height == 2) tile(line, theme_.pieces[side].body);
    label(line, fmt::format("{:2}", count), std::nullopt);
  }

  void spot(Rect area, Cue cue, std::string_view text) override {
    const Box box = Box::of(area);
    if (text.empty() && area.height < 2) {
      return write(area.corner(), U'■', theme_.cues.of(cue), painting_.main_colour(area.corner()));
    }
    if (text.empty()) return painting_.paint(Shape::disc, box.scaled(0.5F), theme_.cues.of(cue));
    if (area.height == 2) {
      tile(area.row(0), theme_.cues.of(cue));
    } else {
      painting_.stamp(Shape::disc, disc_in(box), theme_.cues.of(cue));
    }
    const std::string even = (area.width - columns_of(text)) % 2 == 0 ? "" : " ";
    label(area.row((area.height - 1) / 2), even + std::string(text), cue);
  }

  void pile(Box box, Side side, int count) override {
    const PieceColours& colours = theme_.pieces[side];
    const float share = 1.0F / static_cast<float>(count);
    for (int i = 0; i < count; ++i) {
      painting_.paint(Shape::block, box.part(0, static_cast<float>(i) * share, 1, share),
                      i % 2 == 0 ? colours.body : colours.rim);
    }
  }

  void die(Rect area, int face, Side side, Spent spent) override {
    const PieceColours& colours = theme_.pieces[side];
    const Colour body = spent == Spent::yes ? theme_.board.tray : colours.body;
    const Colour pip = spent == Spent::yes ? theme_.board.field : colours.ink;
    if (area.height < 3) {
      painting_.paint(Shape::block, Box::of(area), body);
      return write(area.centre(), static_cast<char32_t>(U'0' + face), pip, body);
    }
    painting_.paint(area.height > 3 ? Shape::rounded : Shape::block, Box::of(area), body);
    for (int index = 0; index < 9; ++index) {
      const int column = index % 3;
      const int row = index / 3;
      if (!has_pip(face, column, row)) continue;
      if (area.height == 3) {
        write({area.x + 1 + 2 * column, area.y + row}, U'●', pip, body);
      } else {
        const Rect cells{area.x + 2 + 4 * column, area.y + 1 + 2 * row, 2, 1};
        painting_.paint(Shape::disc, Box::of(cells).scaled(1.5F), pip);
      }
    }
  }

  void label(Rect line, std::string_view text, std::optional<Cue> cue) override {
    Point at{line.x + (line.width - columns_of(text)) / 2, line.y};
    for (const char32_t glyph : to_utf32(text)) {
      const Colour under = painting_.main_colour(at);
      letters_.push_back({at, {glyph, cue ? theme_.style_of(*cue) : Style{ink_on(under), under}}});
      ++at.x;
    }
  }

 private:
  struct Letter {
    Point at;
    Cell cell;
  };

  /// Half a column in from each side, where the block characters make the roundest outline.
  Box disc_in(Box box) const {
    return theme_.blocks == Blocks::eighths ? box.scaled(1 - 0.9F / box.width) : box;
  }

  /// Text fills whole cells, which would make a small disc lumpy, so it goes on a tile instead.
  void tile(Rect area, Colour colour) {
    painting_.stamp(Shape::block, Box::of(area).part(0.125F, 0, 0.75F, 1), colour);
  }

  void write(Point at, char32_t glyph, Colour ink, Colour paper) {
    letters_.push_back({at, {glyph, {ink, paper}}});
  }

  void erase_letters(Rect area) {
    std::erase_if(letters_, [area](const Letter& letter) { return area.contains(letter.at); });
  }

  Colour ink_on(Colour paper) const {
    for (const PieceColours& piece : theme_.pieces.values) {
      if (paper == piece.body || paper == piece.rim) return piece.ink;
    }
    const BoardColours& board = theme_.board;
    if (paper == board.frame) return board.frame_ink;
    return paper == board.dark_square ? board.square_ink : theme_.cues.ink;
  }

  void small_piece(Box box, Figure figure) {
    const PieceColours& colours = theme_.pieces[figure.side];
    const Rect cells = box.rounded();
    if (figure.crown == Crown::worn) return write(cells.corner(), U'K', colours.ink, colours.body);
    if (cells.width == 2)
      return write(cells.corner(), U'●', colours.body, painting_.main_colour(cells.corner()));
    // A gap above each keeps a stack countable.
    painting_.paint(Shape::block, Box::of({cells.x, cells.y, 2, 1}).part(0, 0.25F, 1, 0.75F),
                    colours.body);
  }

  /// There is no room for a crown on the disc, so the piece is the crown, on a band of gold.
  void crown_shaped_piece(Box box, const PieceColours& colours) {
    if (theme_.blocks == Blocks::halves) {
      painting_.paint(Shape::disc, box, colours.body);
      return label(box.rounded().row(0), "KK", std::nullopt);
    }
    three_points(box.part(0.125F, 0, 0.75F, 0.5F), 1.0F / 6, colours.body);
    painting_.paint(Shape::block, box.part(0.125F, 0.5F, 0.75F, 0.25F), colours.crown);
  }

  void crown(Box box, const PieceColours& colours) {
    if (box.height < 4)
      return three_points(box.part(1.0F / 6, 1.0F / 3, 2.0F / 3, 1.0F / 3), 0.125F, colours.crown);
    const Box gold = box.part(0.25F, 0.25F, 0.5F, 0.44F);
    painting_.paint(Shape::block, gold, colours.crown);
    for (const float left : {0.0F, 0.5F}) {
      painting_.paint(Shape::spike_down, gold.part(left, 0, 0.5F, 0.66F), colours.body);
    }
  }

  /// The middle point is twice as wide as the outer ones, which keeps all of them to half cells.
  void three_points(Box box, float outer_width, Colour colour) {
    painting_.paint(Shape::block, box.part(0, 0, outer_width, 1), colour);
    painting_.paint(Shape::block, box.part(0.5F - outer_width, 0, 2 * outer_width, 1), colour);
    painting_.paint(Shape::block, box.part(1 - outer_width, 0, outer_width, 1), colour);
    painting_.paint(Shape::block, box.part(0, 0.5F, 1, 0.5F), colour);
  }

  Canvas& canvas_;
  const Theme& theme_;
  Painting painting_;
  std::vector<Letter> letters_;
};

}  // namespace

std::unique_ptr<Art> painted_art(Canvas& canvas, Rect area, const Theme& theme) {
  return std::make_unique<PaintedArt>(canvas, area, theme);
}

void draw_swatch(Canvas& canvas, Point start, Side side, const Theme& theme) {
  if (theme.paints()) {
    canvas.write(start, " ● ", {theme.pieces[side].body, theme.board.dark_square});
  } else {
    lettered_art(canvas, theme)->piece(Box::of({start.x, start.y, 3, 1}), {side});
  }
}

}  // namespace tavli::tui
