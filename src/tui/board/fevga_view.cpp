#include <algorithm>

#include "fevga/state.hpp"
#include "text/boards.hpp"
#include "text/fevga.hpp"
#include "tui/board/fevga_board.hpp"

namespace tavli::tui {
namespace {

/// One step for each checker that moved, from where it began to where it ended.
std::vector<Step> journeys_of(const Turn& turn) {
  std::vector<Step> journeys;
  for (const Step step : turn.steps) {
    const auto under_way = std::ranges::find(journeys, step.from, &Step::to);
    if (under_way == journeys.end()) {
      journeys.push_back(step);
    } else {
      under_way->to = step.to;
    }
  }
  return journeys;
}

class FevgaView final : public BoardView {
 public:
  std::string game_name(text::Language language) const override {
    return text::boards::fevga(language);
  }

  std::string pitch(text::Language language) const override {
    return text::boards::fevga_pitch(language);
  }

  std::optional<Size> fit(const State& /*state*/, Size room, const Theme& theme) const override {
    return fevga_board::fit(room, theme);
  }

  void draw(Canvas& canvas, Rect area, const Scene& scene, const Theme& theme) const override {
    fevga_board::draw(canvas, area, scene, theme);
  }

  Point locate(const State& state, Place place, Side near) const override {
    return fevga_board::locate(state.to_move(), number(place), near);
  }

  std::vector<int> dice_left(const State& state, const Turn& so_far) const override {
    return fevga::dice_left(state, so_far);
  }

  std::vector<std::string> tallies(text::Language language, const State& /*start*/,
                                   const Scene& scene, Side side) const override {
    const fevga::Position position = fevga::position_during(*scene.state, scene.so_far);
    return {text::boards::pips(language, position.of(side).pips()),
            text::boards::borne_off(language, position.of(side).at(fevga::off))};
  }

  std::string brief(const State& before, const Turn& turn) const override {
    std::string words = turn.roll ? to_text(*turn.roll) : "";
    if (turn.steps.empty()) return words + " " + before.turn_text(turn);
    std::vector<Step> journeys = journeys_of(turn);
    while (!journeys.empty()) {
      const Step journey = journeys.front();
      const auto times = std::erase(journeys, journey);
      const int to = number(journey.to);
      words += fmt::format(" {}/{}", number(journey.from),
                           to == fevga::off ? "off" : std::to_string(to));
      if (times > 1) words += fmt::format("({})", times);
    }
    return words;
  }

  std::string detail(text::Language language, const State& /*before*/,
                     const Turn& turn) const override {
    return turn.roll ? text::fevga::roll_name(language, *turn.roll) : "";
  }

  std::vector<Lesson> lessons(text::Language language, const Variant& variant) const override {
    return fevga_board::lessons(language, variant);
  }
};

}  // namespace

const BoardView& fevga_view() {
  static const FevgaView view;
  return view;
}

}  // namespace tavli::tui
