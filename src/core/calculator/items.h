// The named things of a game, and amounts of them.
#pragma once

#include "core/base/amount.h"
#include "core/base/error.h"
#include "core/locale/catalogue.h"

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce {

/// Identifies an item within its game.
enum class ItemId : int {};

constexpr int to_int(ItemId id) {
    return static_cast<int>(id);
}

struct Item {
    ItemId id{};
    std::string key; ///< Its name in scenarios, such as "203" or "sword"
    Text name{};     ///< Set by ItemSet
};

/// The items that an input offers.
class ItemSet {
public:
    /// An item's name is the text `<prefix>.<key>`. Where two share a name, the earlier one wins.
    ItemSet(std::string_view prefix, std::vector<Item> items);

    [[nodiscard]] const std::vector<Item>& items() const { return items_; }
    /// Returns null if there is no such item.
    [[nodiscard]] const Item* find(ItemId id) const;
    /// Finds an item by key, or by its name in any language, trying `language` first. The error suggests the
    /// nearest name.
    [[nodiscard]] Result<ItemId> read(std::string_view text, Language language) const;

private:
    struct Name {
        std::string folded;
        ItemId id;
        std::optional<Language> language;
    };

    std::vector<Item> items_;
    std::vector<Name> names_;
};

/// A number for each item, in id order. A missing item reads as 0, and zeros are never stored.
template <typename T>
class ItemMap {
public:
    struct Entry {
        ItemId id;
        T value;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    ItemMap() = default;
    ItemMap(std::initializer_list<Entry> entries) {
        for (const auto& [id, value] : entries) {
            set(id, value);
        }
    }

    T operator[](ItemId id) const {
        const auto entry = std::ranges::find(entries_, id, &Entry::id);
        return entry == entries_.end() ? T{} : entry->value;
    }

    void set(ItemId id, const T& value) {
        const auto entry = std::ranges::lower_bound(entries_, id, {}, &Entry::id);
        const bool present = entry != entries_.end() && entry->id == id;
        if (value == T{}) {
            if (present) {
                entries_.erase(entry);
            }
        } else if (present) {
            entry->value = value;
        } else {
            entries_.insert(entry, {id, value});
        }
    }

    void add(ItemId id, const T& value) { set(id, (*this)[id] + value); }

    [[nodiscard]] bool empty() const { return entries_.empty(); }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] auto begin() const { return entries_.begin(); }
    [[nodiscard]] auto end() const { return entries_.end(); }

    friend bool operator==(const ItemMap&, const ItemMap&) = default;

private:
    std::vector<Entry> entries_;
};

/// Levels, or numbers of units.
using Counts = ItemMap<Amount>;
/// Bonuses, in percent.
using Percents = ItemMap<double>;

} // namespace vzorce
