#include <algorithm>

#include "forms/study.hpp"
#include "text/actions.hpp"
#include "text/common.hpp"
#include "text/keys.hpp"
#include "text/study.hpp"
#include "tui/art/ornaments.hpp"
#include "tui/parts/dialogs.hpp"
#include "tui/parts/keys.hpp"
#include "tui/parts/panel.hpp"
#include "tui/parts/roll_entry.hpp"
#include "tui/study/study.hpp"
#include "tui/study/study_pages.hpp"

namespace tavli::tui {
namespace {

/// Puts the chosen kind of piece wherever the cursor or the mouse points.
class EditorScreen final : public Screen {
 public:
  EditorScreen(Context& context, control::PositionEditor editor)
      : context_(context),
        editor_(std::move(editor)),
        brushes_(editor_.kinds()),
        cursor_(editor_.for_white(editor_.places().back())) {
    brushes_.emplace_back();
  }

  void handle(const Event& event) override {
    // A Tick follows every change, be it made here or in a dialog.
    if (editor_.take_new_file() == store::NewFile::split)
      notice_ = {text::study::position_split, Mood::notable};
    if (!is_input(event)) return;
    notice_ = {};
    drag_.reset();
    if (const auto* carried = std::get_if<Carried>(&event)) {
      take_touch_back();
      drag_ = {carried->from, carried->pointer};
    }
    if (is(event, Action::hint)) return act(Action::analyse);
    if (is(event, Action::undo)) return act(Action::undo_edit);
    if (is(event, Action::redo)) return act(Action::redo_edit);
    if (const auto* action = std::get_if<Action>(&event)) return act(*action);
    if (const auto* pasted = std::get_if<Pasted>(&event))
      return report(editor_.paste(pasted->text));
    if (const auto* chosen = std::get_if<Chosen>(&event)) brush_ = chosen->index % brushes_.size();
    if (const auto* key = std::get_if<Key>(&event)) return press(*key);
    if (const auto* touched = std::get_if<Touched>(&event)) touch(touched->place);
    if (std::holds_alternative<PutBack>(event)) take_touch_back();
    if (const auto* dragged = std::get_if<Dragged>(&event)) {
      take_touch_back();
      report(editor_.move(dragged->from, dragged->to));
    }
    if (is_space(event)) paint(cursor());
    if (is(event, Command::type)) act(Action::paste_position);
    if (is(event, Command::menu))
      open_action_menu(context_, editor_.actions(), [this](const Event& asked) { handle(asked); });
  }

  Footer draw(Canvas& canvas) const override {
    const Theme theme = context_.theme();
    const Language language = context_.language();
    const Situation& situation = editor_.situation();
    const Layout layout = draw_scene(canvas, context_, editor_.variant(),
                                     {.state = situation.state,
                                      .so_far = {situation.roll},
                                      .near = near(),
                                      .cursor = cursor(),
                                      .numbers = state().to_move(),
                                      .drag = drag_},
                                     Priority::panel);
    if (layout.has_panel()) {
      draw_panel(canvas, layout.panel);
    } else {
      canvas.write(layout.heading,
                   name_of(brushes_[brush_]) + " · " + text::to_play(language, state().to_move()),
                   theme.text.strong, Align::centre);
    }
    return placed_in(layout, footer());
  }

  const Variant* subject() const override { return &editor_.variant(); }
  KeySet keys() const override { return KeySet::editor; }
  control::Autosaved* work() override { return &editor_; }

 private:
  const State& state() const { return *editor_.situation().state; }
  Place cursor() const { return editor_.for_white(cursor_); }
  Side near() const { return context_.near(Side::white); }

  void report(const std::optional<Reason>& refusal) {
    if (refusal) notice_ = refusal_for(*refusal);
  }

  void paint(Place place) {
    if (std::ranges::count(editor_.places(), place) == 0) return;
    cursor_ = editor_.for_white(place);
    report(editor_.add(place, brushes_[brush_]));
  }

  void touch(Place place) {
    before_touch_ = editor_.situation().state;
    paint(place);
  }

  /// The press that begins a drag is at first taken for a click.
  void take_touch_back() {
    if (editor_.situation().state != before_touch_) editor_.retract();
  }

  void press(Key key) {
    switch (key) {
      case Key::escape: return leave(context_, *this);
      case Key::enter: return paint(cursor());
      case Key::backspace:
      case Key::erase: return editor_.take_one(cursor());
      case Key::tab:
      case Key::back_tab:
        brush_ = forms::stepped(brush_, key == Key::tab ? 1 : -1, brushes_.size());
        return;
      case Key::left: return steer({-1, 0});
      case Key::right: return steer({1, 0});
      case Key::up: return steer({0, -1});
      case Key::down: return steer({0, 1});
      default: return;
    }
  }

  /// Along its row, or into the next. On dark squares it zigzags between two files.
  void steer(Point direction) {
    const BoardView& view = view_of(editor_.variant());
    const Point here = view.locate(state(), cursor(), near());
    std::optional<std::array<int, 3>> nearest;
    for (const Place place : editor_.places()) {
      const Point there = view.locate(state(), place, near());
      const int ahead = (there.x - here.x) * direction.x + (there.y - here.y) * direction.y;
      if (ahead <= 0 || (direction.y == 0 && there.y != here.y)) continue;
      const std::array distance{ahead, std::abs(there.x - here.x),
                                std::abs(there.x / 2 - here.x / 2)};
      if (nearest && *nearest <= distance) continue;
      nearest = distance;
      cursor_ = editor_.for_white(place);
    }
  }

  void act(Action action) {
    constexpr int longest_position = 400;
    if (editor_.refusal_of(action)) {
      notice_ = {[this, action](Language language) {
                   return forms::refusal_of(language, editor_, action);
                 },
                 Mood::refusal};
      return;
    }
    editor_.act(action);
    if (action == Action::copy_position) notice_ = copy_position(context_, state());
    if (action == Action::ask_roll)
      ask_for_roll(context_, text::study::type_a_roll,
                   [this](Roll roll) { editor_.set_roll(roll); });
    if (action == Action::paste_position) {
      ask_text(context_,
               {text::words_for(action).description, {}, longest_position, state().position_text()},
               [this](const std::string& typed) {
                 const auto refusal = editor_.paste(typed);
                 return refusal ? refusal_for(*refusal).words : Wording();
               });
    }
    if (action == Action::analyse) open_study(context_, editor_.study(), 0, action);
    if (action == Action::play_on)
      offer_to_play_on(context_, {context_.session, editor_.bare_study(), 0});
  }

  std::string name_of(control::Stack brush) const {
    namespace words = text::study;
    const Language language = context_.language();
    if (brush.height == 0) return words::eraser(language);
    const bool has_ranks = editor_.kinds().size() > both_sides.size();
    return (has_ranks ? words::ranks.at(brush.height - 1) : words::checker)(
        language, text::side_name(language, brush.side));
  }

  void draw_panel(Canvas& canvas, Rect area) const {
    const Theme theme = context_.theme();
    const Language language = context_.language();
    canvas.write(area.row(0), text::study::editor_title(language), theme.text.strong);
    canvas.write(area.row(1), text::title_of(language, editor_.variant()), theme.text.faint);
    if (!editor_.file().empty() && !editor_.save_failure())
      canvas.write(area.row(2), text::study::position_saved(language), theme.text.faint);
    area = area.below(4);
    for (std::size_t index = 0; index < brushes_.size(); ++index, area = area.below(1)) {
      const Rect name{area.x + 3, area.y, area.width - 3, 1};
      const bool is_chosen = index == brush_;
      if (const auto [side, height] = brushes_[index]; height > 0)
        draw_swatch(canvas, area.corner(), side, theme,
                    height > 1 ? art::Crown::worn : art::Crown::none);
      canvas.write(name, (is_chosen ? "► " : "  ") + name_of(brushes_[index]),
                   is_chosen ? theme.text.selected : theme.text.plain);
      canvas.on_click(area.row(0), Chosen{index});
    }
    canvas.write(area.row(1), text::to_play(language, state().to_move()), theme.text.accent);
    canvas.on_click(area.row(1), Action::swap_mover);
    area = area.below(3);
    for (const Action action : editor_.actions()) {
      if (area.is_empty() || action == Action::analyse) continue;
      const text::ActionWords& words = text::words_for(action);
      canvas.write(area.row(0),
                   "  " + (area.width > 30 ? words.description : words.label)(language),
                   theme.text.plain);
      canvas.write(area.corner(), key_name(action), theme.text.accent);
      canvas.on_click(area.row(0), action);
      area = area.below(1);
    }
  }

  Notice message() const {
    if (notice_.words) return notice_;
    if (const auto& failure = editor_.save_failure()) return not_saved(*failure);
    if (!editor_.flaw()) return {text::study::how_to_edit};
    return {[this](Language language) { return forms::flaw_of(language, editor_); }, Mood::notable};
  }

  Footer footer() const {
    Footer footer{message()};
    const bool takes_off = editor_.takes_off(cursor(), brushes_[brush_]);
    footer.shortcuts = {{"Enter", takes_off ? text::study::take_off : text::study::put, Key::enter},
                        {"Tab", text::study::piece, Key::tab}};
    footer.add({Action::analyse, Action::play_on}, editor_.actions());
    footer.add({Command::flip, Command::menu, Command::help});
    footer.shortcuts.push_back({"Esc", text::keys::back, Key::escape});
    return footer;
  }

  Context& context_;
  control::PositionEditor editor_;
  std::vector<control::Stack> brushes_;  ///< The last, of no height, takes pieces off.
  std::size_t brush_ = 0;
  Place cursor_;  ///< In White's numbers.
  StatePtr before_touch_;
  std::optional<Drag> drag_;
  Notice notice_;
};

}  // namespace

void open_editor(Context& context, control::PositionEditor editor) {
  context.screens.open(std::make_unique<EditorScreen>(context, std::move(editor)));
}

}  // namespace tavli::tui
