#include "games/ogame/calculators/reports/preview_table.h"

#include "core/locale/catalogue.h"
#include "games/ogame/calculators/reports/report_cells.h"
#include "games/ogame/data/items.h"

namespace vzorce::ogame {

Table start_preview(Message title) {
    return {.title = std::move(title), .columns = {"ogame.paste.what"_t, "ogame.paste.read_as"_t}};
}

void add_section(Text title, const std::optional<Counts>& items, Table& table) {
    Row heading{{Quantity(title).with_tone(Tone::Strong), unknown_cell()}};
    if (items) {
        heading.cells.back() = items->empty() ? Quantity("ogame.paste.none"_t) : Quantity();
    }
    table.rows.push_back(std::move(heading));
    add_counts(items.value_or(Counts()), table);
}

void add_counts(const Counts& items, Table& table) {
    for (const auto& [item, count] : items) {
        table.rows.push_back({{name_of(item), count}});
    }
}

void add_not_used(const std::vector<std::string>& texts, Table& table) {
    for (const std::string& text : texts) {
        table.rows.push_back({{text, Quantity("ogame.paste.not_used"_t).with_tone(Tone::Muted)}});
    }
}

Text option_label(const Input& choice, std::size_t option) {
    return find_text(std::string("ogame.in.").append(choice.name).append(".").append(choice.options[option]));
}

} // namespace vzorce::ogame
