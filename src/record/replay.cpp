#include "record/replay.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "core/ascii.hpp"
#include "record/cursor.hpp"
#include "record/tags.hpp"

namespace tavli::record {
namespace {

using Moves = std::span<const Item* const>;
using Node = GameTree::Node;

/// Drops what other programs add to a position: spare commas, and move counters as in ":H0:F1".
std::string bare_position(std::string_view written) {
  const std::string ascii = as_ascii(written);
  std::vector<std::string> fields;
  for (const std::string_view field : words_of(ascii, ":")) {
    if (!fields.empty() && (field.starts_with('H') || field.starts_with('F'))) continue;
    fields.push_back(fmt::to_string(fmt::join(words_of(field, ",."), ",")));
  }
  return fmt::to_string(fmt::join(fields, ":"));
}

/// The same position with the other side to move.
StatePtr turned(const State& state, const Variant& variant) {
  std::string text = state.position_text();
  text[0] = state.to_move() == Side::white ? 'B' : 'W';
  auto other = variant.read_position(text);
  return other ? *std::move(other) : nullptr;
}

bool allows(const StatePtr& state, const Item& move) {
  return state && state->readings(move.text, move.roll);
}

/// A position may leave its side to move as "?", or be at odds with a first move that says whose
/// it is. Then that move decides.
Result<StatePtr> read_setup(std::string_view written, const Variant& variant, const Item* first) {
  std::string text = bare_position(written);
  const bool side_unknown = text.starts_with('?');
  if (side_unknown) text[0] = starting_side(variant) == Side::white ? 'W' : 'B';
  auto start = variant.read_position(text);
  if (!start || first == nullptr) return start;

  const bool as_reply = (*start)->to_move() != starting_side(variant);
  const bool contradicted = first->number && first->number->reply && !as_reply;
  if (!side_unknown && !contradicted) return start;
  // A roll is often as good for either side.
  const bool number_decides = contradicted && first->roll;
  if (!number_decides && allows(*start, *first)) return start;
  StatePtr other = turned(**start, variant);
  return allows(other, *first) ? other : start;
}

/// A state that one of a move's readings has led to.
struct Branch {
  StatePtr state;
  std::size_t reading = 0;
};

std::vector<Branch> branches_after(const std::vector<Branch>& branches, const Item& move) {
  std::vector<Branch> next;
  for (const Branch& branch : branches) {
    const auto turns = branch.state->readings(move.text, move.roll);
    if (!turns) continue;
    for (const Turn& turn : *turns) next.push_back({branch.state->after(turn), branch.reading});
  }
  return next;
}

/// The one reading that the later moves allow, found by following them all side by side. If all
/// fail it is one that got furthest, so that the fault is reported where it really is.
std::optional<std::size_t> choose_reading(const State& state, const std::vector<Turn>& readings,
                                          Moves later) {
  constexpr std::size_t most_branches = 256;
  std::vector<Branch> branches;
  branches.reserve(readings.size());
  for (const Turn& turn : readings) branches.push_back({state.after(turn), branches.size()});
  for (const Item* move : later) {
    if (move->kind == Item::Kind::setup) break;
    std::vector<Branch> next = branches_after(branches, *move);
    if (next.empty()) return branches.front().reading;
    if (next.front().reading == next.back().reading) return next.front().reading;
    if (next.size() > most_branches) break;
    branches = std::move(next);
  }
  return std::nullopt;
}

/// By index, whether an item opens a variation after the last move of its line.
std::vector<bool> trailing_variations(const std::vector<Item>& items) {
  std::vector<bool> trails(items.size());
  std::vector<bool> line_goes_on{false};
  for (std::size_t index = items.size(); index-- > 0;) {
    const Item::Kind kind = items[index].kind;
    if (kind == Item::Kind::move || kind == Item::Kind::setup) line_goes_on.back() = true;
    if (kind == Item::Kind::close) line_goes_on.push_back(false);
    if (kind != Item::Kind::open || line_goes_on.size() == 1) continue;
    line_goes_on.pop_back();
    trails[index] = !line_goes_on.back();
  }
  return trails;
}

/// Takes a record's items in order, and hangs each on the tree.
class TreeBuilder {
 public:
  TreeBuilder(const Record& record, Moves main_moves, const Variant& variant, StatePtr start)
      : record_(record),
        later_(main_moves),
        variant_(variant),
        starter_(starting_side(variant)),
        tree_(std::move(start)) {
    if (std::ranges::count(record.items, Item::Kind::open, &Item::kind) > 0)
      trails_ = trailing_variations(record.items);
  }

  Result<Game, Halt> build() && {
    for (const Item& item : record_.items) {
      if (auto fault = take(item)) {
        end_line();
        return Halt{*std::move(fault), Game(std::move(tree_)), &item};
      }
    }
    end_line();
    return Game(std::move(tree_));
  }

 private:
  struct Line {
    NodeId last{};  ///< Until it has a node of its own, the last one before its bracket.
    bool trails = false;
    bool has_begun = false;
    bool is_interrupted = false;  ///< A variation has come since `last`.
    /// The starting side's moves by their written numbers, since the line's last set-up.
    std::map<int, NodeId> numbered;
  };

  bool in_variation() const { return lines_.size() > 1; }
  const StatePtr& state_of(NodeId id) const { return tree_.node(id).state; }

  std::optional<Fault> take(const Item& item) {
    Line& line = lines_.back();
    const bool before_move = line.is_interrupted || (in_variation() && !line.has_begun);
    switch (item.kind) {
      case Item::Kind::move:
      case Item::Kind::setup:
        if (!in_variation()) return take_main(item);
        take_aside(item);
        break;
      case Item::Kind::strength: tree_.edit_notes(line.last).mark = item.text; break;
      case Item::Kind::glyph: {
        const auto glyph = read_number<int>(std::string_view(item.text).substr(!item.text.empty()));
        if (glyph && (line.has_begun || !in_variation())) {
          tree_.edit_notes(line.last).glyphs.push_back(*glyph);
          break;
        }
        [[fallthrough]];
      }
      case Item::Kind::comment:
        (before_move ? preface_ : tree_.edit_notes(line.last).comments).push_back(item.text);
        break;
      case Item::Kind::open:
        line.is_interrupted = true;
        lines_.push_back({line.last, trails_[&item - record_.items.data()]});
        break;
      case Item::Kind::close:
        if (!in_variation()) break;
        end_line();
        lines_.pop_back();
        break;
    }
    return std::nullopt;
  }

  /// Comments that led up to no move belong to the one before them.
  void end_line() {
    for (std::string& comment : std::exchange(preface_, {})) {
      tree_.edit_notes(lines_.back().last).comments.push_back(std::move(comment));
    }
  }

  void hang(NodeId parent, Node&& node, const Item& item) {
    if (!node.state || tree_.node(parent).kind == Node::Kind::setup) node.number = item.number;
    Line& line = lines_.back();
    const bool branches = in_variation() && !line.has_begun;
    if (node.kind == Node::Kind::setup) line.numbered.clear();
    line.last = branches ? tree_.add_variation(parent, std::move(node))
                         : tree_.add(parent, std::move(node));
    line.has_begun = true;
    line.is_interrupted = false;
    if (!trails_.empty() && item.number && state_of(parent) &&
        state_of(parent)->to_move() == starter_)
      line.numbered[item.number->value] = line.last;
    if (!preface_.empty()) tree_.edit_notes(line.last).preface = std::exchange(preface_, {});
  }

  /// The move that comes next in the same line, with only notes before it.
  const Item* move_after(const Item& item) const {
    for (const Item& next : std::span(&item + 1, record_.items.data() + record_.items.size())) {
      if (next.kind == Item::Kind::move) return &next;
      if (next.kind != Item::Kind::comment && next.kind != Item::Kind::glyph) break;
    }
    return nullptr;
  }

  std::optional<Fault> take_main(const Item& item) {
    later_ = later_.subspan(1);
    const NodeId parent = lines_.back().last;
    if (item.kind == Item::Kind::setup) {
      auto node = setup_node(item, parent);
      if (!node) {
        return Fault{
            .cause = Fault::Cause::bad_position, .line = item.line, .because = node.error()};
      }
      hang(parent, *std::move(node), item);
      return std::nullopt;
    }

    // A fault names its move as the file does, counting on from the last number that it gives.
    const State& state = *state_of(parent);
    const MoveNumber number{item.number ? item.number->value : count_, state.to_move() != starter_};
    count_ = number.value + (number.reply ? 1 : 0);
    const auto refuse = [&](Fault::Cause cause, Reason because) {
      return Fault{.cause = cause,
                   .line = item.line,
                   .move = shortened(move_text(item, number)),
                   .because = std::move(because)};
    };
    auto readings = state.readings(item.text, item.roll);
    if (!readings) return refuse(Fault::Cause::illegal_move, readings.error());
    const auto chosen = readings->size() == 1 ? 0 : choose_reading(state, *readings, later_);
    if (!chosen) {
      return refuse(Fault::Cause::ambiguous_move, read_turn(state, item.text, item.roll).error());
    }
    Turn& turn = (*readings)[*chosen];
    StatePtr after = state.after(turn);
    hang(parent, {.state = std::move(after), .turn = std::move(turn)}, item);
    return std::nullopt;
  }

  /// The standard suggests a set-up with a side and no pieces for a null move.
  Result<Node> setup_node(const Item& item, NodeId parent) const {
    const StatePtr& before = state_of(parent);
    if (before && (item.text == "W::" || item.text == "B::")) {
      const bool passes = (item.text == "W::") != (before->to_move() == Side::white);
      if (StatePtr state = passes ? turned(*before, variant_) : before) {
        return Node{passes ? Node::Kind::null_move : Node::Kind::setup, std::move(state)};
      }
    }
    auto state = read_setup(item.text, variant_, move_after(item));
    if (!state) return state.error();
    return Node{Node::Kind::setup, *std::move(state)};
  }

  /// What an item of a variation makes after that node, if the rules allow it there.
  std::optional<Node> node_after(NodeId parent, const Item& item) const {
    const StatePtr& before = state_of(parent);
    if (item.kind == Item::Kind::setup) {
      auto node = setup_node(item, parent);
      return node ? std::optional(*std::move(node)) : std::nullopt;
    }
    if (!before) return std::nullopt;
    if (item.text == null_move_text) {
      StatePtr state = turned(*before, variant_);
      return state ? std::optional(Node{Node::Kind::null_move, std::move(state)}) : std::nullopt;
    }
    auto turn = read_turn(*before, item.text, item.roll);
    if (!turn) return std::nullopt;
    return Node{.state = before->after(*turn), .turn = *std::move(turn)};
  }

  /// Where a variation with that number begins, if a line around it has the number too.
  std::optional<NodeId> fork_for(MoveNumber number) const {
    for (std::size_t depth = lines_.size(); depth-- > 0;) {
      const std::map<int, NodeId>& numbered = lines_[depth].numbered;
      const auto found = numbered.find(number.value);
      if (found == numbered.end()) continue;
      // Some authors count each variation from 1, and dots alone count as that too.
      if (number.value == 1 && numbered.size() > 1) break;
      return number.reply ? found->second : tree_.parent(found->second);
    }
    return std::nullopt;
  }

  /// Whether a variation's first move has the number that comes after the move before it.
  bool is_numbered_to_go_on(const Item& item) const {
    const Line& outer = lines_[lines_.size() - 2];
    if (!item.number || outer.numbered.empty()) return false;
    const auto& [latest, first_half] = *outer.numbered.rbegin();
    return first_half == outer.last ? *item.number == MoveNumber{latest, true}
                                    : *item.number == MoveNumber{latest + 1, false};
  }

  /// A variation replaces the move before it, but some go on from that move, or replace an earlier
  /// one. Where the rules allow more than one, the move's number decides.
  void take_aside(const Item& item) {
    const Line& line = lines_.back();
    const NodeId usual = line.has_begun ? line.last : tree_.parent(line.last).value_or(line.last);
    if (!line.has_begun && item.text == null_move_text && !is_numbered_to_go_on(item)) {
      // Dashes may only stand for the move before the variation, as dots do.
      const Item* const next = move_after(item);
      if (next != nullptr && !next->roll && allows(state_of(usual), *next)) return;
    }
    if (const auto fork = item.number && !line.has_begun ? fork_for(*item.number) : std::nullopt) {
      if (auto node = node_after(*fork, item)) return hang(*fork, *std::move(node), item);
    }
    const bool numbered_as_next = item.number && state_of(usual) &&
                                  item.number->reply != (state_of(usual)->to_move() != starter_);
    const auto parents =
        numbered_as_next ? std::array{line.last, usual} : std::array{usual, line.last};
    for (const NodeId parent : parents) {
      if (auto node = node_after(parent, item)) return hang(parent, *std::move(node), item);
    }
    const auto kind = item.kind == Item::Kind::setup ? Node::Kind::setup : Node::Kind::turn;
    // Either way it is written back where it stood.
    hang(line.trails ? parents.front() : usual,
         {.kind = kind, .turn = {item.roll}, .written = item.text}, item);
  }

  const Record& record_;
  Moves later_;  ///< What is left of the main line.
  const Variant& variant_;
  Side starter_;
  GameTree tree_;
  std::vector<bool> trails_;  ///< Empty if there is no variation.
  std::vector<Line> lines_{1};
  std::vector<std::string> preface_;
  int count_ = 1;
};

}  // namespace

std::vector<const Item*> main_line(const Record& record) {
  std::vector<const Item*> line;
  line.reserve(record.items.size());
  int depth = 0;
  for (const Item& item : record.items) {
    if (item.kind == Item::Kind::open) ++depth;
    if (item.kind == Item::Kind::close) --depth;
    const bool changes_board = item.kind == Item::Kind::move || item.kind == Item::Kind::setup;
    if (depth == 0 && changes_board) line.push_back(&item);
  }
  return line;
}

Result<Game, Halt> play_record(const Record& record, const Variant& variant) {
  const std::vector<const Item*> moves = main_line(record);
  const Item* const first =
      !moves.empty() && moves[0]->kind == Item::Kind::move ? moves[0] : nullptr;
  const Tag* const position = known_tag(record, tag::position);
  if (position == nullptr) {
    // The tags may let the other side start. Programs disagree on which end of the board it then
    // has, so the first move decides.
    auto declared = declared_starter(record);
    // A first roll is as good for either side, so only its number tells whose it is.
    if (first != nullptr && first->roll && first->number && first->number->reply)
      declared = Side::black;
    StatePtr start = variant.start(declared);
    if (declared && first != nullptr && !allows(start, *first)) {
      StatePtr other_start = variant.start(other(*declared));
      if (allows(other_start, *first)) start = std::move(other_start);
    }
    return TreeBuilder(record, moves, variant, std::move(start)).build();
  }
  auto start = read_setup(position->value, variant, first);
  if (start) return TreeBuilder(record, moves, variant, *std::move(start)).build();
  return Halt{
      {.cause = Fault::Cause::bad_position, .line = position->line, .because = start.error()}};
}

}  // namespace tavli::record
