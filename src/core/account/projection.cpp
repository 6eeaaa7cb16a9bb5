#include "core/account/projection.h"

#include "core/calculator/values.h"

namespace vzorce {

namespace {

class Projector {
public:
    Projector(const Calculator& calculator, const ParsedAccount& account, const Json& page_inputs)
        : account_(&account),
          page_(read_inputs(calculator.form, page_inputs, default_language).inputs),
          derived_(calculator.form),
          result_{.inputs = page_inputs.is_object() ? page_inputs : Json::object()} {
        result_.shown = result_.inputs;
    }

    void add(const AccountPart& part, const Json& selection, Instant now) {
        if (part.list != nullptr) {
            add_list(*part.list, *part.subject);
            catch_up_list(*part.list, *part.subject, now);
            return;
        }
        const Record* record =
            part.subject != nullptr ? account_->selected(*part.subject, selection) : nullptr;
        if (part.subject == nullptr || record != nullptr) {
            const Json& stored =
                record != nullptr ? account_->json_of(*part.subject, *record) : account_->json();
            for (const Binding& binding : part.bindings) {
                add_value(binding, stored, record);
            }
        }
        const AccountView view{account_->inputs(), record != nullptr ? &record->values : nullptr, page_, now};
        if (part.derive != nullptr) {
            part.derive(view, derived_);
        }
        if (auto warning = part.warn != nullptr ? part.warn(view) : std::nullopt) {
            result_.warnings.push_back(std::move(*warning));
        }
    }

    Projection finish() {
        result_.derived = Json::object();
        const Json derived = write_inputs(derived_);
        for (const auto& [name, value] : derived.items()) {
            if (std::ranges::find(growing_, name) != growing_.end()) {
                result_.inputs[name] = result_.shown[name] = value;
                result_.grown.push_back(name);
                continue;
            }
            result_.derived[name] = value;
            if (!is_blank(member(result_.inputs, name))) {
                result_.typed_over.push_back(name);
                continue;
            }
            if (member(result_.shown, name).is_null()) {
                result_.shown[name] = value;
            }
            result_.inputs[name] = value;
        }
        return std::move(result_);
    }

private:
    void add_value(const Binding& binding, const Json& stored, const Record* record) {
        if (!page_.form().slot_of(binding.input->hash)) {
            return;
        }
        if (const Json& value = member(stored, binding.stored->name); !value.is_null()) {
            result_.inputs[binding.input->name] = result_.shown[binding.input->name] = value;
        }
        if (record != nullptr && record->derived.has(*binding.stored)) {
            derived_.set_value(*binding.input, record->derived.value_of(*binding.stored));
        }
        if (binding.seen != nullptr && stored.contains(binding.seen->name)) {
            growing_.push_back(binding.input->name);
            result_.follows_clock = true;
        }
    }

    void add_list(const Input& list, const Subject& subject) {
        Json inputs = Json::array();
        Json shown = Json::array();
        for (const Record* record : account_->records(subject)) {
            Json values = Json::object();
            const Json& stored = account_->json_of(subject, *record);
            for (const Input* input : list.record().inputs()) {
                if (const Json& value = member(stored, input->name); !value.is_null()) {
                    values[input->name] = value;
                }
            }
            shown.push_back(values);
            for (const Input* input : list.record().inputs()) {
                if (record->derived.has(*input) && is_blank(member(values, input->name))) {
                    const Json derived = write_value(*input, record->derived.value_of(*input));
                    if (!values.contains(input->name)) {
                        shown.back()[input->name] = derived;
                    }
                    values[input->name] = derived;
                }
            }
            inputs.push_back(std::move(values));
        }
        result_.inputs[list.name] = std::move(inputs);
        result_.shown[list.name] = std::move(shown);
    }

    /// A list that takes a growing value without its time gets the present value.
    void catch_up_list(const Input& list, const Subject& subject, Instant now) {
        const Collection& collection = *subject.collection;
        const Form& form = list.record();
        const auto lacks_time = [&form](const Growing& each) {
            return form.slot_of(each.value->hash) && !form.slot_of(each.seen->hash);
        };
        if (std::ranges::none_of(collection.growing, lacks_time)) {
            return;
        }
        result_.follows_clock = true;
        std::vector<Inputs> records;
        for (const Record* record : account_->records(subject)) {
            records.push_back(record->values);
        }
        for (std::size_t index = 0;
             const Inputs& grown : collection.catch_up(account_->inputs(), records, now)) {
            for (const Growing& each : collection.growing) {
                if (const Input& input = *each.value; grown.has(input)) {
                    result_.inputs[list.name][index][input.name] =
                        result_.shown[list.name][index][input.name] =
                            write_value(input, grown.value_of(input));
                }
            }
            ++index;
        }
    }

    const ParsedAccount* account_;
    Inputs page_;
    Inputs derived_;
    std::vector<std::string_view> growing_;
    Projection result_;
};

} // namespace

Projection project(const Calculator& calculator, const ParsedAccount& account, const Json& selection,
                   const Json& page_inputs, Instant now) {
    Projector projector(calculator, account, page_inputs);
    for (const AccountPart* part : calculator.needs) {
        projector.add(*part, selection, now);
    }
    return projector.finish();
}

} // namespace vzorce
