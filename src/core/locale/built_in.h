// The language data that a program starts with. The build generates these two functions from locales/, and
// the page defines its own, as it fetches one language at a time.
#pragma once

#include <string_view>

namespace vzorce::embedded {

/// The contents of locales/locales.json.
std::string_view locales();
/// As add_catalogues takes them.
std::string_view catalogues();

} // namespace vzorce::embedded
