#pragma once

#include <any>
#include <utility>
#include <variant>

namespace tavli {

/// Why something was refused, as data rather than a sentence. Each part of the library has its
/// own struct of causes, such as dama::Refusal; a Reason carries any of them through shared code.
class Reason {
 public:
  template <class Details>
  static Reason of(Details details) {
    Reason reason;
    reason.details_ = std::move(details);
    return reason;
  }

  /// The details, or null if they are of another type. They last as long as this Reason.
  template <class Details>
  const Details* as() const {
    return std::any_cast<Details>(&details_);
  }

 private:
  Reason() = default;

  std::any details_;
};

/// A value, or the error that stood in its way. Asking for the one that it lacks throws
/// std::bad_variant_access.
template <class T, class Error = Reason>
class [[nodiscard]] Result {
 public:
  Result(T value) : held_(std::in_place_index<0>, std::move(value)) {}
  Result(Error error) : held_(std::in_place_index<1>, std::move(error)) {}

  explicit operator bool() const { return held_.index() == 0; }
  T& operator*() & { return std::get<0>(held_); }
  const T& operator*() const& { return std::get<0>(held_); }
  T operator*() && { return std::get<0>(std::move(held_)); }
  T* operator->() { return &std::get<0>(held_); }
  const T* operator->() const { return &std::get<0>(held_); }
  const Error& error() const { return std::get<1>(held_); }

 private:
  std::variant<T, Error> held_;
};

}  // namespace tavli
