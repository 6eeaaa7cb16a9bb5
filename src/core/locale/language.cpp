#include "core/locale/language.h"

#include "core/base/unicode_text.h"

namespace vzorce {

std::string_view code_of(Language language) {
    constexpr std::array<std::string_view, read_languages.size()> codes{"en", "sk", "cs", "de"};
    return codes[static_cast<std::size_t>(language)];
}

std::optional<Language> find_language(std::string_view tag) {
    const std::string code = fold(tag.substr(0, tag.find_first_of("-_.")));
    for (const Language language : languages) {
        if (code == code_of(language)) {
            return language;
        }
    }
    return std::nullopt;
}

} // namespace vzorce
