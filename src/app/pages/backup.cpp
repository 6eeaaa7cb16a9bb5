#include "app/pages/backup.h"

#include "app/state/export_file.h"

namespace vzorce::app {
namespace {

constexpr Amount days_between_reminders = 30;

Amount days_since_1970(const Session& state) {
    return std::chrono::floor<std::chrono::days>(state.now()).time_since_epoch().count();
}

void put_reminder_off(Session& session) {
    if (session.host().retention() != Retention::Lasting) {
        session.set_setting(setting::reminded_on, days_since_1970(session));
    }
}

bool has_own_data(const Store& store) {
    return !store.ids(key::scenarios).empty() ||
           std::ranges::any_of(store.ids(key::all_accounts),
                               [](const std::string& id) { return !id.ends_with(example_id); });
}

} // namespace

Node export_button(const Session& state, std::string id) {
    return button(std::move(id), state.translate("app.export"_t), [](Session& session, std::string_view) {
        session.save_file("vzorce.json", write_export(session.workspace().store().documents()));
        put_reminder_off(session);
    });
}

Node import_button(const Session& state, std::string id) {
    return button(std::move(id), state.translate("app.import"_t), [](Session& session, std::string_view) {
        if (!session.host().pick_file()) {
            session.close_dialog();
            session.toast("app.toast.drop_file"_t);
        }
    });
}

Text retention_warning(const Session& state) {
    constexpr std::array warnings{Text(), "app.storage.expiring"_t, "app.storage.separate"_t};
    return warnings[static_cast<std::size_t>(state.host().retention())];
}

void add_retention_notice(const Session& state, Node& parent) {
    const Retention retention = state.host().retention();
    if (retention == Retention::Lasting || state.workspace().visiting()) {
        return;
    }
    // Expiring storage matters once there is something to lose, and separate storage while it is empty.
    const bool expiring = retention == Retention::Expiring;
    if (has_own_data(state.workspace().store()) != expiring ||
        days_since_1970(state) < state.settings()[setting::reminded_on] + days_between_reminders) {
        return;
    }
    Node& node = parent.add(notice(state.translate(retention_warning(state)), Tone::Plain));
    node.id = "retention";
    node.add(expiring ? export_button(state, "retention.export") : import_button(state, "retention.import"));
    node.add(button("retention.close", state.translate("app.close"_t),
                    [](Session& session, std::string_view) { put_reminder_off(session); }));
}

} // namespace vzorce::app
