#include "control/study.hpp"

#include "control/editor.hpp"
#include "control/world.hpp"
#include "forms/study.hpp"
#include "support/holding.hpp"

namespace tavli::test {
namespace {

using control::Action;
using control::Refusal;

control::OpenFile file_of(std::string text, store::Path path = "/games.pdn") {
  return {std::move(path), *record::Collection::read(std::move(text), app::all_variants())};
}

control::Study study_in(std::string text) {
  return *control::study_of(file_of(std::move(text)), 0);
}

control::Events play_in(control::StudyController& study, std::string_view move) {
  return study.play(*read_turn(*study.game().state(), move, study.situation().roll));
}

// White puts its only piece in front of Black's only man.
const std::string king_given_away =
    R"([TavliRules "dama greek 8x8"] [FEN "W:WKh2:Bf6"] 1. h2-e5 f6xd4 *)";

const std::string club_games =
    R"([White "Ελένη"] [Black "Bo"] [Event "Spring"] [Date "2019.04.01"] [GameType "20"]
1. 32-28 19-23 2-0
[White "Cleo"] [Black "Ελένη"] [Event "Autumn"] [Date "2021.10.01"] [GameType "20"]
1. 32-28 18-23 0-2
[White "Anna"] [Black "Bo"] [Event "Autumn"] [Date "2020.10.01"] [GameType "20"]
1. 32-28 19-23 1-1
[White "Dan"] [Black "Bo"] [GameType "20"]
1. 31-27 19-23 1-1
)";

}  // namespace

TEST_CASE("A study steps between the ends of the game, and shows its marks") {
  World world;
  control::StudyController study(world.session, study_in("[GameType \"20\"] 1. 32-28! 19-23 *"), 0);
  CHECK(study.refusal_of(Action::step_back) == Refusal::at_start);
  study.act(Action::to_end);
  CHECK(study.shown() == 2);
  CHECK(study.refusal_of(Action::step_on) == Refusal::at_end);
  CHECK(study.mark_at(0) == "!");
  CHECK(study.refusal_of(Action::retry) == Refusal::not_reviewed);
  study.go_to(1);
  CHECK(study.branch().game().turns().size() == 1);
}

TEST_CASE("A game with an illegal move is studied up to that move") {
  const control::Study study = study_in("[GameType \"20\"] 1. 32-28 19-23 2. 31-27 *");
  CHECK(study.replay.game.turns().size() == 2);
  CHECK(study.fault.value().as<record::Fault>()->move == "2. 31-27");
}

TEST_CASE("A review's mistake can be tried again, and played on from the better move",
          "[threads]") {
  World world;
  control::StudyController study(world.session, study_in(king_given_away), 2);
  study.act(Action::review);
  REQUIRE(study.in_hand() == 1);
  CHECK(study.mark_at(0) == "??");
  CHECK(study.refusal_of(Action::next_mistake) == Refusal::no_more_mistakes);

  study.act(Action::retry);
  const auto grade_of = [&study](std::string_view move) {
    const control::Events events = play_in(study, move);
    return std::get<control::AttemptGraded>(events.at(0)).grade;
  };
  CHECK(grade_of("h2-e5") == control::Grade::poor);
  CHECK_FALSE(study.answer());
  CHECK(grade_of("h2-g3") != control::Grade::poor);
  const Match match = study.branch_against_computer();
  CHECK(match.game().state()->position_text() == "B:WKg3:Bf6");
  CHECK(match.mover().computer);
}

TEST_CASE("A review is kept with its place, and a damaged one is made again", "[threads]") {
  World world;
  world.session.services.cache_folder = "/cache";
  const auto first_mark = [&world] {
    control::StudyController study(world.session, study_in(king_given_away), 0);
    study.act(Action::review);
    return std::string(study.mark_at(0));
  };
  REQUIRE(first_mark() == "??");
  // This computer finds no fault with any move, so a mark can only come from the file.
  world.seat_computer<FirstMover>();
  CHECK(first_mark() == "??");
  {
    control::StudyController study(world.session, study_in(king_given_away), 0);
    study.act(Action::review);
    study.act(Action::to_end);
  }
  control::StudyController again(world.session, study_in(king_given_away), 0);
  again.act(Action::review);
  CHECK(again.shown() == 2);

  const store::Path kept = world.disk.files_in("/cache/reviews")->at(0).file;
  const std::string whole = world.disk.text_of(kept);
  world.disk.put(kept, whole.substr(0, GENERATE(0, 10, 40)));
  CHECK(first_mark().empty());
}

TEST_CASE("A review outlasts cuts and their undoing, but not the undoing of its turns",
          "[threads]") {
  World world;
  control::StudyController study(world.session, study_in(R"([TavliRules "dama greek 8x8"]
      [FEN "W:WKh2:Bf6"] 1. h2-e5 *)"),
                                 1);
  play_in(study, "f6xd4");
  study.act(Action::review);
  study.go_to(1);
  study.act(Action::cut);
  study.go_to(0);
  study.act(Action::cut);
  REQUIRE(study.length() == 0);
  for (const Action action :
       {Action::undo_edit, Action::undo_edit, Action::redo_edit, Action::undo_edit}) {
    study.act(action);
    CHECK(study.mark_at(0) == "??");
  }
  study.act(Action::undo_edit);
  CHECK_FALSE(study.review());
}

TEST_CASE("A review holds, and is exported, as far as its turns are the main line", "[threads]") {
  World world;
  control::StudyController study(world.session, study_in(king_given_away), 0);
  study.act(Action::review);
  study.go_to_turn(1);
  study.act(Action::cut);
  CHECK(study.findings().size() == 1);
  CHECK(study.refusal_of(Action::quiz) == Refusal::review_outdated);
  REQUIRE(forms::export_study(world.session, study, "/saves/out.pdn"));
  CHECK_THAT(world.disk.text_of("/saves/out.pdn"), holding("h2-e5?? {Blunder"));
}

TEST_CASE("Only a legal variation takes the place of a line that is cut") {
  World world;
  control::StudyController study(
      world.session,
      study_in("[GameType \"25\"] 1. c3-d4 f6-e5 (1... f6-f5) (1... f6-g5 2. a1-a2) *"), 2);
  study.act(Action::cut);
  const auto saved = file_of(world.disk.text_of(study.notebook().file())).games.replay(0);
  REQUIRE(saved);
  CHECK(saved->game.turns().size() == 2);
}

TEST_CASE("Where a variation is cut, a line that branched from it there goes on") {
  World world;
  control::StudyController study(
      world.session, study_in("[GameType \"20\"] 1. 32-28 (1. 31-27 19-23 (1... 18-22)) *"), 1);
  study.act(Action::variation);
  study.act(Action::step_on);
  study.act(Action::cut);
  CHECK(study.length() == 2);
  CHECK_THAT(world.disk.text_of(study.notebook().file()), holding("1. 32-28 (1. 31-27 18-22) *"));
}

TEST_CASE("A comment or mark that stays as it was is no change") {
  World world;
  control::StudyController study(world.session,
                                 study_in("[GameType \"20\"] 1. 32-28 $1 {Well} {played} *"), 1);
  study.set_comment("Well played");
  study.set_mark("!");
  CHECK(study.refusal_of(Action::undo_edit) == Refusal::nothing_to_undo);
  CHECK(study.notebook().file().empty());
}

TEST_CASE("Another move makes a variation, which is promoted, cut and brought back") {
  World world;
  control::StudyController study(world.session, study_in("[GameType \"20\"] 1. 32-28 19-23 *"), 1);
  const auto saved = [&] { return world.disk.text_of(study.notebook().file()); };
  play_in(study, "19-23");
  CHECK(study.notebook().file().empty());

  study.go_to(1);
  play_in(study, "18-22");
  CHECK(study.notebook().fork() == 1);
  CHECK_THAT(saved(), holding("19-23 (1... 18-22)"));
  study.act(Action::variation);
  CHECK(study.game().state_at(1)->turn_text(study.game().turns().back()) == "19-23");
  study.act(Action::variation);
  study.act(Action::promote);
  CHECK_THAT(saved(), holding("18-22 (1... 19-23)"));
  study.act(Action::cut);
  CHECK_THAT(saved(), holding("1. 32-28 19-23 *"));
  study.act(Action::undo_edit);
  CHECK_THAT(saved(), holding("18-22 (1... 19-23)"));
}

TEST_CASE("A result stays with its line when another becomes the main one") {
  World world;
  control::StudyController study(world.session, study_in("[GameType \"20\"] 1. 32-28 19-23 0-2"),
                                 1);
  const auto saved = [&] { return world.disk.text_of(study.notebook().file()); };
  play_in(study, "18-22");
  study.act(Action::promote);
  CHECK_THAT(saved(), holding("18-22 (1... 19-23 {0-2}) *"));
  study.act(Action::undo_edit);
  CHECK_THAT(saved(), holding("[Result \"0-2\"]") && !holding("{"));
}

TEST_CASE("A study is saved beside the file that it came from, and then in its own") {
  World world;
  const std::string text = "[GameType \"20\"] 1. 32-28 19-23 *";
  world.disk.put("/games.pdn", text);
  control::StudyController study(world.session, study_in(text), 1);
  CHECK(std::holds_alternative<control::StudyBegun>(
      study.set_comment("Καλή αρχή} 2-0 \x1b[2J").back()));
  study.set_mark("!?");
  const store::Path own = study.notebook().file();
  CHECK(world.disk.text_of("/games.pdn") == text);
  CHECK(world.saves().empty());

  const auto reopened = [&] {
    return *control::study_of(file_of(world.disk.text_of(own), own), 0);
  };
  control::StudyController again(world.session, reopened(), 1);
  CHECK(again.length() == 2);
  CHECK(again.mark_at(0) == "!?");
  CHECK_THAT(again.game().notes_at(1).words(), holding("Καλή αρχή") && !holding("\x1b"));
  again.set_mark("!");
  CHECK(again.notebook().file() == own);

  // The first board no longer knows what that file holds.
  CHECK(std::holds_alternative<control::StudySplit>(study.set_mark("?").back()));
  CHECK(study.notebook().file() != own);
  CHECK_THAT(world.disk.text_of(own), holding("32-28! "));
}

TEST_CASE("A study that cannot be saved says why, and is saved with its next change") {
  World world;
  control::StudyController study(world.session, study_in("[GameType \"20\"] 1. 32-28 *"), 1);
  world.disk.fail_writes(std::errc::no_space_on_device);
  play_in(study, "19-23");
  CHECK(study.notebook().save_failure());
  world.disk.fail_writes(std::nullopt);
  study.set_mark("!");
  CHECK_FALSE(study.notebook().save_failure());
  CHECK_THAT(world.disk.text_of(study.notebook().file()), holding("19-23!"));
}

TEST_CASE("The computer's lines follow the board, and any roll can be asked") {
  World world;
  const Variant& head = variant_named("head");
  control::StudyController study(world.session,
                                 control::study_of(head, {*head.read_position("W:W4,2:B1")}), 0);
  study.act(Action::analyse);
  CHECK(study.lacks_roll());
  CHECK_FALSE(study.analyst().found());
  study.give_roll({4, 2});
  // 4/off 2/off wins at once, and 4/2 2/off lets Black bear off its last checker.
  const Analysis found = study.analyst().found().value();
  REQUIRE(found.lines.size() == 2);
  CHECK(found.lines[0].chance == 1);
  CHECK(found.lines[1].chance == 0);
  study.act(Action::follow_line);
  CHECK(study.outcome().value().winner == Side::white);
  CHECK_FALSE(study.analyst().found());
}

TEST_CASE("No roll is made up where a file's game stops") {
  World world;
  const control::StudyController study(
      world.session, study_in("[TavliRules \"fevga head\"] [FEN \"W:W24x15:B24x15\"] *"), 0);
  CHECK(study.lacks_roll());
}

TEST_CASE("Where a match allows no hints, its study has no computer") {
  World world;
  control::Study copy = study_in(king_given_away);
  copy.company.help = Help::refused;
  const control::StudyController study(world.session, copy, 0);
  CHECK(study.refusal_of(GENERATE(Action::analyse, Action::review, Action::rollout)) ==
        Refusal::hint_not_allowed);
}

TEST_CASE("A file's games are filtered by name, event, year, result and number, and sorted",
          "[threads]") {
  using Indices = std::vector<std::size_t>;
  control::GameList list(file_of(club_games).games, {});
  const auto fitting = [&list](std::string words) {
    list.set_filter(std::move(words));
    return list.shown();
  };
  CHECK(fitting("ΕΛΕΝΗ") == Indices{0, 1});
  CHECK(fitting("autumn bo") == Indices{2});
  CHECK(fitting("2021") == Indices{1});
  CHECK(fitting("1-1") == Indices{2, 3});
  CHECK(fitting("4").at(0) == 3);
  CHECK(fitting("nobody").empty());
  list.set_order(control::Order::name);
  CHECK(fitting("") == Indices{2, 1, 3, 0});
}

TEST_CASE("A position is found in a file's games, with what was played there", "[threads]") {
  World world;
  control::StudyController study(world.session, *control::study_of(file_of(club_games), 0), 1);
  study.act(Action::find_position);
  const control::Sightings& found = study.sightings();
  CHECK(found.games.size() == 3);
  REQUIRE(found.sequels.size() == 2);
  CHECK(study.game().state()->turn_text(found.sequels[0].turn) == "19-23");
  CHECK(found.sequels[0].ended(record::Verdict::white) == 1);
  CHECK(found.sequels[0].ended(record::Verdict::draw) == 1);
  CHECK(found.sequels[1].ended(record::Verdict::black) == 1);
}

TEST_CASE("The editor says what is wrong with a position as it is made") {
  using Kind = control::Flaw::Kind;
  World world;
  const Variant& greek = variant_named("greek");
  control::PositionEditor dama(world.session, greek, {greek.start({})});
  CHECK_FALSE(dama.flaw());
  CHECK_FALSE(dama.put_listed(Side::white, "d4"));
  CHECK(dama.flaw().value().kind == Kind::too_many_pieces);
  dama.act(Action::clear_board);
  CHECK(dama.flaw().value().kind == Kind::empty_board);
  dama.put_listed(Side::black, "Kf6");
  CHECK(dama.flaw().value().kind == Kind::game_over);
  CHECK(dama.refusal_of(Action::analyse));
  dama.put_listed(Side::white, "c3");
  dama.act(Action::swap_mover);
  CHECK(dama.situation().state->position_text() == "B:Wc3:BKf6");
  dama.act(Action::undo_edit);
  CHECK(dama.situation().state->to_move() == Side::white);

  const Variant& head = variant_named("head");
  control::PositionEditor fevga(world.session, head, {head.start({})});
  CHECK(fevga.add(place(20), {Side::white, 1}));
  fevga.take_one(place(24));
  CHECK(fevga.flaw().value().kind == Kind::off_too_soon);
  CHECK_FALSE(fevga.add(place(20), {Side::white, 1}));
  CHECK_FALSE(fevga.flaw());
  CHECK(fevga.situation().state->position_text() == "W:W24x14,20:B24x15");
  // Black's 24 is White's 12.
  fevga.move(place(24), place(20));
  fevga.move(place(12), place(8));
  CHECK(fevga.situation().state->position_text() == "W:W24x13,20x2:B24x14,20");
  fevga.set_roll({1, 3});
  fevga.act(Action::undo_edit);
  CHECK_FALSE(fevga.situation().roll);
  CHECK(fevga.situation().state->position_text() == "W:W24x13,20x2:B24x14,20");
}

}  // namespace tavli::test
