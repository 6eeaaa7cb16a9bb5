#include "core/analysis/request_reader.h"

#include "core/base/json.h"
#include "core/base/unicode_text.h"
#include "core/calculator/values.h"

#include <algorithm>
#include <string>
#include <vector>

namespace vzorce {

Result<void> RequestReader::check_keys(std::initializer_list<std::string_view> keys) const {
    if (!json_->is_object()) {
        return fail("request.no_object"_t, std::string(name_));
    }
    for (auto entry = json_->begin(); entry != json_->end(); ++entry) {
        if (std::ranges::find(keys, entry.key()) == keys.end()) {
            const std::string key = excerpt(entry.key());
            return refuse(key, {"request.unknown_key"_t, {key, std::string(nearest(key, keys))}});
        }
    }
    return {};
}

Result<Variable> RequestReader::variable() const {
    const std::string_view path = text_of(member(*json_, "input"));
    if (trim(path).empty()) {
        return refuse("input", "request.no_input"_t);
    }
    auto variable = Variable::find(scenario_->inputs, path, scenario_->language);
    return variable ? std::move(variable) : refuse("input", variable.error().message);
}

Result<ResultFunction> RequestReader::result_function() const {
    const std::string_view name = trim(text_of(member(*json_, "result")));
    if (const Output* result = scenario_->calculator->find_result(name)) {
        return ResultFunction{*scenario_, result};
    }
    std::vector<std::string_view> names;
    names.reserve(scenario_->calculator->results.size());
    for (const Output* result : scenario_->calculator->results) {
        names.push_back(result->name);
    }
    if (name.empty()) {
        return refuse("result", {"request.no_result"_t, {std::string(names.empty() ? "" : names.front())}});
    }
    return refuse("result", {"request.unknown_result"_t, {excerpt(name), std::string(nearest(name, names))}});
}

Result<std::optional<double>> RequestReader::number(std::string_view key, const Input& input) const {
    const Json& json = member(*json_, key);
    if (is_blank(json)) {
        return std::nullopt;
    }
    const auto value = read_single(input, json, scenario_->language);
    if (!value) {
        return refuse(key, value.error().message);
    }
    if (const auto* whole = std::get_if<Amount>(&*value)) {
        return static_cast<double>(*whole);
    }
    if (const auto* decimal = std::get_if<double>(&*value)) {
        return *decimal;
    }
    const auto* flag = std::get_if<bool>(&*value);
    return flag != nullptr && *flag ? 1.0 : 0.0;
}

Result<Bounds> RequestReader::bounds(const Variable& variable) const {
    const auto from = number("from", variable.input());
    const auto to = number("to", variable.input());
    if (!from || !to) {
        return tl::unexpected(from ? to.error() : from.error());
    }
    return Bounds{*from, *to};
}

tl::unexpected<Error> RequestReader::refuse(std::string_view key, Message message) const {
    return fail(std::move(message), std::string(name_).append(".").append(key));
}

} // namespace vzorce
