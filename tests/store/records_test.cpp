#include "store/records.hpp"

#include "store/people.hpp"
#include "store/playing.hpp"
#include "support/catch.hpp"
#include "support/memory_disk.hpp"

namespace tavli::test {
namespace {

using store::Period;

constexpr BySeat<int> both(int first, int second) { return {{first, second}}; }

MatchSetup between(Player first, Player second, std::string_view rules = "greek") {
  return {.variant = &variant_called(rules), .players = {{std::move(first), std::move(second)}}};
}

/// Each of `winners` is a game: 1 or 2 for the seat that wins it by resignation, or = for a draw.
Match with_results(MatchSetup setup, std::string_view winners) {
  Match match(std::move(setup));
  for (const char winner : winners) {
    if (match.game().outcome()) match.next_game();
    const Side loser = match.round().side_of(winner == '1' ? Seat::second : Seat::first);
    winner == '=' ? match.agree_draw() : match.resign(loser);
  }
  return match;
}

struct Family {
  MemoryDisk disk;
  store::Saves saves{"/saves", both_games(), disk};

  store::Path add(const Match& match, const store::Provenance& provenance = {"2026.03.14"}) {
    return disk.put("/saves/" + std::to_string(disk.size()) + ".pdn",
                    store::MatchWriter().text(match, provenance));
  }
  store::Records records() const { return value_of(store::read_records(saves, "2026.03.14")); }
  store::Tallies tallies(Player first, Player second) const {
    return records().between({{std::move(first), std::move(second)}}).value().overall;
  }
};

}  // namespace

TEST_CASE("Letter case, accents and spaces do not make a new person") {
  const auto [one, another] = GENERATE(table<std::string, std::string>({{"Anna", " ANNA "},
                                                                        {"Νίκος", "ΝΙΚΟΣ"},
                                                                        {"Ζωή Π", "ζωη  π"},
                                                                        {"Αγλαΐα", "ΑΓΛΑΪΑ"},
                                                                        {"Ἑλένη", "ελενη"},
                                                                        {"José", "jose\u0301"},
                                                                        {"Łukasz", "lukasz"},
                                                                        {"Şükrü", "SUKRU"},
                                                                        {"Пётр", "ПЕТР"}}));
  CHECK(store::same_person(one, another));
  CHECK_FALSE(store::same_person(one, another + "a"));
}

TEST_CASE_METHOD(Family, "Games count for their players, in either seat and each period") {
  add(with_results(between({"Anna"}, {"Νίκος"}), "111"), {"2025.03.14"});
  add(with_results(between({"ΝΙΚΟΣ"}, {"anna"}), "=2"), {"2026.03.02"});
  add(with_results(between({"Anna"}, {"Νίκος"}, "head"), "122"),
      {"2026.02.28", {{"2026.02.28"}, {"2026.03.14"}, {"2026.03.14"}}});
  MatchSetup short_match = between({"Νίκος"}, {"Anna"});
  short_match.length = 1;
  add(with_results(short_match, "2"), {"2026.03.01"});

  CHECK(records().people == std::vector<std::string>{"Anna", "Νίκος"});
  const store::Rivalry rivalry = records().rivalries.at(0);
  const store::Tally all = rivalry.overall[Period::all_time];
  CHECK(all.wins == both(6, 2));
  CHECK(all.draws == 1);
  CHECK(all.doubles == both(1, 2));
  CHECK(all.matches == both(1, 0));
  CHECK(all.longest_streak == both(5, 2));
  CHECK(all.streak == both(0, 2));
  CHECK(rivalry.overall[Period::month].wins == both(2, 2));
  CHECK(rivalry.overall[Period::today].wins == both(0, 2));
  CHECK(rivalry.by_game.at("dama").tallies[Period::all_time].wins == both(5, 0));
  CHECK(rivalry.by_game.at("fevga").tallies[Period::all_time].wins == both(1, 2));
  CHECK(tallies({"νικος"}, {"Anna"})[Period::all_time].wins == both(2, 6));
}

TEST_CASE_METHOD(Family, "A streak goes by when games ended, whichever match they were in") {
  const auto at = [](const char* time) { return store::When{"2026.03.14", time}; };
  add(with_results(between({"Anna"}, {"Bo"}), "112"),
      {"2026.03.14", {at("09:00:00"), at("11:00:00"), at("13:00:00")}});
  add(with_results(between({"Anna"}, {"Bo"}), "12"),
      {"2026.01.01", {at("10:00:00"), at("12:00:00")}});
  // Version 1.0 kept no time, and its games came before.
  add(with_results(between({"Bo"}, {"Anna"}), "2"));
  const store::Tally all = tallies({"Anna"}, {"Bo"})[Period::all_time];
  CHECK(all.streak == both(0, 2));
  CHECK(all.longest_streak == both(4, 2));
}

TEST_CASE_METHOD(Family, "Games count once when version 1.0 has gone on in a copy with no times") {
  const MatchSetup pair = between({"Anna"}, {"Bo"});
  add(with_results(pair, "12"),
      {"2026.03.13", {{"2026.03.13", "20:00:00"}, {"2026.03.14", "09:00:00"}}});
  add(with_results(pair, "122"), {"2026.03.13"});
  CHECK(tallies({"Anna"}, {"Bo"})[Period::all_time].wins == both(1, 2));
  add(with_results(pair, "1"), {"2026.03.12"});
  CHECK(tallies({"Anna"}, {"Bo"})[Period::all_time].wins == both(2, 2));
}

TEST_CASE_METHOD(Family, "A file manager's duplicate counts once") {
  for (const std::string name : {"0001", "0002", "0002 (copy)"}) {
    disk.put(
        "/saves/2026-03-14-110000-dama-" + name + ".pdn",
        store::MatchWriter().text(with_results(between({"Anna"}, {"Bo"}), "1"), {"2026.03.14"}));
  }
  const store::Tally all = tallies({"Anna"}, {"Bo"})[Period::all_time];
  CHECK(all.wins == both(2, 0));
  CHECK(all.streak == both(2, 0));
  CHECK(all.longest_streak == both(2, 0));
}

TEST_CASE_METHOD(Family, "Each level of the computer is an opponent of its own") {
  add(with_results(between({.computer = Level::casual}, {"Ελένη"}), "22"));
  add(with_results(between({"Ελένη"}, {.computer = Level::master}), "2"));
  disk.put("/saves/old.pdn", frozen("dama"));
  CHECK(records().people == std::vector<std::string>{"Ελένη"});
  CHECK(tallies({"Ελένη"}, {.computer = Level::casual})[Period::all_time].wins == both(2, 1));
  CHECK(tallies({"Ελένη"}, {.computer = Level::master})[Period::all_time].wins == both(0, 1));
}

TEST_CASE_METHOD(Family, "A finished game stays with the level that played it") {
  Match match = with_results(between({"Ida"}, {.computer = Level::beginner}), "11");
  match.set_player(Seat::second, {.computer = Level::master});
  const bool plays_on = GENERATE(false, true);
  if (plays_on) {
    match.next_game();
    match.resign(match.round().side_of(Seat::first));
  }
  const store::Path file = add(match);
  CHECK(tallies({"Ida"}, {.computer = Level::beginner})[Period::all_time].wins == both(2, 0));
  if (plays_on) {
    CHECK(tallies({"Ida"}, {.computer = Level::master})[Period::all_time].wins == both(0, 1));
  } else {
    CHECK_FALSE(records().between({{Player{"Ida"}, {.computer = Level::master}}}));
  }
  CHECK(match_in(disk.text_of(file)).setup().players[Seat::second].computer == Level::master);
}

TEST_CASE_METHOD(Family, "Someone who changes sides with the computer keeps their own results") {
  Match match = with_results(between({"Ida"}, {.computer = Level::beginner}), "2");
  match.set_player(Seat::second, {"Ida"});
  match.set_player(Seat::first, {.computer = Level::beginner});
  const store::Path file = add(match);
  CHECK(tallies({"Ida"}, {.computer = Level::beginner})[Period::all_time].wins == both(0, 1));

  CHECK(value_of(store::rename_person(saves, "Ida", "Zoe")) == 1);
  CHECK(records().people == std::vector<std::string>{"Zoe"});
  CHECK(match_in(disk.text_of(file)).setup().players[Seat::second].name == "Zoe");
}

TEST_CASE_METHOD(Family, "Two people who change sides keep their games, under a new name too") {
  Match match = with_results(between({"Anna"}, {"Bob"}), "1");
  match.next_game();
  match.set_player(Seat::second, {"anna"});
  match.set_player(Seat::first, {"Bob"});
  match.resign(match.round().side_of(Seat::first));
  const std::string name = GENERATE("Bob", "Rob");
  match.set_player(Seat::first, {name});
  add(match);
  CHECK(tallies({"Anna"}, {name})[Period::all_time].wins == both(2, 0));
  CHECK(records().rivalries.size() == 1);
}

TEST_CASE_METHOD(Family, "Whoever takes a seat from the computer gets no one else's games") {
  Match match = with_results(between({"Anna"}, {"Ida"}), "2");
  match.set_player(Seat::second, {.computer = Level::club});
  match.set_player(Seat::second, {});
  match.set_player(Seat::second, {"Zoe"});
  match.next_game();
  add(match);
  CHECK(records().people == std::vector<std::string>{"Anna", "Ida", "Zoe"});
  CHECK(tallies({"Anna"}, {"Ida"})[Period::all_time].wins == both(0, 1));
  CHECK(records().rivalries.size() == 1);
}

TEST_CASE_METHOD(Family, "A game that is reopened belongs to those who finish it") {
  Match match = with_results(between({"Ida"}, {.computer = Level::beginner}), "2");
  match.set_player(Seat::second, {.computer = Level::master});
  match.undo();
  match.resign(Side::white);
  add(match);
  CHECK(tallies({"Ida"}, {.computer = Level::master})[Period::all_time].wins == both(0, 1));
  CHECK(records().rivalries.size() == 1);
}

TEST_CASE_METHOD(Family, "Unnamed players, imported games and unfinished ones do not count") {
  add(with_results(between({"Anna"}, {}), "1"));
  add(with_results(between({"Anna"}, {"ANNA"}), "1"));
  add(with_results(between({}, {.computer = Level::club}), "1"));
  add(with_results(between({.computer = Level::master}, {.computer = Level::club}), "1"));
  add(with_results(between({"Anna"}, {"Nikos"}), ""));
  MatchSetup branch = between({"Host"}, {"Guest"});
  branch.origin = Origin::branch;
  add(with_results(branch, "1"));
  disk.put("/saves/other.pdn", R"([White "Host"][Black "Guest"][Result "2-0"] 1. 32-28 2-0)");
  CHECK(records().rivalries.empty());
  CHECK(records().people == std::vector<std::string>{"Anna", "Nikos"});
  CHECK(records().passed_over.size() == 1);
}

TEST_CASE_METHOD(Family, "The games that a save shares with its copy count once") {
  const store::Path file = add(with_results(between({"Anna"}, {"Nikos"}), "11"));
  disk.put(file, replaced(disk.text_of(file), "*", "{Too easy} *"));
  auto open = std::get<store::OpenMatch>(value_of(saves.open(file)));
  open.match.next_game();
  open.match.agree_draw();
  REQUIRE_FALSE(open.save_file.save(open.match));
  REQUIRE(disk.size() == 2);
  CHECK(tallies({"Anna"}, {"Nikos"})[Period::all_time].games() == 3);
  REQUIRE_FALSE(saves.remove(file));
  CHECK(tallies({"Anna"}, {"Nikos"})[Period::all_time].games() == 3);
}

TEST_CASE_METHOD(Family, "Split saves share a game only if its moves are the same") {
  const auto resigned_after = [](std::string_view move) {
    Match match(between({"Anna"}, {"Nikos"}));
    match.play(value_of(read_turn(*match.game().state(), move)));
    match.resign(Side::black);
    return match;
  };
  const store::Path file = add(resigned_after("c3-d4"));
  add(resigned_after("c3-d4"), {.began = "2026.03.14", .copy_of = "0.pdn"});
  disk.put(file, replaced(disk.text_of(file), "c3-d4", "c3-d4! {so-so :)}\r\n"));
  CHECK(tallies({"Anna"}, {"Nikos"})[Period::all_time].wins == both(1, 0));
  add(resigned_after("g3-h4"), {.began = "2026.03.14", .copy_of = "0.pdn"});
  CHECK(tallies({"Anna"}, {"Nikos"})[Period::all_time].wins == both(2, 0));
}

TEST_CASE_METHOD(Family, "A game counts once if its save split because a person was renamed") {
  add(with_results(between({"Zoe"}, {"Nikos"}), "1"));
  add(with_results(between({"Anna"}, {"Nikos"}), "1"), {.began = "2026.03.14", .copy_of = "0.pdn"});
  REQUIRE(records().rivalries.size() == 1);
  CHECK(tallies({"Zoe"}, {"Nikos"})[Period::all_time].wins == both(1, 0));
}

TEST_CASE_METHOD(Family, "Renaming changes a person's tags and nothing else") {
  const std::string noted = replaced(frozen("dama"), "b6-a5", "b6-a5 {[Ελένη] smiled}");
  disk.put("/saves/a.pdn", noted);
  disk.put("/saves/b.pdn", frozen("fevga"));
  const store::Moment saved = value_of(saves.all()).at(1).saved;
  CHECK(value_of(store::rename_person(saves, "ΕΛΕΝΗ", "Lena \"]")) == 1);
  CHECK(disk.text_of("/saves/a.pdn") == replaced(noted, "\"Ελένη\"", R"("Lena \"]")"));
  CHECK(disk.text_of("/saves/b.pdn") == frozen("fevga"));
  CHECK(value_of(saves.all()).at(1).saved == saved);

  // The computer's tags say Tavli too.
  CHECK(value_of(store::rename_person(saves, "Lena \"]", "Tavli")) == 1);
  CHECK(value_of(store::rename_person(saves, "Tavli", "Ελένη")) == 1);
  CHECK(disk.text_of("/saves/a.pdn") == noted);
}

TEST_CASE_METHOD(Family, "Renaming on a full disk is reported, and loses nothing") {
  disk.put("/saves/a.pdn", frozen("dama"));
  disk.fail_writes(std::errc::no_space_on_device);
  CHECK(in_english(store::rename_person(saves, "Ελένη", "Lena").error())
            .starts_with("Cannot write /saves/a.pdn"));
  CHECK(disk.text_of("/saves/a.pdn") == frozen("dama"));
}

}  // namespace tavli::test
