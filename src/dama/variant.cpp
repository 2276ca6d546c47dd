#include <algorithm>

#include "core/variant_table.hpp"
#include "dama/notation.hpp"
#include "dama/state.hpp"

namespace tavli::dama {
namespace {

constexpr RuleOption<Rules> king_option{
    "king",
    {"behind", "anywhere", "step"},
    [](const Rules& rules) -> std::size_t {
      if (rules.king_range == KingRange::one_step) return 2;
      return rules.king_lands == KingLands::anywhere_behind ? 1 : 0;
    },
    [](Rules& rules, std::size_t value) {
      rules.king_range = value == 2 ? KingRange::one_step : KingRange::flying;
      rules.king_lands = value == 1 ? KingLands::anywhere_behind : KingLands::right_behind;
    }};

constexpr std::array options{
    field_option<Rules, &Rules::men_capture>("men", {"both", "forward"}),
    king_option,
    field_option<Rules, &Rules::choice>("capture", {"free", "most", "optional"}),
    field_option<Rules, &Rules::far_row>("crown", {"continue", "pass", "stop"}),
};

class DamaVariant final : public Variant {
 public:
  explicit DamaVariant(const Rules& rules)
      : rules_(rules),
        info_{.game = "dama",
              .rules = rules.name,
              .size = rules.board.size(),
              .opening = Opening::fixed_side,
              .chance = Chance::none,
              .draws = Draws::possible,
              .pdn_game_type = rules.pdn_game_type,
              .double_wins = DoubleWins::do_not_count,
              .most_handicap = count(rules.board.camp(Side::white)) / 2} {}

  const Rules& rules() const { return rules_; }
  const VariantInfo& info() const override { return info_; }

  StatePtr start(std::optional<Side> first) const override { return handicap_start(first, {}); }

  /// The men go from the back row first, from their owner's right.
  StatePtr handicap_start(std::optional<Side> first, Handicap handicap) const override {
    const Board& board = rules_.board;
    Position position = starting_position(board, first.value_or(rules_.starts));
    Bits& men = position.to_move == handicap.favoured ? position.enemy : position.mover;
    for (int i = 0; i < std::min(handicap.amount, info_.most_handicap); ++i) {
      men ^=
          bit(board.square(place(handicap.favoured == Side::white ? 1 + i : board.places() - i)));
    }
    return make_state(rules_, position);
  }

  Result<StatePtr> read_position(std::string_view text) const override {
    const auto position = parse_position(rules_, text);
    if (!position) return Reason::of(position.error());
    return make_state(rules_, *position);
  }

  std::vector<HouseRule> house_rules() const override { return table().house_rules(rules_); }

  Result<const Variant*> with(std::string_view changes) const override {
    return table().changed(rules_, changes);
  }

  static VariantTable<DamaVariant, Rules>& table() {
    static VariantTable<DamaVariant, Rules> all(on_each_board(), options);
    return all;
  }

 private:
  static std::vector<Rules> on_each_board() {
    std::vector<Rules> list;
    for (const RuleSet& rule_set : rule_sets) {
      for (const int size : rule_set.sizes) {
        if (size != 0) list.push_back({rule_set, Board(size)});
      }
    }
    return list;
  }

  Rules rules_;
  VariantInfo info_;
};

}  // namespace

Variants variants() { return DamaVariant::table().named(); }

const Rules& rules_of(const Variant& variant) {
  return dynamic_cast<const DamaVariant&>(variant).rules();
}

}  // namespace tavli::dama
