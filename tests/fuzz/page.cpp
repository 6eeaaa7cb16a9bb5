// The game's pages, exports and server data: through the reader, the paste box and the import.
#include "core/base/json_edit.h"
#include "fuzz/fuzzing.h"
#include "games/ogame/import/paste_json.h"
#include "games/registry.h"
#include "support/audit.h"
#include "support/generator.h"

namespace vzorce {

void fuzz(std::string_view text) {
    static const Calculator& calculator = *registry().find("ogame.paste");
    static Scenario scenario =
        read_scenario(test::example_of(*registry().find_game("ogame"), calculator), registry()).value();

    const PasteBox& box = *calculator.paste_box;
    const Result<Reading> reading =
        convert_paste(box.converter, text).and_then([&box](const std::string& converted) {
            return box.read({converted, "", Instant()});
        });
    if (!reading) {
        return;
    }
    require(is_facts(reading->value), "only facts are kept");
    scenario.inputs.set_value(*box.input, reading->value);
    require_none(test::audit(registry(), scenario, calculate(calculator, scenario.inputs)));
}

} // namespace vzorce
