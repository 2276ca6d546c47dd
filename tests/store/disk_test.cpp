#include "store/disk.hpp"

#include <cstdlib>

#include "record/sample.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace tavli::test {

TEST_CASE("The folders follow XDG, which ignores a relative path") {
  ::setenv("HOME", "/home/anna", 1);
  ::setenv("XDG_DATA_HOME", "/data", 1);
  ::setenv("XDG_CONFIG_HOME", "relative", 1);
  CHECK(store::data_folder() == "/data/tavli");
  CHECK(store::config_folder() == "/home/anna/.config/tavli");
  ::unsetenv("XDG_DATA_HOME");
  CHECK(store::data_folder() == "/home/anna/.local/share/tavli");
}

TEST_CASE("An atomic write makes its folders, follows a link, and leaves nothing else behind") {
  const TemporaryFolder folder;
  const store::Path file = folder.path() / "a/b/file";
  CHECK_FALSE(store::real_disk().write(file, "old"));
  std::filesystem::create_symlink(file, folder.path() / "link");
  CHECK_FALSE(store::real_disk().write(folder.path() / "link", "new"));
  CHECK(contents_of(file) == "new");
  CHECK_FALSE(store::real_disk().remove(file));
  CHECK(std::filesystem::is_empty(file.parent_path()));
}

TEST_CASE("A folder behind a link to nothing is unreadable, unlike one that is yet to be made") {
  const TemporaryFolder folder;
  std::filesystem::create_directory_symlink(folder.path() / "drive", folder.path() / "link");
  CHECK_FALSE(store::real_disk().files_in(folder.path() / "link"));
  CHECK_FALSE(store::real_disk().files_in(folder.path() / "link/tavli"));
  std::filesystem::create_directory(folder.path() / "drive");
  CHECK(store::real_disk().files_in(folder.path() / "link/tavli"));
}

TEST_CASE("A link to a file that is not there stays a link") {
  const TemporaryFolder folder;
  const store::Path link = folder.path() / "link";
  std::filesystem::create_symlink("drive/file", link);
  CHECK(store::real_disk().write(link, "new"));
  std::filesystem::create_directory(folder.path() / "drive");
  CHECK_FALSE(store::real_disk().write(link, "new"));
  CHECK(std::filesystem::is_symlink(link));
  CHECK(contents_of(folder.path() / "drive/file") == "new");
}

TEST_CASE("A read-only file is not written, but a save that came so from a backup goes on") {
  const TemporaryFolder folder;
  const store::Path file = folder.path() / "file";
  write_file(file, "old");
  std::filesystem::permissions(file, std::filesystem::perms::owner_read);
  CHECK(store::real_disk().write(file, "new"));
  CHECK(contents_of(file) == "old");
  CHECK(store::real_disk().replace(file, "old", "new", {}));
  CHECK(contents_of(file) == "new");
}

TEST_CASE("Writing keeps a file's permissions") {
  using std::filesystem::perms;
  const TemporaryFolder folder;
  const store::Path file = folder.path() / "file";
  write_file(file, "old");
  const perms chosen = perms::owner_read | perms::owner_write | perms::group_write;
  std::filesystem::permissions(file, chosen);
  CHECK_FALSE(store::real_disk().write(file, "new"));
  CHECK(std::filesystem::status(file).permissions() == chosen);
}

TEST_CASE("What a killed copy left is cleared, but not what a running one is writing") {
  const TemporaryFolder folder;
  const auto an_hour_ago = std::filesystem::file_time_type::clock::now() - std::chrono::hours(1);
  for (const char* name : {".tavli-stale.tmp", "mine.tmp", ".tavli-young.tmp"}) {
    write_file(folder.path() / name, "");
    if (name != std::string_view(".tavli-young.tmp")) {
      std::filesystem::last_write_time(folder.path() / name, an_hour_ago);
    }
  }
  CHECK_FALSE(store::real_disk().write(folder.path() / "file", "text"));
  CHECK_FALSE(std::filesystem::exists(folder.path() / ".tavli-stale.tmp"));
  CHECK(std::filesystem::exists(folder.path() / "mine.tmp"));
  CHECK(std::filesystem::exists(folder.path() / ".tavli-young.tmp"));
}

TEST_CASE("A new file never replaces an old one") {
  const TemporaryFolder folder;
  const store::Path file = folder.path() / "file";
  CHECK_FALSE(store::real_disk().create(file, "old"));
  CHECK(in_english(store::real_disk().create(file, "new").value()) ==
        "Cannot write " + file.string() + ": File exists.");
  CHECK(contents_of(file) == "old");
}

TEST_CASE("A file that cannot be read is refused with the cause") {
  const TemporaryFolder folder;
  const auto refusal = [](const store::Path& file) {
    return in_english(store::real_disk().read(file).error());
  };
  CHECK(refusal(folder.path() / "\x1B[2J").ends_with("/ [2J: No such file or directory."));
  CHECK(refusal(folder.path()).ends_with("Is a directory."));

  write_file(folder.path() / "huge", "");
  std::filesystem::resize_file(folder.path() / "huge", (256 << 20) + 1);
  CHECK(refusal(folder.path() / "huge").ends_with("huge: It is larger than the limit of 256 MB."));
}

}  // namespace tavli::test
