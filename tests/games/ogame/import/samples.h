// The samples in tests/imports, and ways to respell them.
#pragma once

#include "core/base/json.h"
#include "games/ogame/import/paste.h"
#include "games/ogame/import/paste_json.h"
#include "support/files.h"

#include <string>
#include <string_view>

namespace vzorce::test {

inline std::string sample(std::string_view file) {
    return read_test_file("imports/" + std::string(file));
}

inline Json found_in(std::string_view text) {
    return ogame::write_entries(ogame::read_paste(text).entries);
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto place = text.find(from); place != std::string::npos;
         place = text.find(from, place + to.size())) {
        text.replace(place, from.size(), to);
    }
    return text;
}

} // namespace vzorce::test
