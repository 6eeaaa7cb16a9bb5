// The open account's dataset: loads it from the device when it is first wanted, and adds dropped files to it.
#pragma once

#include "core/calculator/calculator.h"

#include <functional>
#include <string>
#include <vector>

namespace vzorce::app {

class Session;

class DeviceDataset {
public:
    explicit DeviceDataset(Session& session) : session_(&session) {}

    /// Null if there is none, or while it loads.
    const SharedDataset& get();
    [[nodiscard]] bool loading() const { return loading_; }

    /// Adds the files that are the dataset's, and gives the others to the session as pastes. The open game
    /// must have a dataset.
    void add(std::vector<DroppedFile> files);
    /// Removes it from the device.
    void remove();

private:
    struct Drop {
        const Game* game;
        std::vector<DroppedFile> files;
        std::size_t read = 0;
        std::vector<DroppedFile> converted{};
        std::vector<DroppedFile> others{};
        SharedDataset kept{}; ///< In case the device cannot be read again
    };
    using FormatUser = std::function<void(const Result<const DatasetFormat*>&)>;

    [[nodiscard]] std::string wanted_key() const;
    void with_format(const Game& game, const FormatUser& use);
    void load(const Game& game);
    void finish_loading(const std::string& key, const Result<SharedDataset>& loaded);

    // The steps of a drop. Each may wait for the host, and then calls the next.
    void convert_next(const std::shared_ptr<Drop>& drop, const DatasetFormat& format);
    void take_converted(const std::shared_ptr<Drop>& drop, const DatasetFormat& format);
    void merge(const Drop& drop, const DatasetFormat& format);

    Session* session_;
    std::string key_; ///< Of the dataset that is loaded or loading
    SharedDataset dataset_;
    bool loading_ = false;
    bool unsaved_ = false;
    std::vector<std::function<void()>> after_loading_;
};

} // namespace vzorce::app
