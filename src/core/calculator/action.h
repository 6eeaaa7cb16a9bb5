// What a button or a table row of an answer does: it changes inputs, of this calculator or of another.
#pragma once

#include "core/base/quantity.h"
#include "core/calculator/calculator_id.h"
#include "core/calculator/inputs.h"

#include <optional>
#include <string>
#include <vector>

namespace vzorce {

struct Change {
    template <typename T>
    Change(const InputOf<T>& changed, std::type_identity_t<T> new_value)
        : input(&changed), value(Inputs::to_value(std::move(new_value))) {}
    /// Leaves the input out.
    explicit Change(const Input& left_out) : input(&left_out) {}

    /// A map keeps the entries that the change does not name, apart from the `cleared_items`.
    [[nodiscard]] Change merged(std::vector<ItemId> cleared_items = {}) const {
        Change copy = *this;
        copy.merge = true;
        copy.cleared = std::move(cleared_items);
        return copy;
    }

    const Input* input;
    Value value;
    bool merge = false;
    std::vector<ItemId> cleared;
};

struct Action {
    Message label;
    std::vector<Change> changes{};
    std::optional<CalculatorId> calculator{}; ///< The one to open and change; this one if empty
    bool to_profile = false;                  ///< The changes go to the game's profile instead
    std::string document{}; ///< Instead of changes: one of our own links or exports, to open
};

} // namespace vzorce
