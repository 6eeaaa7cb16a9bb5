#include "core/calculator/items.h"

#include "core/base/digits.h"
#include "core/base/limits.h"
#include "core/base/unicode_text.h"
#include "core/locale/catalogue.h"

namespace vzorce {
namespace {

/// Drops spaces and punctuation, so that "Death Star" and "anti ballistic missiles" are found.
std::string normalize_name(std::string_view name) {
    std::string folded = fold(name);
    std::erase_if(folded, [](char letter) {
        return std::string_view(" -_'.,()").find(letter) != std::string_view::npos;
    });
    return folded;
}

} // namespace

ItemSet::ItemSet(std::string_view prefix, std::vector<Item> items) : items_(std::move(items)) {
    for (Item& item : items_) {
        item.name = find_text(std::string(prefix) + '.' + item.key);
        for (const Language language : read_languages()) {
            names_.push_back({normalize_name(pattern_of(item.name, language)), item.id, language});
        }
    }
    // Aliases come after all the names, so that no alias hides a name.
    for (const Item& item : items_) {
        for (const std::string_view alias : aliases_of(item.name)) {
            names_.push_back({normalize_name(alias), item.id, std::nullopt});
        }
    }
}

const Item* ItemSet::find(ItemId id) const {
    const auto item = std::ranges::find(items_, id, &Item::id);
    return item != items_.end() ? &*item : nullptr;
}

Result<ItemId> ItemSet::read(std::string_view text, Language language) const {
    // A key that is a number is usually the id, which is quicker to compare.
    if (const Item* item = find(ItemId{read_digits(text).value_or(0)});
        item != nullptr && item->key == text) {
        return item->id;
    }
    if (const auto item = std::ranges::find(items_, trim(text), &Item::key); item != items_.end()) {
        return item->id;
    }
    const std::string typed = text.size() <= limits::field_bytes ? normalize_name(text) : std::string();
    std::optional<ItemId> in_another_language;
    for (const Name& name : names_) {
        if (name.folded == typed && !typed.empty()) {
            if (name.language == language) {
                return name.id;
            }
            in_another_language = in_another_language.value_or(name.id);
        }
    }
    if (in_another_language) {
        return *in_another_language;
    }
    std::vector<std::string_view> known;
    for (const Item& item : items_) {
        if (normalize_name(item.key) == typed) {
            return item.id;
        }
        known.push_back(pattern_of(item.name, language_with(item.name, language)));
    }
    if (read_digits(typed)) { // Suggesting a name for a number would not help
        return fail({"core.error.item_id"_t, {typed}});
    }
    return fail({"core.error.item"_t, {excerpt(text), std::string(nearest(text, known))}});
}

} // namespace vzorce
