// One of a world's files in the form that the device keeps, which takes next to no time to open.
#pragma once

#include "core/base/duration.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce::grepolis {

enum class WorldFile : std::uint8_t {
    Towns,     ///< Id, owner's id or 0, x, y, slot, points
    Players,   ///< Id, alliance's id or 0, points, towns
    Islands,   ///< x, y, type
    Alliances, ///< Id, members
    Unused,    ///< The conquests or the battle points
};

inline constexpr std::array used_files{WorldFile::Towns, WorldFile::Players, WorldFile::Islands,
                                       WorldFile::Alliances};

/// The module that turns a file into a WorldTable's bytes.
inline constexpr std::string_view reader_name = "grepolis_reader";

/// As the world publishes it, without ".txt".
std::string_view published_name(WorldFile file);

/// Rows that have an id are sorted by it.
struct WorldTable {
    WorldFile file = WorldFile::Unused;
    Instant date{};
    std::vector<std::int32_t> numbers{}; ///< Row after row
    /// Each row's name after a line break, and one more at the end. The islands have no names.
    std::string names = "\n";
    std::string folded_names = "\n";

    [[nodiscard]] std::size_t width() const;
    [[nodiscard]] std::size_t size() const { return numbers.size() / width(); }
    [[nodiscard]] std::span<const std::int32_t> row(std::size_t index) const {
        return std::span(numbers).subspan(index * width(), width());
    }

    /// The name must be on one line.
    void add_row(std::span<const std::int32_t> values, std::string_view name = {});
};

/// The reader puts it after a table whose text ended without a line break, as the game's never do.
inline constexpr std::string_view unfinished_mark = "?";

void append_table(std::string& bytes, const WorldTable& table);
/// Takes the first table off the bytes. It is empty if that is damaged or of another version.
std::optional<WorldTable> take_table(std::string_view& bytes);

} // namespace vzorce::grepolis
