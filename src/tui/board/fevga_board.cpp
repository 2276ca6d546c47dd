#include "tui/board/fevga_board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "fevga/state.hpp"
#include "tui/board/composing.hpp"

namespace tavli::tui::fevga_board {
namespace {

constexpr int columns_in_half = 6;
constexpr int columns = 2 * columns_in_half;

/// The board's measurements, in cells.
struct Measures {
  float pitch = 0;  ///< The width of a point.
  Spot checker;
  float step = 0;  ///< From one checker of a stack to the next.
  int stack = 0;   ///< How many checkers of a point lie side by side.
  float band = 0;  ///< Between the two rows of stacks.
  float rail = 0;  ///< The frame above and below, which carries the numbers.
  float side = 0;  ///< The frame at each side, which holds a tray.
  float tray = 0;
  float bar = 0;
  Spot die;
  bool is_pixels = false;

  float lane() const { return static_cast<float>(stack) * step; }
  float width() const { return columns * pitch + bar + 2 * side; }
  float height() const { return 2 * (rail + lane()) + band; }
};

std::optional<Measures> in_pixels(Size room, Size cell) {
  // In widths of a checker.
  constexpr float step = 0.95F;
  constexpr float band = 1.9F;
  constexpr float rail = 0.64F;
  constexpr float side = 1.46F;
  constexpr float bar = 0.6F;
  constexpr float least_checker = 17;

  const auto wide = static_cast<float>(room.width * cell.width);
  const auto tall = static_cast<float>(room.height * cell.height);
  const int least_stack = room.height >= 45 ? 6 : 5;
  const float size =
      std::floor(std::min(wide / (columns * 1.02F + bar + 2 * side),
                          tall / (2 * (rail + step * static_cast<float>(least_stack)) + band)));
  if (size < least_checker) return std::nullopt;
  const Spot unit{size / static_cast<float>(cell.width), size / static_cast<float>(cell.height)};
  const auto stack = static_cast<int>((tall / size - band - 2 * rail) / (2 * step));
  return Measures{.pitch = std::min(1.12F, (wide / size - bar - 2 * side) / columns) * unit.x,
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

std::optional<Measures> in_cells(Size room, Medium medium) {
  const bool is_lettered = medium == Medium::letters;
  for (int width = std::min(room.width / columns, is_lettered ? 6 : 12); width >= 3; --width) {
    if (width > 3 && width % 2 == 1) continue;
    // In letters a disc needs three rows to be told from its neighbours.
    const int rows = is_lettered && width < 6 ? 1 : width / 2;
    const int for_dice = width >= 4 ? 3 : 1;
    const int stack =
        std::min((room.height - 2 - for_dice) / (2 * rows), rows == 1 ? width + 3 : 7);
    const int band = std::min(room.height - 2 - 2 * stack * rows, for_dice + rows);
    const auto cells = [](int count) { return static_cast<float>(count); };
    const Measures measures{.pitch = cells(width),
                            .checker = {cells(width), cells(rows)},
                            .step = cells(rows),
                            .stack = stack,
                            .band = cells(band),
                            .rail = 1,
                            .side = cells(width / 2 + (width > 3 ? 3 : 2)),
                            .tray = cells(width / 2 + (width > 3 ? 1 : 0)),
                            .bar = cells(width > 3 ? 2 : 1),
                            .die = band >= 3 ? Spot{7, 3} : Spot{3, 1}};
    // A larger board never shows fewer checkers.
    const int least_stack = width == 3 ? 2 : std::min(2 + width / 2, 6);
    if (measures.width() <= cells(room.width) && stack >= least_stack) return measures;
  }
  return std::nullopt;
}

std::optional<Measures> measure(Size room, const Theme& theme) {
  const auto measures = theme.medium == Medium::pixels ? in_pixels(room, theme.cell) : std::nullopt;
  return measures ? measures : in_cells(room, theme.medium);
}

/// One step for each checker that moved, from where it began to where it ended.
Route journeys_in(const Route& steps) {
  Route journeys;
  for (const Step step : steps) {
    const auto under_way = std::ranges::find(journeys, step.from, &Step::to);
    if (under_way == journeys.end()) {
      journeys.push_back(step);
    } else {
      under_way->to = step.to;
    }
  }
  return journeys;
}

class Composer {
 public:
  Composer(Rect area, const Scene& scene, const Measures& measures)
      : scene_(scene),
        sizes_(measures),
        frame_(centred_in(area, measures.width(), measures.height(), measures.is_pixels)),
        position_(fevga::position_during(*scene.state, scene.so_far)),
        mover_(position_.to_move),
        // A finished game keeps the winner's numbers.
        numbered_(scene.numbers.value_or(position_.is_over() ? other(mover_) : mover_)),
        tableau_{area} {
    add_fixtures();
    add_course();
    add_numbers();
    for (const Side side : both_sides) add_checkers(side);
    add_last_play();
    for (const auto& [route, cue] : arrows_of(scene)) add_arrows(route, cue);
    add_dice();
    add_targets();
    if (in_hand_) add(*in_hand_);
  }

  const art::Tableau& tableau() const { return tableau_; }

  /// A point of the mover's from its number to the middle of the board, or the tray.
  Box reach(int point) const {
    const Box room = lane(mover_, point);
    const float height = frame_.height / 2;
    return {room.x, frame_.y + (is_top(mover_, point) ? 0 : height), room.width, height};
  }

 private:
  void add(art::Part part) { tableau_.parts.push_back(std::move(part)); }

  bool is_top(Side owner, int point) const { return locate(owner, point, scene_.near).y == 0; }
  art::Pointing pointing(Side owner, int point) const {
    return is_top(owner, point) ? art::Pointing::down : art::Pointing::up;
  }
  int count(Side owner, int point) const { return position_.of(owner).at(point); }

  /// The checkers of either side on one side's point.
  int held(Side owner, int point) const {
    return count(owner, point) + count(other(owner), fevga::opposite(point));
  }

  Box half(int index) const {
    const float width = columns_in_half * sizes_.pitch;
    return {frame_.x + sizes_.side + static_cast<float>(index) * (width + sizes_.bar),
            frame_.y + sizes_.rail, width, frame_.height - 2 * sizes_.rail};
  }
  Box band() const {
    return {frame_.x, frame_.y + sizes_.rail + sizes_.lane(), frame_.width, sizes_.band};
  }

  /// The room for a point's checkers, or a tray.
  Box lane(Side owner, int point) const {
    const int column = locate(owner, point, scene_.near).x;
    const float y = is_top(owner, point) ? half(0).y : band().y + sizes_.band;
    if (point == fevga::off) {
      const float side = column < 0 ? frame_.x : frame_.x + frame_.width - sizes_.side;
      return {side + (sizes_.side - sizes_.tray) / 2, y, sizes_.tray, sizes_.lane()};
    }
    return {half(column / columns_in_half).x +
                static_cast<float>(column % columns_in_half) * sizes_.pitch,
            y, sizes_.pitch, sizes_.lane()};
  }

  /// A place for a checker, that many steps from the edge of the board.
  Box slot(Side owner, int point, float steps) const {
    const Box room = lane(owner, point);
    const float depth = (steps + 0.5F) * sizes_.step;
    const float y = is_top(owner, point) ? room.y + depth : room.y + room.height - depth;
    return {middle_of(room).x - sizes_.checker.x / 2, y - sizes_.checker.y / 2, sizes_.checker.x,
            sizes_.checker.y};
  }

  /// Where one of a stack of that many lies. In pixels a tall stack closes up, and shows them all.
  Box checker(Side owner, int point, int index, int height) const {
    if (point == fevga::off) return slot(owner, point, static_cast<float>(sizes_.stack - 1));
    const int last = sizes_.stack - 1;
    if (height <= sizes_.stack || !sizes_.is_pixels) {
      return slot(owner, point, static_cast<float>(std::clamp(index, 0, last)));
    }
    return slot(owner, point, static_cast<float>(index * last) / static_cast<float>(height - 1));
  }
  Box top_checker(Side owner, int point) const {
    return checker(owner, point, count(owner, point) - 1, count(owner, point));
  }
  /// The first free place on a point, whoever holds it.
  Box beyond(Side owner, int point, int further = 0) const {
    if (point == fevga::off) return top_checker(owner, point);

    return slot(owner, point,
                static_cast<float>(std::min(held(owner, point) + further, sizes_.stack)));
  }

  Box on_rail(Side owner, int point) const {
    const Box room = lane(owner, point);
    return {room.x, is_top(owner, point) ? frame_.y : room.y + room.height, room.width,
            sizes_.rail};
  }

  void add_fixtures() {
    std::vector<art::Fixture>& all = tableau_.fixtures;
    const Box left = half(0);
    all = {art::Frame{frame_, {left.x, left.y, 2 * left.width + sizes_.bar, left.height}},
           art::Bar{{left.x + left.width, left.y, sizes_.bar, left.height}}};
    // Named from the near side, so that they are the same whoever is to move.
    for (const Side side : {scene_.near, other(scene_.near)}) {
      const Box tray = lane(side, fevga::off);
      all.emplace_back(art::Well{tray, art::Floor::tray});
      all.emplace_back(art::Meander{{tray.x, lane(side, fevga::head).y, tray.width, tray.height}});
    }
    for (const int index : {0, 1}) all.emplace_back(art::Well{half(index), art::Floor::field});
    for (int point = 1; point <= fevga::head; ++point) {
      all.emplace_back(art::Spike{lane(scene_.near, point), pointing(scene_.near, point),
                                  point % 2 == 0 ? art::Tone::dark : art::Tone::light});
    }
  }

  /// In cells the middle of the board has no rows to spare, so the course runs among the numbers.
  void add_course() {
    if (position_.is_over()) return;
    const auto beside = [this](int point) {
      const Spot number = middle_of(on_rail(mover_, point));
      const Spot tip = middle_of(band().part(0, is_top(mover_, point) ? 0.11F : 0.89F, 1, 0));
      return sizes_.is_pixels ? Spot{number.x, tip.y} : number;
    };
    const Box home = lane(mover_, fevga::home_edge);
    add(art::Course{.band = band(),
                    .side = mover_,
                    .head = beside(fevga::head),
                    .turn = beside(columns).x,
                    .home = mover_ == scene_.near ? home.x : home.x + home.width,
                    .tray = beside(fevga::off),
                    .pitch = sizes_.pitch});
  }

  std::optional<Cue> cue_of(Place place) const {
    const bool is_aimed = !scene_.route.empty();
    if (is_aimed ? scene_.route.back().to == place : scene_.cursor == place) return Cue::cursor;
    if (!scene_.cursor && std::ranges::count(scene_.targets, place) > 0) return Cue::target;
    if (std::ranges::count(scene_.movable, place) > 0) return Cue::movable;
    return std::nullopt;
  }

  void add_numbers() {
    for (int point = 1; point <= fevga::head; ++point) {
      const int shown = numbered_ == mover_ ? point : fevga::opposite(point);
      add(art::Label{on_rail(mover_, point), std::to_string(shown), art::Surface::frame,
                     cue_of(place(point))});
    }
  }

  /// How many checkers the last play added to a point.
  int arrivals(Side side, int point) const {
    if (!scene_.last || scene_.last->before->to_move() != side) return 0;
    return count(side, point) - fevga::position_of(*scene_.last->before).of(side).at(point);
  }

  void add_checkers(Side side) {
    for (int point = 1; point <= fevga::head; ++point) {
      int height = count(side, point);
      const bool is_movers = side == mover_ && height > 0;
      if (is_movers && is_in_hand(scene_, place(point))) {
        in_hand_ = carried({top_checker(side, point), side}, scene_, frame_, [this](Place to) {
          const int there = count(mover_, number(to));
          return checker(mover_, number(to), there, there + 1);
        });
        --height;
      }
      const int shown = sizes_.is_pixels ? height : std::min(height, sizes_.stack);
      for (int i = 0; i < shown; ++i) {
        art::Piece piece{checker(side, point, i, height), side};
        if (shown - i <= arrivals(side, point)) piece.cue = Cue::last_move;
        if (i == shown - 1 && height > sizes_.stack) piece.count = height;
        if (i == shown - 1 && is_movers && scene_.cursor == place(point) && !in_hand_) {
          piece.cue = Cue::cursor;
          piece.lift = scene_.route.empty() ? 0 : 0.6F;
        }
        add(piece);
      }
    }
    const int borne_off = count(side, fevga::off);
    if (borne_off == 0) return;
    add(art::Pile{lane(side, fevga::off), pointing(side, fevga::off), side, borne_off,
                  fevga::checkers_per_side});
    Box line = lane(side, fevga::off);
    line.y = sizes_.is_pixels           ? on_rail(side, fevga::off).y
             : is_top(side, fevga::off) ? band().y
                                        : line.y - 1;
    line.height = sizes_.rail;
    add(art::Label{line, std::to_string(borne_off)});
  }

  /// In cells each arrow crosses on a row of its own, just clear of the stacks if it stays on one
  /// side of the board.
  float crossing(int from, int to) {
    if (sizes_.is_pixels) return middle_of(band()).y;
    const auto rows = static_cast<int>(sizes_.band);
    const int earlier = arrows_++;
    const bool on_top = is_top(mover_, from);
    float depth = on_top == is_top(mover_, to) && to != fevga::off ? 0 : sizes_.lane();
    for (int point = std::max(to, 1); point <= from; ++point) {
      depth = std::max(
          depth, static_cast<float>(held(mover_, point) + (point == to ? 1 : 0)) * sizes_.step);
    }
    depth += static_cast<float>(earlier);
    if (depth >= sizes_.lane()) return band().y + static_cast<float>((rows - 1 + earlier) % rows);
    return on_top ? half(0).y + depth : half(0).y + half(0).height - 1 - depth;
  }

  /// It is told in the numbers of the side that made it, since the frame may show the other's.
  void add_last_play() {
    if (!scene_.last || !scene_.so_far.steps.empty()) return;
    const Side side = scene_.last->before->to_move();
    std::vector<Step> told;
    for (const Step journey : journeys_in(scene_.last->turn.steps)) {
      if (std::ranges::count(told, journey) > 0) continue;
      told.push_back(journey);
      const int from = number(journey.from);
      const int to = number(journey.to);
      const std::string tag =
          to == fevga::off ? std::to_string(from) : fmt::format("{}/{}", from, to);
      add(art::Dot{beyond(side, from), Cue::last_move});
      add(art::Arrow{{beyond(side, from), top_checker(side, to)},
                     Cue::last_move,
                     middle_of(band()).y,
                     side == numbered_ ? "" : tag});
    }
  }

  void add_arrows(const Route& steps, Cue cue) {
    const Route journeys = journeys_in(steps);
    for (auto journey = journeys.begin(); journey != journeys.end(); ++journey) {
      const int from = number(journey->from);
      const auto gone = static_cast<int>(
          std::ranges::count(journeys.begin(), journey, journey->from, &Step::from));
      const auto come =
          static_cast<int>(std::ranges::count(journeys.begin(), journey, journey->to, &Step::to));
      const int height = count(mover_, from);
      add(art::Arrow{{checker(mover_, from, std::max(0, height - 1 - gone), height),
                      beyond(mover_, number(journey->to), come)},
                     cue,
                     crossing(from, number(journey->to))});
    }
  }

  void add_targets() {
    if (!scene_.cursor) return;
    for (const Place target : scene_.targets) {
      const bool is_aim = !scene_.route.empty() && scene_.route.back().to == target;
      const int pips = number(*scene_.cursor) - number(target);
      add(art::Dot{beyond(mover_, number(target)), is_aim ? Cue::cursor : Cue::target,
                   number(target) == fevga::off ? "" : std::to_string(pips)});
    }
  }

  /// The dice lie on the mover's right. A double puts its second pair on the left.
  void add_dice() {
    if (!scene_.so_far.roll) return;
    const Roll roll = *scene_.so_far.roll;
    std::vector<int> left = scene_.state->dice_left(scene_.so_far);
    const Spot size = sizes_.die;
    const float gap = sizes_.is_pixels ? 0.45F * size.x : 2;
    const float unsettled = scene_.tumble ? (1 - *scene_.tumble) * (1 - *scene_.tumble) : 0;
    for (int i = 0; i < (roll.is_double() ? 4 : 2); ++i) {
      art::Die die{.face = i == 0 ? roll.high() : roll.low(), .side = mover_};
      const auto unused = std::ranges::find(left, die.face);
      die.spent = unused == left.end() ? art::Spent::yes : art::Spent::no;
      if (die.spent == art::Spent::no) left.erase(unused);

      const bool on_right = (mover_ == scene_.near) == (i < 2);
      const Spot middle = middle_of(half(on_right ? 1 : 0));
      die.box = {i % 2 == 0 ? middle.x - gap / 2 - size.x : middle.x + gap / 2,
                 middle.y - size.y / 2, size.x, size.y};
      if (!sizes_.is_pixels) die.box.y = std::floor(die.box.y);
      // They come in from the mover's right, and never lie quite square.
      const float spin = i % 2 == 0 ? 1 : -1;
      die.angle =
          spin * (0.05F + 0.035F * static_cast<float>((die.face + roll.low()) % 5) + 5 * unsettled);
      if (sizes_.is_pixels) {
        die.box.x += (on_right ? 1.5F : -1.5F) * unsettled * sizes_.pitch;
        die.box.y += spin * size.y * 0.5F * unsettled * std::cos(9 * unsettled);
      }
      add(die);
    }
  }

  const Scene& scene_;
  Measures sizes_;
  Box frame_;
  fevga::Position position_;
  Side mover_;
  Side numbered_;
  art::Tableau tableau_;
  std::optional<art::Piece> in_hand_;
  int arrows_ = 0;
};

}  // namespace

std::optional<Size> fit(Size room, const Theme& theme) {
  const auto measures = measure(room, theme);
  if (!measures) return std::nullopt;
  return whole_cells(measures->width(), measures->height());
}

void draw(Canvas& canvas, Rect area, const Scene& scene, const Theme& theme) {
  const auto measures = measure(area.size(), theme);
  if (!measures) return;
  const Composer composer(area, scene, *measures);
  art::paint(canvas, composer.tableau(), measures->is_pixels ? theme : theme.in_cells());
  for (int point = fevga::off; point <= fevga::head; ++point) {
    canvas.on_click(cells_of(composer.reach(point)), Touched{place(point)});
  }
  for (const art::Part& part : composer.tableau().parts) {
    if (const auto* die = std::get_if<art::Die>(&part))
      canvas.on_click(cells_of(die->box), DieTouched{die->face});
  }
}

Point locate(Side owner, int point, Side near) {
  if (point == fevga::off) return owner == near ? Point{columns, 1} : Point{-1, 0};
  const int seen = owner == near ? point : fevga::opposite(point);
  return seen > columns ? Point{seen - columns - 1, 0} : Point{columns - seen, 1};
}

}  // namespace tavli::tui::fevga_board
