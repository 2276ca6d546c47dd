#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

namespace tavli::train {

/// A shell command that runs beside this program and is spoken to by lines. Every call throws if
/// the command has ended or stays silent for a minute.
class Child {
 public:
  explicit Child(std::string command);
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  void write_line(std::string_view line);
  std::string read_line();

 private:
  [[noreturn]] void fail(std::string_view what) const;

  std::string command_;
  pid_t process_ = 0;
  int to_child_ = -1;
  int from_child_ = -1;
  std::string unread_;
};

}  // namespace tavli::train
