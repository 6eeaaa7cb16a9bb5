#include "app/pages/digest.h"

#include "app/pages/fields.h"
#include "app/view_model/input_list.h"
#include "core/calculator/labels.h"

namespace vzorce::app {
namespace {

void append(std::string& words, const std::string& more) {
    words += words.empty() || more.empty() ? more : "\u00a0· " + more;
}

std::string digest_map(Session& session, const Field& field, const Path& path) {
    std::string words;
    for (const Item* item : shown_items(session, field, std::span(&path, 1))) {
        const auto value =
            read_single(*field.input, at(session.scenario(), path / item->key), session.language());
        if (value && write_value(*field.input, *value) != 0) {
            append(words, session.translate(item->name) + "\u00a0" +
                              show_value(session.calculator(), *field.input, *value, session.language()));
        }
    }
    return words;
}

std::string digest_records(Session& session, const Input& input, const std::vector<Inputs>& records) {
    std::string words;
    for (std::size_t i = 0; i < records.size(); ++i) {
        const std::string name = name_of(records[i]);
        append(words, name.empty()
                          ? session.translate({label_of(session.calculator(), input, "one"), {i + 1}})
                          : name);
    }
    return words;
}

std::string digest_value(Session& session, const Input& input, const Value& value) {
    const Calculator& calculator = session.calculator();
    const std::string shown = show_value(calculator, input, value, session.language());
    if (shown.empty() || shown == show_neutral(calculator, input, session.language())) {
        return {};
    }
    const std::string label = session.translate(label_of(calculator, input));
    const auto* flag = std::get_if<bool>(&value);
    return flag != nullptr && *flag ? label : label + ":\u00a0" + shown;
}

} // namespace

std::string digest(Session& session, std::span<const Field* const> fields, const Inputs& scope,
                   const Path& path) {
    std::string words;
    std::string lists; // Last, as they are long and the end may be cut off
    for (const Field* field : fields) {
        const Input& input = *field->input;
        const Path place = path / input.name;
        const Value& value = scope.value_of(input);
        if (const auto* records = std::get_if<std::vector<Inputs>>(&value)) {
            append(lists, digest_records(session, input, *records));
        } else if (input.is_map()) {
            append(lists, digest_map(session, *field, place));
        } else if (!from_device(input, at(session.scenario(), path))) {
            append(words, digest_value(session, input, value));
        }
    }
    append(words, lists);
    return words;
}

const Input* name_input(const Form& form) {
    const auto input = std::ranges::find(form.inputs(), Kind::Line, &Input::kind);
    return input != form.inputs().end() ? *input : nullptr;
}

std::string name_of(const Inputs& record) {
    const Input* input = name_input(record.form());
    return input != nullptr ? record[InputOf<std::string>{*input}] : std::string();
}

} // namespace vzorce::app
