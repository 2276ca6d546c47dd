#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <sstream>

#include "app/commands.hpp"
#include "app/program.hpp"
#include "app/sandbox.hpp"
#include "core/unicode.hpp"
#include "core/variant_list.hpp"
#include "support/catch.hpp"

using namespace tavli;
using namespace tavli::test;

TEST_CASE("A bad call gets exit code 2 and the valid choices") {
  const std::vector<std::pair<std::string, std::string>> calls{
      {"chess", "dama, fevga, open"},
      {"moves chess", "dama, fevga"},
      {"moves", "dama|fevga"},
      {"moves dama extra", "'extra'"},
      {"dama --colour red", "--white"},
      {"dama --seed 1", "--size"},
      {"dama --rules narde", "greek, greek-forward, international, brazilian, russian, english"},
      {"fevga --rules greek", "head, head-loose, narde, traditional"},
      {"dama --rules greek,queen=step", "capture"},
      {"moves dama --rules greek,king=far", "anywhere"},
      {"check x --rules head,double=maybe", "off"},
      {"analyse dama --rollout 9", "no meaning in dama"},
      {"dama --rules king=step", "as in greek,king=step"},
      {"dama --size 9", "8, 10"},
      {"dama --rules russian --size 10", "Valid values: 8."},
      {"moves fevga --size 8 --roll 65", "no meaning in fevga"},
      {"moves dama --roll 65", "no meaning in dama"},
      {"moves fevga", "--roll"},
      {"moves fevga --roll 7-1", "from 1 to 6"},
      {"dama --black computer:6", "computer:1 to computer:5"},
      {"dama --match 0", "from 1"},
      {"dama --match", "needs a value"},
      {"dama --white --black computer", "--white WHO needs a value"},
      {"dama --white --black=computer", "--white WHO needs a value"},
      {"review x --export --tsv", "--export FILE needs a value"},
      {"review x --game al", "all, whole numbers"},
      {"dama --hints black --tutor both", "White: no hints are allowed, so there is no tutor."},
      {"dama --white computer --black computer --tutor both", "The computer has no tutor."},
      {"dama --black computer --tutor black", "The computer has no tutor."},
      {"puzzles x --size 10", "'tavli puzzles --size'"},
      {"puzzles fevga --rules greek", "--rules head, --rules traditional."},
      {"check", "needs FILE.\n"},
      {"fevga --dice loaded", "seeded, manual"},
      {"fevga --seed -1", "from 0"},
      {"best dama --level 6", "from 1 to 5"},
      {"perft dama", "--depth"},
      {"perft dama --depth 3x", "whole numbers"},
      {"dice --seed 1", "--count"},
      {"--lang fr", "en, el"},
      {"open", "FILE"}};
  const Sandbox sandbox;
  for (const auto& [line, cause] : calls) {
    const Ran ran = sandbox.run(line);
    CAPTURE(line, ran.err);
    CHECK(ran.status == 2);
    CHECK(ran.complains(cause));
    CHECK(ran.out.empty());
  }
}

TEST_CASE("A bad position or file gets exit code 1 and its cause") {
  const std::vector<std::pair<std::string, std::string>> calls{
      {"moves dama --position W:Wa2:Bh8", "a2"},
      {"dama --position W:Wc3:Bc3", "c3"},
      {"perft fevga --depth 1 --position W:W24x16:B24", "16"},
      {"moves dama --position W:W46:B5", "--size 10"},
      {"open no-such-file", "no-such-file"},
      {"review no-such-file", "no-such-file"},
      {"resume", "no unfinished game"}};
  const Sandbox sandbox;
  for (const auto& [line, cause] : calls) {
    const Ran ran = sandbox.run(line);
    CAPTURE(line, ran.err);
    CHECK(ran.status == 1);
    CHECK(ran.complains(cause));
    CHECK(ran.out.empty());
  }
}

TEST_CASE("An abbreviation that named one option in version 1.0 still names it") {
  const Lines released = split(
      "rules size position roll match white black seed dice level time threads depth count game "
      "export format lang ascii plain version help",
      ' ');
  for (const std::string& name : released) {
    for (std::string start = name; !start.empty(); start.pop_back()) {
      const auto starts_so = [&](const std::string& other) { return other.starts_with(start); };
      if (std::ranges::count_if(released, starts_so) > 1) continue;
      CAPTURE(start);
      const app::Arguments read = app::read_arguments({"--" + start, "1"});
      REQUIRE(read.options.size() == 1);
      CHECK(row_of(read.options.front().option).name == name);
    }
  }
}

TEST_CASE("Escape codes in a call never reach the terminal") {
  const Sandbox sandbox;
  for (const char* line : {"\x1B[2J", "--\x1B[2J", "dama --rules \x1B[2J", "open \x1B[2J",
                           "dama --position \x1B[2J", "dama --white \x1B[2J"}) {
    const Ran ran = sandbox.run(line, "\x1B[2J");
    CHECK((ran.out + ran.err).find("[2J") != std::string::npos);
    CHECK((ran.out + ran.err).find('\x1B') == std::string::npos);
  }
}

TEST_CASE("Every command's help lists its options within 80 columns, in both languages") {
  const Sandbox sandbox;
  for (const app::Command& command : app::command_table()) {
    for (const std::string language : {"en", "el"}) {
      const Ran ran = sandbox.run("--help --lang " + language + ' ' + std::string(command.name));
      CAPTURE(ran.out);
      CHECK(ran.status == 0);
      for (const auto option : command.options()) CHECK(ran.says(row_of(option).synopsis()));
      for (const std::string& line : split(ran.out, '\n')) CHECK(to_utf32(line).size() <= 80);
    }
  }
  CHECK(sandbox.run("moves --version").out.starts_with("tavli 1."));
}

TEST_CASE("The language comes from --lang, then the saved setting, then the environment") {
  const Sandbox sandbox;
  const auto is_greek = [&](std::string_view line) { return sandbox.run(line).says("Χρήση:"); };
  CHECK_FALSE(is_greek("--help"));
  CHECK(is_greek("--help --lang el"));
  setenv("LANG", "el_GR.UTF-8", 1);
  CHECK(is_greek("--help"));
  CHECK_FALSE(is_greek("--help --ascii"));
  setenv("LANGUAGE", "fr:en_GB:el", 1);
  CHECK_FALSE(is_greek("--help"));
  setenv("LANG", "en_US.UTF-8", 1);
  setenv("LANGUAGE", "el", 1);
  CHECK(is_greek("--help"));
  sandbox.file("config/tavli/settings", "version = 1\nlanguage = en\n");
  CHECK_FALSE(is_greek("--help"));
  CHECK(is_greek("--help --lang el"));
  sandbox.file("config/tavli/settings", "version = 1\nlanguage = el\n");
  setenv("LANG", "C", 1);
  CHECK_FALSE(is_greek("--help"));
}

namespace {

struct BrokenOutput : std::streambuf {
  explicit BrokenOutput(int error) : cause(error) {}
  int_type overflow(int_type) override {
    errno = cause;
    return traits_type::eof();
  }
  int cause;
};

}  // namespace

TEST_CASE(
    "Output that cannot be written is an error with its own cause, but a closed pipe is none") {
  const Sandbox sandbox;
  for (const int cause : {ENOSPC, EPIPE}) {
    BrokenOutput broken(cause);
    std::istringstream in;
    std::ostream out(&broken);
    std::ostringstream err;
    const app::Exit status = app::run_program({"dama"}, {in, out, err});
    CHECK(status == (cause == EPIPE ? app::Exit::success : app::Exit::bad_input));
    CHECK(err.str().empty() == (cause == EPIPE));
    if (cause != EPIPE) CHECK(err.str().find(std::strerror(cause)) != std::string::npos);
  }
}

TEST_CASE("check judges the whole file, though its reader has had enough") {
  const Sandbox sandbox;
  BrokenOutput closed(EPIPE);
  std::istringstream in("1. 32-28 *\n\n1. 32-28 19-23 2. 33-29 *\n");
  std::ostream out(&closed);
  std::ostringstream err;
  CHECK(app::run_program({"check", "-"}, {in, out, err}) == app::Exit::bad_input);
  CHECK(err.str().find("33-29") != std::string::npos);
}

TEST_CASE("hub stops reading and thinking once its output is closed", "[threads]") {
  const Sandbox sandbox;
  BrokenOutput closed(EPIPE);
  std::ostream out(&closed);
  std::ostringstream err;
  std::istringstream pings("ping\nping\n");
  app::run_program({"hub"}, {pings, out, err});
  CHECK(pings.peek() == 'p');
  // The new game waits for a search that would take years.
  std::istringstream search("level depth=90\ngo think\nnew-game\n");
  CHECK(app::run_program({"hub"}, {search, out, err}) == app::Exit::success);
}

TEST_CASE("Running out of memory gets a sentence") {
  struct Greedy : std::streambuf {
    int_type underflow() override { throw std::bad_alloc(); }
  } greedy;
  const Sandbox sandbox;
  std::istream in(&greedy);
  in.exceptions(std::ios::badbit);
  std::ostringstream out;
  CHECK(app::run_program({"moves", "dama", "--position=-"}, {in, out, out}) ==
        app::Exit::bad_input);
  CHECK(out.str() == "tavli: There is not enough memory to go on.\n");
}

TEST_CASE("The man page and the completions name every command, option and rule set") {
  Lines names;
  for (const app::Command& command : app::command_table()) names.emplace_back(command.name);
  for (const app::OptionRow& row : app::option_table()) names.emplace_back(row.name);
  for (const auto rules : rules_names(app::all_variants())) names.emplace_back(rules);
  names.insert(names.end(), {"king=", "anywhere", "first-roll=", "keep"});
  const Sandbox sandbox;
  for (const std::string format : {"man", "bash", "zsh", "fish"}) {
    Ran ran = sandbox.run("generate --format " + format);
    std::erase(ran.out, '\\');
    for (const std::string& name : names) {
      CAPTURE(format, name);
      CHECK(ran.says(name));
    }
  }
}

TEST_CASE("No description needs escaping in a shell") {
  std::string all;
  for (const app::Command& row : app::command_table()) all += row.summary(text::Language::english);
  for (const app::OptionRow& row : app::option_table()) all += row.help(text::Language::english);
  CHECK(all.find_first_of("\"$`\\[]\n") == std::string::npos);
}
