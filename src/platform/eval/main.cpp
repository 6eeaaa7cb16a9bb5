// vzorce-eval: one scenario a line on standard input, and one answer a line on standard output.
#include "core/analysis/evaluation.h"
#include "core/base/digits.h"
#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/unicode_text.h"
#include "core/calculator/answer_json.h"
#include "games/registry.h"
#include "platform/eval/threads.h"

#include <getopt.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>

namespace vzorce {
namespace {

constexpr const char* usage = R"(Usage: vzorce-eval [--threads N]

Answers scenarios: one JSON object a line on standard input, one answer a line on standard output.

  -h, --help     Print this help
  --threads N    Use at most this many threads; the answers stay the same

Example line: {"calculator": "ogame.phalanx", "inputs": {"level": 5}}

The exit status is 1 if any answer is an error. docs/scenarios.md describes the format.
)";

/// Returns no value at the end of the file. An overlong line is truncated to just over the limit.
std::optional<std::string> read_line(std::FILE* file) {
    std::string line;
    int byte = 0;
    while ((byte = std::getc(file)) != EOF && byte != '\n') {
        if (line.size() <= limits::json_bytes) {
            line += static_cast<char>(byte);
        }
    }
    return byte == EOF && line.empty() ? std::nullopt : std::optional(std::move(line));
}

Json answer_line(std::string_view line, int threads) {
    const auto scenario = parse_json(line.size() > limits::json_bytes ? line : trim(line));
    if (!scenario) {
        return write_error(scenario.error(), default_language);
    }
    Evaluation evaluation(*scenario, registry());
    run_on_threads(evaluation, threads);
    return evaluation.answer();
}

/// Returns the program's exit status.
int answer_lines(int threads) {
    bool all_answered = true;
    while (const auto line = read_line(stdin)) {
        if (line->size() <= limits::json_bytes && trim(*line).empty()) {
            continue;
        }
        const Json answer = answer_line(*line, threads);
        all_answered = all_answered && !answer.contains("error");
        // Each answer is flushed, as a script may wait for it before it writes the next scenario.
        if (std::puts(write_json(answer).c_str()) == EOF || std::fflush(stdout) == EOF) {
            std::perror("vzorce-eval: cannot write the answer");
            return EXIT_FAILURE;
        }
    }
    if (std::ferror(stdin) != 0) {
        std::perror("vzorce-eval: cannot read the scenarios");
        return EXIT_FAILURE;
    }
    return all_answered ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace
} // namespace vzorce

// It uses getopt_long, as CLI11 needs exceptions, which the WebAssembly build does without.
int main(int argc, char** argv) {
    constexpr int usage_error = 2;
    constexpr std::array options{option{"threads", required_argument, nullptr, 't'},
                                 option{"help", no_argument, nullptr, 'h'}, option{}};
    int threads = vzorce::processor_count();
    for (int found = 0; (found = getopt_long(argc, argv, "h", options.data(), nullptr)) != -1;) {
        if (found == 'h') {
            std::fputs(vzorce::usage, stdout);
            return EXIT_SUCCESS;
        }
        threads = found == 't' ? vzorce::read_digits(optarg).value_or(0) : 0;
        if (threads == 0) {
            break;
        }
    }
    if (threads == 0 || optind < argc) {
        std::fputs("vzorce-eval: the only option is --threads N, with N from 1 up. See --help.\n", stderr);
        return usage_error;
    }
    return vzorce::answer_lines(std::min(threads, vzorce::processor_count()));
}
