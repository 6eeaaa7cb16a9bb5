#include "core/base/unicode_text.h"
#include "core/locale/catalogue.h"
#include "support/languages.h"
#include "ui/headless_view.h"
#include "ui/paint/fonts.h"

#include <doctest/doctest.h>

namespace vzorce::fonts_test {
namespace {

/// The characters of the text that none of the font files has.
std::string lacking(std::string_view text, std::span<ImFont* const> fonts) {
    std::string found;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        const auto has_it = [character](ImFont* font) {
            return character <= 0xffff && font->IsGlyphInFont(static_cast<ImWchar>(character));
        };
        if (std::ranges::none_of(fonts, has_it)) {
            append_character(found, character);
        }
    }
    return found;
}

} // namespace

TEST_CASE("the fonts have every character of every text") {
    const test::Context context;
    for (const auto& [basic, wide] : {std::pair(embedded::font_regular(), embedded::font_wide_regular()),
                                      std::pair(embedded::font_bold(), embedded::font_wide_bold())}) {
        const std::array both{ui::add_font(basic), ui::add_font(wide)};
        CHECK(lacking("Ελλάδα Россия Україна Việt Nam Țară", both).empty());
        CHECK(lacking("Ж日", std::span(both).first(1)) == "Ж日");
        for (const Language language : languages()) {
            // The page's first three languages must not need the second download.
            const bool basic_only =
                language == default_language || language == test::slovak || language == test::czech;
            for (const Text text : all_texts()) {
                std::string undrawn =
                    lacking(pattern_of(text, language), std::span(both).first(basic_only ? 1 : 2));
                if (text.key.starts_with("help.")) {
                    std::erase(undrawn, '\n'); // It separates paragraphs
                }
                CHECK_MESSAGE(undrawn.empty(), std::string(text.key), " has ", undrawn);
            }
        }
    }
}

} // namespace vzorce::fonts_test
