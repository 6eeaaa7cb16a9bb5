// The device services that the application needs. The desktop and the browser each implement them.
#pragma once

#include "app/jobs/worker_pool.h"
#include "app/state/storage.h"
#include "core/calculator/paste_box.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce::app {

struct Address {
    std::string fragment;
    bool new_page; ///< The address gets a new entry in the browser's history
};

/// Games' code, and their texts in a language.
struct Parts {
    std::vector<std::string_view> games; ///< And late parts, each after its game
    Language language;
    std::vector<std::string_view> converters{}; ///< As a PasteBox names them
    bool help = false;                          ///< The pages' help texts
};

/// What becomes of the saved state on this device.
enum class Retention : std::uint8_t {
    Lasting,
    Expiring, ///< The browser deletes it after a week without a visit
    Separate, ///< An installed app, which does not see what the browser has saved
};

using CopyCallback = std::function<void(bool copied)>;
using BytesCallback = std::function<void(const Result<std::string>&)>;
using DoneCallback = std::function<void(const Result<void>&)>;

class Host {
public:
    virtual ~Host() = default;

    virtual Storage& storage() = 0;
    [[nodiscard]] virtual Retention retention() const { return Retention::Lasting; }
    virtual WorkerPool& worker_pool() = 0;

    /// Adds the games to the registry and the texts to the catalogue, so that every game there has its texts
    /// in every language asked for so far. Calls back at once if nothing is missing, as in a program that
    /// holds all.
    virtual void load_parts(const Parts& /*parts*/, const DoneCallback& done) { done({}); }

    /// Runs a converter that is loaded. A host may do that in the background.
    virtual void convert(std::string_view converter, std::string_view text, const BytesCallback& done) {
        done(convert_paste(converter, text));
    }

    /// A blob is too large for the storage. It is empty if there is none, and saving an empty one removes it.
    virtual void load_blob(std::string_view key, const BytesCallback& done) = 0;
    virtual void save_blob(std::string_view key, std::string_view bytes, const DoneCallback& done) = 0;

    /// The time as 2026-03-29T00:30:00Z, or the name of the time zone, which may be empty.
    virtual std::string device_value(DeviceValue what) = 0;
    /// How far the device's clock is ahead of UTC at that instant, by its own zone data.
    virtual Seconds utc_offset(Instant instant) = 0;
    virtual Language system_language() = 0;

    /// The part of a link before its `#`.
    [[nodiscard]] virtual std::string base_url() const = 0;
    virtual void show_address(const Address& address) = 0;

    /// Calls back, at once or later, when the clipboard has taken or refused the text.
    virtual void copy(std::string_view text, const CopyCallback& done) = 0;
    /// Saves or downloads a file. Returns its path, or an empty string if the host shows that itself.
    virtual Result<std::string> save_file(std::string_view name, std::string_view text) = 0;
    /// Opens a file picker whose files go to Session::drop. Returns whether the host has a picker.
    virtual bool pick_file() = 0;
    /// Opens the address in the player's browser. The page has real links instead.
    virtual void open_url(std::string_view /*url*/) {}

    /// Whether it can show the page as HTML instead of a canvas.
    [[nodiscard]] virtual bool has_plain_view() const = 0;

    /// Calls back on the main thread.
    virtual void set_timeout(int milliseconds, std::function<void()> callback) = 0;
};

} // namespace vzorce::app
