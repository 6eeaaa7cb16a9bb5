#include "app/pages/account_values.h"

#include "app/pages/controls.h"
#include "app/view_model/input_list.h"
#include "core/account/page_editor.h"
#include "core/base/digits.h"
#include "core/calculator/labels.h"

namespace vzorce::app {

namespace {

bool has(const std::vector<std::string>& names, const std::string& name) {
    return std::ranges::find(names, name) != names.end();
}

std::string describe_trial(const Session& state) {
    constexpr int max_listed = 4;
    std::string list;
    int count = 0;
    const Calculator& calculator = state.calculator();
    const Inputs& inputs = state.answers().current().inputs;
    const auto add_if_tried = [&](const std::string& path, const std::string& value) {
        if (state.workspace().is_tried(path_of("inputs." + path)) && ++count <= max_listed) {
            list += (count > 1 ? ", " : "") + describe_path(calculator, inputs, path, state.language()) +
                    "\u00a0" + value;
        }
    };
    // What the trial takes away comes first, as keeping it would remove that from the account.
    for (const Input* input : calculator.form.inputs()) {
        for (const Item& item :
             input->kind == Kind::Counts ? input->items().items() : std::span<const Item>()) {
            if (inputs[InputOf<Counts>{*input}][item.id] == 0) {
                add_if_tried(std::string(input->name) + '.' + item.key, "0");
            }
        }
    }
    for (const ListedInput& input : list_inputs(calculator, inputs, state.language())) {
        if (input.from_account) {
            add_if_tried(input.path, input.value);
        }
    }
    return state.translate(list.empty() ? Message("app.trial.unlisted"_t)
                                        : Message("app.trial"_t, {list + (count > max_listed ? ", …" : "")}));
}

/// Names the record that keeping the trial would change, if it is just one.
Message keep_label(const Workspace& workspace) {
    const Json& trial = workspace.page().trial;
    const ParsedAccount& account = workspace.account();
    for (const Collection* collection : account.schema().collections) {
        const Json& tried = member(trial, collection->list->name);
        for (const Record& record : account.records(*collection)) {
            if (trial.size() == 1 && tried.size() == 1 && tried.contains(record.id)) {
                return {"app.trial.keep_in"_t, {account.describe(*collection, record)}};
            }
        }
    }
    return "app.trial.keep"_t;
}

/// "Vesta: Metal Mine", for "planets.3.buildings.1".
std::string describe_account_path(const Session& state, Path path) {
    const ParsedAccount& account = state.workspace().account();
    const Form* form = &account.schema().form;
    std::string record_label;
    for (const Collection* collection : account.schema().collections) {
        const auto& records = account.records(*collection);
        if (path.size() > 2 && collection->list->name == path[0]) {
            record_label = state.translate(account.describe(
                               *collection, *std::ranges::find(records, path[1], &Record::id))) +
                           ": ";
            form = &collection->list->record();
            path.erase(path.begin(), path.begin() + 2);
            break;
        }
    }
    return record_label + describe_path(state.calculator(), *form, dotted(path), state.language());
}

/// Choosing a record's place is choosing that record.
Choices places_of(const Session& state, const AccountPart& part, const Path& path) {
    const ParsedAccount& account = state.workspace().account();
    Choices choices;
    std::vector<std::string> ids;
    for (const Record* record : account.records(*part.subject)) {
        if (record->values.has(*part.subject->collection->place)) {
            choices.options.push_back({std::to_string(ids.size()), state.translate(account.describe(
                                                                       *part.subject->collection, *record))});
            ids.push_back(record->id);
        }
    }
    choices.choose = [&part, path, ids](Session& session, std::string_view key) {
        session.workspace().select(*part.subject, ids[read_digits(key).value_or(0)], path);
    };
    return choices;
}

Choices values_of(const Session& state, std::vector<Offer> offers, const Input& input, const Path& path) {
    Choices choices;
    for (const Offer& offer : offers) {
        choices.options.push_back({std::to_string(choices.options.size()), state.translate(offer.label)});
    }
    choices.choose = [&input, path, all = std::move(offers)](Session& session, std::string_view key) {
        const Json value = write_value(input, all[read_digits(key).value_or(0)].value);
        const bool follows =
            path.size() == 2 && member(session.workspace().page().projection.derived, path[1]) == value;
        session.workspace().set(path, follows ? Json() : value);
    };
    return choices;
}

} // namespace

void mark_origin(const Session& state, Node& control, const Path& path) {
    const Projection& projection = state.workspace().page().projection;
    const auto explain = [&](Text origin) {
        if (!std::as_const(control).as<Entry>().echo) {
            control.hint = state.translate(origin);
        }
    };
    if (control.role != Role::Section && state.workspace().is_tried(path)) {
        explain("app.origin.tried"_t);
    } else if (path.size() != 2 || control.role == Role::Toggle) {
        return;
    } else if (has(projection.grown, path[1])) {
        explain("app.origin.grown"_t);
    } else if (has(projection.typed_over, path[1])) {
        explain("app.origin.typed"_t);
        const auto take_back = [path](Session& session, std::string_view) {
            session.workspace().set(path, nullptr);
        };
        control.add(button("derive." + control.id, state.translate("app.origin.take_back"_t), take_back,
                           control.role == Role::Field ? Look::IconOnly : Look::Quiet, Icon::Undo));
    } else if (const Json& derived = member(projection.derived, path[1]); !derived.is_null()) {
        explain("app.origin.derived"_t);
        control.as<Entry>().placeholder =
            derived.is_number() ? write_json(derived) : std::string(text_of(derived));
    }
}

void add_offers_button(const Session& state, Node& parent, const Input& input, const Path& path) {
    const Workspace& workspace = state.workspace();
    const auto offers_for = workspace.game().account->offers_for;
    if (offers_for == nullptr || workspace.visiting()) {
        return;
    }
    Offers offers = offers_for(input, workspace.account().inputs());
    if (offers.offers.empty()) {
        return;
    }
    // A planet's own ships are not copied from another.
    if (const auto home =
            home_of({path.begin() + 1, path.end()}, state.calculator(), workspace.account(), {});
        home && home->subject != nullptr) {
        return;
    }

    const AccountPart* part = path.size() == 2 ? state.calculator().part_placed_by(input.name) : nullptr;
    Choices choices = part != nullptr ? places_of(state, *part, path)
                                      : values_of(state, std::move(offers.offers), input, path);
    if (choices.options.empty()) {
        return;
    }
    choices.title = state.translate(offers.title);
    const std::string id = "offers." + id_of(path);
    parent.add(button(
        id, choices.title,
        [id, choices](Session& session, std::string_view) { show_choices(session, id, choices); },
        Look::Quiet, Icon::Down));
}

void add_trial_notice(const Session& state, Node& parent) {
    const Workspace& workspace = state.workspace();
    if (workspace.page().trial.is_null()) {
        return;
    }
    Node& node = parent.add(notice(describe_trial(state), Tone::Strong));
    node.id = "trial";
    node.add(
        button("trial.keep", state.translate(keep_label(workspace)), [](Session& session, std::string_view) {
            session.workspace().keep_trial();
            session.confirm_edit("app.toast.account_updated"_t);
        }));
    node.add(button("trial.drop", state.translate("app.trial.drop"_t),
                    [](Session& session, std::string_view) { session.workspace().drop_trial(); }));
}

void add_account_error_notice(const Session& state, Node& parent) {
    const Workspace& workspace = state.workspace();
    if (workspace.visiting() || !state.answers().current().errors.empty()) {
        return;
    }
    // A value that is only lacking is asked for by the pages that need it.
    const ParsedAccount& account = workspace.account();
    const auto invalid = std::ranges::find_if(account.errors(), [&account](const Error& each) {
        return !at(account.json(), path_of(each.input)).is_null();
    });
    if (invalid == account.errors().end()) {
        return;
    }
    const Error& error = *invalid;
    const Path path = path_of(error.input);
    Node& node = parent.add(notice(
        state.translate({"app.account.invalid"_t, {describe_account_path(state, path), error.message}}),
        Tone::Bad));
    node.id = "account.error";
    node.add(button(
        "account.error.remove", state.translate("app.error.remove"_t),
        [path](Session& session, std::string_view) { session.workspace().set_in_account(path, nullptr); }));
}

} // namespace vzorce::app
