#include "core/account/parsed_account.h"

#include "core/base/digits.h"
#include "core/calculator/values.h"

#include <algorithm>

namespace vzorce {

namespace {

constexpr std::string_view next_ids_key = "next_ids";

Record parse_record(const Form& form, const std::string& id, const Json& json) {
    ParsedInputs parsed = read_inputs(form, json, default_language);
    return {id, std::move(parsed.inputs), Inputs(form), Inputs(form), std::move(parsed.errors)};
}

void derive_values(const Collection& collection, const Inputs& account, Record& record) {
    record.values = record.typed;
    if (collection.derive == nullptr) {
        return;
    }
    record.derived = Inputs(record.typed.form());
    collection.derive(account, record.typed, record.derived);
    for (const Input* input : record.typed.form().inputs()) {
        if (!record.typed.has(*input)) {
            record.values.set_value(*input, record.derived.value_of(*input));
        }
    }
}

} // namespace

Json place_of(const Collection& collection, const Record& record) {
    return collection.place != nullptr
               ? write_value(*collection.place, record.values.value_of(*collection.place))
               : Json();
}

bool id_less(std::string_view a, std::string_view b) {
    return std::pair(a.size(), a) < std::pair(b.size(), b);
}

std::string next_id(const Json& records) {
    Amount highest = 0;
    for (const auto& [id, record] : records.items()) {
        highest = std::max<Amount>(highest, read_digits(id).value_or(0));
    }
    return std::to_string(highest + 1);
}

std::string new_record_id(const Json& values, std::string_view list) {
    const std::string noted(text_of(member(member(values, next_ids_key), list)));
    const std::string next = next_id(member(values, list));
    return read_digits(noted) && id_less(next, noted) ? noted : next;
}

void put_in_account(Json& values, const Path& path, const Json& value) {
    if (value.is_null() && path.size() == 2 && member(values, path[0]).is_object() &&
        at(values, path).is_object()) {
        put(values, Path() / next_ids_key / path[0], new_record_id(values, path[0]));
    }
    put(values, path, value);
}

ParsedAccount::ParsedAccount(const AccountSchema& schema)
    : schema_(&schema), inputs_(schema.form), records_(schema.collections.size()) {}

void ParsedAccount::update(const Json& values) {
    if (values == json_) {
        return;
    }
    Json single_values = Json::object();
    for (const Input* input : schema_->form.inputs()) {
        if (input->kind != Kind::Records && values.contains(input->name)) {
            single_values[input->name] = member(values, input->name);
        }
    }
    ParsedInputs parsed = read_inputs(schema_->form, single_values, default_language);
    inputs_ = std::move(parsed.inputs);
    errors_ = std::move(parsed.errors);
    for (std::size_t index = 0; index < records_.size(); ++index) {
        update_records(index, values);
    }
    copy_changes(values, json_);
}

void ParsedAccount::update_records(std::size_t index, const Json& values) {
    const Collection& collection = *schema_->collections[index];
    const Input& list = *collection.list;
    const Json& stored = member(values, list.name);
    std::vector<Record> earlier = std::exchange(records_[index], {});
    std::vector<Record>& records = records_[index];
    if (!stored.is_object()) {
        return;
    }
    for (const auto& [id, json] : stored.items()) {
        const auto same = std::ranges::find(earlier, id, &Record::id);
        const bool unchanged = same != earlier.end() && member(member(json_, list.name), id) == json;
        const auto place = std::ranges::upper_bound(records, id, id_less, &Record::id);
        records.insert(place, unchanged ? std::move(*same) : parse_record(list.record(), id, json));
    }

    std::vector<Inputs> all;
    for (Record& record : records) {
        derive_values(collection, inputs_, record);
        all.push_back(record.values);
        for (const Error& error : record.errors) {
            errors_.push_back({std::string(list.name) + '.' + record.id + '.' + error.input, error.message});
        }
    }
    inputs_.set_value(list, std::move(all));
}

const Json& ParsedAccount::json_of(const Subject& subject, const Record& record) const {
    return member(member(json_, subject.collection->list->name), record.id);
}

const std::vector<Record>& ParsedAccount::records(const Collection& collection) const {
    return records_[std::ranges::find(schema_->collections, &collection) - schema_->collections.begin()];
}

std::vector<const Record*> ParsedAccount::records(const Subject& subject) const {
    std::vector<const Record*> accepted;
    for (const Record& record : records(*subject.collection)) {
        if (subject.accepts == nullptr || subject.accepts(record.values)) {
            accepted.push_back(&record);
        }
    }
    return accepted;
}

const Record* ParsedAccount::selected(const Subject& subject, const Json& selection) const {
    const std::vector<const Record*> candidates = records(subject);
    const std::vector<Record>& all = records(*subject.collection);
    for (const Json* ids : {&selection, &member(json_, first_selection_key)}) {
        const std::string_view name = member(*ids, subject.name).is_null() ? subject.starts_as : subject.name;
        const auto chosen = std::ranges::find(all, text_of(member(*ids, name)), &Record::id);
        if (chosen == all.end()) {
            continue;
        }
        if (std::ranges::count(candidates, &*chosen) > 0) {
            return &*chosen;
        }
        const Json place = place_of(*subject.collection, *chosen);
        for (const Record* beside : candidates) {
            if (!place.is_null() && place_of(*subject.collection, *beside) == place) {
                return beside;
            }
        }
    }
    return candidates.empty() ? nullptr : candidates.front();
}

Message ParsedAccount::describe(const Collection& collection, const Record& record) const {
    const auto is_alike = [&record, kind = collection.second_kind](const Record& other) {
        return kind == nullptr || other.values[*kind] == record.values[*kind];
    };
    return collection.describe(record.values, static_cast<std::size_t>(std::count_if(
                                                  records(collection).data(), &record + 1, is_alike)));
}

} // namespace vzorce
