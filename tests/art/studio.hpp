#pragma once

#include <algorithm>
#include <stdexcept>
#include <string_view>

#include <tavli/dama/dama.hpp>
#include <tavli/fevga/fevga.hpp>

#include "tui/board/board_view.hpp"

namespace tavli::test {

inline constexpr tui::Size usual_cell{10, 19};

inline tui::Theme theme_in(tui::Medium medium, tui::Size cell = usual_cell) {
  tui::Display display;
  if (medium == tui::Medium::pixels) display.cell_pixels = cell;
  if (medium == tui::Medium::letters) display.colours = tui::ColourDepth::none;
  return tui::theme_for(tui::Look::walnut, display);
}

inline const Variant& dama_of_size(int size) {
  const Variants all = dama::variants();
  return **std::ranges::find(all, size, [](const Variant* each) { return each->info().size; });
}

/// A scene drawn as large as a room allows, a little way in from the canvas's corner.
struct Drawing {
  tui::Theme theme;
  tui::Rect area;
  tui::Canvas canvas;

  Drawing(const tui::BoardView& view, const tui::Scene& scene, const tui::Theme& drawn_in,
          tui::Size room = {60, 22})
      : theme(drawn_in), canvas({room.width + 4, room.height + 2}, theme.text.plain) {
    const std::optional<tui::Size> size = view.fit(*scene.state, room, theme);
    if (!size) throw std::runtime_error("the board does not fit");
    area = {2, 1, size->width, size->height};
    view.draw(canvas, area, scene, theme);
  }

  const tui::Picture& picture() const { return *canvas.placements().at(0).picture; }

  /// The cells where a click touches that place.
  tui::Rect cells_of(Place place) const {
    tui::Rect all;
    for (int i = 0; i < area.width * area.height; ++i) {
      const tui::Point at{area.x + i % area.width, area.y + i / area.width};
      const std::optional<tui::Event> event = canvas.click_at(tui::spot_in(at));
      const auto* touched = event ? std::get_if<tui::Touched>(&*event) : nullptr;
      if (touched != nullptr && touched->place == place) all = all.joined({at.x, at.y, 1, 1});
    }
    return all;
  }

  /// How many of those cells look different in another drawing of the same size.
  int changes(const Drawing& other, tui::Rect cells) const {
    int changed = 0;
    for (int i = 0; i < cells.width * cells.height; ++i) {
      if (!looks_same(other, {cells.x + i % cells.width, cells.y + i / cells.width})) ++changed;
    }
    return changed;
  }

 private:
  bool looks_same(const Drawing& other, tui::Point cell) const {
    if (canvas.placement_at(cell) == nullptr) return canvas.at(cell) == other.canvas.at(cell);
    const int width = theme.cell.width;
    const int height = theme.cell.height;
    for (int y = (cell.y - area.y) * height; y < (cell.y - area.y + 1) * height; ++y) {
      const auto part = [&](const Drawing& of) {
        return of.picture().row(y).subspan((cell.x - area.x) * width, width);
      };
      if (!std::ranges::equal(part(*this), part(other))) return false;
    }
    return true;
  }
};

}  // namespace tavli::test
