#include "games/ogame/calculators/reports/report_cells.h"

namespace vzorce::ogame {

Quantity unknown_cell() {
    return Quantity("ogame.paste.unknown"_t).toned(Tone::Muted);
}

Quantity amount_cell(const Quantity& amount, bool at_least) {
    return at_least ? Message("ogame.paste.at_least"_t, {amount}) : amount;
}

Quantity defence_status_cell(const Report& report) {
    switch (report.guard()) {
    case Guard::None: return Quantity("ogame.paste.undefended"_t).toned(Tone::Good);
    case Guard::Defended: return Quantity("ogame.paste.defended"_t).toned(Tone::Bad);
    default: return unknown_cell();
    }
}

} // namespace vzorce::ogame
