#include "tui/play/table.hpp"

#include "text/actions.hpp"
#include "text/common.hpp"
#include "text/keys.hpp"
#include "text/play.hpp"
#include "tui/draw/columns.hpp"

namespace tavli::tui {
namespace {

/// What is worth saying when nothing more pressing is.
std::string passing_remark(const Table& table, Language language) {
  namespace words = text::play;
  const control::PlayController& play = table.play;
  const Match& match = play.match();
  const auto author = play.author_due();
  if (table.replaying == control::Author::rules) return words::no_choice(language);
  if (author == control::Author::race || table.replaying) return words::racing(language);
  if (author == control::Author::rules && !table.hides_roll()) {
    const State& state = *match.game().state();
    const auto why = state.remark({match.roll_in_hand()});
    const bool is_pass = state.next_steps({match.roll_in_hand()}).empty();
    return text::sentences({why ? table.explained(language, state, *why) : "",
                            is_pass ? "" : words::no_choice(language)});
  }
  if (play.is_thinking())
    return (table.entry != nullptr ? words::seeking_hint : words::thinking)(language);
  if (match.phase() == Phase::roll_off) return text::ask_roll_off(language);
  if (table.awaits_roll() && play.is_racing()) return text::ask_race_roll(language);
  const std::size_t turns = match.game().turns().size();
  const bool follows_computer = turns > 0 && table.is_against_computer();
  // A person's turn is over too soon for any words to be read before the next roll's.
  if (table.hides_roll()) return follows_computer ? table.panel.describe_turn(turns - 1) : "";
  if (table.awaits_roll()) {
    if (match.awaits_computers_roll()) return text::ask_computers_roll(language);
    // The prompt still asks for the roll.
    if (follows_computer) return table.panel.describe_turn(turns - 1);
    // Once the roll is in hand, the last row has no room for that key.
    return text::ask_roll(language) + (turns < 2 ? " " + words::how_to_correct(language) : "");
  }
  // The last turn was not played by whoever has its colour now.
  if (turns > 0 && turns == table.turns_before_change) return text::sides_news(language, match);
  if (turns < 2 && table.entry != nullptr)
    return (match.roll_in_hand() ? words::how_to_roll : words::how_to_pick)(language);
  if (play.race_is_new()) return words::may_race(language);
  return turns == 0 ? "" : table.panel.describe_turn(turns - 1);
}

/// News of an undo or a roll-off, say, must not hide that a draw is near, or whose dice are due.
Notice with_reminders(const Notice& news, const Match& match) {
  if (match.game().outcome()) return news;
  const auto words = [news, &match](Language language) {
    const auto warning = text::draw_warning(language, *match.game().state());
    return text::sentences(
        {news.words(language), news.mood == Mood::refusal ? "" : warning.value_or(""),
         match.awaits_computers_roll() ? text::play::throw_for_computer(language) : ""});
  };
  return {words, news.mood};
}

/// Until a person's dice have landed, the keys are those of any roll.
Footer entry_footer(const Table& table) {
  if (table.replaying) return {};
  // Nor may they show that the roll is blocked or forced.
  if (table.hides_roll() &&
      (table.entry != nullptr || table.play.author_due() == control::Author::rules)) {
    return {.shortcuts = {{"←→↑↓", text::keys::choose, Key::tab},
                          {"·/·", text::keys::play_die, Tick{}},
                          {"Enter", text::keys::pick_up, Tick{}}}};
  }
  return table.entry != nullptr ? table.entry->footer() : Footer{};
}

void add_keys(Footer& footer, const Table& table) {
  const Match& match = table.play.match();
  const Game& game = match.game();
  const control::Actions possible = table.play.actions();
  if (table.awaits_roll()) {
    footer.prompt = table.roll.prompt();
    footer.shortcuts = die_faces();
    if (table.roll.is_begun())
      footer.shortcuts.push_back({"Bksp", text::keys::take_back, Key::backspace});
  }
  if (table.entry == nullptr && !game.outcome() && table.may_take_roll_back())
    footer.shortcuts.push_back(
        {"Bksp", text::words_for(Action::correct_roll).label, Key::backspace});
  if (game.outcome() && table.showing == Showing::present) {
    if (!match.winner())
      footer.shortcuts = {{"Enter", text::words_for(Action::next_game).label, Key::enter}};
    if (match.winner()) footer.add({Action::rematch}, possible);
    // A result that no move brought about is the likeliest to be regretted.
    if (game.conclusion()) footer.add({Action::undo}, possible);
    footer.add({Action::review, Action::other_game}, possible);
    footer.shortcuts.push_back({"Tab", text::keys::details, Key::tab});
  }
  if (!game.conclusion()) {
    if (!table.replaying) footer.add({Action::finish_race}, possible, Need::useful);
    footer.add({Action::undo}, possible);
    footer.add({Action::redo}, possible, Need::timely);
    // Two people can ask each other.
    footer.add({Action::hint}, possible, table.is_against_computer() ? Need::useful : Need::usual);
  }
  if (table.entry != nullptr) footer.add({Command::type});
  footer.add({Action::history}, possible);
  footer.add({Command::flip, Command::language, Command::menu, Command::help, Command::quit});
}

}  // namespace

bool Table::awaits_roll() const {
  const Phase phase = play.match().phase();
  return phase == Phase::roll || phase == Phase::roll_off;
}

bool Table::is_against_computer() const {
  return play.match().player(other(play.speaker())).computer.has_value();
}

bool Table::hides_roll() const { return showing == Showing::past && play.match().roll_in_hand(); }

bool Table::may_take_roll_back() const {
  const bool has_begun = entry != nullptr && entry->is_begun();
  return !has_begun && !roll.is_begun() && !play.refusal_of(Action::correct_roll);
}

std::string Table::explained(Language language, const State& before, const Reason& remark) const {
  // Once a turn has passed, the board has the next player's numbers.
  const Side numbers = panel.fixed_numbers().value_or(mover_on_show());
  return panel.words().refusal(language, before, remark, numbers);
}

Footer footer_at(const Table& table, const Notice& news, int width) {
  Footer footer = entry_footer(table);
  const std::optional<control::Author> author = table.play.author_due();
  const bool plays_itself = author.value_or(control::Author::computer) != control::Author::computer;
  if (news.words && !news.words({}).empty() && !plays_itself)
    footer.message = with_reminders(news, table.play.match());
  if (!footer.message.words) {
    // It is not worth covering the board for, unless it tells why a turn is lost.
    const int room = author == control::Author::rules ? 2 * width : width - 2;
    footer.message = {[table, room](Language language) {
      return shortened_by_words(passing_remark(table, language), room);
    }};
  }
  if (table.entry == nullptr || !table.entry->is_typing()) add_keys(footer, table);
  return footer;
}

}  // namespace tavli::tui
