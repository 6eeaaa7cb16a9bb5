// A session on a fake device, driven through its page as a player would.
#pragma once

#include "app/pages/page.h"
#include "core/calculator/values.h"
#include "core/locale/format.h"
#include "games/registry.h"
#include "support/fake_host.h"

#include <doctest/doctest.h>

namespace vzorce::test {

inline const app::Node* find_labelled(const app::Node& node, std::string_view words) {
    const bool is_row = node.role == app::Role::TableRow;
    if (node.act && (is_row || node.role == app::Role::Button) &&
        (is_row ? node.children.front() : node).label.starts_with(words)) {
        return &node;
    }
    for (const app::Node& child : node.children) {
        if (const app::Node* found = find_labelled(child, words)) {
            return found;
        }
    }
    return nullptr;
}

inline bool has_text(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

struct Tab {
    explicit Tab(MemoryStorage& storage, std::string_view calculator = {})
        : host(storage), session(registry(), host, app::build_page) {
        if (!calculator.empty()) {
            open(calculator);
        }
    }

    void open(std::string_view calculator) {
        session.open(*registry().find(calculator));
        session.refresh();
    }

    bool has(std::string_view id) { return session.page().find(id) != nullptr; }

    const app::Node& node(std::string_view id) {
        REQUIRE_MESSAGE(has(id), "the page has no ", std::string(id));
        return *session.page().find(id);
    }

    std::string value(std::string_view id) { return node(id).value; }

    /// The name of the open page.
    std::string address() { return session.page().as<app::Identity>().address; }

    /// As it is copied: a time with its date and zone.
    std::string result(std::string_view name) {
        session.page();
        return format_value(session.answers().current().answer.value().find(name)->value, session.language());
    }

    void type(std::string_view id, std::string_view text) {
        REQUIRE(static_cast<bool>(node(id).act));
        session.act("page"); // A click on nothing, so that two presses are no double click
        session.act(id, text);
        session.page();
    }

    void press(std::string_view id) { type(id, {}); }

    /// Presses the first button or row whose label or first cell starts with these words.
    void press_labelled(std::string_view words) {
        const app::Node* found = find_labelled(session.page(), words);
        REQUIRE_MESSAGE(found != nullptr, "the page has nothing to press for ", std::string(words));
        press(std::string(found->id));
    }

    /// Types into a field that may be folded away, or into an entry that its map does not show yet.
    void enter(std::string_view input, std::string_view text) {
        session.workspace().type(path_of("inputs." + std::string(input)), text);
        session.refresh();
    }

    /// Opens an account with these values, given as JSON.
    void start_account(std::string_view values = "{}") {
        session.workspace().use_own_account();
        session.workspace().set_in_account({}, parse_trusted(values));
        session.refresh();
    }

    /// Turns from the empire's sheet to its totals.
    void show_totals() { press(node("sheet.tabs").children.back().id); }

    /// Picks the planet, town or loadout that the page is about, by its id.
    void pick(std::string_view subject, std::string_view id) {
        press("subject." + std::string(subject));
        press("subject.use." + std::string(id));
    }

    /// The value that the calculator gets for an input.
    Json input(std::string_view path) {
        session.page();
        return at(write_inputs(session.answers().current().inputs), path_of(path));
    }

    /// The answer's warnings, one after another.
    std::string warnings() {
        std::string all;
        for (const app::Node& child : node("answer.summary").children) {
            all += child.role == app::Role::Notice ? child.label : "";
        }
        return all;
    }

    std::string toast() { return session.ui_state().toast; }

    /// Copies the answer in one of the ways that the menu offers.
    std::string copy_as(std::string_view way) {
        press("copy");
        press("copy." + std::string(way));
        return host.clipboard;
    }

    /// Gives the open dialog a name and confirms it.
    void enter_name(std::string_view text) {
        type("dialog.text", text);
        press("dialog.confirm");
    }

    FakeHost host;
    app::Session session;
};

struct OwnStorage {
    MemoryStorage storage;
};

/// The only tab of a player who has an account with these values.
struct PlayerTab : OwnStorage, Tab {
    PlayerTab(std::string_view calculator, std::string_view account) : Tab(storage, calculator) {
        start_account(account);
    }
};

} // namespace vzorce::test
