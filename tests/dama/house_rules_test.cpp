#include <map>
#include <set>

#include "cases/mixes.hpp"
#include "core/random.hpp"
#include "dama/state.hpp"
#include "dama/table.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

using Spot = std::pair<int, int>;  // Row and column.
using Grid = std::map<Spot, char>;

/// White's moves, worked out square by square from the words of the rules, with none of the
/// engine's code. White has 'w' and 'W', Black 'b', and a jumped piece that still stands is '#'.
class PlainRules {
 public:
  explicit PlainRules(const Variant& variant)
      : size_(variant.info().size.value_or(0)),
        men_(value_of(variant, "men")),
        king_(value_of(variant, "king")),
        capture_(value_of(variant, "capture")),
        crown_(value_of(variant, "crown")),
        at_once_(variant.info().rules.starts_with("greek")) {}

  std::set<Grid> results(const Grid& grid) const {
    std::set<Grid> captures;
    std::set<Grid> quiet;
    for (const auto& [from, piece] : grid) {
      if (piece == 'b') continue;
      Grid rest = grid;
      rest.erase(from);
      for (const Jump& jump : jumps(rest, from, piece)) go_on(jump, piece, captures);
      for (const Spot& way : ways) {
        if (piece == 'w' && way.first > 0) continue;
        for (const Spot& to : free_squares(rest, from, way, flies(piece))) {
          quiet.insert(landed(rest, to, piece));
        }
      }
    }
    std::size_t fewest = grid.size();
    for (const Grid& result : captures) fewest = std::min(fewest, result.size());
    if (capture_ == "most")
      std::erase_if(captures, [=](auto& each) { return each.size() > fewest; });
    if (captures.empty() || capture_ == "optional") captures.merge(quiet);
    return captures;
  }

 private:
  struct Jump {
    Grid rest;
    Spot to;
  };
  static constexpr std::array<Spot, 4> ways{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

  static Spot beyond(Spot spot, Spot way) {
    return {spot.first + way.first, spot.second + way.second};
  }
  bool flies(char piece) const { return piece == 'W' && king_ != "step"; }

  static Grid landed(Grid grid, Spot to, char piece) {
    std::erase_if(grid, [](const auto& entry) { return entry.second == '#'; });
    grid[to] = to.first == 0 ? 'W' : piece;
    return grid;
  }

  std::vector<Spot> free_squares(const Grid& grid, Spot from, Spot way, bool far) const {
    std::vector<Spot> spots;
    for (Spot to = beyond(from, way); far || spots.empty(); to = beyond(to, way)) {
      if (std::min(to.first, to.second) < 0 || std::max(to.first, to.second) >= size_) break;
      if (grid.contains(to)) break;
      spots.push_back(to);
    }
    return spots;
  }

  std::vector<Jump> jumps(const Grid& grid, Spot from, char piece, bool look_ahead = true) const {
    std::vector<Jump> all;
    for (const Spot& way : ways) {
      if (piece == 'w' && men_ == "forward" && way.first > 0) continue;
      const auto run_up = flies(piece) ? free_squares(grid, from, way, true) : std::vector<Spot>();
      const Spot victim = beyond(run_up.empty() ? from : run_up.back(), way);
      if (!grid.contains(victim) || grid.at(victim) != 'b') continue;
      Grid rest = grid;
      rest[victim] = '#';
      if (at_once_) rest.erase(victim);
      auto landings = free_squares(rest, victim, way, piece == 'W' && king_ == "anywhere");
      const auto ends = [&](Spot to) { return jumps(rest, to, piece, false).empty(); };
      if (look_ahead && !std::ranges::all_of(landings, ends)) std::erase_if(landings, ends);
      for (const Spot& to : landings) all.push_back({rest, to});
    }
    return all;
  }

  void go_on(const Jump& jump, char piece, std::set<Grid>& results) const {
    const bool arrives = piece == 'w' && jump.to.first == 0;
    if (arrives && crown_ == "continue") piece = 'W';
    const auto more =
        arrives && crown_ == "stop" ? std::vector<Jump>() : jumps(jump.rest, jump.to, piece);
    if (more.empty()) results.insert(landed(jump.rest, jump.to, piece));
    for (const Jump& next : more) go_on(next, piece, results);
  }

  int size_;
  std::string_view men_, king_, capture_, crown_;
  bool at_once_;
};

Grid grid_of(const State& state) {
  Grid grid;
  for (const auto& [where, piece] : dama::pieces_during(state, {})) {
    const dama::Cell cell = dama::rules_of(state).board.cell(where);
    const char white = piece.rank == dama::Rank::king ? 'W' : 'w';
    grid[{cell.row, cell.column}] = piece.side == Side::white ? white : 'b';
  }
  return grid;
}

/// Two white men and a king among six black pieces, all near the far row.
std::string scattered(const Variant& variant, Random& random) {
  std::vector<std::size_t> squares;
  while (squares.size() < 9) {
    const std::size_t square = 1 + random.below(3 * variant.info().size.value_or(0));
    if (std::ranges::count(squares, square) == 0) squares.push_back(square);
  }
  const std::array<std::string_view, 4> starts{"W:WK", ",", ",", ":B"};
  std::string text;
  for (std::size_t i = 0; i < squares.size(); ++i) {
    text.append(i < starts.size() ? starts[i] : ",").append(std::to_string(squares[i]));
  }
  return text;
}

}  // namespace

TEST_CASE("Every mix has the moves that the words of its rules give") {
  Random random(7);
  for (const Variant* variant : every_mix(dama::variants())) {
    const PlainRules plain(*variant);
    for (int round = 0; round < 12; ++round) {
      const Table table(*variant, scattered(*variant, random));
      INFO(variant->info().rules << " " << table.position());
      const State& state = table.state();
      const std::vector<Turn> turns = state.turns({});
      std::set<Grid> results;
      for (const Turn& turn : turns) {
        const StatePtr next = state.after(turn);
        results.insert(grid_of(*next));
        const auto read = read_turn(state, state.record_text(turn));
        REQUIRE((read && state.after(*read)->position_text() == next->position_text()));
      }
      REQUIRE(results == plain.results(grid_of(state)));
      REQUIRE(dama::perft(state, 1) == turns.size());
      REQUIRE(table.results_by_steps() == table.results());
    }
  }
}

TEST_CASE("An optional capture may be declined, but not left half done") {
  const Table table("greek,capture=optional", "W:Wa1,g3:Bb2,d4");
  CHECK(table.moves() == Lines{"a1xc3xe5", "g3-f4", "g3-h4"});
  CHECK_FALSE(table.state().remark({}));
  CHECK(table.refusal("a1xc3") == "You must go on capturing: c3 takes d4.");
  CHECK(table.refusal("g3-f2") == "A man only steps forward.");
  CHECK(table.refusal("g3-g5") == "Pieces move only along the diagonals.");
  CHECK(table.refusal("a1xa5") == "No legal capture from a1 goes that way.");
}

TEST_CASE("Where a quiet move joins the ends of an optional capture, the sign tells them apart") {
  const Table table("greek,capture=optional", "W:WKc1:Bd2,d4,b4");
  CHECK(table.readings("c1-a3") == Lines{"c1-a3"});
  CHECK(table.readings("c1xa3") == Lines{"c1xe3xc5xa3"});
}

TEST_CASE("Optional captures and quiet moves together may outnumber the list on the stack") {
  const char* position = "W:WK46,K47,K48,K49,K50:B7,8,9,17,18,19,27,28,29,37,38,39";
  const Table optional("greek,king=anywhere,capture=optional/10", position);
  const std::size_t captures = dama::perft(Table("greek,king=anywhere/10", position).state(), 1);
  const auto steps = optional.state().next_steps({});
  const auto quiet = std::ranges::count_if(steps, [&](Step step) {
    return dama::victims_of(optional.state(), {{}, {step}}).empty();
  });
  CHECK(captures > 200);
  CHECK(dama::perft(optional.state(), 1) == captures + quiet);
}

TEST_CASE("A handicap takes the other side's men from the back, up to half of them") {
  const Variant& greek = dama_variant("greek");
  const auto start = [&](Handicap handicap) {
    return greek.handicap_start({}, handicap)->position_text();
  };
  const auto position = [](std::string_view text) { return Table("greek", text).position(); };
  CHECK(start({Side::white, 2}) == position("W:W21-32:B3-12"));
  CHECK(start({Side::black, 1}) == position("W:W21-31:B1-12"));
  CHECK(start({Side::black, 99}) == position("W:W21-26:B1-12"));
  CHECK(start({Side::black, -1}) == position("W:W21-32:B1-12"));
}

}  // namespace tavli::test
