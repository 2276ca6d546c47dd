#include "app/sandbox.hpp"
#include "support/catch.hpp"

using namespace tavli::test;

TEST_CASE("endings builds tables into the cache, with progress, and the analysis uses them",
          "[threads]") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run("endings --rules english --pieces 2");
  CHECK(ran.status == 0);
  // King or man against king or man, less the mirror image, and two kings against one.
  CHECK(ran.out.starts_with("4 tables, 0.1 MB"));
  CHECK(ran.complains("Table 4 of 4: 100%"));
  CHECK(std::filesystem::exists(sandbox.path("cache/tavli/endings/english-8/kk-k")));
  CHECK(sandbox.run("analyse dama --rules english --position W:WK29,K30:BK1 --time 1")
            .says("wins in"));
}

TEST_CASE("endings refuses more pieces than the board has tables for") {
  const Sandbox sandbox;
  for (const char* line : {"endings", "endings --pieces 6", "endings --size 10 --pieces 5",
                           "endings --rules head --pieces 2"}) {
    INFO(line);
    CHECK(sandbox.run(line).status == 2);
  }
}

TEST_CASE("Where the cache cannot be written, endings says so, and the computer plays on",
          "[threads]") {
  const Sandbox sandbox;
  sandbox.file("cache", "");
  const Ran ran = sandbox.run("endings --pieces 2");
  CHECK(ran.status == 1);
  CHECK(ran.complains("endings/greek-8"));
  const Ran analysis =
      sandbox.run("analyse dama --rules english --position W:WK29,K30:BK1 --depth 1");
  CHECK(analysis.says("wins in"));
  CHECK(analysis.err.empty());
}

TEST_CASE("A computer below level 5, or far from an ending, solves nothing", "[threads]") {
  const Sandbox sandbox;
  CHECK(sandbox.run("best dama --position W:WKa1,Kc1:BKb8 --level 4").status == 0);
  CHECK(sandbox.run("best dama --time 30").status == 0);
  CHECK_FALSE(std::filesystem::exists(sandbox.path("cache/tavli/endings")));
}
