#include "core/calculator/paste_box.h"

#include <map>

namespace vzorce {
namespace {

std::map<std::string_view, Converter>& converters() {
    static std::map<std::string_view, Converter> all;
    return all;
}

} // namespace

void install_converter(std::string_view name, Converter converter) {
    converters()[name] = converter;
}

bool has_converter(std::string_view name) {
    return converters().contains(name);
}

Result<std::string> convert_paste(std::string_view converter, std::string_view pasted) {
    const auto found = converters().find(converter);
    return found != converters().end() && !is_facts(pasted) ? found->second(pasted) : std::string(pasted);
}

} // namespace vzorce
