// The words of espionage reports in English, German, Czech and Slovak, and the names of all items.
#pragma once

#include "core/base/digits.h"
#include "core/calculator/items.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace vzorce::ogame {

enum class Term : std::uint8_t {
    None,
    Item,
    ClassicTitle,
    ModernTitle,
    Planet, ///< The icon before a planet's name, as the clipboard spells it
    Moon,   ///< The same for a moon, which is also a new moon's name
    Player,
    Activity,
    Class,
    AllianceClass,
    Collector,
    General,
    Discoverer,
    Warriors,
    Metal,
    Crystal,
    Deuterium,
    Energy,
    Resources,
    Loot,
    CounterEspionage,
    Fleets,
    OfFleets, ///< The one word that is known of the classic Czech heading
    Defence,
    Buildings,
    Research,
    Lifeforms,
};

struct Phrase {
    Term term;
    ItemId item;        ///< For Term::Item
    std::size_t length; ///< In the text
};

constexpr bool is_letter(char c) {
    return c >= 'a' && c <= 'z';
}

/// The longest phrase that a folded text begins with, whatever its spaces and hyphens. It ends where a word
/// does.
std::optional<Phrase> find_phrase(std::string_view folded);

} // namespace vzorce::ogame
