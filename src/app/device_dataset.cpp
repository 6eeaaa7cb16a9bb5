#include "app/device_dataset.h"

#include "app/parts.h"
#include "app/session.h"
#include "core/calculator/link.h"

namespace vzorce::app {

std::string DeviceDataset::wanted_key() const {
    const Workspace& workspace = session_->workspace();
    return std::string(workspace.game().id) + '/' + workspace.account_id();
}

const SharedDataset& DeviceDataset::get() {
    if (std::string key = wanted_key(); std::exchange(key_, key) != key) {
        const Game& game = session_->workspace().game();
        dataset_.reset();
        unsaved_ = false;
        after_loading_.clear();
        loading_ = game.dataset_calculator.has_value();
        if (loading_) {
            load(game);
        }
    }
    return dataset_;
}

void DeviceDataset::with_format(const Game& game, const FormatUser& use) {
    const Registry& registry = session_->workspace().registry();
    const std::string_view page = game.dataset_calculator->name;
    session_->host().load_parts({games_needed_for(page, registry), session_->language()},
                                [&registry, page, use](const Result<void>& loaded) {
                                    use(loaded.map([&] { return registry.find(page)->dataset_format; }));
                                });
}

void DeviceDataset::load(const Game& game) {
    if (session_->workspace().in_example()) {
        with_format(game, [this, key = key_](const Result<const DatasetFormat*>& format) {
            finish_loading(key, format.map([](const DatasetFormat* known) { return known->example(); }));
        });
        return;
    }
    session_->host().load_blob(key_, [this, &game, key = key_](const Result<std::string>& saved) {
        if (!saved || saved->empty()) {
            finish_loading(key, SharedDataset()); // A storage that cannot be used is reported on saving
            return;
        }
        with_format(game, [this, key, bytes = *saved](const Result<const DatasetFormat*>& format) {
            finish_loading(key, format ? (*format)->open(bytes) : fail(format.error()));
        });
    });
}

void DeviceDataset::finish_loading(const std::string& key, const Result<SharedDataset>& loaded) {
    if (key != key_ || !std::exchange(loading_, false)) {
        return;
    }
    if (loaded) {
        dataset_ = *loaded;
    } else {
        session_->show_error(loaded.error());
    }
    session_->invalidate();
    for (const auto& waiting : std::exchange(after_loading_, {})) {
        waiting();
    }
}

void DeviceDataset::add(std::vector<DroppedFile> files) {
    const auto drop = std::make_shared<Drop>(Drop{&session_->workspace().game(), std::move(files)});
    with_format(*drop->game, [this, drop](const Result<const DatasetFormat*>& format) {
        if (!format) {
            session_->show_error(format.error());
            return;
        }
        session_->host().load_parts({{}, session_->language(), {(*format)->converter}},
                                    [this, drop, known = *format](const Result<void>& loaded) {
                                        loaded ? convert_next(drop, *known)
                                               : session_->show_error(loaded.error());
                                    });
    });
}

void DeviceDataset::convert_next(const std::shared_ptr<Drop>& drop, const DatasetFormat& format) {
    if (drop->read == drop->files.size()) {
        session_->show_progress({});
        take_converted(drop, format);
        return;
    }
    session_->show_progress({"app.reading"_t, {drop->files.size() - drop->read}});
    const auto take = [this, drop, &format](const Result<std::string>& converted) {
        DroppedFile& file = drop->files[drop->read++];
        if (!converted) {
            session_->show_progress({});
            session_->show_error({{}, {"app.complaint.files"_t, {file.name, converted.error().message}}});
            return;
        }
        if (converted->empty()) {
            drop->others.push_back(std::move(file));
        } else {
            drop->converted.push_back({file.name, *converted, file.date});
        }
        convert_next(drop, format);
    };
    session_->host().convert(format.converter, drop->files[drop->read].content, take);
}

void DeviceDataset::take_converted(const std::shared_ptr<Drop>& drop, const DatasetFormat& format) {
    Workspace& workspace = session_->workspace();
    const auto is_unknown = [](const DroppedFile& file) { return !is_export(file.content); };
    const auto unknown = std::ranges::find_if(drop->others, is_unknown);
    // Elsewhere, a file that comes by itself may be a report or a list.
    const bool expects_dataset = !drop->converted.empty() || session_->calculator().answer_from != nullptr;
    if (unknown != drop->others.end() && expects_dataset) {
        session_->show_error({{}, {"app.complaint.files"_t, {unknown->name, "app.dataset.unknown_file"_t}}});
        return;
    }
    if (!drop->converted.empty()) {
        if (session_->calculator().dataset_format == nullptr || &workspace.game() != drop->game ||
            workspace.visiting()) {
            session_->open(*workspace.registry().find(drop->game->dataset_calculator->name));
        }
        workspace.use_own_account();
        drop->kept = get();
        if (!loading_ && !unsaved_) {
            key_.clear(); // Another tab may have added files since
        }
        get();
        if (loading_) {
            after_loading_.emplace_back([this, drop, &format] { merge(*drop, format); });
        } else {
            merge(*drop, format);
        }
    }
    session_->paste_files(std::move(drop->others));
}

void DeviceDataset::merge(const Drop& drop, const DatasetFormat& format) {
    const Result<DatasetUpdate> update = format.add((dataset_ ? dataset_ : drop.kept).get(), drop.converted);
    if (!update) {
        session_->show_error({{}, {"app.complaint.import"_t, {update.error().message}}});
        return;
    }
    UiState& ui_state = session_->ui_state();
    ui_state.error_banner.clear();
    ui_state.paste_remarks.clear();
    for (const Message& remark : update->remarks) {
        ui_state.paste_remarks.push_back(session_->translate(remark));
    }
    session_->invalidate();
    if (update->dataset) {
        dataset_ = update->dataset;
        unsaved_ = true;
        session_->host().save_blob(key_, dataset_->save(), [this](const Result<void>& saved) {
            unsaved_ = !saved;
            saved ? session_->toast("app.dataset.saved"_t)
                  : session_->show_error({{}, "app.dataset.not_saved"_t});
            session_->invalidate();
        });
    }
}

void DeviceDataset::remove() {
    key_ = wanted_key();
    dataset_.reset();
    loading_ = false;
    session_->host().save_blob(key_, {}, [this, key = key_](const Result<void>& removed) {
        if (!removed && key == wanted_key()) {
            session_->show_error(removed.error());
        }
    });
}

} // namespace vzorce::app
