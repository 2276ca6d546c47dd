#pragma once

#include <string_view>

#include "tui/parts/context.hpp"

namespace tavli::tui {

/// The part of a long text that is in view. PgDn and PgUp turn its pages.
class Excerpt {
 public:
  /// Gives the number of rows of words. The next says if there is more, or the margin does where
  /// there is only one row.
  int draw(Canvas& canvas, Rect area, std::string_view words, const Context& context);
  bool has_pages() const { return has_more_ || first_ > 0; }
  /// Whether the event turned a page.
  bool turn_page(const Event& event);

 private:
  int first_ = 0;
  int page_rows_ = 0;  ///< Of the last page that was drawn full.
  bool has_more_ = false;
};

}  // namespace tavli::tui
