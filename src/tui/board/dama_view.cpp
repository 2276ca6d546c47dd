#include <fmt/ranges.h>

#include <algorithm>

#include "dama/view.hpp"
#include "text/boards.hpp"
#include "tui/board/dama_board.hpp"

namespace tavli::tui {
namespace {

class DamaView final : public BoardView {
 public:
  std::string game_name(text::Language language) const override {
    return text::boards::dama(language);
  }

  std::string pitch(text::Language language) const override {
    return text::boards::dama_pitch(language);
  }

  std::optional<Size> fit(const State& state, Size room, const Theme& theme) const override {
    return dama_board::fit(state, room, theme);
  }

  void draw(Canvas& canvas, Rect area, const Scene& scene, const Theme& theme) const override {
    dama_board::draw(canvas, area, scene, theme);
  }

  Point locate(const State& state, Place place, Side near) const override {
    return dama_board::locate(state, place, near);
  }

  std::vector<int> dice_left(const State& /*state*/, const Turn& /*so_far*/) const override {
    return {};
  }

  std::vector<std::string> tallies(text::Language language, const State& start, const Scene& scene,
                                   Side side) const override {
    const auto pieces = dama::pieces_during(*scene.state, scene.so_far);
    const auto count = [&pieces](Side owner, dama::Rank rank) {
      return static_cast<int>(
          std::ranges::count(pieces, dama::Piece{owner, rank}, &dama::PlacedPiece::piece));
    };
    const int men = count(side, dama::Rank::man);
    const int kings = count(side, dama::Rank::king);
    const auto at_start = static_cast<int>(
        std::ranges::count(dama::pieces_during(start, {}), other(side),
                           [](dama::PlacedPiece placed) { return placed.piece.side; }));
    const int taken =
        at_start - count(other(side), dama::Rank::man) - count(other(side), dama::Rank::king);

    std::vector<std::string> words;
    if (men > 0 || kings == 0) words.push_back(text::boards::men(language, men));
    if (kings > 0) words.push_back(text::boards::kings(language, kings));
    words.push_back(text::boards::taken(language, taken));
    return words;
  }

  std::string brief(const State& before, const Turn& turn) const override {
    return before.turn_text(turn);
  }

  std::string detail(text::Language language, const State& before,
                     const Turn& turn) const override {
    std::vector<std::string> names;
    for (const Place victim : dama::victims_of(before, turn)) {
      names.push_back(dama::square_name(before, victim));
    }
    if (names.empty()) return {};
    return text::boards::takes(language, fmt::format("{}", fmt::join(names, " ")));
  }

  std::vector<Lesson> lessons(text::Language language, const Variant& variant) const override {
    return dama_board::lessons(language, variant);
  }
};

}  // namespace

const BoardView& dama_view() {
  static const DamaView view;
  return view;
}

}  // namespace tavli::tui
