// Boards in lines and letters, on the paper of the text. Nothing here depends on colour.

#include <algorithm>
#include <array>
#include <span>

#include "tui/art/cell_marks.hpp"

namespace tavli::tui::art {
namespace {

/// A piece of each height, row by row.
using Sprites = std::array<std::array<std::u32string_view, 4>, 4>;
constexpr Sprites solid{{{U"(●)"},
                         {U"▗▆▆▖", U"▝▂▂▘"},
                         {U" ▄▆▆▄ ", U"▐████▌", U" ▀▂▂▀ "},
                         {U" ▄▆▆▄ ", U"██████", U"██████", U" ▀▂▂▀ "}}};
constexpr Sprites outlined{{{U"( )"},
                            {U"╭──╮", U"╰──╯"},
                            {U"╭───╮", U"│   │", U"╰───╯"},
                            {U"╭────╮", U"│    │", U"│    │", U"╰────╯"}}};
constexpr Sprites plain_solid{{{U"(#)"},
                               {U"/##\\", U"\\##/"},
                               {U" .--. ", U"(####)", U" `--' "},
                               {U" .--. ", U"/####\\", U"\\####/", U" `--' "}}};
constexpr Sprites plain_outlined{{{U"( )"},
                                  {U"/--\\", U"\\__/"},
                                  {U" .--. ", U"(    )", U" `--' "},
                                  {U" .--. ", U"/    \\", U"\\    /", U" `--' "}}};

/// What stands on either side of a marked place.
std::u32string_view brackets_of(Cue cue) {
  switch (cue) {
    case Cue::last_move: return U" '";
    case Cue::movable: return U" *";
    case Cue::hint: return U"{}";
    case Cue::victim: return U"xx";
    case Cue::cursor: return U"[]";
    default: return U"<>";
  }
}

class LetterPainter {
 public:
  LetterPainter(Canvas& canvas, const Theme& theme)
      : canvas_(canvas), theme_(theme), board_(theme.materials.board) {}

  void draw(const Frame& frame) {
    canvas_.fill(frame.box.rounded(), {U' ', theme_.text.plain});
    if (frame.opening.y - frame.box.y >= 2)
      canvas_.outline(frame.opening.rounded().inset(-1, -1), ink(board_.trim));
  }
  void draw(const Bar& /*bar*/) {}
  void draw(const Meander& /*meander*/) {}
  void draw(const Well& well) {
    canvas_.outline(well.box.rounded().inset(-1, -1), ink(board_.trim));
  }

  /// The squares that are played on stay blank, so that a piece has nothing to compete with.
  void draw(const Squares& squares) {
    has_squares_ = true;
    const Rect all = squares.box.rounded();
    Cell light{theme_.charset == Charset::unicode ? U'░' : U'.', ink(board_.light_square.colour)};
    if (theme_.colours >= ColourDepth::indexed) light = {U' ', {{}, board_.frame.colour}};
    const Size each{all.width / squares.count, all.height / squares.count};
    for (int row = 0; row < squares.count; ++row) {
      for (int column = row % 2; column < squares.count; column += 2) {
        canvas_.fill(
            {all.x + column * each.width, all.y + row * each.height, each.width, each.height},
            light);
      }
    }
  }

  void draw(const Spike& spike) {
    const Rect area = spike.box.rounded();
    const bool is_dark = spike.tone == Tone::dark;
    const Style style = ink((is_dark ? board_.dark_point : board_.light_point).colour);
    const int width = area.width < 6 ? 1 : 2;
    canvas_.fill(area.centred({width, area.height}), {is_dark ? U':' : U'.', style});
  }

  void draw(const Label& label) {
    Box box = label.box;
    if (label.surface == Surface::square) box = {box.x, box.y, 2, 1};
    Style style = ink(board_.frame_ink);
    if (label.cue)
      style = label.cue == Cue::movable ? ink(board_.lit_ink, Emphasis::bold) : loud(*label.cue);
    write(glyphs_of(box, label.cue == Cue::movable ? label.text + "*" : label.text), style);
  }

  void draw(const Tint& tint) { bracket(tint.box.rounded(), Cue::last_move); }

  void draw(const Piece& piece) {
    if (piece.presence < 0.3F) return;
    const Rect box = piece.box.rounded();
    const bool is_solid = is_inked(piece.side);
    const bool is_plain = theme_.charset != Charset::unicode;
    const Sprites& sprites =
        is_plain ? (is_solid ? plain_solid : plain_outlined) : (is_solid ? solid : outlined);
    std::array<std::u32string_view, 4> rows = sprites.at(box.height - 1);
    if (box.width == 2) rows[0] = is_solid ? (is_plain ? U"##" : U"● ") : is_plain ? U"()" : U"○ ";
    const Rect area = box.centred({static_cast<int>(rows[0].size()), box.height});
    for (int y = 0; y < area.height; ++y) {
      for (int x = 0; x < area.width; ++x) {
        // No glyph fills the upper three quarters of a cell, but this one leaves them empty.
        const char32_t glyph = trusted(rows.at(y)[x]);
        canvas_.put({area.x + x, area.y + y},
                    {glyph, ink(theme_.text.plain.ink,
                                glyph == U'▂' ? Emphasis::reverse : Emphasis::none)});
      }
    }
    taken_.push_back(area);

    Style face = theme_.text.strong;
    if (is_solid && !is_plain && box.height > 1) face.emphasis = Emphasis::reverse;
    if (piece.cue) bracket(has_squares_ ? box : area, *piece.cue);
    // Over the bracket, or 15 would read as 5.
    if (piece.count > 0) write(glyphs_of(Box::of(area), std::to_string(piece.count)), face);
    if (piece.crown == Crown::worn) {
      face.ink = theme_.materials.pieces[piece.side].crown;
      write(glyphs_of(piece.box, piece.side == Side::white ? "WK" : "BK"), face);
    }
  }

  void draw(const Dot& mark) {
    if (mark.cue == Cue::last_move) return write(glyphs_of(mark.box, "'"), quiet(mark.cue));
    const bool is_aim = mark.cue == Cue::cursor;
    const std::string text = mark.text.empty() ? "<>" : mark.text;
    if (is_aim && has_squares_) bracket(mark.box.rounded(), mark.cue);
    write(glyphs_of(mark.box, text), is_aim ? loud(mark.cue) : quiet(mark.cue));
  }

  void draw(const Arrow& arrow) {
    if (arrow.cue == Cue::last_move) return;
    if (arrow.cue == Cue::preview) return write(head_of(arrow), quiet(arrow.cue));
    Glyphs all = glyphs_of(arrow, theme_);
    std::erase_if(all, [this](PlacedGlyph each) {
      return std::ranges::any_of(taken_, [each](Rect area) { return area.contains(each.at); });
    });
    write(all, ink(theme_.materials.cues[arrow.cue],
                   arrow.cue == Cue::hint ? Emphasis::bold : Emphasis::none));
    if (!arrow.tag.empty()) return write(head_of(arrow), loud(arrow.cue));
    // Without colour, this is what tells the move that is advised from the one that was made.
    if (arrow.cue == Cue::hint) bracket(arrow.stops.back().rounded(), Cue::hint);
  }

  void draw(const Die& die) {
    Style style = theme_.text.plain;
    if (die.spent == Spent::no) style.emphasis = Emphasis::reverse;
    canvas_.fill(die.box.rounded(), {U' ', style});
    taken_.push_back(die.box.rounded());
    write(glyphs_of(die), style);
  }

  void draw(const Pile& pile) {
    const Rect tray = pile.tray.rounded();
    const int rows = (pile.count * tray.height + pile.capacity - 1) / pile.capacity;
    const int top = pile.growth == Pointing::down ? tray.y : tray.bottom() - rows;
    canvas_.fill({tray.x, top, tray.width, rows},
                 {is_inked(pile.side) ? U'█' : U'=', theme_.text.plain});
  }

  void draw(const Course& course) { write(glyphs_of(course, theme_), ink(board_.trim)); }

 private:
  /// The solid pieces are those of the ink's own tone.
  bool is_inked(Side side) const { return (side == Side::white) == (theme_.paper == Paper::dark); }

  Style ink(Colour colour, Emphasis emphasis = Emphasis::none) const {
    return {colour, theme_.text.plain.paper, emphasis};
  }
  Style quiet(Cue cue) const { return ink(theme_.materials.cues[cue], Emphasis::bold); }
  Style loud(Cue cue) const { return ink(theme_.materials.cues[cue], Emphasis::reverse); }

  /// A font with only half blocks has square corners in place of these.
  char32_t trusted(char32_t glyph) const {
    constexpr std::u32string_view round = U"╭╮╰╯▗▖▝▘▆▂";
    const std::size_t found = round.find(glyph);
    return theme_.blocks == Blocks::halves && found < round.size() ? U"┌┐└┘▄▄▀▀██"[found] : glyph;
  }

  /// It keeps the paper that is there.
  void put(PlacedGlyph each, Style style) {
    if (canvas_.bounds().contains(each.at)) style.paper = canvas_.at(each.at).style.paper;
    canvas_.put(each.at, {each.glyph, style});
  }
  void write(const Glyphs& glyphs, Style style) {
    for (const PlacedGlyph each : glyphs) put(each, style);
  }

  /// Squares have unused ones beside them for this. A checker gives up its own edges.
  void bracket(Rect area, Cue cue) {
    const std::u32string_view brackets = brackets_of(cue);
    const bool is_pair = brackets[0] != U' ';
    if (has_squares_ || (!is_pair && area.height == 1)) area = area.inset(-1, 0);
    if (cue != Cue::cursor) area = area.row(is_pair ? (area.height - 1) / 2 : 0);
    const Style style = cue == Cue::cursor && area.height == 1 ? loud(cue) : quiet(cue);
    if (area.width == 4 && !has_squares_ && is_pair) area.width = 3;
    for (int y = area.y; y < area.bottom(); ++y) {
      if (is_pair) put({{area.x, y}, brackets[0]}, style);
      put({{area.right() - 1, y}, brackets[1]}, style);
    }
  }

  Canvas& canvas_;
  const Theme& theme_;
  const BoardMaterials& board_;
  bool has_squares_ = false;
  std::vector<Rect> taken_;  ///< By pieces and dice, which arrows pass under.
};

}  // namespace

void paint_letters(Canvas& canvas, const Tableau& tableau, const Theme& theme) {
  LetterPainter painter(canvas, theme);
  for_each_thing(tableau, [&painter](const auto& thing) { painter.draw(thing); });
}

}  // namespace tavli::tui::art
