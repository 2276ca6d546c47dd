#pragma once

#include "forms/setup.hpp"
#include "tui/parts/page.hpp"

// The pages that more than one menu leads to.
namespace tavli::tui {

/// Sets up a match, starting from this one. `if_left` is given it as it stands at Esc.
void open_setup(Context& context, MatchSetup setup,
                std::function<void(const MatchSetup&)> if_left = {});
/// Changes single rules of a variant that the page below keeps.
void open_house_rules(Context& context, const Variant*& variant);
void open_settings(Context& context);
/// Who has each colour in a match, and a row to change sides until the game is over.
void add_seating_rows(std::vector<Row>& rows, Context& context, const Match& match,
                      const forms::Seating& seating);

}  // namespace tavli::tui
