// The rows of cases/grepolis_hexstats.csv, whose values are written as "name=value;name=value".
#pragma once

#include "core/base/unicode_text.h"
#include "support/ask.h"

#include <doctest/doctest.h>

#include <cmath>
#include <string>
#include <vector>

namespace vzorce::test {

struct PublishedValues {
    std::string id;
    Json values; ///< Both the inputs and what is expected, as text
    double tolerance = 0;

    [[nodiscard]] std::string text(const char* name) const { return values.at(name); }
    [[nodiscard]] double operator[](const char* name) const { return std::stod(text(name)); }
    [[nodiscard]] Amount whole(const char* name) const { return std::stoll(text(name)); }

    void check(const char* name, double found) const {
        INFO(id, " ", name, ": found ", found);
        CHECK(std::abs(found - (*this)[name]) <= tolerance + 1e-12);
    }
};

inline std::vector<PublishedValues> published_values(std::string_view topic, std::size_t expected_rows) {
    std::vector<PublishedValues> found;
    for (const Json& row : read_rows("cases/grepolis_hexstats.csv")) {
        if (text_of(row["topic"]) != topic) {
            continue;
        }
        Json values;
        for (const char* column : {"inputs", "expected"}) {
            for (const std::string_view pair : split(text_of(row[column]), ';')) {
                values[std::string(split(pair, '=').front())] = split(pair, '=').back();
            }
        }
        found.push_back({row["id"], values, std::stod(row["tolerance"].get<std::string>())});
    }
    REQUIRE(found.size() == expected_rows);
    return found;
}

} // namespace vzorce::test
