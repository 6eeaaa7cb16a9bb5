#include "platform/browser/bridge.h"

#include <emscripten.h>

#include <cstdlib>
#include <memory>

// clang-format off
EM_JS_DEPS(bridge, "$UTF8ToString,$stringToNewUTF8");
EM_JS(char*, call_in_javascript, (const char* method, const char* first, int first_size, const char* second,
                                  int second_size, const double* numbers, int count), {
    const answer = Module["host"][UTF8ToString(method)](UTF8ToString(first, first_size),
        UTF8ToString(second, second_size), HEAPF64.slice(numbers / 8, numbers / 8 + count));
    return typeof answer == "string" ? stringToNewUTF8(answer) : 0;
});
// clang-format on

namespace vzorce::platform {

std::optional<std::string> call_host(const char* method, std::string_view first, std::string_view second,
                                     std::span<const double> numbers) {
    const std::unique_ptr<char, decltype(&std::free)> answer(
        call_in_javascript(method, first.data(), static_cast<int>(first.size()), second.data(),
                           static_cast<int>(second.size()), numbers.data(), static_cast<int>(numbers.size())),
        std::free);
    return answer ? std::optional<std::string>(answer.get()) : std::nullopt;
}

} // namespace vzorce::platform
