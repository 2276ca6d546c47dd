#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <utility>

#include "text/common.hpp"
#include "text/keys.hpp"
#include "text/play.hpp"
#include "text/review.hpp"
#include "tui/menus/dialogs.hpp"
#include "tui/parts/background.hpp"
#include "tui/parts/move_list.hpp"
#include "tui/study/graph.hpp"
#include "tui/study/study.hpp"

namespace tavli::tui {
namespace {

/// The board stands before the turn in hand, with the move that was played and any better one.
class ReviewScreen final : public Screen {
 public:
  ReviewScreen(Context& context, Study study) : context_(context), study_(std::move(study)) {
    const auto report = [this](std::size_t judged) {
      judged_ = judged;
      context_.services.wake();
    };
    analysis_.start(
        [this, report,
         make = context.kit_of(*subject()).make_opponent](const std::stop_token& stop) {
          return review_round(study_.match, study_.round_index, make, stop, report);
        },
        context.services.wake);
  }

  void handle(const Event& event) override {
    if (auto finished = analysis_.take()) {
      review_ = std::move(*finished);
      show_summary();
    }
    if (std::holds_alternative<Tick>(event)) return;
    notice_ = {};
    if (goes_back(event)) return context_.screens.close();
    if (!review_) return;

    if (is(event, Key::up, Key::back_tab)) return seek_mistake(-1);
    if (is(event, Key::down, Key::tab)) return seek_mistake(1);
    turn_ = std::max<std::size_t>(study_.browse(turn_ + 1, event), 1) - 1;
    if (is(event, Command::review)) show_summary();
    if (is(event, Command::try_again)) try_again();
    if (is(event, Command::play_on)) offer_to_play_on(context_, study_, turn_);
    if (is(event, Command::export_game)) {
      ask_file_name(context_, *subject(), [this](const store::Path& file) {
        const auto notes = text::review::notes(context_.language, study_.game(), *review_);
        return store::write_new(
            file, to_text(store::annotated(study_.record, notes, text::review::is_comment)));
      });
    }
  }

  void draw(Canvas& canvas) const override {
    const Showing showing = study_.showing(context_);
    const Theme theme = context_.theme();
    const std::string status = text::play::turn_of(context_.language, turn_ + 1, study_.length());
    const Table table = showing.draw_board(canvas, scene(), status);
    if (table.has_panel()) {
      const Rect spare = showing.draw_title(canvas, table.panel);
      if (review_) draw_findings(canvas, spare, status);
      if (!review_)
        draw_progress(canvas, spare.row(0),
                      static_cast<double>(judged_) / static_cast<double>(study_.length()), theme);
    }
    footer().draw(canvas, table.board.x, theme, context_.language);
  }

  const Variant* subject() const override { return study_.match.setup().variant; }

 private:
  const ReviewedTurn& current() const { return review_->turns.at(turn_); }

  void seek_mistake(int direction) {
    for (std::size_t turn = turn_ + direction; turn < study_.length(); turn += direction) {
      if (review_->turns[turn].mark == Mark::none) continue;
      turn_ = turn;
      return;
    }
    notice_ = {text::play::no_more_mistakes, Mood::notable};
  }

  void try_again() {
    if (current().forced) {
      notice_ = {text::play::was_forced, Mood::notable};
    } else {
      context_.screens.open(retry_screen(context_, study_, turn_, current().judgement));
    }
  }

  void show_summary() {
    context_.screens.open(page(context_, [this] {
      const text::Language language = context_.language;
      const Showing showing = study_.showing(context_);
      BySide<std::string> blocks;
      for (const Side side : both_sides) {
        blocks[side] =
            fmt::format("{} · {}\n  {}", text::side_name(language, side),
                        showing.name_of(showing.round().seat_of(side)),
                        fmt::join(text::review::summary(language, review_->players[side]), "\n  "));
      }
      std::string words = blocks[Side::white] + "\n\n" + blocks[Side::black];
      const std::string luck = text::review::luck_verdict(language, *review_);
      if (!luck.empty()) words += "\n\n" + luck;
      if (const auto seed = store::seed_of(study_.record))
        words += "\n" + text::dice_seed(language, static_cast<std::uint64_t>(*seed));
      const Row close{.label = text::play::to_the_moves(language),
                      .choose = [this] { context_.screens.close(); }};
      return Sheet{text::play::summary_title(language), words, std::vector{close}};
    }));
  }

  Scene scene() const {
    Scene scene = study_.showing(context_).scene_at(turn_);
    const Turn& played = study_.game().turns()[turn_];
    scene.last.reset();
    scene.so_far.roll = played.roll;
    scene.played = played.steps;
    if (review_ && current().mark != Mark::none) scene.hint = current().judgement.best.steps;
    return scene;
  }

  void draw_findings(Canvas& canvas, Rect area, const std::string& status) const {
    const Theme theme = context_.theme();
    const Rect graph{area.x, area.y + 1, area.width - 1, std::clamp(area.height / 3 + 1, 3, 13)};
    const auto chances = [&](Side side, int y) {
      std::string words = text::side_name(context_.language, side) + " ";
      const std::string before = text::review::percent(current().chance_before(side));
      const std::string after = text::review::percent(current().chance_of(side));
      if (before != after) words += before + " → ";
      canvas.write(Rect{area.x, y, area.width, 1}, words + after, theme.text.strong);
    };
    chances(Side::black, area.y);
    draw_graph(canvas, graph, *review_, turn_, theme);
    chances(Side::white, graph.bottom());
    area = area.below(graph.height + 3);
    canvas.write(area.row(0), status, theme.text.accent);
    draw_moves(canvas, area.below(1), study_.showing(context_), turn_ + 1,
               [this](std::size_t turn) {
                 return std::string(text::review::symbol(review_->turns[turn].mark));
               });
  }

  std::string caption(text::Language language) const {
    if (!review_) return text::review::progress(language, judged_, study_.length());
    if (current().mark == Mark::none)
      return study_.showing(context_).describe_turn(turn_, Tense::present);
    return text::review::comment(language, *study_.game().state_at(turn_), current());
  }

  Footer footer() const {
    const bool is_error = review_ && current().mark != Mark::none;
    Footer footer{notice_.words
                      ? notice_
                      : Notice{[this](text::Language language) { return caption(language); },
                               is_error ? Mood::notable : Mood::calm}};
    if (!review_) {
      footer.shortcuts = {{"Esc", text::keys::cancel, Key::escape}};
      return footer;
    }
    footer.shortcuts = {{"←", {}, Key::left},
                        {"→", text::keys::turns, Key::right},
                        {"↑", {}, Key::up},
                        {"↓", text::keys::mistakes, Key::down}};
    footer.add({Command::try_again, Command::play_on, Command::export_game});
    footer.shortcuts.push_back({"s", text::keys::summary, Command::review});
    footer.shortcuts.push_back({"Esc", text::keys::back, Key::escape});
    return footer;
  }

  Context& context_;
  Study study_;
  std::optional<Review> review_;
  std::size_t turn_ = 0;
  Notice notice_;
  std::atomic<std::size_t> judged_ = 0;
  /// Last, so that it stops before what it reads goes.
  Background<std::optional<Review>> analysis_;
};

}  // namespace

void open_review(Context& context, Study study) {
  if (study.length() == 0) return tell(context, text::play::nothing_to_review);
  context.screens.open(std::make_unique<ReviewScreen>(context, std::move(study)));
}

}  // namespace tavli::tui
