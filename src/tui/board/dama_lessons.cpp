#include <fmt/ranges.h>

#include <algorithm>

#include "dama/view.hpp"
#include "text/lessons.hpp"
#include "tui/board/dama_board.hpp"

namespace tavli::tui::dama_board {
namespace {

/// A square counted from the top left, so that one diagram suits both sizes of board.
struct Stand {
  dama::Cell cell;
  dama::Rank rank = dama::Rank::man;
};

/// One white piece among black ones, shown with the longest way that the rules give it.
Scene diagram(const Variant& variant, Stand white, std::initializer_list<Stand> black) {
  const dama::Board board = dama::rules_of(*variant.start({})).board;
  const auto place_of = [&board](Stand stand) {
    return board.place_of(dama::square_at(stand.cell));
  };
  const auto written = [&place_of](Stand stand) {
    return fmt::format("{}{}", stand.rank == dama::Rank::king ? "K" : "", number(place_of(stand)));
  };
  std::vector<std::string> others;
  for (const Stand stand : black) others.push_back(written(stand));
  Scene scene{
      *variant.read_position(fmt::format("W:W{}:B{}", written(white), fmt::join(others, ",")))};

  for (const Turn& turn : scene.state->turns({})) {
    scene.targets.push_back(turn.steps.back().to);
    if (turn.steps.size() > scene.route.size()) scene.route = turn.steps;
  }
  scene.cursor = place_of(white);
  return scene;
}

}  // namespace

std::vector<Lesson> lessons(text::Language language, const Variant& variant) {
  namespace words = text::lessons::dama;
  const dama::Rules& rules = dama::rules_of(*variant.start({}));
  const auto paragraphs = [language](std::initializer_list<text::Phrase> phrases) {
    std::vector<std::string> parts;
    for (const text::Phrase& phrase : phrases) parts.push_back(phrase(language));
    return fmt::format("{}", fmt::join(parts, "\n\n"));
  };
  constexpr auto king = dama::Rank::king;
  const bool flies = rules.king_range == dama::KingRange::flying;
  const bool both_ways = rules.men_capture == dama::MenCapture::both_ways;
  const bool free_choice = rules.choice == dama::Choice::free;
  const bool halts = rules.king_lands == dama::KingLands::right_behind;
  const std::array far_row{words::goes_on_as_king, words::goes_on_as_man, words::ends_move};

  std::string draws = words::draws(language, rules.king_moves_to_draw) + "\n\n";
  draws += rules.ending_limits == dama::EndingLimits::international
               ? paragraphs({words::lone_king, words::scoring})
               : words::scoring(language);
  return {
      {words::aim_title(language), words::aim(language), diagram(variant, {{5, 2}}, {{{1, 4}}})},
      {words::capture_title(language),
       paragraphs({words::capture, both_ways ? words::both_ways : words::forward_only,
                   free_choice ? words::free_choice : words::most_pieces}),
       diagram(variant, {{6, 1}}, {{{5, 2}}, {{3, 4}}, {{3, 6}}})},
      {words::crowning_title(language),
       paragraphs({words::crowning, far_row.at(static_cast<int>(rules.far_row))}),
       diagram(variant, {{2, 1}}, {{{1, 2}}, {{3, 6}}})},
      {words::king_title(language),
       paragraphs({flies ? words::flying : words::one_step,
                   halts ? words::right_behind : words::anywhere_behind}),
       flies ? diagram(variant, {{7, 0}, king}, {{{3, 4}}})
             : diagram(variant, {{3, 4}, king}, {{{4, 3}}})},
      {words::draws_title(language),
       draws,
       {diagram(variant, {{6, 1}, king}, {{{0, 1}, king}}).state}},
  };
}

}  // namespace tavli::tui::dama_board
