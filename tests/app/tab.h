// A session on a fake device, driven through its page as a player would.
#pragma once

#include "app/pages/page.h"
#include "games/registry.h"
#include "support/fake_host.h"

#include <doctest/doctest.h>

namespace vzorce::test {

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

    void type(std::string_view id, std::string_view text) {
        REQUIRE(static_cast<bool>(node(id).act));
        session.act(id, text);
        session.page();
    }

    void press(std::string_view id) { type(id, {}); }

    /// Gives the open dialog a name and confirms it.
    void enter_name(std::string_view text) {
        type("dialog.text", text);
        press("dialog.confirm");
    }

    FakeHost host;
    app::Session session;
};

} // namespace vzorce::test
