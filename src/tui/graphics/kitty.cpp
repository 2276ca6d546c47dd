#include "tui/graphics/kitty.hpp"

#include <fmt/format.h>

#include <iterator>

#include "tui/graphics/base64.hpp"
#include "tui/graphics/png.hpp"

// The protocol is described at https://sw.kovidgoyal.net/kitty/graphics-protocol/. Every command
// has q=2, which asks for no reply, and every placement C=1, which keeps the screen from scrolling.
namespace tavli::tui {
namespace {

constexpr Size tile_cells{8, 4};

std::string whole_png(const Picture& picture) {
  const Size size = picture.size();
  const auto* samples = reinterpret_cast<const std::uint8_t*>(picture.row(0).data());
  return png_of({samples, sizeof(Rgb) * size.width * size.height}, size, Channels::rgb);
}

/// The pixels of those cells that differ from the base, with the rest transparent.
std::string difference_png(const Exhibit& exhibit, const Picture& base, const Region& cells) {
  const Rect whole = exhibit.pixels_of(cells.extent());
  std::vector<std::uint8_t> samples(std::size_t{4} * whole.width * whole.height);
  for (const Rect rect : cells.rectangles()) {
    const Rect pixels = exhibit.pixels_of(rect);
    for (int y = pixels.y; y < pixels.bottom(); ++y) {
      for (int x = pixels.x; x < pixels.right(); ++x) {
        const Rgb pixel = exhibit.picture->at({x, y});
        if (pixel == base.at({x, y})) continue;
        std::ranges::copy(std::array<std::uint8_t, 4>{pixel.red, pixel.green, pixel.blue, 255},
                          &samples[4 * ((y - whole.y) * whole.width + x - whole.x)]);
      }
    }
  }
  return png_of(samples, whole.size(), Channels::rgba);
}

}  // namespace

std::string KittySender::update(std::span<const Exhibit> exhibits) {
  std::vector<Mount> earlier = std::exchange(mounts_, {});
  for (const Exhibit& exhibit : exhibits) {
    const auto same = std::ranges::find(earlier, exhibit.area,
                                        [](const Mount& mount) { return mount.shown.area; });
    if (same != earlier.end() && retouch(*same, exhibit)) {
      mounts_.push_back(std::move(*same));
      earlier.erase(same);
    } else {
      mounts_.push_back(mount(exhibit));
    }
  }
  // The old go after the new have come, so that nothing blinks.
  for (const Mount& gone : earlier) {
    discard(gone.base_id);
    for (const auto& [corner, image] : gone.tiles) discard(image);
  }
  return std::exchange(out_, {});
}

KittySender::Mount KittySender::mount(const Exhibit& exhibit) {
  Mount mount{exhibit, exhibit.picture, transmit(whole_png(*exhibit.picture))};
  place_base(mount);
  return mount;
}

bool KittySender::retouch(Mount& mount, const Exhibit& exhibit) {
  const Rect area = exhibit.area;
  const Region repainted(area, [&](Point cell) {
    return exhibit.visible.contains(cell) && exhibit.differs_from(*mount.shown.picture, cell);
  });
  if (2 * repainted.count() > area.width * area.height) return false;

  const Region was_visible = std::exchange(mount.shown, exhibit).visible;
  if (was_visible != exhibit.visible) {
    fmt::format_to(std::back_inserter(out_), "\x1B_Ga=d,d=i,i={},q=2\x1B\\", mount.base_id);
    place_base(mount);
  }
  for (int y = area.y; y < area.bottom(); y += tile_cells.height) {
    for (int x = area.x; x < area.right(); x += tile_cells.width) {
      const Rect tile = Rect{x, y, tile_cells.width, tile_cells.height}.within(area);
      const Region changed(tile, [&](Point cell) {
        return repainted.contains(cell) ||
               was_visible.contains(cell) != exhibit.visible.contains(cell);
      });
      if (changed.count() > 0) renew_tile(mount, tile);
    }
  }
  return true;
}

void KittySender::renew_tile(Mount& mount, Rect tile) {
  const Exhibit& exhibit = mount.shown;
  const auto old = mount.tiles.extract({tile.x, tile.y});
  const Region cells(tile, [&](Point cell) {
    return exhibit.visible.contains(cell) && exhibit.differs_from(*mount.base, cell);
  });
  if (const Rect extent = cells.extent(); !extent.is_empty()) {
    const ImageId image = transmit(difference_png(exhibit, *mount.base, cells));
    fmt::format_to(std::back_inserter(out_), "{}\x1B_Ga=p,i={},c={},r={},z=1,C=1,q=2\x1B\\",
                   cursor_to(extent.corner()), image, extent.width, extent.height);
    mount.tiles[{tile.x, tile.y}] = image;
  }
  if (old) discard(old.mapped());
}

void KittySender::place_base(const Mount& mount) {
  int placement = 0;
  for (const Rect cells : mount.shown.visible.rectangles()) {
    const Rect pixels = mount.shown.pixels_of(cells);
    fmt::format_to(std::back_inserter(out_),
                   "{}\x1B_Ga=p,i={},p={},x={},y={},w={},h={},c={},r={},C=1,q=2\x1B\\",
                   cursor_to(cells.corner()), mount.base_id, ++placement, pixels.x, pixels.y,
                   pixels.width, pixels.height, cells.width, cells.height);
  }
}

KittySender::ImageId KittySender::transmit(std::string_view png) {
  constexpr std::size_t chunk = 4096 / 4 * 3;
  ++last_id_;
  for (std::size_t at = 0; at < png.size(); at += chunk) {
    out_ += at == 0 ? fmt::format("\x1B_Ga=t,f=100,i={},", last_id_) : "\x1B_G";
    out_ += at + chunk < png.size() ? "q=2,m=1;" : "q=2,m=0;";
    append_base64(out_, png.substr(at, chunk));
    out_ += "\x1B\\";
  }
  return last_id_;
}

void KittySender::discard(ImageId image) {
  fmt::format_to(std::back_inserter(out_), "\x1B_Ga=d,d=I,i={},q=2\x1B\\", image);
}

}  // namespace tavli::tui
