#include "fevga/state.hpp"
#include "text/lessons.hpp"
#include "tui/board/fevga_board.hpp"

namespace tavli::tui::fevga_board {
namespace {

/// A position with one of White's checkers picked up, showing where the rules let it go.
Scene diagram(const Variant& variant, std::string_view position, Roll roll, int point) {
  Scene scene{*variant.read_position(position), {.roll = roll}};
  for (const Route& route : TurnBuilder(scene.state, roll).routes(place(point))) {
    scene.targets.push_back(route.back().to);
  }
  scene.cursor = place(point);
  return scene;
}

}  // namespace

std::vector<Lesson> lessons(text::Language language, const Variant& variant) {
  namespace words = text::lessons::fevga;
  const fevga::Rules& rules = fevga::rules_of(variant);
  const std::string one_a_turn = words::one_a_turn(language) + "\n\n";
  const std::array head{one_a_turn + words::two_on_first_double(language),
                        one_a_turn + words::two_loosely(language), words::runs_alone(language)};
  const std::array primes{words::prime_anywhere, words::prime_not_before_all,
                          words::prime_leaves_a_way};

  Scene start{variant.start(Side::white), {}};
  for (int point = 1; point <= fevga::home_edge; ++point) start.targets.push_back(place(point));
  return {
      {words::aim_title(language), words::aim(language), start},
      {words::dice_title(language), words::dice(language),
       diagram(variant, "W:W24x15:B24x15", {5, 3}, 24)},
      {words::head_title(language), head.at(static_cast<int>(rules.head)),
       diagram(variant, "W:W24x14,19:B24x14,16", {4, 2}, 19)},
      {words::blocks_title(language), words::blocks(language),
       diagram(variant, "W:W24x13,15,9:B24x12,23,22,9", {4, 1}, 15)},
      {words::prime_title(language),
       words::prime(language) + "\n\n" + primes.at(static_cast<int>(rules.primes))(language),
       diagram(variant, "W:W24x12,13x2,3:B24x10,23,22,21,20,19", {6, 5}, 13)},
      {words::bear_off_title(language), words::bear_off(language),
       diagram(variant, "W:W5x2,4x3,3x2,2x2,1x2:B9,7,6x4,5x4,4x3,3x2", {6, 2}, 5)},
  };
}

}  // namespace tavli::tui::fevga_board
