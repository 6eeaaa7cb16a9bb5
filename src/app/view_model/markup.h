// Writes headings, lists and tables as plain text, for Discord, or as BBCode. Every text is escaped, as it
// may be a player's.
#pragma once

#include "core/calculator/calculator.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce::app {

enum class Dialect : std::uint8_t { Plain, Discord, BBCode };

struct Markup {
    Dialect dialect;
    TableCodes table_codes{};
};

/// A table's column with its texts, the first of which is the heading.
struct TextColumn {
    std::vector<std::string> cells;
    bool numeric = false;
};

/// Counts as Discord does, where a character outside the Basic Multilingual Plane is two.
std::size_t length_in_utf16(std::string_view text);

class MarkupWriter {
public:
    explicit MarkupWriter(const Markup& markup) : markup_(markup) {}

    [[nodiscard]] std::string escaped(std::string_view text) const;
    [[nodiscard]] std::string bold(std::string_view text) const;

    void heading(std::string_view text);
    void item(const std::string& marked_up);
    void line(const std::string& marked_up) { text_ += marked_up + '\n'; }
    /// There must be a column, and all must be equally long.
    void table(const std::vector<TextColumn>& columns);
    // A link is not escaped, as it has no characters that are special inside one.
    void link(const std::string& address);
    /// For a link without a site, which can only be copied.
    void bare_link(std::string_view label, const std::string& fragment);

    std::string take() { return std::move(text_); }

private:
    [[nodiscard]] bool is(Dialect dialect) const { return markup_.dialect == dialect; }
    void rows_between(const std::vector<TextColumn>& columns, const TableCodes& codes);
    void rows_as_items(const std::vector<TextColumn>& columns);

    Markup markup_;
    std::string text_;
};

} // namespace vzorce::app
