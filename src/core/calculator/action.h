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

    /// Merges into a map instead of replacing it: the other entries stay, except for `cleared_items`.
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
    /// The calculator to open and change. If it is empty, the current one is changed.
    std::optional<CalculatorId> calculator{};
    bool to_profile = false; ///< The changes go to the game's profile instead
    std::string document{};  ///< A link or an export to open instead of making changes
};

} // namespace vzorce
