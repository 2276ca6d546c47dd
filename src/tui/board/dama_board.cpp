#include "tui/board/dama_board.hpp"

#include <algorithm>
#include <map>

#include "dama/view.hpp"
#include "tui/draw/art.hpp"

namespace tavli::tui::dama_board {
namespace {

constexpr Size frame{2, 1};

Size board_size(int squares, int rows_each) {
  return {2 * (squares * rows_each + frame.width), squares * rows_each + 2 * frame.height};
}

Figure figure_of(dama::Piece piece) {
  return {piece.side, piece.rank == dama::Rank::king ? Crown::worn : Crown::none};
}

class Painter {
 public:
  Painter(Canvas& canvas, Rect area, const Scene& scene, const Theme& theme)
      : canvas_(canvas),
        area_(area),
        scene_(scene),
        state_(*scene.state),
        rules_(dama::rules_of(state_)),
        rows_each_((area.height - 2 * frame.height) / rules_.board.size()),
        pieces_(dama::pieces_during(state_, scene.so_far)),
        art_(art_for(canvas, area, theme)) {}

  void draw() {
    draw_squares();
    const std::map<Place, Cue> marked = marks();
    for (const auto& [place, cue] : marked) art_->mark_square(square(place), cue);
    draw_names();
    draw_targets();
    draw_pieces();
  }

 private:
  Rect square(Point at) const {
    return {area_.x + frame.width + 2 * rows_each_ * at.x,
            area_.y + frame.height + rows_each_ * at.y, 2 * rows_each_, rows_each_};
  }
  Rect square(Place place) const { return square(locate(state_, place, scene_.near)); }

  bool is_bare(Place place) const {
    return std::ranges::count(pieces_, place, &dama::PlacedPiece::place) == 0 &&
           std::ranges::count(scene_.targets, place) == 0 &&
           std::ranges::count(scene_.route, place, &Step::to) == 0;
  }

  void draw_squares() {
    const int size = rules_.board.size();
    art_->ground(Box::of(area_), Ground::frame);
    art_->ground(Box::of(area_.inset(frame.width, frame.height)), Ground::light_square);
    for (int index = 1; index <= size * size / 2; ++index) {
      art_->ground(Box::of(square(place(index))), Ground::dark_square);
      canvas_.on_click(square(place(index)), Touched{place(index)});
    }
  }

  std::map<Place, Cue> marks() const {
    std::map<Place, Cue> marked;
    const auto mark = [&marked](Place place, Cue kind) {
      marked[place] = std::max(marked[place], kind);
    };
    const auto mark_steps = [&mark](const Route& steps, Cue kind) {
      for (const Step step : steps) {
        mark(step.from, kind);
        mark(step.to, kind);
      }
    };
    if (scene_.last) mark_steps(scene_.last->turn.steps, Cue::last_move);
    mark_steps(scene_.played, Cue::last_move);
    for (const Place place : scene_.movable) mark(place, Cue::movable);
    mark_steps(scene_.hint, Cue::hint);

    Turn planned = scene_.so_far;
    planned.steps.insert(planned.steps.end(), scene_.route.begin(), scene_.route.end());
    if (scene_.flight) planned.steps.push_back(scene_.flight->step);
    for (const Place victim : dama::victims_of(state_, planned)) mark(victim, Cue::victim);

    for (const Place place : dama::squares_typed(state_, scene_.typed)) mark(place, Cue::cursor);
    if (scene_.cursor) mark(*scene_.cursor, scene_.route.empty() ? Cue::cursor : Cue::movable);
    if (!scene_.route.empty()) mark(scene_.route.back().to, Cue::cursor);
    return marked;
  }

  /// Letters and digits go on the frame. Numbers go on empty squares, and at the ends of each row.
  void draw_names() {
    const int size = rules_.board.size();
    for (int index = 1; index <= size * size / 2; ++index) {
      const std::string name = dama::square_name(state_, place(index));
      const Rect own = square(place(index));
      const Point at = locate(state_, place(index), scene_.near);
      const int middle = own.y + (own.height - 1) / 2;
      if (rules_.is_numeric()) {
        if (is_bare(place(index)) && at.x > 0) art_->label({own.x, own.y, 2, 1}, name);
        if (at.x <= 1) art_->label({area_.x, middle, frame.width, 1}, name);
        if (at.x >= size - 2) art_->label({area_.right() - frame.width, middle, 2, 1}, name);
        continue;
      }
      if (at.x <= 1) art_->label({area_.x, middle, frame.width, 1}, " " + name.substr(1));
      if (at.y >= size - 2)
        art_->label({own.x, area_.bottom() - 1, own.width, 1}, name.substr(0, 1));
    }
  }

  void draw_targets() {
    const Route& route = scene_.route;
    for (const Place target : scene_.targets) {
      if (std::ranges::count(route, target, &Step::to) == 0) {
        art_->spot(square(target), Cue::target, "");
      }
    }
    for (std::size_t i = 0; i < route.size(); ++i) {
      art_->spot(square(route[i].to), Cue::target, route.size() > 1 ? std::to_string(i + 1) : "");
    }
  }

  void draw_pieces() {
    const auto is_flying = [this](const dama::PlacedPiece& placed) {
      return scene_.flight && scene_.flight->step.from == placed.place;
    };
    for (const dama::PlacedPiece& placed : pieces_) {
      if (!is_flying(placed)) art_->piece(Box::of(square(placed.place)), figure_of(placed.piece));
    }
    const auto flying = std::ranges::find_if(pieces_, is_flying);
    if (flying == pieces_.end()) return;
    const auto [step, progress] = *scene_.flight;
    art_->piece(Box::of(square(step.from)).towards(Box::of(square(step.to)), progress),
                figure_of(flying->piece));
  }

  Canvas& canvas_;
  Rect area_;
  const Scene& scene_;
  const State& state_;
  const dama::Rules& rules_;
  int rows_each_;
  std::vector<dama::PlacedPiece> pieces_;
  std::unique_ptr<Art> art_;
};

}  // namespace

std::optional<Size> fit(const State& state, Size room) {
  const int squares = dama::rules_of(state).board.size();
  for (int rows_each = room.height / squares; rows_each > 0; --rows_each) {
    if (room.holds(board_size(squares, rows_each))) return board_size(squares, rows_each);
  }
  return std::nullopt;
}

void draw(Canvas& canvas, Rect area, const Scene& scene, const Theme& theme) {
  Painter(canvas, area, scene, theme).draw();
}

Point locate(const State& state, Place place, Side near) {
  const dama::Board& board = dama::rules_of(state).board;
  const auto [row, column] = board.cell(place);
  const int last = board.size() - 1;
  return near == Side::white ? Point{column, row} : Point{last - column, last - row};
}

}  // namespace tavli::tui::dama_board
