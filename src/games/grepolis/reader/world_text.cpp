#include "games/grepolis/reader/world_text.h"

#include "core/base/limits.h"
#include "core/base/percent_encoding.h"
#include "core/base/unicode_text.h"
#include "games/grepolis/rules/map.h"

#include <algorithm>
#include <charconv>
#include <limits>

namespace vzorce::grepolis::reader {
namespace {

constexpr std::size_t max_cells = 7;
constexpr Amount no_number = -1;

/// A line's cells. Names are percent-encoded, so any separator that a spreadsheet writes is safe to split at.
class Line {
public:
    explicit Line(std::string_view text) {
        const auto is_separator = [](char c) { return c == ',' || c == ';' || c == '\t'; };
        for (std::size_t index = 0;; ++index) {
            const auto length =
                static_cast<std::size_t>(std::ranges::find_if(text, is_separator) - text.begin());
            if (const std::string_view cell = without_padding(text.substr(0, length)); !cell.empty()) {
                size_ = index + 1;
                cells_[std::min(index, max_cells)] = cell;
            }
            if (length == text.size()) {
                break;
            }
            text.remove_prefix(length + 1);
        }
    }

    /// Without any empty cells at its end.
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::string_view text(std::size_t index) const { return cells_[index]; }

    [[nodiscard]] Amount number(std::size_t index) const {
        const std::string_view cell = cells_[index];
        Amount value = 0;
        const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), value);
        // A leading zero shows a number that was split at its thousands.
        const bool is_whole = error == std::errc() && end == cell.data() + cell.size() && value >= 0 &&
                              (cell.size() == 1 || cell.front() != '0');
        return is_whole ? value : no_number;
    }

    /// The shape has a letter for each cell: `n` for a number that fits 32 bits, `o` for one that may be
    /// missing, `N` for any number, `w` for a word that is no number, and `t` for any name.
    [[nodiscard]] bool has_shape(std::string_view shape) const {
        if (size_ != shape.size()) {
            return false;
        }
        for (std::size_t index = 0; index < size_; ++index) {
            if (!fits_letter(index, shape[index])) {
                return false;
            }
        }
        return true;
    }

private:
    static std::string_view without_padding(std::string_view cell) {
        const auto is_padding = [](char c) { return c == ' ' || c == '"'; };
        while (!cell.empty() && is_padding(cell.front())) {
            cell.remove_prefix(1);
        }
        while (!cell.empty() && is_padding(cell.back())) {
            cell.remove_suffix(1);
        }
        return cell;
    }

    [[nodiscard]] bool fits_letter(std::size_t index, char letter) const {
        constexpr std::size_t max_encoded_bytes = 3 * limits::field_bytes;
        if (letter == 't') {
            // A spreadsheet turns a name such as =A into #NAME?, but the game writes # as %23.
            return cells_[index].size() <= max_encoded_bytes && !cells_[index].starts_with('#');
        }
        if (cells_[index].empty()) {
            return letter == 'o';
        }
        const Amount value = number(index);
        if (letter == 'w' || value == no_number) {
            return letter == 'w' && value == no_number;
        }
        return letter == 'N' || value <= std::numeric_limits<std::int32_t>::max();
    }

    std::array<std::string_view, max_cells + 1> cells_{};
    std::size_t size_ = 0;
};

bool has_place(const Line& line, std::size_t first) {
    constexpr Amount fields = Amount{fields_per_ocean} * oceans_across;
    return line.number(first) < fields && line.number(first + 1) < fields;
}

/// Whether the file could have the line. A player's line and an alliance's may look alike.
bool is_possible(WorldFile file, const Line& line) {
    constexpr Amount max_slot = 99;
    switch (file) {
    case WorldFile::Towns:
        return line.has_shape("notnnnn") && has_place(line, 3) && line.number(5) <= max_slot;
    case WorldFile::Players: return line.has_shape("ntonnn");
    case WorldFile::Islands: return line.has_shape("nnnnnww") && has_place(line, 1);
    case WorldFile::Alliances: return line.has_shape("ntNnnn");
    case WorldFile::Unused: return line.has_shape("nNnooon") || line.has_shape("nnN");
    }
    return false;
}

/// The file that a line most likely is of.
std::optional<WorldFile> likeliest_file(const Line& line) {
    constexpr Amount least_points_per_town = 20;
    constexpr Amount time_of_first_world = 1'250'000'000; // No player's id is that high
    const auto is = [&line](WorldFile file) { return is_possible(file, line); };
    if (is(WorldFile::Unused) && (line.size() < max_cells || line.number(1) > time_of_first_world)) {
        return WorldFile::Unused;
    }
    // An alliance has its points and towns where a player has an alliance and points.
    if (is(WorldFile::Alliances) &&
        line.number(2) / least_points_per_town >= std::max<Amount>(1, line.number(3))) {
        return WorldFile::Alliances;
    }
    if (is(WorldFile::Players) &&
        line.number(3) / least_points_per_town >= std::max<Amount>(1, line.number(5))) {
        return WorldFile::Players;
    }
    if (is(WorldFile::Towns) || is(WorldFile::Islands)) {
        return is(WorldFile::Towns) ? WorldFile::Towns : WorldFile::Islands;
    }
    return std::nullopt;
}

/// Calls `visit` with each line that has cells and its number, until that returns false.
template <typename Visit>
void for_each_line(std::string_view text, Visit visit) {
    const auto is_break = [](char c) { return c == '\n' || c == '\r'; };
    for (Amount number = 1; !text.empty(); ++number) {
        const auto length = static_cast<std::size_t>(std::ranges::find_if(text, is_break) - text.begin());
        if (const Line line(text.substr(0, length)); line.size() > 0 && !visit(line, number)) {
            return;
        }
        text.remove_prefix(length);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
}

std::optional<WorldFile> recognise(std::string_view text) {
    constexpr int lines_to_judge = 2000;
    std::array<int, used_files.size() + 1> votes{};
    int judged = 0;
    for_each_line(text, [&](const Line& line, Amount /*number*/) {
        const std::optional<WorldFile> file = likeliest_file(line);
        if (file) {
            ++votes[static_cast<std::size_t>(*file)];
        }
        // A player or an alliance without points could be either.
        judged += file || !is_possible(WorldFile::Players, line) || line.number(3) > 0 ? 1 : 0;
        return judged < lines_to_judge;
    });
    const auto most = std::ranges::max_element(votes); // NOLINT(*-qualified-auto): no pointer in libc++
    return 2 * *most > judged ? std::optional(static_cast<WorldFile>(most - votes.begin())) : std::nullopt;
}

/// Broken UTF-8 becomes U+FFFD, and a control character a space.
std::string decode_name(std::string_view cell) {
    std::string encoded(cell);
    std::ranges::replace(encoded, '+', ' ');
    const std::string bytes = percent_decode(encoded);
    std::string name;
    for (std::string_view rest = bytes;
         !rest.empty() && name.size() + sizeof(char32_t) <= limits::field_bytes;) {
        append_character(name, std::max(take_character(rest), U' '));
    }
    return std::string(trim(name));
}

struct TextRow {
    std::array<std::int32_t, max_cells - 1> values;
    std::string_view name;
    Amount line;
};

/// In the columns of WorldTable.
TextRow read_row(WorldFile file, const Line& line, Amount number) {
    const auto at = [&line](std::size_t index) {
        return static_cast<std::int32_t>(std::max<Amount>(0, line.number(index)));
    };
    switch (file) {
    case WorldFile::Towns: return {{at(0), at(1), at(3), at(4), at(5), at(6)}, line.text(2), number};
    case WorldFile::Players: return {{at(0), at(2), at(3), at(5)}, line.text(1), number};
    case WorldFile::Islands: return {{at(1), at(2), at(3)}, {}, number};
    default: return {{at(0), at(4)}, line.text(1), number};
    }
}

} // namespace

Result<std::optional<WorldTable>> read_world_text(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\ufeff";
    text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    const std::optional<WorldFile> file = recognise(text);
    if (!file || file == WorldFile::Unused) {
        return file ? std::optional(WorldTable()) : std::nullopt;
    }

    std::vector<TextRow> rows;
    std::optional<Amount> bad_line;
    for_each_line(text, [&](const Line& line, Amount number) {
        if (is_possible(*file, line)) {
            rows.push_back(read_row(*file, line, number));
        } else {
            bad_line = number;
        }
        return !bad_line;
    });
    if (bad_line) {
        return fail({"grepolis.world.error.line"_t, {*bad_line}});
    }
    if (file != WorldFile::Islands) {
        const auto id_of = [](const TextRow& row) { return row.values.front(); };
        std::ranges::stable_sort(rows, {}, id_of);
        if (const auto twin = std::ranges::adjacent_find(rows, {}, id_of); twin != rows.end()) {
            return fail({"grepolis.world.error.repeated"_t, {std::next(twin)->line}});
        }
    }
    WorldTable table{*file};
    for (const TextRow& row : rows) {
        table.add_row(std::span(row.values).first(table.width()), decode_name(row.name));
    }
    return std::optional(std::move(table));
}

} // namespace vzorce::grepolis::reader
