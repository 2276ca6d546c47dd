// A client of every public header of 1.0, written as an outside program would be.
#include <stdexcept>
#include <typeinfo>

#include <tavli/core/dice.hpp>
#include <tavli/core/game.hpp>
#include <tavli/core/outcome.hpp>
#include <tavli/core/result.hpp>
#include <tavli/core/side.hpp>
#include <tavli/core/state.hpp>
#include <tavli/core/turn.hpp>
#include <tavli/core/variant.hpp>
#include <tavli/dama/dama.hpp>
#include <tavli/fevga/fevga.hpp>
#include <tavli/record/collection.hpp>
#include <tavli/record/record.hpp>

#include "support/catch.hpp"

namespace tavli::test::released {
namespace {

using DamaCause = dama::Refusal::Cause;
using FevgaCause = fevga::Refusal::Cause;
using FileCause = record::Fault::Cause;
using ItemKind = record::Item::Kind;

/// Whether the values are numbered from 0 in that order.
template <class... Enum>
constexpr bool in_order(Enum... values) {
  int expected = 0;
  return ((static_cast<int>(values) == expected++) && ...);
}

static_assert(in_order(Side::white, Side::black) && other(Side::white) == Side::black);
static_assert(in_order(Opening::fixed_side, Opening::roll_off, Opening::last_winner));
static_assert(in_order(Chance::none, Chance::dice) && in_order(Draws::impossible, Draws::possible));
static_assert(in_order(dama::Rank::man, dama::Rank::king));
static_assert(static_cast<int>(Stake::single) == 1 && static_cast<int>(Stake::doubled) == 2);
static_assert(in_order(Ending::no_pieces, Ending::no_move, Ending::borne_off, Ending::resignation,
                       Ending::agreement, Ending::repetition, Ending::only_kings_moved,
                       Ending::lone_king));
static_assert(in_order(record::Verdict::unknown, record::Verdict::white, record::Verdict::black,
                       record::Verdict::draw));
static_assert(in_order(ItemKind::move, ItemKind::strength, ItemKind::glyph, ItemKind::comment,
                       ItemKind::setup, ItemKind::open, ItemKind::close));
static_assert(in_order(fevga::Refusal::Loss::nothing, fevga::Refusal::Loss::rest_of_roll,
                       fevga::Refusal::Loss::whole_roll));
static_assert(in_order(DamaCause::game_over, DamaCause::turn_complete, DamaCause::no_piece,
                       DamaCause::opposing_piece, DamaCause::piece_blocked, DamaCause::must_capture,
                       DamaCause::must_take_most, DamaCause::must_go_on, DamaCause::square_taken,
                       DamaCause::not_diagonal, DamaCause::man_moves_forward,
                       DamaCause::man_captures_forward, DamaCause::man_too_far,
                       DamaCause::king_too_far, DamaCause::own_piece_in_way,
                       DamaCause::one_at_a_time, DamaCause::already_jumped,
                       DamaCause::land_right_behind, DamaCause::land_to_go_on,
                       DamaCause::no_such_route, DamaCause::unreadable_move,
                       DamaCause::unreadable_position, DamaCause::no_such_square,
                       DamaCause::light_square, DamaCause::square_shared, DamaCause::empty_board));
static_assert(in_order(
    FevgaCause::game_over, FevgaCause::roll_needed, FevgaCause::no_checker, FevgaCause::backwards,
    FevgaCause::dice_used_up, FevgaCause::no_such_die, FevgaCause::head_limit,
    FevgaCause::runner_alone, FevgaCause::point_held, FevgaCause::points_held,
    FevgaCause::all_points_held, FevgaCause::behind_prime, FevgaCause::not_all_home,
    FevgaCause::higher_point, FevgaCause::makes_prime, FevgaCause::fills_first_quarter,
    FevgaCause::leaves_no_step, FevgaCause::play_both_dice, FevgaCause::play_more_dice,
    FevgaCause::play_larger_die, FevgaCause::cannot_pass, FevgaCause::two_may_leave,
    FevgaCause::unreadable_move, FevgaCause::unreadable_position, FevgaCause::no_such_point,
    FevgaCause::point_shared, FevgaCause::too_many_checkers, FevgaCause::empty_board));
static_assert(in_order(FileCause::not_text, FileCause::no_games, FileCause::too_large,
                       FileCause::too_deep, FileCause::too_long, FileCause::too_many_tags,
                       FileCause::broken_tag, FileCause::unclosed_comment,
                       FileCause::unclosed_variation, FileCause::unexpected_text,
                       FileCause::newer_format, FileCause::unsupported_rules, FileCause::bad_tag,
                       FileCause::bad_position, FileCause::illegal_move, FileCause::ambiguous_move,
                       FileCause::setup_in_game, FileCause::cut_short, FileCause::not_a_match));
static_assert(die_faces == 6 && all_rolls.size() == 21 && number(place(7)) == 7);
static_assert(Roll{2, 5}.high_first() == Roll{5, 2} && Roll{2, 5}.ways() == 2);
static_assert(Roll{2, 5}.high() == 5 && Roll{2, 5}.low() == 2 && Roll{}.is_double());

/// A client's own game: each side in turn takes the one token that it may.
class Tokens final : public State {
 public:
  explicit Tokens(int left) : left_(left) {}

  Side to_move() const override { return left_ % 2 == 0 ? Side::white : Side::black; }
  std::optional<Outcome> outcome() const override {
    return left_ == 0 ? std::optional(Outcome{Side::black, Ending::no_move}) : std::nullopt;
  }
  std::optional<Countdown> countdown() const override { return std::nullopt; }
  Stake resignation_stake(Side /*resigner*/) const override { return Stake::single; }
  std::vector<Turn> turns(std::optional<Roll> /*roll*/) const override {
    return {Turn{std::nullopt, next_steps({})}};
  }
  std::vector<Step> next_steps(const Turn& so_far) const override {
    return so_far.steps.empty() ? std::vector{Step{place(left_), place(0)}} : std::vector<Step>{};
  }
  StatePtr after(const Turn& /*turn*/) const override {
    return std::make_shared<Tokens>(left_ - 1);
  }
  Reason why_not(const Turn& /*so_far*/, Place /*from*/,
                 std::optional<Place> /*to*/) const override {
    return Reason::of(left_);
  }
  std::optional<Reason> remark(const Turn& /*so_far*/) const override { return std::nullopt; }
  std::string position_text() const override { return std::to_string(left_); }
  std::string turn_text(const Turn& /*turn*/) const override { return "take"; }
  Result<std::vector<Turn>> readings(std::string_view text,
                                     std::optional<Roll> roll) const override {
    if (text != "take") return Reason::of(left_);
    return turns(roll);
  }

 private:
  int left_;
};

class TokenGame final : public Variant {
 public:
  const VariantInfo& info() const override { return info_; }
  StatePtr start(std::optional<Side> /*first*/) const override {
    return std::make_shared<Tokens>(2);
  }
  Result<StatePtr> read_position(std::string_view /*text*/) const override { return start({}); }

 private:
  VariantInfo info_{"tokens", "plain", 2, Opening::fixed_side, Chance::none, Draws::impossible, 99};
};

std::string names_of(Variants variants, std::size_t count) {
  std::string names;
  for (const Variant* variant : variants.first(count)) {
    const VariantInfo& info = variant->info();
    names.append(info.game).append(" ").append(info.rules);
    names.append(info.size ? " " + std::to_string(*info.size) : "");
    names.append(info.pdn_game_type ? " #" + std::to_string(*info.pdn_game_type) : "").append(";");
  }
  return names;
}

}  // namespace

TEST_CASE("1.0: the variants keep their names and their order") {
  CHECK(names_of(dama::variants(), 8) ==
        "dama greek 8;dama greek 10;dama greek-forward 8;dama greek-forward 10;dama international "
        "10 #20;dama brazilian 8 #26;dama russian 8 #25;dama english 8 #21;");
  CHECK(names_of(fevga::variants(), 4) ==
        "fevga head;fevga head-loose;fevga narde;fevga traditional;");
  const VariantInfo& narde = fevga::variants()[2]->info();
  CHECK(narde.opening == Opening::roll_off);
  CHECK(narde.chance == Chance::dice);
  CHECK(narde.draws == Draws::impossible);
}

TEST_CASE("1.0: a client plays Dama") {
  const Variant& greek = *dama::variants().front();
  const Result<StatePtr> position = greek.read_position("W:Wa1,Kg3:Bb2,d4,h8");
  REQUIRE(position);
  const State& state = **position;
  const auto [roll, steps] = state.turns(std::nullopt).at(0);
  CHECK_FALSE(roll);
  CHECK(steps == std::vector<Step>{{place(29), place(22)}, {place(22), place(15)}});
  CHECK(state.next_steps({}) == std::vector{steps.front()});
  CHECK(state.turn_text({roll, steps}) == "a1xc3xe5");
  CHECK(state.after({roll, steps})->position_text() == "B:We5,Kg3:Bh8");
  CHECK(state.readings("a1xe5", std::nullopt)->size() == 1);
  CHECK(dama::piece_at(state, place(24)) == dama::Piece{Side::white, dama::Rank::king});
  CHECK(dama::square_name(state, place(1)) == "b8");
  CHECK(dama::perft(*greek.start({}), 3) == 302);
  CHECK(greek.start(Side::black)->to_move() == Side::black);
  CHECK_FALSE(state.countdown());
  CHECK(state.remark({}));

  const Result<Turn> refused = read_turn(state, "g3-h4");
  REQUIRE_FALSE(refused);
  const auto* why = refused.error().as<dama::Refusal>();
  REQUIRE(why != nullptr);
  const dama::Refusal expected{DamaCause::must_capture, "a1", "b2", 0};
  CHECK((why->cause == expected.cause && why->square == "a1" && why->victim == expected.victim));
  CHECK(refused.error().as<Ambiguity>() == nullptr);
  CHECK(*state.why_not({}, place(1), std::nullopt).as<dama::Refusal>() ==
        dama::Refusal{DamaCause::no_piece, "b8"});
  CHECK_THROWS_AS(fevga::perft(state, 1), std::bad_cast);
}

TEST_CASE("1.0: a client plays Fevga") {
  const StatePtr start = fevga::variants().front()->start(Side::white);
  const StatePtr next = start->after(*read_turn(*start, "24/13", read_roll("65")));
  CHECK(next->position_text() == "B:W24x14,13:B24x15");
  CHECK(fevga::checkers_at(*next, Side::white, place(24)) == 14);
  CHECK(next->resignation_stake(Side::black) == Stake::doubled);
  CHECK(fevga::perft(*start, 2) == 484);
  CHECK(to_text(throw_dice(Seed{7}, 0, 0)) == "1-3");
  CHECK(throw_dice(Seed{7}, 1, 1) == Roll{3, 6});

  const fevga::Refusal all{FevgaCause::no_checker,          Side::black, 1, 2, 3,
                           fevga::Refusal::Loss::whole_roll};
  CHECK((all.side == Side::black && all.point == 1 && all.last_point == 2 && all.count == 3));
  const Reason why = start->why_not({Roll{6, 5}, {}}, place(20), std::nullopt);
  CHECK(why.as<fevga::Refusal>()->cause == FevgaCause::no_checker);
  CHECK(why.as<fevga::Refusal>()->point == 20);
}

TEST_CASE("1.0: a Game holds a client's own State, with undo and redo, and copies apart") {
  const TokenGame tokens;
  CHECK(tokens.info().size == 2);
  CHECK(tokens.info().pdn_game_type == 99);
  Game game(tokens.start({}));
  CHECK_FALSE(game.can_undo());
  CHECK(*read_turn(*game.state(), "leave").error().as<int>() == 2);
  game.play(*read_turn(*game.state(), "take"));
  game.play(*read_turn(*game.state(), "take"));
  const auto [winner, ending, stake] = game.outcome().value();
  CHECK((winner == Side::black && ending == Ending::no_move && stake == Stake::single));

  const Game copy = game;
  game.undo();
  const std::span<const Turn> turns = game.turns();
  CHECK(turns.size() == 1);
  CHECK(copy.turns().size() == 2);
  CHECK(game.state_at(0)->position_text() == "2");

  game.conclude({std::nullopt, Ending::agreement, Stake::single});
  CHECK(game.conclusion() == game.outcome());
  CHECK_FALSE(game.can_redo());
  game.undo();
  REQUIRE(game.can_redo());
  game.redo();
  CHECK(game.state()->position_text() == "0");
  CHECK(Countdown{Ending::lone_king, 5}.moves_left == 5);
  CHECK(Ambiguity{{"a", "b"}}.readings.size() == 2);
  CHECK(Result<int, char>('e').error() == 'e');
}

TEST_CASE("1.0: a client reads the items of a record, replays it and tidies it") {
  const auto games = record::Collection::read(
      "[White \"A\"]\n[GameType \"25\"]\n1. c3d4! {hi} f6e5 $14 (1... b6a5) 2. d4:f6 1-0\n\n"
      "[GameType \"25\"]\n1. c3-d4 f6-e5 2. a3-b4 *\n",
      dama::variants());
  REQUIRE(games);
  REQUIRE(games->size() == 2);
  CHECK_THROWS_AS(games->record(2), std::out_of_range);

  const record::Record first = *games->record(0);
  CHECK(first.value("white") == "A");
  CHECK(first.find("GameType")->line == 2);
  CHECK(first.ending == "1-0");
  std::vector<ItemKind> kinds;
  for (const record::Item& item : first.items) kinds.push_back(item.kind);
  CHECK(kinds == std::vector{ItemKind::move, ItemKind::strength, ItemKind::comment, ItemKind::move,
                             ItemKind::glyph, ItemKind::open, ItemKind::move, ItemKind::close,
                             ItemKind::move});
  CHECK(first.items[0].number == record::MoveNumber{1, false});
  CHECK(first.items[2].text == "hi");
  CHECK(first.items[2].line == 3);

  const record::Replay replay = *games->replay(0);
  CHECK(replay.variant->info().rules == "russian");
  CHECK_FALSE(replay.assumed);
  CHECK(replay.game.turns().size() == 3);
  CHECK(replay.verdict == record::Verdict::white);
  const record::Record tidy = record::tidied(replay);
  CHECK(tidy.value("Result") == "1-0");
  CHECK(tidy.items.size() == first.items.size());
  CHECK(tidy.items.back().text == "d4xf6");
  const record::Replay own{first, replay.variant, false, replay.game, record::Verdict::white};
  CHECK(to_text(record::tidied(own)) == to_text(tidy));

  const auto bad = games->replay(1);
  REQUIRE_FALSE(bad);
  const record::Fault& fault = *bad.error().as<record::Fault>();
  CHECK((fault.cause == FileCause::illegal_move && fault.line == 6 && fault.game == 2));
  CHECK(fault.move == "2. a3-b4");
  CHECK(fault.because.value().as<dama::Refusal>()->cause == DamaCause::must_capture);
  CHECK(fault.legal_part->game.turns().size() == 2);
  CHECK(record::Collection::read("1. c3-d4 *", dama::variants(), "greek")->replay(0)->variant ==
        dama::variants().front());
}

TEST_CASE("1.0: a client builds a record and a fault by hand") {
  record::Record own{
      {record::Tag{"Event", "Ours", 1}},
      {record::Item{ItemKind::move, "24/18 18/13", Roll{6, 5}, record::MoveNumber{1, false}, 3},
       record::Item{ItemKind::comment, "fine"}},
      "1-0",
      1};
  own.set("White", "A");
  CHECK(to_text(own) == "[Event \"Ours\"]\n[White \"A\"]\n\n1. 6-5: 24/18 18/13 {fine} *\n");

  const record::Fault fault{FileCause::too_deep, 1, 2, "m", "d", std::nullopt, nullptr, 3, nullptr};
  CHECK((fault.game == 2 && fault.detail == "d" && fault.limit == 3));
  CHECK(fault.assumed_rules == nullptr);
}

}  // namespace tavli::test::released
