#include <future>

#include <tavli/dama/dama.hpp>
#include <tavli/describe.hpp>
#include <tavli/fevga/fevga.hpp>

#include "cases/mixes.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

/// The canonical spelling, or why there is none.
std::string spelled(Variants variants, std::string_view rules, std::optional<int> size = {}) {
  const auto variant = read_rules(variants, rules, size);
  if (!variant) return describe(variant.error());
  return std::string((*variant)->info().rules);
}

}  // namespace

TEST_CASE("A mix has one spelling") {
  const Variants dama = dama::variants();
  CHECK(spelled(dama, "greek,capture=optional,king=anywhere") ==
        "greek,king=anywhere,capture=optional");
  CHECK(spelled(dama, "greek, king = step, men=both") == "greek,king=step");
  CHECK(spelled(dama, "greek,king=step,men=forward") == "greek-forward,king=step");
  CHECK(spelled(fevga::variants(), "head,double=off,start=winner") ==
        "head,start=winner,double=off");
}

TEST_CASE("A mix that equals a named rule set is that rule set") {
  CHECK(*read_rules(dama::variants(), "greek,king=behind") == dama::variants().front());
  CHECK(spelled(dama::variants(), "greek,men=forward", 10) == "greek-forward");
  CHECK(spelled(dama::variants(), "russian,capture=most,crown=pass") == "brazilian");
  CHECK(spelled(fevga::variants(), "head,primes=ahead,start=roll-off") == "narde");
  CHECK(spelled(fevga::variants(), "narde,head=runner,primes=way,start=winner") == "traditional");
  CHECK(spelled(fevga::variants(), "head,first-roll=keep") == "head");
  // Its victims still leave at once, so this is not Russian draughts.
  CHECK(spelled(dama::variants(), "greek,king=anywhere") == "greek,king=anywhere");
}

TEST_CASE("Every mix is found again by its name, and only named rule sets have a PDN number") {
  // Dama's options make 2 * 3 * 3 * 3 mixes of each of five kinds of board and draws. Fevga's make
  // 3 * 3 * 2 for each of five ways to start.
  for (const auto& [named, count] : {std::pair{dama::variants(), 270U}, {fevga::variants(), 90U}}) {
    const auto mixes = every_mix(named);
    CHECK(mixes.size() == count);
    for (const Variant* mix : mixes) {
      const VariantInfo& info = mix->info();
      REQUIRE(*read_rules(named, info.rules, info.size) == mix);
      REQUIRE(info.is_mix() == (std::ranges::count(named, mix) == 0));
      REQUIRE_FALSE((info.is_mix() && info.pdn_game_type));
    }
  }
}

TEST_CASE("Threads that ask for the same mixes get the same variants") {
  auto elsewhere = std::async(std::launch::async, [] { return every_mix(fevga::variants()); });
  const auto here = every_mix(fevga::variants());
  CHECK(elsewhere.get() == here);
}

TEST_CASE("A wrong name, key, value or size is answered with the valid ones") {
  const Variants dama = dama::variants();
  CHECK(spelled(fevga::variants(), "greek,double=off") ==
        "There is no rule set \"greek\". Choose head, head-loose, narde or traditional.");
  CHECK(spelled(dama, "greek,queen=step") ==
        "There is no house rule \"queen\". The house rules are men, king, capture and crown.");
  CHECK(spelled(dama, "greek,king=\x1b[2J") ==
        "The house rule king is behind, anywhere or step, not \" [2J\".");
  CHECK(spelled(dama, "greek,men") == "The house rule men is both or forward, not \"\".");
  CHECK(spelled(dama, "russian,men=forward", 10) == "russian is played on size 8, not 10.");
  CHECK(spelled(fevga::variants(), "head", 8) == "head has only one board.");
}

}  // namespace tavli::test
