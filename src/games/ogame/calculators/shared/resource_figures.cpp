#include "games/ogame/calculators/shared/resource_figures.h"

#include "games/ogame/data/items.h"

namespace vzorce::ogame {

void set_each(const PerResource<Output>& outputs, const Resources& values, Answer& out) {
    for (const Resource resource : all_resources) {
        out.set(outputs[resource], values[resource]);
    }
}

Quantity signed_amount_cell(Amount amount) {
    const Tone tone = amount < 0 ? Tone::Bad : Tone::Plain;
    return Quantity(amount).with_tone(amount == 0 ? Tone::Muted : tone);
}

Row resource_row(Quantity first, const Resources& amounts, std::initializer_list<Quantity> more) {
    Row row{.cells = {std::move(first)}};
    for (const Resource resource : all_resources) {
        row.cells.push_back(signed_amount_cell(amounts[resource]));
    }
    row.cells.insert(row.cells.end(), more);
    return row;
}

std::vector<Message> resource_columns(Text first, std::initializer_list<Text> more) {
    std::vector<Message> columns{first};
    for (const Resource resource : all_resources) {
        columns.emplace_back(name_of(resource));
    }
    columns.insert(columns.end(), more.begin(), more.end());
    return columns;
}

} // namespace vzorce::ogame
