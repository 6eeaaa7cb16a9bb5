// The sweep panel, which plots a result against one input as a chart, or against two as a heat map.
#include "app/pages/analysis_controls.h"
#include "app/pages/page.h"
#include "core/calculator/labels.h"

namespace vzorce::app {
namespace {

constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

bool flag_at(const Session& state, const Path& path) {
    const auto given = read_single(input::flag("flag"), at(state.scenario(), path), state.language());
    return given && std::get<bool>(*given);
}

Node flag_toggle(const Session& state, const Path& path, Text label) {
    return toggle(
        dotted(path), state.translate(label), flag_at(state, path),
        [path](Session& session, bool on) { session.workspace().set(path, on ? Json(true) : Json()); });
}

Axis axis_of(const Session& state, const SweepAxis& axis) {
    const std::string label = name_of(state, axis.variable);
    return {{"core.verbatim"_t, {label}}, axis.variable.input().unit, axis.logarithmic};
}

Axis result_axis(const Session& state, const Sweep& sweep) {
    return {label_of(state.calculator(), sweep.result()), sweep.result().unit,
            flag_at(state, {"sweep", "log_result"})};
}

Series series_of(const Sweep& sweep, Message name) {
    Series series{std::move(name)};
    for (std::size_t column = 0; column < sweep.columns(); ++column) {
        if (sweep.known(column)) {
            series.points.push_back({sweep.x().values[column], sweep.values()[column]});
        }
    }
    return series;
}

struct PinnedSweep {
    Message name;
    const Sweep* sweep;
};

/// Lists the pins that have the same result at the same points.
std::vector<PinnedSweep> pinned_sweeps(const Session& state, const Sweep& sweep) {
    std::vector<PinnedSweep> found;
    for (int number = 0; const CachedAnswer& pin : state.answers().pins()) {
        const Message name("app.compare.pin_number"_t, {++number});
        const Sweep* pinned = pin.sweep.error ? nullptr : pin.sweep.shown.get();
        if (pinned != nullptr && !sweep.y() && pinned->x().values == sweep.x().values &&
            &pinned->result() == &sweep.result()) {
            found.push_back({name, pinned});
        }
    }
    return found;
}

Chart chart_of(const Session& state, const Sweep& sweep) {
    constexpr std::size_t max_crossings = 3;
    const CachedAnswer& current = state.answers().current();
    Chart chart{
        {}, axis_of(state, sweep.x()), result_axis(state, sweep), {series_of(sweep, "app.compare.now"_t)}};

    const ResultValue* result_value =
        current.answer && !current.stale ? current.answer->find(sweep.result().name) : nullptr;
    if (const auto variable = variable_at(state, {"sweep", "input"}); variable && result_value != nullptr) {
        const double x = variable->get(current.inputs);
        const auto [low, high] = std::minmax(sweep.x().values.front(), sweep.x().values.back());
        if (low <= x && x <= high) {
            chart.markers.push_back(
                {"app.compare.now"_t, {x, result_value->value.number().value_or(unknown)}});
        }
    }
    for (const auto& [name, pinned] : pinned_sweeps(state, sweep)) {
        chart.series.push_back(series_of(*pinned, name));
        const std::vector<Point> points = crossings(sweep.x().values, sweep.values(), pinned->values());
        for (std::size_t i = 0; i < std::min(points.size(), max_crossings); ++i) {
            chart.markers.push_back(
                {{"app.sweep.crossing"_t, {Quantity(points[i].x).in(chart.x.unit)}}, points[i]});
        }
    }
    for (Series& series : chart.series) {
        if (sweep.x().values.front() > sweep.x().values.back()) {
            std::ranges::reverse(series.points);
        }
    }
    return chart;
}

HeatMap heat_map_of(const Session& state, const Sweep& sweep) {
    HeatMap map{axis_of(state, sweep.x()), axis_of(state, *sweep.y()), result_axis(state, sweep),
                sweep.x().values,          sweep.y()->values,          {},
                {unknown, unknown}};
    for (std::size_t row = 0; row < sweep.rows(); ++row) {
        for (std::size_t column = 0; column < sweep.columns(); ++column) {
            map.values.push_back(sweep.preview(column, row));
        }
    }
    const auto x = variable_at(state, {"sweep", "input"});
    const auto y = variable_at(state, {"sweep", "against", "input"});
    if (x && y) {
        map.current = {x->get(state.answers().current().inputs), y->get(state.answers().current().inputs)};
    }
    return map;
}

/// Spreads up to `wanted` indexes evenly from the first of `count` to the last.
std::vector<std::size_t> spread_indexes(std::size_t count, std::size_t wanted) {
    std::vector<std::size_t> indexes(std::min(count, wanted));
    for (std::size_t i = 1; i < indexes.size(); ++i) {
        indexes[i] = static_cast<std::size_t>(std::uint64_t{i} * (count - 1) / (indexes.size() - 1));
    }
    return indexes;
}

/// Returns a row for each point, of up to so many on each axis, and a column for each pin.
Table table_of(const Session& state, const Sweep& sweep, std::size_t max_points) {
    const std::vector<PinnedSweep> pins = pinned_sweeps(state, sweep);
    Table table{"app.sweep.title"_t, {axis_of(state, sweep.x()).label, result_axis(state, sweep).label}};
    if (sweep.y()) {
        table.columns.insert(table.columns.begin(), axis_of(state, *sweep.y()).label);
    }
    for (const PinnedSweep& pin : pins) {
        table.columns.push_back(pin.name);
    }
    const auto input_at = [](const SweepAxis& axis, std::size_t index) {
        return Quantity(axis.values[index]).in(axis.variable.input().unit);
    };
    for (const std::size_t row : spread_indexes(sweep.rows(), max_points)) {
        for (const std::size_t column : spread_indexes(sweep.columns(), max_points)) {
            std::vector<Quantity>& cells = table.rows.emplace_back().cells;
            if (sweep.y()) {
                cells.push_back(input_at(*sweep.y(), row));
            }
            cells.push_back(input_at(sweep.x(), column));
            cells.push_back(Quantity(sweep.values()[row * sweep.columns() + column]).in(sweep.result().unit));
            for (const PinnedSweep& pin : pins) {
                cells.push_back(Quantity(pin.sweep->values()[column]).in(sweep.result().unit));
            }
        }
    }
    return table;
}

Node plot_of(const Session& state, const CachedJob<Sweep>& cached) {
    const Sweep& sweep = *cached.shown;
    Node plot =
        plot_node(state, "sweep", sweep.y() ? Plot(heat_map_of(state, sweep)) : Plot(chart_of(state, sweep)));
    plot.hint = state.translate("app.sweep.hint"_t);
    plot.stale = cached.shown != cached.job;
    if (!plot.stale) {
        plot.as<Drawing>().pick = [shown = cached.shown](Session& session, Point point) {
            std::vector<std::pair<Variable, double>> values{{shown->x().variable, point.x}};
            if (shown->y()) {
                values.emplace_back(shown->y()->variable, point.y);
            }
            apply_values(session, values);
        };
    }
    return plot;
}

void add_axis_fields(const Session& state, Node& parent, const Path& request, const SweepAxis* axis) {
    add_range_fields(state, parent, request, axis != nullptr ? axis->values.front() : unknown,
                     axis != nullptr ? axis->values.back() : unknown);
    parent.add(flag_toggle(state, request / "log", "app.sweep.log"_t));
}

} // namespace

std::optional<Table> short_sweep_table(const Session& state) {
    constexpr std::size_t chart_points = 11;
    constexpr std::size_t heat_map_points = 3;
    const CachedJob<Sweep>& cached = state.answers().current().sweep;
    if (!cached.job || cached.shown != cached.job) {
        return std::nullopt;
    }
    return table_of(state, *cached.job, cached.job->y() ? heat_map_points : chart_points);
}

void add_sweep(const Session& state, Node& answer) {
    if (member(state.scenario(), "sweep").is_null()) {
        return;
    }
    const CachedJob<Sweep>& cached = state.answers().current().sweep;
    const Sweep* sweep = cached.job.get();
    Node panel =
        card(state, "sweep", state.translate("app.sweep.title"_t),
             [](Session& session, std::string_view) { session.workspace().set({"sweep"}, nullptr); });
    if (cached.shown) {
        std::vector<Node>& tools = panel.children.front().children;
        tools.insert(tools.begin(),
                     csv_button(state, "sweep", [shown = cached.shown](const Session& session) {
                         return table_of(session, *shown, shown->values().size());
                     }));
        panel.add(plot_of(state, cached));
    }
    panel.add(picker(state, "sweep.result", result_choices(state, {"sweep"})));
    panel.add(picker(state, "sweep.input", variable_choices(state, {"sweep"}, "app.sweep.input"_t)));

    const Path against{"sweep", "against"};
    Choices second = variable_choices(state, against, "app.sweep.against"_t);
    second.options.insert(second.options.begin(), {"", state.translate("app.field.none"_t)});
    second.choose = [against, choose = second.choose](Session& session, std::string_view path) {
        path.empty() ? session.workspace().set(against, nullptr) : choose(session, path);
    };
    panel.add(picker(state, "sweep.against.input", std::move(second)));

    if (panel.add(fold_header(state, "sweep.fold", state.translate("app.study.range"_t), false)).on ||
        cached.error) {
        add_axis_fields(state, panel, {"sweep"}, sweep != nullptr ? &sweep->x() : nullptr);
        panel.add(flag_toggle(state, {"sweep", "log_result"}, "app.sweep.log_result"_t));
        if (!at(state.scenario(), against).is_null()) {
            Node& group =
                panel.add(Node(Role::Section, "sweep.against", state.translate("app.sweep.against"_t)));
            group.look = Look::Quiet;
            add_axis_fields(state, group, against, sweep != nullptr && sweep->y() ? &*sweep->y() : nullptr);
        }
    }
    show_error(state, panel, cached.error);
    answer.add(std::move(panel));
}

} // namespace vzorce::app
