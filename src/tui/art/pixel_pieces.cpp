// What is picked up and put down, in pixels: pieces, dice and borne-off checkers.

#include <string>

#include "tui/art/pixels.hpp"
#include "tui/art/stroke_font.hpp"

namespace tavli::tui::art {
namespace {

/// Of the box that a piece stands in, leaving room for a ring.
constexpr float piece_radius = 0.475F;
// A piece is seen from a little in front. These are heights below its middle, in radii.
constexpr float foot = 0.055F;
constexpr float face_of_man = -0.055F;
constexpr float face_of_king = -0.24F;
constexpr float face_radius = 0.945F;

constexpr Coat over(Coat top, Coat under) {
  const float opacity = top.opacity + under.opacity * (1 - top.opacity);
  return {mix(under.pigment, top.pigment, top.opacity / (opacity + 1e-6F)), opacity};
}

/// A polished surface under a lamp at the top left. `tilt` is the way that it faces.
Pigment lit(const PieceColours& colours, Spot tilt) {
  const float upright = 1 / std::sqrt(1 + dot(tilt, tilt));
  const float diffuse = (dot(tilt, {-0.45F, -0.58F}) + 0.68F) * upright;
  const float mirrored = saturate((dot(tilt, {-0.27F, -0.35F}) + 0.897F) * upright);
  float sheen = mirrored * mirrored;
  sheen *= sheen;
  sheen *= sheen;
  const float glint = sheen * sheen * sheen * sheen * sheen * sheen;
  const Pigment body =
      mix(colours.shade, colours.body, std::clamp(0.1F + 1.25F * diffuse, 0.0F, 1.1F));
  return mix(body, gleam, 0.07F * sheen + 0.3F * glint);
}

/// How steeply a face falls away outwards: a dish, a groove, a raised rim and a rounded edge.
float slope_at(float radius) {
  const auto groove = [radius](float at, float width) {
    const float off = (radius - at) / width;
    return -off * std::exp(-off * off);
  };
  const float edge = ease(0.8F, 1.04F, radius);
  return -0.42F * radius * (1 - ease(0.5F, 0.6F, radius)) + 1.35F * groove(0.67F, 0.065F) +
         0.6F * groove(0.3F, 0.05F) + 1.7F * edge * edge;
}

/// One disc whose face and foot are at those heights, where `at` is in radii.
Coat disc_at(const PieceColours& colours, Spot at, float face, float base, float radius) {
  const float edge = (length({at.x, at.y - std::clamp(at.y, face, base)}) - face_radius) * radius;
  if (edge > 0.5F) return {{}, 0};
  const Pigment wall = mix(colours.shade, colours.body, 0.22F - 0.3F * at.x) * 0.86F;
  const Spot from_centre = Spot{at.x, at.y - face} * (1 / face_radius);
  const float out = length(from_centre);
  const Pigment top = lit(colours, unit(from_centre) * slope_at(std::min(out, 1.0F)));
  const Pigment both = mix(wall, top, cover((out - 1) * radius));
  // A hairline keeps it apart from a ground of its own tone, and from the next in a stack.
  const float hairline = colours.ink.rgb().green > 128 ? 0.24F : 0.45F;
  return {mix(both, colours.ink, hairline * cover(-edge - 0.8F)), cover(edge)};
}

Coat piece_at(const PieceColours& colours, Crown crown, Spot at, float radius) {
  if (crown == Crown::none) return disc_at(colours, at, face_of_man, foot, radius);
  const Coat lower = disc_at(colours, at, 0.01F, foot + 0.08F, radius);
  const float seam = (length({at.x, at.y + 0.06F}) - face_radius) * radius;
  const Coat band{Pigment(colours.crown) * (0.95F - 0.25F * at.x), cover(seam)};
  return over(disc_at(colours, at, face_of_king, face_of_king + 0.11F, radius), over(band, lower));
}

void paint_crown(Raster& raster, Spot centre, float radius, Coat gold) {
  std::array<Spot, 7> corners{{{-0.36F, 0.18F},
                               {-0.47F, -0.22F},
                               {-0.2F, -0.02F},
                               {0, -0.38F},
                               {0.2F, -0.02F},
                               {0.47F, -0.22F},
                               {0.36F, 0.18F}}};
  for (Spot& corner : corners) corner = centre + corner * radius;
  Outline crown(raster, box_round(centre, 0.65F * radius), 1.2F + 0.03F * radius);
  crown.polygon(corners, 0.015F * radius);
  for (const int tip : {1, 3, 5}) crown.line(corners[tip], corners[tip], 0.075F * radius);
  crown.line(centre + Spot{-0.32F, 0.32F} * radius, centre + Spot{0.32F, 0.32F} * radius,
             0.055F * radius);
  crown.shade([&](Spot at, float distance) {
    const float light = 1.04F - dot(at - centre, {0.2F, 0.5F}) / radius;
    return over({gold.pigment * light, gold.opacity * cover(distance)},
                {shadow, 0.5F * gold.opacity * cover(distance - 0.7F)});
  });
}

/// The shadow of a shape whose edge is at those distances, for something of that size.
template <class Distance>
void cast_shadow(Raster& raster, Spot centre, float radius, float lift, float strength,
                 Distance distance_at) {
  const Spot fall = Spot{0.07F + 0.14F * lift, 0.13F + 0.2F * lift} * radius;
  const float blur = (0.17F + 0.12F * lift) * radius;
  raster.shade(pixels_of(box_round(centre + fall, 1.3F * radius + blur)), [&](Spot at) {
    return Coat{shadow, strength * (1 - ease(-blur, blur, distance_at(at - fall - centre)))};
  });
}

}  // namespace

const PartPainter::Sprite& PartPainter::sprite(Side side, Crown crown, float radius) {
  const auto quarters = static_cast<int>(4 * radius);
  for (const Sprite& made : sprites_) {
    if (made.side == side && made.crown == crown && made.radius == quarters) return made;
  }
  radius = static_cast<float>(quarters) / 4;
  Sprite made{side, crown, quarters, static_cast<int>(1.2F * radius) + 2};
  // The grooves of a small piece are finer than its pixels, so each pixel is sampled four times.
  const std::vector<Spot> samples =
      radius > 30 ? std::vector<Spot>{{0.5F, 0.5F}}
                  : std::vector<Spot>{{0.3F, 0.3F}, {0.7F, 0.3F}, {0.3F, 0.7F}, {0.7F, 0.7F}};
  for (int y = -made.half; y < made.half; ++y) {
    for (int x = -made.half; x < made.half; ++x) {
      Coat sum{{}, 0};
      for (const Spot sample : samples) {
        const Spot at = Spot{static_cast<float>(x), static_cast<float>(y)} + sample;
        const Coat coat = piece_at(materials_.pieces[side], crown, at * (1 / radius), radius);
        sum = {sum.pigment + coat.pigment * coat.opacity, sum.opacity + coat.opacity};
      }
      made.coats.push_back({sum.pigment * (1 / (sum.opacity + 1e-6F)),
                            sum.opacity / static_cast<float>(samples.size())});
    }
  }
  return sprites_.emplace_back(std::move(made));
}

void PartPainter::draw(Raster& raster, const Piece& piece) {
  const Box box = stage_(piece.box);
  const float radius = piece_radius * box.width;
  const PieceColours& colours = materials_.pieces[piece.side];
  const Spot ground{std::round(middle_of(box).x), std::round(middle_of(box).y)};
  const Spot centre{ground.x, ground.y - std::round(0.12F * piece.lift * radius)};
  const bool is_king = piece.crown == Crown::worn;
  cast_shadow(raster, ground, radius, piece.lift + (is_king ? 0.3F : 0), 0.56F * piece.presence,
              [radius](Spot at) { return length(at) - 0.97F * radius; });

  if (piece.cue && piece.cue != Cue::last_move) {
    const bool is_faint = piece.cue == Cue::movable;
    const float width = std::max(1.6F, 0.1F * radius) * (is_faint ? 0.7F : 1);
    const float above = is_king ? face_of_king : face_of_man;
    const float below = is_king ? foot + 0.08F : foot;
    raster.shade(pixels_of(box_round(centre, 1.3F * radius + 2)), [&](Spot at) {
      at = at - centre;
      const float out = length({at.x, at.y - std::clamp(at.y, above * radius, below * radius)}) -
                        face_radius * radius;
      return Coat{materials_.cues[*piece.cue],
                  (is_faint ? 0.8F : 1) * piece.presence * cover(out - width) * cover(-out - 1)};
    });
  }

  const Sprite& made = sprite(piece.side, piece.crown, radius);
  const Rect area = box_round(centre, static_cast<float>(made.half)).rounded();
  raster.shade(area, [&](Spot at) {
    Coat coat = made.coats[(static_cast<int>(at.y) - area.y) * area.width + static_cast<int>(at.x) -
                           area.x];
    coat.opacity *= piece.presence;
    return coat;
  });

  const Spot face = centre + Spot{0, (is_king ? face_of_king : face_of_man) * radius};
  if (is_king) paint_crown(raster, face, radius, {colours.crown, piece.presence});
  if (piece.count > 0) {
    const std::string number = std::to_string(piece.count);
    raster.disc(face, 0.56F * radius, {lit(colours, {}), 0.9F});
    Lettering{number, 0.6F * radius, 0.17F}.outline(raster, face).fill({colours.ink});
  } else if (piece.cue == Cue::last_move) {
    // A pale mark would be lost on a white checker.
    raster.disc(face, 0.14F * radius + 0.9F, {shadow, 0.45F});
    raster.disc(face, 0.14F * radius, {materials_.cues[Cue::last_move]});
  }
}

void PartPainter::draw(Raster& raster, const Die& die) const {
  const Box box = stage_(die.box);
  const Spot centre = middle_of(box);
  const float half = box.width / 2;
  const PieceColours& colours = materials_.pieces[die.side];
  const float presence = die.spent == Spent::yes ? 0.32F : 1;
  const Spot right{std::cos(die.angle), std::sin(die.angle)};
  const Spot down{-right.y, right.x};
  const auto turned = [=](Spot at) { return Spot{dot(at, right), dot(at, down)}; };
  const auto edge_at = [=](Spot at) {
    return distance_to(box_round({}, half), 0.3F * half, turned(at));
  };
  if (die.spent == Spent::no) cast_shadow(raster, centre, half, 0.4F, 0.55F, edge_at);

  raster.shade(pixels_of(box_round(centre, 1.5F * half)), [&](Spot at) {
    at = at - centre;
    const float side = edge_at(at - Spot{0.03F, 0.1F} * half);
    const float edge = edge_at(at);
    if (std::min(edge, side) > 0.5F) return Coat{{}, 0};
    const Spot outward{edge_at(at + Spot{1, 0}) - edge, edge_at(at + Spot{0, 1}) - edge};
    Pigment top = lit(colours, outward * (1.1F * ease(-0.2F * half, 0.05F * half, edge)));

    const Spot on_face = turned(at) * (1 / (0.52F * half));
    const Spot pip{std::clamp(std::round(on_face.x), -1.0F, 1.0F),
                   std::clamp(std::round(on_face.y), -1.0F, 1.0F)};
    if (has_pip(die.face, static_cast<int>(pip.x) + 1, static_cast<int>(pip.y) + 1)) {
      const Spot off = (on_face - pip) * (0.52F * half);
      const float size = (die.face == 1 ? 0.25F : 0.185F) * half;
      const Pigment dimple =
          mix(colours.ink, colours.body, 0.22F * saturate((off.x + off.y) / size));
      top = mix(top, dimple, cover(length(off) - size));
    }
    const Coat whole = over({top, cover(edge)}, {Pigment(colours.shade) * 0.8F, cover(side)});
    return Coat{whole.pigment, whole.opacity * presence};
  });
}

void PartPainter::draw(Raster& raster, const Pile& pile) const {
  const Box tray = grown(Box::of(stage_.sharp(pile.tray)), -1.5F);
  const PieceColours& colours = materials_.pieces[pile.side];
  const float share = 1.0F / static_cast<float>(pile.capacity);
  for (int i = 0; i < pile.count; ++i) {
    const int slot = pile.growth == Pointing::down ? i : pile.capacity - 1 - i;
    const Box box = grown(tray.part(0, static_cast<float>(slot) * share, 1, share), -0.4F);
    const Spot centre = middle_of(box);
    raster.shade(pixels_of(box), [&](Spot at) {
      const Spot off{(at.x - centre.x) * 2 / box.width, (at.y - centre.y) * 2 / box.height};
      return Coat{lit(colours, {0.9F * off.x, 1.1F * off.y * off.y * off.y}),
                  cover(distance_to(box, 0.3F * box.height, at))};
    });
  }
}

}  // namespace tavli::tui::art
