#include "platform/browser/bridge.h"

#include <emscripten.h>

#include <cstdlib>
#include <memory>

// clang-format off
EM_JS_DEPS(bridge, "$UTF8ToString,malloc");
EM_JS(void, pass_number, (double number), {
    Module["passed"].push(number);
});
EM_JS(void, pass_text, (const char* text, size_t size), {
    Module["passed"].push(UTF8ToString(text, size));
});
EM_JS(void, pass_numbers, (const double* numbers, size_t count), {
    Module["passed"].push(HEAPF64.slice(numbers / 8, numbers / 8 + count));
});
EM_JS(void, pass_bytes, (const char* bytes, size_t count), {
    Module["passed"].push(HEAPU8.slice(bytes, bytes + count));
});
EM_JS(char*, call_with_passed, (const char* method), {
    const answer = Module["host"][UTF8ToString(method)](...Module["passed"].splice(0));
    if (typeof answer != "string") return 0;
    const bytes = new TextEncoder().encode(answer); // Far quicker than stringToNewUTF8 on a saved account
    const text = _malloc(bytes.length + 1);
    HEAPU8.set(bytes, text);
    HEAPU8[text + bytes.length] = 0;
    return text;
});
// clang-format on

namespace vzorce::platform::bridge {

void pass(double number) {
    pass_number(number);
}

void pass(std::string_view text) {
    pass_text(text.data(), text.size());
}

void pass(std::span<const double> numbers) {
    pass_numbers(numbers.data(), numbers.size());
}

void pass(Bytes bytes) {
    pass_bytes(bytes.bytes.data(), bytes.bytes.size());
}

std::optional<std::string> call(const char* method) {
    const std::unique_ptr<char, decltype(&std::free)> answer(call_with_passed(method), std::free);
    return answer ? std::optional<std::string>(answer.get()) : std::nullopt;
}

} // namespace vzorce::platform::bridge
