#include "games/grepolis/calculators/forum.h"

namespace vzorce::grepolis::forum {
namespace {

template <typename Cell>
void append_row(const std::vector<Cell>& cells, const RowCodes& codes, std::vector<Quantity>& parts) {
    for (const Cell& cell : cells) {
        parts.emplace_back(std::string(&cell == cells.data() ? codes.start : codes.between));
        parts.emplace_back(cell);
    }
    parts.emplace_back(std::string(codes.end) + '\n');
}

} // namespace

std::string text(std::string_view typed) {
    // BBCode has no escape, but a zero-width space breaks a tag up.
    std::string safe;
    for (const char character : typed) {
        safe += character;
        safe += character == '[' ? "\u200b" : "";
    }
    return safe;
}

std::string player_link(std::string_view name) {
    return "[player]" + text(name) + "[/player]";
}

Quantity table(const Table& figure) {
    std::vector<Quantity> parts{figure.title, std::string("\n[table]\n")};
    append_row(figure.columns, table_codes.head, parts);
    for (const Row& row : figure.rows) {
        append_row(row.cells, table_codes.row, parts);
    }
    parts.emplace_back(std::string("[/table]"));
    return joined(parts);
}

Quantity joined(std::span<const Quantity> parts) {
    if (parts.size() <= 1) {
        return parts.empty() ? Quantity() : parts.front();
    }
    // Halving keeps the messages of a long table shallow.
    const std::size_t half = parts.size() / 2;
    return Message("grepolis.forum.joined"_t, {joined(parts.first(half)), joined(parts.subspan(half))});
}

} // namespace vzorce::grepolis::forum
