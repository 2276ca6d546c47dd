#include <tavli/record/collection.hpp>

#include <utility>

#include "record/numbering.hpp"
#include "record/replay.hpp"
#include "record/tags.hpp"

namespace tavli::record {
namespace {

/// A moment in the main line or in a variation. The state is null once the moves stop being legal.
struct Moment {
  StatePtr state;
  MoveNumber number;  ///< Of the move to come.
};

/// Rewrites each move as its rules write it, and numbers it.
class Respeller {
 public:
  explicit Respeller(const Replay& replay) : replay_(replay) {
    Moment first{replay.game.state_at(0), number_of_turn(replay.game, *replay.variant, 0)};
    for (const Item* move : main_line(replay.record)) {
      if (move->kind != Item::Kind::move) continue;
      if (move->number) first.number.value = move->number->value;
      break;
    }
    lines_.push_back({.now = first});
  }

  void take(Item& item) {
    if (item.kind == Item::Kind::open) {
      lines_.push_back({.now = lines_.back().before, .otherwise = lines_.back().now});
    } else if (item.kind == Item::Kind::close) {
      lines_.pop_back();
    } else if (item.kind == Item::Kind::setup && lines_.size() > 1) {
      lines_.back() = {};
    } else if (item.kind == Item::Kind::move) {
      take_move(item, lines_.back());
    }
  }

 private:
  struct Line {
    Moment before;  ///< The last move, which a variation replaces.
    Moment now;
    Moment otherwise;  ///< Some variations go on from the last move instead.
  };

  static std::optional<Turn> turn_at(const Moment& moment, const Item& move) {
    if (!moment.state) return std::nullopt;
    auto turn = read_turn(*moment.state, move.text, move.roll);
    return turn ? std::optional(*std::move(turn)) : std::nullopt;
  }

  void take_move(Item& move, Line& line) {
    auto turn = lines_.size() == 1 ? replay_.game.turns()[played_++] : turn_at(line.now, move);
    if (!turn) turn = turn_at(line.now = line.otherwise, move);
    if (!turn) {
      line = {};
      return;
    }
    move.text = line.now.state->turn_text(*turn);
    move.number = line.now.number;
    line = {line.now, {line.now.state->after(*turn), next_number(line.now.number)}};
  }

  const Replay& replay_;
  std::vector<Line> lines_;
  std::size_t played_ = 0;
};

}  // namespace

Record tidied(const Replay& replay) {
  Record record{.items = replay.record.items};
  for (const Tag& tag : replay.record.tags) {
    if (record.find(tag.name) == nullptr) record.tags.push_back(tag);
  }
  const Variant& variant = *replay.variant;
  if (replay.verdict != written_verdict(record, variant) || !record.find(tag::result)) {
    const auto outcome = replay.game.outcome();
    const Stake stake = outcome ? outcome->stake : Stake::single;
    record.set(tag::result, result_text(replay.verdict, variant, stake));
  }
  declare_variant(record, variant);
  if (!is_unknown(record.value(tag::position))) {
    record.set(tag::position, replay.game.state_at(0)->position_text());
  }

  Respeller respeller(replay);
  for (Item& item : record.items) respeller.take(item);
  return record;
}

}  // namespace tavli::record
