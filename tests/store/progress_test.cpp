#include "store/progress.hpp"

#include "app/catalog.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/memory_disk.hpp"

namespace tavli::test {
namespace {

std::string progress_of_format_1() { return contents_of(test_file("store/files/progress_1")); }

store::ProgressFile progress_on(MemoryDisk& disk) {
  return {disk, "/progress", app::all_variants()};
}

bool add_lesson(store::ProgressFile& file, std::string_view name, const std::string& lesson) {
  return file.change(
      [name, lesson](store::Progress& progress) { progress.edit(name).lessons.insert(lesson); });
}

}  // namespace

TEST_CASE("A progress file of either format reads whole, and is written in the later") {
  std::string later = contents_of(test_file("store/files/progress_2"));
  const bool is_first = GENERATE(true, false);
  const auto progress =
      store::read_progress(is_first ? progress_of_format_1() : later, app::all_variants());
  REQUIRE(progress);
  CHECK(progress->chosen == "Ελένη");
  const store::Learner eleni = progress->of("ΕΛΕΝΗ");
  CHECK(eleni.lessons == std::set<std::string>{"dama-capturing", "dama-moving"});
  CHECK(eleni.puzzles.at(0).tenths == 23);
  CHECK(eleni.puzzles.at(0).seen == std::set<std::size_t>{4, 17});
  CHECK(eleni.mistakes.at(1).played.roll == Roll{4, 2});
  CHECK(eleni.mistakes.at(1).due == store::Day(std::chrono::year(2026) / 3 / 14));
  CHECK(eleni.reviews.at(0).choices == 21);
  CHECK(eleni.gentle.at("fevga").rung == 5);
  const std::string place = "18446744073709551557";
  if (is_first) later.replace(later.find(place), place.size(), "0");
  CHECK(to_text(*progress) == later);
}

TEST_CASE("A progress file that is cut anywhere is known to be damaged") {
  const std::string whole = progress_of_format_1();
  for (std::size_t length = 0; length + 1 < whole.size(); ++length) {
    const auto progress = store::read_progress(whole.substr(0, length), app::all_variants());
    REQUIRE_FALSE(progress);
    REQUIRE(progress.error().as<store::BadProgress>() != nullptr);
  }
}

TEST_CASE("Damaged or newer progress is reported and kept, and learning goes on without it") {
  std::string illegal_move = progress_of_format_1();
  illegal_move.replace(illegal_move.find("e3-d4"), 5, "e3-e4");
  for (const std::string& text : {illegal_move, std::string("tavli-progress\t3\nend\n"),
                                  std::string("\xff\0junk", 6), std::string()}) {
    MemoryDisk disk;
    disk.put("/progress", text);
    store::ProgressFile file = progress_on(disk);
    CHECK(file.trouble());
    CHECK_FALSE(add_lesson(file, "Nikos", "dama-moving"));
    CHECK(file.now().of("Nikos").lessons.size() == 1);
    CHECK(disk.text_of("/progress") == text);
  }
}

TEST_CASE("Two copies of the program keep each other's progress") {
  MemoryDisk disk;
  store::ProgressFile one = progress_on(disk);
  store::ProgressFile another = progress_on(disk);
  CHECK_FALSE(another.trouble());
  CHECK(add_lesson(one, "Eleni", "dama-moving"));
  CHECK(add_lesson(another, "Eleni", "dama-chains"));
  CHECK(progress_on(disk).now().of("Eleni").lessons.size() == 2);
}

TEST_CASE("A running copy keeps its learner, and the next run has the last that was chosen") {
  MemoryDisk disk;
  store::ProgressFile one = progress_on(disk);
  const bool is_named = GENERATE(true, false);
  is_named ? one.choose("Anna") : void(one.now());
  progress_on(disk).choose("Babis");
  add_lesson(one, "Anna", "dama-moving");
  CHECK(one.learner() == (is_named ? std::optional<std::string>("Anna") : std::nullopt));
  CHECK(progress_on(disk).learner() == "Babis");
}

TEST_CASE("Progress that cannot be written says so, and leaves the file as it was") {
  MemoryDisk disk;
  disk.put("/progress", progress_of_format_1());
  disk.fail_writes(std::errc::no_space_on_device);
  store::ProgressFile file = progress_on(disk);
  CHECK_FALSE(add_lesson(file, "Nikos", "dama-moving"));
  CHECK(file.trouble());
  CHECK(disk.text_of("/progress") == progress_of_format_1());
}

TEST_CASE("Progress that could not be written goes with the next change, or with a last try") {
  MemoryDisk disk;
  store::ProgressFile file = progress_on(disk);
  add_lesson(file, "Nikos", "dama-moving");
  disk.fail_writes(std::errc::no_space_on_device);
  disk.fail_reads(GENERATE(std::optional<std::errc>(), std::optional(std::errc::not_a_directory)));
  add_lesson(file, "Nikos", "dama-capturing");
  add_lesson(file, "Nikos", "dama-chains");
  disk.fail_writes({});
  disk.fail_reads({});
  store::ProgressFile another = progress_on(disk);
  CHECK(add_lesson(another, "Nikos", "fevga-direction"));
  CHECK((GENERATE(false, true) ? !file.save_again() : add_lesson(file, "Eleni", "dama-moving")));
  CHECK(progress_on(disk).now().of("Nikos").lessons.size() == 4);
}

TEST_CASE("The first name begins with what was learned without one, and follows a renaming") {
  store::Progress progress;
  progress.edit("").lessons.insert("dama-moving");
  CHECK(progress.edit("Eleni").lessons.size() == 1);
  CHECK(progress.of("").lessons.size() == 1);
  CHECK(progress.edit("Nikos").lessons.empty());
  progress.rename("eleni", "Lena");
  CHECK(progress.of("Lena").lessons.size() == 1);
}

TEST_CASE("Two people who are merged keep all that either has learned") {
  const Variant& greek = **read_rules(app::all_variants(), "greek");
  const auto mistake_in = [&greek](std::string_view position) {
    return store::Mistake{&greek, *greek.read_position(position)};
  };
  store::Progress progress{.chosen = "Ana"};
  progress.learners = {{.name = "Ana",
                        .lessons = {"dama-moving"},
                        .puzzles = {{&greek, 31, {1, 2}}},
                        .mistakes = {mistake_in("W:Wa1:Bh8"), mistake_in("W:Wc1:Bh8")},
                        .reviews = {{"dama", 1, 10, 900}},
                        .gentle = {{"dama", {6}}, {"fevga", {0}}}},
                       {.name = "Anna",
                        .lessons = {"dama-chains"},
                        .puzzles = {{&greek, 13, {2, 3}}},
                        .mistakes = {mistake_in("W:Wc1:Bh8"), mistake_in("W:We1:Bh8")},
                        .reviews = {{"dama", 1, 10, 900}, {"dama", 2, 10, 500}},
                        .gentle = {{"dama", {1}}, {"fevga", {3}}}}};
  progress.learners.front().mistakes.back().due += std::chrono::days(10);
  progress.rename("Ana", "Anna");
  REQUIRE(progress.learners.size() == 1);
  const store::Learner anna = progress.of("Anna");
  CHECK(progress.chosen == "Anna");
  CHECK(anna.lessons.size() == 2);
  CHECK(anna.solving(greek).tenths == 31);
  CHECK(anna.solving(greek).seen == std::set<std::size_t>{1, 2, 3});
  CHECK(anna.mistakes.size() == 3);
  CHECK(std::ranges::count(anna.mistakes, store::Day(), &store::Mistake::due) == 3);
  CHECK(anna.reviews.size() == 2);
  CHECK(anna.gentle.at("dama").rung == 6);
  CHECK(anna.gentle.at("fevga").rung == 3);
}

}  // namespace tavli::test
