#include <algorithm>

#include "core/variant_table.hpp"
#include "fevga/notation.hpp"
#include "fevga/state.hpp"

namespace tavli::fevga {
namespace {

constexpr RuleOption<Rules> first_roll_option = [] {
  auto option = field_option<Rules, &Rules::first_roll>("first-roll", {"again", "keep"});
  option.matters = [](const Rules& rules) { return rules.opening != Opening::fixed_side; };
  return option;
}();

constexpr std::array options{
    field_option<Rules, &Rules::head>("head", {"first-double", "loose", "runner"}),
    field_option<Rules, &Rules::primes>("primes", {"free", "ahead", "way"}),
    field_option<Rules, &Rules::opening>("start", {"white", "roll-off", "winner"}),
    first_roll_option,
    field_option<Rules, &Rules::double_wins>("double", {"on", "off"}),
};

class FevgaVariant final : public Variant {
 public:
  explicit FevgaVariant(const Rules& rules)
      : rules_(rules),
        info_{.game = "fevga",
              .rules = rules.name,
              .opening = rules.opening,
              .chance = Chance::dice,
              .draws = Draws::impossible,
              .first_roll = rules.first_roll,
              .double_wins = rules.double_wins,
              .most_handicap = 5} {}

  const Rules& rules() const { return rules_; }
  const VariantInfo& info() const override { return info_; }

  StatePtr start(std::optional<Side> first) const override { return handicap_start(first, {}); }

  /// The checkers go to point 1, where they are least in the other side's way.
  StatePtr handicap_start(std::optional<Side> first, Handicap handicap) const override {
    Position position = starting_position(first.value_or(Side::white));
    Checkers& favoured = position.to_move == handicap.favoured ? position.mover : position.waiter;
    for (int i = 0; i < std::min(handicap.amount, info_.most_handicap); ++i) favoured.move(head, 1);
    return make_state(rules_, position);
  }

  Result<StatePtr> read_position(std::string_view text) const override {
    const auto position = parse_position(text);
    if (!position) return Reason::of(position.error());
    return make_state(rules_, *position);
  }

  std::vector<HouseRule> house_rules() const override { return table().house_rules(rules_); }

  Result<const Variant*> with(std::string_view changes) const override {
    return table().changed(rules_, changes);
  }

  static VariantTable<FevgaVariant, Rules>& table() {
    static VariantTable<FevgaVariant, Rules> all(rule_sets, options);
    return all;
  }

 private:
  Rules rules_;
  VariantInfo info_;
};

}  // namespace

Variants variants() { return FevgaVariant::table().named(); }

const Rules& rules_of(const Variant& variant) {
  return dynamic_cast<const FevgaVariant&>(variant).rules();
}

}  // namespace tavli::fevga
