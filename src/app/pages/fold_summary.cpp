#include "app/pages/fold_summary.h"

#include "app/pages/fields.h"
#include "app/view_model/input_list.h"
#include "core/calculator/labels.h"

namespace vzorce::app {
namespace {

void append(std::string& text, const std::string& more) {
    text += text.empty() || more.empty() ? more : "\u00a0· " + more;
}

std::string summarise_map(Session& session, const Field& field, const Path& path) {
    std::string text;
    for (const Item* item : shown_items(session, field, std::span(&path, 1))) {
        const auto value =
            read_single(*field.input, at(session.scenario(), path / item->key), session.language());
        if (value && write_value(*field.input, *value) != 0) {
            append(text,
                   session.translate(item->name) + "\u00a0" +
                       format_input_value(session.calculator(), *field.input, *value, session.language()));
        }
    }
    return text;
}

std::string summarise_value(Session& session, const Input& input, const Value& value, Text name) {
    const Calculator& calculator = session.calculator();
    const std::string shown = format_input_value(calculator, input, value, session.language());
    if (shown.empty() || shown == format_default_value(calculator, input, session.language())) {
        return {};
    }
    const std::string label = session.translate(name);
    const auto* flag = std::get_if<bool>(&value);
    return flag != nullptr && *flag ? label : label + ":\u00a0" + shown;
}

std::string summarise_records(Session& session, const Input& input, const std::vector<Inputs>& records) {
    std::string text;
    for (std::size_t i = 0; i < records.size(); ++i) {
        std::string name = record_name(records[i]);
        if (const Input& first = *input.record().inputs().front();
            first.kind == Kind::Item && records[i].has(first)) {
            name = summarise_value(session, first, records[i].value_of(first),
                                   label_of(session.calculator(), input));
        }
        append(text, name.empty()
                         ? session.translate(numbered_label(session.calculator(), input, records[i], i + 1))
                         : name);
    }
    return text;
}

} // namespace

std::string summarise_fields(Session& session, std::span<const Field* const> fields, const Inputs& scope,
                             const Path& path) {
    std::string text;
    std::string lists; // These go last, as they are long and the end may be cut off
    for (const Field* field : fields) {
        const Input& input = *field->input;
        const Path field_path = path / input.name;
        const Value& value = scope.value_of(input);
        if (const auto* records = std::get_if<std::vector<Inputs>>(&value)) {
            append(lists, summarise_records(session, input, *records));
        } else if (input.is_map()) {
            append(lists, summarise_map(session, *field, field_path));
        } else if (!from_device(input, at(session.scenario(), path))) {
            append(text, summarise_value(session, input, value, label_of(session.calculator(), input)));
        }
    }
    append(text, lists);
    return text;
}

} // namespace vzorce::app
