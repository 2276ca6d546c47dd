#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>

#include "tui/draw/art.hpp"
#include "tui/draw/columns.hpp"

namespace tavli::tui {
namespace {

/// What stands on either side of a marked place, so that no cue depends on colour.
std::u32string_view brackets_of(Cue cue) {
  constexpr std::array<std::u32string_view, 6> pairs{U"''", U" *", U"??", U"<>", U"xx", U"[]"};
  return pairs.at(static_cast<int>(cue));
}

class LetteredArt final : public Art {
 public:
  LetteredArt(Canvas& canvas, const Theme& theme) : canvas_(canvas), theme_(theme) {}

  void ground(Box box, Ground ground) override {
    const Rect area = box.rounded();
    const bool plain = theme_.colours == ColourDepth::none;
    const char32_t glyph = plain && ground == Ground::dark_square ? U'░' : U' ';
    canvas_.fill(area, {glyph, {theme_.cues.ink, theme_.board.of(ground)}});
    if (plain && (ground == Ground::field || ground == Ground::tray)) {
      canvas_.outline(area.inset(-1, -1), {});
    }
  }

  void mark_square(Rect square, Cue cue) override {
    if (theme_.colours != ColourDepth::none) canvas_.fill(square, {U' ', style_of(cue)});
    const bool tall = cue == Cue::cursor;
    bracket(tall ? square : square.row((square.height - 1) / 2), cue);
  }

  void spike(Rect area, Pointing /*pointing*/, Tone tone, std::optional<Cue> /*cue*/) override {
    for (int y = area.y; y < area.bottom(); ++y) {
      overwrite({area.x + (area.width - 1) / 2, y}, tone == Tone::dark ? U':' : U'.');
    }
  }

  void piece(Box box, Figure figure) override {
    Rect area = box.rounded();
    const PieceColours& colours = theme_.pieces[figure.side];
    const Style style{colours.ink, colours.body};
    const bool hollow = figure.side == Side::white;
    if (area.height == 1) {
      if (area.width > 3) area.width -= 1;
      canvas_.fill(area, {hollow ? U' ' : U'█', style});
      canvas_.put(area.corner(), {hollow ? U'(' : U'[', style});
      canvas_.put({area.right() - 1, area.y}, {hollow ? U')' : U']', style});
    } else {
      if (area.height > 3) area = area.inset(1, 0);
      canvas_.fill(area, {hollow ? U' ' : U'█', style});
      if (hollow) canvas_.outline(area, style);
      const std::u32string_view corners = hollow ? U"╭╮╰╯" : U"▄▄▀▀";
      for (int i = 0; i < 4; ++i) {
        canvas_.put({i % 2 == 0 ? area.x : area.right() - 1, i < 2 ? area.y : area.bottom() - 1},
                    {corners[i], style});
      }
    }
    if (figure.crown == Crown::none) return;
    const std::string_view king = area.width > 2 ? "KK" : hollow ? "WK" : "BK";
    canvas_.write(area.row((area.height - 1) / 2), king,
                  {colours.ink, colours.body, Emphasis::bold}, Align::centre);
  }

  void mark_piece(Box box, Side /*side*/, Cue cue) override {
    const Rect area = box.rounded();
    const char32_t glyph = cue == Cue::cursor ? U'@' : brackets_of(cue)[1];
    canvas_.put({area.x + (area.width - 1) / 2, area.centre().y}, {glyph, style_of(cue)});
  }

  void count(Rect piece, Pointing /*stack*/, Side side, int count) override {
    const PieceColours& colours = theme_.pieces[side];
    const Point start{piece.x + (piece.width - 3) / 2, piece.centre().y};
    canvas_.write(start, fmt::format("{:^3}", count), {colours.ink, colours.body, Emphasis::bold});
  }

  void spot(Rect area, Cue cue, std::string_view text) override {
    const std::u32string_view brackets = brackets_of(cue);
    const int width = std::min(area.width, 2 + columns_of(text));
    const Rect line{area.x + (area.width - width) / 2, area.y + (area.height - 1) / 2, width, 1};
    canvas_.put(line.corner(), {brackets[0], style_of(cue)});
    canvas_.put({line.right() - 1, line.y}, {brackets[1], style_of(cue)});
    canvas_.write(line, text, style_of(cue), Align::centre);
  }

  void pile(Box box, Side side, int /*count*/) override {
    const PieceColours& colours = theme_.pieces[side];
    canvas_.fill(box.rounded(), {side == Side::white ? U'=' : U'█', {colours.ink, colours.body}});
  }

  void die(Rect area, int face, Side side, Spent spent) override {
    const PieceColours& colours = theme_.pieces[side];
    Style style{colours.ink, colours.body};
    if (theme_.colours == ColourDepth::none) style.emphasis = Emphasis::reverse;
    if (spent == Spent::yes) style = {theme_.cues.ink, theme_.board.tray};
    canvas_.fill(area, {U' ', style});
    if (area.height < 3) {
      return canvas_.put(area.centre(), {static_cast<char32_t>(U'0' + face), style});
    }
    const Point middle = area.centre();
    for (int index = 0; index < 9; ++index) {
      if (!has_pip(face, index % 3, index / 3)) continue;
      canvas_.put({middle.x + 2 * (index % 3 - 1), middle.y + index / 3 - 1},
                  {spent == Spent::yes ? U'·' : U'●', style});
    }
  }

  void label(Rect line, std::string_view text, std::optional<Cue> cue) override {
    const Point start{line.x + (line.width - columns_of(text)) / 2, line.y};
    if (!canvas_.bounds().contains(start)) return;
    Style style = canvas_.at(start).style;
    if (style.paper == theme_.board.frame) style.ink = theme_.board.frame_ink;
    canvas_.write(start, text, cue ? style_of(*cue) : style);
  }

 private:
  Style style_of(Cue cue) const {
    Style style = theme_.style_of(cue);
    if (theme_.colours == ColourDepth::none && cue == Cue::cursor)
      style.emphasis = Emphasis::reverse;
    return style;
  }

  void overwrite(Point at, char32_t glyph) {
    if (canvas_.bounds().contains(at)) canvas_.put(at, {glyph, canvas_.at(at).style});
  }

  void bracket(Rect area, Cue cue) {
    const std::u32string_view brackets = brackets_of(cue);
    for (int y = area.y; y < area.bottom(); ++y) {
      if (brackets[0] != U' ') overwrite({area.x - 1, y}, brackets[0]);
      overwrite({area.right(), y}, brackets[1]);
    }
  }

  Canvas& canvas_;
  const Theme& theme_;
};

}  // namespace

std::unique_ptr<Art> lettered_art(Canvas& canvas, const Theme& theme) {
  return std::make_unique<LetteredArt>(canvas, theme);
}

}  // namespace tavli::tui
