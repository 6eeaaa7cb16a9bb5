#include "app/view_model/search.h"

#include "core/base/unicode_text.h"
#include "core/calculator/labels.h"
#include "core/locale/catalogue.h"

namespace vzorce::app {
namespace {

constexpr std::size_t max_hits = 30;

/// Joins the calculator's id, title, description and result labels for searching.
std::string searchable_text(const Calculator& calculator, Language language) {
    std::string words(calculator.id.name);
    const auto add = [&](Text text) { (words += ' ') += pattern_of(text, language_with(text, language)); };
    add(title_of(calculator));
    add(description_of(calculator));
    for (const Output* output : calculator.results) {
        add(label_of(calculator, *output));
    }
    return words;
}

/// Adds a hit for each matching item of the calculator's inputs of this kind. The account's inputs, closed
/// maps and folded sections are skipped.
void find_items(const Calculator& calculator, Kind kind, std::string_view query,
                std::vector<SearchHit>& hits) {
    for (const Section& section : calculator.form.sections()) {
        for (const Field& field : section.fields) {
            if (field.input->kind != kind || calculator.is_bound(field.input->name) ||
                field.only_shown_items || section.collapsed) {
                continue;
            }
            for (const Item& item : field.input->items().items()) {
                const auto same = [&](const SearchHit& hit) {
                    return hit.calculator == &calculator && hit.item != nullptr &&
                           hit.item->name == item.name;
                };
                if (hits.size() < max_hits && matches(query, item.name) && std::ranges::none_of(hits, same)) {
                    hits.push_back({&calculator, field.input, &item});
                }
            }
        }
    }
}

} // namespace

bool matches(std::string_view query, std::string_view text) {
    const std::string words = fold(query);
    const std::string folded = fold(text);
    return std::ranges::all_of(split(words, ' '),
                               [&](std::string_view word) { return folded.find(word) != std::string::npos; });
}

bool matches(std::string_view query, Text text) {
    std::vector<std::string_view> names = aliases_of(text);
    for (const Language language : read_languages()) {
        names.push_back(pattern_of(text, language));
    }
    return std::ranges::any_of(names, [&](std::string_view name) { return matches(query, name); });
}

std::vector<SearchHit> search(const Registry& registry, std::string_view query, Language language) {
    const std::string typed = excerpt(query);
    std::vector<SearchHit> hits;
    std::vector<SearchHit> by_description;
    for (const Calculator* calculator : registry.calculators()) {
        if (matches(typed, title_of(*calculator))) {
            hits.push_back({calculator});
        } else if (matches(typed, searchable_text(*calculator, language))) {
            by_description.push_back({calculator});
        }
    }
    for (const Kind kind : {Kind::Item, Kind::Counts}) {
        for (const Calculator* calculator : registry.calculators()) {
            find_items(*calculator, kind, typed, hits);
        }
    }
    hits.insert(hits.end(), by_description.begin(), by_description.end());
    return hits;
}

} // namespace vzorce::app
