// What is written and marked on a board, in pixels.

#include "tui/art/pixels.hpp"
#include "tui/art/stroke_font.hpp"

namespace tavli::tui::art {
namespace {

/// Smaller figures cannot be read.
constexpr float least_figure = 6;

struct ArrowStyle {
  float radius = 0;  ///< Of the shaft, as a share of a place's width.
  float opacity = 0;
};

constexpr ArrowStyle style_of(Cue cue) {
  switch (cue) {
    case Cue::last_move: return {0.021F, 0.72F};
    case Cue::preview: return {0.026F, 0.8F};
    case Cue::line: return {0.036F, 0.85F};
    default: return {0.06F, 0.9F};
  }
}

/// Cuts that length off the end of a path, and says where it ended.
Spot shorten(std::vector<Spot>& path, float cut) {
  const Spot end = path.back();
  while (path.size() > 2 && length(path[path.size() - 2] - end) < cut) path.pop_back();
  const Spot before = path[path.size() - 2];
  const float kept = std::max(0.01F, length(end - before) - cut);
  path.back() = before + unit(end - before) * kept;
  return end;
}

void add_head(Outline& shape, Spot base, Spot tip, float radius) {
  const Spot across = Spot{tip.y - base.y, base.x - tip.x} * 0.58F;
  shape.polygon(std::array{tip, base + across, base - across}, radius);
}

/// Small figures on a plate with round ends.
void paint_plate(Raster& raster, Spot middle, const Lettering& text, Pigment plate, Pigment ink) {
  const float width = std::max(text.width(), text.height);
  const Box box = grown({middle.x - width / 2, middle.y - text.height / 2, width, text.height},
                        0.45F * text.height);
  raster.slab(grown(box, 1), box.height / 2 + 1, {shadow, 0.45F});
  raster.slab(box, box.height / 2, {plate});
  text.outline(raster, middle).fill({ink});
}

}  // namespace

void PartPainter::paint(Raster& raster, const Part& part) {
  std::visit([&](const auto& each) { draw(raster, each); }, part);
}

Rect PartPainter::extent(const Part& part) const {
  const Box box = std::visit(
      [this]<class Kind>(const Kind& each) {
        if constexpr (std::is_same_v<Kind, Arrow>) {
          return grown(box_round(path_of(each)), 0.8F * stage_(each.stops[0]).width + 20);
        } else if constexpr (std::is_same_v<Kind, Course>) {
          const Box band = stage_(each.band);
          return grown(band, 0.45F * band.height);
        } else if constexpr (std::is_same_v<Kind, Pile>) {
          return stage_(each.tray);
        } else {
          const Box own = stage_(each.box);
          return grown(own, std::max(16.0F, 0.42F * own.width));
        }
      },
      part);
  return pixels_of(grown(box, 1));
}

void PartPainter::draw(Raster& raster, const Label& label) const {
  const Box box = stage_(label.box);
  const BoardMaterials& board = materials_.board;
  if (label.surface == Surface::square) {
    const Lettering number{label.text, std::max(least_figure, 0.14F * box.height)};
    const float margin = 0.07F * box.height;
    number
        .outline(raster, {box.x + margin + number.width() / 2, box.y + margin + number.height / 2})
        .fill({board.light_square.colour, 0.62F});
    return;
  }
  const float rail = std::min(box.width, box.height);
  const Lettering name{label.text, std::max(least_figure, std::min(0.4F * rail, 4 + 0.24F * rail)),
                       label.cue ? 0.17F : 0.125F, 0, 0.26F};
  const Spot centre = middle_of(box);
  if (label.cue > Cue::movable) {
    const Box plate = grown({centre.x - 0.8F * name.height, centre.y - name.height / 2,
                             1.6F * name.height, name.height},
                            0.32F * name.height);
    raster.slab(plate, 0.45F * name.height, {materials_.cues[*label.cue], 0.92F});
  }
  const Pigment ink = label.cue > Cue::movable ? materials_.cues.ink
                      : label.cue              ? board.lit_ink
                                               : board.frame_ink;
  name.outline(raster, centre).fill({ink});
}

void PartPainter::draw(Raster& raster, const Tint& tint) const {
  const Box square = Box::of(stage_.sharp(tint.box));
  // A flat square has no grain to show through.
  if (materials_.board.dark_square.grain == Grain::none)
    return raster.slab(square, 0, {materials_.tints.last_move});
  raster.slab(square, 0, {materials_.cues[Cue::last_move], 0.36F});
}

void PartPainter::draw(Raster& raster, const Dot& mark) const {
  const Box box = stage_(mark.box);
  const Spot centre = middle_of(box);
  const Pigment colour = materials_.cues[mark.cue];
  const float line = std::max(1.3F, 0.035F * box.width);
  if (mark.cue == Cue::last_move) {
    raster.ring(centre, 0.13F * box.width, line + 1.4F, {shadow, 0.35F});
    return raster.ring(centre, 0.13F * box.width, line, {colour});
  }

  if (!mark.text.empty()) {
    const Lettering number{mark.text, std::max(least_figure + 1, 0.2F * box.width), 0.17F};
    return paint_plate(raster, centre, number, colour, materials_.cues.ink);
  }
  const float radius = 0.125F * box.width;
  raster.disc(centre + Spot{0.3F, 0.7F}, radius + 0.9F, {shadow, 0.35F});
  raster.disc(centre, radius, {colour, 0.96F});
  if (mark.cue == Cue::cursor) raster.ring(centre, 1.7F * radius, line, {colour});
}

std::vector<Spot> PartPainter::path_of(const Arrow& arrow) const {
  std::vector<Spot> path{stage_(middle_of(arrow.stops[0]))};
  for (const Box stop : std::span(arrow.stops).subspan(1)) {
    const Spot from = path.back();
    const Spot to = stage_(middle_of(stop));
    Spot pull = (from + to) * 0.5F;
    if (arrow.via) {
      const float most = 0.3F * std::abs(to.x - from.x) + 0.5F * stage_(stop).width;
      pull.y += std::clamp(stage_(Spot{0, *arrow.via}).y - pull.y, -most, most);
    }
    // Even a straight line goes in pieces, since only the pixels round each piece are looked at.
    add_curve(path, from + (pull - from) * 0.667F, to + (pull - to) * 0.667F, to, 24);
  }
  return path;
}

void PartPainter::draw(Raster& raster, const Arrow& arrow) const {
  const float place = stage_(arrow.stops[0]).width;
  const ArrowStyle style = style_of(arrow.cue);
  const float radius = std::max(0.8F, style.radius * place);
  std::vector<Spot> path = path_of(arrow);
  Outline shape(raster, grown(box_round(path), 0.4F * place + 4), 1.6F + 0.3F * radius);

  // The last play stops short of the checker that made it.
  std::ranges::reverse(path);
  shorten(path, (arrow.cue == Cue::last_move ? 0.17F : 0.3F) * place);
  std::ranges::reverse(path);
  if (arrow.cue == Cue::last_move) shorten(path, 0.44F * place);
  const Spot tip = shorten(path, 0.1F * place + 3.6F * radius);
  shape.polyline(path, radius);
  add_head(shape, path.back(), tip, 0.3F * radius);
  const Pigment colour = materials_.cues[arrow.cue];
  shape.fill({colour, style.opacity}, {shadow, 0.6F * style.opacity});
}

void PartPainter::paint_tag(Raster& raster, const Arrow& arrow) const {
  if (arrow.tag.empty()) return;
  const std::vector<Spot> path = path_of(arrow);
  // Ranks stand near the end, where rival moves have parted.
  const Spot near_end = path[path.size() - (arrow.via ? 9 : 13)];
  const float place = stage_(arrow.stops[0]).width;
  const Lettering tag{arrow.tag, std::max(least_figure + 2, 0.17F * place), 0.17F};
  paint_plate(raster, near_end, tag, materials_.cues[arrow.cue], materials_.cues.ink);
}

void PartPainter::draw(Raster& raster, const Course& course) const {
  const Box band = stage_(course.band);
  const float pitch = course.pitch * static_cast<float>(stage_.cell.width);
  const Spot head{stage_(course.head).x, std::floor(stage_(course.head).y) + 0.5F};
  const Spot tray{stage_(course.tray).x, std::floor(stage_(course.tray).y) + 0.5F};
  const Spot turn = stage_(Spot{course.turn, 0});
  const Spot home{stage_(Spot{course.home, 0}).x, tray.y};
  const Spot back{tray.x > turn.x ? 1.0F : -1.0F, 0};
  const float bend = std::abs(tray.y - head.y) * 0.5F;
  const float radius = std::max(0.5F, 0.013F * pitch);

  Outline shape(raster, grown(band, 0.4F * band.height));
  const Spot before_turn = Spot{turn.x, head.y} + back * (0.7F * bend);
  const Spot after_turn{before_turn.x, tray.y};
  std::vector<Spot> path{head, before_turn};
  add_curve(path, before_turn - back * (1.3F * bend), after_turn - back * (1.3F * bend), after_turn,
            20);
  path.push_back(home + back * (0.25F * pitch));
  shape.polyline(path, radius);
  shape.line(head, head, 0.11F * pitch);
  for (const float points : {2.5F, 8.5F}) {
    for (const auto& [at, way] : {std::pair{head - back * (points * pitch), back * -1},
                                  std::pair{Spot{turn.x, tray.y} + back * (2.5F * pitch), back}}) {
      add_head(shape, at - way * (0.11F * pitch), at + way * (0.11F * pitch), 0);
    }
  }

  // A small house stands where the home begins, and the line then turns into the tray.
  const Spot door = home + back * (0.6F * pitch);
  const float house = 0.2F * pitch;
  const Spot mouth = tray + Spot{0, tray.y > head.y ? 0.62F : -0.62F} * bend;
  path = {door + back * (1.6F * house), tray - back * (0.55F * bend)};
  add_curve(path, tray - back * (0.2F * bend), (tray * 0.7F + mouth * 0.3F), mouth, 8);
  shape.polyline(path, radius);
  add_head(shape, mouth, mouth + (mouth - tray) * 0.55F, 0);
  std::array<Spot, 11> walls{{{0, -1.1F},
                              {1.15F, 0},
                              {0.8F, 0},
                              {0.8F, 0.9F},
                              {0.25F, 0.9F},
                              {0.25F, 0.2F},
                              {-0.25F, 0.2F},
                              {-0.25F, 0.9F},
                              {-0.8F, 0.9F},
                              {-0.8F, 0},
                              {-1.15F, 0}}};
  for (Spot& corner : walls) corner = door + corner * house;
  shape.polygon(walls);
  const Box bar = stage_(course.bar);
  shape.shade([&](Spot at, float distance) {
    const bool is_hidden = std::abs(at.x - middle_of(bar).x) < 0.7F * bar.width;
    if (std::abs(at.x - tray.x) < 0.75F * pitch) {
      // A tray is dark in every theme, but a frame may be pale.
      const bool is_in_tray = std::abs(at.y - middle_of(band).y) > band.height / 2;
      const BoardMaterials& board = materials_.board;
      return Coat{is_in_tray ? board.light_point.colour : board.trim, cover(distance)};
    }
    return Coat{materials_.pieces[course.side].body, is_hidden ? 0 : 0.58F * cover(distance)};
  });
}

}  // namespace tavli::tui::art
