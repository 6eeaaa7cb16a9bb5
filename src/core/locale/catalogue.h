// The texts of every language, from locales/CODE.json. docs/languages.md describes the format.
#pragma once

#include "core/base/text.h"
#include "core/locale/language.h"

#include <string_view>
#include <vector>

namespace vzorce {

/// Takes catalogues by their language's code: {"sk": {"names": {...}, "texts": {...}}}. A text that is known
/// already stays as it is. No other thread may read texts meanwhile.
void add_catalogues(std::string_view json);

/// For a key that is put together at run time. Empty if no catalogue has it.
Text find_text(std::string_view key);

/// Empty if that language's catalogue lacks the text.
std::string_view pattern_of(Text text, Language language);

/// The language that the text is shown in: `wanted`, or English if that lacks it.
Language language_with(Text text, Language wanted);

/// The other names that players use for it, in any language.
std::vector<std::string_view> aliases_of(Text text);

/// Sorted by key.
std::vector<Text> all_texts();

} // namespace vzorce
