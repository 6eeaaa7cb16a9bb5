// Fuzzes saved states and exports. Each must give a page that can be edited, saved and read again.
#include "app/pages/page.h"
#include "app/state/export_file.h"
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
    if (Json state = parse_json(text).value_or(Json()); state.is_object() && !generator.one_in(3)) {
        corrupt(state, generator);
        return write_json(state);
    }
    app::Documents documents = app::read_export(text).value_or(app::Documents());
    Json& last = documents[std::string(app::key::last)];
    const std::string opened(text_of(member(last, "calculator")));
    Json page = documents[app::page_key(opened, "1")];
    put(page, Path{"calculator"}, opened);
    mutate_scenario(page, generator);
    last["calculator"] = page["calculator"];
    page.erase("calculator");
    documents[app::page_key(text_of(last["calculator"]), "1")] = std::move(page);
    std::erase_if(documents, [](const auto& entry) { return entry.second.is_null(); });
    return app::write_export(documents);
}

void fuzz(std::string_view text) {
    const auto documents = app::read_export(text);
    if (!documents) {
        return;
    }
    const bool as_export = text.size() % 4 == 0;
    test::MemoryStorage storage;
    if (!as_export) {
        for (const auto& [key, document] : *documents) {
            storage.texts[key] = write_json(document);
        }
    }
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
    require(app::read_export(app::write_export(app::Store(storage).documents())).has_value(),
            "what is saved can be read");
    const nlohmann::json after = member(session.scenario(), "inputs");
    require(after == nlohmann::json(before) || !before.is_object(), "undo restores the inputs");
}

} // namespace vzorce
