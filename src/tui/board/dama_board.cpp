#include <algorithm>
#include <cmath>
#include <map>

#include "dama/state.hpp"
#include "tui/board/board_view.hpp"
#include "tui/board/composing.hpp"

namespace tavli::tui {
namespace {

constexpr float least_height_for_wells = 30;  ///< In rows.

/// A square's column and row on the screen's board.
Point square_at(const State& state, Place place, Side near) {
  const dama::Board& board = dama::rules_of(state).board;
  const auto [row, column] = board.cell(place);
  const int last = board.size() - 1;
  return near == Side::white ? Point{column, row} : Point{last - column, last - row};
}

/// The board's measurements, in cells.
struct DamaMeasures {
  int squares = 0;
  Spot square;
  Spot rail;       ///< The frame, which carries the names.
  float well = 0;  ///< The width of each well for captured pieces, if there are any.
  float gap = 0;   ///< Outside a well.
  bool is_pixels = false;
  float margin = 0;  ///< Between the squares and the numbers beside them.

  float width() const { return static_cast<float>(squares) * square.x + 2 * (rail.x + well + gap); }
  float height() const { return static_cast<float>(squares) * square.y + 2 * rail.y; }
  Size size() const { return whole_cells(width(), height()); }
};

std::optional<DamaMeasures> in_pixels(int squares, Size room, Size cell) {
  constexpr float rail = 0.48F;
  constexpr float least_square = 22;
  constexpr float well = 0.7F;
  constexpr float gap = 0.24F;
  const Spot pixels{static_cast<float>(room.width * cell.width),
                    static_cast<float>(room.height * cell.height)};
  const float framed = static_cast<float>(squares) + 2 * rail;
  float side = std::floor(std::min(pixels.x, pixels.y) / framed);
  if (side < least_square) return std::nullopt;
  // The wells are worth a little of the board.
  const float with_wells = std::floor(pixels.x / (framed + 2 * (well + gap)));
  if (with_wells >= 0.95F * side &&
      with_wells * framed >= least_height_for_wells * static_cast<float>(cell.height))
    side = std::min(side, with_wells);
  const Spot square{side / static_cast<float>(cell.width), side / static_cast<float>(cell.height)};
  return DamaMeasures{squares,         square,         {rail * square.x, rail * square.y},
                      well * square.x, gap * square.x, true};
}

std::optional<DamaMeasures> in_cells(int squares, Size room, Medium medium) {
  int rows = std::min((room.height - 2) / squares, (room.width - 4) / (2 * squares));
  if (medium == Medium::letters) rows = std::min(rows, 4);
  if (rows < 1) return std::nullopt;
  // A wider frame has room for an inlaid line inside the names.
  const int name_width = squares == 8 ? 1 : 2;
  const bool has_height = rows * squares + 4 <= room.height;
  const bool is_wide = rows > 1 && (has_height || name_width == 1) &&
                       2 * (rows * squares + name_width + 2) <= room.width;
  return DamaMeasures{
      squares,
      {static_cast<float>(2 * rows), static_cast<float>(rows)},
      {static_cast<float>(is_wide ? name_width + 2 : 2), is_wide && has_height ? 2.0F : 1.0F},
      medium == Medium::letters ? 0.0F : 4.0F,
      medium == Medium::letters ? 0.0F : 2.0F};
}

/// In letters a square's marks stand beside it, where they would cover a digit of its number.
void make_room_for_marks(DamaMeasures& measures, Size room) {
  DamaMeasures wider = measures;
  wider.margin = 1;
  wider.rail.x = std::max(measures.rail.x, 3.0F);
  if (wider.size().width <= room.width) measures = wider;
}

/// A large board gets wells if there is room.
std::optional<DamaMeasures> measure(const State& state, Size room, const Theme& theme) {
  const int squares = dama::rules_of(state).board.size();
  auto measures =
      theme.medium == Medium::pixels ? in_pixels(squares, room, theme.cell) : std::nullopt;
  if (!measures) measures = in_cells(squares, room, theme.medium);
  if (measures &&
      (measures->height() < least_height_for_wells || measures->size().width > room.width)) {
    measures->well = measures->gap = 0;
  }
  if (measures && theme.medium == Medium::letters && dama::rules_of(state).is_numeric())
    make_room_for_marks(*measures, room);
  return measures;
}

class DamaComposer {
 public:
  DamaComposer(Rect area, const Scene& scene, const DamaMeasures& measures)
      : scene_(scene),
        state_(*scene.state),
        sizes_(measures),
        frame_(centred_in(area, measures.width(), measures.height(), measures.is_pixels)),
        squares_{frame_.x + sizes_.gap + sizes_.well + sizes_.rail.x, frame_.y + sizes_.rail.y,
                 static_cast<float>(sizes_.squares) * sizes_.square.x,
                 static_cast<float>(sizes_.squares) * sizes_.square.y},
        pieces_(dama::pieces_during(state_, scene.so_far)),
        tableau_{area, {art::Frame{frame_, squares_}, art::Squares{squares_, sizes_.squares}}} {
    add_last_move();
    add_names();
    if (sizes_.well > 0) {
      for (const Side side : both_sides) add_well(side);
    }
    const std::optional<art::Piece> in_hand = add_pieces();
    add_targets();
    for (const ShownMove& move : moves_shown(scene)) add_arrow(move);
    if (in_hand) add(*in_hand);
  }

  const art::Tableau& tableau() const { return tableau_; }

  Box square(Place place) const {
    const Point at = square_at(state_, place, scene_.near);
    return {squares_.x + static_cast<float>(at.x) * sizes_.square.x,
            squares_.y + static_cast<float>(at.y) * sizes_.square.y, sizes_.square.x,
            sizes_.square.y};
  }

 private:
  template <class Part>
  void add(Part part) {
    tableau_.parts.emplace_back(std::move(part));
  }

  bool is_occupied(Place place) const {
    return std::ranges::count(pieces_, place, &dama::PlacedPiece::place) > 0;
  }

  /// Whether a target or an arrow is on that square, which in cells leaves no room for its number.
  bool is_marked(Place place) const {
    const auto at = [this](Place each) { return square_at(state_, each, scene_.near); };
    const auto steps_between = [&](Place one, Place other) {
      return std::abs(at(one).x - at(other).x) + std::abs(at(one).y - at(other).y);
    };
    const auto crosses = [&](Step step) {
      return std::abs(at(place).x - at(step.to).x) == std::abs(at(place).y - at(step.to).y) &&
             steps_between(step.from, place) + steps_between(place, step.to) ==
                 steps_between(step.from, step.to);
    };
    return std::ranges::count(scene_.targets, place) > 0 ||
           std::ranges::any_of(scene_.route, crosses) ||
           std::ranges::any_of(moves_shown(scene_), [&](const ShownMove& move) {
             return std::ranges::any_of(move.route, crosses);
           });
  }

  void add_last_move() {
    if (!scene_.last || scene_.last->turn.steps.empty()) return;
    const Route& steps = scene_.last->turn.steps;
    add(art::Tint{square(steps[0].from)});
    for (const Step step : steps) {
      if (step.to != steps[0].from) add(art::Tint{square(step.to)});
    }
    for (const Place victim : dama::victims_of(*scene_.last->before, scene_.last->turn)) {
      add(art::Dot{square(victim), Cue::last_move});
    }
  }

  /// Letters and digits go on the frame. Numbers go on empty squares, and at the ends of each row.
  void add_names() {
    const int size = sizes_.squares;
    for (int index = 1; index <= size * size / 2; ++index) {
      const std::string name = dama::square_name(state_, place(index));
      const Box own = square(place(index));
      const Point at = square_at(state_, place(index), scene_.near);
      const float width = sizes_.rail.x - sizes_.margin;
      const Box left{squares_.x - sizes_.rail.x, own.y, width, own.height};
      const Box right{squares_.x + squares_.width + sizes_.margin, own.y, width, own.height};
      if (dama::rules_of(state_).is_numeric()) {
        if (at.x <= 1) add(art::Label{left, name});
        if (at.x >= size - 2) add(art::Label{right, name});
        // In cells it would run into the same number on the frame, or read as the next square's.
        const bool is_at_end = at.x <= 1 || at.x >= size - 2;
        const bool is_crowded = at.x == 0 || (is_at_end && own.width <= 2);
        if (!is_occupied(place(index)) &&
            (sizes_.is_pixels || (!is_crowded && !is_marked(place(index))))) {
          add(art::Label{own, name, art::Surface::square});
        }
        continue;
      }
      if (at.x <= 1) add(art::Label{left, name.substr(1)});
      if (at.y >= size - 2) {
        const float height = sizes_.is_pixels ? sizes_.rail.y : 1;
        add(art::Label{{own.x, frame_.y + frame_.height - height, own.width, height},
                       name.substr(0, 1)});
      }
    }
  }

  /// What a side has taken lies at its right hand.
  void add_well(Side taker) {
    const bool is_near = taker == scene_.near;
    const Box well{is_near ? squares_.x + squares_.width + sizes_.rail.x : frame_.x + sizes_.gap,
                   squares_.y, sizes_.well, squares_.height};
    tableau_.fixtures.emplace_back(art::Well{well, art::Floor::tray});
    if (!scene_.start) return;
    const auto count = [taker](const std::vector<dama::PlacedPiece>& pieces) {
      return static_cast<int>(std::ranges::count_if(
          pieces, [taker](dama::PlacedPiece placed) { return placed.piece.side != taker; }));
    };
    const int taken = count(dama::pieces_during(*scene_.start, {})) - count(pieces_);
    const float height = sizes_.well * sizes_.square.y / sizes_.square.x;
    const int room = static_cast<int>(well.height / height);
    // Pixels let them overlap. In cells, the last one that fits says how many there are.
    const int shown = sizes_.is_pixels ? taken : std::min(taken, room);
    const float step =
        shown > room ? (well.height - height) / static_cast<float>(shown - 1) : height;
    for (int i = 0; i < shown; ++i) {
      const float depth = static_cast<float>(i) * step;
      const Box box{well.x, well.y + (is_near ? well.height - height - depth : depth), well.width,
                    height};
      add(art::Piece{.box = sizes_.is_pixels ? box.scaled(0.94F) : box,
                     .side = other(taker),
                     .count = taken > room && i == shown - 1 ? taken : 0});
    }
  }

  std::map<Place, Cue> cues() const {
    std::map<Place, Cue> marked;
    // Arrows say enough.
    if (moves_shown(scene_).empty()) {
      for (const Place place : scene_.movable) marked[place] = Cue::movable;
    }
    Turn planned = scene_.so_far;
    planned.steps.insert(planned.steps.end(), scene_.route.begin(), scene_.route.end());
    if (scene_.flight) planned.steps.push_back(scene_.flight->step);
    for (const Place victim : dama::victims_of(state_, planned)) marked[victim] = Cue::victim;
    for (const Place place : dama::squares_typed(state_, scene_.typed)) marked[place] = Cue::cursor;
    if (scene_.cursor) marked[*scene_.cursor] = Cue::cursor;
    return marked;
  }

  /// Returns the piece that is in the air, which goes over everything else.
  std::optional<art::Piece> add_pieces() {
    const std::map<Place, Cue> marked = cues();
    const std::vector<Place> jumped = dama::victims_of(state_, scene_.so_far);
    Turn landed = scene_.so_far;
    if (scene_.flight) landed.steps.push_back(scene_.flight->step);
    const std::vector<dama::PlacedPiece> staying = dama::pieces_during(state_, landed);

    std::optional<art::Piece> in_hand;
    for (const dama::PlacedPiece& placed : pieces_) {
      art::Piece piece{square(placed.place).scaled(sizes_.is_pixels ? 0.88F : 1), placed.piece.side,
                       placed.piece.rank == dama::Rank::king ? art::Crown::worn : art::Crown::none};
      if (marked.contains(placed.place)) piece.cue = marked.at(placed.place);
      if (scene_.cursor == placed.place && !scene_.route.empty()) piece.lift = 0.6F;
      if (std::ranges::count(jumped, placed.place) > 0) piece.presence = 0.6F;
      if (is_in_hand(scene_, placed.place)) {
        in_hand = carried(piece, scene_, frame_, [this](Place to) { return square(to); });
        continue;
      }
      if (std::ranges::count(staying, placed) == 0) {
        piece.presence *= std::min(1.0F, 2 * (1 - scene_.flight->progress));
      }
      add(piece);
    }
    for (const auto& [place, cue] : marked) {
      if (cue == Cue::cursor && !is_occupied(place)) add(art::Dot{square(place), cue});
    }
    return in_hand;
  }

  void add_targets() {
    const Route& route = scene_.route;
    for (const Place target : scene_.targets) {
      if (std::ranges::count(route, target, &Step::to) == 0)
        add(art::Dot{square(target), Cue::target});
    }
    for (std::size_t i = 0; i < route.size(); ++i) {
      add(art::Dot{square(route[i].to), i + 1 == route.size() ? Cue::cursor : Cue::target,
                   route.size() > 1 ? std::to_string(i + 1) : ""});
    }
  }

  void add_arrow(const ShownMove& move) {
    art::Arrow arrow{.stops = {square(move.route[0].from)}, .cue = move.cue, .tag = move.rank};
    for (const Step step : move.route) arrow.stops.push_back(square(step.to));
    add(arrow);
  }

  const Scene& scene_;
  const State& state_;
  DamaMeasures sizes_;
  Box frame_;
  Box squares_;
  std::vector<dama::PlacedPiece> pieces_;
  art::Tableau tableau_;
};

class DamaView final : public BoardView {
 public:
  std::optional<Size> fit(const State& state, Size room, const Theme& theme) const override {
    const auto measures = measure(state, room, theme);
    return measures ? std::optional(measures->size()) : std::nullopt;
  }

  void draw(Canvas& canvas, Rect area, const Scene& scene, const Theme& theme) const override {
    const auto measures = measure(*scene.state, area.size(), theme);
    if (!measures) return;
    const DamaComposer composer(area, scene, *measures);
    canvas.set_board(area);
    art::paint(canvas, composer.tableau(), measures->is_pixels ? theme : theme.in_cells());
    for (int index = 1; index <= measures->squares * measures->squares / 2; ++index) {
      canvas.on_click_in(composer.square(place(index)), Touched{place(index)});
    }
  }

  Point locate(const State& state, Place place, Side near) const override {
    return square_at(state, place, near);
  }
};

}  // namespace

const BoardView& dama_view() {
  static const DamaView view;
  return view;
}

}  // namespace tavli::tui
