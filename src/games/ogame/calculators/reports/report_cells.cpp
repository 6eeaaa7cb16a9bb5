#include "games/ogame/calculators/reports/report_cells.h"

namespace vzorce::ogame {

Quantity unknown_cell() {
    return Quantity("ogame.paste.unknown"_t).with_tone(Tone::Muted);
}

Quantity amount_cell(const Quantity& amount, bool at_least) {
    return at_least ? Message("ogame.paste.at_least"_t, {amount}) : amount;
}

Quantity defence_status_cell(const Report& report) {
    switch (report.defence_status()) {
    case DefenceStatus::None: return Quantity("ogame.paste.undefended"_t).with_tone(Tone::Good);
    case DefenceStatus::Defended: return Quantity("ogame.paste.defended"_t).with_tone(Tone::Bad);
    default: return unknown_cell();
    }
}

} // namespace vzorce::ogame
