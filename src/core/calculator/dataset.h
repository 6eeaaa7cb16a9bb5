// Published data that is too large for a scenario, such as a game world's towns. The player drops its files,
// and the device keeps it for each account, outside the saved state.
#pragma once

#include "core/base/error.h"
#include "core/calculator/action.h"

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce {

struct DroppedFile {
    std::string name;
    std::string content;
    Instant date{}; ///< When it was last written
};

/// A completion of a typed name.
struct Suggestion {
    std::string name;
    Message detail;
    /// What choosing it does, given the page's inputs. Changes to inputs that the field's form lacks are
    /// ignored.
    std::function<Action(const Inputs& page)> choose;
};

/// It never changes, so answers may share it.
class Dataset {
public:
    Dataset() = default;
    Dataset(const Dataset&) = delete;
    Dataset(Dataset&&) = delete;
    Dataset& operator=(const Dataset&) = delete;
    Dataset& operator=(Dataset&&) = delete;
    virtual ~Dataset() = default;

    /// The best few. It is empty unless the field is one for a name.
    [[nodiscard]] virtual std::vector<Suggestion> suggest(const Input& field,
                                                          std::string_view typed) const = 0;
    /// The bytes that DatasetFormat::open takes.
    [[nodiscard]] virtual std::string save() const = 0;
};

using SharedDataset = std::shared_ptr<const Dataset>;

struct DatasetUpdate {
    SharedDataset dataset;          ///< Null if no file was of use
    std::vector<Message> remarks{}; ///< They are shown once, and not kept
};

struct DatasetFormat {
    /// Does the slow part of reading a file. It gives an empty text for a file that is none of the dataset's.
    std::string_view converter;
    /// The files have been through the converter, and `kept` may be null. Either all are added or none.
    Result<DatasetUpdate> (*add)(const Dataset* kept, std::span<const DroppedFile> files);
    Result<SharedDataset> (*open)(std::string_view saved);
    /// That of the demonstration account.
    SharedDataset (*example)();
};

} // namespace vzorce
