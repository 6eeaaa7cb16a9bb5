#include "app/view_model/search.h"

#include "core/base/unicode_text.h"
#include "core/calculator/labels.h"
#include "core/locale/catalogue.h"

#include <algorithm>
#include <functional>
#include <iterator>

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

std::vector<std::string_view> names_of(Text text) {
    std::vector<std::string_view> names = aliases_of(text);
    for (const Language language : read_languages()) {
        names.push_back(pattern_of(text, language));
    }
    return names;
}

/// The keywords and the title in every language, and the game's name.
std::string joined_keywords(const Calculator& calculator) {
    std::string joined(calculator.game());
    for (const Language language : read_languages()) {
        (joined += ' ') += pattern_of(title_of(calculator), language);
        (joined += ' ') += pattern_of(keywords_of(calculator), language);
    }
    return joined;
}

/// A typed word may have a short ending: "meče" is "meč".
bool is_form_of(std::string_view typed, std::string_view known) {
    constexpr std::size_t min_stem = 3;
    constexpr std::size_t max_ending = 2;
    return typed.starts_with(known) &&
           typed.size() <= known.size() + (known.size() >= min_stem ? max_ending : 0);
}

/// Whether every word of the query is a whole word of the text.
bool matches_whole_words(std::string_view query, std::string_view text) {
    const std::string typed = fold(query);
    const std::string known = fold(text);
    const std::vector<std::string_view> known_words = split(known, ' ');
    return std::ranges::all_of(split(typed, ' '), [&](std::string_view word) {
        return std::ranges::any_of(known_words,
                                   [&](std::string_view each) { return is_form_of(word, each); });
    });
}

/// Whether the query names a field, one of its options or an item that it takes, folded away or not.
bool matches_field(std::string_view query, const Calculator& calculator, const Form& form) {
    const auto is_named = [&](const Field& field) {
        const Input& input = *field.input;
        const auto is_option = [&](std::string_view each) {
            return matches(query, label_of(calculator, input, each));
        };
        const auto is_item = [&](const Item& item) { return matches(query, item.name); };
        return matches(query, label_of(calculator, input)) || std::ranges::any_of(input.options, is_option) ||
               (input.kind == Kind::Item && std::ranges::any_of(input.items().items(), is_item)) ||
               (input.record != nullptr && matches_field(query, calculator, input.record()));
    };
    return std::ranges::any_of(form.sections(), [&](const Section& section) {
        return std::ranges::any_of(section.fields, is_named);
    });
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
    return std::ranges::any_of(names_of(text), [&](std::string_view name) { return matches(query, name); });
}

std::vector<SearchHit> search(const Registry& registry, std::string_view query, Language language) {
    const std::string typed = excerpt(query);
    std::vector<SearchHit> hits;
    const auto add_where = [&](const std::function<bool(const Calculator&)>& test) {
        for (const Calculator* calculator : registry.calculators()) {
            const auto same = [&](const SearchHit& hit) {
                return hit.calculator == calculator && hit.item == nullptr;
            };
            if (std::ranges::none_of(hits, same) && test(*calculator)) {
                hits.push_back({calculator});
            }
        }
    };
    std::vector<SearchHit> items;
    for (const Kind kind : {Kind::Item, Kind::Counts}) {
        for (const Calculator* calculator : registry.calculators()) {
            find_items(*calculator, kind, typed, items);
        }
    }
    const auto add_items = [&](bool whole_words) {
        const auto is_whole = [&](std::string_view name) { return matches_whole_words(typed, name); };
        std::ranges::copy_if(items, std::back_inserter(hits), [&](const SearchHit& hit) {
            return std::ranges::any_of(names_of(hit.item->name), is_whole) == whole_words;
        });
    };
    add_where([&](const Calculator& each) { return matches(typed, title_of(each)); });
    add_items(true);
    add_where([&](const Calculator& each) { return matches_whole_words(typed, joined_keywords(each)); });
    add_items(false);
    add_where([&](const Calculator& each) { return matches(typed, joined_keywords(each)); });
    add_where([&](const Calculator& each) { return matches(typed, searchable_text(each, language)); });
    // Many pages share their fields, so these would crowd out better hits.
    if (hits.empty()) {
        add_where([&](const Calculator& each) { return matches_field(typed, each, each.form); });
    }
    return hits;
}

} // namespace vzorce::app
