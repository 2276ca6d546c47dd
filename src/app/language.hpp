#pragma once

#include "app/options.hpp"
#include "text/message.hpp"

namespace tavli::app {

/// Whether the environment names a UTF-8 locale, installed or not.
bool locale_is_utf8();

/// --lang, then the saved setting, then the environment. Greek has no ASCII form, so --ascii gives
/// English, and so does a locale that is not UTF-8 unless --lang insists.
text::Language choose_language(const Arguments& arguments);

}  // namespace tavli::app
