#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "fevga/state.hpp"
#include "tui/board/board_view.hpp"
#include "tui/board/composing.hpp"
#include "tui/board/fevga_geometry.hpp"

namespace tavli::tui {
namespace {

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

class FevgaComposer {
 public:
  FevgaComposer(Rect area, const Scene& scene, const FevgaMeasures& measures)
      : scene_(scene),
        sizes_(measures),
        board_(area, measures, scene.near),
        position_(fevga::position_during(*scene.state, scene.so_far)),
        mover_(position_.to_move),
        // A finished game keeps the winner's numbers.
        numbered_(scene.numbers.value_or(position_.is_over() ? other(mover_) : mover_)),
        tableau_{area, board_.fixtures()} {
    if (!position_.is_over()) add(board_.course(mover_));
    add_numbers();
    for (const Side side : both_sides) add_checkers(side);
    add_last_play();
    add_dice();
    add_arrows();
    add_targets();
    if (in_hand_) add(*in_hand_);
  }

  const art::Tableau& tableau() const { return tableau_; }
  Box column(int point, float into_band) const { return board_.column(mover_, point, into_band); }

 private:
  struct Crossing {
    int from = 0;
    int to = 0;
    float row = 0;
    bool stays = false;  ///< On one side of the board.
  };

  template <class Part>
  void add(Part part) {
    tableau_.parts.emplace_back(std::move(part));
  }

  int count(Side owner, int point) const { return position_.of(owner).at(point); }

  /// The checkers of either side on one side's point.
  int held(Side owner, int point) const {
    return count(owner, point) + count(other(owner), fevga::opposite(point));
  }

  Box top_checker(Side owner, int point) const {
    return board_.checker(owner, point, count(owner, point) - 1, count(owner, point));
  }
  /// The first free place on a point, whoever holds it.
  Box beyond(Side owner, int point, int further = 0) const {
    if (point == fevga::off) return top_checker(owner, point);
    return board_.slot(owner, point,
                       static_cast<float>(std::min(held(owner, point) + further, sizes_.stack)));
  }

  std::optional<Cue> cue_of(Place place) const {
    if (scene_.route.empty() && scene_.cursor == place) return Cue::cursor;
    if (!scene_.route.empty() && scene_.route.back().to == place) return Cue::movable;
    if (!scene_.cursor && std::ranges::count(scene_.targets, place) > 0) return Cue::target;
    if (std::ranges::count(scene_.movable, place) > 0) return Cue::movable;
    return std::nullopt;
  }

  void add_numbers() {
    for (int point = 1; point <= fevga::head; ++point) {
      const int shown = fevga::renumbered(point, mover_, numbered_);
      add(art::Label{board_.on_rail(mover_, point), std::to_string(shown), art::Surface::frame,
                     cue_of(place(point))});
    }
  }

  /// How many checkers the last play added to a point.
  int arrivals(Side side, int point) const {
    if (!shows_last_play() || scene_.last->before->to_move() != side) return 0;
    return count(side, point) - fevga::position_of(*scene_.last->before).of(side).at(point);
  }

  void add_checkers(Side side) {
    for (int point = 1; point <= fevga::head; ++point) {
      int height = count(side, point);
      const int movers_point = fevga::renumbered(point, side, mover_);
      if (height > 0 && is_in_hand(scene_, place(movers_point))) {
        in_hand_ =
            carried({top_checker(side, point), side}, scene_, board_.frame(), [this](Place to) {
              const int there = count(mover_, number(to));
              return board_.checker(mover_, number(to), there, there + 1);
            });
        --height;
      }
      const int shown = sizes_.is_pixels ? height : std::min(height, sizes_.stack);
      for (int i = 0; i < shown; ++i) {
        art::Piece piece{board_.checker(side, point, i, height), side};
        if (shown - i <= arrivals(side, point)) piece.cue = Cue::last_move;
        if (i == shown - 1 && height > sizes_.stack) piece.count = height;
        if (i == shown - 1 && scene_.cursor == place(movers_point) && !in_hand_) {
          piece.cue = Cue::cursor;
          piece.lift = scene_.route.empty() ? 0 : 0.6F;
        }
        add(piece);
      }
    }
    // An editor may have put more than fifteen on the board.
    const int borne_off = count(side, fevga::off);
    if (borne_off == 0 || borne_off > fevga::checkers_per_side) return;
    add(art::Pile{board_.lane(side, fevga::off), board_.pointing(side, fevga::off), side, borne_off,
                  fevga::checkers_per_side});
    add(art::Label{board_.on_rail(side, fevga::off), fmt::format("×{}", borne_off)});
  }

  /// In cells each arrow crosses on a row of its own, just clear of the stacks if it stays on one
  /// side of the board.
  float crossing(int from, int to) {
    const Box band = board_.band();
    if (sizes_.is_pixels) return middle_of(band).y;
    const bool on_top = board_.is_top(mover_, from);
    const bool stays = on_top == board_.is_top(mover_, to) && to != fevga::off;
    float depth = stays ? 0 : sizes_.lane();
    for (int point = std::max(to, 1); stays && point <= from; ++point) {
      const int reached = std::min(held(mover_, point), sizes_.stack);
      depth =
          std::max(depth, static_cast<float>(reached) * sizes_.step + (point == to ? 1.0F : 0.0F));
    }
    const Box field = board_.half(0);
    const auto row_at = [&](float rows) {
      return on_top ? field.y + rows : field.y + field.height - 1 - rows;
    };
    const auto is_used = [&](float row) {
      return std::ranges::any_of(crossings_, [&](Crossing other) {
        return other.row == row &&
               (!other.stays || !stays || (other.to <= from && to <= other.from));
      });
    };
    const float last = sizes_.lane() + band.height - 1;
    // The dice leave only the row by the mover's home free.
    if (!stays && on_top == (mover_ == scene_.near) && !is_used(row_at(last))) depth = last;
    while (depth < last && is_used(row_at(depth))) ++depth;
    crossings_.push_back({from, to, row_at(std::min(depth, last)), stays});
    return crossings_.back().row;
  }

  /// Where an arrow begins or ends: in cells, on just one row.
  Box next_to_stack(Side owner, int point, int further = 0) const {
    Box box = beyond(owner, point, further);
    if (sizes_.is_pixels) return box;
    if (!board_.is_top(owner, point)) box.y += box.height - 1;
    box.height = 1;
    return box;
  }

  /// It gives way to the next play as soon as a checker is picked up.
  bool shows_last_play() const {
    return scene_.last && scene_.so_far.steps.empty() && scene_.route.empty() &&
           !position_.is_over();
  }

  void add_last_play() {
    if (!shows_last_play()) return;
    const Side side = scene_.last->before->to_move();
    std::vector<Step> told;
    for (const Step journey : journeys_in(scene_.last->turn.steps)) {
      if (std::ranges::count(told, journey) > 0) continue;
      told.push_back(journey);
      const Box start = beyond(side, number(journey.from));
      add(art::Dot{start, Cue::last_move});
      add(art::Arrow{{start, top_checker(side, number(journey.to))},
                     Cue::last_move,
                     middle_of(board_.band()).y});
    }
  }

  /// One arrow for each way that checkers go. A way that several lines share carries all their
  /// ranks.
  void add_arrows() {
    std::vector<ShownMove> ways;
    std::vector<ShownMove> moves = moves_shown(scene_);
    std::ranges::reverse(moves);
    for (const ShownMove& move : moves) {
      for (const Step journey : journeys_in(move.route)) {
        const auto same = std::ranges::find(ways, Route{journey}, &ShownMove::route);
        if (same == ways.end() || (move.rank.empty() && same->cue == move.cue)) {
          ways.push_back({{journey}, move.cue, move.rank});
        } else if (!same->rank.ends_with(move.rank)) {
          same->rank += (same->rank.empty() ? "" : " ") + move.rank;
        }
      }
    }
    // The boldest get the best places, and are drawn last.
    const auto under = std::ssize(tableau_.parts);
    std::array<int, fevga::head + 1> gone{};
    std::array<int, fevga::head + 1> come{};
    for (const auto& [route, cue, rank] : ways) {
      const int from = number(route[0].from);
      const int to = number(route[0].to);
      const int height = count(mover_, from);
      // Rival plays all move the top checker.
      const int index = std::max(0, height - 1 - (cue == Cue::hint ? gone.at(from)++ : 0));
      tableau_.parts.insert(tableau_.parts.begin() + under,
                            art::Arrow{{board_.checker(mover_, from, index, height),
                                        next_to_stack(mover_, to, come.at(to)++)},
                                       cue,
                                       crossing(from, to),
                                       rank});
    }
  }

  void add_targets() {
    if (!scene_.cursor) return;
    const int point = number(*scene_.cursor);
    if (point == fevga::off || held(mover_, point) == 0)
      add(art::Dot{beyond(mover_, point), Cue::cursor});
    for (const Place target : scene_.targets) {
      const bool is_aim = !scene_.route.empty() && scene_.route.back().to == target;
      const int pips = point - number(target);
      add(art::Dot{beyond(mover_, number(target)), is_aim ? Cue::cursor : Cue::target,
                   number(target) == fevga::off ? "" : fmt::format("+{}", pips)});
    }
  }

  /// The dice lie on the mover's right. A double puts its second pair on the left.
  void add_dice() {
    if (!scene_.so_far.roll) return;
    const Roll roll = *scene_.so_far.roll;
    std::vector<int> left = scene_.state->dice_left(scene_.so_far);
    const Spot size = sizes_.die;
    const float gap = sizes_.die_gap();
    const float unsettled = scene_.tumble ? (1 - *scene_.tumble) * (1 - *scene_.tumble) : 0;
    for (int i = 0; i < (roll.is_double() ? 4 : 2); ++i) {
      art::Die die{.face = i == 0 ? roll.high() : roll.low(), .side = mover_};
      const auto unused = std::ranges::find(left, die.face);
      die.spent = unused == left.end() ? art::Spent::yes : art::Spent::no;
      if (die.spent == art::Spent::no) left.erase(unused);

      const bool on_right = (mover_ == scene_.near) == (i < 2);
      const Spot middle = middle_of(board_.half(on_right ? 1 : 0));
      die.box = {i % 2 == 0 ? middle.x - gap / 2 - size.x : middle.x + gap / 2,
                 middle.y - size.y / 2, size.x, size.y};
      if (!sizes_.is_pixels)
        die.box.y = mover_ == scene_.near ? std::floor(die.box.y) : std::ceil(die.box.y);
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
  FevgaMeasures sizes_;
  FevgaGeometry board_;
  fevga::Position position_;
  Side mover_;
  Side numbered_;
  art::Tableau tableau_;
  std::optional<art::Piece> in_hand_;
  std::vector<Crossing> crossings_;
};

class FevgaView final : public BoardView {
 public:
  std::optional<Size> fit(const State& /*state*/, Size room, const Theme& theme) const override {
    const auto measures = measure_fevga(room, theme);
    if (!measures) return std::nullopt;
    return whole_cells(measures->width(), measures->height());
  }

  void draw(Canvas& canvas, Rect area, const Scene& scene, const Theme& theme) const override {
    const auto measures = measure_fevga(area.size(), theme);
    if (!measures) return;
    const FevgaComposer composer(area, scene, *measures);
    canvas.set_board(area);
    art::paint(canvas, composer.tableau(), measures->is_pixels ? theme : theme.in_cells());
    // A click on a turn that is still being shown is the next player's, and in their numbers.
    const Side mover = scene.state->to_move();
    const Side clicker = scene.clicker.value_or(mover);
    for (int point = fevga::off; point <= fevga::head; ++point) {
      const Place own = place(fevga::renumbered(point, mover, clicker));
      // A click that misses the dice must move nothing.
      canvas.on_click_in(composer.column(point, measures->is_pixels ? 0.12F : 0), Touched{own});
      canvas.on_drop_in(composer.column(point, 0.5F), own);
    }
    for (const art::Part& part : composer.tableau().parts) {
      const auto* die = std::get_if<art::Die>(&part);
      if (die == nullptr) continue;
      // The gap between two dice is theirs too.
      const Box box = die->box;
      const float margin = measures->die_gap() / 2;
      canvas.on_click_in({box.x - margin, box.y, box.width + 2 * margin, box.height},
                         clicker != mover ? Event(Key::end) : DieTouched{die->face});
    }
  }

  Point locate(const State& state, Place place, Side near) const override {
    return locate_point(state.to_move(), number(place), near);
  }
};

}  // namespace

const BoardView& fevga_view() {
  static const FevgaView view;
  return view;
}

}  // namespace tavli::tui
