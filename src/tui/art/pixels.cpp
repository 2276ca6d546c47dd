#include <memory>
#include <optional>

#include "tui/art/pixels.hpp"

namespace tavli::tui::art {
namespace {

/// Adds an area to some that do not overlap, joining it with any that it touches.
void add_area(std::vector<Rect>& areas, Rect area) {
  for (auto other = areas.begin(); other != areas.end();) {
    if (other->within(area).is_empty()) {
      ++other;
      continue;
    }
    area = area.joined(*other);
    areas.erase(other);
    other = areas.begin();
  }
  areas.push_back(area);
}

/// One board's picture, from frame to frame. The fixtures are painted once, and after that only
/// the places where parts have changed.
class BoardPicture {
 public:
  BoardPicture(const Tableau& tableau, const Theme& theme);

  /// Whether it holds these fixtures in this theme.
  bool suits(const Tableau& tableau, const Theme& theme) const;
  PicturePtr show(const std::vector<Part>& parts);

 private:
  std::vector<Rect> changes_to(const std::vector<Part>& parts) const;

  Rect area_;
  std::vector<Fixture> fixtures_;
  Theme theme_;
  PartPainter painter_;
  Picture bare_;
  std::vector<Part> parts_;
  PicturePtr shown_;
};

BoardPicture::BoardPicture(const Tableau& tableau, const Theme& theme)
    : area_(tableau.area),
      fixtures_(tableau.fixtures),
      theme_(theme),
      painter_({area_.corner(), theme.cell}, theme.materials),
      bare_(blank_picture(area_, theme)) {
  Raster raster(bare_);
  paint_fixtures(raster, fixtures_, {area_.corner(), theme.cell}, theme.materials);
}

bool BoardPicture::suits(const Tableau& tableau, const Theme& theme) const {
  return area_ == tableau.area && theme_ == theme && fixtures_ == tableau.fixtures;
}

PicturePtr BoardPicture::show(const std::vector<Part>& parts) {
  if (shown_ && parts == parts_) return shown_;
  const auto picture = std::make_shared<Picture>(shown_ ? *shown_ : bare_);
  for (const Rect change : changes_to(parts)) {
    Raster raster(*picture, change);
    const Rect clip = raster.clip();
    if (clip.is_empty()) continue;
    for (int y = clip.y; y < clip.bottom(); ++y) {
      std::copy_n(&bare_.at({clip.x, y}), clip.width, &picture->at({clip.x, y}));
    }
    for (const Part& part : parts) {
      if (!painter_.extent(part).within(clip).is_empty()) painter_.paint(raster, part);
    }
    for (const Part& part : parts) {
      if (const auto* arrow = std::get_if<Arrow>(&part)) painter_.paint_tag(raster, *arrow);
    }
  }
  parts_ = parts;
  return shown_ = picture;
}

/// Parts are matched in order, since one that has moved up or down the pile may look different.
std::vector<Rect> BoardPicture::changes_to(const std::vector<Part>& parts) const {
  std::vector<Rect> changes;
  auto old = parts_.begin();
  const auto drop_until = [&](auto end) {
    for (; old != end; ++old) add_area(changes, painter_.extent(*old));
  };
  for (const Part& part : parts) {
    const auto same = std::find(old, parts_.end(), part);
    if (same == parts_.end()) {
      add_area(changes, painter_.extent(part));
    } else {
      drop_until(same);
      ++old;
    }
  }
  drop_until(parts_.end());
  return changes;
}

}  // namespace

Rect Stage::sharp(Box box) const {
  // Edges often fall on the very middle of a pixel, where rounding errors would part neighbours.
  Box exact = (*this)(box);
  exact.x += 0.0137F;
  exact.y += 0.0137F;
  const Rect corner = exact.rounded();
  const Rect end = Box{exact.x + exact.width, exact.y + exact.height}.rounded();
  return {corner.x, corner.y, end.x - corner.x, end.y - corner.y};
}

Picture blank_picture(Rect area, const Theme& theme) {
  return Picture({area.width * theme.cell.width, area.height * theme.cell.height},
                 theme.text.plain.paper.rgb());
}

void paint_pixels(Canvas& canvas, const Tableau& tableau, const Theme& theme) {
  // A screen shows one board, so one picture is all that is worth keeping between frames.
  thread_local std::optional<BoardPicture> kept;
  if (!kept || !kept->suits(tableau, theme)) kept.emplace(tableau, theme);
  canvas.place(tableau.area, kept->show(tableau.parts));
}

}  // namespace tavli::tui::art
