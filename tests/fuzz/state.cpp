// Fuzzes saved states and exports. Each must give a page that can be edited, saved and read again.
#include "app/pages/page.h"
#include "fuzz/mutation.h"
#include "fuzz/page_check.h"

namespace vzorce {
namespace {

/// Replaces a random value, at any depth, with one that may have another type.
void corrupt(Json& json, test::Generator& generator) {
    static const Json replacements =
        parse_json(R"([null, true, -1, 1e300, "", "x", [], [[]], [1], {}, {"": 1}])").value();
    if (json.is_structured() && !json.empty() && !generator.one_in(5)) {
        corrupt(*std::next(json.begin(), static_cast<std::ptrdiff_t>(generator.below(json.size()))),
                generator);
    } else {
        json = replacements[generator.below(replacements.size())];
    }
}

} // namespace

std::string mutate(std::string_view text, test::Generator& generator) {
    Json state = app::read_state(text).value_or(Json{{"vzorce", app::format_version}});
    if (generator.one_in(2)) {
        corrupt(state, generator);
        return write_json(state);
    }
    const std::string last(text_of(app::at(state, {"last", "calculator"})));
    Json page = app::at(state, {"pages", last});
    app::put(page, app::Path{"calculator"}, last);
    mutate_scenario(page, generator);
    const Json calculator = page["calculator"];
    page.erase("calculator");
    state["pages"] = {{text_of(calculator), page}};
    state["last"]["calculator"] = calculator;
    return write_json(state);
}

void fuzz(std::string_view text) {
    if (!app::read_state(text)) {
        return;
    }
    const bool as_export = text.size() % 4 == 0;
    test::MemoryStorage storage;
    storage.text = as_export ? "" : text;
    test::FakeHost host(storage);
    app::Session session(registry(), host, app::build_page);
    if (as_export) {
        session.paste(text);
    }
    build_and_check_page(session, host);

    const Json before = member(session.scenario(), "inputs");
    session.workspace().set({"inputs", std::string(session.calculator().form.inputs().back()->name)}, "1");
    session.undo();
    session.act("settings");
    build_and_check_page(session, host);
    require(app::read_state(storage.text).has_value(), "what is saved can be read");
    const nlohmann::json after = member(session.scenario(), "inputs");
    require(after == nlohmann::json(before) || !before.is_object(), "undo restores the inputs");
}

} // namespace vzorce
