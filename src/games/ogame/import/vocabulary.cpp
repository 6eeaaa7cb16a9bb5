#include "games/ogame/import/vocabulary.h"

#include "core/base/unicode_text.h"
#include "core/locale/catalogue.h"
#include "games/ogame/data/items.h"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace vzorce::ogame {
namespace {

struct Keyword {
    Term term;
    std::string_view phrases;
};

// The classic words are the game's own. No modern report in German, Czech or Slovak was to be had, so those
// words are likely translations, and the reader does without any that turn out wrong.
constexpr auto keywords = std::to_array<Keyword>({
    {Term::ClassicTitle, "resources on|resources at|rohstoffe auf|suroviny na|zdroje na"},
    {Term::ModernTitle,
     "espionage report from|espionage report of|espionage report on|espionage report for|"
     "spy report from|spionagebericht von|spionagebericht vom|"
     "spionazni zprava z|spionazni zprava ze|spionazni zprava z planety|spionazni hlaseni z|"
     "spionazni hlaseni z planety|zprava o spionazi z|zprava ze spionaze|"
     "spionazna sprava z|spionazna sprava zo|spionazna sprava z planety|spionazne hlasenie z|"
     "spionazne hlasenie z planety|sprava o spionazi z|sprava zo spionaze"},
    {Term::Planet, "planet|planeta"},
    {Term::Moon, "moon|mond|mesic|mesiac"},
    {Term::Player, "player|spieler|hrac"},
    {Term::Activity, "activity|aktivitat|aktivita"},
    {Term::Class, "class|klasse|trida|trieda"},
    {Term::AllianceClass,
     "alliance class|allianzklasse|aliancni trida|trida aliance|aliancna trieda|trieda aliancie"},
    {Term::Collector, "collector|kollektor|sberatel|sberac|zberatel|zberac"},
    {Term::General, "general"},
    {Term::Discoverer, "discoverer|entdecker|objevitel|objavitel"},
    {Term::Warriors, "warrior|warriors|krieger|valecnik|valecnici|bojovnik|bojovnici"},
    {Term::Metal, "metal|metall|kov|kovy"},
    {Term::Crystal, "crystal|kristall|krystal|krystaly"},
    {Term::Deuterium, "deuterium"},
    {Term::Energy, "energy|energie|energia"},
    {Term::Resources, "resources|rohstoffe|ressourcen|suroviny|zdroje"},
    {Term::Loot, "loot|plunder|beute|korist|lup"},
    {Term::CounterEspionage,
     "chance of counter-espionage|counter-espionage|chance auf spionageabwehr|"
     "spionageabwehr|sance na odhaleni spionaze|sance na odhaleni|sance na kontraspionaz|"
     "sance na protispionaz|sanca na odhalenie spionaze|sanca na odhalenie|"
     "sanca na kontraspionaz|sanca na protispionaz|kontraspionaze|protispionaze"},
    {Term::Fleets, "fleets|fleet|ships|flotten|flotte|schiffe|letky|letka|flotily|flotila|lode"},
    {Term::OfFleets, "letek"},
    {Term::Defence, "defence|defense|defences|defenses|verteidigung|verteidigungsanlagen|obrana"},
    {Term::Buildings, "buildings|building|gebaude|budovy|budova"},
    {Term::Research, "research|forschung|forschungen|vyzkum|vyskum"},
    {Term::Lifeforms, "lifeform buildings|lifeform research|lifeform technologies|lebensformgebaude|"
                      "lebensformengebaude|lebensformforschung|lebensformenforschung|budovy forem zivota|"
                      "vyzkum forem zivota|budovy foriem zivota|vyskum foriem zivota"},
});

/// Aliases this short are ignored. Players write "VT 50" in the chat around a report, but the game never
/// does.
constexpr std::size_t initials = 2;

struct Entry {
    std::string letters;
    Term term;
    ItemId item;
};

/// The entries are sorted. Among equal spellings, keywords come first and the lifeforms' items last.
std::vector<Entry> list_entries() {
    std::vector<Entry> entries;
    const auto add = [&](std::string_view phrase, Term term, ItemId item) {
        std::string letters = fold(phrase);
        std::erase_if(letters, [](char c) { return !is_letter(c); });
        const auto place = std::ranges::upper_bound(entries, letters, {}, &Entry::letters);
        entries.insert(place, {std::move(letters), term, item});
    };
    for (const auto& [term, phrases] : keywords) {
        for (const std::string_view phrase : split(phrases, '|')) {
            add(phrase, term, {});
        }
    }
    for (const Item& item : all_items().items()) {
        for (const Language language : read_languages()) {
            add(pattern_of(item.name, language), Term::Item, item.id);
        }
        for (const std::string_view alias : aliases_of(item.name)) {
            if (alias.size() > initials) {
                add(alias, Term::Item, item.id);
            }
        }
    }
    return entries;
}

} // namespace

std::optional<Phrase> find_phrase(std::string_view folded) {
    static const std::vector<Entry> entries = list_entries();
    // Bounds the look ahead, which keeps reading linear.
    constexpr std::size_t longest_phrase = 80;
    constexpr std::string_view joiners = " \t\n-'";

    std::optional<Phrase> longest;
    std::string letters;
    for (std::size_t index = 0; index < std::min(folded.size(), longest_phrase); ++index) {
        if (!is_letter(folded[index])) {
            if (letters.empty() || joiners.find(folded[index]) == std::string_view::npos) {
                break;
            }
            continue;
        }
        letters += folded[index];
        if (index + 1 < folded.size() && is_letter(folded[index + 1])) {
            continue;
        }
        const auto entry = std::ranges::lower_bound(entries, letters, {}, &Entry::letters);
        if (entry == entries.end() || !entry->letters.starts_with(letters)) {
            break;
        }
        if (entry->letters == letters) {
            longest = {entry->term, entry->item, index + 1};
        }
    }
    return longest;
}

} // namespace vzorce::ogame
