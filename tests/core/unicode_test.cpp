#include "core/unicode.hpp"

#include "support/catch.hpp"

using namespace tavli;

TEST_CASE("UTF-8 of every length decodes and encodes") {
  const std::string text = "a\xCE\xB1\xE2\x82\xAC\xF0\x90\x8D\x88";
  CHECK((to_utf32(text) == U"a\u03B1\u20AC\U00010348"));
  CHECK(to_utf8(U"a\u03B1\u20AC\U00010348") == text);
}

TEST_CASE("A bad byte costs only itself") {
  CHECK((to_utf32("\xE2ok") == U"\uFFFDok"));
  CHECK((to_utf32("\xC0\x9B") == U"\uFFFD\uFFFD"));
  CHECK(decode_first("\xED\xA0\x80").status == Decoded::Status::invalid);
  CHECK(decode_first("\xCE").status == Decoded::Status::cut_short);
}

TEST_CASE("Plain text holds no control characters") {
  CHECK(plain_text("Άννα\x1B[2J\n\xC2\x9B!") == "Άννα [2J  !");
}
