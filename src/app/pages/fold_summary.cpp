#include "app/pages/fold_summary.h"

#include "app/pages/fields.h"
#include "app/view_model/input_list.h"
#include "core/calculator/labels.h"

namespace vzorce::app {
namespace {

void append(std::string& text, const std::string& more) {
    text += text.empty() || more.empty() ? more : "\u00a0· " + more;
}

std::string summarise_map(const Session& state, const Field& field, const Path& path) {
    std::string text;
    for (const Item* item : shown_items(state, field, std::span(&path, 1))) {
        const auto value =
            read_single(*field.input, at(state.scenario(), path / item->key), state.language());
        if (value && write_value(*field.input, *value) != 0) {
            append(text, state.translate(item->name) + "\u00a0" +
                             format_input_value(state.calculator(), *field.input, *value, state.language()));
        }
    }
    return text;
}

std::string summarise_value(const Session& state, const Input& input, const Value& value, Text name) {
    const Calculator& calculator = state.calculator();
    const std::string shown = format_input_value(calculator, input, value, state.language());
    if (shown.empty() || shown == format_default_value(calculator, input, state.language())) {
        return {};
    }
    const std::string label = state.translate(name);
    const auto* flag = std::get_if<bool>(&value);
    return flag != nullptr && *flag ? label : label + ":\u00a0" + shown;
}

std::string summarise_records(const Session& state, const Input& input, const std::vector<Inputs>& records) {
    std::string text;
    for (std::size_t i = 0; i < records.size(); ++i) {
        std::string name = record_name(records[i]);
        if (const Input& first = *input.record().inputs().front();
            first.kind == Kind::Item && records[i].has(first)) {
            name = summarise_value(state, first, records[i].value_of(first),
                                   label_of(state.calculator(), input));
        }
        append(text,
               name.empty() ? state.translate(numbered_label(state.calculator(), input, records, i)) : name);
    }
    return text;
}

} // namespace

std::string summarise_fields(const Session& state, std::span<const Field* const> fields, const Inputs& scope,
                             const Path& path) {
    std::string text;
    std::string lists; // These go last, as they are long and the end may be cut off
    for (const Field* field : fields) {
        const Input& input = *field->input;
        const Path field_path = path / input.name;
        const Value& value = scope.value_of(input);
        if (const auto* records = std::get_if<std::vector<Inputs>>(&value)) {
            append(lists, summarise_records(state, input, *records));
        } else if (input.is_map()) {
            append(lists, summarise_map(state, *field, field_path));
        } else if (!from_device(input, at(state.scenario(), path))) {
            append(text, summarise_value(state, input, value, label_of(state.calculator(), input)));
        }
    }
    append(text, lists);
    return text;
}

} // namespace vzorce::app
