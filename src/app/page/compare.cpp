// Pinned scenarios beside the open one, with their differences marked.
#include "app/input_list.h"
#include "app/page/controls.h"
#include "app/page/page.h"
#include "core/format.h"
#include "core/labels.h"
#include "core/limits.h"

namespace vzorce::app {
namespace {

/// The oldest pin makes room.
void add_pin(Session& session, Json inputs) {
    Json pins = member(session.scenario(), "compare");
    if (!pins.is_array()) {
        pins = Json::array();
    }
    while (pins.size() >= limits::pins) {
        pins.erase(0);
    }
    pins.push_back(std::move(inputs));
    session.workspace().set({"compare"}, std::move(pins));
}

Quantity value_of(const Case& each, const Output& output) {
    const Finding* finding = each.answer && !each.stale ? each.answer->find(output.name) : nullptr;
    return finding != nullptr ? finding->value.toned(Tone::Plain) : Quantity();
}

/// The pin's value, and how far it lies from the player's own.
Quantity against(const Quantity& pinned, const Quantity& own, Language language) {
    if (show(pinned, language) == show(own, language)) {
        return pinned.toned(Tone::Muted);
    }
    if (!pinned.number() || !own.number() || std::holds_alternative<bool>(own.content)) {
        return pinned.toned(Tone::Strong);
    }
    const double difference = *pinned.number() - *own.number();
    const Text pattern = difference > 0 ? "app.compare.more"_t : "app.compare.less"_t;
    return Quantity(Message(pattern, {pinned, Quantity(std::abs(difference)).in(own.unit)}))
        .toned(Tone::Strong);
}

void add_result_rows(Session& session, Table& table) {
    for (const Output* output : session.calculator().results) {
        const Quantity own = value_of(session.worksheet().own(), *output);
        Row row{{label_of(session.calculator(), *output), own}, output->prominence == Prominence::Headline};
        for (const Case& pin : session.worksheet().pins()) {
            row.cells.push_back(against(value_of(pin, *output), own, session.language()));
        }
        const auto differs = [](const Quantity& cell) { return cell.tone == Tone::Strong; };
        const bool shown = output->prominence != Prominence::Hidden && !show(own, session.language()).empty();
        if (shown || std::ranges::any_of(row.cells, differs)) {
            table.rows.push_back(std::move(row));
        }
    }
}

/// What a path stands for where a scenario leaves it out.
std::string left_out(Session& session, const std::string& path) {
    const Field* field = session.calculator().form.find_field(path);
    if (field == nullptr || field->input->absence != Absence::Neutral) {
        return "–";
    }
    const Input& input = *field->input;
    const auto shown = [&](const Value& value) {
        return show_value(session.calculator(), input, value, session.language());
    };
    switch (input.kind) {
    case Kind::Line:
    case Kind::Lines:
    case Kind::Item: return "–";
    case Kind::Flag: return shown(input.neutral != 0);
    case Kind::Choice: return shown(static_cast<Amount>(input.neutral));
    default: return shown(input.neutral);
    }
}

void add_input_rows(Session& session, Table& table) {
    const Calculator& calculator = session.calculator();
    std::vector<std::vector<ListedInput>> lists{
        list_inputs(calculator, session.worksheet().own().inputs, session.language())};
    for (const Case& pin : session.worksheet().pins()) {
        lists.push_back(list_inputs(calculator, pin.inputs, session.language()));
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
            values.push_back(input != list.end() ? input->value : left_out(session, path));
        }
        if (std::ranges::count(values, values.front()) != std::ssize(values)) {
            Row& row = table.rows.emplace_back();
            row.cells.push_back(
                Quantity(describe_path(calculator, path, session.language())).toned(Tone::Muted));
            row.cells.insert(row.cells.end(), values.begin(), values.end());
        }
    }
}

} // namespace

void pin_scenario(Session& session) {
    add_pin(session, write_inputs(session.worksheet().own().inputs));
    session.toast("app.toast.pinned"_t);
}

void add_compare_entries(Session& session, Node& dialog) {
    const Case& own = session.worksheet().own();
    if (!own.errors.empty()) {
        return;
    }
    dialog.add(menu_entry(session, "menu.pin", "app.compare.pin"_t, [&session] { pin_scenario(session); }));
    for (const Input* input : session.calculator().form.inputs()) {
        const Field* field = session.calculator().form.find_field(input->name);
        if (field == nullptr || !field->title) {
            continue;
        }
        const Amount chosen = own.inputs[InputOf<Amount>{*input}];
        for (const std::string_view option : input->options) {
            if (option != input->options[static_cast<std::size_t>(chosen)]) {
                const Message label("app.compare.with"_t, {label_of(session.calculator(), *input, option)});
                dialog.add(menu_entry(session, "menu.compare." + std::string(option), label,
                                      [&session, input, option] {
                                          Json pin = Json::object();
                                          pin[follows_key] = true;
                                          pin[input->name] = option;
                                          add_pin(session, std::move(pin));
                                      }));
            }
        }
    }
}

void add_comparison(Session& session, Node& answer) {
    const auto pins = session.worksheet().pins();
    if (pins.empty()) {
        return;
    }
    Table table{"app.compare.title"_t, {Message(), "app.compare.now"_t}};
    Node buttons(Role::Toolbar);
    std::vector<Node> refusals;
    for (std::size_t i = 0; i < pins.size(); ++i) {
        const Message& name =
            table.columns.emplace_back("app.compare.pin_number"_t, std::vector<Quantity>{i + 1});
        const auto remove = [&session, i, last = pins.size() == 1](std::string_view) {
            session.workspace().set(last ? Path{"compare"} : Path{"compare", std::to_string(i)}, nullptr);
        };
        buttons
            .add(button("compare.remove." + std::to_string(i), session.say({"app.remove_named"_t, {name}}),
                        remove, Look::Plain, Icon::Close))
            .value = session.say(name);
        if (!pins[i].errors.empty()) {
            const Error& error = pins[i].errors.front();
            refusals.push_back(text(session.say(name) + ", " +
                                        describe_path(session.calculator(), error.input, session.language()) +
                                        ": " + session.say(error.message),
                                    Tone::Bad));
        }
    }
    add_input_rows(session, table);
    const bool same_inputs = table.rows.empty();
    add_result_rows(session, table);

    Node& node = answer.add(table_card(session, "compare", table));
    for (Node& refusal : refusals) {
        node.add(std::move(refusal));
    }
    if (same_inputs) {
        node.add(text(session.say("app.compare.hint"_t), Tone::Muted));
    }
    node.add(std::move(buttons));
}

} // namespace vzorce::app
