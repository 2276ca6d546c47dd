// The board itself, in pixels: its timber, its hollows and its inlay.

#include <cstdint>

#include "tui/art/pixels.hpp"

namespace tavli::tui::art {
namespace {

/// From -1 to 1, and the same on every machine.
constexpr float scatter(std::uint32_t seed) {
  seed = (seed ^ seed >> 16) * 0x7FEB352DU + 0x9E3779B9U;
  seed = (seed ^ seed >> 15) * 0x846CA68BU;
  return static_cast<float>((seed ^ seed >> 16) & 0xFFFFU) / 32767.5F - 1;
}

constexpr int lattice_size = 64;
constexpr auto lattice = [] {
  std::array<float, lattice_size * lattice_size> values{};
  for (std::uint32_t i = 0; i < values.size(); ++i) values[i] = scatter(i);
  return values;
}();

/// Smooth value noise from -1 to 1. Neither coordinate is negative.
inline float noise(float x, float y) {
  const auto column = static_cast<int>(x);
  const auto row = static_cast<int>(y);
  const auto at = [](int i, int j) {
    return lattice[(j & (lattice_size - 1)) * lattice_size + (i & (lattice_size - 1))];
  };
  const auto smooth = [](float t) { return t * t * (3 - 2 * t); };
  const float across = smooth(x - static_cast<float>(column));
  const float above = at(column, row) + (at(column + 1, row) - at(column, row)) * across;
  const float below =
      at(column, row + 1) + (at(column + 1, row + 1) - at(column, row + 1)) * across;
  return above + (below - above) * smooth(y - static_cast<float>(row));
}

/// A year's growth, from -1 to 1: it darkens slowly and pales at once.
inline float growth_ring(float years) {
  const auto year = static_cast<int>(years);
  const float season = years - static_cast<float>(year);
  const float depth = 0.65F + 0.35F * lattice[year & (lattice.size() - 1)];
  return 0.45F - 2 * depth * (season < 0.78F ? season * season / 0.6084F : (1 - season) / 0.22F);
}

enum class Run : std::uint8_t { level, upright };

/// One piece of a material, cut from its own part of the tree or the quarry.
class Plank {
 public:
  Plank(Material material, Run run, Rect area, int cut, float scale)
      : grain_(material.grain), run_(run), area_(area) {
    colour_ = Pigment(material.colour) *
              (grain_ == Grain::none ? 1 : 0.985F + 0.014F * scatter(3 * cut + 2));
    // Dark grain is redder, not merely greyer.
    const float warmth = grain_ == Grain::straight || grain_ == Grain::wild ? 0.22F : 0;
    swing_ = {colour_.red * (1 - warmth), colour_.green, colour_.blue * (1 + warmth)};
    // Dark timber needs a stronger figure for it to be seen at all.
    if (grain_ == Grain::straight) swing_ = swing_ * (0.9F + 1.3F * ease(150, 30, colour_.green));

    const Spot offset{3000 + 2000 * scatter(3 * cut), 3000 + 2000 * scatter(3 * cut + 1)};
    const Size size = run == Run::level ? area.size() : Size{area.height, area.width};
    across_ = size.height;
    for (int along = 0; along < size.width + stride(); along += stride()) {
      for (int across = 0; across < across_; ++across) {
        const Spot at{static_cast<float>(along), static_cast<float>(across)};
        figures_.push_back(figure(at * scale + offset));
      }
    }
  }

  Rect area() const { return area_; }

  /// The spot must be in its area.
  Pigment at(Spot spot) const {
    Point at{static_cast<int>(spot.x) - area_.x, static_cast<int>(spot.y) - area_.y};
    if (run_ == Run::upright) at = {at.y, at.x};
    const float* known = &figures_[(at.x >> shift()) * across_ + at.y];
    const float share =
        static_cast<float>(at.x & (stride() - 1)) * (grain_ == Grain::veined ? 0.5F : 0.125F);
    const float next = share > 0 ? known[across_] : 0;
    return colour_ + swing_ * (*known + (next - *known) * share);
  }

 private:
  /// Grain changes so slowly along its length that most pixels can lie between known ones.
  int shift() const { return grain_ == Grain::veined ? 1 : 3; }
  int stride() const { return 1 << shift(); }

  float figure(Spot at) const {
    const auto [along, across] = at;
    switch (grain_) {
      case Grain::none: return 0;
      case Grain::painted:
        return 0.022F * noise(along * 0.012F, across * 0.35F) +
               0.03F * noise(along * 0.01F, across * 0.02F);
      case Grain::straight: {
        const float sway = noise(along * 0.0045F, across * 0.02F);
        return 0.055F * growth_ring(across * 0.13F + 2.6F * sway) + 0.03F * sway +
               0.035F * noise(along * 0.035F, across * 0.7F);
      }
      case Grain::wild: {
        const float sway = noise(along * 0.007F, across * 0.016F);
        const float ripple = noise(along * 0.03F, across * 0.06F);
        return 0.13F * growth_ring(across * 0.085F + 3.4F * sway + 0.4F * ripple) + 0.07F * sway;
      }
      case Grain::veined: {
        const float cloud = noise(along * 0.014F, across * 0.014F) +
                            0.4F * noise(along * 0.045F, across * 0.045F) +
                            0.14F * noise(along * 0.14F, across * 0.14F);
        const float layers = (along + across) * 0.008F + 0.6F * cloud;
        const float off_vein =
            std::abs(layers - static_cast<float>(static_cast<int>(layers)) - 0.5F);
        const float vein = 0.035F / (0.035F + off_vein);
        return 0.035F * cloud + (colour_.green > 150 ? -0.16F : 0.34F) * (vein - 0.15F);
      }
    }
    return 0;
  }

  Grain grain_;
  Run run_;
  Rect area_;
  Pigment colour_;
  Pigment swing_;
  int across_ = 0;
  std::vector<float> figures_;
};

class FixturePainter {
 public:
  FixturePainter(Raster& raster, const Stage& stage, const BoardMaterials& board)
      : raster_(raster), stage_(stage), board_(board) {}

  /// It comes first, and sets the scale of all the rest.
  void lay(const Frame& frame) {
    whole_ = Box::of(stage_.sharp(frame.box));
    const Rect opening = stage_.sharp(frame.opening);
    rail_ = static_cast<float>(opening.y) - whole_.y;
    scale_ = std::clamp(620 / whole_.height, 0.4F, 1.3F);
    const Rect all = whole_.rounded();
    const int top = opening.y - all.y + 1;
    const int left = opening.x - all.x + 1;
    const std::array planks{
        plank(board_.frame, Run::level, {all.x, all.y, all.width, top}),
        plank(board_.frame, Run::level, {all.x, opening.bottom() - 2, all.width, top + 3}),
        plank(board_.frame, Run::upright, {all.x, all.y, left + 2, all.height}),
        plank(board_.frame, Run::upright, {opening.right() - 2, all.y, left + 3, all.height})};
    const Spot centre = middle_of(whole_);
    raster_.shade_between(whole_.rounded(), opening, [&](Spot at) {
      const Spot inward{whole_.width / 2 - std::abs(at.x - centre.x),
                        whole_.height / 2 - std::abs(at.y - centre.y)};
      const float mitre = std::min(inward.x, rail_) - inward.y;
      const bool is_level =
          mitre > 0 || (inward.x > rail_ && (at.y < static_cast<float>(opening.y) ||
                                             at.y > static_cast<float>(opening.bottom())));
      const int which = is_level ? (at.y < centre.y ? 0 : 1) : (at.x < centre.x ? 2 : 3);
      float light = lamp(at) * (mitre > 0 ? 1.05F : 0.97F) * (1 - 0.3F * cover(std::abs(mitre)));
      const float edge = distance_to(whole_, 0.36F * rail_, at);
      const float bevel = ease(-0.26F * rail_, 0, edge);
      if (bevel > 0) {
        const float lit = distance_to(whole_, 0.36F * rail_, at + Spot{-0.55F, -0.8F}) - edge;
        light *= 1 + bevel * (0.5F * lit - 0.14F);
      }
      return Coat{planks[which].at(at) * light, cover(edge)};
    });
  }

  void lay(const Squares& squares) {
    const float share = 1.0F / static_cast<float>(squares.count);
    for (int i = 0; i < squares.count * squares.count; ++i) {
      const Point at{i % squares.count, i / squares.count};
      const Rect square = stage_.sharp(squares.box.part(
          static_cast<float>(at.x) * share, static_cast<float>(at.y) * share, share, share));
      const bool is_dark = (at.x + at.y) % 2 == 1;
      fill(is_dark ? plank(board_.dark_square, Run::level, square)
                   : plank(board_.light_square, Run::upright, square));
      for (const Rect joint : {square.row(0), Rect{square.x, square.y + 1, 1, square.height - 1}}) {
        raster_.slab(Box::of(joint), 0, {shadow, 0.14F});
      }
    }
    hollows_.push_back({stage_.sharp(squares.box), 0.5F});
  }

  void lay(const Well& well) {
    const bool is_tray = well.floor == Floor::tray;
    fill(plank(is_tray ? board_.tray : board_.field, Run::upright, stage_.sharp(well.box)));
    if (is_tray) raster_.slab(Box::of(stage_.sharp(well.box)), 0, {shadow, 0.42F});
    hollows_.push_back({stage_.sharp(well.box), is_tray ? 1.6F : 1});
  }

  void lay(const Spike& spike) {
    const Box box = stage_(spike.box);
    const Rect rows = stage_.sharp(spike.box);
    const Plank veneer = plank(spike.tone == Tone::dark ? board_.dark_point : board_.light_point,
                               Run::upright, rows);
    const float middle = middle_of(box).x;
    const float string = std::max(0.7F, box.width * 0.018F);
    for (int row = 0; row < rows.height; ++row) {
      const float down = (static_cast<float>(row) + 0.5F) / static_cast<float>(rows.height);
      const float along = spike.pointing == Pointing::down ? down : 1 - down;
      // Its sides swell a little, like a leaf's.
      const float half = 0.47F * box.width * (1 - along) * (1 + 0.22F * along);
      const Rect span = pixels_of({middle - half - 1, 0, 2 * half + 2, 1});
      raster_.shade(Rect{span.x, rows.y + row, span.width, 1}.within(rows), [&](Spot at) {
        const float edge = std::abs(at.x - middle) - half;
        const float facet = 0.96F + 0.08F * cover(at.x - middle);
        return Coat{mix(veneer.at(at) * (facet * lamp(at)), shadow, 0.42F * cover(-edge - string)),
                    cover(edge) * saturate(2 * half)};
      });
    }
  }

  void lay(const Bar& bar) {
    const Rect rect = stage_.sharp(bar.box);
    fill(plank(board_.frame, Run::upright, rect));
    const auto width = static_cast<float>(rect.width);
    const float fold = std::round(middle_of(Box::of(rect)).x);
    raster_.slab({fold - 1, whole_.y, 1.4F, whole_.height}, 0, {shadow, 0.75F});
    raster_.slab({fold + 0.4F, whole_.y, 1, whole_.height}, 0, {gleam, 0.1F});
    for (const float height : {0.22F, 0.78F}) {
      hinges_.push_back({fold - 0.3F * width, whole_.y + height * whole_.height - 0.8F * width,
                         0.6F * width, 1.6F * width});
    }
  }

  void lay(const Meander& meander) {
    const Rect room = stage_.sharp(meander.box);
    const int pitch = std::max(2, room.width / 8);
    const int wire = std::max(1, pitch / 3);
    const int keys = (room.height - 2 * pitch) / (5 * pitch);
    const Rect all = room.centred({4 * pitch + wire, (5 * keys - 1) * pitch + wire});
    constexpr std::array<Point, 11> key{
        {{4, 0}, {0, 0}, {0, 4}, {3, 4}, {3, 2}, {2, 2}, {2, 3}, {1, 3}, {1, 1}, {4, 1}, {4, 5}}};
    const Coat brass{mix(board_.frame.colour, board_.trim, 0.5F)};
    for (int i = 0; i < keys; ++i) {
      const auto joint = [&](Point at) {
        return Rect{all.x + at.x * pitch, all.y + (5 * i + at.y) * pitch, wire, wire};
      };
      for (std::size_t k = 1; k < key.size(); ++k) {
        raster_.slab(Box::of(joint(key[k - 1]).joined(joint(key[k])).within(all)), 0, brass);
      }
    }
  }

  /// Shadows and brass lie over everything that was laid.
  void finish() {
    for (const Hollow& hollow : hollows_) sink(hollow);
    for (const Box hinge : hinges_) fit_hinge(hinge);
  }

 private:
  struct Hollow {
    Rect rect;
    float depth = 0;
  };

  Plank plank(Material material, Run run, Rect area) {
    return {material, run, area, ++cuts_, scale_};
  }

  /// The light falls off from the top left.
  float lamp(Spot at) const {
    return 1.045F - (at.x - whole_.x + at.y - whole_.y) * 0.1F / (whole_.width + whole_.height);
  }

  void fill(const Plank& wood) {
    raster_.shade(wood.area(), [&](Spot at) { return Coat{wood.at(at) * lamp(at)}; });
  }

  void sink(Hollow hollow) {
    const Box box = Box::of(hollow.rect);
    const float reach = 0.42F * rail_ * hollow.depth;
    const auto margin = static_cast<int>(reach) + 1;
    raster_.shade_between(hollow.rect, hollow.rect.inset(margin, margin), [&](Spot at) {
      const auto lit = [reach](float inward, float share) {
        const float dark = 1 - saturate(inward / (reach * share));
        return 1 - 0.55F * share * dark * dark;
      };
      return Coat{shadow, 1 - lit(at.y - box.y, 1) * lit(at.x - box.x, 0.85F) *
                                  lit(box.y + box.height - at.y, 0.35F) *
                                  lit(box.x + box.width - at.x, 0.35F)};
    });

    const int gap = std::max(1, static_cast<int>(std::lround(0.09F * rail_)));
    const int wire = std::max(1, static_cast<int>(std::lround(0.045F * rail_)));
    const Rect lip = hollow.rect.inset(-gap, -gap);
    raster_.shade_between(lip, hollow.rect, [](Spot) { return Coat{shadow, 0.3F}; });
    raster_.shade_between(lip.inset(-wire, -wire), lip, [&](Spot at) {
      const float glint = noise((at.x + at.y) * scale_ * 0.008F + 1, 7.5F);
      return Coat{Pigment(board_.trim) * (0.95F + 0.2F * glint), 0.92F};
    });
  }

  void fit_hinge(Box box) {
    const Pigment brass = board_.hinge;
    const float corner = box.width * 0.16F;
    raster_.slab({box.x + 1, box.y + 1.5F, box.width, box.height}, corner, {shadow, 0.55F});
    const Spot centre = middle_of(box);
    raster_.shade(pixels_of(box), [&](Spot at) {
      const float across = (at.x - centre.x) / (box.width * 0.17F);
      const float down = (at.y - box.y) / box.height;
      float light = 0.92F - 0.22F * down;
      if (std::abs(across) < 1) {
        const float knuckle = std::abs(down * 5 - std::round(down * 5)) * box.height / 5;
        light = (1.25F - 0.42F * (across + 0.35F) * (across + 0.35F)) * (1 - 0.5F * cover(knuckle));
      }
      return Coat{brass * light, cover(distance_to(box, corner, at))};
    });
    for (const Spot screw : {Spot{-1, -1}, Spot{1, -1}, Spot{-1, 1}, Spot{1, 1}}) {
      raster_.disc(centre + Spot{screw.x * box.width * 0.33F, screw.y * box.height * 0.33F},
                   box.width * 0.07F, {shadow, 0.55F});
    }
  }

  Raster& raster_;
  const Stage& stage_;
  const BoardMaterials& board_;
  Box whole_;
  float rail_ = 0;   ///< The width of the frame at the top.
  float scale_ = 1;  ///< Grain grows with the board, but never gets finer than the pixels.
  int cuts_ = 0;
  std::vector<Hollow> hollows_;
  std::vector<Box> hinges_;
};

}  // namespace

void paint_fixtures(Raster& raster, std::span<const Fixture> fixtures, const Stage& stage,
                    const Materials& materials) {
  FixturePainter painter(raster, stage, materials.board);
  for (const Fixture& fixture : fixtures) {
    std::visit([&painter](const auto& each) { painter.lay(each); }, fixture);
  }
  painter.finish();
}

}  // namespace tavli::tui::art
