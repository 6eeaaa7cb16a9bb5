#include "core/base/json_edit.h"

#include "core/base/digits.h"
#include "core/base/unicode_text.h"

#include <algorithm>
#include <cassert>
#include <optional>
#include <utility>

namespace vzorce {
namespace {

std::optional<std::size_t> index_in(const Json& list, std::string_view part) {
    const auto index = list.is_array() ? read_digits(part) : std::nullopt;
    return index && std::cmp_less(*index, list.size()) ? std::optional<std::size_t>(*index) : std::nullopt;
}

/// Entries have no ids, so this follows only edits in place, and one entry that `mine` added or removed.
Json merge_lists(const Json& base, const Json& mine, Json theirs) {
    if (theirs.size() < base.size() || theirs == base) {
        return mine;
    }
    if (mine.size() == base.size()) {
        for (std::size_t index = 0; index < base.size(); ++index) {
            theirs[index] = merge_changes(base[index], mine[index], theirs[index]);
        }
        return theirs;
    }
    // NOLINTNEXTLINE(*-use-ranges): a Json is no standard range
    const auto [in_base, in_mine] = std::mismatch(base.begin(), base.end(), mine.begin(), mine.end());
    const auto place = theirs.begin() + (in_base - base.begin());
    if (mine.size() == base.size() + 1 && std::equal(in_base, base.end(), in_mine + 1)) {
        theirs.insert(place, *in_mine);
    } else if (mine.size() + 1 == base.size() && std::equal(in_mine, mine.end(), in_base + 1)) {
        theirs.erase(place);
    } else {
        return mine;
    }
    return theirs;
}

/// Members keep their order, so all are copied anew from the first key that differs.
bool copy_members(const Json::object_t& from, Json::object_t& to) {
    bool changed = false;
    auto source = from.begin();
    auto target = to.begin();
    for (; source != from.end() && target != to.end() && source->first == target->first; ++source, ++target) {
        changed = copy_changes(source->second, target->second) || changed;
    }
    changed = changed || source != from.end() || target != to.end();
    to.erase(target, to.end());
    for (; source != from.end(); ++source) {
        to.push_back(*source);
    }
    return changed;
}

} // namespace

Path path_of(std::string_view dotted) {
    const auto parts = split(dotted, '.');
    return {parts.begin(), parts.end()};
}

std::string dotted(const Path& path) {
    std::string text;
    for (const std::string& part : path) {
        text.append(&part == path.data() ? "" : ".").append(part);
    }
    return text;
}

Path operator/(Path path, std::string_view part) {
    path.emplace_back(part);
    return path;
}

const Json& at(const Json& json, const Path& path) {
    const Json* node = &json;
    for (const std::string& part : path) {
        const auto index = index_in(*node, part);
        node = index ? &(*node)[*index] : &member(*node, part);
    }
    return *node;
}

void put(Json& json, std::span<const std::string> path, Json value) {
    if (path.empty()) {
        json = std::move(value);
        return;
    }
    const bool removing = path.size() == 1 && value.is_null();
    if (const auto index = index_in(json, path.front())) {
        if (removing) {
            json.erase(*index);
        } else {
            put(json[*index], path.subspan(1), std::move(value));
        }
        return;
    }
    if (!json.is_object()) {
        json = Json::object();
    }
    if (removing) {
        json.erase(path.front());
    } else if (!value.is_null() || json.contains(path.front())) {
        put(json[path.front()], path.subspan(1), std::move(value));
    }
}

bool copy_changes(const Json& from, Json& to) {
    if (from.is_object() && to.is_object()) {
        return copy_members(from.get_ref<const Json::object_t&>(), to.get_ref<Json::object_t&>());
    }
    if (from.is_array() && to.is_array() && from.size() == to.size()) {
        bool changed = false;
        for (std::size_t index = 0; index < from.size(); ++index) {
            changed = copy_changes(from[index], to[index]) || changed;
        }
        return changed;
    }
    if (from.type() == to.type() && from == to) {
        return false;
    }
    to = from;
    return true;
}

Json merge_changes(const Json& base, const Json& mine, const Json& theirs) {
    if (mine == base) {
        return theirs;
    }
    if (base.is_array() && mine.is_array() && theirs.is_array()) {
        return merge_lists(base, mine, theirs);
    }
    // A list that the other side has edited since is theirs to remove.
    if (mine.is_null() && theirs.is_array() && theirs != base) {
        return theirs;
    }
    // Removing an object that this side created must keep what the other side has since added to it.
    const bool mergeable = theirs.is_object() && (mine.is_object() || (mine.is_null() && base.is_object()));
    if (theirs == base || !mergeable) {
        return mine;
    }
    Json merged = theirs;
    for (const Json* side : {&base, &mine}) {
        if (side->is_object()) {
            for (const auto& [key, ignored] : side->items()) {
                put(merged, Path{key},
                    merge_changes(member(base, key), member(mine, key), member(theirs, key)));
            }
        }
    }
    return merged;
}

void put_all(Json& json, const Json& patch) {
    if (!patch.is_object()) {
        json = patch;
        return;
    }
    if (!json.is_object()) {
        json = Json::object();
    }
    for (const auto& [key, value] : patch.items()) {
        put_all(json[key], value);
    }
}

void drop_common(Json& a, Json& b) {
    if (!a.is_object() || !b.is_object()) {
        return;
    }
    for (auto entry = a.begin(); entry != a.end();) {
        const auto other = b.find(entry.key());
        if (other != b.end() && *other == *entry) {
            b.erase(other);
            entry = a.erase(entry);
            continue;
        }
        if (other != b.end()) {
            drop_common(*entry, *other);
        }
        ++entry;
    }
}

Json parse_trusted(std::string_view text) {
    auto json = parse_json(text);
    assert(json.has_value());
    return std::move(*json);
}

} // namespace vzorce
