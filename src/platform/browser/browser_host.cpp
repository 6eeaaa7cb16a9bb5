#include "platform/browser/browser_host.h"

#include "core/base/unicode_text.h"
#include "platform/browser/bridge.h"

#include <algorithm>

namespace vzorce::platform {

std::optional<std::string> BrowserHost::load() {
    return call_host("load");
}

bool BrowserHost::save(std::string_view text) {
    return call_host("save", text).has_value();
}

/// JavaScript copies the stored text itself, as the way here may have changed it.
bool BrowserHost::keep_aside(std::string_view /*text*/) {
    return call_host("keepAside").has_value();
}

void BrowserHost::assign(int worker, const app::Assignment& assignment) {
    call_host("assign", worker, assignment.task, static_cast<int>(assignment.part), assignment.scenario,
              assignment.slice.number, *assignment.slice.stage_input);
}

void BrowserHost::recall(int worker) {
    call_host("recall", worker);
}

std::string BrowserHost::device_value(DeviceValue what) {
    return call_host(what == DeviceValue::Now ? "now" : "timeZone").value_or("");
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

std::string BrowserHost::site() {
    return call_host("site").value_or("");
}

void BrowserHost::show_address(const app::Address& address) {
    call_host("showAddress", address.fragment, address.own, address.new_page);
}

void BrowserHost::copy(std::string_view text) {
    call_host("copy", text);
}

Result<std::string> BrowserHost::save_file(std::string_view name, std::string_view text) {
    call_host("saveFile", name, text);
    return std::string();
}

bool BrowserHost::pick_file() {
    call_host("pickFile");
    return true;
}

void BrowserHost::after(int milliseconds, std::function<void()> callback) {
    timers_.emplace_back(++last_timer_, std::move(callback));
    call_host("after", milliseconds, last_timer_);
}

void BrowserHost::on_timer(int timer) {
    const auto found = std::ranges::find(timers_, timer, &Timer::first);
    const auto callback = std::move(found->second);
    timers_.erase(found);
    callback();
}

} // namespace vzorce::platform
