#include "core/calculator/values.h"

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/unicode_text.h"
#include "core/locale/format.h"

namespace vzorce {
namespace {

/// Splits "50 % + 25 %", "50; 25", "50, 25" or "50 25". A comma with no space after it is a decimal mark.
Json split_list(std::string_view text) {
    std::string typed = fold(text);
    std::ranges::replace_if(typed, [](char letter) { return letter == ';' || letter == '+'; }, ' ');
    Json list = Json::array();
    for (std::string_view piece : split(typed, ' ')) {
        piece.remove_suffix(piece.ends_with(',') ? 1 : 0);
        if (!piece.empty() && piece != "%") {
            list.push_back(piece);
        }
    }
    return list;
}

/// Collects every error, so that the page can mark each field at fault.
class InputsReader {
public:
    explicit InputsReader(Language language) : language_(language) {}

    Inputs read_form(const Form& form, const Json& json, const std::string& prefix) {
        Inputs inputs(form);
        for (const auto& [name, given] : json.items()) {
            const auto slot = form.slot_of(hash_name(name));
            if (!slot) {
                refuse_unknown(form, prefix, name);
            } else if (!is_blank(given)) {
                inputs.at(*slot) = read_value(*form.inputs()[*slot], given, prefix + name);
            }
        }
        for (const Input* input : form.inputs()) {
            if (input->is_required() && is_blank(member(json, input->name))) {
                refuse(prefix + std::string(input->name), "core.error.required"_t);
            }
        }
        return inputs;
    }

    void refuse(std::string path, Message message) {
        errors_.push_back({std::move(path), std::move(message)});
    }

    std::vector<Error> take_errors() { return std::move(errors_); }

private:
    Value read_value(const Input& input, const Json& json, const std::string& path) {
        switch (input.kind) {
        case Kind::Counts: return read_map<Amount>(input, json, path);
        case Kind::Percents: return read_map<double>(input, json, path);
        case Kind::Decimals: return read_list(input, json, path);
        case Kind::Records: return read_records(input, json, path);
        default: return read_one(input, json, path);
        }
    }

    Value read_one(const Input& input, const Json& json, const std::string& path) {
        auto value = read_single(input, json, language_);
        if (!value) {
            refuse(path, value.error().message);
            return {};
        }
        return std::move(*value);
    }

    template <typename T>
    Value read_map(const Input& input, const Json& json, const std::string& path) {
        if (!json.is_object()) {
            refuse(path, "core.error.map"_t);
            return {};
        }
        ItemMap<T> map;
        std::vector<ItemId> seen;
        seen.reserve(json.size());
        for (const auto& [key, given] : json.items()) {
            const auto id = input.items().read(key, language_);
            if (!id) {
                // Only the first unknown item is reported, because finding the nearest name is slow.
                refuse(path + '.' + excerpt(key), id.error().message);
                break;
            }
            const auto entry = [&] { return path + '.' + input.items().find(*id)->key; };
            if (std::ranges::find(seen, *id) != seen.end()) {
                refuse(entry(), "core.error.twice"_t);
            } else if (!is_blank(given)) {
                seen.push_back(*id);
                if (const Result<Value> value = read_single(input, given, language_)) {
                    map.set(*id, std::get<T>(*value));
                } else {
                    refuse(entry(), value.error().message);
                }
            }
        }
        return map;
    }

    Value read_list(const Input& input, const Json& json, const std::string& path) {
        constexpr std::size_t max_text_bytes = 30 * limits::entries;
        if (text_of(json).size() > max_text_bytes) {
            refuse(path, {"core.error.too_long"_t, {max_text_bytes}});
            return {};
        }
        if (!json.is_array()) {
            return read_list(input, json.is_string() ? split_list(text_of(json)) : Json::array({json}), path);
        }
        if (json.size() > limits::entries) {
            refuse(path, {"core.error.entries"_t, {limits::entries}});
            return {};
        }
        std::vector<double> numbers;
        for (const Json& given : json) {
            const Value value = read_one(input, given, path);
            const auto* number = std::get_if<double>(&value);
            if (number == nullptr) {
                return {};
            }
            numbers.push_back(*number);
        }
        return numbers;
    }

    Value read_records(const Input& input, const Json& json, const std::string& path) {
        const auto is_record = [](const Json& each) { return each.is_object() || is_blank(each); };
        const auto count = static_cast<double>(json.size());
        if (!json.is_array() || count < input.min || count > input.max ||
            !std::ranges::all_of(json, is_record)) {
            refuse(path, {"core.error.records"_t, {input.min, input.max}});
            return {};
        }
        std::vector<Inputs> records;
        for (const Json& given : json) {
            const std::string prefix = path + '.' + std::to_string(records.size()) + '.';
            records.push_back(given.is_object() ? read_form(input.record(), given, prefix)
                                                : read_form(input.record(), Json::object(), prefix));
        }
        return records;
    }

    void refuse_unknown(const Form& form, const std::string& prefix, std::string_view name) {
        // Only the first unknown input is reported, because finding the nearest name is slow.
        if (std::exchange(reported_unknown_, true)) {
            return;
        }
        std::vector<std::string_view> names;
        for (const Input* input : form.inputs()) {
            names.push_back(input->name);
        }
        refuse(prefix + excerpt(name),
               {"core.error.input"_t, {excerpt(name), std::string(nearest(name, names))}});
    }

    Language language_;
    std::vector<Error> errors_;
    bool reported_unknown_ = false;
};

template <typename T>
Json write_map(const Input& input, const ItemMap<T>& map) {
    Json json = Json::object();
    for (const auto& [id, value] : map) {
        if (const Item* item = input.items().find(id)) {
            json[item->key] = json_number(static_cast<double>(value));
        }
    }
    return json;
}

struct ValueWriter {
    const Input* input;

    Json operator()(std::monostate /*left_out*/) const { return nullptr; }
    Json operator()(bool flag) const { return flag; }
    Json operator()(double number) const { return json_number(number); }
    Json operator()(Coordinates place) const { return format_coordinates(place); }
    Json operator()(const std::string& text) const { return text; }
    Json operator()(const Counts& map) const { return write_map(*input, map); }
    Json operator()(const Percents& map) const { return write_map(*input, map); }
    Json operator()(const Inputs& record) const { return write_inputs(record); }

    Json operator()(Amount whole) const {
        if (input->kind == Kind::Choice) {
            return input->options[static_cast<std::size_t>(whole)];
        }
        if (input->kind == Kind::Item) {
            const Item* item = input->items().find(static_cast<ItemId>(whole));
            return item != nullptr ? Json(item->key) : Json();
        }
        return whole;
    }

    template <typename T>
    Json operator()(const std::vector<T>& list) const {
        Json json = Json::array();
        for (const T& each : list) {
            json.push_back((*this)(each));
        }
        return json;
    }
};

} // namespace

ParsedInputs read_inputs(const Form& form, const Json& json, Language language) {
    InputsReader reader(language);
    if (!json.is_object() && !json.is_null()) {
        reader.refuse("inputs", "core.error.map"_t);
        return {Inputs(form), reader.take_errors()};
    }
    Inputs inputs = reader.read_form(form, json, {});
    return {std::move(inputs), reader.take_errors()};
}

Json write_value(const Input& input, const Value& value) {
    return std::visit(ValueWriter{&input}, value);
}

Json write_inputs(const Inputs& inputs) {
    Json json = Json::object();
    const auto& declared = inputs.form().inputs();
    for (std::size_t slot = 0; slot < declared.size(); ++slot) {
        if (Json value = write_value(*declared[slot], inputs.at(slot)); !value.is_null()) {
            json[declared[slot]->name] = std::move(value);
        }
    }
    return json;
}

} // namespace vzorce
