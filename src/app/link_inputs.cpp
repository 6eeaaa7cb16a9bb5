#include "app/link_inputs.h"

#include "app/state/pins.h"
#include "core/account/shared_inputs.h"
#include "core/base/json_edit.h"

namespace vzorce::app {

void write_link_inputs(Json& scenario, const Workspace& workspace, const AnswerCache& answers) {
    const bool varied =
        scenario.contains("sweep") || scenario.contains("solve") || scenario.contains("compare");
    const auto needed_of = [&](const Inputs& inputs) {
        return workspace.visiting() ? write_inputs(inputs)
                                    : inputs_to_share(workspace.calculator(), inputs,
                                                      workspace.page().own_inputs, varied, answers.dataset());
    };
    Json needed = needed_of(answers.current().inputs);
    if (answers.pins().empty()) {
        scenario["inputs"] = std::move(needed);
        return;
    }

    // An input that one of them needs stays in all, or it would show as a difference.
    for (const CachedAnswer& pin : answers.pins()) {
        put_all(needed, pin.errors.empty() ? needed_of(pin.inputs) : Json::object());
    }
    const auto shared_of = [&](const Inputs& inputs) {
        Json shared = write_inputs(inputs);
        for (const Input* input : inputs.form().inputs()) {
            if (!needed.contains(input->name)) {
                shared.erase(input->name);
            }
        }
        return shared;
    };
    scenario["inputs"] = shared_of(answers.current().inputs);
    for (std::size_t index = 0; const CachedAnswer& pin : answers.pins()) {
        if (Json& written = scenario["compare"][index++];
            pin.errors.empty() && !written.contains(follows_key)) {
            written = as_changes(shared_of(pin.inputs), member(scenario, "inputs"));
        }
    }
}

} // namespace vzorce::app
