#include "core/account/page_editor.h"

#include "core/base/digits.h"
#include "core/calculator/values.h"

#include <functional>

namespace vzorce {

namespace {

constexpr std::size_t record_depth = 2; ///< A collection and an id
/// A record that exists only in a trial has an id that starts so, which no record of the account can take.
constexpr std::string_view trial_id_prefix = "trial_";

Path joined(Path start, std::span<const std::string> rest) {
    start.insert(start.end(), rest.begin(), rest.end());
    return start;
}

Path record_path(const Subject& subject, const Record* record) {
    return Path() / subject.collection->list->name / (record != nullptr ? record->id : "");
}

/// Whether two values are the same, whether typed as text, also with a decimal comma, or set as numbers.
bool reads_alike(const Json& stored, const Json& wanted) {
    const auto as_text = [](const Json& json) {
        return json.is_string() || json.is_null() ? std::string(text_of(json)) : write_json(json);
    };
    std::string typed = as_text(stored);
    if (wanted.is_number_float()) {
        std::ranges::replace(typed, ',', '.');
    }
    return typed == as_text(wanted);
}

/// The smallest patch that turns `stored` into `wanted`, or null. Blank text leaves a value out.
Json patch_for(const Json& stored, const Json& wanted) {
    if (!wanted.is_object() && !(stored.is_object() && wanted.is_null())) {
        if (reads_alike(stored, wanted)) {
            return nullptr;
        }
        return wanted.is_null() ? Json("") : wanted;
    }
    Json patch = Json::object();
    for (const Json* side : {&stored, &wanted}) {
        for (auto entry = side->begin(); side->is_object() && entry != side->end(); ++entry) {
            put(patch, Path{entry.key()},
                patch_for(member(stored, entry.key()), member(wanted, entry.key())));
        }
    }
    return patch.empty() ? Json() : patch;
}

/// Removes the value, and the objects that this leaves empty.
void remove_and_tidy(Json& json, Path path) {
    do {
        put(json, path, nullptr);
        path.pop_back();
    } while (!path.empty() && at(json, path).empty());
}

bool has_own_choice(const AccountPart* part) {
    return part->subject != nullptr && !part->subject->starts_as.empty();
}

} // namespace

std::optional<Home> home_of(const Path& input, const Calculator& calculator, const ParsedAccount& account,
                            const Json& selection) {
    for (const AccountPart* part : calculator.needs) {
        if (part->list != nullptr && part->list->name == input.front() && input.size() > 1) {
            const std::vector<const Record*> records = account.records(*part->subject);
            const std::size_t index = read_digits(input[1]).value_or(0);
            const Path record =
                record_path(*part->subject, index < records.size() ? records[index] : nullptr);
            Home home{joined(record, std::span(input).subspan(record_depth)), part->subject};
            for (const Growing& each : part->subject->collection->growing) {
                home.seen = each.value->name == input.back() ? each.seen : home.seen;
            }
            return home;
        }
        for (const Binding& binding : part->bindings) {
            if (binding.input->name == input.front()) {
                const Path record =
                    part->subject != nullptr
                        ? record_path(*part->subject, account.selected(*part->subject, selection))
                        : Path();
                return Home{joined(record / binding.stored->name, std::span(input).subspan(1)), part->subject,
                            binding.seen};
            }
        }
    }
    return std::nullopt;
}

void follow_selection(Json& page, const Calculator& calculator, const ParsedAccount& account,
                      const Json& selection) {
    for (const AccountPart* part : calculator.needs) {
        for (const Input* input : part->of_record) {
            const Record* record = account.selected(*part->subject, selection);
            // What is typed before there is any record holds for the first.
            const bool in_account = record != nullptr && !record->id.starts_with(trial_id_prefix);
            const Json id = in_account ? Json(record->id) : Json();
            const Path value = Path{"inputs"} / input->name;
            const Path note = Path{"typed_for"} / input->name;
            if (!at(page, note).is_null() && at(page, note) != id) {
                put(page, value, nullptr);
            }
            if (in_account && !is_blank(at(page, value))) {
                put(page, note, id);
            } else {
                remove_and_tidy(page, note);
            }
        }
    }
}

void parse_with_trial(const Json& account, const Json& page, ParsedAccount& parsed) {
    if (!member(page, "trial").is_object()) {
        parsed.update(account);
        return;
    }
    Json tried = account;
    put_all(tried, member(page, "trial"));
    parsed.update(tried);
}

PageEditor::PageEditor(const Calculator& calculator, PageSources sources, ParsedAccount& parsed, Instant now)
    : calculator_(&calculator), sources_(sources), parsed_(&parsed), now_(now) {
    drop_orphaned_trials();
    follow_selection();
}

void PageEditor::follow_selection() {
    const auto describes_record = [](const AccountPart* part) { return !part->of_record.empty(); };
    if (std::ranges::any_of(calculator_->needs, describes_record)) {
        vzorce::follow_selection(sources_.page, *calculator_, parsed(), sources_.selection);
    }
}

const ParsedAccount& PageEditor::parsed() {
    parse_with_trial(sources_.account, sources_.page, *parsed_);
    return *parsed_;
}

Projection PageEditor::projection() {
    return project(*calculator_, parsed(), sources_.selection, member(sources_.page, "inputs"), now_);
}

std::optional<Home> PageEditor::find_home(const Path& input) {
    return calculator_->is_bound(input.front()) ? home_of(input, *calculator_, parsed(), sources_.selection)
                                                : std::nullopt;
}

bool PageEditor::is_tried(const Home& home) const {
    const bool removes_record = home.subject != nullptr && home.path.size() == record_depth;
    return !removes_record && !at(member(sources_.page, "trial"), home.path).is_null();
}

void PageEditor::edit(const Path& input, const Json& value) {
    if (const auto home = find_home(input); home && is_tried(*home)) {
        // It is stored even if it equals the account's value, or the next key would go to the account.
        put(sources_.page, joined({"trial"}, home->path), value.is_null() ? Json("") : value);
    } else {
        set(input, value, Intent::Update);
    }
}

void PageEditor::set(const Path& input, const Json& value, Intent intent) {
    if (input.size() > 1) {
        copy_derived(input.front(), intent);
    }
    const auto home = find_home(input);
    if (!home) {
        put(sources_.page, joined({"inputs"}, input), value);
        keep_own_subjects();
    } else if (intent == Intent::Try && input.size() > 1 &&
               member(parsed().json(), home->path.front()).is_array()) {
        // The records of a plain list have no ids, so a trial holds all of it.
        Json list = member(parsed().json(), home->path.front());
        put(list, std::span(input).subspan(1), value);
        write_to_trial({{home->path.front()}}, list);
    } else if (intent == Intent::Try ||
               (home->subject != nullptr && home->path[1].starts_with(trial_id_prefix))) {
        write_to_trial(*home, value);
    } else {
        write_to_account(*home, value);
    }
}

void PageEditor::keep_own_subjects() {
    for (const AccountPart* part : calculator_->needs) {
        if (!has_own_choice(part)) {
            continue;
        }
        if (const Record* record = parsed().selected(*part->subject, sources_.selection)) {
            put(sources_.selection, Path() / part->subject->name, record->id);
        }
    }
}

/// Editing one entry of a derived map or list makes all of it the player's own.
void PageEditor::copy_derived(const std::string& input, Intent intent) {
    const auto home = find_home({input});
    const bool is_list = !home && calculator_->is_bound(input);
    if (is_list || !is_blank(home ? at(parsed().json(), home->path) : at(sources_.page, {"inputs", input}))) {
        return;
    }
    if (const Json derived = member(projection().derived, input); derived.is_structured()) {
        set({input}, derived, intent);
    }
}

void PageEditor::catch_up(const Home& home) {
    if (home.subject == nullptr || home.subject->collection->catch_up == nullptr) {
        return;
    }
    const Collection& collection = *home.subject->collection;
    parsed_->update(sources_.account);
    const std::vector<Record>& records = parsed_->records(collection);
    if (const auto record = std::ranges::find(records, home.path[1], &Record::id); record != records.end()) {
        const std::vector<Inputs> grown = collection.catch_up(parsed_->inputs(), {&record->values, 1}, now_);
        put_all(sources_.account[home.path[0]][home.path[1]], write_inputs(grown.front()));
    }
}

void PageEditor::spend(const Path& path, const Input& input, Amount owed) {
    Home home = find_home(path).value();
    std::vector<std::string> payers{home.path[1]};
    for (const Record& record : parsed_->records(*home.subject->collection)) {
        if (record.id != payers.front()) {
            payers.push_back(record.id);
        }
    }
    for (auto payer = payers.begin(); payer != payers.end() && owed > 0; ++payer) {
        home.path[1] = *payer;
        catch_up(home);
        const Json& stored = at(sources_.account, home.path);
        const Result<Value> had =
            is_blank(stored) ? Value(Amount{0}) : read_single(input, stored, default_language);
        if (const Amount taken = had ? std::min(owed, std::get<Amount>(*had)) : 0; taken > 0) {
            put(sources_.account, home.path, std::get<Amount>(*had) - taken);
            owed -= taken;
        }
    }
}

void PageEditor::write_to_account(Home home, const Json& value) {
    if (home.seen == nullptr) {
        catch_up(home);
    }
    if (home.subject != nullptr && home.path[1].empty()) {
        if (value.is_null()) {
            return;
        }
        home.path[1] = new_record_id(sources_.account, home.path[0]);
        put(sources_.account, std::span(home.path).first(record_depth), parse_trusted(home.subject->initial));
    }
    put_in_account(sources_.account, home.path, value);
    remove_and_tidy(sources_.page, joined({"trial"}, home.path));
    if (home.seen != nullptr) {
        home.path.back() = home.seen->name;
        put(sources_.account, home.path, is_blank(value) ? Json() : Json(now_.time_since_epoch().count()));
    }
}

void PageEditor::write_to_trial(Home home, const Json& value) {
    if (home.subject != nullptr && home.path[1].empty()) {
        if (value.is_null()) {
            return;
        }
        home.path[1] = std::string(trial_id_prefix).append(home.subject->name);
        put(sources_.page, Path{"trial", home.path[0], home.path[1]}, parse_trusted(home.subject->initial));
    }
    const auto write = [&](const Json& wanted) {
        const Path path = joined({"trial"}, home.path);
        const Json patch = patch_for(at(sources_.account, home.path), wanted);
        patch.is_null() ? remove_and_tidy(sources_.page, path) : put(sources_.page, path, patch);
    };
    write(value);
    if (home.seen != nullptr) {
        home.path.back() = home.seen->name;
        write(now_.time_since_epoch().count());
    }
}

void PageEditor::append(const Path& list, const Json& record) {
    const auto part = std::ranges::find_if(calculator_->needs, [&](const AccountPart* each) {
        return each->list != nullptr && each->list->name == list.front();
    });
    if (part != calculator_->needs.end()) {
        add_record(*(*part)->subject, record);
        return;
    }
    Json records = at(projection().shown, list);
    if (!records.is_array()) {
        records = Json::array();
    }
    records.push_back(record);
    edit(list, records);
}

void PageEditor::add_record(const Subject& subject, const Json& values) {
    const std::string_view list = subject.collection->list->name;
    const std::string id = new_record_id(sources_.account, list);
    Json record = parse_trusted(subject.initial);
    if (values.is_object()) {
        put_all(record, values);
    }
    for (const Growing& each : subject.collection->growing) {
        if (record.contains(each.value->name) && !record.contains(each.seen->name)) {
            record[each.seen->name] = now_.time_since_epoch().count();
        }
    }
    put(sources_.account, Path() / list / id, std::move(record));
    put(sources_.selection, Path() / subject.name, id);
}

void PageEditor::apply(std::span<const Change> changes, Intent intent) {
    // The record comes first, as the other changes are compared with what follows from it.
    for (const Change& change : changes) {
        select_by_place(change);
    }
    for (const Change& change : changes) {
        apply(change, intent);
    }
}

void PageEditor::apply(const Change& change, Intent intent) {
    const Path path =
        (change.record ? Path() / change.record->list->name / std::to_string(change.record->index) : Path()) /
        change.input->name;
    const Json value = write_value(*change.input, change.value);
    if (change.spend && value.is_object()) {
        for (const auto& [key, count] : value.items()) {
            spend(path / key, *change.input, count.get<Amount>());
        }
    } else if (change.spend) {
        spend(path, *change.input, std::get<Amount>(change.value));
    } else if (change.merge) {
        for (const ItemId id : change.cleared) {
            set(path / change.input->items().find(id)->key, nullptr, intent);
        }
        for (const auto& [key, entry] : value.items()) {
            set(path / key, entry, intent);
        }
    } else {
        // A value that follows from the account anyway goes on following it.
        const bool follows =
            !change.record && !value.is_null() && member(projection().derived, change.input->name) == value;
        set(path, follows ? Json() : value, intent);
    }
}

/// A planet and its moon share their place, so a selected one that has it usually stays.
void PageEditor::select_by_place(const Change& change) {
    const AccountPart* part = calculator_->part_placed_by(change.input->name);
    if (part == nullptr || change.record) {
        return;
    }
    const Json value = write_value(*change.input, change.value);
    if (value.is_null()) {
        return;
    }
    const auto is_there = [&](const Record* record) {
        return place_of(*part->subject->collection, *record) == value;
    };
    std::vector<const Record*> there = parsed().records(*part->subject);
    std::erase_if(there, std::not_fn(is_there));
    if (there.empty()) {
        return;
    }
    const auto rank = [&](const Record* record) {
        return change.rank ? change.rank(record->values) : part->place->rank(record->values);
    };
    const Record* best = std::ranges::max(there, {}, rank);
    const Record* selected = parsed_->selected(*part->subject, sources_.selection);
    if (!is_there(selected) || (change.rank && rank(best) > rank(selected))) {
        put(sources_.selection, Path() / part->subject->name, best->id);
        follow_selection();
    }
}

/// The account is parsed once for a run of updates by one key, as a player may bring a thousand towns.
void PageEditor::apply(std::span<const RecordUpdate> updates) {
    const RecordUpdate* previous = nullptr;
    Json added; // The ids of this run's new records, by their keys
    for (const RecordUpdate& update : updates) {
        const Subject& subject = *update.subject;
        const Input& key = *update.key.input;
        if (previous == nullptr || previous->subject != &subject || previous->key.input->name != key.name) {
            parsed_->update(sources_.account);
            added = Json::object();
        }
        previous = &update;
        const Json wanted = write_value(key, update.key.value);
        const std::vector<const Record*> records = parsed_->records(subject);
        const auto found = std::ranges::find_if(records, [&](const Record* record) {
            return write_value(key, record->values.value_of(key)) == wanted;
        });
        Json& added_id = added[write_json(wanted)];
        if (found == records.end() && added_id.is_null()) {
            add_record(subject, {{key.name, wanted}});
            added_id = member(sources_.selection, subject.name);
        }
        const std::string id(found != records.end() ? (*found)->id : text_of(added_id));
        put(sources_.selection, Path() / subject.name, id);
        for (const Change& change : update.changes) {
            put(sources_.account, Path() / subject.collection->list->name / id / change.input->name,
                write_value(*change.input, change.value));
        }
    }
}

void PageEditor::select(RecordIndex record, const Calculator& target) {
    const auto home = find_home(Path() / record.list->name / std::to_string(record.index));
    if (!home || home->path[1].empty()) {
        return;
    }
    for (const AccountPart* part : target.needs) {
        if (part->subject != nullptr && part->subject->collection == home->subject->collection &&
            std::ranges::count(parsed().records(*part->subject), home->path[1], &Record::id) > 0) {
            put(sources_.selection, Path() / part->subject->name, home->path[1]);
        }
    }
}

void PageEditor::keep_trial() {
    Json trial = member(sources_.page, "trial");
    put(sources_.page, Path{"trial"}, nullptr);
    for (const Collection* collection : parsed_->schema().collections) {
        const std::string list(collection->list->name);
        const Json records = member(trial, list);
        for (auto record = records.begin(); records.is_object() && record != records.end(); ++record) {
            if (record.key().starts_with(trial_id_prefix)) {
                put(sources_.account, Path{list, new_record_id(sources_.account, list)}, *record);
                put(trial, Path{list, record.key()}, nullptr);
            }
        }
    }
    if (trial.is_object()) {
        put_all(sources_.account, trial);
    }
}

void PageEditor::drop_orphaned_trials() {
    for (const Collection* collection : parsed_->schema().collections) {
        const std::string list(collection->list->name);
        const Json tried = at(sources_.page, {"trial", list});
        for (const auto& [id, values] : tried.items()) {
            if (!id.starts_with(trial_id_prefix) && at(sources_.account, {list, id}).is_null()) {
                remove_and_tidy(sources_.page, {"trial", list, id});
            }
        }
    }
}

void PageEditor::move_bound_inputs(Intent intent) {
    for (const Input* input : calculator_->form.inputs()) {
        const Path path = Path{"inputs"} / input->name;
        if (at(sources_.page, path).is_null() || !calculator_->is_bound(input->name)) {
            continue;
        }
        const Json value = at(sources_.page, path);
        put(sources_.page, path, nullptr);
        if (input->kind != Kind::Records) {
            set({path.back()}, value, intent);
        } else if (intent != Intent::Try) {
            for (const Json& record : value) {
                append({path.back()}, record);
            }
        }
    }
}

void hand_over(const Action& action, const Calculator& source, const Calculator& target, PageSources sources,
               ParsedAccount& parsed, Instant now) {
    // The question takes its record along, out of a page's own choice and into one.
    for (const AccountPart* part : source.needs) {
        if (has_own_choice(part) && !member(sources.selection, part->subject->name).is_null()) {
            put(sources.selection, Path() / part->subject->starts_as,
                Json(member(sources.selection, part->subject->name)));
        }
    }
    for (const AccountPart* part : target.needs) {
        if (has_own_choice(part)) {
            put(sources.selection, Path() / part->subject->name, nullptr);
        }
    }
    for (const RecordIndex subject : action.subjects) {
        PageEditor(source, sources, parsed, now).select(subject, target);
    }
    const Json left = std::exchange(sources.page, Json::object());
    put(sources.page, Path{"trial"}, member(left, "trial"));
    for (const Input* input : target.form.inputs()) {
        if (const Path path = Path{"inputs"} / input->name; input->device_value == DeviceValue::Now) {
            put(sources.page, path, at(left, path));
        }
    }
    PageEditor editor(target, sources, parsed, now);
    editor.apply(action.changes, action.intent);
    editor.follow_selection();
}

} // namespace vzorce
