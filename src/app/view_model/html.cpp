#include "app/view_model/html.h"

#include "core/base/json.h"

#include <array>

namespace vzorce::app {
namespace {

/// As Kind in web/elements.js.
struct Html {
    std::string_view name; ///< Its class
    std::string_view tag{};
    std::string_view aria{};    ///< Tables need their roles spelled out, as the overlay positions their parts
    std::string_view label{};   ///< The tag of its label. Without one, the label only names it
    std::string_view control{}; ///< The tag of what takes clicks and keys
    std::string_view state{};   ///< The attribute that says whether it is `on`
    bool shows_value = false;
    bool only_if_it_acts = false; ///< Otherwise a control without an action is there, but disabled
};

constexpr auto html_of_role = std::to_array<Html>({
    {.name = "page"},
    {.name = "navigation", .tag = "nav"},
    {.name = "header", .tag = "header"},
    {.name = "main", .tag = "main"},
    {.name = "form", .tag = "form"},
    {.name = "answer", .tag = "section"},
    {.name = "summary"},
    {.name = "dialog", .aria = "dialog"},
    {.name = "toast", .label = "p"},
    {.name = "section", .label = "h2"},
    {.name = "card"},
    {.name = "toolbar", .label = "h2"},
    {.name = "segments", .aria = "group", .label = "span"},
    {.name = "columns"},
    {.name = "fieldGrid"},
    {.name = "grid"},
    {.name = "gridColumn", .aria = "group"},
    {.name = "sheet", .aria = "group"},
    {.name = "sheetRow"},
    {.name = "results"},
    {.name = "table", .tag = "table", .aria = "table"},
    {.name = "tableRow", .tag = "tr", .aria = "row", .control = "button", .only_if_it_acts = true},
    {.name = "notice", .label = "p"},
    {.name = "title", .label = "h1"},
    {.name = "text", .label = "p"},
    {.name = "cell", .tag = "td", .aria = "cell", .label = "span"},
    {.name = "result", .label = "span", .control = "button", .shows_value = true, .only_if_it_acts = true},
    {.name = "step", .label = "span", .shows_value = true},
    {.name = "progress", .label = "span"},
    {.name = "plot", .label = "figcaption", .control = "figure"},
    {.name = "button", .label = "span", .control = "button"},
    {.name = "tile", .label = "span", .control = "button", .state = "aria-current"},
    {.name = "link", .label = "span", .control = "button", .state = "aria-current"},
    {.name = "fold", .label = "span", .control = "button", .state = "aria-expanded", .shows_value = true},
    {.name = "field", .label = "label", .control = "input"},
    {.name = "area", .label = "label", .control = "textarea"},
    {.name = "toggle", .label = "label", .control = "input"},
    {.name = "picker", .label = "span", .control = "button", .shows_value = true},
});
static_assert(html_of_role.size() == static_cast<std::size_t>(Role::Picker) + 1);

constexpr Html hyperlink{.name = "button hyperlink", .label = "span", .control = "a"};

constexpr auto tone_names = std::to_array<std::string_view>({"", "good", "bad", "muted", "strong"});

const Html& html_of(const Node& node) {
    return node.as<Hyperlink>().url.empty() ? html_of_role[static_cast<std::size_t>(node.role)] : hyperlink;
}

// These add a member to the text of an open object. Building a Json first would take several times as long.

void put_key(std::string& json, std::string_view key) {
    json.append(json.back() == '{' ? "\"" : ",\"").append(key).append("\":");
}

void put_text(std::string& json, std::string_view key, std::string_view caption) {
    if (caption.empty()) {
        return;
    }
    put_key(json, key);
    if (std::ranges::all_of(
            caption, [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; })) {
        json.append(1, '"').append(caption).append(1, '"');
    } else {
        json += write_json(caption);
    }
}

void put_flag(std::string& json, std::string_view key, bool flag) {
    if (flag) {
        put_key(json, key);
        json += "true";
    }
}

void put_kinds(std::string& json) {
    put_key(json, "kinds");
    json += '{';
    const auto add = [&json](const Html& html) {
        put_key(json, html.name);
        std::string kind = "{";
        put_text(kind, "tag", html.tag);
        put_text(kind, "aria", html.aria);
        put_text(kind, "label", html.label);
        put_text(kind, "control", html.control);
        put_text(kind, "state", html.state);
        put_flag(kind, "showsValue", html.shows_value);
        put_flag(kind, "onlyIfItActs", html.only_if_it_acts);
        json += kind + '}';
    };
    std::ranges::for_each(html_of_role, add);
    add(hyperlink);
    json += '}';
}

void put_members(std::string& json, const Node& node) {
    const auto& entry = node.as<Entry>();
    put_text(json, "role", html_of(node).name);
    put_text(json, "id", node.id);
    put_text(json, "label", node.label);
    put_text(json, "value", node.value);
    put_text(json, "placeholder", entry.placeholder);
    put_text(json, "unit", entry.unit);
    put_text(json, "hint", node.hint.empty() ? entry.outcome.value_or("") : node.hint);
    put_text(json, "error", node.error);
    put_text(json, "tone", tone_names[static_cast<std::size_t>(node.tone)]);
    put_text(json, "url", node.as<Hyperlink>().url);
    put_flag(json, "movable", std::get_if<MovableMap>(node.as<Drawing>().plot.get()) != nullptr);
    put_flag(json, "on", node.on);
    put_flag(json, "stale", node.stale);
    put_flag(json, "primary", node.look == Look::Primary);
    put_flag(json, "numeric", node.numeric || entry.keypad == Keypad::Number);
    put_flag(json, "acts", node.act || node.as<Drawing>().pick);
    put_flag(json, "steps", static_cast<bool>(entry.step));
    put_flag(json, "across", static_cast<bool>(entry.across));
}

} // namespace

bool has_html_control(const Node& node) {
    return !html_of(node).control.empty() && (node.act || !html_of(node).only_if_it_acts);
}

bool TreeWriter::write_changes(const Node& node, Written& last, std::string& json) {
    const std::size_t start = json.size();
    json += '{';
    put_members(json, node);
    const std::string_view members = std::string_view(json).substr(start);
    bool changed = members != last.members || node.children.size() != last.children.size();
    if (changed) {
        last.members = members;
        last.children.resize(node.children.size());
    }
    for (std::size_t index = 0; index < node.children.size(); ++index) {
        json += index == 0 ? R"(,"children":[)" : ",";
        const std::size_t child_start = json.size();
        if (write_changes(node.children[index], last.children[index], json)) {
            json += '}';
            changed = true;
        } else {
            json.resize(child_start);
            json += '0';
        }
    }
    json += node.children.empty() ? "" : "]";
    return changed;
}

std::string TreeWriter::write(const Node& page) {
    const bool is_first = last_.members.empty();
    std::string json;
    write_changes(page, last_, json);
    put_key(json, "address");
    json += write_json(page.as<Identity>().address);
    if (is_first) {
        put_kinds(json);
    }
    return json + '}';
}

std::string write_tree(const Node& page) {
    return TreeWriter().write(page);
}

} // namespace vzorce::app
