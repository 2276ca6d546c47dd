#include "tui/board/fevga_geometry.hpp"

#include <algorithm>
#include <cmath>

#include "fevga/position.hpp"
#include "tui/board/composing.hpp"

namespace tavli::tui {
namespace {

constexpr int columns_in_half = fevga_columns / 2;

std::optional<FevgaMeasures> points_in_pixels(Size room, Size cell) {
  // In widths of a checker.
  constexpr float step = 0.95F;
  constexpr float band = 1.9F;
  constexpr float rail = 0.64F;
  constexpr float side = 1.6F;
  constexpr float bar = 0.6F;
  constexpr float least_checker = 17;

  const auto wide = static_cast<float>(room.width * cell.width);
  const auto tall = static_cast<float>(room.height * cell.height);
  const int least_stack = room.height >= 45 ? 6 : 5;
  const float size =
      std::floor(std::min(wide / (fevga_columns * 1.02F + bar + 2 * side),
                          tall / (2 * (rail + step * static_cast<float>(least_stack)) + band)));
  if (size < least_checker) return std::nullopt;
  const Spot unit{size / static_cast<float>(cell.width), size / static_cast<float>(cell.height)};
  const auto stack = static_cast<int>((tall / size - band - 2 * rail) / (2 * step));
  return FevgaMeasures{
      .pitch = std::min(1.12F, (wide / size - bar - 2 * side) / fevga_columns) * unit.x,
      .checker = unit,
      .step = step * unit.y,
      .stack = std::clamp(stack, least_stack, 7),
      .band = band * unit.y,
      .rail = rail * unit.y,
      .side = side * unit.x,
      .tray = 0.94F * unit.x,
      .bar = bar * unit.x,
      .die = {0.86F * unit.x, 0.86F * unit.y},
      .is_pixels = true};
}

std::optional<FevgaMeasures> points_in_cells(Size room, Medium medium) {
  const bool is_lettered = medium == Medium::letters;
  for (int width = std::min(room.width / fevga_columns, is_lettered ? 6 : 12); width >= 3;
       --width) {
    if (width > 3 && width % 2 == 1) continue;
    // In letters a disc needs three rows to be told from its neighbours.
    const int rows = is_lettered && width < 6 ? 1 : width / 2;
    const int for_dice = width >= 4 ? 3 : 1;
    const int stack =
        std::min((room.height - 2 - for_dice) / (2 * rows), rows == 1 ? width + 3 : 7);
    const int band = std::min(room.height - 2 - 2 * stack * rows, for_dice + rows);
    const auto cells = [](int count) { return static_cast<float>(count); };
    FevgaMeasures measures{.pitch = cells(width),
                           .checker = {cells(width), cells(rows)},
                           .step = cells(rows),
                           .stack = stack,
                           .band = cells(band),
                           .rail = 1,
                           .side = cells(std::min(width, 5)),
                           .tray = cells(std::min(width, 5) - 2),
                           .bar = cells(width > 3 ? 2 : 1),
                           .die = band >= 3 ? Spot{7, 3} : Spot{3, 1}};
    // Where there are columns to spare, a point shows on both sides of its checkers.
    FevgaMeasures wider = measures;
    wider.pitch += 2;
    wider.side += 2;
    wider.tray += 2;
    if (width > 3 && stack > 5 && wider.width() <= cells(room.width)) measures = wider;
    // A larger board never shows fewer checkers.
    const int least_stack = width == 3 ? 2 : std::min(2 + width / 2, 6);
    if (measures.width() <= cells(room.width) && stack >= least_stack) return measures;
  }
  return std::nullopt;
}

}  // namespace

std::optional<FevgaMeasures> measure_fevga(Size room, const Theme& theme) {
  const auto measures =
      theme.medium == Medium::pixels ? points_in_pixels(room, theme.cell) : std::nullopt;
  return measures ? measures : points_in_cells(room, theme.medium);
}

Point locate_point(Side owner, int point, Side near) {
  if (point == fevga::off) return owner == near ? Point{fevga_columns, 1} : Point{-1, 0};
  const int seen = fevga::renumbered(point, owner, near);
  return seen > fevga_columns ? Point{seen - fevga_columns - 1, 0} : Point{fevga_columns - seen, 1};
}

FevgaGeometry::FevgaGeometry(Rect area, const FevgaMeasures& measures, Side near)
    : sizes_(measures),
      frame_(centred_in(area, measures.width(), measures.height(), measures.is_pixels)),
      near_(near) {}

art::Pointing FevgaGeometry::pointing(Side owner, int point) const {
  return is_top(owner, point) ? art::Pointing::down : art::Pointing::up;
}

Box FevgaGeometry::half(int index) const {
  const float width = columns_in_half * sizes_.pitch;
  return {frame_.x + sizes_.side + static_cast<float>(index) * (width + sizes_.bar),
          frame_.y + sizes_.rail, width, frame_.height - 2 * sizes_.rail};
}

Box FevgaGeometry::bar() const {
  const Box left = half(0);
  return {left.x + left.width, left.y, sizes_.bar, left.height};
}

Box FevgaGeometry::band() const {
  return {frame_.x, frame_.y + sizes_.rail + sizes_.lane(), frame_.width, sizes_.band};
}

Box FevgaGeometry::lane(Side owner, int point) const {
  const int column = locate_point(owner, point, near_).x;
  const float y = is_top(owner, point) ? half(0).y : band().y + sizes_.band;
  if (point == fevga::off) {
    const float side = column < 0 ? frame_.x : frame_.x + frame_.width - sizes_.side;
    return {side + (sizes_.side - sizes_.tray) / 2, y, sizes_.tray, sizes_.lane()};
  }
  return {half(column / columns_in_half).x +
              static_cast<float>(column % columns_in_half) * sizes_.pitch,
          y, sizes_.pitch, sizes_.lane()};
}

Box FevgaGeometry::slot(Side owner, int point, float steps) const {
  const Box room = lane(owner, point);
  const float depth = (steps + 0.5F) * sizes_.step;
  const float y = is_top(owner, point) ? room.y + depth : room.y + room.height - depth;
  return {middle_of(room).x - sizes_.checker.x / 2, y - sizes_.checker.y / 2, sizes_.checker.x,
          sizes_.checker.y};
}

Box FevgaGeometry::checker(Side owner, int point, int index, int height) const {
  if (point == fevga::off) return slot(owner, point, static_cast<float>(sizes_.stack - 1));
  const int last = sizes_.stack - 1;
  if (height <= sizes_.stack || !sizes_.is_pixels) {
    return slot(owner, point, static_cast<float>(std::clamp(index, 0, last)));
  }
  return slot(owner, point, static_cast<float>(index * last) / static_cast<float>(height - 1));
}

Box FevgaGeometry::on_rail(Side owner, int point) const {
  const Box room = lane(owner, point);
  return {room.x, is_top(owner, point) ? frame_.y : room.y + room.height, room.width, sizes_.rail};
}

Box FevgaGeometry::column(Side owner, int point, float into_band) const {
  const Box room = lane(owner, point);
  const float rim = point == fevga::off ? (sizes_.side - sizes_.tray) / 2 : 0;
  const float past_tip = into_band * sizes_.band;
  return {room.x - rim, is_top(owner, point) ? frame_.y : room.y - past_tip, room.width + 2 * rim,
          sizes_.rail + room.height + past_tip};
}

std::vector<art::Fixture> FevgaGeometry::fixtures() const {
  const Box left = half(0);
  std::vector<art::Fixture> all{
      art::Frame{frame_, {left.x, left.y, 2 * left.width + sizes_.bar, left.height}},
      art::Bar{bar()}};
  // Named from the near side, so that they are the same whoever is to move.
  for (const Side side : {near_, other(near_)}) {
    const Box tray = lane(side, fevga::off);
    all.emplace_back(art::Well{tray, art::Floor::tray});
    all.emplace_back(art::Meander{{tray.x, lane(side, fevga::head).y, tray.width, tray.height}});
  }
  for (const int index : {0, 1}) all.emplace_back(art::Well{half(index), art::Floor::field});
  for (int point = 1; point <= fevga::head; ++point) {
    all.emplace_back(art::Spike{lane(near_, point), pointing(near_, point),
                                point % 2 == 0 ? art::Tone::dark : art::Tone::light});
  }
  return all;
}

art::Course FevgaGeometry::course(Side mover) const {
  const auto beside = [&](int point) {
    const float inset = sizes_.is_pixels ? 0.11F * sizes_.band : 0.5F;
    return Spot{middle_of(lane(mover, point)).x,
                band().y + (is_top(mover, point) ? inset : sizes_.band - inset)};
  };
  const Box home = lane(mover, fevga::home_edge);
  return {.band = band(),
          .bar = bar(),
          .side = mover,
          .head = beside(fevga::head),
          .turn = beside(fevga_columns).x,
          .home = mover == near_ ? home.x : home.x + home.width,
          .tray = beside(fevga::off),
          .pitch = sizes_.pitch};
}

}  // namespace tavli::tui
