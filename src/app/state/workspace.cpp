#include "app/state/workspace.h"

#include "app/state/import.h"
#include "app/state/visit.h"
#include "core/account/shared_inputs.h"
#include "core/calculator/scenario.h"
#include "core/calculator/values.h"

namespace vzorce::app {

namespace {

Path below_inputs(const Path& path) {
    return {path.begin() + 1, path.end()};
}

bool is_input(const Path& path) {
    return path.size() > 1 && path.front() == "inputs";
}

/// Returns false if the page is about something else.
bool add_to_page(const Addition& addition, const Json& inputs, Json& page) {
    const Json& key = member(inputs, addition.key->name);
    if (key.is_null() || key != member(member(page, "inputs"), addition.key->name)) {
        return false;
    }
    Json& list = page["inputs"][addition.list->name];
    if (!list.is_array()) {
        list = Json::array();
    }
    for (const Json& record : member(inputs, addition.list->name)) {
        list.push_back(record);
    }
    return true;
}

/// The inputs as they read, without those that follow the device.
Json comparable(const Calculator& calculator, const Json& inputs) {
    Inputs parsed = read_inputs(calculator.form, inputs, default_language).inputs;
    for (const Input* input : calculator.form.inputs()) {
        if (input->device_value != DeviceValue::None) {
            parsed.set_value(*input, {});
        }
    }
    return inputs_to_share(calculator, parsed, Json::object(), false);
}

} // namespace

Workspace::Workspace(const Registry& registry, Storage& storage, std::function<Instant()> clock)
    : registry_(&registry), storage_(&storage), clock_(std::move(clock)), store_(storage), now_(clock_()) {
    migrate(storage, store_);
    const Json& last = store_.get(key::last);
    if (const Calculator* calculator = registry.find(text_of(member(last, "calculator")))) {
        turn_to(*calculator, member(last, "overview") == true ? PageKind::Overview : PageKind::Calculator);
    } else {
        turn_to(*registry.find(registry.games.front()->account_calculator->name),
                last.contains("calculator") ? PageKind::Overview : PageKind::Welcome);
    }
    tab_.accounts = member(last, "accounts");
    tab_.selections = member(last, "selections");
}

void Workspace::reload() {
    store_.reload();
    page_.reset();
}

void Workspace::read_clock() {
    now_ = clock_();
    page_.reset();
}

void Workspace::acknowledge_unusable_text() {
    acknowledge_unusable(*storage_, store_);
}

// The open page.

const OpenPage& Workspace::page() const {
    if (page_) {
        return *page_;
    }
    if (visiting()) {
        return page_.emplace(OpenPage{
            .scenario = tab_.visit, .shown = tab_.visit, .own_inputs = member(tab_.visit, "inputs")});
    }
    const std::string id = account_id();
    Json stored = complete_page(store_.get(page_key(calculator().id.name, id)), calculator(), id);
    Projection projection = project_page(calculator(), stored, selection());
    return page_.emplace(OpenPage{scenario_of(calculator(), stored, std::move(projection.inputs)),
                                  scenario_of(calculator(), stored, std::move(projection.shown)),
                                  member(stored, "inputs"), member(stored, "trial"), std::move(projection)});
}

Json Workspace::own_scenario(const Calculator& calculator, const Subject* subject,
                             const std::string& record) const {
    const std::string id = account_id();
    Json stored = complete_page(store_.get(page_key(calculator.id.name, id)), calculator, id);
    for (const char* key : {"trial", "sweep", "solve", "compare"}) {
        stored.erase(key);
    }
    Json picked = selection();
    if (subject != nullptr) {
        put(picked, Path() / subject->name, record);
    }
    Json inputs = project_page(calculator, stored, std::move(picked)).inputs;
    return scenario_of(calculator, stored, std::move(inputs));
}

/// The editor needs a copy of the account, so it is called only if the page may have something to settle: a
/// trial, or values of the account among its own inputs, as in format 1.
Projection Workspace::project_page(const Calculator& calculator, Json& page, Json picked) const {
    const std::string id = account_id();
    const Json& stored = store_.get(key::accounts(game().id) + id);
    const Json& own = member(page, "inputs");
    const auto is_misplaced = [&](const Input* input) {
        return own.contains(input->name) && calculator.is_bound(input->name);
    };
    if (is_complete(stored) && !page.contains("trial") &&
        std::ranges::none_of(calculator.form.inputs(), is_misplaced)) {
        parsed_account().update(member(stored, "values"));
        follow_selection(page, calculator, parsed_account(), picked);
        return project(calculator, parsed_account(), picked, member(page, "inputs"), now_);
    }
    Json account = complete_account(stored, game(), id);
    PageEditor editor(calculator, {page, account["values"], picked}, parsed_account(), now_);
    editor.move_bound_inputs(Intent::Try);
    return editor.projection();
}

void Workspace::turn_to(const Calculator& calculator, PageKind kind) {
    tab_.kind = kind;
    tab_.calculator = &calculator;
}

void Workspace::open(const Calculator& calculator) {
    open(calculator, PageKind::Calculator);
}

void Workspace::open(const Game& game, PageKind kind) {
    open(*registry_->find(game.account_calculator->name), kind);
}

void Workspace::open(const Calculator& calculator, PageKind kind) {
    turn_to(calculator, kind);
    tab_.visit = nullptr;
    history_.stop_merging();
    reload();
    read_clock();
    save_last();
}

Json& Workspace::open_page(Transaction& transaction, const Calculator& calculator) const {
    const std::string id = account_id();
    return transaction.open(page_key(calculator.id.name, id),
                            [&](Json stored) { return complete_page(std::move(stored), calculator, id); });
}

void Workspace::change_page(Transaction& transaction,
                            const std::function<void(PageEditor&, Json& page)>& change) {
    Json& stored = open_page(transaction, calculator());
    PageEditor editor(calculator(), {stored, open_account(transaction)["values"], selection()},
                      parsed_account(), now_);
    editor.move_bound_inputs(Intent::Try);
    change(editor, stored);
    editor.follow_selection();
}

void Workspace::edit_page(const std::function<void(PageEditor&, Json& page)>& change, std::string merge_key) {
    edit([&](Transaction& transaction) { change_page(transaction, change); }, std::move(merge_key));
}

void Workspace::write_value_at(const Path& path, const Json& value, std::string merge_key) {
    if (visiting()) {
        edit([&](Transaction& /*unused*/) { put(tab_.visit, path, value); }, std::move(merge_key));
        return;
    }
    edit_page(
        [&](PageEditor& editor, Json& stored) {
            is_input(path) ? editor.edit(below_inputs(path), value) : put(stored, path, value);
        },
        std::move(merge_key));
}

void Workspace::set(const Path& path, const Json& value) {
    write_value_at(path, value, {});
}

void Workspace::type(const Path& path, std::string_view text) {
    write_value_at(path, text, dotted(path));
}

void Workspace::set_all(const std::vector<std::pair<Path, Json>>& values, Intent intent) {
    edit([&](Transaction& transaction) {
        for (const auto& entry : values) {
            const Path& path = entry.first;
            const Json& value = entry.second;
            if (visiting()) {
                put(tab_.visit, path, value);
                continue;
            }
            change_page(transaction, [&](PageEditor& editor, Json& stored) {
                if (is_input(path)) {
                    editor.set(below_inputs(path), value, intent);
                } else {
                    put(stored, path, value);
                }
            });
        }
    });
}

void Workspace::append(const Path& list, const Json& record) {
    if (!visiting()) {
        edit_page([&](PageEditor& editor, Json& /*page*/) { editor.append(below_inputs(list), record); });
        return;
    }
    Json records = at(tab_.visit, list).is_array() ? at(tab_.visit, list) : Json::array();
    records.push_back(record);
    set(list, records);
}

void Workspace::apply(const Action& action) {
    const Calculator& target = action.calculator ? *registry_->find(action.calculator->name) : calculator();
    if (!visiting() && action.calculator && action.changes.empty() && action.subjects.empty()) {
        open(target);
        return;
    }
    edit([&](Transaction& transaction) {
        if (action.intent == Intent::ImportAsNew) {
            Json page =
                visiting() ? Json::object() : std::exchange(open_page(transaction, calculator()), nullptr);
            start_account(transaction, action.account_name, Json::object());
            open_page(transaction, calculator()) = std::move(page); // It holds what is being imported
            tab_.visit = nullptr;
        }
        if (visiting()) {
            tab_.visit = apply_to_visit(action, tab_.visit, game(), calculator(), target, now_);
        } else if (&target != &calculator()) {
            hand_over_to(target, action, transaction);
        } else {
            change_page(transaction, [&](PageEditor& editor, Json& /*page*/) {
                editor.apply(action.changes, action.intent);
                editor.apply(action.records);
                for (const auto& [list, index] : action.removed) {
                    editor.set(Path() / list->name / std::to_string(index), nullptr, action.intent);
                }
            });
        }
        turn_to(target);
    });
}

void Workspace::hand_over_to(const Calculator& target, const Action& action, Transaction& transaction) {
    Json handed = open_page(transaction, calculator());
    const PageSources sources{handed, open_account(transaction)["values"], selection()};
    PageEditor(calculator(), sources, parsed_account(), now_).move_bound_inputs(Intent::Try);
    hand_over(action, calculator(), target, sources, parsed_account(), now_);
    Json& stored = open_page(transaction, target);
    if (const PasteBox* box = target.paste_box; box != nullptr && box->collects) {
        const Path path = Path{"inputs"} / box->input->name;
        const auto both = box->read({text_of(at(handed, path)), text_of(at(stored, path)), now_});
        put(handed, path, both ? Json(both->value) : at(stored, path));
    }
    if (!action.addition || !add_to_page(*action.addition, member(handed, "inputs"), stored)) {
        stored = std::move(handed);
    }
}

void Workspace::keep_trial() {
    edit_page([](PageEditor& editor, Json& /*page*/) { editor.keep_trial(); });
}

void Workspace::drop_trial() {
    edit_page([](PageEditor& /*editor*/, Json& stored) { stored.erase("trial"); });
}

bool Workspace::is_tried(const Path& path) const {
    if (page().trial.is_null() || !is_input(path)) {
        return false;
    }
    const auto home = home_of(below_inputs(path), calculator(), account(), selection());
    return home && !at(page().trial, home->path).is_null();
}

void Workspace::reset() {
    edit([&](Transaction& transaction) { open_page(transaction, calculator()) = nullptr; });
}

// Visits.

Result<void> Workspace::visit(Json scenario) {
    return read_calculator(member(scenario, "calculator"), *registry_).map([&](const Calculator* visited) {
        turn_to(*visited);
        tab_.visit = as_visit(*visited, std::move(scenario));
        history_.stop_merging();
        page_.reset();
    });
}

void Workspace::keep_visit(std::string_view account_name) {
    edit([&](Transaction& transaction) {
        Json visited = std::exchange(tab_.visit, nullptr);
        for (const Input* input : calculator().form.inputs()) {
            if (input->device_value != DeviceValue::None) {
                put(visited, Path{"inputs"} / input->name, nullptr);
            }
        }
        SplitScenario parts = split_scenario(game(), calculator(), visited, now_);
        Json page = parts.page;
        const PageSources own{page, open_account(transaction)["values"], selection()};
        const Json with_own_account =
            PageEditor(calculator(), own, parsed_account(), now_).projection().inputs;
        if (in_example() || comparable(calculator(), with_own_account) !=
                                comparable(calculator(), member(visited, "inputs"))) {
            start_account(transaction, account_name, std::move(parts.account));
        }
        open_page(transaction, calculator()) = std::move(parts.page);
        // This also notes whose figures the page has.
        change_page(transaction, [](PageEditor& editor, Json& /*page*/) { editor.keep_own_subjects(); });
    });
}

// Saving and undoing.

void Workspace::save_last() {
    if (visiting() || kind() == PageKind::Welcome) {
        return;
    }
    Transaction transaction(store_);
    Json& last = transaction.open(key::last);
    put(last, Path{"calculator"}, calculator().id.name);
    put(last, Path{"overview"}, kind() == PageKind::Overview ? Json(true) : Json());
    put(last, Path{"accounts"}, tab_.accounts);
    put(last, Path{"selections"}, tab_.selections);
    if (store_.problem() != Store::Problem::TooLarge) {
        std::ignore = transaction.commit();
    }
}

Result<void> Workspace::try_edit(const std::function<void(Transaction&)>& change, std::string merge_key) {
    now_ = clock_();
    TabState before = tab_;
    Transaction transaction(store_);
    change(transaction);
    auto changes = transaction.commit();
    started_account_.clear();
    page_.reset();
    if (!changes) {
        tab_ = std::move(before);
        return fail(changes.error());
    }
    save_last();
    history_.record({std::move(*changes), std::move(before), tab_}, std::move(merge_key));
    return {};
}

void Workspace::edit(const std::function<void(Transaction&)>& change, std::string merge_key) {
    std::ignore = try_edit(change, std::move(merge_key)); // The page shows the store's problem
}

/// Applies only the edit's differences, so that later changes by other tabs are kept.
void Workspace::restore(const Edit& edit, bool backwards) {
    Transaction transaction(store_);
    for (const DocumentChange& change : edit.changes) {
        const Json& from = backwards ? change.after : change.before;
        const Json& to = backwards ? change.before : change.after;
        Json& document = transaction.open(change.key);
        document = merge_changes(from, to, document);
    }
    std::ignore = transaction.commit();
    tab_ = backwards ? edit.before : edit.after;
    page_.reset();
    save_last();
}

void Workspace::undo() {
    if (const Edit* last = history_.undo()) {
        restore(*last, true);
    }
}

void Workspace::redo() {
    if (const Edit* next = history_.redo()) {
        restore(*next, false);
    }
}

} // namespace vzorce::app
