#include "plain/line_game.hpp"

#include <algorithm>

#include "control/play.hpp"
#include "core/ascii.hpp"
#include "forms/coaching.hpp"
#include "forms/lists.hpp"
#include "forms/records.hpp"
#include "forms/setup.hpp"
#include "plain/announcer.hpp"
#include "plain/help.hpp"
#include "plain/line_study.hpp"
#include "plain/menu.hpp"
#include "plain/study_announcer.hpp"
#include "text/actions.hpp"
#include "text/common.hpp"
#include "text/keys.hpp"
#include "text/learn.hpp"
#include "text/menus.hpp"
#include "text/plain.hpp"
#include "text/play.hpp"

namespace tavli::plain {
namespace {

using control::Action;
namespace words = text::plain;

/// The actions that make something of what follows their word.
constexpr std::array play_actions_with_rest{Action::correct_roll, Action::history,
                                            Action::earlier_games, Action::players,
                                            Action::save_copy};

/// Nobody sees the clock by lines, so a person is told when it comes down to this.
constexpr std::chrono::seconds short_time{10};

/// Whether it is a move, a roll or a command that needs a game in play.
bool is_for_play(const Line& line) {
  const auto is_typed = [&line](const char* word) { return line.is(word); };
  return std::ranges::any_of(std::array{"", "resign", "draw", "hint", "moves", "pass"}, is_typed) ||
         std::ranges::any_of(line.word, is_digit);
}

/// Whether it is a first move or roll that the next game would take from a person.
bool suits_next_game(Match match, const Line& line) {
  match.next_game();
  if (match.phase() != Phase::turn) return read_roll(line.text).has_value();
  return !match.mover().computer &&
         text::read_typed_turn(*match.game().state(), line.text, match.roll_in_hand());
}

control::Pace pace_for(Listener listener) {
  if (listener == Listener::script) return {};
  return {.beat = std::chrono::milliseconds(0)};
}

class LineGame {
 public:
  LineGame(Dialogue& dialogue, store::OpenMatch open)
      : dialogue_(dialogue),
        play_(dialogue.session(), std::move(open), pace_for(dialogue.listener())) {
    dialogue_.in_play = &play_;
  }
  ~LineGame() { dialogue_.in_play = nullptr; }

  void run() {
    dialogue_.warn_if_unsaved(play_.save_failure());
    announce_.terms();
    announce_.game();
    if (dialogue_.is_for_person() && !match().game().turns().empty()) {
      announce_.last_turns(1);
      announce_.pieces();
    }
    carry_on();
    while (const auto line = listen()) {
      obey(*line);
      may_be_late_ = false;
    }
    announce_.leaving();
  }

 private:
  enum class Typing : std::uint8_t { roll, correction };

  const Match& match() const { return play_.match(); }
  const Variant& variant() const { return *match().setup().variant; }
  Language language() const { return dialogue_.language(); }
  bool has_time_to_spare() const { return match().time_to_flag() > short_time; }

  /// Keeps the clock while the player thinks.
  std::optional<Line> listen() {
    const auto& now = dialogue_.session().services.now;
    for (auto due = play_.due(); due && !dialogue_.is_leaving(); due = play_.due()) {
      const bool is_answered = dialogue_.is_answered_within(
          std::max(Duration(), std::chrono::ceil<Duration>(*due - now())));
      if (is_answered) break;
      const bool had_time = has_time_to_spare();
      if (!play_.advance().empty()) {
        carry_on();
        may_be_late_ = dialogue_.is_for_person() && match().game().outcome();
      } else if (dialogue_.is_for_person() && had_time && !has_time_to_spare()) {
        announce_.short_time();
      }
      tell_of_split();
    }
    return dialogue_.listen();
  }

  /// Runs something other than the game, with the clock stopped.
  void off_the_clock(const std::function<void()>& aside) {
    play_.stop_clock();
    aside();
    play_.run_clock();
    if (!dialogue_.is_leaving() && play_.author_due()) carry_on();
  }

  /// A script need not know where one game ends. A person's late or mistyped move must start
  /// nothing, since it was meant for the finished game.
  bool opens_next_game(const Line& line) const {
    if (match().phase() != Phase::game_over || !is_for_play(line) || may_be_late_) return false;
    if (!dialogue_.is_for_person() || line.text.empty()) return true;
    // A roll that comes now may be meant for the one that ended the game.
    return play_.refusal_of(Action::correct_roll) && suits_next_game(match(), line);
  }

  void obey(const Line& line) {
    // The clock stands from the tutor's question to its answer.
    if (!play_.is_clock_running() && !(tutor_waits() && line.is("why"))) play_.run_clock();
    if (!play_.advance().empty()) return carry_on();
    if (opens_next_game(line)) {
      act(Action::next_game, Line());
      if (line.text.empty()) return;
    }
    if (dialogue_.is_for_person() && match().game().outcome() &&
        (is_for_play(line) || line.word == "moves")) {
      dialogue_.say(text::refusal(language(), control::Refusal::game_ended));
      return announce_.phase();
    }
    if (line.text.empty()) return play_only_turn();
    if (answer_tutor(line) || answer_offer(line)) return;
    if (is_common_command(line)) {
      return off_the_clock([&] { obey_anywhere(dialogue_, line, &variant()); });
    }
    if (line.is("analyse") || line.is("analyze")) {
      return look_through(match().rounds().size() - 1,
                          {match().game().turns().size(), Action::analyse});
    }
    if (line.is("score")) return announce_.score();
    if (line.is("status")) return recap();
    if (line.is("time")) return announce_.time();
    if (line.asks_help()) return commands().answer(line);
    if (line.is("where") || line.is("save")) return say_where();
    if (line.word == "save" || line.word == "export") return act(Action::save_copy, line);
    if (line.is("board")) {
      dialogue_.show_diagram(variant(), *match().game().state());
      dialogue_.say(words::position_is, match().game().state()->position_text());
      return announce_.phase();
    }
    const bool awaits_turn = match().phase() == Phase::turn;
    if (!awaits_turn && (line.is("hint") || line.word == "moves")) return announce_.phase();
    if (const auto action = action_of(line, control::play_actions)) return act(*action, line);
    if (dialogue_.answer_about(variant(), match().situation(), line)) return;
    if (match().game().outcome()) return refuse_after_the_end(line);
    if (line.word == "roll" && match().setup().dice == DiceSource::manual)
      return take_roll(line.rest);
    // While a roll is in hand only bare digits correct it, since 6-5 is also a move.
    const bool corrects_roll = line.text.size() == 2 && std::ranges::all_of(line.text, is_digit) &&
                               !play_.refusal_of(Action::correct_roll);
    if (!awaits_turn || corrects_roll) return take_roll(line.text);
    if (const auto turn = dialogue_.read_turn(match().situation(), line)) {
      const auto blunder = play_.tutor(*turn);
      if (!blunder) return play(*turn);
      dialogue_.say(text::learn::tutor_by_lines,
                    forms::objection(language(), variant(), *match().game().state(), *turn));
      stopped_ = {play_.revision(), *blunder};
      play_.stop_clock();
      // The time that was left may have run out while the tutor looked.
      if (!tutor_waits()) carry_on();
    }
  }

  void play(const Turn& turn) {
    tell(play_.play(turn));
    carry_on();
  }

  bool tutor_waits() const { return stopped_ && stopped_->revision == play_.revision(); }

  /// Whether the line is an answer to the tutor.
  bool answer_tutor(const Line& line) {
    if (!tutor_waits()) return false;
    if (line.is("why")) {
      dialogue_.say(
          forms::consequences(language(), variant(), *match().game().state(), stopped_->blunder));
      dialogue_.say(text::learn::after_why);
    } else if (line.is("anyway") ||
               (line.word == "play" && std::ranges::none_of(line.rest, is_digit))) {
      play(stopped_->blunder.tried.turn);
    } else {
      return false;
    }
    return true;
  }

  /// Whether the line is a yes or a no to an offer of a draw.
  bool answer_offer(const Line& line) {
    if (!play_.is_draw_offered() || !(line.is("yes") || line.is("no"))) return false;
    act(line.is("yes") ? Action::accept_draw : Action::decline_draw, line);
    return true;
  }

  void play_only_turn() {
    if (const auto turn = announce_.only_turn()) return play(*turn);
    if (dialogue_.is_for_person()) recap();
  }

  void recap() const {
    announce_.last_turns(1);
    if (const auto outcome = match().game().outcome()) {
      dialogue_.say(text::headline(language(), match()));
      dialogue_.say(text::ending_reason(language(), *outcome));
    }
    announce_.phase();
    announce_.standing_offer();
  }

  void refuse_after_the_end(const Line& line) const {
    if (!is_for_play(line)) dialogue_.say(words::unknown_word, text::excerpt(line.text));
    announce_.phase();
  }

  void act(Action action, const Line& line) {
    if (std::ranges::count(play_actions_with_rest, action) == 0 && dialogue_.refuses_rest(line))
      return;
    const int revision = play_.revision();
    const bool is_possible = !play_.refusal_of(action);
    const Variant* const game_before = &variant();
    const bool was_over = match().game().outcome().has_value();
    tell(play_.act(action));
    if (&variant() != game_before) announce_.terms();
    // The score and the colours that were heard last no longer hold.
    if (action == Action::undo && dialogue_.is_for_person() && was_over &&
        !match().game().outcome()) {
      announce_.score();
      announce_.colours();
    }
    if (is_possible) follow_up(action, line);
    // After a result, a script waits for the prompt whatever it has typed, save undo and redo.
    if (!is_possible && match().game().outcome() && action != Action::undo &&
        action != Action::redo)
      announce_.phase();
    if (play_.revision() != revision && revision_shown_ != play_.revision()) carry_on();
  }

  /// Asks or shows what the controller leaves to a front end.
  void follow_up(Action action, const Line& line) {
    switch (action) {
      case Action::offer_draw:
        if (play_.is_draw_offered()) dialogue_.say(words::how_to_accept);
        return;
      case Action::correct_roll: return take_roll(line.rest, Typing::correction);
      case Action::rematch:
      case Action::other_game: return dialogue_.go_to(play_.sequel(action));
      case Action::history: return show_history(line);
      case Action::review:
        return look_through(match().rounds().size() - 1, {.action = Action::review});
      case Action::earlier_games: return show_earlier_games(line);
      case Action::players: return change_players(line);
      case Action::change_sides: return announce_.game();
      case Action::save_copy:
        return off_the_clock([&] {
          dialogue_.write_file(line,
                               [this](const store::Path& file) { return play_.save_copy(file); });
        });
      default: return;
    }
  }

  void take_roll(std::string_view typed, Typing typing = Typing::roll) {
    const auto roll = read_roll(typed);
    if (!roll && (typing == Typing::roll || typed != "-"))
      return dialogue_.say(words::not_a_roll_or_command, text::not_a_roll(language()));
    if (typing == Typing::correction || match().roll_in_hand()) announce_.correction(roll);
    const Side numbered_for = match().game().state()->to_move();
    if (roll) {
      tell(typing == Typing::roll ? play_.give_roll(*roll) : play_.correct_roll(*roll));
    } else {
      tell(play_.withdraw_roll());
    }
    const bool board_changes = !play_.awaits_person() || play_.speaker() != numbered_for;
    revision_shown_ = play_.revision();
    (match().phase() == Phase::turn && board_changes) || match().game().outcome()
        ? carry_on()
        : announce_.phase();
  }

  void look_through(std::size_t round_index, StudyStart start) {
    off_the_clock([&] {
      if (study(dialogue_, play_.study(round_index), start).way == WayOut::away) return;
      dialogue_.say(words::back_in_play);
      announce_.phase();
    });
  }

  /// Lists the turns or, given the number of one, steps through the game from there.
  void show_history(const Line& line) {
    const std::size_t count = match().game().turns().size();
    const auto turn_count = read_number<std::size_t>(line.rest);
    if ((!turn_count || *turn_count > count) && dialogue_.refuses_rest(line, numbers_up_to(count)))
      return;
    if (turn_count) return look_through(match().rounds().size() - 1, {*turn_count});
    list_turns(dialogue_, variant(), match().game(), count);
    dialogue_.say(words::how_to_step);
  }

  void show_earlier_games(const Line& line) {
    const std::size_t count = match().rounds().size() - 1;
    if (const auto index = read_index(line.rest, count)) return look_through(*index, {});
    if (dialogue_.refuses_rest(line, numbers_up_to(count))) return;
    for (std::size_t index = 0; index < count; ++index) {
      list_entry(dialogue_, forms::entry_of(language(), match(), index));
    }
    dialogue_.say(words::how_to_see_a_game);
  }

  void change_players(const Line& line) {
    const int revision = play_.revision();
    // A result ends by announcing the next game's colours.
    const bool is_between_games = match().phase() == Phase::game_over;
    show_or_change(dialogue_, line, [this, is_between_games] {
      const Seat white = is_between_games ? match().next_white() : match().round().white;
      const auto people = [this] { return forms::known_people(dialogue_.session()); };
      return forms::players_form(language(), match().setup(), white,
                                 forms::seating_of(play_, people));
    });
    if (is_between_games && match().next_white() != match().round().white)
      dialogue_.say(words::next_colours);
    if (match().has_finished_game()) dialogue_.say(text::menus::renames_whole_match);
    if (play_.revision() == revision) return;
    if (!match().game().outcome()) return announce_.game();
    // Two computers go on by themselves. Otherwise the result has been told, and stands once.
    if (!match().speaker() && is_between_games) return;
    revision_shown_ = play_.revision();
    announce_.score();
    announce_.phase();
  }

  /// Lets the computer play, then shows where things stand.
  void carry_on() {
    const bool runs_unattended = match().setup().length && !match().speaker();
    while (dialogue_.is_heard()) {
      const control::Events events = play_.advance();
      tell(events);
      if (!events.empty()) continue;
      dialogue_.show_position(variant(), *match().game().state());
      if (const auto outcome = match().game().outcome()) announce_.ending(*outcome);
      if (match().phase() != Phase::game_over || !runs_unattended) break;
      tell(play_.act(Action::next_game));
    }
    revision_shown_ = play_.revision();
    announce_.phase();
  }

  void tell(const control::Events& events) {
    if (std::exchange(revision_told_, play_.revision()) != play_.revision())
      dialogue_.warn_if_unsaved(play_.save_failure());
    tell_of_split();
    announce_.news(events);
  }

  void tell_of_split() {
    if (play_.take_split()) dialogue_.say(text::play::split);
  }

  void say_where() {
    if (const auto why = dialogue_.why_unsaved(play_)) return dialogue_.say(*why);
    dialogue_.say(text::where_saved(language(), play_.save_file().file()));
  }

  Help commands() const {
    Help help(dialogue_);
    const bool takes_no_move = dialogue_.is_for_person() && match().phase() != Phase::turn;
    help.add_sentence((takes_no_move ? words::type_a_command : words::type_a_move)(language()));
    if (tutor_waits()) help.add(words::tutor_commands);
    for (const Action action : control::play_actions) help.add(action, play_.refusal_of(action));
    help.add(words::play_forms, Help::Listed::if_asked);
    if (variant().info().chance == Chance::dice)
      help.add(words::dice_forms, Help::Listed::if_asked);
    help.add("analyse", words::about_analyse, Help::Listed::if_asked);
    help.add("export", text::words_for(Action::save_copy).description, Help::Listed::if_asked);
    help.add(text::plain::board_commands);
    help.add("score", words::about_score);
    help.add("where", words::about_where);
    const bool has_clocks = match().setup().clocks != Clocks{};
    help.add("time", words::about_time, has_clocks ? Help::Listed::always : Help::Listed::if_asked);
    help.add_common();
    if (match().setup().dice == DiceSource::manual)
      help.add_sentence(words::how_to_type_rolls(language()));
    if (!play_.refusal_of(Action::resign)) {
      help.add_sentence(text::resign_cost(language(), *match().game().state(), play_.speaker()));
    }
    return help;
  }

  /// A turn that the tutor has stopped, and when.
  struct Stopped {
    int revision = 0;
    control::Weighing blunder;
  };

  Dialogue& dialogue_;
  control::PlayController play_;
  Dialogue::Holding holding_{dialogue_, play_};
  Announcer announce_{dialogue_, play_};
  std::optional<Stopped> stopped_;
  bool may_be_late_ = false;  ///< Whether the flag fell while the next line was awaited.
  int revision_told_ = 0;
  int revision_shown_ = 0;
};

}  // namespace

void play_match(Dialogue& dialogue, store::OpenMatch open) {
  LineGame(dialogue, std::move(open)).run();
}

}  // namespace tavli::plain
