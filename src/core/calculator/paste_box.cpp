#include "core/calculator/paste_box.h"


#include <map>

namespace vzorce {
namespace {

std::map<std::string_view, Converter>& converters() {
    static std::map<std::string_view, Converter> all;
    return all;
}

} // namespace

void install_converter(std::string_view name, Converter converter) { converters()[name] = converter; }

Converter find_converter(std::string_view name) {
    const auto found = converters().find(name);
    return found != converters().end() ? found->second : nullptr;
}

} // namespace vzorce
