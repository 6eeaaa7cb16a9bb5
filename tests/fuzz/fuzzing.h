// What the fuzzers share. Each defines `fuzz`, which libFuzzer calls with one text after another.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

namespace vzorce {

void fuzz(std::string_view text);

/// libFuzzer reports the abort as a failure, and saves the input that caused it.
inline void require(bool condition, std::string_view rule) {
    if (!condition) {
        std::fputs(("Broken: " + std::string(rule) + '\n').c_str(), stderr);
        std::abort();
    }
}

inline void require_none(const std::string& faults) {
    require(faults.empty(), faults);
}

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

} // namespace vzorce

// NOLINTNEXTLINE(misc-definitions-in-headers): each fuzzer is one source file
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    vzorce::fuzz(vzorce::as_text(data, size));
    return 0;
}
