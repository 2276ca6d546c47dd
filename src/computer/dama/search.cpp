#include "computer/dama/search.hpp"

#include <algorithm>
#include <cstdlib>

#include "computer/dama/endings/tablebase.hpp"
#include "core/tuned.hpp"

namespace tavli::computer::dama {
namespace {

Value biased(Value value, Value bias) { return is_decided(value) ? value : value + bias; }

/// How much less deeply to look at a move that comes late in the order.
int reduction_for(int depth, std::size_t turn, bool on_main_line) {
  if (depth < 2 || turn < (on_main_line ? 3 : 2)) return 0;
  const int late = turn >= 5 && depth >= 4 ? 1 : 0;
  const int deep = turn >= 3 && depth >= 9 ? 1 : 0;
  return on_main_line ? 1 : 1 + late + deep;
}

/// Of a win that comes too late. The nearer it is, the likelier a slip is to bring it in time.
Value hope_in(Distance late) {
  const Value hope = std::max(1, 12 - late.king_turns / 4);
  return late.is_win() ? hope : -hope;
}

}  // namespace

SearchRoot root_of(const Rules& rules, const Position& position, History history) {
  SearchRoot root{position, std::move(history)};
  const MoveList moves(rules, position);
  root.candidates.reserve(moves.size());
  for (const Move move : moves) root.candidates.push_back({move});
  return root;
}

SearchResult Search::run(const SearchRoot& root, const SearchLimits& limits, const Report& report) {
  limits_ = limits;
  nodes_ = 0;
  next_check_ = 0;
  stopped_ = false;
  line_.clear();
  const auto key_if_spent = [&root](const Position& stood) {
    const bool draws = root.repetition == Repetition::second_time ||
                       root.history.has_stood_twice(root.position, stood);
    return draws ? key_of(stood) : Key{};
  };
  for (const Position& earlier : root.history.repeatable()) line_.push_back(key_if_spent(earlier));
  root_index_ = line_.size();
  // A move that only leads back here has wasted time, but may still win.
  line_.resize(root_index_ + most_plies + 1, key_if_spent(root.position));

  const Node top{root.position, root.history.counts(), Move(0, 0)};
  std::vector<Candidate> candidates = root.candidates;
  SearchResult result{candidates};
  result.lines.resize(std::min(limits.lines, candidates.size()));
  for (int depth = 1; depth <= std::min(limits.depth, most_depth); ++depth) {
    deepen(top, candidates, depth, result.lines);
    result.nodes = nodes_;
    if (stopped_) break;
    if (report) report(result);
    // A known draw proves nothing while another candidate might still be found to win.
    const auto is_known = [](const Candidate& each) { return each.known.has_value(); };
    const auto is_proved = [&](const Candidate& each) {
      return (is_known(each) && each.value > 0) || 2 * (won - std::abs(each.value)) <= depth;
    };
    if (std::ranges::all_of(candidates, is_known)) break;
    if (std::ranges::all_of(result.lines, is_proved) || nodes_ >= limits.enough_nodes) break;
  }
  return result;
}

/// Keeps the best candidates in front, in order, and copies them to `lines` whenever they fill it.
/// So if it is stopped, what it has found so far stands.
void Search::deepen(const Node& top, std::vector<Candidate>& candidates, int depth,
                    std::vector<Candidate>& lines) {
  const auto appeal = [](const Candidate& each) { return biased(each.value, each.bias); };
  const auto wanted = std::ssize(lines);
  for (std::ptrdiff_t turn = 0; turn < std::ssize(candidates) && !stopped_; ++turn) {
    const auto first = candidates.begin();
    Candidate& tried = first[turn];
    const Node child = child_of(top, tried.move);
    std::optional<Value> value = tried.known;
    if (!value && turn < wanted) {
      value = -search(child, {-beyond_any, beyond_any}, depth - 1);
      if (stopped_) return;
    } else if (!value) {
      const Value alpha = biased(appeal(first[wanted - 1]), -tried.bias);
      const int reduction =
          tried.move.captures() || depth < 5 ? 0 : reduction_for(depth, turn, true);
      value = try_move(child, {alpha, alpha + 1}, depth - 1, reduction);
      if (stopped_) return;
      // A better move is taken even if there is no time to find out by how much.
      const Value exact =
          *value > alpha ? -search(child, {-beyond_any, -alpha}, depth - 1) : *value;
      if (!stopped_) value = exact;
    }
    tried.value = *value;
    tried.depth = depth;
    if (turn >= wanted && appeal(tried) <= appeal(first[wanted - 1])) continue;
    const auto place = std::ranges::upper_bound(first, first + std::min(turn, wanted),
                                                appeal(tried), std::greater(), appeal);
    std::rotate(place, first + turn, first + turn + 1);
    if (turn + 1 >= wanted) lines.assign(first, first + wanted);
  }
}

TAVLI_TUNED Value Search::search(const Node& node, Window window, int depth) {
  const Position& position = node.position;
  const bool counting = node.counts.running();
  bool is_late_win = false;
  if (limits_.endings.covers(position)) {
    if (const auto solved = limits_.endings.tablebase->distance(position)) {
      if (const auto value = value_by_table(node, *solved, depth)) return *value;
      is_late_win = counting;
    }
  }
  if (depth <= 0 || node.ply >= most_plies) {
    if (counting && is_drawn(node, key_of(position))) return 0;
    return quiesce(position, window, node.ply, node.counts.king_turns);
  }
  const Key key = key_of(position);
  table_.prefetch(key);
  if (++nodes_ >= next_check_) check_limits();
  if (stopped_ || (counting && is_drawn(node, key))) return 0;
  if (won - node.ply <= window.alpha) return window.alpha;
  line_[root_index_ + node.ply] = key;

  const Bits jumping = jumpers(rules_, position);
  if (jumping == 0 && !has_plain_move(rules_, position)) return node.ply - won;
  bool may_prune = window.is_null() && !is_decided(window.beta) && !is_late_win;
  if (may_prune && jumping == 0) {
    const Value lead = estimate(position, node.counts.king_turns) - window.beta;
    if (depth < 5 && lead >= 60 * depth && !is_threatened(position))
      return window.beta + lead - 60 * depth;
    may_prune = lead >= 20 * depth;
  } else if (node.mover_is_driven) {
    may_prune = false;
  }

  const MoveList moves(rules_, position, jumping);
  // A forced move costs no depth, which lets the search see to the end of long combinations.
  if (moves.size() == 1) return -search(child_of(node, moves[0]), -window, depth);

  // The table counts a win from the position that it stores, and the search from the root.
  TableEntry known = table_.find(key).value_or(TableEntry{});
  known.value = shifted_by(known.value, -node.ply);
  if (window.is_null() && known.settles(window.beta, depth)) return known.value;

  // If a much shallower search clears beta by a margin, the full one almost surely would too.
  if (may_prune && depth >= 3) {
    const Value raised = window.beta + 35 * depth;
    const Value value = search(node, {raised - 1, raised}, depth * 2 / 5);
    if (value >= raised) return biased(value, window.beta - raised);
  }

  TableEntry entry = try_moves(node, moves, window, depth, known.move);
  if (stopped_) return 0;
  const Value value = entry.value;
  entry.value = shifted_by(value, node.ply);
  table_.store(key, entry);
  return value;
}

TAVLI_TUNED TableEntry Search::try_moves(const Node& node, const MoveList& moves, Window window,
                                         int depth, int remembered) {
  const Side side = node.position.to_move;
  const bool capturing = moves[0].captures();  // Any quiet moves come after the captures.
  const bool on_main_line = !window.is_null();
  const auto merit = [&](Move move) {
    // Once moves are ranked most are tried, and from this depth most of those are looked up.
    if (depth >= 3) table_.prefetch(key_of(node.position.after(move)));
    const int gain =
        capturing ? count(move.victims()) + count(move.victims() & node.position.kings) : 0;
    return history_.merit(side, node.last_move, move) + 8000 * (gain + (move.crowns() ? 1 : 0));
  };

  TableEntry best{-beyond_any, depth, Bound::upper, remembered};
  MovePicker picker(moves, remembered);
  for (std::size_t turn = 0; turn < moves.size() && !stopped_; ++turn) {
    const std::size_t index = picker.pick(turn, merit);
    const Move move = moves[index];
    const Node child = child_of(node, move);
    int reduction = move.captures() || move.crowns() ? 0 : reduction_for(depth, turn, on_main_line);
    if (reduction > 1 && child.mover_is_driven && jumpers(rules_, child.position) != 0)
      reduction = 1;
    const Value value = turn == 0 ? -search(child, -window, depth - 1)
                                  : try_move(child, window, depth - 1, reduction);
    best.value = std::max(best.value, value);
    if (value <= window.alpha) continue;

    window.alpha = value;
    best.move = static_cast<int>(std::min<std::size_t>(index, TableEntry::no_move));
    best.bound = value >= window.beta ? Bound::lower : Bound::exact;
    if (best.bound == Bound::exact) continue;
    history_.note(side, node.last_move, move, true);
    for (std::size_t failed = 0; failed < turn; ++failed) {
      history_.note(side, node.last_move, moves[picker.picked(failed)], false);
    }
    break;
  }
  return best;
}

/// Expects the move to be no better than alpha, and looks harder only if it is.
inline Value Search::try_move(const Node& child, Window window, int depth, int reduction) {
  const Window probe{window.alpha, window.alpha + 1};
  Value value = -search(child, -probe, depth - reduction);
  const auto is_better = [&] { return value > window.alpha && !stopped_; };
  if (reduction > 0 && is_better()) value = -search(child, -probe, depth);
  if (value < window.beta && is_better()) value = -search(child, -window, depth);
  return value;
}

/// Plays out the captures, since only a quiet position can be estimated.
TAVLI_TUNED Value Search::quiesce(const Position& position, Window window, int ply,
                                  int king_turns) {
  if (++nodes_ >= next_check_) check_limits();
  const Bits jumping = jumpers(rules_, position);
  if (jumping == 0) {
    return has_plain_move(rules_, position) ? estimate(position, king_turns) : ply - won;
  }
  Value best = -beyond_any;
  if (rules_.choice == Choice::optional && has_plain_move(rules_, position)) [[unlikely]] {
    // The mover may decline, so it stands at least as well as it looks.
    best = estimate(position, king_turns);
    if (best >= window.beta) return best;
    window.alpha = std::max(window.alpha, best);
  }
  for (const Move move : MoveList(rules_, position, jumping)) {
    if (!move.captures()) break;
    best = std::max(best, -quiesce(position.after(move), -window, ply + 1, 0));
    if (best >= window.beta || stopped_) break;
    window.alpha = std::max(window.alpha, best);
  }
  return best;
}

/// A table's win that the counts would cut short is searched, since a slower one may start them
/// again in time. If none is found it is all but a draw, however good it looks.
[[gnu::noinline]] std::optional<Value> Search::value_by_table(const Node& node, Distance solved,
                                                              int depth) {
  std::optional<Value> value = solved.value_in_time(rules_, node.position, node.counts);
  if (!value && depth <= 0) value = hope_in(solved);
  if (!value) return std::nullopt;
  ++nodes_;
  return *value == 0 || is_drawn(node, key_of(node.position)) ? 0 : shifted_by(*value, -node.ply);
}

/// An advantage fades while only kings move, which urges its owner to make progress.
inline Value Search::estimate(const Position& position, int king_turns) const {
  const Value value = evaluation_(position);
  if (king_turns <= turns_before_fading) return value;
  const int span = 3 * rules_.king_moves_to_draw;
  return value * std::max(0, span + turns_before_fading - king_turns) / span;
}

/// Within the line in hand one repetition counts as a draw, since no win needs one.
bool Search::is_drawn(const Node& node, Key key) const {
  const int here = static_cast<int>(root_index_) + node.ply;
  for (int back = 4; back <= std::min(node.counts.king_turns, here); back += 2) {
    if (line_[here - back] == key) return true;
  }
  return node.counts.ending(rules_, node.position) && !winner(rules_, node.position);
}

inline bool Search::is_threatened(const Position& position) const {
  return jumpers(rules_,
                 {position.enemy, position.mover, position.kings, other(position.to_move)}) != 0;
}

void Search::check_limits() {
  constexpr std::uint64_t nodes_between_checks = 2048;
  // The first few nodes are always searched, so that even a hurried answer sees a piece hanging.
  const bool late = nodes_ > 1 && limits_.is_time_up();
  stopped_ = stopped_ || late || nodes_ >= limits_.nodes;
  next_check_ = std::min(nodes_ + nodes_between_checks, limits_.nodes);
}

}  // namespace tavli::computer::dama
