// Every text in every language, from the texts/*.ini files that the build embeds:
//
//     [game.step.reach]
//     en = Reach = 5 × {0:drive level} − 1
//     sk = Dosah = 5 × {0:úroveň pohonu} − 1
//     cs = Dosah = 5 × {0:úroveň pohonu} − 1
//
// {0} is an argument, and {0:name} one with the name that a step's formula shows. {0|ship|ships} picks a
// plural form: one and other in English; one, few (2 to 4), other and optionally fraction in Slovak and
// Czech. An item's name may also have `de`, and any text `also = first | second`, its other names.
#pragma once

#include "core/base/text.h"
#include "core/locale/language.h"

#include <string_view>
#include <vector>

namespace vzorce {

/// For a key put together at run time. Empty if the catalogue lacks it.
Text find_text(std::string_view key);

/// Empty if the catalogue lacks it.
std::string_view pattern_of(Text text, Language language);

std::vector<std::string_view> aliases_of(Text text);

/// Sorted by key.
std::vector<Text> all_texts();

} // namespace vzorce
