// Maps values to positions along an axis, and picks round values for its ticks.
#pragma once

#include "core/calculator/figures.h"

#include <string>
#include <vector>

namespace vzorce::ui {

class Scale {
public:
    explicit Scale(const Axis& axis) : unit_(axis.unit), logarithmic_(axis.logarithmic) {}

    /// Whether the value is finite and, on a logarithmic axis, above 0.
    [[nodiscard]] bool can_show(double value) const;
    /// Extends the range to a data value, if it can be shown.
    void include(double value);
    /// Extends the range to a value that is not data, so it does not affect whether the ticks are whole.
    void include_margin(double value);
    /// Extends the range to round ends, and to 0 if that is near.
    void round_ends(int max_ticks);

    [[nodiscard]] bool logarithmic() const { return logarithmic_; }
    [[nodiscard]] double low() const { return low_ < high_ ? low_ : middle() - margin(); }
    [[nodiscard]] double high() const { return low_ < high_ ? high_ : middle() + margin(); }

    /// Returns 0 for the low end of the range and 1 for the high end.
    [[nodiscard]] float position_of(double value) const;

    /// The ticks are whole numbers if all the data values are.
    [[nodiscard]] std::vector<double> ticks(int max_ticks) const;
    [[nodiscard]] double tick_step(int max_ticks) const;
    [[nodiscard]] std::string label(double value, Language language) const;

private:
    [[nodiscard]] double middle() const { return low_ == high_ ? low_ : 1; }
    [[nodiscard]] double margin() const;

    Unit unit_;
    bool logarithmic_;
    bool whole_ = true;
    double low_ = 1e300;
    double high_ = -1e300;
};

} // namespace vzorce::ui
