#include "games/grepolis/world/table.h"

#include "core/base/unicode_text.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace vzorce::grepolis {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::uint32_t table_version = 1;

struct TableHeader {
    std::uint32_t version;
    std::uint32_t file;
    std::int64_t date;
    std::uint64_t number_bytes;
    std::uint64_t name_bytes;
    std::uint64_t folded_bytes;
};

template <typename T>
void append_raw(std::string& bytes, std::span<const T> values) {
    bytes.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
}

/// Fills a vector or a string with the next `count` bytes.
template <typename Container>
bool take_raw(std::string_view& bytes, std::uint64_t count, Container& values) {
    constexpr std::size_t element_size = sizeof(typename Container::value_type);
    if (count > bytes.size() || count % element_size != 0) {
        return false;
    }
    const auto size = static_cast<std::size_t>(count);
    values.resize(size / element_size);
    bytes.copy(reinterpret_cast<char*>(values.data()), size);
    bytes.remove_prefix(size);
    return true;
}

bool has_lines(const std::string& names, std::size_t count) {
    return names.starts_with('\n') && names.ends_with('\n') &&
           std::cmp_equal(std::ranges::count(names, '\n'), count + 1);
}

} // namespace

std::string_view published_name(WorldFile file) {
    static constexpr auto names =
        std::to_array<std::string_view>({"towns", "players", "islands", "alliances"});
    return names.at(static_cast<std::size_t>(file));
}

std::size_t WorldTable::width() const {
    static constexpr auto widths = std::to_array<std::size_t>({6, 4, 3, 2, 1});
    return widths[static_cast<std::size_t>(file)];
}

void WorldTable::add_row(std::span<const std::int32_t> values, std::string_view name) {
    numbers.insert(numbers.end(), values.begin(), values.end());
    if (file != WorldFile::Islands) {
        (names += name) += '\n';
        (folded_names += fold(name)) += '\n';
    }
}

void append_table(std::string& bytes, const WorldTable& table) {
    const TableHeader header{table_version,
                             static_cast<std::uint32_t>(table.file),
                             table.date.time_since_epoch().count(),
                             std::span(table.numbers).size_bytes(),
                             table.names.size(),
                             table.folded_names.size()};
    append_raw(bytes, std::span(&header, 1));
    append_raw(bytes, std::span(table.numbers));
    (bytes += table.names) += table.folded_names;
}

std::optional<WorldTable> take_table(std::string_view& bytes) {
    std::vector<TableHeader> headers;
    if (!take_raw(bytes, sizeof(TableHeader), headers)) {
        return std::nullopt;
    }
    const TableHeader& header = headers.front();
    if (header.version != table_version || header.file > used_files.size()) {
        return std::nullopt;
    }
    WorldTable table{static_cast<WorldFile>(header.file), Instant(Seconds(header.date))};
    if (!take_raw(bytes, header.number_bytes, table.numbers) ||
        !take_raw(bytes, header.name_bytes, table.names) ||
        !take_raw(bytes, header.folded_bytes, table.folded_names)) {
        return std::nullopt;
    }
    const std::size_t named = table.file == WorldFile::Islands ? 0 : table.size();
    const bool is_whole = table.numbers.size() % table.width() == 0 && has_lines(table.names, named) &&
                          has_lines(table.folded_names, named);
    return is_whole ? std::optional(std::move(table)) : std::nullopt;
}

} // namespace vzorce::grepolis
