#include "computer/weights.hpp"

#include <stdexcept>
#include <string>

#include "support/catch.hpp"
#include "support/files.hpp"

namespace tavli::computer {
namespace {

const Weights sample{.shape = {1, 3}, .values = {258, -2, -32768}};

template <class Action>
std::string complaint_of(const Action& action) {
  try {
    action();
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "";
}

std::string complaint_about(std::string_view bytes, const Shape& shape = sample.shape) {
  return complaint_of([&] { decode_weights(bytes, shape); });
}

}  // namespace

TEST_CASE("Weights are written little-endian, and read back the same") {
  using namespace std::string_view_literals;
  const std::string bytes = encode_weights(sample);
  CHECK(bytes.starts_with("TAVW\1\0\0\0\2\0\0\0\3\0\0\0\1\0\0\0\3\0\0\0\2\1\xfe\xff\0\x80"sv));
  CHECK(decode_weights(bytes, sample.shape) == sample);
}

TEST_CASE("Weights that are changed or cut anywhere are refused") {
  const std::string bytes = encode_weights(sample);
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    std::string changed = bytes;
    changed[i] ^= 0x40;
    CHECK_FALSE(complaint_about(changed).empty());
    CHECK_FALSE(complaint_about(bytes.substr(0, i)).empty());
  }
  CHECK_FALSE(complaint_about(bytes + '\n').empty());
}

TEST_CASE("Weights of another shape or format are refused by name") {
  std::string bytes = encode_weights(sample);
  CHECK(complaint_about(bytes, {3, 1}) == "the weights have the shape 1x3, not 3x1");
  bytes[4] = 2;
  CHECK(complaint_about(bytes) == "the weights are in format 2, not 1");
}

TEST_CASE("Weights are saved and loaded, and a failure names the file") {
  const test::TemporaryFolder folder;
  save_weights(folder.path() / "a.weights", sample);
  CHECK(load_weights(folder.path() / "a.weights", sample.shape) == sample);

  const std::filesystem::path lost = folder.path() / "nowhere" / "b.weights";
  CHECK(complaint_of([&] { save_weights(lost, sample); }).starts_with(lost.string()));
  CHECK(complaint_of([&] { load_weights(lost, sample.shape); }).starts_with(lost.string()));
}

}  // namespace tavli::computer
