#include "games/grepolis/world/names.h"

#include "core/base/unicode_text.h"

#include <algorithm>

namespace vzorce::grepolis {
namespace {

std::vector<std::uint32_t> breaks_in(std::string_view lines) {
    std::vector<std::uint32_t> places;
    for (std::size_t place = 0; place < lines.size(); ++place) {
        if (lines[place] == '\n') {
            places.push_back(static_cast<std::uint32_t>(place));
        }
    }
    return places;
}

} // namespace

NameIndex::NameIndex(const WorldTable& table)
    : table_(&table), breaks_(breaks_in(table.names)), folded_breaks_(breaks_in(table.folded_names)) {}

std::string NameIndex::operator[](std::size_t row) const {
    return table_->names.substr(breaks_[row] + 1, breaks_[row + 1] - breaks_[row] - 1);
}

template <typename Visit>
void NameIndex::for_each_match(std::string_view pattern, Visit visit) const {
    const std::string_view all = table_->folded_names;
    const std::uint32_t* line_end = folded_breaks_.data();
    for (std::size_t place = all.find(pattern); place != std::string_view::npos;
         place = all.find(pattern, *line_end)) {
        while (*line_end <= place) {
            ++line_end;
        }
        visit(static_cast<std::size_t>(line_end - folded_breaks_.data() - 1), place);
    }
}

std::optional<std::size_t> NameIndex::find(std::string_view name) const {
    std::optional<std::size_t> found;
    if (const std::string folded = fold(name); !folded.empty()) {
        for_each_match('\n' + folded + '\n', [&](std::size_t row, std::size_t /*place*/) {
            found = !found || (*this)[row] == trim(name) ? row : found;
        });
    }
    return found;
}

std::vector<std::size_t> NameIndex::complete(std::string_view typed, std::size_t count,
                                             const std::function<double(std::size_t)>& weight) const {
    const std::string folded = fold(typed);
    if (folded.empty()) {
        return {};
    }
    using Rank = std::pair<int, double>;
    std::vector<Rank> ranks;
    std::vector<std::size_t> rows;
    for_each_match(folded, [&](std::size_t row, std::size_t place) {
        const bool starts = place == folded_breaks_[row] + 1;
        const bool is_whole = starts && place + folded.size() == folded_breaks_[row + 1];
        const Rank rank(static_cast<int>(starts) + static_cast<int>(is_whole), weight(row));
        if (rows.size() < count || rank > ranks.back()) {
            const auto index = std::ranges::upper_bound(ranks, rank, std::greater()) - ranks.begin();
            ranks.insert(ranks.begin() + index, rank);
            rows.insert(rows.begin() + index, row);
            ranks.resize(std::min(ranks.size(), count));
            rows.resize(ranks.size());
        }
    });
    return rows;
}

} // namespace vzorce::grepolis
