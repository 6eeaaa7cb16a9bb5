#include "core/base/sort.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <string>

namespace vzorce::sort_test {
namespace {

TEST_CASE("every order of up to five values gets sorted") {
    for (std::vector<int> sorted; sorted.size() <= 5; sorted.push_back(static_cast<int>(sorted.size()))) {
        std::vector<int> shuffled = sorted;
        for (bool more = true; more; more = std::ranges::next_permutation(shuffled).found) {
            std::vector<int> values = shuffled;
            sort_with(values);
            CHECK(values == sorted);
        }
    }
}

TEST_CASE("values with equal keys keep their order") {
    std::vector<std::string> words{"three", "one", "four", "two", "five", "six"};
    sort_by(words, [](const std::string& word) { return word.size(); });
    CHECK(words == std::vector<std::string>{"one", "two", "six", "four", "five", "three"});
}

} // namespace
} // namespace vzorce::sort_test
