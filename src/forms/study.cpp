#include "forms/study.hpp"

#include <fmt/ranges.h>

#include "core/ascii.hpp"
#include "core/clock.hpp"
#include "core/unicode.hpp"
#include "record/numbering.hpp"
#include "store/games.hpp"
#include "text/actions.hpp"
#include "text/common.hpp"
#include "text/record.hpp"
#include "text/review.hpp"
#include "text/study.hpp"

namespace tavli::forms {
namespace {

/// PDN gives both clocks, each after its side's letter: "w0:03:20 B0:04:00".
std::string clock_reading(Language language, const std::string& value) {
  std::vector<std::string> times;
  for (std::string_view part : words_of(value)) {
    std::string whose;
    if (const auto letter = std::string_view("wWbB").find(part.front());
        letter != std::string_view::npos) {
      whose = text::side_name(language, letter < 2 ? Side::white : Side::black) + " ";
      part.remove_prefix(1);
    }
    const std::optional<Duration> time = read_clock_text(part);
    times.push_back(whose + (time ? clock_face(*time) : std::string(part)));
  }
  return fmt::format("{}", fmt::join(times, ", "));
}

/// The first move or position of each variation from which on it cannot be played.
std::vector<std::string> illegal_asides(const GameTree& tree) {
  std::vector<std::string> found;
  for (std::vector open{NodeId::root}; !open.empty();) {
    const NodeId id = open.back();
    open.pop_back();
    if (tree.node(id).state) {
      std::ranges::copy(tree.children(id), std::back_inserter(open));
    } else {
      found.push_back(tree.node(id).written);
    }
  }
  return found;
}

}  // namespace

std::string written_result(Language language, const control::StudyController& study) {
  using record::Verdict;
  const Verdict verdict = study.study().replay.verdict;
  if (verdict == Verdict::unknown || study.outcome() || study.study().fault ||
      !study.notebook().is_at_original_end())
    return {};
  if (verdict == Verdict::draw) return text::study::given_as_draw(language);
  return text::study::given_as_won(
      language, text::side_name(language, verdict == Verdict::white ? Side::white : Side::black));
}

Notes notes_in_view(const control::StudyController& study, std::size_t turn_count) {
  Notes notes = study.game().notes_at(turn_count);
  if (turn_count > 0 && study.finding_at(turn_count - 1) != nullptr)
    text::review::remove_earlier_review(notes);
  return notes;
}

std::string readings_of(Language language, const Notes& notes) {
  namespace words = text::study;
  constexpr std::size_t most = 4;
  std::vector<std::string> readings;
  for (const auto& [name, whole] : notes.commands()) {
    const std::string value = text::excerpt(whole);
    if (name == "clock" || name == clock_command)
      readings.push_back(words::clock_is(language, clock_reading(language, value)));
    if (name == "emt") readings.push_back(words::time_used(language, value));
    if (name == "eval") readings.push_back(words::value_is(language, value));
    if (readings.size() == most) break;
  }
  return fmt::format("{}", fmt::join(readings, ". "));
}

std::vector<std::string> alternatives(Language language, const Variant& variant, const Game& game,
                                      std::size_t turn_index, text::Numbering numbering) {
  constexpr std::size_t most_turns = 3;
  const GameTree& tree = game.tree();
  std::vector<std::string> lines;
  for (const NodeId first : control::alternatives_to(game, turn_index)) {
    std::vector<std::string> moves;
    std::optional<NodeId> at = first;
    for (; at && tree.node(*at).state && moves.size() < most_turns; at = tree.next(*at)) {
      const GameTree::Node& node = tree.node(*at);
      const State& before = *tree.node(tree.parent(*at).value_or(*at)).state;
      moves.push_back(node.kind == GameTree::Node::Kind::turn
                          ? text::words_for(variant).brief(language, before, node.turn, numbering)
                          : "--");
      moves.back() += tree.notes(*at).shown_mark();
    }
    lines.push_back(fmt::format("{}{}", fmt::join(moves, " "), at ? " ..." : ""));
  }
  return lines;
}

std::vector<std::string> sightings_summary(Language language,
                                           const control::StudyController& study) {
  using record::Verdict;
  const control::Sightings& found = study.sightings();
  std::vector<std::string> lines{
      text::study::games_reach(language, static_cast<int>(found.games.size()))};
  for (const control::Sequel& each : found.sequels) {
    lines.push_back(text::study::sequel(
        language, each.games,
        text::words_for(study.variant()).brief(language, *study.game().state(), each.turn),
        each.ended(Verdict::white), each.ended(Verdict::draw), each.ended(Verdict::black)));
  }
  return lines;
}

std::vector<std::string> remarks_on(Language language, const control::Study& study) {
  std::vector<std::string> remarks = text::record::warnings(language, study.replay);
  if (const auto moves = illegal_asides(study.replay.game.tree()); !moves.empty()) {
    remarks.push_back(text::study::illegal_asides(
        language, text::excerpt(fmt::format("{}", fmt::join(moves, ", ")))));
  }
  if (study.replay.assumed)
    remarks.push_back(text::record::assumed_rules(language, *study.replay.variant));
  return remarks;
}

int move_number(const control::StudyController& study, std::size_t turn_count) {
  return turn_count == 0
             ? 0
             : record::number_on_show(study.game(), study.variant(), turn_count - 1).value;
}

std::string name_of(Language language, const control::StudyController& study, Side side) {
  const Match& match = study.study().match;
  const auto name = [&](Side whose) {
    const Seat seat = match.rounds().at(study.study().round_index).seat_of(whose);
    return text::side_or_name(language, match.setup().players[seat], whose);
  };
  // Other programs call both sides by their own name, as Tavli's exports do.
  return name(side) == name(other(side)) ? text::side_name(language, side) : name(side);
}

std::string review_summary(Language language, const control::StudyController& study) {
  const Review review = study.review().value_or(Review{});
  const Match& match = study.study().match;
  std::vector<std::string> blocks;
  for (const Side side : both_sides) {
    const Seat seat = match.rounds()[study.study().round_index].seat_of(side);
    blocks.push_back(
        fmt::format("{} · {}\n  {}", text::side_name(language, side),
                    text::player_name(language, match.setup().players[seat], seat),
                    fmt::join(text::review::summary(language, review.players[side]), "\n  ")));
  }
  std::string words = fmt::format("{}", fmt::join(blocks, "\n\n"));
  const std::string luck = text::review::luck_verdict(language, review);
  if (!luck.empty()) words += "\n\n" + luck;
  if (const auto seed = store::seed_of(study.study().replay.record))
    words += "\n" + text::dice_seed(language, *seed);
  return words;
}

std::string verdict_on_turn(Language language, const control::StudyController& study,
                            text::Numbering numbering) {
  const ReviewedTurn& turn = *study.finding();
  return text::review::comment(language, turn,
                               trimmed(text::words_for(study.variant())
                                           .brief(language, *study.game().state(),
                                                  {{}, turn.judgement.best.steps}, numbering)));
}

std::string retry_task(Language language, const control::StudyController& study,
                       text::Numbering numbering) {
  const std::string played =
      text::words_for(study.variant())
          .brief(language, *study.game().state(), study.game().line()[study.shown()], numbering);
  const bool can_be_beaten = study.finding()->judgement.cost > 0;
  return (can_be_beaten ? text::study::find_better : text::study::none_better)(language, played);
}

std::function<std::string(Language)> first_turn_of_branch(const control::StudyController& study) {
  return [words = &text::words_for(study.variant()), before = study.game().state(),
          answer = study.answer()](Language language) {
    if (!answer) return std::string();
    return text::study::begins_with(language, text::side_name(language, before->to_move()),
                                    words->brief(language, *before, *answer));
  };
}

Result<store::Path> export_study(const control::Session& session, control::StudyController& study,
                                 const store::Path& destination) {
  const auto found = study.findings();
  const Review review{.turns = {found.begin(), found.end()}};
  auto copy = session.services.saves.write_copy(
      text::review::exported(session.language, study.notebook().replay(), review),
      store::new_name(study.variant()), destination);
  if (copy) study.work().note_copy();
  return copy;
}

std::string flaw_of(Language language, const control::PositionEditor& editor) {
  namespace words = text::study;
  const auto flaw = editor.flaw();
  if (!flaw) return {};
  const std::string side = text::side_name(language, flaw->side);
  switch (flaw->kind) {
    case control::Flaw::Kind::empty_board: return words::empty_board(language);
    case control::Flaw::Kind::too_many_pieces: return words::too_many_pieces(language, side);
    case control::Flaw::Kind::off_too_soon: return words::off_too_soon(language, side);
    case control::Flaw::Kind::game_over: break;
  }
  const Outcome outcome = editor.situation().state->outcome().value_or(Outcome{});
  const bool lacks_checkers = outcome.ending == Ending::borne_off && outcome.winner;
  return words::already_over(
      language, lacks_checkers
                    ? words::no_checkers(language, text::side_name(language, *outcome.winner))
                    : text::ending_reason(language, outcome));
}

std::string refusal_of(Language language, const control::PositionEditor& editor,
                       control::Action action) {
  const bool is_flawed = action == control::Action::analyse || action == control::Action::play_on;
  return is_flawed ? flaw_of(language, editor)
                   : text::refusal(language,
                                   editor.refusal_of(action).value_or(control::Refusal::not_now));
}

}  // namespace tavli::forms
