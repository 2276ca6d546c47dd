#pragma once

#include <fcntl.h>
#include <unistd.h>

#include "store/disk.hpp"

namespace tavli::store {

/// An open file that closes itself. If it could not be opened, errno says why.
class Descriptor {
 public:
  Descriptor(const Path& file, int flags)
      : number_(::open(file.c_str(), flags | O_CLOEXEC | O_NOCTTY, 0666)) {}
  ~Descriptor() {
    if (number_ >= 0) ::close(number_);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  explicit operator bool() const { return number_ >= 0; }
  int number() const { return number_; }

 private:
  int number_;
};

}  // namespace tavli::store
