#include "store/saves.hpp"

#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "store/playing.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

struct Shelf {
  TemporaryFolder home;
  store::Path folder = home.path() / "saves";
  store::Saves saves{folder, both_games()};

  store::OpenMatch resume(const store::Path& file) const {
    return std::get<store::OpenMatch>(value_of(saves.open(file)));
  }

  std::vector<store::Listing> list() const { return value_of(saves.all()); }

  store::Path put(const std::string& name, std::string_view text, int hours_ago = 0) const {
    std::filesystem::create_directories(folder);
    write_file(folder / name, text);
    const auto now = std::filesystem::file_time_type::clock::now();
    std::filesystem::last_write_time(folder / name, now - std::chrono::hours(hours_ago));
    return folder / name;
  }
};

void play_and_save(store::OpenMatch& game, std::string_view move) {
  play(game.match, move);
  REQUIRE_FALSE(game.save_file.save(game.match));
}

/// While it lasts, no file can grow past a few bytes.
class FullDisk {
 public:
  FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    ::getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit small{50, before_.rlim_max};
    ::setrlimit(RLIMIT_FSIZE, &small);
  }
  ~FullDisk() {
    ::setrlimit(RLIMIT_FSIZE, &before_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  void (*handler_)(int);
  rlimit before_{};
};

}  // namespace

TEST_CASE_METHOD(Shelf, "A match keeps to one file, through a reload too") {
  CHECK(list().empty());
  store::OpenMatch game{new_match("greek"), saves.new_file()};
  play_and_save(game, "c3-d4");
  play_and_save(game, "f6-g5");
  store::OpenMatch later = resume(saves.latest().unfinished.value().file);
  play_and_save(later, "g3-h4");
  REQUIRE(list().size() == 1);
  CHECK(list()[0].summary->turns == 3);
}

TEST_CASE_METHOD(Shelf, "Two copies on one save both keep their game") {
  const store::Path file = put("a.pdn", frozen("dama"));
  store::OpenMatch one = resume(file);
  store::OpenMatch two = resume(file);
  play_and_save(one, "h6-g5");
  play_and_save(two, "f6-e5");
  play_and_save(one, "g3-h4");
  CHECK(list().size() == 2);
  CHECK(Sample(contents_of(file)).moves(1).ends_with("h6-g5 g3-h4"));
  CHECK(Sample(contents_of(two.save_file.file())).moves(1).ends_with("b2-c3 f6-e5"));
}

TEST_CASE_METHOD(Shelf, "Two copies that save at the same moment both keep their game") {
  for (int trial = 0; trial < 30; ++trial) {
    const store::Path file = put("a.pdn", frozen("dama"));
    store::OpenMatch one = resume(file);
    store::OpenMatch two = resume(file);
    play(one.match, "h6-g5");
    play(two.match, "f6-e5");
    std::thread rival([&two] { (void)two.save_file.save(two.match); });
    (void)one.save_file.save(one.match);
    rival.join();
    REQUIRE(Sample(contents_of(one.save_file.file())).moves(1).ends_with("h6-g5"));
    REQUIRE(Sample(contents_of(two.save_file.file())).moves(1).ends_with("f6-e5"));
  }
}

TEST_CASE_METHOD(Shelf,
                 "On a full disk the earlier save stays whole, and the next one catches up") {
  const store::Path file = put("a.pdn", frozen("dama"));
  store::OpenMatch game = resume(file);
  play(game.match, "h6-g5");
  const auto failure = [&game] {
    const FullDisk full;
    return game.save_file.save(game.match);
  }();
  CHECK(in_english(failure.value()).starts_with("Cannot write " + file.string()));
  CHECK(contents_of(file) == frozen("dama"));
  CHECK(std::distance(std::filesystem::directory_iterator(folder), {}) == 1);
  play_and_save(game, "g3-h4");
  CHECK(resume(file).match.game().turns().size() == 5);
}

TEST_CASE_METHOD(Shelf, "A save whose folder was away for a while is no copy of itself") {
  const store::Path file = put("a.pdn", frozen("dama"));
  store::OpenMatch game = resume(file);
  std::filesystem::rename(folder, home.path() / "away");
  write_file(folder, "in the way");
  play(game.match, "h6-g5");
  CHECK(game.save_file.save(game.match));
  std::filesystem::remove(folder);
  std::filesystem::rename(home.path() / "away", folder);
  play_and_save(game, "g3-h4");
  REQUIRE(list().size() == 1);
  CHECK(value_of(list().front().summary).copy_of.empty());
}

TEST_CASE_METHOD(Shelf, "A folder that cannot be made is reported, and a deleted one made again") {
  write_file(folder, "in the way");
  store::OpenMatch game{new_match("greek"), saves.new_file()};
  CHECK(game.save_file.save(game.match));
  for (const char* move : {"c3-d4", "f6-g5"}) {
    std::filesystem::remove_all(folder);
    play_and_save(game, move);
    CHECK(list().size() == 1);
  }
}

TEST_CASE_METHOD(Shelf, "A save that an editor only re-saved goes on in the same file") {
  const std::string clean = frozen("fevga");
  for (const std::string& bytes :
       {"\uFEFF" + replaced(clean, "\n", "\r\n"), as_utf16("\uFEFF" + clean, false),
        replaced(clean, "Νίκος", "\xCD\xDF\xEA\xEF\xF2"), replaced(clean, "\n", " \n\n"),
        replaced(clean, "24/18 ", "24/18\n\t")}) {
    store::OpenMatch game = resume(put("a.pdn", bytes));
    REQUIRE_FALSE(game.save_file.save(game.match));
    CHECK(contents_of(folder / "a.pdn") == clean);
  }
}

TEST_CASE_METHOD(Shelf, "A save with someone's notes, or outside the folder, is never changed") {
  const std::string noted = replaced(frozen("dama"), "b6-a5", "b6-a5 {Granny's move}");
  write_file(home.path() / "mine.pdn", frozen("dama"));
  for (const store::Path& file : {put("noted.pdn", noted), home.path() / "mine.pdn"}) {
    const std::string before = contents_of(file);
    store::OpenMatch game = resume(file);
    play_and_save(game, "h6-g5");
    CHECK(contents_of(file) == before);
    CHECK(game.save_file.file().parent_path() == folder);
    CHECK(contents_of(game.save_file.file()).find("[Date \"2026.03.14\"]") != std::string::npos);
  }
}

TEST_CASE_METHOD(Shelf, "The list is newest first, and the latest passes over what cannot go on") {
  Match over({.variant = &variant_called("head"), .length = 2});
  over.resign(Side::white);
  put("old.pdn", frozen("fevga"), 4);
  put("wanted.pdn", frozen("dama"), 3);
  put("cut.pdn", frozen("fevga").substr(0, 380), 2);
  put("over.pdn", match_text(over, {}), 1);
  put("wanted.pdn~", "an editor's backup");

  const auto list = this->list();
  REQUIRE(list.size() == 4);
  CHECK(list[0].summary->finished);
  CHECK(list[0].summary->score[Seat::second].halves == 4);
  CHECK_FALSE(list[1].summary);
  CHECK(list[2].summary->games == 2);
  CHECK(list[2].saved > list[3].saved);

  const store::Latest latest = saves.latest();
  CHECK(latest.unfinished.value().file.filename() == "wanted.pdn");
  REQUIRE(latest.damaged.size() == 1);
  CHECK(in_english(latest.damaged[0]).starts_with((folder / "cut.pdn").string()));
  CHECK_FALSE(saves.open(folder / "cut.pdn"));
  CHECK(contents_of(folder / "cut.pdn") == frozen("fevga").substr(0, 380));
}

TEST_CASE_METHOD(Shelf, "A folder that cannot be read is not an empty one") {
  write_file(folder, "in the way");
  const std::string cause = "Cannot read " + folder.string() + ": Not a directory.";
  CHECK(in_english(saves.all().error()) == cause);
  CHECK(in_english(saves.latest().unreadable.value()) == cause);
}

TEST_CASE_METHOD(Shelf, "A series with no end goes on after a game, and keeps its seed to itself") {
  store::OpenMatch game{new_match("head"), saves.new_file()};
  game.match.resign(Side::white);
  REQUIRE_FALSE(game.save_file.save(game.match));
  CHECK(saves.latest().unfinished);
  CHECK_FALSE(game.match.disclosed_seed());
  REQUIRE(saves.save_copy(game.match, game.save_file, home.path() / "copy.pdn"));
  REQUIRE(saves.export_file(game.save_file.file(), home.path() / "export.pdn"));
  const std::string seedless = replaced(contents_of(game.save_file.file()), "[Seed \"7\"]\n", "");
  CHECK(contents_of(home.path() / "copy.pdn") == seedless);
  CHECK(contents_of(home.path() / "export.pdn") == seedless);
}

TEST_CASE_METHOD(Shelf, "A save opens in the encoding that is named") {
  const store::Path file = put("a.pdn", replaced(frozen("fevga"), "Νίκος", "Micha\xB3"));
  const auto opened = std::get<store::OpenMatch>(value_of(saves.open(file, {}, "windows-1250")));
  CHECK(opened.match.player(Side::white).name == "Michał");
}

TEST_CASE_METHOD(Shelf, "Anything but one saved match opens as a collection") {
  for (const std::string& text :
       {std::string("32-28 * 31-27 *"), frozen("fevga") + frozen("dama")}) {
    CHECK(std::holds_alternative<record::Collection>(value_of(saves.open(put("a.pdn", text)))));
  }
}

TEST_CASE_METHOD(Shelf, "A save is exported to a name or into a folder, but over nothing") {
  const store::Path file = put("a.pdn", frozen("dama"));
  CHECK(value_of(saves.export_file(file, home.path())) == home.path() / "a.pdn");
  CHECK(contents_of(home.path() / "a.pdn") == frozen("dama"));
  CHECK_FALSE(saves.export_file(put("b.pdn", frozen("fevga")), home.path() / "a.pdn"));
  CHECK(contents_of(home.path() / "a.pdn") == frozen("dama"));
}

}  // namespace tavli::test
