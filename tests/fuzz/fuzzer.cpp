#include <cstddef>
#include <cstdint>

#include "fuzz/promises.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tavli::test::TRY_PARSER({reinterpret_cast<const char*>(data), size});
  return 0;
}
