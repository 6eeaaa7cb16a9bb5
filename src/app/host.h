// What the application needs of the device. The desktop and the browser each implement it.
#pragma once

#include "core/evaluation.h"
#include "core/job.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace vzorce::app {

/// One text that outlives the program.
class Storage {
public:
    virtual ~Storage() = default;

    /// Empty text if nothing is saved yet; no value if the storage cannot be read.
    virtual std::optional<std::string> load() = 0;
    /// All of it or none of it.
    virtual bool save(std::string_view text) = 0;
    /// Keeps a copy that nothing overwrites.
    virtual bool keep_aside(std::string_view text) = 0;
};

/// A slice for a worker. A thread calls the job; a Web Worker builds its own copy from the scenario.
struct Assignment {
    int task;
    std::shared_ptr<const Job> job;
    Part part;
    std::string_view scenario;
    Slice slice;
};

/// Workers that compute one slice at a time. Each assignment ends in one call of Jobs::deliver, made later
/// and on the main thread.
class Crew {
public:
    virtual ~Crew() = default;

    [[nodiscard]] virtual int size() const = 0;
    virtual void assign(int worker, const Assignment& assignment) = 0;
    /// Nobody needs that worker's slice any more, so it may be cut short.
    virtual void recall(int worker) = 0;
};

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
    virtual Crew& crew() = 0;

    virtual std::string ambient(Ambient what) = 0;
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
