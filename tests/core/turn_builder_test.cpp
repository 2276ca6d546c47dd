#include "core/turn_builder.hpp"

#include <set>

#include "core/matches.hpp"

using namespace tavli;
using namespace tavli::test;

namespace {

Route route_through(const std::vector<int>& places) {
  Route route;
  for (std::size_t i = 1; i < places.size(); ++i) {
    route.push_back({place(places[i - 1]), place(places[i])});
  }
  return route;
}

TurnBuilder two_capture_routes() {
  return {position_in("international", "W:WK4:B13,20,32,37"), std::nullopt};
}

}  // namespace

TEST_CASE("The sources are the pieces that can move") {
  const TurnBuilder builder(variant_named("greek").start({}), std::nullopt);
  CHECK((builder.sources() == std::vector{place(21), place(22), place(23), place(24)}));
  CHECK_FALSE(builder.is_complete());
}

TEST_CASE("A piece's routes include those that stop early") {
  const TurnBuilder builder(variant_named("head").start({}), Roll{6, 5});
  std::multiset<std::string> routes;
  for (const Route& route : builder.routes(place(24))) {
    routes.insert(builder.state()->turn_text({Roll{6, 5}, route}));
    CHECK(builder.is_completed_by(route) == (route.size() == 2));
  }
  CHECK(routes == std::multiset<std::string>{"24/18", "24/19", "24/18 18/13", "24/19 19/13"});
}

TEST_CASE("A capture is complete only at the end of its chain") {
  TurnBuilder builder = two_capture_routes();
  CHECK_FALSE(builder.add(route_through({4, 31})));
  CHECK_FALSE(builder.is_complete());
  CHECK_FALSE(builder.add(route_through({31, 42, 15})));
  CHECK(builder.is_complete());
  CHECK(builder.state()->after(builder.turn())->position_text() == "B:WK15:B32");
}

TEST_CASE("A route with an illegal step adds nothing, and says which rule refused it") {
  TurnBuilder builder(variant_named("head").start({}), Roll{6, 5});
  const auto refusal = builder.add({{place(24), place(18)}, {place(24), place(19)}});
  REQUIRE(refusal);
  CHECK(refusal.value_or(Reason::of(0)).as<fevga::Refusal>()->cause ==
        fevga::Refusal::Cause::head_limit);
  CHECK(builder.turn().steps.empty());
}

TEST_CASE("Taking back a step opens the other route again") {
  TurnBuilder builder = two_capture_routes();
  REQUIRE_FALSE(builder.add(route_through({4, 31})));
  builder.take_back();
  builder.take_back();
  CHECK_FALSE(builder.add(route_through({4, 27, 38, 15})));
  CHECK(builder.state()->after(builder.turn())->position_text() == "B:WK15:B37");
}

TEST_CASE("A blocked roll is a complete turn from the start") {
  const TurnBuilder builder(position_in("head", "W:W18:B24x15"), Roll{6, 6});
  CHECK(builder.is_complete());
  CHECK(builder.sources().empty());
}
