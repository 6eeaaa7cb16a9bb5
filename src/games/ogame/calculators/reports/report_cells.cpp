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

Quantity name_cell(const Report& report) {
    return report.is_moon == true ? Quantity(Message("ogame.paste.moon_named"_t, {report.planet}))
                                  : report.planet;
}

Quantity age_cell(Instant then, Instant now) {
    const Seconds age = now - then;
    if (age < 1min) {
        return "ogame.paste.just_now"_t;
    }
    const Seconds step = age < 24h ? 1min : 1h;
    return Message("ogame.paste.ago"_t, {age - age % step});
}

} // namespace vzorce::ogame
