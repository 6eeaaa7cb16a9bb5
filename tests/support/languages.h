// The languages that tests name. English is `default_language`.
#pragma once

#include "core/locale/language.h"

namespace vzorce::test {

inline const Language slovak = find_read_language("sk").value();
inline const Language czech = find_read_language("cs").value();
inline const Language german = find_read_language("de").value();

} // namespace vzorce::test
