// Pinned scenarios beside the open one, with their differences marked.
#include "app/pages/fields.h"
#include "app/pages/page.h"
#include "app/state/pins.h"
#include "app/view_model/input_list.h"
#include "core/base/limits.h"
#include "core/base/unicode_text.h"
#include "core/calculator/labels.h"
#include "core/locale/format.h"

namespace vzorce::app {
namespace {

Message pin_name(std::size_t index) {
    return {"app.compare.pin_number"_t, {index + 1}};
}

void add_pin(Session& session, Json inputs, const Message& confirmation) {
    Json pins = member(session.scenario(), "compare");
    if (!pins.is_array()) {
        pins = Json::array();
    }
    // NOLINTNEXTLINE(*-use-ranges): a Json is no standard range
    if (const auto same = std::find(pins.begin(), pins.end(), inputs); same != pins.end()) {
        session.toast({"app.toast.pinned_already"_t, {pin_name(same - pins.begin())}});
    } else if (pins.size() >= limits::pins) {
        session.toast({"app.toast.pins_full"_t, {limits::pins}});
    } else {
        pins.push_back(std::move(inputs));
        session.workspace().set({"compare"}, pins);
        session.confirm_edit(confirmation);
    }
}

Quantity value_of(const CachedAnswer& each, const Output& output) {
    const ResultValue* result_value = each.answer && !each.stale ? each.answer->find(output.name) : nullptr;
    return result_value != nullptr ? result_value->value.with_tone(Tone::Plain) : Quantity();
}

/// No-break spaces make a narrow column wrap a difference as a whole.
std::string with_no_break_spaces(std::string_view text) {
    std::string joined;
    for (const std::string_view word : split(text, ' ')) {
        joined.append(joined.empty() ? "" : "\u00a0").append(word);
    }
    return joined;
}

/// Returns the value together with its difference from `base`, which is the first pin's value.
Quantity with_difference(const Quantity& value, const Quantity& base, Language language) {
    if (format_value(value, language) == format_value(base, language)) {
        return value.with_tone(Tone::Muted);
    }
    if (!value.number() || !base.number() || std::holds_alternative<bool>(base.content)) {
        return value.with_tone(Tone::Strong);
    }
    const double difference = *value.number() - *base.number();
    const Quantity size = base.unit == Unit::Percent
                              ? Quantity(Message("app.compare.points"_t, {std::abs(difference)}))
                              : Quantity(std::abs(difference)).in(base.unit);
    return Quantity(Message(difference > 0 ? "app.compare.more"_t : "app.compare.less"_t,
                            {value, with_no_break_spaces(format_value(size, language))}))
        .with_tone(Tone::Strong);
}

bool is_headline(const CachedAnswer& cached, const Output& output) {
    const ResultValue* result = cached.answer ? cached.answer->find(output.name) : nullptr;
    return (result != nullptr ? result->prominence : output.prominence) == Prominence::Headline;
}

void add_result_rows(const Session& state, Table& table) {
    const Language language = state.language();
    const auto pins = state.answers().pins();
    for (const Output* output : state.calculator().results) {
        const Quantity current = value_of(state.answers().current(), *output);
        const Quantity base = value_of(pins.front(), *output);
        Row row{{label_of(state.calculator(), *output), with_difference(current, base, language), base},
                is_headline(state.answers().current(), *output)};
        for (const CachedAnswer& pin : pins.subspan(1)) {
            row.cells.push_back(with_difference(value_of(pin, *output), base, language));
        }
        const auto differs = [](const Quantity& cell) { return cell.tone == Tone::Strong; };
        const bool shown =
            output->prominence != Prominence::Hidden && !format_value(current, language).empty();
        if (shown || std::ranges::any_of(row.cells, differs)) {
            table.rows.push_back(std::move(row));
        }
    }
}

/// Returns the text to show for an input that a scenario leaves out.
std::string omitted_input_text(const Session& state, const std::string& path) {
    const Field* field = state.calculator().form.find_field(path);
    const std::string fallback =
        field != nullptr ? format_default_value(state.calculator(), *field->input, state.language()) : "";
    return fallback.empty() ? "–" : fallback;
}

/// A record goes by its name only if it has that name in every column.
std::string input_row_label(const Session& state, const std::string& path) {
    const auto label_in = [&](const Inputs& inputs) {
        return describe_path(state.calculator(), inputs, path, state.language());
    };
    const std::string label = label_in(state.answers().current().inputs);
    const bool agreed = std::ranges::all_of(
        state.answers().pins(), [&](const CachedAnswer& pin) { return label_in(pin.inputs) == label; });
    return agreed ? label
                  : describe_path(state.calculator(), state.calculator().form, path, state.language());
}

void add_input_rows(const Session& state, Table& table) {
    const Calculator& calculator = state.calculator();
    std::vector<std::vector<ListedInput>> lists{
        list_inputs(calculator, state.answers().current().inputs, state.language())};
    for (const CachedAnswer& pin : state.answers().pins()) {
        lists.push_back(list_inputs(calculator, pin.inputs, state.language()));
    }
    std::vector<std::string> paths;
    for (const auto& list : lists) {
        for (const ListedInput& input : list) {
            if (std::ranges::find(paths, input.path) == paths.end()) {
                paths.push_back(input.path);
            }
        }
    }
    for (const std::string& path : paths) {
        std::vector<std::string> values;
        for (const auto& list : lists) {
            const auto input = std::ranges::find(list, path, &ListedInput::path);
            values.push_back(input != list.end() ? input->value : omitted_input_text(state, path));
        }
        if (std::ranges::count(values, values.front()) != std::ssize(values)) {
            Row& row = table.rows.emplace_back();
            row.cells.push_back(Quantity(input_row_label(state, path)).with_tone(Tone::Muted));
            row.cells.insert(row.cells.end(), values.begin(), values.end());
        }
    }
}

bool is_input_row(const Row& row) {
    return row.cells.front().tone == Tone::Muted;
}

/// Returns the table with each result in place of its words about the difference, for a spreadsheet.
Table with_bare_results(Table table) {
    for (Row& row : table.rows) {
        for (Quantity& cell : row.cells) {
            const auto* words = std::get_if<Message>(&cell.content);
            if (words != nullptr &&
                (words->text == "app.compare.more"_t || words->text == "app.compare.less"_t)) {
                cell = Quantity(words->arguments.front());
            }
        }
    }
    return table;
}

Node unpin_button(const Session& state, std::size_t index) {
    const bool last = state.answers().pins().size() == 1;
    const auto remove = [index, last](Session& session, std::string_view) {
        session.workspace().set(last ? Path{"compare"} : Path{"compare", std::to_string(index)}, nullptr);
    };
    Node node =
        button("compare.remove." + std::to_string(index),
               state.translate({"app.remove_named"_t, {pin_name(index)}}), remove, Look::Plain, Icon::Close);
    node.value = state.translate(pin_name(index));
    node.press_group = "compare.remove";
    return node;
}

} // namespace

void pin_scenario(Session& session) {
    Json inputs = write_inputs(session.answers().current().inputs);
    for (const Input* input : session.calculator().form.inputs()) {
        if (from_device(*input, member(session.scenario(), "inputs"))) {
            inputs.erase(input->name); // A pinned time would later show as a difference
        }
    }
    add_pin(session, std::move(inputs), "app.toast.pinned"_t);
}

void add_compare_entries(const Session& state, Node& dialog) {
    const CachedAnswer& current = state.answers().current();
    if (!current.errors.empty()) {
        return;
    }
    dialog.add(menu_entry(state, "menu.pin", "app.compare.pin"_t, pin_scenario));
    for (const Input* input : state.calculator().form.inputs()) {
        const Field* field = state.calculator().form.find_field(input->name);
        if (field == nullptr || !field->title) {
            continue;
        }
        const Amount chosen = current.inputs[InputOf<Amount>{*input}];
        for (const std::string_view option : input->options) {
            if (option != input->options[static_cast<std::size_t>(chosen)]) {
                const Message label("app.compare.with"_t, {label_of(state.calculator(), *input, option)});
                dialog.add(menu_entry(state, "menu.compare." + std::string(option), label,
                                      [input, option](Session& session) {
                                          Json pin = Json::object();
                                          pin[follows_key] = true;
                                          pin[input->name] = option;
                                          add_pin(session, std::move(pin), "app.toast.compared"_t);
                                      }));
            }
        }
    }
}

std::optional<Table> comparison_table(const Session& state) {
    if (state.answers().pins().empty()) {
        return std::nullopt;
    }
    Table table{"app.compare.title"_t, {Message(), "app.compare.now"_t}};
    for (std::size_t index = 0; index < state.answers().pins().size(); ++index) {
        table.columns.push_back(pin_name(index));
    }
    add_input_rows(state, table);
    add_result_rows(state, table);
    return table;
}

void add_comparison(const Session& state, Node& answer) {
    const auto table = comparison_table(state);
    if (!table) {
        return;
    }
    const Table sheet = with_bare_results(*table);
    Node& node = answer.add(table_card(state, "compare", *table, &sheet));
    Node buttons(Role::Toolbar);
    const auto pins = state.answers().pins();
    for (std::size_t index = 0; index < pins.size(); ++index) {
        buttons.add(unpin_button(state, index));
        if (!pins[index].errors.empty()) {
            node.add(text(state.translate(pin_name(index)) + ", " +
                              describe_error(state, pins[index].errors.front()),
                          Tone::Bad));
        }
    }
    const bool inputs_differ = std::ranges::any_of(table->rows, is_input_row);
    node.add(
        text(state.translate({inputs_differ ? "app.compare.legend"_t : "app.compare.hint"_t, {pin_name(0)}}),
             Tone::Muted));
    node.add(std::move(buttons));
}

} // namespace vzorce::app
