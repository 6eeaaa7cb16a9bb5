#include "core/calculator/account.h"

#include "core/base/json.h"
#include "core/base/unicode_text.h"

namespace vzorce {

Message name_or_number(const std::string& name, Text numbered, std::size_t number) {
    return trim(name).empty() ? Message(numbered, {number}) : Message("core.verbatim"_t, {excerpt(name)});
}

Json take_values(Json& values, std::span<const Input* const> inputs) {
    Json taken = Json::object();
    for (const Input* input : inputs) {
        if (values.contains(input->name)) {
            taken[input->name] = std::move(values[input->name]);
            values.erase(input->name);
        }
    }
    return taken;
}

} // namespace vzorce
