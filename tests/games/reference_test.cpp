#include "core/base/unicode_text.h"
#include "games/registry.h"
#include "support/declarations.h"
#include "support/files.h"

#include <doctest/doctest.h>

#include <set>

namespace vzorce::test::reference_test {
namespace {

std::string missing_lines(std::string_view text, std::string_view wanted) {
    const auto lines = split(text, '\n');
    const std::set<std::string_view> present(lines.begin(), lines.end());
    std::string missing;
    for (const std::string_view line : split(wanted, '\n')) {
        missing += present.contains(line) ? "" : std::string(line) + '\n';
    }
    return missing;
}

TEST_CASE("no name vanishes or changes its kind or default, and new ones are recorded") {
    const std::string recorded = read_test_file("games/names.txt");
    const std::string declared = write_names(registry());
    CHECK_MESSAGE(missing_lines(declared, recorded) == "", "players' links and saved state rely on these");
    CHECK_MESSAGE(missing_lines(recorded, declared) == "", "record these with ./run reference");
}

TEST_CASE("the reference is up to date") {
    const bool up_to_date = read_source_file("docs/calculators.md") == write_reference(registry());
    CHECK_MESSAGE(up_to_date, "write it anew with ./run reference");
}

} // namespace
} // namespace vzorce::test::reference_test
