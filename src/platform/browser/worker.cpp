// What a Web Worker calls. It loads the same module as the page, and never opens a window.
#include "core/analysis/evaluation.h"
#include "core/base/json.h"
#include "platform/browser/bridge.h"
#include "platform/browser/modules/module.h"

#include <emscripten.h>

namespace vzorce::platform {

/// Computes one slice, and hands its outcome to the host's `done`. The page has checked the scenario.
extern "C" EMSCRIPTEN_KEEPALIVE void work(int task, int kind, const char* scenario, int slice,
                                          const double* stage_input, int count) {
    static int built_for = 0;
    static std::unique_ptr<Job> job;
    if (std::exchange(built_for, task) != task) {
        job = std::move(
            start_job(static_cast<JobKind>(kind), parse_json(scenario).value(), installed_games()).value());
    }
    call_host("done", job->work(Numbers(stage_input, stage_input + count), slice));
}

/// Hands the converted bytes, or else the key of the error's text and its argument, to the host's
/// `converted`.
extern "C" EMSCRIPTEN_KEEPALIVE void convert(const char* converter, const char* bytes, std::size_t size) {
    const Result<std::string> converted = convert_paste(converter, {bytes, size});
    if (converted) {
        call_host("converted", true, Bytes{*converted});
        return;
    }
    const Message& error = converted.error().message;
    std::string words(error.text.key);
    for (const Quantity& argument : error.arguments) {
        words += ' ' + std::to_string(std::get<Amount>(argument.content));
    }
    call_host("converted", false, Bytes{words});
}

} // namespace vzorce::platform
