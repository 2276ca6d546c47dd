#pragma once

#include <string>

#include <tavli/core/result.hpp>

namespace tavli {

/// Any reason that the library gives, in English sentences. The wording may change between
/// releases; the causes inside a Reason do not.
std::string describe(const Reason& reason);

}  // namespace tavli
