#include "tui/parts/panel.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "core/unicode.hpp"
#include "forms/study.hpp"
#include "record/numbering.hpp"
#include "text/common.hpp"
#include "text/play.hpp"
#include "text/study.hpp"
#include "tui/draw/columns.hpp"

namespace tavli::tui {
namespace {

constexpr int number_width = 5;
constexpr int move_width = 12;

/// A turn, or one line of a long one.
struct ListedTurn {
  std::size_t turn = 0;
  Point at;
  std::string prefix;
  std::string words;
  std::optional<NodeId> variation;
};

class MoveLayout {
 public:
  MoveLayout(const GamePanel& panel, int width) : panel_(panel), width_(width) {}

  const std::vector<ListedTurn>& listed() const { return listed_; }
  int rows() const { return listed_.empty() ? 0 : listed_.back().at.y + 1; }

  void add(std::size_t turn, std::string_view mark) {
    const Game& game = panel_.game();
    const State& before = *game.state_at(turn);
    std::string move = panel_.words().brief(panel_.context.language(), before, game.line()[turn],
                                            panel_.fixed_numbers());
    // In a narrow panel, a mark after a space could wrap to a line of its own.
    if (!mark.empty()) move.append(width_ >= roomy_panel ? " " : "").append(mark);
    const record::MoveNumber number = record::number_on_show(game, panel_.variant(), turn);
    const std::string counted = width_ >= roomy_panel ? fmt::format("{:>3}. ", number.value) : "";

    if (counted.empty() || game.line()[turn].roll) {
      const std::string side = text::side_name(panel_.context.language(), before.to_move());
      add_rows(turn, counted + to_utf8(decode_first(side).character) + " ", move);
    } else if (!number.reply) {
      add_rows(turn, counted, move);
    } else {
      add_reply(turn, counted, move);
    }
  }

  /// A row for each line that can be played in its place.
  void add_variations(std::size_t turn) {
    const std::vector<NodeId> nodes = control::alternatives_to(panel_.game(), turn);
    const std::vector<std::string> starts = forms::alternatives(
        panel_.context.language(), panel_.variant(), panel_.game(), turn, panel_.fixed_numbers());
    const int indent = width_ >= roomy_panel ? number_width : 1;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
      const GameTree& tree = panel_.game().tree();
      const bool leads =
          tree.next(tree.parent(nodes[index]).value_or(NodeId::root)) == nodes[index];
      const std::string words =
          leads ? text::study::main_line(panel_.context.language(), starts[index]) : starts[index];
      listed_.push_back({turn,
                         {indent, rows()},
                         "",
                         "(" + shortened(words, width_ - indent - 2) + ")",
                         nodes[index]});
    }
  }

 private:
  /// Without dice a move is short, so as in books its reply stands beside it.
  void add_reply(std::size_t turn, const std::string& counted, const std::string& move) {
    const ListedTurn before =
        listed_.empty() ? ListedTurn{turn, {}, counted + "…"} : listed_.back();
    const int x = number_width + std::max(move_width, columns_of(before.words) + 2);
    if (before.variation || x + columns_of(move) > width_)
      return add_rows(turn, counted + "… ", move);
    if (listed_.empty()) listed_.push_back(before);
    listed_.push_back({turn, {x, rows() - 1}, "", move});
  }

  void add_rows(std::size_t turn, std::string prefix, const std::string& move) {
    const int indent = columns_of(prefix);
    for (std::string& part : wrapped(move, width_ - indent - 1)) {
      listed_.push_back(
          {turn, {0, rows()}, std::exchange(prefix, std::string(indent, ' ')), std::move(part)});
    }
  }

  const GamePanel& panel_;
  int width_;
  std::vector<ListedTurn> listed_;
};

/// More turns than the area can hold.
std::size_t reach_of(Rect area) {
  return 2 * static_cast<std::size_t>(std::max(area.height, 0)) + 2;
}

/// From the row `top` on, with the last of `turn_count` marked.
void draw_rows(Canvas& canvas, Rect area, const MoveLayout& layout, int top, std::size_t turn_count,
               const TextStyles& styles) {
  std::optional<std::size_t> scrolled_off;  // The tail of such a turn would make no sense alone.
  for (const auto& [turn, at, prefix, words, variation] : layout.listed()) {
    if (at.y < top && turn + 1 != turn_count) scrolled_off = turn;
    if (at.y < top || at.y >= top + area.height || turn == scrolled_off) continue;
    const Rect line{area.x + at.x, area.y + at.y - top, area.width - at.x, 1};
    const int x = canvas.write(line.corner(), prefix, styles.faint);
    const Style style = turn + 1 == turn_count ? styles.accent : styles.plain;
    canvas.write(Point{x, line.y}, words, variation ? styles.faint : style);
    canvas.on_click(line, variation ? Chosen{.index = static_cast<std::size_t>(*variation),
                                             .among = Among::variations}
                                    : Chosen{turn});
  }
}

}  // namespace

std::size_t draw_played_moves(Canvas& canvas, Rect area, const GamePanel& panel,
                              std::size_t below) {
  const std::size_t turn_count = panel.game().turns().size();
  const std::size_t shown = turn_count - std::min(turn_count, below);
  MoveLayout layout(panel, area.width);
  std::size_t turn = shown - std::min(shown, reach_of(area));
  while (turn < shown) layout.add(turn++, "");
  const int top = std::max(0, layout.rows() - area.height);
  // Later turns fill whatever room is left.
  for (; turn < turn_count; ++turn) {
    layout.add(turn, "");
    if (layout.rows() > top + area.height) break;
  }
  const TextStyles styles = panel.context.theme().text;
  draw_rows(canvas, area, layout, top, turn_count, styles);
  if (turn < turn_count && area.height > 0) {
    const Rect last = area.row(area.height - 1);
    canvas.fill(last, {U' ', styles.plain});
    canvas.write(last, text::play::later_moves(panel.context.language()), styles.accent);
    canvas.on_click(last, Key::end);
  }
  return turn_count - turn;
}

void draw_studied_moves(Canvas& canvas, Rect area, const GamePanel& panel, std::size_t turn_count,
                        const MarkOf& mark_of) {
  const std::size_t reach = reach_of(area);
  const std::size_t end = std::min(turn_count + reach, panel.game().line().size());
  MoveLayout layout(panel, area.width);
  int rows_played = 0;
  for (std::size_t turn = turn_count - std::min(turn_count, reach); turn < end; ++turn) {
    layout.add(turn, mark_of(turn));
    if (turn < turn_count) rows_played = layout.rows();
    layout.add_variations(turn);
  }
  // A third of the rows look ahead, if there is anything there.
  const int top = std::max(0, std::min(rows_played + area.height / 3, layout.rows()) - area.height);
  draw_rows(canvas, area, layout, top, turn_count, panel.context.theme().text);
}

void draw_routes(Canvas& canvas, Rect area, const GamePanel& panel, const std::vector<Played>& ways,
                 std::size_t choice) {
  const Language language = panel.context.language();
  const TextStyles styles = panel.context.theme().text;
  canvas.write(area.row(0), text::play::route_of(language, choice + 1, ways.size()), styles.strong);
  area = area.below(1);
  const std::size_t per_page = std::max(1, area.height / 2);
  for (std::size_t i = choice / per_page * per_page; i < ways.size() && area.height >= 2; ++i) {
    const auto& [before, turn] = ways[i];
    canvas.write(area.row(0), (i == choice ? "► " : "  ") + before->turn_text(turn),
                 i == choice ? styles.accent : styles.plain);
    canvas.write(area.row(1), "    " + panel.words().detail(language, *before, turn), styles.faint);
    canvas.on_click({area.x, area.y, area.width, 2}, Chosen{i});
    area = area.below(2);
  }
}

}  // namespace tavli::tui
