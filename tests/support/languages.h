// The languages that tests name. English is `default_language`.
#pragma once

#include "core/locale/language.h"

namespace vzorce::test {

inline constexpr Language slovak = Language::Slovak;
inline constexpr Language czech = Language::Czech;
inline constexpr Language german = Language::German;

} // namespace vzorce::test
