// vzorce-eval: one scenario a line on standard input, and one answer a line on standard output.
#include "core/analysis/evaluation.h"
#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/unicode_text.h"
#include "core/calculator/answer_json.h"
#include "games/registry.h"
#include "platform/eval/threads.h"

#include <CLI/CLI.hpp>

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>

namespace vzorce {
namespace {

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

int main(int argc, char** argv) {
    CLI::App program(
        "Answers scenarios: one JSON object a line on standard input, one answer a line on standard output.",
        "vzorce-eval");
    program.footer(
        R"(Example line: {"calculator": "ogame.phalanx", "inputs": {"level": 5}})"
        "\n\nThe exit status is 1 if any answer is an error. docs/scenarios.md describes the format.");
    int threads = vzorce::processor_count();
    program.add_option("--threads", threads, "Use at most this many threads; the answers stay the same")
        ->check(CLI::Range(1, 1'000'000))
        ->option_text("N");
    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        constexpr int usage_error = 2;
        return program.exit(error) == 0 ? 0 : usage_error;
    }
    return vzorce::answer_lines(std::min(threads, vzorce::processor_count()));
}
