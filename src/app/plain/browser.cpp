#include "app/plain/browser.hpp"

#include "app/plain/table.hpp"
#include "core/unicode.hpp"
#include "store/failure.hpp"
#include "store/games.hpp"
#include "text/common.hpp"
#include "text/plain.hpp"
#include "text/reason.hpp"
#include "text/record.hpp"

namespace tavli::app::plain {
namespace {

enum class Leaving : std::uint8_t { for_the_list, for_good };

/// One recorded game, and the turn that is being looked at.
class Reader {
 public:
  Reader(const Dialogue& dialogue, const record::Replay& replay)
      : dialogue_(dialogue),
        replay_(replay),
        notes_(store::notes_of(replay)),
        last_(replay.game.turns().size()),
        match_(store::match_from(replay, 0)) {}

  Leaving run(const store::SaveFile& save_file) {
    dialogue_.say(text::plain::browsing_commands);
    // An unfinished game opens where it stopped, ready to be played on.
    go_to(replay_.verdict == record::Verdict::unknown ? last_ : 0);
    while (const auto line = dialogue_.listen()) {
      if (line == "games") return Leaving::for_the_list;
      if (obey(*line)) continue;
      const auto turn = read_turn(*match_.game().state(), *line, match_.roll_in_hand());
      if (line == "play" || turn) {
        Table(dialogue_, {match_, save_file}).run(turn ? std::optional(*turn) : std::nullopt);
        break;
      }
      dialogue_.explain(turn.error());
    }
    return Leaving::for_good;
  }

 private:
  /// Whether the line was a command for looking around.
  bool obey(std::string_view line) {
    if (line.empty() || line == "redo") {
      at_ < last_ ? go_to(at_ + 1) : dialogue_.say(text::nothing_to_redo);
    } else if (line == "undo") {
      at_ > 0 ? go_to(at_ - 1) : dialogue_.say(text::nothing_to_undo);
    } else if (line == "start" || line == "end") {
      go_to(line == "end" ? last_ : 0);
    } else if (line == "board") {
      go_to(at_);
    } else if (line == "moves") {
      dialogue_.show_moves(match_.situation());
    } else if (line == "help" || line == "?") {
      dialogue_.say(text::plain::browsing_commands);
    } else {
      return false;
    }
    return true;
  }

  void go_to(std::size_t turn_count) {
    at_ = turn_count;
    match_ = store::match_from(replay_, at_);
    const Game& game = replay_.game;
    dialogue_.show_board(*replay_.variant, *game.state_at(at_));
    dialogue_.say(text::plain::turn_of, at_, last_);
    if (at_ > 0) dialogue_.show_turn(*game.state_at(at_ - 1), game.turns()[at_ - 1]);
    if (at_ < notes_.size()) {
      const std::string note = notes_[at_].mark + ' ' + notes_[at_].comment;
      if (!trimmed(note).empty()) dialogue_.say(trimmed(note));
    }
    const auto outcome = at_ == last_ ? game.outcome() : std::nullopt;
    const auto roll = match_.roll_in_hand();
    if (outcome) dialogue_.show_outcome(*outcome);
    if (roll && !outcome) dialogue_.say(text::plain::roll_is, to_text(*roll));
  }

  const Dialogue& dialogue_;
  const record::Replay& replay_;
  std::vector<store::Note> notes_;
  std::size_t last_;
  std::size_t at_ = 0;
  Match match_;  ///< What would be played on from here.
};

std::string list_entry(const record::Collection& games, std::size_t index) {
  const store::Heading heading = store::heading_of(games, index);
  const auto name = [&](Side side) {
    return heading.players[side].empty() ? "?" : heading.players[side];
  };
  std::string entry = fmt::format("{}. {} - {}", index + 1, name(Side::white), name(Side::black));
  for (const std::string& detail : {heading.result, heading.event, heading.date}) {
    if (!detail.empty()) entry += ", " + detail;
  }
  return entry;
}

std::optional<std::size_t> choose_record(const Dialogue& dialogue,
                                         const record::Collection& games) {
  for (std::size_t index = 0; index < games.size(); ++index) dialogue.say(list_entry(games, index));
  while (true) {
    dialogue.say(text::plain::which_record, games.size());
    const auto line = dialogue.listen();
    if (!line) return std::nullopt;
    const std::size_t number = read_number<std::size_t>(*line).value_or(0);
    if (number >= 1 && number <= games.size()) return number - 1;
  }
}

}  // namespace

Exit browse(const Dialogue& dialogue, const store::Path& file, const record::Collection& games,
            const store::SaveFile& save_file) {
  const text::Language language = dialogue.language();
  const bool is_alone = games.size() == 1;
  Exit status = Exit::success;
  for (auto index = is_alone ? std::optional<std::size_t>(0) : choose_record(dialogue, games);
       index; index = choose_record(dialogue, games)) {
    const auto replay = games.replay(*index);
    if (!replay) {
      dialogue.warn(text::explain(language, store::in_file(file, replay.error())));
      status = Exit::bad_input;
      if (is_alone) break;
      continue;
    }
    dialogue.say(list_entry(games, *index));
    if (replay->assumed) dialogue.say(text::record::assumed_rules(language, *replay->variant));
    if (Reader(dialogue, *replay).run(save_file) == Leaving::for_good) break;
  }
  return status;
}

}  // namespace tavli::app::plain
