// Finds the rows of a table by their names, whatever the case and the accents.
#pragma once

#include "games/grepolis/world/table.h"

#include <functional>

namespace vzorce::grepolis {

class NameIndex {
public:
    /// The table must outlive the index.
    explicit NameIndex(const WorldTable& table);

    [[nodiscard]] std::string operator[](std::size_t row) const;

    /// Prefers the row that is written just so.
    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;

    /// The best rows whose names contain the text: whole names, then those that start with it, then the
    /// others, each by their weight.
    [[nodiscard]] std::vector<std::size_t>
    complete(std::string_view typed, std::size_t count,
             const std::function<double(std::size_t row)>& weight) const;

private:
    /// Calls `visit` with the row and the place of each row's first occurrence of the pattern.
    template <typename Visit>
    void for_each_match(std::string_view pattern, Visit visit) const;

    const WorldTable* table_;
    /// The places of the line breaks.
    std::vector<std::uint32_t> breaks_;
    std::vector<std::uint32_t> folded_breaks_;
};

} // namespace vzorce::grepolis
