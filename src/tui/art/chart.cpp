#include "tui/art/chart.hpp"

#include <memory>

#include "tui/art/mosaic.hpp"
#include "tui/art/pixels.hpp"

namespace tavli::tui::art {
namespace {

Colour colour_of(Chart::Swing swing, const Theme& theme) {
  const CueColours& cues = theme.materials.cues;
  return swing.gravity == 3   ? cues.victim
         : swing.gravity == 2 ? cues.played
                              : theme.text.accent.ink;
}

void plot_pixels(Raster& raster, const Chart& chart, const Theme& theme) {
  const Pigment paper = theme.text.plain.paper;
  const Pigment ivory = theme.materials.pieces[Side::white].body;
  const Pigment ebony = theme.materials.pieces[Side::black].shade;
  const Box whole = Box::of(raster.clip());
  const float pen = std::max(0.7F, static_cast<float>(theme.cell.height) / 24);
  const Box plot = grown(whole, -6 * pen);
  const float stride = plot.width / static_cast<float>(chart.turns.size());
  const auto spot = [&](std::size_t turn, float chance) {
    return Spot{plot.x + stride * static_cast<float>(turn), plot.y + (1 - chance) * plot.height};
  };
  std::vector<Spot> curve{spot(0, chart.turns[0].before)};
  for (const Chart::Swing swing : chart.turns) curve.push_back(spot(curve.size(), swing.after));

  // Whoever leads has the area between the curve and the middle in their own colour.
  raster.slab(whole, 5 * pen, {mix(paper, theme.materials.board.dark_square.colour, 0.5F)});
  const float even = std::floor(middle_of(plot).y) + 0.5F;
  raster.shade(plot.rounded(), [&](Spot at) {
    const float along = std::max(0.0F, (at.x - plot.x) / stride);
    const std::size_t turn = std::min(static_cast<std::size_t>(along), chart.turns.size() - 1);
    const float height =
        std::lerp(curve[turn].y, curve[turn + 1].y, along - static_cast<float>(turn));
    const float lead = std::abs(at.y - even) / plot.height;
    return at.y < even ? Coat{ivory, (0.68F + 0.6F * lead) * cover(height - at.y)}
                       : Coat{ebony, (0.65F + 0.7F * lead) * cover(at.y - height)};
  });
  raster.slab({whole.x, even - 0.5F, whole.width, 1}, 0, {theme.text.faint.ink});
  Outline line(raster, whole);
  line.polyline(curve, 0.8F * pen);
  line.fill({ivory, 0.9F});

  const Spot now = curve[chart.cursor + 1];
  const Coat cursor{theme.materials.cues.cursor};
  raster.slab({std::round(now.x - pen), whole.y, std::round(2 * pen), whole.height}, 0, cursor);
  // An error runs from a ring, where the chances stood, to a dot, where it left them.
  for (std::size_t turn = 0; turn < chart.turns.size(); ++turn) {
    const Chart::Swing swing = chart.turns[turn];
    if (swing.gravity == 0) continue;
    const Coat coat{colour_of(swing, theme)};
    const float size = (1.9F + 0.7F * static_cast<float>(swing.gravity)) * pen;
    const std::array ends{spot(turn, swing.before), curve[turn + 1]};
    Outline fall(raster, grown(box_round(ends), size), 1.8F);
    fall.line(ends[0], ends[1], 1.3F * pen);
    for (const Spot end : ends) fall.line(end, end, size);
    fall.fill(coat, {shadow, 0.8F});
    raster.disc(ends[0], size - 1.3F * pen, {paper});
  }
  raster.ring(now, 5 * pen, 1.6F * pen, cursor);
}

/// Without colour a bar is all ink: solid for White's lead, and shaded for Black's.
void plot_letters(Canvas& canvas, Point axis, int reach, float chance, Style style) {
  const auto halves =
      static_cast<int>(std::lround((chance - 0.5F) * 4 * static_cast<float>(reach)));
  for (int row = 0; 2 * row < std::abs(halves); ++row) {
    const char32_t glyph = halves < 0 ? U'░' : 2 * row + 1 == halves ? U'▄' : U'█';
    canvas.put({axis.x, halves < 0 ? axis.y + 1 + row : axis.y - 1 - row}, {glyph, style});
  }
}

/// An error is a bar of its own colour, from where the chances stood to where it left them.
void plot_blocks(Canvas& canvas, Point axis, int reach, Chart::Swing swing, Colour ground,
                 const Theme& theme) {
  const Rect column{axis.x, axis.y - reach, 1, 2 * reach + 1};
  const auto between = [=](float one, float other) {
    const auto height = [=](float chance) {
      return static_cast<float>(axis.y + (chance < 0.5F ? 1 : 0)) +
             (1 - 2 * chance) * static_cast<float>(reach);
    };
    return Box{static_cast<float>(axis.x), height(std::max(one, other)), 1,
               std::max(0.125F, std::abs(height(one) - height(other)))};
  };
  Mosaic mosaic(column, theme.blocks, ground);
  const Side leader = swing.after >= 0.5F ? Side::white : Side::black;
  mosaic.paint(Shape::block, between(0.5F, swing.after), theme.materials.pieces[leader].body);
  if (swing.gravity > 0)
    mosaic.paint(Shape::block, between(swing.before, swing.after), colour_of(swing, theme));
  mosaic.copy_to(canvas);
}

void plot_cells(Canvas& canvas, Rect area, const Chart& chart, const Theme& theme) {
  // By gravity. Question marks would run together, and two side by side would read as a blunder.
  const std::u32string_view signs = theme.charset == Charset::unicode ? U"─·•●" : U"-.oO";
  const int reach = (area.height - 2) / 2;
  for (int x = 0; x < area.width; ++x) {
    const std::size_t turn = chart.turn_at(x, area.width);
    Chart::Swing swing = chart.turns[turn];
    // In a short game most columns only widen a neighbour's.
    const bool is_own = chart.column_of(turn, area.width) == x;
    if (!is_own) swing.gravity = 0;
    const bool is_cursor = is_own && turn == chart.cursor;
    const Point axis{area.x + x, area.bottom() - 2 - reach};
    Style line = theme.text.faint;
    if (theme.medium == Medium::letters) {
      plot_letters(canvas, axis, reach, swing.after,
                   is_cursor ? theme.text.accent : theme.text.plain);
    } else {
      line = {theme.materials.board.light_square.colour,
              is_cursor ? theme.materials.tints.cursor : theme.materials.board.tray.colour};
      plot_blocks(canvas, axis, reach, swing, line.paper, theme);
      const bool crosses = (swing.before < 0.5F) != (swing.after < 0.5F);
      if (swing.gravity > 0 && crosses) line.paper = colour_of(swing, theme);
    }
    canvas.put(axis, {x < 3 ? U"50%"[x] : U'─', line});
    const Style style = is_cursor           ? theme.text.accent
                        : swing.gravity > 1 ? theme.text.warning
                                            : theme.text.faint;
    canvas.put({axis.x, area.bottom() - 1}, {is_cursor ? U'▲' : signs.at(swing.gravity), style});
  }
}

/// The part of an upright bar that is White's.
Box whites_part(Box bar, float chance, Side near) {
  return bar.part(0, near == Side::white ? 1 - chance : 0, 1, chance);
}

void bar_in_pixels(Raster& raster, float chance, Side near, const Theme& theme) {
  const Rect all = raster.clip();
  // Words may begin in the next column.
  const int width = std::min(all.width * 3 / 4, theme.cell.height * 3 / 4);
  const Box rim = Box::of({all.x, all.y, width, all.height});
  const Box bar = grown(rim, -1);
  const Box white = whites_part(bar, chance, near);
  const float corner = 0.3F * bar.width;
  raster.slab(rim, corner + 1, {theme.materials.board.trim, 0.75F});
  raster.shade(all, [&](Spot at) {
    const float is_white = cover(std::abs(at.y - middle_of(white).y) - white.height / 2);
    const auto rounded = [&](Side side) {
      const PieceColours& colours = theme.materials.pieces[side];
      return mix(colours.body, colours.shade, 0.6F * ease(0.35F, 1, (at.x - bar.x) / bar.width));
    };
    return Coat{mix(rounded(Side::black), rounded(Side::white), is_white),
                cover(distance_to(bar, corner, at))};
  });
  raster.slab({rim.x, std::floor(middle_of(rim).y) - 1, rim.width, 2}, 0,
              {theme.materials.cues.played});
}

void bar_in_cells(Canvas& canvas, Rect area, float chance, Side near, const Theme& theme) {
  const Box white = whites_part(Box::of(area), chance, near);
  if (theme.medium == Medium::letters) {
    const std::array<Cell, 2> tones{{{U'█', theme.text.plain}, {U'░', theme.text.faint}}};
    const std::size_t light = theme.paper == Paper::dark ? 0 : 1;
    canvas.fill(area, tones[1 - light]);
    const int rows = white.rounded().height;
    canvas.fill({area.x, near == Side::white ? area.bottom() - rows : area.y, area.width, rows},
                tones[light]);
    return;
  }
  // Ebony itself would be lost on the paper.
  const Colour dark =
      Colour(mix(theme.materials.pieces[Side::black].body, theme.text.faint.ink, 0.25F).rgb());
  Mosaic mosaic(area, theme.blocks, dark.or_256(238));
  mosaic.paint(Shape::block, white, theme.materials.pieces[Side::white].body);
  mosaic.copy_to(canvas);
  // The middle of an even number of rows is the foot of one.
  const Point middle{area.x, area.y + (area.height - 1) / 2};
  const Cell under = canvas.at(middle);
  if (under.glyph != U' ') return;
  canvas.fill(
      {area.x, middle.y, area.width, 1},
      {area.height % 2 == 1 ? U'─' : U'▁', {theme.materials.cues.played, under.style.paper}});
}

}  // namespace

int Chart::column_of(std::size_t turn, int columns) const {
  return static_cast<int>((2 * turn + 1) * columns / (2 * turns.size()));
}

std::size_t Chart::turn_at(int column, int columns) const {
  if (column_of(cursor, columns) == column) return cursor;
  std::optional<std::size_t> worst;
  for (std::size_t turn = 0; turn < turns.size(); ++turn) {
    if (column_of(turn, columns) != column) continue;
    if (!worst || turns[turn].gravity > turns[*worst].gravity) worst = turn;
  }
  return worst.value_or((2 * column + 1) * turns.size() / (2 * columns));
}

void paint(Canvas& canvas, Rect area, const Chart& chart, const Theme& theme) {
  if (theme.medium != Medium::pixels) return plot_cells(canvas, area, chart, theme);
  const auto picture = std::make_shared<Picture>(blank_picture(area, theme));
  Raster raster(*picture);
  plot_pixels(raster, chart, theme);
  canvas.place(area, picture);
}

void draw_chances_bar(Canvas& canvas, Rect area, double white_chance, Side near,
                      const Theme& theme) {
  area = area.within(canvas.bounds());
  if (area.is_empty()) return;
  const float chance = saturate(static_cast<float>(white_chance));
  if (theme.medium != Medium::pixels) return bar_in_cells(canvas, area, chance, near, theme);
  const auto picture = std::make_shared<Picture>(blank_picture(area, theme));
  Raster raster(*picture);
  bar_in_pixels(raster, chance, near, theme);
  canvas.place(area, picture);
}

}  // namespace tavli::tui::art
