#include "tui/board/fevga_board.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "fevga/state.hpp"
#include "tui/draw/art.hpp"

namespace tavli::tui::fevga_board {
namespace {

constexpr int columns_in_quarter = 6;
constexpr int columns = 2 * columns_in_quarter;

/// Spelled in letters, a disc needs three rows and line glyphs to be told from its neighbours.
bool has_discs(int point_width, const Theme& theme) {
  return theme.paints() || (point_width >= 6 && theme.charset == Charset::unicode);
}

/// The board's measurements, which all follow from the width of a point and the rows it may take.
struct Measures {
  int point_width = 0;
  int checker_rows = 0;
  int stack = 0;  ///< How many checkers of a point are drawn.
  int height = 0;

  Measures(int width, int rows, const Theme& theme)
      : point_width(width), checker_rows(has_discs(width, theme) ? width / 2 : 1) {
    const int inside = rows - 2;
    const int for_dice = width >= 8 ? 7 : width >= 4 ? 3 : 1;
    stack =
        std::min(has_discs(width, theme) ? 5 : width + 1, (inside - for_dice) / (2 * checker_rows));
    height = std::min(rows, 2 + 2 * stack * checker_rows + 3 * width / 2 + 1);
  }

  int bar() const { return point_width / 2; }
  /// The tray, and the frame on both sides of it.
  int side() const { return point_width + point_width / 4; }
  int width() const { return columns * point_width + bar() + 2 * side(); }
  int middle_rows() const { return height - 2 - 2 * stack * checker_rows; }
  Size die() const {
    if (point_width >= 8 && middle_rows() >= 7) return {14, 7};
    return middle_rows() >= 3 ? Size{7, 3} : Size{3, 1};
  }
};

std::optional<Measures> measure(Size room, const Theme& theme) {
  for (int width = room.width / columns; width >= 3; --width) {
    if (width > 3 && width % 2 == 1) continue;
    const Measures measures(width, room.height, theme);
    if (measures.width() <= room.width && measures.stack >= std::min(width - 1, 4)) return measures;
  }
  return std::nullopt;
}

class Painter {
 public:
  Painter(Canvas& canvas, Rect area, const Scene& scene, const Theme& theme, Measures measures)
      : canvas_(canvas),
        area_(area),
        scene_(scene),
        sizes_(measures),
        position_(fevga::position_during(*scene.state, scene.so_far)),
        mover_(position_.to_move),
        art_(art_for(canvas, area, theme)) {}

  void draw() {
    draw_table();
    for (const Side side : both_sides) draw_checkers(side);
    draw_last_move();
    draw_choices();
    draw_dice();
    if (!scene_.flight) return;
    const auto [step, progress] = *scene_.flight;
    art_->piece(Box::of(top_checker(mover_, number(step.from)))
                    .towards(Box::of(next_free(mover_, number(step.to))), progress),
                {mover_});
  }

 private:
  bool is_top(Side owner, int point) const { return locate(owner, point, scene_.near).y == 0; }
  Pointing pointing(Side owner, int point) const {
    return is_top(owner, point) ? Pointing::down : Pointing::up;
  }
  int count(Side owner, int point) const { return position_.of(owner).at(point); }

  /// The room for a point's checkers, or for a tray.
  Rect lane(Side owner, int point) const {
    const int column = locate(owner, point, scene_.near).x;
    const int rows = sizes_.stack * sizes_.checker_rows;
    const int y = is_top(owner, point) ? area_.y + 1 : area_.bottom() - 1 - rows;
    const int bar = column >= columns_in_quarter ? sizes_.bar() : 0;
    int x = area_.x + sizes_.side() + column * sizes_.point_width + bar;
    if (column < 0) x = area_.x;
    if (column >= columns) x = area_.right() - sizes_.side();
    return {x, y, point == fevga::off ? sizes_.side() : sizes_.point_width, rows};
  }

  /// Slots count from the edge of the board.
  Rect slot(Side owner, int point, int index) const {
    const Rect room = lane(owner, point);
    const int depth = std::clamp(index, 0, sizes_.stack - 1) * sizes_.checker_rows;
    const int y =
        is_top(owner, point) ? room.y + depth : room.bottom() - depth - sizes_.checker_rows;
    return {room.x + (room.width - sizes_.point_width) / 2, y, sizes_.point_width,
            sizes_.checker_rows};
  }
  Rect top_checker(Side owner, int point) const {
    return slot(owner, point, count(owner, point) - 1);
  }
  Rect next_free(Side owner, int point) const {
    return slot(owner, point, point == fevga::off ? sizes_.stack : count(owner, point));
  }

  Rect number_line(Side owner, int point) const {
    const Rect room = lane(owner, point);
    return {room.x, is_top(owner, point) ? area_.y : area_.bottom() - 1, room.width, 1};
  }

  Rect quarter_pair(int index) const {
    const int width = columns_in_quarter * sizes_.point_width;
    return {area_.x + sizes_.side() + index * (width + sizes_.bar()), area_.y + 1, width,
            area_.height - 2};
  }

  Box tray(Side owner) const { return Box::of(lane(owner, fevga::off)).part(0.2F, 0, 0.6F, 1); }

  std::optional<Cue> cue_of(Place place) const {
    const bool aimed = !scene_.route.empty();
    if (aimed ? scene_.route.back().to == place : scene_.cursor == place) return Cue::cursor;
    if (std::ranges::count(scene_.targets, place) > 0) return Cue::target;
    if (std::ranges::count(scene_.movable, place) > 0) return Cue::movable;
    return std::nullopt;
  }

  void draw_table() {
    art_->ground(Box::of(area_), Ground::frame);
    for (const int index : {0, 1}) art_->ground(Box::of(quarter_pair(index)), Ground::field);
    for (const Side side : both_sides) art_->ground(tray(side), Ground::tray);

    for (int point = fevga::off; point <= fevga::head; ++point) {
      const Rect room = lane(mover_, point);
      const bool top = is_top(mover_, point);
      canvas_.on_click({room.x, top ? area_.y : room.y, room.width, room.height + 1},
                       Touched{place(point)});
      if (point == fevga::off) continue;
      const std::optional<Cue> cue = cue_of(place(point));
      art_->spike(room, pointing(mover_, point), point % 2 == 0 ? Tone::dark : Tone::light,
                  scene_.cursor || cue != Cue::target ? std::nullopt : cue);
      // A finished game keeps the winner's numbers.
      art_->label(number_line(mover_, point),
                  fmt::format("{:2}", position_.is_over() ? fevga::opposite(point) : point), cue);
    }
    // Both sides go round the same way.
    const int bar_x = quarter_pair(0).right();
    art_->label({bar_x, area_.y, sizes_.bar(), 1}, "←");
    art_->label({bar_x, area_.bottom() - 1, sizes_.bar(), 1}, "→");
  }

  void draw_checkers(Side side) {
    for (int point = 1; point <= fevga::head; ++point) {
      const bool one_left =
          scene_.flight && side == mover_ && scene_.flight->step.from == place(point);
      const int standing = count(side, point) - (one_left ? 1 : 0);
      for (int i = 0; i < std::min(standing, sizes_.stack); ++i) {
        const Box box = Box::of(slot(side, point, i));
        // The cells of a small checker have no third colour for the point behind it.
        if (sizes_.checker_rows == 2) art_->ground(box, Ground::field);
        art_->piece(box, {side});
      }
      if (standing > sizes_.stack)
        art_->count(slot(side, point, 0), pointing(side, point), side, standing);
    }

    const int borne_off = count(side, fevga::off);
    const Rect room = lane(side, fevga::off);
    art_->label(room.row(is_top(side, fevga::off) ? room.height : -1),
                room.width < 5 ? std::to_string(borne_off)
                               : fmt::format("{}/{}", borne_off, fevga::checkers_per_side));
    if (borne_off == 0) return;
    const float share = static_cast<float>(borne_off) / fevga::checkers_per_side;
    art_->pile(tray(side).part(0, is_top(side, fevga::off) ? 0 : 1 - share, 1, share), side,
               borne_off);
  }

  /// Marks the checkers that the other side has just moved, and where they came from.
  void draw_last_move() {
    if (!scene_.last) return;
    const Side side = scene_.last->before->to_move();
    const fevga::Checkers& before = fevga::position_of(*scene_.last->before).of(side);
    for (int point = 1; point <= fevga::head; ++point) {
      const int now = count(side, point);
      for (int i = before.at(point); i < now; ++i) {
        art_->mark_piece(Box::of(slot(side, point, i)), side, Cue::last_move);
      }
      const bool left_a_gap = now < sizes_.stack && count(mover_, fevga::opposite(point)) == 0;
      if (before.at(point) > now && left_a_gap)
        art_->spot(next_free(side, point), Cue::last_move, "");
    }
  }

  void draw_choices() {
    const auto mark_top = [this](Place place, Cue cue) {
      if (count(mover_, number(place)) == 0) return;
      art_->mark_piece(Box::of(top_checker(mover_, number(place))), mover_, cue);
    };
    for (const Place place : scene_.movable) mark_top(place, Cue::movable);
    const auto mark_steps = [&](const Route& steps, Cue cue) {
      for (const Step step : steps) {
        mark_top(step.from, cue);
        art_->spot(next_free(mover_, number(step.to)), cue, "");
      }
    };
    mark_steps(scene_.played, Cue::last_move);
    mark_steps(scene_.hint, Cue::hint);
    if (!scene_.cursor) return;
    mark_top(*scene_.cursor, scene_.route.empty() ? Cue::cursor : Cue::movable);
    for (const Place target : scene_.targets) {
      const int pips = number(*scene_.cursor) - number(target);
      art_->spot(next_free(mover_, number(target)), cue_of(target).value_or(Cue::target),
                 number(target) == fevga::off ? "" : fmt::format("+{}", pips));
    }
  }

  /// The dice lie on the mover's right. A double puts its second pair on the left.
  void draw_dice() {
    if (!scene_.so_far.roll) return;
    const Roll roll = *scene_.so_far.roll;
    std::vector<int> left = fevga::dice_left(*scene_.state, scene_.so_far);
    const Size die = sizes_.die();
    const int gap = sizes_.point_width / 2;
    for (int i = 0; i < (roll.is_double() ? 4 : 2); ++i) {
      const int face = i == 0 ? roll.high() : roll.low();
      const auto unused = std::ranges::find(left, face);
      const Spent spent = unused == left.end() ? Spent::yes : Spent::no;
      if (spent == Spent::no) left.erase(unused);

      const bool on_right = (mover_ == scene_.near) == (i < 2);
      const Rect pair = quarter_pair(on_right ? 1 : 0).centred({2 * die.width + gap, die.height});
      const Rect area{pair.x + i % 2 * (die.width + gap), pair.y, die.width, die.height};
      art_->die(area, face, mover_, spent);
      canvas_.on_click(area, DieTouched{face});
    }
  }

  Canvas& canvas_;
  Rect area_;
  const Scene& scene_;
  Measures sizes_;
  fevga::Position position_;
  Side mover_;
  std::unique_ptr<Art> art_;
};

}  // namespace

std::optional<Size> fit(Size room, const Theme& theme) {
  const auto measures = measure(room, theme);
  if (!measures) return std::nullopt;
  return Size{measures->width(), measures->height};
}

void draw(Canvas& canvas, Rect area, const Scene& scene, const Theme& theme) {
  if (const auto measures = measure(area.size(), theme)) {
    Painter(canvas, area, scene, theme, *measures).draw();
  }
}

Point locate(Side owner, int point, Side near) {
  if (point == fevga::off) return owner == near ? Point{columns, 1} : Point{-1, 0};
  const int seen = owner == near ? point : fevga::opposite(point);
  return seen > columns ? Point{seen - columns - 1, 0} : Point{columns - seen, 1};
}

}  // namespace tavli::tui::fevga_board
