// What the application needs of the device. The desktop and the browser each implement it.
#pragma once

#include "app/jobs/worker_pool.h"
#include "app/state/storage.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace vzorce::app {

/// How the address came to hold a link.
enum class Arrival : std::uint8_t {
    Link,    ///< Someone's link
    Reload,  ///< The player's own page, loaded again
    History, ///< The player's own page, by back or forward
};

struct Address {
    std::string fragment;
    bool own;      ///< As opposed to a visited link
    bool new_page; ///< Back should lead to what was shown before
};

class Host {
public:
    virtual ~Host() = default;

    virtual Storage& storage() = 0;
    virtual WorkerPool& worker_pool() = 0;

    virtual std::string device_value(DeviceValue what) = 0;
    virtual Language system_language() = 0;

    /// What a link starts with, before its `#`.
    virtual std::string site() = 0;
    virtual void show_address(const Address& address) = 0;

    virtual void copy(std::string_view text) = 0;
    /// Gives the player a file. Returns where it went, if the player cannot see that.
    virtual Result<std::string> save_file(std::string_view name, std::string_view text) = 0;
    /// Lets the player pick a file for Session::paste. False where files can only be dropped.
    virtual bool pick_file() = 0;

    /// Whether it can show the page as HTML instead of a canvas.
    [[nodiscard]] virtual bool has_plain_view() const = 0;

    /// Calls back on the main thread.
    virtual void after(int milliseconds, std::function<void()> callback) = 0;
};

} // namespace vzorce::app
