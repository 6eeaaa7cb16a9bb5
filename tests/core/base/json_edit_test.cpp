#include "core/base/json_edit.h"

#include <doctest/doctest.h>

using namespace vzorce;
using namespace vzorce;

namespace {

std::string after_put(std::string_view json, std::string_view path, const Json& value) {
    Json edited = parse_trusted(json);
    put(edited, path_of(path), value);
    return write_json(edited);
}

std::string merged(std::string_view base, std::string_view mine, std::string_view theirs) {
    return write_json(merge_changes(parse_trusted(base), parse_trusted(mine), parse_trusted(theirs)));
}

} // namespace

TEST_CASE("put follows objects and lists, and replaces other values along the path") {
    CHECK(after_put(R"({"a":[{},{"b":1}]})", "a.1.b", 2) == R"({"a":[{},{"b":2}]})");
    CHECK(after_put(R"({"a":"text"})", "a.b.c", 1) == R"({"a":{"b":{"c":1}}})");
    CHECK(after_put(R"({"a":[1,2]})", "a.0", nullptr) == R"({"a":[2]})");
    CHECK(after_put("{}", "a.b", nullptr) == "{}");
}

TEST_CASE("a merge keeps both sides' changes, and mine wins a conflict") {
    CHECK(merged(R"({"a":1,"b":1,"c":1})", R"({"a":2,"b":1})", R"({"a":3,"b":3,"c":1,"d":3})") ==
          R"({"a":2,"b":3,"d":3})");
}

TEST_CASE("a merge of lists follows edits in place, and one entry that is added or removed") {
    CHECK(merged("[1,2]", "[5,2]", "[1,6,7]") == "[5,6,7]");
    CHECK(merged("[1,2]", "[1,9,2]", "[1,6]") == "[1,9,6]");
    CHECK(merged("[1,2,3]", "[2,3]", "[1,2,6]") == "[2,6]");
    CHECK(merged("[1,2]", "[8]", "[1,6]") == "[8]");
    CHECK(merged(R"({"a":[1]})", "{}", R"({"a":[2]})") == R"({"a":[2]})");
}

TEST_CASE("copying the changes gives the same text as an assignment, and says whether there were any") {
    const Json samples = parse_trusted(R"([null, 1, 1.0, "1", [], {}, [1, 2], [1, [2]], [1, 2, 3], {"a": 1},
        {"a": 1, "b": {"c": [1]}}, {"b": {"c": [1]}, "a": 1}, {"a": 1, "b": {"c": [2]}}, {"a": 1, "x": 2, "b": {}}])");
    for (const Json& from : samples) {
        for (Json to : samples) {
            const bool differed = write_json(to) != write_json(from);
            CHECK(copy_changes(from, to) == differed);
            CHECK(write_json(to) == write_json(from));
        }
    }
}
