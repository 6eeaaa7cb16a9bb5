#include "platform/browser/browser_host.h"

#include "core/base/json.h"
#include "core/base/unicode_text.h"
#include "core/locale/catalogue.h"
#include "core/locale/number_parsing.h"
#include "platform/browser/bridge.h"

#include <algorithm>

namespace vzorce::platform {

namespace {

/// web/storage.js answers nothing if the browser refuses.
Result<std::string> from_storage(std::optional<std::string> answer) {
    if (!answer) {
        return fail("app.error.storage"_t);
    }
    return std::move(*answer);
}

void discard(const std::string& /*answer*/) {}

/// As worker.cpp writes it: the key of its text, and its argument if it has one.
Message read_conversion_error(std::string_view outcome) {
    const std::vector<std::string_view> words = split(outcome, ' ');
    const Text text = find_text(words.front());
    return {text.empty() ? "app.error.broke_off"_t : text, {read_whole(words.back()).value_or(0)}};
}

} // namespace

Result<std::vector<std::string>> BrowserHost::keys() {
    return from_storage(call_host("keys")).and_then(parse_json).map([](const Json& list) {
        return list.get<std::vector<std::string>>();
    });
}

Result<std::string> BrowserHost::load(std::string_view key) {
    return from_storage(call_host("load", key));
}

Result<void> BrowserHost::save(std::string_view key, std::string_view text) {
    return from_storage(call_host("save", key, text)).map(discard);
}

Result<void> BrowserHost::back_up(std::string_view key) {
    return from_storage(call_host("backUp", key)).map(discard);
}

Result<std::string> BrowserHost::load_format_1() {
    return from_storage(call_host("loadFormat1"));
}

app::Retention BrowserHost::retention() const {
    const std::optional<std::string> answer = call_host("retention");
    if (answer == "expiring") {
        return app::Retention::Expiring;
    }
    return answer == "separate" ? app::Retention::Separate : app::Retention::Lasting;
}

void BrowserHost::assign(int worker, const app::Assignment& assignment) {
    call_host("assign", worker, assignment.task, static_cast<int>(assignment.kind), assignment.scenario,
              assignment.slice.number, *assignment.slice.stage_input);
}

void BrowserHost::recall(int worker) {
    call_host("recall", worker);
}

std::string BrowserHost::device_value(DeviceValue what) {
    return call_host(what == DeviceValue::Now ? "now" : "timeZone").value_or("");
}

Seconds BrowserHost::utc_offset(Instant instant) {
    const auto minutes = call_host("utcOffset", static_cast<double>(instant.time_since_epoch().count()));
    return std::chrono::minutes(read_whole(minutes.value_or("")).value_or(0));
}

Language BrowserHost::system_language() {
    const std::string tags = call_host("languages").value_or("");
    for (const std::string_view tag : split(tags, ',')) {
        if (const auto language = find_language(tag)) {
            return *language;
        }
    }
    return default_language;
}

std::string BrowserHost::base_url() const {
    return call_host("baseUrl").value_or("");
}

void BrowserHost::show_address(const app::Address& address) {
    call_host("showAddress", address.fragment, address.new_page);
}

void BrowserHost::copy(std::string_view text, const app::CopyCallback& done) {
    call_host("copy", text, remember([done](bool copied, std::string_view) { done(copied); }));
}

Result<std::string> BrowserHost::save_file(std::string_view name, std::string_view text) {
    call_host("saveFile", name, text);
    return std::string();
}

bool BrowserHost::pick_file() {
    call_host("pickFile");
    return true;
}

void BrowserHost::set_timeout(int milliseconds, std::function<void()> callback) {
    call_host("setTimeout", milliseconds,
              remember([callback = std::move(callback)](bool, std::string_view) { callback(); }));
}

void BrowserHost::load_parts(const app::Parts& parts, const app::DoneCallback& done) {
    const std::string wanted = write_json({{"games", parts.games},
                                           {"converters", parts.converters},
                                           {"help", parts.help},
                                           {"language", code_of(parts.language)}});
    if (call_host("hasParts", wanted) == "true") {
        done({});
        return;
    }
    call_host("loadParts", wanted, remember([done](bool loaded, std::string_view) {
                  done(loaded ? Result<void>() : fail("app.error.load"_t));
              }));
}

void BrowserHost::convert(std::string_view converter, std::string_view text, const app::BytesCallback& done) {
    constexpr std::size_t most_on_page =
        500'000; // A longer text would stall the page for more than a few frames
    if (text.size() <= most_on_page) {
        Host::convert(converter, text, done);
        return;
    }
    call_host("convert", converter, Bytes{text}, remember([done](bool succeeded, std::string_view outcome) {
                  done(succeeded ? Result<std::string>(outcome) : fail(read_conversion_error(outcome)));
              }));
}

void BrowserHost::load_blob(std::string_view key, const app::BytesCallback& done) {
    call_host("loadBlob", key, remember([done](bool loaded, std::string_view bytes) {
                  done(loaded ? Result<std::string>(bytes) : fail("app.error.storage"_t));
              }));
}

void BrowserHost::save_blob(std::string_view key, std::string_view bytes, const app::DoneCallback& done) {
    call_host("saveBlob", key, Bytes{bytes}, remember([done](bool saved, std::string_view) {
                  done(saved ? Result<void>() : fail("app.error.storage"_t));
              }));
}

int BrowserHost::remember(Callback callback) {
    callbacks_.emplace_back(++last_callback_, std::move(callback));
    return last_callback_;
}

void BrowserHost::run_callback(int number, bool succeeded, std::string_view outcome) {
    const auto found = std::ranges::find(callbacks_, number, &std::pair<int, Callback>::first);
    const Callback callback = std::move(found->second);
    callbacks_.erase(found);
    callback(succeeded, outcome);
}

} // namespace vzorce::platform
